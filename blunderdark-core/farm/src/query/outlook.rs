//! Where each stock is heading: its net rate, and when its store will be full or empty.
//!
//! A stock has a steady income, and lumps that come or go at fixed hours: the meals, and the periodic rules that need no
//! luck. The times are found by playing those lumps forward, as things stand now.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    simulation::Outlook,
    values::{Amount, Name, Tick, Ticks, Total},
};

use crate::{
    play::triggers,
    rules::{
        effect::{Effect, FarmEffect},
        rule::{Listener, Rule, Trigger},
        stat::Stat,
    },
    state::{Subject, WorldRef, zombie::Duty},
};

/// The most lumps that are played for one stock. Whatever lies beyond them is estimated from the net rate.
const MOST_LUMPS: usize = 400;

/// An amount that comes, or goes if it is negative, at regular times.
#[derive(Clone, Copy)]
struct Lump {
    resource: Index<Resource>,
    amount: Amount,
    /// The amount on the next occasion, which can differ for meals.
    first: Amount,
    next: Tick,
    period: Ticks,
}

/// The outlook of one resource.
pub(super) fn of(world: WorldRef<'_>, resource: Index<Resource>) -> Outlook {
    let meal = |who| if resource == world.content.settings.food { world.stats().meal(who) } else { Amount::ZERO };
    Stock::of(world, resource, &lumps(world, &meal)).outlook()
}

/// The outlook of each resource that comes or goes regularly, except tallies. `meal` gives a zombie's meal.
pub(super) fn all(world: WorldRef<'_>, meal: &dyn Fn(usize) -> Amount) -> BTreeMap<Name, Outlook> {
    let (content, lumps, mut all) = (world.content, lumps(world, meal), BTreeMap::new());
    for resource in content.ids.resources.indices().filter(|&it| content.resources[it].kind != ResourceKind::Tally) {
        if world.treasury.rate(resource) > Amount::ZERO || lumps.iter().any(|it| it.resource == resource) {
            all.insert(content.ids.resources[resource], Stock::of(world, resource, &lumps).outlook());
        }
    }
    all
}

/// Lists the lumps of every resource, in the order in which they happen within an hour.
fn lumps(world: WorldRef<'_>, meal: &dyn Fn(usize) -> Amount) -> Vec<Lump> {
    let (content, morning, mut lumps) = (world.content, world.content.next_morning(world.now), Vec::new());
    let (mut amount, mut first) = (Amount::ZERO, Amount::ZERO);
    for (who, zombie) in world.zombies.iter().enumerate().filter(|it| it.1.duty != Duty::Stored) {
        let meal = meal(who);
        amount -= meal;
        first -= if zombie.is_fed || morning < zombie.meal_due { Amount::ZERO } else { meal };
    }
    lumps.push(Lump { resource: content.settings.food, amount, first, next: morning, period: content.day() });
    for hour in 0..24 {
        for &Listener { rule, owner, holder } in content.listeners.row(hour) {
            // A rule is listed under each hour on which it can fall, and is counted at the first.
            if world.is_held(owner, holder) && content.rules[rule].trigger.slot() == Some(hour) {
                add_lumps(world, rule, &mut lumps);
            }
        }
    }
    lumps.retain(|it| it.amount != Amount::ZERO);
    lumps
}

/// Adds what a periodic rule pays, gives and takes, unless it depends on luck. A rule that can't be paid for now still
/// wants its cost, but gives nothing.
fn add_lumps(world: WorldRef<'_>, index: Index<Rule>, lumps: &mut Vec<Lump>) {
    let (rule, hour) = (&world.content.rules[index], world.content.calendar.hour().0);
    let Trigger::Every(hours, offset) = rule.trigger else { return };
    let moves = |it: &Effect| matches!(it, Effect::Farm(FarmEffect::Gain(_) | FarmEffect::Lose(_)));
    if rule.chance.is_some()
        || rule.is_unasked && world.is_quiet
        || rule.cost.is_empty() && !rule.effects.iter().any(moves)
    {
        return;
    }
    // A cooldown is shared, so the rule acts once, at the first of its hours after that is over.
    let times = triggers::payments(world, rule).min(if rule.cooldown.is_some() { 1 } else { usize::MAX });
    let every = Ticks(hours.saturating_mul(hour));
    let period = Ticks(rule.cooldown.map_or(1, |it| it.0.div_ceil(every.0).max(1)).saturating_mul(every.0));
    let (from, offset) =
        (world.rule_states.get((), index).ready.max(world.now + Ticks(1)), offset.saturating_mul(hour));
    let next = Tick(offset) + Ticks(from.0.saturating_sub(offset).div_ceil(every.0).saturating_mul(every.0));
    let mut add = |(resource, each): (_, Amount), sign: i64| {
        let amount = each.times(times as i64).min(Amount::LIMIT).times(sign);
        lumps.push(Lump { resource, amount, first: amount, next, period });
    };
    rule.cost.iter().for_each(|it| add(it, -1));
    for effect in rule.effects.iter().filter(|_| triggers::can_pay_upkeep(world, &rule.cost)) {
        if let Effect::Farm(FarmEffect::Gain(gains)) = effect {
            world.stats().gains(gains, rule.goods).iter().for_each(|it| add(it, 1));
        } else if let Effect::Farm(FarmEffect::Lose(losses)) = effect {
            losses.iter().for_each(|it| add(it, -1));
        }
    }
}

/// A stock that is played forward. The food in troughs counts as part of it, and the troughs are taken to be refilled.
struct Stock {
    now: Tick,
    hour: Ticks,
    amount: Amount,
    capacity: Option<Amount>,
    rate: Amount,
    lumps: Vec<Lump>,
    perishing: Option<Perishing>,
}

/// What decides how much of a perishable stock spoils at each midnight.
struct Perishing {
    days: usize,
    share: Amount,
    midnight: Tick,
    day: Ticks,
    /// All that has come in, up to now and up to each of the last few midnights.
    intake: Total,
    midnights: Vec<Total>,
}

impl Stock {
    fn of(world: WorldRef<'_>, resource: Index<Resource>, lumps: &[Lump]) -> Self {
        let (content, in_troughs) = (world.content, world.in_troughs(resource));
        let perishing = content.settings.keeps.iter().find(|it| it.0 == resource).map(|&(_, days)| Perishing {
            days: days.into(),
            share: world.stats().chance(Subject::Farm, Stat::Spoilage(resource)).0,
            midnight: world.now.next_multiple(content.day(), 1),
            day: content.day(),
            intake: world.treasury.as_of(world.now).intake(resource),
            midnights: world.intake.get(&resource).cloned().unwrap_or_default(),
        });
        let capacity = world.treasury.stores[resource.as_usize()].capacity + in_troughs;
        Self {
            now: world.now,
            hour: content.calendar.hour(),
            amount: world.stock(resource) + in_troughs,
            capacity: content.resources[resource].storage.map(|_| capacity),
            rate: world.treasury.rate(resource),
            lumps: lumps.iter().filter(|it| it.resource == resource).copied().collect(),
            perishing: perishing.filter(|it| it.share > Amount::ZERO),
        }
    }

    fn outlook(mut self) -> Outlook {
        let hourly = |sign: i64| {
            let each = self.lumps.iter().map(|it| (it.amount.times(sign), it.period.0 / self.hour.0));
            each.filter(|it| it.0 > Amount::ZERO)
                .map(|(amount, hours)| Amount::product([amount], hours))
                .sum::<Amount>()
        };
        let (income, spending, began) = (self.rate + hourly(1), hourly(-1), self.now);
        let is_rising = income > spending && self.capacity.is_some();
        let end = (is_rising || income < spending).then(|| self.end(income - spending)).flatten();
        let left = end.filter(|&it| it != Tick::NEVER).map(|it| it.since(began));
        Outlook::new(income, spending, left.filter(|_| is_rising), left.filter(|_| !is_rising))
    }

    /// The first tick at which a rising stock fills its store, or a falling one fails to cover a payment.
    fn end(&mut self, net: Amount) -> Option<Tick> {
        let goal = self.capacity.filter(|_| net > Amount::ZERO);
        // In this many days a stock that spoils outright has settled, and if it isn't full by then it never will be.
        let settling = self.perishing.as_ref().filter(|it| goal.is_some() && it.share == Amount::ONE);
        let longest = self.lumps.iter().map(|it| it.period).max().unwrap_or_default();
        let settled = settling.map_or(Tick::NEVER, |it| it.midnight + Ticks(it.day.0 * (it.days as u32 + 1)) + longest);
        for _ in 0..MOST_LUMPS {
            self.skip(net, goal);
            let midnight = self.perishing.as_ref().map_or(Tick::NEVER, |it| it.midnight);
            let next = self.lumps.iter().map(|it| it.next).fold(midnight, Tick::min);
            let full = goal.map(|goal| self.after(goal - self.amount, self.rate));
            if full.is_some_and(|it| it <= next) || next >= settled {
                return full.filter(|&it| it <= next);
            }
            self.receive(self.accrual(next.since(self.now)));
            self.now = next;
            if next == midnight {
                self.spoil();
            }
            for index in 0..self.lumps.len() {
                let lump = self.lumps[index];
                if lump.next == next {
                    if self.amount + lump.first < Amount::ZERO && goal.is_none() {
                        return Some(next);
                    }
                    self.receive(lump.first);
                    self.lumps[index] = Lump { first: lump.amount, next: next + lump.period, ..lump };
                    if goal.is_some_and(|goal| self.amount >= goal) {
                        return Some(next);
                    }
                }
            }
        }
        match goal {
            Some(goal) => self.perishing.is_none().then(|| self.after(goal - self.amount, net)),
            None => Some(self.after(self.amount, -net)),
        }
    }

    /// Jumps over a stretch in which the stock is sure to stay clear of both empty and full.
    fn skip(&mut self, net: Amount, goal: Option<Amount>) {
        // The lumps keep the stock within this much of the straight line of its net rate.
        let swing = self.lumps.iter().map(|it| it.amount.max(-it.amount)).sum::<Amount>().times(2);
        let [below, above] = [self.amount, self.capacity.unwrap_or(Amount::LIMIT) - self.amount].map(|it| it - swing);
        if self.perishing.is_some() || self.lumps.is_empty() || below.min(above) <= Amount::ZERO {
            return;
        }
        let until = if goal.is_some() { self.after(above, net) } else { self.after(below, -net) };
        let until = Tick(until.0 - 1).max(self.now);
        self.amount += self.accrual(until.since(self.now));
        for lump in self.lumps.iter_mut().filter(|it| it.next <= until) {
            let more = until.since(lump.next).0 / lump.period.0;
            self.amount += lump.first + lump.amount.times(more.into());
            (lump.first, lump.next) = (lump.amount, lump.next + Ticks(more * lump.period.0) + lump.period);
        }
        self.now = until;
    }

    fn accrual(&self, ticks: Ticks) -> Amount {
        Amount::product([self.rate, Amount::whole(ticks.0.into())], self.hour.0)
    }

    /// The first tick by which an hourly `rate` has brought `amount`.
    fn after(&self, amount: Amount, rate: Amount) -> Tick {
        let [amount, rate] = [amount, rate].map(|it| u128::from(it.millionths().max(0).unsigned_abs()));
        match (amount, rate) {
            (0, _) => self.now,
            (_, 0) => Tick::NEVER,
            _ => self.now + Ticks((amount * u128::from(self.hour.0)).div_ceil(rate).try_into().unwrap_or(u32::MAX)),
        }
    }

    /// Adds as much as fits, or for a negative amount, takes as much as there is.
    fn receive(&mut self, amount: Amount) {
        let room = (self.capacity.unwrap_or(Amount::LIMIT) - self.amount).max(Amount::ZERO);
        let change = amount.clamp(-self.amount, room);
        self.amount += change;
        self.perishing.iter_mut().for_each(|it| it.intake = it.intake + change.max(Amount::ZERO));
    }

    /// Spoils what is old at midnight, as `play::spoilage` does.
    fn spoil(&mut self) {
        let Some(Perishing { days, share, midnight, day, intake, midnights }) = &mut self.perishing else { return };
        *midnight = *midnight + *day;
        midnights.push(*intake);
        if let Some(by_then) = midnights.drain(..midnights.len().saturating_sub(*days)).next_back() {
            let old = self.amount - (*intake - by_then).clamped().max(Amount::ZERO);
            self.amount -= Amount::product([old.max(Amount::ZERO), *share], 1);
        }
    }
}
