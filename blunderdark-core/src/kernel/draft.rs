//! Saved records that are still borrowed from the state.
//!
//! A ruleset says once how its state becomes a save, as a draft. A hash writes that draft out as it is, with no copy
//! and no allocation for each thing in it. A save [keeps](Draft::kept) it.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use serde::Serialize;

use super::{
    compact::{Compact, Page},
    digest::Digest,
    gather::Gather,
};

/// What can become a `T`.
pub(crate) trait Draft<T>: Sized {
    fn kept(self) -> T;

    /// Exactly as that `T` would be written.
    fn write(self, page: &mut Page<'_>);
}

pub(crate) fn hash_of<T, D: Draft<T>>(draft: impl Fn() -> D) -> Digest {
    Digest::of(&Page::filled(
        #[inline(always)]
        |page| draft().write(page),
    ))
}

impl<T: Compact> Draft<T> for &T {
    fn kept(self) -> T {
        self.clone()
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        T::write(self, page);
    }
}

impl Draft<Arc<str>> for &str {
    fn kept(self) -> Arc<str> {
        self.into()
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        page.text(self);
    }
}

impl<T, D: Draft<T>> Draft<Option<T>> for Option<D> {
    fn kept(self) -> Option<T> {
        self.map(D::kept)
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        let Some(it) = self else { return page.number(0) };
        page.number(1);
        it.write(page);
    }
}

impl<T, D: Draft<T>> Draft<[T; 2]> for [D; 2] {
    fn kept(self) -> [T; 2] {
        self.map(D::kept)
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        let [first, second] = self;
        first.write(page);
        second.write(page);
    }
}

impl<T, U, V, A: Draft<T>, B: Draft<U>, C: Draft<V>> Draft<(T, U, V)> for (A, B, C) {
    fn kept(self) -> (T, U, V) {
        (self.0.kept(), self.1.kept(), self.2.kept())
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        self.0.write(page);
        self.1.write(page);
        self.2.write(page);
    }
}

/// A part that has been made whole already.
pub(crate) struct Whole<T>(pub(crate) T);

impl<T: Serialize> Draft<T> for Whole<T> {
    fn kept(self) -> T {
        self.0
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        page.anything(&self.0);
    }
}

/// A list whose items are made as they are written.
pub(crate) struct Each<I>(pub(crate) I);

impl<T, I: Iterator<Item: Draft<T>> + Clone> Draft<Vec<T>> for Each<I> {
    fn kept(self) -> Vec<T> {
        self.0.map(Draft::kept).collect()
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        let (least, most) = self.0.size_hint();
        page.number(if most == Some(least) { least } else { self.0.clone().count() } as u64);
        for item in self.0 {
            item.write(page);
        }
    }
}

/// The same for a map. Its keys must come in order, and none twice.
pub(crate) struct Pairs<I>(pub(crate) I);

impl<K: Ord, V, A: Draft<K>, B: Draft<V>, I: ExactSizeIterator<Item = (A, B)>> Draft<BTreeMap<K, V>> for Pairs<I> {
    fn kept(self) -> BTreeMap<K, V> {
        self.0.map(|(key, value)| (key.kept(), value.kept())).gather()
    }

    #[inline(always)]
    fn write(self, page: &mut Page<'_>) {
        page.number(self.0.len() as u64);
        for (key, value) in self.0 {
            key.write(page);
            value.write(page);
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    #[test]
    fn a_draft_is_written_as_what_it_becomes() {
        type Kept = (Vec<u8>, BTreeMap<u8, u8>, Option<Arc<str>>);
        let numbers = [7_u8, 8, 9];
        let odd = || Each(numbers.iter().filter(|&it| it % 2 == 1));
        let draft = || (odd(), Pairs(numbers[..2].iter().map(|it| (it, Whole(it + 10)))), Some("a"));
        let bytes = [2, 7, 9, 2, 7, 17, 8, 18, 1, 1, b'a'];
        assert_eq!(Page::filled(|page| Draft::<Kept>::write(draft(), page)), bytes);
        let kept: Kept = draft().kept();
        assert_eq!(kept, (vec![7, 9], BTreeMap::from([(7, 17), (8, 18)]), Some("a".into())));
        assert_eq!(postcard::to_allocvec(&kept).unwrap(), bytes);
    }
}
