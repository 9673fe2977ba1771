//! Keeps the fighters of each lane sorted by position, and finds fighters in those lines.

use core::mem;

use crate::{
    battle::{
        ATTACKERS, DEFENDERS, LANES,
        field::Field,
        fighter::Fighter,
        lanes::{LanePlace, Lanes},
    },
    content::target::Stance,
};

impl Field<Lanes> {
    /// Splits a line, by binary search, into the fighters to the left of `x` and those at or to the right of it.
    #[inline]
    fn split(&self, side: usize, lane: usize, x: i32) -> (&[usize], &[usize]) {
        let line = &self.ground.lines[side][lane];
        let is_left = |&it: &usize| self.fighters[it].place.x < x;
        // Most of the time the whole line is on one side.
        line.split_at(match line[..] {
            [] => 0,
            [first, ..] if !is_left(&first) => 0,
            [.., last] if is_left(&last) => line.len(),
            _ => line.partition_point(is_left),
        })
    }

    /// The nearest foe in a fighter's lane on its left, and on its right. Walls on the left have been passed, and are
    /// ignored.
    pub(super) fn foes_beside(&self, who: usize) -> [Option<usize>; 2] {
        let Fighter { side, place: LanePlace { lane, x, .. }, .. } = self.fighters[who];
        let (left, right) = self.split(1 - side, lane, x);
        let is_fighting = |it: &usize| self.fighters[*it].is_fighting();
        [
            left.iter().rev().copied().filter(is_fighting).find(|&it| self.fighters[it].stance != Stance::Wall),
            right.iter().copied().find(is_fighting),
        ]
    }

    #[inline]
    pub(super) fn gap(&self, one: usize, other: usize) -> i32 {
        (self.fighters[one].place.x - self.fighters[other].place.x).abs()
    }

    /// The active fighters of a side in a lane who are within `radius` of `x`, from left to right.
    #[inline]
    pub(super) fn around(&self, side: usize, lane: usize, x: i32, radius: i32) -> impl Iterator<Item = usize> {
        let onwards = self.split(side, lane, x - radius).1.iter().copied();
        let near = onwards.take_while(move |&it| self.fighters[it].place.x <= x + radius);
        near.filter(|&it| self.fighters[it].is_fighting())
    }

    /// The adjacent fighter in the same line, to the left (-1) or the right (1), if that fighter is still active.
    #[inline]
    pub(super) fn friend(&self, who: usize, towards: i32) -> Option<usize> {
        let Fighter { side, place: LanePlace { lane, line_index, .. }, .. } = self.fighters[who];
        let next = self.ground.lines[side][lane].get(line_index.checked_add_signed(towards as isize)?);
        next.copied().filter(|&it| self.fighters[it].is_fighting())
    }

    /// Whether a side has anything but walls in a lane.
    pub(super) fn occupies(&self, side: usize, lane: usize) -> bool {
        self.ground.lines[side][lane].iter().any(|&it| self.fighters[it].stance != Stance::Wall)
    }

    /// Whether a side has anything but walls in any lane.
    pub(super) fn is_present(&self, side: usize) -> bool {
        (0..LANES).any(|lane| self.occupies(side, lane))
    }

    /// Queues a fighter to be inserted into its lane's line at the end of this beat.
    pub(super) fn arrive(&mut self, who: usize) {
        self.ground.is_unordered = [true; LANES];
        if !self.ground.arriving.contains(&who) {
            self.ground.arriving.push(who);
        }
    }

    /// Brings the lines up to date at the end of a beat, in the lanes where their order may have changed.
    pub(super) fn update_lines(&mut self) {
        for lane in 0..LANES {
            if mem::take(&mut self.ground.is_unordered[lane]) {
                self.sort_lane(lane);
            }
        }
        self.ground.arriving.clear();
    }

    /// Removes departed fighters from a lane's lines, adds arrivals, and sorts by position. The lines are nearly always
    /// in order already, so that is checked first.
    fn sort_lane(&mut self, lane: usize) {
        let Self { fighters, ground: Lanes { lines, archers, arriving, .. }, .. } = self;
        for side in [ATTACKERS, DEFENDERS] {
            let belongs = |it: &Fighter<LanePlace>| it.is_fighting() && (it.side, it.place.lane) == (side, lane);
            let line = &mut lines[side][lane];
            line.retain(|who| belongs(&fighters[*who]) && !arriving.contains(who));
            arriving.iter().filter(|&&who| belongs(&fighters[who])).for_each(|&who| line.push(who));
            if !line.is_sorted_by_key(|&who| fighters[who].place.x) {
                line.sort_by_key(|&who| fighters[who].place.x);
            }
            line.iter().enumerate().for_each(|(index, &who)| fighters[who].place.line_index = index);
            let mut shooters = line.iter().copied().filter(|&who| fighters[who].is_ranged());
            archers[side][lane] = if side == ATTACKERS { shooters.next_back() } else { shooters.next() };
        }
    }
}
