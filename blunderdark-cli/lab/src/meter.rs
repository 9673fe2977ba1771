//! Measuring a game while it is played.

use std::collections::{BTreeMap, VecDeque};

use blunderdark_core::{
    Amount, Amounts, Books, Digest, Event, Name, Span, Total,
    bot::{Autoplay, Mark},
    replay::{Delays, Rejection, Watcher},
};

use crate::{measure::STUCK_AFTER_DAYS, plan::Plan, record::GameDetails};

/// How many of a log's newly refused commands are described. The rest are mostly consequences of those.
const REFUSALS_KEPT: usize = 5;

type Measures = BTreeMap<String, Total>;

/// Watches one game and collects its measures.
pub struct Meter<'a> {
    plan: &'a Plan,
    pub details: GameDetails,
    measures: Measures,
    /// The stock samples that are still to be taken: the number of days played, and the tick at which that is reached.
    samples: VecDeque<(u32, u32)>,
    /// The ledger's totals at the start. They are subtracted at the end, since a game may begin from a save.
    opening: Measures,
    /// The last day on which something lasting was finished.
    progress_day: u32,
    held: u32,
    lost: u32,
}

impl<'a> Meter<'a> {
    pub fn starting_at<R: Autoplay>(state: &R, plan: &'a Plan) -> Self {
        let mut meter = Self::new(plan, state.tick().0, R::TICKS_PER_MINUTE, state.date().day, state.ledger());
        state.reached().into_iter().for_each(|milestone| meter.reach(milestone, state.date().day));
        meter.hour(state);
        meter
    }

    fn new(plan: &'a Plan, tick: u32, ticks_per_minute: u32, day: u32, ledger: BTreeMap<Name, Books>) -> Self {
        let tick_after = |days| tick.saturating_add(Span::days(days).in_ticks(ticks_per_minute).0);
        Self {
            plan,
            details: GameDetails::default(),
            measures: Measures::new(),
            samples: plan.samples().map(|days| (days, tick_after(days))).collect(),
            opening: ledger_measures(ledger),
            progress_day: day,
            held: 0,
            lost: 0,
        }
    }

    /// Records a measure, unless it already has a value.
    fn record(&mut self, measure: String, value: Amount) {
        self.measures.entry(measure).or_insert(value.into());
    }

    fn record_stocks(&mut self, stocks: Amounts, suffix: &str) {
        stocks.into_iter().for_each(|(id, stock)| self.record(format!("stock.{id}{suffix}"), stock));
    }

    fn reach(&mut self, milestone: Name, day: u32) {
        self.record(format!("reached.{milestone}"), Amount::ONE);
        self.record(format!("day.{milestone}"), whole(day));
        if self.plan.milestones.get(&milestone) == Some(&true) {
            self.details.victories.push(milestone);
            self.record("win".into(), Amount::ONE);
            self.record("victory-day".into(), whole(day));
        }
    }

    /// Marks a bot's game as stuck if it has not won and has made no progress for a long time.
    pub fn check_stuck(&mut self, last_day: u32) {
        if self.details.victories.is_empty() && last_day >= self.progress_day + STUCK_AFTER_DAYS {
            self.details.stuck = Some(format!("has not won, and finished nothing after day {}", self.progress_day));
        }
    }

    /// Records which of a log's commands were refused, and how far the replay fell behind the log. `delays` must list
    /// only the refusals that are new under this data.
    pub fn record_delays(&mut self, delays: &Delays, ticks_per_day: u32) {
        let describe = |it: &Rejection| format!("line {}, {}: {}", it.line, it.date, it.message);
        self.details.refused = delays.rejected.iter().take(REFUSALS_KEPT).map(describe).collect();
        self.details.stuck = delays.why_stuck();
        self.record("refused".into(), whole(delays.rejected.len() as u32));
        self.record("late".into(), ratio(delays.late.0, ticks_per_day));
    }

    pub fn finish<R: Autoplay>(mut self, state: &R) -> (GameDetails, Measures) {
        self.hour(state);
        self.record_stocks(state.resources(), "");
        self.into_totals(state.hash(), state.ledger())
    }

    fn into_totals(mut self, hash: Digest, ledger: BTreeMap<Name, Books>) -> (GameDetails, Measures) {
        let stuck = self.details.stuck.is_some().into();
        for (measure, count) in [("held", self.held), ("lost", self.lost), ("stuck", stuck)] {
            self.record(measure.into(), whole(count));
        }
        if self.held + self.lost > 0 {
            self.record("lost-share".into(), ratio(self.lost, self.held + self.lost));
        }
        for (measure, total) in ledger_measures(ledger) {
            let opening = self.opening.get(&measure).copied().unwrap_or_default();
            self.measures.insert(measure, total - opening);
        }
        (GameDetails { hash, ..self.details }, self.measures)
    }
}

impl<R: Autoplay> Watcher<R> for Meter<'_> {
    fn event(&mut self, event: Event<R::Happening>) {
        match R::mark(&event.what) {
            Some(Mark::Milestone(milestone)) => self.reach(milestone, event.date.day),
            Some(Mark::Progress) => self.progress_day = event.date.day,
            Some(Mark::Held) => self.held += 1,
            Some(Mark::Lost) => self.lost += 1,
            _ => {}
        }
    }

    fn wants_hours(&self) -> bool {
        true
    }

    fn hour(&mut self, state: &R) {
        if let Some((days, _)) = self.samples.pop_front_if(|&mut (_, tick)| tick <= state.tick().0) {
            self.record_stocks(state.resources(), &format!(".{days}"));
        }
    }
}

fn ledger_measures(ledger: BTreeMap<Name, Books>) -> Measures {
    let mut lines = BTreeMap::new();
    for (id, books) in ledger {
        lines.insert(format!("overflow.{id}"), books.overflow);
        for (word, side) in [("income", books.income), ("spending", books.spending)] {
            lines.insert(format!("{word}.{id}"), side.values().copied().sum());
            lines.extend(side.into_iter().map(|(source, total)| (format!("{word}.{id}.{source}"), total)));
        }
    }
    lines
}

fn whole(number: u32) -> Amount {
    Amount::whole(number.into())
}

fn ratio(part: u32, of: u32) -> Amount {
    Amount::from_millionths(whole(part).millionths() / i64::from(of))
}
