//! Costs and sums: amounts of a few resources, stored inline.

use alloc::string::{String, ToString};

use tinyvec::{ArrayVec, TinyVec};

use super::{Amounts, DocPath, IdTable, Index, Resource, Validator};
use crate::{collections::Gather, text::Value, values::Amount};

/// The most resources in one cost.
const MAX_PARTS: usize = 6;

/// Positive amounts of at most six resources, in order of index. It is used for prices and for rewards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    resources: ArrayVec<[Index<Resource>; MAX_PARTS]>,
    /// The amount of each of `resources`, and then zeros.
    amounts: [Amount; MAX_PARTS],
}

impl Cost {
    /// Validates written amounts and resolves their ids. Amounts of zero are left out.
    pub fn compile(
        amounts: &Amounts,
        resources: &IdTable<Resource>,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) -> Self {
        validator.within(amounts.len(), 0..=MAX_PARTS, "the number of resources", at);
        Self::from_parts(resources.in_order(amounts).filter_map(|(name, &amount)| {
            let at = at.field(name.as_str());
            let is_valid = validator.within(amount, Amount::ZERO..=Amount::LIMIT, "an amount", at);
            Some((resources.resolve(*name, at, validator).filter(|_| is_valid)?, amount))
        }))
    }

    /// Builds a cost from parts that are in order of index. It leaves out those that are not positive or don't fit.
    #[inline]
    fn from_parts(parts: impl IntoIterator<Item = (Index<Resource>, Amount)>) -> Self {
        let mut cost = Self::default();
        for (resource, amount) in parts {
            if amount > Amount::ZERO && cost.resources.try_push(resource).is_none() {
                cost.amounts[cost.resources.len() - 1] = amount;
            }
        }
        cost
    }

    /// An amount of one resource.
    pub fn single(resource: Index<Resource>, amount: Amount) -> Self {
        Self::from_parts([(resource, amount)])
    }

    /// Each resource with its amount, in order of index.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Index<Resource>, Amount)> + Clone {
        self.resources.iter().copied().zip(self.amounts.iter().copied())
    }

    /// Whether it costs nothing.
    pub fn is_empty(&self) -> bool {
        self.resources.is_empty()
    }

    /// The amount of one resource, which is zero if the cost has none.
    pub fn of(&self, resource: Index<Resource>) -> Amount {
        self.iter().find(|&(other, _)| other == resource).map_or(Amount::ZERO, |(_, amount)| amount)
    }

    /// The cost with each amount multiplied by both factors, and rounded down to a millionth.
    #[inline]
    pub fn scaled(&self, first: Amount, second: Amount) -> Self {
        if self.is_empty() || [first, second] == [Amount::ONE; 2] {
            return *self;
        }
        Self::from_parts(self.iter().map(|(resource, amount)| (resource, Amount::product([amount, first, second], 1))))
    }

    /// The cost with the amounts of the resources that are `whole` rounded down to whole numbers.
    pub fn floored(&self, whole: impl Fn(Index<Resource>) -> bool) -> Self {
        let round = |resource, amount: Amount| if whole(resource) { Amount::whole(amount.floor()) } else { amount };
        Self::from_parts(self.iter().map(|(resource, amount)| (resource, round(resource, amount))))
    }

    /// The sum of two costs. Between them they must have at most six resources.
    pub fn plus(self, other: &Self) -> Self {
        let mut resources = self.resources;
        other.resources.iter().filter(|it| !self.resources.contains(it)).for_each(|&it| _ = resources.try_push(it));
        resources.sort_unstable();
        Self::from_parts(resources.into_iter().map(|it| (it, (self.of(it) + other.of(it)).min(Amount::LIMIT))))
    }

    /// The cost with one resource left out.
    pub fn without(self, resource: Index<Resource>) -> Self {
        Self::from_parts(self.iter().filter(|&(other, _)| other != resource))
    }

    /// The amounts by id, as reports and saves hold them.
    pub fn amounts(&self, resources: &IdTable<Resource>) -> Amounts {
        self.iter().map(|(resource, amount)| (resources[resource], amount)).gather()
    }

    /// The cost as a part of a message.
    pub fn tell(&self, resources: &IdTable<Resource>) -> Value {
        Value::amounts(self.iter().map(|(resource, amount)| (resources[resource], amount)))
    }

    /// The cost in English, such as `25 Crystals and 10 Food`.
    pub fn describe(&self, resources: &IdTable<Resource>) -> String {
        self.tell(resources).to_string()
    }
}

/// Running sums by resource, in the order in which the resources were first added. Unlike a [`Cost`], it has no limit
/// on its length and may hold negative amounts.
#[derive(Clone, Debug, Default)]
pub struct Sums(TinyVec<[(Index<Resource>, Amount); 3]>);

impl Sums {
    /// Adds an amount to the sum for its resource.
    #[inline]
    pub fn add(&mut self, (resource, amount): (Index<Resource>, Amount)) {
        match self.0.iter_mut().find(|it| it.0 == resource) {
            Some((_, sum)) => *sum += amount,
            None => self.0.push((resource, amount)),
        }
    }

    /// The sum for one resource, which is zero if nothing was added.
    #[inline]
    pub fn of(&self, resource: Index<Resource>) -> Amount {
        self.iter().find(|it| it.0 == resource).map_or(Amount::ZERO, |it| it.1)
    }

    /// Each resource with its sum, in the order in which they were first added.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        self.0.iter().copied()
    }

    /// Each resource with its sum, in order of index.
    pub fn sorted(mut self) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        self.0.sort_unstable();
        self.0.into_iter()
    }
}

impl FromIterator<(Index<Resource>, Amount)> for Sums {
    #[inline]
    fn from_iter<I: IntoIterator<Item = (Index<Resource>, Amount)>>(parts: I) -> Self {
        let mut sums = Self::default();
        parts.into_iter().for_each(|part| sums.add(part));
        sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(parts: &[(usize, i64)]) -> Cost {
        Cost::from_parts(parts.iter().map(|&(resource, units)| (Index::new(resource), Amount::whole(units))))
    }

    #[test]
    fn costs_add_up_in_order_of_resource() {
        assert_eq!(cost(&[(1, 5), (3, 2)]).plus(&cost(&[(0, 7), (3, 4)])), cost(&[(0, 7), (1, 5), (3, 6)]));
    }

    #[test]
    fn scaling_applies_both_factors_and_drops_what_comes_to_nothing() {
        assert_eq!(cost(&[(0, 30)]).scaled("1.2".parse().unwrap(), Amount::whole(2)), cost(&[(0, 72)]));
        assert!(cost(&[(0, 30)]).scaled(Amount::ONE, Amount::ZERO).is_empty());
    }

    #[test]
    fn sums_keep_the_order_in_which_resources_came() {
        let part = |(resource, units)| (Index::new(resource), Amount::whole(units));
        let sums = Sums::from_iter([(2, 5), (0, 1), (2, -7)].map(part));
        assert!(sums.iter().eq([(2, -2), (0, 1)].map(part)));
        assert!(sums.sorted().eq([(0, 1), (2, -2)].map(part)));
    }
}
