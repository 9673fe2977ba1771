//! What there is to be had, and what rules say.

use alloc::{string::String, sync::Arc, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, Index},
    values::Name,
};
use serde::Serialize;

use crate::{
    entries::{Entry, SubjectKind},
    rules::{condition::Condition, rule::Rule},
    state::{Subject, WorldRef},
};

/// Something that can be built, bought, made, learnt or reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Offer {
    /// What sort of thing it is: `building`, `land`, `ware`, `catalyst`, `skill`, `project`, `target`, `tactic`, `region`,
    /// `dungeon`, `milestone` or `recipe`.
    pub sort: String,
    /// What commands call it.
    pub id: Name,
    /// What players see.
    pub name: String,
    /// Today's price.
    pub cost: Amounts,
    /// What it waits for, if it is locked.
    pub needs: Option<String>,
    /// Its rank, for a skill, and otherwise 1 if the farm has it for good.
    pub had: u8,
    /// What it does.
    pub rules: Vec<RuleInfo>,
}

/// A rule, in words that are made from the rule itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleInfo {
    /// What commands call it.
    pub id: Name,
    /// What players see.
    pub name: String,
    /// Its tooltip.
    pub text: String,
    /// Where it is written.
    pub origin: Arc<str>,
}

fn rule_info(world: WorldRef<'_>, rule: &Rule) -> RuleInfo {
    RuleInfo {
        id: rule.id,
        name: rule.title.clone(),
        text: rule.to_english(world.content),
        origin: rule.origin.clone(),
    }
}

fn rules_of(world: WorldRef<'_>, entry: Index<Entry>) -> Vec<RuleInfo> {
    world.content.rules[world.content.entries[entry].rules.clone()].iter().map(|rule| rule_info(world, rule)).collect()
}

pub(super) fn rules_held(world: WorldRef<'_>, of: Option<Name>) -> Option<Vec<RuleInfo>> {
    let content = world.content;
    let is_the_farms =
        |&it: &Index<Entry>| world.has(it) && content.entries[it].holder.subject_kind() == SubjectKind::Farm;
    let entries = match of {
        None => (0..content.entries.len()).map(Index::new).filter(is_the_farms).collect(),
        Some(name) => world
            .entries(
                world
                    .lookup()
                    .building(name)
                    .map(Subject::Crop)
                    .or(world.lookup().zombie(name).map(Subject::Zombie))
                    .ok()?,
            )
            .to_vec(),
    };
    Some(entries.into_iter().flat_map(|entry| rules_of(world, entry)).collect())
}

pub(super) fn offers(world: WorldRef<'_>) -> Vec<Offer> {
    let content = world.content;
    let offer = |goods: Index<Entry>, requires: Option<&Condition>, cost: Option<&Cost>, rules| {
        let entry = &content.entries[goods];
        Offer {
            sort: entry.full_id.split(':').next().unwrap_or_default().into(),
            id: entry.id,
            name: entry.title.clone(),
            cost: cost.map(|cost| world.stats().price(cost, goods).amounts(&content.ids.resources)).unwrap_or_default(),
            needs: requires.and_then(|requires| world.conditions().unmet(requires, Subject::Farm)),
            had: world.ranks[goods.as_usize()],
            rules,
        }
    };
    let recipes = content.offers.values().map(|&rule| &content.rules[rule]).map(|rule| {
        offer(
            rule.goods,
            (rule.subject_kind == SubjectKind::Farm).then_some(&rule.condition),
            Some(&rule.cost),
            vec![rule_info(world, rule)],
        )
    });
    content
        .obtainable()
        .into_iter()
        .map(|(goods, requires, cost)| offer(goods, Some(requires), cost, rules_of(world, goods)))
        .chain(recipes)
        .collect()
}
