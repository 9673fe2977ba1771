//! Waiting for conditions to become true without polling them.
//!
//! The technique is that of watched literals in a SAT solver. A [`WatchedCondition`] is split into parts that must all
//! hold. When one part fails, the [`WatchList`] suspends the condition until something that this part reads has
//! changed.

use alloc::vec::Vec;
use core::ops::BitOr;

use crate::{collections::BitSet, content::Predicate};

/// A bit mask of things that can change in a game. It describes both what has changed and what a condition depends on.
pub trait Mask: Copy + Default + BitOr<Output = Self> {
    /// Whether the two masks have anything in common.
    fn intersects(self, other: Self) -> bool;
}

/// A condition split into the parts that must all hold, each with its dependencies. A part that reads something whose
/// changes are not tracked has `None`.
#[derive(Debug)]
pub struct WatchedCondition<T, N>(Vec<(Predicate<T>, Option<N>)>);

impl<T: Clone, N: Mask> WatchedCondition<T, N> {
    /// Splits a condition, and sorts its parts so that those of least `effort` are evaluated first. `reads` gives the
    /// dependencies of a test, or `None` if they are not tracked.
    pub fn new(condition: &Predicate<T>, reads: impl Fn(&T) -> Option<N>, effort: impl Fn(&T) -> u8) -> Self {
        let mut parts = condition.conjuncts();
        parts.sort_by_key(|part| part.tests().into_iter().map(&effort).max());
        let dependencies =
            |part: &Predicate<T>| part.tests().into_iter().try_fold(N::default(), |all, it| Some(all | reads(it)?));
        Self(parts.into_iter().map(|part| (part.clone(), dependencies(part))).collect())
    }

    /// Evaluates the condition, and fails with a part that does not hold. The part at index `first` is tried first:
    /// pass the one that failed last time, since it is likely to fail again.
    #[inline]
    pub fn evaluate(&self, first: u8, holds: impl Fn(&Predicate<T>) -> bool) -> Result<(), FailedPart<N>> {
        let (first, fails) = (usize::from(first), |part: &usize| self.0.get(*part).is_some_and(|it| !holds(&it.0)));
        let failure = Some(first).filter(fails).or_else(|| (0..self.0.len()).filter(|&it| it != first).find(fails));
        failure.map_or(Ok(()), |part| Err(FailedPart { part: part as u8, dependencies: self.0[part].1 }))
    }
}

/// The part on which a [`WatchedCondition`] failed, for [`WatchList::suspend`].
#[derive(Clone, Copy)]
pub struct FailedPart<N> {
    part: u8,
    /// What must change before the part can hold. If it is `None`, the part is evaluated every time.
    dependencies: Option<N>,
}

/// Tracks which of a list of conditions need evaluating. One that has failed is skipped until something that its failed
/// part reads has changed.
#[derive(Clone, Debug, Default)]
pub struct WatchList<N> {
    /// The conditions that need evaluating.
    awake: BitSet,
    /// The suspended conditions, each as the changes that would wake it and its index.
    asleep: Vec<(N, u16)>,
    /// A superset of the changes that would wake any condition, so that other changes cost one test.
    awaited: N,
    /// For each condition, the part that it last failed on.
    parts: Vec<u8>,
}

impl<N: Mask> WatchList<N> {
    /// A list of `count` conditions, all of which need evaluating.
    pub fn new(count: usize) -> Self {
        Self { awake: BitSet::below(count), asleep: Vec::new(), awaited: N::default(), parts: alloc::vec![0; count] }
    }

    /// Wakes every suspended condition that depends on any of `changes`.
    #[inline]
    pub fn invalidate(&mut self, changes: N) {
        if self.awaited.intersects(changes) {
            self.wake(changes);
        }
    }

    fn wake(&mut self, changes: N) {
        let (mut nth, mut still) = (0, N::default());
        while let Some(&(awaited, index)) = self.asleep.get(nth) {
            if awaited.intersects(changes) {
                self.awake.insert(index.into());
                self.asleep.swap_remove(nth);
            } else {
                (nth, still) = (nth + 1, still | awaited);
            }
        }
        self.awaited = still;
    }

    /// The first condition from index `least` on that needs evaluating, with the part of it to try first.
    #[inline]
    pub fn next(&self, least: usize) -> Option<(usize, u8)> {
        self.awake.first_from(least).map(|index| (index, self.parts[index]))
    }

    /// Records that a condition has failed, and suspends it if the dependencies of the failed part are tracked.
    #[inline]
    pub fn suspend(&mut self, index: usize, FailedPart { part, dependencies }: FailedPart<N>) {
        self.parts[index] = part;
        if let Some(dependencies) = dependencies {
            self.awake.remove(index);
            // A part with no dependencies can never change, so its condition is never woken.
            self.asleep.extend(dependencies.intersects(dependencies).then_some((dependencies, index as u16)));
            self.awaited = self.awaited | dependencies;
        }
    }

    /// Stops watching a condition that is not suspended, for good.
    pub fn retire(&mut self, index: usize) {
        self.awake.remove(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Mask for u8 {
        fn intersects(self, other: Self) -> bool {
            self & other != 0
        }
    }

    /// A list of one condition, after it has failed on the test `failing`. The tests are 1, 2 and 4. Each is its own
    /// dependency, except that changes to 4 are not tracked.
    fn failed_on(failing: u8) -> WatchList<u8> {
        let predicate = Predicate::All([1, 2, 4].map(Predicate::Test).into());
        let condition = WatchedCondition::new(&predicate, |&test| (test != 4).then_some(test), |&test| test);
        let mut list = WatchList::new(1);
        list.suspend(0, condition.evaluate(0, |part| part.holds(&|&test| test != failing)).unwrap_err());
        list
    }

    #[test]
    fn a_condition_wakes_only_for_the_part_that_failed() {
        let mut list = failed_on(2);
        list.invalidate(1);
        assert_eq!(list.next(0), None);
        list.invalidate(2);
        assert_eq!(list.next(0), Some((0, 1)));
    }

    #[test]
    fn an_untracked_part_is_evaluated_until_its_condition_is_retired() {
        let mut list = failed_on(4);
        assert_eq!(list.next(0), Some((0, 2)));
        list.retire(0);
        assert_eq!(list.next(0), None);
    }
}
