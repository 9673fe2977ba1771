//! Upper bounds on stocks, for finding prices and goals that no store can hold.

use alloc::{format, string::String, vec::Vec};

use super::{Bounds, Cost, Index, Resource};
use crate::values::Amount;

/// For each resource, a stock that no game can exceed. It is [`Amount::LIMIT`] where no bound is known.
#[doc(hidden)]
pub struct Ceilings<'a> {
    resources: &'a [Resource],
    most: Vec<Amount>,
}

impl<'a> Ceilings<'a> {
    /// The number of copies of something that has no limit. It makes any bonus reach [`Amount::LIMIT`].
    pub const UNLIMITED: i64 = i64::MAX;

    /// `largest` gives a bound on the size of a store from its base size. It is not called for a store without a limit.
    pub fn new(resources: &'a [Resource], largest: impl Fn(Index<Resource>, Amount) -> Amount) -> Self {
        let most = resources.iter().enumerate().map(|(index, resource)| {
            // A starting stock is kept even if it is above the size of its store.
            resource.storage.map_or(Amount::LIMIT, |base| largest(Index::new(index), base).max(resource.start))
        });
        Self { resources, most: most.collect() }
    }

    /// Says why no stock can be within `bounds`, if that is so.
    pub fn obstacle_to_stock(&self, resource: Index<Resource>, bounds: Bounds) -> Option<String> {
        self.below(resource, bounds.least)
    }

    /// Says why a price can never be paid, if that is so even when discounts have reduced it to `least_share` of itself.
    pub fn obstacle_to_price(&self, cost: &Cost, least_share: Amount) -> Option<String> {
        cost.iter().find_map(|(resource, amount)| {
            let least = Amount::product([amount, least_share], 1);
            let (store, title) = (self.below(resource, least)?, &self.resources[resource.as_usize()].title);
            let discounted = if least < amount { format!(", or {least} with every discount") } else { String::new() };
            Some(format!("it costs {amount} {title}{discounted}, and {store}"))
        })
    }

    /// The message for something called `title` that can be had, but never at its own price.
    pub fn needs_discount(&self, title: &str, cost: &Cost) -> Option<String> {
        Some(format!("no game can have {title} without a discount: {}", self.obstacle_to_price(cost, Amount::ONE)?))
    }

    fn below(&self, resource: Index<Resource>, needed: Amount) -> Option<String> {
        let (most, title) = (self.most[resource.as_usize()], &self.resources[resource.as_usize()].title);
        (most < needed && most < Amount::LIMIT).then(|| format!("no store can hold more than {most} {title}"))
    }
}
