//! Inverted indexes from a tag to the entries that have it, for the fields that accept an id or a tag. An id counts as
//! a tag.

use alloc::{collections::BTreeSet, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Validator},
    values::{Digest, Name},
};

use crate::ids::kind;

/// Finds the entries of one list by id or tag.
pub(crate) struct TagIndex<T> {
    /// What an error message calls an unknown tag, such as "room or tag".
    what: &'static str,
    /// Each tag with the entry that has it, in order of entry. The tag's hash comes first, as it is quicker to compare.
    all: Vec<(Digest, Name, Index<T>)>,
    /// The number of entries that have been pushed.
    entries: usize,
}

impl<T> TagIndex<T> {
    fn new(what: &'static str) -> Self {
        Self { what, all: Vec::new(), entries: 0 }
    }

    /// Adds the next entry of the list, given its id and tags.
    pub(crate) fn push(&mut self, tag_names: Vec<Name>) {
        self.all.extend(tag_names.into_iter().map(|tag| (tag.key(), tag, Index::new(self.entries))));
        self.entries += 1;
    }

    pub(crate) fn all(&self) -> Vec<Name> {
        self.all.iter().map(|&(_, tag, _)| tag).collect()
    }

    /// Returns the entries that have this tag, and reports a problem if there are none.
    pub(crate) fn lookup(&self, tag: Name, at: DocPath<'_>, validator: &mut Validator) -> Vec<Index<T>> {
        let key = tag.key();
        let mut found = Vec::from_iter(self.all.iter().filter(|it| it.0 == key && it.1 == tag).map(|it| it.2));
        found.dedup();
        if found.is_empty() {
            validator.unknown(at, self.what, tag, self.all());
        }
        found
    }

    /// Returns `tag`, after reporting it if no entry has it.
    pub(crate) fn check(&self, tag: Name, at: DocPath<'_>, validator: &mut Validator) -> Name {
        self.lookup(tag, at, validator);
        tag
    }
}

/// The tag index of each list whose entries can be named by tag.
pub(crate) struct TagIndexes {
    pub(crate) rooms: TagIndex<kind::Room>,
    pub(crate) features: TagIndex<kind::Upgrade>,
    pub(crate) species: TagIndex<kind::Species>,
    pub(crate) projects: TagIndex<kind::Project>,
    pub(crate) invaders: TagIndex<kind::Invader>,
}

impl Default for TagIndexes {
    fn default() -> Self {
        Self {
            rooms: TagIndex::new("room or tag"),
            features: TagIndex::new("feature or tag"),
            species: TagIndex::new("inhabitant or tag"),
            projects: TagIndex::new("project"),
            invaders: TagIndex::new("invader or tag"),
        }
    }
}

/// An entry's id followed by its tags.
pub(crate) fn id_and_tags(id: Name, tags: &BTreeSet<Name>) -> Vec<Name> {
    core::iter::once(id).chain(tags.iter().copied()).collect()
}

/// Returns an entry's id, its tags and then `common`, a tag that the game adds, such as `creature` or `tier-2`.
pub(crate) fn id_and_tags_with(id: Name, tags: &BTreeSet<Name>, common: &str) -> Vec<Name> {
    core::iter::once(id).chain(tags.iter().copied()).chain(common.parse()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lookup_finds_each_entry_once_and_reports_an_unknown_tag() {
        let name = |text: &str| Name::from_words(format_args!("{text}"));
        let (mut index, mut validator) = (TagIndex::<kind::Species>::new("inhabitant"), Validator::default());
        for tags in [["skeleton", "undead"], ["goblin", "goblin"], ["wraith", "undead"]] {
            index.push(tags.map(name).into());
        }
        let mut lookup = |tag| {
            Vec::from_iter(index.lookup(name(tag), DocPath::Top, &mut validator).into_iter().map(Index::as_usize))
        };
        assert_eq!(lookup("undead"), [0, 2]);
        assert_eq!(lookup("goblin"), [1]);
        assert_eq!(lookup("dragon"), [0; 0]);
        assert_eq!(validator.into_problems().len(), 1);
    }
}
