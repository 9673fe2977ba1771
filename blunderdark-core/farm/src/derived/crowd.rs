//! Sets of zombies, crops or buildings, by their places.

use blunderdark_kernel::collections::ones;
use tinyvec::TinyVec;

/// Some of the places on one page of a roster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Batch {
    pub(super) page: usize,
    pub(super) members: u64,
}

impl Batch {
    /// How many places a page has.
    pub(crate) const PAGE: usize = u64::BITS as usize;

    pub(crate) fn of(place: usize) -> Self {
        Self { page: place / Self::PAGE, members: 1 << (place % Self::PAGE) }
    }

    /// Every place in a roster of this length.
    pub(crate) fn all(length: usize) -> impl Iterator<Item = Self> {
        let members = move |page| u64::MAX >> Self::PAGE.saturating_sub(length - page * Self::PAGE);
        (0..length.div_ceil(Self::PAGE)).map(move |page| Self { page, members: members(page) })
    }

    pub(crate) fn is_empty(self) -> bool {
        self.members == 0
    }

    pub(crate) fn len(self) -> usize {
        self.members.count_ones() as usize
    }

    /// For a place on its page.
    pub(crate) fn has(self, place: usize) -> bool {
        self.members & Self::of(place).members != 0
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
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        ones(self.members).map(move |line| self.page * Self::PAGE + line)
    }

    /// Asks of each place in turn, from the least.
    #[inline]
    pub(crate) fn filter(self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        let mut kept = self.only_if(false);
        for place in self.places() {
            if is_kept(place) {
                kept.members |= Self::of(place).members;
            }
        }
        kept
    }

    /// The same for a question so quick that it is best asked of those between the members too.
    #[inline]
    pub(crate) fn scan<T>(self, roster: &[T], is_kept: impl Fn(&T) -> bool) -> Self {
        let (first, end) = (self.members.trailing_zeros(), u64::BITS - self.members.leading_zeros());
        let Some(span) = roster[self.page * Self::PAGE..].get(first as usize..end as usize) else { return self };
        let kept = span.iter().rfold(0, |kept, it| 2 * kept + u64::from(is_kept(it)));
        Self { members: self.members & kept << first, ..self }
    }
}

/// Any places in one roster, in batches of which none is empty.
#[derive(Debug, Default)]
pub(crate) struct Crowd(TinyVec<[Batch; 4]>);

impl Crowd {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.batches().map(Batch::len).sum()
    }

    pub(crate) fn batches(&self) -> impl Iterator<Item = Batch> {
        self.0.iter().copied()
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = usize> {
        self.batches().flat_map(Batch::places)
    }

    /// Asks of each place in turn, from the least.
    pub(crate) fn filter(&self, mut is_kept: impl FnMut(usize) -> bool) -> Self {
        self.batches().map(|batch| batch.filter(&mut is_kept)).collect()
    }
}

impl FromIterator<Batch> for Crowd {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Batch>>(batches: I) -> Self {
        let mut crowd = Self::default();
        for batch in batches {
            if !batch.is_empty() {
                crowd.0.push(batch);
            }
        }
        crowd
    }
}
