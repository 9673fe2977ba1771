//! The Gymnasium environments: numbered actions, their mask, observations and rewards.
//!
//! An action is a verb with ids of content, such as `assign kobold crystal-mine`, so the list of actions depends on the
//! game data alone. In a given position an action stands for the first of a few commands that `check` accepts, and it is
//! masked if there is none. `dungeon` and `farm` list each game's actions and observations, and `episode` plays them.

mod definition;
mod dungeon;
mod episode;
mod farm;
mod features;
mod menu;
mod requirement;

use std::sync::Arc;

use blunderdark_core::Ruleset;
use pyo3::{prelude::*, types::PyByteArray};

use self::episode::{AnyEpisode, AnyTask, TaskFor};
use crate::{data::Data, error::Failure, session::Session, with_ruleset};

/// The actions and the features of one version of a game's data.
#[pyclass(frozen, module = "blunderdark._native")]
pub(crate) struct Task(Box<dyn AnyTask>);

#[pymethods]
impl Task {
    #[new]
    fn new(py: Python<'_>, ruleset: &str, data: &Data) -> Result<Self, Failure> {
        py.detach(|| {
            with_ruleset!(ruleset, R => {
                let task = TaskFor::<R>::new(data.0.content::<R>()?, &data.0.json_of::<R>());
                Ok(Self(Box::new(Arc::new(task))))
            })
        })
    }

    fn action_names(&self) -> Vec<String> {
        self.0.action_names()
    }

    fn feature_names(&self) -> Result<Vec<String>, Failure> {
        self.0.feature_names()
    }

    /// An episode from a new game. `setup` is JSON.
    fn begin(&self, seed: u64, setup: &str) -> Result<Episode, Failure> {
        self.0.begin(seed, setup).map(Episode)
    }

    /// An episode from a copy of a session's game.
    fn begin_from(&self, py: Python<'_>, game: &Session) -> Result<Episode, Failure> {
        py.detach(|| self.0.begin_from(game)).map(Episode)
    }

    /// An episode from a save.
    fn load(&self, save: &[u8]) -> Result<Episode, Failure> {
        self.0.load(save).map(Episode)
    }
}

/// One game, played by action numbers.
#[pyclass(module = "blunderdark._native")]
pub(crate) struct Episode(Box<dyn AnyEpisode>);

#[pymethods]
impl Episode {
    /// Takes an action. Returns whether it was accepted, the reward, and the victory or defeat that it led to, if any.
    fn step(&mut self, action: usize) -> Result<(bool, f64, Option<String>), Failure> {
        let outcome = self.0.step(action)?;
        Ok((outcome.is_accepted, outcome.reward, outcome.ending.map(|it| it.to_string())))
    }

    /// The observation, as native `f32`s.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let values = self.0.observation();
        PyByteArray::new_with(py, size_of_val(values), |bytes| {
            bytes.as_chunks_mut().0.iter_mut().zip(values).for_each(|(bytes, value)| *bytes = value.to_ne_bytes());
            Ok(())
        })
    }

    /// A byte for each action, which is 1 if the action would be accepted.
    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, self.0.mask())
    }

    /// The command that an action stands for now, as JSON.
    fn command(&self, action: usize) -> Result<Option<String>, Failure> {
        self.0.command(action)
    }

    /// The game minutes since the start of the game.
    fn minutes(&self) -> u32 {
        self.0.minutes()
    }

    /// A copy, which has other rolls from here on if it is given a seed.
    fn fork(&self, seed: Option<u64>) -> Self {
        Self(self.0.fork(seed))
    }

    fn save(&self) -> Vec<u8> {
        self.0.save()
    }
}

/// The command that lets whole hours pass.
fn wait_hours<R: Ruleset>(hours: u32) -> R::Command {
    R::wait(blunderdark_core::Ticks(hours * 60 * R::TICKS_PER_MINUTE))
}
