//! What a repeating rule asks that can change only with news.

use alloc::vec::Vec;

use blunderdark_kernel::content::Predicate;

use crate::rules::{
    condition::Condition,
    heed::{Heed, Heeds, Range, Topic},
    rule::Rule,
    tags::Bearer,
};

/// A rule that fails at its gate will do so again, until there is news of what the gate reads.
#[derive(Debug)]
pub(crate) struct Gate {
    /// The parts of its condition that read nothing live.
    pub(crate) steady: Condition,
    /// The other parts.
    pub(crate) live: Condition,
    /// Whether it does nothing without a target, and reads nothing live in looking for one.
    pub(crate) needs_a_target: bool,
    pub(crate) heed: Heed,
}

impl Gate {
    /// Nothing, if nothing that it asks holds still for long.
    pub(super) fn of(rule: &Rule, holder: Bearer) -> Option<Self> {
        // Whatever is asked, it may have another answer once the rooms are others, or the holder has moved.
        let mut heed =
            Heed::from(Topic::Layout) | if holder == Bearer::Inhabitant { Topic::Roll } else { Topic::Layout }.into();
        let mut is_steady = |read: &dyn Fn(&mut Heeds)| {
            let mut heeds = Heeds::default();
            read(&mut heeds);
            heeds.all().inspect(|&more| heed = heed | more).is_some()
        };
        let parts = rule.condition.conjuncts().into_iter().cloned();
        let (steady, live): (Vec<_>, _) = parts.partition(|it| is_steady(&|heeds| heeds.condition(it, Range::Itself)));
        let is_aimed = rule.otherwise.is_empty() && rule.effects.iter().all(|it| it.bearer() != Bearer::Dungeon);
        let to = rule.to.as_ref().filter(|_| is_aimed);
        let needs_a_target = to.is_some_and(|to| is_steady(&|heeds| heeds.scope(to, Range::Itself)));
        let is_of_use = needs_a_target || !steady.is_empty();
        is_of_use.then(|| Self { steady: Predicate::all(steady), live: Predicate::all(live), needs_a_target, heed })
    }
}
