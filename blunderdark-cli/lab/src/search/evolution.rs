//! One restart of a search: a (1 + λ) evolution strategy with racing, and then pruning.
//!
//! Each generation plays a few edited copies of the current bot, and the best replaces it unless that is worse. A copy
//! plays the training seeds one at a time, and is dropped as soon as it falls behind. The seeds change as the search goes
//! on, so that a bot gains nothing lasting from one seed's luck.

use blunderdark_core::{Digest, Seed, kernel::simulation::Dice};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{
    arena::{Game, Inspection},
    checkpoint::{Checkpoint, Standing},
    mutation::{Mutator, simplifications},
    referee::Referee,
    vocabulary::Vocabulary,
};
use crate::{Error, tasks::Deadline};

/// The edited copies in a generation. It is fixed, so that a search does not depend on the number of threads.
const OFFSPRING: usize = 6;
pub const TRAINING_SEEDS: usize = 5;
/// One training seed is replaced after this many games.
const GAMES_A_SEED: usize = 200;
/// What the bot has and is short of is looked at again after this many games.
const GAMES_A_LOOK: usize = 100;
/// The bot is compared with its checkpoint after this many games.
const GAMES_A_CHECK: usize = 400;
/// How far a copy may be behind before its last seed, as a share of the cost of one game.
const RACING_SLACK: f64 = 0.04;
/// A search ends after this many generations in a row in which no copy is valid.
const MAX_BARREN_GENERATIONS: usize = 50;
/// A race is given up when it has taken this many times as long as the slowest game of the best bot so far.
pub const HORIZON: i64 = 3;
/// No more than this part of a budget is kept back from evolving.
const RESERVE_DIVISOR: usize = 4;
/// Training seeds are at least this, so they are never among the fresh seeds, which are 32-bit numbers.
const FIRST_TRAINING_SEED: u64 = 1 << 40;

/// The rise in cost without a priority, if a race then takes more than twice as long.
pub const ESSENTIAL: i64 = i64::MAX;

/// A bot and its games on the training seeds.
#[derive(Clone)]
pub struct Contender {
    pub priorities: Vec<Json>,
    games: Vec<Game>,
}

impl Contender {
    /// The mean cost.
    pub fn cost(&self) -> i64 {
        self.games.iter().map(|game| game.cost / self.games.len() as i64).sum()
    }

    /// The bot without the priorities that gave no command in any game. One that saves has an effect even so.
    fn without_idle(&self) -> Vec<Json> {
        let has_fired = |index: usize| self.games.iter().any(|game| game.fired.as_bytes().get(index) == Some(&b'1'));
        self.priorities
            .iter()
            .enumerate()
            .filter(|&(index, it)| has_fired(index) || it["save"] == true)
            .map(|(_, it)| it.clone())
            .collect()
    }
}

/// A generation in which the bot got better.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Improvement {
    /// The games that had been played.
    pub games: usize,
    /// The mean cost on the training seeds, before and after.
    pub costs: [i64; 2],
    /// The priorities that it gained and lost, as YAML. Both are empty if it only changed their order.
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

/// When a search must stop: after a number of games, counted by its referee, or at a time.
#[derive(Clone, Copy)]
pub struct Budget {
    pub games: usize,
    pub deadline: Deadline,
}

pub struct Evolution<'a> {
    referee: &'a Referee<'a>,
    vocabulary: &'a Vocabulary,
    dice: Dice,
    seeds: Vec<u64>,
    /// The minutes after which a race is given up. It shrinks as the bot improves, since a long game is a slow one.
    horizon: u32,
    inspection: Inspection,
    checkpoint: Option<Checkpoint>,
    pub current: Contender,
    pub history: Vec<Improvement>,
}

/// The random numbers of one part of a run.
pub fn dice(seed: u64, purpose: &str, number: usize) -> Dice {
    Dice::new(Seed(seed), Digest::of(purpose.as_bytes()), Digest::default(), number as u32)
}

pub fn training_seed(dice: &mut Dice) -> u64 {
    FIRST_TRAINING_SEED + dice.below(FIRST_TRAINING_SEED)
}

impl<'a> Evolution<'a> {
    pub fn new(
        referee: &'a Referee<'a>,
        vocabulary: &'a Vocabulary,
        start: Vec<Json>,
        mut dice: Dice,
    ) -> Result<Self, Error> {
        let seeds = Vec::from_iter((0..TRAINING_SEEDS).map(|_| training_seed(&mut dice)));
        let games = referee.play_all(&start, &seeds, u32::MAX)?;
        let games = games.ok_or(Error::InvalidOptions("the bot to begin from is not valid on its own"))?;
        let current = Contender { priorities: start, games };
        Ok(Self {
            referee,
            vocabulary,
            dice,
            seeds,
            horizon: u32::MAX,
            inspection: Inspection::default(),
            checkpoint: None,
            current,
            history: Vec::new(),
        })
    }

    /// Makes the bot as it is now the first [`Checkpoint`]. Without one, the bot is judged on the training seeds alone.
    pub fn validate_on(&mut self, seeds: &[u64]) -> Result<(), Error> {
        self.checkpoint = Some(Checkpoint::new(self.referee, seeds, &self.current.priorities)?);
        Ok(())
    }

    /// Compares the bot with its checkpoint, and goes back to that if the bot stands at `limit` or worse. Returns whether
    /// it went back.
    pub fn go_back_if(&mut self, limit: Standing) -> Result<bool, Error> {
        let Some(checkpoint) = &mut self.checkpoint else { return Ok(false) };
        if checkpoint.compare(self.referee, &self.current.priorities, self.history.len())? < limit {
            return Ok(false);
        }
        let games = self.referee.play_all(&checkpoint.bot, &self.seeds, self.horizon)?.unwrap_or_default();
        self.current = Contender { priorities: checkpoint.bot.clone(), games };
        self.history.truncate(checkpoint.improvements);
        Ok(true)
    }

    /// Whether the budget has room for some more games.
    fn can_play(&self, games: usize, budget: Budget) -> bool {
        self.referee.played() + games <= budget.games && !budget.deadline.has_passed()
    }

    /// Evolves the bot until the budget is spent, less `reserve` games for each of its priorities.
    pub fn evolve(&mut self, budget: Budget, reserve: usize) -> Result<(), Error> {
        let (mut next_seed_at, mut barren, mut is_new) = (self.referee.played() + GAMES_A_SEED, 0, true);
        let (mut next_look_at, mut next_check_at) = (0, self.referee.played() + GAMES_A_CHECK);
        let reserved = |this: &Self| (reserve * this.current.priorities.len()).min(budget.games / RESERVE_DIVISOR);
        while self.can_play(OFFSPRING * TRAINING_SEEDS + 2 + reserved(self), budget) && barren < MAX_BARREN_GENERATIONS
        {
            let before = self.referee.played();
            if before >= next_check_at {
                self.go_back_if(Standing::ClearlyBehind)?;
                next_check_at = before + GAMES_A_CHECK;
            }
            if before >= next_seed_at {
                self.replace_seed()?;
                next_seed_at = before + GAMES_A_SEED;
            }
            if before >= next_look_at {
                self.inspection = self.referee.inspect(&self.current.priorities, self.seeds[0], self.horizon)?;
                next_look_at = before + GAMES_A_LOOK;
            }
            is_new = self.generation(is_new)?;
            barren = if self.referee.played() > before { 0 } else { barren + 1 };
        }
        Ok(())
    }

    fn replace_seed(&mut self) -> Result<(), Error> {
        let seed = training_seed(&mut self.dice);
        if let Some(game) = self.referee.enter(&self.current.priorities).play(seed, self.horizon)? {
            self.seeds[TRAINING_SEEDS - 1] = seed;
            self.current.games[TRAINING_SEEDS - 1] = game;
            self.seeds.rotate_right(1);
            self.current.games.rotate_right(1);
        }
        Ok(())
    }

    /// Plays one generation, and returns whether the bot changed. If it `is_new`, one copy is the bot without its idle
    /// priorities, which only make its games slower.
    fn generation(&mut self, is_new: bool) -> Result<bool, Error> {
        let mut mutator = Mutator { vocabulary: self.vocabulary, inspection: &self.inspection, dice: &mut self.dice };
        let lean = is_new.then(|| self.current.without_idle());
        let copies = Vec::from_iter(
            lean.into_iter().chain(std::iter::repeat_with(|| mutator.mutate(&self.current.priorities))).take(OFFSPRING),
        );
        self.consider(copies)
    }

    /// Races some bots against the current one, which the best replaces unless it is worse. It returns whether one did.
    pub fn consider(&mut self, mut copies: Vec<Vec<Json>>) -> Result<bool, Error> {
        copies.retain(|copy| *copy != self.current.priorities);
        let race = |copy: Vec<Json>| {
            let is_simpler = copy.len() < self.current.priorities.len();
            self.challenge(copy, is_simpler)
        };
        let raced: Vec<_> = copies.into_par_iter().map(race).collect::<Result<_, _>>()?;
        let Some(best) = raced.into_iter().flatten().min_by_key(|it| (it.cost(), it.priorities.len())) else {
            return Ok(false);
        };
        let old = std::mem::replace(&mut self.current, best);
        if self.referee.objective.is_race() {
            let slowest = self.current.games.iter().map(|game| game.cost).max().unwrap_or_default();
            self.horizon = self.horizon.min(u32::try_from(HORIZON * slowest).unwrap_or(u32::MAX));
        }
        if self.current.cost() < old.cost() {
            let only_in = |one: &Contender, other: &Contender| {
                let own = one.priorities.iter().filter(|it| !other.priorities.contains(it));
                own.map(|it| self.referee.arena.to_yaml(it)).collect()
            };
            let (added, removed) = (only_in(&self.current, &old), only_in(&old, &self.current));
            let (games, costs) = (self.referee.played(), [old.cost(), self.current.cost()]);
            self.history.push(Improvement { games, costs, added, removed });
        }
        Ok(true)
    }

    /// Races a copy against the current bot, and returns it if it is no worse.
    fn challenge(&self, priorities: Vec<Json>, is_simpler: bool) -> Result<Option<Contender>, Error> {
        let (entrant, mut games, mut behind) = (self.referee.enter(&priorities), Vec::new(), 0);
        for (&seed, rival) in self.seeds.iter().zip(&self.current.games) {
            let is_last = games.len() + 1 == self.seeds.len();
            let slack = if is_last { 0 } else { (rival.cost.abs() as f64 * RACING_SLACK) as i64 };
            let minutes = u32::try_from((rival.cost + slack - behind).max(0)).unwrap_or(u32::MAX);
            let Some(game) = entrant.play(seed, minutes.min(self.horizon))? else { return Ok(None) };
            behind += game.cost - rival.cost;
            // An edit that changes nothing in the first game is worth more games only if it simplifies the bot.
            let is_inert = games.is_empty() && game.hash == rival.hash && !is_simpler;
            if behind > slack || is_inert {
                return Ok(None);
            }
            games.push(game);
        }
        drop(entrant);
        Ok(Some(Contender { priorities, games }))
    }

    /// Makes the bot easier to read, without making it worse. It tries removing each priority, and then each of the
    /// [`simplifications`] of those that are left.
    pub fn tidy(&mut self, budget: Budget) -> Result<(), Error> {
        for index in (0..self.current.priorities.len()).rev() {
            self.try_replacing(index, None, budget)?;
        }
        for index in 0..self.current.priorities.len() {
            let mut next = 0;
            while let Some(simpler) = simplifications(&self.current.priorities[index]).into_iter().nth(next) {
                next += usize::from(!self.try_replacing(index, Some(simpler), budget)?);
            }
        }
        Ok(())
    }

    /// Replaces or removes one priority if the bot is no worse for it, and returns whether it did. It leaves enough of
    /// the budget for [`Evolution::prune`], up to half of what was kept back.
    fn try_replacing(&mut self, index: usize, simpler: Option<Json>, budget: Budget) -> Result<bool, Error> {
        let mut priorities = self.current.priorities.clone();
        let reserve = (TRAINING_SEEDS * priorities.len()).min(budget.games / (2 * RESERVE_DIVISOR));
        priorities.splice(index..=index, simpler);
        let winner =
            if self.can_play(TRAINING_SEEDS + reserve, budget) { self.challenge(priorities, true)? } else { None };
        Ok(winner.map(|winner| self.current = winner).is_some())
    }

    /// Removes each priority that the bot does as well without, from the last to the first. For each that is left it
    /// returns the rise in cost without it, if the budget lasted that far and the bot is valid without it. A race is
    /// given up when it has taken twice as long, and the rise is then [`ESSENTIAL`].
    pub fn prune(&mut self, budget: Budget) -> Result<Vec<Option<i64>>, Error> {
        let mut rises = vec![None; self.current.priorities.len()];
        for index in (0..rises.len()).rev() {
            if !self.can_play(TRAINING_SEEDS, budget) {
                break;
            }
            let (mut priorities, cost) = (self.current.priorities.clone(), self.current.cost());
            priorities.remove(index);
            let minutes = u32::try_from(cost.saturating_mul(2)).unwrap_or(u32::MAX);
            let Some(games) = self.referee.play_all(&priorities, &self.seeds, minutes.min(self.horizon))? else {
                continue;
            };
            let shorter = Contender { priorities, games };
            match shorter.cost() - cost {
                ..=0 => (self.current, _) = (shorter, rises.remove(index)),
                rise if self.referee.objective.is_race() && rise > cost => rises[index] = Some(ESSENTIAL),
                rise => rises[index] = Some(rise),
            }
        }
        Ok(rises)
    }
}
