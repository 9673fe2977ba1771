//! `replay --step`: an interactive debugger that moves back and forth through a game.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use blunderdark_core::{
    Event, Ruleset, Span, Ticks,
    replay::{EventFilter, Timeline},
};
use blunderdark_data::{GameData, suggest};
use blunderdark_files::{OutputKind, Outputs};

use crate::{
    explain,
    recorder::EventOptions,
    run::{LoadStatus, LoadedGame},
    terminal::{Failure, Status, Terminal},
};

const HELP: &str = "\
next [N], back [N]   N commands of the file, by default 1; an empty line is `next`
+TIME, -TIME         that much later or earlier, as in +1 or -2h
go TIME              to that long after the start of the game
line N               to just before the command on that line
map [FLOOR]          a map of the floor
report               a summary of the game
explain [WHAT]       a number or a command; by default the next command
save FILE            the game as it is here
quit";

struct Session<'a, R: Ruleset> {
    timeline: Timeline<R>,
    /// The line of each command.
    lines: Vec<usize>,
    filter: EventFilter,
    data: &'a GameData,
    outputs: Outputs,
}

pub fn map<R: Ruleset>(state: &R, floor: u8) -> Result<String, Failure> {
    state.map(floor).ok_or_else(|| match state.map(1) {
        Some(_) => Failure::Usage(format!("at {} there is no floor {floor}", state.date())),
        None => Failure::Usage(format!("the {} has no map", R::NAME)),
    })
}

/// Reads commands from standard input. A mistyped one is reported and skipped, and if the input is a script it makes
/// the exit status 2.
pub fn step_through<R: Ruleset>(
    game: LoadedGame<R>,
    until: Option<Span>,
    events: &EventOptions,
    data: &GameData,
    outputs: Outputs,
    terminal: &mut Terminal,
) -> Result<Status, Failure> {
    let (lines, commands) = game.commands.into_iter().unzip();
    let mut session = Session {
        timeline: Timeline::new(game.first, commands),
        lines,
        filter: events.only.filter::<R>()?,
        data,
        outputs,
    };
    until.into_iter().for_each(|span| session.timeline.seek_tick(span.in_ticks(R::TICKS_PER_MINUTE), drop));
    session.print_position(terminal);
    let (is_interactive, mut status) = (io::stdin().is_terminal(), Status::Success);
    is_interactive.then(|| terminal.eprint("`help` lists what can be typed."));
    terminal.flush();
    for line in io::stdin().lines() {
        let line = line.map_err(|error| Failure::Usage(format!("can't read what is typed: {error}")))?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if matches!(line, "q" | "quit") || terminal.is_broken() {
            break;
        }
        if let Err(failure) = session.execute(line, terminal) {
            terminal.eprint(failure);
            status = if is_interactive { status } else { Status::BadInput };
        }
        terminal.flush();
    }
    Ok(status)
}

fn parsed<T: std::str::FromStr<Err: std::fmt::Display>>(text: &str, default: &str) -> Result<T, Failure> {
    let text = if text.is_empty() { default } else { text };
    text.parse().map_err(|error| Failure::Usage(format!("`{text}`: {error}")))
}

impl<R: Ruleset> Session<'_, R> {
    fn execute(&mut self, line: &str, terminal: &mut Terminal) -> Result<(), Failure> {
        let (word, rest) =
            line.split_at(if line.starts_with(['+', '-']) { 1 } else { line.find(' ').unwrap_or(line.len()) });
        let (rest, state, done) = (rest.trim(), self.timeline.state(), self.timeline.done());
        let (now, ticks) =
            (state.tick().0, || parsed::<Span>(rest, "").map(|span| span.in_ticks(R::TICKS_PER_MINUTE).0));
        let sink = |event: Event<R::Happening>| {
            if self.filter.admits(&event) {
                terminal.print(format_args!("  {event}"))
            }
        };
        match word {
            "" | "n" | "next" => self.timeline.seek_command(done.saturating_add(parsed(rest, "1")?), sink),
            "b" | "back" => {
                let begun = done + usize::from(self.timeline.is_mid_wait());
                self.timeline.seek_command(begun.saturating_sub(parsed(rest, "1")?), drop);
            }
            "+" => self.timeline.seek_tick(Ticks(now.saturating_add(ticks()?)), sink),
            "-" => self.timeline.seek_tick(Ticks(now.saturating_sub(ticks()?)), drop),
            "go" => self.timeline.seek_tick(Ticks(ticks()?), drop),
            "line" => {
                let line: usize = parsed(rest, "")?;
                self.timeline.seek_command(self.lines.partition_point(|&own| own < line), drop);
            }
            _ => return self.query(word, rest, terminal),
        }
        self.print_position(terminal);
        Ok(())
    }

    fn query(&self, word: &str, rest: &str, terminal: &mut Terminal) -> Result<(), Failure> {
        let state = self.timeline.state();
        match (word, self.timeline.commands().get(self.timeline.done())) {
            ("map", _) => terminal.print(map(state, parsed(rest, "1")?)?),
            ("report", _) => terminal.print(state.report()),
            ("explain", Some(next)) if rest.is_empty() => {
                _ = explain::print_breakdown(
                    state,
                    &state.explain_command(next),
                    self.data,
                    &LoadStatus::default(),
                    terminal,
                )
            }
            ("explain", _) => {
                _ = explain::print_breakdown(
                    state,
                    &explain::breakdown(state, rest)?,
                    self.data,
                    &LoadStatus::default(),
                    terminal,
                )
            }
            ("save", _) if !rest.is_empty() => {
                self.outputs.clone().claim(Path::new(rest), OutputKind::Save)?.save(state)?
            }
            ("help" | "?", _) => terminal.print(HELP),
            _ => {
                let known = ["next", "back", "go", "line", "map", "report", "explain", "save", "help", "quit"];
                let advice = suggest(word, known.iter().filter(|&&it| it != word))
                    .unwrap_or_else(|| "`help` lists what can be typed".into());
                return Err(Failure::Usage(format!("`{word}` is not understood; {advice}")));
            }
        }
        Ok(())
    }

    fn print_position(&self, terminal: &mut Terminal) {
        let (state, done) = (self.timeline.state(), self.timeline.done());
        let next = match self.timeline.commands().get(done).and_then(|command| serde_json::to_string(command).ok()) {
            Some(command) => format!(
                "{} line {}: {command}",
                if self.timeline.is_mid_wait() { "in" } else { "before" },
                self.lines[done]
            ),
            None => "at the end".into(),
        };
        terminal.print(format_args!("tick {}, {}, hash {}, {next}", state.tick(), state.date(), state.hash()));
    }
}
