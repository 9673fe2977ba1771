//! The weather and its forecast.

use core::mem;

use blunderdark_kernel::{content::Index, simulation::Dice, values::Tick};

use crate::{
    Happening,
    entries::kind,
    play::{WorldMut, triggers},
    rules::{rule::Trigger, stat::Stat},
    state::{Period, RollPurpose, Subject},
};

/// Returns the `hours`th hour boundary after the tick `from`.
pub(super) fn hours_after(world: &WorldMut<'_>, from: Tick, hours: u32) -> Tick {
    from.next_multiple(world.content.calendar.hour(), hours)
}

/// Rolls how long a period of weather lasts. It is cut short at the first hour whose season or phase of the day does
/// not allow that weather, unless the weather was not allowed at its start either.
fn draw_period(world: &mut WorldMut<'_>, kind: Index<kind::Weather>, from: Tick) -> Period<kind::Weather> {
    let hours = world.dice(RollPurpose::Weather).between(world.content.weather[kind].hours);
    period_of(world, kind, from, hours)
}

fn period_of(world: &WorldMut<'_>, kind: Index<kind::Weather>, from: Tick, hours: u32) -> Period<kind::Weather> {
    let (weather, calendar) = (&world.content.weather[kind], &world.content.calendar);
    let is_out_of_time = |&hours: &u32| {
        weather.weight(from, calendar) > 0 && weather.weight(hours_after(world, from, hours), calendar) == 0
    };
    Period { kind, until: hours_after(world, from, (1..hours).find(is_out_of_time).unwrap_or(hours)), progress: 0 }
}

/// Rolls the weather that follows the current period, so that it can be forecast. In a quiet game that is the default
/// weather, which then never ends.
fn draw_next(world: &mut WorldMut<'_>) {
    let (content, from) = (world.content, world.weather[0].until);
    world.weather[1] = if world.is_rehearsal {
        world.weather[0]
    } else if world.is_quiet || from == Tick::NEVER {
        Period { kind: content.settings.weather, until: Tick::NEVER, progress: 0 }
    } else {
        let weights =
            content.ids.weather.indices().map(|kind| (kind, content.weather[kind].weight(from, &content.calendar)));
        let kind = world.dice(RollPurpose::Weather).pick_weighted(weights).unwrap_or(content.settings.weather);
        draw_period(world, kind, from)
    };
}

/// Sets the weather that a game starts with. No event is emitted, and no `begins` rule fires.
pub(crate) fn init(world: &mut WorldMut<'_>, kind: Index<kind::Weather>) {
    world.weather[0] = if world.is_quiet {
        Period { kind, until: Tick::NEVER, progress: 0 }
    } else {
        draw_period(world, kind, world.now)
    };
    world.state.ranks[world.content.ids.weather.entry(kind).as_usize()] = 1;
    draw_next(world);
}

/// Moves on to the forecast weather if the current period is over. Returns whether the kind of weather changed.
pub(super) fn advance(world: &mut WorldMut<'_>) -> bool {
    world.weather[0].until <= world.now && change(world, world.weather[1])
}

/// Replaces the current weather with a new period of `kind`, starting now.
pub(super) fn bring(world: &mut WorldMut<'_>, kind: Index<kind::Weather>) {
    let period = draw_period(world, kind, world.now);
    let period = if world.is_rehearsal { Period { until: Tick::NEVER, ..period } } else { period };
    change(world, period);
}

/// Starts a period of weather and rolls the next. Returns whether the kind of weather changed.
fn change(world: &mut WorldMut<'_>, period: Period<kind::Weather>) -> bool {
    let (ids, old) = (&world.content.ids.weather, mem::replace(&mut world.weather[0], period).kind);
    draw_next(world);
    if old != period.kind {
        world.emit(Happening::WeatherChanged { weather: ids[period.kind] });
        // The old weather's `ends` rules may change the weather again, so both ranks are set before any rule fires.
        (world.ranks[ids.entry(old).as_usize()], world.ranks[ids.entry(period.kind).as_usize()]) = (0, 1);
        world.mark_dirty();
        triggers::fire_for_entry(world, ids.entry(old), Trigger::Ends, Subject::Farm);
        triggers::fire_for_entry(world, ids.entry(period.kind), Trigger::Begins, Subject::Farm);
    }
    old != period.kind
}

/// Draws again all that the player can't see of the weather to come. A forecast shows the next kind of weather and when
/// it begins, but not how long it lasts.
pub(super) fn redraw(world: &mut WorldMut<'_>, dice: &mut Dice) {
    let [current, next] = world.weather;
    if current.until == Tick::NEVER {
        return;
    }
    if !world.stats().is_flagged(Subject::Farm, Stat::Forecast) {
        // The world does not record when the period began, so this is what is left of a period at a random moment:
        // each number of hours is weighted by how many of the possible lengths reach it.
        let [least, most] = world.content.weather[current.kind].hours;
        let hours = dice.pick_weighted((1..=most).map(|hours| (hours, most + 1 - hours.max(least).min(most))));
        world.weather[0] = period_of(world, current.kind, world.now, hours.unwrap_or(1));
        draw_next(world);
    } else if next.until != Tick::NEVER {
        world.weather[1] = draw_period(world, next.kind, current.until);
    }
}

/// Makes the last weather that the player knows of go on for ever.
pub(super) fn hold(world: &mut WorldMut<'_>) {
    if !world.stats().is_flagged(Subject::Farm, Stat::Forecast) {
        world.weather[0].until = Tick::NEVER;
        world.weather[1] = world.weather[0];
    }
    world.weather[1].until = Tick::NEVER;
}
