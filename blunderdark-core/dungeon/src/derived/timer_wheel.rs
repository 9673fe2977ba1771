//! A timer wheel for the rules that repeat, with one slot for each hour of the day.

use alloc::vec::Vec;

use blunderdark_kernel::{
    collections::set_bits,
    content::Index,
    simulation::HolderMap,
    values::{Tick, Ticks},
};

use crate::{rules::rule::Rule, state::holder::Holder};

const HOURS: usize = 24;

/// For each hour of the day, a bit for each index in the [`HolderMap`] of rule states. Indices are in the order in
/// which rules are tried, so setting a timer takes no search and finding those that are due takes no sort.
#[derive(Clone, Debug, Default)]
pub(crate) struct TimerWheel {
    slots: Vec<[u64; HOURS]>,
    /// The generation of the [`HolderMap`] that the bits refer to. Another generation means that indices may have
    /// shifted, so the wheel must be rebuilt.
    generation: Option<u64>,
}

fn hour_of(tick: Tick, hour: Ticks) -> usize {
    (tick.0 / hour.0) as usize % HOURS
}

impl TimerWheel {
    /// Sets the bit of the rule state at `index` in the slot of the hour `due`. A stale bit is harmless, because
    /// [`Self::expire`] checks each timer's real due time.
    #[inline]
    pub(crate) fn schedule(&mut self, index: usize, due: Tick, hour: Ticks) {
        if let Some(slots) = self.slots.get_mut(index / 64) {
            slots[hour_of(due, hour)] |= 1 << (index % 64);
        }
    }

    /// Visits the timers that are due now in index order, each with its index, and clears their bits.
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
            for bit in set_bits(*slots) {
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

    fn rebuild(&mut self, rule_states: &HolderMap<Holder, Rule>, hour: Ticks) {
        self.slots.clear();
        self.slots.resize(rule_states.all().len().div_ceil(64), [0; HOURS]);
        for (index, (.., rule_state)) in rule_states.all().enumerate() {
            rule_state.due.into_iter().for_each(|due| self.schedule(index, due, hour));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Ticks = Ticks(60);

    /// Builds timers for the dungeon's own rules. Each is given as the rule's index and the hour at which it is due.
    fn timers(due: &[(usize, u32)]) -> HolderMap<Holder, Rule> {
        let mut states = HolderMap::<Holder, Rule>::default();
        for &(rule, hour) in due {
            states.entry(Holder::Dungeon, Index::new(rule)).due = Some(Tick(60 * hour));
        }
        states
    }

    fn expired(wheel: &mut TimerWheel, states: &HolderMap<Holder, Rule>, hour: u32) -> Vec<usize> {
        let mut rules = Vec::new();
        wheel.expire(states, (Tick(60 * hour), HOUR), |_, _, rule| rules.push(rule.as_usize()));
        rules
    }

    #[test]
    fn timers_expire_once_and_in_order_of_rule() {
        let (mut wheel, states) = (TimerWheel::default(), timers(&[(7, 3), (2, 3), (5, 4)]));
        assert_eq!(expired(&mut wheel, &states, 3), [2, 7]);
        assert_eq!(expired(&mut wheel, &states, 3), [0; 0]);
        assert_eq!(expired(&mut wheel, &states, 4), [5]);
    }

    #[test]
    fn a_timer_more_than_a_day_away_stays_in_its_slot() {
        // Hours 3, 27 and 51 share a slot.
        let (mut wheel, states) = (TimerWheel::default(), timers(&[(0, 51)]));
        assert_eq!([3, 27, 51].map(|hour| expired(&mut wheel, &states, hour).len()), [0, 0, 1]);
    }

    #[test]
    fn a_stopped_timer_does_not_expire_and_a_restarted_one_does() {
        let (mut wheel, mut states) = (TimerWheel::default(), timers(&[(0, 1), (1, 2)]));
        assert_eq!(expired(&mut wheel, &states, 1), [0]);
        states.entry(Holder::Dungeon, Index::new(1)).due = None;
        states.entry(Holder::Dungeon, Index::new(0)).due = Some(Tick(120));
        wheel.schedule(0, Tick(120), HOUR);
        assert_eq!(expired(&mut wheel, &states, 2), [0]);
    }

    #[test]
    fn an_insertion_that_shifts_a_timer_into_the_next_word_loses_nothing() {
        // Rule 64 has index 63, the last bit of the first word, until rule 0 is added.
        let due = Vec::from_iter((1..=64).map(|rule| (rule, if rule == 64 { 2 } else { 1 })));
        let (mut wheel, mut states) = (TimerWheel::default(), timers(&due));
        assert_eq!(expired(&mut wheel, &states, 1).len(), 63);
        states.entry(Holder::Dungeon, Index::new(0)).due = Some(Tick(180));
        assert_eq!(expired(&mut wheel, &states, 2), [64]);
        assert_eq!(expired(&mut wheel, &states, 3), [0]);
    }
}
