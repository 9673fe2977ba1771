//! Ids that have changed, so that saves, logs and scenarios which use the old ones still give the same game.
//!
//! That takes two things. An old id is looked up as its present one. And wherever an id decides an order or keys a roll,
//! its original id, the first that it had, is used in its place.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    string::String,
    vec,
    vec::Vec,
};
use core::{iter, mem};

use super::{DocPath, IdTable, MOST_ENTRIES, Validator};
use crate::{
    collections::Gather,
    values::{Digest, Name, NameRegistry},
};

/// The most times that one id is renamed.
const LONGEST_CHAIN: usize = 8;

/// No path of ids has more parts.
const LONGEST_PATH: usize = 4;

/// What stands between the parts of a path, as in `room:crystal-mine/gold-veins` and `buildings.well.rules.seep`.
const SEPARATORS: [char; 3] = [':', '/', '.'];

/// The `renames` of some game data. An id that still names something of the kind that is looked for is never renamed.
#[derive(Debug, Default)]
pub struct Renames {
    /// From each old id to the one that it became.
    next: BTreeMap<Name, Name>,
    /// The other way. Where several became one, it has the first of them in alphabetical order.
    previous: BTreeMap<Name, Name>,
    /// From what numbered names once began with to what they begin with now, as from `kobold` in `kobold-3`.
    stems: BTreeMap<Name, Name>,
    /// From each present stem to its original one.
    original_stems: BTreeMap<Name, Name>,
}

/// An id, and then each that these links lead on to.
fn chain(links: &BTreeMap<Name, Name>, first: Name) -> impl Iterator<Item = Name> {
    let onward = move |id: &Name| links.get(id).copied().filter(|&it| it != first);
    iter::successors(Some(first), onward).take(1 + LONGEST_CHAIN)
}

/// A numbered name with each stem that these links lead on to from its own.
fn numbered_chain(links: &BTreeMap<Name, Name>, name: Name) -> impl Iterator<Item = Name> {
    iter::successors(name.restemmed(links), |it| it.restemmed(links)).take(LONGEST_CHAIN)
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

    pub fn new(def: &BTreeMap<Name, Name>) -> Self {
        Self {
            next: def.clone(),
            previous: def.iter().rev().map(|(&old, &new)| (new, old)).gather(),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.next.is_empty()
    }

    /// Reports each rename that leads to none of the `ids`.
    pub fn check(&self, ids: &BTreeSet<Name>, at: DocPath<'_>, validator: &mut Validator) {
        if validator.within(self.next.len(), 0..=MOST_ENTRIES, "the number of renames", at) {
            for (old, &new) in self.next.iter().filter(|(old, _)| !self.successors(**old).any(|it| ids.contains(&it))) {
                validator.unknown(at.field(old.as_str()), "id", new, ids.iter().copied());
            }
        }
    }

    /// Makes it known that things are numbered after these ids, with each of these prefixes.
    pub fn learn_stems(&mut self, ids: &BTreeSet<Name>, prefixes: &[&str]) {
        for prefix in prefixes {
            let stem = |id: Name| Name::of(format_args!("{prefix}{id}")).as_stem();
            for &old in self.next.keys().filter(|old| !ids.contains(old)) {
                let Some(new) = self.find(old, |id| ids.get(&id).copied()) else { continue };
                let original = self.original_among(new, |id| ids.contains(&id));
                self.stems.insert(stem(old), stem(new));
                self.original_stems.insert(stem(new), stem(original));
            }
        }
    }

    pub fn stems(&self) -> &BTreeMap<Name, Name> {
        &self.stems
    }

    fn successors(&self, id: Name) -> impl Iterator<Item = Name> {
        chain(&self.next, id).skip(1)
    }

    /// What `find` gives for an id, or else for the first that it became for which it gives anything.
    pub fn find<T>(&self, id: Name, find: impl Fn(Name) -> Option<T>) -> Option<T> {
        find(id).or_else(|| self.successors(id).find_map(find))
    }

    /// The first id that an entry had. It looks no further back than an id that `is_taken` by another of its kind.
    pub fn original_among(&self, id: Name, is_taken: impl Fn(Name) -> bool) -> Name {
        chain(&self.previous, id).skip(1).take_while(|&old| !is_taken(old)).last().unwrap_or(id)
    }

    pub fn original(&self, id: Name) -> Name {
        self.original_among(id, |_| false)
    }

    /// A numbered name as it was before any rename.
    pub fn original_name(&self, name: Name) -> Name {
        name.restemmed(&self.original_stems).unwrap_or(name)
    }

    /// What the name of a thing in a game contributes to the key of a roll.
    #[inline]
    pub fn key_of(&self, name: &Name) -> Digest {
        if self.is_empty() { name.key() } else { self.original_name(*name).key() }
    }

    /// Gives each rule the key that its path had with the original ids, unless another rule has that path now.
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
            let of_stem = || id.restemmed(&self.original_stems).or_else(|| self.original_stems.get(&id).copied());
            let renamed = Some(self.original(id)).filter(|&it| it != id);
            Vec::from_iter(renamed.or_else(of_stem).or_else(|| numbered_chain(&self.previous, id).last()))
        };
        respellings(text, original).pop().unwrap_or_else(|| text.into())
    }

    /// All that an id, a numbered name or a path of ids may have become, beginning with itself.
    pub fn paths(&self, path: &str) -> Vec<String> {
        respellings(path, |id| {
            chain(&self.next, id).chain(id.restemmed(&self.stems)).chain(numbered_chain(&self.next, id)).collect()
        })
    }

    /// The same as [`Renames::paths`], but empty if nothing is renamed.
    pub fn spellings(&self, text: &str) -> Vec<String> {
        if self.is_empty() { Vec::new() } else { self.paths(text) }
    }

    pub fn parts(path: &str) -> impl Iterator<Item = &str> {
        path.split(SEPARATORS)
    }
}

/// A path with each id in it replaced by each of its `choices`. The words that say of what kind an id is stay as they are.
fn respellings(path: &str, choices: impl Fn(Name) -> Vec<Name>) -> Vec<String> {
    let (count, mut all) = (Renames::parts(path).count(), vec![String::new()]);
    if count > LONGEST_PATH {
        return Vec::new();
    }
    for (place, piece) in path.split_inclusive(SEPARATORS).enumerate() {
        let part = piece.trim_end_matches(SEPARATORS);
        let is_kind = count > 1 && place == 0 || piece.ends_with('.') && place % 2 == 0;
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

/// Brings the ids and names in a command or a setup up to date, in place.
#[derive(Clone, Copy)]
pub struct IdUpdater<'a> {
    pub renames: &'a Renames,
    /// The names that the game has given out, if there is a game yet. Those still mean what they did.
    pub registry: Option<&'a NameRegistry>,
}

impl IdUpdater<'_> {
    /// For ids of something that `exists`.
    pub fn ids_where<'n>(self, ids: impl IntoIterator<Item = &'n mut Name>, exists: impl Fn(Name) -> bool) {
        ids.into_iter().for_each(|id| self.update(id, &exists));
    }

    fn update(self, id: &mut Name, exists: &dyn Fn(Name) -> bool) {
        *id = self.renames.find(*id, |id| exists(id).then_some(id)).unwrap_or(*id);
    }

    pub fn ids<'n, T>(self, ids: impl IntoIterator<Item = &'n mut Name>, kind: &IdTable<T>) {
        self.ids_where(ids, |id| kind.find(&id).is_some());
    }

    /// For the names of things in the game.
    pub fn names<'n>(self, names: impl IntoIterator<Item = &'n mut Name>) {
        for name in names.into_iter().filter(|name| self.registry.is_none_or(|it| !it.has_given(name))) {
            *name = name.restemmed(&self.renames.stems).unwrap_or(*name);
        }
    }
}

/// Changes each key of a map.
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
