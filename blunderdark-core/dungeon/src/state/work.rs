//! The work that rooms do: on rules that repeat, and on orders.

use blunderdark_kernel::{
    content::{Cost, Index},
    simulation::Progress,
    values::{Amount, Tick, Ticks},
};

use crate::{
    content::Content,
    rules::{rule::Rule, trigger::Trigger},
    state::{WorldRef, room::RoomId, war::Prisoner},
};

/// The most orders in one room's queue.
pub(crate) const MAX_QUEUE_LENGTH: usize = 20;

/// A crafting order that has been paid for and is in a room's queue.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) work: Work,
    pub(crate) paid: Cost,
    /// The prisoner that the order uses up, if its recipe takes one.
    pub(crate) prisoner: Option<Prisoner>,
}

/// The progress on a rule with a `work` or `craft` trigger. The unit is one tick of work by one ordinary worker.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    pub(crate) room: RoomId,
    pub(crate) rule: Index<Rule>,
    pub(crate) progress: Progress,
    /// The tick at which the work is next due to take effect. It is derived from `progress`.
    pub(crate) due: Tick,
}

impl Work {
    pub(crate) fn new(room: RoomId, rule: Index<Rule>, done: Amount, needed: Ticks, now: Tick) -> Self {
        let mut progress = Progress::new(needed.max(Ticks(1)), Amount::ZERO, now);
        progress.set_done(done, now);
        Self { room, rule, progress, due: Tick::NEVER }
    }

    /// Creates the work for a rule with a `work` trigger. Returns `None` for any other rule.
    pub(crate) fn repeating(
        room: RoomId,
        rule: Index<Rule>,
        done: Amount,
        now: Tick,
        content: &Content,
    ) -> Option<Self> {
        let Trigger::Work(needed) = content.rules[rule].trigger else { return None };
        Some(Self::new(room, rule, done, needed, now))
    }

    pub(crate) fn is_complete(&self, now: Tick) -> bool {
        self.progress.done(now) == self.progress.total_work()
    }

    /// Sets the pace and reschedules the work. An unchanged pace does nothing, unless the work is complete and has no
    /// due time yet.
    #[inline]
    pub(crate) fn set_pace(&mut self, pace: Amount, now: Tick, hour: Ticks) {
        if pace != self.progress.pace() || self.due == Tick::NEVER && self.progress.was_finished() {
            self.progress.set_pace(pace, now);
            self.reschedule(now, hour);
        }
    }

    /// Recomputes `due`. Work that is complete but could not take effect is tried again at the next hour.
    pub(crate) fn reschedule(&mut self, now: Tick, hour: Ticks) {
        self.due = if self.is_complete(now) { now.next_multiple(hour, 1) } else { self.progress.end() };
    }
}

impl<'a> WorldRef<'a> {
    /// Lists a room's queue, each order with its index in `World::orders`.
    pub(crate) fn orders_of(self, room: usize) -> impl Iterator<Item = (usize, &'a Order)> {
        let id = self.rooms.id_at(room);
        self.state.orders.iter().enumerate().filter(move |(_, order)| order.work.room == id)
    }
}
