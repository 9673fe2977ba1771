//! The dungeon: build it, staff it, feed it, study in it and defend it.
//!
//! [`Dungeon`] is the state, [`Command`] is what a player can do, and [`View`] is what a player can know.
//!
//! ```
//! use blunderdark_core::{Span, Tile, dungeon::{Command, Dungeon}, step};
//!
//! let (mine, kobold) = ("mine".parse()?, "kobold-1".parse()?);
//! let game = step(Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7), &[
//!     Command::build("crystal-mine".parse()?, 1, Tile(11, 8)).named(mine),
//!     Command::Wait(Span::hours(4)),
//!     Command::Connect([mine, "altar".parse()?]),
//!     Command::assign(kobold, mine),
//! ]);
//! assert_eq!(game.view().inhabitant(kobold).unwrap().room, Some(mine));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

// A map of the private modules:
//
// Game data, which is compiled once and never changes
//   ids        typed indices into the lists of the game data
//   rules      the rule language: conditions, scopes, stats, triggers and effects
//   content    the definitions that designers write, and their validation and compilation
// One game
//   state      `World`, the data of a game, and its invariants
//   derived    the evaluation of rules, and the caches that are computed from the state
//   play       the code that changes a game: commands, the clock, effects and invasions
//   query      `View`: reports, previews, explanations and legal commands
//   setup      new games and scenarios
//   save       the save format, loading and migrations
// The interface
//   command, refusal, happening    what a player can do, why it can be refused, and the events that result
//   cause      the causes of gains and losses, as events report them
//   chronicle  accounts of a stretch of play and of its invasions, folded from events
//   english    the messages, which the build compiles from `locales/en`
//   game       `Dungeon`, and its implementation of the kernel's `Ruleset`
//   renames    support for ids that the game data has renamed
//   bot, laws  automatic play, and generators for property tests
//
// To follow a command through the code, start at `execute` in `game.rs`.
mod bot;
mod cause;
mod chronicle;
mod command;
mod content;
mod derived;
mod game;
mod happening;
mod ids;
#[cfg(feature = "laws")]
mod laws;
mod play;
mod query;
mod refusal;
mod renames;
mod rules;
mod save;
mod setup;
mod state;

pub use self::{
    cause::{Cause, Side},
    chronicle::{
        Account, Arrival, Casualty, Chronicle, Fate, FightAccount, FinishedJob, FinishedOrder, InvaderAccount, Leaver,
        Sum,
    },
    command::Command,
    content::{Content, Definition, fighter::Combat},
    game::Dungeon,
    happening::{Departure, Happening, Task},
    query::{
        BandInfo, BonusChange, Catalogue, Change, EventInfo, FusionInfo, Goal, InhabitantInfo, InvaderInfo,
        InvasionInfo, JobInfo, MarchInfo, Offer, Preview, Report, RoomInfo, RuleInfo, StatusInfo, TrapInfo,
        VictoryInfo, View, Warning, WorkInfo,
    },
    refusal::Refusal,
    rules::outcome::{Fact, Stage},
    setup::Setup,
};

blunderdark_kernel::english!();

const TICKS_PER_MINUTE: u32 = 1;
