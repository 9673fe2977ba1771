//! Collects the events of a step for its answer.

use std::{
    collections::BTreeMap,
    mem::{Discriminant, discriminant},
};

use blunderdark_core::{Date, Event, Ticks, Told, text::Tell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{json, read};

/// The most events in an answer. The latest are kept, and all are counted.
const MOST_EVENTS: usize = 10_000;

/// An event.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Notice<H> {
    // This is first because some JSON libraries need the tag, `event`, to be the first key.
    #[serde(flatten)]
    what: Told<H>,
    tick: Ticks,
    date: Date,
}

pub(crate) struct Collector<'a, H> {
    only: Option<&'a [String]>,
    events: Vec<Event<H>>,
    /// The kinds of event seen so far, each with its name and count. They are few enough for a linear search.
    kinds: Vec<(Discriminant<H>, String, usize)>,
}

fn kind_of(happening: &impl Serialize) -> String {
    #[derive(Deserialize)]
    struct Tag {
        event: String,
    }
    read::<Tag>(&json(happening)).map(|it| it.event).unwrap_or_default()
}

impl<'a, H: Serialize + Tell> Collector<'a, H> {
    /// A collector that keeps the events of the kinds in `only`, or by default all.
    pub(crate) fn new(only: Option<&'a [String]>) -> Self {
        Self { only, events: Vec::new(), kinds: Vec::new() }
    }

    pub(crate) fn add(&mut self, event: Event<H>) {
        let seen = discriminant(&event.what);
        let index = self.kinds.iter().position(|it| it.0 == seen).unwrap_or_else(|| {
            self.kinds.push((seen, kind_of(&event.what), 0));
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

    pub(crate) fn has_seen_any(&self, kinds: &[String]) -> bool {
        self.kinds.iter().any(|(_, kind, _)| kinds.contains(kind))
    }

    /// The events that are kept, and how many there were of each kind.
    pub(crate) fn finish(self) -> (Vec<Notice<H>>, BTreeMap<String, usize>) {
        let too_old = self.events.len().saturating_sub(MOST_EVENTS);
        let events = self.events.into_iter().skip(too_old);
        let events = events.map(|it| Notice { tick: it.tick, date: it.date, what: it.into() });
        (events.collect(), self.kinds.into_iter().map(|(_, kind, count)| (kind, count)).collect())
    }
}
