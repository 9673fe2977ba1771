//! Playing one game of a plan, and taking its measures.

use std::{
    collections::{BTreeMap, VecDeque},
    path::Path,
    sync::Arc,
};

use blunderdark_core::{
    Amount, Digest, Event, Name, Span, Stepper, Total,
    bot::{Autoplay, Mark},
    replay::{Delays, Divergence, Player, Rejection, Transcript, Watcher},
};
use serde::{Deserialize, Serialize};

use super::{
    experiment::Experiment,
    measure::STUCK_AFTER_DAYS,
    plan::{Plan, Seat},
};
use crate::{run::refusals, terminal::Failure};

/// How many of a log's newly refused commands are spelt out. The rest mostly follow from those.
const REFUSALS_KEPT: usize = 5;

/// One line of the journal.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub game: usize,
    pub story: Story,
    /// What is left out has the blank value of its kind.
    pub measures: BTreeMap<String, Total>,
    /// For the plan's content, its rules and this bot's priorities: a 1 for each that was used, and a 0 for the rest.
    pub used: [String; 3],
}

/// What there is to say of a game besides numbers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Story {
    pub hash: Digest,
    /// In the order in which they were won.
    pub victories: Vec<Name>,
    /// Why it is stuck, if it is.
    pub stuck: Option<String>,
    /// Where a log's game first differs from the same log's under the data before.
    pub divergence: Option<String>,
    /// The first of its commands that are refused and were not before.
    pub refused: Vec<String>,
    /// For a log: whether every checkpoint holds under this version of the data, up to one that ends it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verified: Option<bool>,
}

impl<R: Autoplay> Experiment<'_, R> {
    pub fn play(&self, game: usize) -> Result<Record, Failure> {
        let (plan, seat) = (&self.plan, self.plan.seat(game));
        let (state, scribe, priorities) = match plan.logs.get(seat.round) {
            Some(log) => {
                self.replay(Path::new(&log.path), &log.digest, seat).map(|(state, it)| (state, it, String::new()))?
            }
            None => self.autoplay(seat)?,
        };
        let bits = |list: usize, used: BTreeMap<Arc<str>, bool>| {
            flags(plan.usables[list].iter().map(|it| used.get(it.origin.as_str()) == Some(&true)))
        };
        let used = [bits(0, state.entries_used()), bits(1, state.rules_used()), priorities];
        let (story, measures) = scribe.finish(&state);
        Ok(Record { game, story, measures, used })
    }

    fn autoplay(&self, seat: Seat) -> Result<(R, Scribe<'_>, String), Failure> {
        let ((content, opening), seed) = (&self.tables[seat.version], self.plan.seed(seat));
        let (mut bot, state) =
            (self.sitting.bot::<R>(content, self.plan.bots[seat.player], seed)?, opening.begin(seed)?);
        let mut scribe = Scribe::beginning_at(&state, &self.plan);
        let (state, _) = self.sitting.play(&mut bot, Player::new(state.traced()), &mut scribe).finish();
        if scribe.story.victories.is_empty() && state.date().day >= scribe.progress_day + STUCK_AFTER_DAYS {
            scribe.story.stuck = Some(format!("has not won, and finished nothing after day {}", scribe.progress_day));
        }
        Ok((state, scribe, flags(bot.priorities().iter().map(|priority| priority.fired > 0))))
    }

    fn replay(&self, path: &Path, digest: &str, seat: Seat) -> Result<(R, Scribe<'_>), Failure> {
        let (held, found) = self.read_log(path)?;
        let log = &held.transcript;
        if found != digest {
            return Err(Failure::about(path, "this log has changed since the run began"));
        }
        let begin = |content: &Arc<R::Content>| {
            log.heading.begin(Arc::clone(content)).map_err(|it| Failure::about(path, it.message))
        };
        let (before, state) = (begin(&self.baseline)?, begin(&self.tables[seat.version].0)?);
        let end = state.tick().0.saturating_add(Span::days(self.plan.days).in_ticks(R::TICKS_PER_MINUTE).0);
        let end = if self.plan.is_cut_short { end } else { u32::MAX };

        let mut scribe = Scribe::beginning_at(&state, &self.plan);
        scribe.story.verified = Some(held.verify(&state).is_verified());
        if R::fingerprint(&self.baseline) != R::fingerprint(&self.tables[seat.version].0) {
            scribe.story.divergence =
                parting(log, [before, state.clone()]).filter(|it| it.tick.0 <= end).map(|it| describe(&it));
        }
        let (excused, mut player) =
            (refusals(log, self.baseline.clone()), Player::new(state.traced()).until(Span::ticks(end)));
        let mut delays = Delays::default();
        match self.plan.patience {
            Some(patience) => delays = log.play_patiently(patience, &excused, &mut player, &mut scribe),
            None => delays.rejected = log.play(&mut player, &mut scribe),
        }
        let refused: Vec<_> = delays.rejected.iter().filter(|it| !excused.contains(&it.index)).collect();
        let words = |it: &Rejection| format!("line {}, {}: {}", it.line, it.date, it.message);
        scribe.story.refused = refused.iter().take(REFUSALS_KEPT).map(|it| words(it)).collect();
        scribe.story.stuck = delays.stuck.as_ref().map(|it| format!("could not save up for {}", words(it)));
        scribe.note("refused", whole(refused.len() as u32));
        scribe.note("late", ratio(delays.late.0, Span::days(1).in_ticks(R::TICKS_PER_MINUTE).0));
        Ok((player.finish().0, scribe))
    }
}

fn parting<R: Autoplay>(log: &Transcript<R>, states: [R; 2]) -> Option<Divergence> {
    Divergence::find(states.map(|state| (state, Stepper::Fast, log.commands.iter().cloned())))
}

fn describe(Divergence { date, sides, fields, .. }: &Divergence) -> String {
    let line = sides[1].line.map(|line| format!("line {line}, ")).unwrap_or_default();
    let what =
        fields.iter().min_by_key(|field| field.values.iter().flatten().map(String::len).sum::<usize>()).map(|field| {
            let [before, after] = field.values.each_ref().map(|value| value.as_deref().unwrap_or("nothing"));
            format!("{} is {after:.60}, not {before:.60}", field.path)
        });
    format!("{line}{date}: {}", what.as_deref().unwrap_or("the events differ"))
}

fn flags(used: impl Iterator<Item = bool>) -> String {
    used.map(|is_used| if is_used { '1' } else { '0' }).collect()
}

fn whole(number: u32) -> Amount {
    Amount::whole(number.into())
}

fn ratio(part: u32, of: u32) -> Amount {
    Amount::from_millionths(whole(part).millionths() / i64::from(of))
}

/// Takes measures as a game goes on.
struct Scribe<'a> {
    plan: &'a Plan,
    story: Story,
    measures: BTreeMap<String, Total>,
    /// The days played at which stocks are still to be noted, each with its tick.
    samples: VecDeque<(u32, u32)>,
    /// What the ledger held at the start, which is no part of this game.
    opening: BTreeMap<String, Total>,
    progress_day: u32,
    held: u32,
    lost: u32,
}

impl<'a> Scribe<'a> {
    fn beginning_at<R: Autoplay>(state: &R, plan: &'a Plan) -> Self {
        let tick = |days| state.tick().0.saturating_add(Span::days(days).in_ticks(R::TICKS_PER_MINUTE).0);
        let (samples, progress_day) = (plan.samples().map(|days| (days, tick(days))).collect(), state.date().day);
        let (story, measures, held, lost) = Default::default();
        let mut scribe = Self { plan, story, measures, samples, opening: ledger(state), progress_day, held, lost };
        state.reached().into_iter().for_each(|milestone| scribe.reach(milestone, progress_day));
        scribe.hour(state);
        scribe
    }

    fn note(&mut self, measure: impl Into<String>, value: Amount) {
        self.measures.entry(measure.into()).or_insert(value.into());
    }

    fn reach(&mut self, milestone: Name, day: u32) {
        self.note(format!("reached.{milestone}"), Amount::ONE);
        self.note(format!("day.{milestone}"), whole(day));
        if self.plan.milestones.get(&milestone) == Some(&true) {
            self.story.victories.push(milestone);
            self.note("win", Amount::ONE);
            self.note("victory-day", whole(day));
        }
    }

    fn finish<R: Autoplay>(mut self, state: &R) -> (Story, BTreeMap<String, Total>) {
        self.hour(state);
        state.resources().into_iter().for_each(|(id, stock)| self.note(format!("stock.{id}"), stock));
        for (measure, count) in [("held", self.held), ("lost", self.lost), ("stuck", self.story.stuck.is_some().into())]
        {
            self.note(measure, whole(count));
        }
        if self.held + self.lost > 0 {
            self.note("lost-share", ratio(self.lost, self.held + self.lost));
        }
        for (measure, total) in ledger(state) {
            self.measures.insert(measure.clone(), total - self.opening.get(&measure).copied().unwrap_or_default());
        }
        (Story { hash: state.hash(), ..self.story }, self.measures)
    }
}

fn ledger(state: &impl Autoplay) -> BTreeMap<String, Total> {
    let mut lines = BTreeMap::new();
    for (id, books) in state.ledger() {
        lines.insert(format!("overflow.{id}"), books.overflow);
        for (word, side) in [("income", books.income), ("spending", books.spending)] {
            lines.insert(format!("{word}.{id}"), side.values().copied().sum());
            lines.extend(side.into_iter().map(|(source, total)| (format!("{word}.{id}.{source}"), total)));
        }
    }
    lines
}

impl<R: Autoplay> Watcher<R> for Scribe<'_> {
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
            state.resources().into_iter().for_each(|(id, stock)| self.note(format!("stock.{id}.{days}"), stock));
        }
    }
}
