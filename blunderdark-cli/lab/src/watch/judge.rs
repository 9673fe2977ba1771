//! Comparing saved data with the baseline in as few games as will do.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
};

use blunderdark_data::GameData;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{NewSimulator, Outcome, Update, Verdict};
use crate::{
    Error, Experiment,
    comparison::{self, Shift},
    measure::is_overall,
    plan::{GameKey, Plan},
    planning,
    record::Record,
    runner::thread_pool,
    sequential::{self, Look},
    series::SeriesPlan,
    simulator::Simulator,
    summary,
    table::Table,
    versions::Versions,
};

const BEFORE: usize = 0;
const AFTER: usize = 1;

/// The first games, which show whether an edit touches a bot at all, are at least this many in all, and two for each
/// bot.
const MIN_SCREENING_GAMES: usize = 8;

/// A plan with a before and an after, and what plays it.
struct Match {
    plan: Plan,
    simulator: Box<dyn Simulator>,
}

impl Match {
    fn new(
        experiment: &Experiment,
        mut simulator: Box<dyn Simulator>,
        [before, after]: [&GameData; 2],
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Error> {
        let versions = Versions::compare(before, after, &mut *simulator)?;
        let mut plan = planning::plan_under(versions, experiment, &mut *simulator, warn)?;
        // A verdict has no findings and no charts, and games are quicker without them.
        plan.coverage.iter_mut().for_each(Vec::clear);
        plan.series = SeriesPlan::default();
        Ok(Self { plan, simulator })
    }
}

pub struct Judge<'a> {
    experiment: &'a Experiment,
    new_simulator: NewSimulator<'a>,
    interrupt: Arc<AtomicBool>,
    pool: rayon::ThreadPool,
    baseline_data: GameData,
    /// The baseline against itself. Every plan has the same bots and seeds, and so the same numbers for its games.
    baseline: Match,
    /// The baseline's games so far, by number.
    records: BTreeMap<usize, Record>,
    is_baseline_finished: bool,
    /// The warnings about the baseline, which are not repeated for each save.
    warned: BTreeSet<String>,
}

impl<'a> Judge<'a> {
    pub fn new(
        experiment: &'a Experiment,
        new_simulator: NewSimulator<'a>,
        interrupt: Arc<AtomicBool>,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Error> {
        let (simulator, mut warned) = (new_simulator(interrupt.clone()), BTreeSet::new());
        let mut warn = |warning: &str| {
            if warned.insert(warning.to_owned()) {
                warn(warning);
            }
        };
        let baseline_data = simulator.load(&experiment.data, &mut warn)?;
        // With --against, the targets may name what only the changed data has. Its errors are reported with its verdict.
        let changed =
            experiment.against.as_ref().map(|it| simulator.load(&experiment.data.changed_by(it), &mut |_| ()));
        let baseline = match changed {
            Some(Ok(changed)) => Match::new(experiment, simulator, [&baseline_data, &changed], &mut warn),
            _ => Match::new(experiment, simulator, [&baseline_data; 2], &mut warn),
        }?;
        let (pool, records) = (thread_pool(experiment.jobs)?, BTreeMap::new());
        Ok(Self {
            experiment,
            new_simulator,
            interrupt,
            pool,
            baseline_data,
            baseline,
            records,
            is_baseline_finished: false,
            warned,
        })
    }

    /// Plays the rest of the baseline, seed by seed. The first time that it is complete, returns its number of games.
    pub fn finish_baseline(&mut self) -> Result<Option<usize>, Error> {
        let plan = &self.baseline.plan;
        let players = Vec::from_iter(0..plan.players());
        let keys = keys(&players, plan.rounds, &[BEFORE]);
        self.play(None, &keys)?;
        Ok((!std::mem::replace(&mut self.is_baseline_finished, true)).then_some(self.records.len()))
    }

    /// Plays those of these games that are missing, and adds them all to the table of the `current` match.
    fn play(&mut self, mut current: Option<(&Match, &mut Table)>, keys: &[GameKey]) -> Result<(), Error> {
        let mut jobs = Vec::new();
        for &key in keys {
            let game = self.baseline.plan.game(key);
            match &current {
                _ if key.version == BEFORE && self.records.contains_key(&game) => {}
                _ if key.version == BEFORE => jobs.push((&self.baseline, game)),
                Some((after, table)) if table.row(&after.plan, key).is_none() => jobs.push((*after, game)),
                _ => {}
            }
        }
        let played = Mutex::new(Vec::new());
        let play = |&(Match { plan, simulator }, game): &(&Match, usize)| {
            let record = simulator.play(plan, game)?;
            played.lock().unwrap_or_else(PoisonError::into_inner).push(record);
            Ok::<(), Error>(())
        };
        let result = self.pool.install(|| jobs.iter().par_bridge().try_for_each(play));
        // The baseline's games are kept even if the others were interrupted.
        for record in played.into_inner().unwrap_or_else(PoisonError::into_inner) {
            match &mut current {
                Some((after, table)) if after.plan.key(record.game).version == AFTER => table.add(&after.plan, record),
                _ => _ = self.records.insert(record.game, record),
            }
        }
        result?;
        if let Some((Match { plan, .. }, table)) = current {
            for &key in keys {
                if let (None, Some(record)) = (table.row(plan, key), self.records.get(&plan.game(key))) {
                    table.add(plan, record.clone());
                }
            }
        }
        Ok(())
    }

    /// Reads the data as it is now, and gives a verdict on it.
    pub fn judge(&mut self, on_update: &mut dyn FnMut(Update) -> ControlFlow<()>) -> Result<ControlFlow<()>, Error> {
        let (data, simulator) = (&self.experiment.data, (self.new_simulator)(self.interrupt.clone()));
        let source = self.experiment.against.as_ref().map_or_else(|| data.clone(), |change| data.changed_by(change));
        let mut warnings = Vec::new();
        let mut warn = |it: &str| warnings.extend((!self.warned.contains(it)).then(|| Update::Warning(it.into())));
        let current = simulator
            .load(&source, &mut warn)
            .map_err(Error::from)
            .and_then(|saved| Match::new(self.experiment, simulator, [&self.baseline_data, &saved], &mut warn));
        if warnings.into_iter().try_for_each(&mut *on_update).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        self.compare(&current?, &mut |verdict| on_update(Update::Verdict(verdict)))
    }

    fn compare(
        &mut self,
        current: &Match,
        tell: &mut dyn FnMut(Verdict) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Error> {
        let (plan, mut table) = (&current.plan, Table::new(&current.plan));
        let suspects = self.screen(current, &mut table)?;
        let mut outcome = if suspects.is_empty() { Outcome::Identical } else { Outcome::Undecided };
        let (mut shifts, mut waiting) = (Vec::new(), &suspects[..0]);
        let mut looks = sequential::looks(plan.rounds, plan.players()).into_iter();
        // One bot at a time, so that a clear change takes only one bot's first look.
        let mut last_look = None;
        while let Some(look) = looks.next().filter(|_| outcome == Outcome::Undecided) {
            for (index, &player) in suspects.iter().enumerate() {
                shifts = self.look(current, &mut table, player, look)?;
                if !shifts.is_empty() {
                    (outcome, waiting, last_look) = (Outcome::Changed, &suspects[index + 1..], Some(look));
                    break;
                }
            }
        }

        let is_targeted = |&player: &usize| plan.targets.iter().any(|target| plan.target_applies_to(target, player));
        let for_targets = keys(&Vec::from_iter((0..plan.players()).filter(is_targeted)), plan.rounds, &[AFTER]);
        let is_final = waiting.is_empty() && for_targets.iter().all(|&key| table.row(plan, key).is_some());
        let verdict = |table: &Table, shifts: &[Shift], is_follow_up| Verdict {
            outcome,
            edits: plan.edits.clone(),
            shifts: comparison::largest(shifts).into_iter().cloned().collect(),
            targets: summary::targets_so_far(plan, table),
            games: table.games().filter(|(game, _)| plan.key(*game).version == AFTER).count(),
            seeds: plan.rounds,
            is_follow_up,
            is_final: is_final || is_follow_up,
        };
        let flow = tell(verdict(&table, &shifts, false));
        if is_final || flow.is_break() {
            return Ok(flow);
        }
        shifts.clear();
        for (&player, look) in waiting.iter().flat_map(|player| last_look.map(|look| (player, look))) {
            shifts.extend(self.look(current, &mut table, player, look)?);
        }
        if plan.versions[BEFORE].digest == plan.versions[AFTER].digest && plan.figures == self.baseline.plan.figures {
            // The data is the baseline's, so its games serve for the targets.
            let before = Vec::from_iter(for_targets.iter().map(|&key| GameKey { version: BEFORE, ..key }));
            self.play(None, &before)?;
            for (key, before) in for_targets.into_iter().zip(before) {
                table.add(plan, Record { game: plan.game(key), ..self.records[&plan.game(before)].clone() });
            }
        } else {
            self.play(Some((current, &mut table)), &for_targets)?;
        }
        Ok(tell(verdict(&table, &shifts, true)))
    }

    /// Plays each bot's first few seeds. Returns the bots whose games differ, those that moved most steadily first.
    fn screen(&mut self, current: &Match, table: &mut Table) -> Result<Vec<usize>, Error> {
        let plan = &current.plan;
        let mut players = Vec::from_iter((0..plan.players()).filter(|_| !plan.edits.is_empty()));
        let rounds = MIN_SCREENING_GAMES.div_ceil(plan.players()).max(2).min(plan.rounds);
        self.play(Some((current, table)), &keys(&players, rounds, &[BEFORE, AFTER]))?;
        let measures = self.measures(plan, table);
        let differences = |player, measure: &str| {
            let [old, new] = [BEFORE, AFTER].map(|it| comparison::finite_values(plan, table, measure, player, it));
            Vec::from_iter((0..rounds).map(|round| new[round] - old[round]))
        };
        players.retain(|&player| {
            let hash = |round, version| table.row(plan, GameKey { player, round, version }).map(|it| it.details.hash);
            (0..rounds).any(|round| hash(round, BEFORE) != hash(round, AFTER))
                || measures.iter().any(|measure| differences(player, measure).iter().any(|it| it.abs() > 0.0))
        });
        players.sort_by_cached_key(|&player| {
            let is_steady = |all: Vec<f64>| all.iter().all(|it| (it / all[0] - 1.0).abs() < 0.1);
            let steady = measures.iter().filter(|it| is_overall(it) && is_steady(differences(player, it)));
            std::cmp::Reverse(steady.count())
        });
        Ok(players)
    }

    fn look(&mut self, current: &Match, table: &mut Table, player: usize, look: Look) -> Result<Vec<Shift>, Error> {
        self.play(Some((current, table)), &keys(&[player], look.rounds, &[BEFORE, AFTER]))?;
        let (plan, measures) = (&current.plan, self.measures(&current.plan, table));
        let values = |measure| [BEFORE, AFTER].map(|it| comparison::finite_values(plan, table, measure, player, it));
        Ok(look.shifts(plan.player(player), measures.iter().map(|measure| (measure.as_str(), values(measure)))))
    }

    /// The measures that both sides record. An edit of the targets may ask for one that the baseline's games lack.
    fn measures(&self, plan: &Plan, table: &Table) -> Vec<String> {
        let mut measures = table.measures(plan);
        measures.retain(|it| plan.figures.contains(it) == self.baseline.plan.figures.contains(it));
        measures
    }
}

/// The games of these players' first rounds, seed by seed.
fn keys(players: &[usize], rounds: usize, versions: &[usize]) -> Vec<GameKey> {
    let pairs = (0..rounds).flat_map(|round| players.iter().map(move |&player| (player, round)));
    pairs.flat_map(|(player, round)| versions.iter().map(move |&version| GameKey { player, round, version })).collect()
}
