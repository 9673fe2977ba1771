//! Resources, and bundles of them.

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
    /// What it is, if not a currency. All kinds are gained, spent and asked about alike, and differ in how they are shown.
    kind: Option<ResourceKind>,
}

/// What a resource is.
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
    /// A count that rules keep. Changes to it make no events.
    Tally,
}

#[derive(Debug)]
pub struct Resource {
    pub kind: ResourceKind,
    pub path: Vec<PathStep>,
    pub title: String,
    pub start: Amount,
    pub storage: Option<Amount>,
}

impl Resource {
    pub fn compile(def: &ResourceDef, at: DocPath<'_>, validator: &mut Validator) -> Self {
        validator.within(def.start, Amount::ZERO..=Amount::LIMIT, "a stock", at.field("start"));
        if let Some(storage) = def.storage {
            validator.within(storage, Amount::ZERO..=Amount::LIMIT, "storage", at.field("storage"));
        }
        let title = validator.title(def.id, def.name.as_deref(), at);
        Self { path: at.path(), kind: def.kind.unwrap_or_default(), title, start: def.start, storage: def.storage }
    }
}

/// Puts the stocks that a setup gives in the place of the usual ones.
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

/// Positive amounts of a few resources, in the order of their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    resources: ArrayVec<[Index<Resource>; WIDEST]>,
    /// Zero past the last resource.
    amounts: [Amount; WIDEST],
}

impl Cost {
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

    /// The parts must be in order. Those that are not positive are left out, and so are any too many.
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

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Index<Resource>, Amount)> + Clone {
        self.resources.iter().copied().zip(self.amounts.iter().copied())
    }

    pub fn is_empty(&self) -> bool {
        self.resources.is_empty()
    }

    pub fn of(&self, resource: Index<Resource>) -> Amount {
        self.iter().find(|&(other, _)| other == resource).map_or(Amount::ZERO, |(_, amount)| amount)
    }

    /// Each amount times both factors, rounded down to a millionth.
    #[inline]
    pub fn scaled(&self, first: Amount, second: Amount) -> Self {
        if self.is_empty() || [first, second] == [Amount::ONE; 2] {
            return *self;
        }
        Self::of_parts(self.iter().map(|(resource, amount)| (resource, Amount::product([amount, first, second], 1))))
    }

    /// Both together. Between them they must have no more resources than one cost can.
    pub fn plus(self, other: &Self) -> Self {
        let mut resources = self.resources;
        other.resources.iter().filter(|it| !self.resources.contains(it)).for_each(|&it| _ = resources.try_push(it));
        resources.sort_unstable();
        Self::of_parts(resources.into_iter().map(|it| (it, (self.of(it) + other.of(it)).min(Amount::LIMIT))))
    }

    pub fn without(self, resource: Index<Resource>) -> Self {
        Self::of_parts(self.iter().filter(|&(other, _)| other != resource))
    }

    pub fn amounts(&self, resources: &IdTable<Resource>) -> Amounts {
        self.iter().map(|(resource, amount)| (resources[resource], amount)).gather()
    }

    /// `25 Crystals and 10 Food`.
    pub fn describe(&self, resources: &IdTable<Resource>) -> String {
        if self.is_empty() {
            return "nothing".into();
        }
        prose::list(self.iter().map(|(resource, amount)| format!("{amount} {}", resources[resource].title())), "and")
    }
}

/// Running sums by resource, in the order in which the resources came up.
#[derive(Clone, Debug, Default)]
pub struct Sums(TinyVec<[(Index<Resource>, Amount); 3]>);

impl Sums {
    #[inline]
    pub fn add(&mut self, (resource, amount): (Index<Resource>, Amount)) {
        match self.0.iter_mut().find(|it| it.0 == resource) {
            Some((_, sum)) => *sum += amount,
            None => self.0.push((resource, amount)),
        }
    }

    #[inline]
    pub fn of(&self, resource: Index<Resource>) -> Amount {
        self.iter().find(|it| it.0 == resource).map_or(Amount::ZERO, |it| it.1)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        self.0.iter().copied()
    }

    /// In order of resource.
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
