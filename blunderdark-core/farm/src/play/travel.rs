//! Travelling to regions, and sending zombies away from the farm.

use blunderdark_kernel::{
    traits::require,
    values::{Name, Ticks},
};

use crate::{
    Happening, Refusal,
    play::{
        WorldMut, checks, clock, delving, documents, orders,
        plan::{Plan, PlanResult},
        triggers,
    },
    refusal::known,
    rules::deed::Deed,
    state::{Subject, WorldRef, zombie::Duty},
};

pub(super) fn plan_travel(world: WorldRef<'_>, id: Name) -> PlanResult {
    let (ids, region) = (&world.content.ids.regions, known(&world.content.ids.regions, id)?);
    require(world.war.region != Some(id), || Refusal::AlreadySo { name: id, is: "where the necromancer is" })?;
    let (goods, price) =
        (ids.entry(region), checks::quote(world, &world.content.regions[region].terms, ids.entry(region))?);
    // From one region to another is as far as the further of them is from home.
    let takes =
        world.content.regions[region].journey.map(|ticks| world.stats().job_length(ticks, goods)).max(way_home(world));
    clock::end_of_wait(world, takes.unwrap_or_default())?;
    let plan = Plan::new(move |world| {
        end_visit(world);
        takes.into_iter().for_each(|ticks| clock::charge(world, ticks));
        world.war.region = Some(id);
        world.emit(Happening::Travelled { region: id });
        triggers::acquire(world, goods);
        triggers::complete_deed(world, Deed::Travel, Subject::Farm);
    });
    Ok(Plan { takes, ..plan.costing(price, goods) })
}

fn way_home(world: WorldRef<'_>) -> Option<Ticks> {
    world.absence().map(|(it, ticks)| world.stats().job_length(ticks, world.content.ids.regions.entry(it)))
}

pub(super) fn plan_return(world: WorldRef<'_>) -> PlanResult {
    let is_anyone_out = world.war.region.is_some() || world.war.delve.is_some() || world.league.squad.is_some();
    require(is_anyone_out, || Refusal::AlreadySo { name: world.content.entries[0].id, is: "where everyone is" })?;
    let takes = way_home(world);
    let plan = Plan::new(move |world| {
        delving::end_delve(world, false);
        documents::disband(world);
        end_visit(world);
        takes.into_iter().for_each(|ticks| clock::charge(world, ticks));
    });
    Ok(Plan { takes, ..plan })
}

/// The refusal of what can't be done from the region that the necromancer is visiting.
pub(super) fn refuse_from_afar(world: WorldRef<'_>) -> Refusal {
    Refusal::Away { region: world.war.region.unwrap_or(world.content.entries[0].id) }
}

/// Refuses if a party is in a dungeon or a squad is mustered, since only one group may be away at a time.
pub(super) fn check_nobody_is_out(world: WorldRef<'_>) -> Result<(), Refusal> {
    let out = world.war.delve.as_ref().map(|it| it.dungeon).or(world.league.squad.as_ref().map(|it| it.farm));
    out.map_or(Ok(()), |name| Err(Refusal::PartyOut { name }))
}

/// Ends the necromancer's visit to a region, if there is one, which deactivates the region's rules. A party that is in a
/// dungeon leaves with him.
pub(super) fn end_visit(world: &mut WorldMut<'_>) {
    let ids = &world.content.ids.regions;
    if let Some((id, region)) = world.war.region.take().and_then(|id| Some((id, ids.find(&id)?))) {
        delving::end_delve(world, false);
        world.ranks[ids.entry(region).as_usize()] = 0;
        world.mark_dirty();
        world.emit(Happening::Returned { from: id });
    }
}

/// Sends the named zombies away from the farm if `is_going`, and otherwise brings them home idle. Zombies that have
/// died are skipped.
pub(super) fn set_abroad(world: &mut WorldMut<'_>, names: &[Name], is_going: bool) {
    for &name in names {
        world
            .lookup()
            .zombie(name)
            .into_iter()
            .for_each(|who| orders::assign(world, who, if is_going { Duty::Abroad } else { Duty::Idle }));
    }
}
