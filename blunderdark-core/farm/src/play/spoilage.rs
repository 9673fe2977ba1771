//! Perishable stocks, such as meat.
//!
//! Stocks are used first in, first out, so no ages need to be stored. The farm remembers each store's total intake at the
//! last few midnights, and the expired amount is the stock minus all that came in during the resource's shelf life.

use blunderdark_kernel::{
    content::{Index, Resource},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{
    Cause, Happening,
    play::{WorldMut, care},
    rules::stat::Stat,
    state::{LedgerSource, Subject},
};

/// Spoils the expired part of each perishable stock at midnight. The food in troughs is part of the stock, and is its
/// oldest part.
pub(super) fn spoil(world: &mut WorldMut<'_>) {
    for &(resource, days) in &world.content.settings.keeps {
        let by_now = world.treasury.intake(resource);
        let midnights = world.intake.entry(resource).or_default();
        midnights.push(by_now);
        let Some(by_then) = midnights.drain(..midnights.len().saturating_sub(days.into())).next_back() else {
            continue;
        };
        let held = world.stock(resource) + world.as_ref().in_troughs(resource);
        let old = held - (by_now - by_then).clamped().max(Amount::ZERO);
        if old > Amount::ZERO {
            let amount = Amount::product([old, world.stats().chance(Subject::Farm, Stat::Spoilage(resource)).0], 1);
            if amount > Amount::ZERO {
                throw_away(world, resource, amount);
            }
        }
    }
}

/// Takes spoilt goods from the troughs and then from the stores, with an event for each place.
fn throw_away(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount) {
    let from_troughs = care::take_from_troughs(world, resource, amount);
    let left = amount - from_troughs.iter().map(|it| it.1).sum();
    world.treasury.spend(resource, left, LedgerSource::Spoilage, PaymentSource::Stock);
    let parts = from_troughs.into_iter().map(|(trough, part)| (Some(trough), part)).chain([(None, left)]);
    for (place, amount) in parts.filter(|it| it.1 > Amount::ZERO) {
        let resource = world.content.ids.resources[resource];
        world.emit(Happening::Spoilt { resource, amount, cause: Cause::Spoilage, place });
    }
}

/// Counts a refund that is about to enter its store as an old intake, so that paying goods in and taking them back
/// doesn't make them fresh.
pub(super) fn backdate(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount) {
    let kept = amount.min(world.as_ref().room_for(resource));
    world.intake.get_mut(&resource).into_iter().flatten().for_each(|by_then| *by_then = *by_then + kept);
}
