//! The geometry of the dungeon: occupied tiles, neighbouring rooms, and paths to the Altar.

use alloc::{sync::Arc, vec::Vec};
use core::{cmp::Reverse, mem};

use blunderdark_kernel::{
    collections::{BitSet, JaggedVec},
    content::Index,
    simulation::{Grid, graph},
};

use crate::{
    content::Content,
    ids::kind,
    rules::{
        change_mask::{ChangeKind, ChangeMask},
        tags::HolderKind,
    },
    state::{
        ALTAR, World,
        holder::Subject,
        room::{Room, RoomId},
    },
};

/// The spatial facts that follow from the rooms and the doors. Rooms are identified by index.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The rooms from which the layout was computed. They and `known_doors` are compared with the state to detect
    /// changes.
    known_rooms: Vec<RoomSnapshot>,
    known_doors: Vec<[RoomId; 2]>,
    /// For each kind of room, the rooms of that kind, whether or not they are finished.
    by_kind: JaggedVec<u16>,
    /// The occupied tiles of each floor.
    grids: Vec<Grid>,
    /// For each finished room or hallway, the others that are close enough for some scope to reach, oldest first.
    near: JaggedVec<Neighbour>,
    /// For each finished room or hallway, the chambers that share an edge with it.
    adjacent: JaggedVec<u16>,
    /// For each room or hallway, the others that it has a door to, whether or not they are finished.
    doors: JaggedVec<u16>,
    /// For each finished room or hallway, the finished ones that share an edge with it but no door, oldest first.
    walls: JaggedVec<u16>,
    chambers: BitSet,
    /// For each room, the number of doors on a shortest path from the Altar, if there is a path.
    from_altar: Vec<Option<u16>>,
    entrance: u16,
    /// For each room, the number of doors on a shortest path from the entrance, if there is a path.
    from_entrance: Vec<Option<u16>>,
}

/// The facts about a room whose change makes the layout out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RoomSnapshot {
    id: RoomId,
    is_built: bool,
    is_passable: bool,
}

#[derive(Clone, Copy, Debug)]
struct Neighbour {
    room: u16,
    distance: u8,
    is_chamber: bool,
}

impl Layout {
    pub(crate) fn grid(&self, floor: u8) -> Option<&Grid> {
        self.grids.get(usize::from(floor).checked_sub(1)?)
    }

    /// The rooms of a kind, oldest first.
    pub(crate) fn of_kind(&self, kind: Index<kind::Room>) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.by_kind.row(kind.as_usize()).iter().map(|&room| room.into())
    }

    /// The chambers that share an edge with a room, oldest first.
    #[inline]
    pub(crate) fn adjacent(&self, room: usize) -> &[u16] {
        self.adjacent.row(room)
    }

    /// The finished rooms and hallways that share an edge with a finished one, but no door. They come oldest first.
    pub(crate) fn walls(&self, room: usize) -> impl Iterator<Item = usize> {
        self.walls.row(room).iter().map(|&other| other.into())
    }

    /// The chambers at most `steps` from a room, oldest first.
    pub(crate) fn within(&self, room: usize, steps: u8) -> impl Iterator<Item = usize> {
        self.near.row(room).iter().filter(move |it| it.is_chamber && it.distance <= steps).map(|it| it.room.into())
    }

    /// The rooms and hallways that share an edge with a room.
    pub(crate) fn touching(&self, room: usize) -> impl Iterator<Item = usize> {
        self.near.row(room).iter().filter(|it| it.distance <= 1).map(|it| it.room.into())
    }

    /// Lists the rooms and hallways whose rules can reach this room with a scope smaller than a floor. It may repeat
    /// some.
    pub(crate) fn around(&self, room: usize) -> impl Iterator<Item = usize> {
        self.near.row(room).iter().map(|it| it.room.into()).chain(self.doors(room))
    }

    #[inline]
    pub(crate) fn doors(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.doors.row(room).iter().map(|&other| other.into())
    }

    pub(crate) fn chambers(&self) -> &BitSet {
        &self.chambers
    }

    /// Whether a path through finished rooms and hallways leads from a room to the Altar.
    pub(crate) fn is_connected(&self, room: usize) -> bool {
        self.from_altar.get(room).is_some_and(Option::is_some)
    }

    /// Where invaders from the surface come in: the connected room on floor 1 that is farthest from the Altar.
    pub(crate) fn entrance(&self) -> usize {
        self.entrance.into()
    }

    /// Returns the number of doors on a shortest path from the entrance to a room, or `None` if there is no path.
    pub(crate) fn doors_from_entrance(&self, room: usize) -> Option<u32> {
        self.from_entrance[room].map(u32::from)
    }

    /// Returns the number of doors on a shortest path from the Altar to a room, or `None` if there is no path.
    pub(crate) fn doors_from_altar(&self, room: usize) -> Option<u16> {
        self.from_altar[room]
    }

    fn find_walls(&mut self) {
        let walled =
            self.near.iter().filter(|(room, it)| it.distance <= 1 && !self.doors.row(*room).contains(&it.room));
        let walls = Vec::from_iter(walled.map(|(room, it)| (room as u16, it.room)));
        self.walls.refill(&walls);
    }

    fn claim_tiles(&mut self, rooms: &[Room], floors: usize, content: &Content) {
        self.grids.resize(floors, Grid::new(content.building.floor_size));
        let on_tiles = rooms.iter().filter(|room| !room.is_link);
        on_tiles.for_each(|room| self.grids[usize::from(room.floor) - 1].claim(&room.footprint));
    }

    /// Adds newly finished rooms to the lists of neighbours. `new` holds their indices in ascending order.
    fn add_neighbours(&mut self, new: &[usize], rooms: &[Room], content: &Content) {
        let (limit, is_new) = (content.watched.distance.max(1).into(), |room| new.binary_search(&room).is_ok());
        let mut near = Vec::from_iter(self.near.iter().map(|(room, &neighbour)| (room as u16, neighbour)));
        for (a, one) in new.iter().map(|&a| (a, &rooms[a])).filter(|(_, room)| !room.is_link) {
            let on_its_floor = rooms.iter().enumerate().filter(|(_, it)| it.floor == one.floor);
            for (b, other) in on_its_floor.filter(|&(b, it)| it.is_built() && !it.is_link && (b < a || !is_new(b))) {
                let Some(distance) = one.footprint.distance_within(&other.footprint, limit) else { continue };
                near.extend([(a, b, other), (b, a, one)].map(|(owner, room, it)| {
                    let is_chamber = !it.is_hallway(content);
                    (owner as u16, Neighbour { room: room as u16, distance: distance as u8, is_chamber })
                }));
            }
        }
        // This is a radix sort in two stable passes, by neighbour and then by owner, so each list ends up oldest first.
        near.iter_mut().for_each(|(owner, it)| mem::swap(owner, &mut it.room));
        self.near.refill(&near);
        let by_age = self.near.iter().map(|(room, it)| (it.room, Neighbour { room: room as u16, ..*it }));
        near = by_age.collect();
        self.near.refill(&near);
        let adjacent = near.iter().filter(|(_, it)| it.is_chamber && it.distance <= 1);
        self.adjacent.refill(&Vec::from_iter(adjacent.map(|&(owner, it)| (owner, it.room))));
        new.iter().filter(|&&room| rooms[room].is_chamber(content)).for_each(|&room| self.chambers.insert(room));
    }

    /// Finds the connected rooms, the entrance and the distances from the entrance, by breadth-first search.
    fn find_paths(&mut self, rooms: &[Room]) {
        let (count, onward) = (rooms.len(), |room| self.doors(room).filter(|&next| self.known_rooms[next].is_passable));
        let from_altar = graph::breadth_first(count, ALTAR, onward);
        let surface = self.chambers.iter().filter(|&room| rooms[room].floor == 1);
        let entrance = surface.min_by_key(|&room| Reverse(from_altar[room].map(|(doors, _)| doors))).unwrap_or(ALTAR);
        let from_entrance = graph::breadth_first(count, entrance, onward);
        self.entrance = entrance as u16;
        [self.from_altar, self.from_entrance] =
            [from_altar, from_entrance].map(|paths| paths.into_iter().map(|way| Some(way?.0 as u16)).collect());
    }
}

impl World {
    /// Brings the layout and then the occupancy up to date.
    pub(crate) fn update_layout_and_occupancy(&mut self, content: &Content) {
        self.update_layout(content);
        self.update_occupancy(content);
    }

    /// Brings the layout up to date. Returns whether any floor, room or door had changed.
    pub(crate) fn update_layout(&mut self, content: &Content) -> bool {
        let present = Vec::from_iter(self.rooms.iter().enumerate().map(|(index, room)| RoomSnapshot {
            id: self.rooms.id_at(index),
            is_built: room.is_built(),
            is_passable: room.is_passable(content),
        }));
        let layout = &self.derived.layout;
        let is_new = present != layout.known_rooms
            || self.doors != layout.known_doors
            || self.floors.len() != layout.grids.len();
        if is_new {
            self.rebuild_layout(present, content);
        }
        is_new
    }

    /// Updates the layout and invalidates what depends on it. The update is incremental unless a room was removed.
    fn rebuild_layout(&mut self, present: Vec<RoomSnapshot>, content: &Content) {
        let known = &self.derived.layout.known_rooms;
        if known.len() > present.len() || known.iter().zip(&present).any(|(old, new)| old.id != new.id) {
            // A room was removed, so indices have shifted and nothing that is stored by index is valid.
            (self.derived.layout, self.derived.occupancy) = Default::default();
            self.mark_all_dirty(content);
        }
        let (layout, rooms) = (Arc::make_mut(&mut self.derived.layout), &self.rooms);
        let (known, known_doors) = (mem::replace(&mut layout.known_rooms, present), mem::take(&mut layout.known_doors));
        let is_new = |&room: &usize| rooms[room].is_built() && !known.get(room).is_some_and(|it| it.is_built);
        let finished = Vec::from_iter((0..rooms.len()).filter(is_new));
        (known.len()..rooms.len()).for_each(|room| layout.by_kind.insert(rooms[room].kind.as_usize(), room as u16));
        layout.claim_tiles(&rooms[known.len()..], self.floors.len(), content);
        if !finished.is_empty() {
            layout.add_neighbours(&finished, rooms, content);
        }
        let ends = |&[a, b]: &[RoomId; 2]| Some([rooms.index_of(a)? as u16, rooms.index_of(b)? as u16]);
        layout.doors.refill(&Vec::from_iter(self.doors.iter().filter_map(ends).flat_map(|[a, b]| [(a, b), (b, a)])));
        layout.find_walls();
        layout.find_paths(rooms);
        layout.known_doors.clone_from(&self.doors);

        let only_in = |doors: &[[RoomId; 2]], others: &[[RoomId; 2]]| {
            Vec::from_iter(doors.iter().filter(|door| others.binary_search(door).is_err()).filter_map(ends))
        };
        let doors = [only_in(&known_doors, &self.doors), only_in(&self.doors, &known_doors)].concat();
        let begun = known.len()..rooms.len();
        self.count_slots(content);
        self.derived.cache.on_layout_change();
        if !self.derived.cache.is_all_dirty() {
            for room in doors.into_iter().flatten().map(usize::from).chain(finished).chain(begun) {
                self.mark_zone_dirty(room);
                let change = ChangeMask::of_tags(HolderKind::Room, self.tags(Subject::Room(room)));
                self.invalidate(Some(room), change | ChangeKind::Layout.into(), content);
            }
        }
        self.invalidate(None, ChangeKind::Layout, content);
    }
}
