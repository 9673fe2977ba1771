//! What a designer should look at: what no game used, games that got stuck, and games unlike the rest.

use serde::Serialize;

use super::{
    plan::{Plan, Seat, Usable},
    statistics::Estimate,
    table::Table,
};

/// Fewer games than this have no "rest" to be unlike.
const FEWEST_FOR_OUTLIERS: usize = 8;
/// For each measure of each player and version. The farthest are kept.
const MOST_OUTLIERS: usize = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Findings<'a> {
    pub unused_content: Vec<Unused<'a>>,
    pub unused_rules: Vec<Unused<'a>>,
    pub unfired_priorities: Vec<Unused<'a>>,
    pub stuck: Vec<Case<'a>>,
    pub outliers: Vec<Case<'a>>,
}

#[derive(Serialize)]
pub struct Unused<'a> {
    #[serde(flatten)]
    pub what: &'a Usable,
    /// Whose priority it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<&'a str>,
    /// One of the games that did not use it.
    pub replay: String,
}

/// One game, and why it is singled out.
#[derive(Serialize)]
pub struct Case<'a> {
    pub player: &'a str,
    pub version: &'a str,
    /// Its seed or its log.
    pub game: String,
    pub why: String,
    pub replay: String,
}

impl<'a> Findings<'a> {
    pub fn of(plan: &'a Plan, table: &Table) -> Self {
        let on_trial = || {
            table
                .games()
                .map(|(game, row)| (plan.seat(game), row))
                .filter(|(it, _)| plan.versions[it.version].role.is_on_trial())
        };
        let unused = |list: usize, player: Option<usize>| -> Vec<_> {
            let example = on_trial().map(|(seat, _)| seat).find(|seat| player.is_none_or(|it| it == seat.player));
            let Some(replay) =
                example.map(|it| plan.replay(it, &[if plan.logs.is_empty() { "--unused" } else { "--rules" }]))
            else {
                return Vec::new();
            };
            let unused = plan.usables[list].iter().zip(&table.used[list]).filter(|(_, is_used)| !**is_used);
            unused
                .map(|(what, _)| Unused { what, player: player.map(|it| plan.player(it)), replay: replay.clone() })
                .collect()
        };
        Self {
            unused_content: unused(0, None),
            unused_rules: unused(1, None),
            unfired_priorities: (0..plan.bots.len()).flat_map(|bot| unused(2 + bot, Some(bot))).collect(),
            stuck: on_trial().filter_map(|(seat, row)| Some(Case::new(plan, seat, row.story.stuck.clone()?))).collect(),
            outliers: outliers(plan, table),
        }
    }
}

impl<'a> Case<'a> {
    fn new(plan: &'a Plan, seat: Seat, why: String) -> Self {
        let (player, version) = (plan.player(seat.player), &plan.versions[seat.version].label);
        Self { player, version, game: plan.round(seat), why, replay: plan.replay(seat, &[]) }
    }
}

/// Games beyond Tukey's fences, and by more than one day or one defence.
fn outliers<'a>(plan: &'a Plan, table: &Table) -> Vec<Case<'a>> {
    let mut cases = Vec::new();
    let versions = || (0..plan.versions.len()).filter(|&version| plan.versions[version].role.is_on_trial());
    for (player, version) in (0..plan.players()).flat_map(|player| versions().map(move |it| (player, it))) {
        for (measure, verb) in [("victory-day", "won on day"), ("lost", "lost defences:")] {
            let raw = table.values(plan, measure, player, version);
            let values: Vec<_> = raw.iter().map(|&value| plan.finite(value)).collect();
            let [low, median, high] = [0.25, 0.5, 0.75].map(|share| Estimate::percentile(&values, share).value);
            let fence = (1.5 * (high - low)).max(1.0);
            let mut odd: Vec<_> =
                (0..values.len()).filter(|&it| values[it] < low - fence || values[it] > high + fence).collect();
            odd.retain(|_| values.iter().filter(|value| !value.is_nan()).count() >= FEWEST_FOR_OUTLIERS);
            odd.sort_by(|&a, &b| (values[b] - median).abs().total_cmp(&(values[a] - median).abs()));
            cases.extend(odd.into_iter().take(MOST_OUTLIERS).map(|round| {
                let own = if raw[round].is_finite() { format!("{verb} {}", raw[round]) } else { "never won".into() };
                let usual = Estimate::percentile(&raw, 0.5).value;
                let usual = if usual.is_finite() { format!("the median is {usual}") } else { "most never do".into() };
                Case::new(plan, Seat { player, round, version }, format!("{own}; {usual}"))
            }));
        }
    }
    cases
}
