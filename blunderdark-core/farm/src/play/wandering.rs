//! Chooses where zombies wander. The game data lists urges in order of priority, and a zombie follows the first that
//! applies to it and leads to somewhere that it can reach.

use alloc::{vec, vec::Vec};
use core::{cell::OnceCell, mem};

use blunderdark_kernel::{
    collections::EntityId,
    content::Index,
    values::{Amount, Footprint, Percent, Tile},
};

use crate::{
    content::urge::Goal,
    derived::{bitmap_index::IndexKey, entity_set::EntityChunk, filter, stats::ChunkValues, walks},
    entries::{SubjectKind, kind},
    play::WorldMut,
    rules::stat::Stat,
    state::{Subject, WorldRef, building::Building, zombie::Duty},
};

/// The tile that an urge leads to, and the building that the zombie would shelter in there, if any.
type Destination = (Tile, Option<EntityId<Building>>);

/// The number of free beds in each building, by index. It is computed on first use, and then updated incrementally.
type FreeBeds = OnceCell<Vec<isize>>;

/// The conditions and stats that wandering reads, evaluated for a whole chunk of zombies before any of them moves.
struct WanderInputs {
    /// The index of each urge that applies to some zombie of the chunk, in order, with the zombies that it applies to.
    urges: Vec<(usize, EntityChunk)>,
    speeds: ChunkValues,
    paces: ChunkValues,
}

/// A zombie that is choosing a destination.
#[derive(Clone, Copy)]
struct Wanderer {
    who: usize,
    here: Tile,
    /// The connected component of walkable tiles that `here` is in. The zombie can't walk out of it.
    component: usize,
}

fn wander_inputs(world: WorldRef<'_>, chunk: EntityChunk) -> WanderInputs {
    let mut urges = Vec::with_capacity(world.content.urges.len());
    for (index, urge) in world.content.urges.iter().enumerate() {
        urges.extend(
            Some((index, filter::select(world, SubjectKind::Zombie, &urge.condition, chunk)))
                .filter(|it| !it.1.is_empty()),
        );
    }
    WanderInputs {
        urges,
        speeds: world.stats().values(Stat::Speed, chunk),
        paces: world.stats().values(Stat::Pace, chunk),
    }
}

/// Returns the activity and the destination of the first urge that applies to the zombie, passes its chance roll, and
/// has a reachable destination.
fn first_urge(
    world: WorldRef<'_>,
    wanderer: Wanderer,
    inputs: &WanderInputs,
    beds: &FreeBeds,
) -> Option<(Index<kind::Activity>, Destination)> {
    let zombie = &world.zombies[wanderer.who];
    for &(index, _) in inputs.urges.iter().filter(|(_, matched)| matched.has(wanderer.who)) {
        let (urge, roll) =
            (&world.content.urges[index], |nth: usize, bound| zombie.wander_roll(world.now, 3 * index + nth, bound));
        if (urge.chance == Percent::FULL
            || roll(0, Amount::ONE.millionths() as usize) < urge.chance.0.millionths() as usize)
            && let Some(destination) = destination(world, wanderer, index, beds, roll)
        {
            return Some((urge.doing, destination));
        }
    }
    None
}

/// Picks a tile for an urge, or returns `None` if the zombie can reach none. `roll(n, bound)` is the urge's `n`th
/// random number, below `bound`: roll 1 picks the tile, and roll 2 picks the companion or the building.
fn destination(
    world: WorldRef<'_>,
    Wanderer { who, here, component }: Wanderer,
    urge: usize,
    beds: &FreeBeds,
    roll: impl Fn(usize, usize) -> usize,
) -> Option<Destination> {
    let terrain = &*world.derived.terrain;
    let joined = |&tile: &Tile| terrain.component_of(tile) == Some(component);
    let (tiles, bed) = match world.content.urges[urge].to {
        Goal::Anywhere => (&terrain.component(component).tiles[..], None),
        Goal::Edge => (&terrain.component(component).edge[..], None),
        Goal::Necromancer => return Some(world.necromancer.to).filter(joined).map(|tile| (tile, None)),
        Goal::Company => {
            let other = Some(roll(2, world.zombies.len()))
                .filter(|&other| other != who && world.zombies[other].is_present(world.content))
                .filter(|&other| {
                    world.conditions().holds(&world.content.urges[urge].companion, Subject::Zombie(other))
                })?;
            return Some(world.zombies[other].walk.to).filter(joined).map(|tile| (tile, None));
        }
        Goal::Post => {
            let Duty::Attending(post) = world.zombies[who].duty else { return None };
            let has_posts = |&it: &usize| world.content.buildings[world.buildings[it].kind].posts > 0;
            (terrain.approach(world.buildings.index_of(post).filter(has_posts)?, component), None)
        }
        Goal::Beside(_) => {
            let indices = Some(terrain.urge_buildings.row(urge)).filter(|indices| !indices.is_empty())?;
            (terrain.approach(indices[roll(2, indices.len())].into(), component), None)
        }
        Goal::Inside(_) => {
            let shelter = nearest_shelter(world, terrain.urge_buildings.row(urge), here, component, beds)?;
            (terrain.approach(shelter, component), Some(world.buildings.id_at(shelter)))
        }
    };
    tiles.get(roll(1, tiles.len())).map(|&tile| (tile, bed))
}

/// Returns the nearest of `shelters` that has a free bed and can be reached. A tie goes to the first in the list.
fn nearest_shelter(
    world: WorldRef<'_>,
    shelters: &[u16],
    here: Tile,
    component: usize,
    beds: &FreeBeds,
) -> Option<usize> {
    let (beds, mut nearest, mut least) = (beds.get_or_init(|| free_beds(world)), None, u32::MAX);
    for shelter in shelters.iter().map(|&it| usize::from(it)).filter(|&it| beds[it] > 0) {
        let gap = world.buildings[shelter].footprint.box_distance(&Footprint::of_tile(here));
        if gap < least && !world.derived.terrain.approach(shelter, component).is_empty() {
            (nearest, least) = (Some(shelter), gap);
        }
    }
    nearest
}

fn free_beds(world: WorldRef<'_>) -> Vec<isize> {
    let beds = |it: &Building| it.for_its_levels(world.content.buildings[it.kind].beds).cast_signed();
    let mut free = Vec::from_iter(world.buildings.iter().map(beds));
    world.zombies.iter().filter_map(|it| world.buildings.index_of(it.bed?)).for_each(|index| free[index] -= 1);
    free
}

/// Chooses a new destination for one zombie, and starts its walk.
pub(super) fn choose_destination(world: &mut WorldMut<'_>, who: usize) {
    choose_destinations(world, EntityChunk::of(who), &mut FreeBeds::new());
}

/// Chooses a new destination for every zombie, oldest first. Conditions are evaluated a chunk at a time, unless the
/// data lets one zombie's choice depend on the choices of the others.
pub(super) fn choose_all_destinations(world: &mut WorldMut<'_>) {
    let mut beds = FreeBeds::new();
    for chunk in EntityChunk::all(world.zombies.len()) {
        match world.content.wandering_counts_zombies {
            true => chunk.indices().for_each(|who| choose_destinations(world, EntityChunk::of(who), &mut beds)),
            false => choose_destinations(world, chunk, &mut beds),
        }
    }
}

/// Chooses new destinations for the zombies of a chunk. Any that are not out on the farm stop and give up their beds.
fn choose_destinations(world: &mut WorldMut<'_>, chunk: EntityChunk, beds: &mut FreeBeds) {
    let present = world.derived.zombie_index.select(IndexKey::Present, chunk);
    let inputs = (!present.is_empty()).then(|| inputs_out_of_bed(world, present));
    for who in chunk.indices() {
        match inputs.as_ref().filter(|_| present.has(who)) {
            Some(inputs) => wander(world, who, inputs, beds),
            None => {
                move_bed(world, who, None, beds);
                let zombie = &mut world.zombies[who];
                (zombie.walk.from, zombie.doing) = (zombie.walk.to, None);
            }
        }
    }
}

/// Evaluates the inputs as if the chunk's zombies had left their beds. The beds are then restored, so that each stays
/// taken until its own zombie chooses.
fn inputs_out_of_bed(world: &mut WorldMut<'_>, chunk: EntityChunk) -> WanderInputs {
    let sleepers = chunk.scan(&world.zombies, |it| it.bed.is_some());
    let mut beds = vec![None; sleepers.len()];
    let mut swap = |world: &mut WorldMut<'_>| {
        sleepers.indices().zip(&mut beds).for_each(|(who, bed)| mem::swap(&mut world.zombies[who].bed, bed));
    };
    swap(world);
    let inputs = wander_inputs(world.as_ref(), chunk);
    swap(world);
    inputs
}

/// Frees a zombie's bed, picks its urge and starts its walk. With no urge to follow it stays where it is.
fn wander(world: &mut WorldMut<'_>, who: usize, inputs: &WanderInputs, beds: &mut FreeBeds) {
    let (here, component) =
        world.derived.terrain.walkable_with_component(walks::zombie_at(world.as_ref(), &world.zombies[who]));
    move_bed(world, who, None, beds);
    let reader = world.as_ref();
    let urge = component.and_then(|component| first_urge(reader, Wanderer { who, here, component }, inputs, beds));
    let (doing, (to, bed)) = urge.map_or((None, (here, None)), |(doing, destination)| (Some(doing), destination));
    let speed = Amount::product([world.zombies[who].inborn_speed(world.content), inputs.speeds.of(who)], 1);
    let walk = walks::start_walk(reader, here, to, Amount::product([speed, inputs.paces.of(who)], 1));
    let zombie = &mut world.zombies[who];
    (zombie.walk, zombie.doing) = (walk, doing);
    move_bed(world, who, bed, beds);
}

/// Sets the building that a zombie shelters in, and updates the counts of free beds if they have been computed.
#[inline]
fn move_bed(world: &mut WorldMut<'_>, who: usize, to: Option<EntityId<Building>>, beds: &mut FreeBeds) {
    let from = mem::replace(&mut world.zombies[who].bed, to);
    if let Some(free) = beds.get_mut() {
        from.and_then(|it| world.buildings.index_of(it)).into_iter().for_each(|index| free[index] += 1);
        to.and_then(|it| world.buildings.index_of(it)).into_iter().for_each(|index| free[index] -= 1);
    }
}
