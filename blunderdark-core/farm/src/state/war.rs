//! The farm's state in battles, travel and play with other farms. Apart from the field of a battle, it refers to game
//! data by id and not by index.

use alloc::{
    boxed::Box,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    ensure,
    traits::BrokenInvariant,
    values::{Digest, Name, Tick},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content,
    battle::{
        ATTACKERS,
        field::Field,
        fighter::{Fighter, Presence},
        setup::{BattleSetup, Combatant, MOST_SIGNALS, Signal},
    },
    content::target::Stance,
    league::{Snapshot, Squad},
    state::{WorldRef, zombie::Duty},
};

/// The most receipts that can be applied to one snapshot, and the most awards that a farm can take.
pub(crate) const MOST_DOCUMENTS: usize = 10_000;

/// The state of everything that the farm does beyond its own land, and of raids on it.
#[derive(Clone, Debug, Default)]
pub(crate) struct War {
    pub(crate) battle: Option<Battle>,
    /// The summary of the most recent battle.
    pub(crate) last: Option<BattleSummary>,
    /// The targets that have been scouted.
    pub(crate) scouted: BTreeSet<Name>,
    /// The tick until which each target (first map) and each dungeon (second map) can't be attacked again.
    pub(crate) recovering: [BTreeMap<Name, Tick>; 2],
    /// A band of raiders that will attack as soon as no battle is under way.
    pub(crate) raiders: Option<Name>,
    /// The tick of the most recent raid on the farm.
    pub(crate) raided: Option<Tick>,
    /// The region that the necromancer has travelled to, if any.
    pub(crate) region: Option<Name>,
    pub(crate) delve: Option<Delve>,
    /// The snapshot that the farm last published, and the digests of the squads whose receipts have been applied to it.
    pub(crate) published: Option<(Arc<Snapshot>, BTreeSet<Digest>)>,
    /// The squad that has been mustered to raid another farm.
    pub(crate) squad: Option<Squad>,
    /// The stamps of the awards that the farm has taken, so that none is taken twice.
    pub(crate) awards: BTreeSet<Name>,
}

/// A battle under way.
#[derive(Clone, Debug)]
pub(crate) struct Battle {
    pub(crate) target: Name,
    pub(crate) setup: Arc<BattleSetup>,
    /// The orders given so far, each with the beat at which it was given.
    pub(crate) signals: Vec<(u32, Signal)>,
    pub(crate) field: Box<Field>,
}

/// A party in a dungeon.
#[derive(Clone, Debug)]
pub(crate) struct Delve {
    pub(crate) dungeon: Name,
    pub(crate) party: Vec<Name>,
    pub(crate) room: Name,
    pub(crate) cleared: BTreeSet<Name>,
    /// How many of the room's levers have been pulled in order.
    pub(crate) pulled: u8,
}

/// How a battle ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct BattleSummary {
    /// The opponent: a target, a band of raiders or another farm.
    pub target: Name,
    /// Whether the player's side won.
    pub won: bool,
    /// How long the battle took, in battle ticks of 50 ms.
    pub beats: u32,
    /// How many zombies fought for the player.
    pub squad: u32,
    /// How many different kinds of zombie fought for the player.
    pub kinds: u32,
    /// How many of the player's zombies had fallen at the end.
    pub losses: u32,
    /// How many foes had fallen at the end, not counting structures.
    pub slain: u32,
    /// The waves of an endless battle that were outlasted.
    pub waves: u32,
    /// The resources gained or, if the farm lost a raid on it, the resources stolen.
    pub loot: Amounts,
}

impl BattleSummary {
    /// Summarises a finished battle from the point of view of one side. The caller fills in the loot.
    pub(crate) fn of(target: Name, field: &Field, setup: &BattleSetup, side: usize) -> Self {
        let own = || combatants_of(field, setup, side).filter(|(it, _)| it.is_zombie);
        let is_slain =
            |it: &&Fighter| it.side != side && it.presence == Presence::Fallen && it.stance == Stance::Mobile;
        Self {
            target,
            won: field.winner == Some(side),
            beats: field.beat,
            squad: own().count() as u32,
            kinds: own().map(|(it, _)| it.kind).gather::<BTreeSet<_>>().len() as u32,
            losses: own().filter(|(_, it)| it.presence == Presence::Fallen).count() as u32,
            slain: field.fighters.iter().filter(is_slain).count() as u32,
            waves: field.waves.0,
            loot: Amounts::new(),
        }
    }
}

/// Pairs each combatant that a side began the battle with, with its fighter on the field.
pub(crate) fn combatants_of<'a>(
    field: &'a Field,
    setup: &'a BattleSetup,
    side: usize,
) -> impl Iterator<Item = (&'a Combatant, &'a Fighter)> {
    setup.sides[side].iter().zip(&field.fighters[side * setup.sides[ATTACKERS].len()..])
}

impl Battle {
    /// Checks a battle's setup and the order of its signals, but not its field. This must pass before any beat is
    /// played.
    pub(crate) fn check_orders(
        setup: &BattleSetup,
        signals: &[(u32, Signal)],
        beat: u32,
        content: &Content,
    ) -> Result<(), BrokenInvariant> {
        ensure!(setup.is_sound(content) && !setup.is_raid && beat <= setup.timer, "the battle is out of range");
        ensure!(
            signals.len() <= MOST_SIGNALS && signals.iter().map(|it| it.0).chain([beat]).is_sorted(),
            "the orders of the battle are out of turn"
        );
        Ok(())
    }
}

pub(super) fn check_invariants(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    let (war, ids) = (&world.war, &world.content.ids);
    if let Some(Battle { setup, signals, field, .. }) = &war.battle {
        Battle::check_orders(setup, signals, field.beat, world.content)?;
    }
    if let Some(delve) = &war.delve {
        let room = ids.dungeons.find(&delve.dungeon).and_then(|it| world.content.dungeons[it].ids.find(&delve.room));
        ensure!(room.is_some(), "the party is in {}, which is no room of {}", delve.room, delve.dungeon);
    }
    let party = war.delve.iter().flat_map(|it| it.party.iter().copied());
    let bound = party.chain(war.squad.iter().flat_map(Squad::names)).gather::<BTreeSet<_>>();
    let mut abroad = world.zombies.iter().filter(|it| it.duty == Duty::Abroad);
    ensure!(abroad.all(|it| bound.contains(&it.name)), "a zombie is abroad with no party and no squad");
    ensure!(war.awards.len() <= MOST_DOCUMENTS, "there are too many awards");
    Ok(())
}
