//! `explain`: a number taken apart, down to the lines of YAML that make it.

use std::path::PathBuf;

use blunderdark_core::{Breakdown, Ruleset, Stepper, step_with};
use blunderdark_data::{GameData, Location, parse_command, suggest};
use serde::Serialize;
use serde_json::json;

use crate::{
    data::DataOptions,
    run::{Fidelity, Game, RunOptions, Script},
    terminal::{Failure, Status, Terminal, columns},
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

/// A breakdown in which each origin has been found in the files.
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
    fn of<R: Ruleset>(breakdown: &'a Breakdown, data: &GameData) -> Self {
        let Breakdown { label, value, origin, parts, .. } = breakdown;
        let (origin, parts) = (origin.as_deref(), parts.iter().map(|part| Self::of::<R>(part, data)).collect());
        Self { label, value, origin, location: origin.and_then(|origin| data.locate::<R>(origin)), parts }
    }

    fn rows(&self, depth: usize, rows: &mut Vec<[String; 3]>) {
        let place = self.location.as_ref().map(|it| format!("{}:{}", it.file, it.line));
        rows.push([format!("{}{}", "  ".repeat(depth), self.label), self.value.into(), place.unwrap_or_default()]);
        self.parts.iter().for_each(|part| part.rows(depth + 1, rows));
    }
}

pub fn explain<R: Ruleset>(options: &Options, data: &DataOptions, terminal: &mut Terminal) -> Result<Status, Failure> {
    let data = data.load_for::<R>(terminal)?;
    let script = Script::<R>::read(&options.file, data.content::<R>()?)?;
    if let Some(line) = options.what.as_deref().and_then(|what| what.trim().strip_prefix("line.")?.parse().ok()) {
        let game = script.into_game()?;
        let fidelity = game.tell_fidelity(&options.file, &mut || true, terminal);
        let (state, breakdown) = command_on(line, game, options)?;
        return Ok(tell(&state, &breakdown, &data, &fidelity, terminal));
    }
    let state = script.begin(&options.run, terminal)?.0;
    let load_notes = state.load_notes().to_vec();
    let run = script.play(state, None, &options.run, &mut ())?;
    let failed = run.failures.map(|_| "it does not pass, and `replay` shows why".into());
    for warning in run.warnings.into_iter().chain(failed) {
        terminal.remark(format_args!("warning: {}: {warning}", options.file.display()));
    }
    let fidelity = Fidelity { verified: run.verification.map(|it| it.tell(&options.file, terminal)), load_notes };
    match (&options.what, run.state.explain("")) {
        (Some(what), _) => Ok(tell(&run.state, &breakdown(&run.state, what)?, &data, &fidelity, terminal)),
        (None, topics) => {
            let topics = topics.err().map(|unknown| unknown.known).unwrap_or_default();
            topics.iter().for_each(|topic| terminal.say(topic));
            terminal.answer(&fidelity.beside(json!({"topics": topics})));
            Ok(Status::Fine)
        }
    }
}

/// Of a topic, or of a command if it has a colon.
pub fn breakdown<R: Ruleset>(state: &R, what: &str) -> Result<Breakdown, Failure> {
    if what.contains(':') {
        return Ok(state.explain_command(&parse_command::<R>("the command", what, state.content())?));
    }
    state.explain(what).map_err(|unknown| {
        let advice = suggest(what, &unknown.known).unwrap_or_else(|| "leave WHAT out for a list".into());
        Failure::Usage(format!("at {}, {unknown}; {advice}", state.date()))
    })
}

/// The game as it is when the command on a line is given, and what comes of that command.
fn command_on<R: Ruleset>(line: usize, game: Game<R>, options: &Options) -> Result<(R, Breakdown), Failure> {
    if options.run.load.is_some() || options.run.until.is_some() {
        return Err(Failure::Usage("a line says when to stop, so it goes with neither --load nor --until".into()));
    }
    let place = game.commands.iter().position(|&(own, _)| own == line);
    let place = place.ok_or_else(|| Failure::about(&options.file, format_args!("no command begins on line {line}")))?;
    let commands: Vec<_> = game.commands.into_iter().map(|(_, command)| command).collect();
    let state = step_with(game.first, &commands[..place], Stepper::Fast, drop);
    let breakdown = state.explain_command(&commands[place]);
    Ok((state, breakdown))
}

pub fn tell<R: Ruleset>(
    state: &R,
    breakdown: &Breakdown,
    data: &GameData,
    fidelity: &Fidelity,
    terminal: &mut Terminal,
) -> Status {
    let (tick, date, whole, mut rows) = (state.tick(), state.date(), Part::of::<R>(breakdown, data), Vec::new());
    whole.rows(0, &mut rows);
    terminal.say(format_args!("At {date}:\n"));
    columns(&rows).into_iter().for_each(|line| terminal.say(line));
    terminal.answer(&fidelity.beside(json!({"tick": tick, "date": date, "breakdown": whole})));
    Status::Fine
}
