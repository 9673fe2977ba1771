//! A game with its log, and seeking to earlier ticks in that log.

use std::sync::Arc;

use blunderdark_core::{
    Ruleset, Ticks,
    replay::{Checkpoint, Log, LogError, Player, Start, Timeline, Transcript},
};

use crate::Error;

#[derive(Clone)]
pub(crate) struct History<R: Ruleset> {
    player: Player<R>,
    /// The log, except for the lines that are still in the player's buffer. Snapshots share it.
    past: Arc<String>,
    looking_back: Option<Timeline<R>>,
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

impl<R: Ruleset> History<R> {
    pub(crate) fn new(state: R, start: &Start<R>) -> Self {
        Self::of_player(Player::new(state).recording(start))
    }

    /// The history of a player that has recorded everything that it has played.
    pub(crate) fn of_player(player: Player<R>) -> Self {
        Self { player, past: Arc::default(), looking_back: None }
    }

    /// A history whose log begins with a save of `state`.
    pub(crate) fn from_save(state: R) -> Self {
        let start = Start::Saved(Box::new(state.save()));
        Self::new(state, &start)
    }

    /// Replaces all that has been recorded with a log that leads to the present.
    pub(crate) fn set_past(&mut self, log: String) {
        self.player.take_lines();
        self.past = Arc::new(log);
    }

    /// The game as it is now, or as it was at the tick that was sought.
    pub(crate) fn state(&self) -> &R {
        self.looking_back.as_ref().map_or(self.player.state(), Timeline::state)
    }

    pub(crate) fn player(&mut self) -> Result<&mut Player<R>, Error> {
        let refusal = || Error::bad_request("the game is looking back: seek `null` first");
        self.looking_back.is_none().then_some(&mut self.player).ok_or_else(refusal)
    }

    /// The whole log, which ends with a checkpoint.
    pub(crate) fn log(&mut self) -> String {
        Arc::make_mut(&mut self.past).push_str(&self.player.take_lines());
        let end = Checkpoint::of(self.player.state()).to_line();
        [self.past.strip_suffix(&end).unwrap_or(&self.past), &end].concat()
    }

    /// Seeks to a tick, or with `None` back to the present. Returns the tick that was reached, which is clamped to the log.
    pub(crate) fn seek(&mut self, tick: Option<Ticks>) -> Result<Ticks, Error> {
        self.looking_back = match (tick, self.looking_back.take()) {
            (None, _) => None,
            (Some(tick), timeline) => {
                let mut timeline = timeline.map_or_else(|| self.timeline(), Ok)?;
                timeline.seek_tick(tick, drop);
                Some(timeline)
            }
        };
        Ok(self.state().tick())
    }

    fn timeline(&mut self) -> Result<Timeline<R>, Error> {
        let whole = transcribe::<R>(&self.log())?;
        let start = whole.heading.begin(self.player.state().content().clone()).map_err(bad_log)?;
        Ok(Timeline::new(start, whole.commands.into_iter().map(|(_, command)| command).collect()))
    }
}
