//! The passing of time, and the order of things within a moment.

use super::{Turn, triggers::Cue};
use crate::{
    dungeon::{
        Happening,
        content::{research::Milestone, status::EventKind},
        derived::moment::Moment,
        rules::{aspect::Aspect, trigger::Trigger},
        state::{
            holder::{Holder, Subject},
            insert_sorted,
            room::JobSite,
        },
    },
    kernel::{
        amount::Amount,
        ruleset::Stepper,
        table::Index,
        time::{Tick, Ticks},
    },
};

impl Turn<'_> {
    pub(super) fn wait(&mut self, until: Tick) {
        match self.stepper {
            Stepper::Fast => {
                while self.derived.next_moment <= until {
                    self.now = self.derived.next_moment;
                    self.moment();
                }
                self.now = until;
            }
            Stepper::Reference => {
                while self.now < until {
                    self.now = self.now + Ticks(1);
                    self.moment();
                }
            }
        }
    }

    /// All that happens at the present tick. At a tick where nothing is due it changes nothing.
    fn moment(&mut self) {
        let (now, is_on_the_hour) = (self.now, self.content.calendar.is_on_the_hour(self.now));
        self.treasury.settle(now);
        let finished = self.world.works.iter().filter(|work| work.due <= now);
        self.due.extend(finished.map(|work| Cue::new(Holder::Room(work.room), work.rule)));
        self.finished_orders.extend(self.world.orders.iter().filter(|it| it.work.due <= now).map(|it| it.work.room));
        if is_on_the_hour {
            self.turn_the_calendar();
        }
        while let Some(moment) = self.derived.scheduler.take(now) {
            self.keep_appointment(moment);
            self.follow_cues();
        }
        if is_on_the_hour {
            self.refresh();
            self.serve_meals();
            self.follow_cues();
        }
        self.repeat_rules();
        self.deliver_orders();
        self.wage_war();
        self.review_war();
        if is_on_the_hour {
            self.treasury.close_hour();
            self.sample();
        }
        self.come_to_rest();
    }

    fn turn_the_calendar(&mut self) {
        let (calendar, now) = (&self.content.calendar, self.now);
        let date = calendar.date(now);
        if date.hour == 0 {
            let [yesterday, today] = [date.day - 1, date.day].map(|day| Amount::whole(day.into()));
            if self.content.watched.days.iter().any(|days| days.contain(yesterday) != days.contain(today)) {
                self.derived.sheets.touch_all();
            }
            let season = calendar.season(now);
            if core::mem::replace(&mut self.derived.season, season) != season {
                self.derived.sheets.touch_all();
                self.tell(Happening::SeasonBegan { season: calendar.seasons[season] });
            }
        }
        let phase = calendar.phase(now);
        if core::mem::replace(&mut self.derived.phase, phase) != phase {
            self.derived.sheets.reapply();
            self.tell(Happening::PhaseBegan { phase: calendar.phases[phase] });
        }
    }

    /// The scheduler is never told of a cancellation, so each of these asks whether it is still due.
    fn keep_appointment(&mut self, moment: Moment) {
        let now = self.now;
        match moment {
            Moment::StatusEnds(holder, status) => {
                let ending = |turn: &Self| {
                    turn.locate(holder).filter(|&it| {
                        turn.profile(it).and_then(|it| it.held(status)).is_some_and(|held| held.until == now)
                    })
                };
                if ending(self).is_some() {
                    self.run_out(holder, self.content.statuses[status].aspect);
                    ending(self).into_iter().for_each(|subject| self.cure(subject, status));
                }
            }
            Moment::JobEnds(room) => {
                self.rooms.place(room).into_iter().for_each(|it| self.finish_job_due(JobSite::Room(it)))
            }
            Moment::StudyEnds => self.finish_job_due(JobSite::Study),
            Moment::DigEnds => self.finish_job_due(JobSite::Dig),
            Moment::EventTurns(kind) => self.turn_event(kind),
            Moment::RuleRepeats(holder, rule) => self.due.push(Cue::new(holder, rule)),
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
        self.derived.sheets.touch_all();
        self.restate(Subject::Dungeon);
    }

    pub(super) fn end_event(&mut self, kind: Index<EventKind>) {
        if let Some(place) = self.omens.iter().position(|omen| omen.kind == kind && omen.has_begun) {
            self.omens.remove(place);
            self.tell(Happening::EventEnded { kind: self.content.ids.events[kind] });
            self.derived.sheets.touch_all();
            self.restate(Subject::Dungeon);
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
    pub(super) fn sample(&mut self) {
        self.read_stocks();
        self.refresh();
        self.sample_fear();
        self.follow_cues();
        self.pass_milestones();
    }

    fn read_stocks(&mut self) {
        let world = &mut *self.world;
        let crosses = self.content.watched.stocks.iter().any(|&(resource, bounds)| {
            bounds.contain(world.readings[resource.place()])
                != bounds.contain(world.treasury.stock(resource, world.now))
        });
        if crosses {
            world.derived.sheets.touch_all();
        }
        world.readings.iter_mut().zip(&world.treasury.stores).for_each(|(reading, store)| *reading = store.stock);
    }

    fn pass_milestones(&mut self) {
        let content = self.content;
        if self.reached.len() == content.milestones.len() {
            return;
        }
        for (index, milestone) in content.ids.milestones.indices().zip(&content.milestones) {
            let holds =
                |when| self.reached.binary_search(&index).is_err() && self.scene().holds(when, Subject::Dungeon);
            if milestone.when.as_ref().is_some_and(holds) {
                self.reach(index);
            }
        }
    }

    pub(super) fn reach(&mut self, milestone: Index<Milestone>) {
        insert_sorted(&mut self.reached, milestone);
        self.derived.sheets.touch_all();
        self.tell(Happening::MilestoneReached { milestone: self.content.ids.milestones[milestone] });
    }
}
