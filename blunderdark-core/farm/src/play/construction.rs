//! Building, upgrading, moving, repairing and demolishing.

use blunderdark_kernel::{
    collections::EntityId,
    content::{Cost, Index},
    traits::require,
    values::{Amount, Footprint, Name, Naming, Percent, Ticks, Tile},
};

use crate::{
    Happening, Refusal,
    content::building::Form,
    entries::kind,
    play::{
        WorldMut, checks, jobs, orders,
        plan::{Plan, PlanResult},
        triggers, walking,
    },
    refusal::known,
    rules::{deed::Deed, rule::Trigger},
    state::{
        LedgerSource, MOST_BUILDINGS, Subject, WorldRef,
        building::{Building, Work},
        zombie::{Duty, Zombie},
    },
};

/// Checks that a kind of building fits on `footprint`, ignoring the building that is `moving`. A zone may overlap paths
/// and ordinary buildings, so only debris and other zones block it.
pub(crate) fn check_site(
    world: WorldRef<'_>,
    kind: Index<kind::Building>,
    footprint: &Footprint,
    moving: Option<usize>,
) -> Result<(), Refusal> {
    let (content, is_zone) = (world.content, world.content.buildings[kind].form == Form::Zone);
    footprint.tiles().try_for_each(|tile| {
        let cell = world.lookup().cell(tile)?;
        let other =
            if is_zone { cell.zone } else { cell.building }.map(Index::as_usize).filter(|&other| Some(other) != moving);
        let cover = cell.cover.filter(|&cover| !is_zone || content.covers[cover].pace.is_none());
        let by = other.map(|other| world.buildings[other].name).or(cover.map(|cover| content.ids.covers[cover]));
        by.map_or(Ok(()), |by| Err(Refusal::Occupied { tile, by }))
    })
}

/// Refuses another building if the farm has reached the limit on that kind, or on buildings in all.
pub(crate) fn check_limit(world: WorldRef<'_>, kind: Index<kind::Building>) -> Result<(), Refusal> {
    require(world.buildings.len() < MOST_BUILDINGS, || Refusal::LimitReached {
        kind: Name::from_words(format_args!("buildings")),
        max: MOST_BUILDINGS,
    })?;
    let Some(max) = world.content.buildings[kind].limit.map(usize::from) else { return Ok(()) };
    let count = world.buildings.iter().filter(|it| it.kind == kind).count();
    require(count < max, || Refusal::LimitReached { kind: world.content.ids.buildings[kind], max })
}

/// Returns the price and the building time of the level after `from`, or the refusal if that level is locked. Returns
/// `None` if `from` is the top level. A level without a time is built at once.
pub(crate) fn level_terms(
    world: WorldRef<'_>,
    kind: Index<kind::Building>,
    from: u8,
) -> Option<Result<(Cost, Option<Ticks>), Refusal>> {
    let (goods, (terms, time)) =
        (world.content.ids.buildings.entry(kind), world.content.buildings[kind].levels.get(usize::from(from))?);
    Some(
        checks::quote(world, terms, goods).map(|price| (price, time.map(|time| world.stats().job_length(time, goods)))),
    )
}

pub(super) fn plan_build(world: WorldRef<'_>, id: Name, at: Tile, turns: u8, chosen: Option<Name>) -> PlanResult {
    let (content, kind) = (world.content, known(&world.content.ids.buildings, id)?);
    let (price, takes) = level_terms(world, kind, 0).transpose()?.unwrap_or_default();
    check_limit(world, kind)?;
    check_site(world, kind, &content.buildings[kind].footprint(at, turns), None)?;
    let (naming, paid) = (checks::naming(world, id, chosen)?, price);
    let plan = Plan::new(move |world| {
        let index = place(world, naming, kind, at, turns);
        begin_level(world, index, takes, paid);
    });
    Ok(Plan { takes, creates: Some(naming.name()), ..plan.costing(price, content.ids.buildings.entry(kind)) })
}

pub(super) fn plan_upgrade(world: WorldRef<'_>, name: Name) -> PlanResult {
    let index = world.lookup().idle_building(name)?;
    let Building { kind, level, .. } = world.buildings[index];
    let (price, takes) =
        level_terms(world, kind, level).ok_or(Refusal::AlreadySo { name, is: "at its top level" })??;
    let paid = price;
    let plan = Plan::new(move |world| begin_level(world, index, takes, paid));
    Ok(Plan { takes, ..plan.costing(price, world.content.ids.buildings.entry(kind)) })
}

/// Finds a building that can be moved or demolished: one that is not fixed, and has no job and no crop.
fn movable_building(world: WorldRef<'_>, name: Name) -> Result<usize, Refusal> {
    let index = world.lookup().building(name)?;
    let building = &world.buildings[index];
    require(!world.content.buildings[building.kind].is_fixed, || Refusal::Unsuited {
        name,
        cannot: "be moved or pulled down",
    })?;
    require(building.job.is_none() && building.crop.is_none(), || Refusal::Busy { building: name }).map(|()| index)
}

pub(super) fn plan_move(world: WorldRef<'_>, name: Name, to: Tile, turns: u8) -> PlanResult {
    let (index, turns) = (movable_building(world, name)?, turns % 4);
    let building = &world.buildings[index];
    let footprint = world.content.buildings[building.kind].footprint(to, turns);
    require((to, turns) != (building.footprint.at, building.turns), || Refusal::AlreadySo { name, is: "there" })?;
    check_site(world, building.kind, &footprint, Some(index))?;
    Ok(Plan::new(move |world| {
        (world.buildings[index].footprint, world.buildings[index].turns) = (footprint, turns);
        walking::rebuild_layout(world);
        world.emit(Happening::Moved { building: name, to, turns });
        dismiss_occupants(world, world.buildings.id_at(index), false);
    }))
}

pub(super) fn plan_demolish(world: WorldRef<'_>, name: Name) -> PlanResult {
    let index = movable_building(world, name)?;
    let Building { kind, damage, ref paid, .. } = world.buildings[index];
    let refund = paid.scaled(world.content.settings.trade.refund.0, Amount::ONE - damage.0);
    let source = LedgerSource::Entry(world.content.ids.buildings.entry(kind));
    Ok(Plan::new(move |world| pull_down(world, index)).refunding(refund, source))
}

pub(super) fn plan_repair(world: WorldRef<'_>, name: Name) -> PlanResult {
    let (content, index) = (world.content, world.lookup().building(name)?);
    let Building { kind, damage, .. } = world.buildings[index];
    require(damage > Percent::ZERO, || Refusal::AlreadySo { name, is: "whole" })?;
    let goods = content.ids.buildings.entry(kind);
    let price = world
        .stats()
        .price(&content.buildings[kind].levels[0].0.cost, goods)
        .scaled(content.settings.trade.repair.0, damage.0);
    let plan = Plan::new(move |world| {
        world.buildings[index].damage = Percent::ZERO;
        if damage == Percent::FULL {
            walking::rebuild_layout(world)
        } else {
            world.mark_dirty()
        }
        world.emit(Happening::Repaired { building: name });
    });
    Ok(plan.costing(price, goods))
}

pub(super) fn plan_gate(world: WorldRef<'_>, name: Name, open: bool) -> PlanResult {
    let index = world.lookup().working_building(name)?;
    let building = &world.buildings[index];
    require(world.content.buildings[building.kind].form == Form::Gate, || Refusal::Unsuited {
        name,
        cannot: "be opened or shut",
    })?;
    require(building.is_shut == open, || Refusal::AlreadySo { name, is: if open { "open" } else { "shut" } })?;
    Ok(Plan::new(move |world| {
        world.buildings[index].is_shut = !open;
        walking::rebuild_layout(world);
        world.emit(Happening::GateMoved { gate: name, open });
    }))
}

/// Adds an unfinished building, at level 0, and returns its index. The caller must then rebuild the layout.
pub(crate) fn place(
    world: &mut WorldMut<'_>,
    naming: Naming,
    kind: Index<kind::Building>,
    at: Tile,
    turns: u8,
) -> usize {
    let (content, name) = (world.content, world.names.take(naming));
    world.buildings.add(Building::new(name, kind, at, turns, content));
    world.emit(Happening::Placed { building: name, kind: content.ids.buildings[kind], at });
    world.buildings.len() - 1
}

/// Starts the job that builds the next level, or finishes the level at once if it takes no time.
fn begin_level(world: &mut WorldMut<'_>, index: usize, takes: Option<Ticks>, paid: Cost) {
    let Some(length) = takes else { return finish_level(world, index, &paid) };
    walking::rebuild_layout(world);
    jobs::begin(world, index, Work::Level, length, paid);
}

/// Raises a building by one level and fires the rules for that. `paid` is added to the total on which a demolition's
/// refund is based.
pub(super) fn finish_level(world: &mut WorldMut<'_>, index: usize, paid: &Cost) {
    let building = &mut world.buildings[index];
    (building.level, building.paid) = (building.level + 1, building.paid.plus(paid));
    let (kind, is_new) = (building.kind, building.level == 1);
    walking::rebuild_layout(world);
    if is_new {
        triggers::fire_for_entry(
            world,
            world.content.ids.buildings.entry(kind),
            Trigger::Begins,
            Subject::Building(index),
        );
    }
    triggers::complete_deed(world, if is_new { Deed::Build } else { Deed::Upgrade }, Subject::Building(index));
}

pub(super) fn pull_down(world: &mut WorldMut<'_>, index: usize) {
    let (id, building) = (world.buildings.id_at(index), world.buildings.remove(index).name);
    world.building_rolls.remove_holder(id);
    world.war.stashes.retain(|_, store| *store != building);
    walking::rebuild_layout(world);
    world.emit(Happening::Demolished { building });
    dismiss_occupants(world, id, true);
}

/// Makes the zombies that attend a building or shelter in it choose new destinations. If the building `is_gone`, those
/// that attended it become idle.
fn dismiss_occupants(world: &mut WorldMut<'_>, building: EntityId<Building>, is_gone: bool) {
    for who in 0..world.zombies.len() {
        let Zombie { duty, bed, .. } = world.zombies[who];
        let attends = duty == Duty::Attending(building);
        if attends || bed == Some(building) {
            orders::assign(world, who, if attends && is_gone { Duty::Idle } else { duty });
        }
    }
}

/// Adds a share of damage to each of some buildings.
pub(super) fn damage(world: &mut WorldMut<'_>, shares: &[(usize, Percent)]) {
    for &(index, share) in shares {
        let building = &mut world.buildings[index];
        building.damage = Percent(building.damage.0 + share.0).min(Percent::FULL);
        let (building, damage) = (building.name, building.damage);
        world.mark_dirty();
        world.emit(Happening::Damaged { building, damage });
    }
    if shares.iter().any(|&(index, _)| !world.buildings[index].is_working()) {
        walking::rebuild_layout(world);
    }
}
