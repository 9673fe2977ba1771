//! Finds the connected components of the walkable tiles by scanline flood fill, and where they touch the rim and the
//! buildings.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::values::Tile;

use crate::{
    derived::terrain::{Approach, Cell, Component, Terrain},
    state::building::Building,
};

impl Terrain {
    /// Labels every walkable cell with its component, and lists each component's tiles.
    pub(super) fn find_components(&mut self) {
        let (across, mut frontier) = (self.end.0 as usize, Vec::new());
        let mut index = 0;
        while let Some(passed) = self.cells[index..].iter().position(Cell::is_unexplored) {
            index += passed;
            self.components.push(Component::default());
            self.flood(index, &mut frontier);
        }
        for (y, row) in (0..).zip(self.cells.chunks(across.max(1))) {
            let mut x = 0;
            for stretch in row.chunk_by(|one, next| one.component == next.component) {
                let xs = x..x + stretch.len() as i16;
                x = xs.end;
                if let Some(component) = usize::from(stretch[0].component).checked_sub(1) {
                    self.components[component].tiles.extend(xs.map(|x| Tile(x, y)));
                }
            }
        }
    }

    /// Labels every cell that is reachable from the cell at index `from` with the newest component, one horizontal run
    /// at a time. `frontier` is scratch space.
    fn flood(&mut self, from: usize, frontier: &mut Vec<usize>) {
        let (across, component) = (self.end.0 as usize, self.components.len() as u16);
        frontier.push(from);
        while let Some(index) = frontier.pop() {
            if !self.cells[index].is_unexplored() {
                continue;
            }
            let row = index - index % across;
            let first = index - self.cells[row..index].iter().rev().take_while(|it| it.is_unexplored()).count();
            let length = self.cells[first..row + across].iter().take_while(|it| it.is_unexplored()).count();
            self.cells[first..][..length].iter_mut().for_each(|cell| cell.component = component);
            for first in [first.wrapping_sub(across), first + across] {
                let mut was_open = false;
                for (nth, cell) in self.cells.get(first..).unwrap_or_default().iter().take(length).enumerate() {
                    if !mem::replace(&mut was_open, cell.is_unexplored()) && was_open {
                        frontier.push(first + nth);
                    }
                }
            }
        }
    }

    /// Lists each component's tiles that border on unowned land.
    pub(super) fn find_rim(&mut self) {
        let rows = Vec::from_iter(self.cells.chunks((self.end.0 as usize).max(1)));
        for (y, row) in rows.iter().enumerate() {
            let [above, below] = [y.wrapping_sub(1), y + 1].map(|y| rows.get(y).copied().unwrap_or_default());
            let is_owned = |row: &[Cell], x: usize| row.get(x).is_some_and(|cell| cell.land.is_some());
            let is_inland = |x| {
                is_owned(above, x) && is_owned(below, x) && is_owned(row, x + 1) && is_owned(row, x.wrapping_sub(1))
            };
            for x in (0..row.len()).filter(|&x| is_owned(row, x) && !is_inland(x)) {
                let (tile, component) = (Tile(x as i16, y as i16), usize::from(row[x].component).checked_sub(1));

                component.into_iter().for_each(|component| self.components[component].edge.push(tile));
            }
        }
    }

    /// Lists, for each building and each component, the tiles at which a walker has reached the building.
    pub(super) fn find_approaches(&mut self, buildings: &[Building]) {
        let (mut approaches, mut open) = (Vec::new(), Vec::new());
        for (index, building) in (0..).zip(buildings) {
            let with_component = |tile| Some((self.component_of(tile)? as u16, tile));
            open.clear();
            open.extend(building.footprint.tiles().filter_map(with_component));
            let on = open.len();
            // Only blocked tiles need their neighbours examined: a walkable neighbour of a walkable tile is in the same
            // component.
            for tile in building.footprint.tiles().filter(|&tile| self.component_of(tile).is_none()) {
                for (component, tile) in tile.neighbours().into_iter().filter_map(with_component) {
                    open.extend(open[..on].iter().all(|it| it.0 != component).then_some((component, tile)));
                }
            }
            open.sort_by_key(|it| it.0);
            for tiles in open.chunk_by(|one, other| one.0 == other.0) {
                let first = self.approach_tiles.len() as u32;
                self.approach_tiles.extend(tiles.iter().map(|it| it.1));
                approaches.push((index, Approach { component: tiles[0].0, first, end: first + tiles.len() as u32 }));
            }
        }
        self.approaches.refill(&approaches);
    }
}
