//! The rule language in which all of the dungeon's content is written, and its compiler.
//!
//! A *holder* (the dungeon, a room or an inhabitant) has *entries*: its kind, its upgrades, its statuses and the states
//! that it is in. An entry is a bundle of tags and rules. A rule is either *standing*, and modifies stats for as long
//! as its condition holds, or *triggered*, and has effects.
//!
//! Each module has the form that designers write (`...Def`) beside the form that it compiles to. The doc comments of
//! the written forms become the descriptions in the JSON Schemas. Nothing here reads a running game: `derived`
//! evaluates conditions and standing rules, and `play` runs triggered rules.

pub(super) mod change_mask;
pub(super) mod clause;
pub(super) mod compiler;
pub(super) mod condition;
pub(super) mod dependencies;
pub(super) mod effect;
pub(super) mod effect_analysis;
pub(super) mod entry;
pub(super) mod modifier;
pub(super) mod outcome;
pub(super) mod per_stock;
pub(super) mod precondition;
pub(super) mod rule;
pub(super) mod scope;
pub(super) mod stat;
pub(super) mod tag_index;
pub(super) mod tags;
pub(super) mod trigger;
