//! Logs: the whole history of a game, as JSON Lines.
//!
//! A [`Player`] steps a game as [`step`](crate::step) does, and can also record what it is given, stop at a set
//! time, and report each hour. A [`Log`] is a recording that has been read back.

mod divergence;
mod log;
mod outcome;
mod patience;
mod playback;
mod player;

pub use self::{
    divergence::{Difference, Divergence, Side},
    log::{Checkpoint, Entry, LOG_VERSION, Log, LogError, Start},
    outcome::{Outcome, Rejection},
    patience::Delays,
    playback::{Mismatch, Playback},
    player::{Player, Watcher},
};
