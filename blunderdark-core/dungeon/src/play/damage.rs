//! Damage to rooms, and their removal.

use alloc::vec::Vec;

use blunderdark_kernel::values::{Amount, Percent, Tick};

use crate::{
    Happening,
    play::{WorldMut, crafting, fusion, profiles},
    rules::change_mask::ChangeKind,
    state::{
        ALTAR,
        holder::{Holder, Subject},
        room::{Room, RoomId, Ruin},
    },
};

/// Adds `change` to a room's damage, and clamps the result to between 0% and 100%.
pub(super) fn change_damage(world: &mut WorldMut<'_>, room: usize, change: Amount) {
    let was_wrecked = world.as_ref().is_wrecked(room);
    let damage = Percent(world.rooms[room].damage.0 + change).clamp(Percent::ZERO, Percent::FULL);
    if core::mem::replace(&mut world.rooms[room].damage, damage) == damage {
        return;
    }
    world.emit(Happening::Damaged { room: world.rooms[room].profile.name, damage });
    world.mark_dirty(Subject::Room(room));
    world.invalidate(Some(room), ChangeKind::Damage);
    if was_wrecked != world.as_ref().is_wrecked(room) {
        profiles::update_after_layout_change(world, None);
    }
}

pub(super) fn collapse(world: &mut WorldMut<'_>, room: usize) {
    world.emit(Happening::Collapsed { room: world.rooms[room].profile.name });
    remove_room(world, room, None);
    profiles::update_all(world);
}

/// Removes a room, its links and every reference to them, and returns the room. If `until` is given, its upgrades are
/// kept as a ruin until that tick. The layout is out of date until the caller calls [`profiles::update_all`].
pub(super) fn remove_room(world: &mut WorldMut<'_>, room_index: usize, until: Option<Tick>) -> Room {
    let (content, layout) = (world.content, &world.derived.layout);
    let is_link = |&other: &usize| world.rooms[other].is_link;
    let links: Vec<_> = layout.doors(room_index).filter(is_link).map(|link| world.rooms.id_at(link)).collect();
    let exits = layout.doors(room_index).filter(|it| !is_link(it) && world.rooms[*it].is_built());
    let refuge = exits.min_by_key(|&other| layout.doors_from_entrance(other).unwrap_or(u32::MAX));
    let refuge = refuge.or(Some(layout.entrance()).filter(|&entrance| entrance != room_index)).unwrap_or(ALTAR);
    let (id, refuge) = (world.rooms.id_at(room_index), world.rooms.id_at(refuge));

    world.state.mark_all_dirty(content);
    detach_room(world, id, refuge);
    let mut room = world.rooms.remove(room_index);
    // A link can't exist with only one end, so the room's links go too.
    for link in links {
        detach_room(world, link, refuge);
        world.rooms.index_of(link).into_iter().for_each(|link| _ = world.rooms.remove(link));
    }
    room.upgrades.retain(|upgrade| content.upgrades[*upgrade].feature.is_none());
    if let Some(until) = until.filter(|_| !room.upgrades.is_empty()) {
        world.ruins.push(Ruin { until, kind: room.kind, upgrades: room.upgrades });
        world.ruins.sort_unstable();
    }
    room
}

/// Clears every reference to a room that is about to be removed. Invaders and marching defenders in the room move to
/// `refuge`, its orders are cancelled, and its traps go back to the inventory.
fn detach_room(world: &mut WorldMut<'_>, id: RoomId, refuge: RoomId) {
    let moved = |room: &mut RoomId| *room = if *room == id { refuge } else { *room };
    world.doors.retain(|door| !door.contains(&id));
    world.works.retain(|work| work.room != id);
    while let Some(order) = world.orders.iter().rposition(|order| order.work.room == id) {
        crafting::cancel_order(world, order);
    }
    world.drop_holder_data(Holder::Room(id));
    fusion::free_parents(world, id);
    for who in world.inhabitants.iter_mut() {
        who.vacate(id);
        who.march.iter_mut().flat_map(|march| [&mut march.at, &mut march.to]).for_each(moved);
    }
    world.war.traps.iter_mut().for_each(|trap| trap.site = trap.site.filter(|&(room, _)| room != id));
    if let Some(invasion) = &mut world.war.invasion {
        invasion.bands.iter_mut().flat_map(|band| [&mut band.at, &mut band.entry_room]).for_each(moved);
        invasion.sacked.retain(|&room| room != id);
    }
}
