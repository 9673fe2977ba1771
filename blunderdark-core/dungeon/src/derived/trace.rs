//! What a traced game has used: which rules have taken effect, and what the player has had.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;

use crate::{
    content::Content,
    derived::{
        invalidation::DirtySet,
        labour,
        modifiers::{self, Contributions},
        production::{self, IncomeDetail},
    },
    rules::{clause::Clause, stat::Stat},
    state::{World, WorldRef, holder::Subject},
};

/// The record of what a traced game has used. Each list of flags is indexed like its list in the content.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    /// Whether each rule has taken effect.
    pub(crate) rules: Vec<bool>,
    /// Whether anything has ever held each entry.
    pub(crate) entries: Vec<bool>,
    /// Whether a trap of each kind has ever been set.
    pub(crate) traps: Vec<bool>,
    /// For each phase, the subjects whose stats have been recomputed since the trace last checked them in that phase.
    unchecked: Vec<DirtySet>,
}

impl Trace {
    pub(super) fn mark_for_check(&mut self, subject: Subject) {
        self.unchecked.iter_mut().for_each(|unchecked| unchecked.insert(subject));
    }

    /// Clears the pending checks. Call it when the whole stat cache will be recomputed, which marks every subject
    /// again.
    pub(super) fn clear_marks(&mut self) {
        self.unchecked.fill(DirtySet::default());
    }

    /// Shifts the indices of the pending checks after an inhabitant is removed.
    pub(super) fn remove_inhabitant(&mut self, gone: usize) {
        self.unchecked.iter_mut().for_each(|unchecked| unchecked.inhabitants.remove_and_shift(gone));
    }
}

impl World {
    /// Starts tracing. The entries that are held now and the traps that are set now count as used.
    pub(crate) fn begin_trace(&mut self, content: &Content) {
        let blank = |length| alloc::vec![false; length];
        let [rules, mut entries, mut traps] =
            [content.rules.len(), content.entries.len(), content.traps.len()].map(blank);
        self.subjects().flat_map(|it| self.entries(it)).for_each(|entry| entries[entry.as_usize()] = true);
        self.war.traps.iter().filter(|trap| trap.site.is_some()).for_each(|trap| traps[trap.kind.as_usize()] = true);
        let unchecked = alloc::vec![DirtySet::default(); content.calendar.phases.len()];
        self.derived.trace = Some(Trace { rules, entries, traps, unchecked });
        self.mark_all_dirty(content);
        self.refresh(content);
    }

    /// Records which standing rules have an effect in the current phase. Only subjects with a pending check are
    /// examined.
    pub(super) fn trace_cached_stats(&mut self, content: &Content) {
        let Some(mut trace) = self.derived.trace.take() else { return };
        let (world, mut contributions) = (WorldRef::new(content, self), Contributions::default());
        let DirtySet { dungeon, rooms, mut inhabitants, .. } =
            mem::take(&mut trace.unchecked[self.derived.phase.as_usize()]);
        // Whether a worker's stats have an effect depends on its room, so the workers of a changed room are checked
        // too.
        rooms.iter().flat_map(|room| self.derived.occupancy.workers(room)).for_each(|who| inhabitants.insert(who));
        let subjects = rooms.iter().map(Subject::Room).chain(inhabitants.iter().map(Subject::Inhabitant));
        for on in subjects.chain(dungeon.then_some(Subject::Dungeon)) {
            modifiers::regather(world, on, &mut contributions);
            for it in &contributions.always {
                let is_used = &mut trace.rules[it.rule.as_usize()];
                *is_used = *is_used || has_effect(world, on, it.stat);
            }
        }
        self.derived.trace = Some(trace);
    }
}

/// Whether the game is traced, and the rule of this clause has yet to take effect.
pub(super) fn awaits_trace(world: WorldRef<'_>, clause: Index<Clause>) -> bool {
    world.derived.trace.as_ref().is_some_and(|trace| !trace.rules[world.content.clauses[clause].rule.as_usize()])
}

/// Whether a cached stat has anything to act on. A bonus to production does nothing where nothing is produced.
fn has_effect(world: WorldRef<'_>, on: Subject, stat: Stat) -> bool {
    let earns = |room, wanted: &dyn Fn(&IncomeDetail<'_>) -> bool| {
        let mut contributions = Contributions::default();
        modifiers::regather(world, Subject::Room(room), &mut contributions);
        production::income_details(world, &contributions.always, room).iter().any(wanted)
    };
    let is_staffed = |room| labour::labour_in(world, room).workers > 0;
    let is_made = |it: &IncomeDetail<'_>| it.cause.is_none_or(|it| matches!(it.stat, Stat::Diverts(_)));
    let is_busy = |room| is_staffed(room) && (production::has_work(world, room) || earns(room, &is_made));
    match (stat, on) {
        (
            Stat::Production | Stat::MinProduction | Stat::Produces(_) | Stat::Byproduct(_) | Stat::Diverts(_),
            Subject::Room(room),
        ) => is_busy(room),
        (Stat::Output(resource) | Stat::Yields(resource), Subject::Room(room)) => {
            earns(room, &|it| it.flow.resource == resource && (it.cause.is_some() || is_staffed(room)))
        }
        (Stat::CraftCost | Stat::CraftYield | Stat::Selective, Subject::Room(room)) => {
            production::has_work(world, room)
        }
        (Stat::Efficiency | Stat::Aptitude, Subject::Inhabitant(who)) => {
            world.inhabitant_stats(who).is_on_duty && world.derived.occupancy.workplaces(who).any(is_busy)
        }
        _ => true,
    }
}
