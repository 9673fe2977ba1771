//! Remembers the route of each walking zombie, so that a report on every tick does not search for it again.
//!
//! Only queries use the cache, and they have a shared reference, so its words are atomic. Threads may write one slot at
//! the same time, so a slot's key is stored exclusive-ored with its other words, and a mixture of two routes is a miss.
//! This is the lockless hashing of chess programs.

use alloc::vec::Vec;
use core::{
    array, iter,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use blunderdark_kernel::values::Tile;

use crate::derived::terrain::Terrain;

/// The words of a route's steps. A step is one of a tile's four neighbours, and takes two bits.
const WORDS: usize = 6;
const STEPS_A_WORD: usize = 16;

/// A slot for each zombie. It belongs to a [`Terrain`], and so is discarded whenever routes can change.
#[derive(Debug, Default)]
pub(super) struct RouteCache(Vec<Slot>);

#[derive(Debug, Default)]
struct Slot {
    check: AtomicU32,
    cost: AtomicU32,
    steps: [AtomicU32; WORDS],
}

/// A route in packed form.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    from: Tile,
    to: Tile,
    /// The cost of all its steps.
    pub(crate) cost: u32,
    steps: [u32; WORDS],
}

impl RouteCache {
    /// A cache for so many zombies and a few newcomers. Any more share slots, which is only slower.
    pub(super) fn new(zombies: usize) -> Self {
        Self(iter::repeat_with(Slot::default).take(zombies + 16).collect())
    }
}

impl Route {
    fn checksum(&self) -> u32 {
        self.steps.iter().fold(self.cost, |sum, word| (sum ^ word).wrapping_mul(0x9E37_79B1).rotate_left(15))
    }
}

impl Terrain {
    /// The route that [`Terrain::way`] gives between two different tiles that are joined, for the zombie `who`. It is
    /// `None` if the route is too long to pack.
    pub(crate) fn remembered_route(&self, who: usize, from: Tile, to: Tile) -> Option<Route> {
        let slot = &self.routes.0[who.checked_rem(self.routes.0.len())?];
        let [start, end] = [from, to].map(|it| u16::try_from(self.cell_index(it)?).ok());
        let key = u32::from(start?) << 16 | u32::from(end?);
        let mut route =
            Route { from, to, cost: slot.cost.load(Relaxed), steps: array::from_fn(|it| slot.steps[it].load(Relaxed)) };
        if slot.check.load(Relaxed) ^ route.checksum() == key {
            return Some(route);
        }
        let way = self.way(from, to);
        (route.cost, route.steps) = (way.last()?.1, [0; WORDS]);
        for (nth, pair) in way.windows(2).enumerate() {
            let direction = pair[0].0.neighbours().iter().position(|&it| it == pair[1].0)?;
            *route.steps.get_mut(nth / STEPS_A_WORD)? |= (direction as u32) << (nth % STEPS_A_WORD * 2);
        }
        slot.check.store(key ^ route.checksum(), Relaxed);
        slot.cost.store(route.cost, Relaxed);
        slot.steps.iter().zip(route.steps).for_each(|(word, steps)| word.store(steps, Relaxed));
        Some(route)
    }

    /// The last tile of a route that can be reached for at most the cost `budget`.
    pub(crate) fn follow(&self, route: &Route, budget: u64) -> Tile {
        if budget >= u64::from(route.cost) {
            return route.to;
        }
        let (mut at, mut spent) = (route.from, 0);
        for nth in 0..WORDS * STEPS_A_WORD {
            let next = at.neighbours()[(route.steps[nth / STEPS_A_WORD] >> (nth % STEPS_A_WORD * 2) & 3) as usize];
            spent += self.cell(next).map_or(0, |it| u64::from(it.cost));
            if spent > budget {
                break;
            }
            at = next;
        }
        at
    }
}
