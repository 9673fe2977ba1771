//! The aspects that are in play. Most of the data's are not in any one game, and nothing need be done for their sake.

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{collections::BitSet, content::Index};

use crate::{
    content::Content,
    rules::{
        aspect::Aspect,
        heed::{Heed, Heeds, Range},
        stat::{Read, Stats},
        tags::Bearer,
    },
    state::World,
};

/// Every aspect that anything has, and perhaps some that nothing has any more.
#[derive(Clone, Debug, Default)]
pub(crate) struct InPlay {
    aspects: BitSet,
    /// Those whose cached rules read something that may be anywhere.
    pub(super) far_sighted: Vec<Index<Aspect>>,
    /// All that their cached rules read.
    pub(super) heeds: Heeds,
    /// The part of that by which they choose their targets.
    pub(super) sights: Heeds,
    /// By bearer and occasion, the stats that their rules modify in others.
    shared: [[Stats; Read::ALL.len()]; 3],
}

impl InPlay {
    #[inline]
    pub(crate) fn has(&self, aspect: Index<Aspect>) -> bool {
        self.aspects.contains(aspect.as_usize())
    }

    pub(crate) fn aspects(&self) -> impl Iterator<Item = usize> {
        self.aspects.iter()
    }

    /// Whether anything of this sort may have a rule that modifies any of these stats in another.
    pub(super) fn shares(&self, bearer: Bearer, read: Read, stats: Stats) -> bool {
        self.shared[bearer as usize][read as usize].meet(stats)
    }

    fn add(&mut self, aspect: Index<Aspect>, content: &Content) {
        let Aspect { bearer, clauses, .. } = &content.aspects[aspect];
        self.aspects.insert(aspect.as_usize());
        self.far_sighted.extend((clauses.heeds.at(Range::Anywhere) != Heed::default()).then_some(aspect));
        self.heeds.include(&clauses.heeds);
        self.heeds.include(&clauses.sights);
        self.heeds.read(Range::Anywhere, clauses.polls);
        self.sights.include(&clauses.sights);
        for (read, shared) in Read::ALL.into_iter().zip(&mut self.shared[*bearer as usize]) {
            *shared = content.clauses[clauses.of(read, true)].iter().fold(*shared, |all, it| all | it.stats);
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn bring_into_play(&mut self, aspect: Index<Aspect>, content: &Content) {
        if !self.derived.in_play.has(aspect) {
            Arc::make_mut(&mut self.derived.in_play).add(aspect, content);
        }
    }

    /// Begins again with those that are held now.
    pub(super) fn derive_in_play(&mut self, content: &Content) {
        let mut in_play = InPlay::default();
        for &aspect in self.subjects().flat_map(|it| self.aspects(it)) {
            if !in_play.has(aspect) {
                in_play.add(aspect, content);
            }
        }
        self.derived.in_play = Arc::new(in_play);
    }
}
