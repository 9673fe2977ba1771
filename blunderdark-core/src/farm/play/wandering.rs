//! Where the necromancer and the zombies set off to.

use alloc::vec::Vec;
use core::{cell::OnceCell, iter, mem, ops::Range};

use crate::{
    farm::{
        Happening, Refusal,
        content::{
            building::BuildingKind,
            urge::{Activity, Goal},
        },
        play::{
            Turn,
            plan::{Plan, Planned},
        },
        rules::{deed::Deed, stat::Stat},
        state::{Scene, Subject, Walk, World, building::Building, zombie::Duty},
    },
    kernel::{
        amount::{Amount, Percent},
        declare::demand,
        few::Handful,
        roster::Serial,
        shape::{Footprint, Tile},
        table::Index,
    },
};

/// Where an urge leads, and what a zombie would shelter in there.
type Haunt = (Tile, Option<Serial<Building>>);

/// How many are sheltering in each building. They are counted when that is first asked, and then kept count of.
type Sleepers = OnceCell<Vec<usize>>;

impl Scene<'_> {
    pub(super) fn plan_walk(self, to: Tile) -> Planned {
        let from = self.derived.terrain.footing(self.necromancer_at());
        self.cell_at(to)?;
        demand(self.derived.terrain.joins(from, to), || Refusal::NoWay { tile: to })?;
        let walk = self.set_off(from, to, self.stat(Subject::Farm, Stat::Stride));
        let plan = Plan::to(move |turn| {
            turn.lead(walk);
            turn.tell(Happening::Walking { from, to });
            turn.did(Deed::Walk, Subject::Farm);
        });
        Ok(Plan {
            takes: self.itinerary(walk, self.content.calendar.hour()).last().map(|&(_, when)| when.since(self.now)),
            ..plan
        })
    }

    /// The first urge that applies and leads somewhere.
    fn urge(self, who: usize, here: Tile, sleepers: &Sleepers) -> Option<(Index<Activity>, Haunt)> {
        let (zombie, urges) = (&self.zombies[who], &self.content.urges);
        let whim = |place: usize, question: usize, bound| zombie.whim(self.now, 3 * place + question, bound);
        for (place, urge) in urges.iter().enumerate() {
            if self.holds(&urge.condition, Subject::Zombie(who))
                && (urge.chance == Percent::FULL
                    || whim(place, 0, Amount::ONE.millionths() as usize) < urge.chance.0.millionths() as usize)
                && let Some(haunt) =
                    self.haunt(who, here, &urge.to, sleepers, |question, bound| whim(place, question, bound))
            {
                return Some((urge.doing, haunt));
            }
        }
        None
    }

    #[inline(never)]
    fn haunt(
        self,
        who: usize,
        here: Tile,
        goal: &Goal<Vec<Index<BuildingKind>>>,
        sleepers: &Sleepers,
        choose: impl Fn(usize, usize) -> usize,
    ) -> Option<Haunt> {
        let terrain = &self.derived.terrain;
        let among = |tiles: &[Tile]| tiles.get(choose(1, tiles.len())).copied();
        let region = terrain.region_number(here)?;
        let at = |building| terrain.approach(building, region, |count| choose(1, count));
        let joined = |&tile: &Tile| terrain.region_number(tile) == Some(region);
        let tile = match goal {
            Goal::Anywhere => among(&terrain.region(region).tiles),
            Goal::Edge => among(&terrain.region(region).edge),
            Goal::Necromancer => Some(self.necromancer.to).filter(joined),
            Goal::Post => {
                let Duty::Attending(post) = self.zombies[who].duty else { return None };
                at(self
                    .buildings
                    .place(post)
                    .filter(|&it| self.content.buildings[self.buildings[it].kind].posts > 0)?)
            }
            Goal::Company => {
                let other = Some(choose(2, self.zombies.len()))
                    .filter(|&other| other != who && self.zombies[other].is_present(self.content));
                other.map(|other| self.zombies[other].walk.to).filter(joined)
            }
            Goal::Beside(kinds) => {
                let count =
                    Some(kinds.iter().map(|&kind| self.working(kind).len()).sum()).filter(|&count| count > 0)?;
                let mut nth = choose(2, count);
                at(kinds.iter().map(|kind| self.derived.working.of(kind.place())).find_map(|places| {
                    places.get(nth).map(|&it| it.into()).or_else(|| {
                        nth -= places.len();
                        None
                    })
                })?)
            }
            Goal::Inside(kinds) => {
                let mut shelters = Handful::new();
                for it in
                    kinds.iter().flat_map(|&kind| self.working(kind)).filter(|&it| self.has_a_bed_free(it, sleepers))
                {
                    shelters.push((self.buildings[it].footprint.gap(&Footprint::of_tile(here)), it));
                }
                while let Some(nearest) = (0..shelters.len()).min_by_key(|&nth| shelters[nth].0) {
                    let (_, it) = shelters.remove(nearest);
                    if let Some(tile) = at(it) {
                        return Some((tile, Some(self.buildings.serial(it))));
                    }
                }
                None
            }
        };
        tile.map(|tile| (tile, None))
    }

    fn has_a_bed_free(self, shelter: usize, sleepers: &Sleepers) -> bool {
        let count = || {
            let mut counts = alloc::vec![0; self.buildings.len()];
            self.zombies.iter().filter_map(|it| self.buildings.place(it.bed?)).for_each(|place| counts[place] += 1);
            counts
        };
        let building = &self.buildings[shelter];
        sleepers.get_or_init(count)[shelter] < building.for_its_levels(self.content.buildings[building.kind].beds)
    }
}

impl Turn<'_> {
    /// Has a zombie make up its mind where to go.
    pub(super) fn stir(&mut self, who: usize) {
        self.stir_each(who..who + 1);
    }

    /// The same for several, one after another.
    pub(super) fn stir_each(&mut self, zombies: Range<usize>) {
        let mut sleepers = Sleepers::new();
        for who in zombies {
            let (scene, zombie) = (self.scene(), &self.zombies[who]);
            let here = zombie.is_present(self.content).then(|| self.derived.terrain.footing(scene.zombie_at(zombie)));
            self.move_bed(who, None, &mut sleepers);
            let Some(here) = here else {
                let zombie = &mut self.zombies[who];
                (zombie.walk.from, zombie.doing) = (zombie.walk.to, None);
                continue;
            };
            let scene = self.scene();
            let (doing, (to, bed)) =
                scene.urge(who, here, &sleepers).map_or((None, (here, None)), |(doing, haunt)| (Some(doing), haunt));
            let speed = Amount::product([scene.speed(who), scene.stat(Subject::Zombie(who), Stat::Pace)], 1);
            (self.zombies[who].walk, self.zombies[who].doing) = (scene.set_off(here, to, speed), doing);
            self.move_bed(who, bed, &mut sleepers);
        }
    }

    #[inline]
    fn move_bed(&mut self, who: usize, to: Option<Serial<Building>>, sleepers: &mut Sleepers) {
        let from = mem::replace(&mut self.zombies[who].bed, to);
        if let Some(counts) = sleepers.get_mut() {
            from.and_then(|it| self.buildings.place(it)).into_iter().for_each(|place| counts[place] -= 1);
            to.and_then(|it| self.buildings.place(it)).into_iter().for_each(|place| counts[place] += 1);
        }
    }

    fn lead(&mut self, walk: Walk) {
        self.necromancer = walk;
        Vec::from_iter(self.on_duty(Duty::Following)).into_iter().for_each(|who| self.stir(who));
    }

    pub(super) fn recall(&mut self) {
        let to = self.derived.terrain.footing(self.content.settings.home);
        self.lead(Walk::standing(to, self.now));
        self.tell(Happening::Recalled { to });
    }

    /// Follows a change to the land, the ground or a building. Whoever was bound for a tile that is now in the way steps aside.
    pub(crate) fn survey(&mut self) {
        self.world.survey(self.content);
        let World { now, necromancer, zombies, derived, .. } = &mut *self.world;
        for walk in iter::once(necromancer).chain(zombies.iter_mut().map(|zombie| &mut zombie.walk)) {
            let to = derived.terrain.footing(walk.to);
            if to != walk.to {
                *walk = Walk { step: walk.step, ..Walk::standing(to, *now) };
            }
        }
    }
}
