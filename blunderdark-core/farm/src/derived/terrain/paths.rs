//! Pathfinding over the terrain, by A* search.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{cmp::Reverse, iter};

use blunderdark_kernel::values::Tile;

use crate::derived::terrain::Terrain;

impl Terrain {
    /// Finds a quickest walking route, as each tile with the cumulative cost of reaching it. If there is no route, the
    /// result is just the destination, at cost 0.
    pub(crate) fn way(&self, from: Tile, to: Tile) -> Vec<(Tile, u32)> {
        if !self.joins(from, to) {
            return vec![(to, 0)];
        }
        let cost_of = |tile| self.cell(tile).map(|cell| u32::from(cell.cost)).filter(|&step| step > 0);
        // For each visited cell, the cost of reaching it and the previous tile on the route.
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
                    frontier.push((Reverse(cost + step + next.distance(to) * self.cheapest), cost + step, next, tile));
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
