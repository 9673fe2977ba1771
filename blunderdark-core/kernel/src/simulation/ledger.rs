//! The books of a resource, and their table in a report.

use alloc::{collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};
use core::fmt;

use serde::Serialize;

use super::{Account, Treasury};
use crate::{
    collections::Gather,
    content::{IdTable, Index, Resource},
    ensure,
    saves::{SavedAccount, SavedStore},
    traits::BrokenInvariant,
    values::{Amount, Name, Tick, Total, prose},
};

/// Where all of one resource came from and went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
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

/// Writes a table of income and spending by source, largest first. It writes nothing if there has been none.
pub fn write_ledger(ledger: &BTreeMap<Name, Books>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut rows: Vec<[String; 5]> = Vec::new();
    for (id, books) in ledger {
        let sides = [&books.income, &books.spending].map(|side| {
            let mut side: Vec<(&String, &Total)> = side.iter().collect();
            side.sort_by(|a, b| b.1.cmp(a.1));
            side
        });
        for line in 0..sides[0].len().max(sides[1].len()) {
            let [[income, source], [spent, purpose]] = sides.each_ref().map(|side| {
                side.get(line).map(|&(source, &total)| [figure(total), source_title(source)]).unwrap_or_default()
            });
            rows.push([if line == 0 { id.title() } else { String::new() }, income, source, spent, purpose]);
        }
    }
    if rows.is_empty() {
        return Ok(());
    }
    prose::table(f, ["Ledger", ">Income", "from", ">Spent", "on"], rows)?;
    writeln!(f)
}

/// Formats an amount that is not negative for a table: with exactly two decimal places, or as a dash if it is zero.
pub fn figure(amount: impl Into<Total>) -> String {
    match amount.into().millionths() {
        0 => "-".into(),
        millionths => {
            let hundredths = millionths / i128::from(Amount::ONE.millionths() / 100);
            format!("{}.{:02}", hundredths / 100, hundredths % 100)
        }
    }
}

/// Formats `room:crystal-mine/gold-veins` as `Crystal Mine (Gold Veins)`. A plain source such as `meals` stays as it
/// is.
fn source_title(id: &str) -> String {
    let title = |id: &str| Name::of(format_args!("{id}")).title();
    match id.split_once(':').map(|(_, entry)| (entry, entry.split_once('/'))) {
        None => id.into(),
        Some((entry, None)) => title(entry),
        Some((_, Some((entry, part)))) => format!("{} ({})", title(entry), title(part)),
    }
}
