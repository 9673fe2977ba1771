//! Fear: how much is in each room, and whom it scares.

use alloc::{vec, vec::Vec};

use blunderdark_kernel::{collections::BitSet, content::Index};

use crate::{
    content::Content,
    derived::stat_summary::{InhabitantStats, RoomStats},
    ids::kind,
    state::{World, WorldRef},
};

/// What sampling fear in one phase would find.
#[derive(Clone, Debug)]
pub(crate) struct FearSample {
    /// By room.
    pub(crate) levels: Vec<u8>,
    pub(crate) scared: BitSet,
}

/// A species whose own aura is left out, if any.
type IgnoredSpecies = Option<Index<kind::Species>>;

impl WorldRef<'_> {
    /// Before any comes in through its doors.
    fn own_fear(self, room: usize, ignored: IgnoredSpecies) -> i32 {
        let fear = self.room_stats(room).fear;
        (fear - ignored.filter(|_| fear > 0).map_or(0, |species| self.aura(room, species))).max(0)
    }

    /// The rooms whose fear comes into this one through a door. Each adds 1, and it goes no further.
    pub(crate) fn fear_sources(self, room: usize, ignored: IgnoredSpecies) -> impl Iterator<Item = usize> {
        let is_chamber = move |room: usize| self.rooms[room].is_chamber(self.content);
        // Leaving an aura out only lowers fear, so most rooms are ruled out without looking for one.
        let spreads = move |room| {
            [None, ignored]
                .into_iter()
                .all(|ignored| self.own_fear(room, ignored) >= self.content.living.fear_spreads_at)
        };
        let doors = self.state.derived.layout.doors(room);
        doors.filter(move |&other| spreads(other) && is_chamber(other) && is_chamber(room))
    }

    /// The fear in a room as the sheet has it.
    pub(crate) fn fear_in(self, room: usize, ignored: IgnoredSpecies) -> i32 {
        (self.own_fear(room, ignored) + self.fear_sources(room, ignored).count() as i32 - self.room_stats(room).ward)
            .max(0)
    }

    /// Nobody is scared by the aura of their own species, not even when it comes back through a door. Otherwise one
    /// who frightens the next room while Scared would never calm down.
    pub(crate) fn fear_felt(self, who: usize) -> i32 {
        self.derived.occupancy.location(who).map_or(0, |room| self.fear_in(room, Some(self.inhabitants[who].species)))
    }

    fn compute_fear_sample(self) -> FearSample {
        let (chambers, mut scared, mut levels) =
            (self.derived.layout.chambers(), BitSet::default(), vec![0; self.rooms.len()]);
        for (room, &RoomStats { fear, ward }) in self.stat_cache().rooms.all_during(self.derived.phase) {
            levels[room] += fear.max(0) - ward;
            if fear.max(0) >= self.content.living.fear_spreads_at && chambers.contains(room) {
                self.derived
                    .layout
                    .doors(room)
                    .filter(|&other| chambers.contains(other))
                    .for_each(|other| levels[other] += 1);
            }
        }
        let with_auras = self.species_with_auras();
        for (who, &InhabitantStats { courage, .. }) in self.stat_cache().inhabitants.all_during(self.derived.phase) {
            // It feels just what there is in its room, unless some of that may be its own kind's doing.
            let limit = self.derived.occupancy.location(who).map_or(0, |room| levels[room].max(0));
            if limit > courage
                && (!with_auras.contains(&self.inhabitants[who].species) || self.fear_felt(who) > courage)
            {
                scared.insert(who);
            }
        }
        FearSample { levels: levels.into_iter().map(|it| it.clamp(0, u8::MAX.into()) as u8).collect(), scared }
    }
}

impl World {
    /// What the sheet says of fear, unless that is what was last sampled. It must be [put back](World::keep_dread).
    #[inline]
    pub(crate) fn take_fear_sample(&mut self, content: &Content) -> Option<FearSample> {
        let is_sampled = self.derived.cache.sampled_phase.replace(self.derived.phase) == Some(self.derived.phase);
        if is_sampled && self.phase_rates().fear_sample.is_some() {
            return None;
        }
        self.phase_rates_mut().fear_sample.take().or_else(|| Some(WorldRef::new(content, self).compute_fear_sample()))
    }

    pub(crate) fn store_fear_sample(&mut self, sample: FearSample) {
        self.phase_rates_mut().fear_sample = Some(sample);
    }
}
