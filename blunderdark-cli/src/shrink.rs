//! `shrink`: finds the smallest game that still fails.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use blunderdark_core::{
    Ruleset, Stepper,
    replay::{Case, Start},
    step_with,
};
use blunderdark_data::Symptom;
use blunderdark_files::{DataSource, Output, OutputKind, Outputs, checksum, counted, escape_json};
use serde_json::json;

use crate::{
    recorder::EventFilterOptions,
    run::Script,
    terminal::{Failure, Status, Terminal},
};

#[derive(clap::Args)]
pub struct Options {
    /// A log or a scenario
    pub file: PathBuf,
    /// Keep this condition true, written like an `expect`: 'resources.gold: {above: 500}'. By default a failure is
    /// looked for
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["kind", "subject", "reference"])]
    when: Option<String>,
    #[command(flatten)]
    event: EventFilterOptions,
    /// Keep a difference between the fast stepper and the reference, and look for no other failure
    #[arg(long, conflicts_with_all = ["kind", "subject"])]
    reference: bool,
    /// The scenario to write; by default it is printed. If the game begins with a save, that is written beside it
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop after this many seconds in all, with the smallest scenario so far
    #[arg(long, value_name = "N", default_value_t = 120)]
    seconds: u32,
}

/// The save that a shrunk game begins with, and where it goes.
struct StartingSave {
    output: Output,
    bytes: Vec<u8>,
}

impl StartingSave {
    /// Claims the file beside `out`. The user did not name that file, so it may replace only the save that belongs to
    /// the scenario now in `out`.
    fn claim(out: &Path, bytes: Vec<u8>, outputs: &mut Outputs) -> Result<Self, Failure> {
        let path = out.with_extension("save");
        let output = outputs.claim(&path, OutputKind::Save)?;
        let read = |path: &Path| path.is_file().then(|| fs::read(path).ok()).flatten().unwrap_or_default();
        let old = read(&path);
        if old.is_empty() || old == bytes || String::from_utf8_lossy(&read(out)).contains(&Self::comment(&old)) {
            return Ok(Self { output, bytes });
        }
        let message =
            "the game's save would go here, and this save is not from the scenario in --out; choose another --out";
        Err(Failure::in_file(&path, message))
    }

    /// The scenario's last line, which ties it to its save.
    fn comment(save: &[u8]) -> String {
        format!("# Replay it with --load and the save beside it, whose checksum is {}.", checksum(save))
    }
}

pub fn shrink<R: Ruleset>(options: &Options, data: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (deadline, has_run_out) = (Instant::now() + Duration::from_secs(options.seconds.into()), Cell::new(false));
    let mut has_time = || {
        has_run_out.set(Instant::now() >= deadline);
        !has_run_out.get()
    };
    let mut outputs = Outputs::protecting_data(data).protecting([options.file.as_path()]);
    let out = outputs.claim_optional(options.out.as_deref(), OutputKind::ShrunkScenario)?;
    let content = data.content::<R>(&mut terminal.warn_once())?;
    let script = Script::<R>::read(&options.file, content)?;
    let is_chosen = options.when.is_some() || options.event.is_given();
    let failure = script.scenario().filter(|_| !is_chosen && !options.reference).and_then(|it| it.first_failure());
    let game = script.load()?;
    let save = match (&game.start, &out) {
        (Start::Saved(_), None) => {
            return Err(Failure::Usage("this game begins with a save, so it needs --out".into()));
        }
        (Start::Saved(save), Some(out)) => Some(StartingSave::claim(out.path(), save.to_bytes(), &mut outputs)?),
        _ => None,
    };
    let load_status = game.report_load_status(&options.file, &mut has_time, terminal);
    let whole = Case::new(game.start, game.first, game.commands.into_iter().map(|(_, command)| command));

    let chosen = match &options.when {
        Some(condition) => Some(Symptom::condition::<R>("--when", condition)?),
        None if is_chosen => Some(Symptom::event(options.event.filter::<R>()?)),
        None => options.reference.then(Symptom::unlike_the_reference),
    };
    let mut find = |symptom: Symptom| symptom.find(whole.clone(), &mut has_time).map(|case| (symptom, case));
    let found = match chosen.clone() {
        Some(symptom) => find(symptom),
        None => find(Symptom::broken_invariant()).or(failure).or_else(|| {
            if has_run_out.get() {
                return None;
            }
            terminal
                .eprint("No expectation fails and no invariant breaks. Trying the reference stepper, which is slow.");
            find(Symptom::unlike_the_reference())
        }),
    };
    let Some((symptom, case)) = found else {
        let message = match chosen.filter(|_| is_chosen) {
            _ if has_run_out.get() => "time ran out before anything to keep was found; see --seconds",
            Some(symptom) => {
                let end = step_with(whole.begin(), whole.commands(), Stepper::Fast, drop);
                let objections = symptom.objections(&end);
                objections.iter().for_each(|it| terminal.eprint(format_args!("At the end of the game:\n\n{it}\n")));
                "this game never comes to that"
            }
            None => "this game does not fail; --when says what else to keep",
        };
        return Err(Failure::in_file(&options.file, message));
    };
    let (smallest, is_smallest) = (symptom.reduce(case, &mut has_time), !has_run_out.get());

    // Text with a control character is always in double quotes, where YAML accepts JSON's escapes.
    let mut scenario = escape_json(&symptom.to_scenario(&smallest));
    scenario.extend(save.iter().map(|save| StartingSave::comment(&save.bytes) + "\n"));
    save.iter().try_for_each(|save| save.output.write(&save.bytes))?;
    match &out {
        Some(out) => out.write(&scenario)?,
        None => terminal.print(scenario.trim_end()),
    }
    let from = save.map(|save| format!(" Replay it with --load {}.", save.output.path().display())).unwrap_or_default();
    let short = if is_smallest { "" } else { " Time ran out, so there may be a smaller one; see --seconds." };
    let (count, left) = (whole.commands().len(), smallest.commands().len());
    terminal.eprint(format_args!("From {} to {left}, and {symptom}.{from}{short}", counted(count, "command")));
    let output =
        json!({"symptom": symptom.to_string(), "from": count, "to": left, "least": is_smallest, "scenario": scenario});
    terminal.print_json(&load_status.added_to(output));
    Ok(Status::Success)
}
