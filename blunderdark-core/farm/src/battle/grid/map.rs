//! The tiles of a raid, and the ways across them: flow fields for the raiders, and A* search for the guards.

use alloc::{
    collections::{BinaryHeap, VecDeque},
    vec,
    vec::Vec,
};
use core::{cmp::Reverse, iter, mem, ops};

use blunderdark_kernel::values::Tile;
use tinyvec::ArrayVec;

use crate::{battle::grid::setup::Defence, content::land::WIDEST, derived::terrain::PLAIN};

/// The width of the border that is added around the farm. Raiders come and go on the inner ring, and the outer ring
/// spares every search a check of its bounds.
const BORDER: i16 = 2;
/// The cost of climbing over debris.
const CLIMB: u16 = 8 * PLAIN as u16;
/// The cost that a raider reckons for a step outside the farm, so that it goes round only to save a good deal.
const ROUGH: u32 = 3 * PLAIN;
/// The cost that a guard reckons for a tile on which somebody stands.
const CROWD: u32 = 3 * PLAIN;
/// How near a guard tries to get to a raider whom it can't reach.
const AT_THE_WALL: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Surface {
    /// Nobody goes here.
    #[default]
    Void,
    /// The ground just outside the farm, which only raiders walk on.
    Outside,
    Debris,
    Open,
}

/// What is on one tile. Fighters are given by their indices.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub(super) surface: Surface,
    /// The cost of a step onto the tile, where plain ground is `PLAIN`.
    pub(super) cost: u16,
    /// The standing work that blocks the tile.
    pub(super) work: Option<u16>,
    /// What a raider reckons that breaking the work adds to the cost.
    pub(super) toll: u32,
    pub(super) trap: Option<u16>,
    pub(super) occupant: Option<u16>,
}

impl Cell {
    /// Whether a guard could walk here, if nobody stood in the way.
    pub(super) fn is_open(&self) -> bool {
        self.surface == Surface::Open && self.work.is_none()
    }

    pub(super) fn is_free(&self) -> bool {
        self.is_open() && self.occupant.is_none()
    }

    /// What a raider reckons that getting onto the tile costs.
    pub(super) fn effort(&self) -> u32 {
        if self.surface == Surface::Outside { ROUGH } else { u32::from(self.cost) + self.toll }
    }
}

/// The grid, with what has been worked out about the ways across it.
#[derive(Clone, Debug)]
pub(super) struct Map {
    width: usize,
    cells: Vec<Cell>,
    /// For a work, or for `None` the outside, the cost of getting there from each cell. Each is computed on first use.
    flows: Vec<(Option<u16>, Vec<u32>)>,
    /// The connected component of each open cell, from 1, or nothing until it is first needed.
    components: Vec<u16>,
    /// For each cell, the number of the last search that reached it.
    visits: Vec<u32>,
    searches: u32,
}

impl ops::Index<Tile> for Map {
    type Output = Cell;

    #[inline]
    fn index(&self, tile: Tile) -> &Cell {
        &self.cells[self.index_of(tile)]
    }
}

impl ops::IndexMut<Tile> for Map {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut Cell {
        let index = self.index_of(tile);
        &mut self.cells[index]
    }
}

impl Map {
    /// Lays out the ground of a farm, with no works on it yet.
    pub(super) fn new(defence: &Defence) -> Self {
        let Tile(across, down) = defence.size;
        let [width, height] = [across, down].map(|it| (it + 2 * BORDER) as usize);
        let (flows, components, visits, searches) = Default::default();
        let mut map = Self { width, cells: vec![Cell::default(); width * height], flows, components, visits, searches };
        let tiles = (0..down).flat_map(|y| (0..across).map(move |x| Tile(x, y)));
        let costs = defence.ground.iter().flat_map(|&(cost, run)| iter::repeat_n(cost, run.into()));
        for (tile, cost) in tiles.zip(costs).filter(|it| it.1 > 0) {
            map[tile] = Cell { surface: Surface::Open, cost, ..Cell::default() };
        }
        for index in width..width * (height - 1) {
            let around = || [index - width, index, index + width].into_iter().flat_map(|it| it.max(1) - 1..it + 2);
            let is_farm = |it: usize| map.cells.get(it).is_some_and(|cell| cell.surface == Surface::Open);
            if map.cells[index].surface == Surface::Void && around().any(is_farm) {
                map.cells[index] = Cell { surface: Surface::Outside, cost: PLAIN as u16, ..Cell::default() };
            }
        }
        for &tile in &defence.debris {
            map[tile] = Cell { surface: Surface::Debris, cost: CLIMB, ..Cell::default() };
        }
        map
    }

    #[inline]
    fn index_of(&self, Tile(x, y): Tile) -> usize {
        (y + BORDER) as usize * self.width + (x + BORDER) as usize
    }

    fn tile_of(&self, index: usize) -> Tile {
        Tile((index % self.width) as i16 - BORDER, (index / self.width) as i16 - BORDER)
    }

    #[inline]
    fn neighbours(&self, index: usize) -> [usize; 4] {
        [index - self.width, index - 1, index + 1, index + self.width]
    }

    /// Whether a fighter can be at a tile: it is on the farm or on the ring around it.
    pub(super) fn holds(&self, Tile(x, y): Tile) -> bool {
        let (across, down) = (self.width as i16 - BORDER - 1, (self.cells.len() / self.width) as i16 - BORDER - 1);
        (1 - BORDER..across).contains(&x) && (1 - BORDER..down).contains(&y)
    }

    /// The tiles around the farm, in reading order.
    pub(super) fn outside(&self) -> Vec<Tile> {
        (0..self.cells.len())
            .filter(|&it| self.cells[it].surface == Surface::Outside)
            .map(|it| self.tile_of(it))
            .collect()
    }

    /// The tiles that are at most `radius` from `centre`, in reading order.
    pub(super) fn around(&self, Tile(x, y): Tile, radius: u32) -> impl Iterator<Item = Tile> {
        let radius = radius.min(2 * WIDEST as u32) as i16;
        let row =
            move |down: i16| (down.abs() - radius..=radius - down.abs()).map(move |right| Tile(x + right, y + down));
        (-radius..=radius).flat_map(row).filter(|&it| self.holds(it))
    }

    /// Forgets the ways across the map. Call it when a work has fallen.
    pub(super) fn clear_caches(&mut self) {
        self.flows.clear();
        self.components.clear();
    }

    /// The flow field towards a work of `defence`, or for `None` towards the outside.
    pub(super) fn flow(&mut self, goal: Option<u16>, defence: &Defence) -> Flow<'_> {
        let index = self.flows.iter().position(|it| it.0 == goal).unwrap_or_else(|| {
            let sources = goal.map_or_else(|| self.outside(), |work| defence.works[usize::from(work)].tiles.clone());
            self.flows.push((goal, self.costs_to(&sources)));
            self.flows.len() - 1
        });
        Flow { map: self, costs: &self.flows[index].1 }
    }

    /// The least cost from each cell to any of `sources`, by Dijkstra's algorithm.
    fn costs_to(&self, sources: &[Tile]) -> Vec<u32> {
        let (mut costs, mut frontier) = (vec![u32::MAX; self.cells.len()], BinaryHeap::new());
        for index in sources.iter().map(|&it| self.index_of(it)) {
            costs[index] = 0;
            frontier.push(Reverse(u64::from(PLAIN) << 32 | index as u64));
        }
        // An entry has the cost by way of its cell, which is the same for all of the cell's neighbours. So the first
        // cost that a cell is given is its least.
        while let Some(Reverse(entry)) = frontier.pop() {
            let cost = (entry >> 32) as u32;
            for next in self.neighbours(entry as u32 as usize) {
                if costs[next] == u32::MAX && self.cells[next].surface != Surface::Void {
                    costs[next] = cost;
                    frontier.push(Reverse(u64::from(cost + self.cells[next].effort()) << 32 | next as u64));
                }
            }
        }
        costs
    }

    /// The nearest free tile that a guard could walk to from any of the tiles `from`, which may be blocked themselves.
    pub(super) fn nearest_free(&mut self, from: &[Tile]) -> Option<Tile> {
        let mut frontier = VecDeque::from_iter(from.iter().map(|&it| self.index_of(it)));
        self.begin_search();
        while let Some(index) = frontier.pop_front() {
            if self.cells[index].is_free() {
                return Some(self.tile_of(index));
            }
            for next in self.neighbours(index) {
                if self.cells[next].is_open() && self.visit(next) {
                    frontier.push_back(next);
                }
            }
        }
        None
    }

    fn begin_search(&mut self) {
        self.visits.resize(self.cells.len(), 0);
        self.searches += 1;
    }

    /// Marks a cell as reached by the current search, and returns whether it was not before.
    fn visit(&mut self, index: usize) -> bool {
        mem::replace(&mut self.visits[index], self.searches) != self.searches
    }

    /// How near a guard at `from` can get to `target`, or `reach` if it can get within that. Returns `None` if it can't
    /// get near at all.
    pub(super) fn approach(&mut self, from: Tile, target: Tile, reach: u32) -> Option<u32> {
        if self.components.is_empty() {
            self.find_components();
        }
        let is_joined = |tile: &Tile| self.components[self.index_of(*tile)] == self.components[self.index_of(from)];
        if is_joined(&target) {
            return Some(reach);
        }
        let nearest = self.around(target, reach.max(AT_THE_WALL)).filter(is_joined).map(|it| it.distance(target)).min();
        nearest.map(|it| it.max(reach))
    }

    fn find_components(&mut self) {
        let (mut labels, mut label, mut frontier) = (vec![0; self.cells.len()], 0, Vec::new());
        for first in 0..self.cells.len() {
            if labels[first] == 0 && self.cells[first].is_open() {
                label += 1;
                labels[first] = label;
                frontier.push(first);
            }
            while let Some(index) = frontier.pop() {
                for next in self.neighbours(index) {
                    if labels[next] == 0 && self.cells[next].is_open() {
                        labels[next] = label;
                        frontier.push(next);
                    }
                }
            }
        }
        self.components = labels;
    }

    /// A guard's first step on a short way to within `reach` of `target`, by A* search.
    pub(super) fn first_step(&mut self, from: Tile, target: Tile, reach: u32) -> Option<Tile> {
        // An entry is packed into one word, which the heap compares cheaply. From the top it has the estimated cost of the
        // whole way, the distance left, the cell, and which of the four steps the way begins with.
        let entry = |cost: u32, tile: Tile, index: usize, first: usize| {
            let left = tile.distance(target).saturating_sub(reach);
            Reverse(u64::from(cost + left * PLAIN) << 32 | u64::from(left) << 22 | (index << 2 | first) as u64)
        };
        let (start, mut frontier) = (self.index_of(from), BinaryHeap::with_capacity(64));
        self.begin_search();
        self.visit(start);
        frontier.push(entry(0, from, start, 0));
        while let Some(Reverse(word)) = frontier.pop() {
            let (left, index, first) = (word as u32 >> 22, word as usize >> 2 & 0xf_ffff, word as usize & 3);
            if left == 0 {
                return (index != start).then(|| from.neighbours()[first]);
            }
            let (cost, tiles) = ((word >> 32) as u32 - left * PLAIN, self.tile_of(index).neighbours());
            for (step, next) in self.neighbours(index).into_iter().enumerate() {
                if self.cells[next].is_open() && self.visit(next) {
                    let cell = &self.cells[next];
                    let cost = cost + u32::from(cell.cost) + if cell.occupant.is_some() { CROWD } else { 0 };
                    frontier.push(entry(cost, tiles[step], next, if index == start { step } else { first }));
                }
            }
        }
        None
    }

    /// Whether a tile is a gap: a guard can't walk on either side of it.
    pub(super) fn is_gap(&self, tile: Tile) -> bool {
        let [up, left, right, down] = tile.neighbours().map(|it| !self[it].is_open());
        up && down || left && right
    }
}

/// The cheapest ways for raiders to one goal.
#[derive(Clone, Copy)]
pub(super) struct Flow<'a> {
    pub(super) map: &'a Map,
    costs: &'a [u32],
}

impl Flow<'_> {
    /// The cost of the way from a tile, which is 0 at the goal.
    pub(super) fn cost(self, tile: Tile) -> u32 {
        self.costs[self.map.index_of(tile)]
    }

    /// Whether a tile is at the goal or beside it.
    pub(super) fn is_at_goal(self, tile: Tile) -> bool {
        self.cost(tile) <= PLAIN && (self.cost(tile) == 0 || tile.neighbours().iter().any(|&it| self.cost(it) == 0))
    }

    /// The neighbours of a tile that are nearer to the goal, the cheapest way first.
    pub(super) fn steps(self, from: Tile) -> ArrayVec<[Tile; 4]> {
        let mut steps =
            ArrayVec::from_iter(from.neighbours().into_iter().filter(|&it| self.cost(it) < self.cost(from)));
        steps.sort_by_key(|&it| if self.cost(it) == 0 { 0 } else { self.cost(it) + self.map[it].effort() });
        steps
    }

    /// The tiles of the farm on the cheapest way from a tile to the goal.
    pub(super) fn way(self, from: Tile) -> Vec<Tile> {
        let tiles = iter::successors(Some(from), |&tile| self.steps(tile).first().copied());
        tiles.filter(|&it| self.cost(it) > 0 && self.map[it].surface != Surface::Outside).collect()
    }
}
