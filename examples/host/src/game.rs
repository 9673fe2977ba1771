//! A game in play.

use blunderdark_core::Told;

use crate::{
    Answer, Error, json, opening, queries::Queries, read, request::Request, restoring::Opened, stepping::ActiveBot,
};

/// A running game of any ruleset.
pub(crate) trait AnyGame: Send {
    fn ask(&mut self, request: &str) -> Answer;
    fn fork(&self) -> Box<dyn AnyGame>;
}

#[derive(Clone)]
pub(crate) struct RunningGame<R: Queries> {
    game: Opened<R>,
    active_bot: Option<ActiveBot<R>>,
}

impl<R: Queries> RunningGame<R> {
    pub(crate) fn new(game: Opened<R>) -> Self {
        Self { game, active_bot: None }
    }

    /// Reloads the game with other data. A log belongs to one version of the data, so the log is recorded again. If it no longer
    /// leads to the game, a new log begins.
    fn change_data(&mut self, data: Option<&str>) -> Answer {
        let (content, save) = (opening::content::<R>(data)?, self.game.history.player()?.state().save());
        let state = R::load(content, &save).map_err(|error| Error::new("bad-data", error))?;
        *self = Self::new(Opened::from_save(state, &self.game.history.log()));
        Ok(json(&R::fingerprint(self.game.history.state().content())))
    }
}

impl<R: Queries> AnyGame for RunningGame<R> {
    fn ask(&mut self, request: &str) -> Answer {
        let state = self.game.history.state();
        Ok(match read(request)? {
            Request::Step(step) => step.run(self.game.history.player()?),
            Request::Advance(advance) => advance.run(self.game.history.player()?, &mut self.active_bot)?,
            Request::Seek(tick) => json(&self.game.history.seek(tick)?),
            Request::Data(data) => self.change_data(data.as_deref())?,
            Request::Log => json(&self.game.history.log()),
            Request::Notes => json(&self.game.notes),
            Request::Verification => json(&self.game.verification),
            Request::Tick => json(&state.tick()),
            Request::Hash => json(&state.hash()),
            Request::Save => json(&json(&state.save())),
            Request::Bots => json(&R::bots(state.content())),
            Request::Report => json(&state.report()),
            Request::Explain(topic) => json(&state.explain(&topic).map_err(|error| Error::new("unknown", error))?),
            Request::Check(command) => json(&state.check(&command).err().map(Told::new)),
            other => state.answer(other)?,
        })
    }

    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}
