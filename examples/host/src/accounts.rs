//! Accounts of a step, and of a game's latest fights.

use std::sync::Arc;

use blunderdark_core::{Event, Ruleset, Ticks, dungeon, farm};
use serde::Serialize;

/// How many finished fights a game remembers.
const MOST_FIGHTS: usize = 10;

/// The `Chronicle` of a ruleset. No trait of the core has these methods.
pub(crate) trait Chronicle<R: Ruleset>: Clone + Send + Sync {
    type Account: Serialize;
    type Fight: Clone + Send + Sync + Serialize;

    fn begin(state: &R) -> Self;
    fn record(&mut self, event: &Event<R::Happening>);
    fn account(&self, state: &R) -> Self::Account;
    fn fights(&self) -> &[Self::Fight];
    fn is_fighting(&self) -> bool;
}

macro_rules! chronicles {
    ($($game:ident::$ruleset:ident),*) => {$(
        impl Chronicle<$game::$ruleset> for $game::Chronicle {
            type Account = $game::Account;
            type Fight = $game::FightAccount;

            fn begin(state: &$game::$ruleset) -> Self {
                Self::begin(state.view())
            }

            fn record(&mut self, event: &Event<$game::Happening>) {
                self.record(event);
            }

            fn account(&self, state: &$game::$ruleset) -> Self::Account {
                self.account(state.view())
            }

            fn fights(&self) -> &[Self::Fight] {
                self.fights()
            }

            fn is_fighting(&self) -> bool {
                self.fights().iter().any(|it| it.ended.is_none())
            }
        }
    )*};
}

chronicles!(dungeon::Dungeon, farm::Farm);

/// The latest fights that a game has been played through. Copies of the game share them.
#[derive(Clone)]
pub(crate) struct Fights<R: Ruleset, C: Chronicle<R>> {
    /// Each fight that is over, with the first tick at which it is sure to be.
    finished: Vec<(Ticks, Arc<C::Fight>)>,
    /// A chronicle of what has happened since, with the tick at which it began. It is begun again each day and after each fight,
    /// so it stays small.
    running: Option<(Ticks, Arc<C>)>,
}

impl<R: Ruleset, C: Chronicle<R>> Default for Fights<R, C> {
    fn default() -> Self {
        Self { finished: Vec::new(), running: None }
    }
}

impl<R: Ruleset, C: Chronicle<R>> Fights<R, C> {
    /// Call this before each command, and [`Fights::after`] after it.
    pub(crate) fn before(&mut self, state: &R) {
        self.running.get_or_insert_with(|| (state.tick(), Arc::new(C::begin(state))));
    }

    pub(crate) fn record(&mut self, event: &Event<R::Happening>) {
        self.running.iter_mut().for_each(|(_, chronicle)| Arc::make_mut(chronicle).record(event));
    }

    /// `was_action` says whether the command was one that `undo` counts.
    pub(crate) fn after(&mut self, state: &R, was_action: bool) {
        let (now, day) = (state.tick().0, 24 * 60 * R::TICKS_PER_MINUTE);
        let is_due = |(began, chronicle): &mut (Ticks, Arc<C>)| {
            !chronicle.is_fighting() && (!chronicle.fights().is_empty() || now - began.0 >= day)
        };
        if let Some((_, chronicle)) = self.running.take_if(is_due) {
            // Undoing an action leaves the tick as it is.
            let over_at = Ticks(now.saturating_add(was_action.into()));
            self.finished.extend(chronicle.fights().iter().map(|it| (over_at, Arc::new(it.clone()))));
            self.finished.drain(..self.finished.len().saturating_sub(MOST_FIGHTS));
        }
    }

    /// Forgets all but the fights that were over by the time of this state.
    pub(crate) fn go_back_to(&mut self, state: &R) {
        self.finished.retain(|&(over_at, _)| over_at <= state.tick());
        self.running = None;
    }

    /// The latest fights, oldest first. The last may be under way in `state`, which is the present.
    pub(crate) fn latest(&mut self, state: &R) -> Vec<&C::Fight> {
        self.before(state);
        let running = self.running.iter().flat_map(|(_, chronicle)| chronicle.fights());
        let mut all = Vec::from_iter(self.finished.iter().map(|(_, fight)| &**fight).chain(running));
        all.split_off(all.len().saturating_sub(MOST_FIGHTS))
    }
}
