//! Kinds of building, and the shop.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    collections::Gather,
    content::{Amounts, Cost, DocPath, Index, Resource},
    values::{Footprint, Name, Rate, Shape, Span, Ticks, Tile},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::entry::{EntryDef, entries},
    entries::{Compiler, Holder, choices, kind, written},
    rules::{condition::ConditionDef, terms::Terms},
};

entries! {
    /// Something that can be built.
    BuildingDef with rules {
        shape: Shape,
        /// What it is to the layout. By default it is solid.
        form: Option<Form>,
        /// What must be true before it can be built.
        requires: Option<ConditionDef>,
        #[serde(default)]
        cost: Amounts,
        /// How long it takes to build. Without it, no time.
        time: Option<Span>,
        /// What it takes to reach level 2, 3 and so on.
        #[serde(default)]
        levels: Vec<LevelDef>,
        /// The most that a farm can have.
        limit: Option<u16>,
        /// It can't be moved or pulled down.
        #[serde(default)]
        fixed: bool,
        /// Whatever is within it is indoors.
        #[serde(default)]
        roof: bool,
        /// How many zombies can be assigned to it, for each level.
        #[serde(default)]
        posts: u8,
        /// How many zombies can shelter in it, for each level.
        #[serde(default)]
        beds: u8,
        /// How much food it holds for zombies to help themselves to, for each level.
        #[serde(default)]
        servings: u16,
        /// What it makes, at a `work` of 100%.
        #[serde(default)]
        produces: BTreeMap<Name, Rate>,
        /// The highest tier of project that it can research.
        #[serde(default)]
        researches: u8,
        /// It mutates and fuses zombies.
        #[serde(default)]
        lab: bool,
        /// The unit that it is in a raid: a wall, a trap, a tower, or something that it sends out.
        unit: Option<Name>,
        /// Raiders make for it.
        hoard: Option<Hoard>,
    }

    /// A resource that the shop deals in, by its id.
    WareDef {
        /// The price of one.
        #[serde(default)]
        cost: Amounts,
        /// What must be true for it to be on sale.
        requires: Option<ConditionDef>,
        /// By default the shop both sells it and buys it.
        only: Option<Trade>,
    }
}

written! {
    /// One upgrade.
    LevelDef {
        requires: Option<ConditionDef>,
        #[serde(default)]
        cost: Amounts,
        time: Option<Span>,
    }
}

choices! {
    /// What raiders find in a building.
    Hoard {
        /// An even share of the farm's goods.
        Store,
        /// Nothing.
        Decoy,
    }
}

/// What a building is to the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Form {
    /// Nobody can walk through it.
    #[default]
    Solid,
    /// It can be walked over.
    Flat,
    /// It can be walked over, and grows a crop.
    Plot,
    /// It can be opened and shut.
    Gate,
    /// It marks out ground on which other things can be built.
    Zone,
}

/// One side of a trade, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Trade {
    Buy,
    Sell,
}

#[derive(Debug)]
pub(crate) struct BuildingKind {
    pub(crate) shape: Shape,
    pub(crate) form: Form,
    /// From level 1, which is building it.
    pub(crate) levels: Vec<(Terms, Option<Ticks>)>,
    pub(crate) limit: Option<u16>,
    pub(crate) is_fixed: bool,
    pub(crate) has_roof: bool,
    pub(crate) posts: u8,
    pub(crate) beds: u8,
    pub(crate) servings: u16,
    pub(crate) produces: Cost,
    pub(crate) researches: u8,
    pub(crate) is_lab: bool,
    pub(crate) unit: Option<Index<kind::Unit>>,
    pub(crate) hoard: Option<Hoard>,
}

impl BuildingKind {
    pub(crate) fn footprint(&self, at: Tile, turns: u8) -> Footprint {
        Footprint { at, shape: self.shape.rotated(turns) }
    }
}

impl EntryDef for BuildingDef {
    type Kind = kind::Building;
    type Compiled = BuildingKind;

    fn holder(&self, index: Index<kind::Building>) -> Holder {
        Holder::Building(index)
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> BuildingKind {
        let (list, form) = (at.field("levels"), self.form.unwrap_or_default());
        cx.validator.within(self.levels.len(), 0..=19, "the number of upgrades", list);
        if self.posts > 0 && self.servings > 0 {
            cx.validator
                .report(at.field("posts"), "a zombie that is assigned to a trough eats there, so it has no posts");
        }
        if self.roof && form != Form::Zone {
            cx.validator.report(at.field("roof"), "only a zone has anything within it; `beds` shelter zombies");
        }
        let first = LevelDef { requires: self.requires.clone(), cost: self.cost.clone(), time: self.time };
        let levels = [(at, &first)].into_iter().chain(list.each(&self.levels)).map(|(at, level)| {
            (
                cx.terms(level.requires.as_ref(), &level.cost, at),
                level.time.map(|span| cx.length(span, at.field("time"))),
            )
        });
        BuildingKind {
            levels: levels.collect(),
            shape: self.shape,
            form,
            limit: self.limit,
            is_fixed: self.fixed,
            has_roof: self.roof,
            posts: self.posts,
            beds: self.beds,
            servings: self.servings,
            produces: cx.cost(&self.produces.iter().map(|(&id, rate)| (id, rate.0)).gather(), at.field("produces")),
            researches: self.researches,
            is_lab: self.lab,
            unit: self.unit.map(|id| cx.resolve(|ids| &ids.units, id, at.field("unit"))),
            hoard: self.hoard,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Ware {
    pub(crate) resource: Index<Resource>,
    pub(crate) terms: Terms,
    only: Option<Trade>,
}

impl Ware {
    pub(crate) fn allows(&self, trade: Trade) -> bool {
        self.only.is_none_or(|only| only == trade)
    }
}

impl EntryDef for WareDef {
    type Kind = kind::Ware;
    type Compiled = Ware;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Ware {
        let (resource, terms) =
            (cx.resource(self.id, at.field("id")), cx.terms(self.requires.as_ref(), &self.cost, at));
        Ware { resource, terms, only: self.only }
    }
}
