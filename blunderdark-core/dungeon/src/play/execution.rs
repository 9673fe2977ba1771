//! Runs a command: plans it, pays for it, executes the plan and settles the world.

use alloc::boxed::Box;

use blunderdark_kernel::{content::Cost, simulation::PaymentSource, traits::Stepper};

use super::war::surrender;
use crate::{
    Cause, Command, Departure, Happening, Refusal,
    content::Content,
    play::{
        DiceMode, WorldMut, abilities,
        action::{Action, Plan},
        building, checks, clock, crafting, features, hallway, jobs, plan, population, sampling, staffing,
        stores::{self, Origin, Place},
        timers, tracing,
        triggers::{self, PendingTrigger},
        war::{self, StagedInvasion, rally, schedule, traps},
    },
    rules::stat::Occasion,
    state::{
        World,
        holder::Subject,
        inhabitant::Inhabitant,
        room::{JobKind, JobSite},
    },
};

impl World {
    /// Prepares a world that was just set up or loaded for play. The trigger budget is zero meanwhile, so that no
    /// `start` rule fires for what the world already contains.
    pub(crate) fn initialise(&mut self, content: &Content, is_new: bool, staged: Option<StagedInvasion>) {
        self.rebuild_derived(content);
        let mut discard = drop;
        let mut world = WorldMut::new(content, self, Stepper::Fast, &mut discard);
        world.triggers_left = 0;
        timers::reconcile_timers(&mut world);
        if is_new {
            sampling::sample(&mut world, false);
            staged.into_iter().for_each(|staged| schedule::stage_invasion(&mut world, &staged));
            war::update_invasions(&mut world);
        }
        settle(&mut world);
    }
}

/// Runs one command. A refused command only emits a `Refused` event.
pub(crate) fn run(world: &mut WorldMut<'_>, command: &Command) -> Result<(), Refusal> {
    if world.derived.trace.is_some() {
        tracing::record_purchase(world, &command.with_current_ids(world.content, Some(world.as_ref())));
    }
    let outcome = match *command {
        // A wait costs nothing and settles the world after each moment, so it needs no plan.
        Command::Wait(span) => checks::end_of_wait(world.as_ref(), span).map(|until| clock::wait(world, until)),
        _ => plan::affordable_plan(world.as_ref(), command).map(|plan| execute(world, plan)),
    };
    if let Err(reason) = &outcome {
        world.emit(Happening::Refused { command: Box::new(command.clone()), reason: Box::new(reason.clone()) });
    }
    outcome
}

/// Executes a plan for a preview, with no random draws and no time passing, and finishes at once any job that it
/// begins. Returns [`DiceMode::Needed`] if something was skipped because it needed a roll.
pub(crate) fn dry_run(world: &mut WorldMut<'_>, plan: Plan, assumes_success: bool) -> DiceMode {
    (world.dice_mode, world.assumes_success) = (DiceMode::Withheld, assumes_success);
    let site = plan.action.job_site(world.rooms.len());
    let rooms = world.rooms.len() + usize::from(plan.action.build_site().is_some());
    execute(world, plan);
    // If a rule has removed a room meanwhile, the room indices have shifted, so the job is left unfinished.
    if let Some(site) = site.filter(|_| world.rooms.len() == rooms) {
        jobs::finish_job(world, site);
        finish_command(world);
    }
    world.dice_mode
}

/// Does what the [`dry_run`] of an action would do besides the action itself. Every command samples fear and stocks,
/// which the next hour would do anyway.
pub(crate) fn dry_run_without(world: &mut WorldMut<'_>, action: &Action) {
    world.dice_mode = DiceMode::Withheld;
    world.state.treasury.set_time(world.state.now);
    finish_command(world);
    if action.job_site(world.rooms.len()).is_some() {
        finish_command(world);
    }
}

#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn execute(world: &mut WorldMut<'_>, Plan { cost, takes, action }: Plan) {
    world.state.treasury.set_time(world.state.now);
    if !cost.is_empty() {
        pay_for(world, &action, &cost);
    }
    match action {
        Action::Wait => {}
        Action::Build { site, naming, doors } => building::begin_building(world, &site, naming, doors, cost, takes),
        Action::Begin(room, job_kind) => jobs::begin_job(world, room, job_kind, cost, takes),
        Action::Cancel(room) => jobs::cancel_job(world, room),
        Action::Door { rooms, is_open } => hallway::set_door(world, rooms, is_open),
        Action::Recruit(species, naming) => {
            let name = world.registry.take(naming);
            population::add_inhabitant(world, Inhabitant::new(name, species, world.content));
        }
        Action::Move(who, to, role) => staffing::reassign(world, who, to, role),
        Action::AddPost(who, room) => staffing::add_post(world, who, room),
        Action::Dismiss(who) => population::depart(world, who, Departure::Dismissed),
        Action::Prioritize(room, on) => staffing::prioritize(world, room, on),
        Action::Switch(subject, rule) => abilities::flip_switch(world, subject, rule),
        Action::Use(subject, rule, prisoner) => {
            let prisoner = prisoner.map(|index| crafting::take_prisoner(world, index, rule).class);
            triggers::use_ability(
                world,
                PendingTrigger { prisoner, ..PendingTrigger::new(world.holder(subject), rule) },
            );
        }
        Action::Order(room, rule, prisoner) => crafting::queue_order(world, room, rule, prisoner, cost, takes),
        Action::CancelOrder(order) => crafting::cancel_order(world, order),
        Action::Uninstall(room, feature) => features::remove_upgrade(world, room, feature),
        Action::Fuse { room, parents, species, naming } => {
            let (name, fusion_room) = (world.registry.take(naming), Some(world.rooms.id_at(room)));
            parents.into_iter().for_each(|who| world.inhabitants[who].fusion_room = fusion_room);
            tracing::record_reads(world, Occasion::OnFusion, Subject::Room(room));
            jobs::begin_job(world, JobSite::Room(room), JobKind::Fuse { species, name }, cost, takes);
        }
        Action::SetTrap { kind, stocked, room, tile } => traps::set_trap(world, kind, stocked, room, tile),
        Action::LiftTrap(trap) => traps::lift_trap(world, trap),
        Action::Rally(who, to) => rally::rally(world, who, to),
        Action::Surrender => surrender::surrender(world),
        Action::Breed(room, species) => population::choose_brood(world, room, species),
    }
    finish_command(world);
}

#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn pay_for(world: &mut WorldMut<'_>, action: &Action, cost: &Cost) {
    use Action as A;
    let mut pay_rule = |subject, rule| {
        let origin = Origin::Rule(world.holder(subject), rule);
        stores::pay(world, cost, origin, PaymentSource::Stock)
    };
    let (cause, place) = match *action {
        A::Use(subject, rule, _) => return pay_rule(subject, rule),
        A::Order(room, rule, _) => return pay_rule(Subject::Room(room), rule),
        A::Build { ref site, naming, .. } => {
            (Cause::Building, Place { room: Some(naming.name()), floor: Some(site.floor) })
        }
        A::Begin(site, kind) => {
            let cause = match kind {
                JobKind::Build { .. } | JobKind::Demolish => Cause::Building,
                JobKind::Upgrade(_) => Cause::Upgrade,
                JobKind::Repair => Cause::Repair,
                JobKind::Research(_) => Cause::Research,
                JobKind::Dig => Cause::Digging,
                JobKind::Fuse { .. } => Cause::Fusion,
            };
            (cause, jobs::place_of(world, site))
        }
        A::Recruit(..) => (Cause::Recruiting, Place::default()),
        A::Fuse { room, .. } => (Cause::Fusion, Place::of(&world.rooms[room])),
        A::SetTrap { room, .. } => (Cause::Trap, Place::of(&world.rooms[room])),
        A::Wait
        | A::Cancel(_)
        | A::Door { .. }
        | A::Move(..)
        | A::AddPost(..)
        | A::Dismiss(_)
        | A::Prioritize(..)
        | A::Switch(..)
        | A::CancelOrder(_)
        | A::Uninstall(..)
        | A::LiftTrap(_)
        | A::Rally(..)
        | A::Surrender
        | A::Breed(..) => return debug_assert!(cost.is_empty(), "an action with a price needs a cause"),
    };
    stores::pay(world, cost, Origin::Other(&cause, &place), PaymentSource::Stock);
}

/// Runs the steps that follow every accepted command except a wait.
fn finish_command(world: &mut WorldMut<'_>) {
    triggers::run_pending(world);
    war::update_invasions(world);
    sampling::sample(world, false);
    settle(world);
}

/// Restores what must hold between moments: no decided invasion remains, the cached stats are up to date, and the next
/// moment is known.
pub(super) fn settle(world: &mut WorldMut<'_>) {
    // A rule that was triggered by sampling may have decided the invasion.
    war::end_invasion_if_decided(world);
    world.triggers_left = PendingTrigger::MAX_PER_MOMENT;
    if world.stepper == Stepper::Fast {
        world.state.refresh(world.content);
        world.state.find_next_moment(world.content);
    } else {
        world.state.rebuild_derived(world.content);
    }
}
