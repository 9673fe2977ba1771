//! The vocabulary in which all content is written.
//!
//! A *holder* (the dungeon, a room or an inhabitant) has *entries*: its kind, its upgrades, its statuses, the states
//! that it is in. An entry is a bundle of tags and rules. A rule either *stands*, and modifies stats for as long as
//! its condition holds, or is *triggered*, and has effects.
//!
//! Each part has the form that designers write (`...Def`) beside the form that it compiles to.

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
pub(super) mod precondition;
pub(super) mod rule;
pub(super) mod scope;
pub(super) mod stat;
pub(super) mod tag_index;
pub(super) mod tags;
pub(super) mod trigger;
