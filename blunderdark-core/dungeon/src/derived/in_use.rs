//! The entries that anything in this game has. Most of the data's entries are unused in any one game, so a change that
//! only they would read invalidates nothing.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{collections::BitSet, content::Index};

use crate::{
    content::Content,
    rules::{
        change_mask::ChangeMask,
        dependencies::{Dependencies, Distance},
        entry::Entry,
        stat::{Occasion, StatFilter},
        tags::HolderKind,
    },
    state::World,
};

/// A superset of the entries that any holder has, with the union of their rules' dependencies. An entry stays in the
/// set until the next rebuild, even if nothing has it any more.
#[derive(Clone, Debug, Default)]
pub(crate) struct EntriesInUse {
    entries: BitSet,
    /// The entries of the statuses whose holders need no bed.
    pub(crate) bedless: Vec<Index<Entry>>,
    /// The entries whose cached rules read something that may be anywhere in the dungeon.
    pub(super) with_distant_inputs: Vec<Index<Entry>>,
    /// Everything that the cached rules of these entries read.
    pub(super) dependencies: Dependencies,
    /// The part of `dependencies` that decides which targets a shared rule applies to.
    pub(super) target_dependencies: Dependencies,
    /// The part of `dependencies` that the inhabitants' own entries read.
    pub(super) of_inhabitants: Dependencies,
    /// The stats that these entries' rules modify.
    pub(super) stat_filter: StatFilter,
    /// The stats that these entries' rules modify in other subjects, indexed by holder kind and then by occasion.
    shared: [[StatFilter; Occasion::ALL.len()]; 3],
}

impl EntriesInUse {
    #[inline]
    pub(crate) fn contains(&self, entry: Index<Entry>) -> bool {
        self.entries.contains(entry.as_usize())
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = usize> {
        self.entries.iter()
    }

    /// Whether any holder of this kind may have a rule that modifies one of these stats in another subject.
    pub(super) fn may_share(&self, holder_kind: HolderKind, occasion: Occasion, stat_filter: StatFilter) -> bool {
        self.shared[holder_kind as usize][occasion as usize].intersects(stat_filter)
    }

    fn add(&mut self, entry: Index<Entry>, content: &Content) {
        let Entry { holder_kind, clauses, status, .. } = &content.entries[entry];
        self.bedless.extend(status.filter(|&it| content.statuses[it].is_bedless).map(|_| entry));
        self.entries.insert(entry.as_usize());
        self.stat_filter = self.stat_filter | clauses.stat_filter;
        self.with_distant_inputs
            .extend((clauses.dependencies.at(Distance::Anywhere) != ChangeMask::default()).then_some(entry));
        self.dependencies.include(&clauses.dependencies);
        self.dependencies.include(&clauses.target_dependencies);
        self.dependencies.add(Distance::Anywhere, clauses.global_inputs);
        self.target_dependencies.include(&clauses.target_dependencies);
        if *holder_kind == HolderKind::Inhabitant {
            self.of_inhabitants.include(&clauses.dependencies);
        }
        for (occasion, shared) in Occasion::ALL.into_iter().zip(&mut self.shared[*holder_kind as usize]) {
            *shared =
                content.clauses[clauses.range(occasion, true)].iter().fold(*shared, |all, it| all | it.stat_filter);
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn mark_in_use(&mut self, entry: Index<Entry>, content: &Content) {
        if !self.derived.in_use.contains(entry) {
            Arc::make_mut(&mut self.derived.in_use).add(entry, content);
        }
    }

    /// Rebuilds the set from the entries that are held now, which drops those that nothing has any more.
    pub(super) fn rebuild_in_use(&mut self, content: &Content) {
        let mut in_use = EntriesInUse::default();
        for &entry in self.subjects().flat_map(|it| self.entries(it)) {
            if !in_use.contains(entry) {
                in_use.add(entry, content);
            }
        }
        self.derived.in_use = Arc::new(in_use);
    }
}
