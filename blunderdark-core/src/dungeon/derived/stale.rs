//! Marking what a change has made stale.
//!
//! Whatever changes a subject [touches](World::touch) it. Whatever changes something that a condition can read has the
//! world [notice](World::notice) that, and the holders of rules that read it are touched in turn.

use alloc::vec::Vec;
use core::mem;

use super::{standing::cell, trace::Trace};
use crate::{
    dungeon::{
        content::Content,
        rules::{
            heed::{Heed, Range},
            stat::Read,
        },
        state::{Scene, World, holder::Subject},
    },
    kernel::{
        bits::Bits,
        timetable::Phases,
        vigil::{News, Vigil},
    },
};

/// What must be worked out again in the sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Stale {
    /// The cells in which other shared clauses may stand.
    pub(super) cells: Bits,
    pub(super) rooms: Bits,
    pub(super) inhabitants: Bits,
    pub(super) dungeon: bool,
    /// The phases in which the climate may have changed.
    pub(super) climate: Phases,
    /// Whether shared clauses must be sent again, even if the same ones stand.
    pub(super) routes: bool,
}

impl Stale {
    pub(super) fn everything(world: &World) -> Self {
        let [cells, rooms, inhabitants] =
            [world.rooms.len() + 1, world.rooms.len(), world.inhabitants.len()].map(Bits::below);
        Self { cells, rooms, inhabitants, dungeon: true, climate: Phases::ALL, routes: true }
    }

    #[inline]
    pub(super) fn insert(&mut self, subject: Subject) {
        match subject {
            Subject::Dungeon => self.dungeon = true,
            Subject::Room(room) => self.rooms.insert(room),
            Subject::Inhabitant(who) => self.inhabitants.insert(who),
        }
    }
}

impl World {
    /// Forgets the sheet. This is for when places have shifted.
    pub(crate) fn touch_all(&mut self, content: &Content) {
        self.derived.cache.forget();
        self.derived.trace.iter_mut().for_each(Trace::forget_places);
        self.derived.vigil = Vigil::over(content.milestones.len());
    }

    /// Notes that other rules may stand for a subject, or land on it.
    #[inline]
    pub(crate) fn touch(&mut self, subject: Subject) {
        self.derived.cache.mark(|stale| stale.insert(subject));
        if self.profile(subject).is_none_or(|it| it.shares.has(Read::Always)) {
            self.touch_what_it_shares(subject);
        }
    }

    pub(crate) fn touch_what_it_shares(&mut self, subject: Subject) {
        let cell = cell(self.room_of(subject));
        self.derived.cache.mark(|stale| stale.cells.insert(cell));
    }

    /// Touches a room and all who are in it.
    pub(super) fn touch_cell(&mut self, room: usize) {
        let (cache, occupants) = (&mut self.derived.cache, self.derived.roll.occupants(room));
        cache.mark(|stale| {
            stale.cells.insert(cell(Some(room)));
            stale.rooms.insert(room);
            occupants.for_each(|who| stale.inhabitants.insert(who));
        });
    }

    /// Notes a change, which is in a room or to somebody there unless it has no `place`.
    pub(crate) fn notice(&mut self, place: Option<usize>, change: impl Into<Heed>, content: &Content) {
        let (change, heeds) = (change.into(), &content.watched.heeds);
        self.derived.vigil.hear(change);
        if self.derived.cache.is_blank() {
            return;
        }
        if heeds.at(Range::Anywhere).meets(change) {
            self.derived.cache.broadcast(change);
        }
        let Some(room) = place else { return };
        for range in [Range::Room, Range::Near].into_iter().filter(|&range| heeds.at(range).meets(change)) {
            self.tell_cell(room, range, change, content);
            if range == Range::Near {
                let around = Vec::from_iter(self.derived.layout.around(room));
                around.into_iter().for_each(|other| self.tell_cell(other, range, change, content));
            }
        }
    }

    fn tell_cell(&mut self, room: usize, range: Range, change: Heed, content: &Content) {
        self.tell_subject(Subject::Room(room), range, change, content);
        let mut nth = 0;
        while let Some(who) = self.derived.roll.occupant(room, nth) {
            self.tell_subject(Subject::Inhabitant(who), range, change, content);
            nth += 1;
        }
    }

    #[inline(always)]
    fn tell_subject(&mut self, subject: Subject, range: Range, change: Heed, content: &Content) {
        let mut heeds = self.aspects(subject).iter().map(|&aspect| content.aspects[aspect].clauses.heeds.at(range));
        if heeds.any(|heed| heed.meets(change)) || content.watched.sights.at(range).meets(change) {
            self.touch(subject);
        }
    }

    /// Changes that can be read from anywhere are saved up, and told to everyone at once.
    pub(super) fn spread_news(&mut self, content: &Content) {
        let news = mem::take(&mut self.derived.cache.news);
        if news == Heed::default() {
            return;
        }
        let mut census = mem::take(&mut self.derived.cache.sheet.census);
        let revised = census.revise(news, Scene { content, world: self });
        self.derived.cache.sheet.census = census;
        let is_heeded = |&aspect: &usize| content.aspects[aspect].clauses.heeds.at(Range::Anywhere).meets(news);
        let mut heeding = Bits::from_iter(self.derived.held.iter().filter(is_heeded));
        revised.into_iter().for_each(|aspect| heeding.insert(aspect.place()));
        let is_for_all = content.watched.sights.at(Range::Anywhere).meets(news);
        if is_for_all || heeding.first_from(0).is_some() {
            for subject in self.subjects() {
                if is_for_all || self.aspects(subject).iter().any(|it| heeding.has(it.place())) {
                    self.touch(subject);
                }
            }
        }
    }
}
