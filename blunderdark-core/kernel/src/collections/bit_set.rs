//! A growable bit set.

use core::iter;

use tinyvec::TinyVec;

/// A set of indices, with one bit for each. It needs no allocation while they are all below 448.
#[derive(Clone, Debug, Default)]
pub struct BitSet(TinyVec<[u64; 7]>);

/// The positions of the set bits of a word, in ascending order.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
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
    pub fn contains(&self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    /// Adds `index` to the set.
    #[inline]
    pub fn insert(&mut self, place: usize) {
        match self.0.get_mut(place / 64) {
            Some(word) => *word |= 1 << (place % 64),
            None => self.grow_to(place),
        }
    }

    #[cold]
    fn grow_to(&mut self, place: usize) {
        self.0.resize(place / 64, 0);
        self.0.push(1 << (place % 64));
    }

    /// Removes `index`, if it is in the set.
    #[inline]
    pub fn remove(&mut self, place: usize) {
        if let Some(word) = self.0.get_mut(place / 64) {
            *word &= !(1 << (place % 64));
        }
    }

    /// The indices that are in exactly one of the two sets.
    pub fn symmetric_difference(mut self, other: &Self) -> Self {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own ^= other);
        self
    }

    /// Removes `index` and lowers each greater index by one, to mirror a removal from the list that the set refers to.
    pub fn remove_and_shift(&mut self, place: usize) {
        *self = self.iter().filter(|&it| it != place).map(|it| it - usize::from(it > place)).collect();
    }

    /// Removes and returns the least index.
    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        let (nth, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let place = 64 * nth + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(place)
    }

    /// The least index in the set that is at least `least`.
    #[inline]
    pub fn first_from(&self, least: usize) -> Option<usize> {
        let (words, mut nth) = (self.0.as_slice(), least / 64);
        let mut word = words.get(nth)? & u64::MAX << (least % 64);
        while word == 0 {
            nth += 1;
            word = *words.get(nth)?;
        }
        Some(64 * nth + word.trailing_zeros() as usize)
    }

    /// The indices in ascending order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut words, mut word, mut end) = (self.0.iter(), 0_u64, 0);
        iter::from_fn(move || {
            while word == 0 {
                (word, end) = (*words.next()?, end + 64);
            }
            let place = end - 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(place)
        })
    }

    /// The bitwise OR of all words, so that bit `index % 64` is set for each index. It serves as a one-word Bloom
    /// filter.
    pub fn folded(&self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let mut bits = Self::default();
        places.into_iter().for_each(|place| bits.insert(place));
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_come_out_in_order_across_words() {
        let mut bits = BitSet::below(2);
        [500, 64, 63].into_iter().for_each(|place| bits.insert(place));
        bits.remove(1);
        assert!(bits.iter().eq([0, 63, 64, 500]));
        assert_eq!([1, 64, 65, 501].map(|least| bits.first_from(least)), [Some(63), Some(64), Some(500), None]);
        assert!(BitSet::from_iter([1, 63]).symmetric_difference(&bits).iter().eq([0, 1, 64, 500]));
        bits.remove_and_shift(63);
        assert!(iter::from_fn(|| bits.pop_first()).eq([0, 63, 499]));
    }
}
