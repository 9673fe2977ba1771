//! Works out which subjects are affected when shared clauses become active or stop being so.

use alloc::vec::Vec;
use core::iter::once;

use crate::{
    derived::{active_clauses::ActiveClause, labour::Worker, scopes, stat_cache::StatCache, stat_summary::FEAR_STATS},
    rules::{
        clause::{Clause, Destination},
        scope::Area,
        tags::HolderKind,
    },
    state::{WorldRef, holder::Subject},
};

/// The shared clauses that zones have gained and lost in one recomputation.
///
/// A holder that moves takes its clauses from one zone to another. Those that reach the whole dungeon, or the same
/// floor as before, still have the same targets. Such a loss and gain cancel out, so that a Dragon's step does not
/// recompute its whole floor.
#[derive(Debug, Default)]
pub(super) struct ClauseChanges {
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    clause: ActiveClause,
    /// The room of the holder.
    here: Option<usize>,
    is_gained: bool,
}

impl ClauseChanges {
    pub(super) fn note(&mut self, clause: ActiveClause, here: Option<usize>, is_gained: bool, world: WorldRef<'_>) {
        let destination = world.content.clauses[clause.clause].destination;
        let floor = |room: Option<usize>| room.map(|room| world.rooms[room].floor);
        let is_reverse = |other: &Change| other.clause == clause && other.is_gained != is_gained;
        let reverse = match destination {
            Destination::Holder => None,
            Destination::Area(Area::Dungeon) | Destination::GlobalBonuses | Destination::Dungeon => {
                self.changes.iter().position(is_reverse)
            }
            Destination::Area(Area::Floor) => {
                self.changes.iter().position(|it| is_reverse(it) && floor(it.here) == floor(here))
            }
            Destination::Area(_) => None,
        };
        match reverse {
            Some(index) => _ = self.changes.swap_remove(index),
            None => self.changes.push(Change { clause, here, is_gained }),
        }
    }

    /// Updates the cache for the changes that did not cancel out, and forgets the changes.
    pub(super) fn apply(&mut self, world: WorldRef<'_>, cache: &mut StatCache) {
        self.changes.drain(..).for_each(|it| it.apply(world, cache));
    }
}

impl Change {
    /// Patches the worker factor of each target if that is all that the clause changes, and otherwise marks as dirty
    /// everything that the clause could apply to.
    fn apply(self, world: WorldRef<'_>, cache: &mut StatCache) {
        let (content, clause) = (world.content, &world.content.clauses[self.clause.clause]);
        // The clause of an inhabitant that has been removed no longer says how many times it counted.
        let times = i64::from(self.clause.multiplier) * if self.is_gained { 1 } else { -1 };
        if times != 0 && world.derived.trace.is_none() && clause.is_simple_and_wide(&content.rules[clause.rule]) {
            let terms = Worker::terms_added_by(once(clause), content);
            return for_each_target(clause, self.here, world, |target| {
                if let Subject::Inhabitant(who) = target
                    && scopes::is_visible_to_rules(world, target)
                    && !cache.patch_worker(
                        who,
                        terms,
                        times,
                        &world.derived.occupancy,
                        &world.inhabitants[who],
                        content,
                    )
                {
                    cache.dirty.iter_mut().for_each(|dirty| dirty.insert(target));
                }
            });
        }
        let Some(dirty) = &mut cache.dirty else { return };
        let is_only_fear = clause.modifiers.iter().all(|it| FEAR_STATS.contains(&it.stat));
        match clause.destination {
            Destination::GlobalBonuses => dirty.global_bonuses = dirty.global_bonuses | clause.phases,
            Destination::Dungeon => dirty.dungeon = true,
            Destination::Holder | Destination::Area(_) => for_each_target(clause, self.here, world, |it| match it {
                Subject::Room(room) if is_only_fear => dirty.fears.insert(room),
                _ => dirty.insert(it),
            }),
        }
    }
}

/// Visits each subject that is in a clause's area and passes its prefilter, given that its holder is in the room `here`.
fn for_each_target(clause: &Clause, here: Option<usize>, world: WorldRef<'_>, mut visit: impl FnMut(Subject)) {
    let mut check = |it| {
        if clause.target_tags.is_none_or(|tags| world.tags(it).intersects(tags)) {
            visit(it);
        }
    };
    match (clause.destination, clause.holder_kind, here) {
        (Destination::Area(Area::Dungeon), HolderKind::Room, _) => {
            (0..world.rooms.len()).map(Subject::Room).for_each(check)
        }
        (Destination::Area(Area::Dungeon), ..) => (0..world.inhabitants.len()).map(Subject::Inhabitant).for_each(check),
        (Destination::Area(area), holder_kind, Some(here)) => {
            for &room in scopes::rooms_in(world, area, &[here as u16], &mut Vec::new()).into_iter().flatten() {
                scopes::for_each_affected(world, holder_kind, Subject::Room(room.into()), &mut check);
            }
        }
        _ => {}
    }
}
