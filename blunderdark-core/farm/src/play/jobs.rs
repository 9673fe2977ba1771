//! Timed jobs: construction, crafting, research, mutation and fusion. A building has at most one job at a time.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Cost,
    simulation::Progress,
    values::{Amount, Name, Span, Tick, Ticks},
};

use crate::{
    Happening, Refusal, Task,
    derived::rates,
    play::{
        WorldMut, abilities, advancement, checks, construction, fusion, mutation, orders,
        plan::{Plan, PlanResult, Transfer},
        triggers,
    },
    rules::{deed::Deed, rule::Trigger},
    state::{
        LedgerSource, Subject, WorldRef,
        building::{Job, Work},
        zombie::Duty,
    },
};

/// Converts a building's work into the public [`Task`] that events and reports show.
pub(crate) fn task(world: WorldRef<'_>, index: usize, work: Work) -> Task {
    let ids = &world.content.ids;
    match work {
        Work::Level if world.buildings[index].level == 0 => Task::Build,
        Work::Level => Task::Upgrade,
        Work::Craft(rule) => Task::Craft(world.content.rules[rule].id),
        Work::Research(project) => Task::Research(ids.projects[project]),
        Work::Mutate(catalyst, _) => Task::Mutate(ids.catalysts[catalyst]),
        Work::Fuse(name) => Task::Fuse(name),
    }
}

/// Returns the ledger heading under which a job's price, and any refund of it, is booked.
fn source_of(world: WorldRef<'_>, index: usize, work: Work) -> LedgerSource {
    let ids = &world.content.ids;
    match work {
        Work::Level => LedgerSource::Entry(ids.buildings.entry(world.buildings[index].kind)),
        Work::Craft(rule) => LedgerSource::Entry(world.content.rules[rule].goods),
        Work::Research(project) => LedgerSource::Entry(ids.projects.entry(project)),
        Work::Mutate(catalyst, _) => LedgerSource::Entry(ids.catalysts.entry(catalyst)),
        Work::Fuse(_) => LedgerSource::Deed(Deed::Fuse),
    }
}

/// Plans a job in the building at `index`. `length` is its duration at normal speed, and `on_begin` runs just before
/// the job starts.
pub(super) fn plan_job(
    world: WorldRef<'_>,
    index: usize,
    work: Work,
    length: Ticks,
    price: Cost,
    on_begin: impl FnOnce(&mut WorldMut<'_>) + 'static,
) -> Plan {
    let (paid, takes) = (price, Some(length.at_speed(rates::pace_of(world, index, work))));
    let plan = Plan::new(move |world| {
        on_begin(world);
        begin(world, index, work, length, paid);
    });
    Plan { price: Transfer { cost: price, source: source_of(world, index, work) }, takes, ..plan }
}

pub(super) fn plan_craft(world: WorldRef<'_>, name: Name, id: Name) -> PlanResult {
    let (index, rule_index) =
        (world.lookup().idle_building(name)?, world.lookup().offer(id, "recipe", |trigger| trigger != Trigger::Use)?);
    let rule = &world.content.rules[rule_index];
    let (Trigger::Craft(time), true) = (rule.trigger, world.entries(Subject::Building(index)).contains(&rule.owner))
    else {
        return Err(Refusal::Unsuited { name, cannot: "make that" });
    };
    checks::unlocked(world, id, &rule.holding, Subject::Building(index))?;
    checks::unlocked(world, id, &rule.condition, Subject::Farm)?;
    if rule.cooldown.is_some() {
        abilities::require_cooled_down(world, rule_index)?;
    }
    let plan = plan_job(
        world,
        index,
        Work::Craft(rule_index),
        world.stats().job_length(time, rule.goods),
        world.stats().price(&rule.cost, rule.goods),
        move |world| triggers::start_cooldown(world, rule_index),
    );
    Ok(Plan { chance: rule.chance, ..plan })
}

/// Returns a plan to cancel a job for a full refund. Cancelling a building's first construction also removes the
/// building.
pub(super) fn plan_cancel(world: WorldRef<'_>, name: Name) -> PlanResult {
    let index = world.lookup().building(name)?;
    let job = world.buildings[index].job.as_ref().ok_or(Refusal::AlreadySo { name, is: "idle" })?;
    let task = task(world, index, job.work);
    let plan = Plan::new(move |world| {
        end(world, index);
        world.emit(Happening::JobCancelled { building: name, task });
        if task == Task::Build {
            construction::pull_down(world, index);
        }
    });
    Ok(plan.refunding(job.paid, source_of(world, index, job.work)))
}

/// Returns the time that a job or a crop still needs at its current pace, or `None` if it is making no progress.
pub(crate) fn time_left(world: WorldRef<'_>, progress: &Progress) -> Option<Span> {
    ticks_left(world, progress).map(|ticks| world.content.calendar.span(ticks))
}

/// The same time in ticks.
pub(crate) fn ticks_left(world: WorldRef<'_>, progress: &Progress) -> Option<Ticks> {
    Some(progress.end()).filter(|&end| end != Tick::NEVER).map(|end| end.since(world.now))
}

/// Starts a job. Cancelling it refunds the price `paid`, and what the settings charge for its deed.
pub(super) fn begin(world: &mut WorldMut<'_>, index: usize, work: Work, length: Ticks, paid: Cost) {
    let deed = match work {
        Work::Level if world.buildings[index].level == 0 => Deed::Build,
        Work::Level => Deed::Upgrade,
        Work::Craft(_) => Deed::Craft,
        Work::Research(_) => Deed::Research,
        Work::Mutate(..) => Deed::Mutate,
        Work::Fuse(_) => Deed::Fuse,
    };
    let paid = world.content.settings.deeds.get(&deed).map_or(paid, |terms| paid.plus(&terms.cost));
    world.buildings[index].job = Some(Job { work, progress: Progress::new(length, Amount::ZERO, world.now), paid });
    world.mark_dirty();
    world.refresh();
    let (reader, building) = (world.as_ref(), &world.buildings[index]);
    let takes = building.job.as_ref().and_then(|job| time_left(reader, &job.progress));
    world.emit(Happening::JobBegan { building: building.name, task: task(reader, index, work), takes });
}

/// Adds `ticks` of work at normal speed to a building's job, if it has one.
pub(super) fn hasten(world: &mut WorldMut<'_>, index: usize, ticks: Ticks) {
    let now = world.now;
    if let Some(Job { progress, .. }) = &mut world.buildings[index].job {
        progress.set_done(progress.done(now) + Amount::whole(ticks.0.into()), now);
        world.state.reschedule(index, world.content);
    }
}

/// Removes a building's job and releases the zombies inside. Returns the job and the indices of those zombies.
fn end(world: &mut WorldMut<'_>, index: usize) -> Option<(Job, Vec<usize>)> {
    let inside = Vec::from_iter(world.on_duty(Duty::InLab(world.buildings.id_at(index))));
    inside.iter().for_each(|&who| orders::assign(world, who, Duty::Idle));
    world.mark_dirty();
    world.buildings[index].job.take().map(|job| (job, inside))
}

/// Returns the index of the first building whose job is complete.
pub(super) fn finished_job(world: &WorldMut<'_>) -> Option<usize> {
    let is_finished = |job: &Job| job.progress.end() <= world.now;
    (world.derived.first_due <= world.now)
        .then(|| world.buildings.iter().position(|it| it.job.as_ref().is_some_and(is_finished)))?
}

/// Applies the result of the first complete job, and returns whether there was one.
pub(super) fn finish_one(world: &mut WorldMut<'_>) -> bool {
    let Some((index, (job, inside))) = finished_job(world).and_then(|index| Some((index, end(world, index)?))) else {
        return false;
    };
    world.emit(Happening::JobFinished {
        building: world.buildings[index].name,
        task: task(world.as_ref(), index, job.work),
    });
    match (job.work, &inside[..]) {
        (Work::Level, _) => construction::finish_level(world, index, &job.paid),
        (Work::Craft(rule), _) => {
            triggers::try_rule(world, rule, Subject::Building(index), Subject::Farm);
            triggers::complete_deed(world, Deed::Craft, Subject::Building(index));
        }
        (Work::Research(project), _) => advancement::finish_research(world, index, project),
        (Work::Mutate(catalyst, into), &[who]) => mutation::finish_mutation(world, index, who, catalyst, into),
        (Work::Fuse(name), &[first, second]) => fusion::finish(world, index, [first, second], name),
        // This can't happen: an invariant requires one zombie in the lab for a mutation, and two for a fusion.
        (Work::Mutate(..) | Work::Fuse(_), _) => {}
    }
    true
}
