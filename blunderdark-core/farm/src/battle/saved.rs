//! Converts what every field has to and from its saved form. The save holds the fight's whole current state, so that it
//! can continue even under changed rules.

use alloc::format;

use blunderdark_kernel::{
    collections::Gather,
    same_variants,
    saves::NoteKind,
    simulation::Seed,
    values::{Amount, Percent},
};

use crate::{
    Content,
    battle::{
        ATTACKERS, DEFENDERS, PACE,
        field::{Field, MOST_FIGHTERS},
        fighter::{ActiveAilment, Fighter, Presence},
        ground::Ground,
        setup::{Combatant, MOST_SIGNALS, Post},
    },
    save::{
        format::{SavedAilment, SavedField, SavedFighter, SavedRest, SavedStanding},
        load::Loader,
    },
};

same_variants! { Presence, SavedStanding { Waiting, Fighting, Fallen, Gone } }

/// A sanity limit on the counts of kills and waves in a save. No real battle comes near it.
pub(super) const HIGHEST_COUNT: u32 = 1_000_000;

impl<G: Ground> Field<G> {
    pub(super) fn shared_to_saved<P>(&self, content: &Content, place: impl Fn(&G::Place) -> P) -> SavedField<P> {
        SavedField {
            fighters: self.fighters.iter().map(|it| it.to_saved(content, place(&it.place))).collect(),
            draws: self.dice.draws(),
            damage: self.damage,
            trapped: self.trapped,
            used: self.used.iter().map(|&it| content.ids.traits[it]).collect(),
            attackers_won: self.winner.map(|side| side == ATTACKERS),
        }
    }
}

impl<P> Fighter<P> {
    fn to_saved<S>(&self, content: &Content, place: S) -> SavedFighter<S> {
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
            place,
            health: self.health,
            ready: self.ready,
            rests: resting
                .map(|it| SavedRest { owner: ids.traits[it.owner], power: it.power, until: it.ready })
                .collect(),
            ailments: self.ailments.iter().map(ailment).collect(),
            seared: self.seared,
            risen: self.has_risen,
            leaving: self.is_leaving,

            kills: self.kills,
        }
    }
}

impl<P> SavedFighter<P> {
    /// Whether every value is in a range from which the fight can safely continue. A save is untrusted input.
    fn is_sound(&self) -> bool {
        [self.body.attack, self.body.defence, self.body.speed].iter().all(|&it| it >= Amount::ZERO)
            && (Amount::ZERO..=self.body.health).contains(&self.health)
            && (Percent::ZERO..=Percent::FULL).contains(&self.dodge)
            && (PACE..=100 * PACE).contains(&self.reach)
            && self.kills <= HIGHEST_COUNT
    }
}

impl Loader<'_> {
    /// Restores what every field has. The caller must still put the fighters on the ground. Returns `None` if the saved
    /// field is out of range.
    pub(super) fn field<G: Ground, P>(
        &mut self,
        saved: &SavedField<P>,
        seed: Seed,
        beat: u32,
        ground: G,
        place: impl Fn(&mut Self, &P) -> G::Place,
    ) -> Option<Field<G>> {
        let is_sound = saved.fighters.len() <= MOST_FIGHTERS + MOST_SIGNALS
            && saved.fighters.iter().all(SavedFighter::is_sound)
            && saved.trapped <= HIGHEST_COUNT
            && saved.damage >= Amount::ZERO;
        is_sound.then_some(())?;
        let fighters = saved.fighters.iter().map(|it| {
            let place = place(self, &it.place);
            self.fighter(it, place)
        });
        let (mut field, traits) = (Field::of(seed, fighters.collect(), ground), &self.content.ids.traits);
        (field.beat, field.dice) = (beat, field.dice.after(saved.draws));
        (field.damage, field.trapped) = (saved.damage, saved.trapped);
        field.used = saved.used.iter().filter_map(|id| self.index(traits, id)).gather();
        field.winner = saved.attackers_won.map(|won| if won { ATTACKERS } else { DEFENDERS });
        Some(field)
    }

    fn fighter<S, P>(&mut self, saved: &SavedFighter<S>, place: P) -> Fighter<P> {
        let (content, &SavedFighter { name, kind, is_zombie, hits, dodge, wave, .. }) = (self.content, saved);
        let (body, traits) = (saved.body.clone().into(), saved.traits.clone());
        let post = Post { wave, beat: saved.enters, ..Post::default() };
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

            kills: saved.kills,
            ..Fighter::new(&combatant, if saved.attacking { ATTACKERS } else { DEFENDERS }, place, content)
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
