//! Findings about many games together: wasted resources, numbers that change nothing, and a bot's own thresholds.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    diagnosis::Threshold,
    plan::{GameKey, Plan, Role},
    report::wording::{number, percent},
    summary::Group,
    table::Table,
};

/// Overflow is heavy from this share of a resource's income.
const HEAVY_OVERFLOW: f64 = 0.25;
/// A resource is unspent if at least this share of all that was stored is left at the end.
const MOSTLY_UNSPENT: f64 = 0.75;

/// Something that many games have in common.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// The bot's id or `logs`, unless it is true of every player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The labels of the versions of the data that it is true of, if it is about versions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<String>,
    /// What it is about: a resource, an edit, a swept number, or the file and line of a priority.
    pub what: String,
    /// What was seen.
    pub why: String,
}

/// Looks at each resource in each group under test. `judge` is given the means of its income, overflow, spending and
/// last stock, and returns how bad they are, and why. The worst come first.
fn by_resource(plan: &Plan, groups: &[Group], judge: impl Fn([f64; 4]) -> Option<(f64, String)>) -> Vec<Observation> {
    let mut found = Vec::new();
    for group in groups.iter().filter(|group| plan.versions[group.key.version].role.is_under_test()) {
        for id in &plan.resources {
            let means = ["income", "overflow", "spending", "stock"].map(|word| group.mean(&format!("{word}.{id}")));
            found.extend(judge(means).map(|(share, why)| {
                let (player, versions) = (Some(group.player.clone()), vec![group.version.clone()]);
                (share, Observation { player, versions, what: id.to_string(), why })
            }));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, observation)| observation).collect()
}

pub fn overflow(plan: &Plan, groups: &[Group]) -> Vec<Observation> {
    by_resource(plan, groups, |[income, overflow, ..]| {
        let share = overflow / income;
        (share >= HEAVY_OVERFLOW)
            .then(|| (share, format!("{} of an income of {} met a full store", percent(share), number(income))))
    })
}

pub fn unspent(plan: &Plan, groups: &[Group]) -> Vec<Observation> {
    by_resource(plan, groups, |[income, _, spending, stock]| {
        let share = stock / (stock + spending);
        (income > 0.0 && share >= MOSTLY_UNSPENT)
            .then(|| (share, format!("{} is left at the end, and {} was spent", number(stock), number(spending))))
    })
}

pub fn no_effect(plan: &Plan, table: &Table) -> Vec<Observation> {
    let observe =
        |what: &str, why: &str| Observation { player: None, versions: Vec::new(), what: what.into(), why: why.into() };
    let are_identical = |versions: [usize; 2]| {
        (0..plan.players()).filter_map(|player| table.are_identical(plan, player, versions)).reduce(|a, b| a && b)
            == Some(true)
    };
    let with = |role: Role| (0..plan.versions.len()).filter(move |&it| plan.versions[it].role == role);
    let mut found = Vec::new();
    if let Some((before, after)) = with(Role::Before).zip(with(Role::After)).next() {
        if are_identical([before, after]) {
            found.extend(plan.edits.iter().map(|edit| observe(edit, "no game differs")));
        } else {
            let idle = with(Role::Edit).filter(|&edit| are_identical([before, edit]));
            found.extend(idle.map(|edit| observe(&plan.versions[edit].label, "no game differs with this edit alone")));
        }
    }
    for (index, axis) in plan.axes.iter().enumerate() {
        let pairs = neighbours(plan, index);
        let keeps_measure = |pair: &[usize; 2]| {
            (0..plan.players()).all(|player| {
                let [one, other] = pair.map(|version| table.values(plan, &plan.measure, player, version));
                one.iter().zip(&other).all(|(a, b)| a == b || a.is_nan() && b.is_nan())
            })
        };
        if pairs.is_empty() || table.games().len() == 0 {
            continue;
        } else if pairs.iter().all(|&pair| are_identical(pair)) {
            found.push(observe(&axis.path, "no game differs between its values"));
        } else if pairs.iter().all(keeps_measure) {
            found.push(observe(&axis.path, &format!("games differ, but {} is the same in each", plan.measure)));
        }
    }
    found
}

/// The pairs of versions in a sweep that differ only by one step along an axis.
fn neighbours(plan: &Plan, axis: usize) -> Vec<[usize; 2]> {
    let pair = |version: usize| {
        let Role::Swept(cell) = &plan.versions[version].role else { return None };
        let mut next = cell.clone();
        next[axis] = Some(cell[axis]? + 1);
        let next = Role::Swept(next);
        Some([version, plan.versions.iter().position(|it| it.role == next)?])
    };
    (0..plan.versions.len()).filter_map(pair).collect()
}

/// A threshold that holds back at least half of a bot's games under some versions of a sweep.
struct Held<'a> {
    example: &'a Threshold,
    /// Those versions, each with the price that the bot could not afford there.
    versions: Vec<(usize, &'a str)>,
    /// Whether it lasts to the end of the games under any of them.
    lasts: bool,
}

impl Held<'_> {
    fn all<'a>(plan: &Plan, table: &'a Table, player: usize) -> Vec<Held<'a>> {
        let mut held = BTreeMap::new();
        for version in 0..plan.versions.len() {
            let rows = Vec::from_iter(
                (0..plan.rounds).filter_map(|round| table.row(plan, GameKey { player, round, version })),
            );
            let mut seen = BTreeMap::<_, Vec<&Threshold>>::new();
            for it in rows.iter().flat_map(|row| &row.details.diagnosis).flat_map(|it| &it.thresholds) {
                seen.entry((&it.origin, it.resource, &it.starved)).or_default().push(it);
            }
            for (key, games) in seen.into_iter().filter(|(_, games)| 2 * games.len() >= rows.len()) {
                let own = held.entry(key).or_insert(Held { example: games[0], versions: Vec::new(), lasts: false });
                own.versions.push((version, &games[0].price));
                own.lasts |= 2 * games.iter().filter(|it| it.lasts).count() >= rows.len();
            }
        }
        held.into_values().collect()
    }

    /// Whether the price is a swept number, or follows one.
    fn is_price_swept(&self, plan: &Plan) -> bool {
        let is_set = |&(version, price): &(usize, &str)| {
            plan.versions[version].label.split(' ').any(|set| set.rsplit('=').next() == Some(price))
        };
        self.versions.iter().all(is_set) || self.versions.iter().any(|it| it.1 != self.versions[0].1)
    }
}

/// The bounds in a bot's priorities that bear on a sweep: those below a swept price, or else those that stop the bot
/// for good under only some versions.
pub fn thresholds(plan: &Plan, table: &Table) -> Vec<Observation> {
    let mut found = Vec::new();
    for player in (0..plan.bots.len()).filter(|_| !plan.axes.is_empty()) {
        let mut held = Held::all(plan, table, player);
        if held.iter().any(|it| it.is_price_swept(plan)) {
            held.retain(|it| it.is_price_swept(plan));
        } else {
            held.retain(|it| it.lasts && it.versions.len() < plan.versions.len());
        }
        for Held { example: it, versions, .. } in held {
            let why = format!(
                "`{}` can't afford its {}, while `{}` is off because its own `if` stops it at {} {1}. These results \
                 measure the bot, not the game: raise that bound, or let `search` find a bot that adapts",
                it.starved, it.resource, it.goal, it.bound
            );
            let versions = versions.iter().map(|&(version, _)| plan.versions[version].label.clone()).collect();
            let (player, what) = (Some(plan.player(player).into()), plan.locate_priority(player, &it.origin));
            found.push(Observation { player, versions, what, why });
        }
    }
    found
}
