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
pub(crate) struct TimerWheel {
    slots: Vec<[u64; HOURS]>,
    /// The edition of the memory whose places these are.
    generation: Option<u64>,
}

fn hour_of(tick: Tick, hour: Ticks) -> usize {
    (tick.0 / hour.0) as usize % HOURS
}

impl TimerWheel {
    /// A mark for a timer that has been stopped, or by a place that has shifted, does no harm.
    #[inline]
    pub(crate) fn schedule(&mut self, index: usize, due: Tick, hour: Ticks) {
        if let Some(slots) = self.slots.get_mut(index / 64) {
            slots[hour_of(due, hour)] |= 1 << (index % 64);
        }
    }

    /// Visits the timers that are due on this hour in order, each with its place.
    #[inline]
    pub(crate) fn expire(
        &mut self,
        rule_states: &HolderMap<Holder, Rule>,
        (now, hour): (Tick, Ticks),
        mut visit: impl FnMut(usize, Holder, Index<Rule>),
    ) {
        if self.generation.replace(rule_states.generation()) != Some(rule_states.generation()) {
            self.rebuild(rule_states, hour);
        }
        for (nth, slots) in self.slots.iter_mut().enumerate() {
            let slots = &mut slots[hour_of(now, hour)];
            for bit in ones(*slots) {
                let (holder, rule, rule_state) = rule_states.at(64 * nth + bit);
                match rule_state.due {
                    Some(due) if due == now => visit(64 * nth + bit, holder, rule),
                    Some(due) if hour_of(due, hour) == hour_of(now, hour) => continue,
                    _ => {}
                }
                *slots &= !(1 << bit);
            }
        }
    }

    #[inline(never)]
    fn rebuild(&mut self, rule_states: &HolderMap<Holder, Rule>, hour: Ticks) {
        self.slots.clear();
        self.slots.resize(rule_states.all().len().div_ceil(64), [0; HOURS]);
        for (index, (.., rule_state)) in rule_states.all().enumerate() {
            rule_state.due.into_iter().for_each(|due| self.schedule(index, due, hour));
        }
    }
}
