//! Who has each entry and is in each state that seldom changes, so that nobody need be asked.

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

/// The states of a zombie that have rolls.
pub(super) const INDEXED_STATES: [State; 11] = {
    use State::*;
    [Wounded, Happy, Unhappy, Mutated, Fused, Stored, Away, Idle, Assigned, Following, OnPatrol]
};

#[derive(Clone, Copy)]
pub(crate) enum IndexKey {
    /// For zombies, one of [`INDEXED_STATES`]. For crops, `Ripe`.
    In(State),
    /// The zombies that are out on the farm, or the plots that have crops.
    Present,
    /// Those with a status or a mutation that may run out.
    Timed,
    /// Zombies with a fleeting mutation.
    Fleeting,
    /// Zombies with one of the [`EntryMask`].
    EntryBit(usize),
}

impl IndexKey {
    const COUNT: usize = 3 + State::ALL.len() + EntryMask::BITS;

    /// That of the zombies who have an entry, or another with the same mark.
    pub(crate) fn of(entry: Index<Entry>) -> Self {
        Self::EntryBit(entry.as_usize() % EntryMask::BITS)
    }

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

/// The rolls of one roster, page by page. They are exact: whatever changes a state that has one enrols its subject again.
#[derive(Clone, Debug, Default)]
pub(crate) struct BitmapIndex(Vec<[u64; IndexKey::COUNT]>);

impl BitmapIndex {
    #[inline]
    pub(crate) fn select(&self, key: IndexKey, EntityChunk { number, members }: EntityChunk) -> EntityChunk {
        EntityChunk { number, members: self.0.get(number).map_or(0, |bitmaps| bitmaps[key.slot()] & members) }
    }

    /// Those with any of these marks.
    #[inline]
    pub(crate) fn with_any_entry(&self, mask: EntryMask, among: EntityChunk) -> EntityChunk {
        among.without(mask.bits().fold(among, |left, bit| left.without(self.select(IndexKey::EntryBit(bit), left))))
    }

    #[inline]
    pub(crate) fn chunks(&self, key: IndexKey) -> impl Iterator<Item = EntityChunk> {
        self.0.iter().enumerate().map(move |(number, bitmaps)| EntityChunk { number, members: bitmaps[key.slot()] })
    }

    pub(crate) fn get(&self, key: IndexKey) -> EntitySet {
        self.chunks(key).collect()
    }

    pub(crate) fn first(&self, key: IndexKey) -> Option<usize> {
        self.chunks(key).find_map(|chunk| chunk.indices().next())
    }

    pub(crate) fn count(&self, key: IndexKey) -> usize {
        self.chunks(key).map(EntityChunk::len).sum()
    }

    /// Gives a way to put a place on any roll, or to strike it off.
    #[inline]
    fn setter(&mut self, index: usize) -> impl FnMut(IndexKey, bool) {
        let EntityChunk { number, members } = EntityChunk::of(index);
        if self.0.len() <= number {
            self.0.resize(number + 1, [0; IndexKey::COUNT]);
        }
        let bitmaps = &mut self.0[number];
        move |key, is_on| bitmaps[key.slot()] = bitmaps[key.slot()] & !members | if is_on { members } else { 0 }
    }

    /// Follows a removal from the roster, after which each later place is one less.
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

/// One that a save has given for good begins to run out if it is given again.
fn may_run_out(statuses: &[ActiveStatus], content: &Content) -> bool {
    statuses.iter().any(|it| it.hours.or(content.statuses[it.status].hours).is_some())
}

impl World {
    /// Gives a zombie these marks in place of those that it had.
    pub(super) fn set_entry_mask(&mut self, who: usize, mask: EntryMask) {
        let mut set = self.derived.zombie_index.setter(who);
        let before = mem::replace(&mut self.zombies[who].mask, mask);
        (before | mask).bits().for_each(|bit| set(IndexKey::EntryBit(bit), mask.has(bit)));
    }

    /// Follows a change to a zombie's duty, its mood or whether it is wounded.
    pub(crate) fn reindex_zombie_states(&mut self, who: usize, content: &Content) {
        let (zombie, mut set) = (&self.zombies[who], self.derived.zombie_index.setter(who));
        for state in INDEXED_STATES {
            set(IndexKey::In(state), zombie.is_in(state, content));
        }
        set(IndexKey::Present, zombie.is_present(content));
        set(IndexKey::Timed, zombie.surge.is_some() || may_run_out(&zombie.statuses, content));
        set(IndexKey::Fleeting, zombie.fleeting > 0);
    }

    /// Follows a crop's coming, ripening or going.
    pub(crate) fn reindex_crop_states(&mut self, plot: usize, content: &Content) {
        let (crop, mut set) = (self.buildings[plot].crop.as_ref(), self.derived.crop_index.setter(plot));
        set(IndexKey::Present, crop.is_some());
        set(IndexKey::In(State::Ripe), crop.is_some_and(|crop| crop.is_ripe()));
        set(IndexKey::Timed, crop.is_some_and(|crop| may_run_out(&crop.statuses, content)));
    }

    /// The plots whose crops are not ripe.
    pub(crate) fn growing(&self, among: EntityChunk) -> EntityChunk {
        let bitmaps = &self.derived.crop_index;
        bitmaps.select(IndexKey::Present, among).without(bitmaps.select(IndexKey::In(State::Ripe), among))
    }
}
