//! What is measured of each game. A measure has a dotted name, whose first word decides its kind.

use blunderdark_data::Target;

use crate::plan::Plan;

/// A bot that has not won, and has finished nothing for this many days, is stuck.
pub const STUCK_AFTER_DAYS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeasureKind {
    /// 1 for yes and 0 for no, so the mean is a rate.
    Flag,
    /// A fraction from 0 to 1. A game may have no value.
    Share,
    /// A day of the calendar, or infinity for never.
    Day,
    /// A stock on a given day. A game that ended sooner has no value.
    Sample,
    /// Any other count or amount.
    Amount,
}

impl MeasureKind {
    pub fn of(measure: &str) -> Self {
        match measure.split('.').collect::<Vec<_>>()[..] {
            ["win" | "stuck"] | ["reached", _] => Self::Flag,
            ["lost-share"] => Self::Share,
            ["victory-day"] | ["day", _] => Self::Day,
            ["stock", _, _] => Self::Sample,
            _ => Self::Amount,
        }
    }

    /// The value for a game whose record lacks the measure. NaN means no value at all.
    pub fn blank(self) -> f64 {
        match self {
            Self::Flag | Self::Amount => 0.0,
            Self::Day => f64::INFINITY,
            Self::Share | Self::Sample => f64::NAN,
        }
    }
}

/// Whether a measure sums up a whole game, unlike one day's stock or one line of a ledger.
pub fn is_overall(measure: &str) -> bool {
    measure.matches('.').count() < 2
}

impl Plan {
    /// The measures that are known before any game is played, most important first. They don't include the measures of
    /// each source in the ledger.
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

    /// Replaces a day that never came (infinity) with the day after the last, so that means and differences can be
    /// taken.
    pub fn finite(&self, value: f64) -> f64 {
        if value == f64::INFINITY { f64::from(self.last_day + 1) } else { value }
    }

    pub fn target_applies_to(&self, target: &Target, player: usize) -> bool {
        target.bots.is_empty() || self.bots.get(player).is_some_and(|bot| target.bots.contains(bot))
    }
}
