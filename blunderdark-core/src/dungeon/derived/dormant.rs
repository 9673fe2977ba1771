//! Repeating rules that can come to nothing until there is news, and so need not be tried each hour.

use alloc::vec::Vec;

use crate::{
    dungeon::{
        content::Content,
        rules::{heed::Heed, rule::Rule},
        state::{World, holder::Holder, insert_sorted},
    },
    kernel::{memory::Ranked, table::Index, vigil::News},
};

#[derive(Clone, Debug, Default)]
pub(super) struct Dormant {
    /// Each is the rank of a holder with a rule. They are in order.
    ranks: Vec<u64>,
    /// All that would wake any.
    awaited: Heed,
}

fn heed(rank: u64, content: &Content) -> Heed {
    let (_, rule): (Holder, Index<Rule>) = Ranked::of_rank(rank);
    content.rules[rule].gate.as_ref().map_or_else(Heed::default, |gate| gate.heed)
}

impl Dormant {
    #[inline]
    pub(super) fn hear(&mut self, news: Heed, content: &Content) {
        if self.awaited.meets(news) {
            self.wake(news, content);
        }
    }

    fn wake(&mut self, news: Heed, content: &Content) {
        self.ranks.retain(|&rank| !heed(rank, content).meets(news));
        self.awaited = self.ranks.iter().fold(Heed::default(), |all, &rank| all | heed(rank, content));
    }
}

impl World {
    #[inline]
    pub(crate) fn is_dormant(&self, holder: Holder, rule: Index<Rule>) -> bool {
        self.derived.cache.dormant.ranks.binary_search(&(holder, rule).rank()).is_ok()
    }

    /// Leaves a rule be until there is news at its gate. While the sheet is blank not all news is given, so none is left.
    pub(crate) fn leave_dormant(&mut self, holder: Holder, rule: Index<Rule>, content: &Content) {
        if !self.derived.cache.is_blank() {
            let (Dormant { ranks, awaited }, rank) = (&mut self.derived.cache.dormant, (holder, rule).rank());
            insert_sorted(ranks, rank);
            *awaited = *awaited | heed(rank, content);
        }
    }
}
