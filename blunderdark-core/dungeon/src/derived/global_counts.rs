//! Memoised queries about the whole dungeon, whose answers are the same for every holder of a rule. Each is evaluated
//! once, and again only when one of its inputs changes. The holders are marked dirty only if the answer differs.

use alloc::vec::Vec;

use blunderdark_kernel::{content::Index, simulation::Mask};

use crate::{
    derived::{conditions, scopes},
    rules::{change_mask::ChangeMask, entry::Entry, scope::Scope},
    state::{WorldRef, holder::Subject},
};

/// A query about the clause with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GlobalQuery {
    /// The answer is 1 if the clause's condition holds, and otherwise 0.
    Holds(u16),
    /// The answer is the number of subjects that the clause's `per` counts, including the holder.
    Count(u16),
}

/// The queries that have been evaluated, with their answers, sorted by query.
#[derive(Clone, Debug, Default)]
pub(super) struct GlobalCounts(Vec<(GlobalQuery, u16)>);

impl GlobalCounts {
    /// Returns the answer to a query, which is evaluated only the first time.
    pub(super) fn answer(&mut self, query: GlobalQuery, world: WorldRef<'_>) -> usize {
        let index = self.0.binary_search_by_key(&query, |it| it.0).unwrap_or_else(|index| {
            self.0.insert(index, (query, evaluate_global(world, query)));
            index
        });
        self.0[index].1.into()
    }

    /// Re-evaluates the queries that read any of `changes`. Returns the entries of the rules whose answers changed.
    pub(super) fn recompute(&mut self, changes: ChangeMask, world: WorldRef<'_>) -> Vec<Index<Entry>> {
        let mut changed = Vec::new();
        for (query, answer) in &mut self.0 {
            let (GlobalQuery::Holds(index) | GlobalQuery::Count(index)) = *query;
            let clause = &world.content.clauses[usize::from(index)];
            if clause.global_inputs.intersects(changes) {
                let former = core::mem::replace(answer, evaluate_global(world, *query));
                changed.extend((former != *answer).then_some(world.content.rules[clause.rule].entry));
            }
        }
        changed
    }
}

fn evaluate_global(world: WorldRef<'_>, query: GlobalQuery) -> u16 {
    let clause = |index: u16| &world.content.clauses[usize::from(index)];
    match query {
        GlobalQuery::Holds(index) => conditions::holds(world, &clause(index).condition, Subject::Dungeon).into(),
        GlobalQuery::Count(index) => {
            let count = |per: &Scope| {
                world.subjects_of_kind(per.member_kind).filter(|&it| is_globally_counted(world, per, it)).count()
            };
            clause(index).per.as_ref().filter(|per| !scopes::is_known_empty(world, per)).map_or(0, count) as u16
        }
    }
}

/// Whether a subject is a member of the dungeon-wide scope `per`.
#[inline]
pub(super) fn is_globally_counted(world: WorldRef<'_>, per: &Scope, it: Subject) -> bool {
    it.holder_kind() == per.member_kind
        && per.prefilter.is_none_or(|tags| world.tags(it).intersects(tags))
        && scopes::is_visible_to_rules(world, it)
        && scopes::accepts(world, per, Subject::Dungeon, it)
}
