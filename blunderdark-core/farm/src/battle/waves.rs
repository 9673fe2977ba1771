//! What happens between turns: orders are obeyed, the dead are removed, waves enter, and the winner is decided.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::values::{Amount, Name};

use crate::{
    Happening,
    battle::{
        ATTACKERS, DEFENDERS, LANES, MOST_A_SIDE,
        field::{Field, FieldMut, MOST_FIGHTERS},
        fighter::{Fighter, Presence, WIDTH},
        setup::{Combatant, Signal},
    },
    content::target::Stance,
};

impl FieldMut<'_> {
    /// Carries out an order to the attackers, unless the battle is over.
    pub(crate) fn obey(&mut self, signal: Signal) {
        match signal {
            _ if self.winner.is_some() => return,
            Signal::Reinforce => self.send_next_wave(ATTACKERS),
            Signal::Retreat => self.retreat(),
            Signal::Cast { tactic, lane, rank } => self.cast(tactic, usize::from(lane) % LANES, rank),
        }
        self.close_beat();
    }

    /// Makes every attacker flee, and withdraws those who have not entered yet.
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
                (Name::from_words(format_args!("{}-{}", combatant.kind, who + 1)), Some(self.beat));
            fighter.is_leaving = side == ATTACKERS && self.is_retreating;
            fighter.recompute(self.content);
            self.fighters.push(fighter);
            self.waiting.push(who);
        }
    }

    /// Finishes a beat. The full resolution is skipped if nothing but ordinary steps has happened and nothing is
    /// waiting.
    #[inline]
    pub(super) fn close_beat(&mut self) {
        let is_settled = self.is_unordered == [false; LANES] && self.dying.is_empty() && self.waiting.is_empty();
        if !is_settled || self.setup.endless.is_some() || self.beat >= self.setup.timer {
            self.resolve_beat();
        } else if self.has_moved != [false; LANES] {
            self.update_lines();
        }
    }

    /// Resolves deaths, brings in the waves that are due, and decides whether either side has won.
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

    /// Lets in the waiting fighters who are due, and returns whether there were any. Fighters who enter at the same
    /// position are spaced out behind it.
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
