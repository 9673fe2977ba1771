//! Dependency tracking for milestones. A milestone is evaluated again only when something that its condition reads has
//! changed.

use core::ops::BitOr;

use blunderdark_kernel::simulation::Mask;

use crate::{
    entries::SubjectKind,
    rules::{
        condition::{Condition, Fact, Quantity, State, Test},
        deed::Deed,
        entry_mask::{EntryMask, required_entries},
    },
};

/// A set of things that have changed, or that a condition depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeMask {
    /// One bit for each resource. Resources whose indices are 64 apart share a bit.
    stocks: u64,
    /// One bit for each deed, from bit 0 up. The top three bits are `HORDE`, `DAY` and `SLOW_STATE`.
    topics: u64,
    /// The entries of the zombies that have been added, removed or changed.
    entries: EntryMask,
}

const _: () = assert!(Deed::ALL.len() <= 61);

impl ChangeMask {
    /// State that changes rarely: everything that a cached rate may depend on, such as the level, the weather and the
    /// buildings, and the record of what the farm has had.
    pub(crate) const SLOW_STATE: Self = Self::topic(63);
    pub(crate) const DAY: Self = Self::topic(62);
    /// Which zombies exist, which entries they have, and which of them are in the Crypt.
    const HORDE: Self = Self::topic(61);

    const fn topic(bit: u32) -> Self {
        Self { stocks: 0, topics: 1 << bit, entries: EntryMask::NONE }
    }

    /// Returns the change made by adding, removing or altering a zombie that has these entries.
    pub(crate) fn zombie(entries: EntryMask) -> Self {
        Self { entries, ..Self::HORDE }
    }

    pub(crate) fn deed(deed: Deed) -> Self {
        Self::topic(deed as u32)
    }

    pub(crate) fn stocks(stocks: u64) -> Self {
        Self { stocks, ..Self::default() }
    }

    /// Returns what a test of the farm reads, or `None` if it reads something whose changes are not tracked.
    pub(crate) fn dependencies(test: &Test) -> Option<Self> {
        use Quantity::*;
        match &test.fact {
            Fact::Phase(_)
            | Fact::Season(_)
            | Fact::Has(_)
            | Fact::Every(_)
            | Fact::Discovered(_)
            | Fact::Built(_)
            | Fact::RatingCeiling(_)
            | Fact::Compare(Level | Ground(_), _) => Some(Self::SLOW_STATE),
            Fact::Compare(Day, _) => Some(Self::DAY),
            Fact::Compare(Stock(resource), _) => Some(Self::stocks(1_u64.rotate_left(resource.as_usize() as u32))),
            Fact::Compare(Seeds, _) => Some(Self::stocks(u64::MAX)),
            &Fact::Compare(Done(deed), _) => Some(Self::deed(deed)),
            Fact::Count(kind, that, _) => Self::dependencies_of_count(*kind, that),
            Fact::Against(_)
            | Fact::Is(..)
            | Fact::State(_)
            | Fact::Doing(_)
            | Fact::Near(..)
            | Fact::On(_)
            | Fact::NecromancerWithin(_)
            | Fact::Compare(Rating | Squad | Kinds | Losses | OwnLevel | Happiness | Wounds, _) => None,
        }
    }

    /// Returns what a count reads, if its filter has only the tests that are listed here. A count with any other test
    /// is evaluated every time, which is always correct.
    fn dependencies_of_count(kind: SubjectKind, that: &Condition) -> Option<Self> {
        use State::{Fused, Mutated, Stored};
        match kind {
            SubjectKind::Building => {
                (!that.any_test(|it| !matches!(it.fact, Fact::Is(..)))).then_some(Self::SLOW_STATE)
            }
            SubjectKind::Zombie => {
                let is_tracked = |it: &Test| matches!(it.fact, Fact::Is(..) | Fact::State(Mutated | Fused | Stored));
                (!that.any_test(|it| !is_tracked(it)))
                    .then(|| required_entries(that).map_or(Self::HORDE, |entries| Self { entries, ..Self::default() }))
            }
            SubjectKind::Farm | SubjectKind::Goods | SubjectKind::Crop => None,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unrelated_changes_do_not_intersect() {
        let topics = [ChangeMask::SLOW_STATE, ChangeMask::DAY, ChangeMask::HORDE, ChangeMask::stocks(1)];
        let all = || topics.into_iter().chain(Deed::ALL.iter().map(|&deed| ChangeMask::deed(deed))).enumerate();
        for (i, one) in all() {
            for (j, other) in all() {
                assert_eq!(one.intersects(other), i == j, "{i} and {j}");
            }
        }
    }

    #[test]
    fn a_zombie_invalidates_the_horde_and_its_own_entries() {
        let change = ChangeMask::zombie(EntryMask::of(9));
        let reads = |entry| ChangeMask { entries: EntryMask::of(entry), ..ChangeMask::default() };
        assert!(change.intersects(ChangeMask::HORDE));
        assert!(change.intersects(reads(9)));
        assert!(!change.intersects(reads(10)));
    }
}
