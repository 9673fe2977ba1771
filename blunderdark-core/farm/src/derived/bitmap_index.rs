//! A bitmap index: for each entry, and each state that seldom changes, a bit set of the entities that have it.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::content::Index;

use crate::{
    Content,
    derived::entity_set::{EntityChunk, EntitySet},
    entries::Entry,
    rules::{condition::State, entry_mask::EntryMask},
    state::{World, zombie::ActiveStatus},
};

/// The states of a zombie that have a bitmap.
pub(super) const INDEXED_STATES: [State; 11] = {
    use State::*;
    [Wounded, Happy, Unhappy, Mutated, Fused, Stored, Away, Idle, Assigned, Following, OnPatrol]
};

/// Names one bitmap of the index.
#[derive(Clone, Copy)]
pub(crate) enum IndexKey {
    /// For zombies, one of [`INDEXED_STATES`]. For crops, `Ripe`.
    In(State),
    /// The zombies that are out on the farm, or the plots that have crops.
    Present,
    /// The zombies or crops that have a status or a mutation that may expire.
    Timed,
    /// The zombies that have a fleeting mutation.
    Fleeting,
    /// The zombies whose [`EntryMask`] has this bit set.
    EntryBit(usize),
}

impl IndexKey {
    const COUNT: usize = 3 + State::ALL.len() + EntryMask::BITS;

    /// The bitmap of the zombies that have an entry, or another entry with the same bit of the [`EntryMask`].
    pub(crate) fn of(entry: Index<Entry>) -> Self {
        Self::EntryBit(entry.as_usize() % EntryMask::BITS)
    }

    /// The position of this key's bitmap in a chunk's array.
    #[inline]
    fn slot(self) -> usize {
        match self {
            Self::Present => 0,
            Self::Timed => 1,
            Self::Fleeting => 2,
            Self::In(state) => 3 + state as usize,
            Self::EntryBit(bit) => 3 + State::ALL.len() + bit,
        }
    }
}

/// The bitmaps of one list of entities, stored as one array of words for each chunk of 64 entities. The bitmaps must be
/// exact, so code that changes an indexed state must reindex the entity.
#[derive(Clone, Debug, Default)]
pub(crate) struct BitmapIndex(Vec<[u64; IndexKey::COUNT]>);

impl BitmapIndex {
    /// Intersects a chunk of candidates with one bitmap.
    #[inline]
    pub(crate) fn select(&self, key: IndexKey, EntityChunk { number, members }: EntityChunk) -> EntityChunk {
        EntityChunk { number, members: self.0.get(number).map_or(0, |bitmaps| bitmaps[key.slot()] & members) }
    }

    /// The candidates that have any entry of `mask`.
    #[inline]
    pub(crate) fn with_any_entry(&self, mask: EntryMask, candidates: EntityChunk) -> EntityChunk {
        candidates
            .without(mask.bits().fold(candidates, |left, bit| left.without(self.select(IndexKey::EntryBit(bit), left))))
    }

    #[inline]
    pub(crate) fn chunks(&self, key: IndexKey) -> impl Iterator<Item = EntityChunk> {
        self.0.iter().enumerate().map(move |(number, bitmaps)| EntityChunk { number, members: bitmaps[key.slot()] })
    }

    /// Copies one bitmap into a set.
    pub(crate) fn get(&self, key: IndexKey) -> EntitySet {
        self.chunks(key).collect()
    }

    /// The lowest index in one bitmap.
    pub(crate) fn first(&self, key: IndexKey) -> Option<usize> {
        self.chunks(key).find_map(|chunk| chunk.indices().next())
    }

    pub(crate) fn count(&self, key: IndexKey) -> usize {
        self.chunks(key).map(EntityChunk::len).sum()
    }

    /// Returns a function that sets or clears one entity's bit in any bitmap.
    #[inline]
    fn setter(&mut self, index: usize) -> impl FnMut(IndexKey, bool) {
        let EntityChunk { number, members } = EntityChunk::of(index);
        if self.0.len() <= number {
            self.0.resize(number + 1, [0; IndexKey::COUNT]);
        }
        let bitmaps = &mut self.0[number];
        move |key, is_on| bitmaps[key.slot()] = bitmaps[key.slot()] & !members | if is_on { members } else { 0 }
    }

    /// Removes an entity, and shifts every later index down by one, as the list does.
    pub(crate) fn remove(&mut self, index: usize) {
        let gone = EntityChunk::of(index);
        let mut unmoved = gone.members - 1;
        for number in gone.number..self.0.len() {
            let Some((bitmaps, later)) = self.0[number..].split_first_mut() else { break };
            for (bitmap, next) in bitmaps.iter_mut().zip(later.first().unwrap_or(&[0; IndexKey::COUNT])) {
                *bitmap = *bitmap & unmoved | *bitmap >> 1 & !unmoved | next << (EntityChunk::SIZE - 1);
            }
            unmoved = 0;
        }
    }
}

/// Whether any of these statuses may expire. A save can hold a normally timed status with no time limit. That status
/// counts too, because it gets a time limit if it is applied again.
fn may_run_out(statuses: &[ActiveStatus], content: &Content) -> bool {
    statuses.iter().any(|it| it.hours.or(content.statuses[it.status].hours).is_some())
}

impl World {
    /// Replaces a zombie's entry mask, and updates the bitmaps of the entries that it gained or lost.
    pub(super) fn set_entry_mask(&mut self, who: usize, mask: EntryMask) {
        let mut set = self.derived.zombie_index.setter(who);
        let before = mem::replace(&mut self.zombies[who].mask, mask);
        (before | mask).bits().for_each(|bit| set(IndexKey::EntryBit(bit), mask.has(bit)));
    }

    /// Updates a zombie's bits in the bitmaps of states. Call it after a change to the zombie's duty, mood or wounds.
    pub(crate) fn reindex_zombie_states(&mut self, who: usize, content: &Content) {
        let (zombie, mut set) = (&self.zombies[who], self.derived.zombie_index.setter(who));
        for state in INDEXED_STATES {
            set(IndexKey::In(state), zombie.is_in(state, content));
        }
        set(IndexKey::Present, zombie.is_present(content));
        set(IndexKey::Timed, zombie.surge.is_some() || may_run_out(&zombie.statuses, content));
        set(IndexKey::Fleeting, zombie.fleeting > 0);
    }

    /// Updates a plot's bits in the crop index. Call it after a crop is planted, ripens or is removed.
    pub(crate) fn reindex_crop_states(&mut self, plot: usize, content: &Content) {
        let (crop, mut set) = (self.buildings[plot].crop.as_ref(), self.derived.crop_index.setter(plot));
        set(IndexKey::Present, crop.is_some());
        set(IndexKey::In(State::Ripe), crop.is_some_and(|crop| crop.is_ripe()));
        set(IndexKey::Timed, crop.is_some_and(|crop| may_run_out(&crop.statuses, content)));
    }

    /// The candidate plots that have a crop that is not yet ripe.
    pub(crate) fn growing(&self, candidates: EntityChunk) -> EntityChunk {
        let bitmaps = &self.derived.crop_index;
        bitmaps.select(IndexKey::Present, candidates).without(bitmaps.select(IndexKey::In(State::Ripe), candidates))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    fn index_of(key: IndexKey, members: &[usize]) -> BitmapIndex {
        let mut index = BitmapIndex::default();
        members.iter().for_each(|&member| index.setter(member)(key, true));
        index
    }

    fn members(index: &BitmapIndex, key: IndexKey) -> Vec<usize> {
        index.get(key).indices().collect()
    }

    #[test]
    fn every_key_has_a_bitmap_of_its_own() {
        let states = State::ALL.iter().map(|&(state, ..)| IndexKey::In(state));
        let keys = [IndexKey::Present, IndexKey::Timed, IndexKey::Fleeting]
            .into_iter()
            .chain(states)
            .chain((0..EntryMask::BITS).map(IndexKey::EntryBit));
        assert_eq!(BTreeSet::from_iter(keys.map(IndexKey::slot)), BTreeSet::from_iter(0..IndexKey::COUNT));
    }

    #[test]
    fn a_bit_can_be_set_and_cleared() {
        let mut index = index_of(IndexKey::Timed, &[5, 70, 130]);
        index.setter(5)(IndexKey::Timed, false);
        assert_eq!(members(&index, IndexKey::Timed), [70, 130]);
        assert_eq!((index.first(IndexKey::Timed), index.count(IndexKey::Timed)), (Some(70), 2));
        assert_eq!(index.first(IndexKey::Present), None);
        assert!(index.select(IndexKey::Timed, EntityChunk::of(500)).is_empty());
    }

    #[test]
    fn removal_shifts_later_members_down_across_chunks() {
        let mut index = index_of(IndexKey::Present, &[0, 2, 3, 64, 128, 130]);
        index.remove(2);
        assert_eq!(members(&index, IndexKey::Present), [0, 2, 63, 127, 129]);
        index.remove(64);
        assert_eq!(members(&index, IndexKey::Present), [0, 2, 63, 126, 128]);
    }

    #[test]
    fn a_mask_selects_the_union_of_its_entries_among_the_candidates() {
        let mut index = index_of(IndexKey::EntryBit(7), &[0, 4]);
        index.setter(1)(IndexKey::EntryBit(100), true);
        index.setter(2)(IndexKey::EntryBit(8), true);
        let found = index.with_any_entry(EntryMask::from_iter([7, 100]), EntityChunk { number: 0, members: 0b1111 });
        assert_eq!(found.members, 0b0011);
    }
}
