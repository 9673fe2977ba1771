//! How fighters move along the lanes and between them.

use core::cmp;

use super::WIDTH;
use crate::{
    battle::{
        ATTACKERS, BEATS_A_TICK, LANES, MOST_A_SIDE, PACE,
        field::{Field, FieldMut},
        fighter::{Fighter, Presence},
        lanes::{LanePlace, Lanes},
    },
    content::{
        combat::{Compulsion, Gait},
        target::Stance,
    },
    happening::Happening,
};

/// How far beyond either edge a fighter can be. This leaves room for a whole side to queue in one lane.
const MARGIN: i32 = MOST_A_SIDE as i32 * WIDTH;

impl FieldMut<'_, Lanes> {
    /// Moves a fighter by one step, and marks the lane unordered if it overtakes a friend or hits the margin. Checking
    /// one neighbour is enough, because a fighter takes at most one step in a beat.
    #[inline]
    fn move_by(&mut self, who: usize, by: i32) {
        let Field { fighters, ground: Lanes { lines, is_unordered, .. }, .. } = &mut *self.field;
        let Fighter { side, place: LanePlace { lane, line_index, x: from, .. }, .. } = fighters[who];
        let x = (from + by).min(self.setup.length + MARGIN).max(-MARGIN);
        fighters[who].place.x = x;
        let next = lines[side][lane].get(if by > 0 { line_index + 1 } else { line_index.wrapping_sub(1) });
        if x != from + by || next.is_some_and(|&it| (x - fighters[it].place.x) * by.signum() > 0) {
            is_unordered[lane] = true;
        }
    }

    /// Moves a fighter by any distance, as a shove or a leap does, and emits the event.
    pub(super) fn throw(&mut self, who: usize, by: i32) {
        self.move_by(who, by);
        let Fighter { place, name, .. } = &self.field.fighters[who];
        self.field.ground.is_unordered[place.lane] = true;
        (self.emit)(Happening::Thrown { beat: self.field.beat, fighter: *name, at: place.at() });
    }

    /// Takes a fighter's step: usually towards the nearest foe, unless its gait has it flank or keep its distance.
    pub(super) fn walk(&mut self, who: usize, may_change_lane: bool) {
        let ([left, right], fighter) = (self.foes_beside(who), &self.fighters[who]);
        let foe = match (left, right) {
            (None, None) => return self.advance_unopposed(who, may_change_lane),
            (Some(foe), None) | (None, Some(foe)) => foe,
            (Some(left), Some(right)) => cmp::min_by_key(left, right, |&it| self.gap(who, it)),
        };
        let (gap, other) = (self.gap(who, foe), &self.fighters[foe]);
        let towards = if gap == 0 { fighter.forwards() } else { (other.place.x - fighter.place.x).signum() };
        // Ranged fighters close to three quarters of their reach, so that the ranks behind them also come into range.
        let room = (gap - if fighter.is_ranged() { fighter.reach * 3 / 4 } else { WIDTH }).max(0);
        let (ahead, step) = (if fighter.side == ATTACKERS { right } else { left }, self.step_length(who));
        match fighter.gait {
            Some(Gait::Flank) if self.can_slip_through(who, ahead) => self.move_by(who, fighter.forwards() * step),
            Some(Gait::Kite)
                if gap < fighter.reach / 2 && other.stance == Stance::Mobile && self.friend(who, towards).is_some() =>
            {
                self.move_by(who, -towards * step);
            }
            Some(Gait::Flank | Gait::Kite) | None => self.advance(who, towards, step.min(room)),
        }
    }

    /// The longest step: a pace, or two if steps are more than a tick apart. A trap is as wide, so nobody steps over it.
    pub(super) fn longest_step(&self) -> i32 {
        PACE * self.content.settings.war.reflex.div_ceil(BEATS_A_TICK) as i32
    }

    fn step_length(&self, who: usize) -> i32 {
        (self.fighters[who].stride * self.content.settings.war.reflex as i32).min(self.longest_step())
    }

    /// Whether a flanking fighter can pass `blocker` to get at a ranged foe further ahead.
    fn can_slip_through(&self, who: usize, blocker: Option<usize>) -> bool {
        let fighter = &self.fighters[who];
        let archer = self.ground.archers[1 - fighter.side][fighter.place.lane].map(|it| &self.fighters[it]);
        let gives_way = |it: &Fighter<LanePlace>| {
            it.stance == Stance::Mobile && (!it.is_heavy || it.compelled == Some(Compulsion::Halt))
        };
        archer.is_some_and(|it| (it.place.x - fighter.place.x) * fighter.forwards() > WIDTH)
            && blocker.is_some_and(|it| gives_way(&self.fighters[it]))
    }

    /// Moves a fighter by up to `most` to the left (-1) or the right (1), without leaving its place in the queue.
    #[inline]
    fn advance(&mut self, who: usize, towards: i32, most: i32) {
        let step = if most > 0 { self.room_in_queue(who, towards).min(most) } else { 0 };
        if step > 0 {
            self.move_by(who, towards * step);
        }
    }

    /// How far a fighter can go before it must queue. It queues behind a wall of its own side. It also queues behind a
    /// mobile friend, unless that friend has a longer reach or is fleeing, or the walker is a flanker.
    #[inline]
    fn room_in_queue(&self, who: usize, towards: i32) -> i32 {
        let Some(other) = self.friend(who, towards).map(|it| &self.fighters[it]) else { return i32::MAX };
        let fighter = &self.fighters[who];
        let gap = (other.place.x - fighter.place.x) * towards;
        let blocks = other.stride > 0
            && other.reach <= fighter.reach
            && fighter.gait != Some(Gait::Flank)
            && other.compelled != Some(Compulsion::Flee);
        match other.stance == Stance::Wall {
            true => gap - PACE,
            false if blocks => gap - WIDTH,
            false => i32::MAX,
        }
    }

    /// Takes the step of a fighter that has no foe in its way. It changes lane towards a foe if it may. Otherwise a
    /// defender stands still and an attacker walks to the far end.
    fn advance_unopposed(&mut self, who: usize, may_change_lane: bool) {
        let Fighter { side, place: LanePlace { lane, x, .. }, .. } = self.fighters[who];
        let contested = (0..LANES).filter(|&it| may_change_lane && it != lane && self.occupies(1 - side, it));
        if let Some(other) = contested.min_by_key(|it| it.abs_diff(lane)) {
            return self.change_lane(who, if other < lane { lane - 1 } else { lane + 1 });
        }
        if side == ATTACKERS {
            self.advance(who, 1, self.step_length(who).min(self.setup.length - x));
        }
    }

    pub(super) fn change_lane(&mut self, who: usize, lane: usize) {
        self.fighters[who].place.lane = lane;
        self.arrive(who);
        let (beat, fighter) = (self.beat, self.fighters[who].name);
        (self.emit)(Happening::ChangedLane { beat, fighter, lane: lane as u8 + 1 });
    }

    /// Moves a fighter one step towards its own edge, and takes it off the field when it gets there.
    pub(super) fn flee(&mut self, who: usize) {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        self.move_by(who, -fighter.forwards() * self.step_length(who));
        let fighter = &mut self.field.fighters[who];
        if if fighter.side == ATTACKERS { fighter.place.x <= 0 } else { fighter.place.x >= self.setup.length } {
            (fighter.presence, self.field.ground.is_unordered[fighter.place.lane]) = (Presence::Gone, true);
            (self.emit)(Happening::Fled { beat, fighter: fighter.name, laden: false });
        }
    }

    /// Takes the turn of a confused fighter, who strikes a friend in reach if its attack is ready, and otherwise
    /// staggers back half a step.
    pub(super) fn stumble(&mut self, who: usize, may_step: bool) {
        let (fighter, friends) = (&self.fighters[who], [-1, 1].map(|towards| self.friend(who, towards)));
        match friends.into_iter().flatten().find(|&it| self.gap(who, it) <= fighter.reach) {
            Some(friend) if fighter.ready <= self.beat => self.strike(who, friend),
            _ if may_step => self.move_by(who, -fighter.forwards() * self.step_length(who) / 2),
            _ => {}
        }
    }
}
