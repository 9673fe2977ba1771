//! Version 1 of the dungeon's save format. It describes files that exist, so it never changes.

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::{
    content::Amounts,
    records,
    saves::v1::{Names, RuleState, Store},
    simulation::Seed,
    values::{Amount, Name, Percent, Shape, Tick, Ticks, Tile},
};
use serde::{Deserialize, Serialize};

records! {
    pub(super) Game {
        seed: Seed, quiet: bool, start: Tick, now: Tick, stores: Vec<Store<Amount>>, names: Names,
        floors: Vec<Vec<Name>>, dig: Option<Job>, rooms: Vec<Room>, doors: Vec<[Name; 2]>,
        inhabitants: Vec<Inhabitant>, study: Option<Job>, researched: Vec<Name>, reached: Vec<Name>,
        events: Vec<Omen>, groundbreakings: Vec<(Name, Tick)>, ruins: Vec<Ruin>,
        memory: Vec<(Option<Name>, String, RuleState)>, works: Vec<(Name, String, Amount)>, orders: Vec<Order>,
        bred: Vec<Name>, war: War,
    }
    pub(super) Room {
        name: Name, kind: Name, floor: u8, at: Tile, shape: Shape, paid: Amounts, job: Option<Job>,
        upgrades: Vec<Name>, statuses: Vec<Status>, damage: Percent, priority: bool, brood: Option<Name>, fear: u8,
    }
    pub(super) Inhabitant {
        name: Name, kind: Name, lineage: Vec<Name>, combat: Option<Combat>, room: Option<Name>, role: Option<Name>,
        also: Vec<Name>, vat: Option<Name>, wounds: Amount, march: Option<[Name; 2]>, statuses: Vec<Status>,
        meal_in: u32, unfed_hours: u32, scared: bool,
    }
    pub(super) Status { id: Name, stacks: u8, until: Tick }
    pub(super) Order { room: Name, rule: String, done: Amount, needed: Ticks, paid: Amounts, prisoner: Option<Prisoner> }
    pub(super) Job { chore: Chore, began: Tick, due: Tick, paid: Amounts }
    pub(super) Omen { kind: Name, begun: bool, due: Tick }
    pub(super) Ruin { kind: Name, until: Tick, upgrades: Vec<Name> }
    pub(super) War {
        rolls: u32, next: Option<Tick>, summoned: Vec<Name>, invasion: Option<Invasion>, streak: u32,
        outcome: Vec<Fact>, prisoners: Vec<Prisoner>, traps: Vec<Trap>,
    }
    pub(super) Invasion {
        kind: Name, due: Tick, entry: Option<Name>, party: Vec<Invader>, bands: Vec<Band>,
        objectives: Vec<(Name, bool)>, strength: Amount, morale: u32, fallen: Vec<Prisoner>, taken: u8, fled: u8,
        hurt_defenders: bool, sacked: Vec<Name>, leader_fell: bool,
    }
    pub(super) Invader { name: Name, class: Name, band: u8, wounds: Amount, poison: Poison, dared: u8, frozen: bool }
    pub(super) Band { at: Name, entry: Name, course: Course }
    pub(super) Prisoner { name: Name, class: Name }
    pub(super) Trap { kind: Name, site: Option<(Name, Tile)>, make: Make }
    pub(super) Combat { health: Amount, attack: Amount, defense: Amount, speed: Amount }
    pub(super) Poison { damage: Amount, turns: u8 }
    pub(super) Course { turns: u8, rounds: u8, delay: u8, dug: u8, alarmed: bool }
    pub(super) Make { uses: u8, most: u8, enchantment: Amount, poisoned: bool }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(super) enum Chore {
    Build { ruin: Option<Tick> },
    Upgrade(Name),
    Repair,
    Demolish,
    Research(Name),
    Dig,
    Fuse { kind: Name, name: Name },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fact {
    Slain,
    Routed,
    Outlasted,
    AltarFell,
    Plundered,
    Surrendered,
    CalledOff,
    Flawless,
    Unopposed,
    LeaderFell,
}
