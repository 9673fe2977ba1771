//! Which charts a report has, and what is in each.

use super::{
    chart::{Chart, Plot, Series},
    wording,
};
use crate::{
    comparison::Shift,
    measure::MeasureKind,
    plan::{GameKey, Role},
    statistics::Estimate,
    summary::{Group, Percentiles, Summary},
    table::Table,
};

/// The most bars in a chart, or charts of one kind, that anyone would read.
const MAX_ITEMS: usize = 12;
/// The most lines in a chart, which is the number of colours.
const MAX_LINES: usize = 7;
/// The most points on a line, which is about one for each pixel.
const MAX_POINTS: usize = 400;

/// The sets of groups that share a chart, each with a title prefix and the groups' names. With one version, all players
/// share a chart. Otherwise each player's before and after do. A sweep has charts of its own.
fn panels<'s>(summary: &'s Summary) -> Vec<(String, Vec<(&'s str, &'s Group)>)> {
    match summary.plan.versions.len() {
        _ if !summary.plan.axes.is_empty() => Vec::new(),
        1 => vec![(String::new(), summary.groups.iter().map(|group| (group.player.as_str(), group)).collect())],
        _ => {
            let side = |group: &'s Group| {
                (if summary.plan.versions[group.key.version].role == Role::Before { "before" } else { "after" }, group)
            };
            let players = summary.groups.chunk_by(|a, b| a.player == b.player);
            players.map(|groups| (format!("{}: ", groups[0].player), groups.iter().map(side).collect())).collect()
        }
    }
}

fn band(Percentiles { p10, p50, p90 }: Percentiles) -> Estimate {
    Estimate { value: p50.value, low: p10.value, high: p90.value }
}

/// A dot plot with one estimate for each label.
fn bars(title: String, kind: MeasureKind, bars: impl IntoIterator<Item = (String, Estimate)>) -> Chart {
    let (labels, points): (Vec<_>, Vec<_>) =
        bars.into_iter().take(MAX_ITEMS).zip(0..).map(|((label, it), row)| (label, (f64::from(row), it))).unzip();
    Chart { title, kind, plot: Plot::Rows(labels), series: vec![Series { name: String::new(), points }] }
}

fn non_empty(charts: impl IntoIterator<Item = Chart>) -> Vec<Chart> {
    let has_content = |chart: &Chart| {
        chart.series.iter().flat_map(|it| &it.points).any(|(_, it)| it.value.is_finite() && it.value != 0.0)
    };
    charts.into_iter().filter(has_content).collect()
}

pub fn victories(summary: &Summary, table: &Table) -> Vec<Chart> {
    let plan = &summary.plan;
    let curve = |&(name, group): &(&str, &Group)| {
        let days = table.values(plan, "victory-day", group.key.player, group.key.version);
        let won_by = |day: f64| Vec::from_iter(days.iter().filter(|it| !it.is_nan()).map(|&it| f64::from(it <= day)));
        let points =
            (0..=100).map(|step| f64::from(plan.last_day) - f64::from(plan.days) * f64::from(100 - step) / 100.0);
        Series { name: name.into(), points: points.map(|day| (day, Estimate::rate(&won_by(day)))).collect() }
    };
    non_empty(panels(summary).into_iter().map(|(heading, groups)| Chart {
        title: format!("{heading}games won by each day"),
        kind: MeasureKind::Flag,
        plot: Plot::Along("day"),
        series: groups.iter().map(curve).collect(),
    }))
}

/// A chart of each daily series. A run that has none falls back on the stocks that it sampled.
pub fn series(summary: &Summary, table: &Table) -> Vec<Chart> {
    let (plan, measures) = (&summary.plan, summary.plan.series_measures());
    let mut panels = panels(summary);
    // A short sweep of one number has a line for each value.
    if plan.axes.len() == 1 && plan.versions.len() <= MAX_LINES {
        for groups in summary.groups.chunk_by(|a, b| a.player == b.player) {
            let lines = groups.iter().map(|group| (group.version.rsplit('=').next().unwrap_or_default(), group));
            panels.push((format!("{}: ", groups[0].player), lines.collect()));
        }
    }
    let points = |group: &Group, measure: &str| -> Vec<(f64, Estimate)> {
        let rows = (0..plan.series.rounds.min(plan.rounds))
            .filter_map(|round| table.row(plan, GameKey { round, ..group.key }));
        let games = Vec::from_iter(rows.filter_map(|row| row.series.get(measure)));
        let Some(length) = games.iter().map(|it| it.len()).max() else {
            let sample =
                |days| Some((f64::from(days), band(group.measures.get(&format!("{measure}.{days}"))?.percentiles?)));
            return plan.samples().filter_map(sample).collect();
        };
        let point = |index: usize| {
            let values = Vec::from_iter(games.iter().filter_map(|it| it.get(index).copied()));
            ((index * plan.series.step as usize) as f64, Estimate::spread(&values))
        };
        (0..length).step_by(length.div_ceil(MAX_POINTS).max(1)).map(point).collect()
    };
    let charts = panels.iter().flat_map(|(heading, groups)| {
        measures.iter().map(move |measure| Chart {
            title: measure
                .strip_prefix("stock.")
                .map_or_else(|| format!("{heading}{measure}"), |id| format!("{heading}{id} in store")),
            kind: MeasureKind::of(measure),
            plot: Plot::Along("day"),
            series: groups
                .iter()
                .map(|&(name, group)| Series { name: name.into(), points: points(group, measure) })
                .collect(),
        })
    });
    non_empty(charts)
}

pub fn milestones(summary: &Summary) -> Vec<Chart> {
    non_empty(panels(summary).into_iter().map(|(heading, groups)| {
        let days = |group: &Group, id| {
            group
                .measures
                .get(&format!("day.{id}"))
                .and_then(|it| it.percentiles)
                .map(band)
                .filter(|it| it.value.is_finite())
        };
        let earliest = |id| groups.iter().filter_map(|(_, group)| Some(days(group, id)?.value)).min_by(f64::total_cmp);
        let mut ids: Vec<_> = summary.plan.milestones.keys().filter_map(|id| Some((earliest(id)?, id))).collect();
        ids.sort_by(|a, b| a.0.total_cmp(&b.0));
        let series = groups.iter().map(|&(name, group)| Series {
            name: name.into(),
            points: ids
                .iter()
                .zip(0..)
                .filter_map(|(&(_, id), row)| Some((f64::from(row), days(group, id)?)))
                .collect(),
        });
        let plot = Plot::Rows(ids.iter().map(|(_, id)| id.to_string()).collect());
        Chart {
            title: format!("{heading}day of each milestone"),
            kind: MeasureKind::Day,
            plot,
            series: series.collect(),
        }
    }))
}

/// The largest lines of each resource's ledger, side by side for each player or version.
pub fn ledger(summary: &Summary) -> Vec<Chart> {
    let mut charts = Vec::new();
    for ((heading, groups), id) in
        panels(summary).iter().flat_map(|panel| summary.plan.resources.iter().map(move |id| (panel, id)))
    {
        let sides = [
            (format!("income.{id}."), "from "),
            (format!("spending.{id}."), "on "),
            (format!("overflow.{id}"), "overflow"),
        ];
        let label = |measure: &str| {
            sides
                .iter()
                .find_map(|(prefix, word)| Some(format!("{word}{}", measure.strip_prefix(prefix)?.rsplit(':').next()?)))
        };
        let mut lines: Vec<_> = groups
            .iter()
            .flat_map(|(_, group)| &group.measures)
            .filter(|(it, figure)| figure.mean.value > 0.0 && label(it).is_some())
            .collect();
        lines.sort_by(|a, b| b.1.mean.value.total_cmp(&a.1.mean.value));
        let mut measures = Vec::new();
        for (measure, _) in lines {
            measures.extend((measures.len() < 7 && !measures.contains(&measure)).then_some(measure));
        }
        measures.sort();
        let series = groups.iter().map(|&(name, group)| Series {
            name: name.into(),
            points: measures
                .iter()
                .zip(0..)
                .filter_map(|(it, row)| Some((f64::from(row), group.measures.get(*it)?.mean)))
                .collect(),
        });
        let plot = Plot::Rows(measures.iter().filter_map(|measure| label(measure)).collect());
        charts.push(Chart {
            title: format!("{heading}{id} gained and spent"),
            kind: MeasureKind::Amount,
            plot,
            series: series.collect(),
        });
    }
    non_empty(charts)
}

/// Shows the largest shifts by their [size](Shift::size), so that any two can share a chart, however large one is.
pub fn shifts(summary: &Summary, moved: &[&Shift]) -> Vec<Chart> {
    non_empty((0..summary.plan.players()).map(|player| {
        let player = summary.plan.player(player);
        let own = moved.iter().filter(|it| it.player == player && it.size > 0.0).map(|it| {
            let scale = it.size / it.shift.value.abs();
            let [value, low, high] = [it.shift.value, it.shift.low, it.shift.high].map(|shift| shift * scale);
            (format!("{}  {}", it.measure, wording::relative(it)), Estimate { value, low, high }.within(-1.0, 1.0))
        });
        bars(format!("{player}: largest shifts, as a share of the larger mean"), MeasureKind::Share, own)
    }))
}

pub fn causes(moved: &[&Shift]) -> Vec<Chart> {
    let firsts = moved
        .iter()
        .enumerate()
        .filter(|&(index, it)| moved[..index].iter().filter(|other| other.player == it.player).count() < 2);
    non_empty(firsts.map(|(_, it)| {
        let causes =
            it.causes.iter().map(|cause| (cause.edit.clone().unwrap_or_else(|| "only together".into()), cause.shift));
        bars(format!("{}: shift in {} by edit", it.player, it.measure), MeasureKind::of(&it.measure), causes)
    }))
}

/// A chart for each swept number, with a line for each player. A grid instead has a chart for each player, with a line
/// for each value of the second number.
pub fn sweep(summary: &Summary) -> Vec<Chart> {
    let (plan, kind) = (&summary.plan, MeasureKind::of(&summary.plan.measure));
    let line = |name: &str, axis: usize, wanted: &dyn Fn(&Group, &[Option<usize>]) -> bool| {
        let points = summary.groups.iter().filter_map(|group| match &plan.versions[group.key.version].role {
            Role::Swept(cell) if wanted(group, cell) => {
                Some((cell[axis]? as f64, group.measures.get(&plan.measure)?.headline(kind)))
            }
            _ => None,
        });
        Series { name: name.into(), points: points.collect() }
    };
    let chart = |title, axis: usize, series| Chart {
        title,
        kind,
        plot: Plot::Steps(plan.axes[axis].path.clone(), plan.axes[axis].values.clone()),
        series,
    };
    let players = || (0..plan.players()).map(|player| plan.player(player));
    non_empty(match &plan.axes[..] {
        [_, second] => Vec::from_iter(players().map(|player| {
            let lines = second
                .values
                .iter()
                .enumerate()
                .map(|(index, value)| line(value, 0, &|it, cell| it.player == player && cell[1] == Some(index)));
            chart(format!("{player}: {} for each {}", plan.measure, second.path), 0, lines.collect())
        })),
        axes => Vec::from_iter((0..axes.len().min(MAX_ITEMS)).map(|axis| {
            chart(
                plan.measure.clone(),
                axis,
                players().map(|player| line(player, axis, &|it, _| it.player == player)).collect(),
            )
        })),
    })
}

pub fn ranking(summary: &Summary) -> Vec<Chart> {
    let (measure, players) = (&summary.plan.measure, summary.ranking.chunk_by(|a, b| a.player == b.player));
    non_empty(players.filter(|effects| effects.len() > 1).map(|effects| {
        let shifts = effects.iter().map(|it| (format!("{}: {} → {}", it.path, it.from, it.to), it.shift));
        bars(format!("{}: shift in {measure}", effects[0].player), MeasureKind::of(measure), shifts)
    }))
}
