//! Invasions. One plays out inside a wait: in each tick every band of invaders fights a round or takes a turn, so a
//! frontend can show it and the player can act in between.

mod band;
mod end;
mod fight;
mod losses;
mod rally;
mod sack;
mod schedule;
mod traps;

use alloc::vec::Vec;

use blunderdark_kernel::{
    simulation::Dice,
    traits::require,
    values::{Digest, Name, Tick, Ticks},
};

use crate::{
    Refusal,
    derived::{active_clauses::ClauseFilter, modifiers::ModifierTable},
    play::WorldMut,
    rules::{
        outcome::Stage,
        stat::{Occasion, Stat},
        trigger::Trigger,
    },
    state::{WorldRef, holder::Subject, war::Invasion},
};

pub(crate) use self::{losses::Exit, schedule::StagedInvasion};

impl WorldRef<'_> {
    pub(crate) fn check_at_peace(self) -> Result<(), Refusal> {
        require(!self.is_invaded(), || Refusal::UnderAttack {})
    }

    pub(crate) fn check_under_attack(self) -> Result<(), Refusal> {
        require(self.is_invaded(), || Refusal::NoInvasion {})
    }

    /// The first invader in a room with this id or tag.
    pub(crate) fn foe_with(self, room: usize, tag: Name) -> Option<Name> {
        self.foes_in(room).find(|foe| self.content.invaders[foe.class].tag_names.contains(&tag)).map(|foe| foe.name)
    }

    /// The next tick at which an invasion needs attention.
    pub(crate) fn next_invasion_moment(self) -> Tick {
        let Some(warfare) = &self.content.warfare else { return Tick::NEVER };
        let undrawn = if self.is_quiet { Tick::NEVER } else { self.now };
        let scheduled = self.war.next.map_or(undrawn, |next| Tick(next.0.saturating_sub(warfare.warning.0)));
        let warning = || scheduled.min(self.summons_due(warfare).unwrap_or(Tick::NEVER));
        self.war.invasion.as_ref().map_or_else(warning, |invasion| invasion.due).max(self.now + Ticks(1))
    }
}

impl WorldMut<'_> {
    /// The invaders' share of a tick.
    pub(super) fn run_invasion_tick(&mut self) {
        let Some(warfare) = &self.content.warfare else { return };
        let Some(stage) = self.war.invasion.as_ref().filter(|it| it.due <= self.now).map(Invasion::stage) else {
            return;
        };
        let Some(dice) = &mut self.invasion_dice() else { return };
        if stage == Stage::Coming {
            return self.arrive(warfare, dice);
        }
        self.advance_defenders();
        for band in 0..self.war.invasion.as_ref().map_or(0, |invasion| invasion.bands.len()) {
            if self.as_ref().decided_ending(warfare).is_none() {
                self.take_turn(band, warfare, dice);
                self.run_pending();
            }
        }
    }

    /// Winds up an invasion that is decided, and sees to the next. It follows every moment and every command.
    pub(super) fn update_invasions(&mut self) {
        self.end_invasion_if_decided();
        if let Some(warfare) = self.content.warfare.as_ref().filter(|_| self.war.invasion.is_none()) {
            self.schedule_invasion(warfare);
        }
    }

    #[inline]
    pub(super) fn end_invasion_if_decided(&mut self) {
        if self.war.invasion.is_some()
            && let Some(warfare) = &self.content.warfare
            && let Some(ending) = self.as_ref().decided_ending(warfare)
        {
            self.end_invasion(ending, warfare);
        }
    }

    /// Fresh dice for whatever invaders do now, unless this is a preview.
    fn invasion_dice(&mut self) -> Option<Dice> {
        self.may_roll().then(|| {
            self.war.rolls = self.war.rolls.wrapping_add(1);
            Dice::new(self.seed, Digest::of(b"invasion"), Digest::default(), self.war.rolls)
        })
    }

    /// Changes the invasion. There is always one where this is called.
    fn with_invasion<T: Default>(&mut self, change: impl FnOnce(&mut Invasion) -> T) -> T {
        self.state.war.invasion.as_mut().map(change).unwrap_or_default()
    }

    /// Every stat that is read in battle, as things stand, of a room and of those in it.
    fn battle_modifiers_in(&self, room: usize) -> ModifierTable {
        let occupants = self.derived.occupancy.occupants(room).map(Subject::Inhabitant);
        self.as_ref().modifier_table(Occasion::InBattle, [Subject::Room(room)].into_iter().chain(occupants))
    }

    /// Some stats of every room.
    fn room_modifiers(&self, stats: &[Stat]) -> ModifierTable {
        self.as_ref().modifier_table(ClauseFilter::for_stats(stats), (0..self.rooms.len()).map(Subject::Room))
    }

    /// Cues the rules of a room and of all who are in it.
    fn queue_for_room(&mut self, room: usize, trigger: Trigger) {
        self.queue_for_holder(Subject::Room(room), trigger, None);
        for who in self.derived.occupancy.occupants(room).collect::<Vec<_>>() {
            self.queue_for_holder(Subject::Inhabitant(who), trigger, None);
        }
    }
}
