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

/// Every entry that anything has, and perhaps some that nothing has any more, with all that their rules depend on.
#[derive(Clone, Debug, Default)]
pub(crate) struct EntriesInUse {
    entries: BitSet,
    /// Those whose cached rules read something that may be anywhere.
    pub(super) with_distant_inputs: Vec<Index<Entry>>,
    /// All that their cached rules read.
    pub(super) dependencies: Dependencies,
    /// The part of that by which they choose their targets.
    pub(super) target_dependencies: Dependencies,
    /// By bearer and occasion, the stats that their rules modify in others.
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

    /// Whether anything of this sort may have a rule that modifies any of these stats in another.
    pub(super) fn may_share(&self, holder_kind: HolderKind, occasion: Occasion, stat_filter: StatFilter) -> bool {
        self.shared[holder_kind as usize][occasion as usize].intersects(stat_filter)
    }

    fn add(&mut self, entry: Index<Entry>, content: &Content) {
        let Entry { holder_kind, clauses, .. } = &content.entries[entry];
        self.entries.insert(entry.as_usize());
        self.with_distant_inputs
            .extend((clauses.dependencies.at(Distance::Anywhere) != ChangeMask::default()).then_some(entry));
        self.dependencies.include(&clauses.dependencies);
        self.dependencies.include(&clauses.target_dependencies);
        self.dependencies.add(Distance::Anywhere, clauses.global_inputs);
        self.target_dependencies.include(&clauses.target_dependencies);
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

    /// Begins again with those that are held now.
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
