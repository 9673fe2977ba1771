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
    /// The cells in which other shared clauses may stand.
    pub(super) zones: BitSet,
    pub(super) rooms: BitSet,
    /// The rooms that are as they were, but for who works in them.
    pub(super) workforces: BitSet,
    pub(super) inhabitants: BitSet,
    pub(super) dungeon: bool,
    /// The phases in which the climate may have changed.
    pub(super) global_bonuses: Phases,
    /// The shared clauses that must be sent again, even if the same ones stand.
    pub(super) routing: Option<Routing>,
}

impl DirtySet {
    pub(super) fn everything(world: &World) -> Self {
        let [zones, rooms, inhabitants] =
            [world.rooms.len() + 1, world.rooms.len(), world.inhabitants.len()].map(BitSet::below);
        Self {
            zones,
            rooms,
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
    /// Forgets the sheet. This is for when places have shifted.
    pub(crate) fn mark_all_dirty(&mut self, content: &Content) {
        self.derived.cache.clear();
        self.derived.trace.iter_mut().for_each(Trace::clear_marks);
        self.derived.milestone_watch = WatchList::new(content.milestones.len());
    }

    /// Notes that other rules may stand for a subject, or land on it.
    #[inline]
    pub(crate) fn mark_dirty(&mut self, subject: Subject) {
        self.mark_parts_dirty(
            subject,
            true,
            self.profile(subject).is_none_or(|it| it.shared_occasions.contains(Occasion::Always)),
        );
    }

    /// The same where only the rules of one aspect may stand otherwise.
    #[inline]
    pub(crate) fn mark_dirty_for_entry(&mut self, subject: Subject, entry: Index<Entry>, content: &Content) {
        let clauses = &content.entries[entry].clauses;
        self.mark_parts_dirty(subject, clauses.has_cached(false), clauses.has_cached(true));
    }

    /// Notes that a subject has gained an aspect (+1) or lost it (-1), and has these words with it.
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

    #[inline]
    fn mark_parts_dirty(&mut self, subject: Subject, its_stats: bool, what_it_shares: bool) {
        if its_stats {
            self.derived.cache.mark_dirty(|dirty| dirty.insert(subject));
        }
        if what_it_shares {
            let zone = zone_of(self.room_of(subject));
            self.derived.cache.mark_dirty(|dirty| dirty.zones.insert(zone));
        }
    }

    /// Notes that others may work in a room.
    pub(super) fn mark_workforce_dirty(&mut self, room: usize) {
        self.derived.cache.mark_dirty(|dirty| dirty.workforces.insert(room));
    }

    /// Notes that an inhabitant has gained or lost these words. Few rules that are cached ask about any one.
    pub(crate) fn mark_dirty_for_tags(&mut self, who: usize, changed: Tags, content: &Content) {
        let (subject, change) = (Subject::Inhabitant(who), ChangeMask::of_tags(HolderKind::Inhabitant, changed));
        let EntriesInUse { dependencies, target_dependencies, .. } = &*self.derived.in_use;
        if changed.intersects(Tags::AWAY) {
            self.mark_dirty(subject);
        } else if (dependencies.at(Distance::Itself) | dependencies.at(Distance::Anywhere)).intersects(change) {
            // A census may give the same count as before, and yet now have the holder in it.
            let is_seen = target_dependencies.at(Distance::Itself).intersects(change);
            self.mark_dirty_if(subject, is_seen, content, |_, it| {
                (it.dependencies.at(Distance::Itself) | it.global_inputs).intersects(change)
            });
        }
    }

    /// Touches what depends on the aspects that `heed` some change, and the subject's stats if it is seen by others' rules.
    #[inline]
    fn mark_dirty_if(
        &mut self,
        subject: Subject,
        is_seen: bool,
        content: &Content,
        reads: impl Fn(Index<Entry>, &Clauses) -> bool,
    ) {
        let (mut its_stats, mut what_it_shares) = (is_seen, false);
        for &entry in self.entries(subject) {
            let clauses = &content.entries[entry].clauses;
            if reads(entry, clauses) {
                its_stats |= clauses.has_cached(false);
                what_it_shares |= clauses.has_cached(true);
            }
        }
        self.mark_parts_dirty(subject, its_stats, what_it_shares);
    }

    /// Touches a room and all who are in it.
    pub(super) fn mark_zone_dirty(&mut self, room: usize) {
        let (cache, occupants) = (&mut self.derived.cache, self.derived.occupancy.occupants(room));
        cache.mark_dirty(|dirty| {
            dirty.zones.insert(zone_of(Some(room)));
            dirty.rooms.insert(room);
            occupants.for_each(|who| dirty.inhabitants.insert(who));
        });
    }

    /// Notes a change, which is in a room or to somebody there unless it has no `place`.
    pub(crate) fn invalidate(&mut self, room: Option<usize>, change: impl Into<ChangeMask>, content: &Content) {
        let change = change.into();
        self.derived.milestone_watch.invalidate(change);
        self.derived.cache.sleeping.invalidate(change, content);
        if self.derived.cache.is_all_dirty() {
            return;
        }
        let is_read = |distance| self.derived.in_use.dependencies.at(distance).intersects(change);
        let (anywhere, in_the_room, near) =
            (is_read(Distance::Anywhere), is_read(Distance::Room), is_read(Distance::Near));
        if anywhere {
            self.derived.cache.defer_global(change);
        }
        let Some(room) = room else { return };
        if in_the_room {
            self.invalidate_zone(room, Distance::Room, change, content);
        }
        if near {
            let layout = Arc::clone(&self.derived.layout);
            layout.around(room).chain([room]).for_each(|it| self.invalidate_zone(it, Distance::Near, change, content));
        }
    }

    fn invalidate_zone(&mut self, room: usize, distance: Distance, change: ChangeMask, content: &Content) {
        self.invalidate_subject(Subject::Room(room), distance, change, content);
        let mut nth = 0;
        while let Some(who) = self.derived.occupancy.occupant(room, nth) {
            self.invalidate_subject(Subject::Inhabitant(who), distance, change, content);
            nth += 1;
        }
    }

    #[inline]
    fn invalidate_subject(&mut self, subject: Subject, distance: Distance, change: ChangeMask, content: &Content) {
        let is_seen = self.derived.in_use.target_dependencies.at(distance).intersects(change);
        self.mark_dirty_if(subject, is_seen, content, |_, it| it.dependencies.at(distance).intersects(change));
    }

    /// Changes that can be read from anywhere are saved up, and told to everyone at once.
    #[inline(never)]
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
