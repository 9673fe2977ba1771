//! `shrink`: the least game that still fails.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use blunderdark_core::{
    Ruleset, Save, Stepper,
    replay::{Case, Start},
    step_with,
};
use blunderdark_data::Symptom;
use serde_json::json;

use crate::{
    data::DataOptions,
    files,
    onlooker::EventChoice,
    outputs::{Kind, Output, Outputs},
    run::Script,
    terminal::{Failure, Status, Terminal, counted, escaped},
};

#[derive(clap::Args)]
pub struct Options {
    /// A log or a scenario
    pub file: PathBuf,
    /// Keep this, written as an `expect` is: 'resources.gold: {above: 500}'. By default a failure is looked for
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["kind", "subject", "reference"])]
    when: Option<String>,
    #[command(flatten)]
    event: EventChoice,
    /// Keep a difference between the fast stepper and the reference, and look for no other failure
    #[arg(long, conflicts_with_all = ["kind", "subject"])]
    reference: bool,
    /// The scenario to write; by default it is printed. A save that the game begins with goes beside it
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop after this many seconds in all, and settle for the least so far
    #[arg(long, value_name = "N", default_value_t = 120)]
    seconds: u32,
}

/// The save that a shrunk game begins with, and where it goes.
struct SideFile {
    output: Output,
    bytes: Vec<u8>,
}

impl SideFile {
    /// The user has not named this file, so it replaces only the save that the earlier scenario in `out` was written with.
    fn claim<R: Ruleset>(out: &Path, save: &Save<R>, outputs: &mut Outputs) -> Result<Self, Failure> {
        let (path, bytes) = (out.with_extension("save"), save.to_bytes());
        let output = outputs.claim(&path, Kind::Save)?;
        let read = |path: &Path| path.is_file().then(|| fs::read(path).ok()).flatten().unwrap_or_default();
        let old = read(&path);
        if old.is_empty() || old == bytes || String::from_utf8_lossy(&read(out)).contains(&Self::comment(&old)) {
            return Ok(Self { output, bytes });
        }
        let message =
            "the game's save would go here, and this save is not from the scenario in --out; choose another --out";
        Err(Failure::about(&path, message))
    }

    /// The scenario's last line.
    fn comment(save: &[u8]) -> String {
        format!("# Replay it with --load and the save beside it, whose checksum is {}.", files::digest(save))
    }
}

pub fn shrink<R: Ruleset>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (deadline, has_run_out) = (Instant::now() + Duration::from_secs(options.seconds.into()), Cell::new(false));
    let mut has_time = || {
        has_run_out.set(Instant::now() >= deadline);
        !has_run_out.get()
    };
    let mut outputs = Outputs::default().apart_from(data.inputs().chain([options.file.as_path()]));
    let out = outputs.claim_any(options.out.as_deref(), Kind::ShrunkScenario)?;
    let script = Script::<R>::read(&options.file, data.content::<R>(terminal)?)?;
    let is_chosen = options.when.is_some() || options.event.is_given();
    let failure = script.scenario().filter(|_| !is_chosen && !options.reference).and_then(|it| it.first_failure());
    let game = script.into_game()?;
    let save = match (&game.start, &out) {
        (Start::Saved(_), None) => {
            return Err(Failure::Usage("this game begins with a save, so it needs --out".into()));
        }
        (Start::Saved(save), Some(out)) => Some(SideFile::claim(out.path(), save, &mut outputs)?),
        _ => None,
    };
    let fidelity = game.tell_fidelity(&options.file, &mut has_time, terminal);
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
                .remark("No expectation fails and no invariant breaks. Trying the reference stepper, which is slow.");
            find(Symptom::unlike_the_reference())
        }),
    };
    let Some((symptom, case)) = found else {
        let message = match chosen.filter(|_| is_chosen) {
            _ if has_run_out.get() => "time ran out before anything to keep was found; see --seconds",
            Some(symptom) => {
                let end = step_with(whole.begin(), whole.commands(), Stepper::Fast, drop);
                let objections = symptom.objections(&end);
                objections.iter().for_each(|it| terminal.remark(format_args!("At the end of the game:\n\n{it}\n")));
                "this game never comes to that"
            }
            None => "this game does not fail; --when says what else to keep",
        };
        return Err(Failure::about(&options.file, message));
    };
    let (least, is_least) = (symptom.reduce(case, &mut has_time), !has_run_out.get());

    // Text that has a control character is in double quotes, where YAML has JSON's escapes.
    let mut scenario = escaped(&symptom.to_scenario(&least));
    scenario.extend(save.iter().map(|save| SideFile::comment(&save.bytes) + "\n"));
    save.iter().try_for_each(|save| save.output.write(&save.bytes))?;
    match &out {
        Some(out) => out.write(&scenario)?,
        None => terminal.say(scenario.trim_end()),
    }
    let from = save.map(|save| format!(" Replay it with --load {}.", save.output.path().display())).unwrap_or_default();
    let short = if is_least { "" } else { " Time ran out, so there may be a smaller one; see --seconds." };
    let (count, left) = (whole.commands().len(), least.commands().len());
    terminal.remark(format_args!("From {} to {left}, and {symptom}.{from}{short}", counted(count, "command")));
    let answer =
        json!({"symptom": symptom.to_string(), "from": count, "to": left, "least": is_least, "scenario": scenario});
    terminal.answer(&fidelity.beside(answer));
    Ok(Status::Fine)
}
