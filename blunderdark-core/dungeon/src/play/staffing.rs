//! Assigning inhabitants to rooms.

use alloc::vec::Vec;
use core::iter::repeat_n;

use blunderdark_kernel::{content::Index, simulation::graph, traits::require, values::Name};
use tinyvec::ArrayVec;

use crate::{
    Happening, Refusal,
    derived::conditions,
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        profiles,
    },
    refusal::known,
    state::{ALTAR, WorldRef, holder::Subject, inhabitant::MAX_EXTRA_ROOMS},
};

/// Returns a plan to move an inhabitant to a room, or to unassign it if `to` is `None`. A room that is not connected
/// can be staffed, but does no work until it is connected.
pub(super) fn plan_move(
    world: WorldRef<'_>,
    who: usize,
    to: Option<usize>,
    role: Option<Name>,
) -> Result<Plan, Refusal> {
    let (inhabitant, id) =
        (&world.inhabitants[checks::check_present(world, who)?], to.map(|room| world.rooms.id_at(room)));
    let chosen = role.map(|id| known(&world.content.ids.roles, id)).transpose()?;
    let role = to.and_then(|room| chosen.or(world.usual_role(room)));
    require_change(inhabitant.room != id || inhabitant.role != role || !inhabitant.extra_rooms.is_empty())?;
    checks::check_at_peace(world)?;
    if let Some((room, role)) = to.zip(chosen) {
        checks::check_unlocked(
            world,
            world.content.ids.roles[role],
            &world.content.roles[role].requires,
            Subject::Room(room),
        )?;
    }
    if inhabitant.room != id {
        to.map_or(Ok(()), |room| check_can_take(world, room, who))?;
        checks::check_mobile(world, who)?;
    }
    Ok(Action::Move(who, to, role).free())
}

/// Returns a plan to assign an inhabitant to an extra room, in addition to its own.
pub(super) fn plan_extra_post(world: WorldRef<'_>, who: usize, room: usize) -> Result<Plan, Refusal> {
    let inhabitant = &world.inhabitants[checks::check_present(world, who)?];
    require_change(!inhabitant.is_assigned_to(world.rooms.id_at(room)))?;
    checks::check_at_peace(world)?;
    let extra = usize::from(world.inhabitant_stats(who).extra_posts).min(MAX_EXTRA_ROOMS);
    let can_take_more = inhabitant.room.is_some() && inhabitant.extra_rooms.len() < extra;
    require(can_take_more, || Refusal::Overworked { who: inhabitant.profile.name, extra })?;
    check_can_take(world, room, who).map(|()| Action::AddPost(who, room).free())
}

/// Checks that a room has a slot for the inhabitant, and that each meets the other's conditions. Upgrades can reserve
/// slots for certain inhabitants, in which case bipartite matching decides whether everyone fits.
fn check_can_take(world: WorldRef<'_>, room_index: usize, who: usize) -> Result<(), Refusal> {
    let (content, id, newcomer) = (world.content, world.rooms.id_at(room_index), &world.inhabitants[who]);
    let (room, max) = (checks::check_finished(world, room_index)?, world.rooms[room_index].capacity(content));
    require(!world.rooms[room_index].is_coming_down(), || Refusal::NotWorking { room })?;
    require(world.vacancies(room_index) > 0 || newcomer.is_assigned_to(id), || Refusal::RoomFull { room, max })?;
    let unsuited = |needs| Refusal::unsuited(newcomer.profile.name, room, content.requirement(needs));
    let (admits, housing) =
        (&content.rooms[world.rooms[room_index].kind].admits, &content.species[newcomer.species].housing);
    require(conditions::holds(world, admits, Subject::Inhabitant(who)), || unsuited(admits))?;
    require(conditions::holds(world, housing, Subject::Room(room_index)), || unsuited(housing))?;

    let upgrades = world.rooms[room_index].upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
    let reserved =
        upgrades.filter_map(|it| Some(repeat_n(it.reserved_for.as_ref()?, usize::try_from(it.capacity).ok()?)));
    let reserved: Vec<_> = reserved.flatten().take(max).collect();
    let Some(&first) = reserved.first() else { return Ok(()) };
    let all: Vec<_> =
        (0..world.inhabitants.len()).filter(|&it| it == who || world.inhabitants[it].is_assigned_to(id)).collect();
    let fits = |it: usize, slot| {
        reserved.get(slot).is_none_or(|&only| conditions::holds(world, only, Subject::Inhabitant(all[it])))
    };
    require(graph::bipartite_matching(all.len(), max, fits).is_some(), || unsuited(first))
}

/// Lists the other working rooms that could take an inhabitant, oldest first. If `tag` is given, only rooms with that
/// tag count, and the list is empty if the inhabitant is already in such a room.
pub(super) fn open_rooms(world: WorldRef<'_>, who: usize, tag: Option<Name>) -> impl Iterator<Item = usize> {
    let (here, content) = (world.derived.occupancy.location(who), world.content);
    let has_tag = move |room| {
        let entries = world.state.entries(Subject::Room(room));
        tag.is_none_or(|tag| entries.iter().any(|&it| content.entries[it].tag_names.contains(&tag)))
    };
    let inhabitant = &world.state.inhabitants[who];
    let has_slot_elsewhere = inhabitant.march.is_some() || inhabitant.is_away || !inhabitant.extra_rooms.is_empty();
    let may_have_slot = move |room| has_slot_elsewhere || world.vacancies(room) > 0;
    let is_open = move |room: usize| {
        world.is_working(room) && world.rooms[room].is_chamber(content) && check_can_take(world, room, who).is_ok()
    };
    let count = if tag.is_some() && here.is_some_and(has_tag) { 0 } else { world.rooms.len() };
    // Most rooms are full, and that is the quickest thing to find out.
    (0..count).filter(move |&room| may_have_slot(room) && Some(room) != here && has_tag(room) && is_open(room))
}

/// Lists the [`open_rooms`], nearest first.
pub(super) fn destinations(world: WorldRef<'_>, who: usize, tag: Option<Name>) -> Vec<usize> {
    let from = &world.rooms[world.derived.occupancy.location(who).unwrap_or(ALTAR)];
    let mut rooms = Vec::from_iter(open_rooms(world, who, tag));
    rooms.sort_by_cached_key(|&room| from.distance_to(&world.rooms[room]));
    rooms
}

pub(super) fn reassign(world: &mut WorldMut<'_>, who: usize, to: Option<usize>, role: Option<Index<kind::Role>>) {
    let (room, inhabitant) = (to.map(|room| world.rooms.id_at(room)), &mut world.inhabitants[who]);
    (inhabitant.room, inhabitant.role, inhabitant.extra_rooms, inhabitant.march) = (room, role, ArrayVec::new(), None);
    let name = inhabitant.profile.name;
    world.emit(match to {
        Some(room) => Happening::Assigned { who: name, to: world.rooms[room].profile.name },
        None => Happening::Unassigned { who: name },
    });
    profiles::update_after_assignment(world, Some(who));
}

pub(super) fn add_post(world: &mut WorldMut<'_>, who: usize, room: usize) {
    let id = world.rooms.id_at(room);
    world.inhabitants[who].extra_rooms.push(id);
    world.emit(Happening::Assigned { who: world.inhabitants[who].profile.name, to: world.rooms[room].profile.name });
    profiles::update_after_assignment(world, Some(who));
}

pub(super) fn prioritize(world: &mut WorldMut<'_>, room: usize, on: bool) {
    world.rooms[room].has_priority = on;
    world.derived.cache.clear_meal_totals();
    profiles::update_after_assignment(world, None);
    world.emit(Happening::Prioritized { room: world.rooms[room].profile.name, on });
}
