//! The meals of an ordinary hour, added up, so that they can be paid for at once when there is enough for everyone.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::SmallVec,
    content::{Cost, Index, Resource, Sums},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    content::{Content, species::NeedsCheck},
    derived::conditions,
    ids::kind,
    rules::tags::Tags,
    state::{World, WorldRef, holder::Subject},
};

/// The summed meals of one hour.
///
/// A *regular* is an inhabitant that is present, eats every hour, had its last meal, and is
/// [known to have its needs met](NeedsCheck). Feeding a regular changes only the stores, so all can be fed at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct MealTotals {
    /// What the regulars eat.
    pub(crate) regular: Sums,
    /// What would be eaten if everyone's meal were due.
    worst_case: Sums,
    /// The species among the regulars whose needs must be checked in each hour.
    species_with_needs: SmallVec<Index<kind::Species>>,
    /// The inhabitants that are not regulars, in serving order.
    pub(crate) irregular: Vec<Diner>,
}

/// An inhabitant that is served by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Diner {
    pub(crate) who: u16,
    /// Whether its needs are met, if that is [known](NeedsCheck::Cached).
    pub(crate) has_its_needs: Option<bool>,
}

/// What an inhabitant's next meal would use up.
#[inline]
pub(crate) fn meal_of(world: WorldRef<'_>, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
    portions(&world.content.species[world.inhabitants[who].species].diet.eats, world.meal_stats(who).appetite)
}

/// The parts of a usual meal, scaled by an appetite.
#[inline]
pub(crate) fn portions(eats: &Cost, appetite: Amount) -> impl Iterator<Item = (Index<Resource>, Amount)> {
    eats.iter().map(move |(resource, usual)| (resource, portion(usual, appetite)))
}

#[inline]
pub(crate) fn portion(usual: Amount, appetite: Amount) -> Amount {
    if appetite == Amount::ONE { usual } else { Amount::product([usual, appetite], 1) }
}

/// Lists the inhabitants in the order in which they eat: those in priority rooms and then the rest, each oldest first.
pub(crate) fn serving_order(world: WorldRef<'_>) -> Vec<u16> {
    let (occupancy, mut line) = (&world.derived.occupancy, Vec::from_iter(0..world.inhabitants.len() as u16));
    if occupancy.has_priorities() {
        line.sort_by_key(|&who| !occupancy.location(who.into()).is_some_and(|room| world.rooms[room].has_priority));
    }
    line
}

fn compute_meal_totals(world: WorldRef<'_>) -> MealTotals {
    let mut totals = MealTotals::default();
    for who in serving_order(world) {
        let diner = &world.inhabitants[usize::from(who)];
        let (diet, is_there) = (&world.content.species[diner.species].diet, !diner.profile.tags.intersects(Tags::AWAY));
        let has_its_needs = matches!(diet.needs_check, NeedsCheck::Cached)
            .then(|| conditions::holds(world, &diet.needs, Subject::Inhabitant(who.into())));
        let is_regular = is_there
            && (diet.hours, diner.hours_to_meal, diner.unfed_hours) == (1, 1, 0)
            && has_its_needs.unwrap_or_else(|| {
                totals.species_with_needs.contains(&diner.species) || meets_shared_needs(world, diner.species)
            });
        let sums = if is_regular { &mut totals.regular } else { &mut totals.worst_case };
        meal_of(world, who.into()).for_each(|it| sums.add(it));
        if !is_regular {
            totals.irregular.push(Diner { who, has_its_needs });
        } else if has_its_needs.is_none() && !totals.species_with_needs.contains(&diner.species) {
            totals.species_with_needs.push(diner.species);
        }
    }
    totals.regular.iter().for_each(|it| totals.worst_case.add(it));
    totals
}

fn meets_shared_needs(world: WorldRef<'_>, species: Index<kind::Species>) -> bool {
    matches!(&world.content.species[species].diet.needs_check, NeedsCheck::Shared(it) if conditions::holds(world, it, Subject::Dungeon))
}

impl World {
    /// Returns the meal totals, if there is enough for everyone of all that the regulars eat.
    pub(crate) fn meal_totals_if_ample(&mut self, content: &Content) -> Option<&MealTotals> {
        let world = WorldRef::new(content, self);
        let stands = |totals: &MealTotals| totals.species_with_needs.iter().all(|&it| meets_shared_needs(world, it));
        if !self.phase_rates().meal_totals.as_ref().is_some_and(stands) {
            self.phase_rates_mut().meal_totals = Some(compute_meal_totals(world));
        }
        let available = |resource| self.treasury.available(resource, PaymentSource::Upkeep, self.now);
        let is_ample =
            |totals: &&MealTotals| totals.regular.iter().all(|(it, _)| totals.worst_case.of(it) <= available(it));
        self.phase_rates().meal_totals.as_ref().filter(is_ample)
    }
}
