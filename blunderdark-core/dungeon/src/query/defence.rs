//! Traps, prisoners and invasions as plain data.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Date,
    values::{Amount, Name, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    content::fighter::{Combat, InvaderClass},
    play::war::{band, rally::Walks},
    rules::outcome::Stage,
    state::{
        WorldRef,
        room::Room,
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
    /// The number of the invader's band, once it has arrived.
    pub band: Option<u8>,
    /// The floor of that room.
    pub floor: Option<u8>,
    /// The middle tile of that room.
    pub tile: Option<Tile>,
}

/// Invaders who move together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BandInfo {
    /// The number that events use for the band.
    pub band: u8,
    /// The room that the band is in.
    pub room: Name,
    /// The floor of that room.
    pub floor: u8,
    /// The middle tile of that room.
    pub tile: Tile,
    /// The turns that the band has left. Each tick in which it fights no round takes one.
    pub turns_left: u8,
    /// The turns that the band must lose before it can move on or sack the room.
    pub delay: u8,
    /// The rounds that the band has fought in this room.
    pub rounds: u8,
}

/// The way that a rallied defender still has to go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MarchInfo {
    /// The room that it was called to.
    pub to: Name,
    /// The next room on its way. It is absent if no way leads there any more.
    pub next: Option<Name>,
    /// The turns until it arrives, one to a tick, unless invaders stop it. It is absent if no way leads there.
    pub turns_left: Option<u32>,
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
    /// The most turns that any band has left. The dungeon has outlasted the invaders when that is 0.
    pub turns_left: u8,
    /// The ticks until the invaders arrive. It is absent once they have.
    pub arrives_in: Option<Ticks>,
    /// The bands that still have members. The list is empty until the invaders arrive.
    pub bands: Vec<BandInfo>,
    /// The invaders' objectives by id, and whether each is met.
    pub objectives: BTreeMap<Name, bool>,
}

/// The tile at which to draw whoever is in a room: the middle one of its tiles, in reading order.
pub(super) fn middle_tile(room: &Room) -> Tile {
    room.footprint.tiles().nth(room.footprint.shape.area() / 2).unwrap_or(room.footprint.at)
}

/// The ways to each room that some defender is marching to, which are found once for all of them.
pub(super) type Routes = Vec<(usize, Walks)>;

pub(super) fn march_info(world: WorldRef<'_>, who: usize, routes: &mut Routes) -> Option<MarchInfo> {
    let march = world.inhabitants[who].march.filter(|it| it.at != it.to)?;
    let (here, goal) = world.derived.occupancy.location(who).zip(world.rooms.index_of(march.to))?;
    let index = routes.iter().position(|it| it.0 == goal).unwrap_or_else(|| {
        routes.push((goal, Walks::to(world, goal, i64::MAX)));
        routes.len() - 1
    });
    let (walks, name) = (&routes[index].1, |room: usize| world.rooms[room].profile.name);
    Some(MarchInfo { to: name(goal), next: walks.next_from(here).map(name), turns_left: walks.turns_from(here) })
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
        band: None,
        floor: None,
        tile: None,
    }
}

pub(super) fn invasion_info(world: WorldRef<'_>, invasion: &Invasion) -> InvasionInfo {
    let ids = &world.content.ids;
    let turns = world.content.warfare.as_ref().map_or(0, |warfare| warfare.turns);
    let bands = Vec::from_iter((0..invasion.bands.len()).filter_map(|band| {
        let (room, progress) = band::band_position(world, band)?;
        Some(BandInfo {
            band: band as u8,
            room: world.rooms[room].profile.name,
            floor: world.rooms[room].floor,
            tile: middle_tile(&world.rooms[room]),
            turns_left: turns.saturating_sub(progress.turns),
            delay: progress.delay,
            rounds: progress.rounds,
        })
    }));
    let invader = |it: &Invader| {
        let band = bands.iter().find(|band| band.band == it.band);
        InvaderInfo {
            combat: invasion.combat(it, world.content),
            wounds: it.wounds,
            afflictions: it.afflictions.iter().map(|it| ids.afflictions[it.0]).collect(),
            room: band.map(|it| it.room),
            band: band.map(|it| it.band),
            floor: band.map(|it| it.floor),
            tile: band.map(|it| it.tile),
            ..prisoner_info(world, &Prisoner { name: it.name, class: it.class })
        }
    };
    InvasionInfo {
        kind: ids.invasions[invasion.kind],
        stage: invasion.stage(),
        due: world.content.calendar.date(invasion.due),
        party: invasion.party.iter().map(invader).collect(),
        morale: invasion.morale,
        turns: invasion.bands.iter().map(|band| band.progress.turns).max().unwrap_or(0),
        objectives: invasion.objectives.iter().map(|&(it, is_met)| (ids.objectives[it], is_met)).gather(),
        turns_left: bands.iter().map(|it| it.turns_left).max().unwrap_or(turns),
        arrives_in: (invasion.stage() == Stage::Coming).then(|| invasion.due.since(world.now)),
        bands,
    }
}
