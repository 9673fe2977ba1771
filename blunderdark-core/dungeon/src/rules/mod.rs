//! The vocabulary in which all content is written.
//!
//! A *holder* (the dungeon, a room or an inhabitant) has *aspects*: its kind, its upgrades, its statuses, the states
//! that it is in. An aspect is a bundle of tags and rules. A rule either *stands*, and modifies stats for as long as
//! its condition holds, or is *triggered*, and has effects.
//!
//! Each part has the form that designers write (`...Def`) beside the form that it compiles to.

pub(super) mod aspect;
pub(super) mod clause;
pub(super) mod condition;
pub(super) mod effect;
pub(super) mod gate;
pub(super) mod heed;
pub(super) mod modifier;
pub(super) mod outcome;
pub(super) mod rule;
pub(super) mod scope;
pub(super) mod stat;
pub(super) mod tags;
pub(super) mod tooltip;
pub(super) mod trigger;
