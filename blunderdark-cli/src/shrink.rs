//! `shrink`: the least game that still fails.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use blunderdark_core::{
    Ruleset, Stepper,
    replay::{Case, Start},
    step_with,
};
use blunderdark_data::Symptom;
use serde_json::json;

use crate::{
    data::DataOptions,
    files,
    onlooker::EventChoice,
    run::Script,
    terminal::{Failure, Status, Terminal, counted},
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
    /// Settle for the least so far after this many seconds
    #[arg(long, value_name = "N", default_value_t = 120)]
    seconds: u32,
}

pub fn shrink<R: Ruleset>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let script = Script::<R>::read(&options.file, data.content::<R>(terminal)?)?;
    let failure = script.scenario().and_then(|scenario| scenario.first_failure());
    let game = script.into_game()?;
    let whole = Case::new(game.start, game.first, game.commands.into_iter().map(|(_, command)| command));
    let save = match (whole.start(), &options.out) {
        (Start::Saved(_), None) => {
            return Err(Failure::Usage("this game begins with a save, so it needs --out".into()));
        }
        (Start::Saved(_), Some(out)) => Some(out.with_extension("save")),
        _ => None,
    };
    files::keep_apart(
        data.inputs().chain([options.file.as_path()]),
        options.out.iter().chain(&save).map(PathBuf::as_path),
    )?;

    let (count, is_chosen) = (whole.commands().len(), options.when.is_some() || options.event.is_given());
    let (symptom, case) = match (&options.when, failure) {
        (Some(condition), _) => (Symptom::condition::<R>("--when", condition)?, whole.clone()),
        _ if is_chosen => (Symptom::event(options.event.filter::<R>()?), whole.clone()),
        _ if options.reference => (Symptom::unlike_the_reference(), whole.clone()),
        _ if whole.broken_invariant().is_some() => (Symptom::broken_invariant(), whole.clone()),
        (_, Some(failure)) => failure,
        _ => {
            terminal
                .remark("No expectation fails and no invariant breaks. Trying the reference stepper, which is slow.");
            (Symptom::unlike_the_reference(), whole.clone())
        }
    };
    let (mut deadline, mut is_least) = (None, true);
    let has_time = || {
        is_least = Instant::now()
            < *deadline.get_or_insert_with(|| Instant::now() + Duration::from_secs(options.seconds.into()));
        is_least
    };
    let Some(least) = symptom.shrink(case, has_time) else {
        let end = step_with(whole.begin(), whole.commands(), Stepper::Fast, drop);
        symptom
            .objections(&end)
            .into_iter()
            .for_each(|it| terminal.remark(format_args!("At the end of the game:\n\n{it}\n")));
        let message = if is_chosen {
            "this game never comes to that"
        } else {
            "this game does not fail; --when says what else to keep"
        };
        return Err(Failure::about(&options.file, message));
    };

    let scenario = symptom.to_scenario(&least);
    save.iter().try_for_each(|path| files::save(path, &least.begin()))?;
    match &options.out {
        Some(out) => files::write(out, scenario.as_bytes())?,
        None => terminal.say(scenario.trim_end()),
    }
    let from = save.map(|save| format!(" Replay it with --load {}.", save.display())).unwrap_or_default();
    let short = if is_least { "" } else { " Time ran out, so there may be a smaller one; see --seconds." };
    terminal.remark(format_args!(
        "From {} to {}, and {symptom}.{from}{short}",
        counted(count, "command"),
        least.commands().len()
    ));
    terminal.answer(&json!({"symptom": symptom.to_string(), "from": count, "to": least.commands().len(), "least": is_least, "scenario": scenario}));
    Ok(Status::Fine)
}
