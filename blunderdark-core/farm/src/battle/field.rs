//! The state of a fight under way, and the loop over its beats.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    content::Index,
    simulation::{Dice, Seed},
    traits::Stepper,
    values::{Amount, Digest},
};

use crate::{
    Content,
    battle::{BEATS_A_SECOND, fighter::Fighter, ground::Ground, setup::Signal},
    entries::kind,
    happening::Happening,
    rules::entry_mask::EntryMask,
};

/// The most fighters that summons and endless waves can bring a fight to, fallen ones included.
pub(super) const MOST_FIGHTERS: usize = 10_000;

fn dice_of(seed: Seed) -> Dice {
    Dice::new(seed, Digest::of(b"battle"), Digest::default(), 0)
}

/// The state of a fight. A fighter is identified by its index in `fighters`.
#[derive(Clone, Debug)]
pub(crate) struct Field<G: Ground> {
    pub(crate) beat: u32,
    /// The fighters of the setup, and then those added since. None is ever removed.
    pub(crate) fighters: Vec<Fighter<G::Place>>,
    /// The entries of all the fighters, so that a power for a kind that is absent needs no search.
    pub(super) kinds: EntryMask,
    /// The fighters who have fallen, and whose deaths have yet to be resolved.
    pub(super) dying: Vec<usize>,
    pub(super) dice: Dice,
    /// The total damage that the defenders have taken.
    pub(crate) damage: Amount,
    /// How many fighters have been killed by traps and moats.
    pub(crate) trapped: u32,
    /// The traits whose powers have been used.
    pub(crate) used: BTreeSet<Index<kind::Trait>>,
    /// The side that won, once the fight is over.
    pub(crate) winner: Option<usize>,
    pub(crate) ground: G,
}

/// A mutable field, with the setup and the content that it needs, and the sink that receives its events.
pub(crate) struct FieldMut<'a, G: Ground> {
    pub(super) content: &'a Content,
    pub(super) setup: &'a G::Setup,
    pub(super) field: &'a mut Field<G>,
    pub(super) emit: &'a mut dyn FnMut(Happening),
}

impl<G: Ground> Deref for FieldMut<'_, G> {
    type Target = Field<G>;

    fn deref(&self) -> &Field<G> {
        self.field
    }
}

impl<G: Ground> DerefMut for FieldMut<'_, G> {
    fn deref_mut(&mut self) -> &mut Field<G> {
        self.field
    }
}

impl<G: Ground> Field<G> {
    /// Creates a field at beat 0. The caller must still put the fighters on the ground.
    pub(super) fn of(seed: Seed, fighters: Vec<Fighter<G::Place>>, ground: G) -> Self {
        let (beat, dying, damage, trapped, used, winner) = Default::default();
        let kinds = fighters.iter().map(|it| it.entry.as_usize()).collect();
        Self { beat, fighters, kinds, dying, dice: dice_of(seed), damage, trapped, used, winner, ground }
    }

    /// Goes on with the dice of another seed, which the caller must also put in the setup.
    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.dice = dice_of(seed).after(self.dice.draws());
    }

    /// Adds a fighter in the course of the fight, and returns its index.
    pub(super) fn add(&mut self, fighter: Fighter<G::Place>) -> usize {
        self.kinds = self.kinds | EntryMask::of(fighter.entry.as_usize());
        self.fighters.push(fighter);
        self.fighters.len() - 1
    }

    /// Borrows the field together with everything needed to play it.
    pub(crate) fn edit<'a>(
        &'a mut self,
        setup: &'a G::Setup,
        content: &'a Content,
        emit: &'a mut dyn FnMut(Happening),
    ) -> FieldMut<'a, G> {
        FieldMut { content, setup, field: self, emit }
    }
}

impl<G: Ground> FieldMut<'_, G> {
    /// Plays until the fight reaches `beat` or has a winner.
    pub(crate) fn play_until(&mut self, beat: u32, stepper: Stepper) {
        while self.winner.is_none() && self.beat < beat {
            if stepper == Stepper::Reference {
                self.ground.clear_caches();
            }
            self.beat += 1;
            G::take_turns(self);
            G::close_beat(self);
        }
    }

    /// Carries out an order, unless the fight is over.
    pub(crate) fn obey(&mut self, signal: Signal) {
        if self.winner.is_none() {
            G::obey(self, signal);
            G::close_beat(self);
        }
    }

    /// Plays from the start up to `beat`, giving each signal at its recorded beat.
    pub(crate) fn replay(&mut self, signals: &[(u32, Signal)], beat: u32) {
        for &(beat, signal) in signals {
            self.play_until(beat, Stepper::Fast);
            self.obey(signal);
        }
        self.play_until(beat, Stepper::Fast);
    }

    /// Where a fighter is in its second, from 0. Fighters are `stagger` beats apart, so that they don't act in unison.
    #[inline]
    pub(super) fn phase(&self, who: usize, stagger: u32) -> u32 {
        (self.beat + who as u32 * stagger) % BEATS_A_SECOND
    }

    /// Ends a fighter's expired ailments and, once a second, applies the others.
    #[inline]
    pub(super) fn suffer(&mut self, who: usize, phase: u32) {
        if self.fighters[who].next_expiry <= self.beat {
            self.recover(who);
        }
        if phase == 0 {
            self.apply_damage_over_time(who);
        }
    }

    /// Resolves the deaths of this beat, and those that they cause.
    pub(super) fn resolve_deaths(&mut self) {
        while let Some(who) = self.dying.pop() {
            self.die(who);
        }
    }
}
