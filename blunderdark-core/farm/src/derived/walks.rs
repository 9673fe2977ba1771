//! Computes where walkers are. Positions are not updated as time passes, but worked out on demand from each planned
//! [`Walk`].

use alloc::{vec, vec::Vec};

use blunderdark_kernel::values::{Amount, Digest, Tick, Ticks, Tile};

use crate::{
    derived::terrain::PLAIN,
    state::{
        Walk, WorldRef,
        zombie::{Duty, Zombie},
    },
};

/// The furthest that a zombie strolls from the end of its walk, in tiles along each axis.
const STROLL: u64 = 3;

impl Zombie {
    /// A pseudo-random number below `bound`, hashed from the zombie's `wander_seed`, a tick and `question`, which tells
    /// apart the rolls of one tick. It changes no state, so queries can repeat it.
    #[inline]
    pub(crate) fn wander_roll(&self, at: Tick, question: usize, bound: usize) -> usize {
        let key = [self.wander_seed.0, at.0.into(), question as u64].map(u64::to_le_bytes);
        ((u128::from(Digest::of(key.as_flattened()).0) * bound as u128) >> 64) as usize
    }
}

/// Plans a walk that begins now.
pub(crate) fn start_walk(world: WorldRef<'_>, from: Tile, to: Tile, speed: Amount) -> Walk {
    let step = Ticks(world.content.settings.step.0 * PLAIN).at_speed(speed);
    Walk { from, to, since: world.now, step: step.0.try_into().unwrap_or(u16::MAX) }
}

/// Each tile of a walk, with the tick at which it is reached. A walk that would take longer than `most` is sped up to
/// fit.
pub(crate) fn itinerary(world: WorldRef<'_>, walk: Walk, most: Ticks) -> Vec<(Tile, Tick)> {
    let way = world.derived.terrain.way(walk.from, walk.to);
    let cost = way.last().map_or(0, |&(_, cost)| u64::from(cost)).max(1);
    let time = (cost * u64::from(walk.step)).min(u64::from(most.0 * PLAIN * PLAIN));
    let when = |so_far: u32| Ticks((u64::from(so_far) * time).div_ceil(cost * u64::from(PLAIN * PLAIN)) as u32);
    way.into_iter().map(|(tile, so_far)| (tile, walk.since + when(so_far))).collect()
}

/// The itinerary of the necromancer's current or most recent walk. No walk takes more than an hour.
pub(crate) fn necromancers_route(world: WorldRef<'_>) -> Vec<(Tile, Tick)> {
    itinerary(world, world.necromancer, world.content.calendar.hour())
}

/// How far to the right and down a zombie would stroll in the hour that `began` at this tick.
#[inline]
pub(crate) fn stroll(zombie: &Zombie, began: Tick) -> [i16; 2] {
    let side = 2 * STROLL as usize + 1;
    [0, 1].map(|axis| zombie.wander_roll(began, usize::from(u16::MAX) + axis, side) as i16 - STROLL as i16)
}

/// The itinerary that a zombie is following now. At first this is its walk. In each whole hour after the walk is over,
/// an idle zombie that is not sheltering strolls to a nearby tile and back.
pub(crate) fn route(world: WorldRef<'_>, zombie: &Zombie) -> Vec<(Tile, Tick)> {
    let (hour, walk) = (world.content.calendar.hour(), zombie.walk);
    let began = world.now.next_multiple(hour, 0);
    if began < walk.since + hour {
        return itinerary(world, walk, hour);
    }
    let [right, down] = stroll(zombie, began);
    let (home, goal, half) = (walk.to, Tile(walk.to.0 + right, walk.to.1 + down), Ticks(hour.0 / 2));
    if zombie.duty != Duty::Idle || zombie.bed.is_some() || !world.derived.terrain.joins(home, goal) {
        return vec![(home, began)];
    }
    let legs = [(home, goal, began), (goal, home, began + half)];
    legs.into_iter().flat_map(|(from, to, since)| itinerary(world, Walk { from, to, since, ..walk }, half)).collect()
}

/// The last tile of a route that has been reached by now.
fn position_on(world: WorldRef<'_>, route: &[(Tile, Tick)]) -> Option<Tile> {
    route.iter().rfind(|&&(_, when)| when <= world.now).map(|&(tile, _)| tile)
}

pub(crate) fn necromancer_at(world: WorldRef<'_>) -> Tile {
    position_on(world, &necromancers_route(world)).unwrap_or(world.necromancer.to)
}

/// Where the necromancer is now, unless he is away from the farm.
#[inline]
pub(crate) fn necromancer_on_farm(world: WorldRef<'_>) -> Option<Tile> {
    let Walk { from, to, since, .. } = world.necromancer;
    let is_walking = from != to && world.now < since + world.content.calendar.hour();
    world.absence().is_none().then(|| if is_walking { necromancer_at(world) } else { to })
}

pub(crate) fn zombie_at(world: WorldRef<'_>, zombie: &Zombie) -> Tile {
    let hour = world.content.calendar.hour();
    // On the hour, a zombie whose walk is over is between strolls, so no pathfinding is needed. This is the usual case
    // when zombies choose their next destinations.
    let is_home = world.content.calendar.is_on_the_hour(world.now) && zombie.walk.since + hour <= world.now;
    if is_home { zombie.walk.to } else { position_on(world, &route(world, zombie)).unwrap_or(zombie.walk.to) }
}
