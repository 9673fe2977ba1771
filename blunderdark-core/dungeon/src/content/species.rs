//! Kinds of inhabitant.

use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

use core::slice;

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, PathStep, Predicate},
    message,
    text::Meta,
    values::{Amount, Name, Percent, Span},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::glossary::term_of,
    content::{
        fighter::Combat,
        fusion::{Lineage, Recipe, RecipeDef},
        room::first_tier,
        settings::Living,
    },
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        dependencies::Dependencies,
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
    /// The unique id by which data, commands and saves refer to this kind of inhabitant.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// The name of several, if the regular English plural would be wrong.
    plural: Option<String>,
    /// A description that players see in the catalogue. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The inhabitant's tier, by default 1. It decides how much fear the inhabitant bears, by `living.courage`.
    #[serde(default = "first_tier")]
    tier: u8,
    /// Tags that `is` accepts for the inhabitant, such as `undead`. Every inhabitant also has the tag `creature`.
    #[serde(default)]
    tags: BTreeSet<Name>,
    /// The price of recruiting the inhabitant, by resource. Without it this kind can't be recruited.
    #[serde(default)]
    cost: Amounts,
    /// Other prices. The `recruit` command selects one by naming one of its resources in `with`.
    #[serde(default)]
    other_costs: Vec<PriceDef>,
    /// A condition on the dungeon that must hold before this kind can be recruited.
    requires: Option<ConditionDef>,
    /// How well the inhabitant works before any rule applies. By default 100%.
    #[serde(default = "full")]
    base_efficiency: Percent,
    /// The inhabitant's base combat stats. By default a hybrid takes after its parents, and any other kind has 1 health
    /// and 0 in the rest.
    combat: Option<Combat>,
    /// A condition that a room must meet for the inhabitant to be assigned to it.
    housing: Option<ConditionDef>,
    /// The recipes that make this kind by fusion. A hybrid has its parents' ids, tags and rules as well as its own.
    #[serde(default)]
    fusions: Vec<RecipeDef>,
    /// What it takes to feed the inhabitant. Without it the inhabitant never goes hungry.
    diet: Option<DietDef>,
    /// The rules that the inhabitant always holds.
    #[serde(default)]
    traits: Vec<RuleDef>,
    /// Rules that the inhabitant holds while Scared. `efficiency` in them changes a separate factor for fear.
    #[serde(default)]
    when_scared: Vec<RuleDef>,
    /// Rules that the inhabitant holds while Hungry. `efficiency` in them changes a separate factor for hunger.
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
    /// The price, by resource. It must include a resource that no earlier price has, so that `recruit` can select it.
    #[serde(default)]
    cost: Amounts,
    /// A further condition on the dungeon that must hold for this price to be offered.
    requires: Option<ConditionDef>,
}

/// What it takes to feed an inhabitant.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Diet"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct DietDef {
    /// What one meal uses up, by resource. By default nothing.
    #[serde(default)]
    eats: Amounts,
    /// A condition that the inhabitant must meet at mealtime in order to be fed.
    needs: Option<ConditionDef>,
    /// The time between meals, in whole hours. By default `1h`.
    #[serde(default = "hour")]
    every: Span,
    /// How long the inhabitant goes unfed before it is Hungry. By default it is `living.hungryAfter`.
    hungry_after: Option<Span>,
    /// How long the inhabitant goes unfed before it leaves. By default it is `living.leavesAfter`.
    leaves_after: Option<Span>,
}

fn hour() -> Span {
    Span::hours(1)
}

/// A compiled [`SpeciesDef`].
#[derive(Debug)]
pub(crate) struct Species {
    pub(crate) entry: Index<Entry>,
    /// The entry that an inhabitant of this species gains while Scared.
    pub(crate) scared: Index<Entry>,
    /// The entry that an inhabitant of this species gains while Hungry.
    pub(crate) hungry: Index<Entry>,
    pub(crate) path: Vec<PathStep>,
    pub(crate) description: Option<String>,
    /// The usual price, followed by those of `otherCosts`.
    pub(crate) prices: Vec<Price>,
    pub(crate) requires: Condition,
    pub(crate) efficiency: Percent,
    pub(crate) courage: u8,
    pub(crate) diet: Diet,
    pub(crate) housing: Condition,
    pub(crate) recipes: Vec<Recipe>,
    /// The combat stats that the definition gives, if any.
    pub(crate) own_combat: Option<Combat>,
    /// The combat stats of an inhabitant that was not made by a fusion.
    pub(crate) combat: Combat,
    /// The lineage of an inhabitant that was not made by a fusion.
    pub(crate) default_lineage: Lineage,
}

#[derive(Debug)]
pub(crate) struct Price {
    pub(crate) cost: Cost,
    pub(crate) requires: Condition,
}

/// How the fast stepper can tell that a diet's `needs` are met without evaluating them for each meal.
#[derive(Debug)]
pub(crate) enum NeedsCheck {
    /// The answer for one inhabitant in one phase stands until something that it reads has changed.
    Cached,
    /// They are met for the whole species in any hour in which this holds for the dungeon.
    Shared(Condition),
}

/// A compiled [`DietDef`].
#[derive(Debug)]
pub(crate) struct Diet {
    pub(crate) eats: Cost,
    pub(crate) needs: Condition,
    pub(crate) needs_check: NeedsCheck,
    /// The hours between meals.
    pub(crate) hours: u32,
    /// The unfed hours after which the inhabitant is Hungry.
    pub(crate) hungry_after: u32,
    /// The unfed hours after which the inhabitant leaves.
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
        let title = cx.list(term_of!("inhabitant", def, def.tags).with_form("plural", def.plural.as_deref()), at);
        let [entry, scared, hungry] = [
            (None, Layer::Own, "traits", &def.traits),
            (Some("scared"), Layer::Fear, "whenScared", &def.when_scared),
            (Some("hungry"), Layer::Hunger, "whenHungry", &def.when_hungry),
        ]
        .map(|(part, layer, key, rules)| {
            let title = match layer {
                Layer::Fear => message!(OWNER_SCARED, kind = title.clone()).into(),
                Layer::Hunger => message!(OWNER_HUNGRY, kind = title.clone()).into(),
                Layer::Own | Layer::World => title.clone(),
            };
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

impl NeedsCheck {
    fn of(needs: &Condition, cx: &mut Compiler) -> Self {
        // One inhabitant's meal can change its tags, so needs that read such tags depend on who has eaten so far.
        let inputs = Dependencies::within_a_phase(needs, cx.calendar.phases.indices().collect());
        if let Some(inputs) = inputs.filter(|it| !it.has_inhabitant_tags()) {
            cx.watched.needs = cx.watched.needs | inputs;
            return Self::Cached;
        }
        let ways = if let Predicate::Any(parts) = needs { parts } else { slice::from_ref(needs) };
        let is_shared = |way: &&Condition| !way.any_test(|test| test.is_count() || !test.is_global());
        Self::Shared(Predicate::Any(ways.iter().filter(is_shared).cloned().collect()))
    }
}

impl Diet {
    /// Spreads a part of one meal over the hours between meals.
    #[inline]
    pub(crate) fn hourly(&self, portion: Amount) -> Amount {
        if self.hours == 1 { portion } else { Amount::product([portion], self.hours) }
    }

    fn compile(def: Option<&DietDef>, living: &Living, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let Living { hungry_after, leaves_after, .. } = *living;
        let Some(def) = def else {
            return Self {
                eats: Cost::default(),
                needs: Condition::default(),
                needs_check: NeedsCheck::Cached,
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
            eats: cx.slowdown.rates(&cx.cost(&def.eats, at.field("eats"))),
            needs_check: NeedsCheck::of(&needs, cx),
            needs,
        }
    }
}
