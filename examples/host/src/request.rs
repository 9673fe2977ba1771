//! Every request that a game answers. `docs/requests.md` says what each answer is.

use blunderdark_core::{Name, Seed, Ticks};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::stepping::{Advance, Step};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum Request<C> {
    Step(Step<C>),
    Advance(Advance),
    Seek(Option<Ticks>),
    PrepareSeeking,
    Rewind,
    Undo(usize),
    FreshLuck(Seed),
    Data(Option<Json>),
    Tick,
    Hash,
    Save,
    Log,
    Notes,
    Verification,
    Bots,
    Report,
    Explain(String),
    Check(C),
    Preview(C),
    Catalogue,
    Legal,
    LegalOf { verbs: Option<Vec<String>>, of: Option<Name> },
    Verbs,
    Outlook(Name),
    Fights,
    Glossary,
    English,
    Options(Option<Name>),
    Topics,
    Rules(Option<Name>),
    Dungeon(DungeonQuery),
    Farm(FarmQuery),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum DungeonQuery {
    Placements { kind: Name, floor: u8 },
    Upgrades(Name),
    Features(Name),
    Room(Name),
    Inhabitant(Name),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) enum FarmQuery {
    Placements { kind: Name, turns: u8 },
    Outline { kind: Name, turns: u8 },
    Zombie(Name),
    Building(Name),
    Lands,
    Route(Option<Name>),
    Battle,
    RaidUnderWay,
    LastRaid,
    Snapshot,
    Raid { snapshot: String, seed: Seed },
}
