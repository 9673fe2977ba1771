//! One-off gains, losses and payments. Each changes the treasury and emits an event with its cause and its place.
//!
//! Tallies are bookkeeping for rules, so they emit nothing.

use blunderdark_kernel::{
    content::{Cost, Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::{Amount, Name, Tile},
};

use crate::{
    Cause, Happening,
    play::WorldMut,
    rules::rule::Rule,
    state::{LedgerSource, Subject, WorldRef},
};

/// Why and where a stock changes.
#[derive(Clone)]
pub(super) struct Occasion {
    pub(super) source: LedgerSource,
    pub(super) cause: Cause,
    /// The building or the zombie, if there is one.
    pub(super) place: Option<Name>,
    /// The tile, for a change on open ground.
    pub(super) at: Option<Tile>,
}

impl Occasion {
    /// An occasion that concerns the farm as a whole.
    pub(super) fn new(source: LedgerSource, cause: Cause) -> Self {
        Self { source, cause, place: None, at: None }
    }

    /// The firing of a rule. Its place is the rule's holder, or its target if the farm holds the rule.
    pub(super) fn of_rule(world: WorldRef<'_>, rule: Index<Rule>, holder: Subject, target: Subject) -> Self {
        let rule = &world.content.rules[rule];
        let cause = Cause::Rule { owner: world.content.entries[rule.owner].full_id.clone(), rule: rule.id };
        let place = world.name_of(if holder == Subject::Farm { target } else { holder });
        Self { source: LedgerSource::Entry(rule.goods), cause, place, at: None }
    }
}

/// The id of a resource, if a change of this size is worth an event.
fn told(world: &WorldMut<'_>, resource: Index<Resource>, amount: Amount) -> Option<Name> {
    let is_told = amount != Amount::ZERO && world.content.resources[resource].kind != ResourceKind::Tally;
    is_told.then(|| world.content.ids.resources[resource])
}

/// Adds to a stock, and emits how much its store had room for and how much was wasted. The caller must refresh the
/// caches first if the size of the store may have changed.
pub(super) fn gain(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, occasion: &Occasion) {
    let kept = amount.min(world.as_ref().room_for(resource));
    world.treasury.gain(resource, amount, occasion.source);
    emit_gain(world, resource, kept, occasion);
    if let Some(resource) = told(world, resource, amount - kept) {
        let Occasion { cause, place, at, .. } = occasion.clone();
        world.emit(Happening::Wasted { resource, amount: amount - kept, cause, place, at });
    }
}

/// Emits a gain, or for a negative `amount`, what a rule took.
pub(super) fn emit_gain(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, occasion: &Occasion) {
    if let Some(resource) = told(world, resource, amount) {
        let Occasion { source, cause, place, at } = occasion.clone();
        world.emit(Happening::Gained { resource, amount, from: source.id(world.content), cause, place, at });
    }
}

/// Emits a loss that no rule caused.
pub(super) fn emit_loss(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, occasion: Occasion) {
    if let Some(resource) = told(world, resource, amount) {
        world.emit(Happening::Lost { resource, amount, cause: occasion.cause, place: occasion.place });
    }
}

/// Pays as much of `amount` as there is, and returns how much that was.
pub(super) fn spend(
    world: &mut WorldMut<'_>,
    resource: Index<Resource>,
    amount: Amount,
    from: PaymentSource,
    occasion: &Occasion,
) -> Amount {
    let amount = world.treasury.spend(resource, amount, occasion.source, from);
    if let Some(resource) = told(world, resource, amount) {
        let Occasion { cause, place, at, .. } = occasion.clone();
        world.emit(Happening::Paid { resource, amount, cause, place, at });
    }
    amount
}

/// Pays each part of a cost that the stores are known to cover.
pub(super) fn pay(world: &mut WorldMut<'_>, cost: &Cost, from: PaymentSource, occasion: &Occasion) {
    cost.iter().for_each(|(resource, amount)| _ = spend(world, resource, amount, from, occasion));
}
