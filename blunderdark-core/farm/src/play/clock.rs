//! Advances time, as a discrete-event simulation: a wait jumps from one scheduled moment to the next.

use blunderdark_kernel::{
    traits::{Stepper, require},
    values::{Tick, Ticks},
};

use crate::{
    Command, Happening, Refusal,
    play::{
        WorldMut, advancement, care, crops, events, horde, jobs, mutation, raid,
        siege::LONGEST_CHARGE,
        spoilage, statuses, travel,
        triggers::{self, CascadeBudget, TriggerContext},
        wandering, weather,
    },
    rules::{change_mask::ChangeMask, rule::Trigger},
    state::WorldRef,
};

/// Advances the clock to `until`, or until a raid is left under way. The fast stepper runs only the scheduled moments,
/// and the reference stepper runs every tick.
pub(super) fn wait(world: &mut WorldMut<'_>, until: Tick) {
    while world.now < until && world.war.raid_under_way().is_none() {
        let next = if world.stepper == Stepper::Fast { world.derived.next_moment } else { world.now + Ticks(1) };
        world.now = next.min(until);
        if world.now == next {
            run_moment(world);
        }
    }
}

/// Lets time pass in the middle of a command, as a battle or a journey does.
pub(super) fn charge(world: &mut WorldMut<'_>, ticks: Ticks) {
    resolve_consequences(world);
    wait(world, (world.now + ticks).min(world.content.calendar.end()));
    world.state.treasury.set_time(world.state.now);
}

/// Runs everything that is due at the current tick. If nothing is due, no saved state changes, which is why the
/// reference stepper can call this on every tick.
fn run_moment(world: &mut WorldMut<'_>) {
    world.state.treasury.set_time(world.state.now);
    let is_due = |world: &WorldMut<'_>, due: Tick| due <= world.now || world.stepper == Stepper::Reference;
    let may_be_due = if is_due(world, world.derived.first_due) { world.buildings.len() } else { 0 };
    for index in 0..may_be_due {
        if is_due(world, world.derived.due_ticks[index]) {
            crops::update_crop(world, index);
            world.state.reschedule(index, world.content);
        }
    }
    if world.derived.next_arrival <= world.now {
        world.mark_dirty();
    }
    let is_on_the_hour = world.content.calendar.is_on_the_hour(world.now);
    if is_on_the_hour {
        run_hour(world);
    }
    if is_on_the_hour || jobs::finished_job(world).is_some() {
        resolve_consequences(world)
    } else {
        finish_moment(world)
    }
}

/// Runs the hourly updates: the calendar, timers, weather, the daily meals and spoilage, timed rules, and wandering.
fn run_hour(world: &mut WorldMut<'_>) {
    let (content, calendar, now) = (world.content, &world.content.calendar, world.now);
    let (before, hour, care) = (Tick(now.0 - 1), calendar.date(now).hour, &content.settings.care);
    if calendar.season(now) != calendar.season(before) {
        world.mark_dirty();
        world.emit(Happening::SeasonBegan { season: calendar.seasons[calendar.season(now)] });
    }
    if calendar.phase(now) != calendar.phase(before) {
        world.mark_dirty();
        world.emit(Happening::PhaseBegan { phase: calendar.phases[calendar.phase(now)] });
    }
    statuses::count_down(world);
    events::end_expired(world);
    let weather_changed = weather::advance(world);
    if hour == care.morning {
        travel::end_visit(world);
        care::end_day_of_care(world);
    }
    if hour == 0 {
        world.derived.watch_list.invalidate(ChangeMask::DAY);
        world.state.rebuild_crop_mask(content);
        spoilage::spoil(world);
    }
    triggers::fire(world, Trigger::at_hour(hour), TriggerContext::default());
    advancement::invalidate_stocks(world);
    world.treasury.close_hour(|_, _| ());
    let since_morning = now.0 / calendar.hour().0 + 24 - u32::from(care.morning);
    if weather_changed || since_morning.is_multiple_of(content.settings.wander_hours) {
        wandering::choose_all_destinations(world);
    }
}

/// Returns how many ticks a waiting command lasts, or `None` for any other command.
pub(crate) fn wait_length(world: WorldRef<'_>, command: &Command) -> Option<Ticks> {
    let (calendar, settings) = (&world.content.calendar, &world.content.settings);
    match *command {
        Command::Wait(span) => Some(calendar.ticks(span)),
        Command::Offline(span) => Some(calendar.ticks(span).min(settings.longest_absence)),
        Command::Sleep => Some(world.content.next_morning(world.now).since(world.now)),
        Command::Watch(_)
        | Command::Stash { .. }
        | Command::Walk(_)
        | Command::Build { .. }
        | Command::Move { .. }
        | Command::Upgrade(_)
        | Command::Repair(_)
        | Command::Demolish(_)
        | Command::Cancel(_)
        | Command::Open(_)
        | Command::Shut(_)
        | Command::Clear(_)
        | Command::Pave { .. }
        | Command::Expand(_)
        | Command::Plant { .. }
        | Command::Water(_)
        | Command::Fertilise { .. }
        | Command::Harvest(_)
        | Command::Uproot(_)
        | Command::Pet(_)
        | Command::Feed(_)
        | Command::Restock(_)
        | Command::Order { .. }
        | Command::Rename { .. }
        | Command::Equip { .. }
        | Command::Unequip { .. }
        | Command::Release(_)
        | Command::Buy { .. }
        | Command::Sell { .. }
        | Command::Craft { .. }
        | Command::Use { .. }
        | Command::Learn(_)
        | Command::Research { .. }
        | Command::Mutate { .. }
        | Command::Fuse { .. }
        | Command::Scout(_)
        | Command::Siege { .. }
        | Command::Rush { .. }
        | Command::Fight(_)
        | Command::Reinforce
        | Command::Retreat
        | Command::Cast { .. }
        | Command::Travel(_)
        | Command::Return
        | Command::Enter { .. }
        | Command::Explore(_)
        | Command::Pull(_)
        | Command::Sacrifice { .. }
        | Command::Prestige
        | Command::Publish(_)
        | Command::Withdraw
        | Command::Muster { .. }
        | Command::Settle(_)
        | Command::Award { .. } => None,
    }
}

/// Refuses a wait that could pass the end of the calendar. A wait first finishes any battle that is under way, so the
/// longest time that a battle can take is added.
pub(super) fn can_wait(world: WorldRef<'_>, ticks: Ticks) -> Result<(), Refusal> {
    let charge = if world.war.battle.is_some() { LONGEST_CHARGE.0 } else { 0 };
    end_of_wait(world, Ticks(ticks.0.saturating_add(charge))).map(drop)
}

/// Returns the tick at which a wait of `ticks` would end, or refuses if that is past the end of the calendar.
pub(super) fn end_of_wait(world: WorldRef<'_>, ticks: Ticks) -> Result<Tick, Refusal> {
    require(world.now + ticks <= world.content.calendar.end(), || Refusal::EndOfTime {}).map(|()| world.now + ticks)
}

/// Applies whatever has become due, one item at a time, until nothing is left (a fixed point): finished jobs, new
/// levels, milestones, overcrowding, expired mutations and raids, in that order of priority.
///
/// This runs after each accepted command other than a wait, on each hour, and whenever a job finishes.
pub(crate) fn resolve_consequences(world: &mut WorldMut<'_>) {
    loop {
        world.refresh();
        if !(jobs::finish_one(world)
            || advancement::level_up(world)
            || advancement::reach_a_milestone(world)
            || horde::store_one_too_many(world)
            || mutation::lose_fleeting_mutations(world)
            || raid::begin_pending(world))
        {
            return finish_moment(world);
        }
    }
}

/// Restores the invariants that hold between moments: the caches are up to date and the next moment is scheduled. The
/// reference stepper rebuilds every cache from scratch here.
fn finish_moment(world: &mut WorldMut<'_>) {
    world.cascade = CascadeBudget::FRESH;
    if world.stepper == Stepper::Reference {
        world.state.rebuild_caches(world.content);
    }
    world.refresh();
    world.state.schedule_next_moment(world.content);
}
