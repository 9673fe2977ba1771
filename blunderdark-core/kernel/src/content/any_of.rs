//! A list that can be written as its only item.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{DocPath, Validator};
use crate::collections::Gather;

/// One value, or a list of alternatives.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline, untagged))]
pub enum AnyOf<T> {
    /// A single value, written without brackets.
    One(T),
    /// A list of values, any of which matches.
    Many(Vec<T>),
}

impl<T> AnyOf<T> {
    /// The values, however they were written.
    pub fn as_slice(&self) -> &[T] {
        match self {
            Self::One(one) => core::slice::from_ref(one),
            Self::Many(many) => many,
        }
    }

    /// Each value with its path in the document. An empty list is reported.
    pub fn each<'a>(
        &'a self,
        at: &'a DocPath<'a>,
        validator: &mut Validator,
    ) -> impl Iterator<Item = (DocPath<'a>, &'a T)> + use<'a, T> {
        if self.as_slice().is_empty() {
            validator.report(*at, "this list is empty");
        }
        at.each(self.as_slice())
            .map(move |(item, value)| (if matches!(self, Self::One(_)) { *at } else { item }, value))
    }
}

/// Always a sorted list, so that the way it was written is not part of the fingerprint.
impl<T: Serialize + Ord> Serialize for AnyOf<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.as_slice().iter().gather::<alloc::collections::BTreeSet<_>>())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for AnyOf<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written<T> {
            One(T),
            Many(Vec<T>),
        }
        if !deserializer.is_human_readable() {
            return Vec::deserialize(deserializer).map(Self::Many);
        }
        Ok(match Written::deserialize(deserializer)? {
            Written::One(one) => Self::One(one),
            Written::Many(many) => Self::Many(many),
        })
    }
}
