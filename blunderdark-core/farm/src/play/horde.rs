//! Adds zombies to the farm and removes them, within the limits of the farm and the Crypt.

use alloc::{boxed::Box, string::String};
use core::{iter, mem};

use blunderdark_kernel::{
    content::Index,
    traits::require,
    values::{Amount, Digest, Name, Tile},
};

use crate::{
    Cause, Happening, Refusal,
    entries::{Entry, kind},
    happening::Parting,
    play::{
        WorldMut, checks, orders,
        plan::{Plan, PlanResult},
        statuses,
        stores::{self, Occasion},
        triggers, wandering,
    },
    rules::{change_mask::ChangeMask, deed::Deed, entry_mask::EntryMask},
    state::{
        LedgerSource, MOST_ZOMBIES, RollPurpose, Subject, Walk, WorldRef,
        zombie::{Duty, LONGEST_NICKNAME, WORST_MISHAP, Zombie},
    },
};

pub(super) fn has_room_in_the_crypt(world: WorldRef<'_>) -> bool {
    world.zombies.len() - world.active() < world.derived.crypt
}

pub(super) fn has_room_on_the_farm(world: WorldRef<'_>) -> bool {
    world.zombies.len() < world.derived.horde || world.active() < world.derived.horde
}

/// Returns the duty that a new zombie would start with: idle if the farm has room, or else stored if the Crypt has.
/// Returns `None` if both are full. Every source of zombies uses this check.
pub(super) fn vacancy(world: WorldRef<'_>) -> Option<Duty> {
    let duty = if has_room_on_the_farm(world) {
        Some(Duty::Idle)
    } else {
        has_room_in_the_crypt(world).then_some(Duty::Stored)
    };
    duty.filter(|_| world.zombies.len() < MOST_ZOMBIES)
}

pub(super) fn plan_release(world: WorldRef<'_>, name: Name) -> PlanResult {
    let who = world.lookup().zombie(name)?;
    require(world.zombies[who].duty == Duty::Stored || world.zombies[who].is_present(world.content), || {
        Refusal::Absent { zombie: name }
    })?;
    Ok(Plan::new(move |world| {
        triggers::complete_deed(world, Deed::Release, Subject::Zombie(who));
        depart(world, who, Parting::Released);
    }))
}

pub(super) fn plan_rename(world: WorldRef<'_>, zombie: Name, to: &str) -> PlanResult {
    let (who, to) = (world.lookup().zombie(zombie)?, String::from(to.trim()));
    require(Zombie::is_nickname(&to), || Refusal::BadNickname { most: LONGEST_NICKNAME })?;
    Ok(Plan::new(move |world| {
        world.zombies[who].nickname = Some(to.as_str().into());
        world.emit(Happening::Renamed { zombie, to });
    }))
}

/// Creates a zombie near `at` with a random personality. It is not on the farm until it is passed to [`spawn`].
pub(crate) fn new_zombie(
    world: &mut WorldMut<'_>,
    name: Name,
    breed: Index<kind::Breed>,
    quality: Index<kind::Quality>,
    at: Tile,
) -> Zombie {
    let (content, mut dice) = (world.content, world.dice(RollPurpose::Birth));
    let weights = content.ids.personalities.indices().map(|it| (it, content.personalities[it].weight.into()));
    let (personality, wander_seed) = (dice.pick_weighted(weights).unwrap_or_default(), Digest(dice.below(u64::MAX)));
    let walk = Walk::standing(world.derived.terrain.nearest_walkable(at), world.now);
    Zombie { personality, wander_seed, ..Zombie::new(name, breed, quality, walk, content) }
}

/// Adds a zombie to the farm or the Crypt and returns its index. If there is no room, the zombie is lost.
pub(crate) fn spawn(world: &mut WorldMut<'_>, zombie: Zombie) -> Option<usize> {
    world.refresh();
    let (ids, who, name) = (&world.content.ids, world.zombies.len(), zombie.name);
    let (kind, quality, personality) =
        (ids.breeds[zombie.breed], ids.qualities[zombie.quality], ids.personalities[zombie.personality]);
    let Some(duty) = vacancy(world.as_ref()) else {
        world.emit(Happening::TurnedAway { kind });
        return None;
    };
    world.emit(Happening::Rose { zombie: name, kind, quality, personality });
    iter::once(ids.breeds.entry(zombie.breed))
        .chain(zombie.mutations.iter().map(|&it| ids.mutations.entry(it)))
        .for_each(|it| discover(world, it));
    world.zombies.add(Zombie { duty, ..zombie });
    world.state.reindex_zombie(who, world.content);
    world.as_ref().trace_entries(Subject::Zombie(who));
    if duty == Duty::Stored {
        world.emit(Happening::Overflowed { zombie: name });
    }
    wandering::choose_destination(world, who);
    Some(who)
}

/// Records that a kind of zombie or a mutation has been seen. Only the first time counts as a deed and emits an event.
pub(super) fn discover(world: &mut WorldMut<'_>, entry: Index<Entry>) {
    if mem::replace(&mut world.ranks[entry.as_usize()], 1) == 0 {
        world.derived.watch_list.invalidate(ChangeMask::SLOW_STATE);
        triggers::count_deed(
            world,
            if world.content.ids.breeds.has(entry) { Deed::DiscoverKind } else { Deed::DiscoverMutation },
        );
        world.emit(Happening::Discovered { id: world.content.entries[entry].id });
    }
}

/// Spawns a stray zombie at home. A stray is given by an effect, and not grown from a seed.
pub(super) fn raise(world: &mut WorldMut<'_>, breed: Index<kind::Breed>) {
    let naming = checks::numbering(world.as_ref(), Name::from_words(format_args!("stray")));
    let name = world.names.take(naming);
    let zombie = new_zombie(world, name, breed, world.content.quality_for(0), world.content.settings.home);
    spawn(world, zombie);
}

/// Removes a zombie permanently and returns its gear to the stores. Every death, release and fusion goes through here.
pub(super) fn depart(world: &mut WorldMut<'_>, who: usize, how: Parting) {
    for (status, item) in statuses::gear(world.as_ref(), who) {
        let source = LedgerSource::Entry(world.content.ids.statuses.entry(status));
        let occasion = Occasion { place: Some(world.zombies[who].name), ..Occasion::new(source, Cause::Gear) };
        stores::gain(world, item, Amount::ONE, &occasion);
    }
    world.state.zombie_rolls.remove_holder(world.state.zombies.id_at(who));
    let zombie = world.zombies.remove(who);
    world.derived.zombie_index.remove(who);
    world.derived.watch_list.invalidate(ChangeMask::zombie(zombie.mask));
    if matches!(zombie.duty, Duty::Attending(_)) {
        world.mark_dirty();
    }
    let (kind, at) =
        (world.content.ids.breeds[zombie.breed], zombie.is_present(world.content).then_some(zombie.walk.to));
    world.emit(Happening::Departed { zombie: zombie.name, how, kind, at });
    if how == Parting::Slain {
        lay_out(world, zombie);
    }
}

/// Keeps a dead zombie for a day, without its gear, unless a stronger one is being kept.
fn lay_out(world: &mut WorldMut<'_>, mut zombie: Zombie) {
    let (content, now) = (world.content, world.now);
    let rank = |it: &Zombie| (content.tiers[it.tier(content)].rank, it.level, it.inborn(content).health);
    if world.war.fallen.as_ref().is_none_or(|(other, until)| *until <= now || rank(other) < rank(&zombie)) {
        zombie.statuses.retain(|it| it.hours.is_none() && content.statuses[it.status].item.is_none());
        (zombie.duty, zombie.bed, zombie.doing, zombie.surge) = (Duty::Idle, None, None, None);
        (zombie.wounds, zombie.mask) = (WORST_MISHAP, EntryMask::NONE);
        world.war.fallen = Some((Box::new(zombie), now + content.day()));
    }
}

/// Refuses unless a zombie has died within the last day, and there is room for it.
pub(super) fn check_resurrection(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(world.war.fallen.as_ref().is_some_and(|it| world.now < it.1), || Refusal::NobodyFallen {})?;
    check_vacancy(world)
}

pub(super) fn check_vacancy(world: WorldRef<'_>) -> Result<(), Refusal> {
    require(vacancy(world).is_some(), || Refusal::NoRoom { within: "the farm or the Crypt".into() })
}

/// Brings the zombie that is being kept back to life at home, badly wounded.
pub(super) fn resurrect(world: &mut WorldMut<'_>) {
    let can_rise = check_resurrection(world.as_ref()).is_ok();
    let Some((zombie, _)) = world.war.fallen.take_if(|_| can_rise) else { return };
    let (content, now) = (world.content, world.now);
    let walk = Walk::standing(world.derived.terrain.nearest_walkable(content.settings.home), now);
    world.emit(Happening::Resurrected { zombie: zombie.name });
    spawn(world, Zombie { walk, meal_due: content.next_morning(now), stored_at: now, ..*zombie });
}

/// If the farm is over its limit, moves the newest zombie that is present into the Crypt, and returns whether it did.
/// The Crypt's own limit is ignored, so that no zombie is lost when the farm's limit falls.
pub(crate) fn store_one_too_many(world: &mut WorldMut<'_>) -> bool {
    let is_crowded = world.zombies.len() > world.derived.horde && world.active() > world.derived.horde;
    let Some(who) = is_crowded.then(|| world.zombies.iter().rposition(|it| it.is_present(world.content))).flatten()
    else {
        return false;
    };
    orders::assign(world, who, Duty::Stored);
    world.emit(Happening::Overflowed { zombie: world.zombies[who].name });
    true
}
