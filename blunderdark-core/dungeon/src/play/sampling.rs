//! Takes snapshots of the stocks and of fear for standing rules to read, and then checks the milestones.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::BitSet,
    content::{Index, Resource},
};

use crate::{
    Happening,
    derived::conditions,
    ids::kind,
    play::{WorldMut, profiles, triggers},
    rules::change_mask::ChangeKind,
    state::{World, holder::Subject, insert_sorted},
};

/// Stores each room's current fear level, and updates which inhabitants are scared.
fn sample_fear(world: &mut WorldMut<'_>) {
    let Some(sample) = world.state.take_fear_sample(world.content) else { return };
    // Few levels change in one sample, so the changed rooms are collected before any is updated.
    let rooms = world.rooms.iter().zip(&sample.levels).enumerate();
    for room in Vec::from_iter(rooms.filter(|(_, (room, fear))| room.fear != **fear).map(|it| it.0)) {
        world.rooms[room].fear = sample.levels[room];
        world.invalidate(Some(room), ChangeKind::Fear);
    }
    let scared = world.inhabitants.iter().enumerate().filter(|(_, it)| it.is_scared).map(|it| it.0);
    for who in BitSet::from_iter(scared).symmetric_difference(&sample.scared).iter() {
        world.inhabitants[who].is_scared ^= true;
        profiles::update_profile(world, Subject::Inhabitant(who));
    }
    world.store_fear_sample(sample);
}

/// Takes a snapshot of the values that standing rules may not read directly. This runs in a single pass, on the hour
/// and after each command, so that a rule can't oscillate around a threshold and fear can't feed back on itself.
pub(super) fn sample(world: &mut WorldMut<'_>, closes_the_hour: bool) {
    sample_stocks(world, closes_the_hour);
    world.refresh();
    sample_fear(world);
    triggers::run_pending(world);
    check_milestones(world);
}

/// Stores the current stocks, and invalidates the conditions on stocks only if a stock crossed a bound that one tests.
fn sample_stocks(world: &mut WorldMut<'_>, closes_the_hour: bool) {
    let (World { treasury, sampled_stocks, now, .. }, mut crosses_bound) = (&mut *world.state, false);
    let mut read = |resource: Index<Resource>, stock| {
        let former = core::mem::replace(&mut sampled_stocks[resource.as_usize()], stock);
        crosses_bound |= former != stock && world.content.watched.notices(resource, former, stock);
    };
    if closes_the_hour {
        treasury.close_hour(read);
    } else {
        treasury
            .active_stores()
            .iter()
            .map(Index::new)
            .for_each(|resource| read(resource, treasury.stock(resource, *now)));
    }
    if crosses_bound {
        world.invalidate(None, ChangeKind::Stocks);
    }
}

/// Evaluates the milestones on the watch list. One that fails is skipped until something that the failed part of its
/// condition reads has changed.
fn check_milestones(world: &mut WorldMut<'_>) {
    let mut next_index = 0;
    while let Some((position, first)) = world.derived.milestone_watch.next(next_index) {
        let (index, watched) = (Index::new(position), world.content.milestones[Index::new(position)].watched.as_ref());
        match watched.map(|it| it.evaluate(first, |part| conditions::holds(world.as_ref(), part, Subject::Dungeon))) {
            Some(Ok(())) if !world.reached.contains(&index) => reach_milestone(world, index),
            Some(Err(failed_part)) if !world.reached.contains(&index) => {
                world.derived.milestone_watch.suspend(position, failed_part)
            }
            _ => world.derived.milestone_watch.retire(position),
        }
        next_index = position + 1;
    }
}

pub(super) fn reach_milestone(world: &mut WorldMut<'_>, milestone: Index<kind::Milestone>) {
    if world.as_ref().defeat().is_some() {
        return;
    }
    insert_sorted(&mut world.reached, milestone);
    world.invalidate(None, ChangeKind::Progress);
    world.emit(Happening::MilestoneReached { milestone: world.content.ids.milestones[milestone] });
}
