//! Aspects that come and go: statuses of rooms and inhabitants, and events in the dungeon.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index},
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::rules::{
    compiler::Compiler,
    entry::{Entry, EntryHeader},
    rule::RuleDef,
    stat::Layer,
    tag_index::id_and_tags,
    tags::HolderKind,
};

/// Something that a rule can give to a room or an inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Status"))]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// What can have it.
    of: HolderKind,
    /// Without one it lasts until it is cured.
    duration: Option<Span>,
    /// How often it can be had at once. Its modifiers count for each time. By default 1.
    stacks: Option<u8>,
    /// The inhabitant is out of the dungeon: it keeps its post and its bed, but neither works, eats nor fights, and
    /// of its rules only those of such statuses hold.
    #[serde(default)]
    away: bool,
    /// Tags that its holder gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Status {
    pub(crate) entry: Index<Entry>,
    pub(crate) duration: Option<Ticks>,
    pub(crate) stacks: u8,
    pub(crate) is_away: bool,
}

impl StatusDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.declare_tags(self.of, &id_and_tags(self.id, &self.tags), at);
        cx.status_holder_kinds.push(self.of);
    }
}

impl Status {
    pub(super) fn compile(def: &StatusDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["status:", "statuses."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), id_and_tags(def.id, &def.tags));
        let header =
            EntryHeader { owner, part: None, title, origin, holder_kind: def.of, layer: Layer::Own, tag_names };
        let duration = def.duration.map(|span| cx.length(span, at.field("duration")));
        let (entry, stacks) = (header.compile(&[("rules", &def.rules)], at, cx), def.stacks.unwrap_or(1));
        cx.validator.within(stacks, 1..=100, "the number of stacks", at.field("stacks"));
        if def.away && def.of != HolderKind::Inhabitant {
            cx.validator.report(at.field("away"), "only an inhabitant can be away");
        }
        cx.entries[entry.as_usize()].status = cx.ids.statuses.find(&def.id);
        Self { entry, duration, stacks, is_away: def.away }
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
    description: Option<String>,
    /// How long it is on its way after a rule brings it. Only foresight shows it coming.
    delay: Span,
    /// Up to this many whole hours more are drawn.
    #[serde(rename = "delaySpread")]
    delay_spread: Option<Span>,
    duration: Span,
    /// Rules that the dungeon holds while it lasts.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct EventKind {
    pub(crate) entry: Index<Entry>,
    pub(crate) delay: Ticks,
    /// In hours.
    pub(crate) spread: u32,
    pub(crate) duration: Ticks,
}

impl EventKind {
    pub(super) fn compile(def: &EventDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["event:", "events."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), Vec::new());
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Dungeon,
            layer: Layer::World,
            tag_names,
        };
        Self {
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            delay: cx.length(def.delay, at.field("delay")),
            spread: def
                .delay_spread
                .map_or(0, |it| cx.calendar.compile_hours(it, at.field("delaySpread"), &mut cx.validator)),
            duration: cx.length(def.duration, at.field("duration")),
        }
    }
}
