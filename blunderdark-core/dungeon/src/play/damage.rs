//! Harm to rooms, and their end.

use alloc::vec::Vec;

use blunderdark_kernel::values::{Amount, Percent, Tick};

use crate::{
    Happening,
    play::WorldMut,
    rules::change_mask::ChangeKind,
    state::{
        ALTAR,
        holder::{Holder, Subject},
        room::{Room, RoomId, Ruin},
    },
};

impl WorldMut<'_> {
    /// Changes a room's damage by this much, within 0% and 100%.
    pub(super) fn change_damage(&mut self, room: usize, change: Amount) {
        let was_wrecked = self.as_ref().is_wrecked(room);
        let damage = Percent(self.rooms[room].damage.0 + change).clamp(Percent::ZERO, Percent::FULL);
        if core::mem::replace(&mut self.rooms[room].damage, damage) == damage {
            return;
        }
        self.emit(Happening::Damaged { room: self.rooms[room].profile.name, damage });
        self.mark_dirty(Subject::Room(room));
        self.invalidate(Some(room), ChangeKind::Damage);
        if was_wrecked != self.as_ref().is_wrecked(room) {
            self.update_after_layout_change(None);
        }
    }

    pub(super) fn collapse(&mut self, room: usize) {
        self.emit(Happening::Collapsed { room: self.rooms[room].profile.name });
        self.remove_room(room, None);
        self.update_all();
    }

    /// Takes a room away with all that points to it. Its upgrades may last `until` some time, as a ruin. The layout
    /// is stale until [`WorldMut::restate_all`].
    pub(super) fn remove_room(&mut self, room_index: usize, until: Option<Tick>) -> Room {
        let (content, layout) = (self.content, &self.derived.layout);
        let is_link = |&other: &usize| self.rooms[other].is_link;
        let links: Vec<_> = layout.doors(room_index).filter(is_link).map(|link| self.rooms.id_at(link)).collect();
        let ways_out = layout.doors(room_index).filter(|it| !is_link(it) && self.rooms[*it].is_built());
        let refuge = ways_out.min_by_key(|&other| layout.doors_from_entrance(other).unwrap_or(u32::MAX));
        let refuge = refuge.or(Some(layout.entrance()).filter(|&entrance| entrance != room_index)).unwrap_or(ALTAR);
        let (id, refuge) = (self.rooms.id_at(room_index), self.rooms.id_at(refuge));

        self.state.mark_all_dirty(content);
        self.detach_room(id, refuge);
        let mut room = self.rooms.remove(room_index);
        // A link with one end leads nowhere.
        for link in links {
            self.detach_room(link, refuge);
            self.rooms.index_of(link).into_iter().for_each(|link| _ = self.rooms.remove(link));
        }
        room.upgrades.retain(|upgrade| content.upgrades[*upgrade].feature.is_none());
        if let Some(until) = until.filter(|_| !room.upgrades.is_empty()) {
            self.ruins.push(Ruin { until, kind: room.kind, upgrades: room.upgrades });
            self.ruins.sort_unstable();
        }
        room
    }

    /// Those who are fighting in the room come out at `refuge`, and its traps go back to the inventory.
    fn detach_room(&mut self, id: RoomId, refuge: RoomId) {
        let moved = |room: &mut RoomId| *room = if *room == id { refuge } else { *room };
        self.doors.retain(|door| !door.contains(&id));
        self.works.retain(|work| work.room != id);
        while let Some(order) = self.orders.iter().rposition(|order| order.work.room == id) {
            self.cancel_order(order);
        }
        self.drop_holder_data(Holder::Room(id));
        self.free_parents(id);
        for who in self.inhabitants.iter_mut() {
            who.vacate(id);
            who.march.iter_mut().flat_map(|march| [&mut march.at, &mut march.to]).for_each(moved);
        }
        self.war.traps.iter_mut().for_each(|trap| trap.site = trap.site.filter(|&(room, _)| room != id));
        if let Some(invasion) = &mut self.war.invasion {
            invasion.bands.iter_mut().flat_map(|band| [&mut band.at, &mut band.entry_room]).for_each(moved);
            invasion.sacked.retain(|&room| room != id);
        }
    }
}
