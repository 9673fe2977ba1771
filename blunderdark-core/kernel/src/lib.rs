//! What every Blunderdark ruleset is built from. Nothing here knows of any one game.
//!
//! **This crate's API is not yet promised**, and may change in any release. Programs that play the built-in games use
//! `blunderdark-core`, whose own paths are promised. This crate is for writing a new game: implement
//! [`Ruleset`](traits::Ruleset), as `docs/new-game.md` in the repository shows.
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`values`] | Exact decimals, names, time, tiles and hashes |
//! | [`collections`] | Flat containers that clone quickly |
//! | [`content`] | The parts of game data that rulesets share, and the means to validate it |
//! | [`text`] | Messages that can be translated, and the names of content |
//! | [`simulation`] | Randomness, stocks, scheduling, grids and graphs |
//! | [`saves`] | The save envelope, migrations and the state hash |
//! | [`traits`] | `step`, and what a ruleset must provide |
//! | [`replay`], [`bot`], `laws` | Tools that work for any ruleset, written against those traits |
//!
//! The features `std`, `schema` and `laws` are those of `blunderdark-core`. Turn them on there, so that the built-in games get them too.
#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

/// Lets the exported macros allocate without asking the calling crate for `extern crate alloc`.
#[doc(hidden)]
pub extern crate alloc as __alloc;

pub mod bot;
pub mod collections;
pub mod content;
#[cfg(feature = "laws")]
pub mod laws;
pub mod replay;
pub mod saves;
pub mod simulation;
pub mod text;
pub mod traits;
pub mod values;

english!();
