//! What every entry of the game data has in common, and how a list of them is declared.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::ops::{Deref, Range};

use blunderdark_kernel::{
    content::{DocPath, IdTable, Index, PathStep},
    values::Name,
};

use crate::{
    content::{building::BuildingKind, compiler::Compiler, land::Land},
    rules::{rule::RuleDef, stat::SubjectKind},
};

/// Declares a part of the data as it is written.
macro_rules! written {
    ($($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        pub(crate) struct $name { $($(#[$field_meta])* pub(crate) $field: $type,)* }
    )*};
}

/// Declares an enum of plain words.
macro_rules! choices {
    ($($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub(crate) enum $name { $($(#[$variant_meta])* $variant,)* }
    )*};
}

/// Declares an entry: something with an id, a name and tags, and `with rules` if it can hold any.
macro_rules! entries {
    ($($(#[$meta:meta])* $name:ident $(with $rules:ident)? { $($fields:tt)* })*) => {$(
        $crate::content::entry::written! {
            $(#[$meta])*
            $name {
                id: blunderdark_kernel::values::Name,
                /// What players see. By default it is made from the id.
                name: Option<alloc::string::String>,
                /// A note for whoever reads the data.
                description: Option<alloc::string::String>,
                /// Other words that conditions know it by.
                #[serde(default)]
                tags: alloc::vec::Vec<blunderdark_kernel::values::Name>,
                $(
                    /// What it does while it is had.
                    #[serde(default)]
                    $rules: alloc::vec::Vec<$crate::rules::rule::RuleDef>,
                )?
                $($fields)*
            }
        }

        impl $crate::content::entry::HasHeader for $name {
            fn header(&self) -> $crate::content::entry::EntryHeader<'_> {
                let rules = [$(self.$rules.as_slice(),)? &[]][0];
                $crate::content::entry::EntryHeader { id: self.id, name: self.name.as_deref(), tags: &self.tags, rules }
            }
        }
    )*};
}
pub(crate) use choices;
pub(crate) use entries;
pub(crate) use written;

pub(crate) struct EntryHeader<'a> {
    pub(crate) id: Name,
    pub(crate) name: Option<&'a str>,
    pub(crate) tags: &'a [Name],
    pub(crate) rules: &'a [RuleDef],
}

pub(crate) trait HasHeader {
    fn header(&self) -> EntryHeader<'_>;
}

/// An entry as it is written.
pub(super) trait EntryDef: HasHeader {
    type Kind;

    fn holder(&self, _index: Index<Self::Kind>) -> Holder {
        Holder::Farm
    }

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Self::Kind;
}

/// Who has an entry, and so holds its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Farm,
    /// The farm, but its rules reach only what is on that land.
    Land(Index<Land>),
    Building(Index<BuildingKind>),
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

/// The ids of one list, whose entries follow one another from `first`.
#[derive(Debug)]
pub(crate) struct EntryTable<T> {
    pub(super) names: IdTable<T>,
    pub(super) first: usize,
}

impl<T> EntryTable<T> {
    pub(crate) fn entry(&self, index: Index<T>) -> Index<Entry> {
        Index::new(self.first + index.as_usize())
    }

    pub(crate) fn has(&self, entry: Index<Entry>) -> bool {
        self.index(entry).is_some()
    }

    pub(crate) fn index(&self, entry: Index<Entry>) -> Option<Index<T>> {
        entry.as_usize().checked_sub(self.first).filter(|&index| index < self.len()).map(Index::new)
    }
}

impl<T> Deref for EntryTable<T> {
    type Target = IdTable<T>;
    fn deref(&self) -> &IdTable<T> {
        &self.names
    }
}
