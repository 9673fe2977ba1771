//! A world as it is saved and hashed: with ids in place of indices, and with no derived data.
//!
//! These types define the current version of the save format and are used for nothing else, so that refactoring the
//! state can't change the format by accident. Documents and the setups of raids are file formats already, and are held as
//! they are. Most mirror a type in `state`, `battle` or `league`, where the fields are
//! documented. Some keep an older name: a spell is a `Period`, a muster is a `BattleSetup`, a standing is a `Presence`,
//! `memory` is `rule_states`, and `quirk` is `wander_seed`. `docs/saves.md` says how to change the format.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Amounts,
    records,
    saves::{SavedNames, SavedRuleState, SavedStore},
    simulation::Seed,
    values::{Amount, Digest, Name, Percent, Tick, Ticks, Tile, Total},
};
use serde::{Deserialize, Serialize};

use crate::{
    battle::grid::setup::{GridPlace, RaidSetup},
    league::{Snapshot, Squad},
};

records! {
pub Saved {
    seed: Seed, start: Tick, now: Tick, quiet: bool, level: u8, names: SavedNames,
    stores: Vec<SavedStore<Vec<Total>>>,
    has: BTreeMap<Arc<str>, u8>,
    deeds: BTreeMap<Name, u32>,
    rolls: [u32; 7],
    memory: BTreeMap<Arc<str>, SavedRuleState>,
    weather: [SavedSpell; 2],
    events: Vec<SavedSpell>,
    necromancer: SavedWalk,
    ground: BTreeMap<Name, Vec<Tile>>,
    buildings: Vec<SavedBuilding>,
    zombies: Vec<SavedZombie>,
    war: SavedWar,
    league: SavedLeague,
    run_began: Option<Tick>, fastest_victory: Option<Ticks>,
}
pub(crate) SavedSpell { id: Name, until: Tick, progress: u16 }
pub(crate) SavedBuilding {
    name: Name, kind: Name, at: Tile, turns: u8, level: u8, damage: Percent, paid: Amounts, food: Amount, shut: bool,
    job: Option<SavedJob>, crop: Option<SavedCrop>, rolls: SavedRolls,
}
pub(crate) SavedJob { work: SavedWork, length: Ticks, done: Amount, paid: Amounts }
pub(crate) SavedCrop {
    seed: Name, zombie: Name, number: u32, planted: Tick, length: Ticks, done: Amount, dose: Ticks, dry_from: Tick, wet: Ticks,
    statuses: Vec<SavedStatus>, fate: Option<SavedFate>,
}
pub(crate) SavedFate { kind: Name, quality: Name, mutation: Option<Name>, twins: bool, fleeting: bool }
pub(crate) SavedStatus { id: Name, hours: Option<u32> }
// `meal_due` is `None` in a zombie that was migrated from version 1, whose meal is due in the morning.
pub(crate) SavedZombie {
    name: Name, nickname: Option<Arc<str>>, kind: Name, quality: Name, personality: Name, fusion: Option<(Name, SavedBody)>,
    level: u8, experience: Amount, happiness: Amount, freshness: Percent, wounds: Percent,
    mutations: Vec<Name>, surge: Option<(Name, u32)>, statuses: Vec<SavedStatus>,
    fed: bool, hungry: bool, petted: bool, enlisted: bool,
    duty: SavedDuty, quirk: Digest, walk: SavedWalk, doing: Option<Name>, bed: Option<Name>,
    fleeting: u8, kills: u32,
    meal_due: Option<Tick>, stored_at: Tick, arrives: Tick, rolls: SavedRolls,
}
pub(crate) SavedWalk { from: Tile, to: Tile, since: Tick, step: u16 }
pub(crate) SavedBody { health: Amount, attack: Amount, defence: Amount, speed: Amount }
pub(crate) SavedWar {
    battle: Option<SavedBattle>, last: Option<SavedSummary>, scouted: BTreeSet<Name>, recovering: [BTreeMap<Name, Tick>; 2],
    raiders: Option<Name>, raided: Option<Tick>, region: Option<Name>, delve: Option<SavedDelve>,
    raid: Option<SavedRaid>, emptied: BTreeMap<Name, BTreeMap<Name, Tick>>, stashes: BTreeMap<Name, Name>,
    fallen: Option<(SavedZombie, Tick)>,
}
pub(crate) SavedLeague {
    published: Option<Snapshot>, squad: Option<Squad>, outstanding: BTreeSet<Digest>, settled: BTreeSet<Digest>,
    awards: BTreeSet<Name>, prizes: BTreeMap<Name, Tick>,
}
pub(crate) SavedRaid { setup: Arc<RaidSetup>, signals: Vec<(u32, SavedSignal)>, beat: u32, field: Option<SavedGrid> }
pub(crate) SavedGrid { field: SavedField<GridPlace>, alarmed: bool }
// `field` is `None` in a battle that was migrated from version 1.
pub(crate) SavedBattle { target: Name, muster: SavedMuster, signals: Vec<(u32, SavedSignal)>, beat: u32, field: Option<SavedLanes> }
// `order` has the indices in `fighters` of all active fighters: each line from left to right, and then the traps.
pub(crate) SavedLanes { field: SavedField<SavedLanePlace>, order: Vec<u32>, waves: u32, last_wave: u32, retreating: bool }
pub(crate) SavedLanePlace { lane: u8, at: i32 }
pub(crate) SavedField<P> {
    fighters: Vec<SavedFighter<P>>, draws: u32, damage: Amount, trapped: u32, used: Vec<Name>, attackers_won: Option<bool>,
}
pub(crate) SavedFighter<P> {
    name: Name, kind: Name, is_zombie: bool, attacking: bool, body: SavedBody, hits: u8, reach: i32, dodge: Percent,
    traits: BTreeMap<Name, u8>, wave: u8, enters: Option<u32>, standing: SavedStanding, place: P, health: Amount,
    ready: u32, rests: Vec<SavedRest>, ailments: Vec<SavedAilment>, seared: u32, risen: bool, leaving: bool,  kills: u32,
}
pub(crate) SavedRest { owner: Name, power: u8, until: u32 }
pub(crate) SavedAilment { id: Name, until: u32, rank: u8 }
pub(crate) SavedMuster {
    seed: Seed, length: i32, timer: u32, endless: Option<(u32, Percent)>, sides: [Vec<SavedCombatant>; 2],
}
pub(crate) SavedCombatant {
    name: Name, kind: Name, is_zombie: bool, body: SavedBody, hits: u8, range: Amount, dodge: Percent, wounds: Percent,
    traits: BTreeMap<Name, u8>, post: SavedPost,
}
pub(crate) SavedPost { lane: u8, at: i32, wave: u8, beat: Option<u32> }
pub(crate) SavedSummary {
    target: Name, won: bool, beats: u32, squad: u32, kinds: u32, losses: u32, slain: u32, waves: u32, loot: Amounts,
}
pub(crate) SavedDelve { dungeon: Name, party: Vec<Name>, room: Name, cleared: BTreeSet<Name>, pulled: u8 }
}

/// How many rolls each rule has made for a building or a zombie, by the rule's path.
pub(crate) type SavedRolls = BTreeMap<Arc<str>, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SavedWork {
    Level,
    Craft(Name),
    Research(Name),
    Mutate(Name, Option<Name>),
    Fuse(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SavedDuty {
    Idle,
    Following,
    Patrolling,
    Attending(Name),
    InLab(Name),
    Stored,
    Abroad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum SavedSignal {
    Reinforce,
    Retreat,
    Cast { tactic: Name, lane: u8, rank: u8 },
    CastAt { tactic: Name, at: Tile, rank: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SavedStanding {
    Waiting,
    Fighting,
    Fallen,
    Gone,
}
