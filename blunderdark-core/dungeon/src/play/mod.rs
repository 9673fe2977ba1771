//! Everything that changes a game: commands, the passing of time and triggered rules.
//!
//! A command is first turned into a [`Plan`](action::Plan) by checks against a read-only [`WorldRef`] (see [`plan`]).
//! The plan is then executed on a [`WorldMut`] (see [`execution`]). Execution can't fail, so a refused command changes
//! nothing. Time passes in [`clock`]. Triggered rules are tried in [`triggers`] and applied in [`effects`].
//!
//! Most other modules cover one part of the game with free functions: those that take a `WorldRef` plan and check, and
//! those that take a `WorldMut` change the game. Code that changes the state must also invalidate the caches that
//! depend on it, usually through [`WorldMut::invalidate`] or [`profiles`].

pub(super) mod abilities;
pub(super) mod action;
mod applicability;
pub(super) mod building;
pub(super) mod checks;
mod clock;
pub(super) mod crafting;
mod damage;
mod effects;
mod events;
pub(super) mod execution;
pub(super) mod features;
pub(super) mod floors;
pub(super) mod forecast;
pub(super) mod fusion;
mod hallway;
pub(super) mod jobs;
mod luck;
mod meals;
pub(super) mod plan;
pub(super) mod population;
mod profiles;
pub(super) mod running_totals;
mod sampling;
mod staffing;
mod statuses;
mod stores;
mod timers;
mod tracing;
mod triggers;
pub(super) mod war;

use alloc::{collections::VecDeque, vec::Vec};
use core::ops::{Deref, DerefMut};

use blunderdark_kernel::{
    content::{Index, Resource},
    traits::{Event, Stepper},
    values::Amount,
};

use self::{timers::DueRule, triggers::PendingTrigger};
use crate::{
    Happening,
    content::Content,
    derived::meal_totals::Diner,
    rules::{change_mask::ChangeMask, rule::Rule},
    state::{World, WorldRef, holder::Holder, room::RoomId},
};

/// A world while it is being changed, with its content, the sink for events and the queue of triggered rules.
pub(crate) struct WorldMut<'a> {
    content: &'a Content,
    state: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    dice_mode: DiceMode,
    /// In a preview, whether an ability or a recipe that could fail is taken to succeed.
    assumes_success: bool,
    /// Triggered rules wait here until the change that triggered them is complete, so no rule sees a half-made change.
    trigger_queue: VecDeque<PendingTrigger>,
    /// How many more triggers this moment or command may queue.
    triggers_left: u32,
    /// The repeating rules that are due in this moment.
    due: Vec<DueRule>,
    /// For each `work` rule that is due and each resource that it makes, the bonus under which the work was finished.
    batch_factors: Vec<(Holder, Index<Rule>, Index<Resource>, Amount)>,
    /// The rooms that have an order due in this moment.
    finished_orders: Vec<RoomId>,
    /// The indices of the inhabitants to serve, kept here so that the buffer is reused each hour.
    meal_queue: Vec<Diner>,
}

/// Whether random draws are allowed. A preview makes none, so it can't reveal their outcomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum DiceMode {
    Rolled,
    Withheld,
    /// Dice are withheld, and something was skipped because it needed them.
    Needed,
}

impl Deref for WorldMut<'_> {
    type Target = World;
    fn deref(&self) -> &World {
        self.state
    }
}

impl DerefMut for WorldMut<'_> {
    fn deref_mut(&mut self) -> &mut World {
        self.state
    }
}

impl<'a> WorldMut<'a> {
    pub(crate) fn new(
        content: &'a Content,
        state: &'a mut World,
        stepper: Stepper,
        sink: &'a mut dyn FnMut(Event<Happening>),
    ) -> Self {
        let (trigger_queue, due, batch_factors, finished_orders, meal_queue) = Default::default();
        Self {
            content,
            state,
            sink,
            stepper,
            dice_mode: DiceMode::Rolled,
            assumes_success: false,
            trigger_queue,
            triggers_left: PendingTrigger::MAX_PER_MOMENT,
            due,
            batch_factors,
            finished_orders,
            meal_queue,
        }
    }

    fn as_ref(&self) -> WorldRef<'_> {
        WorldRef::new(self.content, self.state)
    }

    #[inline]
    fn is_preview(&self) -> bool {
        self.dice_mode != DiceMode::Rolled
    }

    /// Returns whether random draws are allowed. In a preview they are not, and the call records that one was skipped.
    fn may_roll(&mut self) -> bool {
        self.dice_mode = if self.dice_mode == DiceMode::Rolled { DiceMode::Rolled } else { DiceMode::Needed };
        self.dice_mode == DiceMode::Rolled
    }

    #[inline]
    fn emit(&mut self, what: Happening) {
        let (tick, date) = (self.now.since(self.start), self.content.calendar.date(self.now));
        (self.sink)(Event::new(tick, date, what));
    }

    /// Brings the stats up to date in the middle of a moment or a command.
    #[inline]
    fn refresh(&mut self) {
        if self.stepper == Stepper::Fast {
            self.state.refresh_stats(self.content);
        } else {
            self.state.rebuild_stats(self.content);
        }
    }

    /// Brings at least the inhabitants' stats up to date, which is cheaper than a full refresh.
    fn refresh_inhabitants(&mut self) {
        if self.stepper == Stepper::Fast { self.state.refresh_inhabitants(self.content) } else { self.refresh() }
    }

    /// Invalidates the cached results that depend on `change`, which happened in `room` or to an inhabitant there. If
    /// `room` is `None`, the change is global.
    pub(crate) fn invalidate(&mut self, room: Option<usize>, change: impl Into<ChangeMask>) {
        self.state.invalidate(room, change, self.content);
    }
}
