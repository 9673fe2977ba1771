//! `replay`: runs scenarios and logs, and writes what was asked for.

use std::{
    any::Any,
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Event, Ruleset,
    replay::{Ending, Outcome},
};
use blunderdark_data::{Diagnostic, Diagnostics};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::{
    data::DataOptions,
    load_notes::has_loss,
    onlooker::{EventOptions, Onlooker},
    outputs::{Kind, Output, Outputs},
    run::{Fidelity, Run, RunOptions, Script},
    stepping,
    terminal::{Failure, Status, Terminal, counted},
    verification::Verification,
    which::{Which, with_ruleset},
};

#[derive(clap::Args)]
pub struct Options {
    /// Scenarios (YAML) or logs (JSON Lines)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    run: RunOptions,
    /// Exit 1 if a log is not verified to its end, or was recorded with other game data or another revision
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
    #[command(flatten)]
    events: EventOptions,
    /// Print a map of this floor, with who and what is where, in place of the summary
    #[arg(long, value_name = "FLOOR", num_args = 0..=1, default_missing_value = "1")]
    map: Option<u8>,
    /// Go back and forth through the game, by commands that are typed; `help` lists them
    #[arg(long, conflicts_with_all = ["update", "csv", "record", "save", "rules", "map", "reference", "check", "patient", "load", "strict"])]
    step: bool,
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
    #[serde(flatten)]
    fidelity: Fidelity,
    failures: Vec<Diagnostic>,
    /// Not `warnings`, which are the game's own.
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<String>,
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

/// What replaying one file writes.
struct Files {
    csv: Option<Output>,
    /// That of `--record`, and with `--update` the file itself.
    logs: Vec<Output>,
    save: Option<Output>,
}

impl Files {
    /// Two inputs may be replaced: the log by `--update`, and the loaded save by `--save`. Each is claimed before it is protected.
    fn claim(file: &Path, options: &Options, data: &DataOptions) -> Result<Self, Failure> {
        if options.update && !file.is_file() {
            return Err(Failure::about(file, "--update rewrites a log in place, and this is not a file"));
        }
        let mut outputs = Outputs::default().apart_from(data.inputs());
        let updated = outputs.claim_any(options.update.then_some(file), Kind::Log)?;
        let mut outputs = outputs.apart_from([file]);
        let save = outputs.claim_any(options.save.as_deref(), Kind::Save)?;
        let mut outputs = outputs.apart_from(&options.run.load);
        let csv = outputs.claim_any(options.csv.as_deref(), Kind::Stocks)?;
        let recorded = outputs.claim_any(options.record.as_deref(), Kind::Log)?;
        Ok(Self { csv, logs: recorded.into_iter().chain(updated).collect(), save })
    }
}

pub fn replay(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    if options.files.len() > 1 && [&options.csv, &options.record, &options.save].iter().any(|it| it.is_some()) {
        return Err(Failure::Usage("--csv, --record and --save go with one file to replay".into()));
    }
    match options.files.as_slice() {
        [file] if !(options.step && terminal.wants_json) => {
            with_ruleset!(Which::of_file(file), replay_one(file, options, data, terminal))
        }
        _ if options.step => Err(Failure::Usage("--step goes with one file, and not with --json".into())),
        _ => replay_many(options, data, terminal),
    }
}

fn replay_one<R: Ruleset>(
    file: &Path,
    options: &Options,
    data: &DataOptions,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let content = data.content::<R>(terminal)?;
    if options.step {
        let (game, outputs) = (
            Script::<R>::read(file, content)?.into_game()?,
            Outputs::default().apart_from(data.inputs().chain([file])),
        );
        game.tell_fidelity(file, &mut || true, terminal);
        return stepping::step_through(
            game,
            options.run.until,
            &options.events,
            &data.load_for::<R>(terminal)?,
            outputs,
            terminal,
        );
    }
    let (status, answer) = replay_file::<R>(file, content, options, data, terminal)?;
    match options.rules.then(|| tell_unused(&answer.rules, terminal)) {
        Some(unused_rules) => terminal.answer(&WithRules { answer: &answer, unused_rules }),
        None => terminal.answer(&answer),
    }
    Ok(status)
}

/// What several files come to. They may be of different games.
#[derive(Default)]
struct Batch {
    /// By ruleset. Each is loaded when it is first needed.
    contents: BTreeMap<&'static str, Arc<dyn Any + Send + Sync>>,
    rules: BTreeMap<Arc<str>, bool>,
    /// The logs that have not failed, and are not verified either.
    unverified: usize,
}

/// Bad game data ends the run, and a bad file does not.
fn replay_among<R: Ruleset>(
    file: &Path,
    batch: &mut Batch,
    options: &Options,
    data: &DataOptions,
    terminal: &mut Terminal,
) -> Result<(Status, Json), Failure> {
    let loaded = batch.contents.get(R::NAME).and_then(|it| it.clone().downcast().ok());
    let content = loaded.map_or_else(|| data.content::<R>(terminal), Ok)?;
    batch.contents.insert(R::NAME, content.clone());
    Ok(match replay_file::<R>(file, content, options, data, terminal) {
        Ok((status, answer)) => {
            answer.rules.iter().for_each(|(rule, is_used)| *batch.rules.entry(rule.clone()).or_default() |= is_used);
            batch.unverified += usize::from(status == Status::Fine && answer.fidelity.verified == Some(false));
            (status, json!(answer))
        }
        Err(failure) => {
            terminal.remark(&failure);
            (Status::BadInput, json!({"file": file.display().to_string(), "errors": failure.to_json()["errors"]}))
        }
    })
}

fn replay_many(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (mut statuses, mut runs, mut batch) = (Vec::new(), Vec::new(), Batch::default());
    for file in &options.files {
        let (status, answer) =
            with_ruleset!(Which::of_file(file), replay_among(file, &mut batch, options, data, terminal))?;
        statuses.push(status);
        runs.extend(terminal.wants_json.then_some(answer));
        terminal.say("");
    }
    let (fine, files) = (statuses.iter().filter(|&&it| it == Status::Fine).count(), counted(statuses.len(), "file"));
    terminal.say(match batch.unverified {
        _ if options.update => format!("{fine} of {files} updated."),
        0 => format!("{fine} of {files} passed."),
        unverified => format!("{} of {files} passed, and {unverified} could not be verified.", fine - unverified),
    });
    match options.rules.then(|| tell_unused(&batch.rules, terminal)) {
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
    data: &DataOptions,
    terminal: &mut Terminal,
) -> Result<(Status, Answer<R>), Failure> {
    let (script, name) = (Script::<R>::read(file, content)?, file.display().to_string());
    if options.update && !script.is_log() {
        return Err(Failure::about(file, "--update rewrites the checkpoints of a log, and this is a scenario"));
    }
    let files = Files::claim(file, options, data)?;
    let (state, start) = script.begin(&options.run, terminal)?;
    let load_notes = state.load_notes().to_vec();
    // The input that is about to be replaced, if any is.
    let loaded = options.run.load.as_deref().filter(|&load| files.save.as_ref().is_some_and(|save| save.is(load)));
    let replaced = loaded.or(options.update.then_some(file));
    let keep = |why: &str| {
        let instead = if options.update { "--record writes a new log" } else { "give --save another name" };
        replaced.map_or(Ok(()), |input| {
            Err(Failure::about(input, format_args!("it is left as it was, since {why}; {instead}")))
        })
    };
    if has_loss(&state) {
        keep("the game lacks something that the save holds")?;
    }

    let state = if options.rules { state.traced() } else { state };
    let mut onlooker = Onlooker::new(&options.events, terminal)?
        .recording_to(&files.logs)?
        .noting_stocks(&state, files.csv.as_ref())?;
    let mut run = script.play(state, (!files.logs.is_empty()).then_some(&start), &options.run, &mut onlooker)?;
    run.broken.iter().try_for_each(|broken| keep(broken))?;
    if let Some(Ending::Cut(line)) = run.verification.as_ref().map(|it| it.ending).filter(|_| options.update) {
        keep(&format!("line {line} is cut short and would be dropped"))?;
    }
    let events = onlooker.finish(&run.state, &run.log)?;
    files.save.iter().try_for_each(|save| save.save(&run.state))?;

    let fidelity = Fidelity { verified: run.verification.as_ref().map(Verification::is_verified), load_notes };
    match &run.verification {
        _ if options.update => (run.failures, run.tested, run.verification) = (None, None, None),
        Some(it) if options.strict && (it.staleness.is_some() || !it.is_verified()) => {
            run.failures = run.failures.take().or_else(|| Some(strict_failure(&name, it).into()));
        }
        Some(it) => run.warnings.extend(it.warning()),
        None => {}
    }
    let map = options.map.map(|floor| stepping::map(&run.state, floor)).transpose()?;

    let outcome = Outcome::of(&run.state, std::mem::take(&mut run.rejected));
    terminal.say(map.as_ref().map_or::<&dyn std::fmt::Display, _>(&outcome.report, |map| map));
    tell_verdict(&name, &outcome, &run, options.update, terminal);
    let failures = run.failures.as_ref().map_or(&[][..], Diagnostics::as_slice).to_vec();
    let status = if failures.is_empty() { Status::Fine } else { Status::Found };
    let rules = if options.rules { run.state.rules_used() } else { BTreeMap::new() };
    Ok((status, Answer { file: name, outcome, fidelity, failures, notes: run.warnings, map, rules, events }))
}

fn strict_failure(name: &str, verification: &Verification) -> Diagnostic {
    let stale = verification.staleness.iter().map(|cause| format!("was {cause}"));
    let faults =
        Vec::from_iter(stale.chain(verification.doubt.iter().map(|doubt| format!("is not verified: {doubt}"))));
    let failure = Diagnostic::about(name, format!("this log {}", faults.join(", and ")));
    if verification.staleness.is_some() { failure.help("--update records its checkpoints anew") } else { failure }
}

fn tell_verdict<R: Ruleset>(name: &str, outcome: &Outcome<R>, run: &Run<R>, updated: bool, terminal: &mut Terminal) {
    if !outcome.rejected.is_empty() {
        terminal.say(format_args!("{} refused", counted(outcome.rejected.len(), "command")));
        for it in &outcome.rejected {
            terminal.say(format_args!("  line {}, {}: {} ({})", it.line, it.date, it.message, it.code));
        }
        terminal.say("");
    }
    let verdict = match (&run.failures, run.verification.as_ref().and_then(|it| it.doubt.as_ref()), &run.tested) {
        (Some(failures), ..) => format!(", FAILED with {}", counted(failures.as_slice().len(), "error")),
        (None, Some(doubt), _) => format!(", not verified: {doubt}"),
        (None, None, Some(tested)) => format!(", {tested} held"),
        (None, None, None) => if updated { ", checkpoints recorded anew" } else { "" }.into(),
    };
    terminal.say(format_args!("{name}: tick {}, hash {}{verdict}", outcome.tick, outcome.hash));
    run.warnings.iter().for_each(|warning| terminal.remark(format_args!("warning: {name}: {warning}")));
    run.failures.iter().flat_map(Diagnostics::as_slice).for_each(|it| terminal.remark(format_args!("\n{it}")));
}
