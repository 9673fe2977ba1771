//! Finding all of a sort of which a condition holds.

use alloc::vec::Vec;

use crate::{
    farm::{
        rules::{
            condition::{Condition, Fact, State, Test},
            marks::Marks,
            stat::Bearer,
        },
        state::{Scene, Subject, building::Crop, zombie::Zombie},
    },
    kernel::{amount::Percent, logic::Logic},
};

impl Scene<'_> {
    /// Zombies in the Crypt are among them.
    pub(crate) fn those(self, bearer: Bearer, that: &Condition) -> Vec<Subject> {
        self.first_of_those(usize::MAX, bearer, that)
    }

    /// The same, but no more than `most`.
    pub(super) fn first_of_those(self, most: usize, bearer: Bearer, that: &Condition) -> Vec<Subject> {
        let needed = that.needed_marks();
        let is_possible = |marks: Marks| needed.is_none_or(|needed| needed.meet(marks));
        let state = if let &Logic::Test(Test { fact: Fact::State(state), .. }) = that { Some(state) } else { None };
        let holds = |subject| self.weighs(that, subject);
        match (bearer, state) {
            // Several rules ask these two every hour.
            (Bearer::Zombie, Some(State::Wounded)) => self.zombies_that(most, |_, it| it.wounds > Percent::ZERO),
            (Bearer::Crop, Some(State::Dry)) => self.crops_that(most, |_, it| it.is_dry(self.now)),
            (Bearer::Zombie, _) if is_possible(self.derived.marks) => {
                self.zombies_that(most, |who, it| is_possible(it.marks) && holds(who))
            }
            (Bearer::Crop, _) if is_possible(self.derived.crop_marks) => self.crops_that(most, |crop, _| holds(crop)),
            (Bearer::Zombie | Bearer::Crop, _) => Vec::new(),
            _ => self.all(bearer).filter(|&it| self.holds(that, it)).take(most).collect(),
        }
    }

    #[inline(always)]
    fn zombies_that(self, most: usize, fits: impl Fn(Subject, &Zombie) -> bool) -> Vec<Subject> {
        pick(&self.zombies, most, Subject::Zombie, fits)
    }

    #[inline(always)]
    fn crops_that(self, most: usize, fits: impl Fn(Subject, &Crop) -> bool) -> Vec<Subject> {
        pick(&self.buildings, most, Subject::Crop, |crop, plot| plot.crop.as_ref().is_some_and(|it| fits(crop, it)))
    }
}

#[inline(always)]
fn pick<T>(all: &[T], most: usize, subject: fn(usize) -> Subject, fits: impl Fn(Subject, &T) -> bool) -> Vec<Subject> {
    let mut found = Vec::new();
    for (place, it) in all.iter().enumerate() {
        if fits(subject(place), it) {
            if found.len() == most {
                break;
            }
            // Most searches find nothing, and the rest allocate only once.
            found.reserve_exact(if found.is_empty() { most.min(all.len() - place) } else { 0 });
            found.push(subject(place));
        }
    }
    found
}
