//! The look-up tables from a stat to its modifiers, and from a trigger to the rules that wait for it.

use alloc::vec::Vec;

use blunderdark_kernel::content::Index;

use crate::{
    content::Content,
    entries::{Entry, Holder},
    rules::{
        condition::Test,
        entry_mask::EntryMask,
        rule::{Listener, Rule, Trigger},
        stat::{Bonus, Stat},
    },
};

impl Content {
    /// Builds the look-up tables, and the flags that enable fast paths, from the compiled rules.
    pub(super) fn index_rules(&mut self) {
        let (mut bonuses, mut listeners) = (Vec::new(), Vec::new());
        for (index, rule) in self.rules.iter().enumerate() {
            let (rule_index, owner, holder) = (Index::new(index), rule.owner, self.entries[rule.owner].holder);
            let is_plain = rule.holding.is_always() && !rule.is_per_level && !rule.is_per_prestige;
            for &modifier in &rule.modifiers {
                bonuses
                    .push((modifier.stat.slot() as u16, Bonus { rule: rule_index, owner, holder, is_plain, modifier }));
            }
            listeners
                .extend(rule.trigger.slots().map(|slot| (slot as u16, Listener { rule: rule_index, owner, holder })));
            if matches!(rule.trigger, Trigger::Use | Trigger::Craft(_)) {
                self.offers.insert(rule.id, rule_index);
            }
        }
        self.bonuses.refill(&bonuses);
        self.listeners.refill(&listeners);
        let resources = self.ids.resources.indices();
        self.yielded = resources.filter(|&it| !self.bonuses.row(Stat::Yields(it).slot()).is_empty()).collect();
        self.has_exact_masks = self.span_of_zombies_entries() <= EntryMask::BITS;
        self.wandering_counts_zombies = self.does_wandering_count_zombies();
    }

    /// Returns the length of the shortest range of indices that covers every entry that a zombie can have.
    fn span_of_zombies_entries(&self) -> usize {
        let is_a_zombies = |it: &Entry| it.holder == Holder::Zombie;
        let ends = self.entries.iter().position(is_a_zombies).zip(self.entries.iter().rposition(is_a_zombies));
        ends.map_or(0, |(first, last)| last + 1 - first)
    }

    /// Whether any urge, or any rule for `speed` or `pace`, has a condition that may count zombies.
    fn does_wandering_count_zombies(&self) -> bool {
        let sets_pace = |rule: &&Rule| rule.modifiers.iter().any(|it| matches!(it.stat, Stat::Speed | Stat::Pace));
        let paces = self.rules.iter().filter(sets_pace).flat_map(|rule| [&rule.holding, &rule.condition]);
        let counts = |test: &Test| test.fact.profile().counts_zombies;
        self.urges.iter().map(|it| &it.condition).chain(paces).any(|it| it.any_test(counts))
    }
}
