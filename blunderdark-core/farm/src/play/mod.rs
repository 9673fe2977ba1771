//! How a game changes. A command is first checked against a read-only [`WorldRef`], which gives a [`Plan`](plan::Plan) or a
//! refusal. The plan is then carried out on a [`WorldMut`], which can't fail.
//!
//! Each module has the functions of both phases for one part of the game. `commands` sends each command to its module.

mod abilities;
pub(super) mod advancement;
pub(super) mod aftermath;
pub(super) mod care;
pub(super) mod checks;
pub(super) mod clock;
pub(super) mod commands;
pub(super) mod construction;
pub(super) mod crops;
mod documents;
mod effects;
mod events;
mod fighting;
mod fusion;
pub(super) mod horde;
pub(super) mod jobs;
pub(super) mod land;
mod lookup;
pub(super) mod mutation;
pub(super) mod orders;
pub(super) mod plan;
mod prestige;
mod raid;
mod shop;
pub(super) mod siege;
mod statuses;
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
    /// How many more rules this moment or command may set off from within other rules, and how deep they are now.
    cascade: CascadeBudget,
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
        Self { content, state, sink, stepper, cascade: CascadeBudget::FRESH }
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

    fn emit(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    /// A sink for the events of a battle, which dates them all at the present tick.
    fn battle_sink(&mut self) -> impl FnMut(Happening) {
        let (tick, date, sink) = (self.now.since(self.start), self.content.calendar.date(self.now), &mut *self.sink);
        move |what| sink(Event::new(tick, date, what))
    }

    /// Says that a pace, a rate or a limit may have changed.
    fn mark_dirty(&mut self) {
        self.derived.is_dirty = true;
    }

    fn refresh(&mut self) {
        self.state.refresh(self.content);
    }
}
