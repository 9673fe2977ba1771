//! How a game changes. A command becomes a [`Plan`], which is checked against a world that it can't touch; a
//! [`Turn`] then carries the plan out, and that can't fail. Each module here has both halves for one side of the game.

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
mod sky;
mod statuses;
mod travel;
pub(super) mod triggers;
mod walking;
mod wandering;

use alloc::boxed::Box;
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    simulation::PaymentSource,
    traits::{Event, Stepper},
};

use crate::{
    Command, Content, Happening, Refusal,
    battle::LONGEST_BATTLE,
    play::{plan::Plan, triggers::Chain},
    state::{Scene, World},
};

/// A world while it is being changed.
pub(crate) struct Turn<'a> {
    content: &'a Content,
    world: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    /// How many more rules this moment or command may set off from within other rules, and how deep they are now.
    chain: Chain,
}

impl Deref for Turn<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.world
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut World {
        self.world
    }
}

impl<'a> Turn<'a> {
    pub(crate) fn new(
        content: &'a Content,
        world: &'a mut World,
        stepper: Stepper,
        sink: &'a mut dyn FnMut(Event<Happening>),
    ) -> Self {
        Self { content, world, sink, stepper, chain: Chain::FRESH }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, world: self.world }
    }

    fn tell(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        let outcome = match self.scene().lasts(command) {
            // By far the commonest command, and one that needs no plan.
            Some(ticks) => self.scene().can_wait(ticks).map(|()| self.pass_time(command)),
            None => self.scene().affordable_plan(command).map(|plan| self.carry_out(plan)),
        };
        if let Err(reason) = &outcome {
            self.tell(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
        }
        outcome
    }

    /// A wait first plays a battle to its end.
    fn pass_time(&mut self, command: &Command) {
        if self.war.battle.is_some() {
            self.carry_out(Plan::to(|turn| turn.fight(None, LONGEST_BATTLE)));
        }
        self.wait((self.now + self.scene().lasts(command).unwrap_or_default()).min(self.content.calendar.end()));
    }

    fn carry_out(&mut self, plan: Plan) {
        self.world.treasury.set_time(self.world.now);
        for (cost, source) in plan.charges() {
            self.treasury.pay(cost, source, PaymentSource::Stock);
        }
        plan.returns.iter().for_each(|(resource, amount)| self.treasury.gain(resource, amount, plan.source));
        (plan.act)(self);
        self.wind_up();
    }

    /// What follows every accepted command but a wait, every hour, and every job.
    pub(crate) fn wind_up(&mut self) {
        loop {
            self.refresh();
            if !(self.finish_a_job()
                || self.rise_a_level()
                || self.reach_a_milestone()
                || self.store_one_too_many()
                || self.be_raided()
                || self.lose_fleeting_mutations())
            {
                return self.come_to_rest();
            }
        }
    }

    /// Says that a pace, a rate or a limit may have changed.
    fn unsettle(&mut self) {
        self.derived.is_stale = true;
    }

    fn refresh(&mut self) {
        self.world.refresh(self.content);
    }

    /// Leaves the world as it must be between moments: with fresh paces, and knowing what comes next.
    fn come_to_rest(&mut self) {
        self.chain = Chain::FRESH;
        if self.stepper == Stepper::Reference {
            self.world.forget(self.content);
        }
        self.refresh();
        self.world.look_ahead(self.content);
    }
}
