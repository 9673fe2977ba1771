//! A priority's `reserve`: the stock that it leaves for meals and upkeep.

use alloc::vec::Vec;

use blunderdark_kernel::{
    bot::RunningCosts,
    content::{Index, Resource, Sums},
    values::{Amount, Ticks},
};

use crate::{
    Command,
    entries::{Entry, kind},
    play::triggers,
    rules::rule::{Rule, Trigger},
    state::{WorldRef, zombie::Duty},
};

/// Lists the stock that must be left after a command, to pay the running costs of the next `span`, its own included.
/// Only the resources that it spends or adds a cost in are listed, since it makes no other shortage worse.
pub(super) fn after(
    world: WorldRef<'_>,
    command: &Command,
    price: &Sums,
    span: Ticks,
) -> Vec<(Index<Resource>, Amount)> {
    // These commands are the meals that the reserve is kept for.
    if matches!(command, Command::Feed(_) | Command::Restock(_)) {
        return Vec::new();
    }
    let mut costs = RunningCosts::over(span);
    add_new_costs(world, command, &mut costs);
    let touched = Vec::from_iter(price.iter().map(|(it, _)| it).chain(costs.resources()));
    if !touched.is_empty() {
        add_present_costs(world, &mut costs);
    }
    let reserve = |it| {
        let troughs = world.buildings.iter().filter(|_| it == world.content.settings.food).map(|trough| trough.food);
        let reserve = costs.reserve(it, world.treasury.rate(it), world.content.calendar.hour());
        (it, (reserve - troughs.sum::<Amount>()).max(Amount::ZERO))
    };
    touched.into_iter().map(reserve).collect()
}

fn add_present_costs(world: WorldRef<'_>, costs: &mut RunningCosts) {
    for who in (0..world.zombies.len()).filter(|&who| world.zombies[who].duty != Duty::Stored) {
        costs.add([(world.content.settings.food, world.stats().meal(who))], hours(world, 24));
    }
    // A crop will eat too, once it has risen.
    world.buildings.iter().filter_map(|it| it.crop.as_ref()).for_each(|crop| add_crop(world, crop.seed, costs));
    for rule in world.content.rules.iter().filter(|it| !it.cost.is_empty() && matches!(it.trigger, Trigger::Every(..)))
    {
        add_rule(world, rule, triggers::payments(world, rule), costs);
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "no other command buys an entry that lasts")]
fn add_new_costs(world: WorldRef<'_>, command: &Command, costs: &mut RunningCosts) {
    let ids = &world.content.ids;
    let entry: Option<Index<Entry>> = match command {
        Command::Plant { seed, .. } => ids.seeds.find(seed).map(|seed| {
            add_crop(world, seed, costs);
            ids.seeds.entry(seed)
        }),
        Command::Build { kind, .. } => ids.buildings.find(kind).map(|it| ids.buildings.entry(it)),
        Command::Expand(land) => ids.lands.find(land).map(|it| ids.lands.entry(it)),
        Command::Learn(skill) => ids.skills.find(skill).map(|it| ids.skills.entry(it)).filter(|&it| !world.has(it)),
        Command::Research { project, .. } => ids.projects.find(project).map(|it| ids.projects.entry(it)),
        _ => None,
    };
    let rules = entry.into_iter().flat_map(|it| &world.content.rules[world.content.entries[it].rules.clone()]);
    rules.for_each(|rule| add_rule(world, rule, 1, costs));
}

/// Adds the meals of the hungriest kind of zombie that a seed can grow.
fn add_crop(world: WorldRef<'_>, seed: Index<kind::Seed>, costs: &mut RunningCosts) {
    let content = world.content;
    let meal = content.seeds[seed].grows.iter().map(|&breed| content.tiers[content.breeds[breed].tier].meal).max();
    costs.add(meal.map(|meal| (content.settings.food, meal)), hours(world, 24));
}

fn add_rule(world: WorldRef<'_>, rule: &Rule, payments: usize, costs: &mut RunningCosts) {
    if let Trigger::Every(period, _) = rule.trigger {
        costs.add(rule.cost.scaled(Amount::from_count(payments), Amount::ONE).iter(), hours(world, period));
    }
}

fn hours(world: WorldRef<'_>, hours: u32) -> Ticks {
    Ticks(hours.saturating_mul(world.content.calendar.hour().0))
}
