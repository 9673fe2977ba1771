//! Saves, their migrations and the state hash.
//!
//! A ruleset converts its state to a plain struct that implements [`Format`]. A [`Save`] wraps that in a versioned,
//! checksummed envelope, as bytes or as JSON, and the state hash is the hash of the same struct. A [`Migration`] reads
//! each older version. On loading, a [`Loader`] can turn ids back into indices, and records a [`LoadNote`] for whatever
//! no longer fits the game data.

mod envelope;
mod error;
mod hash;
mod loader;
mod migration;
mod note;
mod records;
pub mod v1;

pub(crate) use self::hash::once_had_hash;
pub use self::{
    envelope::{Provenance, Save},
    error::LoadError,
    hash::hash_of,
    loader::Loader,
    migration::{Format, Migration},
    note::{LoadNote, NoteKind},
    records::{SavedAccount, SavedNames, SavedRuleState, SavedStore},
};
