//! Reading, saving and checking a treasury's books.

use alloc::{string::String, sync::Arc, vec::Vec};

use super::{Account, Books, Treasury};
use crate::{
    collections::Gather,
    content::{IdTable, Index, Resource},
    ensure,
    saves::{SavedAccount, SavedStore},
    traits::BrokenInvariant,
    values::{Amount, Name, Tick, Total},
};

impl<S: Copy + Ord> Treasury<S> {
    /// The books of one resource, where `label` names each source. Call it on a copy made by [`Treasury::as_of`].
    pub fn books(&self, resource: Index<Resource>, label: impl Fn(S) -> String) -> Books {
        let store = &self.stores[resource.as_usize()];
        let side = |total: fn(&Account<S>) -> Total| {
            let accounts = self.accounts_of(resource).iter().filter(|account| total(account) != Total::default());
            accounts.map(|account| (label(account.source), total(account))).gather()
        };
        Books {
            opening: store.opening,
            income: side(|account| account.income),
            spending: side(|account| account.spending),
            overflow: store.overflow,
            closing: store.stock,
        }
    }

    /// Each resource with its stock and its overflow, settled up to `now`.
    pub fn holdings(&self, now: Tick, resources: &IdTable<Resource>) -> Vec<(Name, Amount, Total)> {
        resources.iter().zip(&self.as_of(now).stores).map(|(id, store)| (id, store.stock, store.overflow)).collect()
    }

    /// The stores as a save holds them, settled up to `now`. `label` names each source, and `reading` gives whatever
    /// the ruleset has latched for a resource.
    pub fn to_saved<T>(
        &self,
        now: Tick,
        resources: &IdTable<Resource>,
        label: impl Fn(S) -> Arc<str>,
        reading: impl Fn(Index<Resource>) -> T,
    ) -> Vec<SavedStore<T>> {
        let treasury = self.as_of(now);
        let account = |&Account { source, income, spending, carry, .. }: &Account<S>| SavedAccount {
            source: label(source),
            income,
            spending,
            carry,
        };
        Vec::from_iter(resources.indices().zip(&treasury.stores).map(|(resource, store)| SavedStore {
            resource: resources[resource],
            stock: store.stock,
            reading: reading(resource),
            spill: store.spill,
            opening: store.opening,
            overflow: store.overflow,
            accounts: treasury.accounts_of(resource).iter().filter(|it| !it.is_blank()).map(account).collect(),
        }))
    }

    /// Checks the invariants at `now`: every stock and account is in range, and the books balance.
    pub fn check(
        &self,
        now: Tick,
        resources: &IdTable<Resource>,
        label: impl Fn(S) -> String,
    ) -> Result<(), BrokenInvariant> {
        let treasury = self.as_of(now);
        for (resource, store) in resources.indices().zip(&treasury.stores) {
            let (id, stocks) = (resources[resource], [store.stock, store.opening]);
            ensure!(stocks.iter().all(|it| (Amount::ZERO..=Amount::LIMIT).contains(it)), "{id} is out of range");
            ensure!(Amount::ZERO <= store.spill && store.overflow >= store.spill.into(), "{id} overflows wrongly");
            for account in treasury.accounts_of(resource) {
                let is_sound =
                    account.income.min(account.spending) >= Total::default() && u32::from(account.carry) < self.hour.0;
                ensure!(is_sound, "the account of {id} for {} is out of range", label(account.source));
            }
            ensure!(treasury.books(resource, &label).balance(), "the books of {id} do not balance");
        }
        Ok(())
    }
}
