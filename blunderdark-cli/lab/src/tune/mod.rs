//! Finding the least change to some numbers that meets balance targets. This is `blunderdark tune`.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_lab::{Experiment, tune::Tune};
//!
//! # let folder = tempfile::tempdir()?;
//! # let (out, targets) = (folder.path().join("out"), folder.path().join("targets.yaml"));
//! std::fs::write(&targets, "targets: [{measure: stock.flux.0, atLeast: 321}]")?;
//! let (bots, targets) = (vec!["terror-lord".parse()?], Some(targets));
//! let experiment = Experiment { bots, targets, seeds: 1, days: Some(1), ..Experiment::new(out) };
//! let tune = Tune { trials: Some(25), ..Tune::new(experiment, vec!["resources.flux.start=0..400".into()]) };
//! let answer = tune.run::<Dungeon>(|_progress| (), |warning| eprintln!("{warning}"))?;
//!
//! assert!(answer.passed);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod knob;
mod optimiser;
mod report;

use std::collections::{BTreeMap, BTreeSet};

use blunderdark_core::bot::Autoplay;
use blunderdark_data::Target;
use blunderdark_files::OutputKind;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::report::{Setting, TuneSummary};
use self::{
    knob::Knob,
    optimiser::{Check, Optimiser, Point, Values},
};
use crate::{
    Answer, Error, Experiment, Progress,
    plan::{GameKey, Input, MAX_GAMES, Plan},
    planning,
    search::{evolution::dice, setting::Identity},
    simulator::{Simulator, SimulatorFor},
    tasks::{Counter, Draft, Journal, Run, TaskPlan, on_pool},
};

const MAX_KNOBS: usize = 32;
const MAX_RESTARTS: usize = 1_000;
/// The default budget is this many trials, and as many again for each knob.
const TRIALS_A_KNOB: usize = 25;
/// How many of the best points may be tried on the validation seeds.
const MAX_VALIDATIONS: usize = 6;
/// Training and validation seeds are drawn from here up, far from any that a user is likely to ask for.
const FIRST_PRIVATE_SEED: u32 = 1 << 30;

/// A search for values that meet some targets.
///
/// Begin with [`Tune::new`], and change the fields that you need. More fields will be added.
#[derive(Clone)]
pub struct Tune {
    /// The data, who plays, the targets, and where the answer goes. Its seeds are the fresh seeds, on which the answer is
    /// confirmed. The tuning itself plays as many other seeds.
    pub experiment: Experiment,
    /// The numbers that may move, each as `PATH=LOW..HIGH`.
    pub vary: Vec<String>,
    /// The most sets of values that a restart tries. The default is 25, and 25 more for each number.
    pub trials: Option<usize>,
    /// The seed of the optimiser's own random numbers.
    pub seed: u64,
    /// How many independent tunings to choose the best from.
    pub restarts: usize,
}

/// Each task is a restart.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TunePlan {
    identity: Identity,
    logs: Vec<Input>,
    patience: Option<blunderdark_core::Span>,
    days: u32,
    last_day: u32,
    /// Each target with each player that it applies to.
    checks: Vec<(Target, String)>,
    knobs: Vec<Knob>,
    trials: usize,
    seed: u64,
    restarts: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RestartResult {
    games: usize,
    /// The best point, whether or not it meets the targets.
    point: Point,
    /// The measures on the fresh seeds, with the data as it is and at that point.
    before: Values,
    after: Values,
    /// For each trial, which checks it met on the training seeds.
    met: Vec<Vec<bool>>,
}

impl TaskPlan for TunePlan {
    const COMMAND: &str = "tune";
    const FILES: &[(&str, OutputKind)] = &[report::PATCH];
    type Result = RestartResult;
    type Summary = TuneSummary;

    fn tasks(&self) -> usize {
        self.restarts.min(MAX_RESTARTS)
    }

    fn conclude(&self, results: Vec<RestartResult>) -> Draft<TuneSummary> {
        report::draft(self, &results)
    }
}

impl TunePlan {
    fn checks(&self) -> Vec<Check<'_>> {
        self.checks.iter().map(|(target, player)| Check { target, player, last_day: self.last_day }).collect()
    }

    fn meets_all(&self, values: &Values) -> bool {
        values.as_ref().is_some_and(|values| self.checks().iter().zip(values).all(|(check, it)| check.is_met(it)))
    }
}

type NewSimulator = fn() -> Box<dyn Simulator>;

impl Tune {
    /// A tuning of these numbers, each as `PATH=LOW..HIGH`, towards the experiment's targets.
    pub fn new(experiment: Experiment, vary: Vec<String>) -> Self {
        Self { experiment, vary, trials: None, seed: 1, restarts: 1 }
    }

    /// Tunes, and writes `patch.yaml`, `summary.json` and `report.html`. Running an interrupted tuning again resumes it.
    ///
    /// `progress` counts games. `warn` is given finished messages.
    pub fn run<R: Autoplay>(
        &self,
        mut progress: impl FnMut(Progress) + Send,
        mut warn: impl FnMut(&str),
    ) -> Result<Answer<TuneSummary>, Error> {
        let data = self.experiment.load_one_version::<R>(&mut warn)?;
        let values = |path: &str| data.values::<R>(path).into_iter().map(|(_, text)| text).collect();
        let check =
            |set: &str| Ok(self.experiment.data.with_sets([set.into()]).load_for::<R>(&mut |_| ()).map(drop)?);
        let knobs = self.vary.iter().map(|text| Knob::parse(text, &values, &check)).collect::<Result<_, _>>()?;
        let simulator: NewSimulator = || Box::new(SimulatorFor::<R>::default());
        let plan = self.plan(knobs, simulator, &mut warn)?;
        on_pool(&self.experiment, || self.tune(&plan, simulator, &mut progress))
    }

    fn plan(&self, knobs: Vec<Knob>, simulator: NewSimulator, warn: &mut dyn FnMut(&str)) -> Result<TunePlan, Error> {
        let problem = if self.experiment.targets.is_none() || knobs.is_empty() {
            Some("a tuning needs --targets and at least one --vary")
        } else {
            let is_repeated = (1..knobs.len()).any(|last| knobs[..last].iter().any(|it| it.path == knobs[last].path));
            is_repeated.then_some("--vary names one number twice")
        };
        problem.map_or(Ok(()), |problem| Err(Error::InvalidOptions(problem)))?;
        let plan = planning::plan(&Experiment { blame: false, ..self.experiment.clone() }, &mut *simulator(), warn)?;
        let trials = self.trials.unwrap_or(TRIALS_A_KNOB * (1 + knobs.len()));
        let games = trials.saturating_mul(self.restarts).saturating_mul(plan.players() * plan.rounds);
        let limits =
            [(knobs.len(), MAX_KNOBS, "numbers to vary"), (self.restarts, MAX_RESTARTS, "restarts, and at least one")];
        for (count, limit, unit) in limits.into_iter().chain([(games, MAX_GAMES, "games, and at least one")]) {
            (1..=limit).contains(&count).then_some(()).ok_or(Error::TooLarge { limit, unit })?;
        }
        Ok(TunePlan {
            identity: Identity::of(&plan, &self.experiment),
            checks: checks(&plan).map(|(target, player)| (target.clone(), plan.player(player).into())).collect(),
            logs: plan.logs,
            patience: plan.patience,
            days: plan.days,
            last_day: plan.last_day,
            knobs,
            trials,
            seed: self.seed,
            restarts: self.restarts,
        })
    }

    fn tune(
        &self,
        plan: &TunePlan,
        simulator: NewSimulator,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Answer<TuneSummary>, Error> {
        let run = Run::open(plan, &self.experiment)?;
        let players = BTreeSet::from_iter(plan.checks.iter().map(|(_, player)| player)).len();
        let games_a_trial = players * plan.identity.seeds;
        let counter = Counter::new(run.missing().len() * (plan.trials + 3) * games_a_trial, progress);
        run.complete(&|task| {
            let played = std::cell::Cell::new(0);
            let play = |point: &Point, first_seed: u32| {
                let values = self.values(plan, point, first_seed, simulator, &run.journal)?;
                played.set(played.get() + if values.is_some() { games_a_trial } else { 0 });
                counter.add(games_a_trial);
                Ok(values)
            };
            let mut dice = dice(plan.seed, "tuning", task);
            let [training, validation] =
                [(); 2].map(|()| FIRST_PRIVATE_SEED + dice.below(FIRST_PRIVATE_SEED.into()) as u32);
            let (checks, train) = (plan.checks(), |point: &Point| play(point, training));
            let mut optimiser =
                Optimiser { knobs: &plan.knobs, checks: &checks, play: &train, trials: BTreeMap::new() };
            optimiser.optimise(dice.below(u64::MAX), plan.trials)?;

            // The least change is at the edge of the targets, so if it fails there, the next try is further down the list.
            let ranked = optimiser.ranked();
            let feasible = Vec::from_iter(ranked.iter().filter(|it| optimiser.meets_all(it.1)).map(|it| it.0));
            let mut point = ranked[0].0;
            for &candidate in (0..MAX_VALIDATIONS).map_while(|nth| feasible.get((1 << nth) - 1)) {
                if plan.meets_all(&play(candidate, validation)?) {
                    point = candidate;
                    break;
                }
            }
            let (current, fresh) = (plan.knobs.iter().map(|knob| knob.current).collect(), self.experiment.first_seed);
            let (before, after) = (play(&current, fresh)?, play(point, fresh)?);
            let met = optimiser.trials.values().map(|trial| trial.met.clone()).collect();
            Ok(RestartResult { games: played.get(), point: point.clone(), before, after, met })
        })
    }

    /// Plays the games of one trial.
    fn values(
        &self,
        plan: &TunePlan,
        point: &Point,
        first_seed: u32,
        simulator: NewSimulator,
        journal: &Journal,
    ) -> Result<Values, Error> {
        let moved = plan.knobs.iter().zip(point).filter(|(knob, value)| knob.current != **value);
        let data = self.experiment.data.with_sets(moved.map(|(knob, &value)| knob.assignment(value)));
        // A log's game does not depend on the seeds, so it is played only once for each point.
        let first_seed = if plan.logs.is_empty() { first_seed } else { self.experiment.first_seed };
        journal.remember(&format!("trial {first_seed} {point:?}"), || {
            let (experiment, mut simulator) =
                (Experiment { data, first_seed, blame: false, ..self.experiment.clone() }, simulator());
            // Values that are each in range can be invalid together.
            let Ok(mut plan) = planning::plan(&experiment, &mut *simulator, &mut |_| ()) else { return Ok(None) };
            // Only the targets are wanted, so the games need no tracing and no daily series.
            plan.coverage.iter_mut().for_each(Vec::clear);
            plan.series = Default::default();
            let (version, mut records) = (plan.versions.len() - 1, BTreeMap::new());
            for player in BTreeSet::from_iter(checks(&plan).map(|(_, player)| player)) {
                let play = |round| simulator.play(&plan, plan.game(GameKey { player, round, version }));
                records.insert(player, (0..plan.rounds).into_par_iter().map(play).collect::<Result<Vec<_>, _>>()?);
            }
            let values = |(target, player): (&Target, usize)| {
                records[&player]
                    .iter()
                    .map(|record| record.measures.get(&target.measure).map(|it| it.clamped()))
                    .collect()
            };
            Ok(Some(checks(&plan).map(values).collect()))
        })
    }
}

/// Each target with the index of each player that it applies to.
fn checks(plan: &Plan) -> impl Iterator<Item = (&Target, usize)> {
    let pairs = plan.targets.iter().flat_map(|target| (0..plan.players()).map(move |player| (target, player)));
    pairs.filter(|&(target, player)| plan.target_applies_to(target, player))
}
