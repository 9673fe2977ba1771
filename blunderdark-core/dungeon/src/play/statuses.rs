//! Giving statuses to rooms and inhabitants, and curing them.

use blunderdark_kernel::{
    content::Index,
    values::{Name, Tick},
};

use crate::{
    Happening,
    derived::moment::Moment,
    ids::kind,
    play::{WorldMut, profiles},
    rules::change_mask::ChangeKind,
    state::holder::Subject,
};

pub(super) fn give_status(world: &mut WorldMut<'_>, subject: Subject, index: Index<kind::Status>) {
    let until = world.content.statuses[index].duration.map_or(Tick::NEVER, |duration| world.now + duration);
    give_status_until(world, subject, index, until);
}

#[inline]
pub(super) fn give_status_until(world: &mut WorldMut<'_>, subject: Subject, index: Index<kind::Status>, until: Tick) {
    let moment = Moment::StatusEnds(world.holder(subject), index);
    world.derived.scheduler.add(until, moment);
    if world.state.add_status(subject, index, until, world.content) {
        on_status_changed(world, subject, index, true);
    }
}

pub(super) fn cure_status(world: &mut WorldMut<'_>, subject: Subject, status: Index<kind::Status>) {
    if world.state.remove_status(subject, status, world.content) {
        on_status_changed(world, subject, status, false);
    }
}

/// Updates the caches and the profile after a subject gains or loses a status. Statuses change often, so an
/// inhabitant's profile is patched in place where possible, rather than rebuilt.
fn on_status_changed(world: &mut WorldMut<'_>, subject: Subject, index: Index<kind::Status>, is_gained: bool) {
    let status = &world.content.statuses[index];
    emit_status_change(world, subject, world.content.ids.statuses[index], is_gained);
    if status.stacks > 1 {
        world.state.mark_dirty_for_entry(subject, status.entry, world.content);
    }
    if world.content.watched.stacks.contains(&index) {
        world.mark_dirty(subject);
        world.invalidate(world.room_of(subject), ChangeKind::Stacks);
    }
    let Subject::Inhabitant(who) = subject else { return profiles::update_profile(world, subject) };
    if status.is_away {
        let inhabitant = &mut world.inhabitants[who];
        (inhabitant.is_down, inhabitant.march) = (false, None);
        return profiles::update_after_move(world, who);
    }
    let former = world.tags(subject);
    let Some(position) = world.state.patch_profile(who, index, is_gained, world.content) else {
        return profiles::update_profile(world, subject);
    };
    profiles::on_tags_changed(world, subject, former);
    if is_gained {
        profiles::on_entry_gained(world, subject, status.entry, position)
    } else {
        profiles::on_entry_lost(world, subject, status.entry, former)
    }
}

#[inline]
pub(super) fn emit_status_change(world: &mut WorldMut<'_>, subject: Subject, status: Name, is_gained: bool) {
    match world.name(subject) {
        Some(what) if is_gained => world.emit(Happening::StatusGained { what, status }),
        Some(what) => world.emit(Happening::StatusLost { what, status }),
        None => {}
    }
}
