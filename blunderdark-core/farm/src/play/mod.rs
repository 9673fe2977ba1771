//! Everything that changes a game: the commands, the passing of time, and the rules that they trigger.
//!
//! A command runs in two phases. A `plan_...` function checks it against a read-only [`WorldRef`], and returns a
//! [`Plan`](plan::Plan) or a refusal. The plan is then carried out on a [`WorldMut`], which can't fail. A refused
//! command therefore changes nothing, and previews can use the same checks as `step`.
//!
//! `commands` dispatches each command, `clock` advances time, `triggers` finds the rules that fire, and `effects`
//! applies them. `plan`, `lookup` and `checks` are shared by the planning functions, and `stores` makes one-off gains
//! and payments. Each other module holds both phases for one part of the game, such as crops or sieges.
//!
//! Throughout, `who` is an index into the list of zombies, and `index`, `plot`, `lab` and `trough` are indices into the
//! list of buildings. Removing a zombie or a building shifts the later indices. `goods` is the entry that is being paid
//! for: price modifiers are matched against it, and the ledger books the payment under it.

mod abilities;
pub(super) mod advancement;
pub(super) mod aftermath;
pub(super) mod care;
pub(super) mod checks;
pub(super) mod clock;
pub(super) mod commands;
pub(super) mod construction;
pub(super) mod crops;
pub(super) mod delving;
mod dice;
mod documents;
mod effects;
mod events;
mod fighting;
mod fusion;
pub(super) mod horde;
pub(super) mod jobs;
pub(super) mod land;
mod lookup;
pub(super) mod luck;
pub(super) mod mutation;
pub(super) mod orders;
pub(super) mod plan;
mod prestige;
mod prizes;
mod raid;
pub(super) mod rehearsal;
mod shop;
pub(super) mod siege;
mod spoilage;
pub(crate) mod statuses;
mod stores;
pub(super) mod travel;
pub(super) mod triggers;
pub(super) mod walking;
mod wandering;
pub(super) mod weather;

use core::ops::{Deref, DerefMut};

use blunderdark_kernel::traits::{Event, Stepper};

use crate::{
    Content, Happening,
    derived::{conditions::Conditions, stats::Stats},
    play::{lookup::Lookup, triggers::CascadeBudget},
    state::{World, WorldRef},
};

/// A mutable world, with its content and the sink that receives its events.
pub(crate) struct WorldMut<'a> {
    content: &'a Content,
    state: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    /// The remaining budget for rules that fire other rules. It is reset after each moment and each command.
    cascade: CascadeBudget,
    /// Whether a raid that begins now is left for the player to play, and not played to its end at once.
    is_watching: bool,
    /// Whether this is a [rehearsal](rehearsal::Rehearsal), in which no luck decides anything.
    is_rehearsal: bool,
}

impl Deref for WorldMut<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.state
    }
}

impl DerefMut for WorldMut<'_> {
    fn deref_mut(&mut self) -> &mut World {
        self.state
    }
}

impl<'a> WorldMut<'a> {
    pub(crate) fn new(
        content: &'a Content,
        state: &'a mut World,
        stepper: Stepper,
        sink: &'a mut dyn FnMut(Event<Happening>),
    ) -> Self {
        Self { content, state, sink, stepper, cascade: CascadeBudget::FRESH, is_watching: false, is_rehearsal: false }
    }

    pub(crate) fn as_ref(&self) -> WorldRef<'_> {
        WorldRef::new(self.content, self.state)
    }

    #[inline]
    pub(crate) fn stats(&self) -> Stats<'_> {
        self.as_ref().stats()
    }

    #[inline]
    pub(crate) fn conditions(&self) -> Conditions<'_> {
        self.as_ref().conditions()
    }

    #[inline]
    pub(crate) fn lookup(&self) -> Lookup<'_> {
        self.as_ref().lookup()
    }

    /// Sends an event to the sink, stamped with the current tick and date.
    fn emit(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    /// Returns a sink for the events of a battle. They all get the current tick, because the farm's clock stops during
    /// a battle.
    fn battle_sink(&mut self) -> impl FnMut(Happening) {
        let (tick, date, sink) = (self.now.since(self.start), self.content.calendar.date(self.now), &mut *self.sink);
        move |what| sink(Event::new(tick, date, what))
    }

    /// Records that a cached pace, rate or limit may be out of date, so that the next `refresh` recomputes them.
    fn mark_dirty(&mut self) {
        self.derived.is_dirty = true;
    }

    /// Recomputes the cached paces, rates and limits if they have been marked dirty.
    fn refresh(&mut self) {
        self.state.refresh(self.content);
    }
}
