//! Sampling: latches the stocks and the fear that standing rules read, and then checks the milestones.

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

fn sample_fear(world: &mut WorldMut<'_>) {
    let Some(sample) = world.state.take_fear_sample(world.content) else { return };
    // Few change at any one time, so they are looked for first.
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

/// Latches all that standing rules may not read live. It is done on the hour and after each command, in one
/// pass, so nothing flickers at a threshold and fear can't chase its own tail.
pub(super) fn sample(world: &mut WorldMut<'_>, closes_the_hour: bool) {
    sample_stocks(world, closes_the_hour);
    world.refresh();
    sample_fear(world);
    triggers::run_pending(world);
    check_milestones(world);
}

fn sample_stocks(world: &mut WorldMut<'_>, closes_the_hour: bool) {
    let (World { treasury, sampled_stocks, now, .. }, mut crosses) = (&mut *world.state, false);
    let mut read = |resource: Index<Resource>, stock| {
        let former = core::mem::replace(&mut sampled_stocks[resource.as_usize()], stock);
        if former != stock {
            let mut watched = world.content.watched.stocks.iter().filter(|it| it.0 == resource);
            crosses |= watched.any(|(_, bounds)| bounds.contain(former) != bounds.contain(stock));
        }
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
    if crosses {
        world.invalidate(None, ChangeKind::Stocks);
    }
}

fn check_milestones(world: &mut WorldMut<'_>) {
    let mut least = 0;
    while let Some((position, first)) = world.derived.milestone_watch.next(least) {
        let (index, watched) = (Index::new(position), world.content.milestones[Index::new(position)].watched.as_ref());
        match watched.map(|it| it.evaluate(first, |part| conditions::holds(world.as_ref(), part, Subject::Dungeon))) {
            Some(Ok(())) if !world.reached.contains(&index) => reach_milestone(world, index),
            Some(Err(failed_part)) if !world.reached.contains(&index) => {
                world.derived.milestone_watch.suspend(position, failed_part)
            }
            _ => world.derived.milestone_watch.retire(position),
        }
        least = position + 1;
    }
}

pub(super) fn reach_milestone(world: &mut WorldMut<'_>, milestone: Index<kind::Milestone>) {
    insert_sorted(&mut world.reached, milestone);
    world.invalidate(None, ChangeKind::Progress);
    world.emit(Happening::MilestoneReached { milestone: world.content.ids.milestones[milestone] });
}
