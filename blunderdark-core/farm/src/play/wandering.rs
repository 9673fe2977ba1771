//! Where zombies set off to.

use alloc::{vec, vec::Vec};
use core::{cell::OnceCell, mem};

use blunderdark_kernel::{
    collections::EntityId,
    content::Index,
    values::{Amount, Footprint, Percent, Tile},
};

use crate::{
    content::urge::Goal,
    derived::{bitmap_index::IndexKey, entity_set::EntityChunk, stats::ChunkValues},
    entries::{SubjectKind, kind},
    play::WorldMut,
    rules::stat::Stat,
    state::{WorldRef, building::Building, zombie::Duty},
};

/// Where an urge leads, and what a zombie would shelter in there.
type Destination = (Tile, Option<EntityId<Building>>);

/// How many more each building can shelter. That is counted when it is first asked, and then kept count of.
type FreeBeds = OnceCell<Vec<isize>>;

/// What a batch of zombies feel as they get up, before any of them has set off.
struct WanderInputs {
    /// The places of the urges that apply to any of them, in order, and to whom.
    urges: Vec<(usize, EntityChunk)>,
    speeds: ChunkValues,
    paces: ChunkValues,
}

/// A zombie that is making up its mind.
#[derive(Clone, Copy)]
struct Wanderer {
    who: usize,
    here: Tile,
    component: usize,
}

impl WorldRef<'_> {
    fn wander_inputs(self, chunk: EntityChunk) -> WanderInputs {
        let mut urges = Vec::with_capacity(self.content.urges.len());
        for (index, urge) in self.content.urges.iter().enumerate() {
            urges.extend(
                Some((index, self.filter_chunk(SubjectKind::Zombie, &urge.condition, chunk)))
                    .filter(|it| !it.1.is_empty()),
            );
        }
        WanderInputs { urges, speeds: self.stats(Stat::Speed, chunk), paces: self.stats(Stat::Pace, chunk) }
    }

    /// The first urge that applies and leads somewhere.
    fn urge(
        self,
        wanderer: Wanderer,
        inputs: &WanderInputs,
        beds: &FreeBeds,
    ) -> Option<(Index<kind::Activity>, Destination)> {
        let zombie = &self.zombies[wanderer.who];
        for &(index, _) in inputs.urges.iter().filter(|(_, those)| those.has(wanderer.who)) {
            let (urge, roll) = (&self.content.urges[index], |question: usize, bound| {
                zombie.wander_roll(self.now, 3 * index + question, bound)
            });
            if (urge.chance == Percent::FULL
                || roll(0, Amount::ONE.millionths() as usize) < urge.chance.0.millionths() as usize)
                && let Some(destination) = self.destination(wanderer, index, beds, roll)
            {
                return Some((urge.doing, destination));
            }
        }
        None
    }

    fn destination(
        self,
        Wanderer { who, here, component }: Wanderer,
        urge: usize,
        beds: &FreeBeds,
        roll: impl Fn(usize, usize) -> usize,
    ) -> Option<Destination> {
        let terrain = &*self.derived.terrain;
        let joined = |&tile: &Tile| terrain.component_of(tile) == Some(component);
        let (tiles, bed) = match self.content.urges[urge].to {
            Goal::Anywhere => (&terrain.component(component).tiles[..], None),
            Goal::Edge => (&terrain.component(component).edge[..], None),
            Goal::Necromancer => return Some(self.necromancer.to).filter(joined).map(|tile| (tile, None)),
            Goal::Company => {
                let other = Some(roll(2, self.zombies.len()))
                    .filter(|&other| other != who && self.zombies[other].is_present(self.content))?;
                return Some(self.zombies[other].walk.to).filter(joined).map(|tile| (tile, None));
            }
            Goal::Post => {
                let Duty::Attending(post) = self.zombies[who].duty else { return None };
                let has_posts = |&it: &usize| self.content.buildings[self.buildings[it].kind].posts > 0;
                (terrain.approach(self.buildings.index_of(post).filter(has_posts)?, component), None)
            }
            Goal::Beside(_) => {
                let indices = Some(terrain.urge_buildings.row(urge)).filter(|indices| !indices.is_empty())?;
                (terrain.approach(indices[roll(2, indices.len())].into(), component), None)
            }
            Goal::Inside(_) => {
                let shelter = self.nearest_shelter(terrain.urge_buildings.row(urge), here, component, beds)?;
                (terrain.approach(shelter, component), Some(self.buildings.id_at(shelter)))
            }
        };
        tiles.get(roll(1, tiles.len())).map(|&tile| (tile, bed))
    }

    /// Of those that have a bed free and can be got to. Of equals it is the first.
    fn nearest_shelter(self, shelters: &[u16], here: Tile, component: usize, beds: &FreeBeds) -> Option<usize> {
        let (beds, mut nearest, mut least) = (beds.get_or_init(|| self.free_beds()), None, u32::MAX);
        for shelter in shelters.iter().map(|&it| usize::from(it)).filter(|&it| beds[it] > 0) {
            let gap = self.buildings[shelter].footprint.gap(&Footprint::of_tile(here));
            if gap < least && !self.derived.terrain.approach(shelter, component).is_empty() {
                (nearest, least) = (Some(shelter), gap);
            }
        }
        nearest
    }

    fn free_beds(self) -> Vec<isize> {
        let beds = |it: &Building| it.for_its_levels(self.content.buildings[it.kind].beds).cast_signed();
        let mut free = Vec::from_iter(self.buildings.iter().map(beds));
        self.zombies.iter().filter_map(|it| self.buildings.index_of(it.bed?)).for_each(|index| free[index] -= 1);
        free
    }
}

impl WorldMut<'_> {
    /// Has a zombie make up its mind where to go.
    pub(super) fn choose_destination(&mut self, who: usize) {
        self.choose_destinations(EntityChunk::of(who), &mut FreeBeds::new());
    }

    /// The same for all, one after another.
    pub(super) fn choose_all_destinations(&mut self) {
        let mut beds = FreeBeds::new();
        for chunk in EntityChunk::all(self.zombies.len()) {
            match self.content.wandering_counts_zombies {
                true => chunk.indices().for_each(|who| self.choose_destinations(EntityChunk::of(who), &mut beds)),
                false => self.choose_destinations(chunk, &mut beds),
            }
        }
    }

    fn choose_destinations(&mut self, chunk: EntityChunk, beds: &mut FreeBeds) {
        let present = self.derived.zombie_index.select(IndexKey::Present, chunk);
        let inputs = (!present.is_empty()).then(|| self.inputs_out_of_bed(present));
        for who in chunk.indices() {
            match inputs.as_ref().filter(|_| present.has(who)) {
                Some(inputs) => self.wander(who, inputs, beds),
                None => {
                    self.move_bed(who, None, beds);
                    let zombie = &mut self.zombies[who];
                    (zombie.walk.from, zombie.doing) = (zombie.walk.to, None);
                }
            }
        }
    }

    /// Each feels as it would out of its bed, but keeps that from the others until its turn comes.
    fn inputs_out_of_bed(&mut self, chunk: EntityChunk) -> WanderInputs {
        let sleepers = chunk.scan(&self.zombies, |it| it.bed.is_some());
        let mut beds = vec![None; sleepers.len()];
        let mut swap = |world: &mut Self| {
            sleepers.indices().zip(&mut beds).for_each(|(who, bed)| mem::swap(&mut world.zombies[who].bed, bed));
        };
        swap(self);
        let inputs = self.world_ref().wander_inputs(chunk);
        swap(self);
        inputs
    }

    fn wander(&mut self, who: usize, inputs: &WanderInputs, beds: &mut FreeBeds) {
        let (here, component) =
            self.derived.terrain.walkable_with_component(self.world_ref().zombie_at(&self.zombies[who]));
        self.move_bed(who, None, beds);
        let world = self.world_ref();
        let urge = component.and_then(|component| world.urge(Wanderer { who, here, component }, inputs, beds));
        let (doing, (to, bed)) = urge.map_or((None, (here, None)), |(doing, destination)| (Some(doing), destination));
        let speed = Amount::product([self.zombies[who].inborn_speed(self.content), inputs.speeds.of(who)], 1);
        let walk = world.start_walk(here, to, Amount::product([speed, inputs.paces.of(who)], 1));
        let zombie = &mut self.zombies[who];
        (zombie.walk, zombie.doing) = (walk, doing);
        self.move_bed(who, bed, beds);
    }

    #[inline]
    fn move_bed(&mut self, who: usize, to: Option<EntityId<Building>>, beds: &mut FreeBeds) {
        let from = mem::replace(&mut self.zombies[who].bed, to);
        if let Some(free) = beds.get_mut() {
            from.and_then(|it| self.buildings.index_of(it)).into_iter().for_each(|index| free[index] += 1);
            to.and_then(|it| self.buildings.index_of(it)).into_iter().for_each(|index| free[index] -= 1);
        }
    }
}
