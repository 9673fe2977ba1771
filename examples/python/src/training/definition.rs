//! Reads compiled game data, in the JSON form that `blunderdark compile` writes.

use blunderdark_core::{Amount, Name, Percent};
use serde::Deserialize;
use serde_json::Value as Json;

/// The entries of a list, which may be absent.
pub(super) fn entries(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The entries of a list with their ids, in order of id.
pub(super) fn by_id(list: &Json) -> Vec<(Name, &Json)> {
    let mut all = Vec::from_iter(entries(list).iter().filter_map(|entry| Some((name(&entry["id"])?, entry))));
    all.sort_by_key(|&(id, _)| id);
    all
}

pub(super) fn name(value: &Json) -> Option<Name> {
    Name::deserialize(value).ok()
}

pub(super) fn amount(value: &Json) -> Option<Amount> {
    Amount::deserialize(value).ok()
}

pub(super) fn ratio(value: &Json) -> Option<Amount> {
    Percent::deserialize(value).ok().map(Percent::ratio)
}

/// Every mapping with an id at or below `value` that passes `wanted`, in order of id. An id may come more than once.
pub(super) fn find_all(value: &Json, wanted: fn(&Json) -> bool) -> Vec<(Name, &Json)> {
    let (mut found, mut unseen) = (Vec::new(), vec![value]);
    while let Some(value) = unseen.pop() {
        found.extend(name(&value["id"]).filter(|_| wanted(value)).map(|id| (id, value)));
        unseen.extend(entries(value).iter().chain(value.as_object().into_iter().flat_map(|it| it.values())));
    }
    found.sort_by_key(|&(id, _)| id);
    found
}

pub(super) fn is_ability(rule: &Json) -> bool {
    rule["on"] == "use"
}

pub(super) fn is_recipe(rule: &Json) -> bool {
    rule["on"].get("craft").is_some()
}

/// A sorted set of ids, each of which is known by its position.
pub(super) struct Ids(Vec<Name>);

impl Ids {
    pub(super) fn new<T>(entries: impl IntoIterator<Item = (Name, T)>) -> Self {
        let mut ids = Vec::from_iter(entries.into_iter().map(|(id, _)| id));
        ids.sort();
        ids.dedup();
        Self(ids)
    }

    /// The ids of a list's entries. Their positions are those of [`by_id`].
    pub(super) fn of(list: &Json) -> Self {
        Self::new(by_id(list))
    }

    /// The ids of the entries of a list that pass `wanted`.
    pub(super) fn of_those(list: &Json, wanted: impl Fn(&Json) -> bool) -> Self {
        Self::new(by_id(list).into_iter().filter(|(_, entry)| wanted(entry)))
    }

    pub(super) fn position(&self, id: Name) -> Option<usize> {
        self.0.binary_search(&id).ok()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Name> {
        self.0.iter().copied()
    }

    /// For each id, the positions in `things` of those that have it.
    pub(super) fn group<T>(&self, things: &[T], id: impl Fn(&T) -> Name) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.0.len()];
        for (index, thing) in things.iter().enumerate() {
            self.position(id(thing)).into_iter().for_each(|group| groups[group].push(index));
        }
        groups
    }
}
