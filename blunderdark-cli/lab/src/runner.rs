//! Running an experiment on a pool of threads, and merging shards.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use blunderdark_files::Outputs;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{
    Error, Experiment, Report, Summary,
    folder::{Folder, PLAN, RECORDS},
    plan::Plan,
    planning,
    simulator::Simulator,
    store::RecordStore,
};

/// How far a run has come, counted in games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games in the experiment, or in its shard.
    pub total: usize,
    /// The games that an earlier run had already played.
    pub resumed: usize,
    /// The games that this run has played so far.
    pub played: usize,
}

impl Progress {
    /// The games that are finished, by this run or an earlier one.
    pub fn finished(self) -> usize {
        self.resumed + self.played
    }
}

pub(crate) fn run(
    experiment: &Experiment,
    simulator: &mut dyn Simulator,
    on_progress: &mut (dyn FnMut(Progress) + Send),
    warn: &mut dyn FnMut(&str),
) -> Result<Report, Error> {
    experiment.validate()?;
    let folder = experiment.claim_folder()?;
    let plan = planning::plan(experiment, simulator, warn)?;
    let mut store = RecordStore::open(&folder, &plan, experiment.shard)?;
    let (missing, total) = (Vec::from_iter(store.missing(&plan)), plan.games_of(experiment.shard).count());
    let progress = Progress { total, resumed: total - missing.len(), played: 0 };
    on_progress(progress);

    let shared = Mutex::new((&mut store, progress, on_progress));
    let play = |&game: &usize| {
        let record = simulator.play(&plan, game)?;
        let (store, progress, on_progress) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        store.add(&record)?;
        progress.played += 1;
        on_progress(*progress);
        Ok::<(), Error>(())
    };
    // `par_bridge` hands out one game at a time, which balances the load when some games take ten times as long as others.
    thread_pool(experiment.jobs)?.install(|| missing.iter().par_bridge().try_for_each(play))?;
    write_report(plan, store, &folder)
}

pub(crate) fn thread_pool(jobs: Option<NonZeroUsize>) -> Result<rayon::ThreadPool, Error> {
    let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    pool.map_err(|error| Error::Threads { jobs, reason: error.to_string() })
}

/// Joins the folders of all the shards of an experiment, and writes to `out` the files that an unsharded run would have
/// written. It needs no game data.
pub fn merge(shards: &[PathBuf], out: &Path) -> Result<Report, Error> {
    if shards.is_empty() {
        return Err(Error::InvalidOptions("a merge needs at least one shard"));
    }
    let inputs = shards.iter().flat_map(|shard| [PLAN, RECORDS].map(|name| shard.join(name)));
    let folder = Folder::claim(out, Outputs::default().protecting(inputs))?;
    let (plan, store) = RecordStore::merge(shards, &folder)?;
    write_report(plan, store, &folder)
}

fn write_report(plan: Plan, store: RecordStore, folder: &Folder) -> Result<Report, Error> {
    let (shard, table) = (store.shard, store.close(&plan, folder)?);
    Report::write(Summary::of(plan, &table, shard), &table, folder)
}
