//! Stocks of resources, with lazy accrual of income.
//!
//! Income is computed on demand as rate x ticks, with a saved remainder, so one step or many give the same stock to the
//! millionth. There are two levels of laziness. To *settle* a store is to add the accrued income to its stock, which is
//! done before the stock changes. To *book* a store is also to credit that income to the account of each source, which
//! is done only before a rate changes or the books are read.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{
    collections::BitSet,
    content::{Cost, Index, Resource},
    values::{Amount, Tick, Ticks, Total},
};

/// The highest hourly rate from one source. It keeps an hour's accrual far inside 64 bits.
pub const MAX_RATE: Amount = Amount::whole(100_000_000);

/// The stock of one resource in a [`Treasury`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Store {
    /// The stock when the store was last settled. [`Treasury::stock`] gives the current one.
    pub stock: Amount,
    /// The overflow of this hour, which upkeep may still draw on. It is already counted in `overflow`.
    pub spill: Amount,
    /// The stock at the start of the game.
    pub opening: Amount,
    /// All the income that did not fit, up to when the store was last settled.
    pub overflow: Total,
    /// The most that the store holds. A stock above it stays, but takes in nothing more. It is derived, and not saved.
    pub capacity: Amount,
    /// The sum of its accounts' hourly rates.
    rate: Amount,
    /// When the store was last booked. No rate has changed since.
    booked: Tick,
    /// When the store was last settled. While it has a rate, this is never more than an hour ago.
    settled: Tick,
    /// What accrued from `booked` to `settled`, and so is in the stock but not yet in the accounts.
    taken: Accrual,
    /// The range of its accounts in the treasury's list.
    accounts: [u32; 2],
}

/// Income over a period. A whole hour brings exactly the rate and leaves the carry as it was, so whole hours are only
/// counted.
#[derive(Clone, Copy, Debug, Default)]
struct Accrual {
    hours: u32,
    /// The income of the part of an hour that is left over.
    rest: Amount,
}

impl Store {
    #[inline]
    fn room_for(&self, amount: Amount) -> Amount {
        amount.min(self.capacity - self.stock).max(Amount::ZERO)
    }

    #[inline]
    fn deposit(&mut self, amount: Amount) {
        let fits = self.room_for(amount);
        self.stock += fits;
        if fits < amount {
            self.spill += amount - fits;
            self.overflow = self.overflow + (amount - fits);
        }
    }

    /// The part of an accrual since `booked` that is not yet in the stock.
    #[inline]
    fn untaken(&self, accrual: Accrual) -> Amount {
        self.rate.times((accrual.hours - self.taken.hours).into()) + (accrual.rest - self.taken.rest)
    }

    fn range(&self) -> Range<usize> {
        self.accounts[0] as usize..self.accounts[1] as usize
    }
}

/// What one source has brought in and spent of one resource.
#[derive(Clone, Copy, Debug)]
pub struct Account<S> {
    /// What the income or spending is attributed to, such as a kind of room.
    pub source: S,
    /// The total that it has brought in, including what overflowed.
    pub income: Total,
    /// The total that it has spent.
    pub spending: Total,
    /// The remainder of the accrual: a fraction of a millionth, whose denominator is the ticks in an hour.
    pub carry: u16,
    /// The income per hour. It is derived, and not saved.
    rate: Amount,
}

impl<S> Account<S> {
    /// The income over `ticks`, which are fewer than an hour, and the carry that is left.
    #[inline]
    fn accrual(&self, ticks: u32, hour: Ticks) -> (Amount, u16) {
        let accrued = self.rate.millionths().unsigned_abs() * u64::from(ticks) + u64::from(self.carry);
        (Amount::from_millionths((accrued / u64::from(hour.0)) as i64), (accrued % u64::from(hour.0)) as u16)
    }

    /// Whether the account has never been used. Such an account is left out of saves and hashes.
    pub fn is_blank(&self) -> bool {
        self.income == Total::default() && self.spending == Total::default() && self.carry == 0
    }
}

/// An hourly income of one resource from one source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow<S> {
    /// The resource that comes in.
    pub resource: Index<Resource>,
    /// The account that it is credited to.
    pub source: S,
    /// The amount per hour.
    pub rate: Amount,
}

/// What a payment may be made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaymentSource {
    /// The stock alone.
    Stock,
    /// This hour's overflow first and then the stock, so that a full store with a surplus stays full.
    Upkeep,
}

/// The stock of every resource, with an account for each source `S` of income or spending.
///
/// The ruleset calls [`Treasury::set_time`] as its clock moves, and [`Treasury::close_hour`] on every hour.
#[derive(Clone, Debug)]
pub struct Treasury<S> {
    /// The store of each resource, by index.
    pub stores: Vec<Store>,
    /// All accounts, sorted by resource and then by source.
    accounts: Vec<Account<S>>,
    /// The stores that have a rate, or have changed since the hour was last closed.
    active: BitSet,
    /// The tick at which gains, payments and changes of rate take effect.
    now: Tick,
    /// The length of a game hour.
    pub(crate) hour: Ticks,
}

impl<S: Copy + Ord> Treasury<S> {
    /// A treasury with these opening stocks, by index of resource, and with no rates or limits on storage.
    pub fn open(stocks: impl Iterator<Item = Amount>, now: Tick, hour: Ticks) -> Self {
        let stores = Vec::from_iter(stocks.map(|stock| Store {
            stock,
            opening: stock,
            capacity: Amount::LIMIT,
            ..Store::default()
        }));
        Self { active: BitSet::below(stores.len()), stores, accounts: Vec::new(), now, hour }
    }

    /// The accounts of one resource, sorted by source. Their incomes are up to date only in a copy made by
    /// [`Treasury::as_of`].
    pub fn accounts_of(&self, resource: Index<Resource>) -> &[Account<S>] {
        &self.accounts[self.stores[resource.as_usize()].range()]
    }

    /// The account of one source for one resource. It is opened if it does not exist yet.
    #[inline]
    pub fn account(&mut self, resource: Index<Resource>, source: S) -> &mut Account<S> {
        let first = self.stores[resource.as_usize()].range().start;
        let found = self.accounts_of(resource).iter().position(|it| it.source == source);
        let index = first + found.unwrap_or_else(|| self.open_account(resource, source));
        &mut self.accounts[index]
    }

    /// Inserts an empty account, and returns its position among those of the resource.
    #[cold]
    fn open_account(&mut self, resource: Index<Resource>, source: S) -> usize {
        let (earlier, (income, spending, carry, rate)) =
            (self.accounts_of(resource).partition_point(|it| it.source < source), Default::default());
        let index = self.stores[resource.as_usize()].range().start + earlier;
        self.accounts.insert(index, Account { source, income, spending, carry, rate });
        let bounds = self.stores[resource.as_usize()..].iter_mut().flat_map(|store| &mut store.accounts).skip(1);
        bounds.for_each(|later| *later += 1);
        earlier
    }

    /// Moves the treasury's clock. Call it before a rate, a capacity or a stock changes.
    pub fn set_time(&mut self, now: Tick) {
        self.now = now;
    }

    /// The income of a store since it was last booked.
    #[inline]
    fn accrual(&self, store: &Store, now: Tick) -> Accrual {
        let elapsed = now.since(store.booked).0;
        let (hours, ticks, mut rest) = (elapsed / self.hour.0, elapsed % self.hour.0, Amount::ZERO);
        if ticks > 0 {
            for account in self.accounts[store.range()].iter().filter(|it| it.rate > Amount::ZERO) {
                rest += account.accrual(ticks, self.hour).0;
            }
        }
        Accrual { hours, rest }
    }

    /// Adds the accrued income to a store's stock, and returns the store so that it can be changed.
    #[inline]
    fn settle(&mut self, index: usize) -> &mut Store {
        let store = &self.stores[index];
        if store.rate == Amount::ZERO {
            self.active.insert(index);
        } else if store.settled != self.now {
            self.accrue(index);
        }
        &mut self.stores[index]
    }

    fn accrue(&mut self, index: usize) {
        let (accrual, store) = (self.accrual(&self.stores[index], self.now), &mut self.stores[index]);
        store.deposit(store.untaken(accrual));
        (store.settled, store.taken) = (self.now, accrual);
    }

    /// Settles a store, and credits the accrued income to its accounts.
    fn book(&mut self, index: usize) {
        let (now, hour, store) = (self.now, self.hour, self.settle(index));
        let (elapsed, accounts) = (now.since(store.booked).0, store.range());
        (store.booked, store.settled, store.taken) = (now, now, Accrual::default());
        for account in self.accounts[accounts].iter_mut().filter(|it| elapsed > 0 && it.rate > Amount::ZERO) {
            let (rest, carry) = account.accrual(elapsed % hour.0, hour);
            (account.income, account.carry) =
                (account.income + (Total::product(account.rate, elapsed / hour.0) + rest), carry);
        }
    }

    /// A copy in which every store is settled and booked up to `now`, for reading.
    pub fn as_of(&self, now: Tick) -> Self {
        let mut copy = Self { now, ..self.clone() };
        self.active.iter().for_each(|index| copy.book(index));
        copy
    }

    /// Sets the hourly income from one source, clamped between zero and [`MAX_RATE`].
    pub fn set_rate(&mut self, Flow { resource, source, rate }: Flow<S>) {
        let (rate, before) = (rate.clamp(Amount::ZERO, MAX_RATE), self.account(resource, source).rate);
        if rate != before {
            self.book(resource.as_usize());
            self.account(resource, source).rate = rate;
            self.stores[resource.as_usize()].rate += rate - before;
        }
    }

    /// Replaces all hourly incomes with `flows`. Flows of one resource from one source add up, to at most [`MAX_RATE`].
    pub fn set_rates(&mut self, flows: impl IntoIterator<Item = Flow<S>>) {
        for index in self.active.clone().iter() {
            if self.stores[index].rate > Amount::ZERO {
                self.book(index);
                self.stores[index].rate = Amount::ZERO;
                self.accounts[self.stores[index].range()].iter_mut().for_each(|it| it.rate = Amount::ZERO);
            }
        }
        for Flow { resource, source, rate } in flows.into_iter().filter(|flow| flow.rate > Amount::ZERO) {
            let account = self.account(resource, source);
            let added = rate.min(MAX_RATE - account.rate);
            account.rate += added;
            let store = &mut self.stores[resource.as_usize()];
            *store = Store { rate: store.rate + added, booked: self.now, settled: self.now, ..*store };
            self.active.insert(resource.as_usize());
        }
    }

    /// Sets how much a store holds from now on.
    pub fn set_capacity(&mut self, resource: Index<Resource>, capacity: Amount) {
        if self.stores[resource.as_usize()].capacity != capacity {
            self.settle(resource.as_usize()).capacity = capacity;
        }
    }

    /// What has accrued since the store was settled.
    #[inline]
    fn unsettled(&self, store: &Store, now: Tick) -> Option<Amount> {
        (store.rate != Amount::ZERO && store.settled != now).then(|| store.untaken(self.accrual(store, now)))
    }

    /// The stock of a resource at `now`, including the income that has accrued.
    #[inline]
    pub fn stock(&self, resource: Index<Resource>, now: Tick) -> Amount {
        let store = &self.stores[resource.as_usize()];
        self.unsettled(store, now).map_or(store.stock, |more| store.stock + store.room_for(more))
    }

    /// The hourly income of a resource from all sources.
    pub fn rate(&self, resource: Index<Resource>) -> Amount {
        self.stores[resource.as_usize()].rate
    }

    /// The resources whose stocks may have changed since the hour was last closed.
    pub fn active_stores(&self) -> &BitSet {
        &self.active
    }

    /// The total income of a resource up to `now`, except that from the source `but_for`, which must have no hourly
    /// rate.
    pub fn earned(&self, resource: Index<Resource>, but_for: S, now: Tick) -> Amount {
        let store = &self.stores[resource.as_usize()];
        let Accrual { hours, rest } = self.accrual(store, now);
        let accounts = self.accounts_of(resource).iter().filter(|account| account.source != but_for);
        (accounts.map(|account| account.income).sum::<Total>() + Total::product(store.rate, hours) + rest).clamped()
    }

    /// All that has ever entered a store: its opening stock plus its income, less what overflowed.
    pub fn intake(&mut self, resource: Index<Resource>) -> Total {
        self.book(resource.as_usize());
        let store = &self.stores[resource.as_usize()];
        self.accounts_of(resource).iter().map(|account| account.income).sum::<Total>() + store.opening - store.overflow
    }

    /// How much of a resource a payment could draw on at `now`.
    #[inline]
    pub fn available(&self, resource: Index<Resource>, from: PaymentSource, now: Tick) -> Amount {
        let store = &self.stores[resource.as_usize()];
        match from {
            PaymentSource::Stock => self.stock(resource, now),
            PaymentSource::Upkeep => store.stock + store.spill + self.unsettled(store, now).unwrap_or_default(),
        }
    }

    /// The first resource of a cost that can't be paid, with the amount needed and the amount available.
    #[inline]
    pub fn shortfall(&self, cost: &Cost, from: PaymentSource, now: Tick) -> Option<(Index<Resource>, Amount, Amount)> {
        // Income only adds to a stock, so what was enough when it was settled still is.
        let doubtful = cost.iter().filter(|&(resource, needs)| self.stores[resource.as_usize()].stock < needs);
        let mut parts = doubtful.map(|(resource, needs)| (resource, needs, self.available(resource, from, now)));
        parts.find(|(_, needs, has)| has < needs)
    }

    /// Adds a one-off income. Whatever does not fit counts as overflow.
    pub fn gain(&mut self, resource: Index<Resource>, amount: Amount, source: S) {
        self.settle(resource.as_usize()).deposit(amount);
        let account = self.account(resource, source);
        account.income = account.income + amount;
    }

    /// Spends as much of `amount` as is available, and returns how much that was.
    pub fn spend(&mut self, resource: Index<Resource>, amount: Amount, source: S, from: PaymentSource) -> Amount {
        let store = self.settle(resource.as_usize());
        let from_spill = if from == PaymentSource::Upkeep { amount.min(store.spill) } else { Amount::ZERO };
        let from_stock = (amount - from_spill).min(store.stock);
        store.spill -= from_spill;
        store.overflow = store.overflow - from_spill;
        store.stock -= from_stock;
        let account = self.account(resource, source);
        account.spending = account.spending + (from_spill + from_stock);
        from_spill + from_stock
    }

    /// [Spends](Treasury::spend) each part of a cost. Check [`Treasury::shortfall`] first, or it may be paid only in
    /// part.
    #[inline]
    pub fn pay(&mut self, cost: &Cost, source: S, from: PaymentSource) {
        for (resource, amount) in cost.iter() {
            self.spend(resource, amount, source, from);
        }
    }

    /// Ends the hour, and discards the overflow that upkeep did not use. `on_stock` is called with each stock that may
    /// have changed.
    #[inline]
    pub fn close_hour(&mut self, mut on_stock: impl FnMut(Index<Resource>, Amount)) {
        for index in self.active.clone().iter() {
            if self.stores[index].rate == Amount::ZERO {
                self.active.remove(index);
            } else {
                self.settle(index);
            }
            self.stores[index].spill = Amount::ZERO;
            on_stock(Index::new(index), self.stores[index].stock);
        }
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
        treasury.set_rate(Flow { resource, source: 'm', rate: amount(rate) });
        treasury.set_capacity(resource, amount(capacity));
        (treasury, resource)
    }

    #[test]
    fn sixty_sixtieths_of_one_make_exactly_one() {
        let (mut treasury, resource) = treasury("0", "1", "10");
        assert_eq!(treasury.stock(resource, Tick(1)), amount("0.016666"));
        for tick in 1..=60 {
            treasury.set_time(Tick(tick));
            treasury.book(0);
        }
        assert_eq!(treasury.stock(resource, Tick(60)), Amount::ONE);
    }

    #[test]
    fn upkeep_draws_on_overflow_and_a_full_store_stays_full() {
        let (mut treasury, resource) = treasury("10", "8", "10");
        treasury.set_time(Tick(60));
        treasury.spend(resource, amount("3"), 'u', PaymentSource::Upkeep);
        treasury.close_hour(|_, _| ());
        let books = treasury.as_of(Tick(60)).books(resource, |source| source.to_string());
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
