//! Weather and events.

use core::mem;

use blunderdark_kernel::{content::Index, values::Tick};

use crate::{
    Happening,
    content::{
        entry::Entry,
        sky::{EventKind, Weather},
    },
    play::Turn,
    rules::rule::Trigger,
    state::{Purpose, Spell, Subject},
};

impl Turn<'_> {
    /// The hour that strikes for the `hours`th time after `from`.
    fn hours_after(&self, from: Tick, hours: u32) -> Tick {
        from.boundary(self.content.calendar.hour(), hours)
    }

    /// A spell ends early with the season or the part of the day that it came in.
    fn spell(&mut self, kind: Index<Weather>, from: Tick) -> Spell<Weather> {
        let (weather, calendar) = (&self.content.weather[kind], &self.content.calendar);
        let hours = self.dice(Purpose::Weather).between(weather.hours);
        let is_out_of_time = |&hours: &u32| {
            weather.weight(from, calendar) > 0 && weather.weight(self.hours_after(from, hours), calendar) == 0
        };
        Spell { kind, until: self.hours_after(from, (1..hours).find(is_out_of_time).unwrap_or(hours)), progress: 0 }
    }

    /// Draws what follows the present spell. In a quiet game that is the first weather, for good.
    fn foresee(&mut self) {
        let (content, from) = (self.content, self.weather[0].until);
        self.weather[1] = if self.is_quiet || from == Tick::NEVER {
            Spell { kind: content.settings.weather, until: Tick::NEVER, progress: 0 }
        } else {
            let weights =
                content.ids.weather.indices().map(|kind| (kind, content.weather[kind].weight(from, &content.calendar)));
            let kind = self.dice(Purpose::Weather).choose(weights).unwrap_or(content.settings.weather);
            self.spell(kind, from)
        };
    }

    /// The weather that a game begins in. Nothing counts as beginning.
    pub(crate) fn open_the_sky(&mut self, kind: Index<Weather>) {
        self.weather[0] =
            if self.is_quiet { Spell { kind, until: Tick::NEVER, progress: 0 } } else { self.spell(kind, self.now) };
        self.world.ranks[self.content.ids.weather.entry(kind).as_usize()] = 1;
        self.foresee();
    }

    pub(super) fn turn_the_weather(&mut self) -> bool {
        self.weather[0].until <= self.now && self.change_weather(self.weather[1])
    }

    pub(super) fn bring_weather(&mut self, kind: Index<Weather>) {
        let spell = self.spell(kind, self.now);
        self.change_weather(spell);
    }

    /// Says whether it is another kind.
    fn change_weather(&mut self, spell: Spell<Weather>) -> bool {
        let (ids, old) = (&self.content.ids.weather, mem::replace(&mut self.weather[0], spell).kind);
        self.foresee();
        if old != spell.kind {
            self.tell(Happening::WeatherChanged { weather: ids[spell.kind] });
            // The old weather's last rules may bring yet another, so both are noted before either is heard.
            (self.ranks[ids.entry(old).as_usize()], self.ranks[ids.entry(spell.kind).as_usize()]) = (0, 1);
            self.unsettle();
            self.hear_own(ids.entry(old), Trigger::Ends, Subject::Farm);
            self.hear_own(ids.entry(spell.kind), Trigger::Begins, Subject::Farm);
        }
        old != spell.kind
    }

    /// One that is already under way only begins its time again.
    pub(super) fn begin_event(&mut self, kind: Index<EventKind>, hours: u32) {
        let (ids, until) = (&self.content.ids.events, self.hours_after(self.now, hours));
        match self.events.binary_search_by_key(&kind, |spell| spell.kind) {
            Ok(place) => self.events[place].until = until,
            Err(place) => {
                self.events.insert(place, Spell { kind, until, progress: 0 });
                self.tell(Happening::EventBegan { id: ids[kind], until: self.content.calendar.date(until) });
                self.acquire(ids.entry(kind));
            }
        }
    }

    pub(super) fn advance_event(&mut self, entry: Index<Entry>) {
        let (content, ids) = (self.content, &self.content.ids.events);
        let Some(place) = self.events.iter().position(|it| ids.entry(it.kind) == entry) else { return };
        let spell = &mut self.events[place];
        spell.progress = spell.progress.saturating_add(1);
        if content.events[spell.kind].goal.is_some_and(|goal| spell.progress >= goal) {
            let id = ids[self.events.remove(place).kind];
            self.ranks[entry.as_usize()] = 0;
            self.unsettle();
            self.tell(Happening::Fulfilled { id });
            self.hear_own(entry, Trigger::Fulfilled, Subject::Farm);
        }
    }

    pub(super) fn end_events(&mut self) {
        while let Some(place) = self.events.iter().position(|spell| spell.until <= self.now) {
            let (ids, kind) = (&self.content.ids.events, self.events.remove(place).kind);
            self.ranks[ids.entry(kind).as_usize()] = 0;
            self.unsettle();
            self.tell(Happening::EventEnded { id: ids[kind] });
            self.hear_own(ids.entry(kind), Trigger::Ends, Subject::Farm);
        }
    }
}
