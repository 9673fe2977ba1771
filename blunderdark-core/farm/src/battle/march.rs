//! A fast path for crossing open ground. A fighter that is far from every foe computes a number of beats in which no
//! foe can come close enough to matter, and walks for that long without searching (conservative advancement).

use crate::battle::{LANES, field::FieldMut};

/// The direction in which a fighter has chosen to walk, and how stable that choice is.
#[derive(Clone, Copy)]
pub(super) struct Course {
    /// 1 for right, -1 for left, and 0 for standing still.
    pub(super) towards: i32,
    /// How much the distances to other fighters can change before the fighter might choose differently, or lack room
    /// for a whole stride.
    pub(super) leeway: i32,
}

impl Course {
    /// The course of a fighter that stands still wherever the others walk.
    pub(super) const STILL: Self = Self { towards: 0, leeway: i32::MAX };
    /// A course that may change at the next beat, and so allows no march.
    pub(super) const UNSURE: Self = Self { towards: 0, leeway: 0 };
}

/// A cached decision to keep walking in one direction before the beat `until`. It is cancelled when any lane is marked
/// unordered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct March {
    towards: i32,
    until: u32,
    /// The value of `Field::reorder_count` when the march began.
    reorder_count: u32,
}

impl FieldMut<'_> {
    /// Begins a march if the course has enough leeway for one. The march ends before a foe can come into reach or one
    /// of the fighter's timers is due.
    pub(super) fn begin_march(&mut self, who: usize, Course { towards, leeway }: Course, phase: u32) {
        let fighter = &self.fighters[who];
        // The most by which a gap can change in one beat, as long as no lane is marked unordered.
        let closing = (fighter.stride + self.longest_stride).max(1);
        if leeway < 2 * closing || self.is_unordered != [false; LANES] {
            return;
        }
        let mut leeway = leeway;
        for lane in self.lanes_near(fighter.lane, fighter.is_ranged().into()) {
            let (left, right) = self.split(1 - fighter.side, lane, fighter.x);
            for &foe in left.last().into_iter().chain(right.first()) {
                leeway = leeway.min(self.gap(who, foe) - fighter.reach - 1);
            }
        }
        let until = self.next_timer_beat(who, phase).min(self.beat.saturating_add((leeway / closing).max(0) as u32));
        self.fighters[who].march = March { towards, until, reorder_count: self.reorder_count };
    }

    /// Takes a fighter's turn if it is marching, and returns whether it was.
    #[inline]
    pub(super) fn march_on(&mut self, who: usize) -> bool {
        let March { towards, until, reorder_count } = self.fighters[who].march;
        let is_marching = self.beat < until && reorder_count == self.reorder_count;
        if is_marching && towards != 0 {
            self.walk(who, towards, i32::MAX);
        }
        is_marching
    }
}
