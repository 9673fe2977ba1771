//! Resources: the currencies and materials of a game.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{DocPath, IdTable, PathStep, Validator};
use crate::{
    text::{Meta, Term},
    values::{Amount, Name},
};

/// The most resources in game data.
pub const MAX_RESOURCES: usize = 64;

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
    /// What follows the number 1, such as `Crystal` for `Crystals`. By default it is the name.
    singular: Option<String>,
    /// What follows any other number, such as `Shovels` for `Shovel`. By default it is the name.
    plural: Option<String>,
    /// A description for players, which the glossary lists.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The stock in a new game.
    #[serde(default)]
    start: Amount,
    /// How much the store holds before any bonus. Without it there is no limit.
    storage: Option<Amount>,
    /// What kind of resource it is, if not a currency. All kinds are gained, spent and tested alike, and differ only in
    /// how they are shown.
    kind: Option<ResourceKind>,
}

impl ResourceDef {
    /// The resource as the glossary lists it.
    pub fn term(&self) -> Term {
        Term::new("resource", self.id, self.name.as_deref())
            .with(self.description.as_deref(), &[], self.meta.as_ref())
            .with_form("one", self.singular.as_deref())
            .with_form("other", self.plural.as_deref())
    }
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
        validator.line(def.singular.as_deref(), at.field("singular"));
        validator.line(def.plural.as_deref(), at.field("plural"));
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

/// Stocks with which most things can be paid for many times, and which leave room in each store: three quarters of it.
/// Reputations and tallies are left out.
pub fn ample_stocks(ids: &IdTable<Resource>, resources: &[Resource]) -> Amounts {
    let ample = |resource: &Resource| {
        let plenty = match resource.kind {
            ResourceKind::Currency => 100_000,
            ResourceKind::Item => 200,
            _ => return None,
        };
        Some(Amount::whole(resource.storage.map_or(plenty, |store| store.floor() * 3 / 4)))
    };
    ids.iter().zip(resources).filter_map(|(id, resource)| Some((id, ample(resource)?))).collect()
}
