//! A game behind JSON requests.

use std::sync::Mutex;

use blunderdark_core::Ruleset;
use pyo3::prelude::*;
use serde_json::json;

use crate::{error::Failure, with_ruleset};

/// One game. Every method releases the GIL, so threads can play different games at once.
#[pyclass(frozen, module = "blunderdark._native")]
pub(crate) struct Session(Mutex<blunderdark_host::Session>);

impl Session {
    /// Call this without the GIL, or a thread that waits for the lock stops every other.
    fn with<T>(&self, act: impl FnOnce(&mut blunderdark_host::Session) -> Result<T, Failure>) -> Result<T, Failure> {
        // A panic may have left the game half changed.
        act(&mut *self.0.lock().map_err(|_| blunderdark_host::Error::broken())?)
    }

    /// Reads the game, which must be of the ruleset `R`.
    pub(crate) fn read<R: Ruleset, T>(&self, read: impl FnOnce(&R) -> T) -> Result<T, Failure> {
        let other_game = || Failure::bad_request(format_args!("this is not a game of the {}", R::NAME));
        self.with(|session| session.state().map(read).ok_or_else(other_game))
    }
}

#[pymethods]
impl Session {
    #[new]
    fn new(py: Python<'_>, opening: &str) -> Result<Self, Failure> {
        Ok(Self(Mutex::new(py.detach(|| blunderdark_host::Session::open(opening))?)))
    }

    fn ask(&self, py: Python<'_>, request: &str) -> Result<String, Failure> {
        py.detach(|| self.with(|session| Ok(session.ask(request)?)))
    }

    fn fork(&self, py: Python<'_>) -> Result<Self, Failure> {
        py.detach(|| self.with(|session| Ok(Self(Mutex::new(session.fork())))))
    }

    /// The binary save.
    fn save(&self, py: Python<'_>, ruleset: &str) -> Result<Vec<u8>, Failure> {
        py.detach(|| with_ruleset!(ruleset, R => self.read(|game: &R| game.save().to_bytes())))
    }

    /// The day, the hour and the minute.
    fn date(&self, py: Python<'_>, ruleset: &str) -> Result<(u32, u8, u8), Failure> {
        let date = py.detach(|| with_ruleset!(ruleset, R => self.read(R::date)))?;
        Ok((date.day, date.hour, date.minute))
    }

    /// The stock of each currency, as JSON.
    fn currencies(&self, py: Python<'_>, ruleset: &str) -> Result<String, Failure> {
        py.detach(|| with_ruleset!(ruleset, R => self.read(|game: &R| json!(game.resources()).to_string())))
    }

    fn fingerprint(&self, py: Python<'_>, ruleset: &str) -> Result<String, Failure> {
        py.detach(|| with_ruleset!(ruleset, R => self.read(|game: &R| R::fingerprint(game.content()).to_string())))
    }

    /// The readable summary of the report.
    fn summary(&self, py: Python<'_>, ruleset: &str) -> Result<String, Failure> {
        py.detach(|| with_ruleset!(ruleset, R => self.read(|game: &R| game.report().to_string())))
    }
}
