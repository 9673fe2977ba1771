//! Adding features to rooms and hallways, and taking them out.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, traits::require, values::Name};

use crate::{
    Happening, Refusal,
    content::{
        feature::Setting,
        room::{MAX_UPGRADES, Upgrade},
    },
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks::{self, require_change},
        floors, jobs, profiles,
    },
    refusal::known,
    state::{WorldRef, holder::Subject, room::Room},
};

/// Returns how many features a room can hold: one for each size threshold that its area reaches. A link holds none.
pub(crate) fn feature_slots(world: WorldRef<'_>, room: usize) -> usize {
    let room = &world.rooms[room];
    let slots = world.content.building.feature_slots.iter();
    slots.filter(|&&tiles| !room.is_link && usize::from(tiles) <= room.footprint.shape.area()).count()
}

/// Returns whether the feature is designed for this room's setting, which is either a room or a hallway.
pub(crate) fn suits_room(world: WorldRef<'_>, room: usize, feature: Index<kind::Upgrade>) -> bool {
    let setting = if world.rooms[room].is_hallway(world.content) { Setting::Hallway } else { Setting::Room };
    let traits = world.content.upgrades[feature].feature.as_ref();
    !world.rooms[room].is_link && traits.is_some_and(|traits| traits.settings.contains(&setting))
}

/// Checks that a room can take a feature, ignoring the price and whether the room is busy. A feature that is still
/// being installed counts as present.
pub(super) fn check_feature_fits(
    world: WorldRef<'_>,
    room_index: usize,
    index: Index<kind::Upgrade>,
) -> Result<(), Refusal> {
    let (content, feature, room) =
        (world.content, &world.content.upgrades[index], checks::check_finished(world, room_index)?);
    require(suits_room(world, room_index, index), || Refusal::NotOffered { what: room, option: feature.id })?;
    require_change(!world.rooms[room_index].upgrades_with_pending().any(|it| it == index))?;
    floors::check_terrain(world, feature.id, feature.entry, world.rooms[room_index].floor)?;
    checks::check_unlocked(world, feature.id, &feature.requires, Subject::Room(room_index))?;
    let is_taken = || world.rooms.iter().flat_map(Room::upgrades_with_pending).any(|it| it == index);
    let is_unique = feature.feature.as_ref().is_some_and(|traits| traits.is_unique);
    require(!(is_unique && is_taken()), || Refusal::LimitReached { kind: feature.id, max: 1 })?;
    let features = world.rooms[room_index].upgrades_with_pending().filter(|&it| content.upgrades[it].feature.is_some());
    let (max, has_space) =
        (feature_slots(world, room_index), world.rooms[room_index].upgrades_with_pending().count() < MAX_UPGRADES);
    require(features.count() < max && has_space, || Refusal::NoSlot { room, what: "features", max })
}

pub(super) fn plan_feature(world: WorldRef<'_>, room: usize, id: Name) -> Result<Plan, Refusal> {
    let feature = known(&world.content.ids.features, id)?;
    check_feature_fits(world, room, feature)?;
    jobs::plan_improvement(world, room, feature)
}

pub(super) fn plan_feature_removal(world: WorldRef<'_>, room: usize, id: Name) -> Result<Plan, Refusal> {
    let feature = known(&world.content.ids.features, id)?;
    require_change(world.rooms[room].upgrades.contains(&feature)).map(|()| Action::Uninstall(room, feature).free())
}

/// Returns the room's newest feature that has this id or tag.
pub(super) fn feature_with(world: WorldRef<'_>, room: usize, tag: Name) -> Option<Index<kind::Upgrade>> {
    let has_tag =
        |upgrade: &Upgrade| upgrade.feature.is_some() && world.content.entries[upgrade.entry].tag_names.contains(&tag);
    world.rooms[room].upgrades.iter().rev().copied().find(|&it| has_tag(&world.content.upgrades[it]))
}

/// Gives a room an upgrade or a feature.
pub(super) fn add_upgrade(world: &mut WorldMut<'_>, room: usize, upgrade: Index<kind::Upgrade>) {
    world.rooms[room].upgrades.push(upgrade);
    on_upgrades_changed(world, room);
}

/// Takes an upgrade or a feature from a room.
pub(super) fn remove_upgrade(world: &mut WorldMut<'_>, room: usize, upgrade: Index<kind::Upgrade>) {
    world.rooms[room].upgrades.retain(|it| *it != upgrade);
    world.emit(Happening::Stripped { room: world.rooms[room].profile.name, of: world.content.upgrades[upgrade].id });
    on_upgrades_changed(world, room);
}

/// Updates the world after a room's upgrades have changed. If its capacity has shrunk, the newest inhabitants assigned
/// to it lose their slots.
fn on_upgrades_changed(world: &mut WorldMut<'_>, room: usize) {
    let (id, slots) = (world.rooms.id_at(room), world.rooms[room].capacity(world.content));
    let assigned = (0..world.inhabitants.len()).filter(|&who| world.inhabitants[who].is_assigned_to(id));
    let surplus = Vec::from_iter(assigned.skip(slots));
    for &who in &surplus {
        world.inhabitants[who].vacate(id);
        if world.inhabitants[who].room.is_none() {
            world.emit(Happening::Unassigned { who: world.inhabitants[who].profile.name });
        }
    }
    if surplus.is_empty() {
        profiles::update_after_layout_change(world, Some(room))
    } else {
        profiles::update_all(world)
    }
}
