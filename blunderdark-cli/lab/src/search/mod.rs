//! Evolving the bot that does best by a measure. This is `blunderdark search`.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_lab::{Experiment, search::Search};
//!
//! # let folder = tempfile::tempdir()?;
//! # let out = folder.path();
//! let experiment = Experiment { measure: "income.gold".into(), days: Some(2), seeds: 2, ..Experiment::new(out) };
//! let search = Search { most: true, games: Some(60), ..Search::new(experiment) };
//! let answer = search.run::<Dungeon>(|_progress| (), |warning| eprintln!("{warning}"))?;
//!
//! assert!(answer.summary.is_some_and(|summary| summary.games <= 60));
//! assert!(out.join("bot.yaml").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod arena;
mod checkpoint;
pub(crate) mod evolution;
mod mutation;
pub(crate) mod objective;
pub(crate) mod referee;
mod report;
pub(crate) mod setting;
pub(crate) mod vocabulary;

use std::{path::Path, time::Duration};

use blunderdark_core::{Amount, Name, bot::Autoplay};
use blunderdark_data::Target;
use blunderdark_files::OutputKind;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use self::report::{FoundPriority, Restart, SearchSummary};
use self::{
    arena::{Arena, ArenaFor, found},
    checkpoint::Standing,
    evolution::{Budget, Evolution, Improvement, TRAINING_SEEDS, dice, training_seed},
    objective::Objective,
    referee::Referee,
    setting::{Identity, Setting},
};
use crate::{
    Answer, Error, Experiment, Progress, json,
    plan::MAX_GAMES,
    tasks::{Counter, Deadline, Draft, Run, TaskPlan, on_pool},
};

/// The budget if none is given.
const DEFAULT_GAMES: usize = 20_000;
/// The games for each restart, if the number of restarts is not given.
const GAMES_A_RESTART: usize = 5_000;
/// The restarts under a limit on time, if their number is not given.
const TIMED_RESTARTS: usize = 2;
const MAX_RESTARTS: usize = 1_000;
/// The share of a limit on time that is spent evolving. The rest is for pruning and for the fresh seeds.
const EVOLVING_SHARE: f64 = 0.75;
/// The games that are kept back for each priority, to tidy the bot and to measure what each priority does.
const GAMES_TO_TIDY: usize = 20;
/// The seeds on which the best of several restarts is chosen.
const VALIDATION_SEEDS: usize = 12;
/// A restart with at least this many games keeps a checkpoint.
const GAMES_FOR_CHECKPOINTS: usize = 2_000;
/// The validation seeds of such a restart, on which its checkpoints are judged too.
const CHECKPOINT_SEEDS: usize = 32;

/// A search for the bot that gets the least, or the most, of a measure.
///
/// Begin with [`Search::new`], and change the fields that you need. More fields will be added.
#[derive(Clone)]
pub struct Search {
    /// The data, the measure, how games are played, and where the answer goes.
    ///
    /// The restarts begin from its `bots` in turn, or else from the best bot in the data. Its seeds are the fresh seeds,
    /// which no restart trains on. Its `targets` on the measure are held against the bot that is found.
    pub experiment: Experiment,
    /// Whether more of the measure is better.
    pub most: bool,
    /// The most games to play, counting every game. It is 20,000 if there is no `time` either.
    pub games: Option<usize>,
    /// About how long to search for. The result then depends on the machine's speed.
    pub time: Option<Duration>,
    /// The seed of the search's own random numbers.
    pub seed: u64,
    /// How many independent searches share the budget. The default is one for each 5,000 games.
    pub restarts: Option<usize>,
}

/// The first task plays the starting bot on the fresh seeds, and each of the others is a restart.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct SearchPlan {
    identity: Identity,
    objective: Objective,
    targets: Vec<Target>,
    seed: u64,
    /// The bots that the restarts begin from, in turn.
    starts: Vec<Name>,
    /// The games that were played to choose those.
    trial_games: usize,
    restarts: usize,
    games_a_restart: usize,
    milliseconds: Option<u64>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RestartResult {
    games: usize,
    priorities: Vec<PriorityResult>,
    history: Vec<Improvement>,
    /// The mean cost on the training seeds at the end, and on the validation seeds.
    training: i64,
    validation: i64,
    fresh: Vec<Option<Amount>>,
    log: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct PriorityResult {
    yaml: String,
    is_new: bool,
    first_day: Option<u32>,
    /// The rise in cost without it.
    rise: Option<i64>,
}

impl TaskPlan for SearchPlan {
    const COMMAND: &str = "search";
    const FILES: &[(&str, OutputKind)] = &[report::BOT, report::LOG];
    type Result = RestartResult;
    type Summary = SearchSummary;

    fn tasks(&self) -> usize {
        1 + self.restarts.clamp(1, MAX_RESTARTS)
    }

    fn conclude(&self, results: Vec<RestartResult>) -> Draft<SearchSummary> {
        report::draft(self, &results[0], &results[1..])
    }
}

impl Search {
    /// A search for the least of the experiment's measure, in 20,000 games.
    pub fn new(experiment: Experiment) -> Self {
        Self { experiment, most: false, games: None, time: None, seed: 1, restarts: None }
    }

    /// Searches, and writes `bot.yaml`, `game.jsonl`, `summary.json` and `report.html`. Running an interrupted search
    /// again resumes it.
    ///
    /// `progress` is called after each game, from the thread that played it. `warn` is given finished messages.
    pub fn run<R: Autoplay>(
        &self,
        mut progress: impl FnMut(Progress) + Send,
        mut warn: impl FnMut(&str),
    ) -> Result<Answer<SearchSummary>, Error> {
        let setting = Setting::load::<R>(&self.experiment, self.most, &mut warn)?;
        let arena = ArenaFor::<R>::new(&setting.data, &self.experiment, &setting.plan, &setting.objective)?;
        on_pool(&self.experiment, || self.search(&setting, &arena, &mut progress))
    }

    fn plan(&self, setting: &Setting, arena: &dyn Arena) -> Result<SearchPlan, Error> {
        let games = self.games.unwrap_or(if self.time.is_some() { MAX_GAMES } else { DEFAULT_GAMES });
        let usual = if self.games.is_none() && self.time.is_some() { TIMED_RESTARTS } else { games / GAMES_A_RESTART };
        let (restarts, fresh) = (self.restarts.unwrap_or(usual.max(1)), setting.plan.rounds);
        if games > MAX_GAMES {
            return Err(Error::TooLarge { limit: MAX_GAMES, unit: "games" });
        }
        if !(1..=MAX_RESTARTS).contains(&restarts) {
            return Err(Error::TooLarge { limit: MAX_RESTARTS, unit: "restarts, and at least one" });
        }
        let targets =
            self.experiment.targets.as_ref().map(|path| read_targets(path, setting)).transpose()?.unwrap_or_default();
        let (starts, trial_games) = setting.starts(&self.experiment.bots, arena, self.seed)?;
        let least = trial_games + fresh + restarts * (TRAINING_SEEDS + final_games(restarts, fresh));
        if games < least {
            return Err(Error::TooFewGames { least });
        }
        Ok(SearchPlan {
            identity: setting.identity.clone(),
            objective: setting.objective.clone(),
            targets,
            seed: self.seed,
            starts,
            trial_games,
            restarts,
            games_a_restart: (games - trial_games - fresh) / restarts,
            milliseconds: self.time.map(|time| time.as_millis() as u64),
        })
    }

    fn search(
        &self,
        setting: &Setting,
        arena: &dyn Arena,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Answer<SearchSummary>, Error> {
        let plan = self.plan(setting, arena)?;
        let run = Run::open(&plan, &self.experiment)?;
        let games = |&task: &usize| if task == 0 { setting.plan.rounds } else { plan.games_a_restart };
        let (missing, threads) = (run.missing(), rayon::current_num_threads());
        let counter = Counter::new(missing.iter().map(games).sum(), progress);
        let count = || counter.add(1);
        // Restarts that have to take turns on the threads share the time.
        let turns = missing.iter().filter(|&&task| task > 0).count().div_ceil(threads).max(1);
        run.complete(&|task| {
            let referee = setting.referee(arena, Some((&run.journal, "game")), &count);
            let start = setting.priorities(plan.starts.get(task.saturating_sub(1) % plan.starts.len().max(1)));
            if task == 0 {
                let fresh = referee.values(&start, &setting.fresh_seeds())?;
                return Ok(RestartResult { games: referee.played(), fresh, ..RestartResult::default() });
            }
            restart(&plan, task, setting, &referee, start, self.time.map(|time| time / turns as u32))
        })
    }
}

/// The targets that are on the search's measure, and are for every bot or for the bot that is found.
fn read_targets(path: &Path, setting: &Setting) -> Result<Vec<Target>, Error> {
    let (own, bots) =
        ([setting.plan.measure.clone()], Vec::from_iter(setting.plan.bots.iter().copied().chain([found()])));
    let mut targets =
        Target::read_with(path, &|written| Ok(Target::measure_among(written, &own).unwrap_or(written).into()), &bots)?;
    targets.retain(|it| it.measure == own[0] && (it.bots.is_empty() || it.bots.contains(&found())));
    if targets.is_empty() {
        return Err(Error::in_file(
            path,
            format_args!("none of these targets is on `{}` for the bot `{}`", own[0], found()),
        ));
    }
    Ok(targets)
}

/// The games that a restart plays after its bot is final: on the validation seeds, on the fresh seeds, and for the log.
fn final_games(restarts: usize, fresh: usize) -> usize {
    fresh + 1 + if restarts > 1 { VALIDATION_SEEDS } else { 0 }
}

fn restart(
    plan: &SearchPlan,
    task: usize,
    setting: &Setting,
    referee: &Referee<'_>,
    start: Vec<Json>,
    time: Option<Duration>,
) -> Result<RestartResult, Error> {
    // A comparison can't be cut short, so comparisons would carry a search of slow games far past a limit on time.
    let has_checkpoint = time.is_none() && plan.games_a_restart >= GAMES_FOR_CHECKPOINTS;
    // Evolving, tidying and pruning each end with a comparison, and the last validation has more seeds.
    let checking = if has_checkpoint { 4 * (CHECKPOINT_SEEDS + TRAINING_SEEDS) } else { 0 };
    let games = plan.games_a_restart - final_games(plan.restarts, setting.plan.rounds) - checking;
    let budget = |share| Budget { games, deadline: Deadline::after(time.map(|time| time.mul_f64(share))) };
    let (evolving, pruning) = (budget(EVOLVING_SHARE), budget((1.0 + EVOLVING_SHARE) / 2.0));
    let mut evolution = Evolution::new(referee, &setting.vocabulary, start.clone(), dice(plan.seed, "restart", task))?;
    let (count, mut dice) =
        (if has_checkpoint { CHECKPOINT_SEEDS } else { VALIDATION_SEEDS }, dice(plan.seed, "validation", 0));
    let seeds = Vec::from_iter((0..count).map(|_| training_seed(&mut dice)));
    if has_checkpoint {
        evolution.validate_on(&seeds)?;
    }
    evolution.evolve(evolving, GAMES_TO_TIDY)?;
    evolution.go_back_if(Standing::Behind)?;
    evolution.tidy(pruning)?;
    evolution.go_back_if(Standing::ClearlyBehind)?;
    let mut rises = evolution.prune(pruning)?;
    if evolution.go_back_if(Standing::ClearlyBehind)? {
        rises = vec![None; evolution.current.priorities.len()];
    }

    let bot = &evolution.current.priorities;
    let validation = if plan.restarts > 1 { referee.costs(bot, &seeds)? } else { Vec::new() };
    let fresh = referee.values(bot, &setting.fresh_seeds())?;
    let recording = setting.record(referee.arena, bot)?;
    let priorities =
        bot.iter().zip(rises).zip(recording.first_days).map(|((priority, rise), first_day)| PriorityResult {
            yaml: referee.arena.to_yaml(priority),
            is_new: !start.iter().any(|old| is_form_of(priority, old)),
            first_day,
            rise,
        });
    Ok(RestartResult {
        games: referee.played() + 1,
        priorities: priorities.collect(),
        training: evolution.current.cost(),
        history: evolution.history,
        validation: validation.iter().map(|cost| cost / count as i64).sum(),
        fresh,
        log: recording.log,
    })
}

/// Whether a priority is an older one with other numbers, or with parts left out.
fn is_form_of(priority: &Json, old: &Json) -> bool {
    let ids = |it| json::strings(it).into_iter().filter(|text| json::number_and_unit(text).is_none());
    let mut keys = priority.as_object().into_iter().flat_map(|fields| fields.keys());
    keys.all(|key| old.get(key).is_some()) && ids(priority).all(|id| ids(old).any(|own| own == id))
}
