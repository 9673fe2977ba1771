//! Ids that have changed, so that saves, logs and scenarios which use the old ones still give the same game.
//!
//! That takes two things. Looking up an old id finds the entry under its current id. And wherever an id decides an
//! order or keys a roll, the entry's *original id*, the first that it ever had, is used instead.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec,
    vec::Vec,
};
use core::{iter, mem};

use super::{DocPath, IdTable, MAX_ENTRIES, Validator};
use crate::{
    collections::Gather,
    values::{Digest, Name, NameRegistry},
};

/// The most times that one id is renamed.
const MAX_CHAIN: usize = 8;

/// The most parts in a path of ids.
const MAX_PATH_PARTS: usize = 4;

/// What stands between the parts of a path, as in `room:crystal-mine/gold-veins` and `buildings.well.rules.seep`.
const SEPARATORS: [char; 3] = [':', '/', '.'];

/// The compiled `renames` of some game data. An id that still names an entry of the kind that is looked for is never
/// renamed.
#[derive(Debug, Default)]
pub struct Renames {
    /// From each old id to the one that it became.
    next: BTreeMap<Name, Name>,
    /// From each new id to the one that it replaced. Where several were merged, it has the first in alphabetical order.
    previous: BTreeMap<Name, Name>,
    /// From each old stem to its current one. A stem is the `kobold` of the numbered name `kobold-3`.
    stems: BTreeMap<Name, Name>,
    /// From each current stem to its original one.
    original_stems: BTreeMap<Name, Name>,
}

/// The id `first`, and then each id that following `links` leads to. The length is limited, so a cycle ends.
fn chain(links: &BTreeMap<Name, Name>, first: Name) -> impl Iterator<Item = Name> {
    let onward = move |id: &Name| links.get(id).copied().filter(|&it| it != first);
    iter::successors(Some(first), onward).take(1 + MAX_CHAIN)
}

/// A numbered name with each stem that following `links` from its own stem leads to.
fn numbered_chain(links: &BTreeMap<Name, Name>, name: Name) -> impl Iterator<Item = Name> {
    iter::successors(name.with_renamed_stem(links), |it| it.with_renamed_stem(links)).take(MAX_CHAIN)
}

impl Renames {
    /// No renames at all.
    pub fn none() -> &'static Self {
        static NONE: Renames = Renames {
            next: BTreeMap::new(),
            previous: BTreeMap::new(),
            stems: BTreeMap::new(),
            original_stems: BTreeMap::new(),
        };
        &NONE
    }

    /// Indexes a map from old ids to new ones.
    pub fn new(def: &BTreeMap<Name, Name>) -> Self {
        Self {
            next: def.clone(),
            previous: def.iter().rev().map(|(&old, &new)| (new, old)).gather(),
            ..Self::default()
        }
    }

    /// Whether nothing is renamed.
    pub fn is_empty(&self) -> bool {
        self.next.is_empty()
    }

    /// Reports each rename whose chain reaches none of the `ids` that exist.
    pub fn check(&self, ids: &BTreeSet<Name>, at: DocPath<'_>, validator: &mut Validator) {
        if validator.within(self.next.len(), 0..=MAX_ENTRIES, "the number of renames", at) {
            for (old, &new) in self.next.iter().filter(|(old, _)| !self.successors(**old).any(|it| ids.contains(&it))) {
                validator.unknown(at.field(old.as_str()), "id", new, ids.iter().copied());
            }
        }
    }

    /// Records which stems are renamed, given that numbered names are made of one of `prefixes`, one of `ids` and a
    /// number.
    pub fn add_stems(&mut self, ids: &BTreeSet<Name>, prefixes: &[&str]) {
        for prefix in prefixes {
            let stem = |id: Name| Name::from_words(format_args!("{prefix}{id}")).as_stem();
            for &old in self.next.keys().filter(|old| !ids.contains(old)) {
                let Some(new) = self.find(old, |id| ids.get(&id).copied()) else { continue };
                let original = self.original_among(new, |id| ids.contains(&id));
                self.stems.insert(stem(old), stem(new));
                self.original_stems.insert(stem(new), stem(original));
            }
        }
    }

    /// The map from each old stem to its current one.
    pub(crate) fn stems(&self) -> &BTreeMap<Name, Name> {
        &self.stems
    }

    fn successors(&self, id: Name) -> impl Iterator<Item = Name> {
        chain(&self.next, id).skip(1)
    }

    /// Calls `find` on an id and then on each id that it was renamed to, and returns the first result.
    pub fn find<T>(&self, id: Name, find: impl Fn(Name) -> Option<T>) -> Option<T> {
        find(id).or_else(|| self.successors(id).find_map(find))
    }

    /// The first id that an entry had. The search stops before an old id that `is_taken` by another entry of its kind.
    pub fn original_among(&self, id: Name, is_taken: impl Fn(Name) -> bool) -> Name {
        chain(&self.previous, id).skip(1).take_while(|&old| !is_taken(old)).last().unwrap_or(id)
    }

    /// The first id that an entry had, whether or not that id is in use again.
    pub fn original(&self, id: Name) -> Name {
        self.original_among(id, |_| false)
    }

    /// A numbered name as it was before any rename.
    pub fn original_name(&self, name: Name) -> Name {
        name.with_renamed_stem(&self.original_stems).unwrap_or(name)
    }

    /// The hash of an entity's original name, for use in the key of a roll.
    #[inline]
    pub fn key_of(&self, name: &Name) -> Digest {
        if self.is_empty() { name.key() } else { self.original_name(*name).key() }
    }

    /// Takes each rule's path and roll key, and sets the key to that of the path with its original ids, so that a
    /// rename changes no roll. A rule keeps its key if another rule has that original path now.
    pub fn restore_keys<'r>(&self, rules: impl Iterator<Item = (&'r str, &'r mut Digest)>) {
        let rules = Vec::from_iter(rules);
        let taken: BTreeSet<Digest> = rules.iter().map(|(_, key)| **key).gather();
        for (path, key) in rules {
            let original = Digest::of(self.original_text(path).as_bytes());
            if !taken.contains(&original) {
                *key = original;
            }
        }
    }

    /// An id, a numbered name or a path of ids, as it was before any rename. Other text stays as it is.
    pub fn original_text(&self, text: &str) -> String {
        let original = |id: Name| {
            let of_stem =
                || id.with_renamed_stem(&self.original_stems).or_else(|| self.original_stems.get(&id).copied());
            let renamed = Some(self.original(id)).filter(|&it| it != id);
            Vec::from_iter(renamed.or_else(of_stem).or_else(|| numbered_chain(&self.previous, id).last()))
        };
        respellings(text, original).pop().unwrap_or_else(|| text.into())
    }

    /// Every spelling that an id, a numbered name or a path of ids may have after the renames, beginning with its own.
    pub fn paths(&self, path: &str) -> Vec<String> {
        respellings(path, |id| {
            chain(&self.next, id)
                .chain(id.with_renamed_stem(&self.stems))
                .chain(numbered_chain(&self.next, id))
                .collect()
        })
    }

    /// Like [`Renames::paths`], but empty if nothing is renamed.
    pub fn spellings(&self, text: &str) -> Vec<String> {
        if self.is_empty() { Vec::new() } else { self.paths(text) }
    }

    /// Splits a path of ids at its separators, which are `:`, `/` and `.`.
    pub fn parts(path: &str) -> impl Iterator<Item = &str> {
        path.split(SEPARATORS)
    }
}

/// Every path that results from replacing each id with one of its `choices`. The parts that name a kind, such as
/// `room`, stay as they are.
fn respellings(path: &str, choices: impl Fn(Name) -> Vec<Name>) -> Vec<String> {
    let (count, mut all) = (Renames::parts(path).count(), vec![String::new()]);
    if count > MAX_PATH_PARTS {
        return Vec::new();
    }
    for (index, piece) in path.split_inclusive(SEPARATORS).enumerate() {
        let part = piece.trim_end_matches(SEPARATORS);
        let is_kind = count > 1 && index == 0 || piece.ends_with('.') && index % 2 == 0;
        let id = part.parse::<Name>().ok().filter(|id| !is_kind && *id == part);
        let ids = id.map(&choices).unwrap_or_default();
        let parts = if ids.is_empty() { vec![part] } else { ids.iter().map(Name::as_str).collect() };
        all = all
            .iter()
            .flat_map(|head| parts.iter().map(move |it| [head, *it, &piece[part.len()..]].concat()))
            .collect();
    }
    all
}

/// Replaces the old ids and names in a command or a setup with their current ones, in place.
#[derive(Clone, Copy)]
pub struct IdUpdater<'a> {
    /// The renames to apply.
    pub renames: &'a Renames,
    /// The names that the game has given out, if there is a game yet. Those are left as they are.
    pub registry: Option<&'a NameRegistry>,
}

impl IdUpdater<'_> {
    /// Follows the renames of each id to the first id that `exists`. If there is none, the id is left as it is.
    pub fn ids_where<'n>(self, ids: impl IntoIterator<Item = &'n mut Name>, exists: impl Fn(Name) -> bool) {
        ids.into_iter().for_each(|id| self.update(id, &exists));
    }

    fn update(self, id: &mut Name, exists: &dyn Fn(Name) -> bool) {
        *id = self.renames.find(*id, |id| exists(id).then_some(id)).unwrap_or(*id);
    }

    /// Updates ids of the `kind` of content that a table holds.
    pub fn ids<'n, T>(self, ids: impl IntoIterator<Item = &'n mut Name>, kind: &IdTable<T>) {
        self.ids_where(ids, |id| kind.find(&id).is_some());
    }

    /// Updates the numbered names of entities whose stem was renamed.
    pub fn names<'n>(self, names: impl IntoIterator<Item = &'n mut Name>) {
        for name in names.into_iter().filter(|name| self.registry.is_none_or(|it| !it.has_given(name))) {
            *name = name.with_renamed_stem(&self.renames.stems).unwrap_or(*name);
        }
    }
}

/// Applies `update` to each key of a map.
pub fn update_keys<V>(map: &mut BTreeMap<Name, V>, mut update: impl FnMut(&mut Name)) {
    for (mut key, value) in mem::take(map) {
        update(&mut key);
        map.insert(key, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(text: &str) -> Name {
        text.parse().unwrap()
    }

    fn renames(pairs: &[(&str, &str)]) -> Renames {
        Renames::new(&pairs.iter().map(|(old, new)| (id(old), id(new))).collect())
    }

    #[test]
    fn a_chain_is_followed_to_the_first_id_that_exists_and_back_to_the_first_of_all() {
        let renames = renames(&[("mine", "pit"), ("pit", "shaft")]);
        let among = |known: &[&str]| renames.find(id("mine"), |it| known.contains(&it.as_str()).then_some(it));
        assert_eq!(
            [among(&["shaft"]), among(&["pit", "shaft"]), among(&["mine", "shaft"])],
            ["shaft", "pit", "mine"].map(|it| Some(id(it)))
        );
        assert_eq!(renames.original(id("shaft")), "mine");
        assert_eq!(renames.original_among(id("shaft"), |it| it == "mine"), "pit");
    }

    #[test]
    fn a_cycle_ends() {
        assert_eq!(renames(&[("a", "b"), ("b", "c"), ("c", "b")]).find(id("a"), |_| None::<()>), None);
    }

    #[test]
    fn only_the_ids_in_a_path_are_renamed() {
        let renames = renames(&[("mine", "pit"), ("seep", "rules"), ("hall", "room")]);
        assert_eq!(
            renames.paths("room:mine/seep"),
            ["room:mine/seep", "room:mine/rules", "room:pit/seep", "room:pit/rules"]
        );
        assert_eq!(renames.original_text("room:room/rules"), "room:hall/seep");
        assert_eq!(renames.original_text("buildings.pit.rules.rules"), "buildings.mine.rules.seep");
        assert_eq!(renames.original_text("Pit"), "Pit");
    }
}
