//! All that a run found, as `summary.json` holds it.

use std::collections::BTreeMap;

use blunderdark_core::{Amount, Name};
use blunderdark_data::Target;
use serde::Serialize;

use crate::{
    comparison::{self, Effect, Shift},
    findings::Findings,
    measure::{MeasureKind, finite, is_overall},
    plan::{GameKey, Plan, Role, Shard, VERSION, VersionNote},
    record::GameDetails,
    sources::{self, SourceShift},
    statistics::Estimate,
    table::Table,
};

/// Everything that a run found. `summary.json` is this, serialised.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    #[serde(skip)]
    pub(crate) plan: Plan,
    /// The version of the file format.
    version: u32,
    /// The ruleset's name.
    pub ruleset: String,
    /// The ruleset's revision.
    pub revision: u32,
    /// How many games were played.
    pub games: usize,
    /// The most days that a game lasts.
    pub days: u32,
    /// The part of the experiment that these games are.
    pub shard: Shard,
    /// The statistics, by player and then by version. The versions with a single edit are left out.
    pub groups: Vec<Group>,
    /// What differs between the data before and after a change.
    pub edits: Vec<String>,
    /// The shift in each measure, if the run has a before and an after.
    pub comparison: Vec<Shift>,
    /// For each player, the sources in the ledger that moved most.
    pub sources: Vec<SourceShift>,
    /// The measure that `ranking` is by.
    pub measure: String,
    /// For each player, the swept numbers in order of their effect.
    pub ranking: Vec<Effect>,
    /// The result of each log, if logs were replayed.
    pub logs: Vec<LogResult>,
    /// How the games differ from the saves that they began with.
    #[serde(rename = "loadNotes")]
    pub load_notes: Vec<VersionNote>,
    /// What a designer should look at.
    pub findings: Findings,
    /// The result of each balance target. A shard has too few games to test them, so it has none.
    pub targets: Vec<TargetResult>,
}

/// The games of one player under one version of the data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Group {
    #[serde(skip)]
    pub(crate) key: GameKey,
    /// The bot's id, or `logs`.
    pub player: String,
    /// The label of the version of the data.
    pub version: String,
    /// How many games the group has.
    pub games: usize,
    /// The statistics of each measure, by name.
    pub measures: BTreeMap<String, MeasureStats>,
}

/// The statistics of one measure over many games.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct MeasureStats {
    /// The mean, or for a yes-or-no measure the rate.
    pub mean: Estimate,
    /// The percentiles, which a yes-or-no measure lacks.
    #[serde(flatten)]
    pub percentiles: Option<Percentiles>,
}

/// How a measure is spread over many games.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Percentiles {
    /// The 10th percentile.
    pub p10: Estimate,
    /// The median.
    pub p50: Estimate,
    /// The 90th percentile.
    pub p90: Estimate,
}

/// The result of one log under one version of the data.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LogResult {
    /// The log's path.
    pub log: String,
    /// The label of the version of the data.
    pub version: String,
    /// How the game ended, and whether it is the recorded one.
    #[serde(flatten)]
    pub details: GameDetails,
    /// The day on which each milestone was reached.
    pub milestones: BTreeMap<Name, f64>,
    /// The sampled stocks, by resource and then by days played.
    pub stocks: BTreeMap<Name, BTreeMap<u32, f64>>,
    /// How many commands are refused now and were not before the change.
    #[serde(rename = "newlyRefused")]
    pub refused: f64,
    /// How many days the game fell behind its log by saving up for commands.
    #[serde(rename = "daysLate")]
    pub late: f64,
    /// The command that replays this game.
    pub replay: String,
}

/// The result of testing one group against one balance target.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TargetResult {
    /// The target.
    pub target: Target,
    /// The bot's id, or `logs`.
    pub player: String,
    /// The label of the version of the data.
    pub version: String,
    /// The share of games within the bounds, if the target asks for a share, and otherwise the statistic itself.
    pub found: Estimate,
    /// Whether the target is met.
    pub met: bool,
}

impl Group {
    /// A group with no statistics.
    fn bare(plan: &Plan, table: &Table, key: GameKey) -> Self {
        let games = (0..plan.rounds).filter(|&round| table.row(plan, GameKey { round, ..key }).is_some()).count();
        let (player, version) = (plan.player(key.player).into(), plan.versions[key.version].label.clone());
        Self { key, player, version, games, measures: BTreeMap::new() }
    }

    /// The mean of a measure, or 0 if no game has it.
    pub(crate) fn mean(&self, measure: &str) -> f64 {
        self.measures.get(measure).map_or(0.0, |it| it.mean.value)
    }
}

impl MeasureStats {
    fn of(last_day: u32, kind: MeasureKind, values: &[f64]) -> Self {
        let mean = match kind {
            MeasureKind::Flag => return Self { mean: Estimate::rate(values), percentiles: None },
            MeasureKind::Share => Estimate::mean(values).within(0.0, 1.0),
            _ => {
                let least = if values.iter().any(|&it| it < 0.0) { f64::NEG_INFINITY } else { 0.0 };
                Estimate::mean(&Vec::from_iter(values.iter().map(|&it| finite(last_day, it))))
                    .within(least, f64::INFINITY)
            }
        };
        let [p10, p50, p90] = [0.1, 0.5, 0.9].map(|share| Estimate::percentile(values, share));
        Self { mean, percentiles: Some(Percentiles { p10, p50, p90 }) }
    }

    /// The one number that stands for a measure: the median of a day, and the mean of anything else.
    pub(crate) fn headline(&self, kind: MeasureKind) -> Estimate {
        self.percentiles.filter(|_| kind == MeasureKind::Day).map_or(self.mean, |percentiles| percentiles.p50)
    }
}

impl Summary {
    pub(crate) fn of(plan: Plan, table: &Table, shard: Shard) -> Self {
        let (groups, comparison) = (groups(&plan, table), comparison::shifts(&plan, table));
        Self {
            version: VERSION,
            ruleset: plan.ruleset.clone(),
            revision: plan.revision,
            games: table.games().len(),
            days: plan.days,
            shard,
            targets: if shard == Shard::WHOLE { check_targets(&plan, table, &groups) } else { Vec::new() },
            findings: Findings::of(&plan, table, &groups),
            groups,
            edits: plan.edits.clone(),
            sources: sources::moved(&plan, &comparison),
            comparison,
            measure: plan.measure.clone(),
            ranking: comparison::ranking(&plan, table),
            logs: log_results(&plan, table),
            load_notes: plan.load_notes.clone(),
            plan,
        }
    }

    /// Whether every balance target was met. It is true if there were none.
    pub fn meets_targets(&self) -> bool {
        self.targets.iter().all(|target| target.met)
    }
}

fn groups(plan: &Plan, table: &Table) -> Vec<Group> {
    let (measures, known) = (table.measures(plan), plan.measures().len());
    let versions = || (0..plan.versions.len()).filter(|&version| plan.versions[version].role != Role::Edit);
    let keys =
        (0..plan.players()).flat_map(|player| versions().map(move |version| GameKey { player, round: 0, version }));
    let group = |key @ GameKey { player, version, .. }| {
        let values = |measure: &str| table.values(plan, measure, player, version);
        let figures = measures.iter().enumerate().filter_map(|(index, measure)| {
            let values = values(measure);
            let is_relevant = index < known || is_overall(measure) || values.iter().any(|&value| value > 0.0);
            is_relevant.then(|| (measure.clone(), MeasureStats::of(plan.last_day, MeasureKind::of(measure), &values)))
        });
        Group { measures: figures.collect(), ..Group::bare(plan, table, key) }
    };
    keys.map(group).filter(|group| group.games > 0).collect()
}

pub fn to_f64(amount: Amount) -> f64 {
    amount.millionths() as f64 / 1e6
}

/// The result of each target, over the games in the table.
pub fn targets_so_far(plan: &Plan, table: &Table) -> Vec<TargetResult> {
    let versions = || 0..plan.versions.len();
    let keys =
        (0..plan.players()).flat_map(|player| versions().map(move |version| GameKey { player, round: 0, version }));
    check_targets(plan, table, &Vec::from_iter(keys.map(|key| Group::bare(plan, table, key)).filter(|it| it.games > 0)))
}

fn check_targets(plan: &Plan, table: &Table, groups: &[Group]) -> Vec<TargetResult> {
    let mut results = Vec::new();
    for target in &plan.targets {
        let applies = |group: &&Group| {
            plan.target_applies_to(target, group.key.player) && plan.versions[group.key.version].role.is_under_test()
        };
        results.extend(groups.iter().filter(applies).map(|group| check_target(plan, table, target, group)));
    }
    results
}

fn check_target(plan: &Plan, table: &Table, target: &Target, group: &Group) -> TargetResult {
    let values = table.values(plan, &target.measure, group.key.player, group.key.version);
    let played = (0..plan.rounds).filter(|&round| table.row(plan, GameKey { round, ..group.key }).is_some());
    check_values(plan.last_day, target, &group.player, &group.version, &Vec::from_iter(played.map(|it| values[it])))
}

/// Tests a target against its measure in each of some games, which end by `last_day`.
pub fn check_values(last_day: u32, target: &Target, player: &str, version: &str, values: &[f64]) -> TargetResult {
    let bounds = target.at_least.map_or(f64::NEG_INFINITY, to_f64)..=target.at_most.map_or(f64::INFINITY, to_f64);
    let found = match target.share {
        Some(_) => Estimate::rate(&Vec::from_iter(values.iter().map(|value| f64::from(bounds.contains(value))))),
        None => headline(last_day, MeasureKind::of(&target.measure), values),
    };
    let met = target.share.map_or_else(|| bounds.contains(&found.value), |share| found.value >= to_f64(share));
    TargetResult { target: target.clone(), player: player.into(), version: version.into(), found, met }
}

/// The one number that stands for a measure in some games, which end by `last_day`.
pub fn headline(last_day: u32, kind: MeasureKind, values: &[f64]) -> Estimate {
    MeasureStats::of(last_day, kind, values).headline(kind)
}

fn log_results(plan: &Plan, table: &Table) -> Vec<LogResult> {
    let games = table.games().map(|(game, row)| (plan.key(game), row));
    let games = games.filter(|(key, _)| !plan.logs.is_empty() && plan.versions[key.version].role != Role::Edit);
    let log_results = games.map(|(key, row)| {
        let value = |measure: String| Some(table.reader(&measure)(row)).filter(|value| value.is_finite());
        let stocks =
            |id| plan.samples().filter_map(|days| Some((days, value(format!("stock.{id}.{days}"))?))).collect();
        LogResult {
            log: plan.round_label(key),
            version: plan.versions[key.version].label.clone(),
            details: row.details.clone(),
            milestones: plan.milestones.keys().filter_map(|&id| Some((id, value(format!("day.{id}"))?))).collect(),
            stocks: plan.resources.iter().map(|&id| (id, stocks(id))).collect(),
            refused: table.reader("refused")(row),
            late: table.reader("late")(row),
            replay: plan.replay_command(key, &[]),
        }
    });
    log_results.collect()
}
