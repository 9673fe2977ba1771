//! An occupancy grid, with searches for free space and for routes.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::{
    collections::BitSet,
    values::{Footprint, Shape, Tile},
};

/// A rectangle of tiles, each of which is free or taken.
#[derive(Clone, Debug)]
pub struct Grid {
    width: u8,
    height: u8,
    taken: BitSet,
}

/// Why a tile can't be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The tile is off the grid.
    Outside(Tile),
    /// The tile is already taken.
    Taken(Tile),
}

impl Grid {
    /// A grid of this width and height, with every tile free.
    pub fn new([width, height]: [u8; 2]) -> Self {
        Self { width, height, taken: BitSet::default() }
    }

    /// The row-major index of a tile, unless it is off the grid.
    #[inline]
    pub fn cell(&self, tile: Tile) -> Option<usize> {
        let (x, y) = (u8::try_from(tile.0).ok()?, u8::try_from(tile.1).ok()?);
        (x < self.width && y < self.height).then(|| usize::from(y) * usize::from(self.width) + usize::from(x))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Tile(x.into(), y.into())))
    }

    /// Fails with the first of `tiles` that is off the grid or taken.
    pub fn check(&self, mut tiles: impl Iterator<Item = Tile>) -> Result<(), Blocked> {
        tiles.try_for_each(|tile| match self.cell(tile) {
            None => Err(Blocked::Outside(tile)),
            Some(cell) if self.taken.contains(cell) => Err(Blocked::Taken(tile)),
            Some(_) => Ok(()),
        })
    }

    /// Marks the tiles of a footprint as taken. Those off the grid are ignored.
    pub fn claim(&mut self, footprint: &Footprint) {
        for tile in footprint.tiles() {
            if let Some(cell) = self.cell(tile) {
                self.taken.insert(cell);
            }
        }
    }

    /// The free position for a shape that is nearest to `goal`. A tie goes to the first in reading order.
    pub fn nearest_fit(&self, shape: Shape, goal: &Footprint) -> Option<Tile> {
        let mut best: Option<(u32, Tile)> = None;
        for candidate in self.tiles().map(|at| Footprint { at, shape }) {
            let Some(limit) = best.map_or(Some(u32::MAX), |(distance, _)| distance.checked_sub(1)) else { break };
            if candidate.box_distance(goal) <= limit && self.check(candidate.tiles()).is_ok() {
                best = candidate.distance_within(goal, limit).map(|distance| (distance, candidate.at)).or(best);
            }
        }
        best.map(|(_, at)| at)
    }

    /// A shortest path of free tiles from the edge of `from` to the edge of `to`, by breadth-first search. A tie goes
    /// to the path that is found first, trying neighbours in reading order.
    pub fn route(&self, from: &Footprint, to: &Footprint) -> Option<Vec<Tile>> {
        let cells = usize::from(self.width) * usize::from(self.height);
        let mut is_goal = vec![false; cells];
        to.tiles().flat_map(Tile::neighbours).filter_map(|tile| self.cell(tile)).for_each(|cell| is_goal[cell] = true);
        let mut came_from: Vec<Option<Tile>> = vec![None; cells];
        let mut frontier: VecDeque<Tile> = from.tiles().collect();
        while let Some(here) = frontier.pop_front() {
            for next in here.neighbours() {
                let Some(cell) =
                    self.cell(next).filter(|&cell| !self.taken.contains(cell) && came_from[cell].is_none())
                else {
                    continue;
                };
                came_from[cell] = Some(here);
                if is_goal[cell] {
                    let back = core::iter::successors(Some(next), |&tile| came_from[self.cell(tile)?]);
                    let mut route: Vec<Tile> = back.take_while(|&tile| !from.covers(tile)).collect();
                    route.reverse();
                    return Some(route);
                }
                frontier.push_back(next);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(grid: &mut Grid, shape: &str, x: i16, y: i16) -> Footprint {
        let footprint = Footprint { at: Tile(x, y), shape: shape.parse().unwrap() };
        grid.claim(&footprint);
        footprint
    }

    #[test]
    fn a_route_goes_round_a_wall_and_not_through_it() {
        let mut grid = Grid::new([3, 2]);
        let (from, to) = (put(&mut grid, "1x1", 0, 0), put(&mut grid, "1x1", 2, 0));
        assert_eq!(grid.route(&from, &to).unwrap(), [Tile(1, 0)]);
        put(&mut grid, "1x1", 1, 0);
        assert_eq!(grid.route(&from, &to).unwrap(), [Tile(0, 1), Tile(1, 1), Tile(2, 1)]);
        put(&mut grid, "1x1", 1, 1);
        assert_eq!(grid.route(&from, &to), None);
    }

    #[test]
    fn tiles_off_any_edge_are_outside() {
        for tile in [Tile(-1, 0), Tile(3, 0), Tile(0, 2), Tile(256, 0)] {
            assert_eq!(Grid::new([3, 2]).check([tile].into_iter()), Err(Blocked::Outside(tile)));
        }
    }
}
