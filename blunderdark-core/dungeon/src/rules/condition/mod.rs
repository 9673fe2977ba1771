//! Compiled conditions: trees of `all`, `any` and `not` whose leaves are [`Test`]s. The `written` module has the form
//! that designers write, and compiles it.
//!
//! The condition of a standing rule reads only saved state and the layout, never another derived value, so every stat
//! can be computed in one pass.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod written;

use alloc::{boxed::Box, vec::Vec};

use blunderdark_kernel::{
    content::{Bounds, Index, Phase, Predicate, Resource, Season},
    simulation::Phases,
    values::{Amount, Name},
};

use super::per_stock::PerStock;
use crate::{
    ids::kind,
    rules::{
        change_mask::ChangeMask,
        outcome::{Fact, Stage},
        scope::{Area, Scope},
        tags::{HolderKind, Tags},
    },
};

pub(crate) use self::written::{ConditionContext, ConditionDef};

pub(crate) type Condition = Predicate<Test>;

/// One leaf of a condition, which is evaluated for a subject: the dungeon, a room or an inhabitant.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    /// The subject has at least one of these tags.
    Is(HolderKind, Tags),
    /// The subject is an inhabitant whose room meets this condition.
    Room(Box<Condition>),
    /// The number of rooms or inhabitants in the scope is within the bounds.
    Count(Box<Scope>, Bounds),
    Phase(Index<Phase>),
    Season(Index<Season>),
    Event(Index<kind::Event>),
    Researched(Index<kind::Project>),
    Reached(Index<kind::Milestone>),
    Compare(Measure, Bounds),
    /// An invader with this id or tag is in the subject's room.
    Foe(Name),
    Invasion(Stage),
    Outcome(Fact),
}

/// Returns the phases that a condition tests for, including in its nested conditions.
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

/// Returns tags of which a subject must have at least one to meet the condition, if the condition is an `is` test or a
/// conjunction that includes one.
pub(crate) fn required_tags(condition: &Condition) -> Option<Tags> {
    match condition {
        &Predicate::Test(Test::Is(_, tags)) => Some(tags),
        Predicate::All(parts) => parts.iter().find_map(required_tags),
        Predicate::Test(_) | Predicate::Any(_) | Predicate::Not(_) => None,
    }
}

/// Returns the condition with each phase test replaced by its answer during `phases` (partial evaluation). Each such
/// test must have the same answer in all of those phases.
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

    /// Whether the test has the same answer for every subject.
    pub(crate) fn is_global(&self) -> bool {
        use Measure::*;
        match self {
            Self::Is(..) | Self::Room(_) | Self::Foe(_) => false,
            Self::Count(scope, _) => scope.area == Area::Dungeon && !scope.others,
            Self::Compare(measure, _) => match measure {
                Stock(_) | SampledStock(_) | Earned(_) | Lead(..) | Fullness(_) | Day | AltarLevel | Floors
                | Hybrids | Prisoners => true,
                Depth | Fear | UnfedHours | Stacks(_) | Damage | Vacancies | Traps | FromEntrance | OffCentre
                | Wounds | Foes => false,
            },
            Self::Phase(_) | Self::Season(_) | Self::Event(_) | Self::Researched(_) | Self::Reached(_) => true,
            Self::Invasion(_) | Self::Outcome(_) => true,
        }
    }
}

/// A number that a condition compares with bounds. [`ConditionDef`] describes each under the field of the same name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    /// The current stock of a resource.
    Stock(Index<Resource>),
    /// The stock of a resource when it was last sampled, which is what standing rules see.
    SampledStock(Index<Resource>),
    Earned(Index<Resource>),
    /// The first stock less the second, both as last sampled.
    Lead(Index<Resource>, Index<Resource>),
    Fullness(Index<Resource>),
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

/// The inputs that the game data's conditions read, collected so that the game can ignore changes that no rule would
/// notice.
#[derive(Debug, Default)]
pub(crate) struct WatchedInputs {
    /// The bounds that cached rules put on stocks. Those rules are invalidated only when a stock crosses such a bound.
    pub(crate) stocks: Vec<(Index<Resource>, Bounds)>,
    /// The stocks whose steps cached rules count.
    pub(crate) steps: Vec<PerStock>,
    /// The stocks that conditions compare with each other, so that any change in one matters.
    pub(crate) compared: Vec<Index<Resource>>,
    /// The statuses whose stacks any condition asks about.
    pub(crate) stacks: Vec<Index<kind::Status>>,
    /// What the cached answers to diets' `needs` depend on.
    pub(crate) needs: ChangeMask,
    /// The greatest distance between rooms that any scope asks about.
    pub(crate) distance: u8,
}

impl WatchedInputs {
    /// Whether any cached rule can tell these two stocks of a resource apart.
    pub(crate) fn notices(&self, resource: Index<Resource>, former: Amount, stock: Amount) -> bool {
        self.stocks.iter().any(|(it, bounds)| *it == resource && bounds.contains(former) != bounds.contains(stock))
            || self.steps.iter().any(|it| it.resource == resource && it.steps(former) != it.steps(stock))
            || self.compared.contains(&resource)
    }
}
