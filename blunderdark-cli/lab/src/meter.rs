//! Measuring a game while it is played.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
};

use blunderdark_core::{
    Amount, Amounts, Books, Digest, Event, Name, Span, Total,
    bot::{Autoplay, Mark},
    replay::{Delays, Rejection, Watcher},
};
use serde_json::Value as Json;

use crate::{
    figures,
    measure::{MeasureKind, STUCK_AFTER_DAYS, split_day},
    plan::Plan,
    record::GameDetails,
    tally::EventTally,
};

/// How many of a log's newly refused commands are described. The rest are mostly consequences of those.
const REFUSALS_KEPT: usize = 5;

type Measures = BTreeMap<String, Total>;

/// A state, as measures read it. The costly parts are worked out only if a measure needs them.
struct Snapshot<'a> {
    stocks: Amounts,
    ledger: LazyCell<Measures, &'a dyn Fn() -> Measures>,
    report: LazyCell<Json, &'a dyn Fn() -> Json>,
}

/// Watches one game and collects its measures.
pub struct Meter<'a> {
    plan: &'a Plan,
    pub details: GameDetails,
    measures: Measures,
    /// The measures to read besides those that every game gets. Each has a day, or else is read at the end.
    asked: BTreeSet<&'a str>,
    /// The measures of the daily series, if this game has them.
    daily: Vec<String>,
    events: EventTally,
    /// The numbers of days played at which something is still to be read, latest first, each with its tick.
    stops: Vec<(u32, u32)>,
    /// The ledger's totals at the start. They are subtracted at the end, since a game may begin from a save.
    opening: Measures,
    /// The last day on which something lasting was finished.
    progress_day: u32,
    held: u32,
    lost: u32,
}

impl<'a> Meter<'a> {
    /// A meter of the measures that every game gets, of the plan's own measure and of its targets' measures.
    pub fn starting_at<R: Autoplay>(state: &R, plan: &'a Plan) -> Self {
        Self::new(plan, state.date().day, state.ledger()).begin(state)
    }

    /// A meter of all that a report shows, which also takes the plan's figures and, if asked, its daily series.
    pub fn in_full<R: Autoplay>(state: &R, plan: &'a Plan, has_series: bool) -> Self {
        let mut meter = Self::new(plan, state.date().day, state.ledger());
        meter.asked.extend(plan.figures.iter().map(String::as_str));
        meter.events.ask_for_outcomes();
        if has_series {
            let stocks = state.resources().into_keys().map(|id| format!("stock.{id}"));
            meter.daily = plan.series.measures.iter().cloned().chain(stocks).collect();
        }
        meter.begin(state)
    }

    fn new(plan: &'a Plan, day: u32, ledger: BTreeMap<Name, Books>) -> Self {
        Self {
            plan,
            details: GameDetails::default(),
            measures: Measures::new(),
            asked: plan.asked().map(String::as_str).collect(),
            daily: Vec::new(),
            events: EventTally::default(),
            stops: Vec::new(),
            opening: ledger_measures(ledger),
            progress_day: day,
            held: 0,
            lost: 0,
        }
    }

    fn begin<R: Autoplay>(mut self, state: &R) -> Self {
        self.schedule(state.tick().0, R::TICKS_PER_MINUTE);
        state.reached().into_iter().for_each(|milestone| self.reach(milestone, state.date().day));
        self.hour(state);
        self
    }

    fn schedule(&mut self, tick: u32, ticks_per_minute: u32) {
        let mut days = BTreeSet::from_iter(self.plan.samples());
        for (measure, day) in self.asked.iter().map(|measure| split_day(measure)) {
            self.events.ask(measure);
            days.extend(day);
        }
        if !self.daily.is_empty() {
            days.extend((0..=self.plan.days).step_by(self.plan.series.step.max(1) as usize));
        }
        let tick_after = |days| tick.saturating_add(Span::days(days).in_ticks(ticks_per_minute).0);
        self.stops = days.into_iter().rev().map(|days| (days, tick_after(days))).collect();
    }

    /// Takes what is due after this many days, or with `None` at the end.
    fn take_readings<R: Autoplay>(&mut self, state: &R, days: Option<u32>) {
        let report = || serde_json::to_value(state.report()).unwrap_or_default();
        let ledger = || ledger_measures(state.ledger());
        self.take(
            days,
            &Snapshot { stocks: state.resources(), ledger: LazyCell::new(&ledger), report: LazyCell::new(&report) },
        );
    }

    fn take(&mut self, days: Option<u32>, now: &Snapshot<'_>) {
        let suffix = match days {
            Some(days) => self.plan.samples().any(|it| it == days).then(|| format!(".{days}")),
            None => Some(String::new()),
        };
        if let Some(suffix) = suffix {
            now.stocks.iter().for_each(|(id, &stock)| self.record(format!("stock.{id}{suffix}"), stock));
        }
        let due = self.asked.iter().map(|&measure| (measure, split_day(measure))).filter(|(_, (_, day))| *day == days);
        let values = due.filter_map(|(measure, (base, _))| {
            // A count of nothing is 0 on a day that the game reached. At the end it is left out, which means the same.
            let blank = days.filter(|_| MeasureKind::of(base).blank() == 0.0).map(|_| Total::default());
            Some((measure.to_owned(), self.read(base, now).or(blank)?))
        });
        self.measures.extend(Vec::from_iter(values));
        if days.is_some_and(|days| days.is_multiple_of(self.plan.series.step)) {
            for measure in &self.daily {
                let value = self.read(measure, now);
                let value = value.or_else(|| (MeasureKind::of(measure).blank() == 0.0).then(Total::default));
                let text = self.details.series.entry(measure.clone()).or_default();
                let gap = if text.is_empty() { "" } else { " " };
                // Writing to a string can't fail.
                let _ = write!(text, "{gap}{}", value.map_or("-".into(), |it| it.to_string()));
            }
        }
    }

    /// The value of a measure so far, if it has one.
    fn read(&self, measure: &str, now: &Snapshot<'_>) -> Option<Total> {
        let attacks = self.held + self.lost;
        match measure.split_once('.').unwrap_or((measure, "")) {
            ("held", "") => Some(whole(self.held).into()),
            ("lost", "") => Some(whole(self.lost).into()),
            ("lost-share", "") => (attacks > 0).then(|| ratio(self.lost, attacks).into()),
            ("win" | "victory-day" | "stuck" | "refused" | "late" | "", "") | ("reached", _) => {
                self.measures.get(measure).copied()
            }
            ("day", id) if !id.is_empty() => self.measures.get(measure).copied(),
            ("events", _) if measure != "events.count" => self.events.totals.get(measure).copied(),
            ("income" | "spending" | "overflow", id) if !id.is_empty() => {
                Some(*now.ledger.get(measure)? - self.opening.get(measure).copied().unwrap_or_default())
            }
            ("overflow-share", id) => {
                let [overflow, income] = ["overflow", "income"].map(|side| self.read(&format!("{side}.{id}"), now));
                let share = (overflow?.millionths() * 1_000_000).checked_div(income?.millionths()).unwrap_or(0);
                Some(Amount::from_millionths(share as i64).into())
            }
            ("stock", id) if !id.is_empty() => match now.stocks.iter().find(|(own, _)| own.as_str() == id) {
                Some((_, &stock)) => Some(stock.into()),
                None => {
                    let mut stocks = figures::stocks(&now.report, &self.plan.resources);
                    stocks.find(|(own, _)| *own == id).and_then(|(_, stock)| figures::number(stock))
                }
            },
            _ => figures::at(&now.report, measure),
        }
    }

    /// Whether a bot has won the victory that has its id, or if there is none, any victory.
    pub fn has_won(&self, bot: Name) -> bool {
        let victories = &self.details.victories;
        !victories.is_empty() && (victories.contains(&bot) || self.plan.milestones.get(&bot) != Some(&true))
    }

    /// Records a measure, unless it already has a value.
    fn record(&mut self, measure: String, value: Amount) {
        self.measures.entry(measure).or_insert(value.into());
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
        self.take_readings(state, None);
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
        self.measures.append(&mut self.events.totals);
        (GameDetails { hash, ..self.details }, self.measures)
    }
}

impl<R: Autoplay> Watcher<R> for Meter<'_> {
    fn event(&mut self, event: Event<R::Happening>) {
        self.events.add(&event.what);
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
        while let Some((days, _)) = self.stops.pop_if(|&mut (_, tick)| tick <= state.tick().0) {
            self.take_readings(state, Some(days));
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
