//! Fear: how much is in each room, and whom it scares.

use alloc::{vec, vec::Vec};

use blunderdark_kernel::{collections::BitSet, content::Index};

use super::summary::{InhabitantStats, RoomStats};
use crate::{
    content::{Content, species::Species},
    state::{Scene, World},
};

/// What sampling fear in one phase would find.
#[derive(Clone, Debug)]
pub(crate) struct Dread {
    /// By room.
    pub(crate) levels: Vec<u8>,
    pub(crate) scared: BitSet,
}

/// A species whose own aura is left out, if any.
type Kin = Option<Index<Species>>;

impl Scene<'_> {
    /// Before any comes in through its doors.
    fn own_fear(self, room: usize, kin: Kin) -> i32 {
        let fear = self.room_stats(room).fear;
        (fear - kin.filter(|_| fear > 0).map_or(0, |species| self.aura(room, species))).max(0)
    }

    /// The rooms whose fear comes into this one through a door. Each adds 1, and it goes no further.
    pub(crate) fn fearsome_neighbours(self, room: usize, kin: Kin) -> impl Iterator<Item = usize> {
        let is_chamber = move |room: usize| self.rooms[room].is_chamber(self.content);
        // Leaving an aura out only lowers fear, so most rooms are ruled out without looking for one.
        let spreads = move |room| {
            [None, kin].into_iter().all(|kin| self.own_fear(room, kin) >= self.content.living.fear_spreads_at)
        };
        let doors = self.world.derived.layout.doors(room);
        doors.filter(move |&other| spreads(other) && is_chamber(other) && is_chamber(room))
    }

    /// The fear in a room as the sheet has it.
    pub(crate) fn fear_in(self, room: usize, kin: Kin) -> i32 {
        (self.own_fear(room, kin) + self.fearsome_neighbours(room, kin).count() as i32 - self.room_stats(room).ward)
            .max(0)
    }

    /// Nobody is scared by the aura of their own species, not even when it comes back through a door. Otherwise one
    /// who frightens the next room while Scared would never calm down.
    pub(crate) fn fear_felt(self, who: usize) -> i32 {
        self.derived.roll.post(who).map_or(0, |room| self.fear_in(room, Some(self.inhabitants[who].species)))
    }

    fn dread(self) -> Dread {
        let (chambers, mut scared, mut levels) =
            (self.derived.layout.chambers(), BitSet::default(), vec![0; self.rooms.len()]);
        for (room, &RoomStats { fear, ward }) in self.sheet().rooms.all_during(self.derived.phase) {
            levels[room] += fear.max(0) - ward;
            if fear.max(0) >= self.content.living.fear_spreads_at && chambers.contains(room) {
                self.derived
                    .layout
                    .doors(room)
                    .filter(|&other| chambers.contains(other))
                    .for_each(|other| levels[other] += 1);
            }
        }
        let fearsome = self.fearsome_species();
        for (who, &InhabitantStats { courage, .. }) in self.sheet().inhabitants.all_during(self.derived.phase) {
            // It feels just what there is in its room, unless some of that may be its own kind's doing.
            let most = self.derived.roll.post(who).map_or(0, |room| levels[room].max(0));
            if most > courage && (!fearsome.contains(&self.inhabitants[who].species) || self.fear_felt(who) > courage) {
                scared.insert(who);
            }
        }
        Dread { levels: levels.into_iter().map(|it| it.clamp(0, u8::MAX.into()) as u8).collect(), scared }
    }
}

impl World {
    /// What the sheet says of fear, unless that is what was last sampled. It must be [put back](World::keep_dread).
    #[inline]
    pub(crate) fn take_dread(&mut self, content: &Content) -> Option<Dread> {
        let is_sampled = self.derived.cache.sampled.replace(self.derived.phase) == Some(self.derived.phase);
        if is_sampled && self.shift().dread.is_some() {
            return None;
        }
        self.shift_mut().dread.take().or_else(|| Some(Scene { content, world: self }.dread()))
    }

    pub(crate) fn keep_dread(&mut self, dread: Dread) {
        self.shift_mut().dread = Some(dread);
    }
}
