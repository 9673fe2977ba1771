//! Repeating rules that can come to nothing until there is news, and so need not be tried each hour.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    simulation::{Mask, SortKey},
};

use crate::{
    content::Content,
    rules::{heed::Heed, rule::Rule},
    state::{World, holder::Holder, insert_sorted},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Dormant {
    /// Each is the rank of a holder with a rule. They are in order.
    ranks: Vec<u64>,
    /// All that would wake any.
    awaited: Heed,
}

fn heed(rank: u64, content: &Content) -> Heed {
    let (_, rule): (Holder, Index<Rule>) = SortKey::from_key(rank);
    content.rules[rule].gate.as_ref().map_or_else(Heed::default, |gate| gate.heed)
}

impl Dormant {
    #[inline]
    pub(super) fn hear(&mut self, news: Heed, content: &Content) {
        if self.awaited.intersects(news) {
            self.wake(news, content);
        }
    }

    fn wake(&mut self, news: Heed, content: &Content) {
        self.ranks.retain(|&rank| !heed(rank, content).intersects(news));
        self.awaited = self.ranks.iter().fold(Heed::default(), |all, &rank| all | heed(rank, content));
    }
}

impl World {
    #[inline]
    pub(crate) fn is_dormant(&self, holder: Holder, rule: Index<Rule>) -> bool {
        self.derived.cache.dormant.ranks.binary_search(&(holder, rule).to_key()).is_ok()
    }

    /// Leaves a rule be until there is news at its gate. While the sheet is blank not all news is given, so none is left.
    pub(crate) fn leave_dormant(&mut self, holder: Holder, rule: Index<Rule>, content: &Content) {
        if !self.derived.cache.is_blank() {
            let (Dormant { ranks, awaited }, rank) = (&mut self.derived.cache.dormant, (holder, rule).to_key());
            insert_sorted(ranks, rank);
            *awaited = *awaited | heed(rank, content);
        }
    }
}
