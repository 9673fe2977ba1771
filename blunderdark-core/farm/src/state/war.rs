//! What a farm remembers of the world beyond it. All but the field of a battle goes by ids.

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

/// The most receipts for one snapshot, and the most awards.
pub(crate) const MOST_DOCUMENTS: usize = 10_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct War {
    pub(crate) battle: Option<Battle>,
    pub(crate) last: Option<BattleSummary>,
    pub(crate) scouted: BTreeSet<Name>,
    /// Until when each target, and each dungeon, can't be attacked again.
    pub(crate) recovering: [BTreeMap<Name, Tick>; 2],
    /// A band that attacks as soon as no battle is on, and the tick of the last that did.
    pub(crate) raiders: Option<Name>,
    pub(crate) raided: Option<Tick>,
    pub(crate) region: Option<Name>,
    pub(crate) delve: Option<Delve>,
    /// With the squads whose receipts have been applied to it.
    pub(crate) published: Option<(Arc<Snapshot>, BTreeSet<Digest>)>,
    pub(crate) squad: Option<Squad>,
    pub(crate) awards: BTreeSet<Name>,
}

/// A battle under way.
#[derive(Clone, Debug)]
pub(crate) struct Battle {
    pub(crate) target: Name,
    pub(crate) setup: Arc<BattleSetup>,
    /// The orders given so far, each with its beat.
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
    /// The target, the band of raiders or the other farm.
    pub target: Name,
    /// Whether the player's side won.
    pub won: bool,
    /// How long it took, in battle ticks of 50 ms.
    pub beats: u32,
    /// How many zombies fought for the player.
    pub squad: u32,
    /// Of how many kinds.
    pub kinds: u32,
    /// How many of them were down at the end.
    pub losses: u32,
    /// How many foes were.
    pub slain: u32,
    /// The waves of an endless battle that were outlasted.
    pub waves: u32,
    /// What was gained, or after a raid on the farm that was lost, what was stolen.
    pub loot: Amounts,
}

impl BattleSummary {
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

/// Each combatant that a side began the battle with, paired with its fighter on the field.
pub(crate) fn combatants_of<'a>(
    field: &'a Field,
    setup: &'a BattleSetup,
    side: usize,
) -> impl Iterator<Item = (&'a Combatant, &'a Fighter)> {
    setup.sides[side].iter().zip(&field.fighters[side * setup.sides[ATTACKERS].len()..])
}

impl Battle {
    /// Tests all of a battle but its field. This must hold before a beat of it is played.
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
