//! Advances time. A moment is a tick at which something is scheduled, and [`run_moment`] fixes the order of everything
//! that happens in one.

use blunderdark_kernel::{
    content::Index,
    traits::Stepper,
    values::{Tick, Ticks},
};

use crate::{
    Happening,
    derived::moment::Moment,
    play::{
        WorldMut, crafting, events, execution, jobs, meals, sampling, statuses, timers,
        triggers::{self, PendingTrigger},
        war,
    },
    rules::{change_mask::ChangeKind, entry::Entry, trigger::Trigger},
    state::{holder::Holder, room::JobSite},
};

/// Advances the clock to `until`. The fast stepper jumps from one moment to the next. The reference stepper runs every
/// tick, and must reach the same state.
pub(super) fn wait(world: &mut WorldMut<'_>, until: Tick) {
    if world.stepper == Stepper::Fast {
        while world.derived.next_moment <= until {
            world.now = world.derived.next_moment;
            run_moment(world);
        }
        world.now = until;
    } else {
        while world.now < until {
            world.now = world.now + Ticks(1);
            run_moment(world);
        }
    }
}

/// Runs everything that is due at the current tick. If nothing is due, the game does not change.
fn run_moment(world: &mut WorldMut<'_>) {
    begin_moment(world);
    crafting::deliver_orders(world);
    end_moment(world);
}

/// The part of a moment that comes before orders are delivered.
#[inline]
pub(super) fn begin_moment(world: &mut WorldMut<'_>) {
    let (now, is_on_the_hour) = (world.now, world.content.calendar.is_on_the_hour(world.now));
    world.treasury.set_time(now);
    timers::collect_due_work(world);
    if is_on_the_hour {
        advance_calendar(world);
    }
    while let Some(moment) = world.derived.scheduler.take(now) {
        run_scheduled(world, moment);
        triggers::run_pending(world);
    }
    if is_on_the_hour {
        world.refresh_inhabitants();
        meals::serve_meals(world);
        triggers::run_pending(world);
        timers::collect_due_timers(world);
    }
    if !world.due.is_empty() {
        timers::run_due_rules(world);
    }
}

/// The part of a moment that comes after orders are delivered.
#[inline]
pub(super) fn end_moment(world: &mut WorldMut<'_>) {
    war::run_invasion_tick(world);
    war::update_invasions(world);
    if world.content.calendar.is_on_the_hour(world.now) {
        sampling::sample(world, true);
    }
    execution::settle(world);
}

fn advance_calendar(world: &mut WorldMut<'_>) {
    let (calendar, now) = (&world.content.calendar, world.now);
    let date = calendar.date(now);
    if date.hour == 0 {
        world.invalidate(None, ChangeKind::Day);
        let season = calendar.season(now);
        if core::mem::replace(&mut world.derived.season, season) != season {
            world.invalidate(None, ChangeKind::Season);
            world.emit(Happening::SeasonBegan { season: calendar.seasons[season] });
        }
    }
    let phase = calendar.phase(now);
    if core::mem::replace(&mut world.derived.phase, phase) != phase {
        world.state.begin_phase(phase, world.content);
        world.emit(Happening::PhaseBegan { phase: calendar.phases[phase] });
    }
}

/// Runs one item from the scheduler. Cancelled items stay in the scheduler (lazy deletion), so each handler first
/// checks that its item is still due.
fn run_scheduled(world: &mut WorldMut<'_>, moment: Moment) {
    let now = world.now;
    match moment {
        Moment::StatusEnds(holder, status) => {
            let ending = |world: &WorldMut<'_>| {
                world.statuses.find(holder, status).filter(|held| held.until == now).and_then(|_| world.locate(holder))
            };
            if ending(world).is_some() {
                run_end_rules(world, holder, world.content.statuses[status].entry);
                ending(world).into_iter().for_each(|subject| statuses::cure_status(world, subject, status));
            }
        }
        Moment::JobEnds(room) => {
            world.rooms.index_of(room).into_iter().for_each(|it| jobs::finish_job_due(world, JobSite::Room(it)))
        }
        Moment::ResearchEnds => jobs::finish_job_due(world, JobSite::Research),
        Moment::DigEnds => jobs::finish_job_due(world, JobSite::Dig),
        Moment::EventChanges(kind) => events::begin_or_end_event(world, kind),
    }
}

/// Tries the `end` rules of a status or an event, just before it is removed. They are tried even for an inhabitant who
/// is away, since otherwise a temporary effect could outlast its duration.
pub(super) fn run_end_rules(world: &mut WorldMut<'_>, holder: Holder, entry: Index<Entry>) {
    let content = world.content;
    for &rule in content.entries[entry].triggered.iter().filter(|&&it| content.rules[it].trigger == Trigger::End) {
        triggers::attempt_unheld(world, PendingTrigger::new(holder, rule));
    }
}
