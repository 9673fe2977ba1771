//! The numbers that belong to the game as a whole.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    simulation::Grid,
    values::{Amount, Footprint, MAX_SIDE, Name, Percent, Span, Ticks, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{feature::MAX_FEATURES, room::RoomKind},
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionDef},
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tags::HolderKind,
    },
};

/// The most tiers of upgrade for one room.
pub(crate) const MAX_UPGRADE_TIERS: usize = 4;

/// What a new game has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Start"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct StartDef {
    /// The room that serves as the Altar. Nobody can build another, or demolish it.
    altar: Name,
    /// Where it stands on floor 1.
    altar_at: Tile,
    /// How many of each inhabitant there are.
    #[serde(default)]
    inhabitants: BTreeMap<Name, u8>,
}

#[derive(Debug)]
pub(crate) struct Start {
    pub(crate) altar: Index<kind::Room>,
    pub(crate) altar_at: Tile,
    pub(crate) inhabitants: Vec<(Index<kind::Species>, u8)>,
}

impl Start {
    pub(crate) fn compile(
        def: &StartDef,
        building: &Building,
        rooms: &[RoomKind],
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Self {
        let altar = cx.ids.rooms.resolve(def.altar, at.field("altar"), &mut cx.validator);
        if let Some(altar) = altar {
            let footprint = Footprint { at: def.altar_at, shape: rooms[altar.as_usize()].shape };
            if Grid::new(building.floor_size).check(footprint.tiles()).is_err() {
                cx.validator.report(at.field("altarAt"), "the Altar does not fit on the floor there");
            }
        }
        if let Some(hallway) = cx.ids.rooms.find(&building.hallway_id)
            && (Some(hallway) == altar || rooms[hallway.as_usize()].shape.area() != 1)
        {
            let message = "a hallway is a run of single tiles, so it needs a room of its own with `shape: 1x1`";
            cx.validator.report(DocPath::Top.field("building").field("hallway"), message);
        }
        let at = at.field("inhabitants");
        let total: usize = def.inhabitants.values().map(|&count| usize::from(count)).sum();
        cx.validator.within(total, 0..=255, "the number of inhabitants at the start", at);
        let in_order = cx.ids.species.in_order(&def.inhabitants);
        let resolve = |(name, &count): (&Name, &u8)| {
            Some((cx.ids.species.resolve(*name, at.field(name.as_str()), &mut cx.validator)?, count))
        };
        let inhabitants = in_order.filter_map(resolve).collect();
        Self { altar: altar.unwrap_or_default(), altar_at: def.altar_at, inhabitants }
    }
}

/// Building, upgrading, repairing and demolishing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Building"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct BuildingDef {
    /// The width and height of a floor.
    floor_size: [u8; 2],
    /// What rooms of each tier share, from Tier 1.
    tiers: Vec<TierDef>,
    /// What each existing copy adds to a room's price, as a share of the base.
    copy_cost: Percent,
    /// Discounts add up, and stop here.
    max_discount: Percent,
    /// The price of each tier of upgrade, as a share of the room's base price.
    upgrade_costs: Vec<Percent>,
    demolition_time: Span,
    /// The share of what was paid that comes back when a demolition ends.
    demolition_refund: Percent,
    /// For how long a demolished room's upgrades pass to the next of its kind.
    upgrades_persist: Span,
    /// The price of a repair, as a share of the room's base price.
    repair_cost: Percent,
    repair_time: Span,
    /// With this much damage a room stops working, and its repair costs the whole price.
    wrecked_at: Percent,
    /// The room whose price and time are those of one tile of hallway.
    hallway: Name,
    /// The most tiles between junctions or rooms.
    longest_hallway: u8,
    /// An Altar with fewer doors and hallways than this gives a warning.
    altar_links: u8,
    /// For each slot for a feature, the tiles that a room or a hallway needs to have it.
    #[serde(default)]
    feature_slots: Vec<u8>,
}

/// What the rooms of one tier share.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Tier"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct TierDef {
    /// How long it takes to build or upgrade one.
    build_time: Span,
    /// After one is begun, how long until any other of the tier can be.
    cooldown: Option<Span>,
}

#[derive(Debug)]
pub(crate) struct Building {
    pub(crate) floor_size: [u8; 2],
    pub(crate) tiers: Vec<Tier>,
    pub(crate) copy_cost: Percent,
    pub(crate) max_discount: Percent,
    pub(crate) upgrade_costs: Vec<Percent>,
    pub(crate) demolition_time: Ticks,
    pub(crate) demolition_refund: Percent,
    pub(crate) upgrades_persist: Ticks,
    pub(crate) repair_cost: Percent,
    pub(crate) repair_time: Ticks,
    pub(crate) wrecked_at: Percent,
    pub(crate) hallway_id: Name,
    pub(crate) hallway: Index<kind::Room>,
    pub(crate) longest_hallway: usize,
    pub(crate) altar_links: usize,
    pub(crate) feature_slots: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tier {
    pub(crate) build_time: Ticks,
    pub(crate) cooldown: Option<Ticks>,
}

fn multiple(share: Percent, at: DocPath<'_>, cx: &mut Compiler) -> Percent {
    cx.validator.within(share, Percent::ZERO..=Percent(Amount::whole(100_000)), "this", at);
    share
}

impl Building {
    pub(crate) fn compile(def: &BuildingDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        for (at, side) in at.field("floorSize").each(def.floor_size) {
            cx.validator.within(side, 1..=64, "the side of a floor", at);
        }
        cx.validator.within(def.feature_slots.len(), 0..=MAX_FEATURES, "the number of slots", at.field("featureSlots"));
        cx.validator.within(def.tiers.len(), 1..=9, "the number of tiers", at.field("tiers"));
        cx.validator.within(
            def.upgrade_costs.len(),
            1..=MAX_UPGRADE_TIERS,
            "the number of tiers",
            at.field("upgradeCosts"),
        );
        cx.validator.within(def.longest_hallway.into(), 1..=MAX_SIDE, "a hallway's length", at.field("longestHallway"));
        cx.validator.within(
            def.wrecked_at,
            Percent(Amount::from_millionths(1))..=Percent::FULL,
            "this",
            at.field("wreckedAt"),
        );
        let tier = |(at, tier): (DocPath<'_>, &TierDef)| Tier {
            build_time: cx.length(tier.build_time, at.field("buildTime")),
            cooldown: tier.cooldown.map(|span| cx.length(span, at.field("cooldown"))),
        };
        Self {
            floor_size: def.floor_size,
            tiers: at.field("tiers").each(&def.tiers).map(tier).collect(),
            copy_cost: multiple(def.copy_cost, at.field("copyCost"), cx),
            max_discount: cx.share(def.max_discount, "a discount", at.field("maxDiscount")),
            upgrade_costs: at
                .field("upgradeCosts")
                .each(&def.upgrade_costs)
                .map(|(at, &it)| multiple(it, at, cx))
                .collect(),
            demolition_time: cx.length(def.demolition_time, at.field("demolitionTime")),
            demolition_refund: cx.share(def.demolition_refund, "a refund", at.field("demolitionRefund")),
            upgrades_persist: cx.length(def.upgrades_persist, at.field("upgradesPersist")),
            repair_cost: multiple(def.repair_cost, at.field("repairCost"), cx),
            repair_time: cx.length(def.repair_time, at.field("repairTime")),
            wrecked_at: def.wrecked_at,
            hallway_id: def.hallway,
            hallway: cx.ids.rooms.resolve(def.hallway, at.field("hallway"), &mut cx.validator).unwrap_or_default(),
            longest_hallway: def.longest_hallway.into(),
            altar_links: def.altar_links.into(),
            feature_slots: def.feature_slots.clone(),
        }
    }
}

/// Work, hunger and fear.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Living"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct LivingDef {
    /// What each worker after the first adds to a room's staffing.
    extra_worker: Percent,
    /// How many can live in the dungeon beyond the slots in its rooms.
    spare_beds: u16,
    /// How long an inhabitant goes unfed before it is Hungry.
    hungry_after: Span,
    /// How long it goes unfed before it leaves.
    leaves_after: Span,
    /// The most fear that an inhabitant of each tier bears without being Scared, from Tier 1.
    courage: Vec<u8>,
    /// A room with this much fear of its own adds 1 to each room that it has a door to.
    fear_spreads_at: u8,
    /// The role of whoever is assigned, unless the command or the room names another.
    role: Option<Name>,
    /// Rules that every inhabitant holds, after all its own.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

#[derive(Debug)]
pub(crate) struct Living {
    pub(crate) extra_worker: Percent,
    pub(crate) spare_beds: usize,
    /// In hours.
    pub(crate) hungry_after: u32,
    /// In hours.
    pub(crate) leaves_after: u32,
    pub(crate) courage: Vec<u8>,
    pub(crate) fear_spreads_at: i32,
    pub(crate) role: Option<Index<kind::Role>>,
    /// The aspect that every inhabitant has.
    pub(crate) entry: Index<Entry>,
}

impl Living {
    pub(crate) fn compile(def: &LivingDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.courage.len(), 1..=9, "the number of tiers", at.field("courage"));
        cx.validator.within(def.fear_spreads_at, 1..=u8::MAX, "this", at.field("fearSpreadsAt"));
        let (owner, title, tag_names) = ("living", "Every inhabitant".into(), Vec::new());
        let header = EntryHeader {
            owner,
            part: None,
            title,
            origin: owner,
            holder_kind: HolderKind::Inhabitant,
            layer: Layer::Own,
            tag_names,
        };
        Self {
            role: def.role.and_then(|id| cx.ids.roles.resolve(id, at.field("role"), &mut cx.validator)),
            entry: header.compile(&[("rules", &def.rules)], at, cx),
            extra_worker: multiple(def.extra_worker, at.field("extraWorker"), cx),
            spare_beds: def.spare_beds.into(),
            hungry_after: cx.calendar.compile_hours(def.hungry_after, at.field("hungryAfter"), &mut cx.validator),
            leaves_after: cx.calendar.compile_hours(def.leaves_after, at.field("leavesAfter"), &mut cx.validator),
            courage: def.courage.clone(),
            fear_spreads_at: def.fear_spreads_at.into(),
        }
    }
}

/// What all research projects share.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Study"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct StudyDef {
    /// What must hold before any project can begin.
    requires: Option<ConditionDef>,
    /// The part of a project's price that decides how long it takes.
    resource: Name,
    /// A project takes a day for each this much of that price.
    per_day: Amount,
}

#[derive(Debug)]
pub(crate) struct Study {
    pub(crate) requires: Condition,
    pub(crate) resource: Index<Resource>,
    pub(crate) per_day: Amount,
}

impl Study {
    pub(crate) fn compile(def: &StudyDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.per_day, Amount::from_millionths(1)..=Amount::LIMIT, "this", at.field("perDay"));
        Self {
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            resource: cx
                .ids
                .resources
                .resolve(def.resource, at.field("resource"), &mut cx.validator)
                .unwrap_or_default(),
            per_day: def.per_day,
        }
    }
}
