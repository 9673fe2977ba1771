//! Keeps the fighters of each lane sorted by position, and invalidates what they have cached about a lane when it
//! changes.

use core::mem;

use crate::battle::{ATTACKERS, DEFENDERS, LANES, field::Field, fighter::Fighter};

impl Field {
    /// The version counter that covers every lane that a fighter can strike into.
    #[inline]
    pub(super) fn lane_version(&self, fighter: &Fighter) -> u32 {
        self.lane_versions[fighter.lane][usize::from(fighter.is_ranged())]
    }

    /// Raises the version counters that cover a lane, so that every fighter who can reach into it searches again.
    #[inline]
    pub(super) fn mark_moved(&mut self, lane: usize) {
        self.has_moved[lane] = true;
        self.lane_versions[lane][0] += 1;
        (0..LANES).for_each(|other| self.lane_versions[other][1] += u32::from(other.abs_diff(lane) <= 1));
    }

    /// Cancels every march, and marks a lane to be sorted the next time that `update_lines` finds it has moved.
    pub(super) fn mark_unordered(&mut self, lane: usize) {
        (self.is_unordered[lane], self.reorder_count) = (true, self.reorder_count + 1);
    }

    /// Invalidates all that is cached about a lane. Call it after any change other than an ordinary step.
    pub(super) fn invalidate_lane(&mut self, lane: usize) {
        self.mark_moved(lane);
        self.mark_unordered(lane);
    }

    pub(super) fn invalidate_all_lanes(&mut self) {
        (0..LANES).for_each(|lane| self.invalidate_lane(lane));
    }

    /// Discards every fighter's cached searches, sleep and march. The reference stepper does this before each beat.
    pub(super) fn clear_caches(&mut self) {
        (0..LANES).for_each(|lane| self.mark_unordered(lane));
        self.fighters.iter_mut().for_each(|it| (it.step_version, it.aim_version, it.sleeps_until) = (0, 0, 0));
    }

    /// Brings the lines up to date at the end of a beat, in the lanes where anything has changed.
    pub(super) fn update_lines(&mut self) {
        for lane in 0..LANES {
            if self.has_moved[lane] {
                // The version rises again because a fighter that searched earlier in this beat may have seen unsorted
                // lines.
                self.mark_moved(lane);
                self.has_moved[lane] = false;
                if mem::take(&mut self.is_unordered[lane]) {
                    self.sort_lane(lane);
                }
            }
        }
        self.arriving.clear();
    }

    /// Removes departed fighters from a lane's lines, adds arrivals, and sorts by position. The lines are nearly always
    /// in order already, so that is checked first.
    fn sort_lane(&mut self, lane: usize) {
        let Field { fighters, lines, archers, arriving, longest_stride, .. } = self;
        for side in [ATTACKERS, DEFENDERS] {
            let (line, belongs) =
                (&mut lines[side][lane], |it: &Fighter| it.is_fighting() && (it.side, it.lane) == (side, lane));
            line.retain(|who| belongs(&fighters[*who]) && !arriving.contains(who));
            arriving.iter().filter(|&&who| belongs(&fighters[who])).for_each(|&who| line.push(who));
            if !line.is_sorted_by_key(|&who| fighters[who].x) {
                line.sort_by_key(|&who| fighters[who].x);
            }
            for (index, &who) in line.iter().enumerate() {
                fighters[who].line_index = index;
                *longest_stride = fighters[who].stride.max(*longest_stride);
            }
            let mut shooters = line.iter().copied().filter(|&who| fighters[who].is_ranged());
            archers[side][lane] = if side == ATTACKERS { shooters.next_back() } else { shooters.next() };
        }
    }
}
