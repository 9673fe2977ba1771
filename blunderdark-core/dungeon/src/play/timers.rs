//! Rules that repeat: `every` so many hours, or whenever their `work` is done.

use core::mem;

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, SortKey},
    values::{Amount, Ticks},
};

use crate::{
    play::{DiceMode, WorldMut, triggers::PendingTrigger},
    rules::{precondition::Precondition, rule::Rule, trigger::Trigger},
    state::{World, holder::Holder},
};

/// A repeating rule whose time has come.
#[derive(Clone, Copy)]
pub(super) struct DueRule {
    /// Of its holder with it.
    key: u64,
    /// Where its timer or its work was when it fell due, and most likely still is.
    index_hint: usize,
}

impl DueRule {
    fn new(index: usize, holder: Holder, rule: Index<Rule>) -> Self {
        Self { key: (holder, rule).to_key(), index_hint: index }
    }

    fn pending(self) -> PendingTrigger {
        let (holder, rule) = SortKey::from_key(self.key);
        PendingTrigger::new(holder, rule)
    }
}

impl WorldMut<'_> {
    /// This comes first in a moment, since a change of pace would put complete work off until the next hour.
    pub(super) fn collect_due_work(&mut self) {
        let World { works, orders, now, .. } = &*self.state;
        for (index, work) in works.iter().enumerate().filter(|it| it.1.due <= *now) {
            self.due.push(DueRule::new(index, Holder::Room(work.room), work.rule));
        }
        for order in orders.iter().filter(|it| it.work.due <= *now) {
            self.finished_orders.push(order.work.room);
        }
    }

    pub(super) fn collect_due_timers(&mut self) {
        let (World { rule_states, derived, now, .. }, has_work) = (&mut *self.state, !self.due.is_empty());
        let collect = |index, holder, rule| self.due.push(DueRule::new(index, holder, rule));
        derived.timer_wheel.expire(rule_states, (*now, self.content.calendar.hour()), collect);
        if has_work {
            self.due.sort_unstable_by_key(|it| it.key);
        }
    }

    /// Tries the rules that are due: those of priority rooms first, and then the oldest.
    pub(super) fn run_due_rules(&mut self) {
        let mut all = mem::take(&mut self.due);
        if all.len() > 1 && self.derived.occupancy.has_priorities() {
            let room = |due: &DueRule| self.room_of(self.locate(due.pending().holder)?);
            all.sort_by_key(|due| !room(due).is_some_and(|room| self.rooms[room].has_priority));
        }
        for due in &all {
            let (pending, content) = (due.pending(), self.content);
            let rule = &content.rules[pending.rule];
            if let Trigger::Every(period) = rule.trigger {
                self.rule_states.set_hint(due.index_hint);
                _ = self.renew_timer(pending, rule, period) && self.attempt_repeating(pending, rule);
            } else {
                self.complete_work(pending, rule, due.index_hint);
            }
            self.run_pending();
        }
        all.clear();
        self.due = all;
    }

    /// An [attempt](WorldMut::attempt), unless it is known to fail.
    #[inline]
    fn attempt_repeating(&mut self, pending: PendingTrigger, rule: &Rule) -> bool {
        match &rule.precondition {
            Some(precondition) => {
                !self.is_asleep(pending.holder, pending.rule) && self.attempt_with_precondition(precondition, pending)
            }
            None => self.attempt(pending),
        }
    }

    #[inline(never)]
    fn attempt_with_precondition(&mut self, precondition: &Precondition, pending: PendingTrigger) -> bool {
        let Some(subject) = self.locate(pending.holder).filter(|&it| self.as_ref().has_rule(it, pending.rule)) else {
            return false;
        };
        let is_open = self.as_ref().holds(&precondition.stable, subject);
        let took_effect = is_open && self.attempt_if(&precondition.volatile, subject, pending);
        if !is_open || !took_effect && precondition.needs_target && self.as_ref().targets(pending, subject).is_empty() {
            self.state.put_to_sleep(pending.holder, pending.rule, self.content);
        }
        took_effect
    }

    #[inline(never)]
    fn complete_work(&mut self, pending: PendingTrigger, rule: &Rule, was_at: usize) {
        let (now, hour) = (self.now, self.content.calendar.hour());
        let find_work = |world: &Self| {
            let is_there = |&index: &usize| {
                world
                    .works
                    .get(index)
                    .is_some_and(|it| (Holder::Room(it.room), it.rule) == (pending.holder, pending.rule))
            };
            Some(was_at).filter(is_there).or_else(|| (0..world.works.len()).find(is_there))
        };
        self.refresh();
        let took_effect = find_work(self).is_some_and(|index| self.works[index].is_complete(now))
            && self.attempt_repeating(pending, rule);
        if let Some(index) = find_work(self) {
            let work = &mut self.works[index];
            if took_effect {
                work.progress.set_done(Amount::ZERO, now);
            }
            work.reschedule(now, hour);
        }
    }

    pub(super) fn set_timer(&mut self, pending: PendingTrigger, period: Ticks) {
        self.state.rule_states.entry(pending.holder, pending.rule).due = Some(self.state.now);
        self.renew_timer(pending, &self.content.rules[pending.rule], period);
    }

    /// Sets a timer again if it is due now, and says whether it was. A chance that stands is not rolled each time: one
    /// draw gives the time of its next success.
    #[inline]
    fn renew_timer(&mut self, pending: PendingTrigger, rule: &Rule, period: Ticks) -> bool {
        let odds = rule
            .odds
            .filter(|_| self.dice_mode == DiceMode::Rolled)
            .and_then(|odds| Some((odds, self.dice_key(pending.holder)?)));
        let World { rule_states, derived, now, seed, .. } = &mut *self.state;
        let Some((index, rule_state)) =
            rule_states.find_mut(pending.holder, pending.rule).filter(|it| it.1.due == Some(*now))
        else {
            return false;
        };
        let tries =
            odds.map_or(1, |(odds, subject)| Dice::new(*seed, rule.key, subject, rule_state.roll()).tries(odds));
        derived.timer_wheel.schedule(
            index,
            *rule_state.due.insert(now.boundary(period, tries)),
            self.content.calendar.hour(),
        );
        true
    }
}
