//! The [`step`] function, and what a ruleset must provide to be stepped, saved and replayed.
//!
//! A game's state implements [`Ruleset`] and holds a [`Base`]. Its commands emit [`Event`]s, or are refused with a
//! [`Reason`]. The macros [`happenings!`](crate::happenings) and [`refusals!`](crate::refusals) can declare those two
//! types.

mod base;
mod breakdown;
mod document;
mod event;
mod macros;
mod ruleset;
mod step;
pub mod told;

pub use self::{
    base::Base,
    breakdown::{Breakdown, UnknownTopic},
    document::Document,
    event::{Event, Reason},
    macros::require,
    ruleset::{BrokenInvariant, Charge, Ruleset},
    step::{Stepper, step, step_with},
};
pub(crate) use self::{ruleset::implied_resume, step::execute_named};
