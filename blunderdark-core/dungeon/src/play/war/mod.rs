//! Invasions. One plays out inside a wait: in each tick every band of invaders fights a round or takes a turn, so a
//! frontend can show it and the player can act in between.

mod alarm;
mod band;
mod end;
mod fight;
mod losses;
mod rally;
mod sack;
mod traps;

use alloc::vec::Vec;

use blunderdark_kernel::{
    simulation::Dice,
    traits::require,
    values::{Digest, Name, Tick, Ticks},
};

use crate::{
    Refusal,
    derived::tally::{Focus, Tally},
    play::Turn,
    rules::{
        outcome::Stage,
        stat::{Read, Stat},
        trigger::Trigger,
    },
    state::{Scene, holder::Subject, war::Invasion},
};

pub(crate) use self::{alarm::Threat, losses::Exit};

impl Scene<'_> {
    pub(crate) fn at_peace(self) -> Result<(), Refusal> {
        require(!self.is_invaded(), || Refusal::UnderAttack {})
    }

    pub(crate) fn under_attack(self) -> Result<(), Refusal> {
        require(self.is_invaded(), || Refusal::NoInvasion {})
    }

    /// The first invader in a room with this id or tag.
    pub(crate) fn foe_with(self, room: usize, word: Name) -> Option<Name> {
        self.foes_in(room).find(|foe| self.content.invaders[foe.class].words.contains(&word)).map(|foe| foe.name)
    }

    /// The next tick at which an invasion needs attention.
    pub(crate) fn next_alarm(self) -> Tick {
        let Some(warfare) = &self.content.warfare else { return Tick::NEVER };
        let undrawn = if self.is_quiet { Tick::NEVER } else { self.now };
        let scheduled = self.war.next.map_or(undrawn, |next| Tick(next.0.saturating_sub(warfare.warning.0)));
        let warning = || scheduled.min(self.summons_due(warfare).unwrap_or(Tick::NEVER));
        self.war.invasion.as_ref().map_or_else(warning, |invasion| invasion.due).max(self.now + Ticks(1))
    }
}

impl Turn<'_> {
    /// The invaders' share of a tick.
    pub(super) fn wage_war(&mut self) {
        let Some(warfare) = &self.content.warfare else { return };
        let Some(stage) = self.war.invasion.as_ref().filter(|it| it.due <= self.now).map(Invasion::stage) else {
            return;
        };
        let Some(dice) = &mut self.fate() else { return };
        if stage == Stage::Coming {
            return self.arrive(warfare, dice);
        }
        self.march();
        for band in 0..self.war.invasion.as_ref().map_or(0, |invasion| invasion.bands.len()) {
            if self.scene().ending(warfare).is_none() {
                self.take_turn(band, warfare, dice);
                self.follow_cues();
            }
        }
    }

    /// Winds up an invasion that is decided, and sees to the next. It follows every moment and every command.
    pub(super) fn review_war(&mut self) {
        self.close_war();
        if let Some(warfare) = self.content.warfare.as_ref().filter(|_| self.war.invasion.is_none()) {
            self.watch_the_horizon(warfare);
        }
    }

    #[inline]
    pub(super) fn close_war(&mut self) {
        if self.war.invasion.is_some()
            && let Some(warfare) = &self.content.warfare
            && let Some(ending) = self.scene().ending(warfare)
        {
            self.end_invasion(ending, warfare);
        }
    }

    /// Fresh dice for whatever invaders do now, unless this is a preview.
    fn fate(&mut self) -> Option<Dice> {
        self.may_roll().then(|| {
            self.war.rolls = self.war.rolls.wrapping_add(1);
            Dice::new(self.seed, Digest::of(b"invasion"), Digest::default(), self.war.rolls)
        })
    }

    /// Changes the invasion. There is always one where this is called.
    fn with_invasion<T: Default>(&mut self, change: impl FnOnce(&mut Invasion) -> T) -> T {
        self.world.war.invasion.as_mut().map(change).unwrap_or_default()
    }

    /// Every stat that is read in battle, as things stand, of a room and of those in it.
    fn battle_in(&self, room: usize) -> Tally {
        let occupants = self.derived.roll.occupants(room).map(Subject::Inhabitant);
        self.scene().tally(Read::InBattle, [Subject::Room(room)].into_iter().chain(occupants))
    }

    /// Some stats of every room.
    fn of_rooms(&self, stats: &[Stat]) -> Tally {
        self.scene().tally(Focus::on(stats), (0..self.rooms.len()).map(Subject::Room))
    }

    /// Cues the rules of a room and of all who are in it.
    fn stir(&mut self, room: usize, trigger: Trigger) {
        self.cue_all(Subject::Room(room), trigger, None);
        for who in self.derived.roll.occupants(room).collect::<Vec<_>>() {
            self.cue_all(Subject::Inhabitant(who), trigger, None);
        }
    }
}
