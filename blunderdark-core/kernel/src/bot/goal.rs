//! How far a game is from a milestone.

use alloc::{string::String, vec::Vec};
use core::{cmp::Reverse, fmt};

use serde::Serialize;

use super::Autoplay;
use crate::{
    content::Bounds,
    values::{Amount, Name},
};

/// One part of a condition, all of whose parts must hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Goal {
    /// What must hold, in English.
    pub text: String,
    /// Whether it holds now.
    pub met: bool,
    /// The current value, if the goal tests a number.
    pub now: Option<Amount>,
    /// The least value that meets the goal, if that is positive.
    pub needs: Option<Amount>,
}

impl Goal {
    /// A goal, for a ruleset to list. One that tests a number has the number's value `now`, and its `bounds`.
    pub fn new(text: String, met: bool, now: Option<Amount>, bounds: Option<Bounds>) -> Self {
        Self { text, met, now, needs: bounds.map(|it| it.least).filter(|&least| least > Amount::ZERO) }
    }

    /// How much of the goal is met, in thousandths.
    #[doc(hidden)]
    pub fn progress(&self) -> i128 {
        match self.now.zip(self.needs) {
            _ if self.met => 1000,
            Some((now, needs)) if Amount::ZERO < now && now < needs => {
                i128::from(now.millionths()) * 1000 / i128::from(needs.millionths())
            }
            _ => 0,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.now.map_or(Ok(()), |now| write!(f, " (it is {now})"))
    }
}

/// A victory that a game has not won, and what it still takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NearestVictory {
    /// The victory's id.
    pub id: Name,
    /// Its [goals](Autoplay::goals) that don't hold.
    pub unmet: Vec<Goal>,
}

impl NearestVictory {
    /// The victory called `preferred` if there is one, and otherwise the one whose goals are on average the most nearly
    /// met. It is `None` if the preferred victory is won or, without such a victory, if any is.
    pub fn of<R: Autoplay>(game: &R, preferred: Option<Name>) -> Option<Self> {
        let milestones = R::milestones(game.content()).into_iter();
        let mut victories = Vec::from_iter(milestones.filter(|&(_, wins)| wins).map(|(id, _)| id));
        if let Some(id) = preferred.filter(|id| victories.contains(id)) {
            victories = alloc::vec![id];
        }
        (!game.reached().iter().any(|id| victories.contains(id))).then_some(())?;
        let progress = |goals: &[Goal]| goals.iter().map(Goal::progress).sum::<i128>() / goals.len().max(1) as i128;
        let each = victories.into_iter().map(|id| (id, R::goals(game.view(), id)));
        let (id, mut unmet) = each.min_by_key(|(_, goals)| Reverse(progress(goals)))?;
        unmet.retain(|goal| !goal.met);
        Some(Self { id, unmet })
    }
}
