//! Players that are written as data.
//!
//! A bot looks at the game at regular *check-ins*, and goes down its list of priorities, each of which may give
//! commands. A [`Bot`] is handed the player's view and answers with one command, so a frontend's autoplay is a loop of
//! two lines. It has random numbers of its own, and can't see the game's. A ruleset supports bots by implementing
//! [`Autoplay`].

mod autoplay;
mod goal;
mod reserve;
mod savings;
mod unlock;
mod wait;

use alloc::vec::Vec;

pub use self::{
    autoplay::{Autoplay, BotRng, Decision, Mark, Priority},
    goal::{Goal, NearestVictory},
    reserve::RunningCosts,
    savings::Savings,
    unlock::{Need, Unlock, UnlockKind},
    wait::{Obstacles, Threshold, Wait, WaitReason},
};
use crate::{
    simulation::Seed,
    values::{Name, Span, Ticks},
};

/// The most commands that one priority gives in one check-in, so that a bot always ends up waiting.
const MAX_STREAK: u32 = 64;

/// The error for an id that names no bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called `{id}`")]
#[non_exhaustive]
pub struct UnknownBot {
    /// What was asked for.
    pub id: Name,
    /// The ids of the bots that exist.
    pub known: Vec<Name>,
}

/// An automatic player. Given the same views in the same order, it gives the same commands on every platform.
#[derive(Clone, Debug)]
pub struct Bot<R: Autoplay> {
    id: Name,
    interval: Ticks,
    rng: BotRng,
    priorities: Vec<Priority>,
    /// The priority that this check-in has reached.
    index: usize,
    /// How many commands that priority has given in this check-in.
    streak: u32,
    memory: R::Notes,
}

impl<R: Autoplay> Bot<R> {
    /// The bot with this id. It checks in four times a day. `seed` is for its own random numbers.
    pub fn new(content: &R::Content, id: Name, seed: u64) -> Result<Self, UnknownBot> {
        let priorities = R::priorities(content, id).ok_or_else(|| UnknownBot { id, known: R::bots(content) })?;
        let (interval, rng) = (Ticks(0), BotRng::new(Seed(seed)));
        let bot = Self { id, interval, rng, priorities, index: 0, streak: 0, memory: R::Notes::default() };
        Ok(bot.checking_in_every(Span::hours(6)))
    }

    /// Makes the bot check in at each multiple of `interval` from the first midnight, and at most once a tick. A bot
    /// that gives orders in battle also checks in for each battle.
    #[must_use]
    pub fn checking_in_every(self, interval: Span) -> Self {
        Self { interval: interval.in_ticks(R::TICKS_PER_MINUTE).max(Ticks(1)), ..self }
    }

    /// The bot's next command. When it has no more for this check-in, that is a wait until the next check-in. Any other
    /// command is one that the game would accept.
    pub fn choose(&mut self, view: R::View<'_>) -> R::Command {
        loop {
            match R::try_priority(view, self.id, self.index, self.streak, &mut self.memory, &mut self.rng) {
                Decision::Give(command) if self.streak < MAX_STREAK => {
                    self.priorities.get_mut(self.index).into_iter().for_each(|priority| priority.fired += 1);
                    self.streak += 1;
                    return command;
                }
                Decision::Give(_) | Decision::Pass => (self.index, self.streak) = (self.index + 1, 0),
                Decision::Done => {
                    (self.index, self.streak, self.memory) = Default::default();
                    return R::wait(R::next_check_in(view, self.id, self.interval));
                }
            }
        }
    }

    /// What each priority would wait for if the bot checked in now, highest first. A priority that has nothing left to
    /// do, or that could give a command, is left out. Asking changes nothing that the bot does.
    pub fn waits(&self, view: R::View<'_>) -> Vec<Wait> {
        let (mut memory, mut rng) = (R::Notes::default(), self.rng.clone());
        let wait = |(index, Priority { origin, goal, .. }): (usize, &Priority)| {
            let reason = R::wait_reason(view, self.id, index, &mut memory, &mut rng)?;
            Some(Wait { origin: origin.clone(), goal: goal.clone(), reason })
        };
        self.priorities.iter().enumerate().filter_map(wait).collect()
    }

    /// The bot's priorities, highest first, with each routine expanded where it is called.
    pub fn priorities(&self) -> &[Priority] {
        &self.priorities
    }
}
