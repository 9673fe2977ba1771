//! The invariants that every farm must satisfy. Loading uses them to refuse a save that no game could have produced.

use alloc::{collections::BTreeSet, string::ToString, vec::Vec};
use core::fmt;

use blunderdark_kernel::{
    content::Index,
    ensure,
    traits::BrokenInvariant,
    values::{Amount, Name, Percent, Tick, Tile},
};

use crate::{
    content::{building::Form, land::WIDEST, zombie::Host},
    state::{
        MOST_BUILDINGS, MOST_ZOMBIES, Walk, WorldRef,
        building::Work,
        war,
        zombie::{ActiveStatus, Duty, HAPPIEST, WORST_WOUNDS, Zombie},
    },
};

/// Checks every invariant, including those that involve derived data.
pub(crate) fn check(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    check_parts(world)?;
    let can_be_stored = world.zombies.iter().any(|zombie| zombie.is_present(world.content));
    ensure!(
        world.active() <= world.derived.horde || !can_be_stored,
        "there are more zombies out than the farm can hold"
    );
    ensure!(world.now < world.derived.next_moment, "something is overdue");
    Ok(())
}

/// Checks the invariants that need no derived data. They must hold before the caches can be rebuilt without a panic.
pub(crate) fn check_parts(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    let (content, ids) = (world.content, &world.content.ids);
    ensure!(world.start <= world.now && world.now <= content.calendar.end(), "the time is out of range");
    ensure!(
        (1..=content.settings.learning.top_level).contains(&world.level),
        "the necromancer's level is out of range"
    );
    world.treasury.check(world.now, &ids.resources, |source| source.label(content).to_string())?;
    ensure!(world.intake.values().all(|totals| totals.len() <= 100), "a store remembers too many midnights");
    for (index, (&rank, entry)) in world.ranks.iter().zip(&content.entries).enumerate() {
        let most = ids.skills.index(Index::new(index)).map_or(1, |skill| content.skills[skill].ranks);
        ensure!(rank <= most, "{} is had {rank} times", entry.id);
    }
    ensure!(world.has(ids.lands.entry(content.settings.land)), "the first land is not owned");
    let ends_after = |until, from| until == Tick::NEVER || from < until && content.calendar.is_on_the_hour(until);
    let [present, next] = world.weather.map(|period| period.until);
    ensure!(ends_after(present, world.now) && ends_after(next, present), "the weather ends out of turn");
    ensure!(world.events.iter().all(|it| ends_after(it.until, world.now)), "an event ends out of turn");
    ensure!(world.events.is_sorted_by(|a, b| a.kind < b.kind), "an event is under way twice");
    ensure!(
        world.buildings.len() <= MOST_BUILDINGS && world.zombies.len() <= MOST_ZOMBIES,
        "there are too many things"
    );
    check_names(world)?;
    war::check_invariants(world)?;
    check_layout(world)?;
    check_walk(world, &world.necromancer, "the necromancer")?;
    (0..world.buildings.len()).try_for_each(|index| check_building(world, index))?;
    world
        .zombies
        .iter()
        .chain(world.war.fallen.iter().map(|it| &*it.0))
        .try_for_each(|zombie| check_zombie(world, zombie))
}

/// Checks that names are unique, including those reserved by crops and fusions, and that none can be issued again.
fn check_names(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    let building_names = world.buildings.iter().flat_map(|building| {
        let child =
            building.job.as_ref().and_then(|job| if let Work::Fuse(name) = job.work { Some(name) } else { None });
        [Some(building.name), building.crop.as_ref().map(|crop| crop.name), child]
    });
    let mut seen = BTreeSet::new();
    for name in building_names
        .flatten()
        .chain(world.zombies.iter().map(|zombie| zombie.name))
        .chain(world.war.fallen.iter().map(|it| it.0.name))
    {
        ensure!(seen.insert(name), "two things are called {name}");
        ensure!(world.names.has_given(&name), "the name {name} could be given again");
    }
    Ok(())
}

/// Checks that buildings and ground cover are on owned land and don't overlap. A zone may overlap anything but another
/// zone.
fn check_layout(world: WorldRef<'_>) -> Result<(), BrokenInvariant> {
    let areas = Vec::from_iter(world.lands().flat_map(|land| &world.content.lands[land].areas));
    let is_owned = |tile| areas.iter().any(|area| area.contains(tile));
    ensure!(world.ground.keys().all(|&tile| is_owned(tile)), "something lies off the farm");
    let mut taken = BTreeSet::new();
    for building in world.buildings.iter() {
        let (name, is_zone) = (building.name, world.content.buildings[building.kind].form == Form::Zone);
        for tile in building.footprint.tiles() {
            ensure!(is_owned(tile), "{name} is off the farm at {tile}");
            ensure!(taken.insert((tile, is_zone)), "{name} overlaps another building at {tile}");
            ensure!(is_zone || !world.ground.contains_key(&tile), "{name} stands on debris at {tile}");
        }
    }
    Ok(())
}

fn check_walk(world: WorldRef<'_>, walk: &Walk, who: impl fmt::Display) -> Result<(), BrokenInvariant> {
    let is_near = |Tile(x, y)| (0..WIDEST).contains(&x) && (0..WIDEST).contains(&y);
    ensure!(walk.since <= world.now && is_near(walk.from) && is_near(walk.to), "the walk of {who} is out of range");
    Ok(())
}

fn check_building(world: WorldRef<'_>, index: usize) -> Result<(), BrokenInvariant> {
    let building = &world.buildings[index];
    let (name, kind, work) =
        (building.name, &world.content.buildings[building.kind], building.job.as_ref().map(|job| job.work));
    let levels = usize::from(building.level) + usize::from(work == Some(Work::Level));
    ensure!((1..=kind.levels.len()).contains(&levels), "the level of {name} is out of range");
    ensure!((Percent::ZERO..=Percent::FULL).contains(&building.damage), "the damage to {name} is out of range");
    ensure!((Amount::ZERO..=Amount::LIMIT).contains(&building.food), "the food in {name} is out of range");
    ensure!(building.job.iter().all(|job| job.progress.is_valid()), "the job of {name} is out of range");
    let inside = world.on_duty(Duty::InLab(world.buildings.id_at(index))).count();
    let wanted = match work {
        Some(Work::Mutate(..)) => 1,
        Some(Work::Fuse(_)) => 2,
        Some(Work::Level | Work::Craft(_) | Work::Research(_)) | None => 0,
    };
    ensure!(inside == wanted, "{name} has {inside} zombies inside, and its job is for {wanted}");
    let Some(crop) = &building.crop else { return Ok(()) };
    ensure!(kind.form == Form::Plot, "{name} has a crop and is no plot");
    ensure!(crop.growth.is_valid() && crop.planted <= world.now, "the growth in {name} is out of range");
    ensure!(
        crop.is_ripe() == (crop.growth.done(world.now) == crop.growth.total_work()),
        "the crop in {name} is ripe out of turn"
    );
    check_statuses(world, &crop.statuses, Host::Crop, name)
}

fn check_statuses(
    world: WorldRef<'_>,
    statuses: &[ActiveStatus],
    host: Host,
    name: Name,
) -> Result<(), BrokenInvariant> {
    let fits = |it: &ActiveStatus| world.content.statuses[it.status].of == host && it.hours != Some(0);
    ensure!(statuses.iter().all(fits), "{name} has a status that it can't have");
    Ok(())
}

fn check_zombie(world: WorldRef<'_>, zombie: &Zombie) -> Result<(), BrokenInvariant> {
    let (name, valid_amounts) = (zombie.name, Amount::ZERO..=Amount::LIMIT);
    let is_in_range = (1..=world.content.settings.learning.zombie_top_level).contains(&zombie.level)
        && valid_amounts.contains(&zombie.experience)
        && (Amount::ZERO..=HAPPIEST).contains(&zombie.happiness)
        && (Percent::ZERO..=Percent::FULL).contains(&zombie.freshness)
        && (Percent::ZERO..=WORST_WOUNDS).contains(&zombie.wounds)
        && zombie.stored_at <= world.now
        && zombie.stored_at.since(zombie.meal_due) <= world.content.day()
        && zombie.surge.is_none_or(|(_, hours)| hours > 0)
        && zombie.fusion.is_none_or(|(_, body)| body.to_array().iter().all(|it| valid_amounts.contains(it)));
    ensure!(is_in_range, "a number of {name} is out of range");
    ensure!(zombie.nickname.as_deref().is_none_or(Zombie::is_nickname), "the nickname of {name} is not one line");
    ensure!(
        BTreeSet::from_iter(zombie.all_mutations()).len() == zombie.all_mutations().count(),
        "{name} has a mutation twice"
    );
    let post = if let Duty::Attending(it) | Duty::InLab(it) = zombie.duty { Some(it) } else { None };
    ensure!(
        post.iter().chain(&zombie.bed).all(|&it| world.buildings.find(it).is_some()),
        "{name} is at a building that is gone"
    );
    check_walk(world, &zombie.walk, name)?;
    check_statuses(world, &zombie.statuses, Host::Zombie, name)
}
