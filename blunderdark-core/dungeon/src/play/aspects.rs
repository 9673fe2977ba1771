//! Gaining and losing aspects. Whatever changes what a holder is ends in [`Turn::restate`], which is the one place
//! where caches are marked, timers are set and `start` rules are cued.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name, Tick},
};

use super::{Turn, triggers::Cue};
use crate::{
    Happening,
    content::status::Status,
    derived::moment::Moment,
    rules::{
        aspect::Aspect,
        heed::{Heed, Topic},
        rule::Rule,
        tags::{Bearer, Tags},
        trigger::Trigger,
    },
    state::{
        holder::{Holder, Subject},
        work::Work,
    },
};

impl Turn<'_> {
    pub(super) fn restate(&mut self, subject: Subject) {
        if subject == Subject::Dungeon {
            let former = self.world.derive_own_aspects(self.content);
            return self.follow_aspects(subject, &former, Tags::NONE);
        }
        let (former, former_tags) = self.world.derive_profile(subject, self.content);
        self.follow_words(subject, former_tags);
        if former[..] != *self.aspects(subject) {
            self.follow_aspects(subject, &former, former_tags);
        }
    }

    #[inline]
    fn follow_words(&mut self, subject: Subject, former: Tags) {
        let changed = former ^ self.tags(subject);
        if changed != Tags::NONE {
            match subject {
                Subject::Inhabitant(who) => self.world.touch_for_words(who, changed, self.content),
                _ => self.touch(subject),
            }
            self.notice(self.room_of(subject), Heed::words(subject.bearer(), changed));
            if subject.bearer() == Bearer::Inhabitant && changed.intersects(Tags::SCARED | Tags::HUNGRY | Tags::UNFED) {
                self.tell_of_states(subject, changed);
            }
        }
    }

    fn follow_aspects(&mut self, subject: Subject, former: &[Index<Aspect>], former_tags: Tags) {
        // Nearly always one has come or gone between others that have stayed as they were.
        let present = self.aspects(subject);
        let before = former.iter().zip(present).take_while(|(old, new)| old == new).count();
        let after =
            former[before..].iter().rev().zip(present[before..].iter().rev()).take_while(|(old, new)| old == new);
        let (after, count) = (after.count(), present.len());
        for &aspect in &former[before..former.len() - after] {
            if !self.aspects(subject).contains(&aspect) {
                self.put_down(subject, aspect, former_tags);
            }
        }
        for place in before..count - after {
            let aspect = self.aspects(subject)[place];
            if !former.contains(&aspect) {
                self.take_up(subject, aspect, place);
            }
        }
        if let Subject::Room(room) = subject {
            self.notice(Some(room), Topic::Vacancies);
        }
    }

    fn tell_of_states(&mut self, subject: Subject, changed: Tags) {
        if changed.intersects(Tags::UNFED) {
            self.derived.cache.upset_meals();
        }
        for (state, id) in [(Tags::SCARED, format_args!("scared")), (Tags::HUNGRY, format_args!("hungry"))] {
            if changed.intersects(state) {
                self.tell_of_status(subject, Name::of(id), self.tags(subject).intersects(state));
            }
        }
    }

    /// Notes a change that conditions can read, which is in a room or to somebody there unless it has no `place`.
    pub(crate) fn notice(&mut self, place: Option<usize>, change: impl Into<Heed>) {
        self.world.notice(place, change, self.content);
    }

    /// After something has changed that may stop a room working, or how well it works.
    pub(super) fn restate_room(&mut self, room: usize) {
        self.touch(Subject::Room(room));
        self.restate(Subject::Room(room));
        for who in self.derived.roll.occupants(room).collect::<Vec<_>>() {
            self.restate(Subject::Inhabitant(who));
        }
    }

    /// After an inhabitant has come, gone or moved, which can also change who helps where.
    pub(super) fn restate_posts(&mut self, moved: Option<usize>) {
        let former = moved.and_then(|who| self.derived.roll.former_post(who));
        self.world.take_roll(self.content);
        self.follow_roll(moved, former);
    }

    /// The same after one has marched, gone away or come back.
    pub(super) fn restate_whereabouts(&mut self, who: usize) {
        let former = self.derived.roll.former_post(who);
        self.world.take_roll_of(who, self.content);
        self.follow_roll(Some(who), former);
    }

    fn follow_roll(&mut self, moved: Option<usize>, former: Option<Option<usize>>) {
        // The roll has told of one who is in another room.
        if let Some(who) = moved.filter(|&who| former == Some(self.derived.roll.post(who))) {
            self.world.notice_coming_or_going(who, self.derived.roll.post(who), self.content);
        }
        let mut others = Vec::new();
        if self.derived.words[Bearer::Inhabitant as usize].intersects(Tags::MULTITASKING) {
            let is_helper = |&who: &usize| self.inhabitants[who].profile.tags.intersects(Tags::MULTITASKING);
            others.extend((0..self.inhabitants.len()).filter(is_helper));
        }
        others.extend(self.derived.roll.errands().map(|it| it.0));
        moved.into_iter().chain(others).for_each(|who| self.restate(Subject::Inhabitant(who)));
    }

    /// After a change that may bear on what anything is.
    pub(super) fn restate_all(&mut self) {
        self.world.survey(self.content);
        self.restate_those(|_| true);
    }

    /// After a room or a door has been added, a job has ended or an invasion has drawn near. Nothing has changed in itself but the
    /// dungeon and perhaps one `room`, though others may have started or stopped working.
    pub(super) fn restate_ways(&mut self, room: Option<usize>) {
        if self.world.survey_rooms(self.content) || self.derived.roll.has_patrols() {
            self.world.take_roll(self.content);
        }
        self.restate_those(|subject| room.map(Subject::Room) == Some(subject));
    }

    /// Restates the dungeon, those that have changed in themselves, and any whose circumstances have.
    #[inline]
    pub(super) fn restate_those(&mut self, has_changed: impl Fn(Subject) -> bool) {
        self.notice(None, Heed::from(Topic::Record) | Topic::War.into());
        self.restate(Subject::Dungeon);
        for room in 0..self.rooms.len() {
            let was_working = self.rooms[room].profile.tags.intersects(Tags::WORKING);
            if has_changed(Subject::Room(room)) || was_working != self.scene().is_working(room) {
                self.restate(Subject::Room(room));
            }
        }
        for subject in (0..self.inhabitants.len()).map(Subject::Inhabitant) {
            let changed = self.tags(subject) ^ self.scene().circumstances(subject);
            if has_changed(subject) || changed.intersects(Tags::WORKING | Tags::MULTITASKING) {
                self.restate(subject);
            }
        }
    }

    /// The aspect is at this place among the subject's.
    fn take_up(&mut self, subject: Subject, aspect: Index<Aspect>, place: usize) {
        self.world.account_for(subject, aspect, 1, self.tags(subject), self.content);
        self.world.bring_into_play(aspect, self.content);
        self.derived.trace.iter_mut().for_each(|trace| trace.aspects[aspect.as_usize()] = true);
        if !self.content.aspects[aspect].triggered.is_empty() {
            self.set_timers(self.holder(subject), aspect);
            self.cue_some(subject, place..place + 1, Trigger::Start, None);
        }
    }

    fn put_down(&mut self, subject: Subject, aspect: Index<Aspect>, former_tags: Tags) {
        let (content, holder) = (self.content, self.holder(subject));
        self.world.account_for(subject, aspect, -1, former_tags, self.content);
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
                self.locate(holder).into_iter().for_each(|room| self.touch(room));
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
        let lapsed = scene.memory.all().filter(|&(holder, rule, _)| !(repeats(rule) && is_held(holder, rule)));
        let lapsed: Vec<_> = lapsed.map(|(holder, rule, _)| (holder, rule)).collect();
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
        if self.world.give(subject, index, until, self.content) {
            self.restate_status(subject, index, true);
        }
    }

    pub(super) fn cure(&mut self, subject: Subject, status: Index<Status>) {
        if self.world.take_away(subject, status, self.content) {
            self.restate_status(subject, status, false);
        }
    }

    fn restate_status(&mut self, subject: Subject, index: Index<Status>, is_gained: bool) {
        let status = &self.content.statuses[index];
        self.tell_of_status(subject, self.content.ids.statuses[index], is_gained);
        if status.stacks > 1 {
            self.world.touch_for(subject, status.aspect, self.content);
        }
        if self.content.watched.stacks.contains(&index) {
            self.touch(subject);
            self.notice(self.room_of(subject), Topic::Stacks);
        }
        let Subject::Inhabitant(who) = subject else { return self.restate(subject) };
        if status.is_away {
            let inhabitant = &mut self.inhabitants[who];
            (inhabitant.is_down, inhabitant.march) = (false, None);
            return self.restate_whereabouts(who);
        }
        let former = self.tags(subject);
        let Some(place) = self.world.amend_profile(who, index, is_gained, self.content) else {
            return self.restate(subject);
        };
        self.follow_words(subject, former);
        if is_gained {
            self.take_up(subject, status.aspect, place)
        } else {
            self.put_down(subject, status.aspect, former)
        }
    }

    #[inline]
    fn tell_of_status(&mut self, subject: Subject, status: Name, is_gained: bool) {
        match self.name(subject) {
            Some(what) if is_gained => self.tell(Happening::StatusGained { what, status }),
            Some(what) => self.tell(Happening::StatusLost { what, status }),
            None => {}
        }
    }
}
