//! Keeps the stat cache up to date, and applies the rates of the present phase to the treasury and to work.

use alloc::boxed::Box;
use core::mem;

use blunderdark_kernel::{
    collections::{Scratch, SmallVec},
    content::{Index, Phase},
    simulation::Phases,
    values::Amount,
};

use crate::{
    content::Content,
    derived::{
        active_clauses::{Routing, zone_of},
        invalidation::DirtySet,
        phase_rates::PhaseRates,
        sleeping::SleepingRules,
        stat_cache::{ScratchSpace, StatCache},
    },
    rules::change_mask::ChangeMask,
    state::{World, WorldRef, work::Order},
};

/// The stat cache, with a record of how much of it is up to date and of which phase's values are in force.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cache {
    pub(super) stats: Box<StatCache>,
    /// Changes that rules can read from anywhere. They are batched here until the next refresh marks their readers
    /// dirty.
    pub(super) global_changes: ChangeMask,
    pub(super) sleeping: SleepingRules,
    freshness: Freshness,
    /// The phase whose rates the treasury currently has.
    rates_phase: Option<Index<Phase>>,
    /// The phase whose storage capacities the treasury currently has.
    capacities_phase: Option<Index<Phase>>,
    /// The phase in which fear was last sampled.
    pub(super) sampled_phase: Option<Index<Phase>>,
    /// Reused buffers, and an empty stat cache. The empty one is swapped in during recomputation, so that the real one
    /// can be changed while the world is borrowed.
    scratch: Scratch<Option<(Box<ScratchSpace>, Box<StatCache>)>>,
}

/// The last stage of the stat cache that is up to date. Each stage depends on the stages before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Freshness {
    #[default]
    Dirty,
    UpToInhabitants,
    UpToRooms,
    Complete,
}

impl Cache {
    /// Marks everything as dirty and wakes every sleeping rule.
    pub(super) fn clear(&mut self) {
        (
            self.stats.dirty,
            self.global_changes,
            self.freshness,
            self.rates_phase,
            self.capacities_phase,
            self.sampled_phase,
        ) = Default::default();
        self.sleeping = SleepingRules::default();
    }

    /// Clears the cache and sets the phases for which it will be computed.
    pub(super) fn reset_for(&mut self, phases: Phases, content: &Content) {
        self.clear();
        self.stats.phases = phases;
        self.stats.rates.resize_with(content.calendar.phases.len(), PhaseRates::default);
    }

    /// Whether the whole cache will be recomputed anyway, so that single changes need not be marked.
    pub(super) fn is_all_dirty(&self) -> bool {
        self.stats.dirty.is_none()
    }

    /// Lets `mark` add to the dirty set, unless everything is dirty already.
    #[inline]
    pub(super) fn mark_dirty(&mut self, mark: impl FnOnce(&mut DirtySet)) {
        if let Some(dirty) = &mut self.stats.dirty {
            mark(dirty);
        }
        self.freshness = Freshness::Dirty;
    }

    /// Records a change that rules can read from anywhere. Its readers are marked dirty at the next refresh.
    pub(super) fn defer_global(&mut self, change: ChangeMask) {
        (self.global_changes, self.freshness) = (self.global_changes | change, Freshness::Dirty);
    }

    /// Invalidates what depends on the layout: the routing of shared clauses and the fear samples.
    pub(super) fn on_layout_change(&mut self) {
        self.mark_dirty(|dirty| dirty.routing = Some(Routing::All));
        self.clear_fear_samples();
    }

    /// Drops the cached fear samples. Call it when the rooms in which anyone works have changed.
    pub(super) fn clear_fear_samples(&mut self) {
        self.stats.rates.iter_mut().for_each(|rates| rates.fear_sample = None);
    }

    /// Invalidates what depends on who is in a room, or on who is in no room if `room` is `None`.
    pub(super) fn on_occupancy_change(&mut self, room: Option<usize>) {
        self.mark_dirty(|dirty| dirty.zones.insert(zone_of(room)));
        self.stats.rates.iter_mut().for_each(|rates| (rates.fear_sample, rates.meal_totals) = (None, None));
    }

    /// Drops the cached meal totals. Call it when an inhabitant misses a meal or the serving order changes.
    pub(crate) fn clear_meal_totals(&mut self) {
        self.stats.rates.iter_mut().for_each(|rates| rates.meal_totals = None);
    }

    /// Makes the next refresh apply the rates and paces again, without recomputing any stats.
    pub(crate) fn mark_rates_dirty(&mut self) {
        self.freshness = self.freshness.min(Freshness::UpToRooms);
    }
}

impl World {
    /// Makes the next refresh apply the values of a new phase. If the cache does not cover that phase, it is reset to
    /// cover all phases.
    pub(crate) fn begin_phase(&mut self, phase: Index<Phase>, content: &Content) {
        if !self.stat_cache().phases.has(phase) {
            self.mark_all_dirty(content);
            self.derived.cache.reset_for(content.calendar.phases.indices().collect(), content);
        }
        self.derived.cache.freshness = Freshness::Dirty;
    }

    #[inline]
    pub(super) fn stat_cache(&self) -> &StatCache {
        &self.derived.cache.stats
    }

    pub(super) fn phase_rates_mut(&mut self) -> &mut PhaseRates {
        &mut self.derived.cache.stats.rates[self.derived.phase.as_usize()]
    }

    /// Brings the stat cache up to date, and applies the rates of the current phase to the treasury and to work.
    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if self.derived.cache.freshness < Freshness::Complete {
            self.recompute(Freshness::Complete, content);
        }
    }

    /// Brings the stats up to date but not the rates, which matter only once time passes. A traced game updates the
    /// rates too, because the trace examines these intermediate states.
    #[inline]
    pub(crate) fn refresh_stats(&mut self, content: &Content) {
        let wanted = if self.derived.trace.is_some() { Freshness::Complete } else { Freshness::UpToRooms };
        if self.derived.cache.freshness < wanted {
            self.recompute(wanted, content);
        }
    }

    /// Brings the stats of the inhabitants and of the dungeon up to date, and leaves the rooms and the rates for later.
    #[inline]
    pub(crate) fn refresh_inhabitants(&mut self, content: &Content) {
        if self.derived.cache.freshness < Freshness::UpToInhabitants {
            self.recompute(Freshness::UpToInhabitants, content);
        }
    }

    /// Runs each stage that is out of date, up to and including `wanted`.
    fn recompute(&mut self, wanted: Freshness, content: &Content) {
        if self.derived.cache.global_changes != ChangeMask::default() {
            self.flush_global_changes(content);
        }
        let (cache, phase) = (&mut self.derived.cache, self.derived.phase);
        let ((mut scratch, mut stat_cache), was) =
            (cache.scratch.0.take().unwrap_or_default(), mem::replace(&mut cache.freshness, wanted));
        mem::swap(&mut stat_cache, &mut cache.stats);

        if was == Freshness::Dirty {
            let is_new = stat_cache.recompute_inhabitants(WorldRef::new(content, self), &mut scratch);
            if self.derived.cache.capacities_phase.replace(phase) != Some(phase) || is_new {
                let storage = &stat_cache.rates[phase.as_usize()].storage;
                storage.iter().for_each(|&(resource, capacity)| self.treasury.set_capacity(resource, capacity));
            }
        }
        if was < Freshness::UpToRooms && wanted >= Freshness::UpToRooms {
            stat_cache.recompute_rooms(WorldRef::new(content, self), &mut scratch);
        }
        if wanted == Freshness::Complete {
            stat_cache.recompute_rates(WorldRef::new(content, self), &mut scratch);
            self.set_rates(&mut stat_cache.rates[phase.as_usize()]);
            self.set_paces(&stat_cache.rates[phase.as_usize()], content);
        }
        mem::swap(&mut stat_cache, &mut self.derived.cache.stats);
        if let Some(trace) = &mut self.derived.trace {
            scratch.recomputed.drain(..).for_each(|subject| trace.mark_for_check(subject));
            if wanted == Freshness::Complete {
                self.trace_cached_stats(content);
            }
        }
        self.derived.cache.scratch.0 = Some((scratch, stat_cache));
    }

    /// Gives the treasury all the incomes if the phase is new, and otherwise only those that have changed.
    fn set_rates(&mut self, rates: &mut PhaseRates) {
        if self.derived.cache.rates_phase.replace(self.derived.phase) != Some(self.derived.phase) {
            rates.incomes.iter_mut().for_each(|income| _ = income.take_change());
            self.treasury.set_rates(rates.incomes.iter().map(|income| income.flow()));
        }
        for income in &mut rates.incomes {
            if income.take_change() {
                self.treasury.set_rate(income.flow());
            }
        }
    }

    /// Sets the pace of all repeating work, and of the first order in each room's queue.
    fn set_paces(&mut self, rates: &PhaseRates, content: &Content) {
        let hour = content.calendar.hour();
        for work in &mut self.works {
            let pace = self.rooms.index_of(work.room).map_or(Amount::ZERO, |room| rates.pace(room));
            work.set_pace(pace, self.now, hour);
        }
        let mut busy = SmallVec::new();
        for Order { work, .. } in &mut self.orders {
            // An order that is not first in its queue gets no pace, and so is never due.
            if let Some(room) = self.rooms.index_of(work.room).filter(|room| !busy.contains(room)) {
                work.set_pace(rates.pace(room), self.now, hour);
                busy.push(room);
            }
        }
    }
}
