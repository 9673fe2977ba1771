//! The event queue of a discrete-event simulation.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::SortKey;
use crate::values::Tick;

/// A priority queue of moments, ordered by tick and then by `M`. The order of insertion never matters, so a scheduler
/// is not saved: one that is rebuilt from the state runs the same way.
///
/// Deletion is lazy. Nothing is ever cancelled, so the caller checks that a moment which it takes is still due, and
/// rebuilds the queue when it [has grown too long](Scheduler::needs_rebuild).
#[derive(Clone, Debug)]
pub struct Scheduler<M> {
    /// Each item is `tick << 64 | key`, in descending order. The soonest is last, where it is cheap to take and where
    /// most are added.
    due: Vec<u128>,
    /// How many moments there were when it was last rebuilt.
    live: usize,
    moments: PhantomData<M>,
}

impl<M> Default for Scheduler<M> {
    fn default() -> Self {
        Self { due: Vec::new(), live: 0, moments: PhantomData }
    }
}

fn entry(at: Tick, moment: impl SortKey) -> Option<u128> {
    (at != Tick::NEVER).then(|| u128::from(at.0) << 64 | u128::from(moment.to_key()))
}

impl<M: SortKey> Scheduler<M> {
    /// Schedules a moment, unless it is at [`Tick::NEVER`].
    #[inline]
    pub fn add(&mut self, at: Tick, moment: M) {
        if let Some(entry) = entry(at, moment) {
            self.due.insert(self.due.partition_point(|&other| other > entry), entry);
        }
    }

    /// Replaces the whole queue with these moments, which drops the stale ones.
    pub fn rebuild(&mut self, moments: impl Iterator<Item = (Tick, M)>) {
        self.due.clear();
        self.due.extend(moments.filter_map(|(at, moment)| entry(at, moment)));
        self.due.sort_unstable_by(|a, b| b.cmp(a));
        self.live = self.due.len();
    }

    /// Whether the queue has more than doubled since it was rebuilt, so that much of it may be stale.
    pub fn needs_rebuild(&self) -> bool {
        self.due.len() > 2 * self.live + 64
    }

    /// The tick of the first moment, or [`Tick::NEVER`] if there is none.
    pub fn next(&self) -> Tick {
        self.due.last().map_or(Tick::NEVER, |entry| Tick((entry >> 64) as u32))
    }

    /// Removes and returns the first moment, if it is due by `now`.
    #[inline]
    pub fn take(&mut self, now: Tick) -> Option<M> {
        (self.next() <= now).then(|| self.due.pop())?.map(|entry| M::from_key(entry as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl SortKey for char {
        fn to_key(self) -> u64 {
            self.into()
        }

        fn from_key(key: u64) -> Self {
            (key as u8).into()
        }
    }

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
