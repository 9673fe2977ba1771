//! What conditions read, and from how far away, so that a change invalidates only the rules that depend on it.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use core::ops::BitOr;

use blunderdark_kernel::simulation::Phases;

use crate::rules::{
    change_mask::{ChangeKind, ChangeMask},
    condition::{Condition, Measure, Test, specialised_for},
    scope::{Area, Scope},
    tags::HolderKind,
};

/// How far an input is from the subject of the condition that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Distance {
    Itself,
    /// The subject's room, or any occupant of that room.
    Room,
    /// The subject's room, or a room that shares an edge with it.
    Adjacent,
    /// Any of those, or a room that is connected to the subject's or `within` some distance of it.
    Near,
    Anywhere,
}

/// The inputs that some conditions read, grouped by [`Distance`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dependencies {
    by_distance: [ChangeMask; 5],
    /// Whether any input changes without invalidating anything, as a current stock does. Such a result can't be cached.
    is_volatile: bool,
}

impl Dependencies {
    #[inline]
    pub(crate) fn at(&self, distance: Distance) -> ChangeMask {
        self.by_distance[distance as usize]
    }

    pub(crate) fn include(&mut self, other: &Self) {
        self.by_distance.iter_mut().zip(other.by_distance).for_each(|(own, other)| *own = *own | other);
    }

    /// Returns everything that a test reads, or `None` if any of its inputs is volatile.
    pub(crate) fn of_test(test: &Test) -> Option<ChangeMask> {
        let mut dependencies = Self::default();
        dependencies.add_test(test, Distance::Itself);
        dependencies.all()
    }

    /// Returns everything that can change a condition's answer within one of these phases, or `None` if any of that is
    /// volatile.
    pub(crate) fn within_a_phase(condition: &Condition, phases: Phases) -> Option<ChangeMask> {
        let mut dependencies = Self::default();
        for phase in phases.iter() {
            dependencies.add_condition(&specialised_for(condition, Phases::of(phase)), Distance::Itself);
        }
        dependencies.all()
    }

    /// Returns the inputs at all distances as one mask, or `None` if any input is volatile.
    pub(crate) fn all(&self) -> Option<ChangeMask> {
        (!self.is_volatile).then(|| self.by_distance.into_iter().fold(ChangeMask::default(), ChangeMask::bitor))
    }

    /// Adds what a condition reads when its subject is `distance` away.
    pub(crate) fn add_condition(&mut self, condition: &Condition, distance: Distance) {
        condition.each_test(&mut |test| self.add_test(test, distance));
    }

    /// Adds what is read in searching a scope whose subject is `from` away.
    pub(crate) fn add_scope(&mut self, scope: &Scope, from: Distance) {
        let distance = match scope.area {
            Area::Here | Area::Newborn => from.max(Distance::Room),
            Area::Adjacent | Area::Nearby if from <= Distance::Room => Distance::Adjacent,
            Area::Connected | Area::Within(_) if from <= Distance::Room => Distance::Near,
            Area::Adjacent | Area::Nearby | Area::Connected | Area::Within(_) | Area::Floor | Area::Dungeon => {
                Distance::Anywhere
            }
        };
        // An arrival or a departure invalidates the tags of whatever came or went. A scope with a prefilter already
        // depends on those tags, so only a scope without one depends on every arrival.
        if scope.prefilter.is_none() && scope.member_kind == HolderKind::Inhabitant {
            self.add(distance, ChangeKind::Occupancy);
        }
        if scope.area == Area::Connected || scope.prefilter.is_none() && scope.member_kind == HolderKind::Room {
            self.add(distance, ChangeKind::Layout);
        }
        self.add_condition(&scope.filter, distance);
    }

    pub(crate) fn add(&mut self, distance: Distance, what: impl Into<ChangeMask>) {
        self.by_distance[distance as usize] = self.at(distance) | what.into();
    }

    fn add_test(&mut self, test: &Test, distance: Distance) {
        let in_its_room = distance.max(Distance::Room);
        match test {
            &Test::Is(holder_kind, tags) => self.add(distance, ChangeMask::of_tags(holder_kind, tags)),
            Test::Room(room) => self.add_condition(room, in_its_room),
            Test::Count(scope, _) => self.add_scope(scope, distance),
            Test::Season(_) => self.add(Distance::Anywhere, ChangeKind::Season),
            Test::Event(_) => self.add(Distance::Anywhere, ChangeKind::Events),
            Test::Researched(_) | Test::Reached(_) => self.add(Distance::Anywhere, ChangeKind::Progress),
            Test::Invasion(_) | Test::Outcome(_) => self.add(Distance::Anywhere, ChangeKind::War),
            // Neither input invalidates anything. Standing rules avoid phase tests by having clauses for each phase.
            Test::Phase(_) | Test::Foe(_) => self.is_volatile = true,
            Test::Compare(measure, _) => match measure {
                Measure::SampledStock(_) | Measure::Lead(..) => self.add(Distance::Anywhere, ChangeKind::Stocks),
                Measure::Day => self.add(Distance::Anywhere, ChangeKind::Day),
                Measure::AltarLevel | Measure::Floors | Measure::Hybrids => {
                    self.add(Distance::Anywhere, ChangeKind::Progress)
                }
                Measure::Prisoners => self.add(Distance::Anywhere, ChangeKind::War),
                Measure::FromEntrance | Measure::OffCentre => self.add(Distance::Anywhere, ChangeKind::Layout),
                Measure::Fear => self.add(in_its_room, ChangeKind::Fear),
                Measure::Damage => self.add(in_its_room, ChangeKind::Damage),
                Measure::Vacancies => self.add(in_its_room, ChangeKind::Vacancies),
                Measure::Traps => self.add(in_its_room, ChangeKind::Traps),
                Measure::Stacks(_) => self.add(in_its_room, ChangeKind::Stacks),
                // A subject's floor changes only when the subject moves.
                Measure::Depth => {}
                Measure::Stock(_)
                | Measure::Earned(_)
                | Measure::Fullness(_)
                | Measure::UnfedHours
                | Measure::Wounds
                | Measure::Foes => {
                    self.is_volatile = true;
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::boxed::Box;

    use blunderdark_kernel::content::{Bounds, Index, Predicate};

    use super::*;
    use crate::rules::tags::Tags;

    fn compare(measure: Measure) -> Condition {
        Predicate::Test(Test::Compare(measure, Bounds::AT_LEAST_ONE))
    }

    fn of(condition: &Condition) -> Dependencies {
        let mut dependencies = Dependencies::default();
        dependencies.add_condition(condition, Distance::Itself);
        dependencies
    }

    #[test]
    fn each_input_is_filed_under_the_distance_that_it_is_read_from() {
        let is = |holder_kind, tags| Predicate::Test(Test::Is(holder_kind, tags));
        let in_a_working_room = Predicate::Test(Test::Room(Box::new(is(HolderKind::Room, Tags::WORKING))));
        let parts = [
            is(HolderKind::Inhabitant, Tags::SCARED),
            in_a_working_room,
            compare(Measure::Fear),
            compare(Measure::Day),
        ];
        let found = of(&Predicate::All(parts.into()));
        assert_eq!(found.at(Distance::Itself), ChangeMask::of_tags(HolderKind::Inhabitant, Tags::SCARED));
        assert_eq!(
            found.at(Distance::Room),
            ChangeMask::of_tags(HolderKind::Room, Tags::WORKING) | ChangeKind::Fear.into()
        );
        assert_eq!(found.at(Distance::Near), ChangeMask::default());
        assert_eq!(found.at(Distance::Anywhere), ChangeKind::Day.into());
    }

    #[test]
    fn a_live_stock_is_volatile_and_a_sampled_one_is_not() {
        assert_eq!(of(&compare(Measure::Stock(Index::new(0)))).all(), None);
        assert_eq!(of(&compare(Measure::SampledStock(Index::new(0)))).all(), Some(ChangeKind::Stocks.into()));
    }
}
