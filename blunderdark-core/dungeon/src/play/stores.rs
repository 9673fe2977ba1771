//! Gains, losses, payments and refunds, with the events that report them.
//!
//! Every one-off change to a stock goes through this module. Production, meals and the running costs of `every` and
//! `work` rules do not: they are rates, which have no events.

use blunderdark_kernel::{
    content::{Cost, Index, Resource, ResourceKind},
    simulation::PaymentSource,
    values::{Amount, Name},
};

use crate::{
    Cause, Happening,
    content::Content,
    play::WorldMut,
    rules::{rule::Rule, trigger::Trigger},
    state::{World, holder::Holder, room::Room, source::Source},
};

/// Where something happened, as far as it has a place.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) room: Option<Name>,
    pub(super) floor: Option<u8>,
}

impl Place {
    pub(super) fn of(room: &Room) -> Self {
        Self { room: Some(room.profile.name), floor: Some(room.floor) }
    }

    pub(super) fn of_index(world: &World, room: Option<usize>) -> Self {
        room.map_or_else(Self::default, |room| Self::of(&world.rooms[room]))
    }

    pub(super) fn on_floor(floor: usize) -> Self {
        Self { room: None, floor: Some(floor as u8) }
    }
}

/// What changes a stock. It gives both the ledger's heading and the event's cause and place.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Rule(Holder, Index<Rule>),
    Other(&'a Cause, &'a Place),
}

impl Origin<'_> {
    #[inline]
    fn source(self, content: &Content) -> Source {
        match self {
            Self::Rule(_, rule) => Source::Entry(content.rules[rule].entry),
            Self::Other(Cause::Loot, _) => Source::Loot,
            Self::Other(Cause::Plunder, _) => Source::Invaders,
            Self::Other(Cause::Building, _) => Source::Building,
            Self::Other(Cause::Upgrade, _) => Source::Upgrades,
            Self::Other(Cause::Repair, _) => Source::Repairs,
            Self::Other(Cause::Recruiting, _) => Source::Recruiting,
            Self::Other(Cause::Research, _) => Source::Research,
            Self::Other(Cause::Digging, _) => Source::Digging,
            Self::Other(Cause::Fusion, _) => Source::Fusion,
            Self::Other(Cause::Trap, _) => Source::Traps,
            // A rule always comes as `Self::Rule`.
            Self::Other(Cause::Refund | Cause::Rule { .. }, _) => Source::Refunds,
        }
    }
}

#[derive(Clone, Copy)]
enum Direction {
    Gained,
    Lost,
    Paid,
}

/// Reports a change to a stock. Tallies are counters that rules keep, so they are not reported.
fn report(world: &mut WorldMut<'_>, direction: Direction, index: Index<Resource>, amount: Amount, origin: Origin<'_>) {
    use Trigger::{Cleared, Defeat, Entered, Held, Invasion, Lost, Round, Sacked};
    let content = world.content;
    if amount <= Amount::ZERO || content.resources[index].kind == ResourceKind::Tally {
        return;
    }
    let (cause, holder, Place { room, floor }) = match origin {
        Origin::Other(cause, place) => (cause.clone(), None, *place),
        Origin::Rule(holder, rule) => {
            let (rule, subject) = (&content.rules[rule], world.locate(holder));
            let in_fight = matches!(rule.trigger, Invasion | Entered | Round | Cleared | Sacked | Defeat | Held | Lost);
            let cause = Cause::Rule { owner: content.entries[rule.entry].id.clone(), rule: rule.id, in_fight };
            let place = Place::of_index(world, subject.and_then(|it| world.room_of(it)));
            (cause, subject.and_then(|it| world.name(it)), place)
        }
    };
    let resource = content.ids.resources[index];
    world.emit(match direction {
        Direction::Gained => Happening::Gained { resource, amount, cause, holder, room, floor },
        Direction::Lost => Happening::Lost { resource, amount, cause, holder, room, floor },
        Direction::Paid => Happening::Paid { resource, amount, cause, holder, room, floor },
    });
}

pub(super) fn add_to_stores(world: &mut WorldMut<'_>, gain: &Cost, origin: Origin<'_>) {
    gain.iter().for_each(|(resource, amount)| receive(world, resource, amount, origin));
}

pub(super) fn receive(world: &mut WorldMut<'_>, resource: Index<Resource>, amount: Amount, origin: Origin<'_>) {
    world.state.treasury.gain(resource, amount, origin.source(world.content));
    report(world, Direction::Gained, resource, amount, origin);
}

/// Takes up to `limit` from a stock.
pub(super) fn lose(
    world: &mut WorldMut<'_>,
    resource: Index<Resource>,
    limit: Amount,
    origin: Origin<'_>,
    from: PaymentSource,
) {
    let amount = world.state.treasury.spend(resource, limit, origin.source(world.content), from);
    report(world, Direction::Lost, resource, amount, origin);
}

/// Takes the fraction `share` of a resource's current stock.
pub(super) fn plunder(world: &mut WorldMut<'_>, resource: Index<Resource>, share: Amount, origin: Origin<'_>) {
    let limit = Amount::product([world.treasury.stock(resource, world.now), share], 1);
    lose(world, resource, limit, origin, PaymentSource::Stock);
}

/// Pays a one-off price, which the caller has found to be affordable unless this is a preview.
pub(super) fn pay(world: &mut WorldMut<'_>, cost: &Cost, origin: Origin<'_>, from: PaymentSource) {
    for (resource, amount) in cost.iter() {
        world.state.treasury.spend(resource, amount, origin.source(world.content), from);
        report(world, Direction::Paid, resource, amount, origin);
    }
}

pub(super) fn refund(world: &mut WorldMut<'_>, cost: &Cost, place: &Place) {
    add_to_stores(world, cost, Origin::Other(&Cause::Refund, place));
}
