//! The two requests that advance a game.

use std::{
    collections::BTreeMap,
    mem::{Discriminant, discriminant},
};

use blunderdark_core::{
    Date, Event, Name, Ruleset, Ticks, Told,
    bot::{Autoplay, Bot},
    replay::{Player, Watcher},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{Answer, Error, json};

/// The most events in an answer. The latest are kept, and all are counted.
const MOST_EVENTS: usize = 10_000;

/// Commands to run in order.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step<C> {
    commands: Vec<C>,
    /// The kinds of event to return. By default, all.
    only: Option<Vec<String>>,
    /// Whether to say how the report has changed.
    #[serde(default)]
    changes: bool,
}

/// Time to let pass, a tick at a time.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Advance {
    ticks: Ticks,
    /// Time stops early, after a tick or a bot's command with an event of one of these kinds.
    #[serde(default)]
    stop_at: Vec<String>,
    /// A bot that plays meanwhile.
    bot: Option<Name>,
}

/// The result of advancing a game.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Stepped<H> {
    /// Ticks since the start of the game.
    tick: Ticks,
    events: Vec<Notice<H>>,
    /// How many events there were of each kind.
    counts: BTreeMap<String, usize>,
    /// If it was asked for, a JSON Patch (RFC 6902) from the report before to the report after.
    #[schemars(with = "Option<Vec<Json>>")]
    changes: Option<json_patch::Patch>,
}

/// An event.
#[derive(Serialize, JsonSchema)]
struct Notice<H> {
    tick: Ticks,
    date: Date,
    #[serde(flatten)]
    what: Told<H>,
}

struct EventCollector<'a, H> {
    only: Option<&'a [String]>,
    events: Vec<Event<H>>,
    /// The kinds of event seen so far, each with its name and count. They are few enough for a linear search.
    kinds: Vec<(Discriminant<H>, String, usize)>,
}

impl<R: Ruleset> Watcher<R> for EventCollector<'_, R::Happening> {
    fn event(&mut self, event: Event<R::Happening>) {
        let seen = discriminant(&event.what);
        let index = self.kinds.iter().position(|it| it.0 == seen).unwrap_or_else(|| {
            self.kinds.push((seen, value(&event.what)["event"].as_str().unwrap_or_default().into(), 0));
            self.kinds.len() - 1
        });
        let (_, kind, count) = &mut self.kinds[index];
        *count += 1;
        if self.only.is_none_or(|only| only.contains(kind)) {
            self.events.push(event);
        }
        if self.events.len() == 2 * MOST_EVENTS {
            self.events.drain(..MOST_EVENTS);
        }
    }
}

impl<'a, H: Serialize + std::fmt::Display> EventCollector<'a, H> {
    fn new(only: Option<&'a [String]>) -> Self {
        Self { only, events: Vec::new(), kinds: Vec::new() }
    }

    fn answer(self, tick: Ticks, changes: Option<json_patch::Patch>) -> String {
        let too_old = self.events.len().saturating_sub(MOST_EVENTS);
        let events = self.events.into_iter().skip(too_old);
        let events = events.map(|it| Notice { tick: it.tick, date: it.date, what: Told::new(it.what) }).collect();
        json(&Stepped {
            tick,
            events,
            counts: self.kinds.into_iter().map(|(_, kind, count)| (kind, count)).collect(),
            changes,
        })
    }
}

/// Converts through JSON text, so that only one serialiser is compiled for each type.
fn value(what: &impl Serialize) -> Json {
    serde_json::from_slice(json(what).as_bytes()).unwrap_or_default()
}

impl<C> Step<C> {
    pub(crate) fn run<R: Ruleset<Command = C>>(self, player: &mut Player<R>) -> String {
        let before = self.changes.then(|| value(&player.state().report()));
        let mut collector = EventCollector::new(self.only.as_deref());
        // A refusal is reported as an event.
        self.commands.iter().for_each(|command| _ = player.play(command, &mut collector));
        let changes = before.map(|before| json_patch::diff(&before, &value(&player.state().report())));
        collector.answer(player.state().tick(), changes)
    }
}

/// A bot that is playing the game. It keeps its state from one request to the next.
#[derive(Clone)]
pub(crate) struct ActiveBot<R: Autoplay> {
    id: Name,
    bot: Bot<R>,
    wakes_at: Ticks,
}

impl Advance {
    pub(crate) fn run<R: Autoplay>(self, player: &mut Player<R>, active_bot: &mut Option<ActiveBot<R>>) -> Answer {
        if active_bot.as_ref().map(|it| it.id) != self.bot {
            let start_bot = |id| {
                Bot::<R>::new(player.state().content(), id, 0).map(|bot| ActiveBot { id, bot, wakes_at: Ticks(0) })
            };
            *active_bot = self.bot.map(start_bot).transpose().map_err(|error| Error::new("unknown", error))?;
        }
        let (end, mut collector) = (player.state().tick().0.saturating_add(self.ticks.0), EventCollector::new(None));
        while player.state().tick().0 < end && !collector.kinds.iter().any(|(_, kind, _)| self.stop_at.contains(kind)) {
            let now = player.state().tick();
            let command = match active_bot {
                Some(active_bot) if active_bot.wakes_at <= now => {
                    let command = active_bot.bot.choose(player.state().view());
                    if let Some(rest) = R::waits(&command) {
                        active_bot.wakes_at = Ticks(now.0.saturating_add(rest.0.max(1)));
                        continue;
                    }
                    command
                }
                _ => R::wait(Ticks(1)),
            };
            if player.play(&command, &mut collector).is_err() {
                break;
            }
        }
        Ok(collector.answer(player.state().tick(), None))
    }
}
