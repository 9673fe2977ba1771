//! Keeps profiles up to date. A profile lists the entries and tags that a room or an inhabitant has now. When one
//! changes, this module marks the dependent caches dirty, starts or stops timers, and queues `start` rules.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, values::Name};

use crate::{
    derived::profile,
    play::{WorldMut, statuses, timers, triggers},
    rules::{
        change_mask::{ChangeKind, ChangeMask},
        entry::Entry,
        tags::{HolderKind, Tags},
        trigger::Trigger,
    },
    state::holder::{Holder, Subject},
};

/// Rebuilds a subject's entries and tags from its state, and handles each difference from the previous ones.
pub(super) fn update_profile(world: &mut WorldMut<'_>, subject: Subject) {
    if subject == Subject::Dungeon {
        let former = world.state.rebuild_dungeon_entries(world.content);
        return on_entries_changed(world, subject, &former, Tags::NONE);
    }
    let (former, former_tags) = world.state.rebuild_profile(subject, world.content);
    on_tags_changed(world, subject, former_tags);
    if former[..] != *world.entries(subject) {
        on_entries_changed(world, subject, &former, former_tags);
    }
}

/// Invalidates whatever depends on the tags that differ between `former` and the subject's current tags.
#[inline]
pub(super) fn on_tags_changed(world: &mut WorldMut<'_>, subject: Subject, former: Tags) {
    let changed = former ^ world.tags(subject);
    if changed != Tags::NONE {
        match subject {
            Subject::Inhabitant(who) => world.state.mark_dirty_for_tags(who, changed, world.content),
            _ => world.mark_dirty(subject),
        }
        world.invalidate(world.room_of(subject), ChangeMask::of_tags(subject.holder_kind(), changed));
        if subject.holder_kind() == HolderKind::Inhabitant
            && changed.intersects(Tags::SCARED | Tags::HUNGRY | Tags::UNFED)
        {
            emit_state_changes(world, subject, changed);
        }
    }
}

fn on_entries_changed(world: &mut WorldMut<'_>, subject: Subject, former: &[Index<Entry>], former_tags: Tags) {
    // Usually only one entry was added or removed, so the common prefix and suffix of the two lists are skipped.
    let present = world.entries(subject);
    let before = former.iter().zip(present).take_while(|(old, new)| old == new).count();
    let after = former[before..].iter().rev().zip(present[before..].iter().rev()).take_while(|(old, new)| old == new);
    let (after, count) = (after.count(), present.len());
    for &entry in &former[before..former.len() - after] {
        if !world.entries(subject).contains(&entry) {
            on_entry_lost(world, subject, entry, former_tags);
        }
    }
    for position in before..count - after {
        let entry = world.entries(subject)[position];
        if !former.contains(&entry) {
            on_entry_gained(world, subject, entry, position);
        }
    }
    if let Subject::Room(room) = subject {
        world.state.count_slots(world.content);
        world.invalidate(Some(room), ChangeKind::Vacancies);
    }
}

fn emit_state_changes(world: &mut WorldMut<'_>, subject: Subject, changed: Tags) {
    if changed.intersects(Tags::UNFED) {
        world.derived.cache.clear_meal_totals();
    }
    for (state, id) in [(Tags::SCARED, format_args!("scared")), (Tags::HUNGRY, format_args!("hungry"))] {
        if changed.intersects(state) {
            statuses::emit_status_change(world, subject, Name::from_words(id), world.tags(subject).intersects(state));
        }
    }
}

/// Updates a room and its occupants after a change to whether, or how well, the room works.
pub(super) fn update_room(world: &mut WorldMut<'_>, room: usize) {
    world.mark_dirty(Subject::Room(room));
    update_profile(world, Subject::Room(room));
    for who in world.derived.occupancy.occupants(room).collect::<Vec<_>>() {
        update_profile(world, Subject::Inhabitant(who));
    }
}

/// Recomputes occupancy and updates profiles after an inhabitant has arrived, left or been reassigned. That can also
/// change which other inhabitants help in which rooms.
pub(super) fn update_after_assignment(world: &mut WorldMut<'_>, moved: Option<usize>) {
    let former = moved.and_then(|who| world.derived.occupancy.known_location(who));
    world.state.update_occupancy(world.content);
    on_occupancy_changed(world, moved, former);
}

/// Updates occupancy and profiles after one inhabitant has marched, gone away or come back, keeping its assignment.
pub(super) fn update_after_move(world: &mut WorldMut<'_>, who: usize) {
    let former = world.derived.occupancy.known_location(who);
    world.state.update_occupancy_of(who, world.content);
    on_occupancy_changed(world, Some(who), former);
}

/// Updates the profiles of the `moved` inhabitant and of all helpers. `former` is the previous location of `moved`, or
/// `None` if it has just arrived.
fn on_occupancy_changed(world: &mut WorldMut<'_>, moved: Option<usize>, former: Option<Option<usize>>) {
    // If the location changed, the occupancy update has already invalidated it. This handles an unchanged location.
    if let Some(who) = moved.filter(|&who| former == Some(world.derived.occupancy.location(who))) {
        world.state.invalidate_for_move(who, world.derived.occupancy.location(who), world.content);
    }
    let mut others = Vec::new();
    if world.derived.tags_in_use[HolderKind::Inhabitant as usize].intersects(Tags::MULTITASKING) {
        let is_helper = |&who: &usize| world.inhabitants[who].profile.tags.intersects(Tags::MULTITASKING);
        others.extend((0..world.inhabitants.len()).filter(is_helper));
    }
    others.extend(world.derived.occupancy.helper_posts().map(|it| it.0));
    moved.into_iter().chain(others).for_each(|who| update_profile(world, Subject::Inhabitant(who)));
}

/// Recomputes the layout, the occupancy and every profile, after a change that could affect any of them.
pub(super) fn update_all(world: &mut WorldMut<'_>) {
    world.state.update_layout_and_occupancy(world.content);
    update_where(world, |_| true);
}

/// Recomputes the layout and updates profiles after, for example, a room or a door is added, a job ends or an invasion
/// is announced. Only the dungeon and `room` may have changed directly, but other rooms may have started or stopped
/// working as a result.
pub(super) fn update_after_layout_change(world: &mut WorldMut<'_>, room: Option<usize>) {
    if world.state.update_layout(world.content) || world.derived.occupancy.has_patrols() {
        world.state.update_occupancy(world.content);
    }
    update_where(world, |subject| room.map(Subject::Room) == Some(subject));
}

/// Updates the profiles of the dungeon, of each subject for which `has_changed` is true, and of each subject whose
/// working or multitasking tags are out of date.
#[inline]
pub(super) fn update_where(world: &mut WorldMut<'_>, has_changed: impl Fn(Subject) -> bool) {
    world.invalidate(None, ChangeMask::from(ChangeKind::Progress) | ChangeKind::War.into());
    update_profile(world, Subject::Dungeon);
    for room in 0..world.rooms.len() {
        let was_working = world.rooms[room].profile.tags.intersects(Tags::WORKING);
        if has_changed(Subject::Room(room)) || was_working != world.as_ref().is_working(room) {
            update_profile(world, Subject::Room(room));
        }
    }
    for subject in (0..world.inhabitants.len()).map(Subject::Inhabitant) {
        let changed = world.tags(subject) ^ profile::location_tags(world.as_ref(), subject);
        if has_changed(subject) || changed.intersects(Tags::WORKING | Tags::MULTITASKING) {
            update_profile(world, subject);
        }
    }
}

/// Handles a subject gaining an entry: marks caches dirty, starts the entry's timers and queues its `start` rules.
/// `position` is the entry's index in the subject's list of entries.
pub(super) fn on_entry_gained(world: &mut WorldMut<'_>, subject: Subject, entry: Index<Entry>, position: usize) {
    world.state.apply_entry_change(subject, entry, 1, world.tags(subject), world.content);
    world.state.mark_in_use(entry, world.content);
    world.derived.trace.iter_mut().for_each(|trace| trace.entries[entry.as_usize()] = true);
    if !world.content.entries[entry].triggered.is_empty() {
        timers::start_timers(world, world.holder(subject), entry);
        triggers::queue_for_entries(world, subject, position..position + 1, Trigger::Start, None);
    }
}

/// Handles a subject losing an entry: marks caches dirty, and stops the entry's timers and work.
pub(super) fn on_entry_lost(world: &mut WorldMut<'_>, subject: Subject, entry: Index<Entry>, former_tags: Tags) {
    let (content, holder) = (world.content, world.holder(subject));
    world.state.apply_entry_change(subject, entry, -1, former_tags, world.content);
    for &rule in &content.entries[entry].triggered {
        match content.rules[rule].trigger {
            Trigger::Every(_) => world.rule_states.entry(holder, rule).due = None,
            Trigger::Work(_) => world.works.retain(|work| (Holder::Room(work.room), work.rule) != (holder, rule)),
            _ => {}
        }
    }
}
