//! Meals and hunger.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Sums, simulation::PaymentSource, traits::Stepper, values::Amount};

use super::Turn;
use crate::{
    Departure,
    rules::tags::Tags,
    state::{Scene, holder::Subject, source::Source},
};

impl Scene<'_> {
    /// The unfed hours after which an inhabitant leaves.
    fn patience(self, who: usize) -> Amount {
        let usual = Amount::whole(self.content.species[self.inhabitants[who].species].diet.leaves_after.into());
        Amount::product([usual, Amount::ONE + self.temper(who).loyalty], 1)
    }
}

impl Turn<'_> {
    /// A meal is had whole or not at all. When there is too little, priority rooms eat first and then the oldest.
    pub(super) fn serve_meals(&mut self) {
        let (content, now, is_fast) = (self.content, self.now, self.stepper == Stepper::Fast);
        let (mut line, mut starved) = (core::mem::take(&mut self.line), Vec::new());
        let mut eaten = Sums::default();
        match is_fast.then(|| self.world.ample_menu(content)).flatten() {
            Some(menu) => {
                line.clone_from(&menu.others);
                eaten = menu.usual.clone();
            }
            None => line = self.scene().pecking_order(),
        }
        for who in line.iter().map(|&who| usize::from(who)) {
            let diner = &mut self.world.inhabitants[who];
            let is_away = diner.profile.tags.intersects(Tags::AWAY);
            diner.meal_in = diner.meal_in.saturating_sub((!is_away).into());
            if is_away || diner.meal_in > 0 {
                continue;
            }
            let (needs, scene) = (&content.species[diner.species].diet.needs, self.scene());
            let is_left =
                |(it, portion)| eaten.of(it) + portion <= scene.treasury.available(it, PaymentSource::Upkeep, now);
            if scene.meal(who).all(is_left) && scene.holds(needs, Subject::Inhabitant(who)) {
                scene.meal(who).for_each(|portion| eaten.add(portion));
                self.feed(who);
            } else if Amount::whole(self.go_without(who).into()) >= self.scene().patience(who) {
                starved.push(self.inhabitants.id_at(who));
            }
        }
        self.line = line;
        for (resource, amount) in eaten.iter() {
            self.treasury.spend(resource, amount, Source::Meals, PaymentSource::Upkeep);
        }
        for who in starved {
            self.inhabitants.index_of(who).into_iter().for_each(|who| self.depart(who, Departure::Starved));
        }
    }

    #[inline]
    pub(super) fn feed(&mut self, who: usize) {
        let diner = &mut self.world.inhabitants[who];
        diner.meal_in = self.content.species[diner.species].diet.hours;
        if core::mem::take(&mut diner.unfed_hours) > 0 {
            self.restate(Subject::Inhabitant(who));
        }
    }

    /// Counts another unfed hour, and says how many that makes.
    fn go_without(&mut self, who: usize) -> u32 {
        let hours = self.inhabitants[who].unfed_hours.saturating_add(1);
        self.inhabitants[who].unfed_hours = hours;
        self.restate(Subject::Inhabitant(who));
        hours
    }
}
