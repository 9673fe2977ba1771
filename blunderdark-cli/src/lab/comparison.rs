//! What a change did: before against after, edit by edit, and along a sweep. Games are paired by seed or by log, so
//! the luck that they share cancels out.

use serde::Serialize;

use super::{
    measure::Kind,
    plan::{Plan, Role},
    statistics::{Estimate, Trial, Verdict},
    table::Table,
};

/// A shift that is surely less than this share of the figure before counts as none.
const TOLERANCE: f64 = 0.02;

/// One measure of one player, before and after.
#[derive(Serialize)]
pub struct Shift {
    pub player: String,
    pub measure: String,
    /// Means, in which what never came counts as the day after the last.
    pub before: f64,
    pub after: f64,
    pub shift: Estimate,
    pub verdict: Verdict,
    /// For a measure that is higher or lower, if several edits were played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
}

/// What one edit does by itself. The one with no name is what the edits do only together.
#[derive(Serialize)]
pub struct Cause {
    pub edit: Option<String>,
    pub shift: Estimate,
    /// Of the whole shift. Edits that pull against each other can have more than all, or less than none.
    pub share: f64,
}

/// What a swept number does to the chosen measure, from its first value to its last.
#[derive(Serialize)]
pub struct Effect {
    pub player: String,
    pub path: String,
    pub from: String,
    pub to: String,
    pub shift: Estimate,
    pub verdict: Verdict,
}

fn finite(plan: &Plan, table: &Table, measure: &str, player: usize, version: usize) -> Vec<f64> {
    table.values(plan, measure, player, version).into_iter().map(|value| plan.finite(value)).collect()
}

fn less(after: &[f64], before: &[f64]) -> Vec<f64> {
    after.iter().zip(before).map(|(after, before)| after - before).collect()
}

fn trial(measure: &str, before: &[f64], after: &[f64]) -> Trial {
    Trial::new(&less(after, before), Kind::of(measure) == Kind::Flag, TOLERANCE * Estimate::mean(before).value.abs())
}

/// Every measure of every player, if the run has a before and an after.
pub fn shifts(plan: &Plan, table: &Table) -> Vec<Shift> {
    let [Some(before), Some(after)] =
        [Role::Before, Role::After].map(|role| plan.versions.iter().position(|it| it.role == role))
    else {
        return Vec::new();
    };
    let (measures, mut trials) = (table.measures(plan), Vec::new());
    for (player, measure) in (0..plan.players()).flat_map(|player| measures.iter().map(move |it| (player, it))) {
        let [old, new] = [before, after].map(|version| finite(plan, table, measure, player, version));
        // A stock on a day that no game came to, or a source that this player never had, is no measure of theirs.
        let is_void =
            |values: &[f64]| values.iter().all(|&it| it.is_nan() || it == 0.0 && !super::measure::is_overall(measure));
        if !(is_void(&old) && is_void(&new)) {
            trials.push((player, measure, [&old, &new].map(|it| Estimate::mean(it).value), trial(measure, &old, &new)));
        }
    }
    let verdicts = Trial::judge(&Vec::from_iter(trials.iter().map(|it| &it.3)));
    let shifts = trials.into_iter().zip(verdicts).map(|((player, measure, means, trial), verdict)| {
        let has_moved = matches!(verdict, Verdict::Higher | Verdict::Lower);
        let values = |version| finite(plan, table, measure, player, version);
        let causes = if has_moved { causes(plan, &values(before), &values(after), values) } else { Vec::new() };
        let (player, measure, [before, after]) = (plan.player(player).into(), measure.clone(), means);
        Shift { player, measure, before, after, shift: trial.shift, verdict, causes }
    });
    shifts.collect()
}

/// The largest first, and then the rest. Their shifts add up to the whole.
fn causes(plan: &Plan, before: &[f64], after: &[f64], values: impl Fn(usize) -> Vec<f64>) -> Vec<Cause> {
    let mut rest = less(after, before);
    let whole = Estimate::mean(&rest).value;
    let cause = |edit, differences: &[f64]| {
        let shift = Estimate::mean(differences);
        Cause { edit, shift, share: (shift.value / whole * 1e4).round() / 1e4 + 0.0 }
    };
    let mut causes = Vec::new();
    for (version, edit) in plan.versions.iter().enumerate().filter(|(_, version)| version.role == Role::Edit) {
        let alone = less(&values(version), before);
        rest = less(&rest, &alone);
        causes.push(cause(Some(edit.label.clone()), &alone));
    }
    causes.sort_by(|a, b| b.share.total_cmp(&a.share));
    let together = (!causes.is_empty()).then(|| cause(None, &rest));
    causes.into_iter().chain(together).collect()
}

/// For each player, the swept numbers with the largest effect first. In a grid, a number's effect is averaged over the
/// values of the other.
pub fn ranking(plan: &Plan, table: &Table) -> Vec<Effect> {
    let mut trials = Vec::new();
    for player in 0..plan.players() {
        let first = trials.len();
        for (place, axis) in plan.axes.iter().enumerate().filter(|(_, axis)| !axis.values.is_empty()) {
            let at = |value: usize| {
                let is_at = |&version: &usize| matches!(&plan.versions[version].role, Role::Swept(it) if it[place] == Some(value));
                let cells: Vec<_> = (0..plan.versions.len())
                    .filter(is_at)
                    .map(|it| finite(plan, table, &plan.measure, player, it))
                    .collect();
                (0..plan.rounds)
                    .map(|round| cells.iter().map(|cell| cell[round]).sum::<f64>() / cells.len() as f64)
                    .collect::<Vec<_>>()
            };
            trials.push((player, axis, trial(&plan.measure, &at(0), &at(axis.values.len() - 1))));
        }
        trials[first..].sort_by(|a, b| b.2.shift.value.abs().total_cmp(&a.2.shift.value.abs()));
    }
    let verdicts = Trial::judge(&Vec::from_iter(trials.iter().map(|it| &it.2)));
    let effects = trials.into_iter().zip(verdicts).map(|((player, axis, trial), verdict)| {
        let [from, to] = [0, axis.values.len() - 1].map(|place| axis.values[place].clone());
        Effect { player: plan.player(player).into(), path: axis.path.clone(), from, to, shift: trial.shift, verdict }
    });
    effects.collect()
}
