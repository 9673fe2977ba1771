//! Temporary entries: statuses of rooms and inhabitants, and events in the whole dungeon.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, PathStep},
    text::Meta,
    values::{Name, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use super::glossary::term_of;
use crate::rules::{
    compiler::Compiler,
    effect::{Effect, InhabitantEffect},
    entry::{Entry, EntryHeader},
    rule::RuleDef,
    stat::Layer,
    tag_index::id_and_tags,
    tags::HolderKind,
    trigger::Trigger,
};

/// A state, with its own tags and rules, that a rule can give to a room or an inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Status"))]
#[serde(deny_unknown_fields)]
pub(crate) struct StatusDef {
    /// The unique id by which data, commands and saves refer to this status.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// Whether the status is for a `room` or an `inhabitant`.
    of: HolderKind,
    /// How long the status lasts. By default it lasts until it is cured.
    duration: Option<Span>,
    /// The most stacks that one holder can have, from 1 to 100. Its modifiers count once for each stack. By default 1.
    stacks: Option<u8>,
    /// If true, the inhabitant is out of the dungeon. It keeps its post and its bed, but does not work, eat or fight,
    /// and holds only the rules of its `away` statuses.
    #[serde(default)]
    away: bool,
    /// Tags that its holder gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The rules that a room or an inhabitant holds while it has the status.
    #[serde(default)]
    rules: Vec<RuleDef>,
    /// If true, the pace's `slowdown` multiplies the `duration`.
    #[serde(default)]
    paced: bool,
    /// If true, an inhabitant with the status needs no bed: it can be summoned at the population limit, and does not
    /// count towards it.
    #[serde(default)]
    bedless: bool,
}

/// A compiled [`StatusDef`].
#[derive(Debug)]
pub(crate) struct Status {
    pub(crate) entry: Index<Entry>,
    pub(crate) duration: Option<Ticks>,
    pub(crate) stacks: u8,
    pub(crate) is_away: bool,
    pub(crate) is_bedless: bool,
    /// Whether its holder goes for good when the status runs out. A hybrid inherits such a status from a parent.
    pub(crate) is_terminal: bool,
}

impl StatusDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.declare_tags(self.of, &id_and_tags(self.id, &self.tags), at);
        cx.status_holder_kinds.push(self.of);
        cx.bedless_statuses.push(self.bedless);
    }
}

impl Status {
    pub(super) fn compile(def: &StatusDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["status:", "statuses."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("status", def, def.tags), at), id_and_tags(def.id, &def.tags));
        let header =
            EntryHeader { owner, part: None, title, origin, holder_kind: def.of, layer: Layer::Own, tag_names };
        let duration =
            def.duration.map(|span| cx.slowdown.only_if(def.paced).time(cx.length(span, at.field("duration"))));
        let (entry, stacks) = (header.compile(&[("rules", &def.rules)], at, cx), def.stacks.unwrap_or(1));
        cx.validator.within(stacks, 1..=100, "the number of stacks", at.field("stacks"));
        if def.away && def.of != HolderKind::Inhabitant {
            cx.validator.report(at.field("away"), "only an inhabitant can be away");
        }
        cx.entries[entry.as_usize()].status = cx.ids.statuses.find(&def.id);
        if def.bedless && def.of != HolderKind::Inhabitant {
            cx.validator.report(at.field("bedless"), "only an inhabitant can be bedless");
        }
        let rules = cx.entries[entry.as_usize()].triggered.iter().map(|&it| &cx.rules[it]);
        let mut endings = rules.filter(|it| it.trigger == Trigger::End && it.to.is_none()).flat_map(|it| &it.effects);
        let is_terminal =
            endings.any(|it| matches!(it, Effect::Inhabitant(InhabitantEffect::Vanish | InhabitantEffect::Remove)));
        Self { entry, duration, stacks, is_away: def.away, is_bedless: def.bedless, is_terminal }
    }
}

/// Something that happens to the whole dungeon for a time. Rules bring it with the effect `event`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Event"))]
#[serde(deny_unknown_fields)]
pub(crate) struct EventDef {
    /// The unique id by which data, commands and saves refer to this event.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// How long after a rule brings the event it begins. Only `foresight` shows it coming.
    delay: Span,
    /// The most that is added to `delay` at random, in whole hours. By default nothing is added.
    #[serde(rename = "delaySpread")]
    delay_spread: Option<Span>,
    /// How long the event lasts.
    duration: Span,
    /// The rules that the dungeon holds while the event lasts.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`EventDef`].
#[derive(Debug)]
pub(crate) struct EventKind {
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) delay: Ticks,
    /// The most hours that are added to `delay` at random.
    pub(crate) spread: u32,
    pub(crate) duration: Ticks,
}

impl EventKind {
    pub(super) fn compile(def: &EventDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["event:", "events."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("event", def), at), Vec::new());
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
            path: at.path(),
            delay: cx.length(def.delay, at.field("delay")),
            spread: def
                .delay_spread
                .map_or(0, |it| cx.calendar.compile_hours(it, at.field("delaySpread"), &mut cx.validator)),
            duration: cx.length(def.duration, at.field("duration")),
        }
    }
}
