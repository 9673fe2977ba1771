//! The passing of time, and the order of things within a moment.

use blunderdark_kernel::{
    content::{Index, Resource},
    traits::Stepper,
    values::{Tick, Ticks},
};

use crate::{
    Happening,
    derived::moment::Moment,
    ids::kind,
    play::{WorldMut, triggers::PendingTrigger},
    rules::{change_mask::ChangeKind, entry::Entry, trigger::Trigger},
    state::{
        World,
        holder::{Holder, Subject},
        insert_sorted,
        room::JobSite,
    },
};

impl WorldMut<'_> {
    pub(super) fn wait(&mut self, until: Tick) {
        if self.stepper == Stepper::Fast {
            while self.derived.next_moment <= until {
                self.now = self.derived.next_moment;
                self.run_moment();
            }
            self.now = until;
        } else {
            while self.now < until {
                self.now = self.now + Ticks(1);
                self.run_moment();
            }
        }
    }

    /// All that happens at the present tick. At a tick where nothing is due it changes nothing.
    fn run_moment(&mut self) {
        let (now, is_on_the_hour) = (self.now, self.content.calendar.is_on_the_hour(self.now));
        self.treasury.set_time(now);
        self.collect_due_work();
        if is_on_the_hour {
            self.advance_calendar();
        }
        while let Some(moment) = self.derived.scheduler.take(now) {
            self.run_scheduled(moment);
            self.run_pending();
        }
        if is_on_the_hour {
            self.refresh_inhabitants();
            self.serve_meals();
            self.run_pending();
            self.collect_due_timers();
        }
        if !self.due.is_empty() {
            self.run_due_rules();
        }
        self.deliver_orders();
        self.run_invasion_tick();
        self.update_invasions();
        if is_on_the_hour {
            self.sample(true);
        }
        self.settle();
    }

    fn advance_calendar(&mut self) {
        let (calendar, now) = (&self.content.calendar, self.now);
        let date = calendar.date(now);
        if date.hour == 0 {
            self.invalidate(None, ChangeKind::Day);
            let season = calendar.season(now);
            if core::mem::replace(&mut self.derived.season, season) != season {
                self.invalidate(None, ChangeKind::Season);
                self.emit(Happening::SeasonBegan { season: calendar.seasons[season] });
            }
        }
        let phase = calendar.phase(now);
        if core::mem::replace(&mut self.derived.phase, phase) != phase {
            self.state.begin_phase(phase, self.content);
            self.emit(Happening::PhaseBegan { phase: calendar.phases[phase] });
        }
    }

    /// The scheduler is never told of a cancellation, so each of these asks whether it is still due.
    fn run_scheduled(&mut self, moment: Moment) {
        let now = self.now;
        match moment {
            Moment::StatusEnds(holder, status) => {
                let ending = |world: &Self| {
                    world
                        .statuses
                        .find(holder, status)
                        .filter(|held| held.until == now)
                        .and_then(|_| world.locate(holder))
                };
                if ending(self).is_some() {
                    self.run_end_rules(holder, self.content.statuses[status].entry);
                    ending(self).into_iter().for_each(|subject| self.cure_status(subject, status));
                }
            }
            Moment::JobEnds(room) => {
                self.rooms.index_of(room).into_iter().for_each(|it| self.finish_job_due(JobSite::Room(it)))
            }
            Moment::ResearchEnds => self.finish_job_due(JobSite::Research),
            Moment::DigEnds => self.finish_job_due(JobSite::Dig),
            Moment::EventBeginsOrEnds(kind) => self.begin_or_end_event(kind),
        }
    }

    /// Begins an event that was on its way, or ends one that was under way.
    fn begin_or_end_event(&mut self, kind: Index<kind::Event>) {
        let Some(position) = self.events.iter().position(|event| event.kind == kind && event.due == self.now) else {
            return;
        };
        let event = &self.content.events[kind];
        if self.events[position].has_begun {
            self.run_end_rules(Holder::Dungeon, event.entry);
            return self.end_event(kind);
        }
        let due = self.now + event.duration;
        (self.events[position].has_begun, self.events[position].due) = (true, due);
        self.derived.scheduler.add(due, Moment::EventBeginsOrEnds(kind));
        self.emit(Happening::EventBegan { kind: self.content.ids.events[kind] });
        self.on_events_changed();
    }

    fn on_events_changed(&mut self) {
        self.invalidate(None, ChangeKind::Events);
        self.update_profile(Subject::Dungeon);
    }

    pub(super) fn end_event(&mut self, kind: Index<kind::Event>) {
        if let Some(position) = self.events.iter().position(|event| event.kind == kind && event.has_begun) {
            self.events.remove(position);
            self.emit(Happening::EventEnded { kind: self.content.ids.events[kind] });
            self.on_events_changed();
        }
    }

    /// Tries the `end` rules of a status or an event, which is still held meanwhile. They are tried even for one who
    /// is away, or what is temporary could outstay its time.
    fn run_end_rules(&mut self, holder: Holder, entry: Index<Entry>) {
        let content = self.content;
        for &rule in content.entries[entry].triggered.iter().filter(|&&it| content.rules[it].trigger == Trigger::End) {
            self.attempt_unheld(PendingTrigger::new(holder, rule));
        }
    }

    /// Latches all that standing rules may not read live. It is done on the hour and after each command, in one
    /// pass, so nothing flickers at a threshold and fear can't chase its own tail.
    pub(super) fn sample(&mut self, closes_the_hour: bool) {
        self.sample_stocks(closes_the_hour);
        self.refresh();
        self.sample_fear();
        self.run_pending();
        self.check_milestones();
    }

    fn sample_stocks(&mut self, closes_the_hour: bool) {
        let (World { treasury, sampled_stocks, now, .. }, mut crosses) = (&mut *self.state, false);
        let mut read = |resource: Index<Resource>, stock| {
            let former = core::mem::replace(&mut sampled_stocks[resource.as_usize()], stock);
            if former != stock {
                let mut watched = self.content.watched.stocks.iter().filter(|it| it.0 == resource);
                crosses |= watched.any(|(_, bounds)| bounds.contain(former) != bounds.contain(stock));
            }
        };
        if closes_the_hour {
            treasury.close_hour(read);
        } else {
            treasury
                .active_stores()
                .iter()
                .map(Index::new)
                .for_each(|resource| read(resource, treasury.stock(resource, *now)));
        }
        if crosses {
            self.invalidate(None, ChangeKind::Stocks);
        }
    }

    fn check_milestones(&mut self) {
        let mut least = 0;
        while let Some((position, first)) = self.derived.milestone_watch.next(least) {
            let (index, watched) =
                (Index::new(position), self.content.milestones[Index::new(position)].watched.as_ref());
            match watched.map(|it| it.evaluate(first, |part| self.as_ref().holds(part, Subject::Dungeon))) {
                Some(Ok(())) if !self.reached.contains(&index) => self.reach_milestone(index),
                Some(Err(failed_part)) if !self.reached.contains(&index) => {
                    self.derived.milestone_watch.suspend(position, failed_part)
                }
                _ => self.derived.milestone_watch.retire(position),
            }
            least = position + 1;
        }
    }

    pub(super) fn reach_milestone(&mut self, milestone: Index<kind::Milestone>) {
        insert_sorted(&mut self.reached, milestone);
        self.invalidate(None, ChangeKind::Progress);
        self.emit(Happening::MilestoneReached { milestone: self.content.ids.milestones[milestone] });
    }
}
