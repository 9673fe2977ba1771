//! Values that are cached for each phase of the day, so that a change of phase recomputes nothing.
//!
//! Most values are the same in every phase, so each is stored once, with the set of phases in which it holds.

use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr};

use crate::{
    collections::{JaggedVec, set_bits},
    content::{Index, Phase},
};

/// A set of the phases of a day, as a bit mask. A day has at most eight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phases(u8);

impl Phases {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All eight phases, whether or not the calendar has so many.
    pub const ALL: Self = Self(u8::MAX);

    /// The set of one phase.
    #[inline]
    pub fn of(phase: Index<Phase>) -> Self {
        Self(1 << (phase.as_usize() % 8))
    }

    /// Whether `phase` is in the set.
    #[inline]
    pub fn has(self, phase: Index<Phase>) -> bool {
        self & Self::of(phase) != Self::NONE
    }

    /// The phases that are in this set and not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The phases in order of index.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Index<Phase>> {
        set_bits(self.0.into()).map(Index::new)
    }
}

impl BitAnd for Phases {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Phases {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Index<Phase>> for Phases {
    fn from_iter<I: IntoIterator<Item = Index<Phase>>>(phases: I) -> Self {
        phases.into_iter().map(Self::of).fold(Self::NONE, Self::bitor)
    }
}

/// A row for each owner, such as a room, of values with the phases in which they hold.
pub type PhaseTable<T> = JaggedVec<(Phases, T)>;

impl<T: Copy> PhaseTable<T> {
    /// The values that an owner has in one phase.
    #[inline]
    pub fn during(&self, owner: usize, phase: Index<Phase>) -> impl Iterator<Item = &T> {
        self.row(owner).iter().filter(move |it| it.0.has(phase)).map(|it| &it.1)
    }

    /// Every value that holds in one phase, with the index of its owner.
    #[inline]
    pub fn all_during(&self, phase: Index<Phase>) -> impl Iterator<Item = (usize, &T)> {
        self.iter().filter(move |it| it.1.0.has(phase)).map(|(owner, it)| (owner, &it.1))
    }

    /// The value that an owner has in one phase, or the default if it has none. It is for owners with at most one value
    /// in a phase.
    #[inline]
    pub fn at(&self, owner: usize, phase: Index<Phase>) -> T
    where
        T: Default,
    {
        self.during(owner, phase).next().copied().unwrap_or_default()
    }

    /// The phases in which `part` of an owner's value would differ if its row were replaced with `new`. It is for
    /// owners with at most one value in a phase.
    #[inline]
    pub fn changes<K: PartialEq>(&self, owner: usize, new: &[(Phases, T)], part: impl Fn(&T) -> K) -> Phases {
        let mut changed = Phases::NONE;
        for (phases, value) in new {
            let same = self.row(owner).iter().filter(|old| part(&old.1) == part(value));
            changed = changed | same.fold(*phases, |left, old| left.without(old.0));
        }
        changed
    }
}

/// Adds a value to a row that is being built. If the row has an equal value in other phases, the two are merged.
#[inline]
pub fn push_phased<T: PartialEq>(list: &mut Vec<(Phases, T)>, phases: Phases, value: T) {
    match list.iter_mut().find(|it| it.0 & phases == Phases::NONE && it.1 == value) {
        Some((known, _)) => *known = *known | phases,
        None => list.push((phases, value)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_phases_whose_value_differs_have_changed() {
        let (mut table, [day, dusk, night]) = (PhaseTable::default(), [0, 1, 2].map(|it| Phases::of(Index::new(it))));
        table.replace(1, &[(day | dusk, 5), (night, 7)]);
        assert_eq!([0, 1, 2].map(|phase| table.at(1, Index::new(phase))), [5, 5, 7]);
        assert_eq!(table.changes(1, &[(day, 5), (dusk | night, 7)], |&it| it), dusk);
        assert_eq!(table.changes(0, &[(day | night, 0)], |&it| it), day | night);
    }
}
