//! Repeating rules whose precondition is false. They are skipped until something that it reads has changed.

use alloc::vec::Vec;

use blunderdark_kernel::{
    content::Index,
    simulation::{Mask, SortKey},
};

use crate::{
    content::Content,
    rules::{change_mask::ChangeMask, rule::Rule},
    state::{World, holder::Holder, insert_sorted},
};

/// The repeating rules that are skipped until one of their dependencies changes.
#[derive(Clone, Debug, Default)]
pub(super) struct SleepingRules {
    /// Each is the rank of a holder with a rule. They are in order.
    keys: Vec<u64>,
    /// All that would wake any.
    wake_on: ChangeMask,
}

fn dependencies_of(key: u64, content: &Content) -> ChangeMask {
    let (_, rule): (Holder, Index<Rule>) = SortKey::from_key(key);
    content.rules[rule].precondition.as_ref().map_or_else(ChangeMask::default, |precondition| precondition.dependencies)
}

impl SleepingRules {
    #[inline]
    pub(super) fn invalidate(&mut self, changes: ChangeMask, content: &Content) {
        if self.wake_on.intersects(changes) {
            self.wake(changes, content);
        }
    }

    fn wake(&mut self, changes: ChangeMask, content: &Content) {
        self.keys.retain(|&key| !dependencies_of(key, content).intersects(changes));
        self.wake_on = self.keys.iter().fold(ChangeMask::default(), |all, &key| all | dependencies_of(key, content));
    }
}

impl World {
    #[inline]
    pub(crate) fn is_asleep(&self, holder: Holder, rule: Index<Rule>) -> bool {
        self.derived.cache.sleeping.keys.binary_search(&(holder, rule).to_key()).is_ok()
    }

    /// Leaves a rule be until there is news at its gate. While the sheet is blank not all news is given, so none is left.
    pub(crate) fn put_to_sleep(&mut self, holder: Holder, rule: Index<Rule>, content: &Content) {
        if !self.derived.cache.is_all_dirty() {
            let (SleepingRules { keys, wake_on }, key) = (&mut self.derived.cache.sleeping, (holder, rule).to_key());
            insert_sorted(keys, key);
            *wake_on = *wake_on | dependencies_of(key, content);
        }
    }
}
