//! The farm as a grid: what is on each tile, and which tiles are connected.
//!
//! A [`Terrain`] is rebuilt whole whenever the land, the ground or a building changes. `components` labels the
//! connected areas, so that reachability is a comparison of two labels, `paths` finds routes within them,
//! and `routes` remembers those.

mod components;
mod paths;
mod routes;

use alloc::{vec, vec::Vec};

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

/// The cost of a step on plain ground. Other costs are relative to this.
pub(crate) const PLAIN: u32 = 100;

/// The cached grid of the farm, with its connectivity.
#[derive(Debug, Default)]
pub(crate) struct Terrain {
    /// The exclusive bottom right corner of the owned land, and so the width and height of the grid.
    pub(crate) end: Tile,
    /// The cells in row-major order.
    cells: Vec<Cell>,
    /// The connected components of the walkable tiles.
    components: Vec<Component>,

    /// The lowest cost of any step, which scales the A* heuristic so that it never overestimates.
    cheapest: u32,
    /// Whether any tile may have a roof. If not, tests for `indoors` can skip the grid.
    pub(crate) has_roofs: bool,
    /// For each building, the tiles from which it is reached in each component that it touches.
    approaches: JaggedVec<Approach>,
    approach_tiles: Vec<Tile>,
    /// For each urge, the indices of the working buildings that it leads to, grouped by kind and oldest first.
    pub(crate) urge_buildings: JaggedVec<u16>,
    routes: routes::RouteCache,
}

/// A range of `Terrain::approach_tiles` whose tiles are all in one component.
#[derive(Clone, Copy, Debug)]
struct Approach {
    component: u16,
    first: u32,
    end: u32,
}

/// A maximal set of tiles between which a zombie can walk.
#[derive(Debug, Default)]
pub(crate) struct Component {
    /// The component's tiles, in row-major order.
    pub(crate) tiles: Vec<Tile>,
    /// The component's tiles that are on the rim of the farm.
    pub(crate) edge: Vec<Tile>,
}

/// What is on one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cell {
    /// The land that the tile belongs to, or `None` if the farm does not own it.
    pub(crate) land: Option<Index<kind::Land>>,
    pub(crate) cover: Option<Index<kind::Cover>>,
    pub(crate) building: Option<Index<Building>>,
    /// The zone that covers the tile. A zone is a building that can share tiles with other buildings.
    pub(crate) zone: Option<Index<Building>>,
    has_roof: bool,
    /// The cost of a step onto the tile if it were clear of debris and buildings, or 0 if the farm does not own it.
    ground_cost: u16,
    /// The cost of a step onto the tile, or 0 if the tile is blocked.
    cost: u16,
    /// The index of the tile's component plus 1, or 0 if the tile is blocked.
    component: u16,
}

impl Cell {
    /// Whether the cell is walkable and the flood fill has not labelled it yet.
    fn is_unexplored(&self) -> bool {
        self.cost > 0 && self.component == 0
    }
}

impl Terrain {
    /// Builds the terrain of a world. `Derived::working` must be up to date.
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
            let cost = cost(content.lands[land].pace);
            let plain = Cell { land: Some(land), ground_cost: cost, cost, ..Cell::default() };
            area.tiles().for_each(|tile| terrain.change(tile, |cell| *cell = plain));
        }
        for (&tile, &cover) in world.ground.iter() {
            terrain.change(tile, |cell| {
                let pace =
                    cell.land.zip(content.covers[cover].pace).map(|(land, pace)| content.lands[land].pace + pace);
                (cell.cover, cell.cost) = (Some(cover), pace.map_or(0, cost));
                cell.ground_cost = pace.map_or(cell.ground_cost, cost);
            });
        }
        for (index, building) in world.buildings.iter().enumerate() {
            let (kind, index) = (&content.buildings[building.kind], Some(Index::new(index)));
            let build = |cell: &mut Cell| match kind.form {
                Form::Zone => (cell.zone, cell.has_roof) = (index, kind.has_roof && building.is_working()),
                form if form == Form::Solid || building.is_shut => (cell.building, cell.cost) = (index, 0),
                Form::Solid | Form::Flat | Form::Plot | Form::Gate => cell.building = index,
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
        terrain.routes = routes::RouteCache::new(world.zombies.len());
        terrain
    }

    fn find_urge_buildings(&mut self, world: WorldRef<'_>) {
        for (index, urge) in world.content.urges.iter().enumerate() {
            if let Goal::Beside(kinds) | Goal::Inside(kinds) = &urge.to {
                let working = kinds.iter().flat_map(|kind| world.derived.working.row(kind.as_usize()));
                self.urge_buildings.replace(index, &Vec::from_iter(working.copied()));
            }
        }
    }

    /// The tiles of a component at which a walker has reached a building. They are the building's own tiles if those
    /// are walkable, and otherwise the tiles beside it.
    #[inline]
    pub(crate) fn approach(&self, building: usize, component: usize) -> &[Tile] {
        let approach = self.approaches.row(building).iter().find(|it| usize::from(it.component) == component);
        approach.map_or(&[], |it| &self.approach_tiles[it.first as usize..it.end as usize])
    }

    #[inline]
    fn cell_index(&self, Tile(x, y): Tile) -> Option<usize> {
        // A negative coordinate becomes a large unsigned one, so one comparison checks both bounds.
        let [x, y, across, down] = [x, y, self.end.0, self.end.1].map(|it| usize::from(it.cast_unsigned()));
        (x < across && y < down).then(|| y * across + x)
    }

    fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Cell)) {
        if let Some(index) = self.cell_index(tile) {
            change(&mut self.cells[index]);
        }
    }

    /// Every tile of the grid, owned or not, in row-major order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(across, down) = self.end;
        (0..down).flat_map(move |y| (0..across).map(move |x| Tile(x, y)))
    }

    /// The cell of a tile, or `None` if the farm does not own the tile.
    pub(crate) fn cell(&self, tile: Tile) -> Option<&Cell> {
        Some(&self.cells[self.cell_index(tile)?]).filter(|cell| cell.land.is_some())
    }

    /// The cost of the ground of every tile, in row-major order, as runs of a cost and a length.
    pub(crate) fn ground_runs(&self) -> Vec<(u16, u16)> {
        let runs = self.cells.chunk_by(|one, next| one.ground_cost == next.ground_cost);
        runs.map(|run| (run[0].ground_cost, run.len() as u16)).collect()
    }

    pub(crate) fn has_roof(&self, tile: Tile) -> bool {
        self.cell(tile).is_some_and(|cell| cell.has_roof)
    }

    /// The index of a tile's component, or `None` if the tile is not walkable.
    #[inline]
    pub(crate) fn component_of(&self, tile: Tile) -> Option<usize> {
        usize::from(self.cell(tile)?.component).checked_sub(1)
    }

    pub(crate) fn component(&self, number: usize) -> &Component {
        &self.components[number]
    }

    /// Whether there is a walkable path between two tiles.
    pub(crate) fn joins(&self, from: Tile, to: Tile) -> bool {
        self.component_of(from).is_some_and(|component| self.component_of(to) == Some(component))
    }

    /// The walkable tile that is nearest to `tile`, or `tile` itself if no tile is walkable.
    pub(crate) fn nearest_walkable(&self, tile: Tile) -> Tile {
        self.walkable_with_component(tile).0
    }

    /// The walkable tile that is nearest to `tile`, and the index of its component.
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
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Builds a terrain from a picture: `.` is plain ground, `=` a path at half the cost, and `#` an obstacle.
    fn terrain(rows: &[&str]) -> Terrain {
        let cell = |letter| {
            let cost = match letter {
                '.' => 100,
                '=' => 50,
                _ => 0,
            };
            Cell { land: Some(Index::new(0)), cost, ..Cell::default() }
        };
        let (end, cells) = (Tile(rows[0].len() as i16, rows.len() as i16), rows.concat().chars().map(cell).collect());
        let mut terrain = Terrain { end, cells, cheapest: 50, ..Terrain::default() };
        terrain.find_components();
        terrain.find_rim();
        terrain
    }

    #[test]
    fn a_flood_fill_turns_corners_but_does_not_cross_diagonals() {
        let terrain = terrain(&[".#.#.", ".#.#.", "...##", "###.."]);
        let components = [Tile(0, 0), Tile(2, 0), Tile(4, 1), Tile(3, 3), Tile(1, 0), Tile(-1, 0)]
            .map(|it| terrain.component_of(it));
        assert_eq!(components, [Some(0), Some(0), Some(1), Some(2), None, None]);
        assert_eq!([0, 1, 2].map(|it| terrain.component(it).tiles.len()), [7, 2, 2]);
    }

    #[test]
    fn the_rim_is_every_open_tile_but_the_inner_ones() {
        let terrain = terrain(&["#..", "...", "..."]);
        assert_eq!(terrain.component(0).edge.len(), 7);
        assert!(!terrain.component(0).edge.contains(&Tile(1, 1)));
    }

    #[test]
    fn a_longer_way_on_a_path_beats_a_shorter_one_on_plain_ground() {
        // Straight across costs 5 x 100. The path costs 6 x 50, and 100 for the last step.
        let way = terrain(&["......", "======"]).way(Tile(0, 0), Tile(5, 0));
        assert_eq!((way.len(), way[1], way[7]), (8, (Tile(0, 1), 50), (Tile(5, 0), 400)));
    }

    #[test]
    fn an_unreachable_goal_is_a_way_of_one_tile() {
        assert_eq!(terrain(&[".#."]).way(Tile(0, 0), Tile(2, 0)), [(Tile(2, 0), 0)]);
    }

    #[test]
    fn a_walker_on_an_obstacle_moves_to_the_nearest_open_tile() {
        assert_eq!(terrain(&[".###."]).nearest_walkable(Tile(3, 0)), Tile(4, 0));
    }
}
