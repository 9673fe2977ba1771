//! A verdict on each edit of the game data, as soon as its file is saved. This is `balance --watch`.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//!
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_lab::{Experiment, watch};
//!
//! let mut experiment = Experiment::new("unused");
//! experiment.data.path = Some("my-game".into());
//! watch::run::<Dungeon>(&experiment, |update| {
//!     println!("{update}");
//!     ControlFlow::Continue(())
//! })?;
//! # Ok::<(), blunderdark_lab::Error>(())
//! ```

mod judge;
mod saves;

use std::{
    fmt,
    ops::ControlFlow,
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use blunderdark_core::bot::Autoplay;
use blunderdark_files::{counted, sanitize};
use serde::Serialize;

use self::{judge::Judge, saves::Saves};
use crate::{
    Error, Experiment, Shard, Shift, TargetResult, report,
    simulator::{Simulator, SimulatorFor},
    sweeps,
};

/// What a watch has to say. It displays as a few lines of plain text.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update {
    /// The baseline's data has been read, and these files and folders are now being watched.
    Watching(Vec<PathBuf>),
    /// The last of the baseline's games has been played. There are this many.
    BaselineReady(usize),
    /// A warning about the data, as a finished message.
    Warning(String),
    /// The saved data can't be played. The watch goes on.
    Invalid(Error),
    /// A file was saved before the last verdict was complete, so its games were abandoned.
    Interrupted,
    /// What the saved data does to the games.
    Verdict(Verdict),
}

/// How the saved data compares with the baseline.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// The answer.
    pub outcome: Outcome,
    /// What differs from the baseline's data.
    pub edits: Vec<String>,
    /// The significant shifts, largest first, besides any that an earlier verdict on this save gave.
    pub shifts: Vec<Shift>,
    /// The result of each balance target, over the games so far.
    pub targets: Vec<TargetResult>,
    /// How many games have been played under the saved data.
    pub games: usize,
    /// The most seeds that a bot may play.
    pub seeds: usize,
    /// Whether an earlier verdict on this save has already given the answer.
    pub is_follow_up: bool,
    /// Whether this is the last verdict on this save. If not, another follows with the other bots and the targets.
    pub is_final: bool,
}

/// The answer of a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The data is the baseline's, or no game that was played differs.
    Identical,
    /// Some measure has shifted significantly.
    Changed,
    /// Games differ, but all the seeds together show no significant shift.
    Undecided,
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sanitize(match self {
            Self::Watching(paths) => {
                let paths = Vec::from_iter(paths.iter().map(|path| path.display().to_string()));
                format!("Watching {}. Save a file to get a verdict.", paths.join(", "))
            }
            Self::BaselineReady(games) => format!("The baseline is ready: {}.", counted(*games, "game")),
            Self::Warning(message) => message.clone(),
            Self::Invalid(Error::File(diagnostics)) => diagnostics.to_string(),
            Self::Invalid(error) => format!("error: {error}"),
            Self::Interrupted => "A file was saved again, so the games start over.".into(),
            Self::Verdict(verdict) => report::verdict::text(verdict),
        }))
    }
}

/// Watches the experiment's data, its patches, `against` and `targets`, until `on_update` breaks. It writes no files.
///
/// The baseline is the experiment's data as it is now. Each of its games is played at most once, when a verdict needs
/// it or while there is nothing else to do. It fails if the baseline or an option is wrong.
pub fn run<R: Autoplay>(
    experiment: &Experiment,
    mut on_update: impl FnMut(Update) -> ControlFlow<()>,
) -> Result<(), Error> {
    watch(experiment, &|interrupt| Box::new(SimulatorFor::<R>::interrupted_by(interrupt)), &mut on_update)
}

/// Makes a simulator whose games end while a flag is set.
type NewSimulator<'a> = &'a dyn Fn(Arc<AtomicBool>) -> Box<dyn Simulator>;

fn watch(
    experiment: &Experiment,
    new_simulator: NewSimulator<'_>,
    on_update: &mut dyn FnMut(Update) -> ControlFlow<()>,
) -> Result<(), Error> {
    let paths = watched_paths(experiment)?;
    // Watching begins before the data is read, so that no save falls between the two.
    let saves = Saves::watch(&paths)?;
    let mut warnings = Vec::new();
    let mut judge = Judge::new(experiment, new_simulator, saves.flag(), &mut |it| warnings.push(it.to_owned()))?;
    if warnings
        .into_iter()
        .map(Update::Warning)
        .chain([Update::Watching(paths)])
        .try_for_each(&mut *on_update)
        .is_break()
    {
        return Ok(());
    }
    let mut is_due = experiment.against.is_some();
    loop {
        let result = if is_due { judge.judge(on_update) } else { Ok(ControlFlow::Continue(())) };
        let mut flow = match result {
            Ok(flow) => flow,
            Err(Error::Interrupted) => on_update(Update::Interrupted),
            Err(error) => on_update(Update::Invalid(error)),
        };
        if flow.is_continue() {
            match judge.finish_baseline() {
                Ok(Some(games)) => flow = on_update(Update::BaselineReady(games)),
                Ok(None) | Err(Error::Interrupted) => {}
                Err(error) => return Err(error),
            }
        }
        if flow.is_break() {
            return Ok(());
        }
        saves.wait()?;
        is_due = true;
    }
}

fn watched_paths(experiment: &Experiment) -> Result<Vec<PathBuf>, Error> {
    experiment.validate()?;
    let Experiment { data, against, targets, .. } = experiment;
    let paths = Vec::from_iter(data.path.iter().chain(&data.patches).chain(against).cloned());
    let problem = if !experiment.logs.is_empty() || experiment.shard != Shard::WHOLE {
        "--watch goes with neither --logs nor --shard"
    } else if !sweeps::split(data, &mut |_| ())?.1.is_empty() {
        "a run either sweeps or has --watch, not both"
    } else if paths.is_empty() {
        "--watch needs files to watch: give --data, --patch or --against"
    } else {
        return Ok(paths.into_iter().chain(targets.clone()).collect());
    };
    Err(Error::InvalidOptions(problem))
}
