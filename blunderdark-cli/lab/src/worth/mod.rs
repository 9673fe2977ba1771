//! What each room, upgrade, creature and project is worth. This is `blunderdark worth`.
//!
//! There are two answers for each entry. Its *payback time* is how soon what it earns repays its price. Its *absence* is
//! how much worse the best bot does when the entry can't be bought, after a search has had the chance to work round that.
//!
//! ```no_run
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_lab::{Experiment, worth::Worth};
//!
//! let experiment = Experiment { measure: "day.dragons-hoard".into(), ..Experiment::new("worth") };
//! let answer = Worth::new(experiment).run::<Dungeon>(|_progress| (), |warning| eprintln!("{warning}"))?;
//! println!("{answer}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod payback;
mod report;

use std::collections::BTreeSet;

use blunderdark_core::{
    Amount, Amounts, Name,
    bot::Autoplay,
    kernel::bot::{Unlock, UnlockKind},
};
use blunderdark_files::OutputKind;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

pub use self::report::{Absence, EntryWorth, WorthSummary};
use crate::{
    Answer, Error, Experiment, Progress,
    exploits::sandbox::{Sandbox, SandboxFor},
    json::{id_of, leaves_mut},
    plan::MAX_GAMES,
    search::{
        arena::{Arena, ArenaFor},
        evolution::{Budget, Evolution, HORIZON, TRAINING_SEEDS, dice},
        objective::Objective,
        referee::Referee,
        setting::{Identity, Setting},
    },
    tasks::{Counter, Deadline, Draft, MAX_TASKS, Run, TaskPlan, on_pool},
    unlock_graph::UnlockGraph,
};

/// A valuation of all that a player can buy and keep.
///
/// Begin with [`Worth::new`], and change the fields that you need. More fields will be added.
#[derive(Clone)]
pub struct Worth {
    /// The data, the measure, how games are played, and where the answer goes. The search begins from the first of its
    /// `bots`, or else from the best bot in the data. Absences are measured on its seeds.
    pub experiment: Experiment,
    /// Whether more of the measure is better.
    pub most: bool,
    /// The games in which to search for the best bot.
    pub games: usize,
    /// The games in which that bot may adapt to the absence of each entry that it uses.
    pub games_to_adapt: usize,
    /// The seed of the searches' own random numbers.
    pub seed: u64,
}

/// The first task lets the best bot adapt to the data as it is, for comparison. Each of the others is an entry.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct WorthPlan {
    identity: Identity,
    objective: Objective,
    start: Option<Name>,
    seed: u64,
    games: usize,
    games_to_adapt: usize,
    entries: Vec<PlannedEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlannedEntry {
    origin: String,
    title: String,
    price: Amounts,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct EntryResult {
    /// What it adds in a day, unless that can't be measured.
    gains: Option<Amounts>,
    host: Option<String>,
    payback: Option<Amount>,
    is_used: bool,
    /// The minutes after which its races were given up.
    longest: u32,
    /// The measure on each fresh seed, for the best bot as it is and after adapting.
    values: Option<[Vec<Option<Amount>>; 2]>,
}

impl TaskPlan for WorthPlan {
    const COMMAND: &str = "worth";
    const FILES: &[(&str, OutputKind)] = &[];
    type Result = EntryResult;
    type Summary = WorthSummary;

    fn tasks(&self) -> usize {
        1 + self.entries.len()
    }

    fn conclude(&self, results: Vec<EntryResult>) -> Draft<WorthSummary> {
        report::draft(self, &results[0], &results[1..])
    }
}

/// Makes an arena for the data with some more `PATH=VALUE`s, if that data is valid.
type ArenaWith<'a> = &'a (dyn Fn(&[String]) -> Option<Box<dyn Arena + 'a>> + Sync);

/// The best bot, and what its game shows.
#[derive(Default)]
struct Best {
    priorities: Vec<Json>,
    used: BTreeSet<String>,
    /// The minutes after which a race without some entry is given up.
    longest: u32,
}

impl Worth {
    /// A valuation by the least of the experiment's measure, with 3,000 games of search and 150 for each absence.
    pub fn new(experiment: Experiment) -> Self {
        Self { experiment, most: false, games: 3_000, games_to_adapt: 150, seed: 1 }
    }

    /// Values the entries, and writes `summary.json` and `report.html`. Running an interrupted valuation again resumes it.
    ///
    /// `progress` counts games. `warn` is given finished messages.
    pub fn run<R: Autoplay>(
        &self,
        mut progress: impl FnMut(Progress) + Send,
        mut warn: impl FnMut(&str),
    ) -> Result<Answer<WorthSummary>, Error> {
        let (experiment, setting) = (&self.experiment, Setting::load::<R>(&self.experiment, self.most, &mut warn)?);
        let arena = ArenaFor::<R>::new(&setting.data, experiment, &setting.plan, &setting.objective)?;
        let arena_with = |sets: &[String]| -> Option<Box<dyn Arena>> {
            let data = experiment.data.with_sets(sets.iter().cloned()).load_for::<R>(&mut |_| ()).ok()?;
            Some(Box::new(ArenaFor::<R>::new(&data, experiment, &setting.plan, &setting.objective).ok()?))
        };
        let sandbox = SandboxFor::<R> { content: setting.data.content::<R>()?, source: &experiment.data };
        on_pool(experiment, || self.value(&setting, &arena, &arena_with, &sandbox, &mut progress))
    }

    fn value(
        &self,
        setting: &Setting,
        arena: &dyn Arena,
        arena_with: ArenaWith<'_>,
        sandbox: &dyn Sandbox,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Answer<WorthSummary>, Error> {
        let graph = &setting.vocabulary.graph;
        let is_bought =
            |it: &&Unlock| matches!(it.kind, UnlockKind::Asset | UnlockKind::Knowledge) && !it.withheld_by.is_empty();
        let unlocks = Vec::from_iter(graph.all.iter().filter(is_bought));
        if unlocks.is_empty() {
            return Err(Error::InvalidOptions(
                "this game lists nothing that a player can buy, so there is nothing to value",
            ));
        }
        if unlocks.len() >= MAX_TASKS || self.games.max(self.games_to_adapt) > MAX_GAMES {
            return Err(Error::TooLarge { limit: MAX_GAMES, unit: "games in each search" });
        }
        let entry = |it: &&Unlock| PlannedEntry {
            origin: it.origin.to_string(),
            title: it.title.clone(),
            price: it.price.clone(),
        };
        let plan = WorthPlan {
            identity: setting.identity.clone(),
            objective: setting.objective.clone(),
            start: setting.starts(&self.experiment.bots, arena, self.seed)?.0.first().copied(),
            seed: self.seed,
            games: self.games,
            games_to_adapt: self.games_to_adapt,
            entries: unlocks.iter().map(entry).collect(),
        };
        let run = Run::open(&plan, &self.experiment)?;
        let (missing, counter) = (run.missing(), Counter::new(self.games, progress));
        let count = || counter.add(1);
        let referee = setting.referee(arena, Some((&run.journal, "best")), &count);
        let best = if missing.is_empty() { Best::default() } else { self.best(&plan, setting, &referee)? };
        let searches = missing.iter().filter(|&&task| task == 0 || best.used.contains(&*unlocks[task - 1].origin));
        counter.expect(searches.count() * (self.games_to_adapt + 2 * setting.plan.rounds));

        let usual_prices = payback::usual_prices(&unlocks);
        run.complete(&|task| {
            let adapt = |arena: &dyn Arena, name: &str, substitutes: Vec<Vec<Json>>| {
                let referee = setting.referee(arena, Some((&run.journal, name)), &count);
                self.adapt(setting, &Referee { longest: best.longest, ..referee }, &best.priorities, substitutes)
            };
            let Some(unlock) = task.checked_sub(1).map(|index| unlocks[index]) else {
                return Ok(EntryResult {
                    values: adapt(arena, "whole", Vec::new())?,
                    longest: best.longest,
                    ..EntryResult::default()
                });
            };
            let is_used = best.used.contains(&*unlock.origin);
            let without = is_used.then(|| arena_with(&unlock.withheld_by)).flatten();
            let values = without
                .map(|arena| adapt(&*arena, &unlock.origin, substitutes(graph, unlock, &best.priorities)))
                .transpose()?
                .flatten();
            let earnings = payback::earnings(sandbox, graph, unlock, &usual_prices);
            let (gains, host, payback) = earnings.map(|it| (Some(it.gains), it.host, it.payback)).unwrap_or_default();
            Ok(EntryResult { gains, host, payback, is_used, values, longest: best.longest })
        })
    }

    fn best(&self, plan: &WorthPlan, setting: &Setting, referee: &Referee<'_>) -> Result<Best, Error> {
        let (start, budget) =
            (setting.priorities(plan.start.as_ref()), Budget { games: self.games, deadline: Deadline::default() });
        let mut evolution = Evolution::new(referee, &setting.vocabulary, start, dice(self.seed, "best", 0))?;
        evolution.evolve(budget, 4 * TRAINING_SEEDS)?;
        evolution.tidy(budget)?;
        let longest = u32::try_from(evolution.current.cost().saturating_mul(HORIZON)).unwrap_or(u32::MAX);
        let longest = if setting.objective.is_race() { longest.min(referee.longest) } else { referee.longest };
        let priorities = evolution.current.priorities;
        Ok(Best {
            used: referee.inspect(&priorities, setting.plan.first_seed.into(), longest)?.had,
            priorities,
            longest,
        })
    }

    /// The measure on the fresh seeds, before and after a short search, which first tries some `substitutes` for the
    /// bot. Every such search has the same random numbers.
    fn adapt(
        &self,
        setting: &Setting,
        referee: &Referee<'_>,
        bot: &[Json],
        mut substitutes: Vec<Vec<Json>>,
    ) -> Result<Option<[Vec<Option<Amount>>; 2]>, Error> {
        if referee.arena.compile(bot).is_none() {
            return Ok(None);
        }
        let mut evolution = Evolution::new(referee, &setting.vocabulary, bot.to_vec(), dice(self.seed, "adapting", 0))?;
        substitutes.truncate(self.games_to_adapt / (2 * TRAINING_SEEDS));
        evolution.consider(substitutes)?;
        evolution.evolve(Budget { games: self.games_to_adapt, deadline: Deadline::default() }, 0)?;
        let seeds = setting.fresh_seeds();
        Ok(Some([referee.values(bot, &seeds)?, referee.values(&evolution.current.priorities, &seeds)?]))
    }
}

/// The bot with each entry of the same list in place of one that is withheld. Those that are most like it come first: with
/// as many prerequisites, and with the most gifts in common.
fn substitutes(graph: &UnlockGraph, withheld: &Unlock, bot: &[Json]) -> Vec<Vec<Json>> {
    let (list, id) = withheld.origin.rsplit_once('.').unwrap_or_default();
    let is_sibling =
        |it: &&Unlock| it.origin.rsplit_once('.').is_some_and(|(own, _)| own == list) && !it.plan.is_always();
    let (mut siblings, depth) =
        (Vec::from_iter(graph.all.iter().filter(is_sibling)), graph.prerequisites(withheld).len());
    siblings.sort_by_cached_key(|it| {
        (graph.prerequisites(it).len().abs_diff(depth), it.gives.symmetric_difference(&withheld.gives).count())
    });
    let with = |sibling: &Unlock| {
        let mut bot = bot.to_vec();
        bot.iter_mut()
            .flat_map(leaves_mut)
            .filter(|leaf| *leaf == id)
            .for_each(|leaf| *leaf = id_of(&sibling.origin).into());
        bot
    };
    siblings.into_iter().map(with).collect()
}
