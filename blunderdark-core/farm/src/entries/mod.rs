//! The base on which `rules` and `content` are built. An entry is one item of game data, such as a kind of building or
//! a status.
//!
//! This module numbers the entries, says who can hold each, and resolves ids while the data is compiled. It imports
//! nothing else from the crate. `rules` imports it, and `content` imports both.

mod compiler;
pub(crate) mod kind;
mod macros;
mod table;

use alloc::{string::String, sync::Arc, vec::Vec};
use core::ops::Range;

use blunderdark_kernel::{
    content::{Index, PathStep},
    text::{Forms, Value},
    values::Name,
};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    compiler::{Compiler, EntryRegistry},
    kind::Ids,
    macros::{choices, written},
    table::{EntryTable, EntryVec},
};

pub(crate) const MOST_RESOURCES: usize = 250;

/// What all entries have in common, whatever their kind.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) id: Name,
    /// The entry's kind in the glossary, such as `building`.
    pub(crate) kind: &'static str,
    pub(crate) title: String,
    pub(crate) forms: Forms,
    /// The id with its kind as a prefix, such as `building:bone-mill`. The ledger and saves use this.
    pub(crate) full_id: Arc<str>,
    /// Where the entry is in the game data, as a path of keys and ids.
    pub(crate) origin: Arc<str>,
    /// Where the entry is in the game data, as a path of keys and list positions, for diagnostics.
    pub(crate) path: Vec<PathStep>,
    pub(crate) holder: Holder,
    /// The indices of the entry's rules in `Content::rules`.
    pub(crate) rules: Range<usize>,
}

impl Entry {
    /// The entry as a part of a message.
    pub(crate) fn label(&self) -> Value {
        Value::named_term(self.kind, self.id, &self.title).with_forms(&self.forms)
    }
}

/// What can have an entry, and so holds the entry's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Farm,
    /// The farm holds the rules, but they reach only what is on this land.
    Land(Index<kind::Land>),
    Building(Index<kind::Building>),
    Crop,
    Zombie,
}

impl Holder {
    pub(crate) fn subject_kind(self) -> SubjectKind {
        match self {
            Self::Farm | Self::Land(_) => SubjectKind::Farm,
            Self::Building(_) => SubjectKind::Building,
            Self::Crop => SubjectKind::Crop,
            Self::Zombie => SubjectKind::Zombie,
        }
    }
}

/// The kind of thing that a stat belongs to, or that a condition is evaluated for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Bearer", rename_all = "camelCase")]
pub(crate) enum SubjectKind {
    /// The farm as a whole.
    Farm,
    /// Whatever is being bought, built, made or gained from.
    Goods,
    /// A building, which may be a plot.
    Building,
    /// The crop in a plot.
    Crop,
    /// A zombie.
    Zombie,
}

impl core::fmt::Display for SubjectKind {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.noun())
    }
}

impl SubjectKind {
    /// The word that selects a message's variant for this kind of subject.
    pub(crate) fn word(self) -> Value {
        Value::word(["farm", "goods", "building", "crop", "zombie"][self as usize])
    }

    /// The words for this kind of subject in an error for designers.
    pub(crate) fn noun(self) -> &'static str {
        ["the farm", "goods", "a building", "a crop", "a zombie"][self as usize]
    }
}
