//! YAML in, checked content out.
//!
//! [`Sources`] are the files, from a folder or from memory. [`GameData`] puts them together, lays any [`Patch`]
//! over them and gives a ruleset's content, or every [`Diagnostic`] at once. A [`Scenario`] is a game written by
//! hand, with expectations, and a [`Symptom`] shrinks a game that shows it to the least scenario that does.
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

mod compiled;
mod conflict;
mod conform;
mod diagnostic;
mod fit;
mod folder;
mod form;
mod game_data;
mod lints;
mod outline;
mod patch;
mod scenario;
mod schema;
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
    scenario::{Scenario, Symptom, Verdict, parse_command, ruleset_of},
    schema::schemas,
    source::{Sources, read_text, read_text_from},
    spelling::suggest,
    targets::Target,
};

/// The name of each ruleset, which is also that of its folder.
const RULESETS: [&str; 2] = {
    use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm};
    [Dungeon::NAME, Farm::NAME]
};
