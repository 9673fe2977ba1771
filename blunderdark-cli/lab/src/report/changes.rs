//! The sections about a change to the data: its edits, its largest shifts, and their causes.

use super::{Section, charts, row, wording};
use crate::{
    comparison::{self, Shift},
    measure::{MeasureKind, is_overall},
    sources::LedgerShift,
    statistics::{Change, MIN_GAMES_FOR_VERDICT},
    summary::Summary,
};

/// How many of a source's lines in the ledger are named.
const MAX_LINES: usize = 3;

/// Says that there are too few rounds for a verdict. `noun` is what a round is.
pub fn too_few(rounds: usize, noun: &str) -> String {
    format!("a verdict takes at least six {noun}s, and this run has only {rounds}.")
}

/// A table of shifts, with no title.
pub fn shift_table<'a>(shifts: impl Iterator<Item = &'a Shift>) -> Section {
    let line = |it: &Shift| {
        let kind = MeasureKind::of(&it.measure);
        let [before, after] = [it.before, it.after].map(|mean| wording::value(kind, mean));
        let shift = wording::shift(kind, it.shift);
        row![it.player, it.measure, before, after, shift, wording::relative(it), wording::change(it.verdict)]
    };
    Section::default().table(row!["Player", "Measure", "Before", "After", "Shift", "Change", ""], shifts.map(line))
}

/// The sections that a comparison's report begins with.
pub fn leading(summary: &Summary) -> [Section; 5] {
    let note = "What differs between the data before and after.";
    let edits = Section::new(format!("Edits: {}", summary.edits.len()), note, 12);
    let moved = comparison::largest(&summary.comparison);
    // Single days and ledger lines are many, and lead only if nothing else has moved.
    let overall = moved.iter().filter(|it| is_overall(&it.measure)).count();
    let (main, details) = moved.split_at(if overall == 0 { moved.len() } else { overall });
    [
        edits.table(row!["Edit"], summary.edits.iter().map(|edit| row![edit])),
        shifts(summary, main),
        sources(summary),
        blame(&moved),
        Section {
            rows: shift_table(details.iter().copied()).rows,
            ..Section::new("Shifts in single days and ledger lines", "Largest first.", 5)
        },
    ]
}

fn shifts(summary: &Summary, moved: &[&Shift]) -> Section {
    let count = |verdict| summary.comparison.iter().filter(|it| it.verdict == verdict).count();
    let counts = [Change::Higher, Change::Lower, Change::Same, Change::Undecided]
        .map(|verdict| format!("{} {}", count(verdict), wording::change(verdict)));
    let note = "Largest first, where halving is as large as doubling. Games are \
        compared seed for seed. The chance of even one false \"higher\" or \"lower\" among all these measures is about \
        5%. A day that never came counts as the day after the last.";
    let mut section = Section::new(format!("What changed: {}", counts.join(", ")), note, 20);
    if !moved.is_empty() {
        (section.rows, section.charts) = (shift_table(moved.iter().copied()).rows, charts::shifts(summary, moved));
    } else if count(Change::Undecided) > 0 && summary.plan.rounds < MIN_GAMES_FOR_VERDICT {
        let noun = if summary.plan.logs.is_empty() { "seed" } else { "log" };
        section.remark = format!("No shift can be significant: {}", too_few(summary.plan.rounds, noun));
        let mut open =
            Vec::from_iter(summary.comparison.iter().filter(|it| it.verdict == Change::Undecided && it.size > 0.0));
        comparison::sort_by_size(&mut open);
        (section.rows, section.printed) = (shift_table(open.into_iter().filter(|it| is_overall(&it.measure))).rows, 10);
    } else if !summary.comparison.is_empty() {
        section.remark = "No shift is significant.".into();
    }
    section
}

fn sources(summary: &Summary) -> Section {
    let line = |it: &LedgerShift| {
        let sign = if it.shift.value > 0.0 { "+" } else { "" };
        format!(
            "{} {} {sign}{} ({})",
            it.resource,
            it.side,
            wording::number(it.shift.value),
            wording::percent(it.share)
        )
    };
    let mut sources = Vec::from_iter(&summary.sources);
    sources.sort_by_key(|it| !it.edited);
    let rows = sources.iter().map(|it| {
        let lines = Vec::from_iter(it.lines.iter().take(MAX_LINES).map(line)).join(", ");
        row![it.player, it.source, if it.edited { "edited" } else { "" }, lines]
    });
    let note = "The sources in the ledger that moved most. Brackets give the shift as a share of all that resource's income \
        or spending. An edited source is a cause, and the others follow from the edits.";
    Section::new("Where it came from", note, 8).table(row!["Player", "Source", "", "Shift in a game"], rows)
}

fn blame(moved: &[&Shift]) -> Section {
    let causes = moved.iter().filter(|it| is_overall(&it.measure)).flat_map(|it| {
        it.causes.iter().filter(|cause| cause.share != 0.0).map(|cause| {
            let (edit, shift) = (
                cause.edit.as_deref().unwrap_or("only together"),
                wording::shift(MeasureKind::of(&it.measure), cause.shift),
            );
            row![it.player, it.measure, edit, shift, wording::percent(cause.share)]
        })
    });
    let note = "Each edit was also played alone, on the same seeds. Edits that need each other were played as a group.";
    let section = Section::new("Which edit did it", note, 12)
        .table(row!["Player", "Measure", "Edit", "Shift by itself", "Share of the whole"], causes);
    Section { charts: charts::causes(moved), ..section }
}

/// The measures with no significant shift.
pub fn rest(summary: &Summary) -> Section {
    let note =
        "\"The same\" means that no game differs, or that the shift is surely within 2%. More seeds decide more.";
    let rest = summary.comparison.iter().filter(|it| !it.is_significant() && is_overall(&it.measure));
    Section { rows: shift_table(rest).rows, ..Section::new("What did not change, or can't be told", note, 0) }
}
