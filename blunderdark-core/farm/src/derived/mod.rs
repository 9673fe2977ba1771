//! What follows from the state. It is cached, and never saved or hashed.

pub(super) mod bitmap_index;
pub(super) mod combatants;
mod conditions;
pub(super) mod defence;
pub(super) mod entity_set;
mod filter;
pub(super) mod stats;
pub(super) mod terrain;
pub(super) mod trace;
pub(super) mod walks;

use alloc::{sync::Arc, vec::Vec};
use core::mem;

use blunderdark_kernel::{
    collections::JaggedVec,
    content::{Cost, ResourceKind},
    simulation::{Flow, WatchList},
    values::{Amount, Tick},
};

use crate::{
    Content,
    derived::{bitmap_index::BitmapIndex, entity_set::EntityChunk, terrain::Terrain, trace::Trace},
    entries::SubjectKind,
    rules::{change_mask::ChangeMask, entry_mask::EntryMask, stat::Stat},
    state::{
        LedgerSource, MOST_ZOMBIES, Subject, World, WorldRef,
        building::{Building, Work},
    },
};

/// No bonus makes anything go faster than this.
const FASTEST: Amount = Amount::whole(1000);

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

    /// Trusts no cache.
    pub(crate) fn rebuild_caches(&mut self, content: &Content) {
        (self.derived.zombie_mask, self.derived.zombie_index) = Default::default();
        (0..self.zombies.len()).for_each(|who| self.reindex_zombie(who, content));
        self.derived.watch_list = WatchList::new(content.milestones.len());
        self.rebuild_layout(content);
        self.rebuild_crop_mask(content);
    }

    /// Follows a change to what a zombie is or has.
    pub(crate) fn reindex_zombie(&mut self, who: usize, content: &Content) {
        let mask = WorldRef { content, world: self }.entry_mask(Subject::Zombie(who));
        self.derived.watch_list.invalidate(ChangeMask::zombie(self.zombies[who].mask | mask));
        self.set_entry_mask(who, mask);
        self.derived.zombie_mask = self.derived.zombie_mask | mask;
        self.reindex_zombie_states(who, content);
    }

    /// The same for a crop.
    pub(crate) fn reindex_crop(&mut self, plot: usize, content: &Content) {
        self.derived.crop_mask =
            self.derived.crop_mask | WorldRef { content, world: self }.entry_mask(Subject::Crop(plot));
        self.reindex_crop_states(plot, content);
    }

    /// Forgets what no crop has any more.
    pub(crate) fn rebuild_crop_mask(&mut self, content: &Content) {
        let world = WorldRef { content, world: self };
        self.derived.crop_mask =
            world.all(SubjectKind::Crop).fold(EntryMask::NONE, |all, crop| all | world.entry_mask(crop));
    }

    /// Follows a change to the land, the ground or a building.
    pub(crate) fn rebuild_layout(&mut self, content: &Content) {
        let working = (0..).zip(self.buildings.iter()).filter(|(_, it)| it.is_working());
        self.derived.working.refill(&Vec::from_iter(working.map(|(index, it)| (it.kind.as_usize() as u16, index))));
        self.derived.terrain = Arc::new(Terrain::of(WorldRef { content, world: self }));
        self.derived.building_counts = alloc::vec![0; content.buildings.len()];
        self.buildings.iter().for_each(|it| self.derived.building_counts[it.kind.as_usize()] += 1);
        self.derived.crop_index = BitmapIndex::default();
        (0..self.buildings.len()).for_each(|plot| self.reindex_crop_states(plot, content));
        self.derived.due_ticks.resize(self.buildings.len(), Tick(0));
        self.derived.first_due = Tick(0);
        self.derived.is_dirty = true;
    }

    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if mem::take(&mut self.derived.is_dirty) {
            self.recompute_rates(content);
        }
    }

    fn recompute_rates(&mut self, content: &Content) {
        self.derived.watch_list.invalidate(ChangeMask::SLOW_STATE);
        self.update_all_paces(content);
        let world = WorldRef { content, world: self };
        let count = |stat| usize::try_from(world.stat(Subject::Farm, stat).floor()).unwrap_or(usize::MAX);
        let horde = count(Stat::Horde).min(content.settings.care.largest_horde.into());
        let crypt = count(Stat::Crypt).min(MOST_ZOMBIES - horde);
        let (flows, capacities) = (world.flows(), world.capacities());
        self.derived.is_fleeting = world.is_flagged(Subject::Farm, Stat::Fleeting);
        self.treasury.set_time(self.now);
        self.treasury.set_rates(flows);
        content.ids.resources.indices().zip(capacities).for_each(|(it, most)| self.treasury.set_capacity(it, most));
        (self.derived.horde, self.derived.crypt) = (horde, crypt);
    }

    fn update_all_paces(&mut self, content: &Content) {
        self.derived.due_ticks.fill(Tick::NEVER);
        for chunk in EntityChunk::all(self.buildings.len()) {
            let busy = chunk.scan(&self.buildings, |it| it.job.is_some());
            busy.indices().for_each(|index| self.update_pace(index, content));
            let growing = self.growing(chunk).without(busy);
            if growing.is_empty() {
                continue;
            }
            let working = growing.scan(&self.buildings, Building::is_working);
            let paces = WorldRef { content, world: self }.stats(Stat::Growth, working);
            for plot in growing.indices() {
                let pace = if working.has(plot) { paces.of(plot).min(FASTEST) } else { Amount::ZERO };
                self.buildings[plot].crop.iter_mut().for_each(|crop| crop.growth.set_pace(pace, self.now));
                self.reschedule(plot, content);
            }
        }
    }

    /// Follows a change that is to one building's job or crop alone.
    pub(crate) fn update_pace(&mut self, index: usize, content: &Content) {
        let (world, now, building) = (WorldRef { content, world: self }, self.now, &self.buildings[index]);
        let work = building.job.as_ref().map(|job| world.pace_of(index, job.work));
        let growth = building.crop.as_ref().filter(|crop| !crop.is_ripe()).map(|_| world.growth(index));
        let Building { job, crop, .. } = &mut self.buildings[index];
        job.iter_mut().zip(work).for_each(|(job, pace)| job.progress.set_pace(pace.min(FASTEST), now));
        crop.iter_mut().zip(growth).for_each(|(crop, pace)| crop.growth.set_pace(pace.min(FASTEST), now));
        self.reschedule(index, content);
    }

    /// Follows a change to when something is due in a building.
    pub(crate) fn reschedule(&mut self, index: usize, content: &Content) {
        let Building { job, crop, .. } = &self.buildings[index];
        let mut due = job.as_ref().map_or(Tick::NEVER, |job| job.progress.end());
        if let Some(crop) = crop.as_ref().filter(|crop| !crop.is_ripe()) {
            due = due.min(crop.growth.reaches(crop.threshold(crop.stage + 1, content)));
            due = if self.now < crop.dry_from { due.min(crop.dry_from) } else { due };
        }
        // One that has only just been placed gets its wake after the survey.
        self.derived.due_ticks.get_mut(index).into_iter().for_each(|it| *it = due);
        self.derived.first_due = self.derived.first_due.min(due);
    }

    pub(crate) fn schedule_next_moment(&mut self, content: &Content) {
        let Derived { due_ticks, first_due, next_moment, .. } = &mut self.derived;
        if *first_due <= self.now {
            *first_due = Tick(due_ticks.iter().fold(u32::MAX, |first, due| first.min(due.0)));
        }
        *next_moment = self.now.boundary(content.calendar.hour(), 1).min(*first_due);
    }
}

impl WorldRef<'_> {
    /// Those of its entries.
    #[inline]
    fn entry_mask(self, subject: Subject) -> EntryMask {
        let mut mask = EntryMask::NONE;
        self.any_entry(subject, |entry| {
            mask = mask | EntryMask::of(entry.as_usize());
            false
        });
        mask
    }

    pub(crate) fn pace_of(self, building: usize, work: Work) -> Amount {
        match work {
            Work::Level => Amount::ONE,
            _ if self.buildings[building].is_working() => self.stat(Subject::Building(building), Stat::Work),
            _ => Amount::ZERO,
        }
    }

    pub(crate) fn growth(self, plot: usize) -> Amount {
        if self.buildings[plot].is_working() { self.stat(Subject::Crop(plot), Stat::Growth) } else { Amount::ZERO }
    }

    /// What a building makes in an hour.
    pub(crate) fn output(self, index: usize) -> Cost {
        let (building, kind) = (&self.buildings[index], &self.content.buildings[self.buildings[index].kind]);
        if kind.produces.is_empty() || !building.is_working() {
            return Cost::default();
        }
        kind.produces.scaled(self.stat(Subject::Building(index), Stat::Work), Amount::ONE)
    }

    fn flows(self) -> Vec<Flow<LedgerSource>> {
        let (content, mut flows) = (self.content, Vec::new());
        for kind in content.ids.buildings.indices().filter(|&kind| !content.buildings[kind].produces.is_empty()) {
            let source = LedgerSource::Entry(content.ids.buildings.entry(kind));
            for index in self.working(kind) {
                self.output(index).iter().for_each(|(resource, rate)| flows.push(Flow { resource, source, rate }));
            }
        }
        for &resource in &content.yielded {
            self.each_bonus(Subject::Farm, Stat::Yields(resource), |bonus, times| {
                let (source, rate) =
                    (LedgerSource::Entry(content.rules[bonus.rule].owner), bonus.modifier.amount.times(times.into()));
                flows.push(Flow { resource, source, rate: rate.max(Amount::ZERO) });
            });
        }
        flows
    }

    fn capacities(self) -> Vec<Amount> {
        let backpack = self.stat(Subject::Farm, Stat::Backpack);
        let each = self.content.ids.resources.indices().zip(&self.content.resources).map(|(resource, kind)| {
            let Some(base) = kind.storage else { return Amount::LIMIT };
            let factor = if kind.kind == ResourceKind::Currency { backpack } else { Amount::ONE };
            Amount::product([self.stat_from(base, Subject::Farm, Stat::Storage(resource)), factor], 1)
        });
        each.collect()
    }
}
