//! The answer of a valuation.

use blunderdark_core::{Amount, Amounts};
use blunderdark_files::counted;
use serde::Serialize;

use super::{EntryResult, WorthPlan};
use crate::{
    Estimate,
    json::id_of,
    measure::MeasureKind,
    report::{
        Section,
        chart::{Chart, Plot, Series},
        row, wording,
    },
    search::objective::{MINUTES_A_DAY, Objective},
    summary::{headline, to_f64},
    tasks::Draft,
};

/// The rows of a chart, and of a table in the plain text.
const SHOWN: usize = 16;

/// What a valuation found. `summary.json` is this, serialised.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WorthSummary {
    /// The ruleset's name.
    pub ruleset: String,
    /// The measure by which absences are judged.
    pub measure: String,
    /// The best bot's result with nothing withheld: the median of a day, and the mean of any other measure.
    pub best: Estimate,
    /// Each entry that a player can buy and keep.
    pub entries: Vec<EntryWorth>,
}

/// What one entry is worth.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct EntryWorth {
    /// Its path in the game data.
    pub origin: String,
    /// The name that players see.
    pub title: String,
    /// What the first one costs.
    pub price: Amounts,
    /// What it adds to each resource in a day, less its upkeep. It is `None` if that can't be measured.
    pub gains: Option<Amounts>,
    /// The origin of the asset in which it adds most, if that matters.
    pub host: Option<String>,
    /// The days until its gains have repaid its price, if they ever do.
    pub payback_days: Option<Amount>,
    /// Whether the best bot has it. If not, its absence costs that bot nothing.
    pub is_used: bool,
    /// What its absence does to the measure, if the best bot has it and it can be withheld.
    pub absence: Option<Absence>,
}

/// The change in the measure when an entry can't be bought, as the mean of paired differences on the fresh seeds. A day
/// that never came counts as the day after the race was given up, at three times its usual length.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Absence {
    /// For the best bot as it is.
    pub unadapted: Estimate,
    /// After the bot has adapted.
    pub adapted: Estimate,
    /// Whether the adapted bot has not reached the milestone by then, on most seeds.
    pub is_essential: bool,
}

pub(super) fn draft(plan: &WorthPlan, whole: &EntryResult, results: &[EntryResult]) -> Draft<WorthSummary> {
    let last_day = plan.objective.last_day.saturating_sub(plan.objective.days) + whole.longest.div_ceil(MINUTES_A_DAY);
    let (objective, whole) =
        (Objective { last_day, ..plan.objective.clone() }, whole.values.clone().unwrap_or_default());
    let figure = |values: &[Option<Amount>]| {
        headline(objective.last_day, objective.kind(), &Vec::from_iter(values.iter().map(|&it| objective.value(it))))
    };
    let absence = |values: &[Vec<Option<Amount>>; 2]| {
        let [unadapted, adapted] = [0, 1].map(|stage| {
            let pairs = values[stage].iter().zip(&whole[stage]);
            Estimate::mean(&Vec::from_iter(
                pairs.map(|(&without, &with)| objective.finite(without) - objective.finite(with)),
            ))
        });
        let is_essential = figure(&values[1]).value.is_infinite() && figure(&whole[1]).value.is_finite();
        Absence { unadapted, adapted, is_essential }
    };
    let entries = plan.entries.iter().zip(results).map(|(entry, result)| EntryWorth {
        origin: entry.origin.clone(),
        title: entry.title.clone(),
        price: entry.price.clone(),
        gains: result.gains.clone(),
        host: result.host.clone(),
        payback_days: result.payback,
        is_used: result.is_used,
        absence: result.values.as_ref().map(absence),
    });
    let (ruleset, measure) = (plan.identity.ruleset.clone(), objective.measure.clone());
    let summary = WorthSummary { ruleset, measure, best: figure(&whole[1]), entries: entries.collect() };
    let (used, best) =
        (summary.entries.iter().filter(|it| it.is_used).count(), wording::estimate(objective.kind(), summary.best));
    let headline = format!(
        "The best bot that was found has a {} of {best} on {}. It uses {used} of the {} that can be bought.",
        summary.measure,
        counted(plan.identity.seeds, "fresh seed"),
        counted(summary.entries.len(), "thing"),
    );
    let sections = vec![absences(plan, &summary), paybacks(&summary), idle(&summary)];
    Draft { summary, passed: true, title: "Worth report", headline, sections, files: Vec::new() }
}

fn amounts(amounts: &Amounts, sign: &str) -> String {
    let each = amounts
        .iter()
        .map(|(id, &it)| format!("{}{} {id}", if it > Amount::ZERO { sign } else { "" }, wording::number(to_f64(it))));
    Vec::from_iter(each).join(", ")
}

fn chart(title: String, kind: MeasureKind, rows: &[(&EntryWorth, Estimate)]) -> Vec<Chart> {
    let rows = &rows[..rows.len().min(SHOWN)];
    let series = Series { name: String::new(), points: (0..).map(f64::from).zip(rows.iter().map(|it| it.1)).collect() };
    let plot = Plot::Rows(rows.iter().map(|it| it.0.title.clone()).collect());
    Vec::from_iter((!rows.is_empty()).then(|| Chart { title, kind, plot, series: vec![series] }))
}

fn absences(plan: &WorthPlan, summary: &WorthSummary) -> Section {
    let (kind, sign) = (plan.objective.kind(), if plan.objective.most { -1.0 } else { 1.0 });
    let mut missed = Vec::from_iter(summary.entries.iter().filter_map(|it| Some((it, it.absence?))));
    missed.sort_by(|a, b| (sign * b.1.adapted.value).total_cmp(&(sign * a.1.adapted.value)));
    let rows = missed.iter().map(|(entry, it)| {
        let adapted = if it.is_essential { "found no way round it".into() } else { wording::shift(kind, it.adapted) };
        row![entry.origin, adapted, wording::shift(kind, it.unadapted)]
    });
    let note = format!(
        "The change in {} when the entry can't be bought. The bot had {} to adapt, and is compared with itself after as \
         many with nothing withheld. A small figure of either sign can be the luck of those searches.",
        summary.measure,
        counted(plan.games_to_adapt, "game"),
    );
    let drawn = Vec::from_iter(missed.iter().filter(|it| !it.1.is_essential).map(|(entry, it)| (*entry, it.adapted)));
    let section = Section::new("What its absence costs", note, 2 * SHOWN)
        .table(row!["Entry", "After adapting", "Without adapting"], rows);
    Section { charts: chart(format!("Change in {} after adapting", summary.measure), kind, &drawn), ..section }
}

fn paybacks(summary: &WorthSummary) -> Section {
    let mut paying =
        Vec::from_iter(summary.entries.iter().filter_map(|it| Some((it, Estimate::exact(to_f64(it.payback_days?))))));
    paying.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
    let rows = paying.iter().map(|(it, days)| {
        let (gains, host) = (it.gains.as_ref().map(|it| amounts(it, "+")), it.host.as_deref().map(id_of));
        row![
            it.origin,
            wording::number(days.value),
            amounts(&it.price, ""),
            gains.unwrap_or_default(),
            host.unwrap_or_default()
        ]
    });
    let note = "Each was added to a small, quiet game, with a worker if it is a room. Resources are compared by the median \
                price in each.";
    let section =
        Section::new("Payback time", note, SHOWN).table(row!["Entry", "Days", "Price", "Adds in a day", "In"], rows);
    Section { charts: chart("Days to repay the price".into(), MeasureKind::Amount, &paying), ..section }
}

fn idle(summary: &WorthSummary) -> Section {
    let rows = summary.entries.iter().filter(|it| it.payback_days.is_none() && !it.is_used).map(|it| {
        let gains = it.gains.as_ref().map_or_else(|| "not measured".into(), |it| amounts(it, "+"));
        row![it.origin, amounts(&it.price, ""), gains]
    });
    let note = "These don't repay their price in resources, and the best bot for this measure does without them. They may \
                be worth something in a fight, or for another measure.";
    let rows = Vec::from_iter(rows);
    Section::new(format!("Not repaid and not used: {}", rows.len()), note, 5)
        .table(row!["Entry", "Price", "Adds in a day"], rows)
}
