//! Work that goes on at a pace which changes only at moments.

use crate::values::{Amount, Percent, Tick, Ticks};

/// It counts in millionths of a tick and never rounds, so it is the same however often the pace is set.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub length: Ticks,
    /// As of `since`.
    done: Amount,
    since: Tick,
    /// Derived.
    pace: Amount,
}

impl Progress {
    pub fn new(length: Ticks, done: Amount, now: Tick) -> Self {
        Self { length, done, since: now, pace: Amount::ZERO }
    }

    pub fn whole(&self) -> Amount {
        Amount::whole(self.length.0.into())
    }

    pub fn done(&self, now: Tick) -> Amount {
        (self.done + self.pace.times(now.since(self.since).0.into())).min(self.whole())
    }

    /// Whether it was all done when its pace was last set.
    pub fn was_whole(&self) -> bool {
        self.done == self.whole()
    }

    pub fn pace(&self) -> Amount {
        self.pace
    }

    pub fn share(&self, now: Tick) -> Percent {
        Percent(Amount::product([self.done(now)], self.length.0))
    }

    pub fn is_sound(&self) -> bool {
        self.length.0 > 0 && (Amount::ZERO..=self.whole()).contains(&self.done)
    }

    pub fn set_pace(&mut self, pace: Amount, now: Tick) {
        *self = Self { done: self.done(now), since: now, pace: pace.max(Amount::ZERO), ..*self };
    }

    pub fn set_done(&mut self, done: Amount, now: Tick) {
        *self = Self { done: done.clamp(Amount::ZERO, self.whole()), since: now, ..*self };
    }

    /// The first tick at which this much is done, if the pace holds.
    pub fn reaches(&self, goal: Amount) -> Tick {
        match ((goal - self.done).millionths(), self.pace.millionths()) {
            (..=0, _) => self.since,
            (_, 0) => Tick::NEVER,
            (left, pace) => {
                self.since + Ticks(left.unsigned_abs().div_ceil(pace.unsigned_abs()).try_into().unwrap_or(u32::MAX))
            }
        }
    }

    pub fn end(&self) -> Tick {
        self.reaches(self.whole())
    }
}
