//! Checks where and when a room may be built, and starts its construction.

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::{Blocked, Grid},
    traits::require,
    values::{Amount, Footprint, Name, Naming, Ticks, Tile},
};

use crate::{
    Refusal,
    content::room::Limit,
    derived::{conditions, pricing},
    ids::kind,
    play::{
        WorldMut,
        action::{Action, Plan},
        checks, floors, jobs, triggers,
    },
    refusal::known,
    rules::{stat::Stat, trigger::Trigger},
    state::{
        MAX_ROOMS, WorldRef,
        holder::Subject,
        insert_sorted,
        room::{JobKind, JobSite, Room},
    },
};

/// The kind and the position of a room, hallway or link that is about to be built.
pub(crate) struct BuildSite {
    pub(crate) kind: Index<kind::Room>,
    pub(crate) floor: u8,
    pub(crate) footprint: Footprint,
}

pub(super) fn plan_room(
    world: WorldRef<'_>,
    id: Name,
    floor: u8,
    at: Tile,
    name: Option<Name>,
) -> Result<Plan, Refusal> {
    let index = buildable(world, id)?;
    let (kind, naming) = (&world.content.rooms[index], checks::choose_name(world, id, name)?);
    check_permitted(world, index, floor)?;
    let site = BuildSite { kind: index, floor, footprint: Footprint { at, shape: kind.shape } };
    check_tiles_free(world, floor, site.footprint.tiles())?;
    let (cost, takes) = (pricing::room_quote(world, index).cost(), pricing::room_time(world, index));
    Ok(Action::Build { site, naming, doors: None }.costing(cost, takes))
}

/// Looks up a kind of room for the `build` command, which can't build the Altar, a hallway or a link.
pub(crate) fn buildable(world: WorldRef<'_>, id: Name) -> Result<Index<kind::Room>, Refusal> {
    let kind = known(&world.content.ids.rooms, id)?;
    let is_special = kind == world.content.start.altar
        || kind == world.content.building.hallway
        || world.content.rooms[kind].link.is_some();
    require(!is_special, || Refusal::NotBuildable { kind: id }).map(|()| kind)
}

pub(crate) fn grid_of<'a>(world: WorldRef<'a>, floor: u8) -> Result<&'a Grid, Refusal> {
    world.state.derived.layout.grid(floor).ok_or(Refusal::NoSuchFloor { floor })
}

/// Checks that another room of this kind may be started on `floor`: it is unlocked, suits the floor, is within its
/// limits and is not cooling down. Free tiles and the price are checked elsewhere.
pub(crate) fn check_permitted(world: WorldRef<'_>, index: Index<kind::Room>, floor: u8) -> Result<(), Refusal> {
    let (kind, id) = (&world.content.rooms[index], world.content.ids.rooms[index]);
    grid_of(world, floor)?;
    checks::check_unlocked(world, id, &kind.requires, Subject::Dungeon)?;
    require(pricing::purchase_stat(world, Stat::Forbidden, kind.entry) == Amount::ZERO, || Refusal::Forbidden {
        kind: id,
    })?;
    floors::check_floor(world, index, floor)?;
    let is_lifted =
        |limit: &Limit| limit.unless.as_ref().is_some_and(|it| conditions::holds(world, it, Subject::Dungeon));
    let applies = |limit: &&Limit| limit.on.is_none_or(|it| world.terrains(floor).contains(&it)) && !is_lifted(limit);
    for limit in kind.limits.iter().filter(applies) {
        let band = |floor: u8| limit.per_floors.map(|floors| (floor - 1) / floors);
        let copies = world.rooms.iter().filter(|room| room.kind == index && band(room.floor) == band(floor));
        let max = limit.max.saturating_add_signed(
            pricing::purchase_stat(world, Stat::RoomLimit, kind.entry).floor().clamp(-1000, 1000) as isize,
        );
        require(copies.count() < max, || Refusal::LimitReached { kind: id, max })?;
    }
    let cooldown_ends = world.build_starts.iter().filter_map(|&earlier| match world.cooldowns(earlier) {
        [own, _] if earlier.0 == index => Some(own),
        [_, tier] => (world.content.rooms[earlier.0].tier == kind.tier).then_some(tier),
    });
    if let Some(until) = cooldown_ends.max().filter(|&until| until > world.now) {
        return Err(Refusal::CoolingDown { id, until: world.content.calendar.date(until) });
    }
    require(world.rooms.len() < MAX_ROOMS, || Refusal::DungeonFull { max: MAX_ROOMS })
}

pub(super) fn check_tiles_free(
    world: WorldRef<'_>,
    floor: u8,
    tiles: impl Iterator<Item = Tile>,
) -> Result<(), Refusal> {
    grid_of(world, floor)?.check(tiles).map_err(|(Blocked::Outside(tile) | Blocked::Taken(tile))| {
        match world.rooms.iter().find(|room| room.floor == floor && !room.is_link && room.footprint.covers(tile)) {
            Some(room) => Refusal::Occupied { tile, by: room.profile.name },
            None => Refusal::OutOfBounds { tile },
        }
    })
}

/// Adds an unfinished room and starts its build job. If a ruin of the same kind remains, the room inherits its
/// upgrades.
pub(super) fn begin_building(
    world: &mut WorldMut<'_>,
    site: &BuildSite,
    naming: Naming,
    doors: Option<[usize; 2]>,
    cost: Cost,
    takes: Ticks,
) {
    let (now, index) = (world.now, world.rooms.len());
    let mut room = Room {
        paid: cost,
        ..Room::new(world.registry.take(naming), site.kind, site.floor, site.footprint, world.content)
    };

    world.ruins.retain(|ruin| ruin.until > now);
    let ruin = world.ruins.iter().position(|ruin| ruin.kind == site.kind).map(|index| world.ruins.remove(index));
    room.upgrades.extend(ruin.iter().flat_map(|ruin| ruin.upgrades.iter().copied()));

    let world_ref = world.as_ref();
    let starts = world_ref.build_starts.iter().copied().chain([(site.kind, now)]);
    world.build_starts = starts.filter(|&it| world_ref.cooldowns(it)[0] > now).collect();

    let id = world.rooms.add(room);
    for end in doors.into_iter().flatten() {
        insert_sorted(&mut world.state.doors, [world.state.rooms.id_at(end), id]);
    }
    jobs::begin_job(world, JobSite::Room(index), JobKind::Build { ruin: ruin.map(|ruin| ruin.until) }, cost, takes);
    if doors.is_none() {
        triggers::queue_for_everyone(world, Trigger::Build);
    }
}
