//! Traps, prisoners and invasions as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Date,
    values::{Amount, Name, Tile},
};
use serde::Serialize;

use crate::{
    content::fighter::{Combat, InvaderClass},
    rules::outcome::Stage,
    state::{
        WorldRef,
        war::{Invader, Invasion, Prisoner, Trap},
    },
};

/// A trap, either set in a room or in the inventory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TrapInfo {
    /// The id of the kind of trap.
    pub id: Name,
    /// The trap's tile, if it is set.
    pub at: Option<Tile>,
    /// How many more times the trap can be sprung.
    pub uses: u8,
    /// The damage to each victim, including any enchantment.
    pub damage: Amount,
    /// The element of the damage, if the trap is enchanted.
    pub element: Option<Name>,
    /// Whether the trap poisons its victims.
    pub poisons: bool,
}

/// An invader, or a prisoner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InvaderInfo {
    /// The name that events and commands use for the invader.
    pub name: Name,
    /// The id of the invader's class.
    pub class: Name,
    /// The display name of the invader's class.
    pub title: String,
    /// The invader's combat stats at full health.
    pub combat: Combat,
    /// The health that the invader has lost.
    pub wounds: Amount,
    /// The ids of the afflictions that the invader has.
    pub afflictions: Vec<Name>,
    /// The room that the invader is in, once it has arrived.
    pub room: Option<Name>,
}

/// An invasion that has been announced or is under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InvasionInfo {
    /// The id of the kind of invasion.
    pub kind: Name,
    /// The stage that the invasion has reached.
    pub stage: Stage,
    /// When the invaders arrive, or arrived.
    pub due: Date,
    /// The remaining invaders, from front to back.
    pub party: Vec<InvaderInfo>,
    /// The party's morale. The invaders retreat when it reaches 0.
    pub morale: u32,
    /// The most turns that any band has used.
    pub turns: u8,
    /// The invaders' objectives by id, and whether each is met.
    pub objectives: BTreeMap<Name, bool>,
}

pub(super) fn trap_info(world: WorldRef<'_>, trap: &Trap) -> TrapInfo {
    let kind = &world.content.traps[trap.kind];
    TrapInfo {
        id: world.content.ids.traps[trap.kind],
        at: trap.site.map(|(_, tile)| tile),
        uses: trap.quality.uses,
        damage: kind.damage + trap.quality.enchantment,
        element: kind.element.filter(|_| trap.quality.enchantment > Amount::ZERO),
        poisons: kind.poison.is_some() || trap.quality.poisoned,
    }
}

pub(super) fn prisoner_info(world: WorldRef<'_>, &Prisoner { name, class }: &Prisoner) -> InvaderInfo {
    let InvaderClass { title, combat, .. } = &world.content.invaders[class];
    InvaderInfo {
        name,
        class: world.content.ids.invaders[class],
        title: title.clone(),
        combat: *combat,
        wounds: Amount::ZERO,
        afflictions: Vec::new(),
        room: None,
    }
}

pub(super) fn invasion_info(world: WorldRef<'_>, invasion: &Invasion) -> InvasionInfo {
    let ids = &world.content.ids;
    let invader = |it: &Invader| InvaderInfo {
        combat: invasion.combat(it, world.content),
        wounds: it.wounds,
        afflictions: it.afflictions.iter().map(|it| ids.afflictions[it.0]).collect(),
        room: invasion.bands.get(usize::from(it.band)).and_then(|band| world.room_name(band.at)),
        ..prisoner_info(world, &Prisoner { name: it.name, class: it.class })
    };
    InvasionInfo {
        kind: ids.invasions[invasion.kind],
        stage: invasion.stage(),
        due: world.content.calendar.date(invasion.due),
        party: invasion.party.iter().map(invader).collect(),
        morale: invasion.morale,
        turns: invasion.bands.iter().map(|band| band.progress.turns).max().unwrap_or(0),
        objectives: invasion.objectives.iter().map(|&(it, is_met)| (ids.objectives[it], is_met)).gather(),
    }
}
