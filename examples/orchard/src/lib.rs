//! A small game that is written outside the library. `docs/new-game.md` is the guide to it.
//!
//! The player plants trees on a few plots. Each time that a tree is due to ripen, either a frost kills it or it bears a
//! crop. A harvest sells the crop and starts the next one, and enough coins win the game.

mod bot;
mod command;
mod content;
#[cfg(test)]
mod laws;
mod rules;
mod ruleset;
mod state;

pub use self::{
    command::{Command, Happening, Refusal},
    content::{Content, Definition},
    state::{Orchard, Report, Setup, Stage, Tree},
};

/// The path and the text of each file of game data.
pub const FILES: &[(&str, &str)] = &[
    ("orchard/bots.yaml", include_str!("../data/orchard/bots.yaml")),
    ("orchard/game.yaml", include_str!("../data/orchard/game.yaml")),
];
