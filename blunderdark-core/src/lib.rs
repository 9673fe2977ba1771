//! A deterministic game simulation with no I/O, no clock and no floats.
//!
//! # One function
//!
//! [`step`] takes a state and some commands, and gives the state that follows. Time is a command, so a list of
//! commands is the whole history of a game.
//!
//! ```
//! use blunderdark_core::{Ruleset, Span, Tile, dungeon::{Command, Dungeon}, step};
//!
//! let content = blunderdark_gamedata::content::<Dungeon>();
//! let (mine, kobold) = ("mine".parse()?, "kobold-1".parse()?);
//! // `Dungeon::new` starts a game at the default pace. At `brisk`, the data plays as it is written.
//! let game = Dungeon::with_pace(content, 7, "brisk".parse()?).expect("the built-in data has this pace");
//! let game = step(game, &[
//!     Command::build("crystal-mine".parse()?, 1, Tile(11, 8)).named(mine),
//!     Command::Wait(Span::hours(4)),
//!     Command::Connect([mine, "altar".parse()?]),
//!     Command::assign(kobold, mine),
//! ]);
//! assert_eq!(game.events().last().unwrap().to_string(), "day 1 12:00  Kobold 1 goes to Mine");
//!
//! // Amounts are exact decimals: 5 an hour x 1.2 for a Kobold x 1.3 for the room's bonuses.
//! assert_eq!(game.view().rate("crystals".parse()?), Some("7.8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Checking a command first
//!
//! A refused command changes nothing. The same checks can be run beforehand through a
//! [`View`](dungeon::View), which also gives previews, breakdowns and the legal commands.
//!
//! ```
//! # use blunderdark_core::{Reason, Ruleset, Tile, dungeon::{Command, Dungeon}, step};
//! # let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
//! let on_the_altar = Command::build("crystal-mine".parse()?, 1, Tile(9, 9));
//! let refusal = game.view().check(&on_the_altar).unwrap_err();
//! assert_eq!((refusal.code(), refusal.to_string().as_str()), ("occupied", "[9, 9] is taken by Altar"));
//! assert_eq!(step(game.clone(), &[on_the_altar]), game);
//!
//! let elsewhere = Command::build("crystal-mine".parse()?, 1, Tile(0, 0));
//! assert_eq!(game.view().preview(&elsewhere)?.cost[&"crystals".parse()?], "30".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Snapshots and saves
//!
//! A clone is a snapshot. A [`Save`] is bytes or JSON, and the game that it loads has the same future, however its
//! waits are split.
//!
//! ```
//! # use blunderdark_core::{Ruleset, Save, Span, dungeon::{Command, Dungeon}, step};
//! # let content = blunderdark_gamedata::content::<Dungeon>();
//! let (game, day) = (Dungeon::new(content.clone(), 7), Command::Wait(Span::days(1)));
//! let bytes = step(game.clone(), &[day.clone()]).save().to_bytes();
//! let loaded = Dungeon::load(content, &Save::from_bytes(&bytes)?)?;
//! assert_eq!(step(loaded, &[day]).hash(), step(game, &[Command::Wait(Span::days(2))]).hash());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`replay`] records games and plays them back, and a [`bot`] plays them. Content comes from `blunderdark-gamedata`, from YAML through
//! `blunderdark-data`, or from JSON through [`Compiled`].
//!
//! # Crates
//!
//! This crate re-exports three others. [`dungeon`] and [`farm`] are the two games, which [`registry`] lists. [`kernel`] is
//! what both are built from, and what a third game would be built from. Every path here is promised to keep working,
//! except those under `kernel`.
//!
//! # Features
//!
//! - `dungeon` and `farm`, on by default: the two rulesets. A ruleset that is off is not compiled.
//! - `std`: lets the random number generator detect the processor's vector instructions. Every result is the same.
//! - `schema`: JSON Schemas for everything that people write.
//! - `laws`: the laws as functions, and a generator of playable games, for property tests and fuzzers.
#![no_std]

pub mod registry;

#[cfg(feature = "dungeon")]
#[doc(inline)]
pub use blunderdark_dungeon as dungeon;
#[cfg(feature = "farm")]
#[doc(inline)]
pub use blunderdark_farm as farm;
/// The parts from which a new game is built. Unlike the rest of this crate, they are not yet promised.
#[doc(no_inline)]
pub use blunderdark_kernel as kernel;
#[doc(inline)]
pub use blunderdark_kernel::{
    content::{Amounts, Compiled, CompiledError, DATA_VERSION, Date, LAST_DAY, PathStep, Problem},
    replay,
    saves::{LoadError, LoadNote, Save},
    simulation::{Books, Outlook, Seed},
    traits::{
        Breakdown, BrokenInvariant, Document, Event, Reason, Ruleset, Stepper, UnknownTopic, step, step_with,
        told::Told,
    },
    values::{Amount, Digest, Name, Percent, Span, TextError, Ticks, Tile, Total},
};

/// Text for players, as keys with typed values that a frontend can translate. `docs/text.md` in the repository is the guide.
///
/// ```
/// use blunderdark_core::{Ruleset, dungeon::{Command, Dungeon}};
///
/// let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
/// let refusal = game.check(&Command::recruit("wyvern".parse()?)).unwrap_err();
/// let message = game.names().tell(&refusal);
/// assert_eq!(message.key(), "refusal-unknown-kind");
/// assert_eq!(message.to_string(), "there is no inhabitant called `wyvern`");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod text {
    pub use blunderdark_kernel::text::{Glossary, Joint, Message, Meta, Names, Tell, Term, Value};
}

/// Players that are written as data: a list of priorities, tried from the top at each check-in.
///
/// A [`Bot`](bot::Bot) is handed the player's view and answers with one command, so a frontend's autoplay is a loop of two
/// lines. It has random numbers of its own, and can't see the game's.
///
/// ```
/// use blunderdark_core::{Ruleset, bot::Bot, dungeon::Dungeon, step};
///
/// let content = blunderdark_gamedata::content::<Dungeon>();
/// let mut bot = Bot::<Dungeon>::new(&content, "terror-lord".parse()?, 1)?;
/// let mut game = Dungeon::new(content, 7);
/// while game.date().day < 3 {
///     let command = bot.choose(game.view());
///     game = step(game, &[command]);
/// }
/// assert!(game.report().rooms.len() > 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod bot {
    pub use blunderdark_kernel::bot::{
        Autoplay, Bot, Goal, Mark, NearestVictory, Priority, Threshold, UnknownBot, Wait, WaitReason,
    };
}

/// The laws that every ruleset keeps, as functions for property tests and fuzzers.
///
/// [`Game::generate`](laws::Game::generate) turns any bytes into a game of mostly legal commands, and each of
/// [`Law::ALL`](laws::Law::ALL) is then tested on it. A game that breaks a law can be written as a log for
/// `blunderdark replay`.
///
/// ```
/// use blunderdark_core::{dungeon::Dungeon, laws::{Game, Law}};
///
/// let game = Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), b"any bytes will make a game");
/// for law in Law::ALL {
///     assert_eq!(law.test(&game), Ok(()), "{}", game.to_log());
/// }
/// ```
///
/// An embedder's own invariants can be tested on the same games:
///
/// ```
/// # use blunderdark_core::{Ruleset, dungeon::Dungeon, laws::Game, step};
/// # let bytes = b"from proptest, or from a fuzzer";
/// let game = Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), bytes);
/// let mut state = game.begin();
/// for command in game.commands() {
///     state = step(state, &[command.clone()]);
///     assert!(state.report().rooms.iter().all(|room| room.inhabitants.len() <= room.capacity), "{}", game.to_log());
/// }
/// ```
#[cfg(feature = "laws")]
pub mod laws {
    pub use blunderdark_kernel::laws::{Choices, Game, Law, Playable, Violation};
}
