//! Finding all of a sort of which a condition holds. Each part of it is asked of all who are left, before the next is.

use alloc::vec::Vec;

use crate::{
    farm::{
        rules::{
            condition::{Condition, Fact, State, Test},
            marks::Marks,
            stat::Bearer,
        },
        state::{Scene, Subject},
    },
    kernel::{amount::Percent, logic::Logic},
};

impl Scene<'_> {
    /// Zombies in the Crypt are among them.
    pub(crate) fn those(self, bearer: Bearer, that: &Condition) -> Vec<Subject> {
        let (needed, mut left) = (that.needed_marks(), Vec::new());
        let is_possible = |marks: Marks| needed.is_none_or(|needed| needed.meet(marks));
        match (bearer, that) {
            // Several buildings ask this every hour.
            (Bearer::Zombie, Logic::Test(Test { fact: Fact::State(State::Wounded), .. })) => {
                left.extend((0..).zip(self.zombies.iter()).filter(|(_, it)| it.wounds > Percent::ZERO).map(|it| it.0));
            }
            (Bearer::Zombie, _) if is_possible(self.derived.marks) => {
                left.extend(0..self.zombies.len() as u16);
                left.retain(|&who| is_possible(self.zombies[usize::from(who)].marks));
                self.sift(&mut left, that, true, Subject::Zombie);
            }
            (Bearer::Crop, _) if is_possible(self.derived.crop_marks) => {
                left.extend(0..self.buildings.len() as u16);
                left.retain(|&plot| self.crop(plot.into()).is_some());
                self.sift(&mut left, that, true, Subject::Crop);
            }
            (Bearer::Zombie | Bearer::Crop, _) => {}
            (Bearer::Building, _) => {
                left.extend(0..self.buildings.len() as u16);
                self.sift(&mut left, that, true, Subject::Building);
            }
            (Bearer::Farm | Bearer::Goods, _) => left.extend(self.holds(that, Subject::Farm).then_some(0)),
        }
        left.into_iter().filter_map(|place| self.nth(bearer, place.into())).collect()
    }

    /// Leaves those places at which a condition is as `wanted`.
    fn sift(self, left: &mut Vec<u16>, that: &Condition, wanted: bool, subject: impl Fn(usize) -> Subject + Copy) {
        match (that, wanted) {
            (Logic::All(parts), true) | (Logic::Any(parts), false) => {
                parts.iter().for_each(|part| self.sift(left, part, wanted, subject))
            }
            (Logic::Not(part), _) => self.sift(left, part, !wanted, subject),
            (Logic::Test(test), _) => left.retain(|&it| self.is_so(&test.fact, subject(it.into())) == wanted),
            _ => left.retain(|&it| self.weighs(that, subject(it.into())) == wanted),
        }
    }
}
