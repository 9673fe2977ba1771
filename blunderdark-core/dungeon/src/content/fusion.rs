//! Fusion: what all fusions share, the recipes for each hybrid, and what a hybrid inherits.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index},
    simulation::graph,
    values::{Amount, Name, Percent, Span, Ticks},
};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::{
    content::{fighter::Combat, species::Species},
    ids::kind,
    rules::{
        compiler::Compiler,
        condition::{Condition, ConditionContext, ConditionDef},
        tags::HolderKind,
    },
};

/// The most parents in one fusion.
pub(crate) const MAX_PARENTS: usize = 12;

/// The most other species whose traits one inhabitant can inherit. A longer lineage loses its most distant ancestors.
pub(crate) const MAX_ANCESTORS: usize = 12;

/// The species whose tags and traits a hybrid has inherited, parents first.
pub(crate) type Lineage = ArrayVec<[Index<kind::Species>; MAX_ANCESTORS]>;

/// The settings that all fusions share.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Fusion"))]
#[serde(deny_unknown_fields)]
pub(crate) struct FusionDef {
    /// A condition that a room must meet for a fusion to take place in it.
    room: ConditionDef,
    /// The price of a fusion, by resource, unless its recipe has a `cost`. By default it is free.
    #[serde(default)]
    cost: Amounts,
    /// How long a fusion takes, before any `fusionSpeed`.
    time: Span,
    /// What each fusion gives besides the hybrid, by resource.
    #[serde(default)]
    yields: Amounts,
    /// A hybrid with no `combat` of its own has this percentage of the best of each stat among its parents. Over
    /// any number of generations it applies at most twice.
    strength: Percent,
}

/// A compiled [`FusionDef`].
#[derive(Debug)]
pub(crate) struct Fusion {
    pub(crate) room: Condition,
    pub(crate) cost: Cost,
    pub(crate) time: Ticks,
    pub(crate) yields: Cost,
    pub(crate) strength: Percent,
}

impl Fusion {
    /// Compiles the section `fusion`. Without that section a fusion is free, takes one tick and works in any room.
    pub(super) fn compile(def: Option<&FusionDef>, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let Some(def) = def else {
            let (room, cost, yields) = Default::default();
            return Self { room, cost, time: Ticks(1), yields, strength: Percent::FULL };
        };
        cx.validator.within(def.strength, Percent::ZERO..=Percent(Amount::whole(10)), "this", at.field("strength"));
        Self {
            room: ConditionContext::for_subject(HolderKind::Room).compile(&def.room, at.field("room"), cx),
            cost: cx.cost(&def.cost, at.field("cost")),
            time: cx.length(def.time, at.field("time")),
            yields: cx.cost(&def.yields, at.field("yields")),
            strength: def.strength,
        }
    }
}

/// One way to make a hybrid.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Recipe"))]
#[serde(deny_unknown_fields)]
pub(super) struct RecipeDef {
    /// An id or a tag for each of 2 to 12 parents. Every inhabitant has the tag `creature`. Tags that a parent
    /// inherited don't count.
    parents: Vec<Name>,
    /// A further condition that the room must meet, such as that a catalyst is in the dungeon.
    requires: Option<ConditionDef>,
    /// The price of this fusion, by resource. By default it is `fusion.cost`.
    #[serde(default)]
    cost: Amounts,
}

/// A compiled [`RecipeDef`]: one way to make a hybrid.
#[derive(Debug)]
pub(crate) struct Recipe {
    /// The id or tag of each parent, as it is written in the data.
    pub(crate) parent_tags: Vec<Name>,
    /// For each parent, the species that can serve as that parent.
    pub(crate) parents: Vec<Vec<Index<kind::Species>>>,
    /// How many parents the recipe names by id and not by tag. Unless the player chooses a hybrid, only the fitting
    /// recipes that name the most are considered.
    pub(crate) named: usize,
    pub(crate) requires: Condition,
    pub(crate) cost: Option<Cost>,
}

impl Recipe {
    pub(super) fn compile(def: &RecipeDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let list = at.field("parents");
        cx.validator.within(def.parents.len(), 2..=MAX_PARENTS, "the number of parents", list);
        Self {
            parent_tags: def.parents.clone(),
            parents: list.each(&def.parents).map(|(at, &tag)| cx.species(tag, at)).collect(),
            named: def.parents.iter().filter(|tag| cx.ids.species.find(tag).is_some()).count(),
            requires: ConditionContext::for_subject(HolderKind::Room).compile_optional(
                def.requires.as_ref(),
                at.field("requires"),
                cx,
            ),
            cost: (!def.cost.is_empty()).then(|| cx.cost(&def.cost, at.field("cost"))),
        }
    }

    /// Assigns a different candidate to each of the recipe's parents, by bipartite matching. Returns indices into
    /// `candidates`, or `None` if there is no such assignment.
    pub(crate) fn choose(&self, candidates: &[Index<kind::Species>]) -> Option<Vec<usize>> {
        graph::bipartite_matching(self.parents.len(), candidates.len(), |parent, it| {
            self.parents[parent].contains(&candidates[it])
        })
    }

    /// Whether exactly these parents, in any order, satisfy the recipe.
    pub(crate) fn fits(&self, parents: &[Index<kind::Species>]) -> bool {
        parents.len() == self.parents.len() && self.choose(parents).is_some()
    }
}

/// Returns the species whose traits a `child` of these parents inherits: the parents, and then their own lineages.
pub(crate) fn lineage<'a>(
    child: Index<kind::Species>,
    parents: impl Iterator<Item = (Index<kind::Species>, &'a Lineage)> + Clone,
) -> Lineage {
    let mut lineage = Lineage::new();
    for ancestor in parents.clone().map(|it| it.0).chain(parents.flat_map(|it| it.1.iter().copied())) {
        if ancestor != child && !lineage.contains(&ancestor) && !lineage.is_full() {
            lineage.push(ancestor);
        }
    }
    lineage
}

/// Computes the lineage and combat stats of a hybrid that appears without a fusion, as in a setup. They come from those
/// parents in its first recipe that only one species can be. Each pass over the species settles one more generation.
pub(super) fn derive_hybrid_defaults(species: &mut [Species], fusion: &Fusion) {
    for hybrid in (0..species.len()).cycle().take(4 * species.len()) {
        let Some(recipe) = species[hybrid].recipes.first() else { continue };
        let parents = recipe.parents.iter().filter_map(|it| if let &[only] = &it[..] { Some(only) } else { None });
        let parents = parents.filter(|it| it.as_usize() != hybrid).map(|it| (it, &species[it.as_usize()]));
        let default_lineage =
            lineage(Index::new(hybrid), parents.clone().map(|(index, parent)| (index, &parent.default_lineage)));
        let ancestors = default_lineage.iter().filter_map(|it| species[it.as_usize()].own_combat);
        let combat = species[hybrid]
            .own_combat
            .unwrap_or_else(|| Combat::bred(parents.map(|it| it.1.combat), ancestors, fusion));
        (species[hybrid].default_lineage, species[hybrid].combat) = (default_lineage, combat);
    }
}
