//! The answer of a search: the bot, and an account of what makes it good.

use std::cmp::Reverse;

use blunderdark_core::{Amount, Name};
use blunderdark_files::{OutputKind, counted};
use serde::Serialize;

use super::{
    RestartResult, SearchPlan,
    arena::FOUND,
    evolution::{ESSENTIAL, Improvement},
    objective::Objective,
};
use crate::{
    Estimate, TargetResult,
    report::{
        Section,
        chart::{Chart, Plot, Series},
        row, sections, wording,
    },
    summary::{check_values, headline},
    tasks::{Draft, yaml_header},
};

pub const BOT: (&str, OutputKind) = ("bot.yaml", OutputKind::LabYaml);
pub const LOG: (&str, OutputKind) = ("game.jsonl", OutputKind::Log);

/// What a search found. `summary.json` is this, serialised.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct SearchSummary {
    /// The ruleset's name.
    pub ruleset: String,
    /// The measure.
    pub measure: String,
    /// Whether more of it is better.
    pub most: bool,
    /// All the games that were played.
    pub games: usize,
    /// The bot that the first restart began from.
    pub start: Option<Name>,
    /// That bot's result on the fresh seeds: the median of a day, and the mean of any other measure.
    pub before: Estimate,
    /// The result of the bot that was found, on the same seeds.
    pub found: Estimate,
    /// Its value on each fresh seed. A day that never came is infinite.
    pub values: Vec<f64>,
    /// Its priorities, highest first.
    pub priorities: Vec<FoundPriority>,
    /// The result of each restart.
    pub restarts: Vec<Restart>,
    /// The targets on the measure, held against the bot that was found.
    pub targets: Vec<TargetResult>,
}

/// One priority of the bot that a search found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct FoundPriority {
    /// The priority, as `bot.yaml` has it.
    pub yaml: String,
    /// Whether the starting bot had nothing like it.
    pub is_new: bool,
    /// The day on which it first gives a command, in the game of `game.jsonl`.
    pub first_day: Option<u32>,
    /// How the measure changes without it, on the training seeds, unless that was not measured or it is essential.
    pub without: Option<f64>,
    /// Whether a race takes more than twice as long without it.
    pub is_essential: bool,
}

/// The result of one restart.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Restart {
    /// The games that it played.
    pub games: usize,
    /// Its bot's result on the fresh seeds.
    pub found: Estimate,
    /// Whether its bot is the answer. The choice is made on validation seeds, and not on the fresh seeds.
    pub is_chosen: bool,
}

pub(super) fn draft(plan: &SearchPlan, baseline: &RestartResult, restarts: &[RestartResult]) -> Draft<SearchSummary> {
    let objective = &plan.objective;
    let values = |fresh: &[Option<Amount>]| Vec::from_iter(fresh.iter().map(|&it| objective.value(it)));
    let figure = |it: &RestartResult| headline(objective.last_day, objective.kind(), &values(&it.fresh));
    let chosen =
        (0..restarts.len()).min_by_key(|&it| (restarts[it].validation, restarts[it].priorities.len())).unwrap_or(0);
    let best = &restarts[chosen];
    let priorities = best.priorities.iter().map(|it| FoundPriority {
        yaml: it.yaml.clone(),
        is_new: it.is_new,
        first_day: it.first_day,
        without: it
            .rise
            .filter(|&rise| rise != ESSENTIAL)
            .map(|rise| (objective.in_units(rise) * 100.0).round() / 100.0),
        is_essential: it.rise == Some(ESSENTIAL),
    });
    let check = |target| check_values(objective.last_day, target, FOUND, "as it is", &values(&best.fresh));
    let restart = |(index, it): (usize, &RestartResult)| Restart {
        games: it.games,
        found: figure(it),
        is_chosen: index == chosen,
    };
    let summary = SearchSummary {
        ruleset: plan.identity.ruleset.clone(),
        measure: objective.measure.clone(),
        most: objective.most,
        games: plan.trial_games + baseline.games + restarts.iter().map(|it| it.games).sum::<usize>(),
        start: plan.starts.first().copied(),
        before: figure(baseline),
        found: figure(best),
        values: values(&best.fresh),
        priorities: priorities.collect(),
        restarts: restarts.iter().enumerate().map(restart).collect(),
        targets: plan.targets.iter().map(check).collect(),
    };
    let headline = sentences(plan, &summary);
    let mut sections =
        Vec::from_iter((!summary.targets.is_empty()).then(|| sections::targets(&summary.targets, false)));
    sections.extend([
        account(objective, &summary),
        gains(objective, best),
        restart_table(objective, &summary, restarts),
    ]);
    let files =
        vec![(BOT.0.into(), BOT.1, bot_yaml(objective, &summary, &headline)), (LOG.0.into(), LOG.1, best.log.clone())];
    let passed = summary.targets.iter().all(|target| target.met);
    Draft { summary, passed, title: "Search report", headline: headline.join(" "), sections, files }
}

fn sentences(plan: &SearchPlan, summary: &SearchSummary) -> Vec<String> {
    let (objective, identity) = (&plan.objective, &plan.identity);
    let [found, before] = [summary.found, summary.before].map(|it| wording::estimate(objective.kind(), it));
    let statistic = if objective.kind() == crate::measure::MeasureKind::Day { "median" } else { "mean" };
    let seeds = format!("{} from {}", counted(identity.seeds, "fresh seed"), identity.first_seed);
    let start = summary.start.map_or_else(|| "no bot".into(), |id| format!("`{id}`"));
    let mut sentences = vec![
        format!("The bot `{FOUND}` has a {statistic} {} of {found} on {seeds}.", objective.measure),
        format!("The search began from {start}, which has {before}, and played {}.", counted(summary.games, "game")),
    ];
    if let missed @ 1.. = summary.values.iter().filter(|value| value.is_infinite()).count() {
        sentences.push(format!("It does not get there within {} days on {}.", objective.days, counted(missed, "seed")));
    }
    sentences
}

/// A change in the measure: `+2.5 days`.
fn change(objective: &Objective, change: f64) -> String {
    let unit = if objective.is_race() { " days" } else { "" };
    format!("{}{}{unit}", if change > 0.0 { "+" } else { "" }, wording::value(objective.kind(), change))
}

/// What happens without a priority, if that is known.
fn without(objective: &Objective, priority: &FoundPriority) -> Option<String> {
    if priority.is_essential { Some("essential".into()) } else { priority.without.map(|it| change(objective, it)) }
}

fn bot_yaml(objective: &Objective, summary: &SearchSummary, headline: &[String]) -> String {
    let mut lines = headline.to_vec();
    lines.push("A comment says how the measure changes without that priority. Add the bot with --patch.".into());
    let way = if objective.most { "most" } else { "least" };
    let mut yaml =
        yaml_header("search", &lines) + &format!("{}:\n  version: 1\n  bots:\n    - id: {FOUND}\n", summary.ruleset);
    yaml +=
        &format!("      description: {}\n", serde_json::json!(format!("Plays for the {way} {}.", objective.measure)));
    yaml += "      priorities:\n";
    for priority in &summary.priorities {
        let comment = without(objective, priority).map(|it| format!("  # {it}")).unwrap_or_default();
        yaml += &format!("        - {}{comment}\n", priority.yaml);
    }
    yaml
}

fn account(objective: &Objective, summary: &SearchSummary) -> Section {
    let mut priorities = Vec::from_iter(&summary.priorities);
    let weight =
        |it: &FoundPriority| (it.is_new, it.is_essential, it.without.unwrap_or(0.0).abs(), Reverse(it.first_day));
    priorities.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(std::cmp::Ordering::Equal));
    let rows = priorities.iter().map(|it| {
        let without = without(objective, it).unwrap_or_else(|| "not measured".into());
        let day = it.first_day.map_or_else(|| "-".into(), |day| day.to_string());
        row![&without, if it.is_new { "new" } else { "" }, &day, &it.yaml]
    });
    Section {
        title: "What makes it good".into(),
        note: "Each priority was taken out in turn, and those that made no difference stayed out. New priorities come first. \
               Without an essential one, a race takes more than twice as long."
            .into(),
        rows: [row!["Without it", "", "First day", "Priority"]].into_iter().chain(rows).collect(),
        printed: 12,
        ..Section::default()
    }
}

/// The improvements that set a record. The others only made up for a new training seed that was harder than the last.
fn records(restart: &RestartResult) -> Vec<Improvement> {
    let mut record = i64::MAX;
    let records = restart.history.iter().filter_map(|it| {
        let costs = [record.min(it.costs[0]), it.costs[1]];
        record = costs[0].min(costs[1]);
        (costs[1] < costs[0]).then(|| Improvement { costs, ..it.clone() })
    });
    records.collect()
}

fn gains(objective: &Objective, best: &RestartResult) -> Section {
    let mut history = records(best);
    history.sort_by_key(|it| it.costs[1] - it.costs[0]);
    let rows = history.iter().take(10).map(|it| {
        let [added, removed] = [("added", &it.added), ("removed", &it.removed)]
            .map(|(verb, list)| (!list.is_empty()).then(|| format!("{verb} {}", list.join(", "))));
        let edit = Vec::from_iter(added.into_iter().chain(removed)).join("; ");
        let gain = change(objective, objective.in_units(it.costs[1] - it.costs[0]));
        row![&gain, &it.games.to_string(), if edit.is_empty() { "changed the order" } else { &edit }]
    });
    Section {
        title: "The largest steps".into(),
        note: "The edits that gained most, on the training seeds. A later edit may have replaced one.".into(),
        printed: 3,
        rows: [row!["Gain", "After games", "Edit"]].into_iter().chain(rows).collect(),
        ..Section::default()
    }
}

fn restart_table(objective: &Objective, summary: &SearchSummary, restarts: &[RestartResult]) -> Section {
    let series = (1..).zip(restarts).map(|(number, restart): (usize, _)| {
        let point = |games: usize, cost| {
            let cost = if objective.is_race() { i64::min(cost, objective.minutes().into()) } else { cost };
            (games as f64, Estimate::exact(objective.in_units(cost)))
        };
        let records = records(restart);
        let end = point(restart.games, records.last().map_or(restart.training, |it| it.costs[1]));
        let steps = records.iter().flat_map(|it| it.costs.map(|cost| point(it.games, cost)));
        Series { name: format!("restart {number}"), points: steps.chain([end]).collect() }
    });
    let title = format!(
        "The best {} so far, on the training seeds",
        if objective.is_race() { "time in days" } else { &objective.measure }
    );
    let chart =
        Chart { title, kind: objective.kind(), plot: Plot::Along("games played"), series: series.take(7).collect() };
    let rows = (1..).zip(&summary.restarts).map(|(number, it): (usize, _)| {
        let (found, chosen) = (wording::estimate(objective.kind(), it.found), if it.is_chosen { "chosen" } else { "" });
        row![&number.to_string(), &it.games.to_string(), &found, chosen]
    });
    Section {
        title: "Restarts".into(),
        note: "Restarts that end far apart suggest that a larger budget would find a better bot.".into(),
        charts: vec![chart],
        rows: [row!["Restart", "Games", "On the fresh seeds", ""]].into_iter().chain(rows).collect(),
        printed: 8,
        ..Section::default()
    }
}
