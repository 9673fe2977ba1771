//! Finding all of a sort of which a condition holds. Each test is put to a whole batch at once.

use blunderdark_kernel::content::Predicate;

use crate::{
    derived::{
        crowd::{Batch, Crowd},
        rolls::{ENROLLED, Roll},
    },
    rules::{
        condition::{Condition, Fact, State},
        stat::Bearer,
    },
    state::{Scene, Subject},
};

impl Scene<'_> {
    /// Everything of a sort. Zombies in the Crypt are among them.
    #[inline]
    pub(crate) fn batches(self, bearer: Bearer) -> impl Iterator<Item = Batch> {
        let crops = &self.world.derived.crops;
        Batch::all(self.most(bearer))
            .map(move |it| if bearer == Bearer::Crop { crops.among(Roll::Present, it) } else { it })
    }

    pub(crate) fn those(self, bearer: Bearer, that: &Condition) -> Crowd {
        let hoisted = if self.most(bearer) > Batch::PAGE { self.hoisted(that) } else { None };
        self.batches(bearer).map(|batch| self.sift(bearer, hoisted.as_ref().unwrap_or(that), batch)).collect()
    }

    /// A condition with the answers in place of its counts, if it has any. A count is the same whatever it is asked of,
    /// and would otherwise be taken again for each.
    pub(super) fn hoisted(self, condition: &Condition) -> Option<Condition> {
        condition.any_test(|test| matches!(test.fact, Fact::Count(..))).then(|| {
            condition.substituted(&|test| match test.fact {
                Fact::Count(..) => Predicate::constant(self.is_so(&test.fact, Subject::Farm)),
                _ => Predicate::Test(test.clone()),
            })
        })
    }

    /// Those of a batch of whom a condition [holds](Scene::holds).
    #[inline]
    pub(crate) fn sift(self, bearer: Bearer, that: &Condition, among: Batch) -> Batch {
        let found = match that {
            _ if among.is_empty() || that.is_always() => among,
            Predicate::Test(test) => self.sift_by(bearer, &test.fact, among),
            _ => self.sift_by_parts(bearer, that, among),
        };
        debug_assert_eq!(found, among.filter(|place| self.holds(that, Subject::of(bearer, place))), "{that:?}");
        found
    }

    fn sift_by_parts(self, bearer: Bearer, that: &Condition, among: Batch) -> Batch {
        match that {
            Predicate::All(parts) => parts.iter().fold(among, |left, part| self.sift(bearer, part, left)),
            Predicate::Any(parts) => {
                among.without(parts.iter().fold(among, |left, part| left.without(self.sift(bearer, part, left))))
            }
            Predicate::Not(part) => among.without(self.sift(bearer, part, among)),
            Predicate::Test(test) => self.sift_by(bearer, &test.fact, among),
        }
    }

    /// By the rolls, where they tell.
    fn sift_by(self, bearer: Bearer, fact: &Fact, among: Batch) -> Batch {
        let derived = &self.derived;
        match (bearer, fact) {
            (Bearer::Zombie, &Fact::State(state)) if ENROLLED.contains(&state) => {
                derived.zombies.among(Roll::In(state), among)
            }
            (Bearer::Zombie, &Fact::Is(_, marks)) if self.content.has_exact_marks => {
                derived.zombies.marked(marks, among)
            }
            (Bearer::Crop, Fact::State(State::Ripe)) => among.without(self.growing(among)),
            (Bearer::Crop, Fact::State(State::Dry)) if self.growing(among).is_empty() => among.only_if(false),
            (Bearer::Crop, Fact::State(State::Indoors)) if !derived.terrain.has_roofs => among.only_if(false),
            (Bearer::Crop, &Fact::Is(_, marks)) if !derived.crop_marks.meet(marks) => among.only_if(false),
            _ => self.search(bearer, fact, among),
        }
    }

    #[inline(never)]
    fn search(self, bearer: Bearer, fact: &Fact, among: Batch) -> Batch {
        match (bearer, fact) {
            (Bearer::Zombie, &Fact::Is(_, marks)) => {
                self.ask_each(bearer, fact, self.derived.zombies.marked(marks, among))
            }
            (Bearer::Zombie, &Fact::Doing(activity)) => among.scan(&self.zombies, |it| it.doing == Some(activity)),
            (Bearer::Zombie, &Fact::NecromancerWithin(tiles)) => {
                among.scan(&self.zombies, |it| it.walk.to.distance(self.necromancer.to) <= tiles)
            }
            (Bearer::Crop, Fact::State(State::Dry)) => {
                self.growing(among).scan(&self.buildings, |it| it.crop.as_ref().is_some_and(|it| it.is_dry(self.now)))
            }
            (Bearer::Building, Fact::Is(wanted, _)) => {
                among.filter(|it| wanted.contains(&self.content.ids.buildings.entry(self.buildings[it].kind)))
            }
            _ if fact.is_of_the_farm() => among.only_if(self.is_so(fact, Subject::Farm)),
            _ => self.ask_each(bearer, fact, among),
        }
    }

    #[inline(never)]
    fn ask_each(self, bearer: Bearer, fact: &Fact, among: Batch) -> Batch {
        among.filter(|place| self.is_so(fact, Subject::of(bearer, place)))
    }
}
