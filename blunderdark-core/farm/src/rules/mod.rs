//! Rules as data: triggers, conditions, stats and effects.

pub(super) mod change_mask;
pub(super) mod condition;
pub(super) mod deed;
pub(super) mod effect;
pub(super) mod entry_mask;
pub(super) mod rule;
pub(super) mod stat;
pub(super) mod terms;
