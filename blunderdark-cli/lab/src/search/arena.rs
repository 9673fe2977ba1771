//! Playing the bots of a search. This is the only part of a search that is compiled for each ruleset.

use std::{
    any::Any,
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::{
    Amount, Digest, Event, Name, Span,
    bot::{Autoplay, Bot, Mark, WaitReason},
    replay::{Player, Watcher},
};
use blunderdark_data::{Diagnostics, GameData};
use blunderdark_files::{StartingPoint, new_bot, play_days};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::objective::Objective;
use crate::{Error, Experiment, meter::Meter, plan::Plan};

/// The id of the bot that a search makes.
pub const FOUND: &str = "found";

/// A ruleset's content, with one bot.
pub type Compiled = Arc<dyn Any + Send + Sync>;

/// The result of one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    /// What the search minimises. See [`Objective`].
    pub cost: i64,
    /// The measure, if the game has a value for it.
    pub value: Option<Amount>,
    /// The hash of the last state, which shows whether an edit to a bot changed the game at all.
    pub hash: Digest,
    /// For each priority, `1` if it gave a command.
    pub fired: String,
}

/// A game in more detail.
pub struct Recording {
    pub log: String,
    /// For each priority, the day on which it first gave a command.
    pub first_days: Vec<Option<u32>>,
}

/// What a bot got in a game, and what held it up.
#[derive(Default)]
pub struct Inspection {
    /// The origins of the entries that the player had, and the ids of the milestones that it reached.
    pub had: BTreeSet<String>,
    /// Each resource, once for each day on which the bot could not afford something for lack of it.
    pub shortages: Vec<Name>,
}

pub trait Arena: Sync {
    /// It is `None` if the bot is not valid.
    fn compile(&self, priorities: &[Json]) -> Option<Compiled>;

    /// Plays a game. A race is given up after `minutes`.
    fn play(&self, bot: &Compiled, seed: u64, minutes: u32) -> Result<Game, Error>;

    fn record(&self, bot: &Compiled, seed: u64) -> Result<Recording, Error>;

    fn inspect(&self, bot: &Compiled, seed: u64, minutes: u32) -> Result<Inspection, Error>;

    /// A priority as a designer would write it.
    fn to_yaml(&self, priority: &Json) -> String;
}

pub struct ArenaFor<'a, R: Autoplay> {
    plan: &'a Plan,
    objective: &'a Objective,
    data: GameData,
    fingerprint: Digest,
    /// Copies of the game data that no thread is compiling a bot with. Copying it for each bot would be slower than a game.
    spare: Mutex<Vec<R::Definition>>,
    start: StartingPoint<R>,
}

impl<'a, R: Autoplay> ArenaFor<'a, R> {
    pub fn new(
        data: &GameData,
        experiment: &Experiment,
        plan: &'a Plan,
        objective: &'a Objective,
    ) -> Result<Self, Diagnostics> {
        let content = data.content::<R>()?;
        let (fingerprint, start) =
            (R::fingerprint(&content), StartingPoint::read(experiment.from.as_deref(), content)?);
        Ok(Self { plan, objective, data: data.clone(), fingerprint, spare: Mutex::default(), start })
    }

    fn begin(&self, bot: &Compiled, seed: u64) -> Result<(Bot<R>, R), Error> {
        let content = bot.clone().downcast().expect("a bot is played by the arena that compiled it");
        let bot = new_bot::<R>(&content, found(), seed, self.plan.check_in)?;
        Ok((bot, self.start.begin_with(content, seed)?))
    }

    /// Plays until a milestone of the objective is reached, or `minutes` have passed. `after_command` is shown the bot
    /// and the game after each command.
    fn race(
        &self,
        bot: &mut Bot<R>,
        player: Player<R>,
        minutes: u32,
        after_command: &mut dyn FnMut(&Bot<R>, &R),
    ) -> (Player<R>, Option<(u32, u32)>) {
        let (goals, first) = (&self.objective.milestones, player.state());
        let began = first.tick().0;
        let reached = first.reached().iter().any(|it| goals.contains(it)).then(|| (began, first.date().day));
        let mut finish = FinishLine { goals, reached };
        let mut player = player.until(Span::ticks(began.saturating_add(minutes.saturating_mul(R::TICKS_PER_MINUTE))));
        while finish.reached.is_none()
            && !player.state().is_lost()
            && !player.has_stopped()
            && player.play(&bot.choose(player.state().view()), &mut finish).is_ok()
        {
            after_command(bot, player.state());
        }
        (player, finish.reached.map(|(tick, day)| ((tick - began) / R::TICKS_PER_MINUTE, day)))
    }

    /// How near a game is to the nearest milestone of the objective, from 0 to 1.
    fn progress(&self, state: &R) -> f64 {
        let towards = |&milestone: &Name| {
            let goals = R::goals(state.view(), milestone);
            goals.iter().map(|goal| goal.progress() as f64 / 1000.0).sum::<f64>() / goals.len().max(1) as f64
        };
        self.objective.milestones.iter().map(towards).fold(0.0, f64::max)
    }
}

pub fn found() -> Name {
    Name::from_words(format_args!("{FOUND}"))
}

/// Notes the tick and the day at which the first of some milestones is reached.
struct FinishLine<'a> {
    goals: &'a [Name],
    reached: Option<(u32, u32)>,
}

impl<R: Autoplay> Watcher<R> for FinishLine<'_> {
    fn event(&mut self, event: Event<R::Happening>) {
        if matches!(R::mark(&event.what), Some(Mark::Milestone(it)) if self.goals.contains(&it)) {
            self.reached.get_or_insert((event.tick.0, event.date.day));
        }
    }
}

impl<R: Autoplay> Arena for ArenaFor<'_, R> {
    fn compile(&self, priorities: &[Json]) -> Option<Compiled> {
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let unused = spare().pop();
        let mut definition = unused.or_else(|| self.data.definition::<R>().cloned())?;
        let is_read = R::put_bot(&mut definition, &json!({"id": FOUND, "priorities": priorities})).is_ok();
        // Bots are no part of the fingerprint.
        let content = is_read.then(|| R::build_content(&definition, self.fingerprint));
        spare().push(definition);
        Some(Arc::new(content?.ok()?))
    }

    fn play(&self, bot: &Compiled, seed: u64, minutes: u32) -> Result<Game, Error> {
        let ((mut bot, state), objective) = (self.begin(bot, seed)?, self.objective);
        let (state, cost, value) = if objective.is_race() {
            let (player, finish) = self.race(&mut bot, Player::new(state), minutes, &mut |_, _| ());
            let cost = finish.map_or_else(|| objective.cost_of_miss(self.progress(player.state())), |it| it.0.into());
            (player.finish().0, cost, finish.map(|(_, day)| Amount::whole(day.into())))
        } else {
            let mut meter = Meter::starting_at(&state, self.plan);
            let (state, _) = play_days(&mut bot, Player::new(state), self.plan.days, &mut meter).finish();
            meter.check_stuck(state.date().day);
            let value = meter.finish(&state).1.get(&objective.measure).map(|it| it.clamped());
            (state, objective.cost_of(value), value)
        };
        let fired = bot.priorities().iter().map(|it| if it.fired > 0 { '1' } else { '0' }).collect();
        Ok(Game { cost, value, hash: state.hash(), fired })
    }

    fn record(&self, bot: &Compiled, seed: u64) -> Result<Recording, Error> {
        let (mut bot, state) = self.begin(bot, seed)?;
        let start = self.start.log_start(&state, seed);
        let mut first_days = vec![None; bot.priorities().len()];
        let mut note = |bot: &Bot<R>, state: &R| {
            let fired = first_days.iter_mut().zip(bot.priorities()).filter(|(_, priority)| priority.fired > 0);
            fired.for_each(|(day, _)| _ = day.get_or_insert(state.date().day));
        };
        let (player, _) =
            self.race(&mut bot, Player::new(state).recording(&start), self.objective.minutes(), &mut note);
        Ok(Recording { log: player.finish().1, first_days })
    }

    fn inspect(&self, bot: &Compiled, seed: u64, minutes: u32) -> Result<Inspection, Error> {
        let ((mut bot, state), mut shortages, mut today) = (self.begin(bot, seed)?, Vec::new(), 0);
        let (player, _) = self.race(&mut bot, Player::new(state.traced()), minutes, &mut |bot, state| {
            if std::mem::replace(&mut today, state.date().day) < today {
                let lacking = bot.waits(state.view()).into_iter().filter_map(|wait| match wait.reason {
                    WaitReason::CannotAfford { resource, .. } | WaitReason::Savings { resource, .. } => Some(resource),
                    _ => None,
                });
                shortages.extend(BTreeSet::from_iter(lacking));
            }
        });
        let used = player.state().entries_used().into_iter().filter(|(_, is_used)| *is_used).map(|it| it.0.to_string());
        let reached = player.state().reached().into_iter().map(|id| id.to_string());
        Ok(Inspection { had: used.chain(reached).collect(), shortages })
    }

    fn to_yaml(&self, priority: &Json) -> String {
        self.data.priority_to_yaml::<R>(priority).unwrap_or_default()
    }
}
