//! Answers `explain` queries with breakdowns of rates, costs, storage, fear and combat stats.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    message,
    text::{Message, Value, term},
    traits::{Breakdown, UnknownTopic},
    values::{Amount, Name, Percent, Rate},
};

use crate::{
    derived::{
        combat_stats, fear,
        labour::{self, WorkerTerm},
        modifiers::{self, Contribution, ModifierTable},
        pricing,
        production::{self, Bonuses, IncomeDetail, Product},
    },
    ids::kind,
    play::jobs,
    query::{explain_costs, reporting},
    rules::stat::{Layer, Occasion, Stat},
    state::{WorldRef, holder::Subject},
};

/// A number that can be explained. Each `usize` is the index of a room or an inhabitant.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Income(Index<Resource>),
    Storage(Index<Resource>),
    Meals,
    Population,
    Room(usize),
    Fear(usize),
    Worker(usize),
    Courage(usize),
    Fighter(usize),
    RoomCost(Index<kind::Room>),
    RecruitCost(Index<kind::Species>),
    ProjectCost(Index<kind::Project>),
    UpgradeCost(usize, Index<kind::Upgrade>),
    RepairCost(usize),
}

/// Makes a breakdown line for a multiplier, which is shown as `x1.5`.
pub(super) fn times(label: impl Into<Value>, factor: Amount) -> Breakdown {
    Breakdown::told(label, Value::times(factor))
}

pub(super) fn resource_term(world: WorldRef<'_>, resource: Index<Resource>) -> Value {
    term("resource", world.content.ids.resources[resource])
}

/// Lists every topic with the text that selects it. If two topics have the same text, a look-up finds the earlier one.
pub(super) fn all_topics(world: WorldRef<'_>) -> Vec<(String, Topic)> {
    let (content, ids) = (world.content, &world.content.ids);
    let mut topics = Vec::new();
    let is_currency = |&(_, it): &(Name, Index<Resource>)| content.resources[it].kind == ResourceKind::Currency;
    for (id, resource) in ids.resources.iter().zip(ids.resources.indices()).filter(is_currency) {
        topics.push((id.to_string(), Topic::Income(resource)));
        topics.extend(content.resources[resource].storage.map(|_| (format!("storage.{id}"), Topic::Storage(resource))));
    }
    for (index, room) in world.rooms.iter().enumerate() {
        let name = room.profile.name;
        topics.extend([(name.to_string(), Topic::Room(index)), (format!("{name}.fear"), Topic::Fear(index))]);
        topics.push((format!("cost.{name}.repair"), Topic::RepairCost(index)));
        for &it in content.rooms[room.kind].upgrades.iter().filter(|&&it| jobs::is_next_upgrade(world, room, it)) {
            topics.push((format!("cost.{name}.{}", content.upgrades[it].id), Topic::UpgradeCost(index, it)));
        }
    }
    for (index, name) in world.inhabitants.iter().map(|who| who.profile.name).enumerate() {
        topics.extend([(name.to_string(), Topic::Worker(index)), (format!("{name}.fear"), Topic::Courage(index))]);
        topics.push((format!("{name}.combat"), Topic::Fighter(index)));
    }
    topics.extend([("meals".into(), Topic::Meals), ("population".into(), Topic::Population)]);
    let rooms = ids.rooms.indices().filter(|&kind| kind != content.start.altar);
    topics.extend(rooms.map(|it| (format!("cost.{}", ids.rooms[it]), Topic::RoomCost(it))));
    topics.extend(ids.species.indices().map(|it| (format!("cost.{}", ids.species[it]), Topic::RecruitCost(it))));
    topics.extend(ids.projects.indices().map(|it| (format!("cost.{}", ids.projects[it]), Topic::ProjectCost(it))));
    topics
}

pub(super) fn explain_topic(world: WorldRef<'_>, asked: &str) -> Result<Breakdown, UnknownTopic> {
    let parts = asked.split('.').map(|part| part.parse::<Name>().map(|name| name.to_string()));
    let (standard, topics) = (parts.collect::<Result<Vec<_>, _>>().unwrap_or_default().join("."), all_topics(world));
    let Some(&(_, topic)) = topics.iter().find(|(text, _)| *text == standard) else {
        return Err(UnknownTopic::new(asked, topics.into_iter().map(|(text, _)| text).collect()));
    };
    let table = &reporting::all_modifiers(world);
    let breakdown = match topic {
        Topic::Income(resource) => explain_income(world, table, resource),
        Topic::Storage(resource) => explain_storage(world, table, resource),
        Topic::Meals => explain_meals(world, table),
        Topic::Population => explain_population(world),
        Topic::Room(room) => explain_room(world, table, room),
        Topic::Fear(room) => explain_fear(world, table, room),
        Topic::Worker(who) => explain_worker(world, table, who),
        Topic::Courage(who) => explain_courage(world, table, who),
        Topic::Fighter(who) => explain_fighter(world, who),
        Topic::RoomCost(kind) => {
            let is_hallway = kind == world.content.building.hallway;
            let quote = if is_hallway { pricing::hallway_quote(world, 1) } else { pricing::room_quote(world, kind) };
            explain_costs::explain_quote(world, &quote, ("rooms", "room"), world.content.ids.rooms[kind])
        }
        Topic::RecruitCost(it) => explain_costs::explain_quote(
            world,
            &pricing::recruit_quote(world, it, 0),
            ("inhabitants", "inhabitant"),
            world.content.ids.species[it],
        ),
        Topic::ProjectCost(it) => explain_costs::explain_quote(
            world,
            &pricing::project_quote(world, it),
            ("research", "project"),
            world.content.ids.projects[it],
        ),
        Topic::UpgradeCost(room, upgrade) => explain_costs::explain_upgrade(world, room, upgrade),
        Topic::RepairCost(room) => explain_costs::explain_repair(world, room),
    };
    Ok(breakdown.named(&world.content.names))
}

/// Makes a breakdown line for each modifier on a subject that passes `wanted`, in the order in which they were applied.
fn explain_modifiers(
    world: WorldRef<'_>,
    table: &ModifierTable,
    on: Subject,
    wanted: impl Fn(&Contribution) -> bool,
) -> Vec<Breakdown> {
    table.on(on).iter().filter(|it| wanted(it)).map(|it| explain_modifier(world, it, on)).collect()
}

pub(super) fn explain_modifier(world: WorldRef<'_>, contribution: &Contribution, on: Subject) -> Breakdown {
    let rule = &world.content.rules[contribution.rule];
    let holder = world.name(contribution.from).filter(|_| contribution.from != on);
    let label =
        holder.map_or_else(|| rule.label(), |holder| message!(EXPLAIN_RULE_OF, rule = rule.label(), holder).into());
    Breakdown::told(label, contribution.stat.show(contribution.amount, &world.content.calendar))
        .with_origin(rule.origin.clone())
}

/// Returns the path in the game data of a field of the room's kind, such as `rooms.crystal-mine.cost`.
pub(super) fn room_origin(world: WorldRef<'_>, room: usize, field: &str) -> String {
    format!("rooms.{}.{field}", world.content.ids.rooms[world.rooms[room].kind])
}

fn explain_income(world: WorldRef<'_>, table: &ModifierTable, resource: Index<Resource>) -> Breakdown {
    let mut whole = Breakdown::told(
        message!(EXPLAIN_INCOME, resource = resource_term(world, resource)),
        Rate(world.treasury.rate(resource)),
    );
    for room in 0..world.rooms.len() {
        let incomes = production::income_details(world, table.on(Subject::Room(room)), room)
            .into_iter()
            .filter(|it| it.flow.resource == resource);
        whole.parts.extend(incomes.map(|it| explain_income_detail(world, table, room, it)));
    }
    whole
}

fn explain_room(world: WorldRef<'_>, table: &ModifierTable, room: usize) -> Breakdown {
    let incomes = production::income_details(world, table.on(Subject::Room(room)), room);
    let mut parts = Vec::from_iter(incomes.into_iter().map(|it| explain_income_detail(world, table, room, it)));
    if production::has_work(world, room) {
        let bonuses = explain_bonuses(
            world,
            table,
            room,
            Product::Work,
            production::room_bonuses(world, table.on(Subject::Room(room)), room, Product::Work),
        );
        let pace = times(message!(EXPLAIN_PACE_OF_WORK), world.phase_rates().pace(room));
        parts.push(pace.with(explain_labour(world, table, room)).with(bonuses));
    }
    let state = match &world.rooms[room] {
        it if !it.is_built() => message!(EXPLAIN_BEING_BUILT),
        it if it.is_coming_down() => message!(EXPLAIN_COMING_DOWN),
        _ if world.is_wrecked(room) => message!(EXPLAIN_WRECKED),
        _ if !world.is_working(room) => message!(EXPLAIN_NOT_CONNECTED),
        _ => message!(EXPLAIN_WORKING),
    };
    Breakdown::told(world.rooms[room].profile.name, state).with(parts)
}

fn explain_income_detail(
    world: WorldRef<'_>,
    table: &ModifierTable,
    room: usize,
    IncomeDetail { flow, line, made, cause }: IncomeDetail<'_>,
) -> Breakdown {
    let (resource, subject) = (flow.resource, Subject::Room(room));
    let label =
        message!(EXPLAIN_INCOME_FROM, resource = resource_term(world, resource), room = world.rooms[room].profile.name);
    let mut whole = Breakdown::told(label, Rate(flow.rate));
    if let Some(cause) = cause {
        let is_share = matches!(cause.stat, Stat::Byproduct(_) | Stat::Diverts(_));
        whole.parts.extend(is_share.then(|| Breakdown::told(message!(EXPLAIN_ALL_MADE), Rate(made))));
        whole.parts.push(explain_modifier(world, cause, subject));
        let is_exchanged = |it: &Contribution| it.stat == Stat::Exchange && matches!(cause.stat, Stat::Diverts(_));
        whole.parts.extend(explain_modifiers(world, table, subject, is_exchanged));
        return whole.with(explain_bonuses(world, table, room, line.product, line.bonuses));
    }
    let own = world.content.rooms[world.rooms[room].kind].produces.of(resource);
    let origin = room_origin(world, room, &format!("produces.{}", world.content.ids.resources[resource]));
    let base = match explain_modifiers(world, table, subject, |it| it.stat == Stat::Produces(resource)) {
        added if added.is_empty() => Breakdown::told(message!(EXPLAIN_BASE), Rate(own)).with_origin(origin),
        added => {
            let own =
                (own > Amount::ZERO).then(|| Breakdown::told(message!(EXPLAIN_ITS_OWN), Rate(own)).with_origin(origin));
            Breakdown::told(message!(EXPLAIN_BASE), Rate(line.base)).with(own).with(added)
        }
    };
    let bonuses = explain_bonuses(world, table, room, Product::Made(resource), line.bonuses);
    whole.with([base]).with(explain_labour(world, table, room)).with(bonuses)
}

fn explain_labour(world: WorldRef<'_>, table: &ModifierTable, room: usize) -> Vec<Breakdown> {
    let labour = labour::labour_in(world, room);
    let staffing =
        times(message!(EXPLAIN_STAFFING, workers = labour.workers), labour.staffing).with_origin("living.extraWorker");
    let workers = labour::workers_in(world, room).map(|(who, _)| explain_worker(world, table, who));
    let mean = times(message!(EXPLAIN_MEAN_WORKER_FACTOR), Amount::product([labour.factors], labour.workers));
    [staffing].into_iter().chain((labour.workers > 0).then(|| mean.with(workers))).collect()
}

fn explain_bonuses(
    world: WorldRef<'_>,
    table: &ModifierTable,
    room: usize,
    product: Product,
    bonuses: Bonuses,
) -> Vec<Breakdown> {
    let of = |is_world| {
        let is_wanted = |it: &Contribution| product.is_raised_by(it.stat) && (it.layer == Layer::World) == is_world;
        explain_modifiers(world, table, Subject::Room(room), is_wanted)
    };
    let damage = Some(world.rooms[room].damage).filter(|&damage| damage > Percent::ZERO);
    let damage = damage.map(|damage| Breakdown::told(message!(EXPLAIN_DAMAGE), Percent(-damage.0)));
    // A minimum takes the place of room bonuses that come to less.
    let is_least = |it: &Contribution| product.has_minimum_from(it.stat);
    let least: Amount = table.on(Subject::Room(room)).iter().filter(|it| is_least(it)).map(|it| it.amount).sum();
    let is_at_least = least > Amount::ZERO && bonuses.room + world.rooms[room].damage.0 == Amount::ONE + least;
    let own = if is_at_least { explain_modifiers(world, table, Subject::Room(room), is_least) } else { of(false) };
    let layers = [
        times(message!(EXPLAIN_ROOM_BONUSES), bonuses.room).with(own).with(damage),
        times(message!(EXPLAIN_WORLD_BONUSES), bonuses.world).with(of(true)),
    ];
    layers.into_iter().filter(|layer| !layer.parts.is_empty()).collect()
}

fn explain_worker(world: WorldRef<'_>, table: &ModifierTable, who: usize) -> Breakdown {
    let (worker, id) = (
        labour::worker_of(world, table.on(Subject::Inhabitant(who)), who),
        world.content.ids.species[world.inhabitants[who].species],
    );
    let base =
        times(message!(EXPLAIN_BASE_EFFICIENCY), worker.base).with_origin(format!("inhabitants.{id}.baseEfficiency"));
    let terms = WorkerTerm::ALL
        .into_iter()
        .zip([
            message!(EXPLAIN_APTITUDE),
            message!(EXPLAIN_TRAIT_BONUSES),
            message!(EXPLAIN_FEAR),
            message!(EXPLAIN_HUNGER),
        ])
        .map(|(term, label)| {
            let modifiers =
                explain_modifiers(world, table, Subject::Inhabitant(who), |it| WorkerTerm::of(it) == Some(term));
            times(label, worker.terms[term as usize]).with(modifiers)
        });
    let whole = times(world.inhabitants[who].profile.name, worker.factor());
    whole.with((worker.base != Amount::ONE).then_some(base)).with(terms.filter(|term| !term.parts.is_empty()))
}

fn explain_fear(world: WorldRef<'_>, table: &ModifierTable, room: usize) -> Breakdown {
    let (fear, sampled) = (fear::fear_in(world, room, None), world.rooms[room].fear);
    let base = if world.rooms[room].is_built() { world.content.rooms[world.rooms[room].kind].fear } else { 0 };
    let own = Breakdown::told(message!(EXPLAIN_OWN_FEAR), world.room_stats(room).fear.max(0))
        .with([Breakdown::told(message!(EXPLAIN_BASE), base).with_origin(room_origin(world, room, "baseFearLevel"))])
        .with(explain_modifiers(world, table, Subject::Room(room), |it| it.stat == Stat::Fear));
    let doors = fear::fear_sources(world, room, None).map(|other| {
        Breakdown::told(message!(EXPLAIN_DOOR, room = world.rooms[other].profile.name), Value::from(1).signed())
            .with_origin("living.fearSpreadsAt")
    });
    let drift = (i32::from(sampled) != fear).then(|| Breakdown::told(message!(EXPLAIN_NEXT_SAMPLE), fear));
    Breakdown::told(message!(EXPLAIN_FEAR_IN, room = world.rooms[room].profile.name), sampled)
        .with([own])
        .with(doors)
        .with(explain_modifiers(world, table, Subject::Room(room), |it| it.stat == Stat::Ward))
        .with(drift)
}

fn explain_courage(world: WorldRef<'_>, table: &ModifierTable, index: usize) -> Breakdown {
    let (who, location) = (&world.inhabitants[index], fear::worst_workplace(world, index).map(|it| it.0));
    let ignored = location.map_or(0, |room| fear::fear_in(world, room, None)) - fear::fear_felt(world, index);
    let felt = Breakdown::told(message!(EXPLAIN_FEAR_FELT), fear::fear_felt(world, index))
        .with(location.map(|room| explain_fear(world, table, room)))
        .with((ignored > 0).then(|| Breakdown::told(message!(EXPLAIN_OWN_KIND), -ignored)));
    let is_courage = |it: &Contribution| matches!(it.stat, Stat::Courage | Stat::Fearless | Stat::Terrified);
    let courage = Breakdown::told(message!(EXPLAIN_COURAGE), world.content.species[who.species].courage)
        .with_origin("living.courage");
    Breakdown::told(who.profile.name, message!(EXPLAIN_SCARED, scared = who.is_scared))
        .with([felt, courage])
        .with(explain_modifiers(world, table, Subject::Inhabitant(index), is_courage))
}

fn explain_fighter(world: WorldRef<'_>, index: usize) -> Breakdown {
    let (battle, who) = (
        &modifiers::modifier_table(world, Occasion::InBattle, [Subject::Inhabitant(index)]),
        &world.inhabitants[index],
    );
    let (now, origin) = (
        combat_stats::fighter_stats(world, battle, index),
        format!("inhabitants.{}.combat", world.content.ids.species[who.species]),
    );
    let part = |label: Message, value: Amount, base: Amount, stats: &[Stat]| {
        let modifiers = explain_modifiers(world, battle, Subject::Inhabitant(index), |it| stats.contains(&it.stat));
        Breakdown::told(label, value)
            .with([Breakdown::told(message!(EXPLAIN_BASE), base).with_origin(origin.as_str())])
            .with(modifiers)
    };
    Breakdown::told(message!(EXPLAIN_POWER, who = who.profile.name), now.combat.power()).with([
        part(message!(EXPLAIN_HEALTH), now.combat.health, who.combat.health, &[Stat::HitPoints, Stat::Health]),
        part(message!(EXPLAIN_ATTACK), now.combat.attack, who.combat.attack, &[Stat::Attack, Stat::AttackBonus]),
        part(message!(EXPLAIN_DEFENSE), now.combat.defense, who.combat.defense, &[Stat::Defense, Stat::DefenseBonus]),
        part(message!(EXPLAIN_SPEED), now.combat.speed, who.combat.speed, &[Stat::Speed]),
        times(message!(EXPLAIN_DAMAGE), now.damage).with(explain_modifiers(
            world,
            battle,
            Subject::Inhabitant(index),
            |it| it.stat == Stat::Damage,
        )),
    ])
}

fn explain_storage(world: WorldRef<'_>, table: &ModifierTable, resource: Index<Resource>) -> Breakdown {
    let (it, id) = (&world.content.resources[resource], world.content.ids.resources[resource]);
    Breakdown::told(
        message!(EXPLAIN_STORAGE, resource = resource_term(world, resource)),
        production::capacity_of(world, table.on(Subject::Dungeon), resource),
    )
    .with([Breakdown::told(message!(EXPLAIN_BASE), it.storage.unwrap_or_default())
        .with_origin(format!("resources.{id}.storage"))])
    .with(explain_modifiers(world, table, Subject::Dungeon, |it| it.stat == Stat::Storage(resource)))
    .with(explain_modifiers(world, table, Subject::Dungeon, |it| it.stat == Stat::StorageBonus(resource)))
    .with(explain_modifiers(world, table, Subject::Dungeon, |it| it.stat == Stat::StorageFactor(resource)))
}

fn explain_meals(world: WorldRef<'_>, table: &ModifierTable) -> Breakdown {
    let parts = world.content.ids.resources.indices().map(|resource| {
        let share =
            |who| reporting::hourly_meal(world, who).find(|&(it, _)| it == resource).map(|(_, amount)| (who, amount));
        let shares = || (0..world.inhabitants.len()).filter_map(share);
        let diners = shares().map(|(who, amount)| {
            let origin = format!("inhabitants.{}.diet", world.content.ids.species[world.inhabitants[who].species]);
            let appetite = explain_modifiers(world, table, Subject::Inhabitant(who), |it| it.stat == Stat::Appetite);
            Breakdown::told(world.inhabitants[who].profile.name, Rate(amount)).with_origin(origin).with(appetite)
        });
        Breakdown::told(resource_term(world, resource), Rate(shares().map(|(_, it)| it).sum())).with(diners)
    });
    Breakdown::told(message!(EXPLAIN_MEALS), message!(EXPLAIN_DINERS, count = world.inhabitants.len()))
        .with(parts.filter(|it| !it.parts.is_empty()))
}

fn explain_population(world: WorldRef<'_>) -> Breakdown {
    let chambers = world.rooms.iter().enumerate().filter(|(_, room)| room.is_chamber(world.content));
    let slots = chambers.map(|(index, room)| {
        Breakdown::told(room.profile.name, room.capacity(world.content)).with_origin(room_origin(
            world,
            index,
            "maxInhabitants",
        ))
    });
    let spare =
        Breakdown::told(message!(EXPLAIN_SPARE_BEDS), world.content.living.spare_beds).with_origin("living.spareBeds");
    Breakdown::told(message!(EXPLAIN_POPULATION_LIMIT), world.population_limit()).with([spare]).with(slots)
}
