//! Caches and queries that are derived from the state. Nothing here is saved or hashed.

pub(super) mod bitmap_index;
pub(super) mod combatants;
pub(super) mod conditions;
pub(super) mod defence;
pub(super) mod entity_set;
pub(super) mod filter;
pub(super) mod rates;
pub(super) mod scope;
pub(super) mod stats;
pub(super) mod terrain;
pub(super) mod trace;
pub(super) mod walks;

use alloc::{sync::Arc, vec::Vec};

use blunderdark_kernel::{collections::JaggedVec, simulation::WatchList, values::Tick};

use crate::{
    Content,
    derived::{bitmap_index::BitmapIndex, terrain::Terrain, trace::Trace},
    entries::SubjectKind,
    rules::{change_mask::ChangeMask, entry_mask::EntryMask},
    state::{Subject, World, WorldRef},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    /// It seldom changes, so snapshots share it.
    pub(crate) terrain: Arc<Terrain>,
    /// The places of the working buildings of each kind, oldest first.
    pub(crate) working: JaggedVec<u16>,
    /// How many buildings there are of each kind, working or not.
    pub(crate) building_counts: Vec<usize>,
    /// How many zombies can be out on the farm, and how many more in the Crypt.
    pub(crate) horde: usize,
    pub(crate) crypt: usize,
    /// Whether something has changed on which a pace, a rate or a limit may depend. Never so between commands.
    pub(crate) is_dirty: bool,
    /// At least the entries of every zombie, and of every crop.
    pub(crate) zombie_mask: EntryMask,
    pub(crate) crop_mask: EntryMask,
    /// The rolls of the zombies, and of the crops by their plots.
    pub(crate) zombie_index: BitmapIndex,
    pub(crate) crop_index: BitmapIndex,
    /// Over the milestones.
    pub(crate) watch_list: WatchList<ChangeMask>,
    /// For each building, a tick before which nothing is due in its job or its crop.
    pub(crate) due_ticks: Vec<Tick>,
    /// No later than the first of those.
    pub(crate) first_due: Tick,
    /// The next tick at which anything but a stock or a position changes.
    pub(crate) next_moment: Tick,
    /// Whether the mutations that zombies gain now are only for as long as this is so.
    pub(crate) is_fleeting: bool,
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Works everything out from scratch.
    pub(crate) fn recompute_all(&mut self, content: &Content) {
        self.rebuild_caches(content);
        self.refresh(content);
        self.schedule_next_moment(content);
    }

    /// Rebuilds the masks, the indexes and the terrain from the state, and marks the rates dirty.
    pub(crate) fn rebuild_caches(&mut self, content: &Content) {
        (self.derived.zombie_mask, self.derived.zombie_index) = Default::default();
        (0..self.zombies.len()).for_each(|who| self.reindex_zombie(who, content));
        self.derived.watch_list = WatchList::new(content.milestones.len());
        self.rebuild_layout(content);
        self.rebuild_crop_mask(content);
    }

    /// Follows a change to what a zombie is or has.
    pub(crate) fn reindex_zombie(&mut self, who: usize, content: &Content) {
        let mask = WorldRef::new(content, self).entry_mask(Subject::Zombie(who));
        self.derived.watch_list.invalidate(ChangeMask::zombie(self.zombies[who].mask | mask));
        self.set_entry_mask(who, mask);
        self.derived.zombie_mask = self.derived.zombie_mask | mask;
        self.reindex_zombie_states(who, content);
    }

    /// Updates the mask and the index after a change to what a crop is or has.
    pub(crate) fn reindex_crop(&mut self, plot: usize, content: &Content) {
        self.derived.crop_mask = self.derived.crop_mask | WorldRef::new(content, self).entry_mask(Subject::Crop(plot));
        self.reindex_crop_states(plot, content);
    }

    /// Forgets what no crop has any more.
    pub(crate) fn rebuild_crop_mask(&mut self, content: &Content) {
        let world = WorldRef::new(content, self);
        self.derived.crop_mask =
            world.all(SubjectKind::Crop).fold(EntryMask::NONE, |all, crop| all | world.entry_mask(crop));
    }

    /// Follows a change to the land, the ground or a building.
    pub(crate) fn rebuild_layout(&mut self, content: &Content) {
        let working = (0..).zip(self.buildings.iter()).filter(|(_, it)| it.is_working());
        self.derived.working.refill(&Vec::from_iter(working.map(|(index, it)| (it.kind.as_usize() as u16, index))));
        self.derived.terrain = Arc::new(Terrain::of(WorldRef::new(content, self)));
        self.derived.building_counts = alloc::vec![0; content.buildings.len()];
        self.buildings.iter().for_each(|it| self.derived.building_counts[it.kind.as_usize()] += 1);
        self.derived.crop_index = BitmapIndex::default();
        (0..self.buildings.len()).for_each(|plot| self.reindex_crop_states(plot, content));
        self.derived.due_ticks.resize(self.buildings.len(), Tick(0));
        self.derived.first_due = Tick(0);
        self.derived.is_dirty = true;
    }
}
