//! The passing of time.

use blunderdark_kernel::{
    simulation::PaymentSource,
    traits::Stepper,
    values::{Amount, Tick, Ticks},
};

use crate::{
    Happening,
    play::{WorldMut, triggers::TriggerContext},
    rules::{change_mask::ChangeMask, rule::Trigger, stat::Stat},
    state::{LedgerSource, Subject},
};

impl WorldMut<'_> {
    pub(super) fn wait(&mut self, until: Tick) {
        while self.now < until {
            let next = if self.stepper == Stepper::Fast { self.derived.next_moment } else { self.now + Ticks(1) };
            self.now = next.min(until);
            if self.now == next {
                self.run_moment();
            }
        }
    }

    /// All that is due now. On a tick when nothing is, it changes nothing that is saved.
    fn run_moment(&mut self) {
        self.world.treasury.set_time(self.world.now);
        let is_due = |world: &Self, due: Tick| due <= world.now || world.stepper == Stepper::Reference;
        let may_be_due = if is_due(self, self.derived.first_due) { self.buildings.len() } else { 0 };
        for index in 0..may_be_due {
            if is_due(self, self.derived.due_ticks[index]) {
                self.update_crop(index);
                self.world.reschedule(index, self.content);
            }
        }
        let is_on_the_hour = self.content.calendar.is_on_the_hour(self.now);
        if is_on_the_hour {
            self.run_hour();
        }
        if is_on_the_hour || self.finished_job().is_some() { self.resolve_consequences() } else { self.finish_moment() }
    }

    fn run_hour(&mut self) {
        let (content, calendar, now) = (self.content, &self.content.calendar, self.now);
        let (before, hour, care) = (Tick(now.0 - 1), calendar.date(now).hour, &content.settings.care);
        if calendar.season(now) != calendar.season(before) {
            self.mark_dirty();
            self.emit(Happening::SeasonBegan { season: calendar.seasons[calendar.season(now)] });
        }
        if calendar.phase(now) != calendar.phase(before) {
            self.mark_dirty();
            self.emit(Happening::PhaseBegan { phase: calendar.phases[calendar.phase(now)] });
        }
        self.count_statuses_down();
        self.end_events();
        let has_turned = self.turn_the_weather();
        if hour == care.morning {
            self.end_visit();
            self.end_day_of_care();
        }
        if hour == 0 {
            self.derived.watch_list.invalidate(ChangeMask::DAY);
            self.world.rebuild_crop_mask(content);
            self.spoil();
        }
        self.fire_trigger(Trigger::at_hour(hour), TriggerContext::default());
        self.invalidate_stocks();
        self.treasury.close_hour(|_, _| ());
        let since_morning = now.0 / calendar.hour().0 + 24 - u32::from(care.morning);
        if has_turned || since_morning.is_multiple_of(content.settings.wander_hours) {
            self.choose_all_destinations();
        }
    }

    /// Stores are used oldest first, so what is too old is whatever is left beyond all that has come in lately.
    fn spoil(&mut self) {
        for &(resource, days) in &self.content.settings.keeps {
            let by_now = self.treasury.intake(resource);
            let midnights = self.intake.entry(resource).or_default();
            midnights.push(by_now);
            let Some(by_then) = midnights.drain(..midnights.len().saturating_sub(days.into())).next_back() else {
                continue;
            };
            let old = self.stock(resource) - (by_now - by_then).clamped().max(Amount::ZERO);
            if old > Amount::ZERO {
                let amount =
                    Amount::product([old, self.world_ref().chance(Subject::Farm, Stat::Spoilage(resource)).0], 1);
                if amount > Amount::ZERO {
                    self.treasury.spend(resource, amount, LedgerSource::Spoilage, PaymentSource::Stock);
                    self.emit(Happening::Spoilt { resource: self.content.ids.resources[resource], amount });
                }
            }
        }
    }
}
