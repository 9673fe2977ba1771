//! Conditions. Those of standing rules read only saved state and the layout, never another derived value, so
//! every stat can be worked out in one pass.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod written;

use alloc::{boxed::Box, vec::Vec};

use blunderdark_kernel::{
    content::{Bounds, Index, Phase, Predicate, Resource, Season},
    simulation::Phases,
    values::Name,
};

use crate::{
    ids::kind,
    rules::{
        outcome::{Fact, Stage},
        scope::{Area, Scope},
        tags::{HolderKind, Tags},
    },
};

pub(crate) use self::written::{ConditionContext, ConditionDef};

pub(crate) type Condition = Predicate<Test>;

#[derive(Clone, Debug)]
pub(crate) enum Test {
    Is(HolderKind, Tags),
    Room(Box<Condition>),
    Count(Box<Scope>, Bounds),
    Phase(Index<Phase>),
    Season(Index<Season>),
    Event(Index<kind::Event>),
    Researched(Index<kind::Project>),
    Reached(Index<kind::Milestone>),
    Compare(Measure, Bounds),
    Foe(Name),
    Invasion(Stage),
    Outcome(Fact),
}

/// The phases that it names, however deep.
pub(super) fn phases_named(condition: &Condition) -> Phases {
    let mut named = Phases::NONE;
    condition.each_test(&mut |test| match test {
        &Test::Phase(phase) => named = named | Phases::of(phase),
        Test::Room(room) => named = named | phases_named(room),
        Test::Count(scope, _) => named = named | phases_named(&scope.filter),
        Test::Is(..)
        | Test::Season(_)
        | Test::Event(_)
        | Test::Researched(_)
        | Test::Reached(_)
        | Test::Compare(..)
        | Test::Foe(_)
        | Test::Invasion(_)
        | Test::Outcome(_) => {}
    });
    named
}

/// Words of which a subject must have one if this is to hold of it, where it asks for any outright.
pub(crate) fn required_tags(condition: &Condition) -> Option<Tags> {
    match condition {
        &Predicate::Test(Test::Is(_, tags)) => Some(tags),
        Predicate::All(parts) => parts.iter().find_map(required_tags),
        Predicate::Test(_) | Predicate::Any(_) | Predicate::Not(_) => None,
    }
}

/// What is left to ask in some phases, which it must not tell apart.
pub(super) fn specialised_for(condition: &Condition, phases: Phases) -> Condition {
    condition.substituted(&|test| match test {
        &Test::Phase(phase) => Predicate::constant(phases.has(phase)),
        Test::Room(room) => Predicate::Test(Test::Room(Box::new(specialised_for(room, phases)))),
        Test::Count(scope, bounds) => Predicate::Test(Test::Count(Box::new(scope.specialised_for(phases)), *bounds)),
        Test::Is(..)
        | Test::Season(_)
        | Test::Event(_)
        | Test::Researched(_)
        | Test::Reached(_)
        | Test::Compare(..)
        | Test::Foe(_)
        | Test::Invasion(_)
        | Test::Outcome(_) => Predicate::Test(test.clone()),
    })
}

impl Test {
    pub(crate) fn is_count(&self) -> bool {
        matches!(self, Self::Count(..))
    }

    /// Whether its answer is the same whoever it is asked of.
    pub(crate) fn is_global(&self) -> bool {
        use Measure::*;
        match self {
            Self::Is(..) | Self::Room(_) | Self::Foe(_) => false,
            Self::Count(scope, _) => scope.area == Area::Dungeon && !scope.others,
            Self::Compare(measure, _) => match measure {
                Stock(_) | SampledStock(_) | Earned(_) | Day | AltarLevel | Floors | Hybrids | Prisoners => true,
                Depth | Fear | UnfedHours | Stacks(_) | Damage | Vacancies | Traps | FromEntrance | OffCentre
                | Wounds | Foes => false,
            },
            Self::Phase(_) | Self::Season(_) | Self::Event(_) | Self::Researched(_) | Self::Reached(_) => true,
            Self::Invasion(_) | Self::Outcome(_) => true,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Stock(Index<Resource>),
    SampledStock(Index<Resource>),
    Earned(Index<Resource>),
    Day,
    AltarLevel,
    Depth,
    Fear,
    UnfedHours,
    Stacks(Index<kind::Status>),
    Floors,
    Hybrids,
    Prisoners,
    Damage,
    Vacancies,
    Traps,
    FromEntrance,
    OffCentre,
    Wounds,
    Foes,
}

/// What standing rules read that changes by itself, so that nothing is recomputed unless one of them would notice.
#[derive(Debug, Default)]
pub(crate) struct WatchedInputs {
    pub(crate) stocks: Vec<(Index<Resource>, Bounds)>,
    /// The statuses whose stacks any condition asks about.
    pub(crate) stacks: Vec<Index<kind::Status>>,
    /// The greatest distance between rooms that any scope asks about.
    pub(crate) distance: u8,
}
