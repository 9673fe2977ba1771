//! Statuses, and the fertilisers and gear that give them.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::zombie::Host,
    derived::bitmap_index::IndexKey,
    entries::kind,
    play::{
        WorldMut, orders,
        plan::{Plan, PlanResult, ReturnCause},
        triggers,
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        Subject, WorldRef,
        zombie::{ActiveStatus, Duty, Statuses},
    },
};

/// Returns a plan to spend one `item` to give `subject` the status that the item carries. This is refused if the
/// subject already has that status, has another in the same slot, or can hold no more.
fn plan_status(world: WorldRef<'_>, subject: Subject, host: Host, item: Name, deed: Deed) -> PlanResult {
    let (content, ids, name) = (world.content, &world.content.ids, world.name_of(subject).unwrap_or(item));
    let resource = known(&ids.resources, item)?;
    let gives = |&status: &Index<kind::Status>| {
        (content.statuses[status].of, content.statuses[status].item) == (host, Some(resource))
    };
    let cannot = if host == Host::Crop { "fertilise a crop" } else { "be given to a zombie" };
    let status = ids.statuses.indices().find(gives).ok_or(Refusal::Unsuited { name: item, cannot })?;
    if let Some(other) = conflict(world, world.statuses(subject), status) {
        return Err(Refusal::SlotTaken { name, by: ids.statuses[other] });
    }
    let plan = Plan::new(move |world| {
        add(world, subject, status);
        triggers::complete_deed(world, deed, subject);
    });
    Ok(plan.costing(Cost::single(resource, Amount::ONE), ids.statuses.entry(status)))
}

/// The status among those `held` that leaves no place for a new one.
pub(crate) fn conflict(
    world: WorldRef<'_>,
    held: &[ActiveStatus],
    status: Index<kind::Status>,
) -> Option<Index<kind::Status>> {
    let same_slot = held.iter().find(|it| it.status == status || share_a_slot(world, it.status, status));
    same_slot.or(held.last().filter(|_| held.len() == Statuses::new().capacity())).map(|it| it.status)
}

fn share_a_slot(world: WorldRef<'_>, one: Index<kind::Status>, other: Index<kind::Status>) -> bool {
    world.content.statuses[one].slot.is_some_and(|slot| world.content.statuses[other].slot == Some(slot))
}

pub(super) fn plan_fertilise(world: WorldRef<'_>, plot: Name, with: Name) -> PlanResult {
    plan_status(world, Subject::Crop(world.lookup().growing_plot(plot)?), Host::Crop, with, Deed::Fertilise)
}

pub(super) fn plan_equip(world: WorldRef<'_>, zombie: Name, item: Name) -> PlanResult {
    plan_status(world, Subject::Zombie(world.lookup().present_zombie(zombie)?), Host::Zombie, item, Deed::Equip)
}

/// Returns a zombie's gear, which is each status that comes from an item and does not expire, with that item.
pub(super) fn gear(world: WorldRef<'_>, who: usize) -> Vec<(Index<kind::Status>, Index<Resource>)> {
    let lasting = world.zombies[who].statuses.iter().filter(|it| it.hours.is_none());
    lasting.filter_map(|it| Some((it.status, world.content.statuses[it.status].item?))).collect()
}

pub(super) fn plan_unequip(world: WorldRef<'_>, zombie: Name, item: Name) -> PlanResult {
    let (who, resource) = (world.lookup().present_zombie(zombie)?, known(&world.content.ids.resources, item)?);
    let gear = gear(world, who).into_iter().find(|&(_, own)| own == resource);
    let (status, _) =
        gear.ok_or(Refusal::Unsuited { name: item, cannot: "be taken from a zombie that does not wear it" })?;
    let plan = Plan::new(move |world| cure(world, Subject::Zombie(who), status));
    Ok(plan.returning(Cost::single(resource, Amount::ONE), world.content.ids.statuses.entry(status), ReturnCause::Gear))
}

/// Gives `subject` a status, replacing any other in the same slot. If it already has the status, only the timer is
/// restarted.
pub(super) fn add(world: &mut WorldMut<'_>, subject: Subject, status: Index<kind::Status>) {
    let (ids, hours) = (&world.content.ids.statuses, world.content.statuses[status].hours);
    if let Some(held) = world.statuses_mut(subject).and_then(|all| all.iter_mut().find(|it| it.status == status)) {
        held.hours = hours;
        return;
    }
    let conflict =
        world.statuses(subject).iter().map(|it| it.status).find(|&other| share_a_slot(world.as_ref(), other, status));
    conflict.into_iter().for_each(|conflict| cure(world, subject, conflict));
    let is_added =
        world.statuses_mut(subject).is_some_and(|all| all.try_push(ActiveStatus { status, hours }).is_none());
    if let Some(on) = world.name_of(subject).filter(|_| is_added) {
        world.emit(Happening::StatusBegan { on, status: ids[status] });
        status_changed(world, subject, status);
        triggers::fire_for_entry(world, ids.entry(status), Trigger::Begins, subject);
    }
}

/// Removes a status from `subject`, if it has it. The status's `ends` rules don't fire.
pub(super) fn cure(world: &mut WorldMut<'_>, subject: Subject, status: Index<kind::Status>) {
    let removed =
        world.statuses_mut(subject).and_then(|all| Some(all.remove(all.iter().position(|it| it.status == status)?)));
    if let Some(on) = removed.and(world.name_of(subject)) {
        world.emit(Happening::StatusEnded { on, status: world.content.ids.statuses[status] });
        status_changed(world, subject, status);
    }
}

/// Updates the indexes and the caches after `subject` has gained or lost a status.
fn status_changed(world: &mut WorldMut<'_>, subject: Subject, status: Index<kind::Status>) {
    match subject {
        Subject::Crop(plot) => {
            world.state.reindex_crop(plot, world.content);
            world.state.update_pace(plot, world.content);
        }
        Subject::Zombie(who) => {
            world.state.reindex_zombie(who, world.content);
            if world.content.statuses[status].is_away {
                orders::assign(world, who, world.zombies[who].duty);
            }
        }
        Subject::Farm | Subject::Goods(_) | Subject::Building(_) => {}
    }
}

/// Takes an hour off each timed status and each surge, and removes those that expire. Timers are paused in the Crypt.
pub(super) fn count_down(world: &mut WorldMut<'_>) {
    let (content, mut ended) = (world.content, Vec::new());
    let mut count_down = |subject, statuses: &mut Statuses| {
        for ActiveStatus { status, hours } in statuses {
            *hours = hours.map(|hours| hours - 1);
            if *hours == Some(0) {
                ended.push((subject, *status));
            }
        }
    };
    for plot in world.derived.crop_index.get(IndexKey::Timed).indices() {
        world.buildings[plot].crop.iter_mut().for_each(|crop| count_down(Subject::Crop(plot), &mut crop.statuses));
    }
    for who in world.derived.zombie_index.get(IndexKey::Timed).indices() {
        let zombie = &mut world.zombies[who];
        if zombie.duty != Duty::Stored {
            count_down(Subject::Zombie(who), &mut zombie.statuses);
            zombie.surge.iter_mut().for_each(|(_, hours)| *hours -= 1);
            if let Some((mutation, _)) = zombie.surge.take_if(|(_, hours)| *hours == 0) {
                let zombie = zombie.name;
                world.state.reindex_zombie(who, content);
                world.emit(Happening::MutationFaded { zombie, mutation: content.ids.mutations[mutation] });
            }
        }
    }
    ended.iter().for_each(|&(subject, status)| cure(world, subject, status));
    ended.into_iter().for_each(|(subject, status)| {
        triggers::fire_for_entry(world, content.ids.statuses.entry(status), Trigger::Ends, subject)
    });
}
