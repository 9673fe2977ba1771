//! Stores and their books. Income accrues lazily, as rate x ticks with a saved remainder, so settling in one step
//! or in many gives the same stock to the millionth.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use serde::Serialize;

use super::{
    amount::{Amount, Total},
    cost::{Cost, Resource},
    table::Index,
    time::{Tick, Ticks},
};

/// The highest hourly rate from one source. It keeps an hour's accrual far inside 64 bits.
pub(crate) const FASTEST: Amount = Amount::whole(100_000_000);

#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    pub(crate) stock: Amount,
    /// This hour's overflow, which upkeep may still draw on. It is already counted in `overflow`.
    pub(crate) spill: Amount,
    pub(crate) opening: Amount,
    pub(crate) overflow: Total,
    /// Derived. A stock above it stays, but takes in nothing more.
    pub(crate) capacity: Amount,
}

impl Store {
    fn room_for(&self, amount: Amount) -> Amount {
        amount.min(self.capacity - self.stock).max(Amount::ZERO)
    }

    fn take_in(&mut self, amount: Amount) {
        let fits = self.room_for(amount);
        self.stock += fits;
        if fits < amount {
            self.spill += amount - fits;
            self.overflow = self.overflow + (amount - fits);
        }
    }
}

/// What one source has brought in and spent of one resource.
#[derive(Clone, Debug)]
pub(crate) struct Account<S> {
    pub(crate) resource: Index<Resource>,
    pub(crate) source: S,
    pub(crate) income: Total,
    pub(crate) spending: Total,
    /// What has accrued beyond whole millionths, in millionths divided by the ticks in an hour.
    pub(crate) carry: u16,
    /// Derived: the income for each hour.
    pub(crate) rate: Amount,
}

impl<S> Account<S> {
    fn accrual(&self, elapsed: Ticks, hour: Ticks) -> (Amount, u16) {
        let accrued = self.rate.times(elapsed.0.into()).millionths().saturating_add(self.carry.into());
        (Amount::from_millionths(accrued / i64::from(hour.0)), (accrued % i64::from(hour.0)) as u16)
    }

    /// An account that has only been opened is not part of the state.
    pub(crate) fn is_blank(&self) -> bool {
        self.income == Total::default() && self.spending == Total::default() && self.carry == 0
    }
}

/// An hourly income.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flow<S> {
    pub(crate) resource: Index<Resource>,
    pub(crate) source: S,
    pub(crate) rate: Amount,
}

/// What a payment may be made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purse {
    Stock,
    /// This hour's overflow first, so that a full store with a surplus stays full.
    Upkeep,
}

#[derive(Clone, Debug)]
pub(crate) struct Treasury<S> {
    pub(crate) stores: Vec<Store>,
    /// In order of resource and source.
    accounts: Vec<Account<S>>,
    /// Stocks and books are exact as of this moment, which is never more than an hour ago.
    settled: Tick,
    hour: Ticks,
}

impl<S: Copy + Ord> Treasury<S> {
    pub(crate) fn open(stocks: impl Iterator<Item = Amount>, now: Tick, hour: Ticks) -> Self {
        let stores = stocks.map(|stock| Store { stock, opening: stock, ..Store::default() }).collect();
        Self { stores, accounts: Vec::new(), settled: now, hour }
    }

    pub(crate) fn accounts_of(&self, resource: Index<Resource>) -> impl Iterator<Item = &Account<S>> {
        let first = self.accounts.partition_point(|account| account.resource < resource);
        self.accounts[first..].iter().take_while(move |account| account.resource == resource)
    }

    pub(crate) fn account(&mut self, resource: Index<Resource>, source: S) -> &mut Account<S> {
        let found = self.accounts.binary_search_by_key(&(resource, source), |it| (it.resource, it.source));
        let place = found.unwrap_or_else(|place| {
            let (income, spending) = Default::default();
            self.accounts.insert(place, Account { resource, source, income, spending, carry: 0, rate: Amount::ZERO });
            place
        });
        &mut self.accounts[place]
    }

    /// Books all that has accrued. Do this before a rate, a capacity or a stock changes.
    pub(crate) fn settle(&mut self, now: Tick) {
        let elapsed = now.since(core::mem::replace(&mut self.settled, now));
        if elapsed.0 == 0 {
            return;
        }
        for account in self.accounts.iter_mut().filter(|account| account.rate > Amount::ZERO) {
            let (amount, carry) = account.accrual(elapsed, self.hour);
            account.carry = carry;
            account.income = account.income + amount;
            self.stores[account.resource.place()].take_in(amount);
        }
    }

    /// A copy that is settled, for reading.
    pub(crate) fn as_of(&self, now: Tick) -> Self {
        let mut copy = self.clone();
        copy.settle(now);
        copy
    }

    pub(crate) fn set_rates(&mut self, flows: impl IntoIterator<Item = Flow<S>>, capacities: &[Amount]) {
        self.accounts.iter_mut().for_each(|account| account.rate = Amount::ZERO);
        for flow in flows {
            let account = self.account(flow.resource, flow.source);
            account.rate = (account.rate + flow.rate).min(FASTEST);
        }
        self.stores.iter_mut().zip(capacities).for_each(|(store, &capacity)| store.capacity = capacity);
    }

    fn unsettled(&self, resource: Index<Resource>, now: Tick) -> Amount {
        match now.since(self.settled) {
            Ticks(0) => Amount::ZERO,
            elapsed => self.accounts_of(resource).map(|account| account.accrual(elapsed, self.hour).0).sum(),
        }
    }

    pub(crate) fn stock(&self, resource: Index<Resource>, now: Tick) -> Amount {
        let store = &self.stores[resource.place()];
        store.stock + store.room_for(self.unsettled(resource, now))
    }

    pub(crate) fn rate(&self, resource: Index<Resource>) -> Amount {
        self.accounts_of(resource).map(|account| account.rate).sum()
    }

    /// All income so far, but for that from one source.
    pub(crate) fn earned(&self, resource: Index<Resource>, but_for: S, now: Tick) -> Amount {
        let accounts = self.accounts_of(resource).filter(|account| account.source != but_for);
        accounts.map(|account| account.income).sum::<Total>().clamped() + self.unsettled(resource, now)
    }

    pub(crate) fn available(&self, resource: Index<Resource>, purse: Purse, now: Tick) -> Amount {
        let spill = if purse == Purse::Upkeep { self.stores[resource.place()].spill } else { Amount::ZERO };
        self.stock(resource, now) + spill
    }

    /// The first resource of which there is too little, with what is needed and what there is.
    pub(crate) fn shortfall(&self, cost: &Cost, purse: Purse, now: Tick) -> Option<(Index<Resource>, Amount, Amount)> {
        let mut parts = cost.iter().map(|(resource, needs)| (resource, needs, self.available(resource, purse, now)));
        parts.find(|(_, needs, has)| has < needs)
    }

    pub(crate) fn gain(&mut self, resource: Index<Resource>, amount: Amount, source: S) {
        let account = self.account(resource, source);
        account.income = account.income + amount;
        self.stores[resource.place()].take_in(amount);
    }

    /// Spends as much of `amount` as there is, and says how much that was.
    pub(crate) fn spend(&mut self, resource: Index<Resource>, amount: Amount, source: S, purse: Purse) -> Amount {
        let store = &mut self.stores[resource.place()];
        let from_spill = if purse == Purse::Upkeep { amount.min(store.spill) } else { Amount::ZERO };
        let from_stock = (amount - from_spill).min(store.stock);
        store.spill -= from_spill;
        store.overflow = store.overflow - from_spill;
        store.stock -= from_stock;
        let account = self.account(resource, source);
        account.spending = account.spending + (from_spill + from_stock);
        from_spill + from_stock
    }

    pub(crate) fn pay(&mut self, cost: &Cost, source: S, purse: Purse) {
        for (resource, amount) in cost.iter() {
            self.spend(resource, amount, source, purse);
        }
    }

    /// Whatever overflowed this hour and was not used for upkeep is gone.
    pub(crate) fn close_hour(&mut self) {
        self.stores.iter_mut().for_each(|store| store.spill = Amount::ZERO);
    }

    /// The books of a settled treasury for one resource.
    pub(crate) fn books(&self, resource: Index<Resource>, label: impl Fn(S) -> String) -> Books {
        let store = &self.stores[resource.place()];
        let side = |total: fn(&Account<S>) -> Total| {
            let accounts = self.accounts_of(resource).filter(|account| total(account) != Total::default());
            accounts.map(|account| (label(account.source), total(account))).collect()
        };
        Books {
            opening: store.opening,
            income: side(|account| account.income),
            spending: side(|account| account.spending),
            overflow: store.overflow,
            closing: store.stock,
        }
    }
}

/// Where all of one resource came from and went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Books {
    /// The stock at the start of the game.
    pub opening: Amount,
    /// What came in, by source.
    pub income: BTreeMap<String, Total>,
    /// What went out, by source.
    pub spending: BTreeMap<String, Total>,
    /// What came in when the store was full.
    pub overflow: Total,
    /// The stock now.
    pub closing: Amount,
}

impl Books {
    /// Income from all sources.
    pub fn total_income(&self) -> Total {
        self.income.values().copied().sum()
    }

    /// Spending on everything.
    pub fn total_spending(&self) -> Total {
        self.spending.values().copied().sum()
    }

    /// Whether opening + income - spending - overflow = closing.
    pub fn balance(&self) -> bool {
        self.total_income() + self.opening - self.total_spending() - self.overflow == self.closing.into()
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    fn amount(text: &str) -> Amount {
        text.parse().unwrap()
    }

    fn treasury(stock: &str, rate: &str, capacity: &str) -> (Treasury<char>, Index<Resource>) {
        let (mut treasury, resource) = (Treasury::open([amount(stock)].into_iter(), Tick(0), Ticks(60)), Index::new(0));
        treasury.set_rates([Flow { resource, source: 'm', rate: amount(rate) }], &[amount(capacity)]);
        (treasury, resource)
    }

    #[test]
    fn sixty_sixtieths_of_one_make_exactly_one() {
        let (mut treasury, resource) = treasury("0", "1", "10");
        assert_eq!(treasury.stock(resource, Tick(1)), amount("0.016666"));
        (1..=60).for_each(|tick| treasury.settle(Tick(tick)));
        assert_eq!(treasury.stock(resource, Tick(60)), Amount::ONE);
    }

    #[test]
    fn upkeep_draws_on_overflow_and_a_full_store_stays_full() {
        let (mut treasury, resource) = treasury("10", "8", "10");
        treasury.settle(Tick(60));
        treasury.spend(resource, amount("3"), 'u', Purse::Upkeep);
        treasury.close_hour();
        let books = treasury.books(resource, |source| source.to_string());
        assert_eq!((books.closing, books.overflow), (amount("10"), amount("5").into()));
        assert!(books.balance());
    }

    #[test]
    fn books_with_a_stock_from_nowhere_do_not_balance() {
        let (mut treasury, resource) = treasury("10", "0", "20");
        treasury.stores[0].stock += Amount::from_millionths(1);
        assert!(!treasury.books(resource, |source| source.to_string()).balance());
    }
}
