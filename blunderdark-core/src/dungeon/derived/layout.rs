//! Where everything is: taken tiles, neighbours, ways to the Altar, and who is in which room.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{
    dungeon::{
        content::Content,
        state::{ALTAR, World},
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
    /// Those who work in a room though they are in another.
    helpers: Board<u16>,
    /// Each helper with the room that it helps in.
    errands: Vec<(u16, u16)>,
    /// How many of each room's slots are taken.
    assigned: Vec<u16>,
    entrance: u16,
    from_entrance: Vec<Option<(u32, usize)>>,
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

    /// Its occupants and then its helpers.
    pub(crate) fn workers(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        self.occupants(room).chain(self.helpers.of(room).map(|&who| who.into()))
    }

    /// Each who works in a room besides the one that it is in, with that room.
    pub(crate) fn errands(&self) -> impl Iterator<Item = (usize, usize)> {
        self.errands.iter().map(|&(who, room)| (who.into(), room.into()))
    }

    pub(crate) fn assigned(&self, room: usize) -> usize {
        self.assigned[room].into()
    }

    /// Where invaders from the surface come in: the connected room on floor 1 that is farthest from the Altar.
    pub(crate) fn entrance(&self) -> usize {
        self.entrance.into()
    }

    /// In doors, if there is a way.
    pub(crate) fn doors_from_entrance(&self, room: usize) -> Option<u32> {
        self.from_entrance[room].map(|(doors, _)| doors)
    }

    /// The room that an inhabitant is in, which in an invasion may not be its own.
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
        layout.grids.resize(self.floors.len(), Grid::new(content.building.floor_size));
        rooms
            .iter()
            .filter(|room| !room.is_link)
            .for_each(|room| layout.grids[usize::from(room.floor) - 1].claim(&room.footprint));

        // A board gives the last that was pinned first, so these loops run from the newest.
        let limit = content.watched.distance.max(1).into();
        layout.near.reset(rooms.len());
        let built = || rooms.iter().enumerate().rev().filter(|(_, room)| room.is_built() && !room.is_link);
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
        let onward = |room| layout.doors(room).filter(|&next| rooms[next].is_passable(content)).map(|next| (next, 1));
        let from_altar = graph::cheapest(rooms.len(), ALTAR, onward);
        let surface = (0..rooms.len()).filter(|&room| rooms[room].floor == 1 && rooms[room].is_chamber(content));
        let entrance = surface.min_by_key(|&room| Reverse(from_altar[room].map(|(doors, _)| doors))).unwrap_or(ALTAR);
        layout.from_entrance = graph::cheapest(rooms.len(), entrance, onward);
        (layout.entrance, layout.is_connected) = (entrance as u16, from_altar.iter().map(Option::is_some).collect());
        self.take_roll(content);
    }

    /// Rebuilds who is where after an inhabitant has come, gone or moved.
    pub(crate) fn take_roll(&mut self, content: &Content) {
        let Layout { occupants, posts, pecking_order, .. } = &mut self.derived.layout;
        posts.clear();
        posts.extend(self.inhabitants.iter().map(|who| {
            let room = who.march.map(|march| march.at).or(who.room).filter(|_| !who.is_away(content));
            Some(self.rooms.place(room?)? as u16)
        }));
        occupants.reset(self.rooms.len());
        for (who, &post) in posts.iter().enumerate().rev() {
            post.into_iter().for_each(|room| occupants.pin(room.into(), who as u16));
        }
        let has_priority =
            |&who: &u16| posts[usize::from(who)].is_some_and(|it| self.rooms[usize::from(it)].has_priority);
        let everyone = 0..posts.len() as u16;
        pecking_order.clear();
        pecking_order.extend(everyone.clone().filter(has_priority).chain(everyone.filter(|who| !has_priority(who))));
        self.send_helpers(content);
        self.derived.sheets.touch_all();
    }

    /// Patrols help where a slot is free, and take it only until somebody is assigned there.
    fn send_helpers(&mut self, content: &Content) {
        let is_invaded = self.is_invaded();
        let Layout { helpers, errands, assigned, posts, doors, .. } = &mut self.derived.layout;
        errands.clear();
        assigned.clear();
        assigned.resize(self.rooms.len(), 0);
        let at_post = self.inhabitants.iter().zip(posts.iter()).map(|(who, post)| post.filter(|_| who.march.is_none()));
        for ((place, who), post) in (0..).zip(self.inhabitants.iter()).zip(at_post.clone()) {
            let extra = who.also.iter().filter_map(|&room| self.rooms.place(room));
            extra.clone().chain(who.room.and_then(|room| self.rooms.place(room))).for_each(|room| assigned[room] += 1);
            errands.extend(extra.filter(|_| post.is_some()).map(|room| (place, room as u16)));
        }
        let posted = errands.len();
        for ((place, who), post) in (0..).zip(self.inhabitants.iter()).zip(at_post) {
            let beat = post.filter(|_| !is_invaded && who.role.is_some_and(|role| content.roles[role].patrols));
            for &next in beat.into_iter().flat_map(|post| doors.of(post.into())) {
                let (room, visitors) =
                    (&self.rooms[usize::from(next)], errands[posted..].iter().filter(|it| it.1 == next));
                let has_slot = usize::from(assigned[usize::from(next)]) + visitors.count() < room.capacity(content);
                if has_slot && room.is_chamber(content) && !errands.contains(&(place, next)) {
                    errands.push((place, next));
                }
            }
        }
        helpers.reset(self.rooms.len());
        errands.iter().rev().for_each(|&(who, room)| helpers.pin(room.into(), who));
    }
}
