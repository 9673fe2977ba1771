//! What rules and content are both built on. An entry is one item of game data, such as a kind of building or a status.
//!
//! This module numbers the entries, says who can hold one, and resolves ids while the data is compiled. It imports
//! nothing else from the crate. `rules` imports it, and `content` imports both.

mod compiler;
pub(crate) mod kind;
mod macros;
mod table;

use alloc::{string::String, sync::Arc, vec::Vec};
use core::ops::Range;

use blunderdark_kernel::{
    content::{Index, PathStep},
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

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) id: Name,
    pub(crate) title: String,
    /// Its heading in the ledger: `building:bone-mill`.
    pub(crate) full_id: Arc<str>,
    /// Where it is written, by ids.
    pub(crate) origin: Arc<str>,
    /// Where it is written, by position.
    pub(crate) path: Vec<PathStep>,
    pub(crate) holder: Holder,
    pub(crate) rules: Range<usize>,
}

/// Who has an entry, and so holds its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Farm,
    /// The farm, but its rules reach only what is on that land.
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

/// What a stat belongs to, or a condition is asked of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Bearer", rename_all = "camelCase")]
pub(crate) enum SubjectKind {
    Farm,
    /// Whatever is being bought, built, made or gained from.
    Goods,
    Building,
    Crop,
    Zombie,
}

impl core::fmt::Display for SubjectKind {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.noun())
    }
}

impl SubjectKind {
    pub(crate) fn noun(self) -> &'static str {
        ["the farm", "goods", "a building", "a crop", "a zombie"][self as usize]
    }
}
