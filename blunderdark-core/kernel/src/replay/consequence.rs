//! Finding the first moment at which something happens differently in two games.

use alloc::{
    collections::VecDeque,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::Serialize;
use serde_json::Value;

use super::Side;
use crate::{
    content::Date,
    traits::{Ruleset, Stepper, execute_named, implied_resume},
    values::{Amount, Percent, Span, Ticks},
};

/// The first tick at which one of two games has an event that the other lacks.
///
/// Events that differ only in amounts, shares or lengths of time count as the same, and so do a tick's events in another
/// order. Payments are left out. So a new price is a [`Divergence`](super::Divergence) as soon as it is paid, but has no
/// consequence until something is refused, or happens sooner, later or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Consequence {
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The same time on the game's clock.
    pub date: Date,
    /// The events that only that game has then, with the command of the first. A side with none is empty.
    pub sides: [Side; 2],
}

/// An event, and the command during which it happened.
struct Occurrence {
    tick: Ticks,
    date: Date,
    /// The event as JSON, without its amounts.
    gist: Value,
    text: String,
    line: usize,
    command: Option<String>,
}

/// One of the two games, which is played only as far as its events are asked for.
struct EventStream<R, I> {
    state: R,
    stepper: Stepper,
    commands: I,
    /// The line of the wait that is under way, and how many ticks of it are left.
    waiting: (usize, u32),
    events: VecDeque<Occurrence>,
}

impl<R: Ruleset, I: Iterator<Item = (usize, R::Command)>> EventStream<R, I> {
    /// Runs the next command, or a day of a wait. Returns `None` at the end of the game.
    fn advance(&mut self) -> Option<()> {
        let (line, left) = self.waiting;
        if left > 0 {
            let ticks = left.min(24 * 60 * R::TICKS_PER_MINUTE);
            self.waiting.1 -= ticks;
            self.run(line, &R::wait(Ticks(ticks)));
            return Some(());
        }
        let (line, command) = self.commands.next()?;
        implied_resume(&self.state, &command).iter().for_each(|first| self.run(line, first));
        match self.state.duration_of(&command).filter(|_| self.state.check(&command).is_ok()) {
            Some(Ticks(ticks)) => self.waiting = (line, ticks),
            None => self.run(line, &command),
        }
        Some(())
    }

    fn run(&mut self, line: usize, command: &R::Command) {
        let json = R::waits(command).is_none().then(|| serde_json::to_string(command).ok()).flatten();
        // The sink receives a refusal as an event.
        _ = execute_named(&mut self.state, command, self.stepper, |event| {
            if R::is_payment(&event.what) {
                return;
            }
            let (mut gist, text) = (serde_json::to_value(&event.what).unwrap_or_default(), event.message().to_string());
            drop_amounts(&mut gist);
            self.events.push_back(Occurrence {
                tick: event.tick,
                date: event.date,
                gist,
                text,
                line,
                command: json.clone(),
            });
        });
    }

    /// The time of the next event. The game is played past that tick, so that all the tick's events are known.
    fn next_moment(&mut self) -> Option<(Ticks, Date)> {
        while self.events.front().is_none_or(|it| it.tick >= self.state.tick()) && self.advance().is_some() {}
        self.events.front().map(|it| (it.tick, it.date))
    }

    fn take_at(&mut self, tick: Ticks) -> Vec<Occurrence> {
        let count = self.events.iter().take_while(|it| it.tick == tick).count();
        self.events.drain(..count).collect()
    }
}

/// Blanks each amount, share and length of time, which are all text in JSON, and the numbers within any English.
fn drop_amounts(value: &mut Value) {
    match value {
        Value::String(text)
            if text.parse::<Amount>().is_ok() || text.parse::<Percent>().is_ok() || text.parse::<Span>().is_ok() =>
        {
            text.clear()
        }
        Value::String(text) if text.contains(' ') => text.retain(|it| !it.is_ascii_digit() && it != '.'),
        Value::Array(items) => items.iter_mut().for_each(drop_amounts),
        Value::Object(fields) => fields.values_mut().for_each(drop_amounts),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => {}
    }
}

impl Consequence {
    /// Plays two games, and returns the first consequence of whatever differs between them. Each is given as for
    /// [`Divergence::find`](super::Divergence::find).
    pub fn find<R: Ruleset, I>(games: [(R, Stepper, I); 2]) -> Option<Self>
    where
        I: IntoIterator<Item = (usize, R::Command)>,
    {
        let mut streams = games.map(|(state, stepper, commands)| EventStream {
            state,
            stepper,
            commands: commands.into_iter(),
            waiting: (0, 0),
            events: VecDeque::new(),
        });
        loop {
            let (tick, date) = streams.iter_mut().filter_map(EventStream::next_moment).min_by_key(|it| it.0)?;
            let [mut one, mut other] = streams.each_mut().map(|stream| stream.take_at(tick));
            one.retain(|own| other.iter().position(|it| it.gist == own.gist).map(|twin| other.remove(twin)).is_none());
            if !one.is_empty() || !other.is_empty() {
                let side = |events: Vec<Occurrence>| Side {
                    line: events.first().map(|it| it.line),
                    command: events.first().and_then(|it| it.command.clone()),
                    events: events.into_iter().map(|it| it.text).collect(),
                };
                return Some(Self { tick, date, sides: [one, other].map(side) });
            }
        }
    }
}

/// Describes the consequence in one line, as a change from the first game to the second.
impl fmt::Display for Consequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, after] = &self.sides;
        let lost = before.events.first().map(|event| format!("no longer at this time: {event}"));
        after.line.or(before.line).map_or(Ok(()), |line| write!(f, "line {line}, "))?;
        write!(f, "{}: {}", self.date, after.events.first().cloned().or(lost).unwrap_or_default())
    }
}
