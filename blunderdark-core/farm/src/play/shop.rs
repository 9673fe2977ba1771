//! Buying and selling.

use blunderdark_kernel::{
    content::{Cost, Index},
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::building::{Trade, Ware},
    entries::Entry,
    play::{
        checks,
        plan::{Plan, PlanResult, ReturnCause},
        triggers,
    },
    refusal::known,
    rules::deed::Deed,
    state::{Subject, WorldRef},
};

/// Finds the ware for `item` and its entry, checking that the shop trades it in this direction and that `count` is not
/// zero.
fn ware<'a>(world: WorldRef<'a>, item: Name, count: u16, trade: Trade) -> Result<(&'a Ware, Index<Entry>), Refusal> {
    let (content, cannot) = (world.content, if trade == Trade::Buy { "be bought" } else { "be sold" });
    known(&content.ids.resources, item)?;
    require(count > 0, || Refusal::Unsuited { name: item, cannot: "be traded in a count of 0" })?;
    let ware = content.ids.wares.find(&item).filter(|&ware| content.wares[ware].allows(trade));
    ware.map(|ware| (&content.wares[ware], content.ids.wares.entry(ware)))
        .ok_or(Refusal::Unsuited { name: item, cannot })
}

/// Returns a plan to pay `gives` in exchange for `gets`, which must fit in the stores. `count` is negative for a sale.
fn plan_trade(world: WorldRef<'_>, gives: Cost, gets: Cost, goods: Index<Entry>, deed: Deed, count: i32) -> PlanResult {
    let (ids, item) = (&world.content.ids, world.content.entries[goods].id);
    if let Some((resource, _)) = gets.iter().find(|&(resource, amount)| world.room_for(resource) < amount) {
        return Err(Refusal::StoreFull { resource: ids.resources[resource], room: world.room_for(resource) });
    }
    let plan = Plan::new(move |world| {
        world.emit(Happening::Traded { item, count });
        triggers::complete_deed(world, deed, Subject::Farm);
    });
    Ok(plan.costing(gives, goods).returning(gets, goods, ReturnCause::Trade))
}

pub(super) fn plan_buy(world: WorldRef<'_>, item: Name, count: u16) -> PlanResult {
    let ((ware, goods), many) = (ware(world, item, count, Trade::Buy)?, Amount::whole(count.into()));
    let price = checks::quote(world, &ware.terms, goods)?.scaled(many, Amount::ONE);
    plan_trade(world, price, Cost::single(ware.resource, many), goods, Deed::Buy, count.into())
}

pub(super) fn plan_sell(world: WorldRef<'_>, item: Name, count: u16) -> PlanResult {
    let ((ware, goods), many) = (ware(world, item, count, Trade::Sell)?, Amount::whole(count.into()));
    let fetches = ware.terms.cost.scaled(world.content.settings.trade.resale.0, Amount::ONE).scaled(many, Amount::ONE);
    plan_trade(world, Cost::single(ware.resource, many), fetches, goods, Deed::Sell, -i32::from(count))
}
