//! Rules that repeat: `every` so many hours, or whenever their `work` is done.

use core::mem;

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, SortKey},
    values::{Amount, Ticks},
};

use super::{Luck, Turn, triggers::Cue};
use crate::{
    rules::{gate::Gate, rule::Rule, trigger::Trigger},
    state::{World, holder::Holder},
};

/// A repeating rule whose time has come.
#[derive(Clone, Copy)]
pub(super) struct Due {
    /// Of its holder with it.
    rank: u64,
    /// Where its timer or its work was when it fell due, and most likely still is.
    place: usize,
}

impl Due {
    fn new(place: usize, holder: Holder, rule: Index<Rule>) -> Self {
        Self { rank: (holder, rule).to_key(), place }
    }

    fn cue(self) -> Cue {
        let (holder, rule) = SortKey::from_key(self.rank);
        Cue::new(holder, rule)
    }
}

impl Turn<'_> {
    /// This comes first in a moment, since a change of pace would put complete work off until the next hour.
    pub(super) fn collect_work(&mut self) {
        let World { works, orders, now, .. } = &*self.world;
        for (place, work) in works.iter().enumerate().filter(|it| it.1.due <= *now) {
            self.due.push(Due::new(place, Holder::Room(work.room), work.rule));
        }
        for order in orders.iter().filter(|it| it.work.due <= *now) {
            self.finished_orders.push(order.work.room);
        }
    }

    pub(super) fn collect_timers(&mut self) {
        let (World { memory, derived, now, .. }, has_work) = (&mut *self.world, !self.due.is_empty());
        let collect = |place, holder, rule| self.due.push(Due::new(place, holder, rule));
        derived.dial.strike(memory, (*now, self.content.calendar.hour()), collect);
        if has_work {
            self.due.sort_unstable_by_key(|it| it.rank);
        }
    }

    /// Tries the rules that are due: those of priority rooms first, and then the oldest.
    pub(super) fn repeat_rules(&mut self) {
        let mut all = mem::take(&mut self.due);
        if all.len() > 1 && self.derived.roll.has_priorities() {
            let room = |due: &Due| self.room_of(self.locate(due.cue().holder)?);
            all.sort_by_key(|due| !room(due).is_some_and(|room| self.rooms[room].has_priority));
        }
        for due in &all {
            let (cue, content) = (due.cue(), self.content);
            let rule = &content.rules[cue.rule];
            if let Trigger::Every(period) = rule.trigger {
                self.memory.set_hint(due.place);
                _ = self.renew_timer(cue, rule, period) && self.repeat(cue, rule);
            } else {
                self.hand_in_work(cue, rule, due.place);
            }
            self.follow_cues();
        }
        all.clear();
        self.due = all;
    }

    /// An [attempt](Turn::attempt), unless it is known to fail.
    #[inline]
    fn repeat(&mut self, cue: Cue, rule: &Rule) -> bool {
        match &rule.gate {
            Some(gate) => !self.is_dormant(cue.holder, cue.rule) && self.attempt_at(gate, cue),
            None => self.attempt(cue),
        }
    }

    #[inline(never)]
    fn attempt_at(&mut self, gate: &Gate, cue: Cue) -> bool {
        let Some(subject) = self.locate(cue.holder).filter(|&it| self.scene().has_rule(it, cue.rule)) else {
            return false;
        };
        let is_open = self.scene().holds(&gate.steady, subject);
        let took_effect = is_open && self.attempt_if(&gate.live, subject, cue);
        if !is_open || !took_effect && gate.needs_a_target && self.scene().targets(cue, subject).is_empty() {
            self.world.leave_dormant(cue.holder, cue.rule, self.content);
        }
        took_effect
    }

    #[inline(never)]
    fn hand_in_work(&mut self, cue: Cue, rule: &Rule, was_at: usize) {
        let (now, hour) = (self.now, self.content.calendar.hour());
        let place = |turn: &Self| {
            let is_there = |&place: &usize| {
                turn.works.get(place).is_some_and(|it| (Holder::Room(it.room), it.rule) == (cue.holder, cue.rule))
            };
            Some(was_at).filter(is_there).or_else(|| (0..turn.works.len()).find(is_there))
        };
        self.refresh();
        let took_effect = place(self).is_some_and(|place| self.works[place].is_complete(now)) && self.repeat(cue, rule);
        if let Some(place) = place(self) {
            let work = &mut self.works[place];
            if took_effect {
                work.progress.set_done(Amount::ZERO, now);
            }
            work.go_on(now, hour);
        }
    }

    pub(super) fn set_timer(&mut self, cue: Cue, period: Ticks) {
        self.world.memory.entry(cue.holder, cue.rule).due = Some(self.world.now);
        self.renew_timer(cue, &self.content.rules[cue.rule], period);
    }

    /// Sets a timer again if it is due now, and says whether it was. A chance that stands is not rolled each time: one
    /// draw gives the time of its next success.
    #[inline]
    fn renew_timer(&mut self, cue: Cue, rule: &Rule, period: Ticks) -> bool {
        let odds = rule.odds.filter(|_| self.luck == Luck::Rolled).and_then(|odds| Some((odds, self.key(cue.holder)?)));
        let World { memory, derived, now, seed, .. } = &mut *self.world;
        let Some((place, memo)) = memory.find_mut(cue.holder, cue.rule).filter(|it| it.1.due == Some(*now)) else {
            return false;
        };
        let tries = odds.map_or(1, |(odds, subject)| Dice::new(*seed, rule.key, subject, memo.roll()).tries(odds));
        derived.dial.mark(place, *memo.due.insert(now.boundary(period, tries)), self.content.calendar.hour());
        true
    }
}
