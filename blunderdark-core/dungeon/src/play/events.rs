//! Events of the game data: scheduling them, beginning them and ending them.

use blunderdark_kernel::{content::Index, values::Span};

use crate::{
    Happening,
    derived::moment::Moment,
    ids::kind,
    play::{
        WorldMut, clock, profiles,
        triggers::{self, PendingTrigger},
    },
    rules::change_mask::ChangeKind,
    state::{
        ScheduledEvent,
        holder::{Holder, Subject},
    },
};

/// Begins a scheduled event, or ends a running one, if it is due now.
pub(super) fn begin_or_end_event(world: &mut WorldMut<'_>, kind: Index<kind::Event>) {
    let Some(position) = world.events.iter().position(|event| event.kind == kind && event.due == world.now) else {
        return;
    };
    let event = &world.content.events[kind];
    if world.events[position].has_begun {
        clock::run_end_rules(world, Holder::Dungeon, event.entry);
        return end_event(world, kind);
    }
    let due = world.now + event.duration;
    (world.events[position].has_begun, world.events[position].due) = (true, due);
    world.derived.scheduler.add(due, Moment::EventChanges(kind));
    world.emit(Happening::EventBegan { kind: world.content.ids.events[kind] });
    on_events_changed(world);
}

fn on_events_changed(world: &mut WorldMut<'_>) {
    world.invalidate(None, ChangeKind::Events);
    profiles::update_profile(world, Subject::Dungeon);
}

pub(super) fn end_event(world: &mut WorldMut<'_>, kind: Index<kind::Event>) {
    if let Some(position) = world.events.iter().position(|event| event.kind == kind && event.has_begun) {
        world.events.remove(position);
        world.emit(Happening::EventEnded { kind: world.content.ids.events[kind] });
        on_events_changed(world);
    }
}

/// Schedules an event to begin after its delay plus a random number of hours, up to its `spread`.
pub(super) fn schedule_event(world: &mut WorldMut<'_>, kind: Index<kind::Event>, pending: PendingTrigger) {
    let event = &world.content.events[kind];
    let hours = if event.spread > 0 {
        triggers::rule_dice(world, pending).map_or(0, |mut dice| dice.between([0, event.spread]))
    } else {
        0
    };
    let due = world.now + event.delay + world.content.calendar.ticks(Span::hours(hours));
    let index = world.events.partition_point(|event| event.kind < kind);
    world.events.insert(index, ScheduledEvent { kind, has_begun: false, due });
    world.derived.scheduler.add(due, Moment::EventChanges(kind));
}
