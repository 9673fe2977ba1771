//! The stable part of a repeating rule's condition. While it is false, the rule sleeps until one of its inputs
//! changes.

use alloc::vec::Vec;

use blunderdark_kernel::content::Predicate;

use crate::rules::{
    change_mask::{ChangeKind, ChangeMask},
    condition::Condition,
    dependencies::{Dependencies, Distance},
    rule::Rule,
    tags::HolderKind,
};

/// A rule that fails at its gate will do so again, until there is news of what the gate reads.
#[derive(Debug)]
pub(crate) struct Precondition {
    /// The parts of its condition that read nothing live.
    pub(crate) stable: Condition,
    /// The other parts.
    pub(crate) volatile: Condition,
    /// Whether it does nothing without a target, and reads nothing live in looking for one.
    pub(crate) needs_target: bool,
    pub(crate) dependencies: ChangeMask,
}

impl Precondition {
    /// Nothing, if nothing that it asks holds still for long.
    pub(super) fn of(rule: &Rule, holder: HolderKind) -> Option<Self> {
        // Whatever is asked, it may have another answer once the rooms are others, or the holder has moved.
        let mut mask = ChangeMask::from(ChangeKind::Layout)
            | if holder == HolderKind::Inhabitant { ChangeKind::Occupancy } else { ChangeKind::Layout }.into();
        let mut is_stable = |add_inputs: &dyn Fn(&mut Dependencies)| {
            let mut dependencies = Dependencies::default();
            add_inputs(&mut dependencies);
            dependencies.all().inspect(|&more| mask = mask | more).is_some()
        };
        let parts = rule.condition.conjuncts().into_iter().cloned();
        let (stable, volatile): (Vec<_>, _) =
            parts.partition(|it| is_stable(&|dependencies| dependencies.add_condition(it, Distance::Itself)));
        let is_aimed =
            rule.otherwise.is_empty() && rule.effects.iter().all(|it| it.target_kind() != HolderKind::Dungeon);
        let to = rule.to.as_ref().filter(|_| is_aimed);
        let needs_target = to.is_some_and(|to| is_stable(&|dependencies| dependencies.add_scope(to, Distance::Itself)));
        let is_of_use = needs_target || !stable.is_empty();
        is_of_use.then(|| Self {
            stable: Predicate::all(stable),
            volatile: Predicate::all(volatile),
            needs_target,
            dependencies: mask,
        })
    }
}
