//! The rule language: triggers, conditions, stats and effects, both as designers write them and as compiled.
//!
//! A `rule` joins a trigger and `condition`s to either `stat` modifiers or `effect`s. Compiling resolves every id to an
//! index and reports every field that would be ignored. `change_mask` and `entry_mask` describe what a condition reads,
//! so that it can often be skipped. Nothing here reads or changes a world: `derived` evaluates conditions and stats,
//! and `play` applies effects.

pub(super) mod change_mask;
pub(super) mod condition;
pub(super) mod deed;
pub(super) mod effect;
pub(super) mod entry_mask;
pub(super) mod rule;
pub(super) mod stat;
pub(super) mod terms;
