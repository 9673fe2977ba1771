//! The weather and its forecast.

use core::mem;

use blunderdark_kernel::{content::Index, values::Tick};

use crate::{
    Happening,
    entries::kind,
    play::{WorldMut, triggers},
    rules::rule::Trigger,
    state::{Period, RollPurpose, Subject},
};

/// The hour that strikes for the `hours`th time after `from`.
pub(super) fn hours_after(world: &WorldMut<'_>, from: Tick, hours: u32) -> Tick {
    from.boundary(world.content.calendar.hour(), hours)
}

/// A spell ends early with the season or the part of the day that it came in.
fn draw_period(world: &mut WorldMut<'_>, kind: Index<kind::Weather>, from: Tick) -> Period<kind::Weather> {
    let (weather, calendar) = (&world.content.weather[kind], &world.content.calendar);
    let hours = world.dice(RollPurpose::Weather).between(weather.hours);
    let is_out_of_time = |&hours: &u32| {
        weather.weight(from, calendar) > 0 && weather.weight(hours_after(world, from, hours), calendar) == 0
    };
    Period { kind, until: hours_after(world, from, (1..hours).find(is_out_of_time).unwrap_or(hours)), progress: 0 }
}

/// Draws what follows the present spell. In a quiet game that is the first weather, for good.
fn draw_next(world: &mut WorldMut<'_>) {
    let (content, from) = (world.content, world.weather[0].until);
    world.weather[1] = if world.is_quiet || from == Tick::NEVER {
        Period { kind: content.settings.weather, until: Tick::NEVER, progress: 0 }
    } else {
        let weights =
            content.ids.weather.indices().map(|kind| (kind, content.weather[kind].weight(from, &content.calendar)));
        let kind = world.dice(RollPurpose::Weather).choose(weights).unwrap_or(content.settings.weather);
        draw_period(world, kind, from)
    };
}

/// The weather that a game begins in. Nothing counts as beginning.
pub(crate) fn init(world: &mut WorldMut<'_>, kind: Index<kind::Weather>) {
    world.weather[0] = if world.is_quiet {
        Period { kind, until: Tick::NEVER, progress: 0 }
    } else {
        draw_period(world, kind, world.now)
    };
    world.state.ranks[world.content.ids.weather.entry(kind).as_usize()] = 1;
    draw_next(world);
}

pub(super) fn advance(world: &mut WorldMut<'_>) -> bool {
    world.weather[0].until <= world.now && change(world, world.weather[1])
}

pub(super) fn bring(world: &mut WorldMut<'_>, kind: Index<kind::Weather>) {
    let period = draw_period(world, kind, world.now);
    change(world, period);
}

/// Says whether it is another kind.
fn change(world: &mut WorldMut<'_>, period: Period<kind::Weather>) -> bool {
    let (ids, old) = (&world.content.ids.weather, mem::replace(&mut world.weather[0], period).kind);
    draw_next(world);
    if old != period.kind {
        world.emit(Happening::WeatherChanged { weather: ids[period.kind] });
        // The old weather's last rules may bring yet another, so both are noted before either is heard.
        (world.ranks[ids.entry(old).as_usize()], world.ranks[ids.entry(period.kind).as_usize()]) = (0, 1);
        world.mark_dirty();
        triggers::fire_for_entry(world, ids.entry(old), Trigger::Ends, Subject::Farm);
        triggers::fire_for_entry(world, ids.entry(period.kind), Trigger::Begins, Subject::Farm);
    }
    old != period.kind
}
