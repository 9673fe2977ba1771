//! Timed game events, such as a blood moon, which last for some hours. These are entries of the game data, and are
//! distinct from the [`Happening`]s that a step emits.

use blunderdark_kernel::content::Index;

use crate::{
    Happening,
    entries::{Entry, kind},
    play::{WorldMut, triggers, weather},
    rules::rule::Trigger,
    state::{Period, Subject, WorldRef},
};

/// Starts an event that lasts for `hours`. If it is already under way, only its end is reset.
pub(super) fn begin(world: &mut WorldMut<'_>, kind: Index<kind::Event>, hours: u32) {
    let (ids, until) = (&world.content.ids.events, weather::hours_after(world, world.now, hours));
    match world.events.binary_search_by_key(&kind, |period| period.kind) {
        Ok(index) => world.events[index].until = until,
        Err(index) => {
            world.events.insert(index, Period { kind, until, progress: 0 });
            world.emit(Happening::EventBegan { id: ids[kind], until: world.content.calendar.date(until) });
            triggers::acquire(world, ids.entry(kind));
        }
    }
}

/// Adds one to the progress of the event `entry`, if it is under way. On reaching its goal the event is removed, and
/// its `fulfilled` rules fire in place of its `ends` rules.
pub(super) fn advance(world: &mut WorldMut<'_>, entry: Index<Entry>) {
    let (content, ids) = (world.content, &world.content.ids.events);
    let Some(index) = world.events.iter().position(|it| ids.entry(it.kind) == entry) else { return };
    let period = &mut world.events[index];
    period.progress = period.progress.saturating_add(1);
    if content.events[period.kind].goal.is_some_and(|goal| period.progress >= goal) {
        let id = ids[world.events.remove(index).kind];
        world.ranks[entry.as_usize()] = 0;
        world.mark_dirty();
        world.emit(Happening::Fulfilled { id });
        triggers::fire_for_entry(world, entry, Trigger::Fulfilled, Subject::Farm);
    }
}

/// Removes each event whose time is up, and fires its `ends` rules.
pub(super) fn end_expired(world: &mut WorldMut<'_>) {
    while let Some(index) = world.events.iter().position(|period| period.until <= world.now) {
        let (ids, kind) = (&world.content.ids.events, world.events.remove(index).kind);
        world.ranks[ids.entry(kind).as_usize()] = 0;
        world.mark_dirty();
        world.emit(Happening::EventEnded { id: ids[kind] });
        triggers::fire_for_entry(world, ids.entry(kind), Trigger::Ends, Subject::Farm);
    }
}

/// How many hour boundaries pass before the event or the weather `entry` ends. It is at least 1.
pub(super) fn hours_left(world: WorldRef<'_>, entry: Index<Entry>) -> u32 {
    let event = world.events.iter().find(|it| world.content.ids.events.entry(it.kind) == entry);
    let until = event.map_or(world.weather[0].until, |it| it.until);
    until.since(world.now).0.div_ceil(world.content.calendar.hour().0).max(1)
}
