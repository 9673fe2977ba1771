//! The farm tile by tile: what is on each, and the ways between them.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::{cmp::Reverse, iter, mem};

use blunderdark_kernel::{
    collections::JaggedVec,
    content::Index,
    values::{Amount, Tile},
};

use crate::{
    content::{building::Form, urge::Goal},
    entries::kind,
    state::{WorldRef, building::Building},
};

/// What a step on plain ground costs.
pub(crate) const PLAIN: u32 = 100;

#[derive(Debug, Default)]
pub(crate) struct Terrain {
    /// Just past the bottom right of all that is owned.
    pub(crate) end: Tile,
    cells: Vec<Cell>,
    /// For each stretch of ground that can be walked end to end, its tiles in reading order.
    components: Vec<Component>,
    /// The owned tiles that are beside land that is not, in reading order.
    pub(crate) rim: Vec<Tile>,
    cheapest: u32,
    /// Whether any tile may have one.
    pub(crate) has_roofs: bool,
    /// For each building, where it is approached from in each region that it touches.
    approaches: JaggedVec<Approach>,
    approach_tiles: Vec<Tile>,
    /// For each urge, the places of the working buildings that it leads to: kind by kind, and oldest first.
    pub(crate) urge_buildings: JaggedVec<u16>,
}

/// A run of `Terrain::approach_tiles`, all in one region.
#[derive(Clone, Copy, Debug)]
struct Approach {
    component: u16,
    first: u32,
    end: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Component {
    pub(crate) tiles: Vec<Tile>,
    /// Those on the rim.
    pub(crate) edge: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    pub(crate) land: Option<Index<kind::Land>>,
    pub(crate) cover: Option<Index<kind::Cover>>,
    pub(crate) building: Option<Index<Building>>,
    pub(crate) zone: Option<Index<Building>>,
    has_roof: bool,
    /// What a step onto it costs, or 0 if it is in the way.
    cost: u16,
    /// From 1, or 0 if it is in the way.
    component: u16,
}

impl Cell {
    fn is_unexplored(&self) -> bool {
        self.cost > 0 && self.component == 0
    }
}

impl Terrain {
    pub(super) fn of(world: WorldRef<'_>) -> Self {
        let content = world.content;
        let areas = Vec::from_iter(
            world.lands().flat_map(|land| content.lands[land].areas.iter().map(move |&area| (land, area))),
        );
        let end =
            areas.iter().fold(Tile(0, 0), |end, (_, area)| Tile(end.0.max(area.end().0), end.1.max(area.end().1)));
        let mut terrain =
            Self { end, cells: vec![Cell::default(); end.0 as usize * end.1 as usize], ..Self::default() };
        let cost = |pace: Amount| (Amount::whole(PLAIN.into()).millionths() / (Amount::ONE + pace).millionths()) as u16;
        for (land, area) in areas {
            let plain = Cell { land: Some(land), cost: cost(content.lands[land].pace), ..Cell::default() };
            area.tiles().for_each(|tile| terrain.change(tile, |cell| *cell = plain));
        }
        for (&tile, &cover) in world.ground.iter() {
            terrain.change(tile, |cell| {
                let pace =
                    cell.land.zip(content.covers[cover].pace).map(|(land, pace)| content.lands[land].pace + pace);
                (cell.cover, cell.cost) = (Some(cover), pace.map_or(0, cost));
            });
        }
        for (index, building) in world.buildings.iter().enumerate() {
            let (kind, index) = (&content.buildings[building.kind], Some(Index::new(index)));
            let build = |cell: &mut Cell| match kind.form {
                Form::Zone => (cell.zone, cell.has_roof) = (index, kind.has_roof && building.is_working()),
                form if form == Form::Solid || building.is_shut => (cell.building, cell.cost) = (index, 0),
                _ => cell.building = index,
            };
            building.footprint.tiles().for_each(|tile| terrain.change(tile, build));
            terrain.has_roofs |= kind.form == Form::Zone && kind.has_roof;
        }
        terrain.cheapest =
            terrain.cells.iter().map(|cell| u32::from(cell.cost)).filter(|&cost| cost > 0).min().unwrap_or(PLAIN);
        terrain.find_components();
        terrain.find_rim();
        terrain.find_approaches(&world.buildings);
        terrain.find_urge_buildings(world);
        terrain
    }

    fn find_components(&mut self) {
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

    fn find_rim(&mut self) {
        let rows = Vec::from_iter(self.cells.chunks((self.end.0 as usize).max(1)));
        for (y, row) in rows.iter().enumerate() {
            let [above, below] = [y.wrapping_sub(1), y + 1].map(|y| rows.get(y).copied().unwrap_or_default());
            let is_owned = |row: &[Cell], x: usize| row.get(x).is_some_and(|cell| cell.land.is_some());
            let is_inland = |x| {
                is_owned(above, x) && is_owned(below, x) && is_owned(row, x + 1) && is_owned(row, x.wrapping_sub(1))
            };
            for x in (0..row.len()).filter(|&x| is_owned(row, x) && !is_inland(x)) {
                let (tile, component) = (Tile(x as i16, y as i16), usize::from(row[x].component).checked_sub(1));
                self.rim.push(tile);
                component.into_iter().for_each(|component| self.components[component].edge.push(tile));
            }
        }
    }

    /// Gives the newest region all that can be walked to from a place, a stretch of a row at a time.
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

    fn find_approaches(&mut self, buildings: &[Building]) {
        let (mut approaches, mut open) = (Vec::new(), Vec::new());
        for (index, building) in (0..).zip(buildings) {
            let with_component = |tile| Some((self.component_of(tile)? as u16, tile));
            open.clear();
            open.extend(building.footprint.tiles().filter_map(with_component));
            let on = open.len();
            // Whatever is open beside an open tile is in the same region.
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

    fn find_urge_buildings(&mut self, world: WorldRef<'_>) {
        for (index, urge) in world.content.urges.iter().enumerate() {
            if let Goal::Beside(kinds) | Goal::Inside(kinds) = &urge.to {
                let working = kinds.iter().flat_map(|kind| world.derived.working.row(kind.as_usize()));
                self.urge_buildings.replace(index, &Vec::from_iter(working.copied()));
            }
        }
    }

    /// The tiles of a region that are on a building if that can be walked over, and otherwise those beside each of its own.
    #[inline]
    pub(crate) fn approach(&self, building: usize, component: usize) -> &[Tile] {
        let approach = self.approaches.row(building).iter().find(|it| usize::from(it.component) == component);
        approach.map_or(&[], |it| &self.approach_tiles[it.first as usize..it.end as usize])
    }

    #[inline]
    fn cell_index(&self, Tile(x, y): Tile) -> Option<usize> {
        // Without their signs, those before the first are far past the last.
        let [x, y, across, down] = [x, y, self.end.0, self.end.1].map(|it| usize::from(it.cast_unsigned()));
        (x < across && y < down).then(|| y * across + x)
    }

    fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Cell)) {
        if let Some(index) = self.cell_index(tile) {
            change(&mut self.cells[index]);
        }
    }

    /// Every tile up to `end`, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(across, down) = self.end;
        (0..down).flat_map(move |y| (0..across).map(move |x| Tile(x, y)))
    }

    /// Only a tile that is owned has one.
    pub(crate) fn cell(&self, tile: Tile) -> Option<&Cell> {
        Some(&self.cells[self.cell_index(tile)?]).filter(|cell| cell.land.is_some())
    }

    pub(crate) fn has_roof(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_roof)
    }

    #[inline]
    pub(crate) fn component_of(&self, tile: Tile) -> Option<usize> {
        usize::from(self.cell(tile)?.component).checked_sub(1)
    }

    pub(crate) fn component(&self, number: usize) -> &Component {
        &self.components[number]
    }

    pub(crate) fn joins(&self, from: Tile, to: Tile) -> bool {
        self.component_of(from).is_some_and(|component| self.component_of(to) == Some(component))
    }

    /// The nearest tile that can be stood on, or if there is none, this one.
    pub(crate) fn nearest_walkable(&self, tile: Tile) -> Tile {
        self.walkable_with_component(tile).0
    }

    /// The same, with its region.
    #[inline]
    pub(crate) fn walkable_with_component(&self, tile: Tile) -> (Tile, Option<usize>) {
        self.component_of(tile).map_or_else(|| self.search_walkable(tile), |component| (tile, Some(component)))
    }

    #[cold]
    fn search_walkable(&self, tile: Tile) -> (Tile, Option<usize>) {
        let open = self.components.iter().flat_map(|component| &component.tiles).copied();
        let nearest = open.min_by_key(|&other| (other.distance(tile), other)).unwrap_or(tile);
        (nearest, self.component_of(nearest))
    }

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
