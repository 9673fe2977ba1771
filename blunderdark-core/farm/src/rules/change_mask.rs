//! What conditions read, so that a milestone is asked about only when its answer may have changed.

use core::ops::BitOr;

use blunderdark_kernel::simulation::Mask;

use crate::rules::{
    condition::{Fact, State, Test},
    deed::Deed,
    entry_mask::{EntryMask, required_entries},
    stat::SubjectKind,
};

/// Things that have changed, or that something reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeMask {
    /// Resources that are 64 apart share a bit.
    stocks: u64,
    /// The deeds, and from the top, the topics.
    topics: u64,
    /// The entries of zombies who have come, gone or changed.
    entries: EntryMask,
}

const _: () = assert!(Deed::ALL.len() <= 61);

impl ChangeMask {
    /// All on which a rate may depend, such as the level, the weather and the buildings, and all that the farm has had.
    pub(crate) const SLOW_STATE: Self = Self::topic(63);
    pub(crate) const DAY: Self = Self::topic(62);
    /// Which zombies there are, what they are and have, and which are in the Crypt.
    const HORDE: Self = Self::topic(61);

    const fn topic(bit: u32) -> Self {
        Self { stocks: 0, topics: 1 << bit, entries: EntryMask::NONE }
    }

    /// A zombie with these entries has come, gone or changed.
    pub(crate) fn zombie(entries: EntryMask) -> Self {
        Self { entries, ..Self::HORDE }
    }

    pub(crate) fn deed(deed: Deed) -> Self {
        Self::topic(deed as u32)
    }

    pub(crate) fn stocks(stocks: u64) -> Self {
        Self { stocks, ..Self::default() }
    }

    /// What a test of the farm reads, unless there is never news of some of that.
    pub(crate) fn of(test: &Test) -> Option<Self> {
        use State::*;
        Some(match &test.fact {
            Fact::Phase(_) | Fact::Season(_) | Fact::Level(_) | Fact::Built(_) | Fact::Ground(..) => Self::SLOW_STATE,
            Fact::Has(_) | Fact::Discovered(_) | Fact::Every(_) | Fact::RatingCeiling(_) => Self::SLOW_STATE,
            Fact::Day(_) => Self::DAY,
            Fact::Stock(resource, _) => Self::stocks(1_u64.rotate_left(resource.as_usize() as u32)),
            Fact::Seeds(_) => Self::stocks(u64::MAX),
            &Fact::Done(deed, _) => Self::deed(deed),
            Fact::Count(SubjectKind::Building, that, _) if !that.any_test(|it| !matches!(it.fact, Fact::Is(..))) => {
                Self::SLOW_STATE
            }
            Fact::Count(SubjectKind::Zombie, that, _)
                if !that.any_test(|it| !matches!(it.fact, Fact::Is(..) | Fact::State(Mutated | Fused | Stored))) =>
            {
                required_entries(that).map_or(Self::HORDE, |entries| Self { entries, ..Self::default() })
            }
            _ => return None,
        })
    }
}

impl BitOr for ChangeMask {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            stocks: self.stocks | other.stocks,
            topics: self.topics | other.topics,
            entries: self.entries | other.entries,
        }
    }
}

impl Mask for ChangeMask {
    #[inline]
    fn intersects(self, other: Self) -> bool {
        self.stocks & other.stocks | self.topics & other.topics != 0 || self.entries.intersects(other.entries)
    }
}
