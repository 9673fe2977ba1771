//! Fear: how much is in each room, and whom it scares.

use super::Turn;
use crate::{
    dungeon::{
        content::species::Species,
        state::{Scene, holder::Subject},
    },
    kernel::table::Index,
};

/// A species whose own aura is left out, if any.
type Kin = Option<Index<Species>>;

impl Scene<'_> {
    /// Before any comes in through its doors.
    fn own_fear(self, room: usize, kin: Kin) -> i32 {
        (self.sheet().rooms[room].fear - kin.map_or(0, |species| self.sheet().aura(room, species))).max(0)
    }

    /// The rooms whose fear comes into this one through a door. Each adds 1, and it goes no further.
    pub(crate) fn fearsome_neighbours(self, room: usize, kin: Kin) -> impl Iterator<Item = usize> {
        let is_chamber = move |room: usize| self.rooms[room].is_chamber(self.content);
        let spreads = move |room: usize| self.own_fear(room, kin) >= self.content.living.fear_spreads_at;
        let doors = self.world.derived.layout.doors(room);
        doors.filter(move |&other| spreads(other) && is_chamber(other) && is_chamber(room))
    }

    /// The fear in a room by the present sheet.
    pub(crate) fn fear_in(self, room: usize, kin: Kin) -> i32 {
        (self.own_fear(room, kin) + self.fearsome_neighbours(room, kin).count() as i32 - self.sheet().rooms[room].ward)
            .max(0)
    }

    /// Nobody is scared by the aura of their own species, not even when it comes back through a door. Otherwise one
    /// who frightens the next room while Scared would never calm down.
    pub(crate) fn fear_felt(self, who: usize) -> i32 {
        self.derived.layout.post(who).map_or(0, |room| self.fear_in(room, Some(self.inhabitants[who].species)))
    }
}

impl Turn<'_> {
    pub(super) fn sample_fear(&mut self) {
        if core::mem::replace(&mut self.derived.sheets.is_sampled, true) {
            return;
        }
        for room in 0..self.rooms.len() {
            let fear = u8::try_from(self.scene().fear_in(room, None)).unwrap_or(u8::MAX);
            if core::mem::replace(&mut self.rooms[room].fear, fear) != fear
                && let Some(felt) = self.content.watched.fear
            {
                self.touch(Subject::Room(room), felt);
            }
        }
        for who in 0..self.inhabitants.len() {
            let is_scared = self.scene().fear_felt(who) > self.sheet().inhabitants[who].courage;
            if core::mem::replace(&mut self.inhabitants[who].is_scared, is_scared) != is_scared {
                self.restate(Subject::Inhabitant(who));
            }
        }
    }
}
