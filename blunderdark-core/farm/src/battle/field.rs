//! A battle under way: who is where, the passing of beats, and who has won.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};
use core::{
    mem,
    ops::{Deref, DerefMut},
};

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::Stepper,
    values::{Amount, Digest, Name},
};

use crate::{
    Content, Happening,
    battle::{
        ATTACKERS, BEATS_A_SECOND, DEFENDERS, LANES, MOST_A_SIDE,
        fighter::{Fighter, Presence, WIDTH},
        march::Course,
        setup::{BattleSetup, Combatant, Signal},
    },
    content::{combat::Compulsion, power::PowerTrigger, target::Stance},
    entries::kind,
};

/// Summonings and endless waves stop here.
pub(super) const MOST_FIGHTERS: usize = 5000;

/// How often a fighter looks whether it can use a power.
const POWER_BEATS: u32 = 4;
const _: () = assert!(BEATS_A_SECOND.is_multiple_of(POWER_BEATS));

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) beat: u32,
    /// The muster's attackers, then its defenders, and then whoever has joined since.
    pub(crate) fighters: Vec<Fighter>,
    /// Who is fighting on each side of each lane, from left to right.
    pub(super) lines: [[Vec<usize>; LANES]; 2],
    /// In each line, the fighter who shoots and is nearest to the other side.
    pub(super) archers: [[Option<usize>; LANES]; 2],
    pub(super) traps: Vec<usize>,
    waiting: Vec<usize>,
    /// Those who take their places in a line at the end of this beat.
    pub(super) arriving: Vec<usize>,
    /// Those whose deaths have yet to take effect.
    pub(super) dying: Vec<usize>,
    /// The lanes in which anyone has moved, come, gone or changed how it moves since the lines were last put in order.
    pub(super) has_moved: [bool; LANES],
    /// Those in which more has happened than that fighters took a stride each and kept their order.
    pub(super) is_unordered: [bool; LANES],
    /// How often that has been so. Each time ends every march.
    pub(super) reorder_count: u32,
    /// No less than that of anyone in a line that is not upset.
    pub(super) longest_stride: i32,
    /// For each lane, a number that changes when it stirs, and one when it or a lane beside it does. While it stays, whoever found
    /// no foe to strike or no step to take need not look again.
    pub(super) lane_versions: [[u32; 2]; LANES],
    pub(super) dice: Dice,
    /// How many waves of an endless battle have come after the first, and when the last did.
    pub(crate) waves: (u32, u32),
    /// What the defenders have taken.
    pub(crate) damage: Amount,
    /// How many attackers traps have slain.
    pub(crate) trapped: u32,
    pub(crate) is_retreating: bool,
    /// The traits whose powers have been used.
    pub(crate) used: BTreeSet<Index<kind::Trait>>,
    pub(crate) winner: Option<usize>,
}

/// A field while it is being changed.
pub(crate) struct FieldMut<'a> {
    pub(super) content: &'a Content,
    pub(super) setup: &'a BattleSetup,
    pub(super) field: &'a mut Field,
    pub(super) emit: &'a mut dyn FnMut(Happening),
}

impl Deref for FieldMut<'_> {
    type Target = Field;

    fn deref(&self) -> &Field {
        self.field
    }
}

impl DerefMut for FieldMut<'_> {
    fn deref_mut(&mut self) -> &mut Field {
        self.field
    }
}

impl Field {
    /// The muster must be sound.
    pub(crate) fn new(setup: &BattleSetup, content: &Content, emit: &mut dyn FnMut(Happening)) -> Self {
        let sides = setup.sides.iter().enumerate();
        let fighters =
            Vec::from_iter(sides.flat_map(|(side, all)| all.iter().map(move |it| Fighter::new(it, side, content))));
        let mut field = Self::without_lines(setup, fighters);
        field.edit(setup, content, emit).close_beat();
        field
    }

    /// A field at its first beat, with nobody in a line yet.
    pub(super) fn without_lines(setup: &BattleSetup, fighters: Vec<Fighter>) -> Self {
        let (lines, archers, traps, arriving, dying, waves, damage, used) = Default::default();
        let waiting = (0..fighters.len()).filter(|&who| fighters[who].presence == Presence::Waiting).collect();
        let dice = Dice::new(setup.seed, Digest::of(b"battle"), Digest::default(), 0);
        Self {
            beat: 0,
            fighters,
            lines,
            archers,
            traps,
            waiting,
            arriving,
            dying,
            has_moved: [true; LANES],
            is_unordered: [true; LANES],
            reorder_count: 0,
            longest_stride: 0,
            lane_versions: [[1; 2]; LANES],
            dice,
            waves,
            damage,
            trapped: 0,
            is_retreating: false,
            used,
            winner: None,
        }
    }

    /// The field as these signals, each given at its beat, have left it by a beat.
    pub(crate) fn replayed(setup: &BattleSetup, signals: &[(u32, Signal)], beat: u32, content: &Content) -> Self {
        let (mut field, mut discard) = (Self::new(setup, content, &mut drop), drop);
        let mut field_mut = field.edit(setup, content, &mut discard);
        for &(beat, signal) in signals {
            field_mut.play_until(beat);
            field_mut.obey(signal);
        }
        field_mut.play_until(beat);
        field
    }

    /// The field at the end of a battle in which nobody gives an order.
    pub(crate) fn played_out(
        setup: &BattleSetup,
        content: &Content,
        stepper: Stepper,
        emit: &mut dyn FnMut(Happening),
    ) -> Self {
        let mut field = Self::new(setup, content, emit);
        field.edit(setup, content, emit).play_by(stepper, u32::MAX);
        field
    }

    pub(crate) fn edit<'a>(
        &'a mut self,
        setup: &'a BattleSetup,
        content: &'a Content,
        emit: &'a mut dyn FnMut(Happening),
    ) -> FieldMut<'a> {
        FieldMut { content, setup, field: self, emit }
    }

    /// The attackers' next wave that has yet to enter.
    pub(crate) fn next_wave(&self) -> Option<u8> {
        self.waiting_of(ATTACKERS).map(|it| it.post.wave).min()
    }

    fn waiting_of(&self, side: usize) -> impl Iterator<Item = &Fighter> {
        self.waiting.iter().map(|&it| &self.fighters[it]).filter(move |it| it.side == side)
    }

    /// Whether a side has anything but walls in a lane.
    pub(super) fn occupies(&self, side: usize, lane: usize) -> bool {
        self.lines[side][lane].iter().any(|&it| self.fighters[it].stance != Stance::Wall)
    }

    fn is_present(&self, side: usize) -> bool {
        (0..LANES).any(|lane| self.occupies(side, lane))
    }
}

impl FieldMut<'_> {
    pub(crate) fn play_by(&mut self, stepper: Stepper, beat: u32) {
        while stepper == Stepper::Reference && self.winner.is_none() && self.beat < beat {
            self.clear_caches();
            self.play_until(self.beat + 1);
        }
        self.play_until(beat);
    }

    fn play_until(&mut self, beat: u32) {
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

    pub(crate) fn obey(&mut self, signal: Signal) {
        match signal {
            _ if self.winner.is_some() => return,
            Signal::Reinforce => self.send_next_wave(ATTACKERS),
            Signal::Retreat => self.retreat(),
            Signal::Cast { tactic, lane, rank } => self.cast(tactic, usize::from(lane) % LANES, rank),
        }
        self.close_beat();
    }

    /// Whether a fighter in a lane may have anything to do.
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

    #[inline(never)]
    fn act(&mut self, who: usize) {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        if !fighter.is_fighting() || fighter.stance == Stance::Wall {
            return;
        }
        if fighter.next_expiry <= beat {
            self.recover(who);
        }
        // Each has its own beat of the second, so that the work is spread.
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
                let looks = mem::replace(&mut self.fighters[who].step_version, version) != version || phase == 0;
                let course = if looks { self.advance(who, phase == 0) } else { Course::UNSURE };
                if self.has_moved[self.fighters[who].lane] {
                    self.begin_march(who, course, phase);
                } else {
                    self.fighters[who].sleeps_until = self.next_action_beat(who, phase);
                }
            }
        }
    }

    /// The next beat at which a fighter has anything to do, unless the lines stir or it is compelled before then.
    fn next_action_beat(&self, who: usize, phase: u32) -> u32 {
        let (fighter, timer) = (&self.fighters[who], self.next_timer_beat(who, phase));
        if fighter.aim_version == self.lane_version(fighter) { timer } else { timer.min(fighter.ready) }
    }

    /// The same for all but striking and walking.
    #[inline]
    pub(super) fn next_timer_beat(&self, who: usize, phase: u32) -> u32 {
        let (beat, fighter) = (self.beat, &self.fighters[who]);
        let mut next = fighter.next_expiry.min(beat + BEATS_A_SECOND - phase);
        for power in fighter.powers.iter().filter(|it| matches!(it.trigger, PowerTrigger::Every(_))) {
            next = next.min(power.ready.max(beat + POWER_BEATS - phase % POWER_BEATS));
        }
        if fighter.compelled.is_none() { next } else { beat }
    }

    fn retreat(&mut self) {
        let (content, field) = (self.content, &mut *self.field);
        field.is_retreating = true;
        field.invalidate_all_lanes();
        for fighter in field.fighters.iter_mut().filter(|it| it.side == ATTACKERS) {
            fighter.is_leaving = true;
            fighter.recompute(content);
            if fighter.presence == Presence::Waiting {
                fighter.presence = Presence::Gone;
            }
        }
        field.waiting.retain(|&it| field.fighters[it].side == DEFENDERS);
    }

    /// Sends in a side's next wave now.
    fn send_next_wave(&mut self, side: usize) {
        let wave_key = |it: &Fighter| (it.post.wave, if side == DEFENDERS { it.post.beat } else { None });
        let (next, Field { beat, fighters, waiting, .. }) =
            (self.waiting_of(side).map(wave_key).min(), &mut *self.field);
        for &who in waiting.iter() {
            if fighters[who].side == side && Some(wave_key(&fighters[who])) == next {
                fighters[who].post.beat = Some(*beat);
            }
        }
    }

    /// Adds a fighter, who enters at the end of this beat, unless the field is full.
    pub(super) fn spawn(&mut self, combatant: &Combatant, side: usize) {
        let count = self.lines[side].iter().map(Vec::len).sum::<usize>() + self.waiting_of(side).count();
        if count < MOST_A_SIDE && self.fighters.len() < MOST_FIGHTERS {
            let (who, mut fighter) = (self.fighters.len(), Fighter::new(combatant, side, self.content));
            (fighter.name, fighter.post.beat) =
                (Name::of(format_args!("{}-{}", combatant.kind, who + 1)), Some(self.beat));
            fighter.is_leaving = side == ATTACKERS && self.is_retreating;
            fighter.recompute(self.content);
            self.fighters.push(fighter);
            self.waiting.push(who);
        }
    }

    #[inline]
    fn close_beat(&mut self) {
        let is_settled = self.is_unordered == [false; LANES] && self.dying.is_empty() && self.waiting.is_empty();
        if !is_settled || self.setup.endless.is_some() || self.beat >= self.setup.timer {
            self.resolve_beat();
        } else if self.has_moved != [false; LANES] {
            self.update_lines();
        }
    }

    /// Sees to the dead and the new, and finds out whether anyone has won.
    fn resolve_beat(&mut self) {
        while let Some(who) = self.dying.pop() {
            self.die(who);
        }
        self.update_lines();
        let (setup, is_raid) = (self.setup, self.setup.is_raid);
        if let Some((_, growth)) = setup.endless.filter(|&(period, _)| {
            self.beat > self.waves.1 && (self.beat - self.waves.1 >= period || !self.is_present(DEFENDERS))
        }) {
            self.waves = (self.waves.0 + 1, self.beat);
            let might = Amount::ONE + growth.0.times(self.waves.0.into());
            setup.sides[DEFENDERS].iter().for_each(|it| self.spawn(&it.clone().times_as_mighty(might), DEFENDERS));
        }
        for side in [ATTACKERS, DEFENDERS] {
            let is_due = || self.waiting_of(side).any(|it| it.post.beat.is_some_and(|beat| beat <= self.beat));
            if !self.is_present(side) && (side == ATTACKERS || !is_raid) && !is_due() {
                self.send_next_wave(side);
            }
        }
        if !self.waiting.is_empty() && self.enter() {
            self.invalidate_all_lanes();
            self.update_lines();
        }
        let is_spent = |side| !self.is_present(side) && self.waiting_of(side).next().is_none();
        self.winner = if is_spent(ATTACKERS) || self.beat >= setup.timer {
            Some(if self.fighters.iter().any(|it| it.is_laden && it.presence == Presence::Gone) {
                ATTACKERS
            } else {
                DEFENDERS
            })
        } else {
            (!is_raid && setup.endless.is_none() && !self.is_retreating && is_spent(DEFENDERS)).then_some(ATTACKERS)
        };
    }

    /// Lets in those whose time has come, and says whether there were any. Those bound for one spot queue behind it.
    fn enter(&mut self) -> bool {
        let (Field { beat, fighters, waiting, arriving, traps, .. }, mut queues) = (&mut *self.field, BTreeMap::new());
        let (ids, count) = (&self.content.entries, waiting.len());
        waiting.retain(|&who| {
            let fighter = &mut fighters[who];
            let is_due = fighter.post.beat.is_some_and(|it| it <= *beat);
            if is_due {
                if fighter.stance == Stance::Mobile {
                    let ahead: &mut i32 = queues.entry((fighter.side, fighter.lane, fighter.x)).or_default();
                    (fighter.x, *ahead) = (fighter.x - fighter.forwards() * *ahead, *ahead + WIDTH);
                }
                fighter.presence = Presence::Fighting;
                if matches!(fighter.stance, Stance::Trap | Stance::Moat) {
                    traps.push(who)
                } else {
                    arriving.push(who)
                }
                let (kind, lane, at) = (ids[fighter.entry].id, fighter.lane as u8 + 1, fighter.at());
                (self.emit)(Happening::Entered {
                    beat: *beat,
                    fighter: fighter.name,
                    kind,
                    attacking: fighter.side == ATTACKERS,
                    lane,
                    at,
                });
            }
            !is_due
        });
        waiting.len() < count
    }
}

impl Fighter {
    /// In paces from the attackers' edge.
    pub(crate) fn at(&self) -> Amount {
        Amount::from_millionths(i64::from(self.x) * 1000)
    }
}
