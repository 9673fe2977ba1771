//! Interning of ids: each entry of game data gets a small typed index.
//!
//! Indices follow the alphabetical order of the entries' [original ids](super::renames), so neither the order of files,
//! an added entry nor a rename changes how two entries compare.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::{marker::PhantomData, ops};

use hashbrown::HashTable;

use super::{DocPath, Index, Renames, Validator};
use crate::values::Name;

/// The most entries of one kind in game data.
pub const MAX_ENTRIES: usize = 2000;

/// The ids of one kind of content. It maps both ways between an id and its [`Index`].
#[derive(Debug)]
pub struct IdTable<T> {
    /// The kind of content, for messages.
    what: &'static str,
    /// The ids in order of index.
    ids: Vec<Name>,
    /// The indices, by the hash of their ids. Nothing depends on its order.
    by_id: HashTable<usize>,
    /// Whether the order of the indices is alphabetical, which only a rename can prevent.
    is_sorted: bool,
    kind: PhantomData<fn() -> T>,
}

impl<T> IdTable<T> {
    /// Gives each definition an index, and reports any id that is defined twice.
    ///
    /// Returns the table, and the definitions in order of index, each with its position in `defs`.
    pub fn declare<'d, D>(
        what: &'static str,
        defs: &'d [D],
        id: impl Fn(&D) -> Name,
        renames: &Renames,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) -> (Self, Vec<(usize, &'d D)>) {
        let (ids, positions) = sort_ids(what, defs.iter().map(id).collect(), renames, at, validator);
        (
            Self { what, by_id: hash_table(&ids), is_sorted: renames.is_empty(), ids, kind: PhantomData },
            positions.into_iter().map(|position| (position, &defs[position])).collect(),
        )
    }

    /// What one entry is called in messages, such as `room`.
    pub fn what(&self) -> &'static str {
        self.what
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// The index of an id, if the table has it.
    pub fn find(&self, name: &Name) -> Option<Index<T>> {
        index_of(name, &self.ids, &self.by_id).map(Index::new)
    }

    /// The pairs of a map in order of their keys' indices. Unknown ids may come anywhere.
    pub fn in_order<'m, V>(
        &self,
        map: &'m BTreeMap<Name, V>,
    ) -> impl Iterator<Item = (&'m Name, &'m V)> + use<'m, T, V> {
        let (mut unsorted, mut sorted) = (map.iter(), Vec::new());
        if !self.is_sorted {
            let mut ids = Vec::from_iter(unsorted.by_ref().map(|(&id, _)| id));
            sort_by_index(&mut ids, &self.ids, &self.by_id);
            sorted.extend(ids.iter().filter_map(|id| map.get_key_value(id)));
        }
        unsorted.chain(sorted)
    }

    /// Like [`IdTable::find`], but first tries the index that the id `was` at, which saves a search.
    pub fn find_with_hint(&self, name: &Name, was: Option<Index<T>>) -> Option<Index<T>> {
        was.filter(|it| self.ids.get(it.as_usize()) == Some(name)).or_else(|| self.find(name))
    }

    /// Like [`IdTable::find`], but an unknown name is reported.
    pub fn resolve(&self, name: Name, at: DocPath<'_>, validator: &mut Validator) -> Option<Index<T>> {
        let found = self.find(&name);
        if found.is_none() {
            validator.unknown(at, self.what, name, self.iter());
        }
        found
    }

    /// The id of each of `indices`.
    pub fn ids_of(&self, indices: &[Index<T>]) -> Vec<Name> {
        indices.iter().map(|&index| self[index]).collect()
    }

    /// Every id, in order of index.
    pub fn iter(&self) -> impl Iterator<Item = Name> {
        self.ids.iter().copied()
    }

    /// Every index, in ascending order.
    pub fn indices(&self) -> impl Iterator<Item = Index<T>> + Clone + use<T> {
        (0..self.ids.len()).map(Index::new)
    }
}

impl<T> ops::Index<Index<T>> for IdTable<T> {
    type Output = Name;
    fn index(&self, index: Index<T>) -> &Name {
        &self.ids[index.as_usize()]
    }
}

// These are not generic, so that each is compiled once and not for every kind of content.

fn hash(name: &Name) -> u64 {
    name.key().to_u64()
}

fn hash_table(ids: &[Name]) -> HashTable<usize> {
    let mut table = HashTable::with_capacity(ids.len());
    for (index, id) in ids.iter().enumerate() {
        table.insert_unique(hash(id), index, |&index| hash(&ids[index]));
    }
    table
}

fn index_of(name: &Name, ids: &[Name], by_id: &HashTable<usize>) -> Option<usize> {
    by_id.find(hash(name), |&index| ids[index] == *name).copied()
}

fn sort_by_index(names: &mut [Name], ids: &[Name], by_id: &HashTable<usize>) {
    names.sort_by_key(|name| index_of(name, ids, by_id));
}

/// Sorts ids by their original ids, and also returns the position that each came from. A duplicate is reported and
/// dropped.
fn sort_ids(
    what: &str,
    ids: Vec<Name>,
    renames: &Renames,
    at: DocPath<'_>,
    validator: &mut Validator,
) -> (Vec<Name>, Vec<usize>) {
    validator.within(ids.len(), 0..=MAX_ENTRIES, "the number of entries", at);
    let mut positions = Vec::from_iter(0..ids.len().min(MAX_ENTRIES));
    positions.sort_by_key(|&position| &ids[position]);
    positions.dedup_by(|&mut later, &mut earlier| {
        let repeats = ids[later] == ids[earlier];
        if repeats {
            validator.report(at.item(later).field("id"), format!("{what} `{}` is defined twice", ids[later]));
        }
        repeats
    });
    if !renames.is_empty() {
        let sorted = Vec::from_iter(positions.iter().map(|&position| ids[position]));
        positions.sort_by_cached_key(|&position| {
            renames.original_among(ids[position], |id| sorted.binary_search(&id).is_ok())
        });
    }
    (positions.iter().map(|&position| ids[position]).collect(), positions)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    fn declare(ids: &[&str], renames: &Renames, validator: &mut Validator) -> IdTable<()> {
        IdTable::declare("room", ids, |id| name(id), renames, DocPath::Top, validator).0
    }

    #[test]
    fn indices_are_alphabetical_and_a_duplicate_is_reported() {
        let mut validator = Validator::default();
        let table = declare(&["pit", "altar", "pit"], Renames::none(), &mut validator);
        assert!(table.iter().eq(["altar", "pit"]));
        assert_eq!(format!("{}", validator.into_problems()[0]), "[2].id: room `pit` is defined twice");
    }

    #[test]
    fn a_renamed_entry_keeps_its_index() {
        let renames = Renames::new(&BTreeMap::from([(name("altar"), name("shrine"))]));
        let table = declare(&["pit", "shrine"], &renames, &mut Validator::default());
        assert_eq!(
            ["shrine", "pit", "altar"].map(|id| table.find(&name(id)).map(Index::as_usize)),
            [Some(0), Some(1), None]
        );
    }
}
