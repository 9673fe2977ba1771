//! The farm as a grid: what is on each tile, and which tiles are connected.

mod components;
mod paths;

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
    fn the_rim_is_every_tile_but_the_inner_ones() {
        let terrain = terrain(&["#..", "...", "..."]);
        assert_eq!((terrain.rim.len(), terrain.component(0).edge.len()), (8, 7));
        assert!(!terrain.rim.contains(&Tile(1, 1)));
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
