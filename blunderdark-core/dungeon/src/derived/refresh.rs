//! Keeping the sheet up to date, and the rates of the present phase in force.

use alloc::boxed::Box;
use core::mem;

use blunderdark_kernel::{
    collections::{Scratch, SmallVec},
    content::{Index, Phase},
    simulation::Phases,
    values::Amount,
};

use super::{
    dormant::Dormant,
    sheet::{Desk, Sheet},
    shift::Shift,
    stale::Stale,
    standing::{Routes, cell},
};
use crate::{
    content::Content,
    rules::heed::Heed,
    state::{Scene, World, work::Order},
};

/// The sheet, and how far it can be trusted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cache {
    pub(super) sheet: Box<Sheet>,
    /// Changes that can be read from anywhere, of which nobody has yet been told.
    pub(super) news: Heed,
    pub(super) dormant: Dormant,
    fresh: Freshness,
    /// The phases whose shifts the treasury has its rates and its capacities from.
    rates: Option<Index<Phase>>,
    capacities: Option<Index<Phase>>,
    /// The phase whose shift fear was last sampled by.
    pub(super) sampled: Option<Index<Phase>>,
    /// With a blank sheet, which stands in for the real one while that is being worked on.
    desk: Scratch<Option<(Box<Desk>, Box<Sheet>)>>,
}

/// How much of the sheet is up to date and in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Freshness {
    #[default]
    Stale,
    ButForRooms,
    ButForRates,
    Whole,
}

impl Cache {
    pub(super) fn forget(&mut self) {
        (self.sheet.stale, self.news, self.fresh, self.rates, self.capacities, self.sampled) = Default::default();
        self.dormant = Dormant::default();
    }

    /// Begins again, for these phases.
    pub(super) fn cover(&mut self, phases: Phases, content: &Content) {
        self.forget();
        self.sheet.phases = phases;
        self.sheet.shifts.resize_with(content.calendar.phases.len(), Shift::default);
    }

    /// Whether it is all to be worked out anyway, so that no change need be marked.
    pub(super) fn is_blank(&self) -> bool {
        self.sheet.stale.is_none()
    }

    #[inline]
    pub(super) fn mark(&mut self, mark: impl FnOnce(&mut Stale)) {
        if let Some(stale) = &mut self.sheet.stale {
            mark(stale);
        }
        self.fresh = Freshness::Stale;
    }

    pub(super) fn broadcast(&mut self, change: Heed) {
        (self.news, self.fresh) = (self.news | change, Freshness::Stale);
    }

    /// The layout has changed.
    pub(super) fn rearrange(&mut self) {
        self.mark(|stale| stale.routes = Some(Routes::All));
        self.sheet.shifts.iter_mut().for_each(|shift| shift.dread = None);
    }

    /// Somebody has come to this room or left it.
    pub(super) fn reseat(&mut self, room: Option<usize>) {
        self.mark(|stale| stale.cells.insert(cell(room)));
        self.sheet.shifts.iter_mut().for_each(|shift| (shift.dread, shift.menu) = (None, None));
    }

    /// Somebody has missed a meal, or has a new place in the line for one.
    pub(crate) fn upset_meals(&mut self) {
        self.sheet.shifts.iter_mut().for_each(|shift| shift.menu = None);
    }

    /// The stats are no staler, but the rates and paces must be set again.
    pub(crate) fn reapply(&mut self) {
        self.fresh = self.fresh.min(Freshness::ButForRates);
    }
}

impl World {
    /// A phase has begun.
    pub(crate) fn turn_to(&mut self, phase: Index<Phase>, content: &Content) {
        if !self.sheet().phases.has(phase) {
            self.touch_all(content);
            self.derived.cache.cover(content.calendar.phases.indices().collect(), content);
        }
        self.derived.cache.fresh = Freshness::Stale;
    }

    #[inline]
    pub(super) fn sheet(&self) -> &Sheet {
        &self.derived.cache.sheet
    }

    pub(super) fn shift_mut(&mut self) -> &mut Shift {
        &mut self.derived.cache.sheet.shifts[self.derived.phase.as_usize()]
    }

    /// Brings the sheet up to date and puts the rates of the present phase into force.
    #[inline]
    pub(crate) fn refresh(&mut self, content: &Content) {
        if self.derived.cache.fresh < Freshness::Whole {
            self.rework(Freshness::Whole, content);
        }
    }

    /// The same for all but the rates, which is enough until time passes. A trace looks at those in between too.
    #[inline]
    pub(crate) fn refresh_stats(&mut self, content: &Content) {
        let wanted = if self.derived.trace.is_some() { Freshness::Whole } else { Freshness::ButForRates };
        if self.derived.cache.fresh < wanted {
            self.rework(wanted, content);
        }
    }

    /// The same for the inhabitants and the dungeon alone.
    #[inline]
    pub(crate) fn refresh_inhabitants(&mut self, content: &Content) {
        if self.derived.cache.fresh < Freshness::ButForRooms {
            self.rework(Freshness::ButForRooms, content);
        }
    }

    fn rework(&mut self, wanted: Freshness, content: &Content) {
        if self.derived.cache.news != Heed::default() {
            self.spread_news(content);
        }
        let (cache, phase) = (&mut self.derived.cache, self.derived.phase);
        let ((mut desk, mut sheet), was) =
            (cache.desk.0.take().unwrap_or_default(), mem::replace(&mut cache.fresh, wanted));
        mem::swap(&mut sheet, &mut cache.sheet);

        if was == Freshness::Stale {
            let is_new = sheet.rework_inhabitants(Scene { content, world: self }, &mut desk);
            if self.derived.cache.capacities.replace(phase) != Some(phase) || is_new {
                let storage = &sheet.shifts[phase.as_usize()].storage;
                storage.iter().for_each(|&(resource, capacity)| self.treasury.set_capacity(resource, capacity));
            }
        }
        if was < Freshness::ButForRates && wanted >= Freshness::ButForRates {
            sheet.rework_rooms(Scene { content, world: self }, &mut desk);
        }
        if wanted == Freshness::Whole {
            sheet.rework_shift(Scene { content, world: self }, &mut desk);
            self.set_rates(&mut sheet.shifts[phase.as_usize()]);
            self.set_paces(&sheet.shifts[phase.as_usize()], content);
        }
        mem::swap(&mut sheet, &mut self.derived.cache.sheet);
        if let Some(trace) = &mut self.derived.trace {
            desk.reworked.drain(..).for_each(|subject| trace.look_again(subject));
            if wanted == Freshness::Whole {
                self.trace_sheet(content);
            }
        }
        self.derived.cache.desk.0 = Some((desk, sheet));
    }

    fn set_rates(&mut self, shift: &mut Shift) {
        if self.derived.cache.rates.replace(self.derived.phase) != Some(self.derived.phase) {
            shift.incomes.iter_mut().for_each(|income| _ = income.take_change());
            self.treasury.set_rates(shift.incomes.iter().map(|income| income.flow()));
        }
        for income in &mut shift.incomes {
            if income.take_change() {
                self.treasury.set_rate(income.flow());
            }
        }
    }

    fn set_paces(&mut self, shift: &Shift, content: &Content) {
        let hour = content.calendar.hour();
        for work in &mut self.works {
            let pace = self.rooms.index_of(work.room).map_or(Amount::ZERO, |room| shift.pace(room));
            work.follow_pace(pace, self.now, hour);
        }
        let mut busy = SmallVec::new();
        for Order { work, .. } in &mut self.orders {
            // One that waits in the queue has no work done on it, and so is never due.
            if let Some(room) = self.rooms.index_of(work.room).filter(|room| !busy.contains(room)) {
                work.follow_pace(shift.pace(room), self.now, hour);
                busy.push(room);
            }
        }
    }
}
