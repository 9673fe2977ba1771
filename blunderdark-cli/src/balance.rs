//! `balance` and `merge`: their flags and their output.

use std::{ops::ControlFlow, path::PathBuf};

use blunderdark_core::{Name, Span};
use blunderdark_files::{DataSource, escape_json};
use blunderdark_lab::{Error, Experiment, Progress, Report, watch::Update};

use crate::{
    lab::{RunOptions, print_answer},
    play::PlayOptions,
    progress::ProgressDisplay,
    rulesets::{RulesetCommands, RulesetTable},
    terminal::{Failure, Status, Terminal},
};

/// Runs an experiment for one ruleset, with callbacks for progress and warnings.
pub type Handler = fn(&Experiment, &mut (dyn FnMut(Progress) + Send), &mut dyn FnMut(&str)) -> Result<Report, Error>;

/// Watches the data of one ruleset, with a callback for each update.
pub type WatchHandler = fn(&Experiment, &mut dyn FnMut(Update) -> ControlFlow<()>) -> Result<(), Error>;

/// Who plays, for `balance` and `tune`.
#[derive(clap::Args)]
pub struct PlayerOptions {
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
    /// End each game when it is lost or won. A bot that has the id of a victory plays on until it wins that one
    #[arg(long, conflicts_with = "logs")]
    until_decided: bool,
    /// Replay these logs, or the logs in these folders, instead of bots
    #[arg(long, value_name = "FILE|DIR", num_args = 1..)]
    #[arg(conflicts_with_all = ["bot", "seeds", "first_seed", "from", "check_in"])]
    logs: Vec<PathBuf>,
    /// Let a command that has become unaffordable wait until it can be paid for, for at most this long
    #[arg(long, value_name = "TIME", num_args = 0..=1, default_missing_value = "30d", requires = "logs")]
    patient: Option<Span>,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    players: PlayerOptions,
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
    #[command(flatten)]
    run: RunOptions,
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

impl PlayerOptions {
    pub fn apply(&self, experiment: Experiment) -> Experiment {
        self.play.apply(Experiment {
            bots: self.bot.clone(),
            seeds: self.seeds,
            first_seed: self.first_seed,
            until_decided: self.until_decided,
            logs: self.logs.clone(),
            patience: self.patient,
            ..experiment
        })
    }

    pub fn ruleset<'a>(
        &self,
        experiment: &Experiment,
        rulesets: &'a RulesetTable,
    ) -> Result<&'a RulesetCommands, Failure> {
        let logs = experiment.log_files().unwrap_or_default();
        self.play.ruleset(&self.bot, logs.first().map(PathBuf::as_path), rulesets, &experiment.data)
    }
}

impl PlayOptions {
    pub fn apply(&self, experiment: Experiment) -> Experiment {
        Experiment { days: self.days, check_in: self.check_in, from: self.from.clone(), ..experiment }
    }
}

impl Options {
    fn to_experiment(&self, program: &str, data: &DataSource) -> Experiment {
        Experiment {
            against: self.against.clone(),
            blame: !self.no_blame,
            measure: self.measure.clone(),
            series: self.series.clone(),
            targets: self.targets.clone(),
            ..self.players.apply(self.run.to_experiment(&self.out, program, data))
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
    let ruleset = options.players.ruleset(&experiment, rulesets)?;
    if options.watch {
        (ruleset.watch)(&experiment, &mut |update| print_update(update, terminal))?;
        return Ok(Status::Success);
    }
    let mut display = ProgressDisplay::counting("game");
    let report =
        (ruleset.balance)(&experiment, &mut |progress| display.update(progress), &mut |it| terminal.eprint(it));
    display.finish();
    Ok(print_report(&report?, terminal))
}

pub fn merge(options: &MergeOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    if let Some(answer) = blunderdark_lab::merge_tasks(&options.shards, &options.out)? {
        return Ok(print_answer(&answer, terminal));
    }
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
