//! Tags as bit sets, so that an `is` condition is one bitwise AND. Ids and states count as tags.

use alloc::{collections::BTreeSet, format, vec::Vec};
use core::{fmt, ops};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, Validator},
    values::{Digest, Name},
};
use serde::{Deserialize, Serialize};

/// The kind of thing that holds a rule, a status or a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "Bearer", rename_all = "camelCase")]
pub(crate) enum HolderKind {
    /// A room or a hallway.
    Room,
    /// An inhabitant of the dungeon.
    Inhabitant,
    // A skipped variant must be last, or binary formats number the others wrongly.
    #[serde(skip)]
    Dungeon,
}

impl fmt::Display for HolderKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dungeon => "the dungeon",
            Self::Room => "a room",
            Self::Inhabitant => "an inhabitant",
        })
    }
}

/// A set of the ids, tags and states that conditions test. A [`TagTable`] assigns the bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(8))]
pub(crate) struct Tags(u128);

impl Tags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const WORKING: Self = Self(1);
    pub(crate) const UNFED: Self = Self(2);
    pub(crate) const HUNGRY: Self = Self(4);
    pub(crate) const SCARED: Self = Self(8);
    pub(crate) const AWAY: Self = Self(16);
    pub(crate) const MULTITASKING: Self = Self(32);

    pub(crate) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Returns only the states among an inhabitant's tags, which are the tags that no entry gives.
    pub(crate) fn states(self) -> Self {
        Self(self.0 & ((1 << STATES.len()) - 1))
    }

    pub(crate) fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }
}

impl ops::BitOr for Tags {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitXor for Tags {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The states that the game itself keeps, in the order of their bits. A room has only the first.
pub(crate) const STATES: [&str; 6] = ["working", "unfed", "hungry", "scared", "away", "multitasking"];

/// Interns the tags of one kind of holder as bits. A tag gets a bit only when a condition tests it, so the limit of 128
/// applies only to those.
#[derive(Debug)]
pub(crate) struct TagTable {
    /// Every tag that exists. The tag's hash comes first, as it is quicker to compare.
    declared: BTreeSet<(Digest, Name)>,
    /// The interned tags with their hashes, indexed by bit.
    by_bit: Vec<(Digest, Name)>,
    /// The number of low bits that are states.
    state_count: usize,
}

impl TagTable {
    pub(crate) fn new(holder_kind: HolderKind) -> Self {
        let states = if holder_kind == HolderKind::Inhabitant { STATES.len() } else { 1 };
        let names =
            STATES[..states].iter().map(|state| Name::from_words(format_args!("{state}"))).map(|it| (it.key(), it));
        Self { declared: names.clone().gather(), by_bit: names.collect(), state_count: states }
    }

    pub(crate) fn declare(&mut self, name: Name, at: DocPath<'_>, validator: &mut Validator) {
        if STATES.contains(&name.as_str()) {
            validator.report(at, format!("`{name}` is a state that the game keeps, so it can't be an id or a tag"));
        }
        self.declared.insert((name.key(), name));
    }

    pub(crate) fn contains(&self, name: &Name) -> bool {
        self.declared.contains(&(name.key(), *name))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> {
        self.declared.iter().map(|&(_, name)| name).gather::<BTreeSet<_>>().into_iter()
    }

    /// Returns the bit of a tag, assigning the next free bit if it has none. Returns `None` if all 128 bits are taken.
    pub(crate) fn intern(&mut self, name: Name) -> Option<Tags> {
        let bit = self.bit(name).or_else(|| {
            (self.by_bit.len() < u128::BITS as usize).then(|| {
                self.by_bit.push((name.key(), name));
                self.by_bit.len() - 1
            })
        })?;

        Some(Tags(1 << bit))
    }

    /// Returns the set of these tags, leaving out any that has no bit.
    pub(crate) fn set_of(&self, names: &[Name]) -> Tags {
        Tags(names.iter().filter_map(|&name| self.bit(name)).fold(0, |all, bit| all | 1 << bit))
    }

    fn bit(&self, name: Name) -> Option<usize> {
        let key = name.key();
        self.by_bit.iter().position(|it| it.0 == key && it.1 == name)
    }

    pub(crate) fn has_state(&self, tags: Tags) -> bool {
        tags.intersects(Tags((1 << self.state_count) - 1))
    }

    pub(crate) fn names_in(&self, tags: Tags) -> impl Iterator<Item = Name> {
        self.by_bit.iter().enumerate().filter(move |(bit, _)| tags.0 >> bit & 1 == 1).map(|(_, &(_, name))| name)
    }
}

/// The tag tables of rooms and of inhabitants, whose bits are unrelated.
#[derive(Debug)]
pub(crate) struct TagTables {
    pub(crate) rooms: TagTable,
    pub(crate) inhabitants: TagTable,
}

impl TagTables {
    pub(crate) fn of(&self, holder_kind: HolderKind) -> &TagTable {
        if holder_kind == HolderKind::Inhabitant { &self.inhabitants } else { &self.rooms }
    }

    pub(crate) fn of_mut(&mut self, holder_kind: HolderKind) -> &mut TagTable {
        if holder_kind == HolderKind::Inhabitant { &mut self.inhabitants } else { &mut self.rooms }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: impl fmt::Display) -> Name {
        Name::from_words(format_args!("{text}"))
    }

    #[test]
    fn the_states_have_the_bits_of_their_constants() {
        let table = TagTable::new(HolderKind::Inhabitant);
        let states = [
            ("working", Tags::WORKING),
            ("unfed", Tags::UNFED),
            ("hungry", Tags::HUNGRY),
            ("scared", Tags::SCARED),
            ("away", Tags::AWAY),
            ("multitasking", Tags::MULTITASKING),
        ];
        for (state, bit) in states {
            assert_eq!(table.set_of(&[name(state)]), bit);
        }
        assert!(!TagTable::new(HolderKind::Room).contains(&name("hungry")));
    }

    #[test]
    fn a_tag_has_no_bit_until_it_is_interned() {
        let (mut table, magic) = (TagTable::new(HolderKind::Room), name("magic"));
        table.declare(magic, DocPath::Top, &mut Validator::default());
        assert_eq!(table.set_of(&[magic]), Tags::NONE);
        // Bit 0 is `working`.
        assert_eq!([table.intern(magic), table.intern(magic)], [Some(Tags(2)); 2]);
        assert_eq!(table.set_of(&[magic, name("other")]), Tags(2));
        assert_eq!(Vec::from_iter(table.names_in(Tags(3))), [name("working"), magic]);
    }

    #[test]
    fn a_table_has_128_bits_with_the_states() {
        let mut table = TagTable::new(HolderKind::Inhabitant);
        let interned = (0..200).filter_map(|number| table.intern(name(format_args!("tag-{number}"))));
        assert_eq!(interned.count(), 128 - 6);
    }

    #[test]
    fn a_state_cannot_be_declared_as_a_tag() {
        let mut validator = Validator::default();
        TagTable::new(HolderKind::Inhabitant).declare(name("scared"), DocPath::Top, &mut validator);
        assert_eq!(validator.into_problems().len(), 1);
    }
}
