//! What rules see: whether a condition holds, and what is in a scope.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use blunderdark_kernel::{
    content::{Bounds, Index, Predicate},
    values::{Amount, Tile},
};

use crate::{
    rules::{
        condition::{Condition, Measure, Test},
        entry::Entry,
        scope::{Area, Scope},
        tags::{HolderKind, Tags},
    },
    state::{
        WorldRef,
        holder::{Profile, Subject},
        inhabitant::Inhabitant,
        room::Room,
        source::Source,
    },
};

impl WorldRef<'_> {
    #[inline]
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    pub(crate) fn holds(self, condition: &Condition, subject: Subject) -> bool {
        match *condition {
            Predicate::Test(Test::Is(_, wanted)) => self.tags(subject).intersects(wanted),
            Predicate::Test(ref test) => self.passes(test, subject),
            Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => {
                condition.is_always() || self.holds_compound(condition, subject)
            }
        }
    }

    #[inline(never)]
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn holds_compound(self, condition: &Condition, subject: Subject) -> bool {
        let tags = self.tags(subject);
        condition.holds_by_parts(
            #[inline]
            |part| match *part {
                Predicate::Test(Test::Is(_, wanted)) => tags.intersects(wanted),
                Predicate::Test(ref test) => self.passes(test, subject),
                Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => self.holds_compound(part, subject),
            },
        )
    }

    /// The commonest tests are answered in place, so that this needs no stack of its own.
    #[inline(never)]
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn passes(self, test: &Test, subject: Subject) -> bool {
        let room_is = |wanted| {
            self.room_of(subject).and_then(|it| self.rooms.get(it)).is_some_and(|it| it.profile.tags.intersects(wanted))
        };
        match test {
            &Test::Is(_, wanted) => self.tags(subject).intersects(wanted),
            Test::Room(room) => match **room {
                Predicate::Test(Test::Is(_, wanted)) => room_is(wanted),
                Predicate::Test(_) | Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => {
                    self.passes_general(test, subject)
                }
            },
            &Test::Phase(phase) => self.derived.phase == phase,
            Test::Count(scope, bounds) if self.is_known_empty(scope) => bounds.contain(Amount::ZERO),
            Test::Count(scope, bounds) if scope.is_own_room() => {
                let is_in = scope.prefilter.map_or_else(|| self.room_of(subject).is_some(), room_is);
                bounds.contain(if is_in { Amount::ONE } else { Amount::ZERO })
            }
            Test::Count(..)
            | Test::Season(_)
            | Test::Event(_)
            | Test::Researched(_)
            | Test::Reached(_)
            | Test::Compare(..)
            | Test::Foe(_)
            | Test::Invasion(_)
            | Test::Outcome(_) => self.passes_general(test, subject),
        }
    }

    #[inline(never)]
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn passes_general(self, test: &Test, subject: Subject) -> bool {
        match test {
            Test::Is(..) | Test::Phase(_) => self.passes(test, subject),
            Test::Count(scope, bounds) => bounds.contain(Amount::count(self.count_in(scope, subject, *bounds))),
            Test::Room(test) => self.room_of(subject).is_some_and(|room| self.holds(test, Subject::Room(room))),
            &Test::Season(season) => self.derived.season == season,
            &Test::Event(kind) => self.events.iter().any(|event| event.kind == kind && event.has_begun),
            Test::Researched(project) => self.researched.binary_search(project).is_ok(),
            Test::Reached(milestone) => self.reached.binary_search(milestone).is_ok(),
            &Test::Foe(tag) => self.room_of(subject).is_some_and(|room| self.foe_with(room, tag).is_some()),
            &Test::Invasion(stage) => self.stage() == Some(stage),
            Test::Outcome(fact) => self.war.outcome.contains(fact),
            &Test::Compare(measure, bounds) => self.measure(measure, subject).is_some_and(|it| bounds.contain(it)),
        }
    }

    /// An idle inhabitant is on no floor and in no fear, so no comparison of those holds for it.
    #[inline]
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    pub(crate) fn measure(self, measure: Measure, subject: Subject) -> Option<Amount> {
        let room = || self.room_of(subject).map(|room| &self.state.rooms[room]);
        let inhabitant =
            || if let Subject::Inhabitant(who) = subject { Some(&self.state.inhabitants[who]) } else { None };
        Some(match measure {
            Measure::Stock(resource) => self.treasury.stock(resource, self.now),
            Measure::SampledStock(resource) => self.sampled_stocks[resource.as_usize()],
            Measure::Earned(resource) => self.treasury.earned(resource, Source::Refunds, self.now),
            Measure::Day => Amount::whole(self.content.calendar.date(self.now).day.into()),
            Measure::AltarLevel => Amount::count(self.altar_level()),
            Measure::Depth => Amount::whole(room()?.floor.into()),
            Measure::Fear => Amount::whole(room()?.fear.into()),
            Measure::UnfedHours => Amount::whole(inhabitant()?.unfed_hours.into()),
            Measure::Wounds => {
                let Inhabitant { wounds, combat, .. } = inhabitant()?;
                Amount::product([*wounds, Amount::whole(100)], combat.health.floor().max(1) as u32)
            }
            Measure::Stacks(status) => self
                .profile(subject)
                .and(Some(Amount::whole(self.status_of(subject, status).map_or(0, |it| it.stacks).into())))?,
            Measure::Floors => Amount::count(self.floors.len()),
            Measure::Hybrids => Amount::count(self.hybrids_made.len()),
            Measure::Prisoners => Amount::count(self.war.prisoners.len()),
            Measure::Damage => room()?.damage.0.times(100),
            Measure::Vacancies => Amount::count(self.vacancies(self.room_of(subject)?)),
            Measure::Traps => Amount::count(self.traps_in(self.room_of(subject)?).count()),
            Measure::Foes => Amount::count(self.foes_in(self.room_of(subject)?).count()),
            Measure::FromEntrance => {
                Amount::whole(self.derived.layout.doors_from_entrance(self.room_of(subject)?)?.into())
            }
            Measure::OffCentre => Amount::whole(self.off_centre(room()?)?.into()),
        })
    }

    /// The middle of a floor is the mean of the tiles of its finished rooms.
    #[inline(never)]
    fn off_centre(self, room: &Room) -> Option<u32> {
        let floor = self.rooms.iter().filter(|other| other.floor == room.floor && other.is_chamber(self.content));
        let tiles = floor.flat_map(|other| other.footprint.tiles());
        let [x, y, count] =
            tiles.fold([0; 3], |[x, y, count], it| [x + i32::from(it.0), y + i32::from(it.1), count + 1]);
        let middle = Tile(x.checked_div(count)? as i16, (y / count) as i16);
        room.footprint.tiles().map(|tile| tile.distance(middle)).min()
    }

    /// How many are in a scope, counting no further than could matter to these bounds.
    #[inline(never)]
    pub(crate) fn count_in(self, scope: &Scope, subject: Subject, bounds: Bounds) -> usize {
        let mut count = 0;
        self.for_each_in(scope, subject, bounds.enough(), |_| count += 1);
        count
    }

    /// Visits up to `most` of those in a scope.
    #[inline]
    pub(crate) fn for_each_in(self, scope: &Scope, subject: Subject, limit: usize, mut visit: impl FnMut(Subject)) {
        let mut left = scope.max.filter(|_| !scope.is_random).map_or(limit, |max| limit.min(max.into()));
        if left == 0 || self.is_known_empty(scope) {
            return;
        }
        if scope.is_nested {
            return self.list_nested(scope, subject, left).into_iter().for_each(visit);
        }
        let (mut seen, is_one_of_each) = (Vec::new(), scope.is_deduplicated());
        let _ = self.for_each_candidate(
            scope,
            subject,
            #[inline]
            |found| {
                if self.accepts(scope, subject, found)
                    && (!is_one_of_each || self.is_first_with_key(scope, found, &mut seen))
                {
                    left -= 1;
                    visit(found);
                }
                if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
    }

    /// Whether a scope takes one that is in its area and has passed its sieve.
    #[inline]
    pub(super) fn accepts(self, scope: &Scope, subject: Subject, found: Subject) -> bool {
        !(scope.others && found == subject) && self.holds(&scope.residual, found)
    }

    /// Whether none of its kind, or none on its floor, has been `seen`.
    pub(super) fn is_first_with_key(self, scope: &Scope, found: Subject, seen: &mut Vec<DistinctKey>) -> bool {
        let key = self.distinct_key(scope, found);
        (!seen.contains(&key)).then(|| seen.push(key)).is_some()
    }

    #[inline]
    pub(super) fn distinct_key(self, scope: &Scope, found: Subject) -> DistinctKey {
        let kind = self.entries(found).first().copied().filter(|_| scope.distinct);
        (kind, self.room_of(found).filter(|_| scope.one_a_floor).map(|room| self.rooms[room].floor))
    }

    /// Whether it can be told at once that nothing is in a scope.
    #[inline]
    pub(super) fn is_known_empty(self, scope: &Scope) -> bool {
        scope.prefilter.is_some_and(|tags| {
            !tags.intersects(self.derived.tags_in_use[usize::from(scope.member_kind == HolderKind::Inhabitant)])
        })
    }

    /// Those in a scope's area that pass its sieve.
    #[inline]
    pub(super) fn for_each_candidate(
        self,
        scope: &Scope,
        subject: Subject,
        mut visit: impl FnMut(Subject) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (here, prefilter, occupancy) = (self.room_of(subject), scope.prefilter, &self.derived.occupancy);
        let passes = |profile: &Profile| prefilter.is_none_or(|tags| profile.tags.intersects(tags));
        if matches!(scope.area, Area::Floor | Area::Dungeon) {
            let floor = |room: Option<usize>| room.map(|room| self.rooms[room].floor);
            let is_in = |room| scope.area == Area::Dungeon || here.is_some() && floor(room) == floor(here);
            if scope.member_kind == HolderKind::Room {
                for (index, room) in self.rooms.iter().enumerate() {
                    if passes(&room.profile) && room.is_chamber(self.content) && is_in(Some(index)) {
                        visit(Subject::Room(index))?;
                    }
                }
            } else {
                for (who, Inhabitant { profile, .. }) in self.inhabitants.iter().enumerate() {
                    if passes(profile) && !profile.tags.intersects(Tags::AWAY) && is_in(occupancy.location(who)) {
                        visit(Subject::Inhabitant(who))?;
                    }
                }
            }
            return ControlFlow::Continue(());
        }
        let Some(here) = here else { return ControlFlow::Continue(()) };
        let mut elsewhere = Vec::new();
        for &room in self.rooms_in(scope.area, &[here as u16], &mut elsewhere).into_iter().flatten() {
            if scope.member_kind == HolderKind::Inhabitant {
                for who in occupancy.occupants(room.into()) {
                    if passes(&self.inhabitants[who].profile) {
                        visit(Subject::Inhabitant(who))?;
                    }
                }
            } else if passes(&self.rooms[usize::from(room)].profile) {
                visit(Subject::Room(room.into()))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The rooms and hallways in an area, as two lists. One that the layout does not keep is made in `space`.
    #[inline]
    pub(super) fn rooms_in<'r>(self, area: Area, here: &'r [u16; 1], space: &'r mut Vec<u16>) -> [&'r [u16]; 2]
    where
        Self: 'r,
    {
        let adjacent = || self.state.derived.layout.adjacent(here[0].into());
        match area {
            Area::Here => [here, &[]],
            Area::Adjacent => [adjacent(), &[]],
            Area::Nearby => [here, adjacent()],
            _ => [self.list_rooms_in(area, here[0].into(), space), &[]],
        }
    }

    fn list_rooms_in(self, area: Area, here: usize, list: &mut Vec<u16>) -> &[u16] {
        let (layout, mut add) = (&self.derived.layout, |room: usize| list.push(room as u16));
        let is_beside = |&room: &usize| self.rooms[room].is_built() && !self.rooms[room].is_link;
        match area {
            Area::Within(steps) => layout.within(here, steps).for_each(add),
            Area::Connected => layout.doors(here).filter(|it| is_beside(&here) && is_beside(it)).for_each(add),
            Area::Floor => {
                let floor = self.rooms[here].floor;
                self.rooms.iter().enumerate().filter(|(_, it)| it.floor == floor).for_each(|(room, _)| add(room));
            }
            _ => {}
        }
        list
    }

    /// Whether it is one of the dungeon's rooms or inhabitants, as rules see them.
    #[inline]
    pub(super) fn is_visible_to_rules(self, subject: Subject) -> bool {
        match subject {
            Subject::Room(room) => self.rooms[room].is_chamber(self.content),
            _ => !self.tags(subject).intersects(Tags::AWAY),
        }
    }

    /// Visits what an effect on this sort of bearer means when it is aimed at `target`: the target itself, its room, or
    /// all that are in it.
    pub(crate) fn for_each_affected(self, holder_kind: HolderKind, target: Subject, mut visit: impl FnMut(Subject)) {
        match (holder_kind, target) {
            (HolderKind::Dungeon, _) => visit(Subject::Dungeon),
            (_, Subject::Dungeon) => {
                self.subjects_of_kind(holder_kind).filter(|&it| self.is_visible_to_rules(it)).for_each(visit)
            }
            (HolderKind::Room, Subject::Inhabitant(_)) => {
                self.room_of(target).map(Subject::Room).into_iter().for_each(visit)
            }
            (HolderKind::Inhabitant, Subject::Room(room)) => {
                self.derived.occupancy.occupants(room).map(Subject::Inhabitant).for_each(visit)
            }
            _ => visit(target),
        }
    }
}

/// A kind and a floor, as far as a scope takes only one of each.
type DistinctKey = (Option<Index<Entry>>, Option<u8>);
