//! Where everything is: taken tiles, neighbours, ways to the Altar, and who is in which room.

use alloc::vec::Vec;

use crate::{
    dungeon::{
        content::Content,
        state::{ALTAR, FLOORS, World},
    },
    kernel::{board::Board, graph, grid::Grid},
};

/// Rooms and inhabitants are known here by their places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    grids: Vec<Grid>,
    /// For each finished room or hallway: the chambers that some scope could reach, and how far each is.
    near: Board<(u16, u8)>,
    /// For each room or hallway: those that it has a door to, finished or not.
    doors: Board<u16>,
    is_connected: Vec<bool>,
    occupants: Board<u16>,
    posts: Vec<Option<u16>>,
    /// The inhabitants of priority rooms and then the rest, oldest first.
    pecking_order: Vec<u16>,
}

impl Layout {
    pub(crate) fn grid(&self, floor: u8) -> Option<&Grid> {
        self.grids.get(usize::from(floor).checked_sub(1)?)
    }

    /// The chambers at most `steps` from a room, oldest first.
    pub(crate) fn within(&self, room: usize, steps: u8) -> impl Iterator<Item = usize> {
        self.near.of(room).filter(move |&&(_, distance)| distance <= steps).map(|&(other, _)| other.into())
    }

    pub(crate) fn doors(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.doors.of(room).map(|&other| other.into())
    }

    /// Whether a way through finished rooms and hallways leads from it to the Altar.
    pub(crate) fn is_connected(&self, room: usize) -> bool {
        self.is_connected[room]
    }

    /// Oldest first.
    pub(crate) fn occupants(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants.of(room).map(|&who| who.into())
    }

    pub(crate) fn post(&self, who: usize) -> Option<usize> {
        self.posts[who].map(usize::from)
    }

    /// Who is fed in the `nth` place.
    pub(crate) fn in_line(&self, nth: usize) -> usize {
        self.pecking_order[nth].into()
    }
}

impl World {
    /// Rebuilds the layout after a room or a door has come or gone.
    pub(crate) fn survey(&mut self, content: &Content) {
        let (layout, rooms) = (&mut self.derived.layout, &self.rooms);
        layout.grids.clear();
        layout.grids.resize(FLOORS.into(), Grid::new(content.building.floor_size));
        rooms.iter().for_each(|room| layout.grids[usize::from(room.floor) - 1].claim(&room.footprint));

        // A board gives the last that was pinned first, so these loops run from the newest.
        let limit = content.watched.distance.max(1).into();
        layout.near.reset(rooms.len());
        let built = || rooms.iter().enumerate().rev().filter(|(_, room)| room.is_built());
        for (a, newer) in built() {
            for (b, older) in built().filter(|&(b, older)| b < a && older.floor == newer.floor) {
                let Some(distance) = newer.footprint.distance_within(&older.footprint, limit) else { continue };
                for (owner, place, other) in [(a, b, older), (b, a, newer)] {
                    if !other.is_hallway(content) {
                        layout.near.pin(owner, (place as u16, distance as u8));
                    }
                }
            }
        }
        layout.doors.reset(rooms.len());
        for (a, b) in self.doors.iter().rev().filter_map(|&[a, b]| rooms.place(a).zip(rooms.place(b))) {
            layout.doors.pin(a, b as u16);
            layout.doors.pin(b, a as u16);
        }
        let onward = |room| layout.doors(room).filter(|&next| rooms[next].is_built());
        layout.is_connected = graph::reachable(rooms.len(), ALTAR, onward);
        self.take_roll();
    }

    /// Rebuilds who is where after an inhabitant has come, gone or moved.
    pub(crate) fn take_roll(&mut self) {
        let Layout { occupants, posts, pecking_order, .. } = &mut self.derived.layout;
        posts.clear();
        posts.extend(self.inhabitants.iter().map(|who| Some(self.rooms.place(who.room?)? as u16)));
        occupants.reset(self.rooms.len());
        for (who, &post) in posts.iter().enumerate().rev() {
            post.into_iter().for_each(|room| occupants.pin(room.into(), who as u16));
        }
        let has_priority =
            |&who: &u16| posts[usize::from(who)].is_some_and(|it| self.rooms[usize::from(it)].has_priority);
        let everyone = 0..posts.len() as u16;
        pecking_order.clear();
        pecking_order.extend(everyone.clone().filter(has_priority).chain(everyone.filter(|who| !has_priority(who))));
        self.derived.sheets.touch_all();
    }
}
