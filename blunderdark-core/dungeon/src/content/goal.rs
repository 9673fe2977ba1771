//! The goals that a bot's priority can have. Each says what is wanted, and leaves where and who to a planner.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::BitSet,
    content::{AnyOf, Bounds, BoundsDef, DocPath, Index},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::room::RoomKind,
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        effect::one,
        rule::{Rule, Switch},
        tags::HolderKind,
        trigger::Trigger,
    },
};

#[derive(Clone, Debug)]
pub(crate) enum BotGoal {
    Build(BuildGoal),
    Connect(Condition),
    Staff(StaffGoal),
    Recruit(InhabitantGoal),
    Fuse(InhabitantGoal),
    Unassign(Condition),
    Dismiss(Condition),
    /// An upgrade or a feature.
    Improve(UpgradeGoal),
    Repair(Condition),
    /// In order of preference.
    Research(Vec<Index<kind::Project>>),
    Dig(u8),
    /// These three have every rule that goes by the id.
    Use(Vec<Index<Rule>>),
    Craft(Vec<Index<Rule>>, usize),
    Switch(Vec<Index<Rule>>, bool),
    Trap(Vec<Index<kind::Trap>>, usize),
    Rally(Condition),
    Random(u8),
}

/// Rooms to build.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BuildGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct BuildDef {
    pub(super) room: Name,
    /// Until there are this many on the `floors`. By default 1.
    #[serde(default = "one")]
    up_to: u16,
    /// By default all. The shallowest that will do is taken.
    floors: Option<BoundsDef>,
    /// The most on any one floor.
    per_floor: Option<u16>,
    /// It goes next to a room with this id or tag, if it can.
    beside: Option<AnyOf<Name>>,
    /// It goes next to no room with this id or tag, if it can.
    away_from: Option<AnyOf<Name>>,
    /// It goes next to no room at all, and is reached by a hallway.
    #[serde(default)]
    apart: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct BuildGoal {
    pub(crate) kind: Index<kind::Room>,
    pub(crate) up_to: usize,
    pub(crate) floors: Option<Bounds>,
    pub(crate) per_floor: usize,
    pub(crate) beside: BitSet,
    pub(crate) away_from: BitSet,
    pub(crate) is_apart: bool,
}

impl BuildDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        if self.apart && (self.beside.is_some() || self.away_from.is_some()) {
            cx.validator.report(at.field("apart"), "a room that stands apart has no neighbours to choose");
        }
        BotGoal::Build(BuildGoal {
            kind: cx.ids.rooms.resolve(self.room, at.field("room"), &mut cx.validator).unwrap_or_default(),
            up_to: self.up_to.into(),
            floors: self.floors.map(|floors| Bounds::compile(floors, at.field("floors"), &mut cx.validator)),
            per_floor: self.per_floor.map_or(usize::MAX, usize::from),
            beside: room_entries(self.beside.as_ref(), at.field("beside"), cx),
            away_from: room_entries(self.away_from.as_ref(), at.field("awayFrom"), cx),
            is_apart: self.apart,
        })
    }
}

/// The aspects of rooms that have any of these ids or tags.
fn room_entries(tags: Option<&AnyOf<Name>>, at: DocPath<'_>, cx: &mut Compiler) -> BitSet {
    let tags: Vec<_> = tags.iter().flat_map(|tags| tags.each(&at, &mut cx.validator)).collect();
    let tags = Vec::from_iter(tags.into_iter().map(|(at, &tag)| cx.room_tag(tag, at)));
    let entries =
        cx.entries.iter().enumerate().filter(|(_, it)| !tags.is_empty() && it.holder_kind == HolderKind::Room);
    entries.filter(|(_, it)| it.tag_names.iter().any(|tag| tags.contains(tag))).map(|(index, _)| index).collect()
}

/// Rooms to fill.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "StaffGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct StaffDef {
    /// Those with this id or tag, or any of a list.
    pub(super) rooms: AnyOf<Name>,
    /// Ids or tags of inhabitants, the best first.
    with: Vec<Name>,
    /// How many in each room. By default as many as it holds.
    each: Option<u8>,
    /// By default the room's usual one.
    role: Option<Name>,
    /// Even those whom the room would scare.
    #[serde(default)]
    scared: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct StaffGoal {
    pub(crate) rooms: BitSet,
    /// The best first.
    pub(crate) with: Vec<Index<kind::Species>>,
    pub(crate) each: usize,
    pub(crate) role: Option<Name>,
    pub(crate) may_be_scared: bool,
}

impl StaffDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        self.role.and_then(|role| cx.ids.roles.resolve(role, at.field("role"), &mut cx.validator));
        BotGoal::Staff(StaffGoal {
            rooms: room_entries(Some(&self.rooms), at.field("rooms"), cx),
            with: in_order(&self.with, at.field("with"), cx, Compiler::species),
            each: self.each.map_or(usize::MAX, usize::from),
            role: self.role,
            may_be_scared: self.scared,
        })
    }
}

/// What each word stands for, in the order of the words and without repeats.
fn in_order<T: PartialEq>(
    tags: &[Name],
    at: DocPath<'_>,
    cx: &mut Compiler,
    meaning: impl Fn(&mut Compiler, Name, DocPath<'_>) -> Vec<T>,
) -> Vec<T> {
    cx.validator.within(tags.len(), 1..=100, "the length of this list", at);
    let mut all = Vec::new();
    for found in at.each(tags).take(100).flat_map(|(at, &tag)| meaning(cx, tag, at)) {
        if !all.contains(&found) {
            all.push(found);
        }
    }
    all
}

/// Inhabitants to have.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InhabitantGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct QuotaDef {
    pub(super) kind: Name,
    /// Until there are this many. By default 1.
    #[serde(default = "one")]
    up_to: u16,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct InhabitantGoal {
    pub(crate) species: Index<kind::Species>,
    pub(crate) up_to: usize,
}

impl QuotaDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> InhabitantGoal {
        let species = cx.ids.species.resolve(self.kind, at.field("kind"), &mut cx.validator).unwrap_or_default();
        InhabitantGoal { species, up_to: self.up_to.into() }
    }
}

/// An upgrade to have.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "UpgradeGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct UpgradeDef {
    pub(super) to: Name,
    /// What must be true of the room.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
    /// Until this many such rooms have it. By default all.
    up_to: Option<u16>,
}

/// A feature to have.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InstallGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct InstallDef {
    pub(super) feature: Name,
    /// What must be true of the room.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
    /// Until this many such rooms have it. By default all.
    up_to: Option<u16>,
}

#[derive(Clone, Debug)]
pub(crate) struct UpgradeGoal {
    /// All that go by the id. Each belongs to a kind of room of its own, or is the one feature.
    pub(crate) upgrades: Vec<Index<kind::Upgrade>>,
    /// The kinds of room that offer them. It is empty for a feature, which any may take.
    pub(crate) kinds: Vec<Index<kind::Room>>,
    pub(crate) room: Condition,
    pub(crate) up_to: usize,
}

impl UpgradeDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let upgrades: Vec<_> =
            cx.room_upgrades.iter().filter(|(id, _)| *id == self.to).map(|&(_, index)| index).collect();
        if upgrades.is_empty() {
            cx.validator.unknown(at.field("to"), "upgrade", self.to, cx.room_upgrades.iter().map(|&(id, _)| id));
        }
        BotGoal::improve(upgrades, self.room.as_ref(), self.up_to, at, cx)
    }
}

impl InstallDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let feature = cx.ids.features.resolve(self.feature, at.field("feature"), &mut cx.validator);
        BotGoal::improve(feature.into_iter().collect(), self.room.as_ref(), self.up_to, at, cx)
    }
}

/// A recipe to keep ordering.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CraftGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct CraftDef {
    pub(super) recipe: Name,
    /// It is ordered while a room's queue is shorter than this. By default 1.
    #[serde(default = "one")]
    queue: u16,
}

impl CraftDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let is_recipe = |rule: &Rule| matches!(rule.trigger, Trigger::Craft(_));
        BotGoal::Craft(rules(self.recipe, "recipe", is_recipe, at.field("recipe"), cx), self.queue.into())
    }
}

/// A switch to keep one way.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SwitchGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct SwitchDef {
    pub(super) rule: Name,
    to: Switch,
}

impl SwitchDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let has_switch = |rule: &Rule| rule.switch.is_some();
        BotGoal::Switch(rules(self.rule, "rule with a switch", has_switch, at.field("rule"), cx), self.to == Switch::On)
    }
}

fn rules(id: Name, what: &str, fits: fn(&Rule) -> bool, at: DocPath<'_>, cx: &mut Compiler) -> Vec<Index<Rule>> {
    let fitting = || cx.rules.iter().enumerate().filter(|(_, rule)| fits(rule));
    let found: Vec<_> = fitting().filter(|(_, rule)| rule.id == id).map(|(index, _)| Index::new(index)).collect();
    if found.is_empty() {
        cx.validator.unknown(at, what, id, fitting().map(|(_, rule)| rule.id));
    }
    found
}

/// Traps to keep set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TrapGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct TrapsDef {
    /// The best first. One is taken from the inventory, or else bought where that can be done.
    pub(super) kinds: Vec<Name>,
    /// Until this many of them are set. By default, until there is no place left.
    up_to: Option<u16>,
}

impl TrapsDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let trap =
            |cx: &mut Compiler, id, at: DocPath<'_>| Vec::from_iter(cx.ids.traps.resolve(id, at, &mut cx.validator));
        BotGoal::Trap(in_order(&self.kinds, at.field("kinds"), cx, trap), self.up_to.map_or(usize::MAX, usize::from))
    }
}

impl BotGoal {
    fn improve(
        upgrades: Vec<Index<kind::Upgrade>>,
        room: Option<&ConditionDef>,
        up_to: Option<u16>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let room = ConditionContext::for_subject(HolderKind::Room).compile_optional(room, at.field("in"), cx);
        Self::Improve(UpgradeGoal { upgrades, kinds: Vec::new(), room, up_to: up_to.map_or(usize::MAX, usize::from) })
    }

    /// Notes where an upgrade can be had, once the kinds of room are known.
    pub(super) fn find_offering_rooms(&mut self, kinds: &[RoomKind]) {
        if let Self::Improve(UpgradeGoal { upgrades, kinds: offering, .. }) = self {
            let indices =
                (0..kinds.len()).filter(|&it| upgrades.iter().any(|upgrade| kinds[it].upgrades.contains(upgrade)));
            *offering = indices.map(Index::new).collect();
        }
    }

    pub(super) fn research(tags: &[Name], at: DocPath<'_>, cx: &mut Compiler) -> Self {
        Self::Research(in_order(tags, at, cx, |cx, tag, at| cx.tag_indexes.projects.lookup(tag, at, &mut cx.validator)))
    }

    pub(super) fn ability(id: Name, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        Self::Use(rules(id, "ability", |rule| rule.trigger == Trigger::Use, at, cx))
    }
}
