//! Works out which subjects are affected when shared clauses become active or stop being so.

use alloc::vec::Vec;

use crate::{
    derived::{
        active_clauses::{ActiveClause, Routing},
        invalidation::DirtySet,
        scopes,
    },
    rules::{clause::Destination, scope::Area, tags::HolderKind},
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
    routing: Option<Routing>,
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
        self.routing = self.routing.max(Routing::of(destination));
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

    /// Marks as dirty the targets of the changes that did not cancel out, and forgets the changes.
    pub(super) fn mark_targets(&mut self, world: WorldRef<'_>, dirty: &mut DirtySet) {
        dirty.routing = dirty.routing.max(self.routing.take());
        self.changes.drain(..).for_each(|it| mark_targets(it.clause, it.here, world, dirty));
    }
}

/// Marks as dirty everything that a shared clause could apply to, given that its holder is in the room `here`.
fn mark_targets(active: ActiveClause, here: Option<usize>, world: WorldRef<'_>, dirty: &mut DirtySet) {
    let clause = &world.content.clauses[active.clause];
    let prefilter = clause.to.as_ref().filter(|to| to.member_kind == clause.holder_kind).and_then(|to| to.prefilter);
    let mut mark = |it| {
        if prefilter.is_none_or(|tags| world.tags(it).intersects(tags)) {
            dirty.insert(it);
        }
    };
    match (clause.destination, clause.holder_kind, here) {
        (Destination::Area(Area::Dungeon), HolderKind::Room, _) => {
            (0..world.rooms.len()).map(Subject::Room).for_each(mark)
        }
        (Destination::Area(Area::Dungeon), ..) => (0..world.inhabitants.len()).map(Subject::Inhabitant).for_each(mark),
        (Destination::Area(area), holder_kind, Some(here)) => {
            for &room in scopes::rooms_in(world, area, &[here as u16], &mut Vec::new()).into_iter().flatten() {
                scopes::for_each_affected(world, holder_kind, Subject::Room(room.into()), &mut mark);
            }
        }
        (Destination::Area(_) | Destination::Holder, ..) => {}
        (Destination::GlobalBonuses, ..) => dirty.global_bonuses = dirty.global_bonuses | clause.phases,
        (Destination::Dungeon, ..) => dirty.dungeon = true,
    }
}
