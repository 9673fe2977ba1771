//! Where a stock is heading.

use serde::Serialize;

use crate::values::{Amount, Ticks};

/// The net rate of a resource, and the time until its store is full or empty if the present rates hold.
///
/// It counts what comes and goes regularly and for certain: production, meals, upkeep and conversions. A batch that
/// varies counts at its mean. It leaves out other chances, and one-off payments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outlook {
    /// What comes in an hour, on average.
    pub income: Amount,
    /// What is wanted an hour, on average, whether or not the stock covers it.
    pub spending: Amount,
    /// The income less the spending.
    pub net: Amount,
    /// The ticks until the store is full, which is 0 if it is full now. It is absent if the stock is not rising or the
    /// store has no limit.
    pub full_in: Option<Ticks>,
    /// The ticks until the stock first fails to cover a payment. It is absent if the stock is not falling.
    pub empty_in: Option<Ticks>,
}

impl Outlook {
    /// An outlook with these hourly amounts and times, for a ruleset to report.
    #[doc(hidden)]
    pub fn new(income: Amount, spending: Amount, full_in: Option<Ticks>, empty_in: Option<Ticks>) -> Self {
        Self { income, spending, net: income - spending, full_in, empty_in }
    }
}
