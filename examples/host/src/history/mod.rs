//! A game with its log, which can look back at earlier ticks and go back to them.

mod snapshots;
mod track;

use blunderdark_core::{
    Ruleset, Ticks,
    replay::{Log, LogError, Transcript},
};

pub(crate) use self::track::Track;
use crate::Error;

#[derive(Clone)]
pub(crate) struct History<R: Ruleset> {
    present: Track<R>,
    /// The game as it was at the tick that was sought, with its log up to there.
    sought: Option<Track<R>>,
}

pub(crate) fn bad_log(error: LogError) -> Error {
    Error::new("bad-log", error)
}

pub(crate) fn first_error(mut errors: Vec<LogError>) -> Error {
    bad_log(errors.swap_remove(0))
}

pub(crate) fn transcribe<R: Ruleset>(log: &str) -> Result<Transcript<R>, Error> {
    Log::open(log.lines()).map_err(bad_log)?.transcribe().map_err(first_error)
}

impl<R: Ruleset> From<Track<R>> for History<R> {
    fn from(present: Track<R>) -> Self {
        Self { present, sought: None }
    }
}

impl<R: Ruleset> History<R> {
    /// The game as it is now, or as it was at the tick that was sought.
    pub(crate) fn state(&self) -> &R {
        self.sought.as_ref().unwrap_or(&self.present).state()
    }

    pub(crate) fn present_state(&self) -> &R {
        self.present.state()
    }

    /// The game to play on, which is refused while it is looking back.
    pub(crate) fn present(&mut self) -> Result<&mut Track<R>, Error> {
        let refusal = || Error::bad_request("the game is looking back: seek `null` first");
        self.sought.is_none().then_some(&mut self.present).ok_or_else(refusal)
    }

    /// The whole log, which ends with a checkpoint.
    pub(crate) fn log(&mut self) -> String {
        self.present.log()
    }

    /// Seeks to a tick, or with `None` back to the present. Returns the tick that was reached, which is clamped to the log.
    pub(crate) fn seek(&mut self, tick: Option<Ticks>) -> Ticks {
        self.sought = tick.map(|tick| self.present.at_tick(tick));
        self.state().tick()
    }

    /// Does a small part of the work that makes seeking quick. Returns whether all of it is done.
    pub(crate) fn prepare_seeking(&mut self) -> bool {
        self.present.take_missing_snapshot();
        !self.present.lacks_snapshots()
    }

    /// Makes the tick that was sought the present, and forgets what came after it.
    pub(crate) fn rewind(&mut self) -> Result<Ticks, Error> {
        self.present = self.sought.take().ok_or_else(|| Error::bad_request("no tick is sought: `seek` one first"))?;
        Ok(self.state().tick())
    }

    /// Goes back to just before the last `count` commands that were accepted and are `is_action`.
    pub(crate) fn undo(&mut self, count: usize, is_action: fn(&R::Command) -> bool) -> Result<Vec<R::Command>, Error> {
        Ok(self.present()?.undo(count, is_action))
    }
}
