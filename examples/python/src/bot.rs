//! A bot that is asked for one command at a time.

use blunderdark_core::{Span, bot::Autoplay};
use pyo3::prelude::*;
use serde_json::json;

use crate::{error::Failure, session::Session, with_ruleset};

trait AnyBot: Send + Sync {
    fn choose(&mut self, game: &Session) -> Result<String, Failure>;
    fn fork(&self) -> Box<dyn AnyBot>;
}

impl<R: Autoplay> AnyBot for blunderdark_core::bot::Bot<R> {
    fn choose(&mut self, game: &Session) -> Result<String, Failure> {
        game.read(|game: &R| json!(self.choose(game.view())).to_string())
    }

    fn fork(&self) -> Box<dyn AnyBot> {
        Box::new(self.clone())
    }
}

/// A bot of either ruleset.
#[pyclass(module = "blunderdark._native")]
pub(crate) struct Bot(Box<dyn AnyBot>);

fn start<R: Autoplay>(game: &Session, id: &str, seed: u64, check_in: Span) -> Result<Bot, Failure> {
    let id = id.parse().map_err(Failure::bad_request)?;
    let bot =
        game.read(|game: &R| blunderdark_core::bot::Bot::<R>::new(game.content(), id, seed))?.map_err(|error| {
            let known = Vec::from_iter(error.known.iter().map(|it| it.as_str())).join(", ");
            Failure::new("unknown", format_args!("{error}; the bots are {known}"))
        })?;
    Ok(Bot(Box::new(bot.checking_in_every(check_in))))
}

#[pymethods]
impl Bot {
    #[new]
    fn new(
        py: Python<'_>,
        game: &Session,
        ruleset: &str,
        id: &str,
        seed: u64,
        check_in: &str,
    ) -> Result<Self, Failure> {
        let check_in = check_in.parse().map_err(Failure::bad_request)?;
        py.detach(|| with_ruleset!(ruleset, R => start::<R>(game, id, seed, check_in)))
    }

    /// The next command, as JSON.
    fn choose(&mut self, py: Python<'_>, game: &Session) -> Result<String, Failure> {
        py.detach(|| self.0.choose(game))
    }

    fn fork(&self) -> Self {
        Self(self.0.fork())
    }
}
