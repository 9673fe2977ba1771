//! The Zombie Farm: grow zombies from seeds, care for them, build the farm that they live on, and lead them to war.
//!
//! [`Farm`] is the state, [`Command`] is what a player can do, and [`View`] is what a player can know.
//!
//! ```
//! use blunderdark_core::{Span, Tile, farm::{Command, Farm}, step};
//!
//! let (grave, bob) = ("grave".parse()?, "bob".parse()?);
//! let game = step(Farm::new(blunderdark_gamedata::content::<Farm>(), 7), &[
//!     Command::build("zombie-plot".parse()?, Tile(5, 5)).named(grave),
//!     Command::plant(grave, "shambler-seed".parse()?).named(bob),
//!     Command::Water(grave),
//!     Command::Wait(Span::hours(2)),
//!     Command::Harvest(grave),
//! ]);
//! assert_eq!(game.view().zombie(bob).unwrap().kind, "shambler");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![deny(clippy::float_arithmetic)]
// A new effect, fact or command must fail to compile until every `match` on it handles it.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

extern crate alloc;

blunderdark_kernel::english!();

// A map of the modules, for contributors. The main layers are listed from the bottom up:
//
//   entries    ids and indices of the items of game data, and the context in which they are compiled
//   rules      triggers, conditions, stats and effects, as data
//   content    the game data as it is written, and its compiled form, `Content`
//   state      the `World` that is saved and hashed, and its invariants
//   derived    caches, stats and the evaluation of conditions, none of which is saved
//   play       everything that changes a world: commands, time and the firing of rules
//   query      `View`, with the reports, previews and explanations that it gives
//   bot        turns a bot's priorities into commands
//
// `entries` and `rules` import nothing from the layers above them. The others have a few upward references: for
// example, `World` holds its `derived` caches. Beside the layers are:
//
//   game       `Farm` and its implementation of `Ruleset`, which is the place to start reading
//   command, refusal, happening, cause
//              a step's input, its reasons for refusing, and the events that it emits
//   battle     the rules of fighting, in the lanes of a siege and on the grid of a raid
//   chronicle  folds events into accounts of absences and fights
//   recruit    zombies that belong to no farm, and trial battles
//   league     the documents with which farms play against each other (the only public module)
//   setup      the starting position of a scenario
//   save       the save format and its migrations
//   renames    keeps old ids working after the game data renames them
//   nicknames  the names by which texts call zombies
//   laws       generators and checks for property tests
mod battle;
mod bot;
mod cause;
mod chronicle;
mod command;
mod content;
mod derived;
mod entries;
mod game;
mod happening;
#[cfg(feature = "laws")]
mod laws;
pub mod league;
mod nicknames;
mod play;
mod query;
mod recruit;
mod refusal;
mod renames;
mod rules;
mod save;
mod setup;
mod state;

pub use self::{
    cause::{Cause, Ending},
    chronicle::{Account, Arrival, Casualty, Chronicle, FightAccount, FinishedJob, Leaver, Sum},
    command::{Command, Order},
    content::{Content, Definition, zombie::Body},
    game::Farm,
    happening::{Happening, Parting, Task},
    query::{
        BattleInfo, BonusChange, BuildingInfo, CropInfo, DelveInfo, FighterInfo, FusionInfo, HordeInfo, JobInfo, Offer,
        Preview, QuestInfo, RaidFighterInfo, RaidInfo, Report, RuleInfo, SpellInfo, TargetInfo, View, Waypoint,
        ZombieInfo,
    },
    recruit::{Recruit, recommended, trial},
    refusal::Refusal,
    setup::Setup,
    state::war::BattleSummary,
};

/// The number of ticks in a minute of the farm's clock.
const TICKS_PER_MINUTE: u32 = 5;
