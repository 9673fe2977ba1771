//! Hallways and doors.

use blunderdark_kernel::{
    traits::require,
    values::{Footprint, Name, Ticks, Tile},
};

use super::{
    Turn,
    building::Site,
    plan::{Action, Plan, must_change},
};
use crate::{
    Happening, Refusal,
    state::{Scene, insert_sorted},
};

impl Scene<'_> {
    /// Either end may be unfinished. The way is open once all three are built.
    pub(super) fn plan_hallway(self, rooms: [Name; 2], path: &[Tile], name: Option<Name>) -> Result<Plan, Refusal> {
        let (ends, kind) = ([self.room_named(rooms[0])?, self.room_named(rooms[1])?], self.content.building.hallway);
        let [from, to] = ends.map(|end| &self.world.rooms[end]);
        let naming = self.naming(self.content.ids.rooms[kind], name)?;
        require(ends[0] != ends[1] && from.floor == to.floor && !from.is_link && !to.is_link, || Refusal::NoRoute {
            rooms,
        })?;
        self.permit(kind, from.floor)?;

        let shortest;
        let path = if path.is_empty() {
            shortest =
                self.grid(from.floor)?.route(&from.footprint, &to.footprint).ok_or(Refusal::NoRoute { rooms })?;
            &shortest
        } else {
            path
        };
        self.short_enough(path.len() + ends.iter().map(|&end| self.dead_end_run(end)).sum::<usize>())?;
        self.clear_ground(from.floor, path.iter().copied())?;
        for (place, &tile) in path.iter().enumerate() {
            let follows =
                path[..place].last().map_or_else(|| from.footprint.borders(tile), |it| it.distance(tile) == 1);
            let leads_on = place + 1 < path.len() || to.footprint.borders(tile);
            require(follows && leads_on && !path[..place].contains(&tile), || Refusal::BrokenPath { tile })?;
        }
        let site =
            Site { kind, floor: from.floor, footprint: Footprint::covering(path).ok_or(Refusal::NoRoute { rooms })? };
        let digging = Ticks(self.content.rooms[kind].build_time.0.saturating_mul(path.len() as u32));
        let (cost, takes) = (self.hallway_quote(path.len()).cost(), self.building_time(digging, kind));
        Ok(Action::Build { site, naming, doors: Some(ends) }.costing(cost, takes))
    }

    pub(super) fn plan_door(self, names: [Name; 2], is_open: bool) -> Result<Plan, Refusal> {
        let rooms = [self.room_named(names[0])?, self.room_named(names[1])?];
        require(self.rooms[rooms[0]].touches(&self.rooms[rooms[1]]), || Refusal::NotAdjacent { rooms: names })?;
        must_change(self.derived.layout.doors(rooms[0]).any(|other| other == rooms[1]) != is_open)?;
        if is_open {
            self.short_enough(rooms.iter().map(|&room| self.dead_end_run(room)).sum())?;
        }
        Ok(Action::Door { rooms, is_open }.free())
    }

    fn short_enough(self, tiles: usize) -> Result<(), Refusal> {
        let max = self.content.building.longest_hallway;
        require(tiles <= max, || Refusal::TooLong { tiles, max })
    }

    /// The tiles of hallway that a new door here would carry on from, because it would make no junction.
    fn dead_end_run(self, start: usize) -> usize {
        let (mut tiles, mut here, mut behind) = (0, Some(start), None);
        while let Some(room) = here.filter(|&room| self.rooms[room].is_hallway(self.content)) {
            let mut onward = self.derived.layout.doors(room).filter(|&next| Some(next) != behind);
            let next = onward.next();
            if onward.next().is_some() {
                break;
            }
            (tiles, here, behind) = (tiles + self.rooms[room].footprint.shape.area(), next, Some(room));
        }
        tiles
    }
}

impl Turn<'_> {
    pub(super) fn set_door(&mut self, places: [usize; 2], is_open: bool) {
        let rooms = places.map(|room| self.rooms[room].profile.name);
        let mut door = places.map(|room| self.rooms.id_at(room));
        door.sort_unstable();
        if is_open {
            insert_sorted(&mut self.doors, door);
            self.tell(Happening::Connected { rooms });
        } else {
            self.doors.retain(|&other| other != door);
            self.tell(Happening::Disconnected { rooms });
        }
        self.restate_ways(None);
    }
}
