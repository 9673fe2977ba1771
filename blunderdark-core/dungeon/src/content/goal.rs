//! The goals that a bot's priority can have. A goal says what is wanted, and a planner in `bot` decides where to build
//! and whom to use.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::BitSet,
    content::{AnyOf, Bounds, BoundsDef, DocPath, Index, Resource},
    values::Name,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        alteration::{Alteration, DungeonJob},
        room::RoomKind,
    },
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

/// A compiled goal. The field of the same name in a priority describes each one.
#[derive(Clone, Debug)]
pub(crate) enum BotGoal {
    Build(BuildGoal),
    Connect(Condition),
    Staff(StaffGoal),
    /// Recruits at the usual price, or at the one that has this resource.
    Recruit(InhabitantGoal, Option<Index<Resource>>),
    Fuse(InhabitantGoal, Parents),
    Unassign(Condition),
    Dismiss(Condition),
    /// Adds an upgrade or a feature to rooms.
    Improve(UpgradeGoal),
    Repair(Condition),
    /// Begins the first of these projects that is available.
    Research(Vec<Index<kind::Project>>),
    Dig(u8),
    /// Uses any of these rules. Here and in `Craft` and `Switch`, the list has every rule with the id that was written.
    Use(Vec<Index<Rule>>),
    /// Orders these recipes while a room's queue is shorter than this.
    Craft(Vec<Index<Rule>>, usize),
    Switch(Vec<Index<Rule>>, bool),
    /// Sets these kinds of trap until this many are set.
    Trap(Vec<Index<kind::Trap>>, usize),
    Rally(Condition),
    Random(u8),
    /// Alters the rooms that meet the condition.
    Alter((Condition, Alteration)),
    Abandon(DungeonJob),
    Surrender,
}

/// Rooms to build.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BuildGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct BuildDef {
    /// The id of the kind of room to build.
    pub(super) room: Name,
    /// The bot builds until there are this many on the `floors`. By default 1.
    #[serde(default = "one")]
    up_to: u16,
    /// Bounds on the floors to build on, by default all. The bot takes the shallowest floor that will do.
    floors: Option<BoundsDef>,
    /// The most of these rooms on any one floor. By default there is no limit.
    per_floor: Option<u16>,
    /// If it can, the bot builds next to a room with this id or tag, or any of a list.
    beside: Option<AnyOf<Name>>,
    /// If it can, the bot avoids building next to a room with this id or tag, or any of a list.
    away_from: Option<AnyOf<Name>>,
    /// If true, the room touches no other room, and is reached by a hallway.
    #[serde(default)]
    apart: bool,
}

/// A compiled [`BuildDef`]. `beside` and `away_from` are sets of entry indices.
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

/// Returns the indices of the entries that give a room any of these ids or tags.
fn room_entries(tags: Option<&AnyOf<Name>>, at: DocPath<'_>, cx: &mut Compiler) -> BitSet {
    let tags: Vec<_> = tags.iter().flat_map(|tags| tags.each(&at, &mut cx.validator)).collect();
    let tags = Vec::from_iter(tags.into_iter().map(|(at, &tag)| cx.room_tag(tag, at)));
    let entries =
        cx.entries.iter().enumerate().filter(|(_, it)| !tags.is_empty() && it.holder_kind == HolderKind::Room);
    entries.filter(|(_, it)| it.tag_names.iter().any(|tag| tags.contains(tag))).map(|(index, _)| index).collect()
}

/// Rooms to fill with inhabitants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "StaffGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct StaffDef {
    /// The id or tag of the rooms to fill, or a list of them.
    pub(super) rooms: AnyOf<Name>,
    /// The ids or tags of the inhabitants to use, in order of preference.
    with: Vec<Name>,
    /// How many inhabitants to put in each room. By default as many as it holds.
    each: Option<u8>,
    /// The role to assign them in. By default it is the room's usual role.
    role: Option<Name>,
    /// If true, the bot also assigns inhabitants who would be Scared in the room.
    #[serde(default)]
    scared: bool,
    /// If true, the bot first gives the room as an extra post to an inhabitant that can work in several rooms.
    #[serde(default)]
    also: bool,
}

/// A compiled [`StaffDef`]. `rooms` is a set of entry indices.
#[derive(Clone, Debug)]
pub(crate) struct StaffGoal {
    pub(crate) rooms: BitSet,
    /// The species to use, in order of preference.
    pub(crate) with: Vec<Index<kind::Species>>,
    pub(crate) each: usize,
    pub(crate) role: Option<Name>,
    pub(crate) may_be_scared: bool,
    pub(crate) adds_posts: bool,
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
            adds_posts: self.also,
        })
    }
}

/// Expands each tag with `meaning`, and returns the results in order and without duplicates.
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

/// A number of inhabitants of one kind for the bot to keep.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InhabitantGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct RecruitDef {
    /// The id of the kind of inhabitant.
    pub(super) kind: Name,
    /// The bot continues until the dungeon has this many. By default 1.
    #[serde(default = "one")]
    up_to: u16,
    /// A resource to pay with, which selects one of the kind's prices. By default the usual price is paid.
    with: Option<Name>,
}

/// A number of hybrids of one kind for the bot to keep.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FuseGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct FuseDef {
    /// The id of the kind of hybrid.
    pub(super) kind: Name,
    /// The bot continues until the dungeon has this many. By default 1.
    #[serde(default = "one")]
    up_to: u16,
    /// Which inhabitants to use. By default `weakest`.
    parents: Option<Parents>,
}

/// Which inhabitants a bot fuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Parents {
    /// Idle inhabitants first, and then the weakest.
    Weakest,
    /// The strongest. If the hybrid can be a parent of its own kind, the bot fuses it again and again.
    Strongest,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct InhabitantGoal {
    pub(crate) species: Index<kind::Species>,
    pub(crate) up_to: usize,
}

impl InhabitantGoal {
    fn compile(kind: Name, up_to: u16, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let species = cx.ids.species.resolve(kind, at.field("kind"), &mut cx.validator).unwrap_or_default();
        Self { species, up_to: up_to.into() }
    }
}

impl RecruitDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let with = self.with.and_then(|id| cx.ids.resources.resolve(id, at.field("with"), &mut cx.validator));
        BotGoal::Recruit(InhabitantGoal::compile(self.kind, self.up_to, at, cx), with)
    }
}

impl FuseDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        BotGoal::Fuse(InhabitantGoal::compile(self.kind, self.up_to, at, cx), self.parents.unwrap_or(Parents::Weakest))
    }
}

/// An upgrade for the bot to give to rooms.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "UpgradeGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct UpgradeDef {
    /// The id of the upgrade.
    pub(super) to: Name,
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
    /// The bot continues until this many such rooms have it. By default all of them.
    up_to: Option<u16>,
}

/// A feature for the bot to install in rooms.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InstallGoal"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct InstallDef {
    /// The id of the feature.
    pub(super) feature: Name,
    /// A condition that the room must meet. By default any room will do.
    #[serde(rename = "in")]
    room: Option<ConditionDef>,
    /// The bot continues until this many such rooms have it. By default all of them.
    up_to: Option<u16>,
}

/// A compiled `upgrade` or `install` goal.
#[derive(Clone, Debug)]
pub(crate) struct UpgradeGoal {
    /// Every upgrade with the id that was written, as several kinds of room can use one id, or else the one feature.
    pub(crate) upgrades: Vec<Index<kind::Upgrade>>,
    /// The kinds of room that offer those upgrades. It is empty for a feature, which belongs to no kind of room.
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
    /// The id of the recipe, which is a rule with the trigger `craft`.
    pub(super) recipe: Name,
    /// The bot orders the recipe while a room's queue is shorter than this. By default 1.
    #[serde(default = "one")]
    queue: u16,
}

impl CraftDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let is_recipe = |rule: &Rule| matches!(rule.trigger, Trigger::Craft(_));
        BotGoal::Craft(rules(self.recipe, "recipe", is_recipe, at.field("recipe"), cx), self.queue.into())
    }
}

/// A rule for the bot to keep switched on or off.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SwitchGoal"))]
#[serde(deny_unknown_fields)]
pub(super) struct SwitchDef {
    /// The id of a rule that has a `switch`.
    pub(super) rule: Name,
    /// Whether the rule is to be `on` or `off`.
    to: Switch,
}

impl SwitchDef {
    pub(super) fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BotGoal {
        let has_switch = |rule: &Rule| rule.switch.is_some();
        BotGoal::Switch(rules(self.rule, "rule with a switch", has_switch, at.field("rule"), cx), self.to == Switch::On)
    }
}

/// Returns every rule with this id that `fits`, and reports an unknown `what` if there is none.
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
    /// The ids of the kinds of trap, in order of preference. A trap is taken from the inventory, or else bought if it
    /// can be.
    pub(super) kinds: Vec<Name>,
    /// The bot continues until this many of these traps are set. By default it continues until no place is left.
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

    /// Fills in which kinds of room offer the goal's upgrades. It must run after all rooms are compiled.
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
