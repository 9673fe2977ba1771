//! Lists what the player can obtain, with prices, and describes rules in words.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Amounts, Cost, Index},
    text::Message,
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
    /// The offer's kind in the glossary: `building`, `land`, `ware`, `catalyst`, `skill`, `project`, `target`, `tactic`, `region`,
    /// `dungeon`, `milestone` or `recipe`.
    pub sort: String,
    /// The id that commands use for the offer.
    pub id: Name,
    /// The name that is shown to players.
    pub name: String,
    /// The current price, with all modifiers applied.
    pub cost: Amounts,
    /// The unmet requirement, in words, if the offer is locked.
    pub needs: Option<String>,
    /// That requirement as a key with typed values.
    pub needs_message: Option<Message>,
    /// The rank of a skill. For anything else, this is 1 if the farm has it permanently.
    pub had: u8,
    /// The rules that say what the offer does.
    pub rules: Vec<RuleInfo>,
}

/// A description of a rule, which is generated from the rule itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RuleInfo {
    /// The id that commands use for the rule.
    pub id: Name,
    /// The name that is shown to players.
    pub name: String,
    /// The rule's tooltip.
    pub text: String,
    /// The path of the rule in the game data.
    pub origin: Arc<str>,
    /// The name as a key with typed values.
    pub name_message: Message,
    /// The tooltip as a key with typed values.
    message: Message,
}

impl RuleInfo {
    /// The tooltip as a key with typed values.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

fn rule_info(world: WorldRef<'_>, rule: &Rule) -> RuleInfo {
    let message = world.content.tooltip(rule);
    RuleInfo {
        id: rule.id,
        name: rule.title.clone(),
        text: message.to_string(),
        origin: rule.origin.clone(),
        name_message: rule.label().into(),
        message,
    }
}

fn rules_of(world: WorldRef<'_>, entry: Index<Entry>) -> Vec<RuleInfo> {
    world.content.rules[world.content.entries[entry].rules.clone()].iter().map(|rule| rule_info(world, rule)).collect()
}

/// Describes the rules of the named building or zombie, or of the farm for `None`. Returns `None` for an unknown name.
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

/// Builds the catalogue: every obtainable entry, followed by the recipes and abilities.
pub(super) fn offers(world: WorldRef<'_>) -> Vec<Offer> {
    let content = world.content;
    let offer = |goods: Index<Entry>, requires: Option<&Condition>, cost: Option<&Cost>, rules| {
        let entry = &content.entries[goods];
        let needs_message = requires.and_then(|requires| world.conditions().unmet(requires, Subject::Farm));
        Offer {
            sort: entry.kind.into(),
            id: entry.id,
            name: entry.title.clone(),
            cost: cost.map(|cost| world.stats().price(cost, goods).amounts(&content.ids.resources)).unwrap_or_default(),
            needs: needs_message.as_ref().map(Message::to_string),
            needs_message,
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
