//! A quick way to tell that something has none of some entries, or of some stats.

use core::{iter, ops::BitOr};

use crate::rules::condition::{Condition, Fact, Test};

/// A bit for each of some numbers, where numbers that are 128 apart share one. Two sets that have nothing in common nearly
/// always have no bit in common either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(Rust, packed(8))]
pub(crate) struct Marks(u128);

impl Marks {
    pub(crate) const NONE: Self = Self(0);
    /// So many numbers in a row have a bit each.
    pub(crate) const DISTINCT: usize = u128::BITS as usize;

    #[inline]
    pub(crate) fn of(number: usize) -> Self {
        Self(1 << (number % Self::DISTINCT))
    }

    #[inline]
    pub(crate) fn has(self, number: usize) -> bool {
        let half = if number % Self::DISTINCT < 64 { self.0 as u64 } else { (self.0 >> 64) as u64 };
        half >> (number % 64) & 1 == 1
    }

    /// From the least, and all below [`Marks::DISTINCT`].
    #[inline]
    pub(crate) fn numbers(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        iter::from_fn(move || {
            let number = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(number)
        })
    }

    #[inline]
    pub(crate) fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Marks {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<usize> for Marks {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().map(Self::of).fold(Self::default(), Self::bitor)
    }
}

/// The entries of which a subject must have one if this is to hold of it, where that can be told.
pub(crate) fn needed_marks(condition: &Condition) -> Option<Marks> {
    match condition {
        Condition::Test(Test { fact: Fact::Is(_, marks), .. }) => Some(*marks),
        Condition::All(parts) => parts.iter().find_map(needed_marks),
        Condition::Any(parts) => parts.iter().try_fold(Marks::NONE, |all, part| Some(all | needed_marks(part)?)),
        _ => None,
    }
}
