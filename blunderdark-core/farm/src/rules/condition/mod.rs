//! Compiled conditions. A [`Condition`] is a tree of `all`, `any` and `not` whose leaves are [`Test`]s, and each test
//! checks one [`Fact`] about the farm or about a subject in it. `written` has the form that designers write,
//! `compile` compiles it, and `derived::conditions` evaluates the result.

mod compile;
mod written;

use alloc::{boxed::Box, vec::Vec};

use blunderdark_kernel::{
    content::{Bounds, Index, Phase, Predicate, Resource, Season},
    values::{Amount, Name},
};

use crate::{
    entries::{Entry, SubjectKind, kind},
    rules::{deed::Deed, entry_mask::EntryMask},
};

pub(crate) use self::{compile::ConditionContext, written::ConditionDef};

pub(crate) type Condition = Predicate<Test>;

macro_rules! states {
    ($($variant:ident $word:literal: $($subject_kind:ident)*;)*) => {
        /// A state that the engine tracks for a subject, which `is` can ask about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum State { $($variant),* }

        impl State {
            /// Each state, with its word in game data and the kinds of subject that can be in it.
            pub(crate) const ALL: &[(Self, &str, &[SubjectKind])] = &[$((Self::$variant, $word, &[$(SubjectKind::$subject_kind),*])),*];
        }
    };
}

states! {
    Indoors "indoors": Building Crop Zombie;
    Staffed "staffed": Building;
    Damaged "damaged": Building;
    Busy "busy": Building;
    Dry "dry": Crop;
    Ripe "ripe": Crop;
    InSeason "in-season": Crop;
    OffSeason "off-season": Crop;
    Fed "fed": Zombie;
    Hungry "hungry": Zombie;
    Wounded "wounded": Zombie;
    Happy "happy": Zombie;
    Unhappy "unhappy": Zombie;
    Mutated "mutated": Zombie;
    Fused "fused": Zombie;
    Stored "stored": Zombie;
    Away "away": Zombie;
    Enlisted "enlisted": Zombie;
    Idle "idle": Zombie;
    Assigned "assigned": Zombie;
    Following "following": Zombie;
    OnPatrol "on-patrol": Zombie;
}

/// A leaf of a condition: a fact to check, and the words in which it was written.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub(crate) fact: Fact,
    /// The ids and tags that selected the fact's entries, by which its text calls them.
    pub(crate) words: Vec<Name>,
}

/// What one test of a condition checks.
#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Phase(Index<Phase>),
    Season(Index<Season>),
    /// The farm has any of these entries.
    Has(Vec<Index<Entry>>),
    /// The farm has all of these entries.
    Every(Vec<Index<Entry>>),
    /// The farm has ever had any of these kinds of zombie or mutations.
    Discovered(Vec<Index<Entry>>),
    /// A building of any of these kinds is working.
    Built(Vec<Index<kind::Building>>),
    /// The last battle was against one of these targets.
    Against(Vec<Name>),
    /// A number is within bounds.
    Compare(Quantity, Bounds),
    /// The number of subjects that meet a condition is within bounds.
    Count(SubjectKind, Box<Condition>, Bounds),
    /// The rating could be this high without a change to the [slow state](super::change_mask::ChangeMask::SLOW_STATE).
    RatingCeiling(Amount),
    /// The subject has any of these entries.
    Is(Vec<Index<Entry>>, EntryMask),
    State(State),
    Doing(Index<kind::Activity>),
    /// The subject is within this many tiles of a working building of any of these kinds.
    Near(Vec<Index<kind::Building>>, u32),
    On(Vec<Index<kind::Land>>),
    NecromancerWithin(u32),
}

/// A number that a condition can compare with bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quantity {
    /// The necromancer's level.
    Level,
    Day,
    Stock(Index<Resource>),
    /// The stock of all seeds together.
    Seeds,
    Done(Deed),
    /// The number of tiles with this cover.
    Ground(Index<kind::Cover>),
    Rating,
    /// The number of zombies in the last battle.
    Squad,
    /// The number of kinds of zombie in the last battle.
    Kinds,
    /// The number of zombies that fell in the last battle.
    Losses,
    /// The subject's level.
    OwnLevel,
    Happiness,
    Wounds,
}

/// What is known about a fact without evaluating it.
pub(crate) struct FactProfile {
    /// Whether the answer is the same for every subject.
    pub(crate) ignores_subject: bool,
    /// Whether evaluating it takes more than a look-up. A watched condition tries its cheap tests first.
    pub(crate) is_costly: bool,
    /// Whether the answer can change when some other zombie picks a destination.
    pub(crate) counts_zombies: bool,
}

impl Fact {
    #[inline]
    pub(crate) fn profile(&self) -> FactProfile {
        use Quantity::*;
        let plain = FactProfile { ignores_subject: true, is_costly: false, counts_zombies: false };
        match self {
            Self::Phase(_)
            | Self::Season(_)
            | Self::Has(_)
            | Self::Every(_)
            | Self::Discovered(_)
            | Self::Built(_)
            | Self::Against(_)
            | Self::RatingCeiling(_)
            | Self::Compare(Level | Day | Done(_) | Squad | Kinds | Losses, _) => plain,
            Self::Compare(Stock(_) | Seeds | Ground(_), _) => FactProfile { is_costly: true, ..plain },
            &Self::Count(kind, ..) => {
                FactProfile { is_costly: true, counts_zombies: kind == SubjectKind::Zombie, ..plain }
            }
            // The rules that add to the rating may count zombies.
            Self::Compare(Rating, _) => FactProfile { is_costly: true, counts_zombies: true, ..plain },
            Self::Is(..)
            | Self::State(_)
            | Self::Doing(_)
            | Self::Near(..)
            | Self::On(_)
            | Self::NecromancerWithin(_)
            | Self::Compare(OwnLevel | Happiness | Wounds, _) => FactProfile { ignores_subject: false, ..plain },
        }
    }
}

/// Returns an equivalent condition that also tests [`Fact::RatingCeiling`] for each minimum rating that it requires.
/// The ceiling changes far less often than the rating, so a milestone that fails on it is rarely evaluated again.
pub(crate) fn with_ceilings(condition: &Condition) -> Condition {
    let ceiling = |part: &Condition| match *part {
        Predicate::Test(Test { fact: Fact::Compare(Quantity::Rating, bounds), .. }) => {
            Some(test(Fact::RatingCeiling(bounds.least), &[]))
        }
        Predicate::Test(_) | Predicate::All(_) | Predicate::Any(_) | Predicate::Not(_) => None,
    };
    Predicate::all(condition.conjuncts().into_iter().filter_map(ceiling).chain([condition.clone()]).collect())
}

fn test(fact: Fact, words: &[Name]) -> Condition {
    Predicate::Test(Test { fact, words: words.into() })
}
