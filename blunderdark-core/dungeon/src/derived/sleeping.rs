//! Repeating rules whose precondition is false. Each is skipped until an input of its precondition changes.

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
    /// The [`SortKey`] of each sleeping pair of holder and rule, in ascending order.
    keys: Vec<u64>,
    /// The union of the dependencies of all sleeping rules, which rules out most changes with one test.
    wake_on: ChangeMask,
}

fn dependencies_of(key: u64, content: &Content) -> ChangeMask {
    let (_, rule): (Holder, Index<Rule>) = SortKey::from_key(key);
    content.rules[rule].precondition.as_ref().map_or_else(ChangeMask::default, |precondition| precondition.dependencies)
}

impl SleepingRules {
    /// Wakes each rule whose precondition reads any of these changes.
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

    /// Skips a rule until an input of its precondition changes. Does nothing while the whole cache is dirty, because
    /// not every change is reported then.
    pub(crate) fn put_to_sleep(&mut self, holder: Holder, rule: Index<Rule>, content: &Content) {
        if !self.derived.cache.is_all_dirty() {
            let (SleepingRules { keys, wake_on }, key) = (&mut self.derived.cache.sleeping, (holder, rule).to_key());
            insert_sorted(keys, key);
            *wake_on = *wake_on | dependencies_of(key, content);
        }
    }
}
