//! The summary of a game at the end of a run.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;

use crate::{
    content::Date,
    traits::{Reason, Ruleset},
    values::{Digest, Ticks},
};

/// A command in a file that was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rejection {
    /// Its index among the file's commands, from 0. Waits count; expectations and checkpoints don't.
    pub index: usize,
    /// Its line in the file, from 1.
    pub line: usize,
    /// When it was given.
    pub date: Date,
    /// The stable code of the reason.
    pub code: &'static str,
    /// The reason in English.
    pub message: String,
}

impl Rejection {
    /// The record of a refusal that `state` has just given.
    #[doc(hidden)]
    pub fn new<R: Ruleset>(index: usize, line: usize, state: &R, refusal: &R::Refusal) -> Self {
        Self { index, line, date: state.date(), code: refusal.code(), message: state.names().tell(refusal).to_string() }
    }
}

/// What `replay --json` prints, and what a scenario's expectations are checked against.
#[derive(Debug, PartialEq, Serialize)]
#[serde(bound = "")]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outcome<R: Ruleset> {
    /// The ruleset's id.
    pub ruleset: &'static str,
    /// The ruleset's revision.
    pub revision: u32,
    /// The fingerprint of the content.
    pub fingerprint: Digest,
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The hash of the state.
    pub hash: Digest,
    /// The commands that were refused on the way.
    pub rejected: Vec<Rejection>,
    /// All that the player knows. In JSON its fields stand beside those above.
    #[serde(flatten)]
    pub report: R::Report,
}

impl<R: Ruleset> Outcome<R> {
    /// The outcome of a run that ended in `state`.
    pub fn of(state: &R, rejected: Vec<Rejection>) -> Self {
        let (fingerprint, tick, hash) = (R::fingerprint(state.content()), state.tick(), state.hash());
        Self { ruleset: R::NAME, revision: R::REVISION, fingerprint, tick, hash, rejected, report: state.report() }
    }
}
