//! Seeds, and the qualities of zombie that a harvest can give.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::{AnyOf, DocPath, Index, Resource, Season},
    values::{Amount, Name, Percent, Span, Ticks},
};

use crate::{
    content::{
        Content,
        entry::{EntryDef, entries},
    },
    entries::{Compiler, Holder, SubjectKind, kind},
    rules::condition::{Condition, ConditionDef},
};

entries! {
    /// A resource that can be planted. Its id is the resource's id.
    SeedDef with rules {
        /// The ids or tags of the kinds of zombie that it grows into. If several match, one is drawn when the crop
        /// ripens.
        grows: AnyOf<Name>,
        /// How long it takes at a `growth` of 100%.
        time: Span,
        /// How long a dose of water lasts: from 1 to 16 lengths, of which one is drawn when the seed is planted.
        water: Vec<Span>,
        /// The seasons that it prefers. Without any it is never in season, and never out of it.
        #[serde(default)]
        seasons: Vec<Name>,
        /// What must be true of the plot.
        requires: Option<ConditionDef>,
    }

    /// A grade of zombie.
    QualityDef with rules {
        /// The least score with which a crop earns this quality. One quality must be from 0.
        from: u16,
        /// The share that this quality adds to a zombie's health, attack and defense. By default, 0%.
        #[serde(default)]
        strength: Percent,
    }
}

/// A compiled [`SeedDef`].
#[derive(Debug)]
pub(crate) struct SeedKind {
    pub(crate) resource: Index<Resource>,
    pub(crate) grows: Vec<Index<kind::Breed>>,
    pub(crate) time: Ticks,
    /// The lengths of time that a dose of water can last.
    pub(crate) doses: Vec<Ticks>,
    pub(crate) seasons: Vec<Index<Season>>,
    pub(crate) requires: Condition,
}

impl EntryDef for SeedDef {
    type Kind = kind::Seed;
    type Compiled = SeedKind;

    fn holder(&self, _: Index<kind::Seed>) -> Holder {
        Holder::Crop
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> SeedKind {
        let (water, seasons) = (at.field("water"), at.field("seasons"));
        cx.validator.within(self.water.len(), 1..=16, "the number of doses", water);
        SeedKind {
            resource: cx.resource(self.id, at.field("id")),
            grows: cx.members(|ids| &ids.breeds, &self.grows, at.field("grows")),
            time: cx.length(self.time, at.field("time")),
            doses: water.each(&self.water).map(|(at, &span)| cx.length(span, at)).collect(),
            seasons: seasons
                .each(&self.seasons)
                .filter_map(|(at, &id)| cx.calendar.seasons.resolve(id, at, &mut cx.validator))
                .collect(),
            requires: cx.condition(self.requires.as_ref(), SubjectKind::Building, at.field("requires")),
        }
    }
}

/// A compiled [`QualityDef`].
#[derive(Debug)]
pub(crate) struct Quality {
    pub(crate) from: u16,
    /// The factor on health, attack and defence: 1 plus `strength`.
    pub(crate) factor: Amount,
}

impl EntryDef for QualityDef {
    type Kind = kind::Quality;
    type Compiled = Quality;

    fn holder(&self, _: Index<kind::Quality>) -> Holder {
        Holder::Zombie
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Quality {
        cx.validator.within(
            self.strength,
            Percent::ZERO..=Percent(Amount::whole(100)),
            "strength",
            at.field("strength"),
        );
        Quality { from: self.from, factor: Amount::ONE + self.strength.0 }
    }
}

impl Content {
    /// Returns the best quality that a crop's score earns. A negative score counts as 0.
    pub(crate) fn quality_for(&self, score: i64) -> Index<kind::Quality> {
        let earned = self.ids.qualities.indices().filter(|&it| i64::from(self.qualities[it].from) <= score.max(0));
        earned.max_by_key(|&it| self.qualities[it].from).unwrap_or_default()
    }
}
