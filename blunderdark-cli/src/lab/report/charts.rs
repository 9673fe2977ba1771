//! Which charts a report has, and what is in each.

use super::chart::{Chart, Plot, Series};
use crate::lab::{
    comparison::Shift,
    measure::{Kind, is_overall},
    plan::Role,
    statistics::Estimate,
    summary::{Group, Spread, Summary},
    table::Table,
};

/// More bars or charts of one sort than this would not be read.
const MOST: usize = 12;

/// The groups that share a chart, with its heading and their names: all players if there is one version, and otherwise
/// each player's before and after. A sweep has charts of its own.
fn panels<'s>(summary: &'s Summary<'_>) -> Vec<(String, Vec<(&'s str, &'s Group<'s>)>)> {
    match summary.plan.versions.len() {
        _ if !summary.plan.axes.is_empty() => Vec::new(),
        1 => vec![(String::new(), summary.groups.iter().map(|group| (group.player, group)).collect())],
        _ => {
            let side = |group: &'s Group<'s>| {
                (if summary.plan.versions[group.seat.version].role == Role::Before { "before" } else { "after" }, group)
            };
            let players = summary.groups.chunk_by(|a, b| a.player == b.player);
            players.map(|groups| (format!("{}: ", groups[0].player), groups.iter().map(side).collect())).collect()
        }
    }
}

fn band(Spread { p10, p50, p90 }: Spread) -> Estimate {
    Estimate { value: p50.value, low: p10.value, high: p90.value }
}

/// One estimate for each label, in a series of its own.
fn bars(title: String, kind: Kind, bars: impl IntoIterator<Item = (String, Estimate)>) -> Chart {
    let (labels, points): (Vec<_>, Vec<_>) =
        bars.into_iter().take(MOST).zip(0..).map(|((label, it), row)| (label, (f64::from(row), it))).unzip();
    Chart { title, kind, plot: Plot::Rows(labels), series: vec![Series { name: String::new(), points }] }
}

fn worth_showing(charts: impl IntoIterator<Item = Chart>) -> Vec<Chart> {
    let has_content = |chart: &Chart| {
        chart.series.iter().flat_map(|it| &it.points).any(|(_, it)| it.value.is_finite() && it.value != 0.0)
    };
    charts.into_iter().filter(has_content).collect()
}

pub fn victories(summary: &Summary<'_>, table: &Table) -> Vec<Chart> {
    let plan = summary.plan;
    let curve = |&(name, group): &(&str, &Group<'_>)| {
        let days = table.values(plan, "victory-day", group.seat.player, group.seat.version);
        let won_by = |day: f64| Vec::from_iter(days.iter().filter(|it| !it.is_nan()).map(|&it| f64::from(it <= day)));
        let points =
            (0..=100).map(|step| f64::from(plan.last_day) - f64::from(plan.days) * f64::from(100 - step) / 100.0);
        Series { name: name.into(), points: points.map(|day| (day, Estimate::rate(&won_by(day)))).collect() }
    };
    worth_showing(panels(summary).into_iter().map(|(heading, groups)| Chart {
        title: format!("{heading}games won by each day"),
        kind: Kind::Flag,
        plot: Plot::Days,
        series: groups.iter().map(curve).collect(),
    }))
}

pub fn stocks(summary: &Summary<'_>) -> Vec<Chart> {
    let (plan, panels) = (summary.plan, panels(summary));
    let charts = panels.iter().flat_map(|(heading, groups)| {
        plan.resources.iter().map(move |id| {
            let line = |&(name, group): &(&str, &Group<'_>)| {
                let point =
                    |days| Some((f64::from(days), band(group.measures.get(&format!("stock.{id}.{days}"))?.spread?)));
                Series { name: name.into(), points: plan.samples().filter_map(point).collect() }
            };
            Chart {
                title: format!("{heading}{id} in store"),
                kind: Kind::Amount,
                plot: Plot::Days,
                series: groups.iter().map(line).collect(),
            }
        })
    });
    worth_showing(charts)
}

pub fn milestones(summary: &Summary<'_>) -> Vec<Chart> {
    worth_showing(panels(summary).into_iter().map(|(heading, groups)| {
        let days = |group: &Group<'_>, id| {
            group
                .measures
                .get(&format!("day.{id}"))
                .and_then(|it| it.spread)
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
        Chart { title: format!("{heading}day of each milestone"), kind: Kind::Day, plot, series: series.collect() }
    }))
}

/// The largest lines of each resource's books.
pub fn ledger(summary: &Summary<'_>) -> Vec<Chart> {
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
            kind: Kind::Amount,
            plot,
            series: series.collect(),
        });
    }
    worth_showing(charts)
}

/// Each as a share of what it was, so that days and Gold can stand side by side.
pub fn shifts(summary: &Summary<'_>, moved: &[&Shift]) -> Vec<Chart> {
    worth_showing((0..summary.plan.players()).map(|player| {
        let player = summary.plan.player(player);
        let own = moved.iter().filter(|it| it.player == player && is_overall(&it.measure) && it.before > 0.0);
        // One measure that has grown fiftyfold would flatten the rest.
        let own = own.filter(|it| it.shift.value <= 3.0 * it.before).map(|it| {
            let [value, low, high] = [it.shift.value, it.shift.low, it.shift.high].map(|shift| shift / it.before);
            (it.measure.clone(), Estimate { value, low, high })
        });
        bars(format!("{player}: shifts, as a share of before"), Kind::Share, own)
    }))
}

pub fn causes(moved: &[&Shift]) -> Vec<Chart> {
    let firsts = moved
        .iter()
        .enumerate()
        .filter(|&(place, it)| moved[..place].iter().filter(|other| other.player == it.player).count() < 2);
    worth_showing(firsts.map(|(_, it)| {
        let causes =
            it.causes.iter().map(|cause| (cause.edit.clone().unwrap_or_else(|| "only together".into()), cause.shift));
        bars(format!("{}: shift in {} by edit", it.player, it.measure), Kind::of(&it.measure), causes)
    }))
}

/// A line for each player along one number, or in a grid, a chart for each player with a line for each value of the second.
pub fn sweep(summary: &Summary<'_>) -> Vec<Chart> {
    let (plan, kind) = (summary.plan, Kind::of(&summary.plan.measure));
    let line = |name: &str, axis: usize, wanted: &dyn Fn(&Group<'_>, &[Option<usize>]) -> bool| {
        let points = summary.groups.iter().filter_map(|group| match &plan.versions[group.seat.version].role {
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
    worth_showing(match &plan.axes[..] {
        [_, second] => Vec::from_iter(players().map(|player| {
            let lines = second
                .values
                .iter()
                .enumerate()
                .map(|(place, value)| line(value, 0, &|it, cell| it.player == player && cell[1] == Some(place)));
            chart(format!("{player}: {} for each {}", plan.measure, second.path), 0, lines.collect())
        })),
        axes => Vec::from_iter((0..axes.len().min(MOST)).map(|axis| {
            chart(
                plan.measure.clone(),
                axis,
                players().map(|player| line(player, axis, &|it, _| it.player == player)).collect(),
            )
        })),
    })
}

pub fn ranking(summary: &Summary<'_>) -> Vec<Chart> {
    let (measure, players) = (&summary.plan.measure, summary.ranking.chunk_by(|a, b| a.player == b.player));
    worth_showing(players.filter(|effects| effects.len() > 1).map(|effects| {
        let shifts = effects.iter().map(|it| (format!("{}: {} → {}", it.path, it.from, it.to), it.shift));
        bars(format!("{}: shift in {measure}", effects[0].player), Kind::of(measure), shifts)
    }))
}
