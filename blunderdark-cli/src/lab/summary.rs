//! All that a run found, as `summary.json` holds it.

use std::collections::BTreeMap;

use blunderdark_core::{Amount, Name};
use blunderdark_data::Target;
use serde::Serialize;

use super::{
    comparison::{self, Effect, Shift},
    findings::Findings,
    game::Story,
    measure::{Kind, is_overall},
    plan::{Plan, Role, Seat, Shard, VERSION, VersionNote},
    statistics::Estimate,
    table::Table,
};

#[derive(Serialize)]
pub struct Summary<'a> {
    #[serde(skip)]
    pub plan: &'a Plan,
    version: u32,
    ruleset: &'a str,
    revision: u32,
    pub games: usize,
    days: u32,
    pub shard: Shard,
    /// By player and then by version. The versions of single edits are left out.
    pub groups: Vec<Group<'a>>,
    pub comparison: Vec<Shift>,
    /// The measure that `ranking` is by.
    measure: &'a str,
    pub ranking: Vec<Effect>,
    pub logs: Vec<Replayed<'a>>,
    #[serde(rename = "loadNotes")]
    pub load_notes: &'a [VersionNote],
    pub findings: Findings<'a>,
    /// A shard is too few games to hold to them, so it has none.
    pub targets: Vec<Judgement<'a>>,
}

/// The games of one player under one version of the data.
#[derive(Serialize)]
pub struct Group<'a> {
    #[serde(skip)]
    pub seat: Seat,
    pub player: &'a str,
    pub version: &'a str,
    pub games: usize,
    pub measures: BTreeMap<String, Figure>,
}

/// One measure of many games.
#[derive(Clone, Copy, Serialize)]
pub struct Figure {
    pub mean: Estimate,
    #[serde(flatten)]
    pub spread: Option<Spread>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    pub p10: Estimate,
    pub p50: Estimate,
    pub p90: Estimate,
}

/// One log under one version of the data.
#[derive(Serialize)]
pub struct Replayed<'a> {
    pub log: String,
    pub version: &'a str,
    #[serde(flatten)]
    pub story: &'a Story,
    /// The day of each that was reached.
    pub milestones: BTreeMap<Name, f64>,
    /// By resource, and then by days played.
    pub stocks: BTreeMap<Name, BTreeMap<u32, f64>>,
    #[serde(rename = "newlyRefused")]
    pub refused: f64,
    #[serde(rename = "daysLate")]
    pub late: f64,
    pub replay: String,
}

/// One target, held against one group.
#[derive(Serialize)]
pub struct Judgement<'a> {
    pub target: &'a Target,
    pub player: &'a str,
    pub version: &'a str,
    /// The share of games within the bounds if the target asks for one, and otherwise the figure itself.
    pub found: Estimate,
    pub met: bool,
}

impl Figure {
    fn of(plan: &Plan, kind: Kind, values: &[f64]) -> Self {
        let mean = match kind {
            Kind::Flag => return Self { mean: Estimate::rate(values), spread: None },
            Kind::Share => Estimate::mean(values).within(0.0, 1.0),
            _ => Estimate::mean(&Vec::from_iter(values.iter().map(|&it| plan.finite(it)))).within(0.0, f64::INFINITY),
        };
        let [p10, p50, p90] = [0.1, 0.5, 0.9].map(|share| Estimate::percentile(values, share));
        Self { mean, spread: Some(Spread { p10, p50, p90 }) }
    }

    /// The one figure that stands for a measure: the median of a day, and the mean of anything else.
    pub fn headline(&self, kind: Kind) -> Estimate {
        self.spread.filter(|_| kind == Kind::Day).map_or(self.mean, |spread| spread.p50)
    }
}

impl<'a> Summary<'a> {
    pub fn of(plan: &'a Plan, table: &'a Table, shard: Shard) -> Self {
        let groups = groups(plan, table);
        let judged = plan.targets.iter().filter(|_| shard == Shard::WHOLE).flat_map(|target| {
            let applies = |it: &&Group<'_>| {
                plan.is_held_to(target, it.seat.player) && plan.versions[it.seat.version].role.is_on_trial()
            };
            groups.iter().filter(applies).map(move |group| judge(plan, table, target, group))
        });
        Self {
            plan,
            version: VERSION,
            ruleset: &plan.ruleset,
            revision: plan.revision,
            games: table.games().len(),
            days: plan.days,
            shard,
            targets: judged.collect(),
            groups,
            comparison: comparison::shifts(plan, table),
            measure: &plan.measure,
            ranking: comparison::ranking(plan, table),
            logs: replayed(plan, table),
            load_notes: &plan.load_notes,
            findings: Findings::of(plan, table),
        }
    }
}

fn groups<'a>(plan: &'a Plan, table: &Table) -> Vec<Group<'a>> {
    let (measures, known) = (table.measures(plan), plan.measures().len());
    let versions = || (0..plan.versions.len()).filter(|&version| plan.versions[version].role != Role::Edit);
    let seats =
        (0..plan.players()).flat_map(|player| versions().map(move |version| Seat { player, round: 0, version }));
    let group = |seat @ Seat { player, version, .. }| {
        let values = |measure: &str| table.values(plan, measure, player, version);
        let figures = measures.iter().enumerate().filter_map(|(place, measure)| {
            let values = values(measure);
            let is_theirs = place < known || is_overall(measure) || values.iter().any(|&value| value > 0.0);
            is_theirs.then(|| (measure.clone(), Figure::of(plan, Kind::of(measure), &values)))
        });
        let games = values("win").iter().filter(|value| !value.is_nan()).count();
        Group {
            seat,
            player: plan.player(player),
            version: &plan.versions[version].label,
            games,
            measures: figures.collect(),
        }
    };
    seats.map(group).filter(|group| group.games > 0).collect()
}

pub fn real(amount: Amount) -> f64 {
    amount.millionths() as f64 / 1e6
}

fn judge<'a>(plan: &Plan, table: &Table, target: &'a Target, group: &Group<'a>) -> Judgement<'a> {
    let bounds = target.at_least.map_or(f64::NEG_INFINITY, real)..=target.at_most.map_or(f64::INFINITY, real);
    let (kind, values) =
        (Kind::of(&target.measure), table.values(plan, &target.measure, group.seat.player, group.seat.version));
    let found = match target.share {
        Some(_) => Estimate::rate(&Vec::from_iter(values.iter().map(|value| f64::from(bounds.contains(value))))),
        None => Figure::of(plan, kind, &values).headline(kind),
    };
    let met = target.share.map_or_else(|| bounds.contains(&found.value), |share| found.value >= real(share));
    Judgement { target, player: group.player, version: group.version, found, met }
}

fn replayed<'a>(plan: &'a Plan, table: &'a Table) -> Vec<Replayed<'a>> {
    let games = table.games().map(|(game, row)| (plan.seat(game), row));
    let games = games.filter(|(seat, _)| !plan.logs.is_empty() && plan.versions[seat.version].role != Role::Edit);
    let replayed = games.map(|(seat, row)| {
        let value = |measure: String| Some(table.reader(&measure)(row)).filter(|value| value.is_finite());
        let stocks =
            |id| plan.samples().filter_map(|days| Some((days, value(format!("stock.{id}.{days}"))?))).collect();
        Replayed {
            log: plan.round(seat),
            version: &plan.versions[seat.version].label,
            story: &row.story,
            milestones: plan.milestones.keys().filter_map(|&id| Some((id, value(format!("day.{id}"))?))).collect(),
            stocks: plan.resources.iter().map(|&id| (id, stocks(id))).collect(),
            refused: table.reader("refused")(row),
            late: table.reader("late")(row),
            replay: plan.replay(seat, &[]),
        }
    });
    replayed.collect()
}
