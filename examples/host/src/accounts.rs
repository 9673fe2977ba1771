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

/// A fight that is over.
#[derive(Clone)]
struct Finished<F> {
    account: Arc<F>,
    /// A tick by which it was over.
    over_at: Ticks,
    /// How many commands that `undo` counts have followed. The clock can't tell, since it may stand still through a fight.
    actions_since: usize,
}

/// The latest fights that a game has been played through. Copies of the game share them.
#[derive(Clone)]
pub(crate) struct Fights<R: Ruleset, C: Chronicle<R>> {
    finished: Vec<Finished<C::Fight>>,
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
        self.finished.iter_mut().for_each(|it| it.actions_since += usize::from(was_action));
        if let Some((_, chronicle)) = self.running.take_if(is_due) {
            let finish =
                |it: &C::Fight| Finished { account: Arc::new(it.clone()), over_at: Ticks(now), actions_since: 0 };
            self.finished.extend(chronicle.fights().iter().map(finish));
            self.finished.drain(..self.finished.len().saturating_sub(MOST_FIGHTS));
        }
    }

    /// Forgets all but the fights that were over in this earlier state, which `undone` actions followed.
    pub(crate) fn go_back_to(&mut self, state: &R, undone: usize) {
        self.finished.retain(|it| it.over_at <= state.tick() && it.actions_since >= undone);
        self.finished.iter_mut().for_each(|it| it.actions_since -= undone);
        self.running = None;
    }

    /// The latest fights, oldest first. The last may be under way in `state`, which is the present.
    pub(crate) fn latest(&mut self, state: &R) -> Vec<&C::Fight> {
        self.before(state);
        let running = self.running.iter().flat_map(|(_, chronicle)| chronicle.fights());
        let mut all = Vec::from_iter(self.finished.iter().map(|it| &*it.account).chain(running));
        all.split_off(all.len().saturating_sub(MOST_FIGHTS))
    }
}
