//! One player's raid on another.

use alloc::{
    boxed::Box,
    collections::{BTreeMap, BTreeSet},
    format,
    string::ToString,
    vec::Vec,
};

use blunderdark_kernel::{
    content::Amounts,
    simulation::Seed,
    traits::{Stepper, require},
    values::{Digest, Name, Percent, Tick},
};
use serde::{Deserialize, Serialize};

use super::v1::LaneDefence;
use crate::{
    Content, Happening,
    battle::{
        ATTACKERS, BEATS_A_SECOND, DEFENDERS, LANE_ORDER,
        field::Field,
        grid::setup::{Defence, RaidSetup},
        setup::{Combatant, Post},
    },
    league::{LeagueError, RAID_REVISION, VERSION},
    play::aftermath::Casualty,
    recruit::Recruit,
    state::war::BattleSummary,
};

/// How many beats raiders have, in addition to the time that it takes to cross the farm.
const BEATS: u32 = 180 * BEATS_A_SECOND;

/// A farm's defences as they stood when it gave [`Command::Publish`](crate::Command::Publish).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub(crate) version: u32,
    pub(crate) fingerprint: Digest,
    pub(crate) revision: u32,
    pub(crate) farm: Name,
    /// The tick of publication and the farm's count of publications, which tell its snapshots apart.
    pub(crate) stamp: (Tick, u32),
    defence: Layout,
    spoils: Amounts,
}

/// The defence in a snapshot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
enum Layout {
    Grid(Defence),
    Lanes(Box<LaneDefence>),
}

/// The zombies that a farm has committed to a raid with [`Command::Muster`](crate::Command::Muster).
///
/// A squad lists each zombie's kind, quality, level, mutations, gear and wounds, and not its stats. The stats are
/// computed from those, so a forged squad can't claim numbers that no zombie could have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub(crate) version: u32,
    pub(crate) farm: Name,
    /// The tick of the muster and the farm's count of musters, which tell its squads apart.
    pub(crate) stamp: (Tick, u32),
    pub(crate) zombies: Vec<(Name, Recruit)>,
    /// The wounds with which zombies set out.
    pub(crate) wounds: BTreeMap<Name, Percent>,
}

/// The result of a raid, with everything needed to replay it. Each of the two farms applies it once, with
/// [`Command::Settle`](crate::Command::Settle).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    version: u32,
    pub(crate) snapshot: Snapshot,
    pub(crate) squad: Squad,
    seed: Seed,
    pub(crate) outcome: RaidOutcome,
    /// A running hash of the inputs and of every blow, so that the squad and the seed can't be swapped for others that
    /// give the same outcome.
    story: Digest,
}

/// The result of a raid. The arrays are indexed by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RaidOutcome {
    pub(crate) summaries: [BattleSummary; 2],
    pub(crate) zombies: [Vec<Casualty>; 2],
    /// The buildings, walls, traps and towers that were damaged.
    pub(crate) works: Vec<Casualty>,
}

impl Snapshot {
    pub(crate) fn new(content: &Content, farm: Name, stamp: (Tick, u32), defence: Defence) -> Self {
        let (fingerprint, spoils) = (content.fingerprint, defence.spoils());
        Self {
            version: VERSION,
            fingerprint,
            revision: RAID_REVISION,
            farm,
            stamp,
            defence: Layout::Grid(defence),
            spoils,
        }
    }

    /// The name under which the farm published this snapshot.
    pub fn farm(&self) -> Name {
        self.farm
    }

    /// The most that one raid can take.
    pub fn spoils(&self) -> &Amounts {
        &self.spoils
    }
}

impl Squad {
    /// The name under which the farm mustered this squad.
    pub fn farm(&self) -> Name {
        self.farm
    }

    /// The names of the squad's zombies.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.zombies.iter().map(|(name, _)| *name)
    }
}

/// Fights a squad against a snapshot. The host should draw the seed only after the squad is fixed, so that the attacker
/// can't choose a squad to suit it.
pub fn raid(content: &Content, snapshot: &Snapshot, squad: &Squad, seed: u64) -> Result<Receipt, LeagueError> {
    play(content, snapshot, squad, Seed(seed), &mut drop)
}

/// Validates the documents, and builds the setup of their raid. The raiders come as up to three parties.
fn setup(content: &Content, snapshot: &Snapshot, squad: &Squad, seed: Seed) -> Result<RaidSetup, LeagueError> {
    let is_current = (snapshot.fingerprint, snapshot.revision) == (content.fingerprint, RAID_REVISION);
    let (Layout::Grid(defence), true) = (&snapshot.defence, is_current) else { return Err(LeagueError::OtherData) };
    require(snapshot.farm != squad.farm, || LeagueError::OwnFarm)?;
    let recruits = Vec::from_iter(squad.zombies.iter().map(|(_, it)| it.clone()));
    let zombies = Recruit::to_combatants(&recruits, content).map_err(|it| LeagueError::Malformed(it.to_string()))?;
    let is_fit = (1..=content.settings.war.numbers.largest_wave.into()).contains(&zombies.len())
        && zombies.len() == BTreeSet::from_iter(squad.names()).len();
    let raiders =
        zombies.into_iter().zip(squad.names()).zip(LANE_ORDER.into_iter().cycle()).map(|((it, name), lane)| {
            let rank =
                content.ids.breeds.find(&it.kind).map_or(1, |breed| content.tiers[content.breeds[breed].tier].rank);
            let (post, wounds) = (Post { lane, beat: Some(0), ..Post::default() }, squad.wounds.get(&name).copied());
            (
                Combatant { name, post, wounds: wounds.unwrap_or_default(), ..it },
                content.settings.war.carry.times(rank.into()),
            )
        });
    let setup = defence.clone().against(squad.farm, raiders.collect(), BEATS, seed);
    match is_fit && setup.is_sound(content) && setup.defence.spoils() == snapshot.spoils {
        true => Ok(setup),
        false => Err(LeagueError::Malformed("no game could have made it".into())),
    }
}

/// Fights the raid, passing each event to `sink`.
fn play(
    content: &Content,
    snapshot: &Snapshot,
    squad: &Squad,
    seed: Seed,
    sink: &mut dyn FnMut(Happening),
) -> Result<Receipt, LeagueError> {
    let setup = setup(content, snapshot, squad, seed)?;
    let mut story = Digest::of(&[squad.digest().0, snapshot.digest().0, seed.0].map(u64::to_le_bytes).concat());
    let mut record = |happening| {
        // The hash uses the event's values and not its text or its JSON, which may change in any release.
        if let Happening::Struck { beat, by, on, amount, .. } = &happening {
            story = Digest::of(format!("{story} {beat} {by} {on} {}", amount.millionths()).as_bytes());
        }
        sink(happening);
    };
    let mut field = Field::of_raid(&setup, content, &mut record);
    field.edit(&setup, content, &mut record).play_until(u32::MAX, Stepper::Fast);
    let outcome = RaidOutcome {
        summaries: [
            BattleSummary { loot: field.stolen(), ..BattleSummary::of(snapshot.farm, &field, ATTACKERS, content) },
            BattleSummary { losses: 0, ..BattleSummary::of(squad.farm, &field, DEFENDERS, content) },
        ],
        zombies: [ATTACKERS, DEFENDERS].map(|side| Casualty::zombies(&field, side, content)),
        works: Casualty::works(&field, &setup.defence),
    };
    Ok(Receipt { version: VERSION, snapshot: snapshot.clone(), squad: squad.clone(), seed, outcome, story })
}

impl Receipt {
    pub(crate) fn setup(&self, content: &Content) -> Result<RaidSetup, LeagueError> {
        setup(content, &self.snapshot, &self.squad, self.seed)
    }

    /// The summary of the raid from the raiders' point of view.
    pub fn summary(&self) -> &BattleSummary {
        &self.outcome.summaries[ATTACKERS]
    }

    /// Whether this receipt is for the snapshot, the squad and the seed that the host gave out. [`Receipt::verify`]
    /// can't check that, because any seed gives a valid battle.
    pub fn is_for(&self, snapshot: &Snapshot, squad: &Squad, seed: u64) -> bool {
        (&self.snapshot, &self.squad, self.seed) == (snapshot, squad, Seed(seed))
    }

    /// Replays the raid, and checks that the result is the one that the receipt claims.
    pub fn verify(&self, content: &Content) -> Result<(), LeagueError> {
        self.replay(content, drop)
    }

    /// Verifies the receipt as [`Receipt::verify`] does, and passes each event of the battle to `sink` for a frontend
    /// to show.
    pub fn replay(&self, content: &Content, mut sink: impl FnMut(Happening)) -> Result<(), LeagueError> {
        let again = play(content, &self.snapshot, &self.squad, self.seed, &mut sink)?;
        if again == *self { Ok(()) } else { Err(LeagueError::Forged) }
    }
}
