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

/// A recipe that has been paid for.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) work: Work,
    pub(crate) paid: Cost,
    pub(crate) prisoner: Option<Prisoner>,
}

/// Work on a rule with a `work` or `craft` trigger, in ticks of one ordinary worker.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Work {
    pub(crate) room: RoomId,
    pub(crate) rule: Index<Rule>,
    pub(crate) progress: Progress,
    /// Derived.
    pub(crate) due: Tick,
}

impl Work {
    pub(crate) fn new(room: RoomId, rule: Index<Rule>, done: Amount, needed: Ticks, now: Tick) -> Self {
        let mut progress = Progress::new(needed.max(Ticks(1)), Amount::ZERO, now);
        progress.set_done(done, now);
        Self { room, rule, progress, due: Tick::NEVER }
    }

    /// Nothing, unless the rule has a `work` trigger.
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
        self.progress.done(now) == self.progress.whole()
    }

    /// Does nothing if the pace holds, unless the work is complete and has yet to be given a time.
    #[inline]
    pub(crate) fn set_pace(&mut self, pace: Amount, now: Tick, hour: Ticks) {
        if pace != self.progress.pace() || self.due == Tick::NEVER && self.progress.was_whole() {
            self.progress.set_pace(pace, now);
            self.reschedule(now, hour);
        }
    }

    /// Works out when it is next due. Work that is complete but could not take effect is tried again on the hour.
    pub(crate) fn reschedule(&mut self, now: Tick, hour: Ticks) {
        self.due = if self.is_complete(now) { now.boundary(hour, 1) } else { self.progress.end() };
    }
}

impl<'a> WorldRef<'a> {
    /// A room's queue, each order with its place in the list of all.
    pub(crate) fn orders_of(self, room: usize) -> impl Iterator<Item = (usize, &'a Order)> {
        let id = self.rooms.id_at(room);
        self.state.orders.iter().enumerate().filter(move |(_, order)| order.work.room == id)
    }
}
