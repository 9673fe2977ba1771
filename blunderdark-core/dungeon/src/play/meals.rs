//! Meals and hunger.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Sums, simulation::PaymentSource, traits::Stepper, values::Amount};

use crate::{
    Departure,
    play::WorldMut,
    rules::tags::Tags,
    state::{WorldRef, holder::Subject, source::Source},
};

impl WorldRef<'_> {
    /// The unfed hours after which an inhabitant leaves.
    fn hours_until_leaving(self, who: usize) -> Amount {
        let usual = Amount::whole(self.content.species[self.inhabitants[who].species].diet.leaves_after.into());
        Amount::product([usual, Amount::ONE + self.meal_stats(who).loyalty], 1)
    }
}

impl WorldMut<'_> {
    /// A meal is had whole or not at all. When there is too little, priority rooms eat first and then the oldest.
    pub(super) fn serve_meals(&mut self) {
        let (content, now, is_fast) = (self.content, self.now, self.stepper == Stepper::Fast);
        let (mut line, mut starved) = (core::mem::take(&mut self.meal_queue), Vec::new());
        let mut eaten = Sums::default();
        match is_fast.then(|| self.state.meal_totals_if_ample(content)).flatten() {
            Some(totals) => {
                line.clone_from(&totals.irregular);
                eaten = totals.regular.clone();
            }
            None => line = self.as_ref().serving_order(),
        }
        for who in line.iter().map(|&who| usize::from(who)) {
            let diner = &mut self.state.inhabitants[who];
            let is_away = diner.profile.tags.intersects(Tags::AWAY);
            diner.hours_to_meal = diner.hours_to_meal.saturating_sub((!is_away).into());
            if is_away || diner.hours_to_meal > 0 {
                continue;
            }
            let (needs, world) = (&content.species[diner.species].diet.needs, self.as_ref());
            let is_left =
                |(it, portion)| eaten.of(it) + portion <= world.treasury.available(it, PaymentSource::Upkeep, now);
            if world.meal(who).all(is_left) && world.holds(needs, Subject::Inhabitant(who)) {
                world.meal(who).for_each(|portion| eaten.add(portion));
                self.feed(who);
            } else if Amount::whole(self.miss_meal(who).into()) >= self.as_ref().hours_until_leaving(who) {
                starved.push(self.inhabitants.id_at(who));
            }
        }
        self.meal_queue = line;
        for (resource, amount) in eaten.iter() {
            self.treasury.spend(resource, amount, Source::Meals, PaymentSource::Upkeep);
        }
        for who in starved {
            self.inhabitants.index_of(who).into_iter().for_each(|who| self.depart(who, Departure::Starved));
        }
    }

    #[inline]
    pub(super) fn feed(&mut self, who: usize) {
        let diner = &mut self.state.inhabitants[who];
        diner.hours_to_meal = self.content.species[diner.species].diet.hours;
        if core::mem::take(&mut diner.unfed_hours) > 0 {
            self.update_profile(Subject::Inhabitant(who));
        }
    }

    /// Counts another unfed hour, and says how many that makes.
    fn miss_meal(&mut self, who: usize) -> u32 {
        let hours = self.inhabitants[who].unfed_hours.saturating_add(1);
        self.inhabitants[who].unfed_hours = hours;
        self.update_profile(Subject::Inhabitant(who));
        hours
    }
}
