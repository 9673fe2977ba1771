//! Scouting a target, and choosing the zombies that attack it.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::iter;

use blunderdark_kernel::{
    content::{Cost, Index},
    message,
    traits::require,
    values::{Name, Tick, Ticks},
};

use crate::{
    Happening, Refusal,
    battle::{BEATS_A_TICK, LANES, LONGEST_BATTLE},
    content::target::TargetKind,
    derived::combatants,
    entries::kind,
    play::{
        checks, clock, fighting, orders,
        plan::{Plan, PlanResult},
        travel, triggers,
    },
    recruit::Recruit,
    rules::deed::Deed,
    state::{Subject, WorldRef},
};

pub(crate) fn is_scouted(world: WorldRef<'_>, target: Index<kind::Target>) -> bool {
    world.war.scouted.contains(&world.content.ids.targets[target])
}

pub(super) fn plan_scout(world: WorldRef<'_>, id: Name) -> PlanResult {
    let target = world.lookup().target(id)?;
    checks::unlocked(world, id, &world.content.targets[target].terms.requires, Subject::Farm)?;
    require(!is_scouted(world, target), || Refusal::AlreadySo { name: id, is: "scouted" })?;
    Ok(Plan::new(move |world| {
        world.war.scouted.insert(id);
        world.emit(Happening::Scouted { target: id });
        triggers::complete_deed(world, Deed::Scout, Subject::Farm);
    }))
}

/// Refuses a target or a dungeon whose cooldown, which is looked up in `until`, has not ended.
pub(crate) fn check_recovered(world: WorldRef<'_>, id: Name, until: &BTreeMap<Name, Tick>) -> Result<(), Refusal> {
    until
        .get(&id)
        .filter(|&&it| world.now < it)
        .map_or(Ok(()), |&it| Err(Refusal::CoolingDown { id, until: world.content.calendar.date(it) }))
}

/// Checks that a target can be attacked now, and returns the price of attacking it.
pub(crate) fn attack_price(world: WorldRef<'_>, target: Index<kind::Target>) -> Result<Cost, Refusal> {
    let ids = &world.content.ids.targets;
    let price = checks::quote(world, &world.content.targets[target].terms, ids.entry(target))?;
    check_recovered(world, ids[target], &world.war.recovering[0])?;
    let is_too_far = world.content.targets[target].kind == TargetKind::Settlement && world.absence().is_some();
    require(!is_too_far, || travel::refuse_from_afar(world))?;
    clock::end_of_wait(world, LONGEST_CHARGE).map(|_| price)
}

/// Plans an attack with `squad` as the first wave and `reserves` as the later ones. If both are empty, the enlisted
/// zombies are split into waves. Each zombie may defy the call and stay at home.
pub(super) fn plan_siege(
    world: WorldRef<'_>,
    id: Name,
    squad: &[Name],
    reserves: &[Vec<Name>],
    lanes: &BTreeMap<Name, u8>,
    hold: bool,
) -> PlanResult {
    let (target, [size, count]) = (world.lookup().target(id)?, combatants::waves(world));
    let (kind, price) = (&world.content.targets[target], attack_price(world, target)?);
    require(kind.kind != TargetKind::Rush, || Refusal::Unsuited { name: id, cannot: "be besieged, only rushed" })?;
    let army = || {
        Vec::from_iter(
            world.zombies.iter().filter(|it| it.is_enlisted && it.is_present(world.content)).map(|it| it.name),
        )
    };
    let waves = match (squad, reserves) {
        ([], []) => Vec::from_iter(army().chunks(size).map(<[_]>::to_vec)),
        _ => Vec::from_iter(iter::once(squad.to_vec()).chain(reserves.iter().cloned())),
    };
    let names = waves.concat();
    for who in world.lookup().squad(&names, kind.squad.min(size * count))? {
        checks::unlocked(world, id, &kind.only, Subject::Zombie(who))?;
    }
    require(waves.len() <= count, || Refusal::TooManyWaves { most: count })?;
    require(waves.iter().all(|it| it.len() <= size), || Refusal::SquadTooLarge { most: size })?;
    for (&name, &lane) in lanes {
        require(names.contains(&name), || Refusal::NotFound { what: "zombie in the squad", name })?;
        lane_index(lane)?;
    }
    let lanes = lanes.clone();
    let plan = Plan::new(move |world| {
        let mut call_up = |wave: &Vec<Name>| {
            orders::call_up(world, wave).into_iter().map(|who| combatants::zombie(world.as_ref(), who)).collect()
        };
        let waves = waves.iter().map(&mut call_up).collect();
        fighting::engage(world, target, waves, &lanes, hold);
    });
    Ok(plan.costing(price, world.content.ids.targets.entry(target)))
}

/// Plans a rush: a battle fought by recruits of discovered kinds, and not by the farm's own zombies.
pub(super) fn plan_rush(world: WorldRef<'_>, id: Name, horde: &[Recruit]) -> PlanResult {
    let (ids, target) = (&world.content.ids, world.lookup().target(id)?);
    let (kind, price, zombies) =
        (&world.content.targets[target], attack_price(world, target)?, Recruit::to_combatants(horde, world.content)?);
    require(kind.kind == TargetKind::Rush, || Refusal::Unsuited { name: id, cannot: "be rushed" })?;
    require(!zombies.is_empty(), || Refusal::NoSquad {})?;
    require(zombies.len() <= kind.squad, || Refusal::SquadTooLarge { most: kind.squad })?;
    for recruit in horde {
        let mutations =
            recruit.mutations.iter().filter_map(|id| ids.mutations.find(id)).map(|it| ids.mutations.entry(it));
        let unknown =
            mutations.chain(ids.breeds.find(&recruit.kind).map(|it| ids.breeds.entry(it))).find(|&it| !world.has(it));
        unknown.map_or(Ok(()), |it| Err(Refusal::locked(world.content.entries[it].id, message!(NEEDS_DISCOVERY))))?;
    }
    Ok(Plan::new(move |world| fighting::engage(world, target, vec![zombies], &BTreeMap::new(), false))
        .costing(price, ids.targets.entry(target)))
}

/// The most that the farm's clock can advance because of one battle.
pub(super) const LONGEST_CHARGE: Ticks = Ticks(LONGEST_BATTLE / BEATS_A_TICK);

/// Converts a lane number as the player writes it, from 1, into an index from 0.
pub(super) fn lane_index(lane: u8) -> Result<u8, Refusal> {
    require((1..=LANES as u8).contains(&lane), || Refusal::NoLane { lane }).map(|()| lane - 1)
}
