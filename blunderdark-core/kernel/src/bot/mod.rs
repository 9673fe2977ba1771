//! Players that are written as data: a list of priorities, tried from the top at each check-in.
//!
//! A [`Bot`] is handed the player's view and answers with one command, so a frontend's autoplay is a loop of two
//! lines. It has dice of its own, and can't see the game's.

mod autoplay;

use alloc::vec::Vec;

pub use self::autoplay::{Autoplay, BotRng, Decision, Mark, Priority};
use crate::{
    simulation::Seed,
    values::{Name, Span, Ticks},
};

/// The most commands that one priority gives in one check-in, so that a bot always gets round to waiting.
const LONGEST_STREAK: u32 = 64;

/// An id that is no bot's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot called `{id}`")]
#[non_exhaustive]
pub struct UnknownBot {
    /// What was asked for.
    pub id: Name,
    /// The bots that there are.
    pub known: Vec<Name>,
}

/// A player. The same views in the same order get the same commands from it, on every platform.
#[derive(Clone, Debug)]
pub struct Bot<R: Autoplay> {
    id: Name,
    interval: Ticks,
    rng: BotRng,
    priorities: Vec<Priority>,
    /// The priority that this check-in has come to, and how many commands it has given in it.
    index: usize,
    streak: u32,
    memory: R::Notes,
}

impl<R: Autoplay> Bot<R> {
    /// The bot with this id. It checks in four times a day. `seed` is for its own dice.
    pub fn new(content: &R::Content, id: Name, seed: u64) -> Result<Self, UnknownBot> {
        let priorities = R::priorities(content, id).ok_or_else(|| UnknownBot { id, known: R::bots(content) })?;
        let (interval, rng) = (Ticks(0), BotRng::new(Seed(seed)));
        let bot = Self { id, interval, rng, priorities, index: 0, streak: 0, memory: R::Notes::default() };
        Ok(bot.checking_in_every(Span::hours(6)))
    }

    /// Has it check in at each multiple of this long from the first midnight, and no oftener than every tick. One
    /// that gives orders in battle also turns up for each battle.
    #[must_use]
    pub fn checking_in_every(self, interval: Span) -> Self {
        Self { interval: interval.in_ticks(R::TICKS_PER_MINUTE).max(Ticks(1)), ..self }
    }

    /// The next command. When it has no more for this check-in, that is a wait until the next. Any other is one that
    /// the game would accept.
    pub fn choose(&mut self, view: R::View<'_>) -> R::Command {
        loop {
            match R::try_priority(view, self.id, self.index, self.streak, &mut self.memory, &mut self.rng) {
                Decision::Give(command) if self.streak < LONGEST_STREAK => {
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

    /// Its list, from the top, with each routine spelt out where it is called.
    pub fn priorities(&self) -> &[Priority] {
        &self.priorities
    }
}
