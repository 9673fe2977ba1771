//! Builds the breakdowns that explain incomes, prices, stats and refusals.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    message,
    text::{self, Joint, Tell, Value},
    traits::{Breakdown, Reason, UnknownTopic},
    values::{Amount, Name, Percent, Rate},
};

use crate::{
    Body, Command, Refusal,
    derived::rates,
    entries::{Entry, Holder, SubjectKind},
    play::commands,
    rules::stat::{Bonus, Stat},
    state::{LedgerSource, Subject, WorldRef},
};

/// A number or an entity that [`topic`] can explain.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Income(Index<Resource>),
    Storage(Index<Resource>),
    Price(Index<Entry>),
    Stat(Subject, Stat),
    /// A building, a crop or a zombie, with all of its modified stats.
    Entity(Subject),
}

/// Converts a camelCase key to kebab-case.
fn kebab(key: &str) -> String {
    key.chars().flat_map(|it| it.is_uppercase().then_some('-').into_iter().chain([it.to_ascii_lowercase()])).collect()
}

/// Lists every topic, with the text that asks for it.
pub(super) fn topics(world: WorldRef<'_>) -> Vec<(String, Topic)> {
    let (content, ids) = (world.content, &world.content.ids);
    let mut topics =
        Vec::from_iter(ids.resources.indices().map(|it| (ids.resources[it].to_string(), Topic::Income(it))));
    let limited = ids.resources.indices().filter(|&it| content.resources[it].storage.is_some());
    topics.extend(limited.map(|it| (format!("storage.{}", ids.resources[it]), Topic::Storage(it))));
    topics.extend(stats_of(Subject::Farm).map(|stat| (kebab(&stat.key(ids)), Topic::Stat(Subject::Farm, stat))));
    let priced = content.obtainable().into_iter().filter(|(.., cost)| cost.is_some()).map(|(goods, ..)| goods);
    topics.extend(priced.map(|goods| (format!("cost.{}", content.entries[goods].id), Topic::Price(goods))));
    let plots = (0..world.buildings.len())
        .map(|index| if world.crop(index).is_some() { Subject::Crop(index) } else { Subject::Building(index) });
    topics.extend(
        plots
            .chain(world.all(SubjectKind::Zombie))
            .filter_map(|it| Some((world.name_of(it)?.to_string(), Topic::Entity(it)))),
    );
    topics
}

fn stats_of(subject: Subject) -> impl Iterator<Item = Stat> {
    Stat::PLAIN.iter().copied().filter(move |stat| stat.subject_kind() == subject.kind())
}

/// Explains the topic that `text` names. The name of a building or a zombie can be followed by one of its stats, as in
/// `bob.attack`.
pub(super) fn topic(world: WorldRef<'_>, text: &str) -> Result<Breakdown, UnknownTopic> {
    let words = Vec::from_iter(
        text.split('.').map(|word| word.parse().map_or_else(|_| word.into(), |id: Name| id.to_string())),
    );
    let topics = topics(world);
    let find = |wanted: &str| topics.iter().find(|(known, _)| known == wanted).map(|&(_, topic)| topic);
    let one_stat = || {
        let ([name, key], ids) = (<&[String; 2]>::try_from(&words[..]).ok()?, &world.content.ids);
        let Topic::Entity(subject) = find(name)? else { return None };
        let is_meant = |stat: &Stat| stat.key(ids).eq_ignore_ascii_case(&key.replace('-', ""));
        stats_of(subject).find(is_meant).map(|stat| Topic::Stat(subject, stat))
    };
    let unknown = || UnknownTopic::new(text, topics.iter().map(|(known, _)| known.clone()).collect());
    let breakdown = match find(&words.join(".")).or_else(one_stat).ok_or_else(unknown)? {
        Topic::Income(resource) => explain_income(world, resource),
        Topic::Storage(resource) => explain_storage(world, resource),
        Topic::Price(goods) => explain_price(world, goods),
        Topic::Stat(subject, stat) => explain_stat(world, subject, stat),
        Topic::Entity(subject) => explain_entity(world, subject),
    };
    Ok(breakdown.named(&world.player_names()))
}

/// Returns a line for each modifier of a subject's stat, with additions before multiplications.
fn modifiers(world: WorldRef<'_>, subject: Subject, stat: Stat) -> Vec<Breakdown> {
    let (mut parts, entries) = (Vec::new(), world.entries(subject));
    world.stats().each_bonus(subject, stat, |Bonus { rule, modifier, owner, holder, .. }, times| {
        let rule = &world.content.rules[rule];
        let label = message!(BREAKDOWN_RULE, owner = world.content.entries[rule.owner].label(), rule = rule.label());
        // The modifiers from a zombie's or a crop's own entries come first, in the order of those entries.
        let own = entries.iter().position(|&it| it == owner && matches!(holder, Holder::Zombie | Holder::Crop));
        parts.push((
            (modifier.multiplies, own.unwrap_or(usize::MAX)),
            Breakdown::told(label, modifier.change(times)).with_origin(rule.origin.clone()),
        ));
    });
    parts.sort_by_key(|&(order, _)| order);
    parts.into_iter().map(|(_, part)| part).collect()
}

fn explain_stat(world: WorldRef<'_>, subject: Subject, stat: Stat) -> Breakdown {
    let (base, first) = match (subject, stat) {
        (Subject::Crop(plot), Stat::Score) => (
            world.crop(plot).map(|crop| world.stats().score_for_water(crop)).unwrap_or_default(),
            message!(BREAKDOWN_WATERING),
        ),
        _ => (stat.base(), message!(BREAKDOWN_BASE)),
    };
    let whole =
        Breakdown::told(stat.name(&world.content.ids), stat.tell(world.stats().value_from(base, subject, stat)));
    whole
        .with((base > Amount::ZERO).then(|| Breakdown::told(first, stat.tell(base))))
        .with(modifiers(world, subject, stat))
}

/// Explains each stat of a subject that some rule modifies. For a zombie it also shows the current and the inborn
/// health, attack, defence and speed.
fn explain_entity(world: WorldRef<'_>, subject: Subject) -> Breakdown {
    let (content, name) = (world.content, world.name_of(subject).unwrap_or(world.content.entries[0].id));
    let stats = stats_of(subject)
        .filter(|&stat| !modifiers(world, subject, stat).is_empty())
        .map(|stat| explain_stat(world, subject, stat));
    let entries = world.entries(subject);
    let whole = Breakdown::told(name, Value::list(Joint::Comma, entries.iter().map(|&it| content.entries[it].label())));
    let Subject::Zombie(who) = subject else { return whole.with(stats) };
    let (zombie, show) = (&world.zombies[who], |body: Body| {
        let [health, attack, defence, speed] = body.to_array().map(|it| Value::rounded(it, 2));
        message!(BREAKDOWN_BODY, health, attack, defence, speed)
    });
    let numbers = [
        Breakdown::told(message!(BREAKDOWN_NOW), show(world.stats().body(who))),
        Breakdown::told(message!(BREAKDOWN_INBORN), show(zombie.inborn(content)))
            .with_origin(format!("{}.body", content.entries[entries[0]].origin)),
        Breakdown::told(message!(BREAKDOWN_FRESHNESS), zombie.freshness),
    ];
    whole.with(numbers).with(stats)
}

fn explain_income(world: WorldRef<'_>, resource: Index<Resource>) -> Breakdown {
    let content = world.content;
    let makers = (0..world.buildings.len())
        .map(|index| (index, rates::output(world, index).of(resource)))
        .filter(|&(_, rate)| rate > Amount::ZERO);
    let makers = makers.map(|(index, rate)| {
        let (kind, id) = (world.buildings[index].kind, content.ids.resources[resource]);
        let base = Breakdown::told(message!(BREAKDOWN_MAKES), Rate(content.buildings[kind].produces.of(resource)));
        let base = base.with_origin(format!("buildings.{}.produces.{id}", content.ids.buildings[kind]));
        Breakdown::told(world.buildings[index].name, Rate(rate))
            .with([base, explain_stat(world, Subject::Building(index), Stat::Work)])
            .with(
                Some(world.buildings[index].damage)
                    .filter(|&it| it > Percent::ZERO)
                    .map(|it| Breakdown::told(message!(BREAKDOWN_DAMAGE), Percent(-it.0))),
            )
    });
    let whole = Breakdown::told(content.resource_label(resource), Rate(world.treasury.rate(resource)));
    whole.with(makers).with(modifiers(world, Subject::Farm, Stat::Yields(resource)))
}

fn explain_storage(world: WorldRef<'_>, resource: Index<Resource>) -> Breakdown {
    let (kind, id) = (&world.content.resources[resource], world.content.ids.resources[resource]);
    let base = Breakdown::told(message!(BREAKDOWN_BASE), kind.storage.unwrap_or_default())
        .with_origin(format!("resources.{id}.storage"));
    let backpack = (kind.kind == ResourceKind::Currency).then(|| explain_stat(world, Subject::Farm, Stat::Backpack));
    let whole = Breakdown::told(
        message!(BREAKDOWN_STORE, resource = world.content.resource_label(resource)),
        world.treasury.stores[resource.as_usize()].capacity,
    );
    whole.with([base]).with(modifiers(world, Subject::Farm, Stat::Storage(resource))).with(backpack)
}

fn explain_price(world: WorldRef<'_>, goods: Index<Entry>) -> Breakdown {
    let (content, entry) = (world.content, &world.content.entries[goods]);
    let cost = content
        .obtainable()
        .into_iter()
        .find(|&(it, ..)| it == goods)
        .and_then(|(.., cost)| cost.cloned())
        .unwrap_or_default();
    let base = Breakdown::told(message!(BREAKDOWN_BASE), cost.tell(&content.ids.resources))
        .with_origin(format!("{}.cost", entry.origin));
    let whole = Breakdown::told(entry.label(), world.stats().price(&cost, goods).tell(&content.ids.resources));
    whole.with([base, explain_stat(world, Subject::Goods(goods), Stat::Price)])
}

/// Explains whether a command would be accepted, with its costs and price modifiers, or with the numbers behind its
/// refusal.
pub(super) fn command(world: WorldRef<'_>, command: &Command) -> Breakdown {
    let outcome = match commands::affordable_plan(world, command) {
        Ok(_) => Breakdown::told(message!(BREAKDOWN_ACCEPTED), message!(BLANK)),
        Err(refusal) => {
            Breakdown::told(message!(BREAKDOWN_REFUSED, code = text::text(refusal.code())), refusal.message())
        }
    };
    let breakdown = match commands::plan(world, command) {
        Ok(plan) => {
            let need = |(it, needs): (Index<Resource>, Amount)| {
                Breakdown::told(
                    world.content.resource_label(it),
                    message!(BREAKDOWN_NEEDS, needs, has = world.stock(it)),
                )
            };
            let discounts = if let LedgerSource::Entry(goods) = plan.price.source {
                modifiers(world, Subject::Goods(goods), Stat::Price)
            } else {
                vec![]
            };
            outcome
                .with(plan.needs().sorted().map(need))
                .with(discounts.into_iter().filter(|_| !plan.price.cost.is_empty()))
        }
        Err(Refusal::NoRoom { .. }) => {
            outcome.with([Stat::Horde, Stat::Crypt].map(|stat| explain_stat(world, Subject::Farm, stat)))
        }
        Err(Refusal::NotReady { plot }) => outcome.with(topic(world, &format!("{plot}.growth")).ok()),
        Err(Refusal::StoreFull { resource, .. }) => outcome.with(topic(world, &format!("storage.{resource}")).ok()),
        Err(_) => outcome,
    };
    breakdown.named(&world.player_names())
}
