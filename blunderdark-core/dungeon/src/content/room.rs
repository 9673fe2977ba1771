//! Kinds of room, and their upgrades.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, AnyOf, Bounds, BoundsDef, Cost, DocPath, IdTable, Index, PathStep, Resource},
    simulation::MAX_RATE,
    text::Meta,
    values::{Name, Rate, Shape, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
    content::{
        feature::{FeatureTraits, MAX_FEATURES},
        settings::{Building, MAX_UPGRADE_TIERS},
    },
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tag_index::{id_and_tags, id_and_tags_with},
        tags::HolderKind,
    },
};

/// The most upgrades and features that one room can have at once.
pub(crate) const MAX_UPGRADES: usize = MAX_UPGRADE_TIERS + MAX_EXTRAS + MAX_FEATURES;
/// The most upgrades with `extra: true` that one kind of room can offer.
const MAX_EXTRAS: usize = 3;

/// A kind of room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Room"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RoomDef {
    /// The unique id by which data, commands and saves refer to this kind of room.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// The name of several, if the regular English plural would be wrong.
    plural: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The room's tier in `building.tiers`, by default 1. The room also has it as a tag, such as `tier-2`.
    #[serde(default = "first_tier")]
    tier: u8,
    /// Tags that `is` accepts for the room, such as `magic`.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// A size such as `2x2`, or rows of `X` for a tile and `.` for a gap.
    shape: Shape,
    /// The price of the first copy, by resource. Each existing copy adds `building.copyCost`. By default it is free.
    #[serde(default)]
    cost: Amounts,
    /// A resource in `cost`. While the dungeon has no copy of the room and too little of this resource, that part of
    /// the price is waived.
    waives: Option<Name>,
    /// How long the room takes to build. By default it is the `buildTime` of its tier.
    build_time: Option<Span>,
    /// How long after one copy is begun before another can be. By default there is no wait.
    cooldown: Option<Span>,
    /// A condition on the dungeon that must hold before the room can be built.
    requires: Option<ConditionDef>,
    /// Bounds on the numbers of the floors that the room can be built on. By default any floor will do.
    floors: Option<BoundsDef>,
    /// The room's floor must have this terrain, or any of a list.
    needs: Option<AnyOf<Name>>,
    /// Makes the room a link, such as stairs, between two rooms at most this many floors apart. A link is built with
    /// the `link` command, and takes no tiles.
    link: Option<u8>,
    /// The price of repairing the room once it is wrecked, by resource. By default it is the room's `cost`.
    #[serde(default)]
    rebuild_cost: Amounts,
    /// The resources that sacking the room takes a share of, besides those that it produces.
    #[serde(default)]
    stores: BTreeSet<Name>,
    /// A condition that an inhabitant must meet to be assigned to the room.
    admits: Option<ConditionDef>,
    /// The role of inhabitants who are assigned to the room, unless the command names another. By default it is
    /// `living.role`.
    role: Option<Name>,
    /// Limits on the number of copies. Each applies unless its `unless` holds. For one plain limit, write `limit`.
    #[serde(default)]
    limits: Vec<LimitDef>,
    /// How many inhabitants can be assigned to the room. Its slots also raise the population limit. By default 0.
    #[serde(default)]
    max_inhabitants: u8,
    /// The room's own level of fear, from 0 for none to 4 for very high. By default 0.
    #[serde(default)]
    base_fear_level: u8,
    /// What one ordinary worker makes in the room, by resource, as a rate such as `5/hour`.
    #[serde(default)]
    produces: BTreeMap<Name, Rate>,
    /// The price of each tier of upgrade, from the first. By default `building.upgradeCosts` gives them as shares of
    /// the room's price.
    #[serde(default)]
    upgrade_costs: Vec<Amounts>,
    /// The upgrades that the room offers.
    #[serde(default)]
    upgrade_paths: Vec<UpgradeDef>,
    /// More rules of the room, listed apart because they are recipes for traps. They work like those in `rules`.
    #[serde(default)]
    trap_recipes: Vec<RuleDef>,
    /// More rules of the room, listed apart because they concern its neighbours. They work like those in `rules`.
    #[serde(default)]
    adjacency_bonuses: Vec<RuleDef>,
    /// The rules that each room of this kind holds.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

pub(super) fn first_tier() -> u8 {
    1
}

/// A limit on the copies of a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Limit"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct LimitDef {
    /// The most copies that there can be.
    max: u16,
    /// Applies the limit to each band of this many floors. By default it applies to the whole dungeon.
    per_floors: Option<u8>,
    /// The id of a terrain. The limit applies only on floors that have it.
    on: Option<Name>,
    /// A condition on the dungeon that lifts the limit while it holds.
    unless: Option<ConditionDef>,
}

/// An upgrade. A room takes one of each tier, in order.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Upgrade"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct UpgradeDef {
    /// The id by which data, commands and saves refer to this upgrade. It is unique within its kind of room.
    id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The tier at which the upgrade is offered, from 1. By default it is offered at every tier until it is taken.
    tier: Option<u8>,
    /// If true, the upgrade is outside the tiers and excludes no other. Its usual price is that of the first tier.
    #[serde(default)]
    extra: bool,
    /// Tags that the room gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The price of the upgrade, by resource. By default it is the price of its tier.
    #[serde(default)]
    cost: Amounts,
    /// A condition that the room must meet before the upgrade can begin.
    requires: Option<ConditionDef>,
    /// How many more inhabitants can be assigned to the room. By default 0.
    #[serde(default)]
    max_inhabitants: u8,
    /// Reserves the added slots for inhabitants with this id or tag, or any of a list.
    reserved_for: Option<AnyOf<Name>>,
    /// The rules that the room holds once it has the upgrade.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`RoomDef`].
#[derive(Debug)]
pub(crate) struct RoomKind {
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    pub(crate) tier: u8,
    pub(crate) shape: Shape,
    pub(crate) cost: Cost,
    pub(crate) waives: Option<Index<Resource>>,
    pub(crate) build_time: Ticks,
    pub(crate) cooldown: Option<Ticks>,
    pub(crate) tier_cooldown: Option<Ticks>,
    pub(crate) requires: Condition,
    pub(crate) limits: Vec<Limit>,
    pub(crate) floors: Option<Bounds>,
    /// The terrains of which the floor must have at least one. If it is empty, any floor will do.
    pub(crate) needs: Vec<Index<kind::Terrain>>,
    pub(crate) link: Option<u8>,
    pub(crate) rebuild_cost: Option<Cost>,
    /// The resources that a sacking takes a share of, including those that the room produces.
    pub(crate) stores: Vec<Index<Resource>>,
    pub(crate) admits: Condition,
    pub(crate) role: Option<Index<kind::Role>>,
    pub(crate) capacity: usize,
    pub(crate) fear: u8,
    /// What one ordinary worker makes in an hour.
    pub(crate) produces: Cost,
    /// The price of each tier of upgrade. It is empty if upgrades cost the usual shares of the room's price.
    pub(crate) upgrade_costs: Vec<Cost>,
    pub(crate) upgrade_tiers: usize,
    pub(crate) upgrades: Vec<Index<kind::Upgrade>>,
}

/// A compiled [`LimitDef`].
#[derive(Debug)]
pub(crate) struct Limit {
    pub(crate) max: usize,
    pub(crate) per_floors: Option<u8>,
    pub(crate) on: Option<Index<kind::Terrain>>,
    pub(crate) unless: Option<Condition>,
}

/// A compiled upgrade or feature.
#[derive(Debug)]
pub(crate) struct Upgrade {
    pub(crate) id: Name,
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    pub(crate) tier: Option<u8>,
    pub(crate) is_extra: bool,
    /// The upgrade's own price, or `None` if it has the price of its tier.
    pub(crate) cost: Option<Cost>,
    pub(crate) requires: Condition,
    /// The number of slots for inhabitants that it adds to the room, which a feature can make negative.
    pub(crate) capacity: isize,
    pub(crate) reserved_for: Option<Condition>,
    /// The properties of a feature, or `None` for an ordinary upgrade.
    pub(crate) feature: Option<FeatureTraits>,
}

impl RoomDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.declare_tags(HolderKind::Room, &self.tag_names(), at);
        cx.tag_indexes.rooms.push(self.tag_names());
        for (at, upgrade) in at.field("upgradePaths").each(&self.upgrade_paths) {
            cx.declare_tags(HolderKind::Room, &id_and_tags(upgrade.id, &upgrade.tags), at);
        }
    }

    fn tag_names(&self) -> Vec<Name> {
        id_and_tags_with(self.id, &self.tags, &format!("tier-{}", self.tier))
    }

    fn header<'a>(&self, owner: &'a str, origin: &'a str, at: DocPath<'_>, cx: &mut Compiler) -> EntryHeader<'a> {
        let tag_names = self.tag_names();
        let title = cx.list(term_of!("room", self, tag_names[1..]).with_form("plural", self.plural.as_deref()), at);
        EntryHeader { owner, part: None, title, origin, holder_kind: HolderKind::Room, layer: Layer::Own, tag_names }
    }
}

impl RoomKind {
    pub(super) fn compile(
        def: &RoomDef,
        building: &Building,
        all_upgrades: &mut Vec<Upgrade>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let [owner, origin] = &["room:", "rooms."].map(|prefix| def.id.with_prefix(prefix));
        let lists = [
            ("adjacencyBonuses", &def.adjacency_bonuses[..]),
            ("trapRecipes", &def.trap_recipes),
            ("rules", &def.rules),
        ];
        let entry = def.header(owner, origin, at, cx).compile(&lists, at, cx);

        cx.validator.within(def.tier.into(), 1..=building.tiers.len().max(1), "the tier", at.field("tier"));
        cx.validator.within(def.base_fear_level, 0..=4, "a base fear level", at.field("baseFearLevel"));
        let tier = building.tiers.get(usize::from(def.tier).wrapping_sub(1)).copied().unwrap_or_default();
        let mut produces = Amounts::new();
        for (resource, &rate) in &def.produces {
            let valid = Rate::default()..=Rate(MAX_RATE);
            if cx.validator.within(rate, valid, "a rate", at.field("produces").field(resource.as_str())) {
                produces.insert(*resource, rate.0);
            }
        }
        if let Some(waived) = def.waives.filter(|waived| !def.cost.contains_key(waived)) {
            cx.validator.unknown(at.field("waives"), "part of the price", waived, def.cost.keys().copied());
        }
        cx.validator.within(
            def.upgrade_costs.len(),
            0..=MAX_UPGRADE_TIERS,
            "the number of tiers",
            at.field("upgradeCosts"),
        );
        let upgrade_tiers = match def.upgrade_costs.len() {
            0 => building.upgrade_costs.len(),
            own => own,
        };
        let stores: BTreeSet<_> = def.stores.iter().chain(produces.keys()).copied().gather();
        def.stores.iter().for_each(|&id| _ = cx.ids.resources.resolve(id, at.field("stores"), &mut cx.validator));
        let list = at.field("needs");
        let needs: Vec<_> = def.needs.iter().flat_map(|needs| needs.each(&list, &mut cx.validator)).collect();
        Self {
            floors: def.floors.map(|floors| Bounds::compile(floors, at.field("floors"), &mut cx.validator)),
            needs: needs
                .into_iter()
                .filter_map(|(at, &id)| cx.ids.terrains.resolve(id, at, &mut cx.validator))
                .collect(),
            link: def.link,
            rebuild_cost: (!def.rebuild_cost.is_empty()).then(|| cx.cost(&def.rebuild_cost, at.field("rebuildCost"))),
            stores: stores.iter().filter_map(|id| cx.ids.resources.find(id)).collect(),
            admits: ConditionContext::for_subject(HolderKind::Inhabitant).compile_optional(
                def.admits.as_ref(),
                at.field("admits"),
                cx,
            ),
            role: def.role.and_then(|id| cx.ids.roles.resolve(id, at.field("role"), &mut cx.validator)),
            entry,
            path: at.path(),
            description: def.description.clone(),
            tier: def.tier,
            shape: def.shape,
            cost: cx.cost(&def.cost, at.field("cost")),
            waives: def.waives.and_then(|resource| cx.ids.resources.find(&resource)),
            build_time: def.build_time.map_or(tier.build_time, |span| cx.length(span, at.field("buildTime"))),
            cooldown: def.cooldown.map(|span| cx.length(span, at.field("cooldown"))),
            tier_cooldown: tier.cooldown,
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            limits: at.field("limits").each(&def.limits).map(|(at, limit)| Limit::compile(limit, at, cx)).collect(),
            capacity: def.max_inhabitants.into(),
            fear: def.base_fear_level,
            produces: cx.slowdown.rates(&cx.cost(&produces, at.field("produces"))),
            upgrade_costs: at.field("upgradeCosts").each(&def.upgrade_costs).map(|(at, it)| cx.cost(it, at)).collect(),
            upgrade_tiers,
            upgrades: Upgrade::compile_all(def, owner, upgrade_tiers, all_upgrades, at.field("upgradePaths"), cx),
        }
    }
}

impl Limit {
    fn compile(def: &LimitDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        if let Some(floors) = def.per_floors {
            cx.validator.within(floors, 1..=u8::MAX, "the number of floors", at.field("perFloors"));
        }
        let unless = def.unless.as_ref().map(|unless| cx.requirement(Some(unless), at.field("unless")));
        let on = def.on.and_then(|id| cx.ids.terrains.resolve(id, at.field("on"), &mut cx.validator));
        Self { max: def.max.into(), per_floors: def.per_floors, on, unless }
    }
}

impl Upgrade {
    /// Appends the upgrades of one kind of room to `all`, and returns their indices there.
    fn compile_all(
        room: &RoomDef,
        owner: &str,
        tiers: usize,
        all: &mut Vec<Self>,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<Index<kind::Upgrade>> {
        let defs = &room.upgrade_paths;
        cx.validator.within(defs.iter().filter(|def| def.extra).count(), 0..=MAX_EXTRAS, "the number of extras", at);
        let (_, in_order) =
            IdTable::<kind::Upgrade>::declare("upgrade", defs, |def| def.id, &cx.renames, at, &mut cx.validator);
        let compile = |(index, def): (usize, &UpgradeDef)| {
            let at = at.item(index);
            let has_tier = |tier| defs.iter().any(|other| !other.extra && other.tier.is_none_or(|own| own == tier));
            match def.tier {
                Some(_) if def.extra => cx.validator.report(at.field("tier"), "an extra upgrade has no tier"),
                Some(tier) => {
                    let exists = cx.validator.within(tier.into(), 1..=tiers.max(1), "the tier", at.field("tier"));
                    if exists && tier > 1 && !has_tier(tier - 1) {
                        cx.validator
                            .report(at.field("tier"), format!("no upgrade of tier {} leads to this one", tier - 1));
                    }
                }
                None => {}
            }
            let upgrade = Self::compile(def, room.id, owner, at, cx);
            let added = Index::new(all.len());
            all.push(upgrade);
            cx.room_upgrades.push((def.id, added));
            added
        };
        in_order.into_iter().map(compile).collect()
    }

    fn compile(def: &UpgradeDef, room: Name, owner: &str, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let origin = &format!("rooms.{room}.upgradePaths.{}", def.id);
        let (title, tag_names) =
            (cx.list(term_of!("upgrade", def, def.tags).of(room), at), id_and_tags(def.id, &def.tags));
        let part = Some(def.id.as_str());
        let header =
            EntryHeader { owner, part, title, origin, holder_kind: HolderKind::Room, layer: Layer::Own, tag_names };
        Self {
            id: def.id,
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            path: at.path(),
            description: def.description.clone(),
            tier: def.tier,
            is_extra: def.extra,
            cost: (!def.cost.is_empty()).then(|| cx.cost(&def.cost, at.field("cost"))),
            requires: ConditionContext::for_subject(HolderKind::Room).compile_optional(
                def.requires.as_ref(),
                at.field("requires"),
                cx,
            ),
            capacity: def.max_inhabitants.into(),
            reserved_for: cx.reservation(def.reserved_for.as_ref(), at.field("reservedFor")),
            feature: None,
        }
    }
}
