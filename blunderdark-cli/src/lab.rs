//! `search`, `exploits`, `tune` and `worth`: their flags and their output.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use blunderdark_core::{Name, bot::Autoplay};
use blunderdark_files::DataSource;
use blunderdark_lab::{
    Answer, Error, Experiment, Progress, Shard, exploits::Exploits, search::Search, tune::Tune, worth::Worth,
};
use serde_json::Value as Json;

use crate::{
    balance::PlayerOptions,
    play::PlayOptions,
    progress::ProgressDisplay,
    rulesets::RulesetTable,
    terminal::{Failure, Status, Terminal},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Evolve the bot that gets the least, or the most, of a measure
    Search(SearchOptions),
    /// Look for something for nothing: loops that pay, rewards with no limit, and runaway growth
    Exploits(ExploitsOptions),
    /// Find the least change to some numbers that meets balance targets
    Tune(TuneOptions),
    /// Find what each room, upgrade and creature is worth: its payback time, and what its absence costs
    Worth(WorthOptions),
}

/// The options of every long run.
#[derive(clap::Args)]
pub struct RunOptions {
    /// How many threads to use; by default one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Do only part I of N of the work, counting from 1, for `merge` to join
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
}

/// What a search is for, and how its games are played.
#[derive(clap::Args)]
struct ObjectiveOptions {
    /// Seek the most of the measure, and not the least
    #[arg(long)]
    most: bool,
    /// The bots to begin from; by default the one that does best
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    bot: Vec<Name>,
    /// The seed of the search's own random numbers
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many fresh seeds the result is measured on
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// The first fresh seed; the rest count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_seed: u32,
    #[command(flatten)]
    play: PlayOptions,
}

#[derive(clap::Args)]
pub struct SearchOptions {
    /// What to get the least of, such as day.dragons-hoard. A race to a milestone may last 730 days unless --days is given
    #[arg(long, value_name = "MEASURE")]
    measure: String,
    #[command(flatten)]
    objective: ObjectiveOptions,
    /// The most games to play [default: 20000, unless --seconds is given]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// About how long to search for
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// How many independent searches share the budget; by default one for each 5000 games
    #[arg(long, value_name = "N")]
    restarts: Option<usize>,
    /// Exit 1 unless the bot that is found meets this YAML file's targets on the measure
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// The folder for the bot and the report. Running the same command again resumes an interrupted run
    #[arg(long, value_name = "DIR", default_value = "search")]
    out: PathBuf,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(clap::Args)]
pub struct ExploitsOptions {
    /// Which game; by default the one that the patches are for, and otherwise the first
    #[arg(long, value_name = "NAME", ignore_case = true)]
    ruleset: Option<String>,
    /// Stop after about this long; by default all the content is tried
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Try only a basic game, and the content that differs from the built-in data
    #[arg(long)]
    edits: bool,
    /// The folder for the scenarios and the report. Running the same command again resumes an interrupted run
    #[arg(long, value_name = "DIR", default_value = "exploits")]
    out: PathBuf,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(clap::Args)]
pub struct TuneOptions {
    /// The YAML file of targets to meet
    #[arg(long, value_name = "FILE")]
    targets: PathBuf,
    /// The numbers that may move: rooms.crystal-mine.cost.crystals=20..90, or as factors 'rooms.*.cost=*0.5..*2'
    #[arg(long, value_name = "PATH=LOW..HIGH", num_args = 1.., required = true)]
    vary: Vec<String>,
    #[command(flatten)]
    players: PlayerOptions,
    /// The most sets of values to try [default: 25, and 25 more for each number]
    #[arg(long, value_name = "N")]
    trials: Option<usize>,
    /// The seed of the optimiser's own random numbers
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many independent tunings to choose the best from
    #[arg(long, value_name = "N", default_value_t = 1)]
    restarts: usize,
    /// The folder for the patch and the report. Running the same command again resumes an interrupted run
    #[arg(long, value_name = "DIR", default_value = "tune")]
    out: PathBuf,
    #[command(flatten)]
    run: RunOptions,
}

#[derive(clap::Args)]
pub struct WorthOptions {
    /// What the best bot gets the least of
    #[arg(long, value_name = "MEASURE", default_value = "victory-day")]
    measure: String,
    #[command(flatten)]
    objective: ObjectiveOptions,
    /// The games in which to search for the best bot [default: 3000]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// The games in which it may adapt to each absence [default: 150]
    #[arg(long, value_name = "N")]
    adapt: Option<usize>,
    /// The folder for the report. Running the same command again resumes an interrupted run
    #[arg(long, value_name = "DIR", default_value = "worth")]
    out: PathBuf,
    #[command(flatten)]
    run: RunOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, and up to 10000000")
}

impl RunOptions {
    pub fn to_experiment(&self, out: &Path, program: &str, data: &DataSource) -> Experiment {
        let jobs = self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
        Experiment { data: data.clone(), jobs, shard: self.shard, program: program.into(), ..Experiment::new(out) }
    }
}

impl ObjectiveOptions {
    fn apply(&self, measure: &str, experiment: Experiment) -> Experiment {
        let (bots, seeds, first_seed) = (self.bot.clone(), self.seeds, self.first_seed);
        self.play.apply(Experiment { measure: measure.into(), bots, seeds, first_seed, ..experiment })
    }
}

/// A command with its options read, which can be run for any ruleset.
pub enum Job {
    Search(Search),
    Exploits(Exploits),
    Tune(Tune),
    Worth(Worth),
}

/// Runs a job for one ruleset, with callbacks for progress and warnings.
pub type Handler = fn(&Job, &mut (dyn FnMut(Progress) + Send), &mut dyn FnMut(&str)) -> Result<Answer<Json>, Error>;

pub fn run_job<R: Autoplay>(
    job: &Job,
    progress: &mut (dyn FnMut(Progress) + Send),
    warn: &mut dyn FnMut(&str),
) -> Result<Answer<Json>, Error> {
    match job {
        Job::Search(search) => search.run::<R>(progress, warn).map(Answer::into_json),
        Job::Exploits(exploits) => exploits.run::<R>(progress, warn).map(Answer::into_json),
        Job::Tune(tune) => tune.run::<R>(progress, warn).map(Answer::into_json),
        Job::Worth(worth) => worth.run::<R>(progress, warn).map(Answer::into_json),
    }
}

pub fn run(
    command: &Command,
    program: &str,
    rulesets: &RulesetTable,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let searching = |it: &ObjectiveOptions, measure: &str| {
        let is_open = it.play.ruleset.is_none() && it.play.from.is_none() && it.bot.is_empty();
        match measure
            .split_once('.')
            .filter(|_| is_open)
            .and_then(|(_, id)| rulesets.of_milestone(id.parse().ok()?, data))
        {
            Some(ruleset) => Ok(ruleset),
            _ => it.play.ruleset(&it.bot, None, rulesets, data),
        }
    };
    let (job, ruleset) = match command {
        Command::Search(it) => {
            let experiment = it.objective.apply(&it.measure, it.run.to_experiment(&it.out, program, data));
            let experiment = Experiment { targets: it.targets.clone(), ..experiment };
            let ObjectiveOptions { most, seed, .. } = it.objective;
            let search = Search {
                most,
                seed,
                games: it.games,
                time: it.seconds,
                restarts: it.restarts,
                ..Search::new(experiment)
            };
            (Job::Search(search), searching(&it.objective, &it.measure)?)
        }
        Command::Exploits(it) => {
            let exploits = Exploits {
                time: it.seconds,
                edits_only: it.edits,
                ..Exploits::new(it.run.to_experiment(&it.out, program, data))
            };
            let play = PlayOptions { ruleset: it.ruleset.clone(), ..PlayOptions::default() };
            (Job::Exploits(exploits), play.ruleset(&[], None, rulesets, data)?)
        }
        Command::Tune(it) => {
            let experiment = it.players.apply(it.run.to_experiment(&it.out, program, data));
            let ruleset = it.players.ruleset(&experiment, rulesets)?;
            let tune = Tune::new(Experiment { targets: Some(it.targets.clone()), ..experiment }, it.vary.clone());
            (Job::Tune(Tune { trials: it.trials, seed: it.seed, restarts: it.restarts, ..tune }), ruleset)
        }
        Command::Worth(it) => {
            let usual = Worth::new(it.objective.apply(&it.measure, it.run.to_experiment(&it.out, program, data)));
            let (games, games_to_adapt) = (it.games.unwrap_or(usual.games), it.adapt.unwrap_or(usual.games_to_adapt));
            let worth = Worth { most: it.objective.most, seed: it.objective.seed, games, games_to_adapt, ..usual };
            (Job::Worth(worth), searching(&it.objective, &it.measure)?)
        }
    };
    let mut display = ProgressDisplay::counting(if matches!(job, Job::Exploits(_)) { "position" } else { "game" });
    let answer = (ruleset.lab)(&job, &mut |progress| display.update(progress), &mut |it| terminal.eprint(it));
    display.finish();
    Ok(print_answer(&answer?, terminal))
}

pub fn print_answer(answer: &Answer<Json>, terminal: &mut Terminal) -> Status {
    terminal.print(answer);
    terminal.print_json(answer.json());
    if answer.passed { Status::Success } else { Status::Found }
}
