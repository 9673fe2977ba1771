//! Floors: what it takes to dig one, and the terrains that it may have.

use alloc::{collections::BTreeSet, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Bounds, BoundsDef, Cost, DocPath, Index},
    values::{Amount, Name, Percent, Span, Ticks},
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

/// The most floors in any dungeon.
pub(crate) const MAX_FLOORS: u8 = 60;

/// The most terrains on one floor. It takes no more.
pub(crate) const MAX_TERRAINS: usize = 8;

/// Digging the next floor down.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Digging"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct DiggingDef {
    /// The number of the last floor.
    deepest: u8,
    /// Floor n costs n times this.
    #[serde(default)]
    cost: Amounts,
    /// It also costs this for each floor by which it is below `deepFrom`.
    #[serde(default)]
    deep_cost: Amounts,
    #[serde(default)]
    deep_from: u8,
    /// Floor n takes n times this.
    time: Span,
    /// What is found when a floor is finished.
    #[serde(default)]
    yields: Amounts,
}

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
    /// Without a definition there is one floor.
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

    pub(crate) fn price(&self, floor: u8) -> (Cost, Ticks) {
        let times = |cost: &Cost, count: u8| cost.scaled(Amount::whole(count.into()), Amount::ONE);
        let cost = times(&self.cost, floor).plus(&times(&self.deep_cost, floor.saturating_sub(self.deep_from)));
        (cost, Ticks(self.time.0.saturating_mul(floor.into())))
    }
}

/// Something true of a whole floor: a band of depth, a biome, water, a ley line. Every room and hallway there has its
/// id, its tags and its rules, and its bonuses are world bonuses.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Terrain"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TerrainDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The floors that can have it. By default all.
    floors: Option<BoundsDef>,
    /// How likely such a floor is to have it. By default it is certain.
    chance: Option<Percent>,
    /// If no floor above has it, this one does.
    certain_by: Option<u8>,
    /// A floor has one biome at most, so their chances add up.
    #[serde(default)]
    biome: bool,
    /// Rooms and features with any of these ids or tags can't be built there.
    #[serde(default)]
    forbids: BTreeSet<Name>,
    #[serde(default)]
    rules: Vec<RuleDef>,
}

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
        let (title, tag_names) = (cx.validator.title(def.id, def.name.as_deref(), at), id_and_tags(def.id, &def.tags));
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
