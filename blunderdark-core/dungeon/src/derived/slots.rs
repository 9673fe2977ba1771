//! How many inhabitants each room has space for, and the whole dungeon.

use alloc::vec::Vec;

use crate::{content::Content, state::World};

/// The rooms' [capacities](crate::state::room::Room::capacity), which are read far more often than they change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slots {
    by_room: Vec<u16>,
    in_chambers: usize,
}

impl Slots {
    #[inline]
    pub(crate) fn in_room(&self, room: usize) -> usize {
        self.by_room[room].into()
    }

    pub(crate) fn in_chambers(&self) -> usize {
        self.in_chambers
    }
}

impl World {
    /// Counts the slots again. Call it when a room has been begun, finished or removed, or its upgrades have changed.
    pub(crate) fn count_slots(&mut self, content: &Content) {
        let Slots { by_room, in_chambers } = &mut self.derived.slots;
        by_room.clear();
        by_room.extend(self.rooms.iter().map(|room| u16::try_from(room.capacity(content)).unwrap_or(u16::MAX)));
        let chambers = self.rooms.iter().zip(&*by_room).filter(|(room, _)| room.is_chamber(content));
        *in_chambers = chambers.map(|(_, &slots)| usize::from(slots)).sum();
    }
}
