//! Cached rates and limits, and the next tick at which a job or a crop needs attention. A dirty flag says when to
//! recompute them.

use alloc::vec::Vec;
use core::mem;

use blunderdark_kernel::{
    content::{Cost, ResourceKind},
    simulation::Flow,
    values::{Amount, Tick},
};

use crate::{
    Content,
    battle::fighter::ratio,
    derived::{Derived, entity_set::EntityChunk},
    rules::{change_mask::ChangeMask, stat::Stat},
    state::{
        LedgerSource, MOST_ZOMBIES, Subject, World, WorldRef,
        building::{Building, Work},
    },
};

/// The highest pace of a job or a crop, as a multiple of the normal pace, whatever the modifiers.
const FASTEST: Amount = Amount::whole(1000);

impl World {
    /// Recomputes the rates and limits if they are dirty.
    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if mem::take(&mut self.derived.is_dirty) {
            self.recompute_rates(content);
        }
    }

    fn recompute_rates(&mut self, content: &Content) {
        self.derived.watch_list.invalidate(ChangeMask::SLOW_STATE);
        self.update_all_paces(content);
        let arrivals = self.zombies.iter().map(|it| it.arrives).filter(|&it| self.now < it);
        self.derived.next_arrival = arrivals.min().unwrap_or(Tick::NEVER);
        let world = WorldRef::new(content, self);
        let count = |stat| usize::try_from(world.stats().value(Subject::Farm, stat).floor()).unwrap_or(usize::MAX);
        let horde = count(Stat::Horde).min(content.settings.care.largest_horde.into());
        let crypt = count(Stat::Crypt).min(MOST_ZOMBIES - horde);
        let (flows, capacities) = (flows(world), capacities(world));
        self.derived.is_fleeting = world.stats().is_flagged(Subject::Farm, Stat::Fleeting);
        self.treasury.set_time(self.now);
        self.treasury.set_rates(flows);
        content.ids.resources.indices().zip(capacities).for_each(|(it, most)| self.treasury.set_capacity(it, most));
        (self.derived.horde, self.derived.crypt) = (horde, crypt);
    }

    /// Recomputes the pace and the due tick of every job and growing crop. Crops are handled a chunk at a time.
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
            let [paces, times] =
                [Stat::Growth, Stat::GrowTime].map(|it| WorldRef::new(content, self).stats().values(it, working));
            for plot in growing.indices() {
                let pace = if working.has(plot) { in_time(paces.of(plot), times.of(plot)) } else { Amount::ZERO };
                self.buildings[plot].crop.iter_mut().for_each(|crop| crop.growth.set_pace(pace, self.now));
                self.reschedule(plot, content);
            }
        }
    }

    /// Recomputes the pace of one building's job and crop, after a change that affects no other building.
    pub(crate) fn update_pace(&mut self, index: usize, content: &Content) {
        let (world, now, building) = (WorldRef::new(content, self), self.now, &self.buildings[index]);
        let work = building.job.as_ref().map(|job| pace_of(world, index, job.work));
        let growth = building.crop.as_ref().filter(|crop| !crop.is_ripe()).map(|_| crop_pace(world, index));
        let Building { job, crop, .. } = &mut self.buildings[index];
        job.iter_mut().zip(work).for_each(|(job, pace)| job.progress.set_pace(pace.min(FASTEST), now));
        crop.iter_mut().zip(growth).for_each(|(crop, pace)| crop.growth.set_pace(pace, now));
        self.reschedule(index, content);
    }

    /// Recomputes when a building next needs attention: when its job ends, or its crop reaches a stage or dries out.
    pub(crate) fn reschedule(&mut self, index: usize, content: &Content) {
        let Building { job, crop, .. } = &self.buildings[index];
        let mut due = job.as_ref().map_or(Tick::NEVER, |job| job.progress.end());
        if let Some(crop) = crop.as_ref().filter(|crop| !crop.is_ripe()) {
            due = due.min(crop.growth.reaches(crop.threshold(crop.stage + 1, content)));
            due = if self.now < crop.dry_from { due.min(crop.dry_from) } else { due };
        }
        // A building that has just been placed has no slot yet. It is scheduled after `rebuild_layout` has added one.
        self.derived.due_ticks.get_mut(index).into_iter().for_each(|it| *it = due);
        self.derived.first_due = self.derived.first_due.min(due);
    }

    /// Sets the next moment to the start of the next hour, the first due tick or the next arrival, whichever is first.
    pub(crate) fn schedule_next_moment(&mut self, content: &Content) {
        let Derived { due_ticks, first_due, next_arrival, next_moment, .. } = &mut self.derived;
        if *first_due <= self.now {
            *first_due = Tick(due_ticks.iter().fold(u32::MAX, |first, due| first.min(due.0)));
        }
        *next_moment = self.now.next_multiple(content.calendar.hour(), 1).min(*first_due).min(*next_arrival);
    }
}

/// The pace of a crop with this `growth` whose growing takes the share `time` of the usual.
fn in_time(growth: Amount, time: Amount) -> Amount {
    if time == Amount::ONE { growth } else { ratio(growth, time.max(Amount::from_millionths(1))) }.min(FASTEST)
}

/// The work that a plot's crop does in a tick.
#[inline]
pub(crate) fn crop_pace(world: WorldRef<'_>, plot: usize) -> Amount {
    in_time(growth(world, plot), world.stats().value(Subject::Crop(plot), Stat::GrowTime))
}

/// How fast a working building works. Damage slows it in proportion.
fn work_pace(world: WorldRef<'_>, index: usize) -> Amount {
    let work = world.stats().value(Subject::Building(index), Stat::Work);
    Amount::product([work, Amount::ONE - world.buildings[index].damage.0], 1)
}

/// The pace of a job, as a multiple of the normal pace. Construction always has pace 1, and other work stops while the
/// building is not working.
pub(crate) fn pace_of(world: WorldRef<'_>, building: usize, work: Work) -> Amount {
    match work {
        Work::Level => Amount::ONE,
        _ if world.buildings[building].is_working() => work_pace(world, building),
        Work::Craft(_) | Work::Research(_) | Work::Mutate(..) | Work::Fuse(_) => Amount::ZERO,
    }
}

/// The pace at which a plot's crop grows, which is 0 while the plot is not working.
pub(crate) fn growth(world: WorldRef<'_>, plot: usize) -> Amount {
    if world.buildings[plot].is_working() {
        world.stats().value(Subject::Crop(plot), Stat::Growth)
    } else {
        Amount::ZERO
    }
}

/// The resources that a building produces per hour.
pub(crate) fn output(world: WorldRef<'_>, index: usize) -> Cost {
    let (building, kind) = (&world.buildings[index], &world.content.buildings[world.buildings[index].kind]);
    if kind.produces.is_empty() || !building.is_working() {
        return Cost::default();
    }
    kind.produces.scaled(work_pace(world, index), Amount::ONE)
}

/// Every hourly income: the output of buildings, and the yields that rules grant.
fn flows(world: WorldRef<'_>) -> Vec<Flow<LedgerSource>> {
    let (content, mut flows) = (world.content, Vec::new());
    for kind in content.ids.buildings.indices().filter(|&kind| !content.buildings[kind].produces.is_empty()) {
        let source = LedgerSource::Entry(content.ids.buildings.entry(kind));
        for index in world.working(kind) {
            output(world, index).iter().for_each(|(resource, rate)| flows.push(Flow { resource, source, rate }));
        }
    }
    for &resource in &content.yielded {
        world.stats().each_bonus(Subject::Farm, Stat::Yields(resource), |bonus, times| {
            let (source, rate) =
                (LedgerSource::Entry(content.rules[bonus.rule].owner), bonus.modifier.amount.times(times.into()));
            flows.push(Flow { resource, source, rate: rate.max(Amount::ZERO) });
        });
    }
    flows
}

/// The storage capacity of each resource, in the order of the resources.
fn capacities(world: WorldRef<'_>) -> Vec<Amount> {
    let backpack = world.stats().value(Subject::Farm, Stat::Backpack);
    let each = world.content.ids.resources.indices().zip(&world.content.resources).map(|(resource, kind)| {
        let Some(base) = kind.storage else { return Amount::LIMIT };
        let factor = if kind.kind == ResourceKind::Currency { backpack } else { Amount::ONE };
        let (stats, stat) = (world.stats(), Stat::Storage(resource));
        let is_modified = stats.may_be_modified(Subject::Farm, stat);
        let storage = if is_modified { stats.value_from(base, Subject::Farm, stat) } else { base };
        if factor == Amount::ONE { storage } else { Amount::product([storage, factor], 1) }
    });
    each.collect()
}
