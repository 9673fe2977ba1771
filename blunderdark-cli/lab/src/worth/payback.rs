//! How soon an entry repays its price, from two quiet games that differ only in having it.
//!
//! Resources are compared by how long they take to earn: an amount is worth that share of a day's income in the games of
//! the best bot.

use std::collections::BTreeMap;

use blunderdark_core::{Amount, Amounts, Name, kernel::bot::Unlock};

use crate::{exploits::sandbox::Sandbox, summary::to_f64, unlock_graph::UnlockGraph};

/// The days that each game lasts. Longer games would add only the effects of running out of food.
const DAYS: u32 = 3;

/// What an entry adds to each resource in a day, where it adds most.
pub struct Earnings {
    pub gains: Amounts,
    /// The origin of the asset that it was put in, if that matters.
    pub host: Option<String>,
    /// The days until the gains have repaid the price, if they ever do.
    pub payback: Option<Amount>,
}

/// It is `None` if the entry can't be placed, or is in every showcase. `incomes` has the resources that count.
pub fn earnings(
    sandbox: &dyn Sandbox,
    graph: &UnlockGraph,
    unlock: &Unlock,
    incomes: &BTreeMap<Name, f64>,
) -> Option<Earnings> {
    let in_days =
        |amounts: &Amounts| amounts.iter().filter_map(|(id, &it)| Some(to_f64(it) / incomes.get(id)?)).sum::<f64>();
    let hosts = if unlock.hosts.is_empty() { vec![None] } else { unlock.hosts.iter().map(|it| Some(&**it)).collect() };
    let trials = hosts.into_iter().filter_map(|host| {
        let before = Vec::from_iter(graph.prerequisites(unlock).into_iter().chain(host));
        let setups = [sandbox.showcase(&before), sandbox.showcase(&[&before[..], &[&unlock.origin]].concat())];
        (setups[0] != setups[1]).then_some(())?;
        let [without, with] = setups.map(|setup| daily_gains(sandbox, &setup));
        let gains = with?.into_iter().zip(without?).map(|((id, with), (_, without))| (id, with - without));
        Some((host, Amounts::from_iter(gains.filter(|&(_, gain)| gain != Amount::ZERO))))
    });
    let (host, gains) = trials.min_by(|a, b| in_days(&b.1).total_cmp(&in_days(&a.1)))?;
    let is_priced = unlock.price.keys().all(|id| incomes.contains_key(id));
    let payback =
        Some(in_days(&gains)).filter(|&gain| gain > 0.0 && is_priced).map(|gain| in_days(&unlock.price) / gain);
    let payback = payback.map(|days| Amount::from_millionths((days.min(1e9) * 100.0).round() as i64 * 10_000));
    Some(Earnings { gains, host: host.map(String::from), payback })
}

/// Income less spending, including what overflows.
fn daily_gains(sandbox: &dyn Sandbox, setup: &serde_json::Value) -> Option<Vec<(Name, Amount)>> {
    let start = sandbox.begin(setup)?;
    let end = start.idle_until(start.tick() + DAYS * 24 * 60 * start.ticks_per_minute());
    let gains = end.takings().into_iter().zip(start.takings()).map(|(end, start)| (end - start) / i128::from(DAYS));
    let amounts = gains.map(|gain| Amount::from_millionths(i64::try_from(gain).unwrap_or(Amount::LIMIT.millionths())));
    Some(start.holdings().into_iter().map(|(id, ..)| id).zip(amounts).collect())
}
