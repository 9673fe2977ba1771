//! A vector that is indexed by one type of index.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops, slice};

use blunderdark_kernel::content::Index;

/// A list of `T` that only an `Index<K>` can index, so an index into another list is a compile error.
#[derive(Debug)]
pub(crate) struct IndexVec<K, T>(Vec<T>, PhantomData<fn() -> K>);

impl<K, T> From<Vec<T>> for IndexVec<K, T> {
    fn from(items: Vec<T>) -> Self {
        Self(items, PhantomData)
    }
}

impl<K, T> ops::Index<Index<K>> for IndexVec<K, T> {
    type Output = T;

    #[inline]
    fn index(&self, index: Index<K>) -> &T {
        &self.0[index.as_usize()]
    }
}

impl<K, T> ops::Deref for IndexVec<K, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<K, T> ops::DerefMut for IndexVec<K, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<'a, K, T> IntoIterator for &'a IndexVec<K, T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
