//! Harm to rooms, and their end.

use alloc::vec::Vec;

use blunderdark_kernel::values::{Amount, Percent, Tick};

use crate::{
    Happening,
    play::Turn,
    rules::heed::Topic,
    state::{
        ALTAR,
        holder::{Holder, Subject},
        room::{Room, RoomId, Ruin},
    },
};

impl Turn<'_> {
    /// Changes a room's damage by this much, within 0% and 100%.
    pub(super) fn harm(&mut self, room: usize, change: Amount) {
        let was_wrecked = self.scene().is_wrecked(room);
        let damage = Percent(self.rooms[room].damage.0 + change).clamp(Percent::ZERO, Percent::FULL);
        if core::mem::replace(&mut self.rooms[room].damage, damage) == damage {
            return;
        }
        self.tell(Happening::Damaged { room: self.rooms[room].profile.name, damage });
        self.touch(Subject::Room(room));
        self.notice(Some(room), Topic::Damage);
        if was_wrecked != self.scene().is_wrecked(room) {
            self.restate_ways(None);
        }
    }

    pub(super) fn collapse(&mut self, room: usize) {
        self.tell(Happening::Collapsed { room: self.rooms[room].profile.name });
        self.raze(room, None);
        self.restate_all();
    }

    /// Takes a room away with all that points to it. Its upgrades may last `until` some time, as a ruin. The layout
    /// is stale until [`Turn::restate_all`].
    pub(super) fn raze(&mut self, place: usize, until: Option<Tick>) -> Room {
        let (content, layout) = (self.content, &self.derived.layout);
        let is_link = |&other: &usize| self.rooms[other].is_link;
        let links: Vec<_> = layout.doors(place).filter(is_link).map(|link| self.rooms.id_at(link)).collect();
        let ways_out = layout.doors(place).filter(|it| !is_link(it) && self.rooms[*it].is_built());
        let refuge = ways_out.min_by_key(|&other| layout.doors_from_entrance(other).unwrap_or(u32::MAX));
        let refuge = refuge.or(Some(layout.entrance()).filter(|&entrance| entrance != place)).unwrap_or(ALTAR);
        let (id, refuge) = (self.rooms.id_at(place), self.rooms.id_at(refuge));

        self.world.touch_all(content);
        self.forget_room(id, refuge);
        let mut room = self.rooms.remove(place);
        // A link with one end leads nowhere.
        for link in links {
            self.forget_room(link, refuge);
            self.rooms.index_of(link).into_iter().for_each(|link| _ = self.rooms.remove(link));
        }
        room.upgrades.retain(|upgrade| content.upgrades[*upgrade].fitting.is_none());
        if let Some(until) = until.filter(|_| !room.upgrades.is_empty()) {
            self.ruins.push(Ruin { until, kind: room.kind, upgrades: room.upgrades });
            self.ruins.sort_unstable();
        }
        room
    }

    /// Those who are fighting in the room come out at `refuge`, and its traps go back to the inventory.
    fn forget_room(&mut self, id: RoomId, refuge: RoomId) {
        let moved = |room: &mut RoomId| *room = if *room == id { refuge } else { *room };
        self.doors.retain(|door| !door.contains(&id));
        self.works.retain(|work| work.room != id);
        while let Some(order) = self.orders.iter().rposition(|order| order.work.room == id) {
            self.cancel_order(order);
        }
        self.forget(Holder::Room(id));
        self.free_parents(id);
        for who in self.inhabitants.iter_mut() {
            who.vacate(id);
            who.march.iter_mut().flat_map(|march| [&mut march.at, &mut march.to]).for_each(moved);
        }
        self.war.traps.iter_mut().for_each(|trap| trap.site = trap.site.filter(|&(room, _)| room != id));
        if let Some(invasion) = &mut self.war.invasion {
            invasion.bands.iter_mut().flat_map(|band| [&mut band.at, &mut band.entry]).for_each(moved);
            invasion.sacked.retain(|&room| room != id);
        }
    }
}
