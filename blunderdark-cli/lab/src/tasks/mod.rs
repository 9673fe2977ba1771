//! Runs that are made of independent tasks: `search`, `exploits`, `tune` and `worth`.
//!
//! A run's plan numbers its tasks, and a task's result depends on nothing but the plan and the inputs that the plan
//! identifies. The answer is computed from the plan and the results alone. So it is the same, byte for byte, whichever
//! thread, shard or attempt did each task, and `merge` needs no game data.

mod answer;
mod journal;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use blunderdark_data::{Diagnostic, read_text};
use blunderdark_files::{OutputKind, Outputs, escape_json};
use rayon::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value as Json;

use self::journal::RESULTS;
pub use self::{
    answer::{Answer, Draft, yaml_header},
    journal::Journal,
};
use crate::{Error, Experiment, Progress, Shard, folder::PLAN, runner::thread_pool};

/// The version of these runs' `plan.json`, `results.jsonl` and `summary.json`.
const VERSION: u32 = 1;
/// The size limit of a plan, which is far above any real one.
const MAX_PLAN_BYTES: u64 = 64 << 20;
pub const MAX_TASKS: usize = 100_000;

/// The plan of one command's run.
pub trait TaskPlan: Serialize + DeserializeOwned + Sync {
    const COMMAND: &str;
    /// The files of fixed name that an answer has, besides its summary and its page.
    const FILES: &[(&str, OutputKind)];
    type Result: Serialize + DeserializeOwned + Send;
    type Summary: Serialize;

    fn tasks(&self) -> usize;

    /// The answer, from the result of every task in order.
    fn conclude(&self, results: Vec<Self::Result>) -> Draft<Self::Summary>;
}

/// The contents of `plan.json`.
#[derive(Serialize, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct PlanFile {
    version: u32,
    command: String,
    shard: Shard,
    tasks: usize,
    plan: Json,
}

impl PlanFile {
    /// It is `None` if the plan is of a `balance` run.
    fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join(PLAN);
        let text = read_text(&path, MAX_PLAN_BYTES)?;
        let text = text.trim_start_matches('\u{feff}');
        let error_at = |error: serde_json::Error| {
            let message = format!("this is not the plan of a run: {error}");
            Diagnostic::at(&path.display().to_string(), text, error.line(), error.column(), message)
        };
        let json: Json = serde_json::from_str(text).map_err(error_at)?;
        match json["version"].as_u64() {
            _ if json.get("command").is_none() => Ok(None),
            Some(other) if other != u64::from(VERSION) => {
                Err(Error::in_file(&path, format_args!("this release reads version {VERSION} of plans, not {other}")))
            }
            _ if json["tasks"].as_u64() > Some(MAX_TASKS as u64) => Err(Error::in_file(&path, "this plan is damaged")),
            _ => Ok(Some(serde_json::from_str(text).map_err(error_at)?)),
        }
    }

    fn own_tasks(&self) -> impl Iterator<Item = usize> + use<> {
        (self.shard.number - 1..self.tasks).step_by(self.shard.of)
    }

    fn missing(&self, journal: &Journal) -> Vec<usize> {
        self.own_tasks().filter(|&task| !journal.earlier.contains_key(&key(task))).collect()
    }
}

fn key(task: usize) -> String {
    format!("task {task}")
}

/// A run that holds the lock on its folder.
pub struct Run<'a, P> {
    plan: &'a P,
    file: PlanFile,
    out: &'a Path,
    outputs: Outputs,
    pub journal: Journal,
}

impl<'a, P: TaskPlan> Run<'a, P> {
    /// Resumes the run in the experiment's folder if it has the same plan, and otherwise starts a new run there.
    pub fn open(plan: &'a P, experiment: &'a Experiment) -> Result<Self, Error> {
        Self::in_folder(plan, experiment.shard, &experiment.out, experiment.outputs()?)
    }

    fn in_folder(plan: &'a P, shard: Shard, out: &'a Path, outputs: Outputs) -> Result<Self, Error> {
        let (command, tasks) = (P::COMMAND.into(), plan.tasks());
        let file = PlanFile { version: VERSION, command, shard, tasks, plan: serde_json::json!(plan) };
        let claim = |&(name, kind): &(&str, OutputKind)| outputs.clone().claim(&out.join(name), kind);
        let report =
            [answer::SUMMARY, answer::PAGE].iter().chain(P::FILES).map(claim).collect::<Result<Vec<_>, _>>()?;
        let (plan_output, _) = (claim(&(PLAN, OutputKind::Plan))?, claim(&(RESULTS, OutputKind::TaskResults))?);
        let earlier = plan_output.path().exists().then(|| PlanFile::read(out)).transpose()?;
        if earlier.as_ref().is_some_and(|it| it.as_ref().is_none_or(|it| it.command != P::COMMAND)) {
            return Err(Error::in_file(out, "this holds a run of another command; choose another --out"));
        }
        let (mut journal, earlier) = (Journal::lock(out)?, earlier.flatten());
        let resumes = earlier.as_ref() == Some(&file);
        if !resumes && !journal.earlier.is_empty() && earlier.is_none_or(|it| !it.missing(&journal).is_empty()) {
            let message = "this holds another run, which is unfinished; finish it, delete it or choose another --out";
            return Err(Error::in_file(out, message));
        }
        report.iter().try_for_each(|output| output.remove())?;
        answer::remove_yaml(out, &outputs)?;
        journal.begin(resumes)?;
        plan_output.write(escape_json(&serde_json::to_string(&file).unwrap_or_default()) + "\n")?;
        Ok(Self { plan, file, out, outputs, journal })
    }

    /// The numbers of this shard's tasks that have no result yet.
    pub fn missing(&self) -> Vec<usize> {
        self.file.missing(&self.journal)
    }

    /// Does the missing tasks on the current thread pool, and writes the answer.
    pub fn complete(
        &self,
        work: &(dyn Fn(usize) -> Result<P::Result, Error> + Sync),
    ) -> Result<Answer<P::Summary>, Error> {
        // `par_bridge` hands the tasks out in order, so a time limit cuts off the last ones.
        let each = |task| Ok((task, self.journal.remember(&key(task), || work(task))?));
        self.finish(self.file.own_tasks().par_bridge().map(each).collect::<Result<_, Error>>()?)
    }

    /// Leaves only the tasks' results in the journal, in order, and then writes the answer.
    fn finish(&self, results: BTreeMap<usize, P::Result>) -> Result<Answer<P::Summary>, Error> {
        let lines = results.iter().map(|(&task, result)| journal::to_line(&key(task), result));
        self.outputs
            .clone()
            .claim(&self.out.join(RESULTS), OutputKind::TaskResults)?
            .write(String::from_iter(lines))?;
        if self.file.shard != Shard::WHOLE {
            return Ok(Answer::of_shard(self.file.shard));
        }
        self.plan.conclude(results.into_values().collect()).write(P::COMMAND, self.out, self.outputs.clone())
    }
}

/// Runs `work` on a pool of the experiment's number of threads.
pub fn on_pool<T: Send>(experiment: &Experiment, work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    thread_pool(experiment.jobs)?.install(work)
}

/// Joins the folders of all the shards of a `search`, `exploits`, `tune` or `worth` run, and writes to `out` the files
/// that an unsharded run would have written. It gives `None` for the shards of a `balance` run, which
/// [`merge`](crate::merge) joins.
pub fn merge_tasks(shards: &[PathBuf], out: &Path) -> Result<Option<Answer<Json>>, Error> {
    let Some(first) = shards.first().map(|folder| PlanFile::read(folder)).transpose()?.flatten() else {
        return Ok(None);
    };
    let merge = match first.command.as_str() {
        crate::search::SearchPlan::COMMAND => merge_as::<crate::search::SearchPlan>,
        crate::exploits::ExploitsPlan::COMMAND => merge_as::<crate::exploits::ExploitsPlan>,
        crate::tune::TunePlan::COMMAND => merge_as::<crate::tune::TunePlan>,
        crate::worth::WorthPlan::COMMAND => merge_as::<crate::worth::WorthPlan>,
        _ => return Err(Error::in_file(&shards[0].join(PLAN), "this plan is for a command that this release lacks")),
    };
    merge(&first, shards, out).map(Some)
}

fn merge_as<P: TaskPlan>(first: &PlanFile, shards: &[PathBuf], out: &Path) -> Result<Answer<Json>, Error> {
    let plan = P::deserialize(&first.plan).ok().filter(|plan| plan.tasks() == first.tasks && first.tasks > 0);
    let plan = plan.ok_or_else(|| Error::in_file(&shards[0].join(PLAN), "this plan is damaged"))?;
    let (mut found, mut results) = (BTreeMap::new(), BTreeMap::new());
    for folder in shards {
        let fail = |problem: String| Err(Error::in_file(folder, problem));
        let is_same_run =
            |own: &PlanFile| (own.shard.of, own.tasks, &own.plan) == (first.shard.of, first.tasks, &first.plan);
        let Some(own) = PlanFile::read(folder)?.filter(is_same_run) else {
            return fail(format!("this is not of the same run as {}", shards[0].display()));
        };
        if let Some(twin) = found.insert(own.shard.number, folder) {
            return fail(format!("shard {} is given twice: {} is also that", own.shard, twin.display()));
        }
        let journal = Journal::read(folder)?;
        for task in own.own_tasks() {
            let Some(result) = journal.earlier.get(&key(task)) else {
                return fail(format!("shard {} is unfinished; run it again to finish", own.shard));
            };
            results.insert(task, journal.parse(&key(task), result)?);
        }
    }
    Shard::ensure_all(first.shard.of, |number| found.contains_key(&number))?;
    let inputs = shards.iter().flat_map(|shard| [PLAN, RESULTS].map(|name| shard.join(name)));
    let run = Run::in_folder(&plan, Shard::WHOLE, out, Outputs::default().protecting(inputs))?;
    run.finish(results).map(Answer::into_json)
}

/// Counts the work that is done, from any thread, and reports it.
pub struct Counter<'a>(Mutex<(Progress, &'a mut (dyn FnMut(Progress) + Send))>);

impl<'a> Counter<'a> {
    pub fn new(total: usize, report: &'a mut (dyn FnMut(Progress) + Send)) -> Self {
        let progress = Progress { total, resumed: 0, played: 0 };
        report(progress);
        Self(Mutex::new((progress, report)))
    }

    /// Adds work that was not known of at the start.
    pub fn expect(&self, count: usize) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).0.total += count;
    }

    pub fn add(&self, count: usize) {
        let (progress, report) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        progress.played += count;
        progress.total = progress.total.max(progress.played);
        report(*progress);
    }
}

/// The time at which work must stop, if there is one.
#[derive(Clone, Copy, Default)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(time: Option<Duration>) -> Self {
        Self(time.and_then(|time| Instant::now().checked_add(time)))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }
}
