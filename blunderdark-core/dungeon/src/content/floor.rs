//! Floors: what it takes to dig one, and the terrains that it may have.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Bounds, BoundsDef, Cost, DocPath, Index},
    text::Meta,
    values::{Amount, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use super::glossary::term_of;
use crate::rules::{
    compiler::Compiler,
    entry::{Entry, EntryHeader},
    rule::RuleDef,
    stat::Layer,
    tag_index::id_and_tags,
    tags::HolderKind,
};

/// The most floors in any dungeon.
pub(crate) const MAX_FLOORS: u8 = 60;

/// The most terrains that one floor can have. Any further terrain is not added.
pub(crate) const MAX_TERRAINS: usize = 8;

/// The price and time of digging new floors.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Digging"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct DiggingDef {
    /// The number of the deepest floor that can be dug, from 1 to 60.
    deepest: u8,
    /// The base price, by resource. Floor n costs n times this.
    #[serde(default)]
    cost: Amounts,
    /// An extra price, by resource, that is paid once for each floor by which the new floor is below `deepFrom`.
    #[serde(default)]
    deep_cost: Amounts,
    /// The deepest floor that pays no `deepCost`. By default 0.
    #[serde(default)]
    deep_from: u8,
    /// The base time. Floor n takes n times this to dig.
    time: Span,
    /// What is gained when a floor is finished, by resource.
    #[serde(default)]
    yields: Amounts,
}

/// A compiled [`DiggingDef`].
#[derive(Debug, Default)]
pub(crate) struct Digging {
    pub(crate) deepest: u8,
    cost: Cost,
    deep_cost: Cost,
    deep_from: u8,
    time: Ticks,
    pub(crate) yields: Cost,
}

impl Digging {
    /// Compiles the section `digging`. Without that section the dungeon has only one floor.
    pub(super) fn compile(def: Option<&DiggingDef>, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let Some(def) = def else { return Self { deepest: 1, ..Self::default() } };
        cx.validator.within(def.deepest, 1..=MAX_FLOORS, "the deepest floor", at.field("deepest"));
        cx.validator.within(def.cost.len() + def.deep_cost.len(), 0..=6, "the number of resources", at);
        Self {
            deepest: def.deepest,
            cost: cx.cost(&def.cost, at.field("cost")),
            deep_cost: cx.cost(&def.deep_cost, at.field("deepCost")),
            deep_from: def.deep_from,
            time: cx.length(def.time, at.field("time")),
            yields: cx.cost(&def.yields, at.field("yields")),
        }
    }

    /// Returns the cost of digging this floor, and the time that it takes.
    pub(crate) fn price(&self, floor: u8) -> (Cost, Ticks) {
        let times = |cost: &Cost, count: u8| cost.scaled(Amount::whole(count.into()), Amount::ONE);
        let cost = times(&self.cost, floor).plus(&times(&self.deep_cost, floor.saturating_sub(self.deep_from)));
        (cost, Ticks(self.time.0.saturating_mul(floor.into())))
    }
}

/// A property of a whole floor, such as a band of depth, a biome, water or a ley line. Every room and hallway on the
/// floor has the terrain's id, tags and rules, and its bonuses are world bonuses.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Terrain"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TerrainDef {
    /// The unique id by which data, commands and saves refer to this terrain.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// Tags that every room and hallway on the floor gains.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// Bounds on the numbers of the floors that can have the terrain. By default any floor can.
    floors: Option<BoundsDef>,
    /// How likely each such floor is to have the terrain. By default it is certain.
    chance: Option<Percent>,
    /// The number of a floor that is certain to have the terrain if no floor above it does.
    certain_by: Option<u8>,
    /// If true, the terrain is a biome. A floor has at most one biome, so the chances of biomes add up.
    #[serde(default)]
    biome: bool,
    /// Rooms and features with any of these ids or tags can't be built on the floor.
    #[serde(default)]
    forbids: BTreeSet<Name>,
    /// The rules that every room and hallway on the floor holds.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`TerrainDef`].
#[derive(Debug)]
pub(crate) struct Terrain {
    pub(crate) entry: Index<Entry>,
    pub(crate) floors: Option<Bounds>,
    pub(crate) chance: Option<Percent>,
    pub(crate) certain_by: Option<u8>,
    pub(crate) is_biome: bool,
    pub(crate) forbids: Vec<Name>,
}

impl TerrainDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        cx.declare_tags(HolderKind::Room, &id_and_tags(self.id, &self.tags), at);
    }
}

impl Terrain {
    pub(super) fn compile(def: &TerrainDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["terrain:", "terrains."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("terrain", def, def.tags), at), id_and_tags(def.id, &def.tags));
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin,
            holder_kind: HolderKind::Room,
            layer: Layer::World,
            tag_names,
        };
        let known = [cx.tag_indexes.rooms.all(), cx.tag_indexes.features.all()].concat();
        for &tag in def.forbids.iter().filter(|tag| !known.contains(tag)) {
            cx.validator.unknown(at.field("forbids"), "room, feature or tag", tag, known.iter().copied());
        }
        Self {
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            floors: def.floors.map(|floors| Bounds::compile(floors, at.field("floors"), &mut cx.validator)),
            chance: def.chance.map(|chance| cx.share(chance, "a chance", at.field("chance"))),
            certain_by: def.certain_by,
            is_biome: def.biome,
            forbids: def.forbids.iter().copied().collect(),
        }
    }

    pub(crate) fn can_be_on(&self, floor: u8) -> bool {
        self.floors.is_none_or(|floors| floors.contains(Amount::whole(floor.into())))
    }
}
