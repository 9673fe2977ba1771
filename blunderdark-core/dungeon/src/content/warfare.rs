//! The numbers that all invasions share.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, Resource},
    values::{Amount, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};

use crate::{content::trap::Poison, ids::kind, rules::compiler::Compiler};

/// The most invaders in one invasion.
pub(crate) const MAX_INVADERS: usize = 100;

/// The settings that all invasions share. Without them no invasion comes. A pair is `[least, most]`, both included.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Warfare"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct WarfareDef {
    /// The periods of the schedule, in order. No invasion of any kind comes until the shortest `gap` of the first
    /// period has passed.
    schedule: Vec<Period>,
    /// How long before an invasion the player is warned of it.
    warning: Span,
    /// A weight for each phase of the day: how likely an invasion is in one hour of that phase, compared with the
    /// others.
    phases: BTreeMap<Name, u8>,
    /// The days by which the next invasion is put off after the second successful defence in a row, and after each
    /// further one.
    streak_delay: u8,
    /// The days by which the next invasion is brought forward after a lost one.
    loss_haste: u8,
    /// How many invaders come, and how many objectives they have.
    party: PartyDef,
    /// How the invaders grow stronger as the days pass.
    growth: Growth,
    /// The turns that a band has for moves, delays and sackings before it runs out of time.
    turns: u8,
    /// The most rounds in one fight. The band then moves on, and leaves the room unsacked.
    rounds: u8,
    /// The turns that a band takes to dig to a room that no way leads to.
    dig_turns: u8,
    /// The invaders' starting morale, and what changes it.
    morale: Morale,
    /// What each level of fear does to invaders, from level 0. The last item also applies to all higher levels.
    fear: Vec<FearEffects>,
    /// The settings that all traps share.
    traps: Trapping,
    /// The damage that a sacking does to a room, as `[least, most]` in whole percent.
    sack_damage: [u8; 2],
    /// The share that a sacking takes of each resource that the room makes or stores.
    sack_loss: Percent,
    /// What each fallen invader leaves if the invaders are slain or routed, as `[least, most]` by resource.
    #[serde(default)]
    loot: BTreeMap<Name, [u16; 2]>,
    /// How many of the fallen become prisoners if the invaders are slain or routed, as `[least, most]`.
    prisoners: [u8; 2],
    /// How many prisoners can be kept.
    cells: u8,
    /// The id of the role of inhabitants who have left their posts to fight.
    rallied: Option<Name>,
    /// The tiles of hallway that a band walks in a turn, from 1 to 255. By default 4.
    stride: Option<u8>,
    /// The turns that a band loses in a `hidden` room, unless one of it has `tracks`. By default 0.
    search_turns: Option<u8>,
    /// The id of the status that a surrender gives to an inhabitant whom the invaders came for, unless the invasion has
    /// a `fate`. It should have `away: true`. By default such an inhabitant leaves with them for good.
    hostage: Option<Name>,
}

/// One period of the schedule of invasions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Period {
    /// The first day of the period.
    pub(crate) from: u16,
    /// The length of the period in days. The stat `invasions` adds that many invasions in this many days.
    pub(crate) days: u16,
    /// The days from one invasion to the next, as `[least, most]`.
    pub(crate) gap: [u8; 2],
}

/// The size and the objectives of a party of invaders.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Party"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct PartyDef {
    /// The base number of invaders, as `[least, most]`.
    size: [u8; 2],
    /// One more invader comes for every this many rooms.
    per_rooms: u8,
    /// One more invader comes for every this much of a resource in store, by resource.
    #[serde(default)]
    per_stock: Amounts,
    /// The most invaders in a party, not counting a leader.
    max: u8,
    /// How many objectives besides the Altar are drawn. The invaders win by meeting that many.
    objectives: u8,
}

/// How invaders' health and Attack grow with the days.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Growth {
    /// The day from which the steps of growth are counted.
    pub(crate) after_day: u16,
    /// The days between steps. The first step comes this long after `afterDay`.
    pub(crate) every_days: u16,
    /// The percentage that each step adds to health and Attack.
    pub(crate) by: Percent,
    /// The most that all steps together can add, as a percentage.
    pub(crate) max: Percent,
}

/// The invaders' morale, in points. They retreat when it reaches 0.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Morale {
    /// The morale that an invasion starts with.
    pub(crate) start: u8,
    /// The morale that is lost for each invader who falls.
    pub(crate) ally_fell: u8,
    /// The morale that is lost for each trap that is sprung.
    pub(crate) trap: u8,
    /// The morale that is gained for each room that is sacked.
    pub(crate) room_taken: u8,
}

/// What one level of fear does to invaders.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Dread", deny_unknown_fields, default)]
pub(crate) struct FearEffects {
    /// The chance that each invader flees. It is tried once for each level of fear in an invasion. By default 0%.
    pub(crate) flee: Percent,
    /// The chance that an invader who stays loses its first round. By default 0%.
    pub(crate) freeze: Percent,
    /// The number that is added to the invaders' d20 rolls to hit. By default 0.
    pub(crate) roll: i8,
    /// The morale that the invaders lose on entering a room with this level of fear. By default 0.
    pub(crate) morale: u8,
}

/// What all traps share.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Trapping {
    /// The chance that a trap is sprung, before any `trapChance`.
    pub(crate) chance: Percent,
    /// A room holds one trap for every this many tiles. A hallway holds one on each tile.
    pub(crate) tiles_each: u8,
    /// The turns that a band loses in a hallway, or in a run of hallways, that has any traps.
    pub(crate) hallway_delay: u8,
    /// The poison that the stat `trapPoison` adds to a trap.
    pub(crate) poison: Poison,
}

/// A compiled [`WarfareDef`].
#[derive(Debug)]
pub(crate) struct Warfare {
    pub(crate) schedule: Vec<Period>,
    pub(crate) warning: Ticks,
    /// The weight of an hour in each phase, by phase index.
    pub(crate) phases: Vec<u32>,
    pub(crate) streak_delay: u8,
    pub(crate) loss_haste: u8,
    pub(crate) size: [u8; 2],
    pub(crate) per_rooms: usize,
    pub(crate) per_stock: Cost,
    pub(crate) largest_party: usize,
    pub(crate) objectives: usize,
    pub(crate) growth: Growth,
    pub(crate) turns: u8,
    pub(crate) rounds: u8,
    pub(crate) dig_turns: u8,
    pub(crate) morale: Morale,
    fear: Vec<FearEffects>,
    pub(crate) traps: Trapping,
    pub(crate) sack_damage: [u8; 2],
    pub(crate) sack_loss: Percent,
    pub(crate) loot: Vec<(Index<Resource>, [u16; 2])>,
    pub(crate) prisoners: [u8; 2],
    pub(crate) cells: usize,
    pub(crate) rallied: Option<Index<kind::Role>>,
    pub(crate) stride: u8,
    pub(crate) search_turns: u8,
    pub(crate) hostage: Option<Index<kind::Status>>,
}

/// Returns a `[least, most]` pair, after reporting it if it is out of order or outside `range`.
pub(super) fn pair<T: Copy + Ord + Display>(
    pair: [T; 2],
    range: RangeInclusive<T>,
    at: DocPath<'_>,
    cx: &mut Compiler,
) -> [T; 2] {
    cx.validator.within(pair[0], range.clone(), "the least", at.item(0));
    cx.validator.within(pair[1], pair[0]..=*range.end(), "the most", at.item(1));
    pair
}

impl Warfare {
    pub(super) fn compile(def: &WarfareDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        def.check(at, cx);
        let mut phases = alloc::vec![0; cx.calendar.phases.len()];
        for (id, &weight) in &def.phases {
            let phase = cx.calendar.phases.resolve(*id, at.field("phases").field(id.as_str()), &mut cx.validator);
            phase.into_iter().for_each(|phase| phases[phase.as_usize()] = weight.into());
        }
        let loot = cx.ids.resources.in_order(&def.loot).filter_map(|(id, &range)| {
            let at = at.field("loot");
            let at = at.field(id.as_str());
            Some((cx.ids.resources.resolve(*id, at, &mut cx.validator)?, pair(range, 0..=u16::MAX, at, cx)))
        });
        Self {
            loot: loot.collect(),
            schedule: def.schedule.clone(),
            warning: cx.length(def.warning, at.field("warning")),
            phases,
            streak_delay: def.streak_delay,
            loss_haste: def.loss_haste,
            size: pair(def.party.size, 1..=MAX_INVADERS as u8, at.field("party").field("size"), cx),
            per_rooms: def.party.per_rooms.into(),
            per_stock: cx.cost(&def.party.per_stock, at.field("party").field("perStock")),
            largest_party: def.party.max.into(),
            objectives: def.party.objectives.into(),
            growth: def.growth,
            turns: def.turns,
            rounds: def.rounds,
            dig_turns: def.dig_turns,
            morale: def.morale,
            fear: def.fear.clone(),
            traps: def.traps,
            sack_damage: pair(def.sack_damage, 0..=100, at.field("sackDamage"), cx),
            sack_loss: cx.share(def.sack_loss, "a share", at.field("sackLoss")),
            prisoners: pair(def.prisoners, 0..=u8::MAX, at.field("prisoners"), cx),
            cells: def.cells.into(),
            stride: def.stride.unwrap_or(4).max(1),
            search_turns: def.search_turns.unwrap_or(0),
            hostage: def.hostage.and_then(|id| cx.inhabitant_status(id, at.field("hostage"))),
            rallied: def.rallied.and_then(|id| cx.ids.roles.resolve(id, at.field("rallied"), &mut cx.validator)),
        }
    }

    /// Returns the level that a room's fear counts as, which is capped at the last one defined, and its effects on
    /// invaders.
    pub(crate) fn fear_effects(&self, fear: u8) -> (u8, FearEffects) {
        let level = usize::from(fear).min(self.fear.len().saturating_sub(1));
        (level as u8, self.fear.get(level).copied().unwrap_or_default())
    }
}

impl WarfareDef {
    fn check(&self, at: DocPath<'_>, cx: &mut Compiler) {
        let (party, growth, traps, morale) =
            (at.field("party"), at.field("growth"), at.field("traps"), at.field("morale"));
        for (count, limit, at) in [
            (self.schedule.len(), 16, at.field("schedule")),
            (self.fear.len(), 8, at.field("fear")),
            (self.phases.values().map(|&weight| usize::from(weight)).sum(), 2040, at.field("phases")),
            (self.party.per_rooms.into(), 255, party.field("perRooms")),
            (self.party.max.into(), MAX_INVADERS - 1, party.field("max")),
            (self.party.objectives.into(), 8, party.field("objectives")),
            (self.growth.every_days.into(), 65_535, growth.field("everyDays")),
            (self.turns.into(), 255, at.field("turns")),
            (self.stride.unwrap_or(1).into(), 255, at.field("stride")),
            (self.rounds.into(), 255, at.field("rounds")),
            (self.morale.start.into(), 255, morale.field("start")),
            (self.traps.tiles_each.into(), 255, traps.field("tilesEach")),
        ] {
            cx.validator.within(count, 1..=limit, "this", at);
        }
        let mut earliest = 1;
        for (at, period) in at.field("schedule").each(&self.schedule) {
            cx.validator.within(period.from, earliest..=u16::MAX, "the first day", at.field("from"));
            cx.validator.within(period.days, 1..=u16::MAX, "the number of days", at.field("days"));
            pair(period.gap, 1..=u8::MAX, at.field("gap"), cx);
            earliest = period.from.saturating_add(1);
        }
        for (at, fear_effects) in at.field("fear").each(&self.fear) {
            cx.share(fear_effects.flee, "a chance", at.field("flee"));
            cx.share(fear_effects.freeze, "a chance", at.field("freeze"));
        }
        for (key, share) in [("by", self.growth.by), ("max", self.growth.max)] {
            cx.validator.within(share, Percent::ZERO..=Percent(Amount::whole(100)), "this", growth.field(key));
        }
        cx.share(self.traps.chance, "a chance", traps.field("chance"));
        cx.points(self.traps.poison.damage, traps.field("poison").field("damage"));
    }
}
