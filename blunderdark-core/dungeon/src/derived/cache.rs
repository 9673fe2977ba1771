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

/// The stat cache, and how much of it is up to date.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cache {
    pub(super) stats: Box<StatCache>,
    /// Changes that can be read from anywhere, of which nobody has yet been told.
    pub(super) global_changes: ChangeMask,
    pub(super) sleeping: SleepingRules,
    freshness: Freshness,
    /// The phases whose shifts the treasury has its rates and its capacities from.
    rates_phase: Option<Index<Phase>>,
    capacities_phase: Option<Index<Phase>>,
    /// The phase whose shift fear was last sampled by.
    pub(super) sampled_phase: Option<Index<Phase>>,
    /// With a blank sheet, which stands in for the real one while that is being worked on.
    scratch: Scratch<Option<(Box<ScratchSpace>, Box<StatCache>)>>,
}

/// The last stage of the stat cache that is up to date. Each stage needs those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Freshness {
    #[default]
    Dirty,
    UpToInhabitants,
    UpToRooms,
    Complete,
}

impl Cache {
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

    /// Begins again, for these phases.
    pub(super) fn reset_for(&mut self, phases: Phases, content: &Content) {
        self.clear();
        self.stats.phases = phases;
        self.stats.rates.resize_with(content.calendar.phases.len(), PhaseRates::default);
    }

    /// Whether it is all to be worked out anyway, so that no change need be marked.
    pub(super) fn is_all_dirty(&self) -> bool {
        self.stats.dirty.is_none()
    }

    #[inline]
    pub(super) fn mark_dirty(&mut self, mark: impl FnOnce(&mut DirtySet)) {
        if let Some(dirty) = &mut self.stats.dirty {
            mark(dirty);
        }
        self.freshness = Freshness::Dirty;
    }

    pub(super) fn defer_global(&mut self, change: ChangeMask) {
        (self.global_changes, self.freshness) = (self.global_changes | change, Freshness::Dirty);
    }

    /// The layout has changed.
    pub(super) fn on_layout_change(&mut self) {
        self.mark_dirty(|dirty| dirty.routing = Some(Routing::All));
        self.stats.rates.iter_mut().for_each(|rates| rates.fear_sample = None);
    }

    /// Somebody has come to this room or left it.
    pub(super) fn on_occupancy_change(&mut self, room: Option<usize>) {
        self.mark_dirty(|dirty| dirty.zones.insert(zone_of(room)));
        self.stats.rates.iter_mut().for_each(|rates| (rates.fear_sample, rates.meal_totals) = (None, None));
    }

    /// Somebody has missed a meal, or has a new place in the line for one.
    pub(crate) fn clear_meal_totals(&mut self) {
        self.stats.rates.iter_mut().for_each(|rates| rates.meal_totals = None);
    }

    /// The stats are no staler, but the rates and paces must be set again.
    pub(crate) fn mark_rates_dirty(&mut self) {
        self.freshness = self.freshness.min(Freshness::UpToRooms);
    }
}

impl World {
    /// A phase has begun.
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

    /// Brings the sheet up to date and puts the rates of the present phase into force.
    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if self.derived.cache.freshness < Freshness::Complete {
            self.recompute(Freshness::Complete, content);
        }
    }

    /// The same for all but the rates, which is enough until time passes. A trace looks at those in between too.
    #[inline]
    pub(crate) fn refresh_stats(&mut self, content: &Content) {
        let wanted = if self.derived.trace.is_some() { Freshness::Complete } else { Freshness::UpToRooms };
        if self.derived.cache.freshness < wanted {
            self.recompute(wanted, content);
        }
    }

    /// The same for the inhabitants and the dungeon alone.
    #[inline]
    pub(crate) fn refresh_inhabitants(&mut self, content: &Content) {
        if self.derived.cache.freshness < Freshness::UpToInhabitants {
            self.recompute(Freshness::UpToInhabitants, content);
        }
    }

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

    fn set_paces(&mut self, rates: &PhaseRates, content: &Content) {
        let hour = content.calendar.hour();
        for work in &mut self.works {
            let pace = self.rooms.index_of(work.room).map_or(Amount::ZERO, |room| rates.pace(room));
            work.set_pace(pace, self.now, hour);
        }
        let mut busy = SmallVec::new();
        for Order { work, .. } in &mut self.orders {
            // One that waits in the queue has no work done on it, and so is never due.
            if let Some(room) = self.rooms.index_of(work.room).filter(|room| !busy.contains(room)) {
                work.set_pace(rates.pace(room), self.now, hour);
                busy.push(room);
            }
        }
    }
}
