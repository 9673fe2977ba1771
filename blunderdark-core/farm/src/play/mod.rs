//! How a game changes. A command becomes a [`Plan`], which is checked against a world that it can't touch; a
//! [`WorldMut`] then carries the plan out, and that can't fail. Each module here has both halves for one side of the game.

mod advancement;
pub(super) mod aftermath;
mod building;
mod care;
mod clock;
mod crops;
mod effects;
mod horde;
mod jobs;
mod lab;
mod land;
mod orders;
pub(super) mod plan;
mod prestige;
mod raid;
mod shop;
mod siege;
mod statuses;
mod travel;
pub(super) mod triggers;
mod walking;
mod wandering;
mod weather;

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    simulation::PaymentSource,
    traits::{Event, Stepper},
};

use crate::{
    Command, Content, Happening, Refusal,
    battle::LONGEST_BATTLE,
    play::{plan::Plan, triggers::CascadeBudget},
    state::{World, WorldRef},
};

/// A world while it is being changed.
pub(crate) struct WorldMut<'a> {
    content: &'a Content,
    world: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    /// How many more rules this moment or command may set off from within other rules, and how deep they are now.
    cascade: CascadeBudget,
}

impl Deref for WorldMut<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.world
    }
}

impl DerefMut for WorldMut<'_> {
    fn deref_mut(&mut self) -> &mut World {
        self.world
    }
}

impl<'a> WorldMut<'a> {
    pub(crate) fn new(
        content: &'a Content,
        world: &'a mut World,
        stepper: Stepper,
        sink: &'a mut dyn FnMut(Event<Happening>),
    ) -> Self {
        Self { content, world, sink, stepper, cascade: CascadeBudget::FRESH }
    }

    pub(crate) fn world_ref(&self) -> WorldRef<'_> {
        WorldRef { content: self.content, world: self.world }
    }

    fn emit(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        let outcome = match self.world_ref().wait_length(command) {
            // By far the commonest command, and one that needs no plan.
            Some(ticks) => self.world_ref().can_wait(ticks).map(|()| self.pass_time(command)),
            None => self.world_ref().affordable_plan(command).map(|plan| self.execute(plan)),
        };
        if let Err(reason) = &outcome {
            self.emit(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
        }
        outcome
    }

    /// A wait first plays a battle to its end.
    fn pass_time(&mut self, command: &Command) {
        if self.war.battle.is_some() {
            self.execute(Plan::new(|world| world.fight(None, LONGEST_BATTLE)));
        }
        self.wait(
            (self.now + self.world_ref().wait_length(command).unwrap_or_default()).min(self.content.calendar.end()),
        );
    }

    fn execute(&mut self, plan: Plan) {
        self.world.treasury.set_time(self.world.now);
        for (cost, source) in plan.charges() {
            self.treasury.pay(cost, source, PaymentSource::Stock);
        }
        plan.returns.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, plan.source));
        (plan.action)(self);
        self.resolve_consequences();
    }

    /// What follows every accepted command but a wait, every hour, and every job.
    pub(crate) fn resolve_consequences(&mut self) {
        loop {
            self.refresh();
            if !(self.finish_a_job()
                || self.rise_a_level()
                || self.reach_a_milestone()
                || self.store_one_too_many()
                || self.run_pending_raid()
                || self.lose_fleeting_mutations())
            {
                return self.finish_moment();
            }
        }
    }

    /// Says that a pace, a rate or a limit may have changed.
    fn mark_dirty(&mut self) {
        self.derived.is_dirty = true;
    }

    fn refresh(&mut self) {
        self.world.refresh(self.content);
    }

    /// Leaves the world as it must be between moments: with fresh paces, and knowing what comes next.
    fn finish_moment(&mut self) {
        self.cascade = CascadeBudget::FRESH;
        if self.stepper == Stepper::Reference {
            self.world.rebuild_caches(self.content);
        }
        self.refresh();
        self.world.schedule_next_moment(self.content);
    }
}
