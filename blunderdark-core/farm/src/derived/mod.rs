//! Caches and queries that are derived from the state.
//!
//! [`Derived`] holds the caches: the `terrain`, the `bitmap_index` of zombies and crops, and the `rates` and limits.
//! The other modules compute on demand: `stats`, `conditions`, `filter` and `scope` evaluate rules, `walks` gives
//! positions, and `combatants` and `defence` prepare battles.
//!
//! No cache is saved or hashed. [`World::recompute_all`] rebuilds them from the state, and updating them incrementally
//! must lead to the same game.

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

/// The caches of a world.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    /// The grid of tiles. It seldom changes, so clones of the world share it.
    pub(crate) terrain: Arc<Terrain>,
    /// The indices of the working buildings of each kind, oldest first.
    pub(crate) working: JaggedVec<u16>,
    /// How many buildings there are of each kind, working or not.
    pub(crate) building_counts: Vec<usize>,
    /// How many zombies the farm can have outside the Crypt.
    pub(crate) horde: usize,
    /// How many zombies the Crypt can hold.
    pub(crate) crypt: usize,
    /// Whether something has changed on which a pace, a rate or a limit may depend. It is always false between
    /// commands.
    pub(crate) is_dirty: bool,
    /// A superset of the entries that any zombie has. Bits are cleared only when the mask is rebuilt.
    pub(crate) zombie_mask: EntryMask,
    /// A superset of the entries that any crop has.
    pub(crate) crop_mask: EntryMask,
    /// The bitmap index of the zombies.
    pub(crate) zombie_index: BitmapIndex,
    /// The bitmap index of the crops, by the indices of their plots.
    pub(crate) crop_index: BitmapIndex,
    /// Tracks which milestones must be evaluated again because something that they depend on has changed.
    pub(crate) watch_list: WatchList<ChangeMask>,
    /// For each building, a tick before which nothing is due in its job or its crop.
    pub(crate) due_ticks: Vec<Tick>,
    /// A lower bound on the earliest of `due_ticks`.
    pub(crate) first_due: Tick,
    /// The next tick at which a zombie gets to the building that it attends.
    pub(crate) next_arrival: Tick,
    /// The next tick at which anything but a stock or a position changes.
    pub(crate) next_moment: Tick,
    /// The cached `Fleeting` stat. Mutations gained while it is on are lost when it turns off.
    pub(crate) is_fleeting: bool,
    /// The game's content as its owner, so that the logs in an award's proof can be played as games of their own.
    pub(crate) shared_content: Option<Arc<Content>>,
    /// The rules and entries that have been used, if this game is being traced.
    pub(crate) trace: Option<Trace>,
}

impl World {
    /// Recomputes all derived data from scratch.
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

    /// Updates the masks and the index, and invalidates dependent milestones, after a change to a zombie's entries.
    pub(crate) fn reindex_zombie(&mut self, who: usize, content: &Content) {
        let mask = WorldRef::new(content, self).entry_mask(Subject::Zombie(who));
        self.derived.watch_list.invalidate(ChangeMask::zombie(self.zombies[who].mask | mask));
        self.set_entry_mask(who, mask);
        self.derived.zombie_mask = self.derived.zombie_mask | mask;
        self.reindex_zombie_states(who, content);
    }

    /// Updates the mask and the index after a change to a crop's entries.
    pub(crate) fn reindex_crop(&mut self, plot: usize, content: &Content) {
        self.derived.crop_mask = self.derived.crop_mask | WorldRef::new(content, self).entry_mask(Subject::Crop(plot));
        self.reindex_crop_states(plot, content);
    }

    /// Recomputes the crop mask, which clears the entries that no crop has any more.
    pub(crate) fn rebuild_crop_mask(&mut self, content: &Content) {
        let world = WorldRef::new(content, self);
        self.derived.crop_mask =
            world.all(SubjectKind::Crop).fold(EntryMask::NONE, |all, crop| all | world.entry_mask(crop));
    }

    /// Rebuilds the terrain and everything that is indexed by building, and marks the rates dirty. Call it after a
    /// change to the land, the ground or a building.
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
