//! Meals and hunger.

use alloc::vec::Vec;

use super::Turn;
use crate::{
    dungeon::{
        Departure,
        rules::tags::Tags,
        state::{Scene, holder::Subject, source::Source},
    },
    kernel::{
        amount::Amount,
        cost::{MOST_RESOURCES, Resource},
        table::Index,
        treasury::Purse,
    },
};

impl Scene<'_> {
    /// The unfed hours after which an inhabitant leaves.
    fn patience(self, who: usize) -> Amount {
        let usual = Amount::whole(self.content.species[self.inhabitants[who].species].diet.leaves_after.into());
        Amount::product([usual, Amount::ONE + self.sheet().inhabitants[who].loyalty], 1)
    }

    /// What an inhabitant's next meal would use up.
    pub(crate) fn meal(self, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        let appetite = self.sheet().inhabitants[who].appetite;
        let portion = move |usual| if appetite == Amount::ONE { usual } else { Amount::product([usual, appetite], 1) };
        let eats = &self.content.species[self.inhabitants[who].species].diet.eats;
        eats.iter().map(move |(resource, usual)| (resource, portion(usual)))
    }
}

impl Turn<'_> {
    /// A meal is had whole or not at all. When there is too little, priority rooms eat first and then the oldest.
    pub(super) fn serve_meals(&mut self) {
        let (content, now) = (self.content, self.now);
        let (mut eaten, mut starved) = ([Amount::ZERO; MOST_RESOURCES], Vec::new());
        for nth in 0..self.inhabitants.len() {
            let who = self.derived.layout.in_line(nth);
            let diner = &mut self.inhabitants[who];
            let is_away = diner.profile.tags.meets(Tags::AWAY);
            diner.meal_in = diner.meal_in.saturating_sub((!is_away).into());
            if is_away || diner.meal_in > 0 {
                continue;
            }
            let (diet, scene) = (&content.species[diner.species].diet, self.scene());
            let left = |it: Index<Resource>| scene.treasury.available(it, Purse::Upkeep, now) - eaten[it.place()];
            let can_eat = scene.meal(who).all(|(resource, portion)| portion <= left(resource));
            if can_eat && scene.holds(&diet.needs, Subject::Inhabitant(who)) {
                scene.meal(who).for_each(|(resource, portion)| eaten[resource.place()] += portion);
                self.feed(who);
            } else if Amount::whole(self.go_without(who).into()) >= self.scene().patience(who) {
                starved.push(self.inhabitants.serial(who));
            }
        }
        for (resource, amount) in content.ids.resources.indices().zip(eaten).filter(|&(_, it)| it > Amount::ZERO) {
            self.treasury.spend(resource, amount, Source::Meals, Purse::Upkeep);
        }
        for who in starved {
            self.inhabitants.place(who).into_iter().for_each(|who| self.depart(who, Departure::Starved));
        }
    }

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
