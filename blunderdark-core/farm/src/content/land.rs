//! Land, and what lies on it.

use alloc::{collections::BTreeMap, format, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, Validator},
    values::{Amount, Name, Percent, Tile},
};

use crate::{
    content::{
        Content,
        entry::{EntryDef, entries},
    },
    entries::{Compiler, Holder, kind, written},
    rules::{condition::ConditionDef, terms::Terms},
};

/// The greatest width and height of the map, in tiles. Every land lies within it.
pub(crate) const WIDEST: i16 = 128;

entries! {
    /// A piece of land. Its rules reach the buildings, crops and zombies on it.
    LandDef with rules {
        /// The rectangles that make it up.
        areas: Vec<Area>,
        /// What must be true of the farm before the land can be bought.
        requires: Option<ConditionDef>,
        /// The price of the land. By default it is free.
        #[serde(default)]
        cost: Amounts,
        /// How many tiles of each kind of ground are scattered over the land when the farm gains it.
        #[serde(default)]
        debris: BTreeMap<Name, u16>,
        /// How much faster it is to walk on, from -45% to +400%. By default, 0%.
        #[serde(default)]
        pace: Percent,
    }

    /// Something that lies on one tile, and must be cleared before anything is built there.
    CoverDef {
        /// How much faster it is to walk on, from -45% to +400%. By default nobody can walk on it.
        pace: Option<Percent>,
        /// What it costs to lay with `pave`. By default it can't be laid.
        #[serde(default)]
        laying: Amounts,
        /// What must be true to clear it.
        requires: Option<ConditionDef>,
        /// What it costs to clear.
        #[serde(default)]
        cost: Amounts,
        /// What clearing it gives.
        #[serde(default)]
        yields: Amounts,
    }
}

written! {
    /// A rectangle of tiles.
    #[derive(Copy)]
    Area {
        /// The rectangle's top left tile.
        at: Tile,
        /// The rectangle's width and height, in tiles.
        size: [u8; 2],
    }
}

impl Area {
    /// Returns this area if it is valid. Otherwise it reports a problem and returns a single tile, so that compiling
    /// can go on.
    pub(crate) fn checked(self, at: DocPath<'_>, validator: &mut Validator) -> Self {
        let fits = |from: i16, size: u8| (0..WIDEST).contains(&from) && size > 0 && from + i16::from(size) <= WIDEST;
        if fits(self.at.0, self.size[0]) && fits(self.at.1, self.size[1]) {
            return self;
        }
        validator.report(at, format!("an area has a tile or more, and lies within {WIDEST} x {WIDEST}"));
        Self { at: Tile(0, 0), size: [1, 1] }
    }

    /// Returns the exclusive bottom right corner.
    pub(crate) fn end(self) -> Tile {
        Tile(self.at.0 + i16::from(self.size[0]), self.at.1 + i16::from(self.size[1]))
    }

    pub(crate) fn contains(self, Tile(x, y): Tile) -> bool {
        (self.at.0..self.end().0).contains(&x) && (self.at.1..self.end().1).contains(&y)
    }

    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.at.1..self.end().1).flat_map(move |y| (self.at.0..self.end().0).map(move |x| Tile(x, y)))
    }
}

fn pace(bonus: Percent, at: DocPath<'_>, cx: &mut Compiler) -> Amount {
    let range = Percent(Amount::from_millionths(-450_000))..=Percent(Amount::whole(4));
    cx.validator.within(bonus, range, "a change of pace", at.field("pace"));
    bonus.0
}

/// A compiled [`LandDef`].
#[derive(Debug)]
pub(crate) struct Land {
    pub(crate) areas: Vec<Area>,
    pub(crate) terms: Terms,
    pub(crate) debris: Vec<(Index<kind::Cover>, u16)>,
    pub(crate) pace: Amount,
}

impl EntryDef for LandDef {
    type Kind = kind::Land;
    type Compiled = Land;

    fn holder(&self, index: Index<kind::Land>) -> Holder {
        Holder::Land(index)
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Land {
        let list = at.field("areas");
        cx.validator.within(self.areas.len(), 1..=16, "the number of areas", list);
        Land {
            areas: list.each(&self.areas).take(16).map(|(at, area)| area.checked(at, &mut cx.validator)).collect(),
            terms: cx.terms(self.requires.as_ref(), &self.cost, at),
            debris: cx.each_of(|ids| &ids.covers, &self.debris, at.field("debris")),
            pace: pace(self.pace, at, cx),
        }
    }
}

/// A compiled [`CoverDef`]: a kind of ground.
#[derive(Debug)]
pub(crate) struct Cover {
    pub(crate) pace: Option<Amount>,
    pub(crate) laying: Option<Cost>,
    pub(crate) clearing: Terms,
    pub(crate) yields: Cost,
}

impl EntryDef for CoverDef {
    type Kind = kind::Cover;
    type Compiled = Cover;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Cover {
        Cover {
            pace: self.pace.map(|bonus| pace(bonus, at, cx)),
            laying: (!self.laying.is_empty()).then(|| cx.cost(&self.laying, at.field("laying"))),
            clearing: cx.terms(self.requires.as_ref(), &self.cost, at),
            yields: cx.cost(&self.yields, at.field("yields")),
        }
    }
}

impl Content {
    /// Reports each land that overlaps itself or an earlier land.
    pub(super) fn check_lands(&self, validator: &mut Validator) {
        let mut owners = BTreeMap::new();
        for land in self.ids.lands.indices() {
            let mut tiles = self.lands[land].areas.iter().flat_map(|area| area.tiles());
            if let Some((tile, other)) = tiles.find_map(|tile| Some((tile, owners.insert(tile, land)?))) {
                let message = format!("{tile} is already part of `{}`", self.ids.lands[other]);
                validator.report_at(self.entries[self.ids.lands.entry(land)].path.clone(), message);
            }
        }
    }
}
