//! Builds a [`Report`] from a world.

use alloc::{collections::BTreeMap, string::ToString, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Index, Resource, ResourceKind},
    simulation::Books,
    values::{Amount, Name, Percent, Tile},
};

use crate::{
    Report,
    content::{glossary::Wording, progress::MilestoneKind},
    derived::{combatants, walks},
    entries::kind,
    play::advancement,
    query::{
        campaign, outlook, raid,
        report::{HordeInfo, ZombieInfo},
        rows,
    },
    rules::{condition::State, deed::Deed, stat::Stat},
    state::{Subject, WorldRef, zombie::Duty},
};

/// Returns the stock of each resource whose kind is `wanted`.
pub(crate) fn stocks(world: WorldRef<'_>, wanted: fn(ResourceKind) -> bool) -> Amounts {
    by_resource(world, |resource| wanted(world.content.resources[resource].kind).then(|| world.stock(resource)))
}

/// Maps the id of each resource to the value that `read` gives for it, leaving out those with none.
fn by_resource<T>(world: WorldRef<'_>, read: impl Fn(Index<Resource>) -> Option<T>) -> BTreeMap<Name, T> {
    let ids = &world.content.ids.resources;
    ids.indices().filter_map(|resource| Some((ids[resource], read(resource)?))).gather()
}

/// Returns the income and spending of each currency, by source, settled up to the current tick.
pub(crate) fn ledger(world: WorldRef<'_>) -> BTreeMap<Name, Books> {
    books(world, |kind| kind == ResourceKind::Currency)
}

/// Returns the books of each resource whose kind is `wanted`.
pub(crate) fn books(world: WorldRef<'_>, wanted: fn(ResourceKind) -> bool) -> BTreeMap<Name, Books> {
    let (content, treasury) = (world.content, world.treasury.as_of(world.now));
    let books = |resource| treasury.books(resource, |source| source.label(content).to_string());
    by_resource(world, |resource| wanted(content.resources[resource].kind).then(|| books(resource)))
}

pub(super) fn build(world: WorldRef<'_>) -> Report {
    let (content, ids, calendar, Tile(width, height)) =
        (world.content, &world.content.ids, &world.content.calendar, world.derived.terrain.end);
    let [weather, next] = world.weather;
    let ranks = ids.skills.indices().map(|it| (ids.skills[it], world.ranks[ids.skills.entry(it).as_usize()]));
    let held = |kind| {
        let is_held = |&it: &Index<Resource>| content.resources[it].kind == kind && world.stock(it) > Amount::ZERO;
        ids.resources.indices().filter(is_held).map(|it| ids.resources[it]).collect()
    };
    let is_title = |&it: &Index<kind::Milestone>| {
        content.milestones[it].kind == MilestoneKind::Title && world.has(ids.milestones.entry(it))
    };
    let (hint, hint_message) = Wording::split(hint(world));
    let zombies = rows::all_zombies(world);
    Report {
        names: content.names.clone(),
        date: calendar.date(world.now),
        phase: calendar.phases[calendar.phase(world.now)],
        season: calendar.seasons[calendar.season(world.now)],
        weather: ids.weather[weather.kind],
        forecast: world
            .stats()
            .is_flagged(Subject::Farm, Stat::Forecast)
            .then(|| rows::spell(world, ids.weather[next.kind], weather.until)),
        omens: world.events.iter().map(|it| rows::spell(world, ids.events[it.kind], it.until)).collect(),
        level: world.level,
        next_level_at: advancement::next_level_at(world),
        necromancer: walks::necromancer_at(world),
        light: Percent(world.stats().value(Subject::Farm, Stat::Light)),
        hint,
        hint_message,
        resources: stocks(world, |_| true),
        items: held(ResourceKind::Item),
        friendships: held(ResourceKind::Reputation),
        rates: by_resource(world, |it| Some(world.treasury.rate(it)).filter(|&rate| rate > Amount::ZERO)),
        storage: by_resource(world, |it| {
            content.resources[it].storage.map(|_| world.treasury.stores[it.as_usize()].capacity)
        }),
        outlook: outlook::all(world, &|who| zombies[who].meal),
        horde: horde_info(world, &zombies),
        zombies,
        buildings: rows::all_buildings(world),
        lands: world.had(&ids.lands),
        size: [width, height],
        ground: world.ground_by_id(),
        skills: ranks.filter(|&(_, rank)| rank > 0).gather(),
        research: world.had(&ids.projects),
        milestones: world.had(&ids.milestones),
        discovered: [world.had(&ids.breeds), world.had(&ids.mutations)].concat(),
        done: Deed::ALL.iter().map(|it| Name::from_static(it.word())).zip(world.deeds).gather(),
        victories: Vec::from_iter(world.had(&ids.milestones).into_iter().filter(|id| content.is_victory(id))),
        wave_size: combatants::waves(world)[0],
        waves: combatants::waves(world)[1],
        battle: campaign::battle_info(world),
        raid: raid::raid_info(world),
        stashes: world.war.stashes.clone(),
        titles: ids.milestones.ids_of(&Vec::from_iter(ids.milestones.indices().filter(is_title))),
        fastest_victory: world.fastest_victory.map(|it| calendar.span(it)),
        last_battle: world.war.last.clone(),
        targets: campaign::targets_info(world),
        region: world.war.region,
        delve: campaign::delve_info(world),
        dungeons: world.had(&ids.dungeons),
        quests: campaign::journal(world),
        collections: campaign::collections(world),
        rating: world.stats().chance(Subject::Farm, Stat::Rating),
        ledger: ledger(world),
    }
}

/// Returns the hint of the first tutorial step that is not reached and not blocked by another. A quiet game has no
/// hints.
fn hint(world: WorldRef<'_>) -> Option<&Wording> {
    let steps = world
        .content
        .ids
        .milestones
        .indices()
        .filter(|&it| !world.is_quiet && world.content.milestones[it].kind == MilestoneKind::Tutorial);
    steps.filter(|&it| campaign::is_next(world, it)).find_map(|it| world.content.milestones[it].hint.as_ref())
}

fn horde_info(world: WorldRef<'_>, zombies: &[ZombieInfo]) -> HordeInfo {
    let active = || (0..zombies.len()).filter(|&who| world.zombies[who].duty != Duty::Stored);
    let count = |state| active().filter(|&who| world.conditions().is_in(state, Subject::Zombie(who))).count();
    HordeInfo {
        active: world.active(),
        limit: world.derived.horde,
        stored: zombies.len() - world.active(),
        crypt: world.derived.crypt,
        happy: count(State::Happy),
        hungry: count(State::Hungry),
        meals: active().map(|who| zombies[who].meal).sum(),
    }
}
