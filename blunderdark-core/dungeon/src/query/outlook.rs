//! Net rates, and the time until a store is full or empty.

use alloc::collections::BTreeMap;
use core::ops::ControlFlow;

use blunderdark_kernel::{
    collections::Gather,
    content::{Index, Resource, ResourceKind},
    simulation::{Outlook, PaymentSource},
    values::{Amount, Name, Ticks},
};

use crate::{
    play::running_totals::{RunningTotals, running_totals},
    query::reporting,
    state::WorldRef,
};

/// The outlook of each currency.
pub(super) fn outlooks(world: WorldRef<'_>) -> BTreeMap<Name, Outlook> {
    let totals = running_totals(world);
    let currencies = reporting::resources_of(world, ResourceKind::Currency);
    currencies.map(|it| (world.content.ids.resources[it], outlook(world, &totals, it))).gather()
}

pub(super) fn outlook(world: WorldRef<'_>, totals: &RunningTotals, resource: Index<Resource>) -> Outlook {
    let (treasury, now) = (&world.treasury, world.now);
    let (income, spending) = (treasury.rate(resource) + totals.income.of(resource), totals.spending.of(resource));
    let has_limit = world.content.resources[resource].storage.is_some();
    let (mut full_in, mut empty_in) = (None, None);
    if income < spending {
        let available = treasury.available(resource, PaymentSource::Upkeep, now);
        empty_in = Course::of(world, totals, resource).ticks_until_short(available);
    } else if income > spending && has_limit {
        let (stock, limit) = (treasury.stock(resource, now), treasury.stores[resource.as_usize()].capacity);
        full_in = Course::of(world, totals, resource).ticks_until_full(stock, limit);
    }
    Outlook::new(income, spending, full_in, empty_in)
}

const DAY: usize = 24;

/// How a stock moves through a day. Production comes in at every tick. On the hour the payments are made, and then the
/// other gains come.
struct Course {
    /// The production of an hour.
    rate: Amount,
    /// The ticks in an hour.
    hour: u32,
    /// The ticks until the next hour strikes.
    first: u32,
    /// The payments and the gains of each hour, beginning with the next to strike.
    payments: [Amount; DAY],
    gains: [Amount; DAY],
}

/// The time up to and including the striking of an hour.
#[derive(Clone, Copy)]
struct Stretch {
    /// The ticks from now to its beginning.
    begins: u32,
    ticks: u32,
    /// The stock at its beginning, after the payments, and after the gains.
    opening: Amount,
    paid: Amount,
    closing: Amount,
}

impl Course {
    fn of(world: WorldRef<'_>, totals: &RunningTotals, resource: Index<Resource>) -> Self {
        let hour = world.content.calendar.hour();
        let next = world.now.next_multiple(hour, 1);
        let (mut payments, mut gains) = ([totals.spending.of(resource); DAY], [totals.income.of(resource); DAY]);
        for lump in totals.lumps.iter().filter(|it| it.resource == resource) {
            for (hour, sum) in (next.0 / hour.0..).zip(if lump.is_gain { &mut gains } else { &mut payments }) {
                *sum += if hour % lump.hours == 0 { lump.amount } else { Amount::ZERO } - lump.hourly;
            }
        }
        Self { rate: world.treasury.rate(resource), hour: hour.0, first: next.since(world.now).0, payments, gains }
    }

    fn produced_in(&self, ticks: u32) -> Amount {
        Amount::from_millionths(self.rate.millionths().saturating_mul(ticks.into()) / i64::from(self.hour))
    }

    fn stretch(&self, nth: usize, begins: u32, opening: Amount) -> Stretch {
        let (ticks, made) = if nth == 0 { (self.first, self.produced_in(self.first)) } else { (self.hour, self.rate) };
        let paid = opening + made - self.payments[nth % DAY];
        Stretch { begins, ticks, opening, paid, closing: paid + self.gains[nth % DAY] }
    }

    /// Finds the first stretch whose `slack` is negative. After the first hour, each day moves the stock by the same
    /// amount, so one day is walked to measure that, and the days in which the slack can't run out are skipped.
    fn find(&self, stock: Amount, slack: impl Fn(Stretch) -> Amount) -> Option<Stretch> {
        let first = self.stretch(0, 0, stock);
        if slack(first) < Amount::ZERO {
            return Some(first);
        }
        let walk_day = |begins: u32, mut stock| {
            let mut least = Amount::LIMIT;
            for nth in 1..=DAY {
                let stretch = self.stretch(nth, begins.saturating_add((nth as u32 - 1) * self.hour), stock);
                (least, stock) = (least.min(slack(stretch)), stretch.closing);
                if least < Amount::ZERO {
                    return ControlFlow::Break(stretch);
                }
            }
            ControlFlow::Continue((least, stock))
        };
        let (least, drift) = match walk_day(self.first, first.closing) {
            ControlFlow::Break(stretch) => return Some(stretch),
            ControlFlow::Continue((least, stock)) => (least, stock - first.closing),
        };
        let days = least.millionths().checked_div(drift.millionths().saturating_abs())? + 1;
        let skipped = u32::try_from(days).unwrap_or(u32::MAX).saturating_mul(DAY as u32 * self.hour);
        walk_day(self.first.saturating_add(skipped), first.closing + drift.times(days)).break_value()
    }

    fn ticks_until_short(&self, stock: Amount) -> Option<Ticks> {
        self.find(stock, |it| it.paid).map(|it| Ticks(it.begins.saturating_add(it.ticks)))
    }

    fn ticks_until_full(&self, stock: Amount, limit: Amount) -> Option<Ticks> {
        // The stock is highest either in the tick before the hour strikes or just after.
        let [early, usual] = [self.first, self.hour].map(|ticks| self.produced_in(ticks - 1));
        let peak = |it: Stretch| it.closing.max(it.opening + if it.ticks == self.hour { usual } else { early });
        let last = self.find(stock, |it| limit - peak(it) - Amount::from_millionths(1))?;
        let ticks = (0..last.ticks).find(|&ticks| last.opening + self.produced_in(ticks) >= limit);
        Some(Ticks(last.begins.saturating_add(ticks.unwrap_or(last.ticks))))
    }
}
