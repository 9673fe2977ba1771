//! Short lists that need no allocation.

/// At most `N`, in place. It is `Copy` if they are, so a roster of things that hold such lists clones in one stroke.
pub(crate) type Few<T, const N: usize> = tinyvec::ArrayVec<[T; N]>;

/// Any number, in place while there are no more than eight.
pub(crate) type Handful<T> = tinyvec::TinyVec<[T; 8]>;
