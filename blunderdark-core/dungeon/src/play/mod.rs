//! How a game changes. A command becomes a [`Plan`](action::Plan), which is checked against a read-only [`WorldRef`].
//! The plan is then executed on a [`WorldMut`], and that can't fail.
//!
//! Each module covers one part of the game with free functions: those that take a `WorldRef` plan and check, and those
//! that take a `WorldMut` change the game.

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
pub(super) mod fusion;
mod hallway;
pub(super) mod jobs;
mod meals;
pub(super) mod plan;
pub(super) mod population;
mod profiles;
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

use blunderdark_kernel::traits::{Event, Stepper};

use self::{timers::DueRule, triggers::PendingTrigger};
use crate::{
    Happening,
    content::Content,
    rules::change_mask::ChangeMask,
    state::{World, WorldRef, room::RoomId},
};

/// A world while it is being changed, with its content, the sink for events and the queue of triggered rules.
pub(crate) struct WorldMut<'a> {
    content: &'a Content,
    state: &'a mut World,
    sink: &'a mut dyn FnMut(Event<Happening>),
    stepper: Stepper,
    dice_mode: DiceMode,
    /// Triggered rules wait here until what set them off is complete, so none sees a change half made.
    trigger_queue: VecDeque<PendingTrigger>,
    /// How many more triggers this moment or command may queue.
    triggers_left: u32,
    /// Working space.
    due: Vec<DueRule>,
    finished_orders: Vec<RoomId>,
    meal_queue: Vec<u16>,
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
        let (trigger_queue, due, finished_orders, meal_queue) = Default::default();
        Self {
            content,
            state,
            sink,
            stepper,
            dice_mode: DiceMode::Rolled,
            trigger_queue,
            triggers_left: PendingTrigger::MAX_PER_MOMENT,
            due,
            finished_orders,
            meal_queue,
        }
    }

    fn as_ref(&self) -> WorldRef<'_> {
        WorldRef { content: self.content, state: self.state }
    }

    /// Whether dice may be rolled. If not, a preview learns that it has left something out.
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

    fn refresh_inhabitants(&mut self) {
        if self.stepper == Stepper::Fast { self.state.refresh_inhabitants(self.content) } else { self.refresh() }
    }

    /// Notes a change that conditions can read, in `room` or to somebody there. Without a room, the change is global.
    pub(crate) fn invalidate(&mut self, room: Option<usize>, change: impl Into<ChangeMask>) {
        self.state.invalidate(room, change, self.content);
    }
}
