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

/// A repeating rule's condition, split by whether its inputs report their changes.
///
/// A rule that fails the stable part, or needs a target and has none, will keep failing until one of `dependencies`
/// changes, so it need not be tried until then.
#[derive(Debug)]
pub(crate) struct Precondition {
    /// The conjuncts of the condition that read no volatile input.
    pub(crate) stable: Condition,
    /// The remaining conjuncts, which must be evaluated on every attempt.
    pub(crate) volatile: Condition,
    /// Whether the rule does nothing without a target, and the search for targets reads no volatile input.
    pub(crate) needs_target: bool,
    /// The changes that wake the rule.
    pub(crate) dependencies: ChangeMask,
}

impl Precondition {
    /// Splits a rule's condition. Returns `None` if the rule has no stable part, and so could never sleep.
    pub(super) fn of(rule: &Rule, holder: HolderKind) -> Option<Self> {
        // Any condition may have another answer after the layout changes, or after its holder moves.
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
        let acts_only_on_targets =
            rule.otherwise.is_empty() && rule.effects.iter().all(|it| it.target_kind() != HolderKind::Dungeon);
        let to = rule.to.as_ref().filter(|_| acts_only_on_targets);
        let needs_target = to.is_some_and(|to| is_stable(&|dependencies| dependencies.add_scope(to, Distance::Itself)));
        let can_sleep = needs_target || !stable.is_empty();
        can_sleep.then(|| Self {
            stable: Predicate::all(stable),
            volatile: Predicate::all(volatile),
            needs_target,
            dependencies: mask,
        })
    }
}
