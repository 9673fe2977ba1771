//! The ids and tags of entries, for the places where either will do.

use alloc::{collections::BTreeSet, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Validator},
    values::{Digest, Name},
};

use crate::content::{
    fighter::Class,
    research::Project,
    room::{RoomKind, Upgrade},
    species::Species,
};

/// The words of each entry of one list.
pub(crate) struct Words<T> {
    what: &'static str,
    /// In order of entry. Each word comes after its hash, which is quicker to compare.
    all: Vec<(Digest, Name, Index<T>)>,
    entries: usize,
}

impl<T> Words<T> {
    fn new(what: &'static str) -> Self {
        Self { what, all: Vec::new(), entries: 0 }
    }

    /// Takes the words of the next entry.
    pub(crate) fn push(&mut self, words: Vec<Name>) {
        self.all.extend(words.into_iter().map(|word| (word.key(), word, Index::new(self.entries))));
        self.entries += 1;
    }

    pub(crate) fn all(&self) -> Vec<Name> {
        self.all.iter().map(|&(_, word, _)| word).collect()
    }

    /// The entries that have this word. If none has, that is reported.
    pub(crate) fn having(&self, word: Name, at: DocPath<'_>, validator: &mut Validator) -> Vec<Index<T>> {
        let key = word.key();
        let mut found = Vec::from_iter(self.all.iter().filter(|it| it.0 == key && it.1 == word).map(|it| it.2));
        found.dedup();
        if found.is_empty() {
            validator.unknown(at, self.what, word, self.all());
        }
        found
    }

    /// The word itself, after the same check.
    pub(crate) fn known(&self, word: Name, at: DocPath<'_>, validator: &mut Validator) -> Name {
        self.having(word, at, validator);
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
    core::iter::once(id).chain(tags.iter().copied()).chain(common.parse()).collect()
}
