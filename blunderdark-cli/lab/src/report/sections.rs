//! What a report says, in the order in which a designer wants to know it.

use blunderdark_core::Name;

use super::{
    Section, changes, charts, findings, flows, row, tree,
    wording::{self, estimate},
};
use crate::{
    measure::{MeasureKind, split_day},
    statistics::{Change, MIN_GAMES_FOR_VERDICT},
    summary::{Group, Summary, TargetResult},
    table::Table,
};

impl Section {
    pub fn new(title: impl Into<String>, note: impl Into<String>, printed: usize) -> Self {
        Self { title: title.into(), note: note.into(), printed, ..Self::default() }
    }

    /// Adds a table. A column is left out if it is empty, or if it would only name the single version of the data.
    pub fn table(mut self, headings: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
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
    let mut sections = Vec::from(changes::leading(summary));
    sections.push(sweep(summary));
    sections.extend(findings::caveats(summary));
    sections.extend([ranking(summary), targets(&summary.targets, true), load_notes(summary)]);
    sections.push(Section { charts: charts::victories(summary, table), ..outcomes(summary) });
    sections.extend([asked(summary), logs(summary), refusals(summary), milestones(summary), series(summary, table)]);
    let note = "Means for a whole game, from the sources on the left to the uses on the right. Overflow is income that met a full store.";
    sections
        .push(Section { drawings: flows::all(summary), ..Section::new("Where resources come from and go", note, 0) });
    sections.extend([ledger(summary), tree::section(summary, table)]);
    sections.extend(findings::all(summary));
    sections.push(changes::rest(summary));
    sections
        .retain(|it| it.rows.len() > 1 || !it.charts.is_empty() || !it.drawings.is_empty() || !it.remark.is_empty());
    sections
}

/// The measures that were asked for by name, unless another section is about them.
fn asked(summary: &Summary) -> Section {
    let plan = &summary.plan;
    let mut measures = Vec::from_iter(Some(&plan.measure).filter(|it| plan.axes.is_empty() && *it != "victory-day"));
    measures.extend(plan.series.measures.iter().filter(|&it| !plan.asked().any(|asked| asked == it)));
    let line = |measure: &String, group: &Group| {
        let (stats, kind) = (group.measures.get(measure)?, MeasureKind::of(measure));
        let spread =
            stats.percentiles.map(|it| [it.p10, it.p50, it.p90].map(|it| wording::value(kind, it.value)).join(" / "));
        Some(row![measure, group.player, group.version, estimate(kind, stats.mean), spread.unwrap_or_default()])
    };
    let rows =
        measures.into_iter().flat_map(|measure| summary.groups.iter().filter_map(move |group| line(measure, group)));
    Section::new("Measures", "Brackets are 95% confidence intervals.", 24)
        .table(row!["Measure", "Player", "Version", "Mean", "10th / 50th / 90th percentile"], rows)
}

fn series(summary: &Summary, table: &Table) -> Section {
    let (plan, mut note) =
        (&summary.plan, String::from("Lines are medians, and bands run from the 10th percentile to the 90th."));
    if (1..plan.rounds).contains(&plan.series.rounds) {
        note += &format!(
            " To limit their size, these and `series.csv` cover each player's first {} games.",
            plan.series.rounds
        );
    }
    Section { charts: charts::series(summary, table), ..Section::new("Day by day", note, 0) }
}

/// The results of the targets, with those that were missed first.
pub fn targets(results: &[TargetResult], names_versions: bool) -> Section {
    let mut judged: Vec<_> = results.iter().collect();
    judged.sort_by_key(|it| it.met);
    let rows = judged.iter().map(|it| {
        let kind = if it.target.share.is_some() { MeasureKind::Flag } else { MeasureKind::of(&it.target.measure) };
        let name = if it.target.name == it.target.measure { "" } else { &it.target.name };
        row![
            if it.met { "met" } else { "MISSED" },
            name,
            wording::requirement(&it.target),
            it.player,
            if names_versions { it.version.as_str() } else { "" },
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
    let mut section = Section::new(format!("Numbers by their effect on {measure}"), note, 24);
    if summary.plan.rounds < MIN_GAMES_FOR_VERDICT && summary.ranking.iter().any(|it| it.verdict == Change::Undecided) {
        let noun = if summary.plan.logs.is_empty() { "seed" } else { "log" };
        section.remark = format!("No shift can be significant: {}", changes::too_few(summary.plan.rounds, noun));
    }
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
    let mut section =
        Section::new("Newly refused commands", "The first few of each log. Later ones mostly follow from these.", 10)
            .table(row!["Log", "Refusal", "Replay"], rows);
    if section.rows.len() > 1 && summary.plan.patience.is_none() {
        section.remark =
            "A player would save up for what has become dearer. `--patient` replays the logs that way.".into();
    }
    section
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
            let (side, rest) = Some(measure)
                .filter(|it| split_day(it).1.is_none())?
                .split_once('.')
                .filter(|(side, _)| matches!(*side, "income" | "spending" | "overflow"))?;
            let (resource, source) = rest.split_once('.').unwrap_or((rest, "all"));
            Some(row![group.player, group.version, side, resource, source, estimate(MeasureKind::Amount, figure.mean)])
        })
    });
    let section =
        Section::new("Income and spending", "Means for a whole game. Overflow is income that met a full store.", 0);
    Section {
        // A single group has nothing to stand beside, and its flows say more.
        charts: if summary.groups.len() > 1 { charts::ledger(summary) } else { Vec::new() },
        ..section.table(row!["Player", "Version", "Side", "Resource", "Source", "Amount"], rows)
    }
}
