//! Bit sets of zombies, crops or buildings, by their indices in the list that holds them.

use blunderdark_kernel::collections::set_bits;
use tinyvec::TinyVec;

/// A subset of 64 consecutive indices. Bit `n` of `members` stands for the index `64 * number + n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EntityChunk {
    pub(super) number: usize,
    pub(super) members: u64,
}

impl EntityChunk {
    /// The number of indices that a chunk covers.
    pub(crate) const SIZE: usize = u64::BITS as usize;

    /// The chunk whose only member is `index`.
    pub(crate) fn of(index: usize) -> Self {
        Self { number: index / Self::SIZE, members: 1 << (index % Self::SIZE) }
    }

    /// The chunks that cover every index of a list of this length.
    pub(crate) fn all(length: usize) -> impl Iterator<Item = Self> {
        let members = move |number| u64::MAX >> Self::SIZE.saturating_sub(length - number * Self::SIZE);
        (0..length.div_ceil(Self::SIZE)).map(move |number| Self { number, members: members(number) })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.members == 0
    }

    pub(crate) fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    /// Whether `index` is a member. It must be in the range that this chunk covers.
    pub(crate) fn has(self, index: usize) -> bool {
        self.members & Self::of(index).members != 0
    }

    /// The set difference. Both chunks must cover the same range.
    pub(crate) fn without(self, other: Self) -> Self {
        Self { members: self.members & !other.members, ..self }
    }

    /// Returns this chunk if `holds` is true, and otherwise an empty chunk of the same range.
    pub(crate) fn only_if(self, holds: bool) -> Self {
        Self { members: if holds { self.members } else { 0 }, ..self }
    }

    /// The members, in ascending order.
    #[inline]
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        set_bits(self.members).map(move |bit| self.number * Self::SIZE + bit)
    }

    /// Keeps the members that pass a test, which is called in ascending order.
    #[inline]
    pub(crate) fn filter(self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        let mut kept = self.only_if(false);
        for index in self.indices() {
            if is_kept(index) {
                kept.members |= Self::of(index).members;
            }
        }
        kept
    }

    /// Keeps the members whose items in `list` pass a test. To avoid branches it also tests the items between the
    /// members, so the test should be cheap.
    #[inline]
    pub(crate) fn scan<T>(self, list: &[T], is_kept: impl Fn(&T) -> bool) -> Self {
        let (first, end) = (self.members.trailing_zeros(), u64::BITS - self.members.leading_zeros());
        let Some(span) = list[self.number * Self::SIZE..].get(first as usize..end as usize) else { return self };
        let kept = span.iter().rfold(0, |kept, it| 2 * kept + u64::from(is_kept(it)));
        Self { members: self.members & kept << first, ..self }
    }
}

/// A set of indices into one list, stored as its non-empty chunks.
#[derive(Debug, Default)]
pub(crate) struct EntitySet(TinyVec<[EntityChunk; 4]>);

impl EntitySet {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.chunks().map(EntityChunk::len).sum()
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = EntityChunk> {
        self.0.iter().copied()
    }

    pub(crate) fn indices(&self) -> impl Iterator<Item = usize> {
        self.chunks().flat_map(EntityChunk::indices)
    }

    /// Keeps the members that pass a test, which is called in ascending order.
    pub(crate) fn filter(&self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        self.chunks().map(|chunk| chunk.filter(&mut is_kept)).collect()
    }
}

impl FromIterator<EntityChunk> for EntitySet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = EntityChunk>>(chunks: I) -> Self {
        let mut set = Self::default();
        for chunk in chunks {
            if !chunk.is_empty() {
                set.0.push(chunk);
            }
        }
        set
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn indices(chunk: EntityChunk) -> Vec<usize> {
        chunk.indices().collect()
    }

    #[test]
    fn a_list_is_cut_into_chunks_of_64() {
        let lengths = |length| Vec::from_iter(EntityChunk::all(length).map(EntityChunk::len));
        assert_eq!(lengths(0), [0; 0]);
        assert_eq!(lengths(64), [64]);
        assert_eq!(lengths(130), [64, 64, 2]);
    }

    #[test]
    fn a_chunk_gives_indices_into_the_whole_list() {
        assert_eq!(EntityChunk::of(130), EntityChunk { number: 2, members: 0b100 });
        let chunk = EntityChunk { number: 1, members: 0b1011 };
        assert_eq!(indices(chunk), [64, 65, 67]);
        assert_eq!([65, 66].map(|index| chunk.has(index)), [true, false]);
        assert_eq!(indices(chunk.without(EntityChunk::of(65))), [64, 67]);
    }

    #[test]
    fn scan_keeps_only_members_that_pass() {
        let list = Vec::from_iter(0..128_u32);
        let chunk = EntityChunk { number: 1, members: 1 << 63 | 0b11100 };
        assert_eq!(indices(chunk.scan(&list, |it| it % 2 == 1)), [67, 127]);
        assert!(chunk.only_if(false).scan(&list, |_| true).is_empty());
    }

    #[test]
    fn a_set_is_filtered_in_ascending_order_and_drops_empty_chunks() {
        let mut asked = Vec::new();
        let set = EntitySet::from_iter([3, 70, 200].map(EntityChunk::of)).filter(|index| {
            asked.push(index);
            index != 70
        });
        assert_eq!(asked, [3, 70, 200]);
        assert_eq!(Vec::from_iter(set.indices()), [3, 200]);
        assert_eq!((set.len(), set.chunks().count()), (2, 2));
        assert!(set.filter(|_| false).is_empty());
    }
}
