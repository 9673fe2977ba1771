//! Resources, and bundles of them.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    amount::Amount,
    audit::{At, Audit},
    name::Name,
    prose,
    table::{Index, Names},
};
use crate::kernel::audit::PathStep;

/// The most resources in game data.
pub(crate) const MOST_RESOURCES: usize = 64;

/// Amounts by the id of their resource.
pub type Amounts = BTreeMap<Name, Amount>;

/// A currency or material.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct ResourceDef {
    pub(crate) id: Name,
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
pub(crate) enum ResourceKind {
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
pub(crate) struct Resource {
    pub(crate) kind: ResourceKind,
    pub(crate) path: Vec<PathStep>,
    pub(crate) title: String,
    pub(crate) start: Amount,
    pub(crate) storage: Option<Amount>,
}

impl Resource {
    pub(crate) fn compile(def: &ResourceDef, at: At<'_>, audit: &mut Audit) -> Self {
        audit.within(def.start, Amount::ZERO..=Amount::LIMIT, "a stock", at.field("start"));
        if let Some(storage) = def.storage {
            audit.within(storage, Amount::ZERO..=Amount::LIMIT, "storage", at.field("storage"));
        }
        let title = audit.title(def.id, def.name.as_deref(), at);
        Self { path: at.path(), kind: def.kind.unwrap_or_default(), title, start: def.start, storage: def.storage }
    }
}

/// Positive amounts of up to six resources, in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost(ArrayVec<(Index<Resource>, Amount), 6>);

impl Cost {
    pub(crate) fn compile(amounts: &Amounts, resources: &Names<Resource>, at: At<'_>, audit: &mut Audit) -> Self {
        let mut cost = Self::default();
        audit.within(amounts.len(), 0..=cost.0.capacity(), "the number of resources", at);
        for (name, &amount) in amounts {
            let at = at.field(name.as_str());
            let valid = audit.within(amount, Amount::ZERO..=Amount::LIMIT, "an amount", at);
            let resource = resources.resolve(*name, at, audit);
            if let Some(resource) = resource.filter(|_| valid && amount > Amount::ZERO && !cost.0.is_full()) {
                cost.0.push((resource, amount));
            }
        }
        cost
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Index<Resource>, Amount)> {
        self.0.iter().copied()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, resource: Index<Resource>) -> Amount {
        self.iter().find(|&(other, _)| other == resource).map_or(Amount::ZERO, |(_, amount)| amount)
    }

    /// Each amount times both factors, rounded down to a millionth.
    pub(crate) fn scaled(&self, first: Amount, second: Amount) -> Self {
        let scaled = self.iter().map(|(resource, amount)| (resource, Amount::product([amount, first, second], 1)));
        Self(scaled.filter(|&(_, amount)| amount > Amount::ZERO).collect())
    }

    /// Both together. Between them they must have no more resources than one cost can.
    pub(crate) fn plus(mut self, other: &Self) -> Self {
        for (resource, amount) in other.iter() {
            match self.0.binary_search_by_key(&resource, |&(own, _)| own) {
                Ok(place) => self.0[place].1 += amount,
                Err(place) => _ = self.0.try_insert(place, (resource, amount)),
            }
        }
        self
    }

    pub(crate) fn without(mut self, resource: Index<Resource>) -> Self {
        self.0.retain(|&mut (other, _)| other != resource);
        self
    }

    pub(crate) fn amounts(&self, resources: &Names<Resource>) -> Amounts {
        self.iter().map(|(resource, amount)| (resources[resource], amount)).collect()
    }

    /// `25 Crystals and 10 Food`.
    pub(crate) fn describe(&self, resources: &Names<Resource>) -> String {
        if self.is_empty() {
            return "nothing".into();
        }
        prose::list(self.iter().map(|(resource, amount)| format!("{amount} {}", resources[resource].title())), "and")
    }
}
