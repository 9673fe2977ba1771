//! Finding foes, and walking.

use core::ops::RangeInclusive;

use crate::{
    Happening,
    battle::{
        ATTACKERS, DEFENDERS, LANES, MOST_A_SIDE, PACE,
        field::{Field, FieldMut},
        fighter::{Fighter, Presence, WIDTH},
        march::Course,
    },
    content::{
        combat::{Compulsion, Gait},
        target::Stance,
    },
};

/// How far beyond either edge a fighter can be. This leaves room for a whole side to queue in one lane.
const MARGIN: i32 = MOST_A_SIDE as i32 * WIDTH;

impl Field {
    /// Splits a line, by binary search, into the fighters to the left of `x` and those at or to the right of it.
    #[inline]
    pub(super) fn split(&self, side: usize, lane: usize, x: i32) -> (&[usize], &[usize]) {
        let line = &self.lines[side][lane];
        line.split_at(line.partition_point(|&it| self.fighters[it].x < x))
    }

    /// The nearest foe in a fighter's lane on its left, and on its right. Walls on the left have been passed, and are
    /// ignored.
    fn foes_beside(&self, who: usize) -> [Option<usize>; 2] {
        let Fighter { side, lane, x, .. } = self.fighters[who];
        let (left, right) = self.split(1 - side, lane, x);
        let is_fighting = |it: &usize| self.fighters[*it].is_fighting();
        [
            left.iter().rev().copied().filter(is_fighting).find(|&it| self.fighters[it].stance != Stance::Wall),
            right.iter().copied().find(is_fighting),
        ]
    }

    pub(super) fn gap(&self, one: usize, other: usize) -> i32 {
        (self.fighters[one].x - self.fighters[other].x).abs()
    }

    pub(super) fn nearest_foe(&self, who: usize) -> Option<usize> {
        self.foes_beside(who).into_iter().flatten().min_by_key(|&it| self.gap(who, it))
    }

    /// The active fighters of a side in a lane who are within `radius` of `x`, from left to right.
    pub(super) fn around(&self, side: usize, lane: usize, x: i32, radius: i32) -> impl Iterator<Item = usize> {
        let onwards = self.split(side, lane, x - radius).1.iter().copied();
        onwards.take_while(move |&it| self.fighters[it].x <= x + radius).filter(|&it| self.fighters[it].is_fighting())
    }
}

impl FieldMut<'_> {
    /// The lanes that are at most `most` lanes away. In a raid the lanes are separate paths, so this is only `lane`
    /// itself.
    pub(super) fn lanes_near(&self, lane: usize, most: usize) -> RangeInclusive<usize> {
        let most = if self.setup.is_raid { 0 } else { most };
        lane.saturating_sub(most)..=(lane + most).min(LANES - 1)
    }

    /// Recomputes a fighter's derived values, and invalidates its lane if that changed how it moves.
    pub(super) fn recompute(&mut self, who: usize) {
        let fighter = &mut self.field.fighters[who];
        let before = (fighter.stride, fighter.compelled);
        fighter.recompute(self.content);
        if before != (fighter.stride, fighter.compelled) {
            let lane = fighter.lane;
            self.invalidate_lane(lane);
        }
    }

    /// Moves a fighter by one step, and marks the lane unordered if it overtakes a friend or hits the margin. Checking
    /// one neighbour is enough, because a fighter takes at most one step in a beat.
    #[inline]
    fn move_by(&mut self, who: usize, by: i32) {
        let Field { fighters, lines, .. } = &mut *self.field;
        let Fighter { side, lane, line_index, x: from, .. } = fighters[who];
        let x = (from + by).min(self.setup.lengths[lane] + MARGIN).max(-MARGIN);
        if x != from {
            fighters[who].x = x;
            let next = lines[side][lane].get(if x > from { line_index + 1 } else { line_index.wrapping_sub(1) });
            let overtakes = next.is_some_and(|&it| if x > from { x > fighters[it].x } else { x < fighters[it].x });
            if overtakes || x != from + by {
                self.mark_unordered(lane);
            }
            self.mark_moved(lane);
        }
    }

    /// Moves a fighter by any distance, as a shove or a leap does, and emits the event.
    pub(super) fn throw(&mut self, who: usize, by: i32) {
        let Fighter { lane, x, name, .. } = self.fighters[who];
        self.move_by(who, by);
        if self.fighters[who].x != x {
            self.mark_unordered(lane);
        }
        (self.emit)(Happening::Thrown { beat: self.field.beat, fighter: name, at: self.field.fighters[who].at() });
    }

    /// Chooses and takes a fighter's step: usually towards the nearest foe, unless its gait has it flank or keep its
    /// distance. Returns the course, from which a march may begin.
    pub(super) fn advance(&mut self, who: usize, may_change_lane: bool) -> Course {
        let (fighter, is_raid) = (&self.fighters[who], self.setup.is_raid);
        if fighter.stride == 0 || !fighter.is_fighting() {
            return Course::STILL;
        }
        let is_raider = is_raid && fighter.side == ATTACKERS;
        let [left, right] = self.foes_beside(who);
        let (foe, is_between_foes) = match (left.filter(|_| !is_raider), right) {
            (None, None) => return self.advance_unopposed(who, may_change_lane),
            (Some(foe), None) | (None, Some(foe)) => (foe, false),
            (Some(left), Some(right)) => (if self.gap(who, left) <= self.gap(who, right) { left } else { right }, true),
        };
        let (gap, other) = (self.gap(who, foe), &self.fighters[foe]);
        let towards = if gap == 0 { fighter.forwards() } else { (other.x - fighter.x).signum() };
        // Ranged fighters close to three quarters of their reach, so that the ranks behind them also come into range.
        let room = gap - if fighter.is_ranged() { fighter.reach * 3 / 4 } else { WIDTH };
        // The guards of a farm stand still until a raider is within this distance.
        let alert =
            if is_raid && !is_raider { i32::from(self.content.settings.war.numbers.alert) * PACE } else { i32::MAX };
        let may_flank = fighter.gait == Some(Gait::Flank) && self.archers[1 - fighter.side][fighter.lane].is_some();
        match fighter.gait {
            _ if gap > alert => return Course { towards: 0, leeway: gap - alert - 1 },
            _ if may_flank && self.can_slip_through(who, if fighter.side == ATTACKERS { right } else { left }) => {
                self.move_by(who, fighter.forwards() * fighter.stride);
            }
            Some(Gait::Kite)
                if gap < fighter.reach / 2 && other.stance == Stance::Mobile && self.friend(who, towards).is_some() =>
            {
                self.move_by(who, -towards * fighter.stride);
            }
            _ => {
                let leeway = if is_between_foes || may_flank { 0 } else { (room - fighter.stride).min(alert - gap) };
                self.walk(who, towards, room);
                return Course { towards, leeway };
            }
        }
        Course::UNSURE
    }

    /// Whether a flanking fighter can pass `blocker` to get at a ranged foe further ahead.
    fn can_slip_through(&self, who: usize, blocker: Option<usize>) -> bool {
        let fighter = &self.fighters[who];
        let archer = self.archers[1 - fighter.side][fighter.lane].map(|it| &self.fighters[it]);
        let gives_way =
            |it: &Fighter| it.stance == Stance::Mobile && (!it.is_heavy || it.compelled == Some(Compulsion::Halt));
        archer.is_some_and(|it| (it.x - fighter.x) * fighter.forwards() > WIDTH)
            && blocker.is_some_and(|it| gives_way(&self.fighters[it]))
    }

    /// The adjacent fighter in the same line, to the left (-1) or the right (1), if that fighter is still active.
    #[inline]
    pub(super) fn friend(&self, who: usize, towards: i32) -> Option<usize> {
        let Fighter { side, lane, line_index, .. } = self.fighters[who];
        self.lines[side][lane]
            .get(line_index.checked_add_signed(towards as isize)?)
            .copied()
            .filter(|&it| self.fighters[it].is_fighting())
    }

    /// Walks one stride, but no further than `room`. A fighter queues behind a wall of its own side. It also queues
    /// behind a mobile friend, unless that friend has a longer reach or is fleeing, or the walker is flanking.
    pub(super) fn walk(&mut self, who: usize, towards: i32, room: i32) {
        let fighter = &self.fighters[who];
        let queue = self.friend(who, towards).and_then(|friend| {
            let (other, gap) = (&self.fighters[friend], (self.fighters[friend].x - fighter.x) * towards);
            let blocks = other.stride > 0
                && other.reach <= fighter.reach
                && fighter.gait != Some(Gait::Flank)
                && other.compelled != Some(Compulsion::Flee);
            if other.stance == Stance::Wall { Some(gap - PACE) } else { blocks.then_some(gap - WIDTH) }
        });
        let step = fighter.stride.min(room).min(queue.unwrap_or(room));
        if step > 0 {
            self.move_by(who, towards * step);
        }
    }

    /// Moves a fighter that has no foe in its way. It changes lane towards a foe if it may. Otherwise a defender stands
    /// still and an attacker walks to the far end, where a raider takes loot and turns back.
    fn advance_unopposed(&mut self, who: usize, may_change_lane: bool) -> Course {
        let (Fighter { side, lane, x, stride, .. }, beat) = (&self.fighters[who], self.beat);
        let (side, lane, left, stride) = (*side, *lane, self.setup.lengths[*lane] - x, *stride);
        let contested =
            self.lanes_near(lane, LANES).filter(|&it| may_change_lane && it != lane && self.occupies(1 - side, it));
        match contested.min_by_key(|it| it.abs_diff(lane)) {
            Some(other) => {
                let next = if other < lane { lane - 1 } else { lane + 1 };
                self.fighters[who].lane = next;
                self.arrive(who);
                let fighter = self.fighters[who].name;
                (self.emit)(Happening::ChangedLane { beat, fighter, lane: next as u8 + 1 });
            }
            None if side == DEFENDERS => return Course::STILL,
            None if left > 0 || !self.setup.is_raid => {
                self.walk(who, 1, left);
                return Course { towards: 1, leeway: left - stride };
            }
            None => {
                let raider = &mut self.field.fighters[who];
                (raider.is_laden, raider.is_leaving) = (true, true);
                (self.emit)(Happening::Looted { beat, fighter: raider.name });
                self.recompute(who);
            }
        }
        Course::UNSURE
    }

    /// Queues a fighter to be inserted into its lane's line at the end of this beat.
    pub(super) fn arrive(&mut self, who: usize) {
        self.invalidate_all_lanes();
        // The cached versions belong to another lane, or date from before the fighter fell.
        (self.fighters[who].step_version, self.fighters[who].aim_version) = (0, 0);
        if !self.arriving.contains(&who) {
            self.arriving.push(who);
        }
    }

    /// Moves a fighter one stride towards its own edge, and takes it off the field when it gets there.
    pub(super) fn flee(&mut self, who: usize) {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        self.move_by(who, -fighter.forwards() * fighter.stride);
        let fighter = &mut self.field.fighters[who];
        if if fighter.side == ATTACKERS { fighter.x <= 0 } else { fighter.x >= self.setup.lengths[fighter.lane] } {
            fighter.presence = Presence::Gone;
            (self.emit)(Happening::Fled { beat, fighter: fighter.name, laden: fighter.is_laden });
            let lane = fighter.lane;
            self.invalidate_lane(lane);
        }
    }

    /// Takes the turn of a confused fighter, who strikes a friend in reach if its attack is ready, and otherwise
    /// staggers back half a stride.
    pub(super) fn stumble(&mut self, who: usize) {
        let (fighter, friends) = (&self.fighters[who], [-1, 1].map(|towards| self.friend(who, towards)));
        match friends.into_iter().flatten().find(|&it| self.gap(who, it) <= fighter.reach) {
            Some(friend) if fighter.ready <= self.beat => self.strike(who, friend),
            _ => self.move_by(who, -fighter.forwards() * fighter.stride / 2),
        }
    }
}
