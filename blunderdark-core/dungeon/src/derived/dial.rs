//! The timers of repeating rules, by the hour of the day at which they fall due.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::ones,
    content::Index,
    simulation::HolderMap,
    values::{Tick, Ticks},
};

use crate::{rules::rule::Rule, state::holder::Holder};

const HOURS: usize = 24;

/// For each hour, a bit for each place in the [`HolderMap`] of rules. Those places are in the order in which rules are tried,
/// so setting a timer takes no search and finding those that are due takes no sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dial {
    marks: Vec<[u64; HOURS]>,
    /// The edition of the memory whose places these are.
    edition: Option<u64>,
}

fn hour_of(tick: Tick, hour: Ticks) -> usize {
    (tick.0 / hour.0) as usize % HOURS
}

impl Dial {
    /// A mark for a timer that has been stopped, or by a place that has shifted, does no harm.
    #[inline]
    pub(crate) fn mark(&mut self, place: usize, due: Tick, hour: Ticks) {
        if let Some(marks) = self.marks.get_mut(place / 64) {
            marks[hour_of(due, hour)] |= 1 << (place % 64);
        }
    }

    /// Visits the timers that are due on this hour in order, each with its place.
    #[inline]
    pub(crate) fn strike(
        &mut self,
        memory: &HolderMap<Holder, Rule>,
        (now, hour): (Tick, Ticks),
        mut visit: impl FnMut(usize, Holder, Index<Rule>),
    ) {
        if self.edition.replace(memory.generation()) != Some(memory.generation()) {
            self.set(memory, hour);
        }
        for (nth, marks) in self.marks.iter_mut().enumerate() {
            let marks = &mut marks[hour_of(now, hour)];
            for bit in ones(*marks) {
                let (holder, rule, memo) = memory.at(64 * nth + bit);
                match memo.due {
                    Some(due) if due == now => visit(64 * nth + bit, holder, rule),
                    Some(due) if hour_of(due, hour) == hour_of(now, hour) => continue,
                    _ => {}
                }
                *marks &= !(1 << bit);
            }
        }
    }

    #[inline(never)]
    fn set(&mut self, memory: &HolderMap<Holder, Rule>, hour: Ticks) {
        self.marks.clear();
        self.marks.resize(memory.all().len().div_ceil(64), [0; HOURS]);
        for (place, (.., memo)) in memory.all().enumerate() {
            memo.due.into_iter().for_each(|due| self.mark(place, due, hour));
        }
    }
}
