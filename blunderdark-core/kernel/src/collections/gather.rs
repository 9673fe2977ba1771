//! Collecting into maps and sets with little generated code.

/// Adds [`gather`](Gather::gather) to every iterator.
pub trait Gather: Iterator + Sized {
    /// Collects into a `BTreeMap` or a `BTreeSet` by inserting one item at a time.
    ///
    /// `collect` would instantiate a whole sorting algorithm at each call site, which came to a tenth of the
    /// simulation's machine code.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Gather for I {}
