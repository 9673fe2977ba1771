//! What `search` and `worth` load before they evolve a bot.

use std::sync::atomic::AtomicUsize;

use blunderdark_core::{Name, Span, bot::Autoplay};
use blunderdark_data::GameData;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{
    arena::{Arena, Recording},
    evolution::{dice, training_seed},
    objective::{MINUTES_A_DAY, Objective},
    referee::Referee,
    vocabulary::Vocabulary,
};
use crate::{
    Error, Experiment,
    measure::MeasureKind,
    plan::{Input, Plan},
    planning,
    simulator::SimulatorFor,
    tasks::Journal,
};

/// How many days a race may last unless it is told otherwise. It ends at its finish, so a long limit costs little.
const RACE_DAYS: u32 = 730;
/// The length of the first trial of the bots that a search could begin from.
const FIRST_TRIAL_DAYS: u32 = 100;

pub struct Setting {
    /// The plan of an experiment in which every bot plays the fresh seeds.
    pub plan: Plan,
    pub identity: Identity,
    pub data: GameData,
    pub objective: Objective,
    pub vocabulary: Vocabulary,
}

/// The inputs of a run, which tell it from any other.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Identity {
    pub ruleset: String,
    pub revision: u32,
    /// A checksum of all the data, and the command-line arguments that select it.
    pub digest: String,
    pub arguments: Vec<String>,
    pub check_in: Option<Span>,
    pub from: Option<Input>,
    pub first_seed: u32,
    pub seeds: usize,
    pub program: String,
}

impl Identity {
    /// `plan` must have one version of the data.
    pub fn of(plan: &Plan, experiment: &Experiment) -> Self {
        let version = &plan.versions[plan.versions.len() - 1];
        Self {
            ruleset: plan.ruleset.clone(),
            revision: plan.revision,
            digest: version.digest.clone(),
            arguments: version.arguments.clone(),
            check_in: plan.check_in,
            from: plan.from.clone(),
            first_seed: plan.first_seed,
            seeds: plan.rounds,
            program: experiment.program.clone(),
        }
    }
}

impl Setting {
    pub fn load<R: Autoplay>(experiment: &Experiment, most: bool, warn: &mut dyn FnMut(&str)) -> Result<Self, Error> {
        if !experiment.logs.is_empty() {
            return Err(Error::InvalidOptions("a search plays bots, so it takes no --logs"));
        }
        let data = experiment.load_one_version::<R>(warn)?;
        let is_race = !most && MeasureKind::of(&experiment.measure.to_lowercase()) == MeasureKind::Day;
        let days = experiment.days.or(is_race.then_some(RACE_DAYS));
        let everyone = Experiment { bots: Vec::new(), days, targets: None, ..experiment.clone() };
        let plan = planning::plan(&everyone, &mut SimulatorFor::<R>::default(), &mut |_| ())?;
        let content = data.content::<R>()?;
        experiment
            .bots
            .iter()
            .try_for_each(|&bot| blunderdark_files::new_bot::<R>(&content, bot, 0, None).map(drop))?;
        let objective = Objective::new(&plan, most);
        let vocabulary = Vocabulary::new(&data.json_of::<R>(), R::unlocks(&content), &objective);
        Ok(Self { identity: Identity::of(&plan, experiment), plan, data, objective, vocabulary })
    }

    pub fn referee<'a>(
        &'a self,
        arena: &'a dyn Arena,
        journal: Option<(&'a Journal, &'a str)>,
        on_game: &'a (dyn Fn() + Sync),
    ) -> Referee<'a> {
        Referee {
            arena,
            objective: &self.objective,
            journal,
            longest: self.objective.minutes(),
            on_game,
            played: AtomicUsize::new(0),
        }
    }

    pub fn fresh_seeds(&self) -> Vec<u64> {
        (u64::from(self.plan.first_seed)..).take(self.plan.rounds).collect()
    }

    pub fn priorities(&self, bot: Option<&Name>) -> Vec<Json> {
        bot.and_then(|bot| self.vocabulary.bots.get(bot)).cloned().unwrap_or_default()
    }

    /// A bot's game on the first fresh seed.
    pub fn record(&self, arena: &dyn Arena, bot: &[Json]) -> Result<Recording, Error> {
        let compiled = arena.compile(bot).ok_or(Error::InvalidOptions("the bot is not valid on its own"))?;
        arena.record(&compiled, self.plan.first_seed.into())
    }

    /// The bots to begin from, and the games that it took to choose them. They are those that are `named`, or else the
    /// one that does best in a trial game. A race's trial is made longer until some bot finishes it.
    pub fn starts(&self, named: &[Name], arena: &dyn Arena, seed: u64) -> Result<(Vec<Name>, usize), Error> {
        if !named.is_empty() {
            return Ok((named.to_vec(), 0));
        }
        let (referee, seed) = (self.referee(arena, None, &|| ()), training_seed(&mut dice(seed, "trial", 0)));
        let (bots, mut days) = (Vec::from_iter(&self.vocabulary.bots), FIRST_TRIAL_DAYS);
        loop {
            let play = |&(&id, bot): &(&Name, &Vec<Json>)| {
                Ok(referee.enter(bot).play(seed, days * MINUTES_A_DAY)?.map(|it| (it, id)))
            };
            let games: Vec<_> = bots.par_iter().map(play).collect::<Result<_, Error>>()?;
            let best = games.into_iter().flatten().min_by_key(|(game, _)| game.cost);
            if !self.objective.is_race()
                || days >= self.objective.days
                || best.as_ref().is_none_or(|it| it.0.value.is_some())
            {
                return Ok((best.map(|(_, id)| id).into_iter().collect(), referee.played()));
            }
            days *= 2;
        }
    }
}
