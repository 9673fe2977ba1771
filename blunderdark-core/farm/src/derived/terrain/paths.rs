//! Pathfinding over the terrain, by A* search.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{cmp::Reverse, iter};

use blunderdark_kernel::values::Tile;

use crate::derived::terrain::Terrain;

impl Terrain {
    /// A quickest way, with what it has cost to reach each tile. Paths cost less, so they are preferred. If there is no way,
    /// it is just the end.
    pub(crate) fn way(&self, from: Tile, to: Tile) -> Vec<(Tile, u32)> {
        if !self.joins(from, to) {
            return vec![(to, 0)];
        }
        self.cheapest_way(from, to, self.cheapest, |tile| {
            self.cell(tile).map(|cell| u32::from(cell.cost)).filter(|&step| step > 0)
        })
    }

    /// The same by any cost of a step onto a tile, of which none is below `cheapest`.
    pub(crate) fn cheapest_way(
        &self,
        from: Tile,
        to: Tile,
        cheapest: u32,
        cost_of: impl Fn(Tile) -> Option<u32>,
    ) -> Vec<(Tile, u32)> {
        // For each cell that is reached, what that cost and the tile before it.
        let mut reached = vec![None; self.cells.len()];
        let mut frontier = BinaryHeap::from([(Reverse(0), 0, from, from)]);
        while let Some((_, cost, tile, before)) = frontier.pop() {
            let Some(index) = self.cell_index(tile).filter(|&index| reached[index].is_none()) else { continue };
            reached[index] = Some((cost, before));
            if tile == to {
                break;
            }
            for next in tile.neighbours() {
                if self.cell_index(next).is_some_and(|index| reached[index].is_none())
                    && let Some(step) = cost_of(next)
                {
                    frontier.push((Reverse(cost + step + next.distance(to) * cheapest), cost + step, next, tile));
                }
            }
        }
        let step = |tile| reached[self.cell_index(tile)?].map(|(cost, before)| (tile, cost, before));
        let back = iter::successors(step(to), |&(tile, _, before)| step(before).filter(|_| tile != from));
        let mut way = Vec::from_iter(back.map(|(tile, cost, _)| (tile, cost)));
        way.extend(way.is_empty().then_some((to, 0)));
        way.reverse();
        way
    }
}
