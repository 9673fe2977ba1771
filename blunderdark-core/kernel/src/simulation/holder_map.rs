//! A sorted map from a holder and an entry of content to a value.

use alloc::vec::Vec;
use core::{marker::PhantomData, ops::Range};

use super::{RuleState, SortKey};
use crate::content::Index;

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
    generation: u64,
    keys: PhantomData<(H, Index<C>)>,
}

impl<H, C, V> Default for HolderMap<H, C, V> {
    fn default() -> Self {
        Self { sort_keys: Vec::new(), values: Vec::new(), hint: 0, generation: 0, keys: PhantomData }
    }
}

impl<H, C, V: Clone> Clone for HolderMap<H, C, V> {
    fn clone(&self) -> Self {
        Self { sort_keys: self.sort_keys.clone(), values: self.values.clone(), ..*self }
    }
}

impl<H: SortKey, C, V: Copy + Default> HolderMap<H, C, V> {
    #[inline]
    fn locate(&self, holder: H, entry: Index<C>) -> Result<usize, usize> {
        let key = (holder, entry).to_key();
        if self.sort_keys.get(self.hint) == Some(&key) { Ok(self.hint) } else { self.search(key) }
    }

    fn search(&self, key: u64) -> Result<usize, usize> {
        self.sort_keys.binary_search(&key)
    }

    /// A counter that rises with each insertion or removal. An index into the map is valid only while it stays the
    /// same.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Sets the index that the next search tries first. A wrong hint costs only time.
    pub fn set_hint(&mut self, index: usize) {
        self.hint = index;
    }

    /// The holder, entry and value at an index. Panics if there is none.
    #[inline]
    pub fn at(&self, index: usize) -> (H, Index<C>, V) {
        let (holder, entry) = SortKey::from_key(self.sort_keys[index]);
        (holder, entry, self.values[index])
    }

    #[inline]
    fn range_of(&self, holder: H) -> Range<usize> {
        let first = self.sort_keys.partition_point(|&it| it < holder.to_key() << 16);
        first..first + self.sort_keys[first..].iter().take_while(|&&it| it >> 16 == holder.to_key()).count()
    }

    /// The value for a holder and an entry, if there is one.
    #[inline]
    pub fn find(&self, holder: H, entry: Index<C>) -> Option<V> {
        self.locate(holder, entry).ok().map(|index| self.values[index])
    }

    /// The index of the value for a holder and an entry, and the value to change, if there is one.
    #[inline]
    pub fn find_mut(&mut self, holder: H, entry: Index<C>) -> Option<(usize, &mut V)> {
        self.hint = self.locate(holder, entry).ok()?;
        Some((self.hint, &mut self.values[self.hint]))
    }

    /// The value for a holder and an entry, or the default if there is none.
    #[inline]
    pub fn get(&self, holder: H, entry: Index<C>) -> V {
        self.find(holder, entry).unwrap_or_default()
    }

    /// The value for a holder and an entry, to change. The default is inserted if there is none.
    #[inline]
    pub fn entry(&mut self, holder: H, entry: Index<C>) -> &mut V {
        self.hint = self.locate(holder, entry).unwrap_or_else(|index| self.insert(index, (holder, entry).to_key()));
        &mut self.values[self.hint]
    }

    fn insert(&mut self, index: usize, key: u64) -> usize {
        self.sort_keys.insert(index, key);
        self.values.insert(index, V::default());
        self.generation += 1;
        index
    }

    /// Removes and returns the value for a holder and an entry.
    pub fn remove(&mut self, holder: H, entry: Index<C>) -> Option<V> {
        let index = self.locate(holder, entry).ok()?;
        self.sort_keys.remove(index);
        self.generation += 1;
        Some(self.values.remove(index))
    }

    /// The values of one holder, in order of entry.
    #[inline]
    pub fn of(&self, holder: H) -> impl ExactSizeIterator<Item = (Index<C>, &V)> + Clone {
        self.range_of(holder).map(|index| (<(H, _)>::from_key(self.sort_keys[index]).1, &self.values[index]))
    }

    /// Every value, in order of holder and then of entry.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (H, Index<C>, &V)> + Clone {
        self.sort_keys.iter().zip(&self.values).map(|(&key, value)| {
            let (holder, entry) = SortKey::from_key(key);
            (holder, entry, value)
        })
    }

    /// Removes all the values of one holder.
    pub fn remove_holder(&mut self, holder: H) {
        let range = self.range_of(holder);
        self.sort_keys.drain(range.clone());
        self.values.drain(range);
        self.generation += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map() -> HolderMap<char, (), u8> {
        let mut map = HolderMap::default();
        for (holder, entry, value) in [('b', 7, 1), ('a', 9, 2), ('b', 3, 3), ('c', 0, 4)] {
            *map.entry(holder, Index::new(entry)) = value;
        }
        map
    }

    #[test]
    fn values_are_in_order_of_holder_and_then_of_entry() {
        assert!(map().all().map(|(.., &value)| value).eq([2, 3, 1, 4]));
        assert!(map().of('b').eq([(Index::new(3), &3), (Index::new(7), &1)]));
    }

    #[test]
    fn removing_a_holder_leaves_the_others_and_starts_a_generation() {
        let mut map = map();
        let generation = map.generation();
        map.remove_holder('b');
        assert!(map.all().map(|(holder, ..)| holder).eq(['a', 'c']));
        assert_ne!(map.generation(), generation);
    }

    #[test]
    fn a_wrong_hint_changes_no_answer() {
        let mut map = map();
        for hint in 0..6 {
            map.set_hint(hint);
            assert_eq!([7, 8].map(|entry| map.find('b', Index::new(entry))), [Some(1), None]);
        }
    }
}
