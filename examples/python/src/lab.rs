//! Runs the lab's experiments.

use std::{
    num::NonZeroUsize,
    panic,
    path::PathBuf,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use blunderdark_core::{Name, Span};
use blunderdark_lab::{DataSource, Error, Experiment, Progress};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::{error::Failure, with_ruleset};

/// How long Ctrl-C may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(100);

/// The fields of an [`Experiment`] that Python sets.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    ruleset: String,
    path: Option<PathBuf>,
    patches: Vec<PathBuf>,
    sets: Vec<String>,
    against: Option<PathBuf>,
    bots: Vec<Name>,
    seeds: u32,
    first_seed: u32,
    days: Option<u32>,
    check_in: Option<Span>,
    until_decided: bool,
    start: Option<PathBuf>,
    logs: Vec<PathBuf>,
    measure: String,
    series: Vec<String>,
    targets: Option<PathBuf>,
    out: PathBuf,
    jobs: Option<NonZeroUsize>,
}

impl Options {
    /// Returns the report's text, and the warnings.
    fn run(self, progress: impl FnMut(Progress) + Send) -> Result<(String, Vec<String>), Failure> {
        let experiment = Experiment {
            data: DataSource { path: self.path, patches: self.patches, sets: self.sets, ..DataSource::default() },
            against: self.against,
            bots: self.bots,
            seeds: self.seeds,
            first_seed: self.first_seed,
            days: self.days,
            check_in: self.check_in,
            until_decided: self.until_decided,
            from: self.start,
            logs: self.logs,
            measure: self.measure,
            series: self.series,
            targets: self.targets,
            jobs: self.jobs,
            ..Experiment::new(self.out)
        };
        let mut warnings = Vec::new();
        let warn = |warning: &str| warnings.push(warning.to_owned());
        let report = with_ruleset!(self.ruleset.as_str(), R => experiment.run::<R>(progress, warn).map_err(failure))?;
        warnings.extend_from_slice(&report.warnings);
        Ok((report.to_string(), warnings))
    }
}

fn failure(error: Error) -> Failure {
    match error {
        Error::File(diagnostics) => diagnostics.into(),
        other => Failure::bad_request(other),
    }
}

/// Runs an experiment, which writes its files to `out`, and returns the report's text and the warnings.
///
/// The games are played on other threads. This one calls `progress(finished, total)`, and looks for Ctrl-C. After an
/// exception from either, each thread stops when its game ends.
#[pyfunction]
pub(crate) fn balance(py: Python<'_>, options: &str, progress: &Bound<'_, PyAny>) -> PyResult<(String, Vec<String>)> {
    let options: Options = serde_json::from_str(options).map_err(Failure::bad_request)?;
    let (is_stopped, (sender, receiver)) = (&AtomicBool::new(false), mpsc::channel());
    let receiver = Mutex::new(receiver);
    let next_report = || receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(PATIENCE);
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            options.run(move |progress| {
                if is_stopped.load(Ordering::Relaxed) {
                    // The lab has no way to cancel a run. Unlike a panic, this prints nothing.
                    panic::resume_unwind(Box::new(()));
                }
                _ = sender.send(progress);
            })
        });
        let watch = || loop {
            match py.detach(next_report) {
                Ok(report) => drop(progress.call1((report.finished(), report.total))?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return PyResult::Ok(()),
            }
            py.check_signals()?;
        };
        let watched = watch();
        is_stopped.store(true, Ordering::Relaxed);
        let outcome = py.detach(|| worker.join());
        watched?;
        Ok(outcome.unwrap_or_else(|fault| panic::resume_unwind(fault))?)
    })
}
