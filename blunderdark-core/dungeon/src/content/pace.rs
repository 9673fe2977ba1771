//! Paces: the versions of the game's numbers, of which each game has one.
//!
//! [`Content`] is compiled for one pace, so rates, tooltips and previews need know nothing of paces. Every pace has the
//! same entries and rules at the same indices. The content of the pace that new games have is compiled at once, and
//! that of another pace when a game first needs it.

use alloc::{boxed::Box, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Amounts, Cost, DocPath, Index, Validator},
    text::Meta,
    values::{Amount, Name, Percent, Ticks},
};
use once_cell::race::OnceBox;
use serde::{Deserialize, Serialize};

use super::{Content, Definition};
use crate::{
    content::glossary::term_of,
    ids::kind,
    rules::{
        compiler::Compiler,
        entry::{Entry, EntryHeader},
        rule::RuleDef,
        stat::Layer,
        tags::HolderKind,
    },
};

/// A version of the game's numbers. A game keeps the pace that it starts with.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Pace"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct PaceDef {
    /// The unique id by which data, setups and saves refer to this pace.
    pub(crate) id: Name,
    /// The name that players see. By default it is made from the id.
    name: Option<String>,
    /// A description for the glossary. It has no effect on the game.
    description: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// If true, a new game has this pace unless it asks for another. Exactly one pace has it.
    #[serde(default)]
    default: bool,
    /// If true, games that were stored before there were paces go on at this one. By default they get the `default`.
    #[serde(default)]
    for_old_files: bool,
    /// How many times slower the economy runs than it is written, from 1 to 1000. Every rate and meal is divided by
    /// this, and the times of `paced` rules and statuses are multiplied by it. By default 1.
    slowdown: Option<u16>,
    /// The size of every meal, after the `slowdown`, as a percentage of its diet. By default 100%.
    meals: Option<Percent>,
    /// Starting stocks, by resource, that replace those in `resources`.
    #[serde(default)]
    start: Amounts,
    /// Rules that the dungeon holds at this pace.
    #[serde(default)]
    rules: Vec<RuleDef>,
}

/// The factor by which a pace slows the economy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slowdown(u32);

impl Slowdown {
    pub(crate) const NONE: Self = Self(1);
    const MAX: u16 = 1000;

    /// Slows an hourly amount, rounding towards zero.
    pub(crate) fn rate(self, hourly: Amount) -> Amount {
        Amount::from_millionths(hourly.millionths() / i64::from(self.0))
    }

    pub(crate) fn rates(self, hourly: &Cost) -> Cost {
        hourly.iter().fold(Cost::default(), |all, (it, amount)| all.plus(&Cost::single(it, self.rate(amount))))
    }

    pub(crate) fn time(self, time: Ticks) -> Ticks {
        Ticks(time.0.saturating_mul(self.0))
    }

    /// Returns this slowdown for something that is `paced`, and none for anything else.
    pub(crate) fn only_if(self, is_paced: bool) -> Self {
        if is_paced { self } else { Self::NONE }
    }
}

/// A compiled [`PaceDef`].
#[derive(Debug)]
pub(crate) struct Pace {
    pub(crate) entry: Index<Entry>,
    is_for_old_files: bool,
}

impl PaceDef {
    pub(super) fn slowdown(&self) -> Slowdown {
        Slowdown(self.slowdown.unwrap_or(1).clamp(1, Slowdown::MAX).into())
    }

    /// The multiplier on every diet.
    pub(super) fn meals(&self) -> Amount {
        self.meals.map_or(Amount::ONE, |it| it.0)
    }

    pub(super) fn start(&self) -> &Amounts {
        &self.start
    }

    /// Returns the index of the default pace, after reporting any flag that the wrong number of paces have.
    pub(super) fn find_default(defs: &[(usize, &Self)], validator: &mut Validator) -> Option<Index<kind::Pace>> {
        let (at, count) =
            (DocPath::Top.field("paces"), |flag: fn(&Self) -> bool| defs.iter().filter(|it| flag(it.1)).count());
        if !defs.is_empty() && count(|it| it.default) != 1 {
            validator.report(at, "exactly one pace needs `default: true`");
        }
        if count(|it| it.for_old_files) > 1 {
            validator.report(at, "only one pace can have `forOldFiles: true`");
        }
        defs.iter().position(|it| it.1.default).map(Index::new)
    }
}

impl Pace {
    pub(super) fn compile(def: &PaceDef, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let [owner, origin] = &["pace:", "paces."].map(|prefix| def.id.with_prefix(prefix));
        let (title, tag_names) = (cx.list(term_of!("pace", def), at), Vec::new());
        let (holder_kind, layer) = (HolderKind::Dungeon, Layer::World);
        let header = EntryHeader { owner, part: None, title, origin, holder_kind, layer, tag_names };
        cx.validator.within(def.slowdown.unwrap_or(1), 1..=Slowdown::MAX, "the slowdown", at.field("slowdown"));
        cx.validator.within(
            Percent(def.meals()),
            Percent::ZERO..=Percent(Amount::whole(1000)),
            "this",
            at.field("meals"),
        );
        cx.cost(&def.start, at.field("start"));
        Self { entry: header.compile(&[("rules", &def.rules)], at, cx), is_for_old_files: def.for_old_files }
    }
}

/// What is needed to compile the content at its other paces, and the results so far, by pace index.
#[derive(Debug)]
pub(super) struct OtherPaces {
    definition: Definition,
    compiled: Vec<OnceBox<Content>>,
}

impl OtherPaces {
    pub(super) fn of(definition: &Definition, paces: usize) -> Option<Box<Self>> {
        let compiled = (0..paces).map(|_| OnceBox::new()).collect();
        (paces > 1).then(|| Box::new(Self { definition: definition.clone(), compiled }))
    }
}

impl Content {
    /// Returns the content as it is compiled for a game's pace.
    #[inline]
    pub(crate) fn at_pace(&self, pace: Option<Index<kind::Pace>>) -> &Self {
        match (pace, &self.other_paces) {
            // A pace changes only numbers that are checked as they are written, so this finds no new problem.
            (Some(index), Some(others)) if pace != self.pace => others.compiled[index.as_usize()]
                .get_or_init(|| Box::new(Self::compile_at(&others.definition, self.fingerprint, pace).0)),
            _ => self,
        }
    }

    /// The pace of a save that names none.
    pub(crate) fn pace_of_old_files(&self) -> Option<Index<kind::Pace>> {
        self.paces.iter().position(|it| it.is_for_old_files).map(Index::new).or(self.pace)
    }
}
