//! What is kept for a holder and a piece of content, such as what rules remember.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops::Range};

use super::{table::Index, time::Tick};

/// What one rule remembers for one holder. It outlasts the rule's coming and going, so nothing can be rolled
/// twice or cooled early by dropping a rule and taking it up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memo {
    /// How many generators it has used, which is the last part of the next one's key.
    pub(crate) rolls: u32,
    /// When its cooldown ends.
    pub(crate) ready: Tick,
    /// When it next takes effect, if it repeats and is held now.
    pub(crate) due: Option<Tick>,
    /// Whether its switch has been turned from where it starts.
    pub(crate) flipped: bool,
}

/// Something that can stand as a number, in the same order. Tables are kept by such numbers, which are quick to compare.
pub(crate) trait Ranked: Copy {
    fn rank(self) -> u64;
    fn of_rank(rank: u64) -> Self;
}

/// Where one holder has all the rules.
impl Ranked for () {
    fn rank(self) -> u64 {
        0
    }

    fn of_rank(_: u64) {}
}

/// A holder with a piece of content. The holder's rank must be below 2^48.
impl<H: Ranked, T> Ranked for (H, Index<T>) {
    #[inline]
    fn rank(self) -> u64 {
        self.0.rank() << 16 | self.1.place() as u64
    }

    #[inline]
    fn of_rank(rank: u64) -> Self {
        (H::of_rank(rank >> 16), Index::new((rank as u16).into()))
    }
}

/// Values in order of holder and of the content `C` that they are about.
#[derive(Debug)]
pub(crate) struct Memory<H, C, V = Memo> {
    ranks: Vec<u64>,
    values: Vec<V>,
    /// Where a search looks first, since most are for the value that was last changed.
    bookmark: usize,
    /// It rises whenever places shift.
    edition: u64,
    keys: PhantomData<(H, Index<C>)>,
}

impl<H, C, V> Default for Memory<H, C, V> {
    fn default() -> Self {
        Self { ranks: Vec::new(), values: Vec::new(), bookmark: 0, edition: 0, keys: PhantomData }
    }
}

impl<H, C, V: Clone> Clone for Memory<H, C, V> {
    fn clone(&self) -> Self {
        Self { ranks: self.ranks.clone(), values: self.values.clone(), ..*self }
    }
}

impl<H: Ranked, C, V: Copy + Default> Memory<H, C, V> {
    #[inline]
    fn place(&self, holder: H, about: Index<C>) -> Result<usize, usize> {
        let rank = (holder, about).rank();
        if self.ranks.get(self.bookmark) == Some(&rank) { Ok(self.bookmark) } else { self.search(rank) }
    }

    #[inline(never)]
    fn search(&self, rank: u64) -> Result<usize, usize> {
        self.ranks.binary_search(&rank)
    }

    /// Whoever keeps places must forget them when this is another.
    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// Says where the next value that is asked for is likely to be.
    pub(crate) fn open_at(&mut self, place: usize) {
        self.bookmark = place;
    }

    #[inline]
    pub(crate) fn at(&self, place: usize) -> (H, Index<C>, V) {
        let (holder, about) = Ranked::of_rank(self.ranks[place]);
        (holder, about, self.values[place])
    }

    #[inline]
    fn places(&self, holder: H) -> Range<usize> {
        let first = self.ranks.partition_point(|&it| it < holder.rank() << 16);
        first..first + self.ranks[first..].iter().take_while(|&&it| it >> 16 == holder.rank()).count()
    }

    #[inline]
    pub(crate) fn find(&self, holder: H, about: Index<C>) -> Option<V> {
        self.place(holder, about).ok().map(|place| self.values[place])
    }

    #[inline]
    pub(crate) fn find_mut(&mut self, holder: H, about: Index<C>) -> Option<(usize, &mut V)> {
        self.bookmark = self.place(holder, about).ok()?;
        Some((self.bookmark, &mut self.values[self.bookmark]))
    }

    #[inline]
    pub(crate) fn get(&self, holder: H, about: Index<C>) -> V {
        self.find(holder, about).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn entry(&mut self, holder: H, about: Index<C>) -> &mut V {
        self.bookmark = self.place(holder, about).unwrap_or_else(|place| self.insert(place, (holder, about).rank()));
        &mut self.values[self.bookmark]
    }

    #[inline(never)]
    fn insert(&mut self, place: usize, rank: u64) -> usize {
        self.ranks.insert(place, rank);
        self.values.insert(place, V::default());
        self.edition += 1;
        place
    }

    pub(crate) fn remove(&mut self, holder: H, about: Index<C>) -> Option<V> {
        let place = self.place(holder, about).ok()?;
        self.ranks.remove(place);
        self.edition += 1;
        Some(self.values.remove(place))
    }

    #[inline]
    pub(crate) fn of(&self, holder: H) -> impl ExactSizeIterator<Item = (Index<C>, &V)> + Clone {
        self.places(holder).map(|place| (<(H, _)>::of_rank(self.ranks[place]).1, &self.values[place]))
    }

    pub(crate) fn all(&self) -> impl ExactSizeIterator<Item = (H, Index<C>, &V)> + Clone {
        self.ranks.iter().zip(&self.values).map(|(&rank, value)| {
            let (holder, about) = Ranked::of_rank(rank);
            (holder, about, value)
        })
    }

    pub(crate) fn forget(&mut self, holder: H) {
        let places = self.places(holder);
        self.ranks.drain(places.clone());
        self.values.drain(places);
        self.edition += 1;
    }
}

impl Memo {
    /// Whether it remembers nothing. Most have a timer, so that is looked at first.
    #[inline]
    pub(crate) fn is_blank(&self) -> bool {
        self.due.is_none() && *self == Self::default()
    }

    /// Counts another generator, and says how many that makes.
    pub(crate) fn roll(&mut self) -> u32 {
        self.rolls = self.rolls.wrapping_add(1);
        self.rolls
    }
}
