//! The dungeon: build it, staff it, feed it, study in it and defend it.
//!
//! [`Dungeon`] is the state, [`Command`] is what a player can do, and [`View`] is what a player can know.
#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod bot;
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
    command::Command,
    content::{Content, Definition, fighter::Combat},
    game::Dungeon,
    happening::{Departure, Happening, Task},
    query::{
        Catalogue, Change, EventInfo, FusionInfo, Goal, InhabitantInfo, InvaderInfo, InvasionInfo, JobInfo, Offer,
        Preview, Report, RoomInfo, RuleInfo, StatusInfo, TrapInfo, VictoryInfo, View, Warning, WorkInfo,
    },
    refusal::Refusal,
    rules::outcome::{Fact, Stage},
    setup::Setup,
};

const TICKS_PER_MINUTE: u32 = 1;
