//! The two requests that make a game go on.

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

/// An answer holds no more events than this: the latest. All are counted.
const MOST_EVENTS: usize = 10_000;

/// Commands to run in order.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step<C> {
    commands: Vec<C>,
    /// The kinds of event to hand over. By default, all.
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
    /// It stops early, after a tick or a bot's command with an event of one of these kinds.
    #[serde(default)]
    stop_at: Vec<String>,
    /// A bot that plays meanwhile.
    bot: Option<Name>,
}

/// What came of going on.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Stepped<H> {
    /// Since the start of the game.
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

struct Listener<'a, H> {
    only: Option<&'a [String]>,
    events: Vec<Event<H>>,
    /// Those that have been heard, each with its name and count. They are few.
    kinds: Vec<(Discriminant<H>, String, usize)>,
}

impl<R: Ruleset> Watcher<R> for Listener<'_, R::Happening> {
    fn event(&mut self, event: Event<R::Happening>) {
        let heard = discriminant(&event.what);
        let place = self.kinds.iter().position(|it| it.0 == heard).unwrap_or_else(|| {
            self.kinds.push((heard, value(&event.what)["event"].as_str().unwrap_or_default().into(), 0));
            self.kinds.len() - 1
        });
        let (_, kind, count) = &mut self.kinds[place];
        *count += 1;
        if self.only.is_none_or(|only| only.contains(kind)) {
            self.events.push(event);
        }
        if self.events.len() == 2 * MOST_EVENTS {
            self.events.drain(..MOST_EVENTS);
        }
    }
}

impl<'a, H: Serialize + std::fmt::Display> Listener<'a, H> {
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

/// By way of text, so that each type has one writer.
fn value(what: &impl Serialize) -> Json {
    serde_json::from_slice(json(what).as_bytes()).unwrap_or_default()
}

impl<C> Step<C> {
    pub(crate) fn run<R: Ruleset<Command = C>>(self, player: &mut Player<R>) -> String {
        let before = self.changes.then(|| value(&player.state().report()));
        let mut listener = Listener::new(self.only.as_deref());
        // The events tell of a refusal.
        self.commands.iter().for_each(|command| _ = player.play(command, &mut listener));
        let changes = before.map(|before| json_patch::diff(&before, &value(&player.state().report())));
        listener.answer(player.state().tick(), changes)
    }
}

/// A bot at the table. It keeps its place in its list from one request to the next.
#[derive(Clone)]
pub(crate) struct Guest<R: Autoplay> {
    id: Name,
    bot: Bot<R>,
    wakes: Ticks,
}

impl Advance {
    pub(crate) fn run<R: Autoplay>(self, player: &mut Player<R>, guest: &mut Option<Guest<R>>) -> Answer {
        if guest.as_ref().map(|it| it.id) != self.bot {
            let invite =
                |id| Bot::<R>::new(player.state().content(), id, 0).map(|bot| Guest { id, bot, wakes: Ticks(0) });
            *guest = self.bot.map(invite).transpose().map_err(|error| Error::new("unknown", error))?;
        }
        let (end, mut listener) = (player.state().tick().0.saturating_add(self.ticks.0), Listener::new(None));
        while player.state().tick().0 < end && !listener.kinds.iter().any(|(_, kind, _)| self.stop_at.contains(kind)) {
            let now = player.state().tick();
            let command = match guest {
                Some(guest) if guest.wakes <= now => {
                    let command = guest.bot.choose(player.state().view());
                    if let Some(rest) = R::waits(&command) {
                        guest.wakes = Ticks(now.0.saturating_add(rest.0.max(1)));
                        continue;
                    }
                    command
                }
                _ => R::wait(Ticks(1)),
            };
            if player.play(&command, &mut listener).is_err() {
                break;
            }
        }
        Ok(listener.answer(player.state().tick(), None))
    }
}
