//! Meals and hunger.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Sums, simulation::PaymentSource, traits::Stepper, values::Amount};

use crate::{
    Departure,
    derived::{
        conditions,
        meal_totals::{self, Diner},
    },
    play::{WorldMut, population, profiles},
    rules::tags::Tags,
    state::{WorldRef, holder::Subject, source::Source},
};

/// Returns how many hours an inhabitant can go unfed before it leaves. Loyalty lengthens that time.
fn hours_until_leaving(world: WorldRef<'_>, who: usize) -> Amount {
    let usual = Amount::whole(world.content.species[world.inhabitants[who].species].diet.leaves_after.into());
    Amount::product([usual, Amount::ONE + world.meal_stats(who).loyalty], 1)
}

/// Serves this hour's meals. An inhabitant eats a whole meal or nothing. When food is short, those in priority rooms
/// eat first, and then the oldest.
///
/// When there is enough for everyone, the fast stepper pays a cached total for the regular eaters and visits only the
/// others.
pub(super) fn serve_meals(world: &mut WorldMut<'_>) {
    let (content, now, is_fast) = (world.content, world.now, world.stepper == Stepper::Fast);
    let (mut queue, mut starved) = (core::mem::take(&mut world.meal_queue), Vec::new());
    let mut eaten = Sums::default();
    match is_fast.then(|| world.state.meal_totals_if_ample(content)).flatten() {
        Some(totals) => {
            queue.clone_from(&totals.irregular);
            eaten = totals.regular.clone();
        }
        None => {
            queue.clear();
            queue.extend(
                meal_totals::serving_order(world.as_ref()).into_iter().map(|who| Diner { who, has_its_needs: None }),
            );
        }
    }
    for (who, has_its_needs) in queue.iter().map(|it| (usize::from(it.who), it.has_its_needs)) {
        let diner = &mut world.state.inhabitants[who];
        let is_away = diner.profile.tags.intersects(Tags::AWAY);
        diner.hours_to_meal = diner.hours_to_meal.saturating_sub((!is_away).into());
        if is_away || diner.hours_to_meal > 0 {
            continue;
        }
        let (diet, world_ref) = (&content.species[diner.species].diet, world.as_ref());
        // An hour without appetite neither feeds it nor starves it, and its meal is due again in the next.
        let appetite = world_ref.meal_stats(who).appetite;
        if appetite <= Amount::ZERO {
            world.inhabitants[who].hours_to_meal = 1;
            continue;
        }
        let is_available =
            |(it, portion)| eaten.of(it) + portion <= world_ref.treasury.available(it, PaymentSource::Upkeep, now);
        let meal = || meal_totals::portions(&diet.eats, appetite);
        let check_needs = || conditions::holds(world_ref, &diet.needs, Subject::Inhabitant(who));
        if meal().all(is_available) && has_its_needs.unwrap_or_else(check_needs) {
            meal().for_each(|portion| eaten.add(portion));
            feed(world, who);
        } else if Amount::whole(miss_meal(world, who).into()) >= hours_until_leaving(world.as_ref(), who) {
            starved.push(world.inhabitants.id_at(who));
        }
    }
    world.meal_queue = queue;
    for (resource, amount) in eaten.iter() {
        world.treasury.spend(resource, amount, Source::Meals, PaymentSource::Upkeep);
    }
    for who in starved {
        world.inhabitants.index_of(who).into_iter().for_each(|who| population::depart(world, who, Departure::Starved));
    }
}

#[inline]
pub(super) fn feed(world: &mut WorldMut<'_>, who: usize) {
    let diner = &mut world.state.inhabitants[who];
    diner.hours_to_meal = world.content.species[diner.species].diet.hours;
    if core::mem::take(&mut diner.unfed_hours) > 0 {
        profiles::update_profile(world, Subject::Inhabitant(who));
    }
}

/// Adds an hour to the inhabitant's time without food, and returns the new total.
fn miss_meal(world: &mut WorldMut<'_>, who: usize) -> u32 {
    let hours = world.inhabitants[who].unfed_hours.saturating_add(1);
    world.inhabitants[who].unfed_hours = hours;
    // Its profile shows only whether it is unfed and whether it is Hungry.
    if hours == 1 || hours == world.content.species[world.inhabitants[who].species].diet.hungry_after {
        profiles::update_profile(world, Subject::Inhabitant(who));
    }
    hours
}
