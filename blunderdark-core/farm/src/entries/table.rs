//! The two tables that each list of entries has: one of its ids, and one of its compiled entries.

use crate::entries::Entry;
use alloc::vec::Vec;
use blunderdark_kernel::content::{IdTable, Index};
use core::{
    marker::PhantomData,
    ops::{self, Deref},
    slice,
};

/// The ids of one list of entries. A list's entries are numbered consecutively among all entries, starting at `first`.
#[derive(Debug)]
pub(crate) struct EntryTable<T> {
    pub(crate) names: IdTable<T>,
    pub(crate) first: usize,
}

impl<T> EntryTable<T> {
    /// Converts an index in this list to an index among all entries.
    pub(crate) fn entry(&self, index: Index<T>) -> Index<Entry> {
        Index::new(self.first + index.as_usize())
    }

    /// Whether an entry belongs to this list.
    pub(crate) fn has(&self, entry: Index<Entry>) -> bool {
        self.index(entry).is_some()
    }

    /// Converts an index among all entries to an index in this list, if the entry belongs to it.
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

/// The compiled entries of one list, indexed by an [`Index`] of the marker type `K`.
#[derive(Debug)]
pub(crate) struct EntryVec<K, T>(Vec<T>, PhantomData<K>);

impl<K, T> From<Vec<T>> for EntryVec<K, T> {
    fn from(entries: Vec<T>) -> Self {
        Self(entries, PhantomData)
    }
}

impl<K, T> ops::Index<Index<K>> for EntryVec<K, T> {
    type Output = T;

    #[inline]
    fn index(&self, index: Index<K>) -> &T {
        &self.0[index.as_usize()]
    }
}

impl<K, T> ops::IndexMut<Index<K>> for EntryVec<K, T> {
    fn index_mut(&mut self, index: Index<K>) -> &mut T {
        &mut self.0[index.as_usize()]
    }
}

impl<K, T> Deref for EntryVec<K, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'a, K, T> IntoIterator for &'a EntryVec<K, T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
