//! What a report says, in the order in which a designer wants to know it.

use blunderdark_core::Name;

use super::{
    Section, charts,
    wording::{self, estimate},
};
use crate::{
    comparison::Shift,
    findings::{FlaggedGame, Unused},
    measure::{MeasureKind, STUCK_AFTER_DAYS, is_overall},
    statistics::Change,
    summary::{Group, Summary},
    table::Table,
};

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

impl Section {
    pub(super) fn new(title: impl Into<String>, note: impl Into<String>, printed: usize) -> Self {
        Self { title: title.into(), note: note.into(), printed, ..Self::default() }
    }

    /// Adds a table. A column is left out if it is empty, or if it would only name the single version of the data.
    pub(super) fn table(mut self, headings: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        self.rows = [headings].into_iter().chain(rows).collect();
        for column in (0..self.rows[0].len()).rev() {
            if self.rows[1..].iter().all(|row| matches!(row[column].as_str(), "" | "as it is")) {
                self.rows.iter_mut().for_each(|row| _ = row.remove(column));
            }
        }
        self
    }
}

pub fn of(summary: &Summary, table: &Table) -> Vec<Section> {
    let mut sections = vec![
        targets(summary),
        load_notes(summary),
        Section { charts: charts::victories(summary, table), ..outcomes(summary) },
    ];
    sections.extend(comparison(summary));
    sections.extend([sweep(summary), ranking(summary), logs(summary), refusals(summary), milestones(summary)]);
    sections.push(Section {
        charts: charts::stocks(summary),
        ..Section::new(
            "Resources over time",
            "Lines are medians, and bands run from the 10th percentile to the 90th.",
            0,
        )
    });
    sections.push(ledger(summary));
    sections.extend(findings(summary));
    sections.retain(|section| section.rows.len() > 1 || !section.charts.is_empty());
    sections
}

fn targets(summary: &Summary) -> Section {
    let mut judged: Vec<_> = summary.targets.iter().collect();
    judged.sort_by_key(|it| it.met);
    let rows = judged.iter().map(|it| {
        let kind = if it.target.share.is_some() { MeasureKind::Flag } else { MeasureKind::of(&it.target.measure) };
        let name = if it.target.name == it.target.measure { "" } else { &it.target.name };
        row![
            if it.met { "met" } else { "MISSED" },
            name,
            wording::requirement(&it.target),
            it.player,
            it.version,
            estimate(kind, it.found)
        ]
    });
    let title = format!("Targets: {} of {} met", judged.iter().filter(|it| it.met).count(), judged.len());
    Section::new(title, "A target is held to the figure itself, not to its interval.", 30)
        .table(row!["", "Target", "Asks for", "Player", "Version", "Found"], rows)
}

fn load_notes(summary: &Summary) -> Section {
    let rows = summary
        .load_notes
        .iter()
        .map(|it| row![if it.note.loss { "lost" } else { "" }, it.note.file, it.versions.join("; "), it.note.text]);
    Section::new(
        "Games that differ from their saves",
        "A save is fitted to each version of the data as it is loaded.",
        10,
    )
    .table(row!["", "File", "Version", "Difference"], rows)
}

fn outcomes(summary: &Summary) -> Section {
    // Not every game has attacks. If there were none, their cells are left empty, and so their columns are left out.
    let has_attacks =
        summary.groups.iter().any(|it| it.measures.get("lost-share").is_some_and(|it| !it.mean.value.is_nan()));
    let rows = summary.groups.iter().map(|group| {
        let mean = |measure: &str| {
            group.measures.get(measure).map(|it| estimate(MeasureKind::of(measure), it.mean)).unwrap_or_default()
        };
        let days = group.measures.get("victory-day").and_then(|it| it.percentiles).map(|it| [it.p10, it.p50, it.p90]);
        let days = days
            .map(|days| days.map(|day| wording::value(MeasureKind::Day, day.value)).join(" / "))
            .unwrap_or_default();
        let [held, lost, share] =
            ["held", "lost", "lost-share"].map(|it| if has_attacks { mean(it) } else { String::new() });
        row![group.player, group.version, mean("win"), days, held, lost, share]
    });
    let note = "Brackets are 95% confidence intervals. The days are the 10th, 50th and 90th percentiles of all games, won or not.";
    Section::new("Outcomes", note, 24)
        .table(row!["Player", "Version", "Wins", "Day of victory", "Invasions held", "Lost", "Share lost"], rows)
}

fn comparison(summary: &Summary) -> Vec<Section> {
    let with = |verdicts: &'static [Change]| summary.comparison.iter().filter(move |it| verdicts.contains(&it.verdict));
    let mut moved: Vec<_> = with(&[Change::Higher, Change::Lower]).collect();
    moved.sort_by_key(|it| !is_overall(&it.measure));
    let line = |it: &Shift| {
        let kind = MeasureKind::of(&it.measure);
        let [before, after] = [it.before, it.after].map(|mean| wording::value(kind, mean));
        row![it.player, it.measure, before, after, wording::shift(kind, it.shift), wording::change(it.verdict)]
    };
    let headings = row!["Player", "Measure", "Before", "After", "Shift", ""];
    let counts = [&[Change::Higher], &[Change::Lower], &[Change::Same], &[Change::Undecided]]
        .map(|it| format!("{} {}", with(it).count(), wording::change(it[0])));
    let note = "Games are compared seed for seed. The chance of even one false \"higher\" or \"lower\" among all these \
        measures is about 5%. A day that never came counts as the day after the last.";
    let none = (moved.is_empty() && !summary.comparison.is_empty()).then(|| row!["", "none", "", "", "", ""]);
    let shifts = Section::new(format!("What changed: {}", counts.join(", ")), note, 20)
        .table(headings.clone(), moved.iter().map(|it| line(it)).chain(none));

    let causes = moved.iter().filter(|it| is_overall(&it.measure)).flat_map(|it| {
        it.causes.iter().filter(|cause| cause.edit.is_some() || cause.share != 0.0).map(|cause| {
            let (edit, shift) = (
                cause.edit.as_deref().unwrap_or("only together"),
                wording::shift(MeasureKind::of(&it.measure), cause.shift),
            );
            row![it.player, it.measure, edit, shift, wording::value(MeasureKind::Share, cause.share)]
        })
    });
    let blame = Section::new("Which edit did it", "Each edit was also played alone, on the same seeds.", 12)
        .table(row!["Player", "Measure", "Edit", "Shift by itself", "Share of the whole"], causes);
    let note =
        "\"The same\" means that no game differs, or that the shift is surely within 2%. More seeds decide more.";
    let rest = with(&[Change::Undecided, Change::Same]).filter(|it| is_overall(&it.measure)).map(line);
    vec![
        Section { charts: charts::shifts(summary, &moved), ..shifts },
        Section { charts: charts::causes(&moved), ..blame },
        Section::new("What did not, or can't be told", note, 0).table(headings, rest),
    ]
}

fn sweep(summary: &Summary) -> Section {
    let (measure, kind) = (&summary.plan.measure, MeasureKind::of(&summary.plan.measure));
    let groups = summary.groups.iter().filter(|_| !summary.plan.axes.is_empty());
    let rows = groups
        .filter_map(|it| Some(row![it.player, it.version, estimate(kind, it.measures.get(measure)?.headline(kind))]));
    let section = Section::new(
        format!("Sweep of {measure}"),
        "A day is given by its median, and any other measure by its mean.",
        24,
    );
    Section { charts: charts::sweep(summary), ..section.table(row!["Player", "Version", measure], rows) }
}

fn ranking(summary: &Summary) -> Section {
    let (measure, kind) = (&summary.plan.measure, MeasureKind::of(&summary.plan.measure));
    let rows = summary.ranking.iter().map(|it| {
        row![it.player, it.path, it.from, it.to, wording::shift(kind, it.shift), wording::change(it.verdict)]
    });
    let note =
        "The mean shift from a number's first value to its last, seed for seed. A wider range gives a larger effect.";
    let section = Section::new(format!("Numbers by their effect on {measure}"), note, 24);
    Section {
        charts: charts::ranking(summary),
        ..section.table(row!["Player", "Number", "From", "To", "Shift", ""], rows)
    }
}

fn logs(summary: &Summary) -> Section {
    let rows = summary.logs.iter().map(|it| {
        let outcome = match (it.details.victories.first(), &it.details.stuck) {
            (Some(victory), _) => {
                format!("{victory} on day {}", it.milestones.get(victory).copied().unwrap_or_default())
            }
            (None, Some(_)) => "stuck".into(),
            (None, None) => "no victory".into(),
        };
        let late = summary.plan.patience.map(|_| wording::number(it.late)).unwrap_or_default();
        row![
            it.log,
            it.version,
            it.details.verified.map_or("", |verified| if verified { "yes" } else { "no" }),
            outcome,
            it.milestones.len(),
            it.refused,
            late,
            it.details.divergence.as_deref().unwrap_or_default()
        ]
    });
    let note = "A log is verified under a version of the data if all its checkpoints hold there, up to one that ends it. \
        A divergence is where the game first differs from the same log under the data before.";
    Section::new("Logs", note, 30).table(
        row!["Log", "Version", "Verified", "Outcome", "Milestones", "Newly refused", "Days late", "First divergence"],
        rows,
    )
}

fn refusals(summary: &Summary) -> Section {
    let rows = summary
        .logs
        .iter()
        .flat_map(|it| it.details.refused.iter().map(move |refusal| row![it.log, refusal, it.replay]));
    Section::new("Newly refused commands", "The first few of each log. Later ones mostly follow from these.", 10)
        .table(row!["Log", "Refusal", "Replay"], rows)
}

/// For logs, the day of each milestone in each game. For bots, the percentiles of that day.
fn milestones(summary: &Summary) -> Section {
    let (ids, charts) = (summary.plan.milestones.keys().copied(), charts::milestones(summary));
    if !summary.logs.is_empty() {
        let days = |id: Name| {
            summary.logs.iter().filter_map(move |it| Some(row![it.log, id, it.version, it.milestones.get(&id)?]))
        };
        let mut rows: Vec<Vec<String>> = ids.flat_map(days).collect();
        rows.sort_by(|a, b| a[0].cmp(&b[0]));
        return Section {
            charts,
            ..Section::new("Milestones", "", 0).table(row!["Log", "Milestone", "Version", "Day"], rows)
        };
    }
    let line = |id: Name, group: &Group| {
        let rate = group.measures.get(&format!("reached.{id}")).map(|it| it.mean).filter(|rate| rate.value > 0.0)?;
        let [p10, p50, p90] =
            wording::percentiles(MeasureKind::Day, group.measures.get(&format!("day.{id}"))?.percentiles);
        Some(row![id, group.player, group.version, estimate(MeasureKind::Flag, rate), p10, p50, p90])
    };
    let rows = ids.flat_map(|id| summary.groups.iter().filter_map(move |group| line(id, group)));
    let note = "Dots are median days, and bars run from the 10th percentile to the 90th. \"?\" is an end that needs more games.";
    let headings =
        row!["Milestone", "Player", "Version", "Reached", "10th percentile", "Median day", "90th percentile"];
    Section { charts, ..Section::new("Milestones", note, 0).table(headings, rows) }
}

fn ledger(summary: &Summary) -> Section {
    let rows = summary.groups.iter().filter(|_| summary.plan.axes.is_empty()).flat_map(|group| {
        group.measures.iter().filter_map(|(measure, figure)| {
            let (side, rest) =
                measure.split_once('.').filter(|(side, _)| matches!(*side, "income" | "spending" | "overflow"))?;
            let (resource, source) = rest.split_once('.').unwrap_or((rest, "all"));
            Some(row![group.player, group.version, side, resource, source, estimate(MeasureKind::Amount, figure.mean)])
        })
    });
    let section =
        Section::new("Income and spending", "Means for a whole game. Overflow is income that met a full store.", 0);
    Section {
        charts: charts::ledger(summary),
        ..section.table(row!["Player", "Version", "Side", "Resource", "Source", "Amount"], rows)
    }
}

fn findings(summary: &Summary) -> [Section; 5] {
    let cases = |title: &str, note: &str, cases: &[FlaggedGame]| {
        let rows = cases.iter().map(|it| row![it.player, it.version, it.why, it.replay]);
        Section::new(format!("{title}: {}", cases.len()), note, 3)
            .table(row!["Player", "Version", "Why", "Replay"], rows)
    };
    let unused = |title: &str, unused: &[Unused]| {
        let rows = unused.iter().map(|it| {
            row![
                it.player.as_deref().unwrap_or_default(),
                it.what.goal.as_ref().unwrap_or(&it.what.origin),
                it.what.location
            ]
        });
        let mut replays: Vec<_> = unused.iter().map(|it| format!("`{}`", it.replay)).collect();
        replays.dedup();
        Section::new(format!("{title}: {}", unused.len()), format!("To see for yourself: {}", replays.join(" ")), 3)
            .table(row!["Player", "What", "Where"], rows)
    };
    let stuck = format!(
        "A bot that has not won and has finished nothing for {STUCK_AFTER_DAYS} days, or a log that could not save up in time."
    );
    [
        cases("Games that got stuck", &stuck, &summary.findings.stuck),
        cases("Outliers", "Games far outside the middle half of their kind.", &summary.findings.outliers),
        unused("Priorities that never fired", &summary.findings.unfired_priorities),
        unused("Content that nobody used", &summary.findings.unused_content),
        unused("Rules that never took effect", &summary.findings.unused_rules),
    ]
}
