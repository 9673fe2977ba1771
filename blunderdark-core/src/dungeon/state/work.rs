//! The work that rooms do: on rules that repeat, and on orders.

use crate::{
    dungeon::{
        content::Content,
        rules::{rule::Rule, trigger::Trigger},
        state::{room::RoomId, war::Prisoner},
    },
    kernel::{
        amount::{Amount, Percent},
        cost::Cost,
        table::Index,
        time::{Tick, Ticks},
    },
};

/// A recipe that has been paid for.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) work: Work,
    pub(crate) paid: Cost,
    pub(crate) prisoner: Option<Prisoner>,
}

/// Progress on a rule with a `work` or `craft` trigger. Like a stock it is settled lazily, and nothing is rounded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    pub(crate) room: RoomId,
    pub(crate) rule: Index<Rule>,
    /// In ticks of one ordinary worker, as of `since`.
    done: Amount,
    since: Tick,
    /// Derived, like the rest.
    needed: Amount,
    pub(crate) pace: Amount,
    pub(crate) due: Tick,
}

impl Work {
    pub(crate) fn new(room: RoomId, rule: Index<Rule>, done: Amount, needed: Ticks, now: Tick) -> Self {
        let needed = Amount::whole(needed.0.max(1).into());
        Self {
            room,
            rule,
            done: done.clamp(Amount::ZERO, needed),
            since: now,
            needed,
            pace: Amount::ZERO,
            due: Tick::NEVER,
        }
    }

    /// Nothing, unless the rule has a `work` trigger.
    pub(crate) fn repeating(
        room: RoomId,
        rule: Index<Rule>,
        done: Amount,
        now: Tick,
        content: &Content,
    ) -> Option<Self> {
        let Trigger::Work(needed) = content.rules[rule].trigger else { return None };
        Some(Self::new(room, rule, done, needed, now))
    }

    pub(crate) fn needed(&self) -> Ticks {
        Ticks(self.needed.floor() as u32)
    }

    pub(crate) fn done(&self, now: Tick) -> Amount {
        (self.done + self.pace.times(now.since(self.since).0.into())).min(self.needed)
    }

    pub(crate) fn is_complete(&self, now: Tick) -> bool {
        self.done(now) == self.needed
    }

    pub(crate) fn progress(&self, now: Tick) -> Percent {
        Percent(Amount::product([self.done(now)], self.needed().0))
    }

    pub(crate) fn start_over(&mut self, now: Tick) {
        (self.done, self.since) = (Amount::ZERO, now);
    }

    /// Work that is complete but could not take effect is tried again on the hour.
    pub(crate) fn set_pace(&mut self, pace: Amount, now: Tick, hour: Ticks) {
        (self.done, self.since, self.pace) = (self.done(now), now, pace);
        let left = (self.needed - self.done).millionths().unsigned_abs();
        self.due = match pace.millionths().unsigned_abs() {
            _ if left == 0 => now.boundary(hour, 1),
            0 => Tick::NEVER,
            pace => now + Ticks(u32::try_from(left.div_ceil(pace)).unwrap_or(u32::MAX)),
        };
    }
}
