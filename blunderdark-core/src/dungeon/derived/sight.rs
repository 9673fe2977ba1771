//! What rules see: whether a condition holds, and what is in a scope.

use crate::kernel::logic::Logic;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::{
    dungeon::{
        rules::{
            condition::{Condition, Measure, Test},
            scope::{Area, Scope},
            tags::{Bearer, Tags},
        },
        state::{Scene, holder::Subject, inhabitant::Inhabitant, room::Room, source::Source},
    },
    kernel::{amount::Amount, shape::Tile},
};

impl Scene<'_> {
    #[inline]
    pub(crate) fn holds(self, condition: &Condition, subject: Subject) -> bool {
        match condition {
            // By far the commonest two, which are worth a short cut.
            Logic::All(parts) if parts.is_empty() => true,
            &Logic::Test(Test::Is(_, tags)) => self.tags(subject).meets(tags),
            _ => condition.holds(&|test| self.passes(test, subject)),
        }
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
            &Test::Foe(word) => self.room_of(subject).is_some_and(|room| self.foe_with(room, word).is_some()),
            &Test::Invasion(stage) => self.stage() == Some(stage),
            Test::Outcome(fact) => self.war.outcome.contains(fact),
            &Test::Compare(measure, bounds) => self.measure(measure, subject).is_some_and(|it| bounds.contain(it)),
        }
    }

    /// An idle inhabitant is on no floor and in no fear, so no comparison of those holds for it.
    pub(crate) fn measure(self, measure: Measure, subject: Subject) -> Option<Amount> {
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
            (Measure::Wounds, Subject::Inhabitant(who)) => {
                let Inhabitant { wounds, combat, .. } = &self.inhabitants[who];
                Amount::product([*wounds, Amount::whole(100)], combat.health.floor().max(1) as u32)
            }
            (Measure::UnfedHours | Measure::Wounds, _) => return None,
            (Measure::Stacks(status), _) => {
                Amount::whole(self.profile(subject)?.held(status).map_or(0, |it| it.stacks).into())
            }
            (Measure::Floors, _) => Amount::count(self.floors.len()),
            (Measure::Hybrids, _) => Amount::count(self.bred.len()),
            (Measure::Prisoners, _) => Amount::count(self.war.prisoners.len()),
            (Measure::Damage, _) => room()?.damage.0.times(100),
            (Measure::Vacancies, _) => Amount::count(self.vacancies(self.room_of(subject)?)),
            (Measure::Traps, _) => Amount::count(self.traps_in(self.room_of(subject)?).count()),
            (Measure::Foes, _) => Amount::count(self.foes_in(self.room_of(subject)?).count()),
            (Measure::FromEntrance, _) => {
                Amount::whole(self.derived.layout.doors_from_entrance(self.room_of(subject)?)?.into())
            }
            (Measure::OffCentre, _) => Amount::whole(self.off_centre(room()?)?.into()),
        })
    }

    /// The middle of a floor is the mean of the tiles of its finished rooms.
    fn off_centre(self, room: &Room) -> Option<u32> {
        let floor = self.rooms.iter().filter(|other| other.floor == room.floor && other.is_chamber(self.content));
        let tiles = floor.flat_map(|other| other.footprint.tiles());
        let [x, y, count] =
            tiles.fold([0; 3], |[x, y, count], it| [x + i32::from(it.0), y + i32::from(it.1), count + 1]);
        let middle = Tile(x.checked_div(count)? as i16, (y / count) as i16);
        room.footprint.tiles().map(|tile| tile.distance(middle)).min()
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
        let mut left = scope.max.filter(|_| !scope.is_random).map_or(most, |max| most.min(max.into()));
        let mut seen = Vec::new();
        let _ = self.each_near(scope.picks, scope.area, subject, |found| {
            if left == 0 {
                return ControlFlow::Break(());
            }
            if wanted(found) && !(scope.others && found == subject) && self.holds(&scope.filter, found) {
                let kind = self.world.aspects(found).first().filter(|_| scope.distinct);
                let key = (kind, scope.one_a_floor.then(|| self.room_of(found).map(|room| self.rooms[room].floor)));
                if !seen.contains(&key) {
                    seen.extend((scope.distinct || scope.one_a_floor).then_some(key));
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
            Area::Connected => {
                let is_beside = |&room: &usize| self.rooms[room].is_built() && !self.rooms[room].is_link;
                let doors = here.filter(is_beside).into_iter().flat_map(|here| layout.doors(here));
                return doors.filter(is_beside).try_for_each(|room| self.each_within(picks, room, &mut visit));
            }
            Area::Floor | Area::Dungeon => {
                let floor = |subject| self.room_of(subject).map(|room| self.rooms[room].floor);
                let own = floor(subject);
                let is_in = |&it: &Subject| {
                    self.is_counted_among(picks, it) && (area == Area::Dungeon || own.is_some() && floor(it) == own)
                };
                return match picks {
                    Bearer::Room => (0..self.rooms.len()).map(Subject::Room).filter(is_in).try_for_each(visit),
                    _ => (0..self.inhabitants.len()).map(Subject::Inhabitant).filter(is_in).try_for_each(visit),
                };
            }
        };
        let Some(here) = here else { return ControlFlow::Continue(()) };
        let mut rooms = with_here.then_some(here).into_iter().chain(layout.within(here, steps));
        rooms.try_for_each(|room| self.each_within(picks, room, &mut visit))
    }

    /// Whether it is one of the dungeon's rooms or inhabitants, as rules see them.
    pub(super) fn is_counted_among(self, picks: Bearer, subject: Subject) -> bool {
        match (picks, subject) {
            (Bearer::Room, Subject::Room(room)) => self.rooms[room].is_chamber(self.content),
            (Bearer::Inhabitant, Subject::Inhabitant(_)) => !self.tags(subject).meets(Tags::AWAY),
            _ => false,
        }
    }

    fn each_within(
        self,
        picks: Bearer,
        room: usize,
        visit: &mut impl FnMut(Subject) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match picks {
            Bearer::Room => visit(Subject::Room(room)),
            _ => self.derived.layout.occupants(room).map(Subject::Inhabitant).try_for_each(visit),
        }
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
