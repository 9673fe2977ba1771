//! The saved state of a rule: its roll counter, cooldown, timer and switch.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops::Range};

use crate::{content::Index, values::Tick};

/// The state of one rule for one holder. It is kept while the holder lacks the rule, so losing and regaining a rule
/// can't repeat a roll or reset a cooldown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleState {
    /// How many generators the rule has used. It is the counter in the key of its [`Dice`](super::Dice).
    pub rolls: u32,
    /// When the rule's cooldown ends.
    pub ready: Tick,
    /// When the rule next takes effect, if it repeats and the holder has it now.
    pub due: Option<Tick>,
    /// Whether the rule's switch is in the opposite of its starting position.
    pub flipped: bool,
}

/// A value that packs into a `u64` with the same ordering. Sorted tables store the integer, which is quick to compare.
pub trait SortKey: Copy {
    /// Packs the value. A greater value must give a greater key.
    fn to_key(self) -> u64;
    /// Unpacks a key that [`SortKey::to_key`] gave.
    fn from_key(rank: u64) -> Self;
}

/// For a table with only one holder.
impl SortKey for () {
    fn to_key(self) -> u64 {
        0
    }

    fn from_key(_: u64) {}
}

/// A holder and an entry, ordered by holder first. The holder's key must be below 2^48.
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

/// A map from a holder `H` and an entry of content `C` to a value, such as the state of each rule of each room.
///
/// It is a sorted vector, searched by bisection, so the values of one holder are adjacent.
#[derive(Debug)]
pub struct HolderMap<H, C, V = RuleState> {
    sort_keys: Vec<u64>,
    values: Vec<V>,
    /// The index that a search tries first, since most searches are for the value that was last changed.
    hint: usize,
    /// Counts the insertions and removals.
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

    /// A counter that rises with each insertion or removal. An index into the map is valid only while it stays the
    /// same.
    pub fn generation(&self) -> u64 {
        self.edition
    }

    /// Sets the index that the next search tries first. A wrong hint costs only time.
    pub fn set_hint(&mut self, place: usize) {
        self.hint = place;
    }

    /// The holder, entry and value at an index. Panics if there is none.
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

    /// The value for a holder and an entry, if there is one.
    #[inline]
    pub fn find(&self, holder: H, about: Index<C>) -> Option<V> {
        self.place(holder, about).ok().map(|place| self.values[place])
    }

    /// The index of the value for a holder and an entry, and the value to change, if there is one.
    #[inline]
    pub fn find_mut(&mut self, holder: H, about: Index<C>) -> Option<(usize, &mut V)> {
        self.hint = self.place(holder, about).ok()?;
        Some((self.hint, &mut self.values[self.hint]))
    }

    /// The value for a holder and an entry, or the default if there is none.
    #[inline]
    pub fn get(&self, holder: H, about: Index<C>) -> V {
        self.find(holder, about).unwrap_or_default()
    }

    /// The value for a holder and an entry, to change. The default is inserted if there is none.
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

    /// Removes and returns the value for a holder and an entry.
    pub fn remove(&mut self, holder: H, about: Index<C>) -> Option<V> {
        let place = self.place(holder, about).ok()?;
        self.sort_keys.remove(place);
        self.edition += 1;
        Some(self.values.remove(place))
    }

    /// The values of one holder, in order of entry.
    #[inline]
    pub fn of(&self, holder: H) -> impl ExactSizeIterator<Item = (Index<C>, &V)> + Clone {
        self.places(holder).map(|place| (<(H, _)>::from_key(self.sort_keys[place]).1, &self.values[place]))
    }

    /// Every value, in order of holder and then of entry.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (H, Index<C>, &V)> + Clone {
        self.sort_keys.iter().zip(&self.values).map(|(&rank, value)| {
            let (holder, about) = SortKey::from_key(rank);
            (holder, about, value)
        })
    }

    /// Removes all the values of one holder.
    pub fn remove_holder(&mut self, holder: H) {
        let places = self.places(holder);
        self.sort_keys.drain(places.clone());
        self.values.drain(places);
        self.edition += 1;
    }
}

impl RuleState {
    /// Whether this is the default state, which need not be saved. Most states have a timer, so that is tested first.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.due.is_none() && *self == Self::default()
    }

    /// Increments the roll counter, and returns its new value.
    pub fn roll(&mut self) -> u32 {
        self.rolls = self.rolls.wrapping_add(1);
        self.rolls
    }
}
