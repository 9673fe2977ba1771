//! Repeating rules that can come to nothing until there is news, and so need not be tried each hour.

use alloc::vec::Vec;

use crate::{
    dungeon::{
        rules::{heed::Heed, rule::Rule},
        state::{World, holder::Holder, insert_sorted},
    },
    kernel::{memory::Ranked, table::Index, vigil::News},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Dormant {
    /// Each is the rank of a holder with a rule. They are in order.
    ranks: Vec<u64>,
    /// News of what any of them reads wakes them all.
    awaited: Heed,
}

impl Dormant {
    #[inline]
    pub(super) fn hear(&mut self, news: Heed) {
        if self.awaited.meets(news) {
            self.wake();
        }
    }

    pub(super) fn wake(&mut self) {
        self.ranks.clear();
        self.awaited = Heed::default();
    }
}

impl World {
    #[inline]
    pub(crate) fn is_dormant(&self, holder: Holder, rule: Index<Rule>) -> bool {
        self.derived.cache.dormant.ranks.binary_search(&(holder, rule).rank()).is_ok()
    }

    /// Leaves a rule be until there is this news. While the sheet is blank not all news is given, so none is left.
    pub(crate) fn leave_dormant(&mut self, holder: Holder, rule: Index<Rule>, until: Heed) {
        if !self.derived.cache.is_blank() {
            let Dormant { ranks, awaited } = &mut self.derived.cache.dormant;
            insert_sorted(ranks, (holder, rule).rank());
            *awaited = *awaited | until;
        }
    }
}
