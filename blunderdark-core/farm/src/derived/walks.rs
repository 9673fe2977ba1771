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

/// How long a walk of this cost takes, in ten-thousandths of a tick. It is never more than `most`.
#[inline]
fn duration(walk: Walk, cost: u64, most: Ticks) -> u64 {
    (cost * u64::from(walk.step)).min(u64::from(most.0 * PLAIN * PLAIN))
}

/// Each tile of a walk, with the tick at which it is reached. A walk that would take longer than `most` is sped up to
/// fit.
pub(crate) fn itinerary(world: WorldRef<'_>, walk: Walk, most: Ticks) -> Vec<(Tile, Tick)> {
    let way = world.derived.terrain.way(walk.from, walk.to);
    let cost = way.last().map_or(0, |&(_, cost)| u64::from(cost)).max(1);
    let time = duration(walk, cost, most);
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

/// What a zombie is doing in this hour.
enum Outing {
    /// It is on its planned walk, or has come to its end.
    Walk,
    /// It has stood at the end of its walk since the hour began.
    Rest(Tick),
    /// It strolls to a tile and back. Each leg has half an hour.
    Stroll([Walk; 2]),
}

/// At first a zombie follows its walk. In each whole hour after the walk is over, an idle zombie that is not sheltering
/// strolls to a nearby tile and back.
#[inline]
fn outing(world: WorldRef<'_>, zombie: &Zombie) -> Outing {
    let (hour, walk) = (world.content.calendar.hour(), zombie.walk);
    let began = world.now.next_multiple(hour, 0);
    if began < walk.since + hour {
        return Outing::Walk;
    }
    let [right, down] = stroll(zombie, began);
    let (home, goal) = (walk.to, Tile(walk.to.0 + right, walk.to.1 + down));
    if zombie.duty != Duty::Idle || zombie.bed.is_some() || !world.derived.terrain.joins(home, goal) {
        return Outing::Rest(began);
    }
    let legs = [(home, goal, began), (goal, home, began + Ticks(hour.0 / 2))];
    Outing::Stroll(legs.map(|(from, to, since)| Walk { from, to, since, ..walk }))
}

/// The itinerary that a zombie is following now.
pub(crate) fn route(world: WorldRef<'_>, zombie: &Zombie) -> Vec<(Tile, Tick)> {
    let hour = world.content.calendar.hour();
    match outing(world, zombie) {
        Outing::Walk => itinerary(world, zombie.walk, hour),
        Outing::Rest(began) => vec![(zombie.walk.to, began)],
        Outing::Stroll(legs) => legs.into_iter().flat_map(|leg| itinerary(world, leg, Ticks(hour.0 / 2))).collect(),
    }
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

/// The same tile as [`zombie_at`] gives, for queries, which ask on every tick and so remember the routes.
pub(crate) fn remembered_position(world: WorldRef<'_>, who: usize) -> Tile {
    let (zombie, hour, terrain) = (&world.zombies[who], world.content.calendar.hour(), &*world.derived.terrain);
    let (walk, most) = match outing(world, zombie) {
        Outing::Walk => (zombie.walk, hour),
        Outing::Rest(_) => return zombie.walk.to,
        Outing::Stroll([out, back]) => (if world.now < back.since { out } else { back }, Ticks(hour.0 / 2)),
    };
    if walk.from == walk.to || !terrain.joins(walk.from, walk.to) {
        return walk.to;
    }
    let Some(route) = terrain.remembered_route(who, walk.from, walk.to) else { return zombie_at(world, zombie) };
    let (cost, elapsed) = (u64::from(route.cost), u64::from(world.now.since(walk.since).0));
    let covered = (elapsed * cost * u64::from(PLAIN * PLAIN)).checked_div(duration(walk, cost, most));
    terrain.follow(&route, covered.unwrap_or(cost))
}
