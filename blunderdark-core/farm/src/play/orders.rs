//! Orders to zombies, and the duties that result from them.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    message,
    simulation::Dice,
    traits::require,
    values::{Amount, Digest, Name, Percent},
};

use crate::{
    Happening, Order, Refusal,
    derived::walks,
    play::{
        WorldMut, care, dice, horde,
        plan::{Plan, PlanResult},
        triggers, wandering,
    },
    rules::{change_mask::ChangeMask, deed::Deed, stat::Stat},
    state::{Subject, WorldRef, zombie::Duty},
};

pub(super) fn plan_order(world: WorldRef<'_>, zombie: Option<Name>, order: Order) -> PlanResult {
    let Some(name) = zombie else { return plan_mass_order(world, order) };
    let who = world.lookup().zombie(name)?;
    duty_for(world, who, order)?;
    let defiance = defiance(world, who, order).0;
    let plan = Plan::new(move |world| give(world, who, order));
    Ok(Plan { chance: (defiance > Amount::ZERO).then_some(Percent(Amount::ONE - defiance)), ..plan })
}

/// Returns a plan to give an order to every zombie on the farm, oldest first. Zombies that can't take it are skipped,
/// and the command is refused only if none can.
fn plan_mass_order(world: WorldRef<'_>, order: Order) -> PlanResult {
    let locked = || Refusal::locked(Deed::Order.id(), message!(NEEDS_MASS_COMMAND));
    require(world.stats().is_flagged(Subject::Farm, Stat::MassCommand), locked)?;
    let all = Vec::from_iter((0..world.zombies.len()).filter(|&who| world.zombies[who].is_present(world.content)));
    let best = all.iter().map(|&who| duty_for(world, who, order)).min_by_key(Result::is_err);
    best.unwrap_or(Err(Refusal::NotFound { what: "zombie", name: Name::from_words(format_args!("anything")) }))?;
    Ok(Plan::new(move |world| all.into_iter().for_each(|who| give(world, who, order))))
}

/// Whether another zombie could attend a building. Any number can eat at a trough, which has no posts.
pub(crate) fn has_a_free_post(world: WorldRef<'_>, index: usize) -> bool {
    let (building, duty) = (&world.buildings[index], Duty::Attending(world.buildings.id_at(index)));
    let posts = building.for_its_levels(world.content.buildings[building.kind].posts);
    world.content.buildings[building.kind].posts == 0 || world.on_duty(duty).count() < posts
}

/// Checks that a zombie can be given an order, and returns the duty that it would then have.
pub(crate) fn duty_for(world: WorldRef<'_>, who: usize, order: Order) -> Result<Duty, Refusal> {
    let (zombie, name) = (&world.zombies[who], world.zombies[who].name);
    let (is_stored, is_about_the_army) =
        (zombie.duty == Duty::Stored, matches!(order, Order::Enlist | Order::Discharge));
    require(zombie.is_present(world.content) || is_stored && !is_about_the_army, || Refusal::Absent { zombie: name })?;
    let duty = match order {
        Order::Roam => Duty::Idle,
        Order::Follow => Duty::Following,
        Order::Patrol => Duty::Patrolling,
        Order::Attend(building) => Duty::Attending(world.buildings.id_at(world.lookup().working_building(building)?)),
        Order::Store => Duty::Stored,
        Order::Enlist | Order::Discharge => zombie.duty,
    };
    let changes = if is_about_the_army { zombie.is_enlisted != (order == Order::Enlist) } else { duty != zombie.duty };
    require(changes, || Refusal::AlreadySo { name, is: "doing that" })?;
    let no_room = |within: &str| Refusal::NoRoom { within: within.into() };
    match order {
        Order::Attend(name) => {
            let index = world.lookup().building(name)?;
            let kind = &world.content.buildings[world.buildings[index].kind];
            require(kind.posts > 0 || kind.servings > 0, || Refusal::Unsuited { name, cannot: "be attended" })?;
            require(has_a_free_post(world, index), || no_room(name.as_str()))?;
        }
        Order::Store => require(horde::has_room_in_the_crypt(world), || no_room("the Crypt"))?,
        Order::Roam | Order::Follow | Order::Patrol | Order::Enlist | Order::Discharge => {}
    }
    require(!is_stored || horde::has_room_on_the_farm(world), || no_room("the farm")).map(|()| duty)
}

/// Returns the chance that a zombie ignores an order. An order to go into the Crypt, or to come out of it and roam,
/// is always obeyed.
fn defiance(world: WorldRef<'_>, who: usize, order: Order) -> Percent {
    let is_forced = order == Order::Store || order == Order::Roam && world.zombies[who].duty == Duty::Stored;
    if is_forced { Percent::ZERO } else { world.stats().chance(Subject::Zombie(who), Stat::Defiance) }
}

/// Gives an order to one zombie, which may defy it. The order is checked again, because in a mass order the earlier
/// zombies may have taken the last room.
fn give(world: &mut WorldMut<'_>, who: usize, order: Order) {
    let Ok(duty) = duty_for(world.as_ref(), who, order) else { return };
    let zombie = world.zombies[who].name;
    if !roll_obedience(world, who, order) {
        return;
    }
    obey(world, who, order, duty);
    world.emit(Happening::Obeyed { zombie, order });
    triggers::complete_deed(world, Deed::Order, Subject::Zombie(who));
}

/// Rolls whether a zombie obeys an order, and emits an event if it does not. A zombie has one roll for each hour, so
/// repeating an order does not wear it down.
pub(super) fn roll_obedience(world: &mut WorldMut<'_>, who: usize, order: Order) -> bool {
    let defiance = defiance(world.as_ref(), who, order);
    let (key, hour) =
        (dice::key_of(world.as_ref(), Subject::Zombie(who)), world.now.0 / world.content.calendar.hour().0);
    let defies = defiance > Percent::ZERO
        && !world.is_rehearsal
        && Dice::new(world.seed, Digest::of(b"defiance"), key, hour).succeeds(defiance);
    if defies {
        world.emit(Happening::Defied { zombie: world.zombies[who].name, order });
    }
    !defies
}

/// Calls zombies to arms, and returns the indices of those who obey.
pub(super) fn call_up(world: &mut WorldMut<'_>, names: &[Name]) -> Vec<usize> {
    let mut called = Vec::from_iter(names.iter().filter_map(|&name| world.lookup().zombie(name).ok()));
    called.retain(|&who| roll_obedience(world, who, Order::Enlist));
    called
}

/// Applies an order that has already been checked. `duty` is the result of [`duty_for`].
pub(crate) fn obey(world: &mut WorldMut<'_>, who: usize, order: Order, duty: Duty) {
    match order {
        Order::Enlist | Order::Discharge => world.zombies[who].is_enlisted = order == Order::Enlist,
        Order::Roam | Order::Follow | Order::Patrol | Order::Attend(_) | Order::Store => assign(world, who, duty),
    }
}

/// Sets a zombie's duty, updates the caches that depend on it, and has the zombie choose a new destination. It is also
/// called with an unchanged duty, when the zombie leaves or returns or its building has moved.
pub(super) fn assign(world: &mut WorldMut<'_>, who: usize, duty: Duty) {
    let before = mem::replace(&mut world.zombies[who].duty, duty);
    world.state.reindex_zombie_states(who, world.content);
    if [before, duty].contains(&Duty::Stored) {
        world.state.derived.watch_list.invalidate(ChangeMask::zombie(world.state.zombies[who].mask));
    }
    if [before, duty].iter().any(|it| matches!(it, Duty::Attending(_))) {
        world.mark_dirty();
    }
    wandering::choose_destination(world, who);
    let walk = world.zombies[who].walk;
    let way = matches!(duty, Duty::Attending(_))
        .then(|| walks::itinerary(world.as_ref(), walk, world.content.calendar.hour()));
    world.zombies[who].arrives = way.and_then(|way| Some(way.last()?.1)).unwrap_or(world.now);
    match (before == Duty::Stored, duty == Duty::Stored) {
        (false, true) => world.zombies[who].stored_at = world.now,
        (true, false) => care::wake(world, who),
        _ => {}
    }
}
