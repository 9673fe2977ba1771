//! The checks that many commands share: requirements, prices and new names.

use blunderdark_kernel::{
    content::{Cost, Index},
    values::{Name, Naming},
};

use crate::{
    Refusal,
    entries::Entry,
    play::plan::Plan,
    rules::{condition::Condition, terms::Terms},
    state::{Subject, WorldRef},
};

/// Refuses a plan that costs more than is in stock. If several resources are short, the first by index is reported.
pub(crate) fn can_afford(world: WorldRef<'_>, plan: &Plan) -> Result<(), Refusal> {
    let short = plan.needs().iter().filter(|&(resource, needs)| world.stock(resource) < needs).min();
    short.map_or(Ok(()), |(resource, needs)| {
        Err(Refusal::CannotAfford {
            resource: world.content.ids.resources[resource],
            needs,
            has: world.stock(resource),
        })
    })
}

/// Refuses `id` as locked, with the unmet requirement in words, unless `condition` holds for `subject`.
pub(super) fn unlocked(world: WorldRef<'_>, id: Name, condition: &Condition, subject: Subject) -> Result<(), Refusal> {
    world.conditions().unmet(condition, subject).map_or(Ok(()), |needs| Err(Refusal::locked(id, needs)))
}

/// Checks that `goods` is unlocked, and returns its current price with all modifiers applied.
pub(crate) fn quote(world: WorldRef<'_>, terms: &Terms, goods: Index<Entry>) -> Result<Cost, Refusal> {
    unlocked(world, world.content.entries[goods].id, &terms.requires, Subject::Farm)?;
    Ok(world.stats().price(&terms.cost, goods))
}

/// Picks the name of a new building or zombie: the player's `chosen` name, which must never have been used, or else a
/// numbered one. The name is not reserved until the plan is carried out.
pub(crate) fn naming(world: WorldRef<'_>, stem: Name, chosen: Option<Name>) -> Result<Naming, Refusal> {
    match chosen.filter(|name| world.names.has_given(name)) {
        Some(name) => Err(Refusal::NameTaken { name }),
        None => Ok(numbering(world, stem).or_chosen(chosen)),
    }
}

/// Returns the next numbered name for a stem, such as `zombie-3`, without reserving it.
pub(super) fn numbering(world: WorldRef<'_>, stem: Name) -> Naming {
    world.names.next(stem, |_| false)
}
