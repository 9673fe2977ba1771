//! The farm tile by tile: what is on each, and the ways between them.

use alloc::{
    collections::{BTreeMap, BinaryHeap},
    vec,
    vec::Vec,
};
use core::{cmp::Reverse, iter};

use crate::{
    farm::{
        content::{
            building::Form,
            land::{Cover, Land},
        },
        state::{Scene, building::Building},
    },
    kernel::{amount::Amount, shape::Tile, shelves::Shelves, table::Index},
};

/// What a step on plain ground costs.
pub(crate) const PLAIN: u32 = 100;

#[derive(Debug, Default)]
pub(crate) struct Terrain {
    /// Just past the bottom right of all that is owned.
    pub(crate) end: Tile,
    cells: Vec<Cell>,
    /// For each stretch of ground that can be walked end to end, its tiles in reading order.
    regions: Vec<Region>,
    cheapest: u32,
    /// Whether any tile may have one.
    pub(crate) has_roofs: bool,
    /// For each building, the open tiles that it covers and then those beside each of its tiles, with their regions and
    /// in the order of those.
    approaches: [Shelves<(Tile, u16)>; 2],
}

#[derive(Debug, Default)]
pub(crate) struct Region {
    pub(crate) tiles: Vec<Tile>,
    /// Those beside land that is not owned.
    pub(crate) edge: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    pub(crate) land: Option<Index<Land>>,
    pub(crate) cover: Option<Index<Cover>>,
    pub(crate) building: Option<Index<Building>>,
    pub(crate) zone: Option<Index<Building>>,
    has_roof: bool,
    /// What a step onto it costs, or 0 if it is in the way.
    cost: u16,
    /// From 1, or 0 if it is in the way.
    region: u16,
}

impl Terrain {
    pub(super) fn of(scene: Scene<'_>) -> Self {
        let content = scene.content;
        let areas = Vec::from_iter(
            scene.lands().flat_map(|land| content.lands[land].areas.iter().map(move |&area| (land, area))),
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
        for (&tile, &cover) in scene.ground.iter() {
            terrain.change(tile, |cell| {
                let pace =
                    cell.land.zip(content.covers[cover].pace).map(|(land, pace)| content.lands[land].pace + pace);
                (cell.cover, cell.cost) = (Some(cover), pace.map_or(0, cost));
            });
        }
        for (place, building) in scene.buildings.iter().enumerate() {
            let (kind, place) = (&content.buildings[building.kind], Some(Index::new(place)));
            let build = |cell: &mut Cell| match kind.form {
                Form::Zone => (cell.zone, cell.has_roof) = (place, kind.has_roof && building.is_working()),
                form if form == Form::Solid || building.is_shut => (cell.building, cell.cost) = (place, 0),
                _ => cell.building = place,
            };
            building.footprint.tiles().for_each(|tile| terrain.change(tile, build));
            terrain.has_roofs |= kind.form == Form::Zone && kind.has_roof;
        }
        terrain.cheapest =
            terrain.cells.iter().map(|cell| u32::from(cell.cost)).filter(|&cost| cost > 0).min().unwrap_or(PLAIN);
        terrain.find_regions();
        terrain.find_approaches(&scene.buildings);
        terrain
    }

    fn find_approaches(&mut self, buildings: &[Building]) {
        let [mut on, mut beside] = [Vec::new(), Vec::new()];
        for (place, building) in (0..).zip(buildings) {
            let open = |tile| Some((place, (tile, self.region_number(tile)? as u16)));
            for tile in building.footprint.tiles() {
                on.extend(open(tile));
                beside.extend(tile.neighbours().into_iter().filter_map(open));
            }
        }
        for (shelves, mut tiles) in self.approaches.iter_mut().zip([on, beside]) {
            tiles.sort_by_key(|&(_, (_, region))| region);
            shelves.refill(&tiles);
        }
    }

    /// A tile of a region that is on a building if that can be walked over, and otherwise beside it. `choose` is told how many there are.
    #[inline]
    pub(crate) fn approach(&self, building: usize, region: usize, choose: impl Fn(usize) -> usize) -> Option<Tile> {
        for mut open in self.approaches.each_ref().map(|shelves| shelves.of(building)) {
            let is_in = |it: Option<&(Tile, u16)>| it.is_none_or(|it| usize::from(it.1) == region);
            if !is_in(open.first()) || !is_in(open.last()) {
                let start_of = |region| open.partition_point(|it| usize::from(it.1) < region);
                open = &open[start_of(region)..start_of(region + 1)];
            }
            if !open.is_empty() {
                return open.get(choose(open.len())).map(|it| it.0);
            }
        }
        None
    }

    fn find_regions(&mut self) {
        let mut frontier = Vec::new();
        for tile in self.tiles() {
            if self.cell(tile).is_some_and(|cell| cell.cost > 0 && cell.region == 0) {
                self.regions.push(Region::default());
                frontier.push(tile);
            }
            while let Some(next) = frontier.pop() {
                let region = self.regions.len() as u16;
                self.change(next, |cell| {
                    if cell.cost > 0 && cell.region == 0 {
                        cell.region = region;
                        frontier.extend(next.neighbours());
                    }
                });
            }
            let Some(region) = self.region_number(tile) else { continue };
            let is_edge = tile.neighbours().into_iter().any(|next| self.cell(next).is_none());
            self.regions[region].tiles.push(tile);
            self.regions[region].edge.extend(is_edge.then_some(tile));
        }
    }

    #[inline]
    fn place(&self, Tile(x, y): Tile) -> Option<usize> {
        // Without their signs, those before the first are far past the last.
        let [x, y, across, down] = [x, y, self.end.0, self.end.1].map(|it| usize::from(it.cast_unsigned()));
        (x < across && y < down).then(|| y * across + x)
    }

    fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Cell)) {
        if let Some(place) = self.place(tile) {
            change(&mut self.cells[place]);
        }
    }

    /// Every tile up to `end`, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(across, down) = self.end;
        (0..down).flat_map(move |y| (0..across).map(move |x| Tile(x, y)))
    }

    /// Only a tile that is owned has one.
    pub(crate) fn cell(&self, tile: Tile) -> Option<&Cell> {
        Some(&self.cells[self.place(tile)?]).filter(|cell| cell.land.is_some())
    }

    pub(crate) fn has_roof(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_roof)
    }

    #[inline]
    pub(crate) fn region_number(&self, tile: Tile) -> Option<usize> {
        usize::from(self.cell(tile)?.region).checked_sub(1)
    }

    pub(crate) fn region(&self, number: usize) -> &Region {
        &self.regions[number]
    }

    pub(crate) fn joins(&self, from: Tile, to: Tile) -> bool {
        self.region_number(from).is_some_and(|region| self.region_number(to) == Some(region))
    }

    /// The nearest tile that can be stood on, or if there is none, this one.
    #[inline]
    pub(crate) fn footing(&self, tile: Tile) -> Tile {
        if self.region_number(tile).is_some() { tile } else { self.nearest_footing(tile) }
    }

    #[cold]
    fn nearest_footing(&self, tile: Tile) -> Tile {
        let open = self.regions.iter().flat_map(|region| &region.tiles).copied();
        open.min_by_key(|&other| (other.distance(tile), other)).unwrap_or(tile)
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
        let (mut reached, mut frontier) = (BTreeMap::new(), BinaryHeap::from([(Reverse(0), 0, from, from)]));
        while let Some((_, cost, tile, before)) = frontier.pop().filter(|_| !reached.contains_key(&to)) {
            if reached.contains_key(&tile) {
                continue;
            }
            reached.insert(tile, (cost, before));
            for next in tile.neighbours().into_iter().filter(|next| !reached.contains_key(next)) {
                let step = cost_of(next);
                frontier.extend(
                    step.map(|step| (Reverse(cost + step + next.distance(to) * cheapest), cost + step, next, tile)),
                );
            }
        }
        if !reached.contains_key(&to) {
            return vec![(to, 0)];
        }
        let back = iter::successors(Some(to), |&tile| (tile != from).then(|| reached[&tile].1));
        let mut way = Vec::from_iter(back.map(|tile| (tile, reached[&tile].0)));
        way.reverse();
        way
    }
}
