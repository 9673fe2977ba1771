//! Values that pack into integers, for sorted tables and queues.

use crate::content::Index;

/// A value that packs into a `u64` with the same ordering. Sorted tables store the integer, which is quick to compare.
pub trait SortKey: Copy {
    /// Packs the value. A greater value must give a greater key.
    fn to_key(self) -> u64;
    /// Unpacks a key that [`SortKey::to_key`] gave.
    fn from_key(key: u64) -> Self;
}

/// For a table with only one holder.
impl SortKey for () {
    fn to_key(self) -> u64 {
        0
    }

    fn from_key(_: u64) {}
}

/// A holder and an entry, ordered by holder first. The holder's key must be below 2^48.
impl<H: SortKey, T> SortKey for (H, Index<T>) {
    #[inline]
    fn to_key(self) -> u64 {
        self.0.to_key() << 16 | self.1.as_usize() as u64
    }

    #[inline]
    fn from_key(key: u64) -> Self {
        (H::from_key(key >> 16), Index::new((key as u16).into()))
    }
}
