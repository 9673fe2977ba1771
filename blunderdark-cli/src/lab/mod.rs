//! The balance lab: many games under one or more versions of the data, and what can honestly be said of them.
//!
//! A [`Plan`](plan::Plan) says which games there are, and numbers them. Each game leaves a line in a journal as it ends.
//! Everything that is reported comes from the plan and those lines alone, so it can't depend on which thread, shard or
//! attempt played a game.

mod comparison;
mod edits;
mod experiment;
mod findings;
mod folder;
mod game;
mod journal;
mod measure;
mod plan;
mod report;
pub mod sieges;
mod statistics;
mod summary;
mod sweeps;
mod table;
mod versions;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Instant,
};

use blunderdark_core::{Name, Span, bot::Autoplay};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use self::{
    experiment::Experiment,
    folder::Folder,
    journal::Journal,
    plan::{Plan, Role, Shard},
    summary::Summary,
};
use crate::{
    data::DataOptions,
    outputs::Outputs,
    play::Sitting,
    terminal::{Failure, Status, Terminal, counted},
    which::Which,
};

#[derive(clap::Args)]
pub struct Options {
    /// Who plays; by default every bot in the data
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    bot: Vec<Name>,
    /// How many games each bot plays under each version of the data
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// The seed of each bot's first game; the rest count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_seed: u32,
    #[command(flatten)]
    sitting: Sitting,
    /// Replay these logs, or the logs in these folders, in place of bots
    #[arg(long, value_name = "FILE|DIR", num_args = 1..)]
    #[arg(conflicts_with_all = ["bot", "seeds", "first_seed", "from", "check_in"])]
    logs: Vec<PathBuf>,
    /// Have a command that has become too dear wait until it can be paid for, for this long at most
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", requires = "logs")]
    patient: Option<Span>,
    /// In place of bots, play single battles against these targets of the farm; with none, all that recommend a squad
    #[arg(long, value_name = "NAME", num_args = 0.., value_delimiter = ',')]
    #[arg(conflicts_with_all = ["bot", "logs", "from", "check_in", "days", "targets", "shard", "measure", "no_blame"])]
    pub target: Option<Vec<Name>>,
    /// Who fights them, from the front: "2 brute gold 3 +armored-skin, 4 spitter"; by default the recommended squad
    #[arg(long, value_name = "ZOMBIES", value_delimiter = ',', requires = "target")]
    squad: Vec<sieges::Levy>,
    /// The data after a change: a folder or compiled file, or a patch (.yaml) to lay over the data as it is
    #[arg(long, value_name = "DIR|PATCH")]
    against: Option<PathBuf>,
    /// Don't play each edit by itself to see which caused a shift
    #[arg(long)]
    no_blame: bool,
    /// What a sweep shows, and ranks numbers by
    #[arg(long, value_name = "MEASURE", default_value = "victory-day")]
    measure: String,
    /// Exit 1 unless the games meet the targets in this YAML file
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// The folder for the report. An interrupted run of the same command goes on where it stopped
    #[arg(long, value_name = "DIR", default_value = "balance")]
    out: PathBuf,
    /// How many games to play at once; by default one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Play only this part of the games, from 1, for `merge` to join
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
}

impl Options {
    pub fn which(&self) -> Which {
        let logs = experiment::logs_in(&self.logs).unwrap_or_default();
        self.sitting.which(&self.bot, logs.first().map(PathBuf::as_path))
    }

    fn claim_folder(&self, data: &DataOptions) -> Result<Folder, Failure> {
        let others = [&self.against, &self.targets, &self.sitting.from].into_iter().flatten();
        let outputs = Outputs::default().apart_from(data.inputs()).apart_from(others);
        Folder::claim(&self.out, outputs.apart_from(experiment::logs_in(&self.logs)?))
    }
}

#[derive(clap::Args)]
pub struct MergeOptions {
    /// The --out folder of each shard
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// The folder for the report
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn balance<R: Autoplay>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let folder = options.claim_folder(data)?;
    let experiment = Experiment::<R>::prepare(options, data, terminal)?;
    let plan = &experiment.plan;
    let journal = Journal::open(&folder, plan, options.shard)?;
    let (left, all) = (journal.missing(plan).collect::<Vec<_>>(), plan.games_of(options.shard).count());
    if left.len() < all {
        terminal.remark(format_args!("Of {}, {} are already played.", counted(all, "game"), all - left.len()));
    }
    let (began, journal) = (Instant::now(), Mutex::new(journal));
    play_all(&left, options.jobs, |game| {
        let record = experiment.play(game)?;
        journal.lock().unwrap_or_else(PoisonError::into_inner).add(&record)
    })?;
    if !left.is_empty() {
        let (games, seconds) = (counted(left.len(), "game"), began.elapsed().as_secs_f64());
        terminal.remark(format_args!("Played {games} in {seconds:.1} s: {:.1} a second.", left.len() as f64 / seconds));
    }
    conclude(plan, journal.into_inner().unwrap_or_else(PoisonError::into_inner), &folder, terminal)
}

fn pool(jobs: Option<u16>) -> Result<rayon::ThreadPool, Failure> {
    let jobs = jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
    pool.map_err(|error| Failure::Usage(format!("can't start {jobs} jobs: {error}")))
}

fn play_all(
    games: &[usize],
    jobs: Option<u16>,
    play: impl Fn(usize) -> Result<(), Failure> + Sync,
) -> Result<(), Failure> {
    let pool = pool(jobs)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games.len() as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    // A bridge hands out one game at a time, which matters when some take ten times as long as others.
    let played = pool.install(|| games.iter().par_bridge().try_for_each(|&game| play(game).map(|()| bar.inc(1))));
    bar.finish_and_clear();
    played
}

pub fn merge(options: &MergeOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let inputs = options.shards.iter().flat_map(|shard| [folder::PLAN, folder::JOURNAL].map(|name| shard.join(name)));
    let folder = Folder::claim(&options.out, Outputs::default().apart_from(inputs))?;
    let (plan, journal) = Journal::merge(&options.shards, &folder)?;
    conclude(&plan, journal, &folder, terminal)
}

fn conclude(plan: &Plan, journal: Journal, out: &Folder, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (shard, table) = (journal.shard, journal.close(plan, out)?);
    let summary = Summary::of(plan, &table, shard);
    report::write(&summary, &table, out, terminal)?;
    // An edit is expected to change a log's game, but the game that it is held against should be the recorded one.
    let unverified =
        table.games().filter(|(_, row)| row.story.verified == Some(false)).map(|(game, _)| plan.seat(game));
    for seat in unverified.filter(|seat| matches!(plan.versions[seat.version].role, Role::Only | Role::Before)) {
        let (log, replay) = (plan.round(seat), plan.replay(seat, &[]));
        terminal.remark(format_args!(
            "warning: {log}: it is not verified, so its figures may be of another game; see `{replay}`"
        ));
    }
    Ok(if summary.targets.iter().all(|target| target.met) { Status::Fine } else { Status::Found })
}
