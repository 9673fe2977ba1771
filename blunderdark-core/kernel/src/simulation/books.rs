//! The books of one resource: its opening stock, income, spending, overflow and closing stock.

use alloc::{collections::BTreeMap, string::String};

use serde::{Deserialize, Serialize};

use crate::values::{Amount, Total};

/// Where all of one resource came from and went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Opens the books of a resource with its starting stock.
    ///
    /// A new ruleset whose stocks change only in whole payments can keep one `Books` for each resource in its state and
    /// in its saves, with `closing` as the stock. [`Books::gain`] and [`Books::spend`] keep them balanced.
    pub fn new(opening: Amount) -> Self {
        Self {
            opening,
            income: BTreeMap::new(),
            spending: BTreeMap::new(),
            overflow: Total::default(),
            closing: opening,
        }
    }

    /// Adds income from a source. Whatever would take the stock past [`Amount::LIMIT`] overflows. An amount that is not
    /// positive is ignored.
    pub fn gain(&mut self, source: &str, amount: Amount) {
        if amount > Amount::ZERO {
            let fits = amount.min(Amount::LIMIT - self.closing).max(Amount::ZERO);
            self.closing += fits;
            self.overflow = self.overflow + (amount - fits);
            record(&mut self.income, source, amount);
        }
    }

    /// Pays an amount if the stock covers it, and returns whether it did. A negative amount is never paid.
    #[must_use = "nothing is paid if the stock is too small"]
    pub fn spend(&mut self, source: &str, amount: Amount) -> bool {
        let is_covered = (Amount::ZERO..=self.closing).contains(&amount);
        if is_covered && amount > Amount::ZERO {
            self.closing -= amount;
            record(&mut self.spending, source, amount);
        }
        is_covered
    }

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

    /// Whether [`Books::gain`] and [`Books::spend`] could have led to these books: they balance, and no figure is
    /// negative or too large. A ruleset that saves its books checks this on loading, since a save may be forged.
    pub fn is_possible(&self) -> bool {
        // This is beyond any game, and so far below the range of a `Total` that no sum of such lines saturates.
        let most = Total::product(Amount::LIMIT, u32::MAX);
        let mut totals = self.income.values().chain(self.spending.values()).chain([&self.overflow]);
        totals.all(|total| (Total::default()..=most).contains(total))
            && [self.opening, self.closing].iter().all(|stock| (Amount::ZERO..=Amount::LIMIT).contains(stock))
            && self.balance()
    }
}

fn record(totals: &mut BTreeMap<String, Total>, source: &str, amount: Amount) {
    let total = totals.entry(source.into()).or_default();
    *total = *total + amount;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_plus_five_less_twelve_leaves_three_and_survives_a_save() {
        let mut books = Books::new(Amount::whole(10));
        books.gain("hives", Amount::whole(5));
        assert_eq!([12, 4, -1].map(|price| books.spend("tools", Amount::whole(price))), [true, false, false]);
        assert_eq!((books.closing, books.total_spending()), (Amount::whole(3), Amount::whole(12).into()));
        assert!(books.balance());
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&books).unwrap()), Ok(books));
    }

    #[test]
    fn books_with_a_negative_figure_are_impossible_even_if_they_balance() {
        let mut refunded = Books::new(Amount::ZERO);
        assert!(refunded.is_possible());
        refunded.spending.insert("tools".into(), (-Amount::ONE).into());
        refunded.closing = Amount::ONE;
        for books in [refunded, Books::new(-Amount::ONE)] {
            assert_eq!((books.balance(), books.is_possible()), (true, false));
        }
    }

    #[test]
    fn income_past_the_limit_overflows() {
        let mut books = Books::new(Amount::LIMIT - Amount::ONE);
        books.gain("hives", Amount::whole(3));
        assert_eq!((books.closing, books.overflow), (Amount::LIMIT, Amount::whole(2).into()));
        assert!(books.balance());
    }
}
