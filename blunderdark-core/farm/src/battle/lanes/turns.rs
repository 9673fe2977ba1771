//! One fighter's turn. A fighter strikes on the very beat that its attack is ready, but steps, and looks for a foe that
//! has come into reach, only once in `settings.war.reflex`.

use blunderdark_kernel::values::{Amount, Name};

use super::lanes_near;
use crate::{
    battle::{
        ATTACKERS, BEATS_A_SECOND, DEFENDERS, LANES,
        field::FieldMut,
        lanes::{LanePlace, Lanes},
    },
    content::{combat::Compulsion, target::Stance},
};

impl FieldMut<'_, Lanes> {
    /// Gives every fighter its turn. The front of each line goes first, so that those behind can close up.
    pub(super) fn take_turns(&mut self) {
        let is_stepping = self.beat.is_multiple_of(self.content.settings.war.reflex);
        for lane in 0..LANES {
            for index in (0..self.ground.lines[ATTACKERS][lane].len()).rev() {
                self.take_turn(self.ground.lines[ATTACKERS][lane][index], is_stepping);
            }
            for index in 0..self.ground.lines[DEFENDERS][lane].len() {
                self.take_turn(self.ground.lines[DEFENDERS][lane][index], is_stepping);
            }
        }
        (0..self.ground.traps.len()).for_each(|index| self.run_trap(self.ground.traps[index], is_stepping));
    }

    /// Takes a fighter's turn, if anything is due.
    #[inline]
    fn take_turn(&mut self, who: usize, is_stepping: bool) {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        if is_stepping || fighter.ready == beat || fighter.next_expiry <= beat {
            self.act(who, is_stepping);
        }
    }

    /// Applies a fighter's ailments, and then either its compulsion or its powers, attack and step.
    #[inline(never)]
    fn act(&mut self, who: usize, is_stepping: bool) {
        if !self.fighters[who].is_fighting() || self.fighters[who].stance == Stance::Wall {
            return;
        }
        let phase = self.phase(who, self.content.settings.war.reflex);
        self.suffer(who, phase);
        let fighter = &self.fighters[who];
        match fighter.compelled.filter(|_| fighter.is_fighting()) {
            None => self.act_freely(who, phase, is_stepping),
            Some(Compulsion::Stumble) => self.stumble(who, is_stepping),
            Some(Compulsion::Flee) if is_stepping => self.flee(who),
            Some(Compulsion::Flee | Compulsion::Halt) => {}
        }
    }

    fn act_freely(&mut self, who: usize, phase: u32, is_stepping: bool) {
        // Periodic powers are tried at every fourth step, and at least twice a second.
        if phase.is_multiple_of((4 * self.content.settings.war.reflex).min(BEATS_A_SECOND / 2)) {
            self.use_powers(who);
        }
        let fighter = &self.fighters[who];
        if fighter.ready <= self.beat && fighter.body.attack > Amount::ZERO && fighter.is_fighting() {
            self.aim(who).into_iter().for_each(|foe| self.strike(who, foe));
        }
        if is_stepping && self.fighters[who].stride > 0 && self.fighters[who].is_fighting() {
            self.walk(who, phase == 0);
        }
    }

    /// Chooses a foe within reach. The preferences are, in order: a kind that the fighter hunts, anything but a wall,
    /// the fighter's own lane, the fighter's `Aim`, and the shortest distance.
    fn aim(&self, who: usize) -> Option<usize> {
        let (fighter, mut best) = (&self.fighters[who], None);
        let LanePlace { lane: own, x, .. } = fighter.place;
        for lane in lanes_near(own, fighter.is_ranged().into()) {
            for it in self.around(1 - fighter.side, lane, x, fighter.reach) {
                let foe = &self.fighters[it];
                let is_wall = foe.stance == Stance::Wall;
                // The candidate with the lowest rank wins.
                let class = (!fighter.hunts(foe, self.content), is_wall, foe.place.lane != own);
                let rank = (class, fighter.rank(foe), (foe.place.x - x).abs());
                let is_in_the_way = !is_wall || foe.place.lane == own && foe.place.x >= x;
                if is_in_the_way && best.is_none_or(|(known, _)| rank < known) {
                    best = Some((rank, it));
                }
            }
        }
        best.map(|(_, foe)| foe)
    }

    /// Springs a trap or a moat if a foe is on it. Only a trap must be watched on every beat, since a moat strikes
    /// again and again.
    #[inline]
    fn run_trap(&mut self, trap: usize, is_stepping: bool) {
        let it = &self.fighters[trap];
        let is_watching = it.stance == Stance::Trap || is_stepping;
        if it.is_fighting() && it.ready <= self.beat && is_watching {
            let foe = self.around(1 - it.side, it.place.lane, it.place.x, self.longest_step() / 2).last();
            foe.into_iter().for_each(|foe| self.spring(trap, foe));
        }
    }

    /// Casts a tactic from the position of a lane's foremost attacker, at its foremost foe.
    pub(super) fn cast_into(&mut self, tactic: Name, lane: usize, rank: u8) {
        let [own, foes] = self.ground.lines.each_ref().map(|lines| &lines[lane]);
        let place = LanePlace::new(lane, own.last().map_or(0, |&it| self.fighters[it].place.x));
        let foe = foes.iter().find(|&&it| self.fighters[it].stance == Stance::Mobile).or(foes.first()).copied();
        self.cast(tactic, rank, ATTACKERS, place, foe);
    }
}
