//! Where a building fits, and where a bot would put it.

use blunderdark_kernel::{
    content::Index,
    values::{Footprint, Tile},
};

use crate::{
    Content,
    content::{
        building::{Form, Hoard},
        target::Stance,
    },
    entries::{SubjectKind, kind},
    play::construction,
    rules::stat::Stat,
    state::WorldRef,
};

/// Returns every footprint at which a kind of building fits with this rotation, in reading order.
pub(super) fn placements<'a>(
    world: WorldRef<'a>,
    kind: Index<kind::Building>,
    turns: u8,
) -> impl Iterator<Item = Footprint> + use<'a> {
    let shape = world.content.buildings[kind].shape.rotated(turns);
    world
        .derived
        .terrain
        .tiles()
        .map(move |at| Footprint { at, shape })
        .filter(move |it| construction::check_site(world, kind, it, None).is_ok())
}

/// What a kind of building is for, as far as that decides its site.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Crops,
    Wall,
    /// A trap, or a place for guards to stand.
    Gateway,
    /// Something that shoots, or that shelters a guard.
    Tower,
    Other,
}

impl Purpose {
    fn of(content: &Content, kind: Index<kind::Building>) -> Self {
        let building = &content.buildings[kind];
        let rules = &content.rules[content.entries[content.ids.buildings.entry(kind)].rules.clone()];
        let posts_guards = rules.iter().flat_map(|rule| &rule.modifiers).any(|it| it.stat == Stat::Guard);
        match building.unit.map(|unit| content.units[unit].stance) {
            Some(Stance::Wall) => Self::Wall,
            Some(Stance::Trap | Stance::Moat) => Self::Gateway,
            Some(Stance::Tower) => Self::Tower,
            _ if posts_guards && building.form == Form::Solid => Self::Tower,
            _ if posts_guards => Self::Gateway,
            _ if building.form == Form::Plot || rules.iter().any(|it| it.subject_kind == SubjectKind::Crop) => {
                Self::Crops
            }
            Some(Stance::Mobile) | None => Self::Other,
        }
    }
}

/// The ring of tiles around the farm's oldest store, on which a bot builds its walls.
struct Stockade {
    /// The leftmost, topmost, rightmost and bottommost coordinates of the ring.
    extents: [i16; 4],
    /// The tile of the ring that is left open, which is the one nearest to home.
    gap: Tile,
}

impl Stockade {
    /// How many tiles before the gap are kept for traps and for fighting.
    const FORECOURT: u32 = 2;
    /// How many tiles before the gap are kept for defences of any kind.
    const GLACIS: u32 = 4;

    fn of(world: WorldRef<'_>) -> Self {
        let (content, home) = (world.content, world.content.settings.home);
        let store = world.buildings.iter().find(|it| content.buildings[it.kind].hoard == Some(Hoard::Store));
        let store = store.map_or(Footprint::of_tile(home), |it| it.footprint);
        let (Tile(left, top), [right, bottom, ..]) = (store.at, store.extents());
        let beside = store.tiles().flat_map(Tile::neighbours).filter(|&it| !store.covers(it));
        Self {
            extents: [left - 1, top - 1, right + 1, bottom + 1],
            gap: beside.min_by_key(|it| it.distance(home)).unwrap_or(home),
        }
    }

    fn is_wall(&self, tile: Tile) -> bool {
        let [left, top, right, bottom] = self.extents;
        tile != self.gap && (left..=right).contains(&tile.0) && (top..=bottom).contains(&tile.1)
    }
}

/// Picks the position that bots and legal commands use for a building.
///
/// Walls ring the store and leave one gap. Guard posts and traps go in the gap and before it, and towers overlook it.
/// Plots and buildings that affect crops go near the clearing, and the rest near home. Where possible, those keep clear
/// of the defences' ground, and a solid building avoids blocking the clearing and the way around other solid buildings.
pub(crate) fn best_site(world: WorldRef<'_>, kind: Index<kind::Building>) -> Option<Tile> {
    let (content, building, settings) = (world.content, &world.content.buildings[kind], &world.content.settings);
    let (purpose, stockade) = (Purpose::of(content, kind), Stockade::of(world));
    let (Tile(left, top), Tile(right, bottom)) = (settings.clearing.at, settings.clearing.end());
    let goal = Footprint::of_tile(match purpose {
        Purpose::Crops => Tile((left + right) / 2, (top + bottom) / 2),
        Purpose::Wall | Purpose::Gateway | Purpose::Tower => stockade.gap,
        Purpose::Other => settings.home,
    });
    let is_solid = |tile| {
        let other = world.lookup().cell(tile).ok().and_then(|it| it.building);
        other.is_some_and(|it| content.buildings[world.buildings[it.as_usize()].kind].form == Form::Solid)
    };
    let blocks_a_way = |tile: Tile| {
        purpose != Purpose::Crops && settings.clearing.contains(tile) || tile.neighbours().into_iter().any(is_solid)
    };
    let is_unsuited = |tile: Tile| match purpose {
        Purpose::Wall => !stockade.is_wall(tile),
        Purpose::Gateway => stockade.is_wall(tile) || tile == stockade.gap && building.unit.is_some(),
        Purpose::Tower => stockade.is_wall(tile) || tile.distance(stockade.gap) <= Stockade::FORECOURT,
        Purpose::Crops | Purpose::Other => {
            stockade.is_wall(tile)
                || tile.distance(stockade.gap) <= Stockade::GLACIS
                || building.form == Form::Solid && blocks_a_way(tile)
        }
    };
    // A site that is no nearer than the best so far is not checked, which is most of a large farm.
    let (shape, mut best) = (building.shape.rotated(0), None);
    for site in world.derived.terrain.tiles().map(|at| Footprint { at, shape }) {
        let distance = site.box_distance(&goal);
        let improves = |is_unsuited| best.is_none_or(|(rank, _)| (is_unsuited, distance) < rank);
        if improves(false) && construction::check_site(world, kind, &site, None).is_ok() {
            let is_unsuited = site.tiles().any(is_unsuited);
            best = if improves(is_unsuited) { Some(((is_unsuited, distance), site.at)) } else { best };
        }
    }
    best.map(|(_, at)| at)
}
