//! Draws floors as text.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};

use blunderdark_kernel::values::{Name, Tile, prose};

use crate::{Report, query::report::RoomInfo};

impl Report {
    /// Draws a floor as text, with a legend of each room's doors, occupants and traps. A `^` marks a trap, and a `!`
    /// marks a room with invaders in it. Floors count from 1, and the result is `None` for a floor that does not exist.
    pub fn map(&self, floor: u8) -> Option<String> {
        let terrains = self.floors.get(usize::from(floor).checked_sub(1)?)?;
        let key = self.marked_rooms().filter(|(_, room)| room.floor == floor).map(|(mark, room)| {
            let here = self.inhabitants.iter().filter(|who| who.at == Some(room.name)).map(|who| who.name.to_string());
            let foes = self.invaders_in(room).map(|name| format!("{name}!"));
            let traps = room.traps.iter().map(|trap| format!("^{}", trap.id));
            let doors = Vec::from_iter(room.doors.iter().map(Name::as_str)).join(", ");
            [mark.into(), room.name.to_string(), doors, Vec::from_iter(foes.chain(here).chain(traps)).join(", ")]
        });
        let map = fmt::from_fn(|f| {
            self.draw(floor, f)?;
            prose::table(f, ["", "Room", "Doors to", "In it"], key.clone())
        });
        let terrains = String::from_iter(terrains.iter().map(|terrain| format!(", {}", terrain.title())));
        Some(format!("{}{terrains}\n{map}", self.date))
    }

    /// Pairs each room with its symbol on the map. The letters repeat after 52 rooms.
    pub(super) fn marked_rooms(&self) -> impl Iterator<Item = (char, &RoomInfo)> + Clone {
        let mut letters = ('A'..='Z').chain('a'..='z').cycle();
        self.rooms.iter().map(move |room| match room {
            RoomInfo { link: true, .. } => ('/', room),
            RoomInfo { hallway: true, .. } => ('+', room),
            _ => (letters.next().unwrap_or('?'), room),
        })
    }

    fn invaders_in(&self, room: &RoomInfo) -> impl Iterator<Item = Name> {
        let party = self.invasion.iter().flat_map(|invasion| &invasion.party);
        party.filter(|invader| invader.room == Some(room.name)).map(|invader| invader.name)
    }

    /// Draws the built part of a floor, with its axes labelled in the coordinates that commands use for `at`.
    pub(super) fn draw(&self, floor: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut marks = BTreeMap::new();
        for (mark, room) in self.marked_rooms().filter(|(_, room)| room.floor == floor) {
            let plain = if self.invaders_in(room).next().is_some() { '!' } else { ' ' };
            marks.extend(room.tiles.iter().map(|&tile| (tile, [plain, mark])));
            marks.extend(room.traps.iter().filter_map(|trap| Some((trap.at?, ['^', mark]))));
        }
        let extent = |axis: fn(&Tile) -> i16| Some(marks.keys().map(axis).min()?..=marks.keys().map(axis).max()?);
        let Some((across, down)) = extent(|tile| tile.0).zip(extent(|tile| tile.1)) else { return Ok(()) };
        write!(f, "Floor {floor:<2}")?;
        across.clone().try_for_each(|x| write!(f, "{x:>3}"))?;
        for y in down {
            write!(f, "\n{y:>8}")?;
            let cells = across.clone().map(|x| marks.get(&Tile(x, y)).unwrap_or(&[' ', '.']));
            cells.flat_map(|&[before, mark]| [' ', before, mark]).try_for_each(|letter| f.write_char(letter))?;
        }
        writeln!(f, "\n")
    }
}
