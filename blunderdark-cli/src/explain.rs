//! `explain`: breaks a number down, as far as the lines of YAML that it comes from.

use std::path::PathBuf;

use blunderdark_core::{Breakdown, Date, Ruleset, Stepper, Ticks, step_with};
use blunderdark_data::{GameData, Location, parse_command, suggest};
use blunderdark_files::{DataSource, columns};
use serde::Serialize;
use serde_json::json;

use crate::{
    run::{LoadStatus, LoadedGame, RunOptions, Script},
    terminal::{Failure, Status, Terminal},
};

#[derive(clap::Args)]
pub struct Options {
    /// A scenario or a log
    pub file: PathBuf,
    /// A resource, a room, an inhabitant, NAME.fear, cost.KIND and so on; line.N for the command on that line;
    /// or a command to ask about, as in `research: alchemy`. By default, list the topics
    what: Option<String>,
    #[command(flatten)]
    run: RunOptions,
}

/// A breakdown in which each origin has its file and line.
#[derive(Serialize)]
struct Part<'a> {
    label: &'a str,
    value: &'a str,
    origin: Option<&'a str>,
    #[serde(flatten)]
    location: Option<Location>,
    parts: Vec<Part<'a>>,
}

impl<'a> Part<'a> {
    fn of(breakdown: &'a Breakdown, locate: &dyn Fn(&str) -> Option<Location>) -> Self {
        let Breakdown { label, value, origin, parts, .. } = breakdown;
        let (origin, parts) = (origin.as_deref(), parts.iter().map(|part| Self::of(part, locate)).collect());
        Self { label, value, origin, location: origin.and_then(locate), parts }
    }

    fn rows(&self, depth: usize, rows: &mut Vec<[String; 3]>) {
        let location = self.location.as_ref().map(|it| format!("{}:{}", it.file, it.line));
        rows.push([format!("{}{}", "  ".repeat(depth), self.label), self.value.into(), location.unwrap_or_default()]);
        self.parts.iter().for_each(|part| part.rows(depth + 1, rows));
    }
}

pub fn explain<R: Ruleset>(options: &Options, source: &DataSource, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = source.load_for::<R>(&mut terminal.warn_once())?;
    let script = Script::<R>::read(&options.file, data.content::<R>()?)?;
    if let Some(line) = options.what.as_deref().and_then(|what| what.trim().strip_prefix("line.")?.parse().ok()) {
        let game = script.load()?;
        let load_status = game.report_load_status(&options.file, &mut || true, terminal);
        let (state, breakdown) = command_on(line, game, options)?;
        return Ok(print_breakdown(&state, &breakdown, &data, &load_status, terminal));
    }
    let state = script.begin(&options.run, terminal)?.0;
    let load_notes = state.load_notes().to_vec();
    let run = script.play(state, None, &options.run, source, &mut ())?;
    let failed = run.failures.map(|_| "it does not pass, and `replay` shows why".into());
    for warning in run.warnings.into_iter().chain(failed) {
        terminal.eprint(format_args!("warning: {}: {warning}", options.file.display()));
    }
    let load_status = LoadStatus {
        verified: run.verification.map(|it| terminal.report_verification(&options.file, &it)),
        load_notes,
    };
    match (&options.what, run.state.explain("")) {
        (Some(what), _) => {
            Ok(print_breakdown(&run.state, &breakdown(&run.state, what)?, &data, &load_status, terminal))
        }
        (None, topics) => {
            let topics = topics.err().map(|unknown| unknown.known).unwrap_or_default();
            if topics.is_empty() {
                terminal.eprint(format_args!("note: the {} has no topics to explain, only commands", R::NAME));
            }
            topics.iter().for_each(|topic| terminal.print(topic));
            terminal.print_json(&load_status.added_to(json!({"topics": topics})));
            Ok(Status::Success)
        }
    }
}

/// The breakdown of a topic, or of a command if `what` has a colon.
pub fn breakdown<R: Ruleset>(state: &R, what: &str) -> Result<Breakdown, Failure> {
    if what.contains(':') {
        return Ok(state.explain_command(&parse_command::<R>("the command", what, state.content())?));
    }
    state.explain(what).map_err(|unknown| {
        let advice = suggest(what, &unknown.known).unwrap_or_else(|| "leave WHAT out for a list".into());
        Failure::Usage(format!("at {}, {unknown}; {advice}", state.date()))
    })
}

/// The state in which the command on a line is given, and the breakdown of that command.
fn command_on<R: Ruleset>(line: usize, game: LoadedGame<R>, options: &Options) -> Result<(R, Breakdown), Failure> {
    if options.run.load.is_some() || options.run.until.is_some() {
        return Err(Failure::Usage("a line says when to stop, so it goes with neither --load nor --until".into()));
    }
    let index = game.commands.iter().position(|&(own, _)| own == line);
    let index =
        index.ok_or_else(|| Failure::in_file(&options.file, format_args!("no command begins on line {line}")))?;
    let commands: Vec<_> = game.commands.into_iter().map(|(_, command)| command).collect();
    let state = step_with(game.first, &commands[..index], Stepper::Fast, drop);
    let breakdown = state.explain_command(&commands[index]);
    Ok((state, breakdown))
}

pub fn print_breakdown<R: Ruleset>(
    state: &R,
    breakdown: &Breakdown,
    data: &GameData,
    load_status: &LoadStatus,
    terminal: &mut Terminal,
) -> Status {
    let whole = Part::of(breakdown, &|origin| data.locate::<R>(origin));
    print_parts(&whole, state.tick(), state.date(), load_status, terminal)
}

fn print_parts(whole: &Part<'_>, tick: Ticks, date: Date, load_status: &LoadStatus, terminal: &mut Terminal) -> Status {
    let mut rows = Vec::new();
    whole.rows(0, &mut rows);
    terminal.print(format_args!("At {date}:\n"));
    columns(&rows).into_iter().for_each(|line| terminal.print(line));
    terminal.print_json(&load_status.added_to(json!({"tick": tick, "date": date, "breakdown": whole})));
    Status::Success
}
