//! Gaining and losing aspects. Whatever changes what a holder is ends in [`Turn::restate`], which is the one place
//! where caches are marked, timers are set and `start` rules are cued.

use alloc::vec::Vec;

use super::{Turn, triggers::Cue};
use crate::{
    dungeon::{
        Happening,
        content::status::Status,
        derived::moment::Moment,
        rules::{
            aspect::Aspect,
            rule::Rule,
            tags::{Bearer, Reach, Tags},
            trigger::Trigger,
        },
        state::{
            holder::{Holder, Subject},
            work::Work,
        },
    },
    kernel::{amount::Amount, name::Name, table::Index, time::Tick},
};

impl Turn<'_> {
    pub(super) fn restate(&mut self, subject: Subject) {
        let (content, former_tags) = (self.content, self.tags(subject));
        let mut former = core::mem::take(&mut self.former_aspects);
        former.clear();
        former.extend_from_slice(self.aspects(subject));
        self.world.derive_profile(subject, content);

        let changed = former_tags ^ self.tags(subject);
        if changed != Tags::NONE {
            let bearer = if matches!(subject, Subject::Room(_)) { Bearer::Room } else { Bearer::Inhabitant };
            self.touch(subject, content.lexicons.of(bearer).felt(changed));
            for (state, id) in [(Tags::SCARED, "scared"), (Tags::HUNGRY, "hungry")] {
                if bearer == Bearer::Inhabitant && changed.meets(state) {
                    self.tell_of_status(subject, Name::of(format_args!("{id}")), !former_tags.meets(state));
                }
            }
        }
        if former != self.aspects(subject) {
            for &aspect in &former {
                if !self.aspects(subject).contains(&aspect) {
                    self.put_down(subject, aspect);
                }
            }
            for place in 0..self.aspects(subject).len() {
                let aspect = self.aspects(subject)[place];
                if !former.contains(&aspect) {
                    self.take_up(subject, aspect);
                }
            }
        }
        self.former_aspects = former;
    }

    /// After something has changed that may stop a room working, or how well it works.
    pub(super) fn restate_room(&mut self, room: usize) {
        self.touch(Subject::Room(room), Reach::Room);
        self.restate(Subject::Room(room));
        for who in self.derived.layout.occupants(room).collect::<Vec<_>>() {
            self.restate(Subject::Inhabitant(who));
        }
    }

    /// After an inhabitant has come, gone or moved, which can also change who helps where.
    pub(super) fn restate_posts(&mut self, moved: Option<usize>) {
        self.world.take_roll(self.content);
        let is_helper = |who: usize| self.inhabitants[who].profile.tags.meets(Tags::MULTITASKING);
        let helpers = (0..self.inhabitants.len())
            .filter(|&who| is_helper(who))
            .chain(self.derived.layout.errands().map(|it| it.0));
        moved
            .into_iter()
            .chain(helpers)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|who| self.restate(Subject::Inhabitant(who)));
    }

    /// After a room or a door has come or gone.
    pub(super) fn restate_all(&mut self) {
        self.world.survey(self.content);
        self.subjects().for_each(|subject| self.restate(subject));
    }

    fn take_up(&mut self, subject: Subject, aspect: Index<Aspect>) {
        let (content, holder) = (self.content, self.holder(subject));
        self.touch(subject, content.aspects[aspect].throw);
        self.derived.trace.iter_mut().for_each(|trace| trace.aspects[aspect.place()] = true);
        self.set_timers(holder, aspect);
        self.cue(holder, aspect, Trigger::Start, None);
    }

    fn put_down(&mut self, subject: Subject, aspect: Index<Aspect>) {
        let (content, holder) = (self.content, self.holder(subject));
        self.touch(subject, content.aspects[aspect].throw);
        for &rule in &content.aspects[aspect].triggered {
            match content.rules[rule].trigger {
                Trigger::Every(_) => self.memory.entry(holder, rule).due = None,
                Trigger::Work(_) => self.works.retain(|work| (Holder::Room(work.room), work.rule) != (holder, rule)),
                _ => {}
            }
        }
    }

    /// Sets going each repeating rule of an aspect that is not going already.
    fn set_timers(&mut self, holder: Holder, aspect: Index<Aspect>) {
        let content = self.content;
        for &rule in &content.aspects[aspect].triggered {
            if let Trigger::Every(period) = content.rules[rule].trigger {
                if self.memory.get(holder, rule).due.is_none() {
                    self.set_timer(Cue::new(holder, rule), period);
                }
            } else if let Holder::Room(room) = holder
                && let Some(work) = Work::repeating(room, rule, Amount::ZERO, self.now, content)
                && let Err(place) = self.works.binary_search_by_key(&(room, rule), |work| (work.room, work.rule))
            {
                self.works.insert(place, work);
                self.derived.sheets.reapply();
            }
        }
    }

    /// Makes the timers those of the rules that are held, which after an edit of the data they may not be.
    pub(super) fn review_timers(&mut self) {
        let scene = self.scene();
        let is_held = |holder, rule: Index<Rule>| {
            scene.locate(holder).is_some_and(|it| scene.aspects(it).contains(&scene.content.rules[rule].aspect))
        };
        let repeats = |rule: Index<Rule>| matches!(scene.content.rules[rule].trigger, Trigger::Every(_));
        let lapsed = scene.memory.all().iter().filter(|&&(holder, rule, _)| !(repeats(rule) && is_held(holder, rule)));
        let lapsed: Vec<_> = lapsed.map(|&(holder, rule, _)| (holder, rule)).collect();
        self.works = scene.works.iter().filter(|work| is_held(Holder::Room(work.room), work.rule)).copied().collect();
        lapsed.into_iter().for_each(|(holder, rule)| self.memory.entry(holder, rule).due = None);
        for subject in self.subjects() {
            let aspects = self.aspects(subject).to_vec();
            aspects.into_iter().for_each(|aspect| self.set_timers(self.holder(subject), aspect));
        }
    }

    pub(super) fn afflict(&mut self, subject: Subject, index: Index<Status>) {
        let status = &self.content.statuses[index];
        let until = status.duration.map_or(Tick::NEVER, |duration| self.now + duration);
        let moment = Moment::StatusEnds(self.holder(subject), index);
        self.derived.scheduler.add(until, moment);
        if self.profile_mut(subject).is_some_and(|profile| profile.give(index, until, status.stacks)) {
            self.restate_status(subject, index, true);
        }
    }

    pub(super) fn cure(&mut self, subject: Subject, status: Index<Status>) {
        if let Some(profile) = self.profile_mut(subject)
            && let Some(place) = profile.statuses.iter().position(|held| held.status == status)
        {
            profile.statuses.remove(place);
            self.restate_status(subject, status, false);
        }
    }

    fn restate_status(&mut self, subject: Subject, index: Index<Status>, is_gained: bool) {
        let status = &self.content.statuses[index];
        self.tell_of_status(subject, self.content.ids.statuses[index], is_gained);
        if status.stacks > 1 || self.content.watched.stacks {
            self.derived.sheets.touch_all();
        }
        match subject {
            Subject::Inhabitant(who) if status.is_away => {
                let inhabitant = &mut self.inhabitants[who];
                (inhabitant.is_down, inhabitant.march) = (false, None);
                self.restate_posts(Some(who));
            }
            _ => self.restate(subject),
        }
    }

    fn tell_of_status(&mut self, subject: Subject, status: Name, is_gained: bool) {
        match self.name(subject) {
            Some(what) if is_gained => self.tell(Happening::StatusGained { what, status }),
            Some(what) => self.tell(Happening::StatusLost { what, status }),
            None => {}
        }
    }
}
