//! A growable bit set.

use core::iter;

use tinyvec::TinyVec;

/// A set of indices, with one bit for each. It needs no allocation while they are all below 448.
#[derive(Clone, Debug, Default)]
pub struct BitSet(TinyVec<[u64; 7]>);

/// The positions of the set bits of a word, in ascending order.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(index)
    })
}

impl BitSet {
    /// The set of every index below `end`.
    pub fn below(end: usize) -> Self {
        let last = (!end.is_multiple_of(64)).then(|| (1 << (end % 64)) - 1);
        Self(iter::repeat_n(u64::MAX, end / 64).chain(last).collect())
    }

    /// Whether `index` is in the set.
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Adds `index` to the set.
    #[inline]
    pub fn insert(&mut self, index: usize) {
        match self.0.get_mut(index / 64) {
            Some(word) => *word |= 1 << (index % 64),
            None => self.grow_to(index),
        }
    }

    #[cold]
    fn grow_to(&mut self, index: usize) {
        self.0.resize(index / 64, 0);
        self.0.push(1 << (index % 64));
    }

    /// Removes `index`, if it is in the set.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        if let Some(word) = self.0.get_mut(index / 64) {
            *word &= !(1 << (index % 64));
        }
    }

    /// The indices that are in exactly one of the two sets.
    pub fn symmetric_difference(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own ^= other);
        self
    }

    /// Removes `index` and lowers each greater index by one, to mirror a removal from the list that the set refers to.
    pub fn remove_and_shift(&mut self, index: usize) {
        *self = self.iter().filter(|&it| it != index).map(|it| it - usize::from(it > index)).collect();
    }

    /// Removes and returns the least index.
    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        let (word_index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let index = 64 * word_index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index)
    }

    /// The least index in the set that is at least `least`.
    #[inline]
    pub fn first_from(&self, least: usize) -> Option<usize> {
        let (words, mut word_index) = (self.0.as_slice(), least / 64);
        let mut word = words.get(word_index)? & u64::MAX << (least % 64);
        while word == 0 {
            word_index += 1;
            word = *words.get(word_index)?;
        }
        Some(64 * word_index + word.trailing_zeros() as usize)
    }

    /// The indices in ascending order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut words, mut word, mut end) = (self.0.iter(), 0_u64, 0);
        iter::from_fn(move || {
            while word == 0 {
                (word, end) = (*words.next()?, end + 64);
            }
            let index = end - 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index)
        })
    }

    /// The bitwise OR of all words, so that bit `index % 64` is set for each index. It serves as a one-word Bloom
    /// filter.
    pub fn folded(&self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut bits = Self::default();
        indices.into_iter().for_each(|index| bits.insert(index));
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_come_out_in_order_across_words() {
        let mut bits = BitSet::below(2);
        [500, 64, 63].into_iter().for_each(|index| bits.insert(index));
        bits.remove(1);
        assert!(bits.iter().eq([0, 63, 64, 500]));
        assert_eq!([1, 64, 65, 501].map(|least| bits.first_from(least)), [Some(63), Some(64), Some(500), None]);
        assert!(BitSet::from_iter([1, 63]).symmetric_difference(&bits).iter().eq([0, 1, 64, 500]));
        bits.remove_and_shift(63);
        assert!(iter::from_fn(|| bits.pop_first()).eq([0, 63, 499]));
    }
}
