//! Where a building fits, and where a bot would put it.

use blunderdark_kernel::{
    content::Index,
    values::{Footprint, Tile},
};

use crate::{
    content::building::Form,
    entries::{SubjectKind, kind},
    play::construction,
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

/// Picks the position that bots and legal commands use for a building. Plots and buildings that affect crops go near
/// the clearing, and the rest near home. Where possible, a solid building avoids blocking home, the clearing and the
/// way around other solid buildings.
pub(crate) fn best_site(world: WorldRef<'_>, kind: Index<kind::Building>) -> Option<Tile> {
    let (content, building, settings) = (world.content, &world.content.buildings[kind], &world.content.settings);
    let rules = &content.rules[content.entries[content.ids.buildings.entry(kind)].rules.clone()];
    let is_for_crops = building.form == Form::Plot || rules.iter().any(|rule| rule.subject_kind == SubjectKind::Crop);
    let (Tile(left, top), Tile(right, bottom)) = (settings.clearing.at, settings.clearing.end());
    let goal =
        Footprint::of_tile(if is_for_crops { Tile((left + right) / 2, (top + bottom) / 2) } else { settings.home });
    let is_solid = |tile| {
        world
            .lookup()
            .cell(tile)
            .ok()
            .and_then(|it| it.building)
            .is_some_and(|it| content.buildings[world.buildings[it.as_usize()].kind].form == Form::Solid)
    };
    let obstructs = |it: &Footprint| {
        let is_in_the_way = |tile| {
            tile == settings.home
                || !is_for_crops && settings.clearing.contains(tile)
                || tile.neighbours().into_iter().any(is_solid)
        };
        building.form == Form::Solid && it.tiles().any(is_in_the_way)
    };
    placements(world, kind, 0).min_by_key(|it| (obstructs(it), it.box_distance(&goal))).map(|it| it.at)
}
