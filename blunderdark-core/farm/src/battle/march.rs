//! Crossing open ground. A fighter who is far from every foe works out for how long that must stay so, and until then
//! walks on without looking.

use crate::battle::{LANES, field::FieldMut};

/// Which way a fighter has chosen to walk, which may be neither.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) towards: i32,
    /// It would choose the same, and have room for a whole stride, if each gap were this much more or less.
    pub(super) leeway: i32,
}

impl Course {
    pub(super) const STILL: Self = Self { towards: 0, leeway: i32::MAX };
    /// It may choose otherwise at the next beat.
    pub(super) const UNSURE: Self = Self { towards: 0, leeway: 0 };
}

/// Before a beat, a fighter has nothing to do but keep to its course, unless the field is upset again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct March {
    towards: i32,
    until: u32,
    /// How many upsets there had been when it began.
    reorder_count: u32,
}

impl FieldMut<'_> {
    /// Begins a march, if there is room for one.
    pub(super) fn begin_march(&mut self, who: usize, Course { towards, leeway }: Course, phase: u32) {
        let fighter = &self.fighters[who];
        // Short of an upset, no gap changes by more in a beat.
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

    /// Takes a fighter's turn if it is on a march, and says whether it was.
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
