//! What a ruleset must provide for bots to play it and for its games to be measured.

use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};
use core::fmt;

use serde_json::Value;

use super::{Goal, Unlock, WaitReason};
use crate::{
    simulation::{Dice, Seed},
    traits::Ruleset,
    values::{Amount, Digest, Name, Ticks, Total},
};

/// A ruleset that bots can play, and whose games can be measured.
///
/// As with [`Ruleset`], neither implementing it nor calling an item that is "for the kernel" or "for the lab" is promised yet.
pub trait Autoplay: Ruleset {
    /// A read-only view of all that the player may know, and no more.
    type View<'a>: Copy;
    /// For the kernel: what a bot remembers from one priority to the next. It is reset after each check-in.
    type Notes: Clone + Default + fmt::Debug + Send + Sync;

    /// The view that a bot is shown.
    fn view(&self) -> Self::View<'_>;

    /// The same game with different random rolls from here on, so that one position can be played out many ways. What
    /// has already been drawn, such as the day of the next attack, stays.
    #[must_use]
    fn reseeded(self, seed: u64) -> Self;

    /// The ids of the bots in the content.
    fn bots(content: &Self::Content) -> Vec<Name>;

    /// For the kernel: a bot's priorities, highest first, or `None` if the content has no such bot.
    fn priorities(content: &Self::Content, bot: Name) -> Option<Vec<Priority>>;

    /// For the kernel: tries the priority at `index`, which has given `streak` commands so far in this check-in.
    ///
    /// The bot is looked up by its id in the view's own content, so it outlives an edit of the data.
    fn try_priority(
        view: Self::View<'_>,
        bot: Name,
        index: usize,
        streak: u32,
        memory: &mut Self::Notes,
        rng: &mut BotRng,
    ) -> Decision<Self::Command>;

    /// For the kernel: tries the priority at `index` as [`Autoplay::try_priority`] does, and returns what it waits for.
    /// That is `None` if it has nothing left to do, or could give a command.
    fn wait_reason(
        _view: Self::View<'_>,
        _bot: Name,
        _index: usize,
        _memory: &mut Self::Notes,
        _rng: &mut BotRng,
    ) -> Option<WaitReason> {
        None
    }

    /// For the kernel: how long until the bot next looks at the game. It is at least a tick, and by default the whole `interval`.
    fn next_check_in(_view: Self::View<'_>, _bot: Name, interval: Ticks) -> Ticks {
        interval
    }

    /// The id of each milestone in the content, and whether reaching it wins the game.
    fn milestones(_content: &Self::Content) -> BTreeMap<Name, bool> {
        BTreeMap::new()
    }

    /// Each part of a milestone's condition, and whether it holds. A ruleset may add what an unmet part needs in turn.
    /// The list is empty for an unknown milestone, and for one that has no condition.
    fn goals(_view: Self::View<'_>, _milestone: Name) -> Vec<Goal> {
        Vec::new()
    }

    /// Whether the game has been lost for good, so that nothing more can come of playing it.
    fn is_lost(&self) -> bool {
        false
    }

    /// The milestones that this game has reached.
    fn reached(&self) -> Vec<Name> {
        Vec::new()
    }

    /// What an event counts as when the game is measured, if anything.
    fn mark(_happening: &Self::Happening) -> Option<Mark> {
        None
    }

    /// Whether the player has had each obtainable entry since the game was [traced](Ruleset::traced), by the entry's
    /// [origin](crate::traits::Breakdown::origin).
    fn entries_used(&self) -> BTreeMap<Arc<str>, bool> {
        BTreeMap::new()
    }

    /// For the lab: adds a bot to game data, in place of any with its id. The bot is `{"id", "priorities"}`, as compiled
    /// game data has it. The default converts the whole definition to JSON and back, which is slow if that is large.
    fn put_bot(definition: &mut Self::Definition, bot: &Value) -> Result<(), serde_json::Error> {
        let mut whole = serde_json::to_value(&*definition)?;
        if let Some(fields) = whole.as_object_mut() {
            let others = fields.get("bots").and_then(Value::as_array).into_iter().flatten();
            let bots = others.filter(|it| it["id"] != bot["id"]).chain([bot]).cloned().collect();
            fields.insert("bots".into(), bots);
        }
        serde_json::from_value(whole).map(|edited| *definition = edited)
    }

    /// For the lab: the commands that would be accepted now, besides waits. One choice, such as a site, may stand for
    /// many. With none, the lab can't look for exploits.
    fn legal_commands(_view: Self::View<'_>) -> Vec<Self::Command> {
        Vec::new()
    }

    /// For the lab: every resource, including those that are not currencies, with its stock and with all of it that
    /// has overflowed. The order never changes.
    fn holdings(&self) -> Vec<(Name, Amount, Total)> {
        self.ledger().into_iter().map(|(resource, books)| (resource, books.closing, books.overflow)).collect()
    }

    /// For the lab: all that a player can get or do. With none, a search can only recombine the bots in the content.
    fn unlocks(_content: &Self::Content) -> Vec<Unlock> {
        Vec::new()
    }

    /// For the lab: a quiet game with ample stocks and a small working base, to which the [unlocks](Autoplay::unlocks)
    /// with these origins are added in order. Whatever can't be placed is left out. By default it is a new game.
    fn showcase(_content: &Self::Content, _origins: &[&str]) -> Self::Setup {
        Self::Setup::default()
    }
}

/// The meaning of an event for a measure of the game.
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

/// One item of a bot's list of priorities.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Priority {
    /// Where it is written, as an [origin](crate::traits::Breakdown::origin).
    pub origin: Arc<str>,
    /// What it is for, in a few words: `build crystal-mine`.
    pub goal: String,
    /// How many commands it has given.
    pub fired: u64,
}

impl Priority {
    /// A priority that has given no command yet, for a ruleset to list.
    pub fn new(origin: Arc<str>, goal: String) -> Self {
        Self { origin, goal, fired: 0 }
    }
}

/// The result of [trying a priority](Autoplay::try_priority).
#[derive(Debug)]
pub enum Decision<C> {
    /// The bot gives this command, and then tries the same priority again.
    Give(C),
    /// The priority has nothing more to do, so the bot tries the next.
    Pass,
    /// There is no such priority, so the check-in is over.
    Done,
}

/// A bot's own random numbers, which are independent of the game's.
#[derive(Clone, Debug)]
pub struct BotRng {
    seed: Seed,
    uses: u32,
}

impl BotRng {
    pub(super) fn new(seed: Seed) -> Self {
        Self { seed, uses: 0 }
    }

    /// A fresh generator for one decision.
    pub fn dice(&mut self) -> Dice {
        self.uses = self.uses.wrapping_add(1);
        Dice::new(self.seed, Digest::of(b"bot"), Digest::default(), self.uses)
    }
}
