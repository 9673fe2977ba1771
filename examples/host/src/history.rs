//! A game with its log, and looking back through it.

use std::sync::Arc;

use blunderdark_core::{
    Ruleset, Ticks,
    replay::{Checkpoint, Log, LogError, Player, Start, Timeline},
};

use crate::Error;

#[derive(Clone)]
pub(crate) struct History<R: Ruleset> {
    player: Player<R>,
    /// The log, but for what the player has recorded since it was last asked. Snapshots share it.
    past: Arc<String>,
    looking_back: Option<Timeline<R>>,
}

fn bad_log(error: LogError) -> Error {
    Error::new("bad-log", error)
}

fn first_of(mut errors: Vec<LogError>) -> Error {
    bad_log(errors.swap_remove(0))
}

impl<R: Ruleset> History<R> {
    pub(crate) fn new(state: R, start: &Start<R>) -> Self {
        Self { player: Player::new(state).recording(start), past: Arc::default(), looking_back: None }
    }

    /// The log goes on if it has led to this state with this data. Otherwise a new one begins here.
    pub(crate) fn taken_up(state: R, log: &str) -> Self {
        let is_of_this_data =
            Log::<R, _>::open(log.lines()).is_ok_and(|log| log.heading().is_verifiable_with(state.content()));
        let leads_here = is_of_this_data && log.ends_with(&Checkpoint::of(&state).to_line());
        let start = Start::Saved(Box::new(state.save()));
        let mut history = Self::new(state, &start);
        if leads_here {
            history.player.take_lines();
            history.past = Arc::new(log.into());
        }
        history
    }

    pub(crate) fn replayed(text: &str, content: Arc<R::Content>) -> Result<Self, Error> {
        let log = Log::<R, _>::open(text.lines()).map_err(bad_log)?;
        let start = log.heading().start().clone();
        let mut history = Self::new(log.heading().begin(content).map_err(bad_log)?, &start);
        match log.play(&mut history.player, &mut ()).map_err(first_of)?.mismatch {
            Some(it) => {
                Err(Error::new("bad-log", format_args!("{}:1: the game does not come to this checkpoint", it.line)))
            }
            None => Ok(history),
        }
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

    /// Gives the tick that it has come to, which is within the log.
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
        let whole = Log::<R, _>::open(self.log().lines()).map_err(bad_log)?.transcribe().map_err(first_of)?;
        let start = whole.heading.begin(self.player.state().content().clone()).map_err(bad_log)?;
        Ok(Timeline::new(start, whole.commands.into_iter().map(|(_, command)| command).collect()))
    }
}
