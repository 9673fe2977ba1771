//! Rules as data: triggers, conditions, stats and effects.

pub(super) mod condition;
pub(super) mod deed;
pub(super) mod effect;
pub(super) mod heed;
pub(super) mod marks;
pub(super) mod rule;
pub(super) mod stat;
