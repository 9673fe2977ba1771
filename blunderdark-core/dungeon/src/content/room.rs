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
    values::{Name, Rate, Shape, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{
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
const MAX_EXTRAS: usize = 3;

/// A kind of room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Room"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RoomDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// From 1, which is the default. The room also has it as a tag: `tier-2`.
    #[serde(default = "first_tier")]
    tier: u8,
    /// Words that conditions can ask about, such as `magic`.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// A size such as `2x2`, or rows of `X` for a tile and `.` for a gap.
    shape: Shape,
    /// The price of the first copy.
    #[serde(default)]
    cost: Amounts,
    /// While there is no copy and too little of this resource, that part of the price is waived.
    waives: Option<Name>,
    /// By default that of its tier.
    build_time: Option<Span>,
    /// After one is begun, how long until another can be.
    cooldown: Option<Span>,
    /// What must hold before it can be built.
    requires: Option<ConditionDef>,
    /// The floors that it can be built on. By default all.
    floors: Option<BoundsDef>,
    /// Its floor must have this terrain, or any of a list.
    needs: Option<AnyOf<Name>>,
    /// It is a way between two rooms at most this many floors apart, made with `link`, and takes no tiles.
    link: Option<u8>,
    /// The price of a repair once it is wrecked. By default its base price.
    #[serde(default)]
    rebuild_cost: Amounts,
    /// Resources that a sacking takes a share of, besides those that it produces.
    #[serde(default)]
    stores: BTreeSet<Name>,
    /// What must be true of whoever is assigned to it.
    admits: Option<ConditionDef>,
    /// The role of whoever is assigned to it, unless the command names another.
    role: Option<Name>,
    /// Limits on the number of copies. All that are not lifted apply.
    #[serde(default)]
    limits: Vec<LimitDef>,
    #[serde(default)]
    max_inhabitants: u8,
    /// From 0 for none to 4 for very high.
    #[serde(default)]
    base_fear_level: u8,
    /// What one ordinary worker makes there.
    #[serde(default)]
    produces: BTreeMap<Name, Rate>,
    /// The price of each tier of upgrade, in place of the usual shares of the room's price.
    #[serde(default)]
    upgrade_costs: Vec<Amounts>,
    #[serde(default)]
    upgrade_paths: Vec<UpgradeDef>,
    /// Recipes for traps. They are rules like any others.
    #[serde(default)]
    trap_recipes: Vec<RuleDef>,
    /// Rules that concern its neighbours. They work like any others.
    #[serde(default)]
    adjacency_bonuses: Vec<RuleDef>,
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
    max: u16,
    /// Count only within each band of this many floors, and not in the whole dungeon.
    per_floors: Option<u8>,
    /// It holds only on floors with this terrain.
    on: Option<Name>,
    /// The limit is lifted while this holds.
    unless: Option<ConditionDef>,
}

/// An upgrade. A room takes one of each tier, in order.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Upgrade"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct UpgradeDef {
    id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// The tier at which it is offered. Without one it is offered at every tier until it is taken.
    tier: Option<u8>,
    /// It stands outside the tiers, shuts out nothing, and has the price of the first.
    #[serde(default)]
    extra: bool,
    /// Tags that the room gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// In place of the price of its tier.
    #[serde(default)]
    cost: Amounts,
    /// What must be true of the room before it can be begun.
    requires: Option<ConditionDef>,
    /// How many more can be assigned to the room.
    #[serde(default)]
    max_inhabitants: u8,
    /// Who alone can use the slots that it adds.
    reserved_for: Option<AnyOf<Name>>,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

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
    /// Any of these will do. With none it needs none.
    pub(crate) needs: Vec<Index<kind::Terrain>>,
    pub(crate) link: Option<u8>,
    pub(crate) rebuild_cost: Option<Cost>,
    /// What a sacking takes a share of, in order.
    pub(crate) stores: Vec<Index<Resource>>,
    pub(crate) admits: Condition,
    pub(crate) role: Option<Index<kind::Role>>,
    pub(crate) capacity: usize,
    pub(crate) fear: u8,
    /// For each hour.
    pub(crate) produces: Cost,
    /// Empty if its upgrades cost the usual shares of its price.
    pub(crate) upgrade_costs: Vec<Cost>,
    pub(crate) upgrade_tiers: usize,
    pub(crate) upgrades: Vec<Index<kind::Upgrade>>,
}

#[derive(Debug)]
pub(crate) struct Limit {
    pub(crate) max: usize,
    pub(crate) per_floors: Option<u8>,
    pub(crate) on: Option<Index<kind::Terrain>>,
    pub(crate) unless: Option<Condition>,
}

#[derive(Debug)]
pub(crate) struct Upgrade {
    pub(crate) id: Name,
    pub(crate) entry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    pub(crate) tier: Option<u8>,
    pub(crate) is_extra: bool,
    pub(crate) cost: Option<Cost>,
    pub(crate) requires: Condition,
    pub(crate) capacity: isize,
    pub(crate) reserved_for: Option<Condition>,
    /// Only a feature has this.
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
        let (title, tag_names) = (cx.validator.title(self.id, self.name.as_deref(), at), self.tag_names());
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
            produces: cx.cost(&produces, at.field("produces")),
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
            let upgrade = Self::compile(def, owner, &format!("rooms.{}.upgradePaths.{}", room.id, def.id), at, cx);
            let added = Index::new(all.len());
            all.push(upgrade);
            cx.room_upgrades.push((def.id, added));
            added
        };
        in_order.into_iter().map(compile).collect()
    }

    fn compile(def: &UpgradeDef, owner: &str, origin: &str, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), id_and_tags(def.id, &def.tags));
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
