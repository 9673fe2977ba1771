//! Unique names for the things in a game, such as `kobold-3`.

use alloc::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};
use core::fmt::Write;

use super::{Digest, Name, name::MAX_BYTES};

/// Hands out the names of the things in a game. No name is given twice, so a name that is kept after its owner has gone
/// can't come to mean something else.
///
/// The tables are copy-on-write: snapshots share them until a name is taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameRegistry {
    /// The last number used after each stem.
    pub(crate) counts: Arc<BTreeMap<Name, u32>>,
    /// The hashes of the names that the player chose.
    pub(crate) chosen: Arc<BTreeSet<Digest>>,
    /// The wrapping sum of `chosen`. The state hash uses it instead of the set when the set is large.
    pub(crate) sum: Digest,
}

impl NameRegistry {
    pub(crate) fn of(counts: Arc<BTreeMap<Name, u32>>, chosen: Arc<BTreeSet<Digest>>) -> Self {
        Self { sum: Digest(chosen.iter().fold(0, |sum, it| it.0.wrapping_add(sum))), counts, chosen }
    }

    fn choose(&mut self, name: Name) {
        if Arc::make_mut(&mut self.chosen).insert(name.key()) {
            self.sum.0 = self.sum.0.wrapping_add(name.key().0);
        }
    }

    /// Whether anything has ever had this name.
    pub fn has_given(&self, name: &Name) -> bool {
        let was_counted = |(stem, number): (&str, &str)| {
            let last = self.counts.get(&Name::truncated(stem, MAX_BYTES)).copied().unwrap_or(0);
            !number.starts_with('0') && number.parse().is_ok_and(|number: u32| number <= last)
        };
        self.chosen.contains(&name.key()) || name.as_str().rsplit_once('-').is_some_and(was_counted)
    }

    /// Proposes the next free name with this stem, such as `goblin-3`. Nothing changes until [`NameRegistry::take`].
    pub fn next(&self, stem: Name, in_use: impl Fn(&Name) -> bool) -> Naming {
        let stem = stem.as_stem();
        let mut number = self.counts.get(&stem).copied().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let mut name = stem;
            // The stem was cut so that any number fits.
            let _ = write!(name.0, "-{number}");
            if !self.chosen.contains(&name.key()) && !in_use(&name) {
                return Naming { stem, number, next: name, chosen: None };
            }
        }
    }

    /// Moves the counter of each old stem to its new stem, unless that has a counter already. Returns the stems that
    /// moved.
    pub(crate) fn move_stems(&mut self, stems: &BTreeMap<Name, Name>) -> BTreeMap<Name, Name> {
        let mut moved = BTreeMap::new();
        for (&old, &new) in stems {
            if let Some(&count) = self.counts.get(&old).filter(|_| !self.counts.contains_key(&new)) {
                Arc::make_mut(&mut self.counts).remove(&old);
                Arc::make_mut(&mut self.counts).insert(new, count);
                moved.insert(old, new);
            }
        }
        moved
    }

    /// The name that a thing has after its stem has moved: `new`, unless the player has chosen either name for
    /// something.
    pub(crate) fn rename(&mut self, old: Name, new: Name) -> Name {
        if self.chosen.contains(&new.key()) {
            self.choose(old);
        }
        if self.chosen.contains(&old.key()) { old } else { new }
    }

    /// Marks a name as used, and returns it.
    ///
    /// Choosing the very name that was proposed leaves the same state as choosing none. That lets a log spell out every
    /// name without changing the hash.
    pub fn take(&mut self, naming: Naming) -> Name {
        let name = naming.name();
        if name == naming.next {
            Arc::make_mut(&mut self.counts).insert(naming.stem, naming.number);
        } else {
            self.choose(name);
        }
        name
    }
}

/// A name that is proposed for something new, but not yet taken: the next numbered name, or the player's choice.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    stem: Name,
    number: u32,
    next: Name,
    chosen: Option<Name>,
}

impl Naming {
    /// Uses the `chosen` name, if there is one, instead of the numbered name.
    pub fn or_chosen(self, chosen: Option<Name>) -> Self {
        Self { chosen, ..self }
    }

    /// The name that the new thing will have.
    pub fn name(&self) -> Name {
        self.chosen.unwrap_or(self.next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn numbering_skips_a_name_that_was_chosen() {
        let mut registry = NameRegistry::default();
        registry.take(registry.next(name("imp"), |_| false).or_chosen(Some(name("goblin-1"))));
        assert_eq!(registry.take(registry.next(name("goblin"), |_| false)), "goblin-2");
        let given = ["goblin-1", "goblin-2", "goblin-3", "imp-1"].map(|text| registry.has_given(&name(text)));
        assert_eq!(given, [true, true, false, false]);
    }

    #[test]
    fn the_longest_stem_still_takes_a_number() {
        assert!(NameRegistry::default().next(name(&"é".repeat(22)), |_| false).name().as_str().ends_with("é-1"));
    }
}
