//! Kinds of inhabitant.

use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep},
    values::{Amount, Name, Percent, Span},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        fighter::Combat,
        fusion::{Lineage, Recipe, RecipeDef},
        room::first_tier,
        settings::Living,
    },
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tag_index::id_and_tags_with,
        tags::HolderKind,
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
    /// The price of recruiting one. Without one it can't be recruited.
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
    /// Its numbers in a fight. A hybrid without them takes after its parents.
    combat: Option<Combat>,
    /// What must be true of a room that it is assigned to.
    housing: Option<ConditionDef>,
    /// The ways to make it by fusion. It then has its parents' ids, tags and traits as well as its own.
    #[serde(default)]
    fusions: Vec<RecipeDef>,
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
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct DietDef {
    /// What one meal uses up.
    #[serde(default)]
    eats: Amounts,
    /// What must be true of it at mealtime.
    needs: Option<ConditionDef>,
    /// How long a meal lasts. By default an hour.
    #[serde(default = "hour")]
    every: Span,
    /// In place of the usual time.
    hungry_after: Option<Span>,
    /// In place of the usual time.
    leaves_after: Option<Span>,
}

fn hour() -> Span {
    Span::hours(1)
}

#[derive(Debug)]
pub(crate) struct Species {
    pub(crate) entry: Index<Entry>,
    pub(crate) scared: Index<Entry>,
    pub(crate) hungry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    /// The usual one first.
    pub(crate) prices: Vec<Price>,
    pub(crate) requires: Condition,
    pub(crate) efficiency: Percent,
    pub(crate) courage: u8,
    pub(crate) diet: Diet,
    pub(crate) housing: Condition,
    pub(crate) recipes: Vec<Recipe>,
    pub(crate) own_combat: Option<Combat>,
    /// Its numbers when it comes without a fusion.
    pub(crate) combat: Combat,
    /// Its lineage when it comes without a fusion.
    pub(crate) default_lineage: Lineage,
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
    /// Whether that can differ from one diner to the next.
    pub(crate) needs_vary: bool,
    pub(crate) hours: u32,
    /// In hours.
    pub(crate) hungry_after: u32,
    /// In hours.
    pub(crate) leaves_after: u32,
}

impl SpeciesDef {
    pub(super) fn declare(&self, at: DocPath<'_>, cx: &mut Compiler) {
        let tag_names = id_and_tags_with(self.id, &self.tags, "creature");
        cx.declare_tags(HolderKind::Inhabitant, &tag_names, at);
        cx.tag_indexes.species.push(tag_names);
    }
}

impl Species {
    pub(super) fn compile(def: &SpeciesDef, living: &Living, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["inhabitant:", "inhabitants."].map(|prefix| def.id.with_prefix(prefix));
        let title = cx.validator.title(def.id, def.name.as_deref(), at);
        let [entry, scared, hungry] = [
            (None, Layer::Own, "traits", &def.traits),
            (Some("scared"), Layer::Fear, "whenScared", &def.when_scared),
            (Some("hungry"), Layer::Hunger, "whenHungry", &def.when_hungry),
        ]
        .map(|(part, layer, key, rules)| {
            let title = part.map_or_else(|| title.clone(), |state| [&title, ", ", state].concat());
            let tag_names = if part.is_none() { id_and_tags_with(def.id, &def.tags, "creature") } else { Vec::new() };
            let header =
                EntryHeader { owner, part, title, origin, holder_kind: HolderKind::Inhabitant, layer, tag_names };
            header.compile(&[(key, rules)], at, cx)
        });

        let mut prices = vec![Price { cost: cx.cost(&def.cost, at.field("cost")), requires: Condition::default() }];
        for (at, other) in at.field("otherCosts").each(&def.other_costs) {
            let cost = cx.cost(&other.cost, at.field("cost"));
            let is_new = |(resource, _)| prices.iter().all(|price| price.cost.of(resource) == Amount::ZERO);
            if !cost.iter().any(is_new) {
                cx.validator
                    .report(at.field("cost"), "this needs a resource that no earlier price has, to be picked by");
            }
            prices.push(Price { cost, requires: cx.requirement(other.requires.as_ref(), at.field("requires")) });
        }
        cx.validator.within(def.tier.into(), 1..=living.courage.len().max(1), "the tier", at.field("tier"));
        let limit = Percent(Amount::whole(100));
        cx.validator.within(def.base_efficiency, Percent::ZERO..=limit, "efficiency", at.field("baseEfficiency"));
        let own_combat = def.combat.map(|combat| combat.checked(at.field("combat"), cx));
        Self {
            entry,
            scared,
            hungry,
            path: at.path(),
            description: def.description.clone(),
            prices,
            requires: cx.requirement(def.requires.as_ref(), at.field("requires")),
            efficiency: def.base_efficiency,
            courage: living.courage.get(usize::from(def.tier).wrapping_sub(1)).copied().unwrap_or_default(),
            diet: Diet::compile(def.diet.as_ref(), living, at.field("diet"), cx),
            housing: ConditionContext::for_subject(HolderKind::Room).compile_optional(
                def.housing.as_ref(),
                at.field("housing"),
                cx,
            ),
            recipes: at.field("fusions").each(&def.fusions).map(|(at, it)| Recipe::compile(it, at, cx)).collect(),
            own_combat,
            combat: own_combat.unwrap_or(Combat::FRAIL),
            default_lineage: Lineage::new(),
        }
    }
}

impl Species {
    pub(crate) fn is_for_hire(&self) -> bool {
        !self.prices[0].cost.is_empty()
    }
}

impl Diet {
    fn compile(def: Option<&DietDef>, living: &Living, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let Living { hungry_after, leaves_after, .. } = *living;
        let Some(def) = def else {
            return Self {
                eats: Cost::default(),
                needs: Condition::default(),
                needs_vary: false,
                hours: 1,
                hungry_after,
                leaves_after,
            };
        };
        let needs = ConditionContext::for_subject(HolderKind::Inhabitant).compile_optional(
            def.needs.as_ref(),
            at.field("needs"),
            cx,
        );
        let mut hours = |span, key| cx.calendar.compile_hours(span, at.field(key), &mut cx.validator);
        Self {
            hours: hours(def.every, "every"),
            hungry_after: def.hungry_after.map_or(hungry_after, |span| hours(span, "hungryAfter")),
            leaves_after: def.leaves_after.map_or(leaves_after, |span| hours(span, "leavesAfter")),
            eats: cx.cost(&def.eats, at.field("eats")),
            needs_vary: needs.any_test(|test| test.is_count() || !test.is_global()),
            needs,
        }
    }
}
