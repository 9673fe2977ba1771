//! What the scheduler holds. The hour is not in it, since that always strikes, and nor are the rules that
//! [repeat on it](super::dial), work, whose end moves with every change of pace, or an invasion.

use blunderdark_kernel::{content::Index, simulation::SortKey};

use crate::{
    content::{
        Content,
        status::{EventKind, Status},
    },
    state::{Scene, World, holder::Holder, room::RoomId},
};

/// Moments at the same tick come in the order of these variants, and then oldest holder first.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Moment {
    StatusEnds(Holder, Index<Status>),
    JobEnds(RoomId),
    StudyEnds,
    DigEnds,
    EventTurns(Index<EventKind>),
}

/// The variant is the top byte.
impl SortKey for Moment {
    #[inline]
    fn to_key(self) -> u64 {
        let (variant, within) = match self {
            Self::StatusEnds(holder, status) => (0, (holder, status).to_key()),
            Self::JobEnds(room) => (1, room.to_key()),
            Self::StudyEnds => (2, 0),
            Self::DigEnds => (3, 0),
            Self::EventTurns(kind) => (4, ((), kind).to_key()),
        };
        variant << 56 | within
    }

    #[inline]
    fn from_key(rank: u64) -> Self {
        let (holder, place) = (Holder::from_key(rank << 8 >> 24), usize::from(rank as u16));
        match rank >> 56 {
            0 => Self::StatusEnds(holder, Index::new(place)),
            1 => Self::JobEnds(RoomId::from_key(rank)),
            2 => Self::StudyEnds,
            3 => Self::DigEnds,
            _ => Self::EventTurns(Index::new(place)),
        }
    }
}

impl World {
    pub(super) fn reschedule(&mut self) {
        let mut scheduler = core::mem::take(&mut self.derived.scheduler);
        let statuses =
            self.statuses.all().map(|(holder, status, held)| (held.until, Moment::StatusEnds(holder, status)));
        let jobs = self.rooms.iter().enumerate();
        let jobs = jobs.filter_map(|(at, room)| Some((room.job.as_ref()?.due, Moment::JobEnds(self.rooms.id_at(at)))));
        let study = self
            .study
            .iter()
            .map(|job| (job.due, Moment::StudyEnds))
            .chain(self.dig.iter().map(|job| (job.due, Moment::DigEnds)));
        let omens = self.omens.iter().map(|omen| (omen.due, Moment::EventTurns(omen.kind)));
        scheduler.rebuild(statuses.chain(jobs).chain(study).chain(omens));
        self.derived.scheduler = scheduler;
    }

    /// Finds the next moment. All that is due now must have been dealt with.
    pub(crate) fn look_ahead(&mut self, content: &Content) {
        if self.derived.scheduler.needs_rebuild() {
            self.reschedule();
        }
        let soonest = self.derived.scheduler.next().min(self.now.boundary(content.calendar.hour(), 1));
        let works = self.works.iter().chain(self.orders.iter().map(|order| &order.work)).map(|work| work.due);
        self.derived.next_moment = works.fold(soonest, Ord::min).min(Scene { content, world: self }.next_alarm());
    }
}
