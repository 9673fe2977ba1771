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
        /// The tiles that the building covers, such as `2x3`.
        shape: Shape,
        /// How the building affects walking and building on its tiles. By default it is `solid`.
        form: Option<Form>,
        /// What must be true before it can be built.
        requires: Option<ConditionDef>,
        /// The price of building it. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long it takes to build. By default it is finished at once.
        time: Option<Span>,
        /// What it takes to reach level 2, 3 and so on.
        #[serde(default)]
        levels: Vec<LevelDef>,
        /// The most buildings of this kind that a farm can have. By default there is no limit.
        limit: Option<u16>,
        /// Whether the player is unable to move it or pull it down.
        #[serde(default)]
        fixed: bool,
        /// For a `zone`: whether everything within it is `indoors`.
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
        /// Whether it can mutate and fuse zombies.
        #[serde(default)]
        lab: bool,
        /// The id of the unit that stands for it in a raid: a wall, a trap, a tower, or a fighter that it sends out.
        unit: Option<Name>,
        /// Makes the building a goal for raiders, and says what they find in it.
        hoard: Option<Hoard>,
    }

    /// A resource that the shop deals in. Its id is the resource's id.
    WareDef {
        /// The price of one.
        #[serde(default)]
        cost: Amounts,
        /// What must be true for it to be on sale.
        requires: Option<ConditionDef>,
        /// Limits the player to buying or to selling. By default the player can do both.
        only: Option<Trade>,
    }
}

written! {
    /// One upgrade.
    LevelDef {
        /// What must be true before the upgrade can be bought.
        requires: Option<ConditionDef>,
        /// The price of the upgrade. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How long the upgrade takes. By default it is finished at once.
        time: Option<Span>,
    }
}

choices! {
    /// What raiders find in a building.
    Hoard {
        /// The goods that are stashed in it, and an even share of the rest.
        Store,
        /// Nothing.
        Decoy,
        /// Sleeping zombies. Raiders come for it only while any are stored, wreck it, and go on to a store.
        Crypt,
    }
}

/// How a building affects walking and building on its tiles.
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

/// A direction of trade with the shop, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Trade {
    /// The player buys from the shop.
    Buy,
    /// The player sells to the shop.
    Sell,
}

/// A compiled [`BuildingDef`].
#[derive(Debug)]
pub(crate) struct BuildingKind {
    pub(crate) shape: Shape,
    pub(crate) form: Form,
    /// The terms and the build time of each level. The first is for constructing the building, and the rest are
    /// upgrades.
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

/// A compiled [`WareDef`].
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
