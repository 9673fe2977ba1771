//! Marking what a change has made stale.
//!
//! Whatever changes a subject [touches](World::touch) it. Whatever changes something that a condition can read has the
//! world [notice](World::notice) that, and the holders of rules that read it are touched in turn.

use alloc::sync::Arc;
use core::mem;

use blunderdark_kernel::{
    collections::BitSet,
    content::Index,
    simulation::{Mask, Phases, WatchList},
};

use super::{
    in_play::InPlay,
    production::Worker,
    standing::{Routes, cell},
    trace::Trace,
};
use crate::{
    content::Content,
    rules::{
        aspect::Aspect,
        clause::Clauses,
        heed::{Heed, Range},
        stat::Read,
        tags::{Bearer, Tags},
    },
    state::{Scene, World, holder::Subject},
};

/// What must be worked out again in the sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Stale {
    /// The cells in which other shared clauses may stand.
    pub(super) cells: BitSet,
    pub(super) rooms: BitSet,
    /// The rooms that are as they were, but for who works in them.
    pub(super) crews: BitSet,
    pub(super) inhabitants: BitSet,
    pub(super) dungeon: bool,
    /// The phases in which the climate may have changed.
    pub(super) climate: Phases,
    /// The shared clauses that must be sent again, even if the same ones stand.
    pub(super) routes: Option<Routes>,
}

impl Stale {
    pub(super) fn everything(world: &World) -> Self {
        let [cells, rooms, inhabitants] =
            [world.rooms.len() + 1, world.rooms.len(), world.inhabitants.len()].map(BitSet::below);
        Self {
            cells,
            rooms,
            crews: BitSet::default(),
            inhabitants,
            dungeon: true,
            climate: Phases::ALL,
            routes: Some(Routes::All),
        }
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
        self.derived.vigil = WatchList::new(content.milestones.len());
    }

    /// Notes that other rules may stand for a subject, or land on it.
    #[inline]
    pub(crate) fn touch(&mut self, subject: Subject) {
        self.touch_parts(subject, true, self.profile(subject).is_none_or(|it| it.shares.has(Read::Always)));
    }

    /// The same where only the rules of one aspect may stand otherwise.
    #[inline]
    pub(crate) fn touch_for(&mut self, subject: Subject, aspect: Index<Aspect>, content: &Content) {
        let clauses = &content.aspects[aspect].clauses;
        self.touch_parts(subject, clauses.has_cached(false), clauses.has_cached(true));
    }

    /// Notes that a subject has gained an aspect (+1) or lost it (-1), and has these words with it.
    #[inline]
    pub(crate) fn account_for(
        &mut self,
        subject: Subject,
        aspect: Index<Aspect>,
        sign: i64,
        tags: Tags,
        content: &Content,
    ) {
        let clauses = &content.aspects[aspect].clauses;
        if let Subject::Inhabitant(who) = subject
            && clauses.are_plain
            && !tags.intersects(Tags::AWAY)
            && self.derived.trace.is_none()
            && self.derived.cache.sheet.amend(
                who,
                Worker::terms_of(clauses, tags, content),
                sign,
                &self.derived.roll,
                &self.inhabitants[who],
                content,
            )
        {
            return self.derived.cache.reapply();
        }
        self.touch_for(subject, aspect, content);
    }

    #[inline]
    fn touch_parts(&mut self, subject: Subject, its_stats: bool, what_it_shares: bool) {
        if its_stats {
            self.derived.cache.mark(|stale| stale.insert(subject));
        }
        if what_it_shares {
            let cell = cell(self.room_of(subject));
            self.derived.cache.mark(|stale| stale.cells.insert(cell));
        }
    }

    /// Notes that others may work in a room.
    pub(super) fn touch_crew(&mut self, room: usize) {
        self.derived.cache.mark(|stale| stale.crews.insert(room));
    }

    /// Notes that an inhabitant has gained or lost these words. Few rules that are cached ask about any one.
    pub(crate) fn touch_for_words(&mut self, who: usize, changed: Tags, content: &Content) {
        let (subject, change) = (Subject::Inhabitant(who), Heed::words(Bearer::Inhabitant, changed));
        let InPlay { heeds, sights, .. } = &*self.derived.in_play;
        if changed.intersects(Tags::AWAY) {
            self.touch(subject);
        } else if (heeds.at(Range::Itself) | heeds.at(Range::Anywhere)).intersects(change) {
            // A census may give the same count as before, and yet now have the holder in it.
            let is_seen = sights.at(Range::Itself).intersects(change);
            self.touch_if(subject, is_seen, content, |_, it| {
                (it.heeds.at(Range::Itself) | it.polls).intersects(change)
            });
        }
    }

    /// Touches what depends on the aspects that `heed` some change, and the subject's stats if it is seen by others' rules.
    #[inline]
    fn touch_if(
        &mut self,
        subject: Subject,
        is_seen: bool,
        content: &Content,
        heed: impl Fn(Index<Aspect>, &Clauses) -> bool,
    ) {
        let (mut its_stats, mut what_it_shares) = (is_seen, false);
        for &aspect in self.aspects(subject) {
            let clauses = &content.aspects[aspect].clauses;
            if heed(aspect, clauses) {
                its_stats |= clauses.has_cached(false);
                what_it_shares |= clauses.has_cached(true);
            }
        }
        self.touch_parts(subject, its_stats, what_it_shares);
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
        let change = change.into();
        self.derived.vigil.invalidate(change);
        self.derived.cache.dormant.hear(change, content);
        if self.derived.cache.is_blank() {
            return;
        }
        let is_heeded = |range| self.derived.in_play.heeds.at(range).intersects(change);
        let (anywhere, in_the_room, near) =
            (is_heeded(Range::Anywhere), is_heeded(Range::Room), is_heeded(Range::Near));
        if anywhere {
            self.derived.cache.broadcast(change);
        }
        let Some(room) = place else { return };
        if in_the_room {
            self.tell_cell(room, Range::Room, change, content);
        }
        if near {
            let layout = Arc::clone(&self.derived.layout);
            layout.around(room).chain([room]).for_each(|it| self.tell_cell(it, Range::Near, change, content));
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

    #[inline]
    fn tell_subject(&mut self, subject: Subject, range: Range, change: Heed, content: &Content) {
        let is_seen = self.derived.in_play.sights.at(range).intersects(change);
        self.touch_if(subject, is_seen, content, |_, it| it.heeds.at(range).intersects(change));
    }

    /// Changes that can be read from anywhere are saved up, and told to everyone at once.
    #[inline(never)]
    pub(super) fn spread_news(&mut self, content: &Content) {
        let news = mem::take(&mut self.derived.cache.news);
        let mut census = mem::take(&mut self.derived.cache.sheet.census);
        let revised = census.revise(news, Scene { content, world: self });
        self.derived.cache.sheet.census = census;
        let is_heeded =
            |&aspect: &Index<Aspect>| content.aspects[aspect].clauses.heeds.at(Range::Anywhere).intersects(news);
        let heeding = self.derived.in_play.far_sighted.iter().copied().filter(is_heeded);
        let heeding = BitSet::from_iter(heeding.chain(revised).map(Index::as_usize));
        let is_for_all = self.derived.in_play.sights.at(Range::Anywhere).intersects(news);
        if is_for_all || heeding.first_from(0).is_some() {
            for subject in self.subjects() {
                if is_for_all || self.aspects(subject).iter().any(|it| heeding.contains(it.as_usize())) {
                    self.touch_if(subject, is_for_all, content, |aspect, _| heeding.contains(aspect.as_usize()));
                }
            }
        }
    }
}
