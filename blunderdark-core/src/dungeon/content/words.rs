//! The ids and tags of entries, for the places where either will do.

use alloc::{collections::BTreeSet, vec::Vec};
use core::marker::PhantomData;

use crate::{
    dungeon::content::{
        fighter::Class,
        research::Project,
        room::{RoomKind, Upgrade},
        species::Species,
    },
    kernel::{
        audit::{At, Audit},
        name::Name,
        table::Index,
    },
};

/// The words of each entry of one list, by index.
pub(crate) struct Words<T> {
    what: &'static str,
    by_entry: Vec<Vec<Name>>,
    kind: PhantomData<fn() -> T>,
}

impl<T> Words<T> {
    fn new(what: &'static str) -> Self {
        Self { what, by_entry: Vec::new(), kind: PhantomData }
    }

    pub(crate) fn push(&mut self, words: Vec<Name>) {
        self.by_entry.push(words);
    }

    pub(crate) fn all(&self) -> Vec<Name> {
        self.by_entry.concat()
    }

    /// The entries that have this word. If none has, that is reported.
    pub(crate) fn having(&self, word: Name, at: At<'_>, audit: &mut Audit) -> Vec<Index<T>> {
        let places = (0..self.by_entry.len()).filter(|&place| self.by_entry[place].contains(&word));
        let found: Vec<_> = places.map(Index::new).collect();
        if found.is_empty() {
            audit.unknown(at, self.what, word, self.all());
        }
        found
    }

    /// The word itself, after the same check.
    pub(crate) fn known(&self, word: Name, at: At<'_>, audit: &mut Audit) -> Name {
        self.having(word, at, audit);
        word
    }
}

pub(crate) struct Glossary {
    pub(crate) rooms: Words<RoomKind>,
    pub(crate) features: Words<Upgrade>,
    pub(crate) species: Words<Species>,
    pub(crate) projects: Words<Project>,
    pub(crate) invaders: Words<Class>,
}

impl Default for Glossary {
    fn default() -> Self {
        Self {
            rooms: Words::new("room or tag"),
            features: Words::new("feature or tag"),
            species: Words::new("inhabitant or tag"),
            projects: Words::new("project"),
            invaders: Words::new("invader or tag"),
        }
    }
}

/// An entry's id followed by its tags.
pub(crate) fn words(id: Name, tags: &BTreeSet<Name>) -> Vec<Name> {
    core::iter::once(id).chain(tags.iter().copied()).collect()
}

/// The same, and then a word that every entry of its list has.
pub(crate) fn words_and(id: Name, tags: &BTreeSet<Name>, common: &str) -> Vec<Name> {
    [words(id, tags), alloc::vec![Name::of(format_args!("{common}"))]].concat()
}
