//! A deterministic game simulation.
#![no_std]
#![deny(clippy::float_arithmetic)]
#![cfg_attr(not(feature = "dungeon"), allow(dead_code, unused_imports))]

extern crate alloc;

#[cfg(feature = "dungeon")]
pub mod dungeon;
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
    name::Name,
    ruleset::{BrokenInvariant, Document, Event, Reason, Ruleset, Stepper, step, step_with},
    save::{LoadError, SAVE_VERSION, Save},
    shape::Tile,
    text::TextError,
    time::{Span, Ticks},
    treasury::Books,
};
