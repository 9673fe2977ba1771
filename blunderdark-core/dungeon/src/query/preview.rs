//! Previews a command by executing it on a copy of the world and comparing the two.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::Amounts,
    traits::{Stepper, told},
    values::{Amount, Name, Percent, Span, Tile},
};
use serde::Serialize;

use crate::{
    Command, Refusal,
    play::{DiceMode, WorldMut, action::Action, checks, execution, plan},
    query::reporting,
    state::WorldRef,
};

/// What a command would cost and change. A job is shown as if it were finished at once, under today's conditions.
/// The maps hold only what would change, and a wait is shown as changing nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The command's price.
    pub cost: Amounts,
    /// Why the player can't afford the command yet. It is absent if the command is affordable.
    #[serde(serialize_with = "told::serialize_option")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<told::Told<Refusal>>"))]
    pub shortfall: Option<Refusal>,
    /// How long the command would take.
    pub takes: Span,
    /// The name of the room or inhabitant that the command would create.
    pub creates: Option<Name>,
    /// The tiles of the room or hallway that the command would build.
    pub tiles: Vec<Tile>,
    /// The chance that the ability or recipe works, if it has a chance of failing.
    pub chance: Option<Percent>,
    /// Whether something that depends on a roll has been left out of the changes.
    pub uncertain: bool,
    /// The changes to stocks, including the price and any refund.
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
}

/// A value before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Change<T> {
    /// The current value. It is zero or false for something that does not exist yet.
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

pub(super) fn preview_command(world: WorldRef<'_>, command: &Command) -> Result<Preview, Refusal> {
    let (content, plan) = (world.content, plan::plan_command(world, command)?);
    let (cost, takes, creates) = (plan.cost, plan.takes, plan.action.creates());
    let chance = plan.action.rule().and_then(|rule| content.rules[rule].odds);
    let tiles = plan.action.build_site().map_or_else(Vec::new, |site| site.footprint.tiles().collect());
    let mut state = world.state.clone();
    let dice_mode = match plan.action {
        Action::Wait => DiceMode::Needed,
        _ => execution::dry_run(&mut WorldMut::new(content, &mut state, Stepper::Fast, &mut drop), plan),
    };
    let worlds = [world, WorldRef::new(content, &state)];
    Ok(Preview {
        cost: cost.amounts(&content.ids.resources),
        shortfall: checks::check_affordable(world, &cost).err(),
        takes: content.calendar.span(takes),
        creates,
        tiles,
        chance: chance.map(|odds| odds.chance),
        uncertain: dice_mode == DiceMode::Needed,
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
        population_limit: Change::between(world.population_limit(), worlds[1].population_limit()),
    })
}
