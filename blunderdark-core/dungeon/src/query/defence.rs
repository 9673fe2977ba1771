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

/// A trap, set or in the inventory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TrapInfo {
    /// The id of its kind.
    pub id: Name,
    /// Its tile, if it is set.
    pub at: Option<Tile>,
    /// How often it can still be sprung.
    pub uses: u8,
    /// What it does to each victim, enchantment included.
    pub damage: Amount,
    /// What that damage is made of, if it is enchanted.
    pub element: Option<Name>,
    /// Whether it poisons.
    pub poisons: bool,
}

/// An invader, or a prisoner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InvaderInfo {
    /// What events and commands call it.
    pub name: Name,
    /// The id of its class.
    pub class: Name,
    /// What players call its class.
    pub title: String,
    /// Its numbers, unhurt.
    pub combat: Combat,
    /// The health that it has lost.
    pub wounds: Amount,
    /// Where it is, once it has arrived.
    pub room: Option<Name>,
}

/// An invasion of which the warning has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct InvasionInfo {
    /// The id of its kind.
    pub kind: Name,
    /// How far it has come.
    pub stage: Stage,
    /// When the invaders arrive, or arrived.
    pub due: Date,
    /// Those still in it, from the front.
    pub party: Vec<InvaderInfo>,
    /// They retreat at 0.
    pub morale: u32,
    /// The most turns that any band has used.
    pub turns: u8,
    /// Whether each is met.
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
        room: None,
    }
}

pub(super) fn invasion_info(world: WorldRef<'_>, invasion: &Invasion) -> InvasionInfo {
    let ids = &world.content.ids;
    let invader = |it: &Invader| InvaderInfo {
        combat: invasion.combat(it, world.content),
        wounds: it.wounds,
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
