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

mod battle;
mod bot;
mod command;
mod content;
mod derived;
mod entries;
mod game;
mod happening;
#[cfg(feature = "laws")]
mod laws;
pub mod league;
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
    command::{Command, Order},
    content::{Content, Definition, zombie::Body},
    game::Farm,
    happening::{Happening, Parting, Task},
    query::{
        BattleInfo, BuildingInfo, CropInfo, DelveInfo, FighterInfo, HordeInfo, JobInfo, Offer, Preview, QuestInfo,
        Report, RuleInfo, SpellInfo, TargetInfo, View, Waypoint, ZombieInfo,
    },
    recruit::{Recruit, recommended, trial},
    refusal::Refusal,
    setup::Setup,
    state::war::BattleSummary,
};

const TICKS_PER_MINUTE: u32 = 5;
