//! Hallways and doors.

use blunderdark_kernel::{
    traits::require,
    values::{Footprint, Name, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    derived::pricing,
    play::{
        WorldMut,
        action::{Action, Plan},
        building::{self, BuildSite},
        checks::{self, require_change},
        profiles,
    },
    state::{WorldRef, insert_sorted},
};

/// Plans a hallway along `path`, or along the shortest route if `path` is empty. Either room may still be under
/// construction, and the hallway becomes usable once it and both rooms are built.
pub(super) fn plan_hallway(
    world: WorldRef<'_>,
    rooms: [Name; 2],
    path: &[Tile],
    name: Option<Name>,
) -> Result<Plan, Refusal> {
    let (ends, kind) =
        ([checks::room_named(world, rooms[0])?, checks::room_named(world, rooms[1])?], world.content.building.hallway);
    let [from, to] = ends.map(|end| &world.state.rooms[end]);
    let naming = checks::choose_name(world, world.content.ids.rooms[kind], name)?;
    require(ends[0] != ends[1] && from.floor == to.floor && !from.is_link && !to.is_link, || Refusal::NoRoute {
        rooms,
    })?;
    building::check_permitted(world, kind, from.floor)?;

    let shortest;
    let path = if path.is_empty() {
        shortest = building::grid_of(world, from.floor)?
            .route(&from.footprint, &to.footprint)
            .ok_or(Refusal::NoRoute { rooms })?;
        &shortest
    } else {
        path
    };
    check_length(world, path.len() + ends.iter().map(|&end| dead_end_run(world, end)).sum::<usize>())?;
    building::check_tiles_free(world, from.floor, path.iter().copied())?;
    for (index, &tile) in path.iter().enumerate() {
        let follows = path[..index].last().map_or_else(|| from.footprint.borders(tile), |it| it.distance(tile) == 1);
        let leads_on = index + 1 < path.len() || to.footprint.borders(tile);
        require(follows && leads_on && !path[..index].contains(&tile), || Refusal::BrokenPath { tile })?;
    }
    let site =
        BuildSite { kind, floor: from.floor, footprint: Footprint::covering(path).ok_or(Refusal::NoRoute { rooms })? };
    let digging = Ticks(world.content.rooms[kind].build_time.0.saturating_mul(path.len() as u32));
    let (cost, takes) =
        (pricing::hallway_quote(world, path.len()).cost(), pricing::building_time(world, digging, kind));
    Ok(Action::Build { site, naming, doors: Some(ends) }.costing(cost, takes))
}

pub(super) fn plan_door(world: WorldRef<'_>, names: [Name; 2], is_open: bool) -> Result<Plan, Refusal> {
    let rooms = [checks::room_named(world, names[0])?, checks::room_named(world, names[1])?];
    require(world.rooms[rooms[0]].touches(&world.rooms[rooms[1]]), || Refusal::NotAdjacent { rooms: names })?;
    require_change(world.derived.layout.doors(rooms[0]).any(|other| other == rooms[1]) != is_open)?;
    checks::check_at_peace(world)?;
    if is_open {
        check_length(world, rooms.iter().map(|&room| dead_end_run(world, room)).sum())?;
    }
    Ok(Action::Door { rooms, is_open }.free())
}

fn check_length(world: WorldRef<'_>, tiles: usize) -> Result<(), Refusal> {
    let max = world.content.building.longest_hallway;
    require(tiles <= max, || Refusal::TooLong { tiles, max })
}

/// Counts the hallway tiles from `start` back to the nearest junction or room. A new door at `start` would extend that
/// stretch, so the tiles count towards the limit on a hallway's length.
fn dead_end_run(world: WorldRef<'_>, start: usize) -> usize {
    let (mut tiles, mut here, mut behind) = (0, Some(start), None);
    while let Some(room) = here.filter(|&room| world.rooms[room].is_hallway(world.content)) {
        let mut onward = world.derived.layout.doors(room).filter(|&next| Some(next) != behind);
        let next = onward.next();
        if onward.next().is_some() {
            break;
        }
        (tiles, here, behind) = (tiles + world.rooms[room].footprint.shape.area(), next, Some(room));
    }
    tiles
}

pub(super) fn set_door(world: &mut WorldMut<'_>, ends: [usize; 2], is_open: bool) {
    let rooms = ends.map(|room| world.rooms[room].profile.name);
    let mut door = ends.map(|room| world.rooms.id_at(room));
    door.sort_unstable();
    if is_open {
        insert_sorted(&mut world.doors, door);
        world.emit(Happening::Connected { rooms });
    } else {
        world.doors.retain(|&other| other != door);
        world.emit(Happening::Disconnected { rooms });
    }
    profiles::update_after_layout_change(world, None);
}
