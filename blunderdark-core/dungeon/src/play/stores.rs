//! Gains, losses and refunds, with the events that report them.

use blunderdark_kernel::{
    content::{Cost, Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::Amount,
};

use crate::{Happening, play::WorldMut, state::source::Source};

pub(super) fn add_to_stores(world: &mut WorldMut<'_>, gain: &Cost, source: Source) {
    gain.iter().for_each(|(resource, amount)| receive(world, resource, amount, source));
}

/// Adds to a stock and reports the gain. Tallies are counters that rules keep, so they are not reported.
pub(super) fn receive(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, source: Source) {
    world.treasury.gain(resource, amount, source);
    if amount > Amount::ZERO && world.content.resources[resource].kind != ResourceKind::Tally {
        world.emit(Happening::Gained { resource: world.content.ids.resources[resource], amount });
    }
}

/// Takes up to `limit` from a stock and reports the loss, unless the resource is a tally.
pub(super) fn lose(
    world: &mut WorldMut<'_>,
    resource: Index<Resource>,
    limit: Amount,
    source: Source,
    payment_source: PaymentSource,
) {
    let amount = world.treasury.spend(resource, limit, source, payment_source);
    if amount > Amount::ZERO && world.content.resources[resource].kind != ResourceKind::Tally {
        world.emit(Happening::Lost { resource: world.content.ids.resources[resource], amount });
    }
}

/// Takes the fraction `share` of a resource's current stock.
pub(super) fn plunder(world: &mut WorldMut<'_>, resource: Index<Resource>, share: Amount, source: Source) {
    lose(
        world,
        resource,
        Amount::product([world.treasury.stock(resource, world.now), share], 1),
        source,
        PaymentSource::Stock,
    );
}

pub(super) fn refund(world: &mut WorldMut<'_>, cost: &Cost) {
    cost.iter().for_each(|(resource, amount)| world.treasury.gain(resource, amount, Source::Refunds));
}
