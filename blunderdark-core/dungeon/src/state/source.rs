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
    /// What invaders took when they sacked a room.
    Invaders,
    Loot,
    /// The kind of room whose workers made the amount, or the entry whose rule gave or took it.
    Entry(Index<Entry>),
}

impl Source {
    /// Every source that is not an entry.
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

    /// Returns the [id](Self::id) as an `Arc`. An entry's id is shared with the content instead of being copied.
    pub(crate) fn shared_id(self, content: &Content) -> Arc<str> {
        if let Self::Entry(entry) = self { content.entries[entry].id.clone() } else { self.id(content).into() }
    }

    pub(crate) fn all(content: &Content) -> impl Iterator<Item = Self> {
        Self::PLAIN.into_iter().chain((0..content.entries.len()).map(|index| Self::Entry(Index::new(index))))
    }
}
