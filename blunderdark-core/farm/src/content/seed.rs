//! Seeds, and how well they can be grown.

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
    /// A resource that can be planted, by its id.
    SeedDef with rules {
        /// The id or tag of what it grows into. Of several, one is drawn when it ripens.
        grows: AnyOf<Name>,
        /// How long it takes at a `growth` of 100%.
        time: Span,
        /// How long a dose of water lasts. Of several, one is drawn when it is planted.
        water: Vec<Span>,
        /// The seasons that it prefers. Without any it is never in season, and never out of it.
        #[serde(default)]
        seasons: Vec<Name>,
        /// What must be true of the plot.
        requires: Option<ConditionDef>,
    }

    /// A grade of zombie.
    QualityDef with rules {
        /// The least score that earns it.
        from: u16,
        /// What it adds to health, attack and defence.
        #[serde(default)]
        strength: Percent,
    }
}

#[derive(Debug)]
pub(crate) struct SeedKind {
    pub(crate) resource: Index<Resource>,
    pub(crate) grows: Vec<Index<kind::Breed>>,
    pub(crate) time: Ticks,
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

#[derive(Debug)]
pub(crate) struct Quality {
    pub(crate) from: u16,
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
    /// The best that a score earns, or the lowest.
    pub(crate) fn quality_for(&self, score: i64) -> Index<kind::Quality> {
        let earned = self.ids.qualities.indices().filter(|&it| i64::from(self.qualities[it].from) <= score.max(0));
        earned.max_by_key(|&it| self.qualities[it].from).unwrap_or_default()
    }
}
