//! What rules see: whether a condition holds, and what is in a scope.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::{
    dungeon::{
        rules::{
            condition::{Condition, Measure, Test},
            scope::{Area, Scope},
            tags::Bearer,
        },
        state::{Scene, holder::Subject, source::Source},
    },
    kernel::amount::Amount,
};

impl Scene<'_> {
    pub(crate) fn holds(self, condition: &Condition, subject: Subject) -> bool {
        condition.is_always() || condition.holds(&|test| self.passes(test, subject))
    }

    fn passes(self, test: &Test, subject: Subject) -> bool {
        match test {
            &Test::Is(_, tags) => self.tags(subject).meets(tags),
            Test::Room(test) => self.room_of(subject).is_some_and(|room| self.holds(test, Subject::Room(room))),
            Test::Count(scope, bounds) => bounds.contain(Amount::count(self.count(scope, subject, bounds.enough()))),
            &Test::Phase(phase) => self.derived.phase == phase,
            &Test::Season(season) => self.derived.season == season,
            &Test::Event(kind) => self.omens.iter().any(|omen| omen.kind == kind && omen.has_begun),
            Test::Researched(project) => self.researched.binary_search(project).is_ok(),
            Test::Reached(milestone) => self.reached.binary_search(milestone).is_ok(),
            &Test::Compare(measure, bounds) => self.measure(measure, subject).is_some_and(|it| bounds.contain(it)),
        }
    }

    /// An idle inhabitant is on no floor and in no fear, so no comparison of those holds for it.
    fn measure(self, measure: Measure, subject: Subject) -> Option<Amount> {
        let room = || self.room_of(subject).map(|room| &self.world.rooms[room]);
        Some(match (measure, subject) {
            (Measure::Stock(resource), _) => self.treasury.stock(resource, self.now),
            (Measure::SampledStock(resource), _) => self.readings[resource.place()],
            (Measure::Earned(resource), _) => self.treasury.earned(resource, Source::Refunds, self.now),
            (Measure::Day, _) => Amount::whole(self.content.calendar.date(self.now).day.into()),
            (Measure::AltarLevel, _) => Amount::count(self.altar_level()),
            (Measure::Depth, _) => Amount::whole(room()?.floor.into()),
            (Measure::Fear, _) => Amount::whole(room()?.fear.into()),
            (Measure::UnfedHours, Subject::Inhabitant(who)) => Amount::whole(self.inhabitants[who].unfed_hours.into()),
            (Measure::UnfedHours, _) => return None,
        })
    }

    /// How many are in a scope, counting no further than `enough`.
    pub(crate) fn count(self, scope: &Scope, subject: Subject, enough: usize) -> usize {
        let mut count = 0;
        self.each_in(scope, subject, enough, |_| true, |_| count += 1);
        count
    }

    /// Visits up to `most` of those in a scope. `wanted` spares the filter for those that don't matter.
    pub(crate) fn each_in(
        self,
        scope: &Scope,
        subject: Subject,
        most: usize,
        wanted: impl Fn(Subject) -> bool,
        mut visit: impl FnMut(Subject),
    ) {
        let mut left = scope.max.map_or(most, |max| most.min(max.into()));
        let mut kinds_seen = Vec::new();
        let _ = self.each_near(scope.picks, scope.area, subject, |found| {
            if left == 0 {
                return ControlFlow::Break(());
            }
            if wanted(found) && !(scope.others && found == subject) && self.holds(&scope.filter, found) {
                let kind = self.world.aspects(found).first();
                if !kinds_seen.contains(&kind) {
                    kinds_seen.extend(scope.distinct.then_some(kind));
                    left -= 1;
                    visit(found);
                }
            }
            ControlFlow::Continue(())
        });
    }

    fn each_near(
        self,
        picks: Bearer,
        area: Area,
        subject: Subject,
        mut visit: impl FnMut(Subject) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (layout, here) = (&self.world.derived.layout, self.room_of(subject));
        let (with_here, steps) = match area {
            Area::Here => (true, 0),
            Area::Adjacent => (false, 1),
            Area::Nearby => (true, 1),
            Area::Within(steps) => (false, steps),
            Area::Newborn => return ControlFlow::Continue(()),
            Area::Floor | Area::Dungeon => {
                let floor = |room: Option<usize>| room.map(|room| self.rooms[room].floor);
                let is_in = |room| area == Area::Dungeon || here.is_some() && floor(room) == floor(here);
                return if picks == Bearer::Room {
                    let is_wanted = |&room: &usize| self.rooms[room].is_chamber(self.content) && is_in(Some(room));
                    (0..self.rooms.len()).filter(is_wanted).map(Subject::Room).try_for_each(visit)
                } else {
                    let everyone = 0..self.inhabitants.len();
                    everyone.filter(|&who| is_in(layout.post(who))).map(Subject::Inhabitant).try_for_each(visit)
                };
            }
        };
        let Some(here) = here else { return ControlFlow::Continue(()) };
        with_here.then_some(here).into_iter().chain(layout.within(here, steps)).try_for_each(|room| match picks {
            Bearer::Room => visit(Subject::Room(room)),
            _ => layout.occupants(room).map(Subject::Inhabitant).try_for_each(&mut visit),
        })
    }

    /// Visits what a stat or an effect of this bearer means when it is aimed at `target`: the target itself, its
    /// room, or all that are in it.
    pub(crate) fn each_struck(self, bearer: Bearer, target: Subject, mut visit: impl FnMut(Subject)) {
        let area = match (bearer, target) {
            (Bearer::Dungeon, _) => return visit(Subject::Dungeon),
            (Bearer::Room, Subject::Room(_)) | (Bearer::Inhabitant, Subject::Inhabitant(_)) => return visit(target),
            (_, Subject::Dungeon) => Area::Dungeon,
            _ => Area::Here,
        };
        let _ = self.each_near(bearer, area, target, |found| {
            visit(found);
            ControlFlow::Continue(())
        });
    }
}
