//! Lazily computed progress of a job whose pace changes only now and then.

use crate::values::{Amount, Percent, Tick, Ticks};

/// How much of a job is done. Work is measured in ticks at a pace of 1.
///
/// It stores the work done at the last change of pace, and computes the rest on demand. It counts in millionths of a
/// tick and never rounds, so the result does not depend on how often the pace is set.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// How long the whole job takes at a pace of 1.
    pub length: Ticks,
    /// The work that was done at the tick `since`.
    done: Amount,
    since: Tick,
    /// The work done in each tick. It is derived, and not saved.
    pace: Amount,
}

impl Progress {
    /// A job of which this much is `done` at `now`. It stands still until its pace is set.
    pub fn new(length: Ticks, done: Amount, now: Tick) -> Self {
        Self { length, done, since: now, pace: Amount::ZERO }
    }

    /// The work in the whole job.
    pub fn total_work(&self) -> Amount {
        Amount::whole(self.length.0.into())
    }

    /// The work that is done at `now`, which is never more than the whole.
    pub fn done(&self, now: Tick) -> Amount {
        (self.done + self.pace.times(now.since(self.since).0.into())).min(self.total_work())
    }

    /// Whether the job was already finished when its pace or its work done was last set.
    pub fn was_finished(&self) -> bool {
        self.done == self.total_work()
    }

    /// The work done in each tick.
    pub fn pace(&self) -> Amount {
        self.pace
    }

    /// The share of the job that is done at `now`.
    pub fn share(&self, now: Tick) -> Percent {
        Percent(Amount::product([self.done(now)], self.length.0))
    }

    /// Checks the invariant: the job has a length, and the work done is between none and all of it.
    pub fn is_valid(&self) -> bool {
        self.length.0 > 0 && (Amount::ZERO..=self.total_work()).contains(&self.done)
    }

    /// Changes the pace from `now` on. A negative pace counts as zero.
    pub fn set_pace(&mut self, pace: Amount, now: Tick) {
        *self = Self { done: self.done(now), since: now, pace: pace.max(Amount::ZERO), ..*self };
    }

    /// Sets the work done at `now`, clamped between none and all of it.
    pub fn set_done(&mut self, done: Amount, now: Tick) {
        *self = Self { done: done.clamp(Amount::ZERO, self.total_work()), since: now, ..*self };
    }

    /// The first tick at which the work done reaches `goal` at the current pace, or [`Tick::NEVER`].
    pub fn reaches(&self, goal: Amount) -> Tick {
        match ((goal - self.done).millionths(), self.pace.millionths()) {
            (..=0, _) => self.since,
            (_, 0) => Tick::NEVER,
            (left, pace) => {
                self.since + Ticks(left.unsigned_abs().div_ceil(pace.unsigned_abs()).try_into().unwrap_or(u32::MAX))
            }
        }
    }

    /// The tick at which the job finishes at the current pace, or [`Tick::NEVER`].
    pub fn end(&self) -> Tick {
        self.reaches(self.total_work())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_pace_moves_the_end() {
        let mut job = Progress::new(Ticks(100), Amount::ZERO, Tick(10));
        assert_eq!(job.end(), Tick::NEVER);
        job.set_pace(Amount::whole(2), Tick(10));
        assert_eq!((job.end(), job.share(Tick(30))), (Tick(60), "40%".parse().unwrap()));
        // The 60 that are left take 85.7 ticks at a pace of 0.7.
        job.set_pace("0.7".parse().unwrap(), Tick(30));
        assert_eq!(job.end(), Tick(116));
        assert_eq!([115, 116].map(|tick| job.done(Tick(tick))), ["99.5".parse().unwrap(), Amount::whole(100)]);
    }
}
