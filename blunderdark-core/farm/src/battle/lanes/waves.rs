//! What happens between turns: the dead are removed, waves enter, and the winner is decided.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::values::{Amount, Name};

use super::WIDTH;
use crate::{
    battle::{
        ATTACKERS, DEFENDERS, LANES, MOST_A_SIDE,
        field::{Field, FieldMut, MOST_FIGHTERS},
        fighter::{Fighter, Presence},
        lanes::{LanePlace, Lanes},
        setup::Combatant,
    },
    content::target::Stance,
    happening::Happening,
};

impl Field<Lanes> {
    /// The number of the attackers' next wave that has yet to enter.
    pub(crate) fn next_wave(&self) -> Option<u8> {
        self.waiting_of(ATTACKERS).map(|it| it.post.wave).min()
    }

    /// The fighters of a side who have not entered yet.
    fn waiting_of(&self, side: usize) -> impl Iterator<Item = &Fighter<LanePlace>> {
        self.ground.waiting.iter().map(|&it| &self.fighters[it]).filter(move |it| it.side == side)
    }
}

impl FieldMut<'_, Lanes> {
    /// Makes every attacker flee, and withdraws those who have not entered yet.
    pub(super) fn retreat(&mut self) {
        let (content, Field { fighters, ground, .. }) = (self.content, &mut *self.field);
        (ground.is_retreating, ground.is_unordered) = (true, [true; LANES]);
        for fighter in fighters.iter_mut().filter(|it| it.side == ATTACKERS) {
            fighter.is_leaving = true;
            fighter.recompute(content);
            if fighter.presence == Presence::Waiting {
                fighter.presence = Presence::Gone;
            }
        }
        ground.waiting.retain(|&it| fighters[it].side == DEFENDERS);
    }

    /// Sends in a side's next wave now.
    pub(super) fn send_next_wave(&mut self, side: usize) {
        let wave_key = |it: &Fighter<LanePlace>| (it.post.wave, if side == DEFENDERS { it.post.beat } else { None });
        let (next, Field { beat, fighters, ground, .. }) =
            (self.waiting_of(side).map(wave_key).min(), &mut *self.field);
        for &who in &ground.waiting {
            if fighters[who].side == side && Some(wave_key(&fighters[who])) == next {
                fighters[who].post.beat = Some(*beat);
            }
        }
    }

    /// Adds a fighter, who enters at the end of this beat, unless the field is full.
    pub(super) fn spawn(&mut self, combatant: &Combatant, side: usize) {
        let count = self.ground.lines[side].iter().map(Vec::len).sum::<usize>() + self.waiting_of(side).count();
        if count < MOST_A_SIDE && self.fighters.len() < MOST_FIGHTERS {
            let mut fighter = Fighter::posted(combatant, side, self.content);
            fighter.name = Name::from_words(format_args!("{}-{}", combatant.kind, self.fighters.len() + 1));
            (fighter.post.beat, fighter.is_leaving) = (Some(self.beat), side == ATTACKERS && self.ground.is_retreating);
            fighter.recompute(self.content);
            let who = self.add(fighter);
            self.ground.waiting.push(who);
        }
    }

    /// Resolves deaths, brings in the waves that are due, and decides whether either side has won.
    pub(super) fn resolve_beat(&mut self) {
        self.resolve_deaths();
        self.update_lines();
        let (setup, (waves, latest)) = (self.setup, self.ground.waves);
        if let Some((_, growth)) = setup
            .endless
            .filter(|&(period, _)| self.beat > latest && (self.beat - latest >= period || !self.is_present(DEFENDERS)))
        {
            self.ground.waves = (waves + 1, self.beat);
            let might = Amount::ONE + growth.0.times((waves + 1).into());
            setup.sides[DEFENDERS].iter().for_each(|it| self.spawn(&it.clone().times_as_mighty(might), DEFENDERS));
        }
        for side in [ATTACKERS, DEFENDERS] {
            let is_due = || self.waiting_of(side).any(|it| it.post.beat.is_some_and(|beat| beat <= self.beat));
            if !self.is_present(side) && !is_due() {
                self.send_next_wave(side);
            }
        }
        if self.ground.waiting.iter().any(|&who| self.fighters[who].post.beat.is_some_and(|it| it <= self.beat)) {
            self.enter();
            self.update_lines();
        }
        let is_spent = |side| !self.is_present(side) && self.waiting_of(side).next().is_none();
        self.winner = if is_spent(ATTACKERS) || self.beat >= setup.timer {
            Some(DEFENDERS)
        } else {
            (setup.endless.is_none() && !self.ground.is_retreating && is_spent(DEFENDERS)).then_some(ATTACKERS)
        };
    }

    /// Lets in the waiting fighters who are due. Fighters who enter at the same position are spaced out behind it.
    fn enter(&mut self) {
        let Field { beat, fighters, ground: Lanes { waiting, arriving, traps, is_unordered, .. }, .. } =
            &mut *self.field;
        let mut queues = BTreeMap::new();
        *is_unordered = [true; LANES];
        waiting.retain(|&who| {
            let fighter = &mut fighters[who];
            let is_due = fighter.post.beat.is_some_and(|it| it <= *beat);
            if is_due {
                if fighter.stance == Stance::Mobile {
                    let ahead: &mut i32 =
                        queues.entry((fighter.side, fighter.place.lane, fighter.place.x)).or_default();
                    (fighter.place.x, *ahead) = (fighter.place.x - fighter.forwards() * *ahead, *ahead + WIDTH);
                }
                fighter.presence = Presence::Fighting;
                if fighter.is_trap() {
                    traps.push(who)
                } else {
                    arriving.push(who)
                }
                (self.emit)(Happening::Entered {
                    beat: *beat,
                    fighter: fighter.name,
                    kind: self.content.entries[fighter.entry].id,
                    attacking: fighter.side == ATTACKERS,
                    lane: fighter.place.lane as u8 + 1,
                    at: fighter.place.at(),
                });
            }
            !is_due
        });
    }
}
