//! Where zombies set off to.

use alloc::{vec, vec::Vec};
use core::{cell::OnceCell, mem};

use blunderdark_kernel::{
    collections::EntityId,
    content::Index,
    values::{Amount, Footprint, Percent, Tile},
};

use crate::{
    content::urge::{Activity, Goal},
    derived::{crowd::Batch, rolls::Roll, stats::Values},
    play::Turn,
    rules::stat::{Bearer, Stat},
    state::{Scene, building::Building, zombie::Duty},
};

/// Where an urge leads, and what a zombie would shelter in there.
type Haunt = (Tile, Option<EntityId<Building>>);

/// How many more each building can shelter. That is counted when it is first asked, and then kept count of.
type FreeBeds = OnceCell<Vec<isize>>;

/// What a batch of zombies feel as they get up, before any of them has set off.
struct Feelings {
    /// The places of the urges that apply to any of them, in order, and to whom.
    urges: Vec<(usize, Batch)>,
    speeds: Values,
    paces: Values,
}

/// A zombie that is making up its mind.
#[derive(Clone, Copy)]
struct Wanderer {
    who: usize,
    here: Tile,
    region: usize,
}

impl Scene<'_> {
    fn feelings(self, batch: Batch) -> Feelings {
        let mut urges = Vec::with_capacity(self.content.urges.len());
        for (place, urge) in self.content.urges.iter().enumerate() {
            urges
                .extend(Some((place, self.sift(Bearer::Zombie, &urge.condition, batch))).filter(|it| !it.1.is_empty()));
        }
        Feelings { urges, speeds: self.stats(Stat::Speed, batch), paces: self.stats(Stat::Pace, batch) }
    }

    /// The first urge that applies and leads somewhere.
    fn urge(self, wanderer: Wanderer, feelings: &Feelings, beds: &FreeBeds) -> Option<(Index<Activity>, Haunt)> {
        let zombie = &self.zombies[wanderer.who];
        for &(place, _) in feelings.urges.iter().filter(|(_, those)| those.has(wanderer.who)) {
            let (urge, whim) = (&self.content.urges[place], |question: usize, bound| {
                zombie.whim(self.now, 3 * place + question, bound)
            });
            if (urge.chance == Percent::FULL
                || whim(0, Amount::ONE.millionths() as usize) < urge.chance.0.millionths() as usize)
                && let Some(haunt) = self.haunt(wanderer, place, beds, whim)
            {
                return Some((urge.doing, haunt));
            }
        }
        None
    }

    fn haunt(
        self,
        Wanderer { who, here, region }: Wanderer,
        urge: usize,
        beds: &FreeBeds,
        choose: impl Fn(usize, usize) -> usize,
    ) -> Option<Haunt> {
        let terrain = &*self.derived.terrain;
        let joined = |&tile: &Tile| terrain.region_number(tile) == Some(region);
        let (tiles, bed) = match self.content.urges[urge].to {
            Goal::Anywhere => (&terrain.region(region).tiles[..], None),
            Goal::Edge => (&terrain.region(region).edge[..], None),
            Goal::Necromancer => return Some(self.necromancer.to).filter(joined).map(|tile| (tile, None)),
            Goal::Company => {
                let other = Some(choose(2, self.zombies.len()))
                    .filter(|&other| other != who && self.zombies[other].is_present(self.content))?;
                return Some(self.zombies[other].walk.to).filter(joined).map(|tile| (tile, None));
            }
            Goal::Post => {
                let Duty::Attending(post) = self.zombies[who].duty else { return None };
                let has_posts = |&it: &usize| self.content.buildings[self.buildings[it].kind].posts > 0;
                (terrain.approach(self.buildings.index_of(post).filter(has_posts)?, region), None)
            }
            Goal::Beside(_) => {
                let places = Some(terrain.haunts.row(urge)).filter(|places| !places.is_empty())?;
                (terrain.approach(places[choose(2, places.len())].into(), region), None)
            }
            Goal::Inside(_) => {
                let shelter = self.nearest_shelter(terrain.haunts.row(urge), here, region, beds)?;
                (terrain.approach(shelter, region), Some(self.buildings.id_at(shelter)))
            }
        };
        tiles.get(choose(1, tiles.len())).map(|&tile| (tile, bed))
    }

    /// Of those that have a bed free and can be got to. Of equals it is the first.
    fn nearest_shelter(self, shelters: &[u16], here: Tile, region: usize, beds: &FreeBeds) -> Option<usize> {
        let (beds, mut nearest, mut least) = (beds.get_or_init(|| self.free_beds()), None, u32::MAX);
        for shelter in shelters.iter().map(|&it| usize::from(it)).filter(|&it| beds[it] > 0) {
            let gap = self.buildings[shelter].footprint.gap(&Footprint::of_tile(here));
            if gap < least && !self.derived.terrain.approach(shelter, region).is_empty() {
                (nearest, least) = (Some(shelter), gap);
            }
        }
        nearest
    }

    fn free_beds(self) -> Vec<isize> {
        let beds = |it: &Building| it.for_its_levels(self.content.buildings[it.kind].beds).cast_signed();
        let mut free = Vec::from_iter(self.buildings.iter().map(beds));
        self.zombies.iter().filter_map(|it| self.buildings.index_of(it.bed?)).for_each(|place| free[place] -= 1);
        free
    }
}

impl Turn<'_> {
    /// Has a zombie make up its mind where to go.
    pub(super) fn stir(&mut self, who: usize) {
        self.stir_each(Batch::of(who), &mut FreeBeds::new());
    }

    /// The same for all, one after another.
    pub(super) fn stir_all(&mut self) {
        let mut beds = FreeBeds::new();
        for batch in Batch::all(self.zombies.len()) {
            match self.content.is_herdlike {
                true => batch.places().for_each(|who| self.stir_each(Batch::of(who), &mut beds)),
                false => self.stir_each(batch, &mut beds),
            }
        }
    }

    fn stir_each(&mut self, batch: Batch, beds: &mut FreeBeds) {
        let present = self.derived.zombies.among(Roll::Present, batch);
        let feelings = (!present.is_empty()).then(|| self.get_up(present));
        for who in batch.places() {
            match feelings.as_ref().filter(|_| present.has(who)) {
                Some(feelings) => self.wander(who, feelings, beds),
                None => {
                    self.move_bed(who, None, beds);
                    let zombie = &mut self.zombies[who];
                    (zombie.walk.from, zombie.doing) = (zombie.walk.to, None);
                }
            }
        }
    }

    /// Each feels as it would out of its bed, but keeps that from the others until its turn comes.
    fn get_up(&mut self, batch: Batch) -> Feelings {
        let sleepers = batch.scan(&self.zombies, |it| it.bed.is_some());
        let mut beds = vec![None; sleepers.len()];
        let mut swap = |turn: &mut Self| {
            sleepers.places().zip(&mut beds).for_each(|(who, bed)| mem::swap(&mut turn.zombies[who].bed, bed));
        };
        swap(self);
        let feelings = self.scene().feelings(batch);
        swap(self);
        feelings
    }

    fn wander(&mut self, who: usize, feelings: &Feelings, beds: &mut FreeBeds) {
        let (here, region) = self.derived.terrain.foothold(self.scene().zombie_at(&self.zombies[who]));
        self.move_bed(who, None, beds);
        let scene = self.scene();
        let urge = region.and_then(|region| scene.urge(Wanderer { who, here, region }, feelings, beds));
        let (doing, (to, bed)) = urge.map_or((None, (here, None)), |(doing, haunt)| (Some(doing), haunt));
        let speed = Amount::product([self.zombies[who].inborn_speed(self.content), feelings.speeds.of(who)], 1);
        let walk = scene.set_off(here, to, Amount::product([speed, feelings.paces.of(who)], 1));
        let zombie = &mut self.zombies[who];
        (zombie.walk, zombie.doing) = (walk, doing);
        self.move_bed(who, bed, beds);
    }

    #[inline]
    fn move_bed(&mut self, who: usize, to: Option<EntityId<Building>>, beds: &mut FreeBeds) {
        let from = mem::replace(&mut self.zombies[who].bed, to);
        if let Some(free) = beds.get_mut() {
            from.and_then(|it| self.buildings.index_of(it)).into_iter().for_each(|place| free[place] += 1);
            to.and_then(|it| self.buildings.index_of(it)).into_iter().for_each(|place| free[place] -= 1);
        }
    }
}
