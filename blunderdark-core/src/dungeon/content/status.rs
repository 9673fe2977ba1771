//! Aspects that come and go: statuses of rooms and inhabitants, and events in the dungeon.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::compiler::{Compiler, words};
use crate::{
    dungeon::rules::{
        aspect::{Aspect, Heading},
        rule::RuleDef,
        stat::Layer,
        tags::Bearer,
    },
    kernel::{
        audit::At,
        name::Name,
        table::Index,
        time::{Span, Ticks},
    },
};

/// Something that a rule can give to a room or an inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Status"))]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    /// What can have it.
    of: Bearer,
    /// Without one it lasts until it is cured.
    duration: Option<Span>,
    /// Tags that its holder gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Status {
    pub(crate) aspect: Index<Aspect>,
    pub(crate) duration: Option<Ticks>,
}

impl StatusDef {
    pub(super) fn declare(&self, at: At<'_>, cx: &mut Compiler) {
        cx.learn(self.of, self.id, &self.tags, at);
        cx.status_bearers.push(self.of);
    }
}

impl Status {
    pub(super) fn compile(def: &StatusDef, at: At<'_>, cx: &mut Compiler) -> Self {
        let (owner, origin) = (&format!("status:{}", def.id), &format!("statuses.{}", def.id));
        let (title, words) = (cx.audit.title(def.id, def.name.as_deref(), at), words(def.id, &def.tags));
        let heading = Heading { owner, part: None, title, origin, bearer: def.of, layer: Layer::Own, words };
        let duration = def.duration.map(|span| cx.length(span, at.field("duration")));
        Self { aspect: heading.compile(&[("rules", &def.rules)], at, cx), duration }
    }
}

/// Something that happens to the whole dungeon, unasked.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Event"))]
#[serde(deny_unknown_fields)]
pub(crate) struct EventDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    /// How long it is on its way after a rule brings it. Only foresight shows it coming.
    delay: Span,
    duration: Span,
    /// Rules that the dungeon holds while it lasts.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct EventKind {
    pub(crate) aspect: Index<Aspect>,
    pub(crate) delay: Ticks,
    pub(crate) duration: Ticks,
}

impl EventKind {
    pub(super) fn compile(def: &EventDef, at: At<'_>, cx: &mut Compiler) -> Self {
        let (owner, origin) = (&format!("event:{}", def.id), &format!("events.{}", def.id));
        let (title, words) = (cx.audit.title(def.id, def.name.as_deref(), at), Vec::new());
        let heading = Heading { owner, part: None, title, origin, bearer: Bearer::Dungeon, layer: Layer::World, words };
        Self {
            aspect: heading.compile(&[("rules", &def.rules)], at, cx),
            delay: cx.length(def.delay, at.field("delay")),
            duration: cx.length(def.duration, at.field("duration")),
        }
    }
}
