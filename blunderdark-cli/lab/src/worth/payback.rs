//! How soon an entry repays its price, from two quiet games that differ only in having it.
//!
//! Resources are compared at the rates that the game's own prices imply: an amount is worth its share of the median
//! price in that resource. So where the usual price is 60 Crystals or 30 Flux, one Flux is worth two Crystals.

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

/// The median price in each resource that anything is priced in.
pub fn usual_prices(unlocks: &[&Unlock]) -> Amounts {
    let mut prices = BTreeMap::<Name, Vec<Amount>>::new();
    for (&resource, &price) in unlocks.iter().flat_map(|it| &it.price).filter(|(_, price)| **price > Amount::ZERO) {
        prices.entry(resource).or_default().push(price);
    }
    let median = |mut prices: Vec<Amount>| {
        prices.sort();
        prices[prices.len() / 2]
    };
    prices.into_iter().map(|(resource, prices)| (resource, median(prices))).collect()
}

/// It is `None` if the entry can't be placed, or is in every showcase.
pub fn earnings(sandbox: &dyn Sandbox, graph: &UnlockGraph, unlock: &Unlock, usual: &Amounts) -> Option<Earnings> {
    let value = |amounts: &Amounts| {
        amounts.iter().filter_map(|(id, &it)| Some(to_f64(it) / to_f64(*usual.get(id)?))).sum::<f64>()
    };
    let hosts = if unlock.hosts.is_empty() { vec![None] } else { unlock.hosts.iter().map(|it| Some(&**it)).collect() };
    let trials = hosts.into_iter().filter_map(|host| {
        let before = Vec::from_iter(graph.prerequisites(unlock).into_iter().chain(host));
        let setups = [sandbox.showcase(&before), sandbox.showcase(&[&before[..], &[&unlock.origin]].concat())];
        (setups[0] != setups[1]).then_some(())?;
        let [without, with] = setups.map(|setup| daily_gains(sandbox, &setup));
        let gains = with?.into_iter().zip(without?).map(|((id, with), (_, without))| (id, with - without));
        Some((host, Amounts::from_iter(gains.filter(|&(_, gain)| gain != Amount::ZERO))))
    });
    let (host, gains) = trials.min_by(|a, b| value(&b.1).total_cmp(&value(&a.1)))?;
    let payback = Some(value(&gains)).filter(|&gain| gain > 0.0).map(|gain| value(&unlock.price) / gain);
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
