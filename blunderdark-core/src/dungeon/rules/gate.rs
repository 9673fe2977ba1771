//! What a repeating rule asks that can change only with news.

use crate::{
    dungeon::rules::{
        condition::Condition,
        effect::Effect,
        heed::{Heed, Heeds, Range, Topic},
        scope::Scope,
        tags::Bearer,
    },
    kernel::logic::Logic,
};

/// A rule that fails at its gate will do so again, until there is news of what the gate reads.
#[derive(Debug)]
pub(crate) struct Gate {
    /// The parts of its condition that read nothing live.
    pub(crate) condition: Condition,
    /// Whether it does nothing without a target, and reads nothing live in looking for one.
    pub(crate) needs_a_target: bool,
    pub(crate) heed: Heed,
}

impl Gate {
    /// Nothing, if nothing that it asks holds still for long.
    pub(super) fn of(condition: &Condition, to: Option<&Scope>, effects: &[Effect], is_upkeep: bool) -> Option<Self> {
        // Whatever is asked, it may have another answer once the holder has moved or the rooms are others.
        let (mut heed, mut steady) = (Heed::from(Topic::Roll) | Topic::Layout.into(), alloc::vec::Vec::new());
        let mut is_steady = |read: &dyn Fn(&mut Heeds)| {
            let mut heeds = Heeds::default();
            read(&mut heeds);
            heeds.all().inspect(|&more| heed = heed | more).is_some()
        };
        for part in condition.conjuncts() {
            steady.extend(is_steady(&|heeds| heeds.condition(part, Range::Itself)).then(|| part.clone()));
        }
        let to = to.filter(|_| !is_upkeep && effects.iter().all(|it| it.bearer() != Bearer::Dungeon));
        let needs_a_target = to.is_some_and(|to| is_steady(&|heeds| heeds.scope(to, Range::Itself)));
        (needs_a_target || !steady.is_empty()).then(|| Self { condition: Logic::all(steady), needs_a_target, heed })
    }
}
