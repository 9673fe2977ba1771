//! Version 1 of the farm's save format. It describes files that exist, so it never changes.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Amounts,
    records,
    saves::v1::{Names, RuleState, Store},
    simulation::Seed,
    values::{Amount, Digest, Name, Percent, Tick, Ticks, Tile, Total},
};
use serde::{Deserialize, Serialize};

records! {
    pub(super) Game {
        seed: Seed, start: Tick, now: Tick, quiet: bool, level: u8, names: Names,
        stores: Vec<Store<Vec<Total>>>,
        has: BTreeMap<String, u8>,
        deeds: BTreeMap<Name, u32>,
        rolls: [u32; 7],
        memory: BTreeMap<String, RuleState>,
        weather: [Spell; 2],
        events: Vec<Spell>,
        necromancer: Walk,
        ground: BTreeMap<Name, Vec<Tile>>,
        buildings: Vec<Building>,
        zombies: Vec<Zombie>,
        war: War,
    }
    pub(super) Spell { id: Name, until: Tick, progress: u16 }
    pub(super) Building {
        name: Name, kind: Name, at: Tile, turns: u8, level: u8, damage: Percent, paid: Amounts, food: Amount, shut: bool,
        job: Option<Job>, crop: Option<Crop>,
    }
    pub(super) Job { work: Work, length: Ticks, done: Amount, paid: Amounts }
    pub(super) Crop {
        seed: Name, zombie: Name, number: u32, planted: Tick, length: Ticks, done: Amount, dose: Ticks, dry_from: Tick, wet: Ticks,
        statuses: Vec<Status>, fate: Option<Fate>,
    }
    pub(super) Fate { kind: Name, quality: Name, mutation: Option<Name>, twins: bool, fleeting: bool }
    pub(super) Status { id: Name, hours: Option<u32> }
    pub(super) Zombie {
        name: Name, nickname: Option<String>, kind: Name, quality: Name, personality: Name, fusion: Option<(Name, Body)>,
        level: u8, experience: Amount, happiness: Amount, freshness: Percent, wounds: Percent,
        mutations: Vec<Name>, surge: Option<(Name, u32)>, statuses: Vec<Status>,
        fed: bool, hungry: bool, petted: bool, enlisted: bool,
        duty: Duty, quirk: Digest, walk: Walk, doing: Option<Name>, bed: Option<Name>,
        fleeting: u8, kills: u32,
    }
    pub(super) Walk { from: Tile, to: Tile, since: Tick, step: u16 }
    pub(super) Body { health: Amount, attack: Amount, defence: Amount, speed: Amount }
    pub(super) War {
        battle: Option<Battle>, last: Option<Summary>, scouted: BTreeSet<Name>, recovering: [BTreeMap<Name, Tick>; 2],
        raiders: Option<Name>, raided: Option<Tick>, region: Option<Name>, delve: Option<Delve>,
        published: Option<(Snapshot, BTreeSet<Digest>)>, squad: Option<Squad>, awards: BTreeSet<Name>,
    }
    pub(super) Battle { target: Name, muster: Muster, signals: Vec<(u32, Signal)>, beat: u32 }
    pub(super) Muster {
        seed: Seed, lengths: [i32; 3], is_raid: bool, timer: u32, endless: Option<(u32, Percent)>, sides: [Vec<Combatant>; 2],
    }
    pub(super) Combatant {
        name: Name, kind: Name, is_zombie: bool, body: Body, hits: u8, range: Amount, dodge: Percent, wounds: Percent,
        traits: BTreeMap<Name, u8>, post: Post,
    }
    pub(super) Post { lane: u8, at: i32, wave: u8, beat: Option<u32> }
    pub(super) Summary {
        target: Name, won: bool, beats: u32, squad: u32, kinds: u32, losses: u32, slain: u32, waves: u32, loot: Amounts,
    }
    pub(super) Delve { dungeon: Name, party: Vec<Name>, room: Name, cleared: BTreeSet<Name>, pulled: u8 }
    pub(super) Snapshot {
        version: u32, fingerprint: Digest, revision: u32, farm: Name, stamp: (Tick, u32), defence: Defence, spoils: Amounts,
    }
    pub(super) Defence { ways: [Way; 3], fighters: Vec<Combatant>, stores: u32 }
    pub(super) Way { tiles: Vec<Tile>, store: Option<Name> }
    pub(super) Squad { version: u32, farm: Name, stamp: (Tick, u32), zombies: Vec<(Name, Recruit)> }
    pub(super) Recruit {
        kind: Name, count: Option<u16>, quality: Option<Name>, level: Option<u8>, mutations: Vec<Name>, gear: Vec<Name>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Work {
    Level,
    Craft(Name),
    Research(Name),
    Mutate(Name, Option<Name>),
    Fuse(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Duty {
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
pub(super) enum Signal {
    Reinforce,
    Retreat,
    Cast { tactic: Name, lane: u8, rank: u8 },
}
