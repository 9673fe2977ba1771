//! The passing of time, and the order of things within a moment.

use blunderdark_kernel::{
    content::{Index, Resource},
    traits::Stepper,
    values::{Tick, Ticks},
};

use super::{Turn, triggers::Cue};
use crate::{
    Happening,
    content::{research::Milestone, status::EventKind},
    derived::moment::Moment,
    rules::{aspect::Aspect, heed::Topic, trigger::Trigger},
    state::{
        World,
        holder::{Holder, Subject},
        insert_sorted,
        room::JobSite,
    },
};

impl Turn<'_> {
    pub(super) fn wait(&mut self, until: Tick) {
        if self.stepper == Stepper::Fast {
            while self.derived.next_moment <= until {
                self.now = self.derived.next_moment;
                self.moment();
            }
            self.now = until;
        } else {
            while self.now < until {
                self.now = self.now + Ticks(1);
                self.moment();
            }
        }
    }

    /// All that happens at the present tick. At a tick where nothing is due it changes nothing.
    fn moment(&mut self) {
        let (now, is_on_the_hour) = (self.now, self.content.calendar.is_on_the_hour(self.now));
        self.treasury.set_time(now);
        self.collect_work();
        if is_on_the_hour {
            self.turn_the_calendar();
        }
        while let Some(moment) = self.derived.scheduler.take(now) {
            self.keep_appointment(moment);
            self.follow_cues();
        }
        if is_on_the_hour {
            self.refresh_inhabitants();
            self.serve_meals();
            self.follow_cues();
            self.collect_timers();
        }
        if !self.due.is_empty() {
            self.repeat_rules();
        }
        self.deliver_orders();
        self.wage_war();
        self.review_war();
        if is_on_the_hour {
            self.sample(true);
        }
        self.come_to_rest();
    }

    fn turn_the_calendar(&mut self) {
        let (calendar, now) = (&self.content.calendar, self.now);
        let date = calendar.date(now);
        if date.hour == 0 {
            self.notice(None, Topic::Day);
            let season = calendar.season(now);
            if core::mem::replace(&mut self.derived.season, season) != season {
                self.notice(None, Topic::Season);
                self.tell(Happening::SeasonBegan { season: calendar.seasons[season] });
            }
        }
        let phase = calendar.phase(now);
        if core::mem::replace(&mut self.derived.phase, phase) != phase {
            self.world.turn_to(phase, self.content);
            self.tell(Happening::PhaseBegan { phase: calendar.phases[phase] });
        }
    }

    /// The scheduler is never told of a cancellation, so each of these asks whether it is still due.
    fn keep_appointment(&mut self, moment: Moment) {
        let now = self.now;
        match moment {
            Moment::StatusEnds(holder, status) => {
                let ending = |turn: &Self| {
                    turn.statuses
                        .find(holder, status)
                        .filter(|held| held.until == now)
                        .and_then(|_| turn.locate(holder))
                };
                if ending(self).is_some() {
                    self.run_out(holder, self.content.statuses[status].aspect);
                    ending(self).into_iter().for_each(|subject| self.cure(subject, status));
                }
            }
            Moment::JobEnds(room) => {
                self.rooms.index_of(room).into_iter().for_each(|it| self.finish_job_due(JobSite::Room(it)))
            }
            Moment::StudyEnds => self.finish_job_due(JobSite::Study),
            Moment::DigEnds => self.finish_job_due(JobSite::Dig),
            Moment::EventTurns(kind) => self.turn_event(kind),
        }
    }

    /// Begins an event that was on its way, or ends one that was under way.
    fn turn_event(&mut self, kind: Index<EventKind>) {
        let Some(place) = self.omens.iter().position(|omen| omen.kind == kind && omen.due == self.now) else { return };
        let event = &self.content.events[kind];
        if self.omens[place].has_begun {
            self.run_out(Holder::Dungeon, event.aspect);
            return self.end_event(kind);
        }
        let due = self.now + event.duration;
        (self.omens[place].has_begun, self.omens[place].due) = (true, due);
        self.derived.scheduler.add(due, Moment::EventTurns(kind));
        self.tell(Happening::EventBegan { kind: self.content.ids.events[kind] });
        self.restate_events();
    }

    fn restate_events(&mut self) {
        self.notice(None, Topic::Events);
        self.restate(Subject::Dungeon);
    }

    pub(super) fn end_event(&mut self, kind: Index<EventKind>) {
        if let Some(place) = self.omens.iter().position(|omen| omen.kind == kind && omen.has_begun) {
            self.omens.remove(place);
            self.tell(Happening::EventEnded { kind: self.content.ids.events[kind] });
            self.restate_events();
        }
    }

    /// Tries the `end` rules of a status or an event, which is still held meanwhile. They are tried even for one who
    /// is away, or what is temporary could outstay its time.
    fn run_out(&mut self, holder: Holder, aspect: Index<Aspect>) {
        let content = self.content;
        for &rule in content.aspects[aspect].triggered.iter().filter(|&&it| content.rules[it].trigger == Trigger::End) {
            self.attempt_unheld(Cue::new(holder, rule));
        }
    }

    /// Latches all that standing rules may not read live. It is done on the hour and after each command, in one
    /// pass, so nothing flickers at a threshold and fear can't chase its own tail.
    pub(super) fn sample(&mut self, closes_the_hour: bool) {
        self.read_stocks(closes_the_hour);
        self.refresh();
        self.sample_fear();
        self.follow_cues();
        self.pass_milestones();
    }

    fn read_stocks(&mut self, closes_the_hour: bool) {
        let (World { treasury, readings, now, .. }, mut crosses) = (&mut *self.world, false);
        let mut read = |resource: Index<Resource>, stock| {
            let former = core::mem::replace(&mut readings[resource.as_usize()], stock);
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
            self.notice(None, Topic::Stocks);
        }
    }

    fn pass_milestones(&mut self) {
        let mut least = 0;
        while let Some((place, first)) = self.derived.vigil.next(least) {
            let (index, trial) = (Index::new(place), self.content.milestones[place].trial.as_ref());
            match trial.map(|it| it.evaluate(first, |part| self.scene().holds(part, Subject::Dungeon))) {
                Some(Ok(())) if !self.reached.contains(&index) => self.reach(index),
                Some(Err(doubt)) if !self.reached.contains(&index) => self.derived.vigil.suspend(place, doubt),
                _ => self.derived.vigil.retire(place),
            }
            least = place + 1;
        }
    }

    pub(super) fn reach(&mut self, milestone: Index<Milestone>) {
        insert_sorted(&mut self.reached, milestone);
        self.notice(None, Topic::Record);
        self.tell(Happening::MilestoneReached { milestone: self.content.ids.milestones[milestone] });
    }
}
