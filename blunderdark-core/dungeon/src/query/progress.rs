//! Reports the progress towards each victory.

use alloc::{string::String, sync::Arc, vec::Vec};

use blunderdark_kernel::{
    bot,
    content::{Bounds, Predicate},
    text::Message,
    values::{Amount, Name},
};
use serde::Serialize;

use crate::{
    content::research::Milestone,
    derived::{conditions, scopes},
    rules::condition::{Condition, Test},
    state::{WorldRef, holder::Subject},
};

/// A victory and the goals that win it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct VictoryInfo {
    /// The victory's id.
    pub id: Name,
    /// The victory's display name.
    pub title: String,
    /// Whether the victory has been won. It stays won even if its goals stop holding.
    pub won: bool,
    /// The goals, which must all hold at the same time.
    pub goals: Vec<Goal>,
}

/// One part of a victory's condition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Goal {
    /// What must hold, in English that is generated from the condition.
    pub text: String,
    /// Whether the goal holds now.
    pub met: bool,
    /// The current value, if the goal tests a number.
    pub now: Option<Amount>,
    /// The minimum value that the goal requires, if it has a positive minimum.
    pub needs: Option<Amount>,
    /// What must hold, as a key with typed values.
    message: Arc<Message>,
}

impl Goal {
    /// What must hold, as a key with typed values.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

pub(super) fn victory_infos(world: WorldRef<'_>) -> Vec<VictoryInfo> {
    let milestones = world.content.ids.milestones.indices().zip(&world.content.milestones);
    let goal = |(part, (text, message)): (&Condition, &(String, Arc<Message>))| {
        let Standing { met, now, bounds } = Standing::of(world, part, Subject::Dungeon);
        let bot::Goal { text, needs, .. } = bot::Goal::new(text.clone(), met, now, bounds);
        Goal { text, met, now, needs, message: message.clone() }
    };
    let info = |(index, milestone): (_, &Milestone)| VictoryInfo {
        id: world.content.ids.milestones[index],
        title: milestone.title.clone(),
        won: world.reached.contains(&index),
        goals: milestone.when.iter().flat_map(|when| when.conjuncts()).zip(&milestone.goals).map(goal).collect(),
    };
    milestones.filter(|(_, milestone)| milestone.is_victory).map(info).collect()
}

/// Describes each part of a milestone's condition.
pub(crate) fn goals_of(world: WorldRef<'_>, milestone: &Milestone) -> impl Iterator<Item = bot::Goal> {
    milestone.when.iter().flat_map(|when| when.conjuncts()).map(move |part| goal(world, part, Subject::Dungeon))
}

pub(crate) fn goal(world: WorldRef<'_>, goal: &Condition, subject: Subject) -> bot::Goal {
    let Standing { met, now, bounds } = Standing::of(world, goal, subject);
    bot::Goal::new(world.content.describe(goal), met, now, bounds)
}

/// Whether a condition holds and, if it tests a number, that number and its bounds.
pub(super) struct Standing {
    pub(super) met: bool,
    pub(super) now: Option<Amount>,
    bounds: Option<Bounds>,
}

impl Standing {
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    pub(super) fn of(world: WorldRef<'_>, goal: &Condition, subject: Subject) -> Self {
        let (now, bounds) = match goal {
            Predicate::Test(Test::Compare(measure, bounds)) => {
                (conditions::value_of(world, *measure, subject), Some(bounds))
            }
            Predicate::Test(Test::Count(scope, bounds)) => {
                (Some(Amount::from_count(scopes::count_in(world, scope, subject, Bounds::EXACT_COUNT))), Some(bounds))
            }
            Predicate::Test(
                Test::Room(_)
                | Test::Phase(_)
                | Test::Is(..)
                | Test::Season(_)
                | Test::Event(_)
                | Test::Researched(_)
                | Test::Reached(_)
                | Test::Foe(_)
                | Test::Invasion(_)
                | Test::Outcome(_),
            )
            | Predicate::All(_)
            | Predicate::Any(_)
            | Predicate::Not(_) => (None, None),
        };
        Self { met: conditions::holds(world, goal, subject), now, bounds: bounds.copied() }
    }
}
