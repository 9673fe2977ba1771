//! Debris, paths and expansions.

use alloc::{sync::Arc, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::Index,
    simulation::Dice,
    traits::require,
    values::{Name, Tile},
};

use crate::{
    Happening, Refusal,
    derived::terrain::Cell,
    entries::kind,
    play::{
        WorldMut, checks,
        plan::{Plan, PlanResult, ReturnCause},
        triggers, walking,
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{RollPurpose, Subject, WorldRef},
};

pub(super) fn plan_clear(world: WorldRef<'_>, at: Tile) -> PlanResult {
    let (content, cover) = (world.content, world.lookup().cell(at)?.cover.ok_or(Refusal::NothingThere { tile: at })?);
    let (goods, kind) = (content.ids.covers.entry(cover), &content.covers[cover]);
    let plan = Plan::new(move |world| {
        Arc::make_mut(&mut world.ground).remove(&at);
        walking::rebuild_layout(world);
        world.emit(Happening::Cleared { at, ground: world.content.ids.covers[cover] });
        // Lifting a path that the player laid clears no obstacle.
        if world.content.covers[cover].laying.is_none() {
            triggers::complete_deed(world, Deed::Clear, Subject::Farm);
        }
    });
    Ok(plan.costing(checks::quote(world, &kind.clearing, goods)?, goods).returning(
        world.stats().gains(&kind.yields, goods),
        goods,
        ReturnCause::Clearing,
    ))
}

pub(super) fn plan_pave(world: WorldRef<'_>, id: Name, at: Tile) -> PlanResult {
    let (content, cover) = (world.content, known(&world.content.ids.covers, id)?);
    let cost = content.covers[cover].laying.as_ref().ok_or(Refusal::Unsuited { name: id, cannot: "be laid" })?;
    check_bare(world, at)?;
    let goods = content.ids.covers.entry(cover);
    let plan = Plan::new(move |world| {
        Arc::make_mut(&mut world.ground).insert(at, cover);
        walking::rebuild_layout(world);
        world.trace_entry(goods);
        world.emit(Happening::Covered { at, ground: id });
        triggers::complete_deed(world, Deed::Pave, Subject::Farm);
    });
    Ok(plan.costing(world.stats().price(cost, goods), goods))
}

/// Checks that a tile is part of the farm and has no building, debris or path on it. A zone is allowed.
pub(crate) fn check_bare(world: WorldRef<'_>, tile: Tile) -> Result<(), Refusal> {
    let cell = world.lookup().cell(tile)?;
    let by = cell
        .building
        .map(|it| world.buildings[it.as_usize()].name)
        .or(cell.cover.map(|it| world.content.ids.covers[it]));
    by.map_or(Ok(()), |by| Err(Refusal::Occupied { tile, by }))
}

pub(super) fn plan_expand(world: WorldRef<'_>, id: Name) -> PlanResult {
    let (content, land) = (world.content, known(&world.content.ids.lands, id)?);
    let goods = content.ids.lands.entry(land);
    require(!world.has(goods), || Refusal::AlreadySo { name: id, is: "part of the farm" })?;
    let plan = Plan::new(move |world| {
        annex(world, land);
        strew(world, land);
        world.emit(Happening::Expanded { land: id });
        triggers::fire_for_entry(world, goods, Trigger::Begins, Subject::Farm);
        triggers::complete_deed(world, Deed::Expand, Subject::Farm);
    });
    Ok(plan.costing(checks::quote(world, &content.lands[land].terms, goods)?, goods))
}

/// Makes a land part of the farm, without its debris.
pub(crate) fn annex(world: &mut WorldMut<'_>, land: Index<kind::Land>) {
    world.state.ranks[world.content.ids.lands.entry(land).as_usize()] = 1;
    walking::rebuild_layout(world);
}

/// Scatters a land's initial debris over it.
pub(crate) fn strew(world: &mut WorldMut<'_>, land: Index<kind::Land>) {
    let (land, mut dice) = (&world.content.lands[land], world.dice(RollPurpose::Debris));
    scatter(world, land.areas.iter().flat_map(|area| area.tiles()).collect(), &land.debris, &mut dice);
}

/// Puts the given `counts` of each cover on random bare tiles among `tiles`, avoiding home, the clearing and all zones.
/// It stops early if the tiles run out. Returns each tile that was covered, with its cover.
pub(super) fn scatter(
    world: &mut WorldMut<'_>,
    mut tiles: Vec<Tile>,
    counts: &[(Index<kind::Cover>, u16)],
    dice: &mut Dice,
) -> Vec<(Tile, Index<kind::Cover>)> {
    let (reader, settings) = (world.as_ref(), &world.content.settings);
    let is_bare = |cell: &Cell| cell.building.or(cell.zone).is_none() && cell.cover.is_none();
    tiles.retain(|&tile| {
        reader.lookup().cell(tile).is_ok_and(is_bare) && !settings.clearing.contains(tile) && tile != settings.home
    });
    let covers = counts.iter().flat_map(|&(cover, count)| iter::repeat_n(cover, count.into()));
    let strewn = Vec::from_iter(covers.map_while(|cover| Some((dice.take_one(&mut tiles)?, cover))));
    Arc::make_mut(&mut world.ground).extend(strewn.iter().copied());
    walking::rebuild_layout(world);
    strewn
}
