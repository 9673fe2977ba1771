//! Keeps the fighters of each lane sorted by position, and invalidates what they have cached about a lane when it changes.

use core::mem;

use crate::battle::{ATTACKERS, DEFENDERS, LANES, field::Field, fighter::Fighter};

impl Field {
    /// That of the lanes that a fighter can strike into.
    #[inline]
    pub(super) fn lane_version(&self, fighter: &Fighter) -> u32 {
        self.lane_versions[fighter.lane][usize::from(fighter.is_ranged())]
    }

    /// Has all who can see into a lane look again.
    #[inline]
    pub(super) fn mark_moved(&mut self, lane: usize) {
        self.has_moved[lane] = true;
        self.lane_versions[lane][0] += 1;
        (0..LANES).for_each(|other| self.lane_versions[other][1] += u32::from(other.abs_diff(lane) <= 1));
    }

    /// Ends every march, and has a lane's lines drawn up again when it next stirs.
    pub(super) fn mark_unordered(&mut self, lane: usize) {
        (self.is_unordered[lane], self.reorder_count) = (true, self.reorder_count + 1);
    }

    /// Follows any change to a lane but a step.
    pub(super) fn invalidate_lane(&mut self, lane: usize) {
        self.mark_moved(lane);
        self.mark_unordered(lane);
    }

    pub(super) fn invalidate_all_lanes(&mut self) {
        (0..LANES).for_each(|lane| self.invalidate_lane(lane));
    }

    /// Trusts nothing that any fighter has found out.
    pub(super) fn clear_caches(&mut self) {
        (0..LANES).for_each(|lane| self.mark_unordered(lane));
        self.fighters.iter_mut().for_each(|it| (it.step_version, it.aim_version, it.sleeps_until) = (0, 0, 0));
    }

    /// Ends a beat in the lanes that have stirred.
    pub(super) fn update_lines(&mut self) {
        for lane in 0..LANES {
            if self.has_moved[lane] {
                // Whoever has looked since it stirred may have seen the lines out of order.
                self.mark_moved(lane);
                self.has_moved[lane] = false;
                if mem::take(&mut self.is_unordered[lane]) {
                    self.sort_lane(lane);
                }
            }
        }
        self.arriving.clear();
    }

    /// Puts a lane's lines in order again. They nearly always are already, and then the sort is one pass.
    #[inline(never)]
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
