//! The commands that make and apply the documents of a league: snapshots, squads, receipts and awards.

use alloc::{collections::BTreeSet, string::ToString, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost},
    simulation::{Dice, Seed},
    traits::require,
    values::{Digest, Name, Tick},
};

use crate::{
    Happening, Refusal,
    battle::{ATTACKERS, DEFENDERS},
    derived::{combatants, defence},
    league::{LeagueError, RAID_REVISION, Receipt, Snapshot, Squad, VERSION},
    play::{
        WorldMut, aftermath, events,
        plan::{Plan, PlanResult},
        raid, statuses, travel, triggers,
    },
    recruit::Recruit,
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        LedgerSource, Subject, WorldRef,
        war::{BattleSummary, MOST_DOCUMENTS},
        zombie::MOST_MUTATIONS,
    },
};

/// Returns a plan to publish a snapshot of the farm's defences for other players to raid, in place of any earlier
/// snapshot.
pub(super) fn plan_publish(farm: Name) -> PlanResult {
    Ok(Plan::new(move |world| {
        let stamp = stamp(world, Deed::Publish);
        let reader = world.as_ref();
        let defence =
            defence::build(reader, &mut Dice::new(Seed(stamp.0.0.into()), farm.key(), Digest::default(), stamp.1));
        let (fingerprint, spoils) =
            (reader.content.fingerprint, raid::spoils(reader).amounts(&reader.content.ids.resources));
        world.war.published = Some((
            Arc::new(Snapshot { version: VERSION, fingerprint, revision: RAID_REVISION, farm, stamp, defence, spoils }),
            BTreeSet::new(),
        ));
        world.emit(Happening::Published { farm });
    }))
}

pub(super) fn plan_withdraw(world: WorldRef<'_>) -> PlanResult {
    let (snapshot, _) = world
        .war
        .published
        .as_ref()
        .ok_or(Refusal::AlreadySo { name: world.content.entries[0].id, is: "closed to other players" })?;
    let farm = snapshot.farm;
    Ok(Plan::new(move |world| {
        world.war.published = None;
        world.emit(Happening::Withdrawn { farm });
    }))
}

/// Plans the `muster` command, which chooses a squad for a raid on another player. Its zombies are away from the farm
/// until the raid's receipt is applied or the player recalls them.
pub(super) fn plan_muster(world: WorldRef<'_>, farm: Name, names: &[Name]) -> PlanResult {
    travel::check_nobody_is_out(world)?;
    let (ids, [size, _]) = (&world.content.ids, combatants::waves(world));
    let zombies = Vec::from_iter(world.lookup().squad(names, size)?.into_iter().map(|who| {
        let (zombie, gear) = (
            &world.zombies[who],
            statuses::gear(world, who).into_iter().map(|(status, _)| ids.statuses[status]).collect(),
        );
        let mutations =
            zombie.lasting_mutations().iter().take(MOST_MUTATIONS - 1).map(|&it| ids.mutations[it]).collect();
        let (quality, level) = (Some(ids.qualities[zombie.quality]), Some(zombie.level));
        (zombie.name, Recruit { kind: ids.breeds[zombie.breed], count: None, quality, level, mutations, gear })
    }));
    let names = names.to_vec();
    Ok(Plan::new(move |world| {
        world.war.squad = Some(Squad { version: VERSION, farm, stamp: stamp(world, Deed::Muster), zombies });
        travel::set_abroad(world, &names, true);
        world.emit(Happening::Mustered { farm });
    }))
}

/// Returns a plan to apply a raid's receipt, which must be for this farm's mustered squad or for its published
/// snapshot. The receipt is verified by replaying the raid.
pub(super) fn plan_settle(world: WorldRef<'_>, json: &str) -> PlanResult {
    let refused = |error: LeagueError| Refusal::BadReceipt { why: error.to_string() };
    let receipt = Receipt::from_json(json).map_err(refused)?;
    let (is_raider, key) = (world.war.squad.as_ref() == Some(&receipt.squad), receipt.squad.digest());
    let settled = world.war.published.as_ref().filter(|(it, _)| **it == receipt.snapshot).map(|(_, settled)| settled);
    if !is_raider {
        let settled = settled.ok_or(refused(LeagueError::Stranger))?;
        require(!settled.contains(&key) && settled.len() < MOST_DOCUMENTS, || refused(LeagueError::Repeated))?;
    }
    receipt.verify(world.content).map_err(refused)?;
    Ok(Plan::new(
        move |world| {
            if is_raider { settle_as_raider(world, &receipt) } else { settle_as_defender(world, &receipt, key) }
        },
    ))
}

/// Returns a plan to grant a prize, which is an event whose `begins` rules fire `times` times. Each `stamp` is accepted
/// only once, so that an award can't be applied twice.
pub(super) fn plan_award(world: WorldRef<'_>, id: Name, stamp: Name, times: u16) -> PlanResult {
    let event = known(&world.content.ids.events, id)?;
    require(world.content.events[event].is_prize && (1..=1000).contains(&times), || Refusal::Unsuited {
        name: id,
        cannot: "be awarded so",
    })?;
    require(!world.war.awards.contains(&stamp), || Refusal::NameTaken { name: stamp })?;
    require(world.war.awards.len() < MOST_DOCUMENTS, || Refusal::LimitReached { kind: id, max: MOST_DOCUMENTS })?;
    Ok(Plan::new(move |world| {
        let (entry, was_on) = (world.content.ids.events.entry(event), world.has(world.content.ids.events.entry(event)));
        world.war.awards.insert(stamp);
        events::begin(world, event, world.content.events[event].hours[1]);
        (u16::from(!was_on)..times)
            .for_each(|_| triggers::fire_for_entry(world, entry, Trigger::Begins, Subject::Farm));
    }))
}

/// Converts amounts by name into a [`Cost`], keeping only the resources that raiders can steal.
fn stealable_part(world: WorldRef<'_>, amounts: &Amounts) -> Cost {
    let each = world
        .content
        .settings
        .war
        .spoils
        .iter()
        .filter_map(|&it| Some(Cost::single(it, *amounts.get(&world.content.ids.resources[it])?)));
    each.fold(Cost::default(), |all, it| all.plus(&it))
}

/// Applies another player's raid to this farm. No defender dies. `key` identifies the squad, and is recorded so that it
/// can't raid the same snapshot twice.
fn settle_as_defender(world: &mut WorldMut<'_>, receipt: &Receipt, key: Digest) {
    let Receipt { squad, outcome, .. } = receipt;
    world.war.published.iter_mut().for_each(|(_, settled)| _ = settled.insert(key));
    let loot = raid::lose_to_raiders(world, &stealable_part(world.as_ref(), &outcome.summaries[ATTACKERS].loot));
    let summary = BattleSummary { target: squad.farm, loot, ..outcome.summaries[DEFENDERS].clone() };
    let won = summary.won;
    aftermath::record_battle(world, summary);
    raid::finish(world, won, &outcome.zombies[DEFENDERS], &outcome.works, 1, false);
}

/// Brings this farm's squad home from a raid on another player, with its loot and its casualties.
fn settle_as_raider(world: &mut WorldMut<'_>, Receipt { outcome, .. }: &Receipt) {
    let (summary, loot) =
        (&outcome.summaries[ATTACKERS], stealable_part(world.as_ref(), &outcome.summaries[ATTACKERS].loot));
    disband(world);
    aftermath::record_battle(world, summary.clone());
    loot.iter().for_each(|(resource, amount)| world.treasury.gain(resource, amount, LedgerSource::Deed(Deed::Plunder)));
    aftermath::apply_casualties(world, &outcome.zombies[ATTACKERS], 1, true);
    if summary.won {
        triggers::complete_deed(world, Deed::Plunder, Subject::Farm);
    }
}

/// Brings home the squad that was mustered.
pub(super) fn disband(world: &mut WorldMut<'_>) {
    let names = world.war.squad.take().map(|it| Vec::from_iter(it.names())).unwrap_or_default();
    travel::set_abroad(world, &names, false);
}

/// Counts the deed and returns a stamp for a new document: the tick and the deed's count. The stamp reveals nothing
/// about the game's seed, and no two documents of the same kind in one game share it.
fn stamp(world: &mut WorldMut<'_>, deed: Deed) -> (Tick, u32) {
    triggers::count_deed(world, deed);
    (world.now, world.deeds[deed as usize])
}
