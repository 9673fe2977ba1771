//! Players that are written as data: a list of priorities, tried from the top at each check-in.
//!
//! A [`Bot`] is handed the player's view and answers with one command, so a frontend's autoplay is a loop of two
//! lines. It has dice of its own, and can't see the game's.
//!
//! ```
//! use blunderdark_core::{Ruleset, bot::Bot, dungeon::Dungeon, step};
//!
//! let content = blunderdark_gamedata::content::<Dungeon>();
//! let mut bot = Bot::<Dungeon>::new(&content, "terror-lord".parse()?, 1)?;
//! let mut game = Dungeon::new(content, 7);
//! while game.date().day < 3 {
//!     let command = bot.choose(game.view());
//!     game = step(game, &[command]);
//! }
//! assert!(game.report().rooms.len() > 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};
use core::fmt;

use self::inner::{Move, Whims};
use crate::kernel::{
    dice::Seed,
    name::Name,
    ruleset::Ruleset,
    time::{Span, Ticks},
};

/// The most commands that one priority gives in one check-in, so that a bot always gets round to waiting.
const LONGEST_STREAK: u32 = 64;

/// A ruleset that bots can play, and whose games can be measured.
pub trait Autoplay: Ruleset + inner::Planner<Self> {
    /// All that the player may know, and no more.
    type View<'a>: Copy;

    /// What a bot is shown.
    fn view(&self) -> Self::View<'_>;

    /// The same game with other luck from here on, so that one position can be played out many ways. What has
    /// already been drawn, such as the day of the next attack, stays.
    #[must_use]
    fn reseeded(self, seed: u64) -> Self;

    /// The ids of the bots in the content.
    fn bots(content: &Self::Content) -> Vec<Name>;

    /// The id of each milestone in the content, and whether reaching it wins the game.
    fn milestones(content: &Self::Content) -> BTreeMap<Name, bool>;

    /// The milestones that this game has reached.
    fn reached(&self) -> Vec<Name>;

    /// What an event means to someone who is measuring the game.
    fn mark(happening: &Self::Happening) -> Option<Mark>;

    /// Whether each thing that a player can get has been had since the game was [traced](Ruleset::traced), by its
    /// [origin](crate::Breakdown::origin).
    fn entries_used(&self) -> BTreeMap<Arc<str>, bool>;
}

/// An event that counts towards a measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The milestone with this id was reached.
    Milestone(Name),
    /// Something lasting was finished, such as a building or a project.
    Progress,
    /// An attack was held off.
    Held,
    /// An attack succeeded.
    Lost,
}

/// One line of a bot's list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Priority {
    /// Where it is written, as an [origin](crate::Breakdown::origin).
    pub origin: Arc<str>,
    /// What it is for, in a few words: `build crystal-mine`.
    pub goal: String,
    /// How many commands it has given.
    pub fired: u64,
}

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
    whims: Whims,
    priorities: Vec<Priority>,
    /// The priority that this check-in has come to, and how many commands it has given in it.
    place: usize,
    streak: u32,
    notes: R::Notes,
}

impl<R: Autoplay> Bot<R> {
    /// The bot with this id. It checks in four times a day. `seed` is for its own dice.
    pub fn new(content: &R::Content, id: Name, seed: u64) -> Result<Self, UnknownBot> {
        let priorities = R::priorities(content, id).ok_or_else(|| UnknownBot { id, known: R::bots(content) })?;
        let (interval, whims) = (Ticks(0), Whims { seed: Seed(seed), rolls: 0 });
        let bot = Self { id, interval, whims, priorities, place: 0, streak: 0, notes: R::Notes::default() };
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
            match R::pursue(view, self.id, self.place, self.streak, &mut self.notes, &mut self.whims) {
                Move::Give(command) if self.streak < LONGEST_STREAK => {
                    self.priorities.get_mut(self.place).into_iter().for_each(|priority| priority.fired += 1);
                    self.streak += 1;
                    return command;
                }
                Move::Give(_) | Move::Pass => (self.place, self.streak) = (self.place + 1, 0),
                Move::Rest => {
                    (self.place, self.streak, self.notes) = Default::default();
                    return R::wait(R::rest(view, self.id, self.interval));
                }
            }
        }
    }

    /// Its list, from the top, with each routine spelt out where it is called.
    pub fn priorities(&self) -> &[Priority] {
        &self.priorities
    }
}

/// What a bot needs of a ruleset and users don't.
pub(crate) mod inner {
    use super::*;
    use crate::kernel::{dice::Dice, digest::Digest};

    /// What comes of one priority.
    pub enum Move<C> {
        Give(C),
        /// It has nothing to do, or nothing more.
        Pass,
        /// The list has run out.
        Rest,
    }

    /// A bot's own luck.
    #[derive(Clone, Debug)]
    pub struct Whims {
        pub(super) seed: Seed,
        pub(super) rolls: u32,
    }

    impl Whims {
        pub(crate) fn dice(&mut self) -> Dice {
            self.rolls = self.rolls.wrapping_add(1);
            Dice::new(self.seed, Digest::of(b"bot"), Digest::default(), self.rolls)
        }
    }

    /// A bot is looked up by its id in the view's own content, so it outlives an edit of the data.
    #[doc(hidden)]
    pub trait Planner<R: Autoplay> {
        /// What a bot keeps in mind from one priority to the next, and forgets when it rests.
        type Notes: Clone + Default + fmt::Debug + Send + Sync;

        fn priorities(content: &R::Content, bot: Name) -> Option<Vec<Priority>>;

        /// Tries the priority at `place`, which has given `streak` commands in this check-in.
        fn pursue(
            view: R::View<'_>,
            bot: Name,
            place: usize,
            streak: u32,
            notes: &mut Self::Notes,
            whims: &mut Whims,
        ) -> Move<R::Command>;

        /// How long until the bot next looks at the game. It is at least a tick.
        fn rest(view: R::View<'_>, bot: Name, interval: Ticks) -> Ticks;
    }
}
