//! Gaining and losing aspects. Whatever changes what a holder is ends in [`WorldMut::restate`], which is the one place
//! where caches are marked, timers are set and `start` rules are cued.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    values::{Amount, Name, Tick},
};

use crate::{
    Happening,
    derived::moment::Moment,
    ids::kind,
    play::{WorldMut, triggers::PendingTrigger},
    rules::{
        change_mask::{ChangeKind, ChangeMask},
        entry::Entry,
        rule::Rule,
        tags::{HolderKind, Tags},
        trigger::Trigger,
    },
    state::{
        holder::{Holder, Subject},
        work::Work,
    },
};

impl WorldMut<'_> {
    pub(super) fn update_profile(&mut self, subject: Subject) {
        if subject == Subject::Dungeon {
            let former = self.state.rebuild_dungeon_entries(self.content);
            return self.on_entries_changed(subject, &former, Tags::NONE);
        }
        let (former, former_tags) = self.state.rebuild_profile(subject, self.content);
        self.on_tags_changed(subject, former_tags);
        if former[..] != *self.entries(subject) {
            self.on_entries_changed(subject, &former, former_tags);
        }
    }

    #[inline]
    fn on_tags_changed(&mut self, subject: Subject, former: Tags) {
        let changed = former ^ self.tags(subject);
        if changed != Tags::NONE {
            match subject {
                Subject::Inhabitant(who) => self.state.mark_dirty_for_tags(who, changed, self.content),
                _ => self.mark_dirty(subject),
            }
            self.invalidate(self.room_of(subject), ChangeMask::of_tags(subject.holder_kind(), changed));
            if subject.holder_kind() == HolderKind::Inhabitant
                && changed.intersects(Tags::SCARED | Tags::HUNGRY | Tags::UNFED)
            {
                self.emit_state_changes(subject, changed);
            }
        }
    }

    fn on_entries_changed(&mut self, subject: Subject, former: &[Index<Entry>], former_tags: Tags) {
        // Nearly always one has come or gone between others that have stayed as they were.
        let present = self.entries(subject);
        let before = former.iter().zip(present).take_while(|(old, new)| old == new).count();
        let after =
            former[before..].iter().rev().zip(present[before..].iter().rev()).take_while(|(old, new)| old == new);
        let (after, count) = (after.count(), present.len());
        for &entry in &former[before..former.len() - after] {
            if !self.entries(subject).contains(&entry) {
                self.on_entry_lost(subject, entry, former_tags);
            }
        }
        for position in before..count - after {
            let entry = self.entries(subject)[position];
            if !former.contains(&entry) {
                self.on_entry_gained(subject, entry, position);
            }
        }
        if let Subject::Room(room) = subject {
            self.invalidate(Some(room), ChangeKind::Vacancies);
        }
    }

    fn emit_state_changes(&mut self, subject: Subject, changed: Tags) {
        if changed.intersects(Tags::UNFED) {
            self.derived.cache.clear_meal_totals();
        }
        for (state, id) in [(Tags::SCARED, format_args!("scared")), (Tags::HUNGRY, format_args!("hungry"))] {
            if changed.intersects(state) {
                self.emit_status_change(subject, Name::of(id), self.tags(subject).intersects(state));
            }
        }
    }

    /// Notes a change that conditions can read, which is in a room or to somebody there unless it has no `place`.
    pub(crate) fn invalidate(&mut self, room: Option<usize>, change: impl Into<ChangeMask>) {
        self.state.invalidate(room, change, self.content);
    }

    /// After something has changed that may stop a room working, or how well it works.
    pub(super) fn update_room(&mut self, room: usize) {
        self.mark_dirty(Subject::Room(room));
        self.update_profile(Subject::Room(room));
        for who in self.derived.occupancy.occupants(room).collect::<Vec<_>>() {
            self.update_profile(Subject::Inhabitant(who));
        }
    }

    /// After an inhabitant has come, gone or moved, which can also change who helps where.
    pub(super) fn update_after_assignment(&mut self, moved: Option<usize>) {
        let former = moved.and_then(|who| self.derived.occupancy.known_location(who));
        self.state.update_occupancy(self.content);
        self.on_occupancy_changed(moved, former);
    }

    /// The same after one has marched, gone away or come back.
    pub(super) fn update_after_move(&mut self, who: usize) {
        let former = self.derived.occupancy.known_location(who);
        self.state.update_occupancy_of(who, self.content);
        self.on_occupancy_changed(Some(who), former);
    }

    fn on_occupancy_changed(&mut self, moved: Option<usize>, former: Option<Option<usize>>) {
        // The roll has told of one who is in another room.
        if let Some(who) = moved.filter(|&who| former == Some(self.derived.occupancy.location(who))) {
            self.state.invalidate_for_move(who, self.derived.occupancy.location(who), self.content);
        }
        let mut others = Vec::new();
        if self.derived.tags_in_use[HolderKind::Inhabitant as usize].intersects(Tags::MULTITASKING) {
            let is_helper = |&who: &usize| self.inhabitants[who].profile.tags.intersects(Tags::MULTITASKING);
            others.extend((0..self.inhabitants.len()).filter(is_helper));
        }
        others.extend(self.derived.occupancy.helper_posts().map(|it| it.0));
        moved.into_iter().chain(others).for_each(|who| self.update_profile(Subject::Inhabitant(who)));
    }

    /// After a change that may bear on what anything is.
    pub(super) fn update_all(&mut self) {
        self.state.update_layout_and_occupancy(self.content);
        self.update_where(|_| true);
    }

    /// After a room or a door has been added, a job has ended or an invasion has drawn near. Nothing has changed in itself but the
    /// dungeon and perhaps one `room`, though others may have started or stopped working.
    pub(super) fn update_after_layout_change(&mut self, room: Option<usize>) {
        if self.state.update_layout(self.content) || self.derived.occupancy.has_patrols() {
            self.state.update_occupancy(self.content);
        }
        self.update_where(|subject| room.map(Subject::Room) == Some(subject));
    }

    /// Restates the dungeon, those that have changed in themselves, and any whose circumstances have.
    #[inline]
    pub(super) fn update_where(&mut self, has_changed: impl Fn(Subject) -> bool) {
        self.invalidate(None, ChangeMask::from(ChangeKind::Progress) | ChangeKind::War.into());
        self.update_profile(Subject::Dungeon);
        for room in 0..self.rooms.len() {
            let was_working = self.rooms[room].profile.tags.intersects(Tags::WORKING);
            if has_changed(Subject::Room(room)) || was_working != self.as_ref().is_working(room) {
                self.update_profile(Subject::Room(room));
            }
        }
        for subject in (0..self.inhabitants.len()).map(Subject::Inhabitant) {
            let changed = self.tags(subject) ^ self.as_ref().location_tags(subject);
            if has_changed(subject) || changed.intersects(Tags::WORKING | Tags::MULTITASKING) {
                self.update_profile(subject);
            }
        }
    }

    /// The aspect is at this place among the subject's.
    fn on_entry_gained(&mut self, subject: Subject, entry: Index<Entry>, position: usize) {
        self.state.apply_entry_change(subject, entry, 1, self.tags(subject), self.content);
        self.state.mark_in_use(entry, self.content);
        self.derived.trace.iter_mut().for_each(|trace| trace.entries[entry.as_usize()] = true);
        if !self.content.entries[entry].triggered.is_empty() {
            self.start_timers(self.holder(subject), entry);
            self.queue_for_entries(subject, position..position + 1, Trigger::Start, None);
        }
    }

    fn on_entry_lost(&mut self, subject: Subject, entry: Index<Entry>, former_tags: Tags) {
        let (content, holder) = (self.content, self.holder(subject));
        self.state.apply_entry_change(subject, entry, -1, former_tags, self.content);
        for &rule in &content.entries[entry].triggered {
            match content.rules[rule].trigger {
                Trigger::Every(_) => self.rule_states.entry(holder, rule).due = None,
                Trigger::Work(_) => self.works.retain(|work| (Holder::Room(work.room), work.rule) != (holder, rule)),
                _ => {}
            }
        }
    }

    /// Sets going each repeating rule of an aspect that is not going already.
    fn start_timers(&mut self, holder: Holder, entry: Index<Entry>) {
        let content = self.content;
        for &rule in &content.entries[entry].triggered {
            if let Trigger::Every(period) = content.rules[rule].trigger {
                if self.rule_states.get(holder, rule).due.is_none() {
                    self.set_timer(PendingTrigger::new(holder, rule), period);
                }
            } else if let Holder::Room(room) = holder
                && let Some(work) = Work::repeating(room, rule, Amount::ZERO, self.now, content)
                && let Err(position) = self.works.binary_search_by_key(&(room, rule), |work| (work.room, work.rule))
            {
                self.works.insert(position, work);
                self.locate(holder).into_iter().for_each(|room| self.mark_dirty(room));
            }
        }
    }

    /// Makes the timers those of the rules that are held, which after an edit of the data they may not be.
    pub(super) fn reconcile_timers(&mut self) {
        let world = self.as_ref();
        let is_held = |holder, rule: Index<Rule>| {
            world.locate(holder).is_some_and(|it| world.entries(it).contains(&world.content.rules[rule].entry))
        };
        let repeats = |rule: Index<Rule>| matches!(world.content.rules[rule].trigger, Trigger::Every(_));
        let lapsed = world.rule_states.all().filter(|&(holder, rule, _)| !(repeats(rule) && is_held(holder, rule)));
        let lapsed: Vec<_> = lapsed.map(|(holder, rule, _)| (holder, rule)).collect();
        self.works = world.works.iter().filter(|work| is_held(Holder::Room(work.room), work.rule)).copied().collect();
        lapsed.into_iter().for_each(|(holder, rule)| self.rule_states.entry(holder, rule).due = None);
        for subject in self.subjects() {
            let entries = self.entries(subject).to_vec();
            entries.into_iter().for_each(|entry| self.start_timers(self.holder(subject), entry));
        }
    }

    pub(super) fn give_status(&mut self, subject: Subject, index: Index<kind::Status>) {
        let status = &self.content.statuses[index];
        let until = status.duration.map_or(Tick::NEVER, |duration| self.now + duration);
        let moment = Moment::StatusEnds(self.holder(subject), index);
        self.derived.scheduler.add(until, moment);
        if self.state.add_status(subject, index, until, self.content) {
            self.on_status_changed(subject, index, true);
        }
    }

    pub(super) fn cure_status(&mut self, subject: Subject, status: Index<kind::Status>) {
        if self.state.remove_status(subject, status, self.content) {
            self.on_status_changed(subject, status, false);
        }
    }

    fn on_status_changed(&mut self, subject: Subject, index: Index<kind::Status>, is_gained: bool) {
        let status = &self.content.statuses[index];
        self.emit_status_change(subject, self.content.ids.statuses[index], is_gained);
        if status.stacks > 1 {
            self.state.mark_dirty_for_entry(subject, status.entry, self.content);
        }
        if self.content.watched.stacks.contains(&index) {
            self.mark_dirty(subject);
            self.invalidate(self.room_of(subject), ChangeKind::Stacks);
        }
        let Subject::Inhabitant(who) = subject else { return self.update_profile(subject) };
        if status.is_away {
            let inhabitant = &mut self.inhabitants[who];
            (inhabitant.is_down, inhabitant.march) = (false, None);
            return self.update_after_move(who);
        }
        let former = self.tags(subject);
        let Some(position) = self.state.patch_profile(who, index, is_gained, self.content) else {
            return self.update_profile(subject);
        };
        self.on_tags_changed(subject, former);
        if is_gained {
            self.on_entry_gained(subject, status.entry, position)
        } else {
            self.on_entry_lost(subject, status.entry, former)
        }
    }

    #[inline]
    fn emit_status_change(&mut self, subject: Subject, status: Name, is_gained: bool) {
        match self.name(subject) {
            Some(what) if is_gained => self.emit(Happening::StatusGained { what, status }),
            Some(what) => self.emit(Happening::StatusLost { what, status }),
            None => {}
        }
    }
}
