//! The sources under which the ledger books income and spending.

use alloc::sync::Arc;

use blunderdark_kernel::content::Index;

use crate::{content::Content, rules::entry::Entry};

/// Where an amount came from or went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Building,
    Upgrades,
    Repairs,
    Recruiting,
    Research,
    Meals,
    Refunds,
    Digging,
    Fusion,
    Traps,
    /// What a sacking took.
    Invaders,
    Loot,
    /// A kind of room for what its workers make, or whatever has the rule that gave or took.
    Entry(Index<Entry>),
}

impl Source {
    const PLAIN: [Self; 12] = [
        Self::Building,
        Self::Upgrades,
        Self::Repairs,
        Self::Recruiting,
        Self::Research,
        Self::Meals,
        Self::Refunds,
        Self::Digging,
        Self::Fusion,
        Self::Traps,
        Self::Invaders,
        Self::Loot,
    ];

    pub(crate) fn id(self, content: &Content) -> &str {
        match self {
            Self::Building => "building",
            Self::Upgrades => "upgrades",
            Self::Repairs => "repairs",
            Self::Recruiting => "recruiting",
            Self::Research => "research",
            Self::Meals => "meals",
            Self::Refunds => "refunds",
            Self::Digging => "digging",
            Self::Fusion => "fusion",
            Self::Traps => "traps",
            Self::Invaders => "invaders",
            Self::Loot => "loot",
            Self::Entry(entry) => &content.entries[entry].id,
        }
    }

    /// The same, with no copy where the content has the text already.
    pub(crate) fn shared_id(self, content: &Content) -> Arc<str> {
        if let Self::Entry(entry) = self { content.entries[entry].id.clone() } else { self.id(content).into() }
    }

    pub(crate) fn all(content: &Content) -> impl Iterator<Item = Self> {
        Self::PLAIN.into_iter().chain((0..content.entries.len()).map(|index| Self::Entry(Index::new(index))))
    }
}
