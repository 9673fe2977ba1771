//! Draws the farm as text.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
};

use blunderdark_kernel::{collections::Gather, content::Index};

use crate::{
    derived::{terrain::Cell, walks},
    query::raid,
    state::{WorldRef, building::Building},
};

/// Draws the map, with a legend. Each tile is two characters: who stands on it, and what is built or lies there.
pub(crate) fn draw(world: WorldRef<'_>) -> String {
    let (content, terrain) = (world.content, &world.derived.terrain);
    let kinds = world.buildings.iter().map(|it| it.kind).gather::<BTreeSet<_>>();
    let letters = kinds.into_iter().zip(('A'..='Z').chain('a'..='y').cycle()).gather::<BTreeMap<_, _>>();
    let zombies = world.zombies.iter().filter(|it| it.is_present(content)).map(|it| (walks::zombie_at(world, it), 'z'));
    // In a raid, the zombies that don't fight are in hiding.
    let raid = raid::raid_info(world).map(|it| it.fighters);
    let fighters = raid.iter().flatten().map(|it| (it.at, if it.attacking { '*' } else { 'z' }));
    let walkers = zombies
        .filter(|_| raid.is_none())
        .chain([(walks::necromancer_at(world), '@')])
        .chain(fighters)
        .gather::<BTreeMap<_, _>>();
    let raiders = if raid.is_some() { "  * a raider" } else { "" };
    let symbol = |cell: &Cell| {
        let letter = |building: Index<Building>| match &world.buildings[building.as_usize()] {
            Building { crop: Some(crop), .. } => {
                if crop.is_ripe() {
                    '!'
                } else {
                    ','
                }
            }
            building => letters[&building.kind],
        };
        let cover = cell.cover.map(|it| if content.covers[it].pace.is_some() { '=' } else { '#' });
        cell.building.map(letter).or(cover).or(cell.zone.map(letter)).unwrap_or('.')
    };
    let mut text = format!("{}\n    ", content.calendar.date(world.now));
    text.extend((0..terrain.end.0).step_by(5).map(|x| format!(" {x:<9}")));
    for tile in terrain.tiles() {
        if tile.0 == 0 {
            text = format!("{}\n{:>3} ", text.trim_end(), tile.1);
        }
        text.extend([walkers.get(&tile).copied().unwrap_or(' '), terrain.cell(tile).map_or(' ', symbol)]);
    }
    let key = String::from_iter(
        letters.iter().map(|(&kind, letter)| format!("{letter} {}\n", content.ids.buildings[kind].title())),
    );
    format!(
        "{}\n\n@ the necromancer  z a zombie{raiders}  , a crop  ! a ripe crop  # debris  = a path\n{key}",
        text.trim_end()
    )
}
