//! Content by index. Indices follow the order of ids, so neither the order of files nor an added entry changes
//! how two entries compare.

use alloc::{format, vec::Vec};
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

use super::{
    audit::{At, Audit},
    draft::{Draft, Each},
    name::Name,
};

/// The most entries of one kind in game data.
pub(crate) const MOST_ENTRIES: usize = 2000;

/// Gives `$type<T>`, a number that stands for a `T`, the traits of a number whatever `T` is.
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

/// The place of a `T` in compiled content. Never saved, hashed or used as a random key.
pub(crate) struct Index<T>(u16, PhantomData<fn() -> T>);

typed_number!(Index);

impl<T> Index<T> {
    pub(crate) fn new(place: usize) -> Self {
        Self(u16::try_from(place).unwrap_or(u16::MAX), PhantomData)
    }

    pub(crate) fn place(self) -> usize {
        self.0.into()
    }
}

impl<T> ops::Index<Index<T>> for Vec<T> {
    type Output = T;
    fn index(&self, index: Index<T>) -> &T {
        &self[index.place()]
    }
}

/// The ids of one kind of content.
#[derive(Debug)]
pub(crate) struct Names<T> {
    what: &'static str,
    sorted: Vec<Name>,
    kind: PhantomData<fn() -> T>,
}

impl<T> Names<T> {
    /// Gives each definition its index. Also returns them in that order, each with its place in `defs`.
    pub(crate) fn declare<'d, D>(
        what: &'static str,
        defs: &'d [D],
        id: impl Fn(&D) -> Name,
        at: At<'_>,
        audit: &mut Audit,
    ) -> (Self, Vec<(usize, &'d D)>) {
        let (sorted, places) = put_in_order(what, defs.iter().map(id).collect(), at, audit);
        (Self { what, sorted, kind: PhantomData }, places.into_iter().map(|place| (place, &defs[place])).collect())
    }

    pub(crate) fn what(&self) -> &'static str {
        self.what
    }

    pub(crate) fn len(&self) -> usize {
        self.sorted.len()
    }

    pub(crate) fn find(&self, name: &Name) -> Option<Index<T>> {
        self.sorted.binary_search(name).ok().map(Index::new)
    }

    /// The same, with no search if it is still where it `was`.
    pub(crate) fn find_again(&self, name: &Name, was: Option<Index<T>>) -> Option<Index<T>> {
        was.filter(|it| self.sorted.get(it.place()) == Some(name)).or_else(|| self.find(name))
    }

    /// Like [`Names::find`], but an unknown name is reported.
    pub(crate) fn resolve(&self, name: Name, at: At<'_>, audit: &mut Audit) -> Option<Index<T>> {
        let found = self.find(&name);
        if found.is_none() {
            audit.unknown(at, self.what, name, self.iter());
        }
        found
    }

    /// The ids of these, for a save.
    #[inline]
    pub(crate) fn draft(&self, indices: &[Index<T>]) -> impl Draft<Vec<Name>> {
        Each(indices.iter().map(|&index| &self[index]))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Name> {
        self.sorted.iter().copied()
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = Index<T>> + Clone + use<T> {
        (0..self.sorted.len()).map(Index::new)
    }
}

impl<T> ops::Index<Index<T>> for Names<T> {
    type Output = Name;
    fn index(&self, index: Index<T>) -> &Name {
        &self.sorted[index.place()]
    }
}

/// The ids in order, and where each of them was. One that is repeated is reported.
fn put_in_order(what: &str, ids: Vec<Name>, at: At<'_>, audit: &mut Audit) -> (Vec<Name>, Vec<usize>) {
    audit.within(ids.len(), 0..=MOST_ENTRIES, "the number of entries", at);
    let mut places = Vec::from_iter(0..ids.len().min(MOST_ENTRIES));
    places.sort_by_key(|&place| &ids[place]);
    places.dedup_by(|&mut later, &mut earlier| {
        let repeats = ids[later] == ids[earlier];
        if repeats {
            audit.report(at.item(later).field("id"), format!("{what} `{}` is defined twice", ids[later]));
        }
        repeats
    });
    (places.iter().map(|&place| ids[place]).collect(), places)
}
