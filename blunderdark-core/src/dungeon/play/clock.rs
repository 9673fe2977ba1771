//! The passing of time, and the order of things within a moment.

use super::{Turn, triggers::Cue};
use crate::{
    dungeon::{
        Happening,
        content::status::EventKind,
        derived::moment::Moment,
        state::{
            holder::{Holder, Subject},
            insert_sorted,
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
                let ends = |&it: &Subject| self.profile(it).is_some_and(|it| it.statuses.contains(&(status, now)));
                if let Some(subject) = self.locate(holder).filter(ends) {
                    self.cure(subject, status);
                }
            }
            Moment::JobEnds(room) => {
                let ends = |&room: &usize| self.rooms[room].job.as_ref().is_some_and(|job| job.due == now);
                if let Some(room) = self.rooms.place(room).filter(ends) {
                    self.finish_job(Some(room));
                }
            }
            Moment::StudyEnds if self.study.as_ref().is_some_and(|job| job.due == now) => self.finish_job(None),
            Moment::StudyEnds => {}
            Moment::EventTurns(kind) => self.turn_event(kind),
            Moment::RuleRepeats(holder, rule) => self.due.push(Cue::new(holder, rule)),
        }
    }

    /// Begins an event that was on its way, or ends one that was under way.
    fn turn_event(&mut self, kind: Index<EventKind>) {
        let Some(place) = self.omens.iter().position(|omen| omen.kind == kind && omen.due == self.now) else { return };
        let id = self.content.ids.events[kind];
        if self.omens[place].has_begun {
            self.omens.remove(place);
            self.tell(Happening::EventEnded { kind: id });
        } else {
            let due = self.now + self.content.events[kind].duration;
            (self.omens[place].has_begun, self.omens[place].due) = (true, due);
            self.derived.scheduler.add(due, Moment::EventTurns(kind));
            self.tell(Happening::EventBegan { kind: id });
        }
        self.derived.sheets.touch_all();
        self.restate(Subject::Dungeon);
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
            if self.reached.binary_search(&index).is_err() && self.scene().holds(&milestone.when, Subject::Dungeon) {
                insert_sorted(&mut self.reached, index);
                self.derived.sheets.touch_all();
                self.tell(Happening::MilestoneReached { milestone: content.ids.milestones[index] });
            }
        }
    }
}
