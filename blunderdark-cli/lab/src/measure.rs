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
    /// A count or an amount on a given day. A game that ended sooner has no value.
    Sample,
    /// Any other count or amount.
    Amount,
}

impl MeasureKind {
    pub fn of(measure: &str) -> Self {
        let (measure, day) = split_day(measure);
        match measure.split('.').collect::<Vec<_>>()[..] {
            ["win" | "stuck"] | ["reached", _] => Self::Flag,
            ["lost-share"] | ["overflow-share", _] => Self::Share,
            ["victory-day"] | ["day", _] => Self::Day,
            _ if day.is_some() => Self::Sample,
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
    split_day(measure).1.is_none() && ledger_line(measure).is_none()
}

/// Splits off the number of days played that a measure may end in, as `level.30` does.
pub fn split_day(measure: &str) -> (&str, Option<u32>) {
    match measure.rsplit_once('.').map(|(base, day)| (base, day.trim().parse())) {
        // After one of these words comes an id, even if it is all digits.
        Some(("reached" | "day" | "stock" | "income" | "spending" | "overflow" | "overflow-share", _)) => {
            (measure, None)
        }
        Some((base, Ok(day))) => (base, Some(day)),
        _ => (measure, None),
    }
}

/// The side, the resource and the source, if a measure is one line of a whole game's ledger.
pub fn ledger_line(measure: &str) -> Option<[&str; 3]> {
    let (side, rest) = measure.split_once('.').filter(|(side, _)| matches!(*side, "income" | "spending"))?;
    let (resource, source) = rest.split_once('.').filter(|_| split_day(measure).1.is_none())?;
    Some([side, resource, source])
}

/// Replaces a day that never came (infinity) with the day after the last, so that means and differences can be taken.
pub fn finite(last_day: u32, value: f64) -> f64 {
    if value == f64::INFINITY { f64::from(last_day) + 1.0 } else { value }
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
        let figures = Vec::from_iter(self.figures.iter().filter(|it| !measures.contains(it)).cloned());
        [measures, figures].concat()
    }

    /// The measures that the sweep and the targets are about.
    pub fn asked(&self) -> impl Iterator<Item = &String> {
        [&self.measure].into_iter().chain(self.targets.iter().map(|target| &target.measure))
    }

    /// See [`finite`].
    pub fn finite(&self, value: f64) -> f64 {
        finite(self.last_day, value)
    }

    pub fn target_applies_to(&self, target: &Target, player: usize) -> bool {
        target.bots.is_empty() || self.bots.get(player).is_some_and(|bot| target.bots.contains(bot))
    }
}
