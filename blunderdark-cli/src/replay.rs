//! `replay`: runs scenarios and logs, and writes what was asked for.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Event, Ruleset,
    replay::{Outcome, Watcher},
};
use blunderdark_data::{Diagnostic, Diagnostics};
use serde::Serialize;
use serde_json::json;

use crate::{
    data::DataOptions,
    files,
    history::History,
    run::{Run, RunOptions, Script},
    terminal::{Failure, Status, Terminal, counted},
};

#[derive(clap::Args)]
pub struct Options {
    /// Scenarios (YAML) or logs (JSON Lines)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    run: RunOptions,
    /// Exit 1 if a log was recorded with other game data or another revision
    #[arg(long)]
    strict: bool,
    /// Record a log's checkpoints anew, in place
    #[arg(long, conflicts_with_all = ["strict", "load", "until", "patient"])]
    update: bool,
    /// Write the stock of each resource, hour by hour
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the game as a log
    #[arg(long, value_name = "LOG")]
    record: Option<PathBuf>,
    /// Write the last state as a save: readable if FILE ends in .json, otherwise compact
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print everything that happens
    #[arg(long)]
    events: bool,
    /// List the rules that took effect in none of the files
    #[arg(long)]
    rules: bool,
}

/// One file's part of the `--json` output.
#[derive(Serialize)]
#[serde(bound = "")]
struct Answer<R: Ruleset> {
    file: String,
    #[serde(flatten)]
    outcome: Outcome<R>,
    failures: Vec<Diagnostic>,
    /// Not `warnings`, which are the game's own.
    notes: Vec<String>,
    #[serde(skip)]
    rules: BTreeMap<Arc<str>, bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Event<R::Happening>>>,
}

#[derive(Serialize)]
#[serde(bound = "", rename_all = "camelCase")]
struct WithRules<'a, R: Ruleset> {
    #[serde(flatten)]
    answer: &'a Answer<R>,
    unused_rules: Vec<&'a str>,
}

pub fn replay<R: Ruleset>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let outputs = [&options.csv, &options.record, &options.save].map(Option::as_deref);
    if options.files.len() > 1 && outputs.iter().any(Option::is_some) {
        return Err(Failure::Usage("--csv, --record and --save go with one file to replay".into()));
    }
    // A game may be saved over the save that it was loaded from, and nothing else may be.
    let loaded = options.run.load.as_deref();
    files::keep_apart(options.files.iter().map(PathBuf::as_path).chain(data.inputs()), outputs.into_iter().flatten())?;
    files::keep_apart(loaded, outputs[..2].iter().copied().flatten())?;

    let content = data.content::<R>(terminal)?;
    if let [file] = options.files.as_slice() {
        let (status, answer) = replay_file::<R>(file, content, options, terminal)?;
        match options.rules.then(|| tell_unused(&answer.rules, terminal)) {
            Some(unused_rules) => terminal.answer(&WithRules { answer: &answer, unused_rules }),
            None => terminal.answer(&answer),
        }
        return Ok(status);
    }
    let (mut statuses, mut runs, mut rules) = (Vec::new(), Vec::new(), BTreeMap::new());
    for file in &options.files {
        let (status, answer) = match replay_file::<R>(file, content.clone(), options, terminal) {
            Ok((status, answer)) => {
                answer.rules.iter().for_each(|(rule, is_used)| *rules.entry(rule.clone()).or_default() |= is_used);
                (status, json!(answer))
            }
            Err(failure) => {
                terminal.remark(&failure);
                (Status::BadInput, json!({"file": file.display().to_string(), "errors": failure.to_json()["errors"]}))
            }
        };
        statuses.push(status);
        runs.extend(terminal.wants_json.then_some(answer));
        terminal.say("");
    }
    let passed = statuses.iter().filter(|&&status| status == Status::Fine).count();
    terminal.say(format_args!("{passed} of {} passed.", counted(statuses.len(), "file")));
    match options.rules.then(|| tell_unused(&rules, terminal)) {
        Some(unused) => terminal.answer(&json!({"runs": runs, "unusedRules": unused})),
        None => terminal.answer(&json!({"runs": runs})),
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
}

fn tell_unused<'a>(rules: &'a BTreeMap<Arc<str>, bool>, terminal: &mut Terminal) -> Vec<&'a str> {
    let unused: Vec<&str> = rules.iter().filter(|(_, is_used)| !**is_used).map(|(rule, _)| &**rule).collect();
    terminal.say(format_args!("\n{} of {} took no effect.", unused.len(), counted(rules.len(), "rule")));
    unused.iter().for_each(|rule| terminal.say(format_args!("  {rule}")));
    unused
}

fn replay_file<R: Ruleset>(
    file: &Path,
    content: Arc<R::Content>,
    options: &Options,
    terminal: &mut Terminal,
) -> Result<(Status, Answer<R>), Failure> {
    let (script, name) = (Script::<R>::read(file, content)?, file.display().to_string());
    if options.update && !script.is_log() {
        return Err(Failure::about(file, "--update rewrites the checkpoints of a log, and this is a scenario"));
    }
    let (state, start) = script.begin(&options.run)?;
    let state = if options.rules { state.traced() } else { state };
    let history = options.csv.as_ref().map(|_| History::beginning_at(&state));
    let mut onlooker = Onlooker { terminal, events: options.events.then(Vec::new), history };
    let start = (options.update || options.record.is_some()).then_some(&start);
    let mut run = script.play(state, start, &options.run, &mut onlooker)?;
    let Onlooker { events, history, .. } = onlooker;

    match script.staleness() {
        _ if options.update => (run.failures, run.tested) = (None, None),
        Some(cause) if options.strict => {
            let failure = Diagnostic::about(&name, format!("this log was {cause}"));
            run.failures = Some(failure.help("--update records its checkpoints anew").into());
        }
        Some(cause) => run.warnings.push(format!("it was {cause}, so its checkpoints are skipped")),
        None => {}
    }
    write_files(file, &run, history, options)?;

    let outcome = Outcome::of(&run.state, std::mem::take(&mut run.rejected));
    terminal.say(format_args!("{}{}", if options.events { "\n" } else { "" }, outcome.report));
    tell_verdict(&name, &outcome, &run, options.update, terminal);
    let failures = run.failures.as_ref().map_or(&[][..], Diagnostics::as_slice).to_vec();
    let status = if failures.is_empty() { Status::Fine } else { Status::Found };
    Ok((status, Answer { file: name, outcome, failures, notes: run.warnings, rules: run.state.rules_used(), events }))
}

fn write_files<R: Ruleset>(file: &Path, run: &Run<R>, history: Option<History>, to: &Options) -> Result<(), Failure> {
    for path in to.record.as_deref().into_iter().chain(to.update.then_some(file)) {
        files::write(path, run.log.as_bytes())?;
    }
    if let Some((path, history)) = to.csv.as_ref().zip(history) {
        files::write(path, &history.ending_at(&run.state).map_err(|error| Failure::about(path, error))?)?;
    }
    to.save.as_ref().map_or(Ok(()), |path| files::save(path, &run.state))
}

fn tell_verdict<R: Ruleset>(name: &str, outcome: &Outcome<R>, run: &Run<R>, updated: bool, terminal: &mut Terminal) {
    if !outcome.rejected.is_empty() {
        terminal.say(format_args!("{} refused", counted(outcome.rejected.len(), "command")));
        for it in &outcome.rejected {
            terminal.say(format_args!("  line {}, {}: {} ({})", it.line, it.date, it.message, it.code));
        }
        terminal.say("");
    }
    let verdict = match (&run.failures, &run.tested) {
        (Some(failures), _) => format!(", FAILED with {}", counted(failures.as_slice().len(), "error")),
        (None, Some(tested)) => format!(", {tested} held"),
        (None, None) => if updated { ", checkpoints recorded anew" } else { "" }.into(),
    };
    terminal.say(format_args!("{name}: tick {}, hash {}{verdict}", outcome.tick, outcome.hash));
    run.warnings.iter().for_each(|warning| terminal.remark(format_args!("warning: {name}: {warning}")));
    run.failures.iter().flat_map(Diagnostics::as_slice).for_each(|it| terminal.remark(format_args!("\n{it}")));
}

/// Takes down events and stocks as the game goes on.
pub struct Onlooker<'a, R: Ruleset> {
    pub terminal: &'a mut Terminal,
    /// Present if events are wanted. It is filled only for JSON; as text they are printed at once.
    pub events: Option<Vec<Event<R::Happening>>>,
    pub history: Option<History>,
}

impl<R: Ruleset> Watcher<R> for Onlooker<'_, R> {
    fn event(&mut self, event: Event<R::Happening>) {
        match &mut self.events {
            Some(events) if self.terminal.wants_json => events.push(event),
            Some(_) => self.terminal.say(event),
            None => {}
        }
    }

    fn wants_hours(&self) -> bool {
        self.history.is_some()
    }

    fn hour(&mut self, state: &R) {
        self.history.iter_mut().for_each(|history| history.note(state));
    }
}
