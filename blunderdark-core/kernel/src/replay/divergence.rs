//! Finding the first point at which two games differ, by running them in lockstep.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::Serialize;
use serde_json::Value;

use crate::{
    collections::Gather,
    content::Date,
    traits::{Ruleset, Stepper, execute_named, implied_resume},
    values::Ticks,
};

/// How many ticks the reference stepper takes between two checks of the time limit.
const REFERENCE_STRIDE: u32 = 60;

/// The first point at which two games differ, in their states or in their events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Divergence {
    /// Ticks since the start of the first game.
    pub tick: Ticks,
    /// The same time on the first game's clock.
    pub date: Date,
    /// What each game had just done.
    pub sides: [Side; 2],
    /// The fields that then differ.
    pub fields: Vec<Difference>,
}

/// What one of two games did as they diverged. Every field is empty if they differed from the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Side {
    /// The line of the command, which may be a wait.
    pub line: Option<usize>,
    /// The command as JSON, unless it is a wait.
    pub command: Option<String>,
    /// The events of that command, or of the tick, in English.
    pub events: Vec<String>,
}

/// A field of the saved state that is not the same in two games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Difference {
    /// The field's dotted path in a JSON save, where an item of a list goes by its name if it has one.
    pub path: String,
    /// The field's value in each game, if it is there.
    pub values: [Option<String>; 2],
}

impl Difference {
    /// Every field in which two states differ. They may have different content.
    pub fn between<R: Ruleset>(one: &R, other: &R) -> Vec<Self> {
        // The conversion fails only on a key that is not text, and a save has none.
        let [one, other] = [one, other].map(|state| serde_json::to_value(state.to_saved()).unwrap_or_default());
        let mut found = Vec::new();
        Self::gather("", [Some(&one), Some(&other)], &mut found);
        found
    }

    fn gather(path: &str, values: [Option<&Value>; 2], found: &mut Vec<Self>) {
        if values[0] == values[1] {
            return;
        }
        let before = found.len();
        if let [Some(one), Some(other)] = values.map(|value| parts(value?)) {
            for key in one.keys().chain(other.keys().filter(|key| !one.contains_key(*key))) {
                let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                Self::gather(&path, [&one, &other].map(|parts| parts.get(key).copied()), found);
            }
        }
        // Plain values, and lists that differ only in their order, are reported whole.
        if found.len() == before {
            let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
            found.push(Self { path: path.into(), values: values.map(|value| value.map(text)) });
        }
    }
}

/// The parts of a value by key: the fields of an object, or the items of a list of objects or of rows. A list of plain
/// values has none, and is compared whole.
fn parts(value: &Value) -> Option<BTreeMap<String, &Value>> {
    if let Value::Object(fields) = value {
        return Some(fields.iter().map(|(key, field)| (key.clone(), field)).gather());
    }
    let items =
        value.as_array().filter(|items| items.is_empty() || items.iter().any(|it| it.is_object() || it.is_array()))?;
    let name = |item: &Value| match item {
        Value::Array(row) => Some(row.iter().filter_map(Value::as_str).take(2).collect::<Vec<_>>().join(" ")),
        _ => ["name", "resource", "source", "id", "kind"].iter().find_map(|key| item[key].as_str()).map(String::from),
    };
    let named: BTreeMap<_, _> =
        items.iter().filter_map(|item| Some((name(item).filter(|it| !it.is_empty())?, item))).gather();
    let numbered = || items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).gather();
    Some(if named.len() == items.len() { named } else { numbered() })
}

/// One of the two games, with the commands that it has yet to run.
struct Runner<R, I> {
    state: R,
    commands: I,
    /// The line of the wait that is under way, and how many ticks of it are left.
    waiting: (usize, u32),
}

impl<R: Ruleset, I: Iterator<Item = (usize, R::Command)>> Runner<R, I> {
    /// Runs the game's next command, if it has one before time next passes.
    fn act(&mut self, stepper: Stepper) -> Option<Side> {
        while self.waiting.1 == 0 {
            let (line, command) = self.commands.next()?;
            if let Some(first) = implied_resume(&self.state, &command) {
                let events = run(&mut self.state, &first, stepper);
                self.waiting = (line, self.state.duration_of(&command).unwrap_or_default().0);
                return Some(Side { line: Some(line), command: serde_json::to_string(&first).ok(), events });
            }
            match self.state.duration_of(&command).filter(|_| self.state.check(&command).is_ok()) {
                Some(Ticks(ticks)) => self.waiting = (line, ticks),
                None => {
                    let events = run(&mut self.state, &command, stepper);
                    return Some(Side { line: Some(line), command: serde_json::to_string(&command).ok(), events });
                }
            }
        }
        None
    }

    /// Advances the current wait by at most `ticks`. Gives up with `None` once `has_time` returns false.
    fn wait(&mut self, ticks: u32, stepper: Stepper, has_time: &mut dyn FnMut() -> bool) -> Option<Side> {
        let (line, left) = self.waiting;
        let (mut ticks, mut events) = (ticks.min(left), Vec::new());
        self.waiting.1 -= ticks;
        while stepper == Stepper::Reference && ticks > REFERENCE_STRIDE {
            events.extend(run(&mut self.state, &R::wait(Ticks(REFERENCE_STRIDE)), stepper));
            ticks -= REFERENCE_STRIDE;
            has_time().then_some(())?;
        }
        events.extend(run(&mut self.state, &R::wait(Ticks(ticks)), stepper));
        Some(Side { line: (left > 0).then_some(line), command: None, events })
    }
}

fn run<R: Ruleset>(state: &mut R, command: &R::Command, stepper: Stepper) -> Vec<String> {
    let mut events = Vec::new();
    // The sink receives a refusal as an event.
    let _ = execute_named(state, command, stepper, |event| events.push(event.message().to_string()));
    events
}

impl Divergence {
    /// Plays two games side by side, and returns where they first differ. Each is given as its state, its stepper and
    /// its commands with their line numbers.
    ///
    /// The games are compared after each command and each day. A day in which they diverge is replayed by the hour, and
    /// that hour by the tick. If one game runs on after the other has ended, they diverge at its next command or tick.
    pub fn find<R: Ruleset, I>(games: [(R, Stepper, I); 2]) -> Option<Self>
    where
        I: IntoIterator<Item = (usize, R::Command)>,
    {
        Self::find_while(games, &mut || true)
    }

    /// Like [`Divergence::find`], but gives up with `None` once `has_time` returns false. That is called before each
    /// command and each day of a wait, and every [`REFERENCE_STRIDE`] ticks of the reference stepper.
    pub(super) fn find_while<R: Ruleset, I>(
        games: [(R, Stepper, I); 2],
        has_time: &mut dyn FnMut() -> bool,
    ) -> Option<Self>
    where
        I: IntoIterator<Item = (usize, R::Command)>,
    {
        let steppers = games.each_ref().map(|game| game.1);
        let mut runners = games.map(|(state, _, it)| Runner { state, commands: it.into_iter(), waiting: (0, 0) });
        let hour = 60 * R::TICKS_PER_MINUTE;
        let (mut sides, mut strides) = (<[Side; 2]>::default(), &[24 * hour, hour, 1][..]);
        while Self::agree(&runners, &sides) {
            has_time().then_some(())?;
            let acts = [0, 1].map(|index| runners[index].act(steppers[index]));
            if acts.iter().any(Option::is_some) {
                sides = acts.map(Option::unwrap_or_default);
                continue;
            }
            let left = runners.each_ref().map(|runner| runner.waiting.1);
            let ticks = (left != [0, 0]).then(|| left[0].min(left[1]).clamp(1, strides[0]))?;
            let earlier = runners.each_ref().map(|runner| (runner.state.clone(), runner.waiting));
            for (index, runner) in runners.iter_mut().enumerate() {
                sides[index] = runner.wait(ticks, steppers[index], has_time)?;
            }
            if ticks > 1 && !Self::agree(&runners, &sides) {
                runners.iter_mut().zip(earlier).for_each(|(runner, earlier)| (runner.state, runner.waiting) = earlier);
                (sides, strides) = (Default::default(), &strides[1..]);
            }
        }
        let [one, other] = runners.map(|runner| runner.state);
        Some(Self { tick: one.tick(), date: one.date(), sides, fields: Difference::between(&one, &other) })
    }

    fn agree<R: Ruleset, I>([one, other]: &[Runner<R, I>; 2], sides: &[Side; 2]) -> bool {
        sides[0].events == sides[1].events && one.state.hash() == other.state.hash()
    }
}
