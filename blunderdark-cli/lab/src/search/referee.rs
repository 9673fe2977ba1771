//! Plays the games of a search, counts them against its budget, and keeps them in its journal.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use blunderdark_core::{Amount, Digest};
use rayon::prelude::*;
use serde_json::Value as Json;

use super::{
    arena::{Arena, Compiled, Game, Inspection},
    objective::Objective,
};
use crate::{Error, tasks::Journal};

/// Plays games for a search, and counts them.
pub struct Referee<'a> {
    pub arena: &'a dyn Arena,
    pub objective: &'a Objective,
    /// The journal, and what tells this arena's games from those of any other that shares it.
    pub journal: Option<(&'a Journal, &'a str)>,
    /// The minutes after which any race is given up.
    pub longest: u32,
    pub on_game: &'a (dyn Fn() + Sync),
    pub played: AtomicUsize,
}

/// A bot, which is compiled only if one of its games is not in the journal.
pub struct Entrant<'a> {
    referee: &'a Referee<'a>,
    priorities: &'a [Json],
    digest: Digest,
    compiled: OnceLock<Option<Compiled>>,
}

impl Referee<'_> {
    pub fn played(&self) -> usize {
        self.played.load(Ordering::Relaxed)
    }

    pub fn enter<'a>(&'a self, priorities: &'a [Json]) -> Entrant<'a> {
        let digest = Digest::of(&serde_json::to_vec(priorities).unwrap_or_default());
        Entrant { referee: self, priorities, digest, compiled: OnceLock::new() }
    }

    /// Plays a whole game on each seed. It is `None` if the bot is not valid.
    pub fn play_all(&self, bot: &[Json], seeds: &[u64], minutes: u32) -> Result<Option<Vec<Game>>, Error> {
        let entrant = self.enter(bot);
        seeds.par_iter().map(|&seed| entrant.play(seed, minutes)).collect()
    }

    fn count_game(&self) {
        self.played.fetch_add(1, Ordering::Relaxed);
        (self.on_game)();
    }

    pub fn inspect(&self, bot: &[Json], seed: u64, minutes: u32) -> Result<Inspection, Error> {
        self.count_game();
        self.arena
            .compile(bot)
            .map_or(Ok(Inspection::default()), |bot| self.arena.inspect(&bot, seed, minutes.min(self.longest)))
    }

    /// The cost of a whole game on each seed. A bot that is not valid has none.
    pub fn costs(&self, bot: &[Json], seeds: &[u64]) -> Result<Vec<i64>, Error> {
        Ok(self.play_all(bot, seeds, u32::MAX)?.into_iter().flatten().map(|game| game.cost).collect())
    }

    /// The measure on each seed. A bot that is not valid has none.
    pub fn values(&self, bot: &[Json], seeds: &[u64]) -> Result<Vec<Option<Amount>>, Error> {
        let games = self.play_all(bot, seeds, u32::MAX)?;
        Ok(games.map_or_else(|| vec![None; seeds.len()], |games| games.iter().map(|game| game.value).collect()))
    }
}

impl Entrant<'_> {
    pub fn play(&self, seed: u64, minutes: u32) -> Result<Option<Game>, Error> {
        let Referee { arena, objective, journal, .. } = self.referee;
        let minutes = if objective.is_race() { minutes.min(self.referee.longest) } else { objective.minutes() };
        let play = || {
            let compiled = self.compiled.get_or_init(|| arena.compile(self.priorities));
            compiled.as_ref().map(|bot| arena.play(bot, seed, minutes)).transpose()
        };
        let game = match journal {
            Some((journal, arena)) => journal.remember(&format!("{arena} {} {seed} {minutes}", self.digest), play)?,
            None => play()?,
        };
        if game.is_some() {
            self.referee.count_game();
        }
        Ok(game)
    }
}
