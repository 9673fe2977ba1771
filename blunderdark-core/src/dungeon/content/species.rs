//! Kinds of inhabitant.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{
    compiler::{Compiler, words},
    room::first_tier,
    settings::Living,
};
use crate::{
    dungeon::rules::{
        aspect::{Aspect, Heading},
        condition::{Condition, ConditionDef, Site},
        rule::RuleDef,
        stat::Layer,
        tags::Bearer,
    },
    kernel::{
        amount::{Amount, Percent},
        audit::{At, PathStep},
        cost::{Amounts, Cost},
        name::Name,
        table::Index,
        time::Span,
    },
};

/// A kind of inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Inhabitant"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct SpeciesDef {
    pub(crate) id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    description: Option<String>,
    /// From 1, which is the default. It decides its courage.
    #[serde(default = "first_tier")]
    tier: u8,
    /// Words that conditions can ask about, such as `undead`.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The price of recruiting one.
    #[serde(default)]
    cost: Amounts,
    /// Other ways to pay, which `recruit` picks by naming one of their resources.
    #[serde(default)]
    other_costs: Vec<PriceDef>,
    /// What must hold before one can be recruited.
    requires: Option<ConditionDef>,
    /// How well it works before any trait. By default 100%.
    #[serde(default = "full")]
    base_efficiency: Percent,
    /// Without one it never goes hungry.
    diet: Option<DietDef>,
    /// Rules that it always holds.
    #[serde(default)]
    traits: Vec<RuleDef>,
    /// Rules that it holds while Scared. Their efficiency is the fear factor.
    #[serde(default)]
    when_scared: Vec<RuleDef>,
    /// Rules that it holds while Hungry. Their efficiency is the hunger factor.
    #[serde(default)]
    when_hungry: Vec<RuleDef>,
}

fn full() -> Percent {
    Percent::FULL
}

/// Another way to pay for a recruit.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Price"))]
#[serde(deny_unknown_fields)]
struct PriceDef {
    #[serde(default)]
    cost: Amounts,
    requires: Option<ConditionDef>,
}

/// What it takes to feed an inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Diet"))]
#[serde(deny_unknown_fields)]
struct DietDef {
    /// What one meal uses up.
    #[serde(default)]
    eats: Amounts,
    /// What must be true of it at mealtime.
    needs: Option<ConditionDef>,
    /// How long a meal lasts. By default an hour.
    #[serde(default = "hour")]
    every: Span,
}

fn hour() -> Span {
    Span::hours(1)
}

#[derive(Debug)]
pub(crate) struct Species {
    pub(crate) aspect: Index<Aspect>,
    pub(crate) scared: Index<Aspect>,
    pub(crate) hungry: Index<Aspect>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    /// The usual one first.
    pub(crate) prices: Vec<Price>,
    pub(crate) requires: Condition,
    pub(crate) efficiency: Percent,
    pub(crate) courage: u8,
    pub(crate) diet: Diet,
}

#[derive(Debug)]
pub(crate) struct Price {
    pub(crate) cost: Cost,
    pub(crate) requires: Condition,
}

#[derive(Debug)]
pub(crate) struct Diet {
    pub(crate) eats: Cost,
    pub(crate) needs: Condition,
    pub(crate) hours: u32,
}

impl SpeciesDef {
    pub(super) fn declare(&self, at: At<'_>, cx: &mut Compiler) {
        cx.learn(Bearer::Inhabitant, self.id, &self.tags, at);
        cx.species_words.push(words(self.id, &self.tags));
    }
}

impl Species {
    pub(super) fn compile(def: &SpeciesDef, living: &Living, at: At<'_>, cx: &mut Compiler) -> Self {
        let (owner, origin) = (&format!("inhabitant:{}", def.id), &format!("inhabitants.{}", def.id));
        let title = cx.audit.title(def.id, def.name.as_deref(), at);
        let [aspect, scared, hungry] = [
            (None, Layer::Own, "traits", &def.traits),
            (Some("scared"), Layer::Fear, "whenScared", &def.when_scared),
            (Some("hungry"), Layer::Hunger, "whenHungry", &def.when_hungry),
        ]
        .map(|(part, layer, key, rules)| {
            let title = part.map_or_else(|| title.clone(), |state| format!("{title}, {state}"));
            let words = if part.is_none() { words(def.id, &def.tags) } else { Vec::new() };
            let heading = Heading { owner, part, title, origin, bearer: Bearer::Inhabitant, layer, words };
            heading.compile(&[(key, rules)], at, cx)
        });

        let mut prices = vec![Price { cost: cx.cost(&def.cost, at.field("cost")), requires: Condition::default() }];
        for (at, other) in at.field("otherCosts").each(&def.other_costs) {
            let cost = cx.cost(&other.cost, at.field("cost"));
            let is_new = |(resource, _)| prices.iter().all(|price| price.cost.of(resource) == Amount::ZERO);
            if !cost.iter().any(is_new) {
                cx.audit.report(at.field("cost"), "this needs a resource that no earlier price has, to be picked by");
            }
            prices.push(Price { cost, requires: cx.requirement(other.requires.as_ref(), at.field("requires")) });
        }
        cx.audit.within(def.tier.into(), 1..=living.courage.len().max(1), "the tier", at.field("tier"));
        let most = Percent(Amount::whole(100));
        cx.audit.within(def.base_efficiency, Percent::ZERO..=most, "efficiency", at.field("baseEfficiency"));
        Self {
            aspect,
            scared,
            hungry,
            path: at.path(),
            description: def.description.clone(),
            prices,
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            efficiency: def.base_efficiency,
            courage: living.courage.get(usize::from(def.tier).wrapping_sub(1)).copied().unwrap_or_default(),
            diet: Diet::compile(def.diet.as_ref(), at.field("diet"), cx),
        }
    }
}

impl Diet {
    fn compile(def: Option<&DietDef>, at: At<'_>, cx: &mut Compiler) -> Self {
        let Some(def) = def else {
            return Self { eats: Cost::default(), needs: Condition::default(), hours: 1 };
        };
        Self {
            eats: cx.cost(&def.eats, at.field("eats")),
            needs: Site::asked_of(Bearer::Inhabitant).optional(def.needs.as_ref(), at.field("needs"), cx),
            hours: cx.calendar.whole_hours(def.every, at.field("every"), &mut cx.audit),
        }
    }
}
