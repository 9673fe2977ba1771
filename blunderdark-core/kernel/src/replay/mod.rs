//! Logs, which are the whole history of a game as JSON Lines, and the tools for finding out what went wrong in one.
//!
//! A [`Player`] steps a game as [`step`](crate::traits::step) does, and can also record what it is given, stop at a set
//! time, report each hour and test the invariants as it goes. A [`Log`] reads a recording back, a line at a time.
//! [`Divergence`] is where two games part, a [`Case`] shrinks to the least that still fails, a [`Timeline`] goes back and
//! forth through a game, and an [`EventFilter`] picks out its events.

mod case;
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
    divergence::{Difference, Divergence, Side},
    filter::EventFilter,
    log::{Checkpoint, Ending, Heading, Log, LogError, Start, Transcript},
    outcome::{Outcome, Rejection},
    patience::Delays,
    playback::{Mismatch, Playback},
    player::{Player, Watcher},
    timeline::Timeline,
};
