//! Weather and events.

use core::mem;

use blunderdark_kernel::{content::Index, values::Tick};

use crate::{
    Happening,
    entries::{Entry, kind},
    play::WorldMut,
    rules::rule::Trigger,
    state::{Period, RollPurpose, Subject},
};

impl WorldMut<'_> {
    /// The hour that strikes for the `hours`th time after `from`.
    fn hours_after(&self, from: Tick, hours: u32) -> Tick {
        from.boundary(self.content.calendar.hour(), hours)
    }

    /// A spell ends early with the season or the part of the day that it came in.
    fn draw_period(&mut self, kind: Index<kind::Weather>, from: Tick) -> Period<kind::Weather> {
        let (weather, calendar) = (&self.content.weather[kind], &self.content.calendar);
        let hours = self.dice(RollPurpose::Weather).between(weather.hours);
        let is_out_of_time = |&hours: &u32| {
            weather.weight(from, calendar) > 0 && weather.weight(self.hours_after(from, hours), calendar) == 0
        };
        Period { kind, until: self.hours_after(from, (1..hours).find(is_out_of_time).unwrap_or(hours)), progress: 0 }
    }

    /// Draws what follows the present spell. In a quiet game that is the first weather, for good.
    fn draw_next_weather(&mut self) {
        let (content, from) = (self.content, self.weather[0].until);
        self.weather[1] = if self.is_quiet || from == Tick::NEVER {
            Period { kind: content.settings.weather, until: Tick::NEVER, progress: 0 }
        } else {
            let weights =
                content.ids.weather.indices().map(|kind| (kind, content.weather[kind].weight(from, &content.calendar)));
            let kind = self.dice(RollPurpose::Weather).choose(weights).unwrap_or(content.settings.weather);
            self.draw_period(kind, from)
        };
    }

    /// The weather that a game begins in. Nothing counts as beginning.
    pub(crate) fn init_weather(&mut self, kind: Index<kind::Weather>) {
        self.weather[0] = if self.is_quiet {
            Period { kind, until: Tick::NEVER, progress: 0 }
        } else {
            self.draw_period(kind, self.now)
        };
        self.world.ranks[self.content.ids.weather.entry(kind).as_usize()] = 1;
        self.draw_next_weather();
    }

    pub(super) fn turn_the_weather(&mut self) -> bool {
        self.weather[0].until <= self.now && self.change_weather(self.weather[1])
    }

    pub(super) fn bring_weather(&mut self, kind: Index<kind::Weather>) {
        let period = self.draw_period(kind, self.now);
        self.change_weather(period);
    }

    /// Says whether it is another kind.
    fn change_weather(&mut self, period: Period<kind::Weather>) -> bool {
        let (ids, old) = (&self.content.ids.weather, mem::replace(&mut self.weather[0], period).kind);
        self.draw_next_weather();
        if old != period.kind {
            self.emit(Happening::WeatherChanged { weather: ids[period.kind] });
            // The old weather's last rules may bring yet another, so both are noted before either is heard.
            (self.ranks[ids.entry(old).as_usize()], self.ranks[ids.entry(period.kind).as_usize()]) = (0, 1);
            self.mark_dirty();
            self.fire_entry_trigger(ids.entry(old), Trigger::Ends, Subject::Farm);
            self.fire_entry_trigger(ids.entry(period.kind), Trigger::Begins, Subject::Farm);
        }
        old != period.kind
    }

    /// One that is already under way only begins its time again.
    pub(super) fn begin_event(&mut self, kind: Index<kind::Event>, hours: u32) {
        let (ids, until) = (&self.content.ids.events, self.hours_after(self.now, hours));
        match self.events.binary_search_by_key(&kind, |period| period.kind) {
            Ok(index) => self.events[index].until = until,
            Err(index) => {
                self.events.insert(index, Period { kind, until, progress: 0 });
                self.emit(Happening::EventBegan { id: ids[kind], until: self.content.calendar.date(until) });
                self.acquire(ids.entry(kind));
            }
        }
    }

    pub(super) fn advance_event(&mut self, entry: Index<Entry>) {
        let (content, ids) = (self.content, &self.content.ids.events);
        let Some(index) = self.events.iter().position(|it| ids.entry(it.kind) == entry) else { return };
        let period = &mut self.events[index];
        period.progress = period.progress.saturating_add(1);
        if content.events[period.kind].goal.is_some_and(|goal| period.progress >= goal) {
            let id = ids[self.events.remove(index).kind];
            self.ranks[entry.as_usize()] = 0;
            self.mark_dirty();
            self.emit(Happening::Fulfilled { id });
            self.fire_entry_trigger(entry, Trigger::Fulfilled, Subject::Farm);
        }
    }

    pub(super) fn end_events(&mut self) {
        while let Some(index) = self.events.iter().position(|period| period.until <= self.now) {
            let (ids, kind) = (&self.content.ids.events, self.events.remove(index).kind);
            self.ranks[ids.entry(kind).as_usize()] = 0;
            self.mark_dirty();
            self.emit(Happening::EventEnded { id: ids[kind] });
            self.fire_entry_trigger(ids.entry(kind), Trigger::Ends, Subject::Farm);
        }
    }
}
