//! Collecting into maps and sets.

pub trait Gather: Iterator + Sized {
    /// `collect` for a `BTreeMap` or a `BTreeSet`. Their own compiles a whole sort for each place that calls it, which
    /// would be a tenth of this crate's code.
    fn gather<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> Gather for I {}
