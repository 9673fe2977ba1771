//! Builds a [`Report`] from a world.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Index, Resource, ResourceKind},
    simulation::Books,
    values::{Amount, Name, Percent, Tick, Tile},
};

use crate::{
    Report,
    content::{glossary::Wording, progress::MilestoneKind},
    derived::{combatants, rates, walks},
    entries::kind,
    play::{advancement, crops, jobs},
    query::{
        campaign, raid,
        report::{BuildingInfo, CropInfo, HordeInfo, JobInfo, SpellInfo, ZombieInfo},
    },
    rules::{condition::State, deed::Deed, stat::Stat},
    state::{
        Subject, WorldRef,
        building::Crop,
        zombie::{ActiveStatus, Duty, Zombie},
    },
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
    let (content, treasury) = (world.content, world.treasury.as_of(world.now));
    let books = |resource| treasury.books(resource, |source| source.label(content).to_string());
    by_resource(world, |resource| (content.resources[resource].kind == ResourceKind::Currency).then(|| books(resource)))
}

fn period_info(world: WorldRef<'_>, id: Name, end: Tick) -> SpellInfo {
    SpellInfo { id, left: (end != Tick::NEVER).then(|| world.content.calendar.span(end.since(world.now))) }
}

/// Describes something that ends after `hours` hour boundaries, or never for `None`.
fn for_hours(world: WorldRef<'_>, id: Name, hours: Option<u32>) -> SpellInfo {
    period_info(
        world,
        id,
        hours.map_or(Tick::NEVER, |hours| world.now.next_multiple(world.content.calendar.hour(), hours)),
    )
}

fn statuses_info(world: WorldRef<'_>, statuses: &[ActiveStatus]) -> Vec<SpellInfo> {
    statuses.iter().map(|it| for_hours(world, world.content.ids.statuses[it.status], it.hours)).collect()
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
    Report {
        date: calendar.date(world.now),
        phase: calendar.phases[calendar.phase(world.now)],
        season: calendar.seasons[calendar.season(world.now)],
        weather: ids.weather[weather.kind],
        forecast: world
            .stats()
            .is_flagged(Subject::Farm, Stat::Forecast)
            .then(|| period_info(world, ids.weather[next.kind], weather.until)),
        omens: world.events.iter().map(|it| period_info(world, ids.events[it.kind], it.until)).collect(),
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
        horde: horde_info(world),
        zombies: (0..world.zombies.len()).map(|who| zombie_info(world, who)).collect(),
        buildings: (0..world.buildings.len()).map(|index| building_info(world, index)).collect(),
        lands: world.had(&ids.lands),
        size: [width, height],
        ground: world.ground_by_id(),
        skills: ranks.filter(|&(_, rank)| rank > 0).gather(),
        research: world.had(&ids.projects),
        milestones: world.had(&ids.milestones),
        discovered: [world.had(&ids.breeds), world.had(&ids.mutations)].concat(),
        done: Deed::ALL.iter().map(|it| it.id()).zip(world.deeds).gather(),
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

fn horde_info(world: WorldRef<'_>) -> HordeInfo {
    let active = Vec::from_iter((0..world.zombies.len()).filter(|&who| world.zombies[who].duty != Duty::Stored));
    let count = |state| active.iter().filter(|&&who| world.conditions().is_in(state, Subject::Zombie(who))).count();
    HordeInfo {
        active: active.len(),
        limit: world.derived.horde,
        stored: world.zombies.len() - active.len(),
        crypt: world.derived.crypt,
        happy: count(State::Happy),
        hungry: count(State::Hungry),
        meals: active.iter().map(|&who| world.stats().meal(who)).sum(),
    }
}

pub(super) fn zombie_info(world: WorldRef<'_>, who: usize) -> ZombieInfo {
    let (content, ids, zombie, subject) =
        (world.content, &world.content.ids, &world.zombies[who], Subject::Zombie(who));
    let name_of = |id| world.buildings.find(id).map(|it| it.name);
    let (duty, post) = match zombie.duty {
        Duty::Idle => ("roam", None),
        Duty::Following => ("follow", None),
        Duty::Patrolling => ("patrol", None),
        Duty::Attending(building) => ("attend", name_of(building)),
        Duty::InLab(lab) => ("lab", name_of(lab)),
        Duty::Stored => ("store", None),
        Duty::Abroad => ("abroad", None),
    };
    ZombieInfo {
        name: zombie.name,
        nickname: zombie.nickname.as_deref().map(String::from),
        kind: ids.breeds[zombie.breed],
        tier: ids.tiers[zombie.tier(content)],
        quality: ids.qualities[zombie.quality],
        personality: ids.personalities[zombie.personality],
        fused: zombie.fusion.is_some(),
        level: zombie.level,
        experience: zombie.experience,
        body: world.stats().body(who),
        hits: world.stats().value(subject, Stat::Hits),
        range: world.stats().value(subject, Stat::Range),
        dodge: world.stats().chance(subject, Stat::Dodge),
        traits: combatants::traits(world, subject, Stat::Trait).gather(),
        kills: zombie.kills,
        guard: world.stats().is_flagged(subject, Stat::Guard),
        happiness: zombie.happiness,
        mood: zombie.mood(content).word(),
        freshness: zombie.freshness,
        wounds: zombie.wounds,
        meal: world.stats().meal(who),
        fed: zombie.is_fed,
        hungry: zombie.is_hungry,
        enlisted: zombie.is_enlisted,
        mutations: zombie.mutations.iter().map(|&it| ids.mutations[it]).collect(),
        surge: zombie.surge.map(|(it, hours)| for_hours(world, ids.mutations[it], Some(hours))),
        statuses: statuses_info(world, &zombie.statuses),
        duty,
        post,
        doing: zombie.doing.map(|it| ids.activities[it]),
        at: zombie.is_present(content).then(|| walks::zombie_at(world, zombie)),
        shelter: zombie.bed.and_then(name_of),
    }
}

pub(super) fn building_info(world: WorldRef<'_>, index: usize) -> BuildingInfo {
    let (ids, building, id) = (&world.content.ids, &world.buildings[index], world.buildings.id_at(index));
    let is_here = |zombie: &&Zombie| [Duty::Attending(id), Duty::InLab(id)].contains(&zombie.duty);
    BuildingInfo {
        name: building.name,
        kind: ids.buildings[building.kind],
        at: building.footprint.at,
        turns: building.turns,
        tiles: building.footprint.tiles().collect(),
        level: building.level,
        working: building.is_working(),
        damage: building.damage,
        shut: building.is_shut,
        lab: world.content.buildings[building.kind].is_lab,
        library: world.content.buildings[building.kind].researches > 0,
        food: building.food,
        zombies: world.zombies.iter().filter(is_here).map(|zombie| zombie.name).collect(),
        produces: rates::output(world, index).amounts(&ids.resources),
        job: building.job.as_ref().map(|job| JobInfo {
            task: jobs::task(world, index, job.work),
            done: job.progress.share(world.now),
            left: jobs::time_left(world, &job.progress),
            paid: job.paid.amounts(&ids.resources),
        }),
        crop: building.crop.as_ref().map(|crop| crop_info(world, index, crop)),
    }
}

fn crop_info(world: WorldRef<'_>, plot: usize, crop: &Crop) -> CropInfo {
    let (content, subject) = (world.content, Subject::Crop(plot));
    CropInfo {
        seed: content.ids.seeds[crop.seed],
        zombie: crop.name,
        stage: content.settings.growing.stages[usize::from(crop.stage)],
        ripe: crop.is_ripe(),
        grown: crop.growth.share(world.now),
        growth: Percent(rates::growth(world, plot)),
        left: jobs::time_left(world, &crop.growth),
        dry: crop.is_dry(world.now),
        wet_for: content.calendar.span(crop.dry_from.since(world.now)),
        score: world.stats().score(plot, crop),
        mutation: world.stats().chance(subject, Stat::Mutation),
        twins: world.stats().chance(subject, Stat::Twins),
        doomed: crops::will_fail(world, plot, crop),
        statuses: statuses_info(world, &crop.statuses),
    }
}
