//! What is kept for a holder and a piece of content, such as what rules remember.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops::Range};

use crate::{content::Index, values::Tick};

/// What one rule remembers for one holder. It outlasts the rule's coming and going, so nothing can be rolled
/// twice or cooled early by dropping a rule and taking it up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleState {
    /// How many generators it has used, which is the last part of the next one's key.
    pub rolls: u32,
    /// When its cooldown ends.
    pub ready: Tick,
    /// When it next takes effect, if it repeats and is held now.
    pub due: Option<Tick>,
    /// Whether its switch has been turned from where it starts.
    pub flipped: bool,
}

/// Something that can stand as a number, in the same order. Tables are kept by such numbers, which are quick to compare.
pub trait SortKey: Copy {
    fn to_key(self) -> u64;
    fn from_key(rank: u64) -> Self;
}

/// Where one holder has all the rules.
impl SortKey for () {
    fn to_key(self) -> u64 {
        0
    }

    fn from_key(_: u64) {}
}

/// A holder with a piece of content. The holder's rank must be below 2^48.
impl<H: SortKey, T> SortKey for (H, Index<T>) {
    #[inline]
    fn to_key(self) -> u64 {
        self.0.to_key() << 16 | self.1.as_usize() as u64
    }

    #[inline]
    fn from_key(rank: u64) -> Self {
        (H::from_key(rank >> 16), Index::new((rank as u16).into()))
    }
}

/// Values in order of holder and of the content `C` that they are about.
#[derive(Debug)]
pub struct HolderMap<H, C, V = RuleState> {
    sort_keys: Vec<u64>,
    values: Vec<V>,
    /// Where a search looks first, since most are for the value that was last changed.
    hint: usize,
    /// It rises whenever places shift.
    edition: u64,
    keys: PhantomData<(H, Index<C>)>,
}

impl<H, C, V> Default for HolderMap<H, C, V> {
    fn default() -> Self {
        Self { sort_keys: Vec::new(), values: Vec::new(), hint: 0, edition: 0, keys: PhantomData }
    }
}

impl<H, C, V: Clone> Clone for HolderMap<H, C, V> {
    fn clone(&self) -> Self {
        Self { sort_keys: self.sort_keys.clone(), values: self.values.clone(), ..*self }
    }
}

impl<H: SortKey, C, V: Copy + Default> HolderMap<H, C, V> {
    #[inline]
    fn place(&self, holder: H, about: Index<C>) -> Result<usize, usize> {
        let rank = (holder, about).to_key();
        if self.sort_keys.get(self.hint) == Some(&rank) { Ok(self.hint) } else { self.search(rank) }
    }

    #[inline(never)]
    fn search(&self, rank: u64) -> Result<usize, usize> {
        self.sort_keys.binary_search(&rank)
    }

    /// Whoever keeps places must forget them when this is another.
    pub fn generation(&self) -> u64 {
        self.edition
    }

    /// Says where the next value that is asked for is likely to be.
    pub fn set_hint(&mut self, place: usize) {
        self.hint = place;
    }

    #[inline]
    pub fn at(&self, place: usize) -> (H, Index<C>, V) {
        let (holder, about) = SortKey::from_key(self.sort_keys[place]);
        (holder, about, self.values[place])
    }

    #[inline]
    fn places(&self, holder: H) -> Range<usize> {
        let first = self.sort_keys.partition_point(|&it| it < holder.to_key() << 16);
        first..first + self.sort_keys[first..].iter().take_while(|&&it| it >> 16 == holder.to_key()).count()
    }

    #[inline]
    pub fn find(&self, holder: H, about: Index<C>) -> Option<V> {
        self.place(holder, about).ok().map(|place| self.values[place])
    }

    #[inline]
    pub fn find_mut(&mut self, holder: H, about: Index<C>) -> Option<(usize, &mut V)> {
        self.hint = self.place(holder, about).ok()?;
        Some((self.hint, &mut self.values[self.hint]))
    }

    #[inline]
    pub fn get(&self, holder: H, about: Index<C>) -> V {
        self.find(holder, about).unwrap_or_default()
    }

    #[inline]
    pub fn entry(&mut self, holder: H, about: Index<C>) -> &mut V {
        self.hint = self.place(holder, about).unwrap_or_else(|place| self.insert(place, (holder, about).to_key()));
        &mut self.values[self.hint]
    }

    #[inline(never)]
    fn insert(&mut self, place: usize, rank: u64) -> usize {
        self.sort_keys.insert(place, rank);
        self.values.insert(place, V::default());
        self.edition += 1;
        place
    }

    pub fn remove(&mut self, holder: H, about: Index<C>) -> Option<V> {
        let place = self.place(holder, about).ok()?;
        self.sort_keys.remove(place);
        self.edition += 1;
        Some(self.values.remove(place))
    }

    #[inline]
    pub fn of(&self, holder: H) -> impl ExactSizeIterator<Item = (Index<C>, &V)> + Clone {
        self.places(holder).map(|place| (<(H, _)>::from_key(self.sort_keys[place]).1, &self.values[place]))
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = (H, Index<C>, &V)> + Clone {
        self.sort_keys.iter().zip(&self.values).map(|(&rank, value)| {
            let (holder, about) = SortKey::from_key(rank);
            (holder, about, value)
        })
    }

    pub fn remove_holder(&mut self, holder: H) {
        let places = self.places(holder);
        self.sort_keys.drain(places.clone());
        self.values.drain(places);
        self.edition += 1;
    }
}

impl RuleState {
    /// Whether it remembers nothing. Most have a timer, so that is looked at first.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.due.is_none() && *self == Self::default()
    }

    /// Counts another generator, and says how many that makes.
    pub fn roll(&mut self) -> u32 {
        self.rolls = self.rolls.wrapping_add(1);
        self.rolls
    }
}
