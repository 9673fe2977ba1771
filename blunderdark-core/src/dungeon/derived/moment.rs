//! What the scheduler holds. The hour is not in it, since that always strikes, and nor is work, whose end moves
//! with every change of pace, or an invasion.

use crate::{
    dungeon::{
        content::{
            Content,
            status::{EventKind, Status},
        },
        rules::rule::Rule,
        state::{Scene, World, holder::Holder, room::RoomId},
    },
    kernel::table::Index,
};

/// Moments at the same tick come in the order of these variants, and then oldest holder first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    StatusEnds(Holder, Index<Status>),
    JobEnds(RoomId),
    StudyEnds,
    DigEnds,
    EventTurns(Index<EventKind>),
    RuleRepeats(Holder, Index<Rule>),
}

impl World {
    pub(super) fn reschedule(&mut self) {
        let mut scheduler = core::mem::take(&mut self.derived.scheduler);
        let profiles = self.subjects().filter_map(|subject| Some((self.holder(subject), self.profile(subject)?)));
        let statuses = profiles.flat_map(|(holder, profile)| {
            profile.statuses.iter().map(move |held| (held.until, Moment::StatusEnds(holder, held.status)))
        });
        let jobs = self.rooms.iter().enumerate();
        let jobs = jobs.filter_map(|(at, room)| Some((room.job.as_ref()?.due, Moment::JobEnds(self.rooms.serial(at)))));
        let study = self
            .study
            .iter()
            .map(|job| (job.due, Moment::StudyEnds))
            .chain(self.dig.iter().map(|job| (job.due, Moment::DigEnds)));
        let omens = self.omens.iter().map(|omen| (omen.due, Moment::EventTurns(omen.kind)));
        let rules = self.memory.all().iter();
        let rules = rules.filter_map(|&(holder, rule, memo)| Some((memo.due?, Moment::RuleRepeats(holder, rule))));
        scheduler.rebuild(statuses.chain(jobs).chain(study).chain(omens).chain(rules));
        self.derived.scheduler = scheduler;
    }

    /// Finds the next moment. All that is due now must have been dealt with.
    pub(crate) fn look_ahead(&mut self, content: &Content) {
        if self.derived.scheduler.is_cluttered() {
            self.reschedule();
        }
        let soonest = self.derived.scheduler.next().min(self.now.boundary(content.calendar.hour(), 1));
        let works = self.works.iter().chain(self.orders.iter().map(|order| &order.work)).map(|work| work.due);
        self.derived.next_moment = works.fold(soonest, Ord::min).min(Scene { content, world: self }.next_alarm());
    }
}
