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

/// Returns the fear that arises in a room itself, without what comes in through its doors. A result below `least` may
/// be too high.
#[inline]
fn own_fear(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies, least: i32) -> i32 {
    // Leaving an aura out only lowers fear, so there is no need to look for one in a room that is below `least`.
    let fear = world.room_stats(room).fear;
    (fear - ignored.filter(|_| fear >= least).map_or(0, |species| world.aura(room, species))).max(0)
}

/// The rooms whose fear comes into this one through a door. Each adds 1, and it goes no further.
pub(crate) fn fear_sources(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies) -> impl Iterator<Item = usize> {
    let (layout, spreads_at) = (&world.state.derived.layout, world.content.living.fear_spreads_at);
    let is_chamber = move |room| layout.chambers().contains(room);
    let spreads = move |room| own_fear(world, room, ignored, spreads_at) >= spreads_at;
    layout.doors(room).filter(move |&other| spreads(other) && is_chamber(other) && is_chamber(room))
}

/// Returns the fear in a room according to the stat cache, which may be newer than the last sample.
pub(crate) fn fear_in(world: WorldRef<'_>, room: usize, ignored: IgnoredSpecies) -> i32 {
    (own_fear(world, room, ignored, 1) + fear_sources(world, room, ignored).count() as i32
        - world.room_stats(room).ward)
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
    let (layout, occupancy, cache) = (&world.derived.layout, &world.derived.occupancy, world.stat_cache());
    let (chambers, mut levels) = (layout.chambers(), vec![0; world.rooms.len()]);
    for (room, &RoomStats { fear, ward }) in cache.rooms.all_during(world.derived.phase) {
        levels[room] += fear.max(0) - ward;
        if fear.max(0) >= world.content.living.fear_spreads_at && chambers.contains(room) {
            layout.doors(room).filter(|&other| chambers.contains(other)).for_each(|other| levels[other] += 1);
        }
    }
    // A room's level is an upper bound, and an inhabitant feels less only if its own species has an aura. Those of one
    // species in one room feel the same, so that is worked out once for all of them.
    let (with_auras, mut known) = (world.species_with_auras(), Vec::new());
    let mut felt_in = |room: usize, who: usize| {
        let species = world.inhabitants[who].species;
        if !with_auras.contains(species.as_usize()) {
            return levels[room];
        }
        let index = known.binary_search_by_key(&(room, species), |&(key, _)| key).unwrap_or_else(|index| {
            known.insert(index, ((room, species), fear_in(world, room, Some(species))));
            index
        });
        known[index].1
    };
    let mut scared = BitSet::default();
    for (who, &InhabitantStats { courage, .. }) in cache.inhabitants.all_during(world.derived.phase) {
        let room = occupancy.location(who).filter(|&room| levels[room] > courage);
        if courage < 0 || room.is_some_and(|room| felt_in(room, who) > courage) {
            scared.insert(who);
        }
    }
    for (who, room) in occupancy.helper_posts() {
        if felt_in(room, who) > world.inhabitant_stats(who).courage {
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
