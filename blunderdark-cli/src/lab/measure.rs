//! What is measured of each game. A measure is known by a dotted name, whose first word says what kind it is.

use blunderdark_data::Target;

use super::plan::Plan;

/// A bot that has not won, and has finished nothing for this many days, is stuck.
pub const STUCK_AFTER_DAYS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Yes or no, so that its mean is a rate.
    Flag,
    /// From 0 to 1. A game may have none.
    Share,
    /// A day of the calendar, or infinity for never.
    Day,
    /// A stock on a given day. A game that ended sooner has none.
    Sample,
    Amount,
}

impl Kind {
    pub fn of(measure: &str) -> Self {
        match measure.split('.').collect::<Vec<_>>()[..] {
            ["win" | "stuck"] | ["reached", _] => Self::Flag,
            ["lost-share"] => Self::Share,
            ["victory-day"] | ["day", _] => Self::Day,
            ["stock", _, _] => Self::Sample,
            _ => Self::Amount,
        }
    }

    /// What it is in a game that says nothing of it. NaN is no value at all.
    pub fn blank(self) -> f64 {
        match self {
            Self::Flag | Self::Amount => 0.0,
            Self::Day => f64::INFINITY,
            Self::Share | Self::Sample => f64::NAN,
        }
    }
}

/// Whether a measure is a summary of a game, and not one day's stock or one line of a ledger.
pub fn is_overall(measure: &str) -> bool {
    measure.matches('.').count() < 2
}

impl Plan {
    /// The measures that are known before any game is played, the weightiest first. Those of each source in the ledger
    /// are not among them.
    pub fn measures(&self) -> Vec<String> {
        let mut measures = Vec::from(["win", "victory-day", "held", "lost", "lost-share", "stuck"].map(String::from));
        measures.extend(["refused", "late"].map(String::from).into_iter().filter(|_| self.bots.is_empty()));
        for word in ["reached", "day"] {
            measures.extend(self.milestones.keys().map(|id| format!("{word}.{id}")));
        }
        for word in ["stock", "income", "spending", "overflow"] {
            measures.extend(self.resources.iter().map(|id| format!("{word}.{id}")));
        }
        measures
            .extend(self.resources.iter().flat_map(|id| self.samples().map(move |day| format!("stock.{id}.{day}"))));
        measures
    }

    /// Where a mean or a difference is needed, what never came counts as coming the day after the last.
    pub fn finite(&self, value: f64) -> f64 {
        if value == f64::INFINITY { f64::from(self.last_day + 1) } else { value }
    }

    pub fn is_held_to(&self, target: &Target, player: usize) -> bool {
        target.bots.is_empty() || self.bots.get(player).is_some_and(|bot| target.bots.contains(bot))
    }
}
