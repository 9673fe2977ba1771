//! Cache invalidation by dirty flags.
//!
//! Code that changes a subject calls [`World::mark_dirty`]. Code that changes something that a condition can read
//! calls [`World::invalidate`], which marks the holders of the rules that depend on it.

use alloc::sync::Arc;
use core::mem;

use blunderdark_kernel::{
    collections::BitSet,
    content::Index,
    simulation::{Mask, Phases, WatchList},
};

use crate::{
    content::Content,
    derived::{
        active_clauses::{Routing, zone_of},
        in_use::EntriesInUse,
        labour::Worker,
        trace::Trace,
    },
    rules::{
        change_mask::ChangeMask,
        clause::Clauses,
        dependencies::Distance,
        entry::Entry,
        stat::Occasion,
        tags::{HolderKind, Tags},
    },
    state::{World, WorldRef, holder::Subject},
};

/// The parts of the stat cache that must be recomputed.
#[derive(Clone, Debug, Default)]
pub(super) struct DirtySet {
    /// The [zones](zone_of) in which the set of active shared clauses may have changed.
    pub(super) zones: BitSet,
    pub(super) rooms: BitSet,
    /// The rooms of whose stats only fear and ward may have changed.
    pub(super) fears: BitSet,
    /// The rooms whose workers have changed. Their rates must be recomputed, but not their stats.
    pub(super) workforces: BitSet,
    pub(super) inhabitants: BitSet,
    pub(super) dungeon: bool,
    /// The phases in which the global production bonuses may have changed.
    pub(super) global_bonuses: Phases,
    /// Which shared clauses must be routed again, even if the same clauses are still active.
    pub(super) routing: Option<Routing>,
}

impl DirtySet {
    pub(super) fn everything(world: &World) -> Self {
        let [zones, rooms, inhabitants] =
            [world.rooms.len() + 1, world.rooms.len(), world.inhabitants.len()].map(BitSet::below);
        Self {
            zones,
            rooms,
            fears: BitSet::default(),
            workforces: BitSet::default(),
            inhabitants,
            dungeon: true,
            global_bonuses: Phases::ALL,
            routing: Some(Routing::All),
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
    /// Discards the whole stat cache. This is needed when, for example, a removal has shifted the indices of rooms.
    pub(crate) fn mark_all_dirty(&mut self, content: &Content) {
        self.derived.cache.clear();
        self.derived.trace.iter_mut().for_each(Trace::clear_marks);
        self.derived.milestone_watch = WatchList::new(content.milestones.len());
    }

    /// Marks a subject's stats as dirty, and its zone too if the subject has cached clauses that apply to others.
    #[inline]
    pub(crate) fn mark_dirty(&mut self, subject: Subject) {
        self.mark_parts_dirty(
            subject,
            true,
            self.profile(subject).is_none_or(|it| it.shared_occasions.contains(Occasion::Always)),
        );
    }

    /// Marks as dirty only what the rules of one of a subject's entries can affect.
    #[inline]
    pub(crate) fn mark_dirty_for_entry(&mut self, subject: Subject, entry: Index<Entry>, content: &Content) {
        let clauses = &content.entries[entry].clauses;
        self.mark_parts_dirty(subject, clauses.has_cached(false), clauses.has_cached(true));
    }

    /// Updates the cache after a subject has gained an entry (`sign` is 1) or lost it (-1). `tags` are the subject's
    /// tags while it has the entry.
    ///
    /// If the entry only adds to an inhabitant's own worker factor, the cached factor is patched in place. Otherwise
    /// what the entry affects is marked dirty.
    #[inline]
    pub(crate) fn apply_entry_change(
        &mut self,
        subject: Subject,
        entry: Index<Entry>,
        sign: i64,
        tags: Tags,
        content: &Content,
    ) {
        let clauses = &content.entries[entry].clauses;
        if let Subject::Inhabitant(who) = subject
            && clauses.are_simple
            && !tags.intersects(Tags::AWAY)
            && self.derived.trace.is_none()
            && self.derived.cache.stats.patch_worker(
                who,
                Worker::terms_of(clauses, tags, content),
                sign,
                &self.derived.occupancy,
                &self.inhabitants[who],
                content,
            )
        {
            return self.derived.cache.mark_rates_dirty();
        }
        self.mark_dirty_for_entry(subject, entry, content);
    }

    /// Marks as dirty the subject's own stats, the shared clauses of its zone, both or neither.
    #[inline]
    fn mark_parts_dirty(&mut self, subject: Subject, own_stats: bool, shared_clauses: bool) {
        if own_stats {
            self.derived.cache.mark_dirty(|dirty| dirty.insert(subject));
        }
        if shared_clauses {
            let zone = zone_of(self.room_of(subject));
            self.derived.cache.mark_dirty(|dirty| dirty.zones.insert(zone));
        }
    }

    /// Records that a room's workers may have changed, so that its rates are recomputed.
    pub(super) fn mark_workforce_dirty(&mut self, room: usize) {
        self.derived.cache.mark_dirty(|dirty| dirty.workforces.insert(room));
    }

    /// Marks as dirty what depends on an inhabitant's own tags, after it has gained or lost the `changed` ones. Few
    /// cached rules read any one tag, so often nothing is marked.
    pub(crate) fn mark_dirty_for_tags(&mut self, who: usize, changed: Tags, content: &Content) {
        let (subject, change) = (Subject::Inhabitant(who), ChangeMask::of_tags(HolderKind::Inhabitant, changed));
        let EntriesInUse { dependencies, target_dependencies, .. } = &*self.derived.in_use;
        if changed.intersects(Tags::AWAY) {
            self.mark_dirty(subject);
        } else if (dependencies.at(Distance::Itself) | dependencies.at(Distance::Anywhere)).intersects(change) {
            // A global count may keep its total while this holder joins or leaves it, which matters to a count of
            // `others`.
            let is_targeted = target_dependencies.at(Distance::Itself).intersects(change);
            let (tags, is_traced) = (self.tags(subject), self.derived.trace.is_some());
            let is_unaffected = |it: &Clauses| {
                it.are_simple
                    && !is_traced
                    && Worker::terms_of(it, tags, content) == Worker::terms_of(it, tags ^ changed, content)
            };
            self.mark_dirty_if(subject, is_targeted, content, |_, it| {
                (it.dependencies.at(Distance::Itself) | it.global_inputs).intersects(change) && !is_unaffected(it)
            });
        }
    }

    /// Marks as dirty what is affected by each of the subject's entries for which `reads` is true. `is_targeted` also
    /// marks the subject's stats, for a change that may alter which shared clauses apply to it.
    #[inline]
    fn mark_dirty_if(
        &mut self,
        subject: Subject,
        is_targeted: bool,
        content: &Content,
        reads: impl Fn(Index<Entry>, &Clauses) -> bool,
    ) {
        let (mut own_stats, mut shared_clauses) = (is_targeted, false);
        for &entry in self.entries(subject) {
            let clauses = &content.entries[entry].clauses;
            if reads(entry, clauses) {
                own_stats |= clauses.has_cached(false);
                shared_clauses |= clauses.has_cached(true);
            }
        }
        self.mark_parts_dirty(subject, own_stats, shared_clauses);
    }

    /// Marks a room, its occupants and the clauses that they share as dirty.
    pub(super) fn mark_zone_dirty(&mut self, room: usize) {
        let (cache, occupants) = (&mut self.derived.cache, self.derived.occupancy.occupants(room));
        cache.mark_dirty(|dirty| {
            dirty.zones.insert(zone_of(Some(room)));
            dirty.rooms.insert(room);
            occupants.for_each(|who| dirty.inhabitants.insert(who));
        });
    }

    /// Reports a change to everything that may read it: milestones, sleeping rules, meals and cached stats. `room` is where
    /// the change happened, or `None` if it has no location.
    pub(crate) fn invalidate(&mut self, room: Option<usize>, change: impl Into<ChangeMask>, content: &Content) {
        let change = change.into();
        self.derived.milestone_watch.invalidate(change);
        self.derived.cache.sleeping.invalidate(change, content);
        if self.derived.cache.is_all_dirty() {
            return;
        }
        if content.watched.needs.intersects(change) {
            self.derived.cache.clear_meal_totals();
        }
        let is_read = |distance| self.derived.in_use.dependencies.at(distance).intersects(change);
        let [in_the_room, adjacent, near, anywhere] =
            [Distance::Room, Distance::Adjacent, Distance::Near, Distance::Anywhere].map(is_read);
        if anywhere {
            self.derived.cache.defer_global(change);
        }
        let Some(room) = room else { return };
        if in_the_room {
            self.invalidate_zone(room, Distance::Room, change, content);
        }
        if adjacent {
            let layout = Arc::clone(&self.derived.layout);
            layout
                .touching(room)
                .chain([room])
                .for_each(|it| self.invalidate_zone(it, Distance::Adjacent, change, content));
        }
        if near {
            let layout = Arc::clone(&self.derived.layout);
            layout.around(room).chain([room]).for_each(|it| self.invalidate_zone(it, Distance::Near, change, content));
        }
    }

    /// Marks a room and each of its occupants as dirty if their rules read `change` at this distance.
    fn invalidate_zone(&mut self, room: usize, distance: Distance, change: ChangeMask, content: &Content) {
        self.invalidate_subject(Subject::Room(room), distance, change, content);
        let EntriesInUse { of_inhabitants, target_dependencies, .. } = &*self.derived.in_use;
        if !(of_inhabitants.at(distance) | target_dependencies.at(distance)).intersects(change) {
            return;
        }
        let mut nth = 0;
        while let Some(who) = self.derived.occupancy.occupant(room, nth) {
            self.invalidate_subject(Subject::Inhabitant(who), distance, change, content);
            nth += 1;
        }
    }

    #[inline]
    fn invalidate_subject(&mut self, subject: Subject, distance: Distance, change: ChangeMask, content: &Content) {
        let is_targeted = self.derived.in_use.target_dependencies.at(distance).intersects(change);
        self.mark_dirty_if(subject, is_targeted, content, |_, it| it.dependencies.at(distance).intersects(change));
    }

    /// Processes the batched changes that rules can read from anywhere: re-evaluates the global counts, then marks
    /// every reader dirty in one pass over the subjects.
    pub(super) fn flush_global_changes(&mut self, content: &Content) {
        let changes = mem::take(&mut self.derived.cache.global_changes);
        let mut global_counts = mem::take(&mut self.derived.cache.stats.global_counts);
        let revised = global_counts.recompute(changes, WorldRef::new(content, self));
        self.derived.cache.stats.global_counts = global_counts;
        let is_read = |&entry: &Index<Entry>| {
            content.entries[entry].clauses.dependencies.at(Distance::Anywhere).intersects(changes)
        };
        let readers = self.derived.in_use.with_distant_inputs.iter().copied().filter(is_read);
        let readers = BitSet::from_iter(readers.chain(revised).map(Index::as_usize));
        let is_for_all = self.derived.in_use.target_dependencies.at(Distance::Anywhere).intersects(changes);
        if is_for_all || readers.first_from(0).is_some() {
            for subject in self.subjects() {
                if is_for_all || self.entries(subject).iter().any(|it| readers.contains(it.as_usize())) {
                    self.mark_dirty_if(subject, is_for_all, content, |entry, _| readers.contains(entry.as_usize()));
                }
            }
        }
    }
}
