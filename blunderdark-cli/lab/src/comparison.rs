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
    /// How large the shift is, from 0 to 1: for a rate the shift itself, and otherwise its share of the larger mean.
    pub size: f64,
    /// Whether the shift is significant.
    pub verdict: Change,
    /// Each edit's part in a significant shift, if several edits were played alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
}

impl Shift {
    pub(crate) fn is_significant(&self) -> bool {
        matches!(self.verdict, Change::Higher | Change::Lower)
    }
}

/// The significant shifts, [largest first](sort_by_size).
pub fn largest(shifts: &[Shift]) -> Vec<&Shift> {
    let mut moved = Vec::from_iter(shifts.iter().filter(|it| it.is_significant()));
    sort_by_size(&mut moved);
    moved
}

/// Puts the largest shifts first. Those of whole games come before single days and single lines of the ledger.
pub fn sort_by_size(shifts: &mut [&Shift]) {
    shifts.sort_by(|a, b| {
        let by_size = b.size.total_cmp(&a.size).then(b.shift.value.abs().total_cmp(&a.shift.value.abs()));
        is_overall(&b.measure).cmp(&is_overall(&a.measure)).then(by_size)
    });
}

/// The part of a shift that one edit causes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The edit or group of edits, or `None` for the remainder that the edits cause only together (their interaction).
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

pub fn finite_values(plan: &Plan, table: &Table, measure: &str, player: usize, version: usize) -> Vec<f64> {
    table.values(plan, measure, player, version).into_iter().map(|value| plan.finite(value)).collect()
}

fn differences(after: &[f64], before: &[f64]) -> Vec<f64> {
    after.iter().zip(before).map(|(after, before)| after - before).collect()
}

/// The mean of the paired differences, with an interval that suits the measure.
fn paired_shift(measure: &str, before: &[f64], after: &[f64]) -> Estimate {
    let are_flags = before.iter().chain(after).all(|it| it.is_nan() || [0.0, 1.0].contains(it));
    let mean = Estimate::mean(&differences(after, before));
    match MeasureKind::of(measure) {
        MeasureKind::Flag if are_flags => Estimate::rate_shift(before, after),
        MeasureKind::Flag | MeasureKind::Share => mean.within(-1.0, 1.0),
        _ => mean,
    }
}

fn paired_test(measure: &str, before: &[f64], after: &[f64]) -> PairedTest {
    let mut test = PairedTest::new(
        &differences(after, before),
        MeasureKind::of(measure) == MeasureKind::Flag,
        TOLERANCE * Estimate::mean(before).value.abs(),
    );
    test.shift = paired_shift(measure, before, after);
    test
}

/// Compares one measure of one player, with no verdict yet. It gives `None` for what does not apply to the player, such
/// as a stock on a day that no game reached, or a source that it never had.
pub fn compare(player: &str, measure: &str, old: &[f64], new: &[f64]) -> Option<(Shift, PairedTest)> {
    let is_void = |values: &[f64]| values.iter().all(|&it| it.is_nan() || it == 0.0 && !is_overall(measure));
    if is_void(old) && is_void(new) {
        return None;
    }
    let (test, [before, after]) = (paired_test(measure, old, new), [old, new].map(|it| Estimate::mean(it).value));
    let scale = match MeasureKind::of(measure) {
        MeasureKind::Flag | MeasureKind::Share => 1.0,
        _ => before.abs().max(after.abs()).max(test.shift.value.abs()),
    };
    let size = if scale > 0.0 { (test.shift.value.abs() / scale * 1e4).round() / 1e4 } else { 0.0 };
    let (player, measure, verdict) = (player.into(), measure.into(), Change::Undecided);
    Some((Shift { player, measure, before, after, shift: test.shift, size, verdict, causes: Vec::new() }, test))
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
        tests.extend(compare(plan.player(player), measure, &old, &new).map(|(shift, test)| (player, shift, test)));
    }
    let verdicts = PairedTest::classify(&Vec::from_iter(tests.iter().map(|it| &it.2)));
    let shifts = tests.into_iter().zip(verdicts).map(|((player, shift, _), verdict)| {
        let mut shift = Shift { verdict, ..shift };
        if shift.is_significant() {
            let values = |version| finite_values(plan, table, &shift.measure, player, version);
            shift.causes = causes(plan, &shift.measure, [&values(before), &values(after)], values);
        }
        shift
    });
    shifts.collect()
}

/// Splits a shift among the edits, largest first, and then the remainder. The parts add up to the whole.
fn causes(plan: &Plan, measure: &str, [before, after]: [&[f64]; 2], values: impl Fn(usize) -> Vec<f64>) -> Vec<Cause> {
    let mut rest = differences(after, before);
    let whole = Estimate::mean(&rest).value;
    let cause = |edit, shift: Estimate| Cause { edit, shift, share: (shift.value / whole * 1e4).round() / 1e4 + 0.0 };
    let mut causes = Vec::new();
    for (version, edit) in plan.versions.iter().enumerate().filter(|(_, version)| version.role == Role::Edit) {
        let alone = values(version);
        rest = differences(&rest, &differences(&alone, before));
        causes.push(cause(Some(edit.label.clone()), paired_shift(measure, before, &alone)));
    }
    causes.sort_by(|a, b| b.share.total_cmp(&a.share));
    let together = (!causes.is_empty()).then(|| cause(None, Estimate::mean(&rest)));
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
