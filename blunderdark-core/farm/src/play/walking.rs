//! The necromancer's walks, and moving walkers out of the way when the layout changes.

use core::iter;

use blunderdark_kernel::{traits::require, values::Tile};

use crate::{
    Happening, Refusal,
    derived::{bitmap_index::IndexKey, walks},
    play::{
        WorldMut,
        plan::{Plan, PlanResult},
        triggers, wandering,
    },
    rules::{condition::State, deed::Deed, stat::Stat},
    state::{Subject, Walk, World, WorldRef},
};

pub(super) fn plan_walk(world: WorldRef<'_>, to: Tile) -> PlanResult {
    let from = world.derived.terrain.nearest_walkable(walks::necromancer_at(world));
    world.lookup().cell(to)?;
    require(world.derived.terrain.joins(from, to), || Refusal::NoWay { tile: to })?;
    let walk = walks::start_walk(world, from, to, world.stats().value(Subject::Farm, Stat::Stride));
    let plan = Plan::new(move |world| {
        set_necromancer_walk(world, walk);
        world.emit(Happening::Walking { from, to });
        triggers::complete_deed(world, Deed::Walk, Subject::Farm);
    });
    Ok(Plan {
        takes: walks::itinerary(world, walk, world.content.calendar.hour())
            .last()
            .map(|&(_, when)| when.since(world.now)),
        ..plan
    })
}

/// Sets the necromancer's walk, and has each following zombie choose a new destination.
fn set_necromancer_walk(world: &mut WorldMut<'_>, walk: Walk) {
    world.necromancer = walk;
    world
        .derived
        .zombie_index
        .get(IndexKey::In(State::Following))
        .indices()
        .for_each(|who| wandering::choose_destination(world, who));
}

/// Teleports the necromancer home.
pub(super) fn recall(world: &mut WorldMut<'_>) {
    let to = world.derived.terrain.nearest_walkable(world.content.settings.home);
    set_necromancer_walk(world, Walk::standing(to, world.now));
    world.emit(Happening::Recalled { to });
}

/// Rebuilds the terrain after a change to the land, the ground or a building. Anyone whose destination is now blocked
/// is put on the nearest walkable tile to it.
pub(crate) fn rebuild_layout(world: &mut WorldMut<'_>) {
    world.state.rebuild_layout(world.content);
    let World { now, necromancer, zombies, derived, .. } = &mut *world.state;
    for walk in iter::once(necromancer).chain(zombies.iter_mut().map(|zombie| &mut zombie.walk)) {
        let to = derived.terrain.nearest_walkable(walk.to);
        if to != walk.to {
            *walk = Walk { step: walk.step, ..Walk::standing(to, *now) };
        }
    }
}
