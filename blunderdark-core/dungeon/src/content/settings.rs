//! The sections of game data that apply to the whole game: `start`, `building`, `living` and `study`.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    message,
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
    /// The id of the room that serves as the Altar. The player can't build another, or demolish it.
    altar: Name,
    /// The top left tile of the Altar on floor 1, as `[x, y]`.
    altar_at: Tile,
    /// How many inhabitants a new game has, by kind. By default none.
    #[serde(default)]
    inhabitants: BTreeMap<Name, u8>,
}

/// A compiled [`StartDef`].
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

/// The settings for building, upgrading, repairing and demolishing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Building"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct BuildingDef {
    /// The width and height of a floor in tiles, each from 1 to 64.
    floor_size: [u8; 2],
    /// The settings of each tier of room, from tier 1.
    tiers: Vec<TierDef>,
    /// What each existing copy adds to a room's price, as a percentage of its base price.
    copy_cost: Percent,
    /// The largest total discount on a price, as a percentage. Discounts add up until they reach it.
    max_discount: Percent,
    /// The price of each tier of upgrade, as a share of the room's base price.
    upgrade_costs: Vec<Percent>,
    /// How long it takes to demolish a room.
    demolition_time: Span,
    /// The share of what was paid that comes back when a demolition ends.
    demolition_refund: Percent,
    /// For how long after a demolition the room's upgrades pass to the next room of its kind.
    upgrades_persist: Span,
    /// The price of a repair, as a share of the room's base price.
    repair_cost: Percent,
    /// How long a repair takes.
    repair_time: Span,
    /// The percentage of damage at which a room is wrecked: it stops working, and its repair costs its whole price.
    wrecked_at: Percent,
    /// The id of the room whose price and time are those of one tile of hallway. It must have `shape: 1x1`.
    hallway: Name,
    /// The most tiles that a hallway can have between junctions or rooms.
    longest_hallway: u8,
    /// The player is warned if the Altar has fewer doors and hallways than this.
    altar_links: u8,
    /// One number for each feature slot, up to four: the size in tiles that a room or a hallway needs to have that
    /// slot.
    #[serde(default)]
    feature_slots: Vec<u8>,
}

/// What the rooms of one tier share.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Tier"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct TierDef {
    /// How long it takes to build or upgrade a room of this tier.
    build_time: Span,
    /// How long after a room of this tier is begun before any other of the tier can be. By default there is no wait.
    cooldown: Option<Span>,
}

/// A compiled [`BuildingDef`].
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

/// Returns a percentage that may exceed 100%, after reporting it if it is negative or too large.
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

/// The settings for work, hunger and fear.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Living"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct LivingDef {
    /// What each worker after the first adds to a room's staffing, as a percentage.
    extra_worker: Percent,
    /// How many inhabitants can live in the dungeon beyond the slots in its finished rooms.
    spare_beds: u16,
    /// How long an inhabitant goes unfed before it is Hungry, in whole hours.
    hungry_after: Span,
    /// How long an inhabitant goes unfed before it leaves, in whole hours.
    leaves_after: Span,
    /// The highest level of fear that an inhabitant of each tier bears without being Scared, from tier 1.
    courage: Vec<u8>,
    /// A room with at least this level of fear of its own adds 1 to each room that it has a door to.
    fear_spreads_at: u8,
    /// The role of an assigned inhabitant, unless the command or the room names another.
    role: Option<Name>,
    /// Rules that every inhabitant holds, after all its own.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// A compiled [`LivingDef`].
#[derive(Debug)]
pub(crate) struct Living {
    pub(crate) extra_worker: Percent,
    pub(crate) spare_beds: usize,
    /// The unfed hours after which an inhabitant is Hungry.
    pub(crate) hungry_after: u32,
    /// The unfed hours after which an inhabitant leaves.
    pub(crate) leaves_after: u32,
    pub(crate) courage: Vec<u8>,
    pub(crate) fear_spreads_at: i32,
    pub(crate) role: Option<Index<kind::Role>>,
    /// The entry that holds `living.rules`, which every inhabitant has.
    pub(crate) entry: Index<Entry>,
}

impl Living {
    pub(crate) fn compile(def: &LivingDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        cx.validator.within(def.courage.len(), 1..=9, "the number of tiers", at.field("courage"));
        cx.validator.within(def.fear_spreads_at, 1..=u8::MAX, "this", at.field("fearSpreadsAt"));
        let (owner, title, tag_names) = ("living", message!(OWNER_LIVING).into(), Vec::new());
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
    /// A condition on the dungeon that must hold before any project can begin.
    requires: Option<ConditionDef>,
    /// The id of the resource whose amount in a project's `cost` decides how long the project takes.
    resource: Name,
    /// How much of that resource is researched in a day. A project that costs twice this takes two days.
    per_day: Amount,
}

/// A compiled [`StudyDef`].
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
