//! How a game changes. A command becomes a [`Plan`], which is checked against a world that it can't touch; a
//! [`Turn`] then carries the plan out, and that can't fail.

mod aspects;
pub(super) mod building;
mod clock;
pub(super) mod crafting;
mod effects;
mod fear;
mod features;
mod floors;
mod fusion;
mod hallway;
mod jobs;
mod meals;
pub(super) mod plan;
mod prospects;
mod ruin;
mod staffing;
mod timers;
mod trace;
mod triggers;
pub(super) mod war;

use alloc::{boxed::Box, collections::VecDeque, vec::Vec};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    simulation::PaymentSource,
    traits::{Event, Stepper},
};

use self::{
    plan::{Action, Plan},
    timers::Due,
    triggers::Cue,
};
use super::{
    Command, Happening, Refusal,
    content::Content,
    state::{Scene, World},
};
use crate::{
    play::war::Threat,
    rules::{outcome::Fact, stat::Read},
    state::{
        holder::Subject,
        inhabitant::Inhabitant,
        room::{Chore, JobSite, RoomId},
    },
};

/// A world while it is being changed.
pub(crate) struct Turn<'a> {
    content: &'a Content,
    world: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    luck: Luck,
    /// Triggered rules wait here until what set them off is complete, so none sees a change half made.
    cues: VecDeque<Cue>,
    /// How many more cues this moment or command may follow.
    cues_left: u32,
    /// Working space.
    due: Vec<Due>,
    finished_orders: Vec<RoomId>,
    line: Vec<u16>,
}

/// A preview rolls no dice, so it can't give away what they would show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Luck {
    Rolled,
    Withheld,
    /// Withheld, and something has been left out for want of it.
    Missed,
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
        let (cues, due, finished_orders, line) = Default::default();
        Self {
            content,
            world,
            sink,
            stepper,
            luck: Luck::Rolled,
            cues,
            cues_left: Cue::MOST,
            due,
            finished_orders,
            line,
        }
    }

    fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, world: self.world }
    }

    /// Whether dice may be rolled. If not, a preview learns that it has left something out.
    fn may_roll(&mut self) -> bool {
        self.luck = if self.luck == Luck::Rolled { Luck::Rolled } else { Luck::Missed };
        self.luck == Luck::Rolled
    }

    #[inline]
    fn tell(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        if self.derived.trace.is_some() {
            self.trace_purchase(&self.scene().up_to_date(command));
        }
        let outcome = match *command {
            // It needs no plan.
            Command::Wait(span) => self.scene().end_of_wait(span).map(|until| self.wait(until)),
            _ => self.scene().affordable_plan(command).map(|plan| self.carry_out(plan)),
        };
        if let Err(reason) = &outcome {
            self.tell(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
        }
        outcome
    }

    /// Carries a plan out with no dice and no time passing, and finishes at once any job that it begins.
    pub(crate) fn rehearse(&mut self, plan: Plan) -> Luck {
        self.luck = Luck::Withheld;
        let site = match plan.action {
            Action::Build { .. } => Some(JobSite::Room(self.rooms.len())),
            Action::Fuse { room, .. } => Some(JobSite::Room(room)),
            Action::Begin(site, _) => Some(site),
            _ => None,
        };
        let rooms = self.rooms.len() + usize::from(matches!(plan.action, Action::Build { .. }));
        self.carry_out(plan);
        // If a rule has brought a room down meanwhile, places have shifted and the job is left unfinished.
        if let Some(site) = site.filter(|_| self.rooms.len() == rooms) {
            self.finish_job(site);
            self.wind_up();
        }
        self.luck
    }

    fn carry_out(&mut self, Plan { cost, takes, action }: Plan) {
        self.world.treasury.set_time(self.world.now);
        self.world.treasury.pay(&cost, action.source(self.content), PaymentSource::Stock);
        match action {
            Action::Wait => {}
            Action::Build { site, naming, doors } => self.break_ground(&site, naming, doors, cost, takes),
            Action::Begin(room, chore) => self.begin_job(room, chore, cost, takes),
            Action::Cancel(room) => self.cancel_job(room),
            Action::Door { rooms, is_open } => self.set_door(rooms, is_open),
            Action::Recruit(species, naming) => {
                let name = self.registry.take(naming);
                self.admit(Inhabitant::new(name, species, self.content));
            }
            Action::Move(who, to, role) => self.reassign(who, to, role),
            Action::AddPost(who, room) => self.add_post(who, room),
            Action::Dismiss(who) => self.depart(who, super::Departure::Dismissed),
            Action::Prioritize(room, on) => self.prioritize(room, on),
            Action::Switch(subject, rule) => self.flip(subject, rule),
            Action::Use(subject, rule, prisoner) => {
                let prisoner = prisoner.map(|place| self.take_prisoner(place).class);
                self.take_effect(Cue { prisoner, ..Cue::new(self.holder(subject), rule) });
            }
            Action::Order(room, rule, prisoner) => self.order(room, rule, prisoner, cost, takes),
            Action::CancelOrder(order) => self.cancel_order(order),
            Action::Uninstall(room, feature) => self.strip(room, feature),
            Action::Fuse { room, parents, species, naming } => {
                let (name, vat) = (self.registry.take(naming), Some(self.rooms.id_at(room)));
                parents.into_iter().for_each(|who| self.inhabitants[who].vat = vat);
                self.trace(Read::OnFusion, Subject::Room(room));
                self.begin_job(JobSite::Room(room), Chore::Fuse { species, name }, cost, takes);
            }
            Action::SetTrap { kind, stocked, room, tile } => self.set_trap(kind, stocked, room, tile),
            Action::LiftTrap(trap) => self.lift_trap(trap),
            Action::Rally(who, to) => self.rally(who, to),
            Action::Surrender => self.settle_invasion(Fact::Surrendered),
            Action::Breed(room, species) => self.choose_brood(room, species),
        }
        self.wind_up();
    }

    /// What follows every accepted command but a wait.
    fn wind_up(&mut self) {
        self.follow_cues();
        self.review_war();
        self.sample(false);
        self.come_to_rest();
    }

    /// Brings the stats up to date in the middle of a moment or a command.
    #[inline]
    fn refresh(&mut self) {
        if self.stepper == Stepper::Fast {
            self.world.refresh_stats(self.content);
        } else {
            self.world.derive_stats(self.content);
        }
    }

    fn refresh_inhabitants(&mut self) {
        if self.stepper == Stepper::Fast { self.world.refresh_inhabitants(self.content) } else { self.refresh() }
    }

    /// Leaves the world as it must be between moments: with fresh stats, and knowing what comes next.
    fn come_to_rest(&mut self) {
        // A rule that sampling set off may have decided the invasion.
        self.close_war();
        self.cues_left = Cue::MOST;
        if self.stepper == Stepper::Fast {
            self.world.refresh(self.content);
            self.world.look_ahead(self.content);
        } else {
            self.world.derive(self.content);
        }
    }
}

impl World {
    /// Makes a world that was just set up or loaded ready to play. Nothing in it counts as starting now.
    pub(crate) fn awaken(&mut self, content: &Content, is_new: bool, threat: Option<Threat>) {
        self.derive(content);
        let mut unheard = drop;
        let mut turn = Turn::new(content, self, Stepper::Fast, &mut unheard);
        turn.cues_left = 0;
        turn.review_timers();
        if is_new {
            turn.sample(false);
            threat.into_iter().for_each(|threat| turn.stage_invasion(&threat));
            turn.review_war();
        }
        turn.come_to_rest();
    }
}
