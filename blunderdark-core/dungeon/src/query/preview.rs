//! Previews a command by executing it on a copy of the world and comparing the two.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    traits::{Event, Stepper, told::Told},
    values::{Amount, Name, Percent, Span, Ticks, Tile},
};
use serde::Serialize;

use crate::{
    Command, Happening, InhabitantInfo, Refusal, View,
    play::{DiceMode, WorldMut, action::Action, checks, execution, forecast, plan},
    query::{
        bonuses::{self, BonusChange},
        reporting,
    },
    state::{World, WorldRef},
};

/// What a command would cost and change. A job is shown as if it were finished at once, under today's conditions.
/// It holds only the difference that the command makes, and a wait is shown as changing nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The command's price.
    pub cost: Amounts,
    /// Why the player can't afford the command yet. It is absent if the command is affordable.
    #[serde(skip)]
    pub shortfall: Option<Refusal>,
    /// Why the player can't afford the command yet. It is absent if the command is affordable.
    #[serde(rename = "shortfall")]
    told_shortfall: Option<Told<Refusal>>,
    /// How long the command would take. For an order, that is the time until it is delivered, counting the orders
    /// before it and the changes in the room's pace, unless another command or a chance intervenes.
    pub takes: Span,
    /// The same time in ticks.
    pub takes_ticks: Ticks,
    /// The name of the room or inhabitant that the command would create.
    pub creates: Option<Name>,
    /// The tiles of the room or hallway that the command would build.
    pub tiles: Vec<Tile>,
    /// The chance that the ability or recipe works, if it has a chance of failing.
    pub chance: Option<Percent>,
    /// Whether something that depends on a roll has been left out. It is also true of an order that would stall, or
    /// that an invasion would interrupt.
    pub uncertain: bool,
    /// The changes to the stocks of currencies, including the price and any refund, but not what an order will make.
    pub resources: BTreeMap<Name, Change<Amount>>,
    /// The changes to hourly incomes.
    pub rates: BTreeMap<Name, Change<Amount>>,
    /// The changes to storage limits.
    pub storage: BTreeMap<Name, Change<Amount>>,
    /// The changes to fear, by room.
    pub fear: BTreeMap<Name, Change<u8>>,
    /// The rooms that would start or stop working.
    pub working: BTreeMap<Name, Change<bool>>,
    /// The inhabitants that would become Scared or stop being Scared.
    pub scared: BTreeMap<Name, Change<bool>>,
    /// The change to the population limit, if any.
    pub population_limit: Option<Change<usize>>,
    /// The events that the command would cause, through to the end of its job or the delivery of its order. If it has a
    /// `chance`, they are those of a success.
    #[serde(skip)]
    pub results: Vec<Happening>,
    /// The events that the command would cause, through to the end of its job or the delivery of its order. If it has a
    /// `chance`, they are those of a success.
    #[serde(rename = "results")]
    told_results: Vec<Told<Happening>>,
    /// The sum of the gains among the results, of any kind of resource and including what would overflow.
    pub gains: Amounts,
    /// The inhabitants that arrive among the results, such as a recruit or a hybrid, as they would then be.
    pub newcomers: Vec<InhabitantInfo>,
    /// The bonuses and penalties that would be gained, lost or changed: first the dungeon's, then each room's and then
    /// each inhabitant's, oldest first.
    pub bonuses: Vec<BonusChange>,
}

/// A value before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Change<T> {
    /// The value without the command. It is zero or false for something that does not exist yet.
    pub before: T,
    /// The value after the command. It is zero or false for something that would be gone.
    pub after: T,
}

impl<T: PartialEq> Change<T> {
    fn between(before: T, after: T) -> Option<Self> {
        (before != after).then_some(Self { before, after })
    }
}

/// Reads a map of values from the world before and the world after, and keeps the values that differ.
fn changes<T: Copy + Default + PartialEq>(
    worlds: [WorldRef<'_>; 2],
    read: impl Fn(WorldRef<'_>) -> BTreeMap<Name, T>,
) -> BTreeMap<Name, Change<T>> {
    let [before, after] = worlds.map(read);
    let value = |values: &BTreeMap<Name, T>, name| values.get(name).copied().unwrap_or_default();
    let names = before.keys().chain(after.keys());
    names.filter_map(|name| Some((*name, Change::between(value(&before, name), value(&after, name))?))).gather()
}

/// Changes a copy of the world, and returns the copy and the events.
fn rehearse(world: WorldRef<'_>, change: impl FnOnce(&mut WorldMut<'_>)) -> (World, Vec<Happening>) {
    let (mut state, mut events) = (world.state.clone(), Vec::new());
    let mut sink = |event: Event<Happening>| events.push(event.what);
    change(&mut WorldMut::new(world.content, &mut state, Stepper::Fast, &mut sink));
    (state, events)
}

fn sum_of_gains(events: &[Happening]) -> Amounts {
    let mut gains = Amounts::new();
    for event in events {
        if let Happening::Gained { resource, amount, .. } = *event {
            *gains.entry(resource).or_default() += amount;
        }
    }
    gains
}

pub(super) fn preview_command(world: WorldRef<'_>, command: &Command) -> Result<Preview, Refusal> {
    let (content, plan) = (world.content, plan::plan_command(world, command)?);
    let (cost, takes, creates) = (plan.cost, plan.takes, plan.action.creates());
    let chance = plan.action.rule().and_then(|rule| content.rules[rule].odds);
    let tiles = plan.action.build_site().map_or_else(Vec::new, |site| site.footprint.tiles().collect());
    let (is_order, is_ability) = (matches!(plan.action, Action::Order(..)), matches!(plan.action, Action::Use(..)));
    let (without, anyway) = rehearse(world, |world| execution::dry_run_without(world, &plan.action));
    let mut uncertain = true;
    let (after, mut results) = match plan.action {
        Action::Wait => (without.clone(), Vec::new()),
        _ => rehearse(world, |world| uncertain = execution::dry_run(world, plan, false) == DiceMode::Needed),
    };
    // The results may come from another world than the changes: one in which the roll succeeds, or the order is done.
    let (mut outcome, mut takes) = (None, takes);
    if is_ability && chance.is_some() {
        let plan = plan::plan_command(world, command)?;
        let (state, events) = rehearse(world, |world| _ = execution::dry_run(world, plan, true));
        (outcome, results) = (Some(state), events);
    }
    for event in anyway {
        results.iter().rposition(|it| *it == event).into_iter().for_each(|index| _ = results.remove(index));
    }
    if is_order && let Some(delivery) = forecast::deliver_newest_order(outcome.insert(after.clone()), content) {
        (takes, uncertain) = (delivery.takes, uncertain || delivery.is_uncertain);
        results.extend(delivery.results);
    }
    let outcome = View(WorldRef::new(content, outcome.as_ref().unwrap_or(&after)));
    let worlds = [WorldRef::new(content, &without), WorldRef::new(content, &after)];
    let newcomer =
        |it: &Happening| if let Happening::Arrived { who, .. } = *it { outcome.inhabitant(who) } else { None };
    let shortfall = checks::check_affordable(world, &cost).err();
    Ok(Preview {
        cost: cost.amounts(&content.ids.resources),
        told_shortfall: shortfall.clone().map(|it| Told::named(it, &content.names)),
        shortfall,
        takes: content.calendar.span(takes),
        takes_ticks: takes,
        creates,
        tiles,
        chance: chance.map(|odds| odds.chance),
        uncertain,
        resources: changes(worlds, |it| {
            reporting::by_resource(it, |resource| Some(it.treasury.stock(resource, it.now)))
        }),
        rates: changes(worlds, |it| reporting::by_resource(it, |resource| Some(it.treasury.rate(resource)))),
        storage: changes(worlds, reporting::storage_limits),
        fear: changes(worlds, |it| it.rooms.iter().map(|room| (room.profile.name, room.fear)).gather()),
        working: changes(worlds, |it| {
            it.rooms.iter().enumerate().map(|(index, room)| (room.profile.name, it.is_working(index))).gather()
        }),
        scared: changes(worlds, |it| it.inhabitants.iter().map(|who| (who.profile.name, who.is_scared)).gather()),
        population_limit: Change::between(worlds[0].population_limit(), worlds[1].population_limit()),
        gains: sum_of_gains(&results),
        newcomers: results.iter().filter_map(newcomer).collect(),
        bonuses: bonuses::bonus_changes(worlds),
        told_results: results.iter().map(|it| Told::named(it.clone(), &content.names)).collect(),
        results,
    })
}
