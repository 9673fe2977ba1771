//! Buying and selling.

use blunderdark_kernel::{
    content::{Cost, Index, Resource},
    traits::require,
    values::{Amount, Name},
};

use crate::{
    Happening, Refusal,
    content::building::{Trade, Ware},
    entries::Entry,
    play::plan::{Plan, PlanResult},
    refusal::known,
    rules::deed::Deed,
    state::{Subject, WorldRef},
};

impl<'a> WorldRef<'a> {
    fn ware(self, item: Name, count: u16, trade: Trade) -> Result<(&'a Ware, Index<Entry>), Refusal> {
        let (content, cannot) = (self.content, if trade == Trade::Buy { "be bought" } else { "be sold" });
        known(&content.ids.resources, item)?;
        require(count > 0, || Refusal::Unsuited { name: item, cannot: "be traded in a count of 0" })?;
        let ware = content.ids.wares.find(&item).filter(|&ware| content.wares[ware].allows(trade));
        ware.map(|ware| (&content.wares[ware], content.ids.wares.entry(ware)))
            .ok_or(Refusal::Unsuited { name: item, cannot })
    }

    pub(crate) fn room_for(self, resource: Index<Resource>) -> Amount {
        (self.treasury.stores[resource.as_usize()].capacity - self.stock(resource)).max(Amount::ZERO)
    }

    fn plan_trade(self, gives: Cost, gets: Cost, goods: Index<Entry>, deed: Deed, count: i32) -> PlanResult {
        let (ids, item) = (&self.content.ids, self.content.entries[goods].id);
        if let Some((resource, _)) = gets.iter().find(|&(resource, amount)| self.room_for(resource) < amount) {
            return Err(Refusal::StoreFull { resource: ids.resources[resource], room: self.room_for(resource) });
        }
        let plan = Plan::new(move |world| {
            world.emit(Happening::Traded { item, count });
            world.complete_deed(deed, Subject::Farm);
        });
        Ok(plan.costing(gives, goods).returning(gets, goods))
    }

    pub(super) fn plan_buy(self, item: Name, count: u16) -> PlanResult {
        let ((ware, goods), many) = (self.ware(item, count, Trade::Buy)?, Amount::whole(count.into()));
        let price = self.quote(&ware.terms, goods)?.scaled(many, Amount::ONE);
        self.plan_trade(price, Cost::one(ware.resource, many), goods, Deed::Buy, count.into())
    }

    pub(super) fn plan_sell(self, item: Name, count: u16) -> PlanResult {
        let ((ware, goods), many) = (self.ware(item, count, Trade::Sell)?, Amount::whole(count.into()));
        let fetches =
            ware.terms.cost.scaled(self.content.settings.trade.resale.0, Amount::ONE).scaled(many, Amount::ONE);
        self.plan_trade(Cost::one(ware.resource, many), fetches, goods, Deed::Sell, -i32::from(count))
    }
}
