//! Keeping each lane's lines in order, and telling fighters when to look at them again.

use core::mem;

use crate::battle::{ATTACKERS, DEFENDERS, LANES, field::Field, fighter::Fighter};

impl Field {
    /// That of the lanes that a fighter can strike into.
    #[inline]
    pub(super) fn formation(&self, fighter: &Fighter) -> u32 {
        self.formations[fighter.lane][usize::from(fighter.is_ranged())]
    }

    /// Has all who can see into a lane look again.
    #[inline]
    pub(super) fn stir(&mut self, lane: usize) {
        self.is_stirred[lane] = true;
        self.formations[lane][0] += 1;
        (0..LANES).for_each(|other| self.formations[other][1] += u32::from(other.abs_diff(lane) <= 1));
    }

    /// Ends every march, and has a lane's lines drawn up again when it next stirs.
    pub(super) fn upset(&mut self, lane: usize) {
        (self.is_upset[lane], self.upsets) = (true, self.upsets + 1);
    }

    /// Follows any change to a lane but a step.
    pub(super) fn shake(&mut self, lane: usize) {
        self.stir(lane);
        self.upset(lane);
    }

    pub(super) fn shake_all(&mut self) {
        (0..LANES).for_each(|lane| self.shake(lane));
    }

    /// Trusts nothing that any fighter has found out.
    pub(super) fn forget(&mut self) {
        (0..LANES).for_each(|lane| self.upset(lane));
        self.fighters.iter_mut().for_each(|it| (it.blocked, it.unopposed, it.wakes) = (0, 0, 0));
    }

    /// Ends a beat in the lanes that have stirred.
    pub(super) fn reform(&mut self) {
        for lane in 0..LANES {
            if self.is_stirred[lane] {
                // Whoever has looked since it stirred may have seen the lines out of order.
                self.stir(lane);
                self.is_stirred[lane] = false;
                if mem::take(&mut self.is_upset[lane]) {
                    self.line_up(lane);
                }
            }
        }
        self.arriving.clear();
    }

    /// Puts a lane's lines in order again. They nearly always are already, and then the sort is one pass.
    #[inline(never)]
    fn line_up(&mut self, lane: usize) {
        let Field { fighters, lines, archers, arriving, longest_stride, .. } = self;
        for side in [ATTACKERS, DEFENDERS] {
            let (line, belongs) =
                (&mut lines[side][lane], |it: &Fighter| it.is_fighting() && (it.side, it.lane) == (side, lane));
            line.retain(|who| belongs(&fighters[*who]) && !arriving.contains(who));
            arriving.iter().filter(|&&who| belongs(&fighters[who])).for_each(|&who| line.push(who));
            if !line.is_sorted_by_key(|&who| fighters[who].x) {
                line.sort_by_key(|&who| fighters[who].x);
            }
            for (place, &who) in line.iter().enumerate() {
                fighters[who].place = place;
                *longest_stride = fighters[who].stride.max(*longest_stride);
            }
            let mut shooters = line.iter().copied().filter(|&who| fighters[who].is_ranged());
            archers[side][lane] = if side == ATTACKERS { shooters.next_back() } else { shooters.next() };
        }
    }
}
