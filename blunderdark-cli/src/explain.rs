//! `explain`: a number taken apart, down to the lines of YAML that make it.

use std::path::PathBuf;

use blunderdark_core::{Breakdown, Ruleset};
use blunderdark_data::{GameData, Location, suggest};
use serde::Serialize;
use serde_json::json;

use crate::{
    data::DataOptions,
    run::{RunOptions, Script},
    terminal::{Failure, Status, Terminal, columns},
};

#[derive(clap::Args)]
pub struct Options {
    /// A scenario or a log
    file: PathBuf,
    /// A resource, a room, an inhabitant, NAME.fear, cost.KIND, storage.RESOURCE and so on; by default, list them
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
    let data = data.load(terminal)?;
    let script = Script::<R>::read(&options.file, data.content::<R>()?)?;
    let run = script.play(script.begin(&options.run)?.0, None, &options.run, &mut ())?;
    let failed = run.failures.map(|_| "it does not pass, and `replay` shows why".into());
    for warning in run.warnings.into_iter().chain(failed).chain(script.staleness().map(|it| format!("it was {it}"))) {
        terminal.remark(format_args!("warning: {}: {warning}", options.file.display()));
    }
    let (tick, date) = (run.state.tick(), run.state.date());
    let breakdown = match (run.state.explain(options.what.as_deref().unwrap_or_default()), &options.what) {
        (Ok(breakdown), _) => breakdown,
        (Err(unknown), None) => {
            unknown.known.iter().for_each(|topic| terminal.say(topic));
            terminal.answer(&json!({"topics": unknown.known}));
            return Ok(Status::Fine);
        }
        (Err(unknown), Some(what)) => {
            let advice = suggest(what, &unknown.known).unwrap_or_else(|| "leave WHAT out for a list".into());
            return Err(Failure::Usage(format!("at {date}, {unknown}; {advice}")));
        }
    };
    let (whole, mut rows) = (Part::of::<R>(&breakdown, &data), Vec::new());
    whole.rows(0, &mut rows);
    terminal.say(format_args!("At {date}:\n"));
    columns(&rows).into_iter().for_each(|line| terminal.say(line));
    terminal.answer(&json!({"tick": tick, "date": date, "breakdown": whole}));
    Ok(Status::Fine)
}
