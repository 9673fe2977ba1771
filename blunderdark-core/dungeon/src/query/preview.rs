//! What a command would do, found by doing it to a copy.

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
    /// What it would pay.
    pub cost: Amounts,
    /// Why it can't be paid for yet.
    #[serde(serialize_with = "told::maybe")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<told::Told<Refusal>>"))]
    pub shortfall: Option<Refusal>,
    /// How long it would take.
    pub takes: Span,
    /// The name of what it would create.
    pub creates: Option<Name>,
    /// The tiles of the room or hallway that it would build.
    pub tiles: Vec<Tile>,
    /// The chance that an ability works, if it might not.
    pub chance: Option<Percent>,
    /// Whether something that depends on a roll has been left out of the changes.
    pub uncertain: bool,
    /// Stocks, the price and any refund included.
    pub resources: BTreeMap<Name, Change<Amount>>,
    /// Hourly incomes.
    pub rates: BTreeMap<Name, Change<Amount>>,
    /// The sizes of stores.
    pub storage: BTreeMap<Name, Change<Amount>>,
    /// Fear, by room.
    pub fear: BTreeMap<Name, Change<u8>>,
    /// Whether it works, by room.
    pub working: BTreeMap<Name, Change<bool>>,
    /// Whether it is Scared, by inhabitant.
    pub scared: BTreeMap<Name, Change<bool>>,
    /// The population limit.
    pub population_limit: Option<Change<usize>>,
}

/// A value before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Change<T> {
    /// Zero or false for something that does not exist yet.
    pub before: T,
    /// Zero or false for something that would be gone.
    pub after: T,
}

impl<T: PartialEq> Change<T> {
    fn between(before: T, after: T) -> Option<Self> {
        (before != after).then_some(Self { before, after })
    }
}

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
