//! Builds the report from a world.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Index, Resource, ResourceKind},
    simulation::Books,
    traits::told::Told,
    values::{Amount, Name, Percent, Span, Tick, Ticks},
};

use crate::{
    Report,
    derived::{
        combat_stats, conditions, meal_totals,
        modifiers::{self, ModifierTable},
    },
    play::{features, jobs, war::traps},
    query::{
        defence::{self, Routes},
        outlook, progress,
        report::{EventInfo, InhabitantInfo, JobInfo, RoomInfo, StatusInfo, Warning, WorkInfo},
    },
    rules::{stat::Occasion, tags::HolderKind},
    state::{
        ALTAR, WorldRef,
        holder::Subject,
        inhabitant::Inhabitant,
        room::{Job, JobSite},
        status::ActiveStatus,
        work::Work,
    },
};

pub(super) fn all_modifiers(world: WorldRef<'_>) -> ModifierTable {
    modifiers::modifier_table(world, Occasion::Always, world.subjects())
}

pub(crate) fn stocks(world: WorldRef<'_>, kind: ResourceKind) -> Amounts {
    let resources = &world.content.ids.resources;
    resources_of(world, kind).map(|it| (resources[it], world.treasury.stock(it, world.now))).gather()
}

pub(super) fn resources_of(world: WorldRef<'_>, kind: ResourceKind) -> impl Iterator<Item = Index<Resource>> {
    world.content.ids.resources.indices().filter(move |&it| world.content.resources[it].kind == kind)
}

/// Maps each currency's id to the value that `amount` gives for it, and omits those for which it gives `None`.
pub(super) fn by_resource(world: WorldRef<'_>, amount: impl Fn(Index<Resource>) -> Option<Amount>) -> Amounts {
    let resources = &world.content.ids.resources;
    resources_of(world, ResourceKind::Currency)
        .filter_map(|resource| Some((resources[resource], amount(resource)?)))
        .gather()
}

fn sum_by_resource(world: WorldRef<'_>, parts: impl Iterator<Item = (Index<Resource>, Amount)>) -> Amounts {
    let mut totals = Amounts::new();
    parts.for_each(|(resource, amount)| *totals.entry(world.content.ids.resources[resource]).or_default() += amount);
    totals
}

pub(crate) fn ledger(world: WorldRef<'_>) -> BTreeMap<Name, Books> {
    books(world, |kind| kind == ResourceKind::Currency)
}

/// Returns the books of the resources whose kind `is_wanted`.
pub(crate) fn books(world: WorldRef<'_>, is_wanted: fn(ResourceKind) -> bool) -> BTreeMap<Name, Books> {
    let (treasury, resources) = (world.treasury.as_of(world.now), &world.content.ids.resources);
    let books = |resource| treasury.books(resource, |source| source.id(world.content).into());
    let wanted = resources.indices().filter(|&it| is_wanted(world.content.resources[it].kind));
    wanted.map(|resource| (resources[resource], books(resource))).gather()
}

pub(super) fn storage_limits(world: WorldRef<'_>) -> Amounts {
    by_resource(world, |it| world.content.resources[it].storage.map(|_| world.treasury.stores[it.as_usize()].capacity))
}

/// Returns the average hourly cost of an inhabitant's meals: each portion divided by the hours between meals.
#[inline]
pub(crate) fn hourly_meal(world: WorldRef<'_>, who: usize) -> impl Iterator<Item = (Index<Resource>, Amount)> {
    let diet = &world.content.species[world.inhabitants[who].species].diet;
    meal_totals::meal_of(world, who).map(move |(resource, portion)| (resource, diet.hourly(portion)))
}

pub(super) fn build_report(world: WorldRef<'_>) -> Report {
    let (content, ids) = (world.content, &world.content.ids);
    let foreseen =
        world.events.iter().filter(|it| it.has_begun || it.due.since(world.now) <= world.phase_rates().foresight);
    let warning = content.warfare.as_ref().map_or(Ticks(0), |it| it.warning);
    let is_foreseen =
        |&next: &Tick| world.war.invasion.is_none() && next <= world.now + warning + world.phase_rates().foresight;
    let victories = world.reached.iter().filter(|&&milestone| content.milestones[milestone].is_victory);
    let warnings = warnings(world);
    Report {
        date: content.calendar.date(world.now),
        phase: content.calendar.phases[world.derived.phase],
        season: content.calendar.seasons[world.derived.season],
        floor_size: content.building.floor_size,
        altar_level: world.altar_level(),
        pace: world.pace.map(|it| ids.paces[it]),
        defeat: world.defeat(),
        resources: stocks(world, ResourceKind::Currency),
        items: stocks(world, ResourceKind::Item),
        reputation: stocks(world, ResourceKind::Reputation),
        tallies: stocks(world, ResourceKind::Tally),
        floors: world.floors.iter().map(|floor| floor.iter().map(|&terrain| ids.terrains[terrain]).collect()).collect(),
        digging: world.dig_job.as_ref().map(|job| job_info(world, JobSite::Dig, job)),
        entrance: world.rooms[world.derived.layout.entrance()].profile.name,
        traps: world
            .war
            .traps
            .iter()
            .filter(|trap| trap.site.is_none())
            .map(|trap| defence::trap_info(world, trap))
            .collect(),
        prisoners: world.war.prisoners.iter().map(|prisoner| defence::prisoner_info(world, prisoner)).collect(),
        invasion: world.war.invasion.as_ref().map(|invasion| defence::invasion_info(world, invasion)),
        foreseen_invasion: world.war.next.filter(is_foreseen).map(|next| time_until(world, next)),
        foreseen_invasion_ticks: world.war.next.filter(is_foreseen).map(|next| next.since(world.now)),
        last_invasion: world.war.outcome.clone(),
        progress: progress::victory_infos(world),
        rates: by_resource(world, |resource| Some(world.treasury.rate(resource))),
        meals: sum_by_resource(world, (0..world.inhabitants.len()).flat_map(|who| hourly_meal(world, who))),
        outlook: outlook::outlooks(world),
        storage: storage_limits(world),
        ledger: ledger(world),
        rooms: (0..world.rooms.len()).map(|room| room_info(world, room)).collect(),
        inhabitants: inhabitant_infos(world).collect(),
        population: world.inhabitants.len(),
        population_limit: world.population_limit(),
        researching: world.research_job.as_ref().map(|job| job_info(world, JobSite::Research, job)),
        researched: world.researched.iter().map(|&project| ids.projects[project]).collect(),
        milestones: world.reached.iter().map(|&milestone| ids.milestones[milestone]).collect(),
        victories: victories.map(|&milestone| ids.milestones[milestone]).collect(),
        omens: foreseen
            .map(|it| EventInfo {
                id: ids.events[it.kind],
                begun: it.has_begun,
                left: time_until(world, it.due),
                left_ticks: it.due.since(world.now),
            })
            .collect(),
        told_warnings: warnings.iter().map(|it| Told::named(it.clone(), &world.content.names)).collect(),
        warnings,
        names: world.content.names.clone(),
    }
}

fn time_until(world: WorldRef<'_>, then: Tick) -> Span {
    world.content.calendar.span(then.since(world.now))
}

pub(super) fn room_info(world: WorldRef<'_>, room_index: usize) -> RoomInfo {
    let (content, layout, room) = (world.content, &world.derived.layout, &world.rooms[room_index]);
    let name = |room: usize| world.rooms[room].profile.name;
    let flows = world.phase_rates().flows(room_index).filter(|flow| flow.rate > Amount::ZERO);
    let id = world.rooms.id_at(room_index);
    let works = world.works[world.works.partition_point(|it| it.room < id)..].iter().take_while(|it| it.room == id);
    let info = |it: &Work| WorkInfo {
        id: content.rules[it.rule].id,
        progress: it.progress.share(world.now),
        pace: it.progress.pace(),
        left_ticks: Some(it.progress.end()).filter(|&end| end != Tick::NEVER).map(|end| end.since(world.now)),
    };
    let upgrades = |are_features| {
        let upgrades = room.upgrades.iter().map(|&upgrade| &content.upgrades[upgrade]);
        upgrades.filter(|it| it.feature.is_some() == are_features).map(|it| it.id).collect()
    };
    let area = if room.is_link { 0 } else { room.footprint.shape.area() };
    let mut tiles = Vec::with_capacity(area);
    tiles.extend(room.footprint.tiles().take(area));
    RoomInfo {
        name: room.profile.name,
        kind: content.ids.rooms[room.kind],
        title: content.title(content.rooms[room.kind].entry).into(),
        hallway: room.is_hallway(content),
        floor: room.floor,
        at: room.footprint.at,
        link: room.is_link,
        tiles,
        built: room.is_built(),
        connected: layout.is_connected(room_index),
        working: world.is_working(room_index),
        doors: layout.doors(room_index).map(name).collect(),
        adjacent: layout.within(room_index, 1).map(name).collect(),
        inhabitants: assigned_to(world, room_index),
        capacity: room.capacity(content),
        upgrades: upgrades(false),
        features: upgrades(true),
        feature_slots: features::feature_slots(world, room_index),
        traps: world.traps_in(room_index).map(|(_, trap)| defence::trap_info(world, trap)).collect(),
        trap_slots: traps::trap_slots(world, room_index),
        fuses: conditions::holds(world, &content.fusion.room, Subject::Room(room_index)),
        statuses: status_infos(world, Subject::Room(room_index)),
        fear: room.fear,
        damage: room.damage,
        priority: room.has_priority,
        brood: room.brood.map(|species| content.ids.species[species]),
        rates: sum_by_resource(world, flows.map(|flow| (flow.resource, flow.rate))),
        work: works.map(info).collect(),
        orders: world.orders_of(room_index).map(|(_, order)| info(&order.work)).collect(),
        job: room.job.as_ref().map(|job| job_info(world, JobSite::Room(room_index), job)),
    }
}

/// Names those who are assigned to a room, oldest first. They are nearly always its occupants, which saves a search.
fn assigned_to(world: WorldRef<'_>, room: usize) -> Vec<Name> {
    let (id, count) = (world.rooms.id_at(room), world.derived.occupancy.assigned(room));
    let name_if_assigned = |who: &Inhabitant| who.is_assigned_to(id).then_some(who.profile.name);
    let mut names = Vec::with_capacity(count);
    names.extend(world.derived.occupancy.occupants(room).filter_map(|who| name_if_assigned(&world.inhabitants[who])));
    if names.len() == count { names } else { world.inhabitants.iter().filter_map(name_if_assigned).collect() }
}

pub(super) fn inhabitant_infos(
    world: WorldRef<'_>,
) -> impl ExactSizeIterator<Item = InhabitantInfo> + DoubleEndedIterator {
    let battle = modifiers::modifier_table(world, Occasion::InBattle, world.subjects_of_kind(HolderKind::Inhabitant));
    let mut routes = Routes::new();
    (0..world.inhabitants.len()).map(move |who| inhabitant_info(world, who, &battle, &mut routes))
}

pub(super) fn inhabitant_info(
    world: WorldRef<'_>,
    index: usize,
    battle: &ModifierTable,
    routes: &mut Routes,
) -> InhabitantInfo {
    let (content, who) = (world.content, &world.inhabitants[index]);
    let location = world.derived.occupancy.location(index).map(|room| &world.state.rooms[room]);
    InhabitantInfo {
        name: who.profile.name,
        kind: content.ids.species[who.species],
        title: content.title(content.species[who.species].entry).into(),
        room: who.room.and_then(|room| world.room_name(room)),
        also: who.extra_rooms.iter().filter_map(|&room| world.room_name(room)).collect(),
        at: location.map(|room| room.profile.name),
        floor: location.map(|room| room.floor),
        tile: location.map(defence::middle_tile),
        march: defence::march_info(world, index, routes),
        role: who.acting_role(content).map(|role| content.ids.roles[role]),
        lineage: who.lineage.iter().map(|&species| content.ids.species[species]).collect(),
        combat: combat_stats::fighter_stats(world, battle, index).combat,
        wounds: who.wounds,
        away: who.is_away,
        efficiency: world.inhabitant_stats(index).factor,
        scared: who.is_scared,
        hungry: who.is_hungry(content),
        unfed_hours: who.unfed_hours,
        statuses: status_infos(world, Subject::Inhabitant(index)),
    }
}

fn status_infos(world: WorldRef<'_>, subject: Subject) -> Vec<StatusInfo> {
    let left = |until| (until != Tick::NEVER).then(|| time_until(world, until));
    let info = |(status, &ActiveStatus { stacks, until })| StatusInfo {
        id: world.content.ids.statuses[status],
        stacks,
        left: left(until),
        left_ticks: (until != Tick::NEVER).then(|| until.since(world.now)),
    };
    world.statuses.of(world.holder(subject)).map(info).collect()
}

fn job_info(world: WorldRef<'_>, site: JobSite, job: &Job) -> JobInfo {
    let done = Amount::whole(world.now.since(job.began).0.into());
    JobInfo {
        on: jobs::job_name(world, site, job.kind),
        task: job.kind.task(world.content),
        progress: Percent(Amount::product([done], job.due.since(job.began).0)),
        left: time_until(world, job.due),
        left_ticks: job.due.since(world.now),
        paid: job.paid.amounts(&world.content.ids.resources),
    }
}

fn warnings(world: WorldRef<'_>) -> Vec<Warning> {
    let (layout, wants) = (&world.derived.layout, world.content.building.altar_links);
    let has = layout.doors(ALTAR).filter(|&room| world.rooms[room].is_built()).count();
    let rooms = world.rooms.iter().enumerate().filter(|(_, room)| room.is_chamber(world.content));
    let rooms = rooms.filter_map(|(index, room)| match room.profile.name {
        room if !layout.is_connected(index) => Some(Warning::Unconnected { room }),
        room => world.is_wrecked(index).then_some(Warning::Wrecked { room }),
    });
    (has < wants).then_some(Warning::AltarLinks { has, wants }).into_iter().chain(rooms).collect()
}
