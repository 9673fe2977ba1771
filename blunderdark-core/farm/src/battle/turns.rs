//! The loop over beats, and one fighter's turn. A fighter with nothing to do sleeps until a timer is due or its lane
//! changes.

use core::mem;

use blunderdark_kernel::traits::Stepper;

use crate::{
    battle::{ATTACKERS, BEATS_A_SECOND, DEFENDERS, LANES, field::FieldMut, march::Course},
    content::{combat::Compulsion, power::PowerTrigger, target::Stance},
};

/// The number of beats between a fighter's attempts to use its periodic powers.
const POWER_BEATS: u32 = 4;

const _: () = assert!(BEATS_A_SECOND.is_multiple_of(POWER_BEATS));

impl FieldMut<'_> {
    /// Plays up to `beat` or the end of the battle. The reference stepper clears the caches before every beat, which
    /// makes it an oracle for the fast one.
    pub(crate) fn play_by(&mut self, stepper: Stepper, beat: u32) {
        while stepper == Stepper::Reference && self.winner.is_none() && self.beat < beat {
            self.clear_caches();
            self.play_until(self.beat + 1);
        }
        self.play_until(beat);
    }

    /// Plays beats until the battle reaches `beat` or has a winner.
    pub(super) fn play_until(&mut self, beat: u32) {
        while self.winner.is_none() && self.beat < beat {
            self.beat += 1;
            // The front of each line goes first, so that those behind can close up.
            for lane in 0..LANES {
                let (mut end, mut first) = (self.lines[ATTACKERS][lane].len(), 0);
                while let Some(index) = self.lines[ATTACKERS][lane][..end].iter().rposition(self.is_awake(lane)) {
                    end = index;
                    self.take_turn(self.lines[ATTACKERS][lane][index]);
                }
                while let Some(passed) = self.lines[DEFENDERS][lane][first..].iter().position(self.is_awake(lane)) {
                    first += passed + 1;
                    self.take_turn(self.lines[DEFENDERS][lane][first - 1]);
                }
            }
            (0..self.traps.len()).for_each(|index| self.run_trap(self.traps[index]));
            self.close_beat();
        }
    }

    /// Returns a test of whether a fighter in this lane needs a turn, because its sleep is over or its lane has
    /// changed.
    #[inline]
    fn is_awake(&self, lane: usize) -> impl Fn(&usize) -> bool {
        let (beat, fighters, lane_versions) = (self.beat, &self.fighters[..], self.lane_versions[lane]);
        move |&who| {
            beat >= fighters[who].sleeps_until
                || fighters[who].step_version != lane_versions[usize::from(fighters[who].is_ranged())]
        }
    }

    #[inline]
    fn take_turn(&mut self, who: usize) {
        if !self.march_on(who) {
            self.act(who);
        }
    }

    /// Takes a fighter's full turn: its ailments, and then either its compulsion or its powers, attack and step.
    fn act(&mut self, who: usize) {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        if !fighter.is_fighting() || fighter.stance == Stance::Wall {
            return;
        }
        if fighter.next_expiry <= beat {
            self.recover(who);
        }
        // Once-a-second work is staggered by the fighter's index, which spreads it over the beats.
        let phase = (beat + who as u32) % BEATS_A_SECOND;
        if phase == 0 {
            self.apply_damage_over_time(who);
        }
        let fighter = &self.fighters[who];
        match fighter.compelled {
            _ if !fighter.is_fighting() => {}
            Some(Compulsion::Halt) => {}
            Some(Compulsion::Flee) => self.flee(who),
            Some(Compulsion::Stumble) => self.stumble(who),
            None => {
                if phase.is_multiple_of(POWER_BEATS)
                    && fighter.powers.iter().any(|it| it.ready <= beat && matches!(it.trigger, PowerTrigger::Every(_)))
                {
                    self.use_powers(who);
                }
                self.attack(who);
                let version = self.lane_version(&self.fighters[who]);
                let must_search = mem::replace(&mut self.fighters[who].step_version, version) != version || phase == 0;
                let course = if must_search { self.advance(who, phase == 0) } else { Course::UNSURE };
                if self.has_moved[self.fighters[who].lane] {
                    self.begin_march(who, course, phase);
                } else {
                    self.fighters[who].sleeps_until = self.next_action_beat(who, phase);
                }
            }
        }
    }

    /// The next beat at which a fighter has anything to do, assuming that its lane and its ailments don't change first.
    fn next_action_beat(&self, who: usize, phase: u32) -> u32 {
        let (fighter, timer) = (&self.fighters[who], self.next_timer_beat(who, phase));
        if fighter.aim_version == self.lane_version(fighter) { timer } else { timer.min(fighter.ready) }
    }

    /// The next beat at which one of a fighter's timers is due: an ailment's expiry, its once-a-second update or a
    /// periodic power. Attacks and steps are not considered. A compelled fighter is always due.
    #[inline]
    pub(super) fn next_timer_beat(&self, who: usize, phase: u32) -> u32 {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        let mut next = fighter.next_expiry.min(beat + BEATS_A_SECOND - phase);
        for power in fighter.powers.iter().filter(|it| matches!(it.trigger, PowerTrigger::Every(_))) {
            next = next.min(power.ready.max(beat + POWER_BEATS - phase % POWER_BEATS));
        }
        if fighter.compelled.is_none() { next } else { beat }
    }
}
