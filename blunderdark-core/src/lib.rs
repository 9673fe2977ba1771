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
//! let game = step(Dungeon::new(content, 7), &[
//!     Command::build("crystal-mine".parse()?, 1, Tile(11, 8)).named(mine),
//!     Command::Wait(Span::hours(4)),
//!     Command::Connect([mine, "altar".parse()?]),
//!     Command::assign(kobold, mine),
//! ]);
//! assert_eq!(game.events().last().unwrap().to_string(), "day 1 12:00  kobold-1 goes to mine");
//!
//! // Amounts are exact decimals: 5 an hour x 1.2 for a Kobold x 1.3 for the room's bonuses.
//! assert_eq!(game.view().rate("crystals".parse()?), Some("7.8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Asking first
//!
//! A refused command changes nothing. The code that would refuse it can be asked beforehand, through a
//! [`View`](dungeon::View), which also has previews, breakdowns and the legal commands.
//!
//! ```
//! # use blunderdark_core::{Reason, Ruleset, Tile, dungeon::{Command, Dungeon}, step};
//! # let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
//! let on_the_altar = Command::build("crystal-mine".parse()?, 1, Tile(9, 9));
//! let refusal = game.view().check(&on_the_altar).unwrap_err();
//! assert_eq!((refusal.code(), refusal.to_string().as_str()), ("occupied", "[9, 9] is taken by altar"));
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
//! waits are cut up.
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
//! # Features
//!
//! - `dungeon` and `farm`, on by default: the two rulesets.
//! - `std`: lets the dice ask the processor for its widest instructions. Every result is the same.
//! - `schema`: JSON Schemas for everything that people write.
//! - `laws`: the laws as functions, and a generator of playable games, for property tests and fuzzers.
#![no_std]
#![deny(clippy::float_arithmetic)]
#![cfg_attr(not(all(feature = "dungeon", feature = "farm")), allow(dead_code, unused_imports, unused_macros))]

extern crate alloc;

pub mod bot;
#[cfg(feature = "dungeon")]
pub mod dungeon;
#[cfg(feature = "farm")]
pub mod farm;
mod kernel;
#[cfg(feature = "laws")]
pub mod laws;
pub mod replay;

#[cfg(feature = "schema")]
pub use kernel::text::standard_form;
pub use kernel::{
    amount::{Amount, Percent, Total},
    audit::{PathStep, Problem},
    breakdown::{Breakdown, UnknownTopic},
    calendar::{Date, LAST_DAY},
    compiled::{Compiled, CompiledError, DATA_VERSION},
    cost::Amounts,
    dice::Seed,
    digest::Digest,
    ledger::Books,
    name::Name,
    ruleset::{BrokenInvariant, Document, Event, Reason, Ruleset, Stepper, step, step_with},
    save::{LoadError, Save, note::LoadNote},
    shape::Tile,
    text::TextError,
    time::{Span, Ticks},
    told::Told,
};
