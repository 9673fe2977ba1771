//! What a search minimises.

use blunderdark_core::{Amount, Name};
use serde::{Deserialize, Serialize};

use crate::{
    measure::{MeasureKind, finite},
    plan::Plan,
    summary::to_f64,
};

pub const MINUTES_A_DAY: u32 = 24 * 60;

/// A measure, and which way is better. Each game gets a *cost*, of which less is better.
///
/// The least of a day is a *race*: the cost is the minutes that the game took, and the game ends there. For any other
/// objective, the cost is the measure in millionths, negated if more is better.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Objective {
    pub measure: String,
    pub most: bool,
    /// In a race, the milestones of which any one ends it.
    pub milestones: Vec<Name>,
    /// The most days that a game lasts.
    pub days: u32,
    /// The day of the calendar on which the longest game ends.
    pub last_day: u32,
}

impl Objective {
    pub fn new(plan: &Plan, most: bool) -> Self {
        let is_goal = |id: &Name, is_victory: bool| match plan.measure.strip_prefix("day.") {
            Some(named) => id.as_str() == named,
            None => plan.measure == "victory-day" && is_victory,
        };
        let milestones = plan.milestones.iter().filter(|&(id, &is_victory)| !most && is_goal(id, is_victory));
        let milestones = milestones.map(|(&id, _)| id).collect();
        Self { measure: plan.measure.clone(), most, milestones, days: plan.days, last_day: plan.last_day }
    }

    pub fn kind(&self) -> MeasureKind {
        MeasureKind::of(&self.measure)
    }

    pub fn is_race(&self) -> bool {
        !self.milestones.is_empty()
    }

    /// The length of the longest game.
    pub fn minutes(&self) -> u32 {
        self.days * MINUTES_A_DAY
    }

    /// The cost of a race that was not finished, having come `progress` of the way. It is above that of any finish.
    pub fn cost_of_miss(&self, progress: f64) -> i64 {
        (f64::from(self.minutes()) * (2.0 - progress)) as i64 + 1
    }

    /// The cost of a game that is not a race. One with no value at all is the worst.
    pub fn cost_of(&self, value: Option<Amount>) -> i64 {
        match self.finite(value) {
            value if value.is_nan() => Amount::LIMIT.millionths(),
            value => (value * if self.most { -1e6 } else { 1e6 }).round() as i64,
        }
    }

    /// A game's value as the statistics take it: a day that never came is infinite, and a missing value is NaN.
    pub fn value(&self, value: Option<Amount>) -> f64 {
        value.map_or(self.kind().blank(), to_f64)
    }

    /// Like [`Objective::value`], but a day that never came is the day after the last.
    pub fn finite(&self, value: Option<Amount>) -> f64 {
        finite(self.last_day, self.value(value))
    }

    /// A cost, or a difference of costs, in the measure's own unit.
    pub fn in_units(&self, cost: i64) -> f64 {
        cost as f64
            / if self.is_race() {
                f64::from(MINUTES_A_DAY)
            } else if self.most {
                -1e6
            } else {
                1e6
            }
    }
}
