//! Saves: a versioned, checksummed envelope around a ruleset's own state, with migrations and the state hash.

mod format;
mod hash;
mod loader;
mod migration;
mod note;
mod save;
pub mod v1;

pub use self::{
    format::{SavedAccount, SavedNames, SavedRuleState, SavedStore},
    hash::{hash_of, once_had_hash},
    loader::Loader,
    migration::{Format, Migration},
    note::{LoadNote, NoteKind},
    save::{LoadError, Provenance, Save},
};
