//! What a designer should look at: what no game used, games that got stuck, and games unlike the rest.

use serde::Serialize;

use crate::{
    diagnosis::Diagnosis,
    observations::{self, Observation},
    plan::{CoverageItem, GameKey, Plan},
    statistics::Estimate,
    summary::Group,
    table::Table,
};

/// Outliers are not looked for among fewer games than this.
const MIN_GAMES_FOR_OUTLIERS: usize = 8;
/// The most outliers listed for each measure, player and version. Those farthest from the median are kept.
const MAX_OUTLIERS: usize = 3;

/// What a designer should look at.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    /// The entries of the game data that no game used.
    pub unused_content: Vec<Unused>,
    /// The rules that took effect in no game.
    pub unused_rules: Vec<Unused>,
    /// The bots' priorities that never gave a command.
    pub unfired_priorities: Vec<Unused>,
    /// The games that stopped making progress.
    pub stuck: Vec<FlaggedGame>,
    /// The games that are far from the rest of their group.
    pub outliers: Vec<FlaggedGame>,
    /// The resources of which much was lost to a full store.
    pub overflow: Vec<Observation>,
    /// The resources of which most was never spent.
    pub unspent: Vec<Observation>,
    /// The edits and swept numbers that changed no game, or not the measure.
    pub no_effect: Vec<Observation>,
    /// Where a sweep measured a bound in a bot's own priorities, and not the game.
    pub thresholds: Vec<Observation>,
}

/// An entry, a rule or a priority that no game used.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Unused {
    /// What it is, and where it is written.
    #[serde(flatten)]
    pub what: CoverageItem,
    /// For a priority, the bot that has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The command that replays one of the games that did not use it.
    pub replay: String,
}

/// A game that is worth looking at.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FlaggedGame {
    /// The bot's id, or `logs`.
    pub player: String,
    /// The label of the version of the data.
    pub version: String,
    /// The game's seed, or the path of its log.
    pub game: String,
    /// Why it was flagged.
    pub why: String,
    /// For a stuck bot, the goals that it has not met and what its priorities wait for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Diagnosis>,
    /// The command that replays it.
    pub replay: String,
}

impl Findings {
    pub(crate) fn of(plan: &Plan, table: &Table, groups: &[Group]) -> Self {
        let under_test = || {
            table
                .games()
                .map(|(game, row)| (plan.key(game), row))
                .filter(|(it, _)| plan.versions[it.version].role.is_under_test())
        };
        let unused = |list: usize, player: Option<usize>| -> Vec<_> {
            let example = under_test().map(|(key, _)| key).find(|key| player.is_none_or(|it| it == key.player));
            let Some(replay) =
                example.map(|it| plan.replay_command(it, &[if plan.logs.is_empty() { "--unused" } else { "--rules" }]))
            else {
                return Vec::new();
            };
            let unused = plan.coverage[list].iter().zip(&table.used[list]).filter(|(_, is_used)| !**is_used);
            unused
                .map(|(what, _)| Unused {
                    what: what.clone(),
                    player: player.map(|it| plan.player(it).into()),
                    replay: replay.clone(),
                })
                .collect()
        };
        Self {
            unused_content: unused(0, None),
            unused_rules: unused(1, None),
            unfired_priorities: (0..plan.bots.len()).flat_map(|bot| unused(2 + bot, Some(bot))).collect(),
            stuck: under_test()
                .filter_map(|(key, row)| {
                    let game = FlaggedGame::new(plan, key, row.details.stuck.clone()?);
                    Some(FlaggedGame { diagnosis: row.details.diagnosis.clone(), ..game })
                })
                .collect(),
            outliers: outliers(plan, table),
            overflow: observations::overflow(plan, groups),
            unspent: observations::unspent(plan, groups),
            no_effect: observations::no_effect(plan, table),
            thresholds: observations::thresholds(plan, table),
        }
    }
}

impl FlaggedGame {
    fn new(plan: &Plan, key: GameKey, why: String) -> Self {
        let (player, version) = (plan.player(key.player).into(), plan.versions[key.version].label.clone());
        Self {
            player,
            version,
            game: plan.round_label(key),
            why,
            diagnosis: None,
            replay: plan.replay_command(key, &[]),
        }
    }
}

/// The games outside Tukey's fences, which are set at least one day or one defence beyond the quartiles.
fn outliers(plan: &Plan, table: &Table) -> Vec<FlaggedGame> {
    let mut cases = Vec::new();
    let versions = || (0..plan.versions.len()).filter(|&version| plan.versions[version].role.is_under_test());
    for (player, version) in (0..plan.players()).flat_map(|player| versions().map(move |it| (player, it))) {
        for (measure, verb) in [("victory-day", "won on day"), ("lost", "lost defences:")] {
            let raw = table.values(plan, measure, player, version);
            let values: Vec<_> = raw.iter().map(|&value| plan.finite(value)).collect();
            let [low, median, high] = [0.25, 0.5, 0.75].map(|share| Estimate::percentile(&values, share).value);
            let fence = (1.5 * (high - low)).max(1.0);
            let mut odd: Vec<_> =
                (0..values.len()).filter(|&it| values[it] < low - fence || values[it] > high + fence).collect();
            odd.retain(|_| values.iter().filter(|value| !value.is_nan()).count() >= MIN_GAMES_FOR_OUTLIERS);
            odd.sort_by(|&a, &b| (values[b] - median).abs().total_cmp(&(values[a] - median).abs()));
            cases.extend(odd.into_iter().take(MAX_OUTLIERS).map(|round| {
                let own = if raw[round].is_finite() { format!("{verb} {}", raw[round]) } else { "never won".into() };
                let usual = Estimate::percentile(&raw, 0.5).value;
                let usual = if usual.is_finite() { format!("the median is {usual}") } else { "most never do".into() };
                FlaggedGame::new(plan, GameKey { player, round, version }, format!("{own}; {usual}"))
            }));
        }
    }
    cases
}
