//! The file handling that the `blunderdark` command and the balance lab share. Nothing here prints.
//!
//! - A [`DataSource`] says which game data to load, from a [`Catalog`] of rulesets.
//! - A [`GameFile`] is a scenario or a log, and a [`StartingPoint`] is where a bot's game begins.
//! - [`Outputs`] checks each path before work starts, and then replaces files atomically.
//!
//! This crate's API is not yet promised.

mod bot_game;
mod catalog;
mod data;
mod game_file;
mod input;
mod lines;
mod load_notes;
mod log;
mod output;
mod text;
mod verification;

pub use self::{
    bot_game::{DEFAULT_DAYS, PlayError, StartingPoint, new_bot, play_days},
    catalog::Catalog,
    data::DataSource,
    game_file::{GameFile, ruleset_named_in},
    input::{checksum, file_error, has_extension, is_save, load_save, unreadable, unwritable},
    load_notes::{FileNote, has_loss},
    log::{LoadedLog, LogFile},
    output::{Output, OutputKind, Outputs, PendingFile},
    text::{columns, counted, escape_json, sanitize},
    verification::Verification,
};
