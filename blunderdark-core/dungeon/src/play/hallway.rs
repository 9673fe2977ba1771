//! Hallways and doors.

use blunderdark_kernel::{
    traits::require,
    values::{Footprint, Name, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    play::{
        WorldMut,
        building::BuildSite,
        plan::{Action, Plan, require_change},
    },
    state::{WorldRef, insert_sorted},
};

impl WorldRef<'_> {
    /// Either end may be unfinished. The way is open once all three are built.
    pub(super) fn plan_hallway(self, rooms: [Name; 2], path: &[Tile], name: Option<Name>) -> Result<Plan, Refusal> {
        let (ends, kind) = ([self.room_named(rooms[0])?, self.room_named(rooms[1])?], self.content.building.hallway);
        let [from, to] = ends.map(|end| &self.state.rooms[end]);
        let naming = self.naming(self.content.ids.rooms[kind], name)?;
        require(ends[0] != ends[1] && from.floor == to.floor && !from.is_link && !to.is_link, || Refusal::NoRoute {
            rooms,
        })?;
        self.check_permitted(kind, from.floor)?;

        let shortest;
        let path = if path.is_empty() {
            shortest =
                self.grid(from.floor)?.route(&from.footprint, &to.footprint).ok_or(Refusal::NoRoute { rooms })?;
            &shortest
        } else {
            path
        };
        self.check_length(path.len() + ends.iter().map(|&end| self.dead_end_run(end)).sum::<usize>())?;
        self.check_tiles_free(from.floor, path.iter().copied())?;
        for (index, &tile) in path.iter().enumerate() {
            let follows =
                path[..index].last().map_or_else(|| from.footprint.borders(tile), |it| it.distance(tile) == 1);
            let leads_on = index + 1 < path.len() || to.footprint.borders(tile);
            require(follows && leads_on && !path[..index].contains(&tile), || Refusal::BrokenPath { tile })?;
        }
        let site = BuildSite {
            kind,
            floor: from.floor,
            footprint: Footprint::covering(path).ok_or(Refusal::NoRoute { rooms })?,
        };
        let digging = Ticks(self.content.rooms[kind].build_time.0.saturating_mul(path.len() as u32));
        let (cost, takes) = (self.hallway_quote(path.len()).cost(), self.building_time(digging, kind));
        Ok(Action::Build { site, naming, doors: Some(ends) }.costing(cost, takes))
    }

    pub(super) fn plan_door(self, names: [Name; 2], is_open: bool) -> Result<Plan, Refusal> {
        let rooms = [self.room_named(names[0])?, self.room_named(names[1])?];
        require(self.rooms[rooms[0]].touches(&self.rooms[rooms[1]]), || Refusal::NotAdjacent { rooms: names })?;
        require_change(self.derived.layout.doors(rooms[0]).any(|other| other == rooms[1]) != is_open)?;
        if is_open {
            self.check_length(rooms.iter().map(|&room| self.dead_end_run(room)).sum())?;
        }
        Ok(Action::Door { rooms, is_open }.free())
    }

    fn check_length(self, tiles: usize) -> Result<(), Refusal> {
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

impl WorldMut<'_> {
    pub(super) fn set_door(&mut self, ends: [usize; 2], is_open: bool) {
        let rooms = ends.map(|room| self.rooms[room].profile.name);
        let mut door = ends.map(|room| self.rooms.id_at(room));
        door.sort_unstable();
        if is_open {
            insert_sorted(&mut self.doors, door);
            self.emit(Happening::Connected { rooms });
        } else {
            self.doors.retain(|&other| other != door);
            self.emit(Happening::Disconnected { rooms });
        }
        self.update_after_layout_change(None);
    }
}
