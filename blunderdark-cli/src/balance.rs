//! `balance` and `merge`: the flags and the progress bar of the lab.

use std::{num::NonZeroUsize, ops::ControlFlow, path::PathBuf, time::Instant};

use blunderdark_core::{Name, Span};
use blunderdark_files::{DataSource, counted, escape_json};
use blunderdark_lab::{Error, Experiment, Progress, Report, Shard, watch::Update};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    play::PlayOptions,
    rulesets::RulesetTable,
    terminal::{Failure, Status, Terminal, print_to_stderr},
};

/// Runs an experiment for one ruleset, with callbacks for progress and warnings.
pub type Handler = fn(&Experiment, &mut (dyn FnMut(Progress) + Send), &mut dyn FnMut(&str)) -> Result<Report, Error>;

/// Watches the data of one ruleset, with a callback for each update.
pub type WatchHandler = fn(&Experiment, &mut dyn FnMut(Update) -> ControlFlow<()>) -> Result<(), Error>;

#[derive(clap::Args)]
pub struct Options {
    /// The bots that play; by default every bot in the data
    #[arg(long, value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    bot: Vec<Name>,
    /// How many games each bot plays under each version of the data
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    /// The seed of each bot's first game; the rest count up from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_seed: u32,
    #[command(flatten)]
    play: PlayOptions,
    /// Replay these logs, or the logs in these folders, instead of bots
    #[arg(long, value_name = "FILE|DIR", num_args = 1..)]
    #[arg(conflicts_with_all = ["bot", "seeds", "first_seed", "from", "check_in"])]
    logs: Vec<PathBuf>,
    /// Let a command that has become unaffordable wait until it can be paid for, for at most this long
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", requires = "logs")]
    patient: Option<Span>,
    /// Instead of bots, fight single battles against these targets of the farm; with no names, every target that
    /// recommends a squad
    #[cfg(feature = "farm")]
    #[arg(long, value_name = "NAME", num_args = 0.., value_delimiter = ',')]
    #[arg(conflicts_with_all = ["bot", "logs", "from", "check_in", "days", "targets", "shard", "measure", "no_blame"])]
    #[arg(conflicts_with_all = ["series", "watch"])]
    target: Option<Vec<Name>>,
    /// The zombies that fight, from the front: "2 brute gold 3 +armored-skin, 4 spitter"; by default the recommended
    /// squad. Repeat it for more squads. "6 *" makes a squad of each kind
    #[cfg(feature = "farm")]
    #[arg(long, value_name = "ZOMBIES", requires = "target")]
    squad: Vec<blunderdark_lab::sieges::Squad>,
    /// Compare with changed data: a folder or compiled file, or a patch (.yaml) to apply to the current data
    #[arg(long, value_name = "DIR|PATCH")]
    against: Option<PathBuf>,
    /// Don't play each edit alone to find which one caused a shift
    #[arg(long)]
    no_blame: bool,
    /// Give a short verdict each time that the data, a patch or --against is saved, until Ctrl-C
    #[arg(long, conflicts_with_all = ["logs", "shard"])]
    watch: bool,
    /// The measure to show, by which a sweep also ranks its numbers: a column of games.csv, or any number in `play
    /// --json`, such as level. Add a day for its value then: stock.gold.60
    #[arg(long, value_name = "MEASURE", default_value = "victory-day")]
    measure: String,
    /// More measures for games.csv, series.csv and the daily charts
    #[arg(long, value_name = "MEASURE", num_args = 1.., value_delimiter = ',')]
    series: Vec<String>,
    /// Exit 1 unless the games meet the targets in this YAML file
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// The folder for the report. Running the same command again resumes an interrupted run
    #[arg(long, value_name = "DIR", default_value = "balance")]
    out: PathBuf,
    /// How many games to play at once; by default one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Play only part I of N of the games, counting from 1, for `merge` to join
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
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

impl Options {
    fn to_experiment(&self, program: &str, data: &DataSource) -> Experiment {
        Experiment {
            data: data.clone(),
            against: self.against.clone(),
            blame: !self.no_blame,
            bots: self.bot.clone(),
            seeds: self.seeds,
            first_seed: self.first_seed,
            days: self.play.days,
            check_in: self.play.check_in,
            from: self.play.from.clone(),
            logs: self.logs.clone(),
            patience: self.patient,
            measure: self.measure.clone(),
            series: self.series.clone(),
            targets: self.targets.clone(),
            out: self.out.clone(),
            jobs: self.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into())),
            shard: self.shard,
            program: program.into(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::File(diagnostics) => Self::Input(diagnostics),
            other => Self::Usage(other.to_string()),
        }
    }
}

pub fn balance(
    options: &Options,
    program: &str,
    rulesets: &RulesetTable,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let experiment = options.to_experiment(program, data);
    #[cfg(feature = "farm")]
    if let Some(targets) = &options.target {
        let report = blunderdark_lab::sieges::run(&experiment, targets, &options.squad, terminal.warn_once())?;
        terminal.print(&report);
        terminal.print_json(&report.summary);
        return Ok(Status::Success);
    }
    let logs = experiment.log_files().unwrap_or_default();
    let ruleset = options.play.ruleset(&options.bot, logs.first().map(PathBuf::as_path), rulesets, data)?;
    if options.watch {
        (ruleset.watch)(&experiment, &mut |update| print_update(update, terminal))?;
        return Ok(Status::Success);
    }
    let mut display = ProgressDisplay::default();
    let report =
        (ruleset.balance)(&experiment, &mut |progress| display.update(progress), &mut |it| terminal.eprint(it));
    display.clear();
    Ok(print_report(&report?, terminal))
}

pub fn merge(options: &MergeOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    Ok(print_report(&blunderdark_lab::merge(&options.shards, &options.out)?, terminal))
}

/// Prints a verdict as a result, which with `--json` is one line, and anything else to standard error.
fn print_update(update: Update, terminal: &mut Terminal) -> ControlFlow<()> {
    let json_line = |json: serde_json::Result<String>| escape_json(&json.unwrap_or_default());
    match update {
        Update::Verdict(verdict) if terminal.wants_json => terminal.write(&json_line(serde_json::to_string(&verdict))),
        Update::Verdict(_) => terminal.print(format_args!("{update}\n")),
        Update::Invalid(error) => {
            let failure = Failure::from(error);
            terminal.eprint(&failure);
            if terminal.wants_json {
                terminal.write(&json_line(serde_json::to_string(&failure.to_json())));
            }
        }
        _ => terminal.eprint(update),
    }
    terminal.flush();
    if terminal.is_broken() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn print_report(report: &Report, terminal: &mut Terminal) -> Status {
    terminal.print(report);
    terminal.print_json(&report.summary);
    report.warnings.iter().for_each(|warning| terminal.eprint(warning));
    if report.summary.meets_targets() { Status::Success } else { Status::Found }
}

/// Shows a run's progress on standard error. It holds the bar and the starting time while games are being played.
#[derive(Default)]
struct ProgressDisplay(Option<(ProgressBar, Instant)>);

impl ProgressDisplay {
    fn update(&mut self, progress: Progress) {
        let Progress { total, resumed, played, .. } = progress;
        let (bar, began) = self.0.get_or_insert_with(|| {
            if resumed > 0 {
                print_to_stderr(format_args!("Of {}, {resumed} are already played.", counted(total, "game")));
            }
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            (ProgressBar::new((total - resumed) as u64).with_style(style), Instant::now())
        });
        bar.set_position(played as u64);
        if played > 0 && progress.finished() == total {
            let (games, seconds) = (counted(played, "game"), began.elapsed().as_secs_f64());
            self.clear();
            print_to_stderr(format_args!("Played {games} in {seconds:.1} s: {:.1} a second.", played as f64 / seconds));
        }
    }

    fn clear(&mut self) {
        if let Some((bar, _)) = self.0.take() {
            bar.finish_and_clear();
        }
    }
}
