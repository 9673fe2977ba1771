//! A game in play.

use blunderdark_core::Told;

use crate::{
    Answer, Error, history::History, json, opening, queries::Queries, read, request::Request, stepping::Guest,
};

/// A table of either ruleset.
pub(crate) trait Seated: Send {
    fn ask(&mut self, request: &str) -> Answer;
    fn fork(&self) -> Box<dyn Seated>;
}

#[derive(Clone)]
pub(crate) struct Table<R: Queries> {
    history: History<R>,
    guest: Option<Guest<R>>,
}

impl<R: Queries> Table<R> {
    pub(crate) fn new(history: History<R>) -> Self {
        Self { history, guest: None }
    }

    /// A log is of one version of the data, so if that changes, a new one begins here.
    fn change_data(&mut self, data: Option<&str>) -> Answer {
        let (content, save) = (opening::content::<R>(data)?, self.history.player()?.state().save());
        let state = R::load(content, &save).map_err(|error| Error::new("bad-data", error))?;
        *self = Self::new(History::taken_up(state, &self.history.log()));
        Ok(json(&R::fingerprint(self.history.state().content())))
    }
}

impl<R: Queries> Seated for Table<R> {
    fn ask(&mut self, request: &str) -> Answer {
        let state = self.history.state();
        Ok(match read(request)? {
            Request::Step(step) => step.run(self.history.player()?),
            Request::Advance(advance) => advance.run(self.history.player()?, &mut self.guest)?,
            Request::Seek(tick) => json(&self.history.seek(tick)?),
            Request::Data(data) => self.change_data(data.as_deref())?,
            Request::Log => json(&self.history.log()),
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
