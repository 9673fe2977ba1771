//! Logs, which are the whole history of a game as JSON Lines, and the tools for finding out what went wrong in one.
//!
//! - A [`Player`] steps a game as [`step`](crate::traits::step) does. It can also record a log, stop at a set time,
//!   report each hour and check the invariants as it goes.
//! - A [`Log`] reads a recording back, a line at a time.
//! - A [`Divergence`] is the first point at which two games differ, and a [`Consequence`] the first at which
//!   something happens differently.
//! - A [`Case`] shrinks a failing game to a minimal one.
//! - A [`Timeline`] seeks backwards and forwards through a game.
//! - An [`EventFilter`] selects events.

mod backlog;
mod case;
mod consequence;
mod divergence;
mod filter;
mod log;
mod outcome;
mod patience;
mod playback;
mod player;
mod timeline;

pub use self::{
    case::Case,
    consequence::Consequence,
    divergence::{Difference, Divergence, Side},
    filter::EventFilter,
    log::{Checkpoint, Ending, Heading, Log, LogError, Start, Transcript},
    outcome::{Outcome, Rejection},
    patience::Delays,
    playback::{Mismatch, Playback},
    player::{Player, Watcher},
    timeline::Timeline,
};
