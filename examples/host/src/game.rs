//! A game in play.

use std::any::Any;

use blunderdark_core::{Ticks, Told};
use serde::Serialize;
use serde_json::Value as Json;

use crate::{
    Answer, Error, data::Loader, history::Track, json, queries::Queries, read, request::Request, restoring::Opened,
    stepping::Stepping,
};

/// A running game of any ruleset.
pub(crate) trait AnyGame: Send {
    fn ask(&mut self, request: &str) -> Answer;
    fn fork(&self) -> Box<dyn AnyGame>;
    fn state(&self) -> &dyn Any;
    /// Makes the game that queries look at the present, with other rolls from here on and a new log.
    fn take_fresh_luck(&mut self, seed: u64);
}

#[derive(Clone)]
pub(crate) struct RunningGame<R: Queries> {
    game: Opened<R>,
    /// It belongs to the present game, so it is restarted whenever anything but a step changes that.
    stepping: Stepping<R>,
    loader: Loader<R>,
}

/// The result of going back by commands.
#[derive(Serialize)]
struct Undone<C> {
    tick: Ticks,
    commands: Vec<C>,
}

impl<R: Queries> RunningGame<R> {
    pub(crate) fn new(game: Opened<R>, loader: Loader<R>) -> Self {
        Self { game, stepping: Stepping::default(), loader }
    }

    /// Reloads the game with other data. A log belongs to one version of the data, so the log is recorded again. If it no longer
    /// leads to the game, a new log begins.
    fn change_data(&mut self, data: Option<&Json>) -> Answer {
        let (content, save) = (self.loader.content(data)?, self.game.history.present()?.state().save());
        let state = R::load(content, &save).map_err(|error| Error::new("bad-data", error))?;
        self.game = Opened::from_save(state, &self.game.history.log());
        self.stepping.restart();
        Ok(json(&R::fingerprint(self.game.history.state().content())))
    }

    fn undo(&mut self, count: usize) -> Answer {
        let commands = self.game.history.undo(count, R::is_action)?;
        if !commands.is_empty() {
            self.stepping.go_back_to(self.game.history.state(), commands.len());
        }
        Ok(json(&Undone { tick: self.game.history.state().tick(), commands }))
    }

    fn rewind(&mut self) -> Answer {
        let tick = self.game.history.rewind()?;
        self.stepping.go_back_to(self.game.history.state(), 0);
        Ok(json(&tick))
    }
}

impl<R: Queries> AnyGame for RunningGame<R> {
    fn ask(&mut self, request: &str) -> Answer {
        let state = self.game.history.state();
        Ok(match read(request)? {
            Request::Step(step) => self.stepping.step(self.game.history.present()?, &step)?,
            Request::Advance(advance) => self.stepping.advance(self.game.history.present()?, &advance)?,
            Request::Seek(tick) => json(&self.game.history.seek(tick)),
            Request::PrepareSeeking => json(&self.game.history.prepare_seeking()),
            Request::Rewind => self.rewind()?,
            Request::Undo(count) => self.undo(count)?,
            Request::FreshLuck(seed) => {
                self.take_fresh_luck(seed.0);
                json(&())
            }
            Request::Data(data) => self.change_data(data.as_ref())?,
            Request::Fights => self.stepping.fights(self.game.history.present_state()),
            Request::Log => json(&self.game.history.log()),
            Request::Notes => json(&self.game.notes),
            Request::Verification => json(&self.game.verification),
            Request::Tick => json(&state.tick()),
            Request::Hash => json(&state.hash()),
            Request::Save => json(&json(&state.save())),
            Request::Bots => json(&R::bots(state.content())),
            Request::Glossary => json(&R::glossary(state.content())),
            Request::English => json(&R::english(state.content())),
            Request::Report => json(&state.report()),
            Request::Explain(topic) => json(&state.explain(&topic).map_err(|error| Error::new("unknown", error))?),
            Request::Check(command) => json(&state.check(&command).err().map(|it| Told::named(it, state.names()))),
            other => state.answer(other)?,
        })
    }

    fn fork(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn state(&self) -> &dyn Any {
        self.game.history.state()
    }

    fn take_fresh_luck(&mut self, seed: u64) {
        self.game.history = Track::from_save(self.game.history.state().with_luck(seed)).into();
        self.stepping.restart();
    }
}
