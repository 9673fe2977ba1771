//! What is due when.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::time::Tick;

/// Moments in order of time, and at the same time in the order of `M`. When they were added never matters, so a
/// scheduler is not saved: one rebuilt from the state runs the same way.
///
/// Nothing is ever cancelled. Whoever takes a moment asks the state whether it is still due, and rebuilds the
/// scheduler when it has [grown cluttered](Scheduler::is_cluttered).
#[derive(Clone, Debug)]
pub(crate) struct Scheduler<M> {
    heap: BinaryHeap<Reverse<(Tick, M)>>,
    /// How many moments there were when it was last rebuilt.
    live: usize,
}

impl<M: Ord> Default for Scheduler<M> {
    fn default() -> Self {
        Self { heap: BinaryHeap::new(), live: 0 }
    }
}

impl<M: Ord + Copy> Scheduler<M> {
    pub(crate) fn add(&mut self, at: Tick, moment: M) {
        if at != Tick::NEVER {
            self.heap.push(Reverse((at, moment)));
        }
    }

    pub(crate) fn rebuild(&mut self, moments: impl Iterator<Item = (Tick, M)>) {
        self.heap.clear();
        moments.for_each(|(at, moment)| self.add(at, moment));
        self.live = self.heap.len();
    }

    pub(crate) fn is_cluttered(&self) -> bool {
        self.heap.len() > 2 * self.live + 64
    }

    pub(crate) fn next(&self) -> Tick {
        self.heap.peek().map_or(Tick::NEVER, |&Reverse((at, _))| at)
    }

    /// Takes the first moment, if it is due by `now`.
    pub(crate) fn take(&mut self, now: Tick) -> Option<M> {
        (self.next() <= now).then(|| self.heap.pop())?.map(|Reverse((_, moment))| moment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_by_the_order_of_moments_and_not_of_adding() {
        let mut scheduler = Scheduler::default();
        for (at, moment) in [(5, 'b'), (9, 'z'), (5, 'a'), (3, 'c')] {
            scheduler.add(Tick(at), moment);
        }
        let due: alloc::string::String = core::iter::from_fn(|| scheduler.take(Tick(5))).collect();
        assert_eq!((due.as_str(), scheduler.next()), ("cab", Tick(9)));
    }
}
