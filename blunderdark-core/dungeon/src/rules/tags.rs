//! What things are, as bit sets.

use alloc::{collections::BTreeSet, format, vec::Vec};
use core::{fmt, ops};

use blunderdark_kernel::{
    collections::Gather,
    content::{DocPath, Validator},
    values::{Digest, Name},
};
use serde::{Deserialize, Serialize};

/// What sort of thing holds a rule or has a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Bearer {
    Room,
    Inhabitant,
    // A skipped variant must be last, or binary formats number the others wrongly.
    #[serde(skip)]
    Dungeon,
}

impl fmt::Display for Bearer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dungeon => "the dungeon",
            Self::Room => "a room",
            Self::Inhabitant => "an inhabitant",
        })
    }
}

/// A set of the words that conditions ask about: ids, tags and states alike.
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

    /// Those of an inhabitant's that no aspect gives.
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
const STATES: [&str; 6] = ["working", "unfed", "hungry", "scared", "away", "multitasking"];

/// The words for one sort of bearer. A word gets a bit only when a condition asks about it.
#[derive(Debug)]
pub(crate) struct Lexicon {
    /// Each word comes after its hash, which is quicker to compare.
    known: BTreeSet<(Digest, Name)>,
    /// By bit.
    asked: Vec<(Digest, Name)>,
    states: usize,
}

impl Lexicon {
    pub(crate) fn new(bearer: Bearer) -> Self {
        let states = if bearer == Bearer::Inhabitant { STATES.len() } else { 1 };
        let words = STATES[..states].iter().map(|state| Name::of(format_args!("{state}"))).map(|it| (it.key(), it));
        Self { known: words.clone().gather(), asked: words.collect(), states }
    }

    pub(crate) fn learn(&mut self, word: Name, at: DocPath<'_>, validator: &mut Validator) {
        if STATES.contains(&word.as_str()) {
            validator.report(at, format!("`{word}` is a state that the game keeps, so it can't be an id or a tag"));
        }
        self.known.insert((word.key(), word));
    }

    pub(crate) fn knows(&self, word: &Name) -> bool {
        self.known.contains(&(word.key(), *word))
    }

    pub(crate) fn known(&self) -> impl Iterator<Item = Name> {
        self.known.iter().map(|&(_, word)| word).gather::<BTreeSet<_>>().into_iter()
    }

    /// The bit for a word that a condition asks about, unless all bits are taken.
    pub(crate) fn ask(&mut self, word: Name) -> Option<Tags> {
        let bit = self.bit(word).or_else(|| {
            (self.asked.len() < u128::BITS as usize).then(|| {
                self.asked.push((word.key(), word));
                self.asked.len() - 1
            })
        })?;

        Some(Tags(1 << bit))
    }

    pub(crate) fn tags(&self, words: &[Name]) -> Tags {
        Tags(words.iter().filter_map(|&word| self.bit(word)).fold(0, |all, bit| all | 1 << bit))
    }

    fn bit(&self, word: Name) -> Option<usize> {
        let key = word.key();
        self.asked.iter().position(|it| it.0 == key && it.1 == word)
    }

    pub(crate) fn has_state(&self, tags: Tags) -> bool {
        tags.intersects(Tags((1 << self.states) - 1))
    }

    pub(crate) fn words(&self, tags: Tags) -> impl Iterator<Item = Name> {
        self.asked.iter().enumerate().filter(move |(bit, _)| tags.0 >> bit & 1 == 1).map(|(_, &(_, word))| word)
    }
}

/// The words for rooms and the words for inhabitants.
#[derive(Debug)]
pub(crate) struct Lexicons {
    pub(crate) rooms: Lexicon,
    pub(crate) inhabitants: Lexicon,
}

impl Lexicons {
    pub(crate) fn of(&self, bearer: Bearer) -> &Lexicon {
        if bearer == Bearer::Inhabitant { &self.inhabitants } else { &self.rooms }
    }

    pub(crate) fn of_mut(&mut self, bearer: Bearer) -> &mut Lexicon {
        if bearer == Bearer::Inhabitant { &mut self.inhabitants } else { &mut self.rooms }
    }
}
