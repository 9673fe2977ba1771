//! Saved records that are still borrowed from the state.
//!
//! A ruleset says once how its state becomes a save, as a draft. A hash writes that draft out as it is, with no copy
//! and no allocation for each thing in it. A save [keeps](Draft::kept) it.

use alloc::{collections::BTreeMap, sync::Arc, vec::Vec};

use serde::{Serialize, Serializer, ser::SerializeSeq};

use super::gather::Gather;

/// What can become a `T`. In the compact form it is written exactly as that `T` would be.
pub(crate) trait Draft<T>: Serialize {
    fn kept(self) -> T;
}

impl<T: Serialize + Clone> Draft<T> for &T {
    fn kept(self) -> T {
        self.clone()
    }
}

impl Draft<Arc<str>> for &str {
    fn kept(self) -> Arc<str> {
        self.into()
    }
}

impl<T, D: Draft<T>> Draft<Option<T>> for Option<D> {
    fn kept(self) -> Option<T> {
        self.map(D::kept)
    }
}

impl<T, D: Draft<T>> Draft<[T; 2]> for [D; 2] {
    fn kept(self) -> [T; 2] {
        self.map(D::kept)
    }
}

impl<T, U, V, A: Draft<T>, B: Draft<U>, C: Draft<V>> Draft<(T, U, V)> for (A, B, C) {
    fn kept(self) -> (T, U, V) {
        (self.0.kept(), self.1.kept(), self.2.kept())
    }
}

/// A part that has been made whole already.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Whole<T>(pub(crate) T);

impl<T: Serialize> Draft<T> for Whole<T> {
    fn kept(self) -> T {
        self.0
    }
}

/// A list whose items are made as they are written.
pub(crate) struct Each<I>(pub(crate) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Each<I> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (least, most) = self.0.size_hint();
        let length = if most == Some(least) { least } else { self.0.clone().count() };
        let mut list = serializer.serialize_seq(Some(length))?;
        for item in self.0.clone() {
            list.serialize_element(&item)?;
        }
        list.end()
    }
}

impl<T, I: Iterator<Item: Draft<T>> + Clone> Draft<Vec<T>> for Each<I> {
    fn kept(self) -> Vec<T> {
        self.0.map(Draft::kept).collect()
    }
}

/// The same for a map. Its keys must come in order, and none twice.
pub(crate) struct Pairs<I>(pub(crate) I);

impl<K: Serialize, V: Serialize, I: ExactSizeIterator<Item = (K, V)> + Clone> Serialize for Pairs<I> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

impl<K: Ord, V, A: Draft<K>, B: Draft<V>, I> Draft<BTreeMap<K, V>> for Pairs<I>
where
    I: ExactSizeIterator<Item = (A, B)> + Clone,
{
    fn kept(self) -> BTreeMap<K, V> {
        self.0.map(|(key, value)| (key.kept(), value.kept())).gather()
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
        let odd = Each(numbers.iter().filter(|&it| it % 2 == 1));
        let draft = (odd, Pairs(numbers[..2].iter().map(|it| (it, Whole(it + 10)))), Some("a"));
        let bytes = [2, 7, 9, 2, 7, 17, 8, 18, 1, 1, b'a'];
        assert_eq!(postcard::to_allocvec(&draft).unwrap(), bytes);
        let kept: Kept = draft.kept();
        assert_eq!(kept, (vec![7, 9], BTreeMap::from([(7, 17), (8, 18)]), Some("a".into())));
        assert_eq!(postcard::to_allocvec(&kept).unwrap(), bytes);
    }
}
