//! Daily series: which games keep them, and how they are stored.

use serde::{Deserialize, Serialize};

use crate::{
    measure::{MeasureKind, split_day},
    plan::{GameKey, Plan, Role},
};

/// The most values of daily series that a run keeps.
pub const MAX_VALUES: usize = 1_000_000;

/// Which daily series a run keeps. The default is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeriesPlan {
    /// The measures besides each currency's stock.
    pub measures: Vec<String>,
    /// Only the games of this many rounds have series, counting from the first.
    pub rounds: usize,
    /// The days from one value to the next.
    pub step: u32,
}

impl SeriesPlan {
    /// Follows each of `asked` that has a value on every day. To stay within [`MAX_VALUES`] it leaves out later rounds,
    /// and if one round is still too much, days.
    pub fn fitting<'a>(plan: &Plan, asked: impl Iterator<Item = &'a String>) -> Self {
        let mut measures = Vec::new();
        for (measure, _) in asked.map(|measure| split_day(measure)) {
            let is_currency = plan.resources.iter().any(|id| measure.strip_prefix("stock.") == Some(id.as_str()));
            let is_daily = !matches!(MeasureKind::of(measure), MeasureKind::Day | MeasureKind::Flag)
                && !matches!(measure, "refused" | "late");
            if is_daily && !is_currency && !measures.iter().any(|it| it == measure) {
                measures.push(measure.to_owned());
            }
        }
        let versions = plan.versions.iter().filter(|it| it.role != Role::Edit).count();
        let lines = (plan.players() * versions * (plan.resources.len() + measures.len())).max(1);
        let step = plan.days.div_ceil((MAX_VALUES / lines).saturating_sub(1).max(1) as u32).max(1);
        let rounds = (MAX_VALUES / (lines * (plan.days / step + 1) as usize)).min(plan.rounds);
        Self { measures, rounds, step }
    }
}

impl Plan {
    /// The measures that have daily series.
    pub fn series_measures(&self) -> Vec<String> {
        self.series.measures.iter().cloned().chain(self.resources.iter().map(|id| format!("stock.{id}"))).collect()
    }

    pub fn has_series(&self, key: GameKey) -> bool {
        key.round < self.series.rounds && self.versions[key.version].role != Role::Edit
    }
}

/// Reads a stored series, which is its values with spaces between them. A day with no value is a `-`, and becomes NaN.
pub fn parse(text: &str) -> Box<[f64]> {
    text.split(' ').map(|value| value.parse().unwrap_or(f64::NAN)).collect()
}

#[cfg(all(test, feature = "dungeon"))]
mod tests {
    use blunderdark_core::dungeon::Dungeon;

    use super::*;
    use crate::{Experiment, planning, simulator::SimulatorFor};

    #[test]
    fn a_large_run_drops_seeds_and_then_days() {
        let mut plan =
            planning::plan(&Experiment::new("unused"), &mut SimulatorFor::<Dungeon>::default(), &mut |_| ()).unwrap();
        (plan.bots, plan.resources, plan.rounds) = (vec![plan.bots[0]; 10], vec![plan.resources[0]; 10], 1000);
        let mut fitted = |days| {
            plan.days = days;
            let series = SeriesPlan::fitting(&plan, [].into_iter());
            (series.rounds, series.step)
        };
        // Each of 100 lines may have 10,000 values.
        assert_eq!([9, 99, 9_999, 30_000].map(&mut fitted), [(1000, 1), (100, 1), (1, 1), (1, 4)]);
    }
}
