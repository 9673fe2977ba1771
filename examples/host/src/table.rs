//! A game in play.

use blunderdark_core::Told;

use crate::{
    Answer, Error, json, opening, queries::Queries, read, request::Request, restoring::Opened, stepping::Guest,
};

/// A table of either ruleset.
pub(crate) trait Seated: Send {
    fn ask(&mut self, request: &str) -> Answer;
    fn fork(&self) -> Box<dyn Seated>;
}

#[derive(Clone)]
pub(crate) struct Table<R: Queries> {
    game: Opened<R>,
    guest: Option<Guest<R>>,
}

impl<R: Queries> Table<R> {
    pub(crate) fn new(game: Opened<R>) -> Self {
        Self { game, guest: None }
    }

    /// A log is of one version of the data, so it is recorded anew, or if it no longer leads to the game, a new one begins.
    fn change_data(&mut self, data: Option<&str>) -> Answer {
        let (content, save) = (opening::content::<R>(data)?, self.game.history.player()?.state().save());
        let state = R::load(content, &save).map_err(|error| Error::new("bad-data", error))?;
        *self = Self::new(Opened::from_save(state, &self.game.history.log()));
        Ok(json(&R::fingerprint(self.game.history.state().content())))
    }
}

impl<R: Queries> Seated for Table<R> {
    fn ask(&mut self, request: &str) -> Answer {
        let state = self.game.history.state();
        Ok(match read(request)? {
            Request::Step(step) => step.run(self.game.history.player()?),
            Request::Advance(advance) => advance.run(self.game.history.player()?, &mut self.guest)?,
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

    fn fork(&self) -> Box<dyn Seated> {
        Box::new(self.clone())
    }
}
