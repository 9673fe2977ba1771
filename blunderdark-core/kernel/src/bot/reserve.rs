//! The stock that a bot keeps back for running costs.

use crate::{
    content::{Index, Resource, Sums},
    values::{Amount, Ticks},
};

/// For a ruleset's planner: the meals and upkeep that fall due within a length of time.
///
/// A bot can't see the game's timers, so it assumes that the first payment of each cost is due at once.
#[derive(Clone, Debug)]
pub struct RunningCosts {
    span: Ticks,
    first_payments: Sums,
    all_payments: Sums,
}

impl RunningCosts {
    /// No costs yet, over this length of time.
    pub fn over(span: Ticks) -> Self {
        Self { span, first_payments: Sums::default(), all_payments: Sums::default() }
    }

    /// Adds a cost that is paid once in each `period`.
    pub fn add(&mut self, cost: impl IntoIterator<Item = (Index<Resource>, Amount)>, period: Ticks) {
        let payments = self.span.0.div_ceil(period.0.max(1));
        for (resource, amount) in cost {
            self.first_payments.add((resource, amount));
            self.all_payments.add((resource, Amount::product([amount, Amount::whole(payments.into())], 1)));
        }
    }

    /// The resources that the costs are paid in.
    pub fn resources(&self) -> impl Iterator<Item = Index<Resource>> {
        self.first_payments.iter().map(|(resource, _)| resource)
    }

    /// The stock of a resource that pays these costs, given its `income` in each `hour`.
    pub fn reserve(&self, resource: Index<Resource>, income: Amount, hour: Ticks) -> Amount {
        let income = Amount::product([income.max(Amount::ZERO), Amount::whole(self.span.0.into())], hour.0);
        self.first_payments.of(resource).max(self.all_payments.of(resource) - income)
    }
}
