//! A 128-bit mask of entries. Like a Bloom filter, it shows quickly that a subject has none of some entries.

use core::{iter, ops::BitOr};

use crate::rules::condition::{Condition, Fact, Test};

/// A set of entry indices, with one bit for each index modulo 128. Masks that don't intersect prove that their sets are
/// disjoint, but masks that do intersect may be a false positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EntryMask(u128);

impl EntryMask {
    pub(crate) const NONE: Self = Self(0);
    /// The number of bits. Any run of this many consecutive indices has a distinct bit for each.
    pub(crate) const BITS: usize = u128::BITS as usize;

    #[inline]
    pub(crate) fn of(number: usize) -> Self {
        Self(1 << (number % Self::BITS))
    }

    #[inline]
    pub(crate) fn has(self, number: usize) -> bool {
        let half = if number % Self::BITS < 64 { self.0 as u64 } else { (self.0 >> 64) as u64 };
        half >> (number % 64) & 1 == 1
    }

    /// Iterates over the positions of the set bits in ascending order. All are below [`EntryMask::BITS`].
    #[inline]
    pub(crate) fn bits(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        iter::from_fn(move || {
            let number = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(number)
        })
    }

    #[inline]
    pub(crate) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for EntryMask {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<usize> for EntryMask {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().map(Self::of).fold(Self::default(), Self::bitor)
    }
}

/// Returns a mask of entries, at least one of which a subject must have for `condition` to hold. It returns `None` if
/// the condition implies no such set.
pub(crate) fn required_entries(condition: &Condition) -> Option<EntryMask> {
    match condition {
        Condition::Test(Test { fact: Fact::Is(_, mask), .. }) => Some(*mask),
        Condition::All(parts) => parts.iter().find_map(required_entries),
        Condition::Any(parts) => {
            parts.iter().try_fold(EntryMask::NONE, |all, part| Some(all | required_entries(part)?))
        }
        Condition::Test(_) | Condition::Not(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn both_halves_of_a_mask_hold_bits() {
        let mask = EntryMask::from_iter([127, 0, 64, 63]);
        assert_eq!(Vec::from_iter(mask.bits()), [0, 63, 64, 127]);
        assert_eq!([0, 1, 63, 64, 65, 127].map(|it| mask.has(it)), [true, false, true, true, false, true]);
    }

    #[test]
    fn entries_128_apart_share_a_bit() {
        assert_eq!(EntryMask::of(200), EntryMask::of(72));
        assert!(EntryMask::of(72).has(200));
        assert!(!EntryMask::of(72).intersects(EntryMask::of(136)));
    }
}
