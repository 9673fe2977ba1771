//! Meals, moods, decay, wounds and training.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    traits::require,
    values::{Amount, Footprint, Name, Percent},
};

use crate::{
    Happening, Refusal,
    content::settings::Settings,
    play::{
        WorldMut,
        plan::{Plan, PlanResult, Transfer},
        triggers,
    },
    rules::{deed::Deed, stat::Stat},
    state::{
        LedgerSource, Subject, WorldRef,
        zombie::{Duty, HAPPIEST, WORST_MISHAP, Zombie},
    },
};

pub(super) fn plan_pet(world: WorldRef<'_>, zombie: Name) -> PlanResult {
    let who = world.lookup().present_zombie(zombie)?;
    require(!world.zombies[who].is_petted, || Refusal::AlreadySo { name: zombie, is: "petted today" })?;
    Ok(Plan::new(move |world| {
        world.zombies[who].is_petted = true;
        world.emit(Happening::Petted { zombie });
        triggers::complete_deed(world, Deed::Pet, Subject::Zombie(who));
    }))
}

/// Sets the price of a plan to `amount` of food, which the ledger books under feeding.
fn costing_food(world: WorldRef<'_>, amount: Amount, plan: Plan) -> PlanResult {
    Ok(Plan {
        price: Transfer {
            cost: Cost::single(world.content.settings.food, amount),
            source: LedgerSource::Deed(Deed::Feed),
        },
        ..plan
    })
}

pub(super) fn plan_feed(world: WorldRef<'_>, zombie: Name) -> PlanResult {
    let who = world.lookup().present_zombie(zombie)?;
    require(!world.zombies[who].is_fed, || Refusal::AlreadySo { name: zombie, is: "fed today" })?;
    let action = move |world: &mut WorldMut<'_>| {
        eat(world, who, None);
        triggers::complete_deed(world, Deed::Feed, Subject::Zombie(who));
    };
    costing_food(world, world.stats().meal(who), Plan::new(action))
}

/// Returns how much food a building can hold at its current level. This is zero unless it is a trough.
pub(crate) fn servings(world: WorldRef<'_>, trough: usize) -> Amount {
    Amount::from_count(
        world.buildings[trough].for_its_levels(world.content.buildings[world.buildings[trough].kind].servings),
    )
}

pub(super) fn room_for_food(world: WorldRef<'_>, trough: usize) -> Amount {
    (servings(world, trough) - world.buildings[trough].food).max(Amount::ZERO)
}

/// Returns a plan to fill a trough with as much food as fits and is in stock. With an empty store the plan still asks
/// for some food, so that the command is refused as unaffordable.
pub(super) fn plan_restock(world: WorldRef<'_>, name: Name) -> PlanResult {
    let trough = world.lookup().working_building(name)?;
    require(servings(world, trough) > Amount::ZERO, || Refusal::Unsuited { name, cannot: "hold food" })?;
    let (room, stock) = (room_for_food(world, trough), world.stock(world.content.settings.food));
    require(room > Amount::ZERO, || Refusal::AlreadySo { name, is: "full" })?;
    let amount = room.min(if stock > Amount::ZERO { stock } else { Amount::ONE });
    costing_food(world, amount, Plan::new(move |world| restock(world, trough, amount)))
}

/// Chooses among the troughs that hold a whole meal: the one that the zombie attends, or else the nearest.
fn trough_for(world: WorldRef<'_>, who: usize, meal: Amount, troughs: &[usize]) -> Option<usize> {
    let (zombie, here) = (&world.zombies[who], Footprint::of_tile(world.zombies[who].walk.to));
    let stocked = troughs.iter().copied().filter(|&it| world.buildings[it].food >= meal);
    stocked.min_by_key(|&it| {
        (zombie.duty != Duty::Attending(world.buildings.id_at(it)), world.buildings[it].footprint.box_distance(&here))
    })
}

/// Adds food that has already been paid for to a trough.
pub(super) fn restock(world: &mut WorldMut<'_>, trough: usize, amount: Amount) {
    if amount > Amount::ZERO {
        world.buildings[trough].food += amount;
        world.emit(Happening::Restocked { trough: world.buildings[trough].name, food: world.buildings[trough].food });
    }
}

/// Applies a meal, which restores freshness and happiness. `trough` is only reported in the event.
fn eat(world: &mut WorldMut<'_>, who: usize, trough: Option<Name>) {
    let (care, zombie) = (world.content.settings.care, &mut world.state.zombies[who]);
    (zombie.is_fed, zombie.is_hungry) = (true, false);
    let zombie = zombie.name;
    world.emit(Happening::Ate { zombie, trough });
    rot(world, who, Percent(-care.meal_restores.0));
    cheer(world, who, Amount::whole(care.meal_cheers.into()));
}

/// Applies a missed meal: the zombie decays, becomes hungry and loses happiness.
fn starve(world: &mut WorldMut<'_>, who: usize) {
    let (content, rate) = (world.content, world.stats().value(Subject::Zombie(who), Stat::Decay));
    rot(world, who, Percent(Amount::product([content.tiers[world.zombies[who].tier(content)].decay.0, rate], 1)));
    world.zombies[who].is_hungry = true;
    world.emit(Happening::WentHungry { zombie: world.zombies[who].name, freshness: world.zombies[who].freshness });
    cheer(world, who, -Amount::whole(content.settings.care.hunger_saddens.into()));
}

/// Runs each morning. Each zombie outside the Crypt has the meal that is due, oldest first.
pub(super) fn end_day_of_care(world: &mut WorldMut<'_>) {
    let troughs = troughs(world.as_ref());
    for who in 0..world.zombies.len() {
        if world.zombies[who].duty != Duty::Stored {
            end_day_out(world, who, &troughs);
        }
    }
}

/// Puts off the next meal of a zombie that has just left the Crypt by the time that it spent there. If it had been out
/// for a whole day before that, it has its meal now, so that it can't sleep through every morning and never eat.
pub(super) fn wake(world: &mut WorldMut<'_>, who: usize) {
    let zombie = &mut world.state.zombies[who];
    zombie.meal_due = zombie.meal_due + world.state.now.since(zombie.stored_at);
    end_day_out(world, who, &troughs(world.as_ref()));
}

fn troughs(world: WorldRef<'_>) -> Vec<usize> {
    (0..world.buildings.len())
        .filter(|&it| world.buildings[it].is_working() && servings(world, it) > Amount::ZERO)
        .collect()
}

/// Ends a zombie's day outside the Crypt, if its meal is due. Unless it was fed by hand, it eats from a trough or goes
/// hungry. It can then be petted again.
fn end_day_out(world: &mut WorldMut<'_>, who: usize, troughs: &[usize]) {
    if world.now < world.zombies[who].meal_due {
        return;
    }
    triggers::complete_deed(world, Deed::DayOut, Subject::Zombie(who));
    if !world.zombies[who].is_fed {
        let meal = world.stats().meal(who);
        match trough_for(world.as_ref(), who, meal, troughs) {
            Some(trough) => {
                world.buildings[trough].food -= meal;
                eat(world, who, Some(world.buildings[trough].name));
            }
            None if meal == Amount::ZERO => eat(world, who, None),
            None => starve(world, who),
        }
    }
    let zombie = &mut world.state.zombies[who];
    (zombie.is_fed, zombie.is_petted, zombie.meal_due) = (false, false, zombie.meal_due + world.content.day());
}

/// Takes up to `amount` of a resource out of the troughs, oldest first, and returns how much each gave.
pub(super) fn take_from_troughs(
    world: &mut WorldMut<'_>,
    resource: Index<Resource>,
    amount: Amount,
) -> Vec<(Name, Amount)> {
    let (is_food, mut left, mut parts) = (resource == world.content.settings.food, amount, Vec::new());
    for trough in world.buildings.iter_mut().filter(|_| is_food) {
        let taken = trough.food.min(left);
        (trough.food, left) = (trough.food - taken, left - taken);
        parts.extend((taken > Amount::ZERO).then_some((trough.name, taken)));
    }
    parts
}

/// Adds `points`, which may be negative, to a zombie's happiness, and emits an event if its mood changes.
pub(super) fn cheer(world: &mut WorldMut<'_>, who: usize, points: Amount) {
    let (content, zombie) = (world.content, &mut world.state.zombies[who]);
    let before = zombie.mood(content);
    zombie.happiness = (zombie.happiness + points).clamp(Amount::ZERO, HAPPIEST);
    if zombie.mood(content) != before {
        let (zombie, mood) = (zombie.name, zombie.mood(content).word());
        world.state.reindex_zombie_states(who, content);
        world.emit(Happening::MoodChanged { zombie, mood });
    }
}

/// Lowers a zombie's freshness by `share`, but not below the decay floor. A negative share restores freshness.
pub(super) fn rot(world: &mut WorldMut<'_>, who: usize, share: Percent) {
    let freshness = &mut world.state.zombies[who].freshness.0;
    *freshness = (*freshness - share.0).clamp(world.content.settings.care.decay_floor.0.min(*freshness), Amount::ONE);
}

/// Adds to a zombie's wounds, up to a limit that leaves it alive.
pub(super) fn wound(world: &mut WorldMut<'_>, who: usize, share: Percent) {
    let zombie = &mut world.zombies[who];
    zombie.wounds = Percent(zombie.wounds.0 + share.0).min(WORST_MISHAP.max(zombie.wounds));
    let (zombie, wounds) = (zombie.name, zombie.wounds);
    world.state.reindex_zombie_states(who, world.content);
    world.emit(Happening::Wounded { zombie, wounds });
}

/// Reduces a zombie's wounds by `share` times its healing stat.
pub(super) fn heal(world: &mut WorldMut<'_>, who: usize, share: Percent) {
    let Zombie { name, wounds, .. } = world.zombies[who];
    if wounds > Percent::ZERO {
        let healed = Amount::product([share.0, world.stats().value(Subject::Zombie(who), Stat::Healing)], 1);
        world.zombies[who].wounds = Percent(wounds.0 - healed.min(wounds.0));
        if healed >= wounds.0 {
            world.state.reindex_zombie_states(who, world.content);
            world.emit(Happening::Healed { zombie: name });
        }
    }
}

/// Takes a level from a zombie, with the experience that it took.
pub(super) fn demote(world: &mut WorldMut<'_>, who: usize) {
    let (cost, zombie) = (world.content.settings.learning.zombie_level_cost, &mut world.state.zombies[who]);
    let (name, level) = (zombie.name, zombie.level.saturating_sub(1).max(1));
    zombie.experience = Settings::experience_for(level, cost);
    if mem::replace(&mut zombie.level, level) != level {
        world.emit(Happening::Trained { zombie: name, level });
    }
}

/// Gives a zombie `points` of experience times its learning stat, and any levels that this earns.
pub(super) fn train(world: &mut WorldMut<'_>, who: usize, points: Amount) {
    let learning = world.content.settings.learning;
    let needed = |level| Settings::experience_for(level, learning.zombie_level_cost);
    let learnt = Amount::product([points, world.stats().value(Subject::Zombie(who), Stat::Learning)], 1);
    world.zombies[who].experience = (world.zombies[who].experience + learnt).min(needed(learning.zombie_top_level));
    while world.zombies[who].level < learning.zombie_top_level
        && needed(world.zombies[who].level + 1) <= world.zombies[who].experience
    {
        world.zombies[who].level += 1;
        world.emit(Happening::Trained { zombie: world.zombies[who].name, level: world.zombies[who].level });
    }
}
