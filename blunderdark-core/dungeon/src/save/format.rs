//! The state as it is saved and hashed. It refers to game data by id, has stocks and work brought up to the current
//! tick, and leaves out everything that is derived or has expired.
//!
//! These types are the current version of the save format and have no other use. Their field names are part of the
//! format, so some differ from the names in `state`. `docs/saves.md` says how to change them.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::Amounts,
    records,
    saves::{SavedNames, SavedRuleState, SavedStore},
    simulation::Seed,
    values::{Amount, Name, Percent, Shape, Tick, Ticks, Tile},
};
use serde::{Deserialize, Serialize};

records! {
    /// A saved `World`. `study` is its research job, `groundbreakings` its build starts, `memory` its rule states, and
    /// `bred` the hybrids that have been made.
    pub Saved {
        seed: Seed,
        pace: Option<Name>,
        quiet: bool,
        start: Tick,
        now: Tick,
        stores: Vec<SavedStore<Amount>>,
        names: SavedNames,
        floors: Vec<Vec<Name>>,
        dig: Option<SavedJob>,
        rooms: Vec<SavedRoom>,
        doors: Vec<[Name; 2]>,
        inhabitants: Vec<SavedInhabitant>,
        study: Option<SavedJob>,
        researched: Vec<Name>,
        reached: Vec<Name>,
        events: Vec<SavedOmen>,
        groundbreakings: Vec<SavedGroundbreaking>,
        ruins: Vec<SavedRuin>,
        memory: Vec<SavedMemory>,
        works: Vec<SavedWork>,
        orders: Vec<SavedOrder>,
        bred: Vec<Name>,
        war: SavedWar,
    }
    pub(crate) SavedRoom {
        name: Name,
        kind: Name,
        floor: u8,
        at: Tile,
        shape: Shape,
        paid: Amounts,
        job: Option<SavedJob>,
        upgrades: Vec<Name>,
        statuses: Vec<SavedStatus>,
        damage: Percent,
        priority: bool,
        brood: Option<Name>,
        fear: u8,
    }
    /// A saved `Inhabitant`. `also` is its extra rooms, `vat` its fusion room, and `meal_in` its hours to a meal.
    pub(crate) SavedInhabitant {
        name: Name,
        kind: Name,
        lineage: Vec<Name>,
        combat: Option<SavedCombat>,
        room: Option<Name>,
        role: Option<Name>,
        also: Vec<Name>,
        vat: Option<Name>,
        wounds: Amount,
        march: Option<[Name; 2]>,
        statuses: Vec<SavedStatus>,
        meal_in: u32,
        unfed_hours: u32,
        scared: bool,
    }
    pub(crate) SavedStatus { id: Name, stacks: u8, until: Tick }
    pub(crate) SavedOrder { room: Name, rule: Arc<str>, done: Amount, needed: Ticks, paid: Amounts, prisoner: Option<SavedPrisoner> }
    pub(crate) SavedJob { chore: SavedChore, began: Tick, due: Tick, paid: Amounts }
    /// A saved `ScheduledEvent`.
    pub(crate) SavedOmen { kind: Name, begun: bool, due: Tick }
    pub(crate) SavedRuin { kind: Name, until: Tick, upgrades: Vec<Name> }
    /// The start of a build whose cooldown is still running.
    pub(crate) SavedGroundbreaking { kind: Name, began: Tick }
    /// The state of one rule of one holder. If `holder` is `None`, the rule is the dungeon's own.
    pub(crate) SavedMemory { holder: Option<Name>, rule: Arc<str>, memo: SavedRuleState }
    pub(crate) SavedWork { room: Name, rule: Arc<str>, done: Amount }
    pub(crate) SavedWar {
        rolls: u32,
        next: Option<Tick>,
        summoned: Vec<Name>,
        invasion: Option<SavedInvasion>,
        streak: u32,
        outcome: Vec<SavedFact>,
        prisoners: Vec<SavedPrisoner>,
        traps: Vec<SavedTrap>,
    }
    pub(crate) SavedInvasion {
        kind: Name,
        due: Tick,
        entry: Option<Name>,
        party: Vec<SavedInvader>,
        bands: Vec<SavedBand>,
        objectives: Vec<SavedObjective>,
        strength: Amount,
        morale: u32,
        fallen: Vec<SavedPrisoner>,
        taken: u8,
        fled: u8,
        hurt_defenders: bool,
        sacked: Vec<Name>,
        leader_fell: bool,
        summoned: bool,
    }
    /// A saved `Invader`. `dared` is the levels of fear that it has faced.
    pub(crate) SavedInvader {
        name: Name,
        class: Name,
        band: u8,
        wounds: Amount,
        poison: SavedPoison,
        dared: u8,
        frozen: bool,
        afflictions: Vec<SavedAffliction>,
    }

    pub(crate) SavedAffliction { id: Name, turns: u8 }

    pub(crate) SavedObjective { id: Name, met: bool }
    pub(crate) SavedBand { at: Name, entry: Name, course: SavedCourse }
    pub(crate) SavedPrisoner { name: Name, class: Name }
    pub(crate) SavedTrap { kind: Name, site: Option<(Name, Tile)>, make: SavedMake }
    pub(crate) SavedCombat { health: Amount, attack: Amount, defense: Amount, speed: Amount }
    pub(crate) SavedPoison { damage: Amount, turns: u8 }
    /// A saved `BandProgress`.
    pub(crate) SavedCourse { turns: u8, rounds: u8, delay: u8, dug: u8, alarmed: bool, passage: SavedPassage }

    pub(crate) SavedPassage { stride: u8, delay: u8, wary: bool, shaken: bool }
    /// A saved `TrapQuality`.
    pub(crate) SavedMake { uses: u8, most: u8, enchantment: Amount, poisoned: bool }
}

/// A saved `JobKind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum SavedChore {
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
pub(crate) enum SavedFact {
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
    Unscheduled,
}
