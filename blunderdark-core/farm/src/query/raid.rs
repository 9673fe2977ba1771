//! What the player knows of a raid on the farm: the one under way, and the last one played again.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    values::{Amount, Name, Percent, Tile},
};
use serde::Serialize;

use crate::{
    battle::{ATTACKERS, field::Field, fighter::Fighter, grid::setup::GridPlace},
    content::target::Stance,
    happening::Happening,
    play::aftermath::Casualty,
    state::{WorldRef, war::Raid},
};

/// A raid under way. The farm's clock stands still until it ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RaidInfo {
    /// The id of the band that attacks.
    pub by: Name,
    /// How many battle ticks of 50 ms have passed.
    pub beat: u32,
    /// The value of `beat` at which the raiders give up and leave.
    pub timer: u32,
    /// The beats until then.
    pub beats_left: u32,
    /// Whether the defenders know of the raid.
    pub alarmed: bool,
    /// The raiders and the guards that are on the farm.
    pub fighters: Vec<RaidFighterInfo>,
    /// The damage of each building that has suffered in this raid. The buildings themselves take it when the raid ends.
    pub damage: BTreeMap<Name, Percent>,
}

/// A raider or a guard in a raid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RaidFighterInfo {
    /// The name that events use for the fighter.
    pub name: Name,
    /// The id of the fighter's kind of zombie or unit.
    pub kind: Name,
    /// Whether the fighter is a raider.
    pub attacking: bool,
    /// The tile that the fighter stands on or is stepping to. A raider can be one tile outside the farm.
    pub at: Tile,
    /// The beats until the fighter's next turn, by which it has finished its step.
    pub next_turn_in: u32,
    /// The fighter's remaining health.
    pub health: Amount,
    /// The fighter's maximum health.
    pub whole: Amount,
    /// The ids of the temporary ailments that the fighter has.
    pub ailments: Vec<Name>,
    /// Whether the fighter is a raider on its way out.
    pub leaving: bool,
    /// The goods that the fighter carries.
    pub carrying: Amounts,
    /// The tower that shelters the fighter.
    pub shelter: Option<Name>,
}

pub(super) fn raid_info(world: WorldRef<'_>) -> Option<RaidInfo> {
    let (content, (Raid { setup, .. }, field)) = (world.content, world.war.raid_under_way()?);
    let info = |it: &Fighter<GridPlace>| RaidFighterInfo {
        name: it.name,
        kind: content.entries[it.entry].id,
        attacking: it.side == ATTACKERS,
        at: it.place.at,
        next_turn_in: it.place.next_turn.saturating_sub(field.beat),
        health: it.health,
        whole: it.body.health,
        ailments: it.ailments.iter().map(|it| content.ids.ailments[it.ailment]).collect(),
        leaving: it.is_leaving,
        carrying: it.place.errand().map(|it| it.sack.clone()).unwrap_or_default(),
        shelter: it.place.shelter().map(|work| field.fighters[work].name),
    };
    Some(RaidInfo {
        by: setup.by,
        beat: field.beat,
        timer: setup.timer,
        beats_left: setup.timer.saturating_sub(field.beat),
        alarmed: field.ground.is_alarmed,
        fighters: field
            .fighters
            .iter()
            .filter(|it| it.is_fighting() && it.stance == Stance::Mobile)
            .map(info)
            .collect(),
        damage: Casualty::works(field, &setup.defence).into_iter().map(|it| (it.name, it.wounds)).gather(),
    })
}

/// Implements [`View::last_raid`](crate::View::last_raid).
pub(super) fn replay(world: WorldRef<'_>) -> Option<Vec<Happening>> {
    let (content, mut events) = (world.content, Vec::new());
    let raid = world.war.raid.as_ref().filter(|it| it.field.is_none() && it.setup.is_sound(content))?;
    let mut record = |happening| events.push(happening);
    let mut field = Field::of_raid(&raid.setup, content, &mut record);
    field.edit(&raid.setup, content, &mut record).replay(&raid.signals, raid.beat);
    (field.winner.is_some() && field.beat == raid.beat).then_some(events)
}
