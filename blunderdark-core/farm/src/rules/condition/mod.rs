//! What rules ask of the farm and of the things in it.

mod written;

use alloc::{boxed::Box, string::String, vec::Vec};

use blunderdark_kernel::{
    content::{Bounds, Index, Phase, Predicate, Resource, Season},
    values::{Amount, Name},
};

use crate::{
    content::{
        building::BuildingKind,
        entry::Entry,
        land::{Cover, Land},
        urge::Activity,
    },
    rules::{deed::Deed, entry_mask::EntryMask, stat::SubjectKind},
};

pub(crate) use self::written::{ConditionContext, ConditionDef};

pub(crate) type Condition = Predicate<Test>;

macro_rules! states {
    ($($variant:ident $word:literal: $($subject_kind:ident)*;)*) => {
        /// What the game knows of something, as a word for `is`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum State { $($variant),* }

        impl State {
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

#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub(crate) fact: Fact,
    /// In English, with a `~` where "not" would go.
    text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Phase(Index<Phase>),
    Season(Index<Season>),
    /// The farm has any of these.
    Has(Vec<Index<Entry>>),
    Built(Vec<Index<BuildingKind>>),
    Level(Bounds),
    Day(Bounds),
    Stock(Index<Resource>, Bounds),
    Seeds(Bounds),
    Done(Deed, Bounds),
    Ground(Index<Cover>, Bounds),
    Discovered(Vec<Index<Entry>>),
    Count(SubjectKind, Box<Condition>, Bounds),
    /// The subject has any of these.
    Is(Vec<Index<Entry>>, EntryMask),
    State(State),
    Doing(Index<Activity>),
    Near(Vec<Index<BuildingKind>>, u32),
    On(Vec<Index<Land>>),
    OwnLevel(Bounds),
    Happiness(Bounds),
    Wounds(Bounds),
    Rating(Bounds),
    /// The rating could be this high without a change to the [record](super::change_mask::ChangeMask::SLOW_STATE).
    RatingCeiling(Amount),
    /// The farm has all of these.
    Every(Vec<Index<Entry>>),
    /// The last battle was against one of these.
    Against(Vec<Name>),
    Squad(Bounds),
    Kinds(Bounds),
    Losses(Bounds),
    NecromancerWithin(u32),
}

impl Fact {
    /// Whether it has the same answer whatever it is asked of.
    pub(crate) fn ignores_subject(&self) -> bool {
        use Fact::*;
        !matches!(
            self,
            Is(..)
                | State(_)
                | Doing(_)
                | Near(..)
                | On(_)
                | OwnLevel(_)
                | Happiness(_)
                | Wounds(_)
                | NecromancerWithin(_)
        )
    }
}

/// The same, with a test of the ceiling beside each least rating that it needs. That is far slower to change.
pub(crate) fn with_ceilings(condition: &Condition) -> Condition {
    let ceiling = |part: &Condition| match *part {
        Predicate::Test(Test { fact: Fact::Rating(bounds), .. }) => {
            Some(test(Fact::RatingCeiling(bounds.least), String::new()))
        }
        _ => None,
    };
    Predicate::all(condition.conjuncts().into_iter().filter_map(ceiling).chain([condition.clone()]).collect())
}

pub(crate) fn to_english(condition: &Condition) -> String {
    condition.describe(&|test, is_negated| test.text.replace('~', if is_negated { "not " } else { "" }))
}

fn test(fact: Fact, text: String) -> Condition {
    Predicate::Test(Test { fact, text })
}
