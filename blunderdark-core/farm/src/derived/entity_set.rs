//! Sets of zombies, crops or buildings, by their places.

use blunderdark_kernel::collections::ones;
use tinyvec::TinyVec;

/// Some of the places on one page of a roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EntityChunk {
    pub(super) number: usize,
    pub(super) members: u64,
}

impl EntityChunk {
    /// How many places a page has.
    pub(crate) const SIZE: usize = u64::BITS as usize;

    pub(crate) fn of(index: usize) -> Self {
        Self { number: index / Self::SIZE, members: 1 << (index % Self::SIZE) }
    }

    /// Every place in a roster of this length.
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

    /// For a place on its page.
    pub(crate) fn has(self, index: usize) -> bool {
        self.members & Self::of(index).members != 0
    }

    /// For another on the same page.
    pub(crate) fn without(self, other: Self) -> Self {
        Self { members: self.members & !other.members, ..self }
    }

    pub(crate) fn only_if(self, holds: bool) -> Self {
        Self { members: if holds { self.members } else { 0 }, ..self }
    }

    /// From the least.
    #[inline]
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        ones(self.members).map(move |bit| self.number * Self::SIZE + bit)
    }

    /// Asks of each place in turn, from the least.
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

    /// The same for a question so quick that it is best asked of those between the members too.
    #[inline]
    pub(crate) fn scan<T>(self, list: &[T], is_kept: impl Fn(&T) -> bool) -> Self {
        let (first, end) = (self.members.trailing_zeros(), u64::BITS - self.members.leading_zeros());
        let Some(span) = list[self.number * Self::SIZE..].get(first as usize..end as usize) else { return self };
        let kept = span.iter().rfold(0, |kept, it| 2 * kept + u64::from(is_kept(it)));
        Self { members: self.members & kept << first, ..self }
    }
}

/// Any places in one roster, in batches of which none is empty.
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

    /// Asks of each place in turn, from the least.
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
