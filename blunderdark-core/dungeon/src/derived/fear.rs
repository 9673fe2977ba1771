//! Fear: how much is in each room, and whom it scares.

use alloc::{vec, vec::Vec};

use blunderdark_kernel::{collections::BitSet, content::Index};

use crate::{
    content::Content,
    derived::stat_summary::{InhabitantStats, RoomStats},
    ids::kind,
    state::{World, WorldRef},
};

/// The fear in every room, and the inhabitants that it scares, for one phase.
#[derive(Clone, Debug)]
pub(crate) struct FearSample {
    /// The level of fear in each room, indexed by room.
    pub(crate) levels: Vec<u8>,
    pub(crate) scared: BitSet,
}

/// The species whose aura is left out of a calculation of fear, if any.
type IgnoredSpecies = Option<Index<kind::Species>>;

/// Returns the fear that arises in a room itself, without what comes in through its doors.
fn own_fear(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies) -> i32 {
    let fear = world.room_stats(room).fear;
    (fear - ignored.filter(|_| fear > 0).map_or(0, |species| world.aura(room, species))).max(0)
}

/// The rooms whose fear comes into this one through a door. Each adds 1, and it goes no further.
pub(crate) fn fear_sources(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies) -> impl Iterator<Item = usize> {
    let is_chamber = move |room: usize| world.rooms[room].is_chamber(world.content);
    // Leaving an aura out only lowers fear, so most rooms are ruled out without looking for one.
    let spreads = move |room| {
        [None, ignored]
            .into_iter()
            .all(|ignored| own_fear(world, room, ignored) >= world.content.living.fear_spreads_at)
    };
    let doors = world.state.derived.layout.doors(room);
    doors.filter(move |&other| spreads(other) && is_chamber(other) && is_chamber(room))
}

/// Returns the fear in a room according to the stat cache, which may be newer than the last sample.
pub(crate) fn fear_in(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies) -> i32 {
    (own_fear(world, room, ignored) + fear_sources(world, room, ignored).count() as i32 - world.room_stats(room).ward)
        .max(0)
}

/// Returns the fear that an inhabitant feels, which is the greatest in any room where it works. The aura of its own
/// species never counts, even when it comes back through a door. Otherwise an inhabitant that frightens the next room
/// while Scared would never calm down.
pub(crate) fn fear_felt(world: WorldRef<'_>, who: usize) -> i32 {
    worst_workplace(world, who).map_or(0, |it| it.1)
}

/// Returns the room where an inhabitant feels the most fear, of those that it is in or works in, and that fear.
pub(crate) fn worst_workplace(world: WorldRef<'_>, who: usize) -> Option<(usize, i32)> {
    let felt = |room| (room, fear_in(world, room, Some(world.inhabitants[who].species)));
    world.derived.occupancy.workplaces(who).map(felt).min_by_key(|it| -it.1)
}

fn compute_fear_sample(world: WorldRef<'_>) -> FearSample {
    let (chambers, mut scared, mut levels) =
        (world.derived.layout.chambers(), BitSet::default(), vec![0; world.rooms.len()]);
    for (room, &RoomStats { fear, ward }) in world.stat_cache().rooms.all_during(world.derived.phase) {
        levels[room] += fear.max(0) - ward;
        if fear.max(0) >= world.content.living.fear_spreads_at && chambers.contains(room) {
            world
                .derived
                .layout
                .doors(room)
                .filter(|&other| chambers.contains(other))
                .for_each(|other| levels[other] += 1);
        }
    }
    let with_auras = world.species_with_auras();
    for (who, &InhabitantStats { courage, .. }) in world.stat_cache().inhabitants.all_during(world.derived.phase) {
        // The room's level is an upper bound. The inhabitant feels less only if its own species has an aura.
        let limit = world.derived.occupancy.workplaces(who).fold(0, |most, room| most.max(levels[room]));
        if limit > courage && (!with_auras.contains(&world.inhabitants[who].species) || fear_felt(world, who) > courage)
        {
            scared.insert(who);
        }
    }
    FearSample { levels: levels.into_iter().map(|it| it.clamp(0, u8::MAX.into()) as u8).collect(), scared }
}

impl World {
    /// Takes the current phase's fear sample out of the cache, computing it if necessary. Returns `None` if nothing has
    /// changed since the last sample. The caller must [put the sample back](World::store_fear_sample).
    #[inline]
    pub(crate) fn take_fear_sample(&mut self, content: &Content) -> Option<FearSample> {
        let is_sampled = self.derived.cache.sampled_phase.replace(self.derived.phase) == Some(self.derived.phase);
        if is_sampled && self.phase_rates().fear_sample.is_some() {
            return None;
        }
        self.phase_rates_mut().fear_sample.take().or_else(|| Some(compute_fear_sample(WorldRef::new(content, self))))
    }

    pub(crate) fn store_fear_sample(&mut self, sample: FearSample) {
        self.phase_rates_mut().fear_sample = Some(sample);
    }
}
