//! Converts a field to and from its saved form. The save holds the battle's whole current state, so that it can
//! continue even under changed rules.

use alloc::{collections::BTreeSet, format, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    same_variants,
    saves::NoteKind,
    values::{Amount, Percent},
};

use crate::{
    Content,
    battle::{
        ATTACKERS, DEFENDERS, LANES, PACE,
        field::{Field, MOST_FIGHTERS},
        fighter::{ActiveAilment, Fighter, Presence},
        setup::{BattleSetup, Combatant, LONGEST_LANE, MOST_SIGNALS, Post},
    },
    content::target::Stance,
    save::{
        format::{SavedAilment, SavedField, SavedFighter, SavedRest, SavedStanding},
        load::Loader,
    },
};

same_variants! { Presence, SavedStanding { Waiting, Fighting, Fallen, Gone } }

/// A sanity limit on the counts of kills and waves in a save. No real battle comes near it.
const HIGHEST_COUNT: u32 = 1_000_000;

impl Field {
    pub(crate) fn to_saved(&self, content: &Content) -> SavedField {
        let order = self.lines.iter().flatten().flatten().chain(&self.traps);
        SavedField {
            fighters: self.fighters.iter().map(|it| it.to_saved(content)).collect(),
            order: order.filter(|&&who| self.fighters[who].is_fighting()).map(|&who| who as u32).collect(),
            draws: self.dice.draws(),
            waves: self.waves.0,
            last_wave: self.waves.1,
            damage: self.damage,
            trapped: self.trapped,
            retreating: self.is_retreating,
            used: self.used.iter().map(|&it| content.ids.traits[it]).collect(),
            attackers_won: self.winner.map(|side| side == ATTACKERS),
        }
    }
}

impl Fighter {
    fn to_saved(&self, content: &Content) -> SavedFighter {
        let ids = &content.ids;
        let resting = self.powers.iter().filter(|it| it.ready > 0);
        let ailment =
            |it: &ActiveAilment| SavedAilment { id: ids.ailments[it.ailment], until: it.until, rank: it.rank };
        SavedFighter {
            name: self.name,
            kind: content.entries[self.entry].id,
            is_zombie: ids.breeds.has(self.entry),
            attacking: self.side == ATTACKERS,
            body: self.body.into(),
            hits: self.hits,
            reach: self.reach,
            dodge: self.dodge,
            traits: self.traits.iter().map(|&(it, rank)| (ids.traits[it], rank)).gather(),
            wave: self.post.wave,
            enters: self.post.beat,
            standing: self.presence.into(),
            lane: self.lane as u8,
            at: self.x,
            health: self.health,
            ready: self.ready,
            rests: resting
                .map(|it| SavedRest { owner: ids.traits[it.owner], power: it.power, until: it.ready })
                .collect(),
            ailments: self.ailments.iter().map(ailment).collect(),
            seared: self.seared,
            risen: self.has_risen,
            leaving: self.is_leaving,
            laden: self.is_laden,
            kills: self.kills,
        }
    }
}

impl SavedField {
    /// Whether every value is in a range from which the battle can safely continue. A save is untrusted input.
    fn is_sound(&self, setup: &BattleSetup, beat: u32) -> bool {
        let is_placed =
            |who: &u32| self.fighters.get(*who as usize).is_some_and(|it| it.standing == SavedStanding::Fighting);
        let fighting = self.fighters.iter().filter(|it| it.standing == SavedStanding::Fighting).count();
        (setup.sides.iter().map(Vec::len).sum()..=MOST_FIGHTERS + MOST_SIGNALS).contains(&self.fighters.len())
            && self.fighters.iter().all(SavedFighter::is_sound)
            && self.order.iter().all(is_placed)
            && [self.order.len(), self.order.iter().gather::<BTreeSet<u32>>().len()] == [fighting; 2]
            && self.waves.max(self.trapped) <= HIGHEST_COUNT
            && self.last_wave <= beat
            && self.damage >= Amount::ZERO
    }
}

impl SavedFighter {
    fn is_sound(&self) -> bool {
        [self.body.attack, self.body.defence, self.body.speed].iter().all(|&it| it >= Amount::ZERO)
            && (Amount::ZERO..=self.body.health).contains(&self.health)
            && (Percent::ZERO..=Percent::FULL).contains(&self.dodge)
            && (PACE..=100 * PACE).contains(&self.reach)
            && (-LONGEST_LANE..=2 * LONGEST_LANE).contains(&self.at)
            && usize::from(self.lane) < LANES
            && self.kills <= HIGHEST_COUNT
    }
}

impl Loader<'_> {
    /// Restores a field and rebuilds its lines. If the saved field is out of range, this records a fault and returns
    /// `None`.
    pub(crate) fn field(&mut self, saved: &SavedField, setup: &BattleSetup, beat: u32) -> Option<Field> {
        if !saved.is_sound(setup, beat) {
            self.fault = Some("the field of the battle is out of range".into());
            return None;
        }
        let traits = &self.content.ids.traits;
        let mut field = Field::without_lines(setup, saved.fighters.iter().map(|it| self.fighter(it)).collect());
        for who in saved.order.iter().map(|&who| who as usize) {
            let is_trap = matches!(field.fighters[who].stance, Stance::Trap | Stance::Moat);
            if is_trap { field.traps.push(who) } else { field.arriving.push(who) }
        }
        field.update_lines();
        (field.beat, field.dice) = (beat, field.dice.after(saved.draws));
        (field.waves, field.damage, field.trapped) = ((saved.waves, saved.last_wave), saved.damage, saved.trapped);
        field.is_retreating = saved.retreating;
        field.used = saved.used.iter().filter_map(|id| self.index(traits, id)).gather();
        field.winner = saved.attackers_won.map(|won| if won { ATTACKERS } else { DEFENDERS });
        Some(field)
    }

    fn fighter(&mut self, saved: &SavedFighter) -> Fighter {
        let (content, &SavedFighter { name, kind, is_zombie, hits, dodge, lane, at, wave, .. }) = (self.content, saved);
        let (body, traits, post) =
            (saved.body.clone().into(), saved.traits.clone(), Post { lane, at, wave, beat: saved.enters });
        let (range, wounds) = Default::default();
        let mut combatant = Combatant { name, kind, is_zombie, body, hits, range, dodge, wounds, traits, post };
        self.combatant(&mut combatant);
        let active = |&SavedAilment { id, until, rank }: &SavedAilment| {
            Some(ActiveAilment { ailment: self.index(&content.ids.ailments, &id)?, until, rank })
        };
        let ailments = saved.ailments.iter().filter_map(active).collect();
        let mut fighter = Fighter {
            presence: saved.standing.into(),
            reach: saved.reach,
            health: saved.health,
            ready: saved.ready,
            ailments: self.bounded(ailments, "a fighter has too many ailments"),
            seared: saved.seared,
            has_risen: saved.risen,
            is_leaving: saved.leaving,
            is_laden: saved.laden,
            kills: saved.kills,
            ..Fighter::new(&combatant, if saved.attacking { ATTACKERS } else { DEFENDERS }, content)
        };
        for &SavedRest { owner: id, power, until } in &saved.rests {
            let owner = self.index(&content.ids.traits, &id);
            match fighter.powers.iter_mut().find(|it| (Some(it.owner), it.power) == (owner, power)) {
                Some(slot) => slot.ready = until,
                None => self.note(
                    NoteKind::Dropped,
                    format!("the trait `{id}` has lost a power that {name} has used in this battle"),
                ),
            }
        }
        fighter.recompute(content);
        fighter
    }
}
