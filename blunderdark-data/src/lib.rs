//! YAML in, checked content out.
//!
//! [`Sources`] are the files, from a folder or from memory. [`GameData`] merges them, applies any [`Patch`]
//! and gives a ruleset's content, or every [`Diagnostic`] at once. A [`Scenario`] is a game written by
//! hand, with expectations, and a [`Symptom`] shrinks a faulty game to the smallest scenario that shows the same fault.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//! use blunderdark_data::{GameData, Patch};
//!
//! let sources = blunderdark_gamedata::sources();
//! let cheaper = Patch::set("rooms.crystal-mine.cost.crystals=20");
//! let game = Dungeon::new(GameData::load(&sources, &[cheaper])?.content::<Dungeon>()?, 7);
//! assert_eq!(game.view().explain("cost.crystal-mine")?.parts[0].value, "20 Crystals");
//!
//! let typo = Patch::file("mine.yaml", "rooms:\n  crystal-mine:\n    cost: {cristals: 20}\n");
//! let errors = GameData::load(&sources, &[typo]).unwrap_err();
//! let error = &errors.as_slice()[0];
//! assert_eq!((error.location.line, error.location.column), (3, 12));
//! assert_eq!(error.help.as_deref(), Some("did you mean `crystals`?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! `dungeon` and `farm`, on by default, turn on those rulesets in `blunderdark-core`. This crate loads whichever rulesets the core
//! has, and [`Rulesets`] adds a game of your own.

mod compiled;
mod conflict;
mod declarations;
mod diagnostic;
mod folder;
mod game_data;
mod language;
mod lints;
mod loader;
mod outline;
mod patch;
mod reader;
mod routing;
mod rulesets;
mod scenario;
mod schema;
mod shape;
mod source;
mod spelling;
mod stray;
mod targets;
mod tree;
mod yaml;

pub use self::{
    diagnostic::{Diagnostic, Diagnostics, Location},
    game_data::GameData,
    outline::{Outline, Outliner},
    patch::Patch,
    rulesets::Rulesets,
    scenario::{Scenario, Symptom, Verdict, flow::of as to_yaml, parse_command, ruleset_of},
    schema::schemas,
    source::{Sources, read_text, read_text_from},
    spelling::suggest,
    targets::Target,
};
