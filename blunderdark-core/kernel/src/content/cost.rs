//! Costs and sums: amounts of a few resources, stored inline.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tinyvec::{ArrayVec, TinyVec};

use super::{DocPath, IdTable, Index, PathStep, Validator};
use crate::{
    collections::Gather,
    values::{Amount, Name, prose},
};

/// The most resources in game data.
pub const MOST_RESOURCES: usize = 64;

/// Amounts by the id of their resource.
pub type Amounts = BTreeMap<Name, Amount>;

/// A currency or material.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ResourceDef {
    /// The id by which costs, rules and saves refer to the resource.
    pub id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    /// A note for whoever reads the data.
    description: Option<String>,
    /// The stock in a new game.
    #[serde(default)]
    start: Amount,
    /// How much the store holds before any bonus. Without it there is no limit.
    storage: Option<Amount>,
    /// What kind of resource it is, if not a currency. All kinds are gained, spent and tested alike, and differ only in
    /// how they are shown.
    kind: Option<ResourceKind>,
}

/// The role that a resource has in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum ResourceKind {
    /// What the economy runs on.
    #[default]
    Currency,
    /// Something that is made and used up, such as a potion.
    Item,
    /// How the world sees the player.
    Reputation,
    /// A counter that rules keep. Changes to it emit no events.
    Tally,
}

/// A compiled resource.
#[derive(Debug)]
pub struct Resource {
    /// How it is shown.
    pub kind: ResourceKind,
    /// Where it is defined in the game data.
    pub path: Vec<PathStep>,
    /// The name that players see.
    pub title: String,
    /// The stock in a new game.
    pub start: Amount,
    /// How much the store holds before any bonus, or `None` if there is no limit.
    pub storage: Option<Amount>,
}

impl Resource {
    /// Validates and compiles a resource.
    pub fn compile(def: &ResourceDef, at: DocPath<'_>, validator: &mut Validator) -> Self {
        validator.within(def.start, Amount::ZERO..=Amount::LIMIT, "a stock", at.field("start"));
        if let Some(storage) = def.storage {
            validator.within(storage, Amount::ZERO..=Amount::LIMIT, "storage", at.field("storage"));
        }
        let title = validator.title(def.id, def.name.as_deref(), at);
        Self { path: at.path(), kind: def.kind.unwrap_or_default(), title, start: def.start, storage: def.storage }
    }
}

/// Validates the stocks `given` in a setup, and writes them over the starting `stocks`, which are by index.
pub fn set_stocks(
    stocks: &mut [Amount],
    given: &Amounts,
    ids: &IdTable<Resource>,
    at: DocPath<'_>,
    validator: &mut Validator,
) {
    for (id, &stock) in given {
        let at = at.field(id.as_str());
        if let Some(resource) = ids.resolve(*id, at, validator)
            && validator.within(stock, Amount::ZERO..=Amount::LIMIT, "a stock", at)
        {
            stocks[resource.as_usize()] = stock;
        }
    }
}

/// The most resources in one cost.
const WIDEST: usize = 6;

/// Positive amounts of at most six resources, in order of index. It is used for prices and for rewards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    resources: ArrayVec<[Index<Resource>; WIDEST]>,
    /// The amount of each of `resources`, and then zeros.
    amounts: [Amount; WIDEST],
}

impl Cost {
    /// Validates written amounts and resolves their ids. Amounts of zero are left out.
    pub fn compile(
        amounts: &Amounts,
        resources: &IdTable<Resource>,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) -> Self {
        validator.within(amounts.len(), 0..=WIDEST, "the number of resources", at);
        Self::of_parts(resources.in_order(amounts).filter_map(|(name, &amount)| {
            let at = at.field(name.as_str());
            let is_valid = validator.within(amount, Amount::ZERO..=Amount::LIMIT, "an amount", at);
            Some((resources.resolve(*name, at, validator).filter(|_| is_valid)?, amount))
        }))
    }

    /// Builds a cost from parts that are in order of index. It leaves out those that are not positive or don't fit.
    #[inline]
    fn of_parts(parts: impl IntoIterator<Item = (Index<Resource>, Amount)>) -> Self {
        let mut cost = Self::default();
        for (resource, amount) in parts {
            if amount > Amount::ZERO && cost.resources.try_push(resource).is_none() {
                cost.amounts[cost.resources.len() - 1] = amount;
            }
        }
        cost
    }

    /// An amount of one resource.
    pub fn one(resource: Index<Resource>, amount: Amount) -> Self {
        Self::of_parts([(resource, amount)])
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
        Self::of_parts(self.iter().map(|(resource, amount)| (resource, Amount::product([amount, first, second], 1))))
    }

    /// The sum of two costs. Between them they must have at most six resources.
    pub fn plus(self, other: &Self) -> Self {
        let mut resources = self.resources;
        other.resources.iter().filter(|it| !self.resources.contains(it)).for_each(|&it| _ = resources.try_push(it));
        resources.sort_unstable();
        Self::of_parts(resources.into_iter().map(|it| (it, (self.of(it) + other.of(it)).min(Amount::LIMIT))))
    }

    /// The cost with one resource left out.
    pub fn without(self, resource: Index<Resource>) -> Self {
        Self::of_parts(self.iter().filter(|&(other, _)| other != resource))
    }

    /// The amounts by id, as reports and saves hold them.
    pub fn amounts(&self, resources: &IdTable<Resource>) -> Amounts {
        self.iter().map(|(resource, amount)| (resources[resource], amount)).gather()
    }

    /// The cost in English, such as `25 Crystals and 10 Food`.
    pub fn describe(&self, resources: &IdTable<Resource>) -> String {
        if self.is_empty() {
            return "nothing".into();
        }
        prose::list(self.iter().map(|(resource, amount)| format!("{amount} {}", resources[resource].title())), "and")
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
