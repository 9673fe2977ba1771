//! What a change did: before against after, edit by edit, and along a sweep. Games are paired by seed or by log (common
//! random numbers), so that the luck they share cancels out.

use serde::Serialize;

use crate::{
    measure::{MeasureKind, is_overall},
    plan::{Plan, Role},
    statistics::{Change, Estimate, PairedTest},
    table::Table,
};

/// A shift counts as none if its whole confidence interval is within this fraction of the value before.
const TOLERANCE: f64 = 0.02;

/// How one measure of one player differs between the data before and after a change.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Shift {
    /// The bot's id, or `logs`.
    pub player: String,
    /// The measure's name.
    pub measure: String,
    /// The mean before the change. A day that never came counts as the day after the last.
    pub before: f64,
    /// The mean after the change, counted in the same way.
    pub after: f64,
    /// The mean of the paired differences, after less before.
    pub shift: Estimate,
    /// Whether the shift is significant.
    pub verdict: Change,
    /// Each edit's part in a significant shift, if several edits were played alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
}

/// The part of a shift that one edit causes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The edit, or `None` for the remainder that the edits cause only together (their interaction).
    pub edit: Option<String>,
    /// The shift with this edit alone.
    pub shift: Estimate,
    /// The fraction of the whole shift. If edits work against each other, it can be above 1 or below 0.
    pub share: f64,
}

/// How the chosen measure changes from a swept number's first value to its last.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// The bot's id, or `logs`.
    pub player: String,
    /// The number's path in the game data.
    pub path: String,
    /// The first value.
    pub from: String,
    /// The last value.
    pub to: String,
    /// The mean of the paired differences.
    pub shift: Estimate,
    /// Whether the shift is significant.
    pub verdict: Change,
}

fn finite_values(plan: &Plan, table: &Table, measure: &str, player: usize, version: usize) -> Vec<f64> {
    table.values(plan, measure, player, version).into_iter().map(|value| plan.finite(value)).collect()
}

fn differences(after: &[f64], before: &[f64]) -> Vec<f64> {
    after.iter().zip(before).map(|(after, before)| after - before).collect()
}

fn paired_test(measure: &str, before: &[f64], after: &[f64]) -> PairedTest {
    PairedTest::new(
        &differences(after, before),
        MeasureKind::of(measure) == MeasureKind::Flag,
        TOLERANCE * Estimate::mean(before).value.abs(),
    )
}

/// The shift in every measure of every player. It is empty unless the run has a before and an after.
pub fn shifts(plan: &Plan, table: &Table) -> Vec<Shift> {
    let [Some(before), Some(after)] =
        [Role::Before, Role::After].map(|role| plan.versions.iter().position(|it| it.role == role))
    else {
        return Vec::new();
    };
    let (measures, mut tests) = (table.measures(plan), Vec::new());
    for (player, measure) in (0..plan.players()).flat_map(|player| measures.iter().map(move |it| (player, it))) {
        let [old, new] = [before, after].map(|version| finite_values(plan, table, measure, player, version));
        // Skips what does not apply to this player: a stock on a day that no game reached, or a source it never had.
        let is_void = |values: &[f64]| values.iter().all(|&it| it.is_nan() || it == 0.0 && !is_overall(measure));
        if !(is_void(&old) && is_void(&new)) {
            tests.push((
                player,
                measure,
                [&old, &new].map(|it| Estimate::mean(it).value),
                paired_test(measure, &old, &new),
            ));
        }
    }
    let verdicts = PairedTest::classify(&Vec::from_iter(tests.iter().map(|it| &it.3)));
    let shifts = tests.into_iter().zip(verdicts).map(|((player, measure, means, test), verdict)| {
        let has_moved = matches!(verdict, Change::Higher | Change::Lower);
        let values = |version| finite_values(plan, table, measure, player, version);
        let causes = if has_moved { causes(plan, &values(before), &values(after), values) } else { Vec::new() };
        let (player, measure, [before, after]) = (plan.player(player).into(), measure.clone(), means);
        Shift { player, measure, before, after, shift: test.shift, verdict, causes }
    });
    shifts.collect()
}

/// Splits a shift among the edits, largest first, and then the remainder. The parts add up to the whole.
fn causes(plan: &Plan, before: &[f64], after: &[f64], values: impl Fn(usize) -> Vec<f64>) -> Vec<Cause> {
    let mut rest = differences(after, before);
    let whole = Estimate::mean(&rest).value;
    let cause = |edit, differences: &[f64]| {
        let shift = Estimate::mean(differences);
        Cause { edit, shift, share: (shift.value / whole * 1e4).round() / 1e4 + 0.0 }
    };
    let mut causes = Vec::new();
    for (version, edit) in plan.versions.iter().enumerate().filter(|(_, version)| version.role == Role::Edit) {
        let alone = differences(&values(version), before);
        rest = differences(&rest, &alone);
        causes.push(cause(Some(edit.label.clone()), &alone));
    }
    causes.sort_by(|a, b| b.share.total_cmp(&a.share));
    let together = (!causes.is_empty()).then(|| cause(None, &rest));
    causes.into_iter().chain(together).collect()
}

/// For each player, the swept numbers with the largest effect first. In a grid, a number's effect is averaged over the
/// values of the other.
pub fn ranking(plan: &Plan, table: &Table) -> Vec<Effect> {
    let mut tests = Vec::new();
    for player in 0..plan.players() {
        let first = tests.len();
        for (index, axis) in plan.axes.iter().enumerate().filter(|(_, axis)| !axis.values.is_empty()) {
            let at = |value: usize| {
                let is_at = |&version: &usize| matches!(&plan.versions[version].role, Role::Swept(it) if it[index] == Some(value));
                let cells: Vec<_> = (0..plan.versions.len())
                    .filter(is_at)
                    .map(|it| finite_values(plan, table, &plan.measure, player, it))
                    .collect();
                (0..plan.rounds)
                    .map(|round| cells.iter().map(|cell| cell[round]).sum::<f64>() / cells.len() as f64)
                    .collect::<Vec<_>>()
            };
            tests.push((player, axis, paired_test(&plan.measure, &at(0), &at(axis.values.len() - 1))));
        }
        tests[first..].sort_by(|a, b| b.2.shift.value.abs().total_cmp(&a.2.shift.value.abs()));
    }
    let verdicts = PairedTest::classify(&Vec::from_iter(tests.iter().map(|it| &it.2)));
    let effects = tests.into_iter().zip(verdicts).map(|((player, axis, test), verdict)| {
        let [from, to] = [0, axis.values.len() - 1].map(|index| axis.values[index].clone());
        Effect { player: plan.player(player).into(), path: axis.path.clone(), from, to, shift: test.shift, verdict }
    });
    effects.collect()
}
