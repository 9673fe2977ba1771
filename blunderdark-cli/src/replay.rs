//! `replay`: runs scenarios and logs, and writes what was asked for.

use std::{
    any::Any,
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{
    Event, Ruleset,
    bot::Autoplay,
    replay::{Ending, Outcome},
};
use blunderdark_data::{Diagnostic, Diagnostics};
use blunderdark_files::{DataSource, Output, OutputKind, Outputs, Verification, counted, escape_json, has_loss};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::{
    recorder::{EventOptions, Recorder},
    rulesets::RulesetTable,
    run::{LoadStatus, Run, RunOptions, Script},
    stepping,
    terminal::{Failure, Status, Terminal},
    why::Why,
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
    /// Rewrite a log's checkpoints in place
    #[arg(long, conflicts_with_all = ["strict", "load", "until", "patient"])]
    update: bool,
    /// Write the stock of each resource, hour by hour
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the game as a log
    #[arg(long, value_name = "LOG")]
    record: Option<PathBuf>,
    /// Write the last state as a save: JSON if FILE ends in .json, otherwise compact
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    events: EventOptions,
    /// Print a map of this floor instead of the summary
    #[arg(long, value_name = "FLOOR", num_args = 0..=1, default_missing_value = "1")]
    map: Option<u8>,
    /// Step back and forth through the game interactively; type `help` for the commands
    #[arg(long, conflicts_with_all = ["update", "csv", "record", "save", "rules", "map", "reference", "check", "patient", "load", "strict"])]
    step: bool,
    /// List the rules that took effect in none of the files
    #[arg(long)]
    rules: bool,
    /// Say which goals of the nearest victory are unmet at the end
    #[arg(long, conflicts_with = "step")]
    why: bool,
}

/// One file's part of the `--json` output.
#[derive(Serialize)]
#[serde(bound = "")]
struct JsonOutput<R: Ruleset> {
    file: String,
    #[serde(flatten)]
    outcome: Outcome<R>,
    #[serde(flatten)]
    load_status: LoadStatus,
    failures: Vec<Diagnostic>,
    /// Warnings about the run. The key `warnings` is taken by the game's own report.
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<String>,

    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Event<R::Happening>>>,
    /// With several files, the unused rules are listed once for them all, and not here.
    #[serde(rename = "unusedRules", skip_serializing_if = "Option::is_none")]
    unused_rules: Option<Vec<Arc<str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

/// Replays one file with one ruleset. Bad game data is the outer error, which ends the whole command. A bad file is the
/// inner error, after which other files are still replayed.
pub type Handler =
    fn(&Path, &mut Batch, &Options, &DataSource, &mut Terminal) -> Result<Result<FileResult, Failure>, Failure>;

/// The result of one file, in a form that does not depend on the ruleset.
pub struct FileResult {
    status: Status,
    /// Whether it is a log that could not be verified.
    is_unverified: bool,
    /// Its [`JsonOutput`], if JSON is wanted.
    json: Option<String>,
}

/// What the files of one command share. They may be of different rulesets.
#[derive(Default)]
pub struct Batch {
    /// Each ruleset's content, which is loaded when it is first needed.
    contents: BTreeMap<&'static str, Arc<dyn Any + Send + Sync>>,
    /// With `--rules`, whether each rule has taken effect in any file so far.
    rules: BTreeMap<Arc<str>, bool>,
}

impl Batch {
    fn add_rules(&mut self, used: BTreeMap<Arc<str>, bool>) {
        used.into_iter().for_each(|(rule, is_used)| *self.rules.entry(rule).or_default() |= is_used);
    }
}

/// The outputs of replaying one file.
struct ClaimedFiles {
    csv: Option<Output>,
    /// The log of `--record`, and with `--update` the input file itself.
    logs: Vec<Output>,
    save: Option<Output>,
}

impl ClaimedFiles {
    /// Two inputs may be replaced: the log by `--update`, and the loaded save by `--save`. So each of those is claimed
    /// as an output before it is protected as an input.
    fn claim(file: &Path, options: &Options, data: &DataSource) -> Result<Self, Failure> {
        if options.update && !file.is_file() {
            return Err(Failure::in_file(file, "--update rewrites a log in place, and this is not a file"));
        }
        let mut outputs = Outputs::protecting_data(data);
        let updated = outputs.claim_optional(options.update.then_some(file), OutputKind::Log)?;
        let mut outputs = outputs.protecting([file]);
        let save = outputs.claim_optional(options.save.as_deref(), OutputKind::Save)?;
        let mut outputs = outputs.protecting(&options.run.load);
        let csv = outputs.claim_optional(options.csv.as_deref(), OutputKind::Stocks)?;
        let recorded = outputs.claim_optional(options.record.as_deref(), OutputKind::Log)?;
        Ok(Self { csv, logs: recorded.into_iter().chain(updated).collect(), save })
    }
}

pub fn replay(
    options: &Options,
    rulesets: &RulesetTable,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    if options.files.len() > 1 && [&options.csv, &options.record, &options.save].iter().any(|it| it.is_some()) {
        return Err(Failure::Usage("--csv, --record and --save go with one file to replay".into()));
    }
    match options.files.as_slice() {
        [file] if options.step && !terminal.wants_json => (rulesets.of_file(file)?.step)(file, options, data, terminal),
        _ if options.step => Err(Failure::Usage("--step goes with one file, and not with --json".into())),
        [file] => {
            let result = (rulesets.of_file(file)?.replay)(file, &mut Batch::default(), options, data, terminal)??;
            result.json.iter().for_each(|json| terminal.write(&escape_json(json)));
            Ok(result.status)
        }
        _ => replay_many(options, rulesets, data, terminal),
    }
}

pub fn step<R: Ruleset>(
    file: &Path,
    options: &Options,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let content = data.content::<R>(&mut terminal.warn_once())?;
    let game = Script::<R>::read(file, content)?.load()?;
    game.report_load_status(file, &mut || true, terminal);
    let outputs = Outputs::protecting_data(data).protecting([file]);
    let data = data.load_for::<R>(&mut terminal.warn_once())?;
    stepping::step_through(game, options.run.until, &options.events, &data, outputs, terminal)
}

fn replay_many(
    options: &Options,
    rulesets: &RulesetTable,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let (mut statuses, mut runs, mut batch, mut unverified) = (Vec::new(), Vec::new(), Batch::default(), 0);
    for file in &options.files {
        let result = match rulesets.of_file(file) {
            Ok(ruleset) => (ruleset.replay)(file, &mut batch, options, data, terminal)?,
            Err(failure) => Err(failure),
        };
        match result {
            Ok(FileResult { status, is_unverified, json }) => {
                statuses.push(status);
                unverified += usize::from(status == Status::Success && is_unverified);
                runs.extend(json.and_then(|json| serde_json::from_str::<Json>(&json).ok()));
            }
            Err(failure) => {
                terminal.eprint(&failure);
                statuses.push(Status::BadInput);
                runs.push(json!({"file": file.display().to_string(), "errors": failure.to_json()["errors"]}));
            }
        }
        terminal.print("");
    }
    let (passed, files) =
        (statuses.iter().filter(|&&it| it == Status::Success).count(), counted(statuses.len(), "file"));
    terminal.print(match unverified {
        _ if options.update => format!("{passed} of {files} updated."),
        0 => format!("{passed} of {files} passed."),
        _ => format!("{} of {files} passed, and {unverified} could not be verified.", passed - unverified),
    });
    match options.rules.then(|| print_unused_rules(&batch.rules, terminal)) {
        Some(unused) => terminal.print_json(&json!({"runs": runs, "unusedRules": unused})),
        None => terminal.print_json(&json!({"runs": runs})),
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Success))
}

/// Prints the rules that took no effect, and returns them for the JSON.
fn print_unused_rules(rules: &BTreeMap<Arc<str>, bool>, terminal: &mut Terminal) -> Vec<Arc<str>> {
    let unused = Vec::from_iter(rules.iter().filter(|(_, is_used)| !**is_used).map(|(rule, _)| rule.clone()));
    terminal.print(format_args!("\n{} of {} took no effect.", unused.len(), counted(rules.len(), "rule")));
    unused.iter().for_each(|rule| terminal.print(format_args!("  {rule}")));
    unused
}

/// The [`Handler`] for the ruleset `R`.
pub fn replay_file<R: Autoplay>(
    file: &Path,
    batch: &mut Batch,
    options: &Options,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<Result<FileResult, Failure>, Failure> {
    let cached = batch.contents.get(R::NAME).and_then(|content| content.clone().downcast().ok());
    let content = cached.map_or_else(|| data.content::<R>(&mut terminal.warn_once()), Ok)?;
    batch.contents.insert(R::NAME, content.clone());
    Ok(play_and_report::<R>(file, content, batch, options, data, terminal))
}

fn play_and_report<R: Autoplay>(
    file: &Path,
    content: Arc<R::Content>,
    batch: &mut Batch,
    options: &Options,
    data: &DataSource,
    terminal: &mut Terminal,
) -> Result<FileResult, Failure> {
    let (script, name) = (Script::<R>::read(file, content)?, file.display().to_string());
    if options.update && !script.is_log() {
        return Err(Failure::in_file(file, "--update rewrites the checkpoints of a log, and this is a scenario"));
    }
    let files = ClaimedFiles::claim(file, options, data)?;
    let (state, start) = script.begin(&options.run, terminal)?;
    let load_notes = state.load_notes().to_vec();
    // The input that is about to be replaced, if any is.
    let loaded = options.run.load.as_deref().filter(|&load| files.save.as_ref().is_some_and(|save| save.is(load)));
    let replaced = loaded.or(options.update.then_some(file));
    let refuse_replacing = |why: &str| {
        let instead = if options.update { "--record writes a new log" } else { "give --save another name" };
        replaced.map_or(Ok(()), |input| {
            Err(Failure::in_file(input, format_args!("it is left as it was, since {why}; {instead}")))
        })
    };
    if has_loss(&state) {
        refuse_replacing("the game lacks something that the save holds")?;
    }

    let state = if options.rules { state.traced() } else { state };
    let mut recorder = Recorder::new(&options.events, terminal)?
        .recording_to(&files.logs)?
        .recording_stocks(&state, files.csv.as_ref())?;
    let mut run = script.play(state, (!files.logs.is_empty()).then_some(&start), &options.run, data, &mut recorder)?;
    run.broken.iter().try_for_each(|broken| refuse_replacing(broken))?;
    if let Some(Ending::Cut(line)) = run.verification.as_ref().map(|it| it.ending).filter(|_| options.update) {
        refuse_replacing(&format!("line {line} is cut short and would be dropped"))?;
    }
    let events = recorder.finish(&run.state, &run.log)?;
    files.save.iter().try_for_each(|save| save.save(&run.state))?;

    let load_status = LoadStatus { verified: run.verification.as_ref().map(Verification::is_verified), load_notes };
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
    terminal.print(map.as_ref().map_or::<&dyn std::fmt::Display, _>(&outcome.report, |map| map));
    let why = options.why.then(|| Why::of_game(&run.state));
    why.iter().for_each(|why| why.print(terminal));
    print_result(&name, &outcome, &run, options.update, terminal);
    let failures = run.failures.as_ref().map_or(&[][..], Diagnostics::as_slice).to_vec();
    let status = if failures.is_empty() { Status::Success } else { Status::Found };
    if options.rules {
        batch.add_rules(run.state.rules_used());
    }
    let unused_rules = (options.rules && options.files.len() == 1).then(|| print_unused_rules(&batch.rules, terminal));
    let is_unverified = load_status.verified == Some(false);
    let output =
        JsonOutput { file: name, outcome, load_status, failures, notes: run.warnings, map, events, unused_rules, why };
    Ok(FileResult { status, is_unverified, json: terminal.wants_json.then(|| terminal.render_json(&output)).flatten() })
}

fn strict_failure(name: &str, verification: &Verification) -> Diagnostic {
    let stale = verification.staleness.iter().map(|cause| format!("was {cause}"));
    let problems =
        Vec::from_iter(stale.chain(verification.why_unverified.iter().map(|why| format!("is not verified: {why}"))));
    let failure = Diagnostic::about(name, format!("this log {}", problems.join(", and ")));
    if verification.staleness.is_some() { failure.help("--update records its checkpoints anew") } else { failure }
}

fn print_result<R: Ruleset>(name: &str, outcome: &Outcome<R>, run: &Run<R>, updated: bool, terminal: &mut Terminal) {
    if !outcome.rejected.is_empty() {
        terminal.print(format_args!("{} refused", counted(outcome.rejected.len(), "command")));
        for it in &outcome.rejected {
            terminal.print(format_args!("  line {}, {}: {} ({})", it.line, it.date, it.message, it.code));
        }
        terminal.print("");
    }
    let result = match (&run.failures, run.verification.as_ref().and_then(|it| it.why_unverified.as_ref()), &run.tested)
    {
        (Some(failures), ..) => format!(", FAILED with {}", counted(failures.as_slice().len(), "error")),
        (None, Some(why), _) => format!(", not verified: {why}"),
        (None, None, Some(tested)) => format!(", {tested} held"),
        (None, None, None) => if updated { ", checkpoints recorded anew" } else { "" }.into(),
    };
    terminal.print(format_args!("{name}: tick {}, hash {}{result}", outcome.tick, outcome.hash));
    run.warnings.iter().for_each(|warning| terminal.eprint(format_args!("warning: {name}: {warning}")));
    run.failures.iter().flat_map(Diagnostics::as_slice).for_each(|it| terminal.eprint(format_args!("\n{it}")));
}
