//! The commands of a raid between farms, which make snapshots and squads and apply receipts.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    traits::require,
    values::{Name, Percent, Tick},
};

use crate::{
    Cause, Ending, Refusal,
    battle::{ATTACKERS, DEFENDERS},
    derived::{combatants, defence},
    happening::Happening,
    league::{LeagueError, Receipt, Snapshot, Squad, VERSION},
    play::{
        WorldMut,
        aftermath::{self, Casualty, Stakes},
        orders,
        plan::{Plan, PlanResult},
        raid, statuses,
        stores::{self, Occasion},
        travel, triggers,
    },
    recruit::Recruit,
    rules::deed::Deed,
    state::{
        LedgerSource, Subject, WorldRef,
        league::MOST_DOCUMENTS,
        war::{BattleSummary, Raid},
        zombie::MOST_MUTATIONS,
    },
};

/// Refuses another document if the farm can remember no more.
pub(super) fn check_memory(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(world.league.remembered() < MOST_DOCUMENTS, || Refusal::LimitReached {
        kind: Name::from_words(format_args!("documents")),
        max: MOST_DOCUMENTS,
    })
}

/// Returns a plan to publish a snapshot of the farm for another player to raid, in place of any earlier snapshot.
pub(super) fn plan_publish(world: WorldRef<'_>, farm: Name) -> PlanResult {
    check_memory(world)?;
    Ok(Plan::new(move |world| {
        let (stamp, defence) = (stamp(world, Deed::Publish), raid::while_defending(world, defence::build));
        let snapshot = Snapshot::new(world.content, farm, stamp, defence);
        world.league.outstanding.insert(snapshot.digest());
        world.league.published = Some(Arc::new(snapshot));
        world.emit(Happening::Published { farm });
    }))
}

pub(super) fn plan_withdraw(world: WorldRef<'_>) -> PlanResult {
    let closed = Refusal::AlreadySo { name: world.content.entries[0].id, is: "closed to other players" };
    let farm = world.league.published.as_ref().ok_or(closed)?.farm;
    Ok(Plan::new(move |world| {
        world.league.published = None;
        world.emit(Happening::Withdrawn { farm });
    }))
}

/// Plans the `muster` command, which chooses a squad for a raid on another player. Each zombie may defy the call. The
/// rest are away from the farm until the raid's receipt is applied or the player recalls them.
pub(super) fn plan_muster(world: WorldRef<'_>, farm: Name, names: &[Name]) -> PlanResult {
    travel::check_nobody_is_out(world)?;
    world.lookup().squad(names, combatants::waves(world)[0])?;
    check_memory(world)?;
    let names = names.to_vec();
    Ok(Plan::new(move |world| {
        let going = orders::call_up(world, &names);
        if going.is_empty() {
            return;
        }
        let zombies = Vec::from_iter(going.iter().map(|&who| (world.zombies[who].name, recruit(world.as_ref(), who))));
        let wounds = going.iter().map(|&who| (world.zombies[who].name, world.zombies[who].wounds));
        let wounds = wounds.filter(|it| it.1 > Percent::ZERO).gather();
        let squad = Squad { version: VERSION, farm, stamp: stamp(world, Deed::Muster), zombies, wounds };
        travel::set_abroad(world, &Vec::from_iter(squad.names()), true);
        world.league.outstanding.insert(squad.digest());
        world.league.squad = Some(squad);
        world.emit(Happening::Mustered { farm });
    }))
}

/// Describes a zombie by its kind, quality, level, mutations and gear.
fn recruit(world: WorldRef<'_>, who: usize) -> Recruit {
    let (ids, zombie) = (&world.content.ids, &world.zombies[who]);
    let gear = statuses::gear(world, who).into_iter().map(|(status, _)| ids.statuses[status]).collect();
    let mutations = zombie.lasting_mutations().iter().take(MOST_MUTATIONS - 1).map(|&it| ids.mutations[it]).collect();
    let (quality, level) = (Some(ids.qualities[zombie.quality]), Some(zombie.level));
    Recruit { kind: ids.breeds[zombie.breed], count: None, quality, level, mutations, gear }
}

/// Returns a plan to apply a raid's receipt, which must be for a squad or a snapshot of this farm, but not for both. A
/// snapshot is good for one raid, on either side. The receipt is verified by replaying the raid.
pub(super) fn plan_settle(world: WorldRef<'_>, json: &str) -> PlanResult {
    let (league, refused) = (&world.league, Refusal::bad_receipt);
    let receipt = Receipt::from_json(json).map_err(refused)?;
    let [snapshot, squad] = [receipt.snapshot.digest(), receipt.squad.digest()];
    // A squad that 0.1 mustered is not among the outstanding documents.
    let is_raider = league.outstanding.contains(&squad) || league.squad.as_ref() == Some(&receipt.squad);
    let is_defender = league.outstanding.contains(&snapshot);
    require(!league.settled.contains(&snapshot), || refused(LeagueError::Repeated))?;
    require(!is_raider || !is_defender, || refused(LeagueError::OwnFarm))?;
    receipt.verify(world.content).map_err(refused)?;
    require(is_raider || is_defender, || refused(LeagueError::Stranger))?;
    Ok(Plan::new(move |world| {
        world.league.outstanding.remove(if is_raider { &squad } else { &snapshot });
        world.league.settled.insert(snapshot);
        if is_raider { settle_as_raider(world, &receipt) } else { settle_as_defender(world, &receipt) }
    }))
}

/// Applies the results of a raid between farms to this farm's zombies. The raid was fought apart from the farm, so it
/// heals no wound that a zombie has now.
fn apply_casualties(world: &mut WorldMut<'_>, receipt: &Receipt, side: usize, stakes: Stakes) {
    let now = |name| world.lookup().zombie(name).map(|who| world.zombies[who].wounds).unwrap_or_default();
    let casualties =
        receipt.outcome.zombies[side].iter().map(|it| Casualty { wounds: it.wounds.max(now(it.name)), ..*it });
    let (casualties, summary) = (Vec::from_iter(casualties), &receipt.outcome.summaries[side]);
    aftermath::apply_casualties(world, &casualties, (summary.won && summary.slain > 0).into(), stakes);
}

fn ending_of(world: &WorldMut<'_>, receipt: &Receipt) -> Ending {
    let (raiders, summary) = (&receipt.outcome.zombies[ATTACKERS], &receipt.outcome.summaries[DEFENDERS]);
    let is_late = receipt.setup(world.content).is_ok_and(|setup| summary.beats >= setup.timer);
    raid::ending_of(summary.won, raiders.iter().all(|it| it.wounds >= Percent::FULL), is_late)
}

/// Applies another player's raid to this farm. No defender dies.
fn settle_as_defender(world: &mut WorldMut<'_>, receipt: &Receipt) {
    let Receipt { snapshot, squad, outcome, .. } = receipt;
    world.league.published.take_if(|it| **it == *snapshot);
    // A receipt has only the totals, and not the stores that they came from.
    let stolen = &outcome.summaries[ATTACKERS].loot;
    let loot = raid::lose_to_raiders(world, squad.farm, stolen, &[(None, stolen.clone())]);
    let summary = &outcome.summaries[DEFENDERS];
    aftermath::record_battle(
        world,
        BattleSummary { loot: loot.clone(), ..summary.clone() },
        DEFENDERS,
        ending_of(world, receipt),
    );
    raid::damage_works(world, &outcome.works);
    apply_casualties(world, receipt, DEFENDERS, Stakes::Wounds);
    if let Ok(setup) = receipt.setup(world.content) {
        world.war.raid = Some(Raid { setup: Arc::new(setup), signals: Vec::new(), beat: summary.beats, field: None });
    }
    raid::conclude(world, squad.farm, summary.won, loot);
}

/// Gives this farm the loot and the casualties of its raid on another player, and brings the squad home if it is out.
fn settle_as_raider(world: &mut WorldMut<'_>, receipt: &Receipt) {
    if world.league.squad.as_ref() == Some(&receipt.squad) {
        disband(world);
    }
    let summary = receipt.summary();
    let spoils = raid::spoils_among(world.content, &summary.loot);
    let loot = aftermath::kept(world, spoils.iter().map(|&(resource, _, amount)| (resource, amount)));
    aftermath::record_battle(world, BattleSummary { loot, ..summary.clone() }, ATTACKERS, ending_of(world, receipt));
    let occasion = Occasion::new(LedgerSource::Deed(Deed::Plunder), Cause::Loot { target: summary.target });
    spoils.into_iter().for_each(|(it, _, amount)| stores::gain(world, it, amount, &occasion));
    apply_casualties(world, receipt, ATTACKERS, Stakes::Death);
    if summary.won {
        triggers::complete_deed(world, Deed::Plunder, Subject::Farm);
    }
}

/// Brings home the squad that was mustered.
pub(super) fn disband(world: &mut WorldMut<'_>) {
    let names = world.league.squad.take().map(|it| Vec::from_iter(it.names())).unwrap_or_default();
    travel::set_abroad(world, &names, false);
}

/// Counts the deed and returns a stamp for a new document: the tick and the deed's count. The stamp reveals nothing
/// about the game's seed, and no two documents of the same kind in one game share it.
fn stamp(world: &mut WorldMut<'_>, deed: Deed) -> (Tick, u32) {
    triggers::count_deed(world, deed);
    (world.now, world.deeds[deed as usize])
}
