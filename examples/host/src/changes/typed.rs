//! The ways of comparing typed values. Each writes the changes from `old` to `new`, and may leave anything in `old`.

use std::collections::BTreeMap;

use blunderdark_core::Name;
use serde::Serialize;

use super::{
    text,
    writer::{Place, Writer},
};
use crate::json;

/// A struct whose busiest fields are compared one by one.
pub(super) trait Fields: PartialEq + Serialize {
    fn compare(writer: &mut Writer, old: &mut Self, new: &Self);
}

/// An item of a list, with a name that no other item has.
pub(super) trait Row: Fields {
    fn name(&self) -> &str;
}

/// Replaces a small value as a whole.
pub(super) fn whole<T: PartialEq + Serialize>(writer: &mut Writer, old: &mut T, new: &T) {
    if old != new {
        writer.replace(new);
    }
}

/// Compares any value by its JSON, which is the slowest way.
pub(super) fn as_json<T: PartialEq + Serialize>(writer: &mut Writer, old: &mut T, new: &T) {
    if old != new {
        text::compare(writer, &json(old), &json(new));
    }
}

pub(super) fn optional<T: Fields>(writer: &mut Writer, old: &mut Option<T>, new: &Option<T>) {
    match (old, new) {
        (Some(old), Some(new)) => T::compare(writer, old, new),
        (old, new) => whole(writer, old, new),
    }
}

pub(super) fn rows<T: Row>(writer: &mut Writer, old: &mut [T], new: &[T]) {
    if old.iter().map(T::name).eq(new.iter().map(T::name)) {
        for (position, (old, new)) in old.iter_mut().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
            writer.at(Place::Row(position, new.name()), &mut |writer| T::compare(writer, old, new));
        }
        return;
    }
    let old_names = Vec::from_iter(old.iter().map(|it| it.name().to_owned()));
    let (old_names, names) =
        (Vec::from_iter(old_names.iter().map(String::as_str)), Vec::from_iter(new.iter().map(T::name)));
    writer.align(&old_names, &names, &mut |writer, kept, position| match kept {
        Some(old_position) => T::compare(writer, &mut old[old_position], &new[position]),
        None => writer.add(Some(position), &new[position]),
    });
}

/// Compares a list of structs that have no names.
pub(super) fn by_position<T: Fields>(writer: &mut Writer, old: &mut [T], new: &[T]) {
    if old.len() != new.len() {
        return writer.replace(new);
    }
    for (position, (old, new)) in old.iter_mut().zip(new).enumerate() {
        writer.at(Place::Position(position), &mut |writer| T::compare(writer, old, new));
    }
}

/// Compares a map of small values.
pub(super) fn map<K: Key, T: PartialEq + Serialize>(
    writer: &mut Writer,
    old: &mut BTreeMap<K, T>,
    new: &BTreeMap<K, T>,
) {
    entries(writer, old, new, whole);
}

/// Compares a map of structs.
pub(super) fn map_of_fields<K: Key, T: Fields>(writer: &mut Writer, old: &mut BTreeMap<K, T>, new: &BTreeMap<K, T>) {
    entries(writer, old, new, T::compare);
}

fn entries<K: Key, T: PartialEq + Serialize>(
    writer: &mut Writer,
    old: &mut BTreeMap<K, T>,
    new: &BTreeMap<K, T>,
    compare: fn(&mut Writer, &mut T, &T),
) {
    if !old.keys().eq(new.keys()) {
        return as_json(writer, old, new);
    }
    for (old, (key, new)) in old.values_mut().zip(new).filter(|(old, (_, new))| **old != **new) {
        writer.at(Place::Key(key.text()), &mut |writer| compare(writer, old, new));
    }
}

/// The key of a map.
pub(super) trait Key: PartialEq + Serialize {
    fn text(&self) -> &str;
}

impl Key for Name {
    fn text(&self) -> &str {
        self.as_str()
    }
}

impl Key for String {
    fn text(&self) -> &str {
        self
    }
}
