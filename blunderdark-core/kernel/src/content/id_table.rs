//! Interning of ids: each entry of game data gets a small typed index.
//!
//! Indices follow the alphabetical order of the entries' [original ids](super::renames), so neither the order of files,
//! an added entry nor a rename changes how two entries compare.

use alloc::{collections::BTreeMap, format, vec::Vec};
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

use super::{DocPath, Renames, Validator};
use crate::values::Name;

/// The most entries of one kind in game data.
pub const MOST_ENTRIES: usize = 2000;

/// Implements the traits of a plain number for a typed handle `$type<T>`. Deriving them would demand them of `T` too.
macro_rules! typed_number {
    ($type:ident) => {
        impl<T> Clone for $type<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $type<T> {}

        impl<T> PartialEq for $type<T> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<T> Eq for $type<T> {}

        impl<T> PartialOrd for $type<T> {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<T> Ord for $type<T> {
            fn cmp(&self, other: &Self) -> Ordering {
                self.0.cmp(&other.0)
            }
        }

        impl<T> Default for $type<T> {
            fn default() -> Self {
                Self(0, PhantomData)
            }
        }

        impl<T> fmt::Debug for $type<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "#{}", self.0)
            }
        }
    };
}
pub(crate) use typed_number;

/// The index of a `T` in compiled content. An edit of the data can change it, so it is never saved, hashed or used as a
/// random key.
pub struct Index<T>(u16, PhantomData<fn() -> T>);

typed_number!(Index);

impl<T> Index<T> {
    /// The index with this value. It saturates at `u16::MAX`.
    pub fn new(place: usize) -> Self {
        Self(u16::try_from(place).unwrap_or(u16::MAX), PhantomData)
    }

    /// The index as a plain number.
    pub fn as_usize(self) -> usize {
        self.0.into()
    }
}

impl<T> ops::Index<Index<T>> for Vec<T> {
    type Output = T;
    fn index(&self, index: Index<T>) -> &T {
        &self[index.as_usize()]
    }
}

/// The ids of one kind of content. It maps both ways between an id and its [`Index`].
#[derive(Debug)]
pub struct IdTable<T> {
    /// The kind of content, for messages.
    what: &'static str,
    /// The ids in order of index.
    ids: Vec<Name>,
    /// The indices in alphabetical order of id. It is empty if there are no renames, since `ids` is then sorted.
    alphabetical: Vec<usize>,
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
        let (ids, places) = put_in_order(what, defs.iter().map(id).collect(), renames, at, validator);
        let alphabetical = if renames.is_empty() { Vec::new() } else { alphabetical_order(&ids) };
        (
            Self { what, ids, alphabetical, kind: PhantomData },
            places.into_iter().map(|place| (place, &defs[place])).collect(),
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
        if self.alphabetical.is_empty() {
            return self.ids.binary_search(name).ok().map(Index::new);
        }
        place_of(name, &self.ids, &self.alphabetical).map(Index::new)
    }

    /// The pairs of a map in order of their keys' indices. Unknown ids may come anywhere.
    pub fn in_order<'m, V>(
        &self,
        map: &'m BTreeMap<Name, V>,
    ) -> impl Iterator<Item = (&'m Name, &'m V)> + use<'m, T, V> {
        let (mut as_they_are, mut sorted) = (map.iter(), Vec::new());
        if !self.alphabetical.is_empty() {
            let mut ids = Vec::from_iter(as_they_are.by_ref().map(|(&id, _)| id));
            sort_by_place(&mut ids, &self.ids, &self.alphabetical);
            sorted.extend(ids.iter().filter_map(|id| map.get_key_value(id)));
        }
        as_they_are.chain(sorted)
    }

    /// Like [`IdTable::find`], but first tries the index that the id `was` at, which saves a search.
    pub fn find_again(&self, name: &Name, was: Option<Index<T>>) -> Option<Index<T>> {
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

fn alphabetical_order(ids: &[Name]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..ids.len());
    places.sort_by_key(|&place| &ids[place]);
    places
}

fn place_of(name: &Name, ids: &[Name], alphabetical: &[usize]) -> Option<usize> {
    alphabetical.binary_search_by_key(&name, |&place| &ids[place]).ok().map(|nth| alphabetical[nth])
}

fn sort_by_place(names: &mut [Name], ids: &[Name], alphabetical: &[usize]) {
    names.sort_by_key(|name| place_of(name, ids, alphabetical));
}

/// Sorts ids by their original ids, and also returns the position that each came from. A duplicate is reported and
/// dropped.
fn put_in_order(
    what: &str,
    ids: Vec<Name>,
    renames: &Renames,
    at: DocPath<'_>,
    validator: &mut Validator,
) -> (Vec<Name>, Vec<usize>) {
    validator.within(ids.len(), 0..=MOST_ENTRIES, "the number of entries", at);
    let mut places = Vec::from_iter(0..ids.len().min(MOST_ENTRIES));
    places.sort_by_key(|&place| &ids[place]);
    places.dedup_by(|&mut later, &mut earlier| {
        let repeats = ids[later] == ids[earlier];
        if repeats {
            validator.report(at.item(later).field("id"), format!("{what} `{}` is defined twice", ids[later]));
        }
        repeats
    });
    if !renames.is_empty() {
        let sorted = Vec::from_iter(places.iter().map(|&place| ids[place]));
        places.sort_by_cached_key(|&place| renames.original_among(ids[place], |id| sorted.binary_search(&id).is_ok()));
    }
    (places.iter().map(|&place| ids[place]).collect(), places)
}
