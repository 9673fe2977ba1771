//! How a game changes. A command becomes a [`Plan`], which is checked against a world that it can't touch; a
//! [`WorldMut`] then carries the plan out, and that can't fail.

mod applicability;
pub(super) mod building;
mod clock;
pub(super) mod crafting;
mod damage;
mod effects;
mod fear;
mod features;
mod floors;
mod fusion;
mod hallway;
mod jobs;
mod meals;
pub(super) mod plan;
mod profiles;
mod staffing;
mod timers;
mod tracing;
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
    timers::DueRule,
    triggers::PendingTrigger,
    war::StagedInvasion,
};
use crate::{
    Command, Happening, Refusal,
    content::Content,
    rules::{outcome::Fact, stat::Occasion},
    state::{
        World, WorldRef,
        holder::Subject,
        inhabitant::Inhabitant,
        room::{JobKind, JobSite, RoomId},
    },
};

/// A world while it is being changed.
pub(crate) struct WorldMut<'a> {
    content: &'a Content,
    state: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    dice_mode: DiceMode,
    /// Triggered rules wait here until what set them off is complete, so none sees a change half made.
    trigger_queue: VecDeque<PendingTrigger>,
    /// How many more cues this moment or command may follow.
    triggers_left: u32,
    /// Working space.
    due: Vec<DueRule>,
    finished_orders: Vec<RoomId>,
    meal_queue: Vec<u16>,
}

/// A preview rolls no dice, so it can't give away what they would show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DiceMode {
    Rolled,
    Withheld,
    /// Withheld, and something has been left out for want of it.
    Needed,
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
        world: &'a mut World,
        stepper: Stepper,
        sink: &'a mut dyn FnMut(Event<Happening>),
    ) -> Self {
        let (trigger_queue, due, finished_orders, line) = Default::default();
        Self {
            content,
            state: world,
            sink,
            stepper,
            dice_mode: DiceMode::Rolled,
            trigger_queue,
            triggers_left: PendingTrigger::MAX_PER_MOMENT,
            due,
            finished_orders,
            meal_queue: line,
        }
    }

    fn as_ref(&self) -> WorldRef<'_> {
        WorldRef { content: self.content, state: self.state }
    }

    /// Whether dice may be rolled. If not, a preview learns that it has left something out.
    fn may_roll(&mut self) -> bool {
        self.dice_mode = if self.dice_mode == DiceMode::Rolled { DiceMode::Rolled } else { DiceMode::Needed };
        self.dice_mode == DiceMode::Rolled
    }

    #[inline]
    fn emit(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<(), Refusal> {
        if self.derived.trace.is_some() {
            self.record_purchase(&command.with_current_ids(self.content, Some(self.as_ref())));
        }
        let outcome = match *command {
            // It needs no plan.
            Command::Wait(span) => self.as_ref().end_of_wait(span).map(|until| self.wait(until)),
            _ => self.as_ref().affordable_plan(command).map(|plan| self.execute(plan)),
        };
        if let Err(reason) = &outcome {
            self.emit(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
        }
        outcome
    }

    /// Carries a plan out with no dice and no time passing, and finishes at once any job that it begins.
    pub(crate) fn dry_run(&mut self, plan: Plan) -> DiceMode {
        self.dice_mode = DiceMode::Withheld;
        let site = plan.action.job_site(self.rooms.len());
        let rooms = self.rooms.len() + usize::from(matches!(plan.action, Action::Build { .. }));
        self.execute(plan);
        // If a rule has brought a room down meanwhile, places have shifted and the job is left unfinished.
        if let Some(site) = site.filter(|_| self.rooms.len() == rooms) {
            self.finish_job(site);
            self.finish_command();
        }
        self.dice_mode
    }

    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    fn execute(&mut self, Plan { cost, takes, action }: Plan) {
        self.state.treasury.set_time(self.state.now);
        match action.ledger_source(self.content) {
            Some(source) => self.state.treasury.pay(&cost, source, PaymentSource::Stock),
            None => debug_assert!(cost.is_empty(), "an action with a price needs a ledger heading"),
        }
        match action {
            Action::Wait => {}
            Action::Build { site, naming, doors } => self.begin_building(&site, naming, doors, cost, takes),
            Action::Begin(room, job_kind) => self.begin_job(room, job_kind, cost, takes),
            Action::Cancel(room) => self.cancel_job(room),
            Action::Door { rooms, is_open } => self.set_door(rooms, is_open),
            Action::Recruit(species, naming) => {
                let name = self.registry.take(naming);
                self.add_inhabitant(Inhabitant::new(name, species, self.content));
            }
            Action::Move(who, to, role) => self.reassign(who, to, role),
            Action::AddPost(who, room) => self.add_post(who, room),
            Action::Dismiss(who) => self.depart(who, super::Departure::Dismissed),
            Action::Prioritize(room, on) => self.prioritize(room, on),
            Action::Switch(subject, rule) => self.flip_switch(subject, rule),
            Action::Use(subject, rule, prisoner) => {
                let prisoner = prisoner.map(|index| self.take_prisoner(index).class);
                self.take_effect(PendingTrigger { prisoner, ..PendingTrigger::new(self.holder(subject), rule) });
            }
            Action::Order(room, rule, prisoner) => self.queue_order(room, rule, prisoner, cost, takes),
            Action::CancelOrder(order) => self.cancel_order(order),
            Action::Uninstall(room, feature) => self.remove_upgrade(room, feature),
            Action::Fuse { room, parents, species, naming } => {
                let (name, fusion_room) = (self.registry.take(naming), Some(self.rooms.id_at(room)));
                parents.into_iter().for_each(|who| self.inhabitants[who].fusion_room = fusion_room);
                self.record_reads(Occasion::OnFusion, Subject::Room(room));
                self.begin_job(JobSite::Room(room), JobKind::Fuse { species, name }, cost, takes);
            }
            Action::SetTrap { kind, stocked, room, tile } => self.set_trap(kind, stocked, room, tile),
            Action::LiftTrap(trap) => self.lift_trap(trap),
            Action::Rally(who, to) => self.rally(who, to),
            Action::Surrender => self.decide_invasion(Fact::Surrendered),
            Action::Breed(room, species) => self.choose_brood(room, species),
        }
        self.finish_command();
    }

    /// What follows every accepted command but a wait.
    fn finish_command(&mut self) {
        self.run_pending();
        self.update_invasions();
        self.sample(false);
        self.settle();
    }

    /// Brings the stats up to date in the middle of a moment or a command.
    #[inline]
    fn refresh(&mut self) {
        if self.stepper == Stepper::Fast {
            self.state.refresh_stats(self.content);
        } else {
            self.state.rebuild_stats(self.content);
        }
    }

    fn refresh_inhabitants(&mut self) {
        if self.stepper == Stepper::Fast { self.state.refresh_inhabitants(self.content) } else { self.refresh() }
    }

    /// Leaves the world as it must be between moments: with fresh stats, and knowing what comes next.
    fn settle(&mut self) {
        // A rule that sampling set off may have decided the invasion.
        self.end_invasion_if_decided();
        self.triggers_left = PendingTrigger::MAX_PER_MOMENT;
        if self.stepper == Stepper::Fast {
            self.state.refresh(self.content);
            self.state.find_next_moment(self.content);
        } else {
            self.state.rebuild_derived(self.content);
        }
    }
}

impl World {
    /// Makes a world that was just set up or loaded ready to play. Nothing in it counts as starting now.
    pub(crate) fn initialise(&mut self, content: &Content, is_new: bool, staged: Option<StagedInvasion>) {
        self.rebuild_derived(content);
        let mut discard = drop;
        let mut world = WorldMut::new(content, self, Stepper::Fast, &mut discard);
        world.triggers_left = 0;
        world.reconcile_timers();
        if is_new {
            world.sample(false);
            staged.into_iter().for_each(|staged| world.stage_invasion(&staged));
            world.update_invasions();
        }
        world.settle();
    }
}
