//! Typed indices into compiled content.

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt, marker::PhantomData, ops};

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
    pub fn new(position: usize) -> Self {
        Self(u16::try_from(position).unwrap_or(u16::MAX), PhantomData)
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
