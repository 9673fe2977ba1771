//! The scheduled moments, and the search for the next tick at which anything happens.
//!
//! Some things are not in the scheduler. The start of each hour is always a moment, and repeating rules are in the
//! [timer wheel](super::timer_wheel). Work, whose end moves with every change of pace, and invasions are asked for
//! their next tick directly.

use blunderdark_kernel::{content::Index, simulation::SortKey};

use crate::{
    content::Content,
    ids::kind,
    play::war,
    state::{World, WorldRef, holder::Holder, room::RoomId},
};

/// Something that is scheduled. Moments on the same tick run in the order of these variants, and then oldest holder
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    StatusEnds(Holder, Index<kind::Status>),
    JobEnds(RoomId),
    ResearchEnds,
    DigEnds,
    EventChanges(Index<kind::Event>),
}

/// The key has the variant in its top byte, so that keys sort by variant first.
impl SortKey for Moment {
    #[inline]
    fn to_key(self) -> u64 {
        let (variant, within) = match self {
            Self::StatusEnds(holder, status) => (0, (holder, status).to_key()),
            Self::JobEnds(room) => (1, room.to_key()),
            Self::ResearchEnds => (2, 0),
            Self::DigEnds => (3, 0),
            Self::EventChanges(kind) => (4, ((), kind).to_key()),
        };
        variant << 56 | within
    }

    #[inline]
    fn from_key(key: u64) -> Self {
        let (holder, index) = (Holder::from_key(key << 8 >> 24), usize::from(key as u16));
        match key >> 56 {
            0 => Self::StatusEnds(holder, Index::new(index)),
            1 => Self::JobEnds(RoomId::from_key(key)),
            2 => Self::ResearchEnds,
            3 => Self::DigEnds,
            _ => Self::EventChanges(Index::new(index)),
        }
    }
}

impl World {
    /// Refills the scheduler from the statuses, jobs and events in the state.
    pub(super) fn rebuild_schedule(&mut self) {
        let mut scheduler = core::mem::take(&mut self.derived.scheduler);
        let statuses =
            self.statuses.all().map(|(holder, status, held)| (held.until, Moment::StatusEnds(holder, status)));
        let jobs = self.rooms.iter().enumerate();
        let jobs = jobs.filter_map(|(at, room)| Some((room.job.as_ref()?.due, Moment::JobEnds(self.rooms.id_at(at)))));
        let dungeon_jobs = self
            .research_job
            .iter()
            .map(|job| (job.due, Moment::ResearchEnds))
            .chain(self.dig_job.iter().map(|job| (job.due, Moment::DigEnds)));
        let events = self.events.iter().map(|event| (event.due, Moment::EventChanges(event.kind)));
        scheduler.rebuild(statuses.chain(jobs).chain(dungeon_jobs).chain(events));
        self.derived.scheduler = scheduler;
    }

    /// Updates `next_moment`. Everything that is due on the current tick must have been run already.
    pub(crate) fn find_next_moment(&mut self, content: &Content) {
        if self.derived.scheduler.needs_rebuild() {
            self.rebuild_schedule();
        }
        let soonest = self.derived.scheduler.next().min(self.now.next_multiple(content.calendar.hour(), 1));
        let works = self.works.iter().chain(self.orders.iter().map(|order| &order.work)).map(|work| work.due);
        self.derived.next_moment =
            works.fold(soonest, Ord::min).min(war::next_invasion_moment(WorldRef::new(content, self)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moments_sort_by_variant_and_then_by_holder_and_survive_packing() {
        let room = |number| RoomId::from_key(number);
        let in_order = [
            Moment::StatusEnds(Holder::Room(room(1)), Index::new(9)),
            Moment::StatusEnds(Holder::Room(room(2)), Index::new(0)),
            Moment::StatusEnds(Holder::Inhabitant(SortKey::from_key(0)), Index::new(3)),
            Moment::JobEnds(room(0)),
            Moment::JobEnds(room(70_000)),
            Moment::ResearchEnds,
            Moment::DigEnds,
            Moment::EventChanges(Index::new(4)),
        ];
        assert!(in_order.map(Moment::to_key).is_sorted_by(|a, b| a < b));
        assert_eq!(in_order.map(|it| Moment::from_key(it.to_key())), in_order);
    }
}
