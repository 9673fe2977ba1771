//! The numbered list of actions.

use std::fmt::Display;

use blunderdark_core::{Amount, Name};
use serde_json::Value as Json;

use super::{
    definition::{Ids, amount},
    requirement::{Marks, Requirement},
};

/// An action, with two quick tests that spare most calls of `check`.
pub(super) struct Item<A> {
    pub(super) name: String,
    pub(super) action: A,
    pub(super) requirement: Requirement,
    /// The least that it could cost after every discount, by position among the resources.
    least_price: Vec<(usize, Amount)>,
}

impl<A> Item<A> {
    pub(super) fn may_be_affordable(&self, stocks: &[Amount]) -> bool {
        self.least_price.iter().all(|&(resource, least)| stocks[resource] >= least)
    }
}

/// Builds the list. Each method but `add` says more of the action that was added last.
pub(super) struct Menu<'a, A> {
    pub(super) items: Vec<Item<A>>,
    pub(super) data: &'a Json,
    pub(super) marks: &'a Marks,
    resources: &'a Ids,
    /// The least share of a price that discounts can leave.
    least_share: Amount,
}

impl<'a, A> Menu<'a, A> {
    pub(super) fn new(data: &'a Json, marks: &'a Marks, resources: &'a Ids, least_share: Amount) -> Self {
        Self { items: Vec::new(), data, marks, resources, least_share }
    }

    pub(super) fn add(&mut self, name: impl Display, action: A) -> &mut Self {
        let (name, requirement) = (name.to_string(), Requirement::NONE);
        self.items.push(Item { name, action, requirement, least_price: Vec::new() });
        self
    }

    pub(super) fn requiring(&mut self, requirement: Requirement) -> &mut Self {
        if let Some(Item { requirement: Requirement::All(parts), .. }) = self.items.last_mut() {
            parts.push(requirement);
        }
        self
    }

    /// The action is refused unless this condition holds of the whole game.
    pub(super) fn only_if(&mut self, condition: &Json) -> &mut Self {
        for (resource, bounds) in condition["stock"].as_object().into_iter().flatten() {
            if let (Ok(resource), Some(least)) = (resource.parse(), amount(&bounds["atLeast"])) {
                self.taking(resource, least);
            }
        }
        self.requiring(Requirement::of(condition, true, self.data, self.marks))
    }

    /// What a rule that the player asks for requires, by its own conditions.
    pub(super) fn needs_of(&self, rule: &Json, is_global: bool) -> Requirement {
        let of = |condition, is_global| Requirement::of(condition, is_global, self.data, self.marks);
        // In a rule with targets or an alternative, `if` chooses what happens and not whether it does.
        let is_plain = rule["to"].is_null() && rule["else"].is_null();
        Requirement::All(vec![
            of(&rule["while"], is_global),
            if is_plain { of(&rule["if"], false) } else { Requirement::NONE },
        ])
    }

    /// The action has this price, before discounts.
    pub(super) fn costing(&mut self, cost: &Json) -> &mut Self {
        for (resource, price) in cost.as_object().into_iter().flatten() {
            if let (Ok(resource), Some(price)) = (resource.parse(), amount(price)) {
                // One millionth allows for rounding.
                self.taking(resource, Amount::product([price, self.least_share], 1) - Amount::from_millionths(1));
            }
        }
        self
    }

    /// The action has the `requires` and the `cost` of this entry.
    pub(super) fn on_terms(&mut self, entry: &Json) -> &mut Self {
        self.only_if(&entry["requires"]).costing(&entry["cost"])
    }

    /// The action takes at least this much of a resource.
    pub(super) fn taking(&mut self, resource: Name, least: Amount) -> &mut Self {
        if let (Some(item), Some(resource)) = (self.items.last_mut(), self.resources.position(resource)) {
            item.least_price.push((resource, least));
        }
        self
    }
}
