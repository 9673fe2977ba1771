//! The farm's state in battles, raids and travel. Apart from a field and a dead zombie, it refers to game data by id and
//! not by index.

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
    values::{Name, Tick},
};
use serde::{Deserialize, Serialize};

use crate::{
    Content,
    battle::{
        ATTACKERS, LONGEST_BATTLE,
        field::Field,
        fighter::Presence,
        grid::{Grid, setup::RaidSetup},
        ground::Ground,
        lanes::Lanes,
        setup::{BattleSetup, MOST_SIGNALS, Signal},
    },
    content::target::Stance,
    league::Squad,
    state::{
        WorldRef,
        league::MOST_DOCUMENTS,
        zombie::{Duty, Zombie},
    },
};

/// The state of everything that the farm does beyond its own land, and of raids on it.
#[derive(Clone, Debug, Default)]
pub(crate) struct War {
    pub(crate) battle: Option<Battle>,
    /// The raid under way, or else the most recent one.
    pub(crate) raid: Option<Raid>,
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
    /// For each dungeon, the rooms that have ever been cleared, each with the tick until which it stays empty.
    pub(crate) emptied: BTreeMap<Name, BTreeMap<Name, Tick>>,
    /// The store that the player has chosen for each resource.
    pub(crate) stashes: BTreeMap<Name, Name>,
    /// The strongest zombie that has died lately, and the tick until which it can be brought back.
    pub(crate) fallen: Option<(Box<Zombie>, Tick)>,
}

impl War {
    /// The raid under way, with its field.
    pub(crate) fn raid_under_way(&self) -> Option<(&Raid, &Field<Grid>)> {
        self.raid.as_ref().and_then(|raid| Some((raid, &**raid.field.as_ref()?)))
    }

    /// The beat of the battle or the raid that is under way. The farm's clock stands still while there is one.
    #[inline]
    pub(crate) fn beat(&self) -> Option<u32> {
        self.battle.as_ref().map(|it| it.field.beat).or(self.raid_under_way().map(|(_, field)| field.beat))
    }
}

/// A raid on the farm, with all that is needed to play it again.
#[derive(Clone, Debug)]
pub(crate) struct Raid {
    pub(crate) setup: Arc<RaidSetup>,
    /// The orders given so far, each with the beat at which it was given.
    pub(crate) signals: Vec<(u32, Signal)>,
    /// How many beats have been played.
    pub(crate) beat: u32,
    /// The field, until the raid is over.
    pub(crate) field: Option<Box<Field<Grid>>>,
}

/// A battle under way.
#[derive(Clone, Debug)]
pub(crate) struct Battle {
    pub(crate) target: Name,
    pub(crate) setup: Arc<BattleSetup>,
    /// The orders given so far, each with the beat at which it was given.
    pub(crate) signals: Vec<(u32, Signal)>,
    pub(crate) field: Box<Field<Lanes>>,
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
    /// How many of the player's zombies had fallen at the end. It is 0 for a fight in which no zombie can die.
    pub losses: u32,
    /// How many foes had fallen at the end, not counting structures.
    pub slain: u32,
    /// The waves of an endless battle that were outlasted.
    pub waves: u32,
    /// The resources gained or, if the farm lost a raid on it, the resources stolen.
    pub loot: Amounts,
}

impl BattleSummary {
    /// Summarises a finished fight from the point of view of one side. The caller fills in the waves and the loot.
    pub(crate) fn of<G: Ground>(target: Name, field: &Field<G>, side: usize, content: &Content) -> Self {
        let own = || field.fighters.iter().filter(|it| it.side == side && content.ids.breeds.has(it.entry));
        let foes = field.fighters.iter().filter(|it| it.side != side && it.stance == Stance::Mobile);
        Self {
            target,
            won: field.winner == Some(side),
            beats: field.beat,
            squad: own().count() as u32,
            kinds: own().map(|it| it.entry).gather::<BTreeSet<_>>().len() as u32,
            losses: own().filter(|it| it.presence == Presence::Fallen).count() as u32,
            slain: foes.filter(|it| it.presence == Presence::Fallen).count() as u32,
            waves: 0,
            loot: Amounts::new(),
        }
    }

    /// Summarises a finished battle from the zombies' point of view. The caller fills in the loot.
    pub(crate) fn of_battle(target: Name, field: &Field<Lanes>, content: &Content) -> Self {
        Self { waves: field.ground.waves.0, ..Self::of(target, field, ATTACKERS, content) }
    }
}

/// Whether a fight's signals are few enough, and in order up to `beat`.
pub(crate) fn are_in_turn(signals: &[(u32, Signal)], beat: u32) -> bool {
    signals.len() <= MOST_SIGNALS && signals.iter().map(|it| it.0).chain([beat, LONGEST_BATTLE]).is_sorted()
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
        ensure!(setup.is_sound(content) && beat <= setup.timer, "the battle is out of range");
        ensure!(are_in_turn(signals, beat), "the orders of the battle are out of turn");
        Ok(())
    }
}

pub(super) fn check_invariants(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    let (war, ids) = (&world.war, &world.content.ids);
    if let Some(Battle { setup, signals, field, .. }) = &war.battle {
        Battle::check_orders(setup, signals, field.beat, world.content)?;
    }
    ensure!(war.raid.iter().all(|it| are_in_turn(&it.signals, it.beat)), "the orders of the raid are out of turn");
    ensure!(war.battle.is_none() || war.raid_under_way().is_none(), "a battle and a raid are under way at once");
    if let Some(delve) = &war.delve {
        let room = ids.dungeons.find(&delve.dungeon).and_then(|it| world.content.dungeons[it].ids.find(&delve.room));
        ensure!(room.is_some(), "the party is in {}, which is no room of {}", delve.room, delve.dungeon);
    }
    let party = war.delve.iter().flat_map(|it| it.party.iter().copied());
    let bound = party.chain(world.league.squad.iter().flat_map(Squad::names)).gather::<BTreeSet<_>>();
    let mut abroad = world.zombies.iter().filter(|it| it.duty == Duty::Abroad);
    ensure!(abroad.all(|it| bound.contains(&it.name)), "a zombie is abroad with no party and no squad");
    ensure!(world.league.remembered() <= 2 * MOST_DOCUMENTS, "there are too many documents");
    Ok(())
}
