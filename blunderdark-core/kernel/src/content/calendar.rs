//! Hours, days, the phases of a day and the seasons.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{DocPath, IdTable, Index, Renames, Validator};
use crate::{
    text::{Meta, Term},
    values::{Name, Span, Tick, Ticks},
};

/// The last day of any game: 200 years of 365 days.
pub const LAST_DAY: u32 = 73_000;

/// The game's clock and calendar.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct CalendarDef {
    /// When a new game starts.
    start: Date,
    /// The parts of a day.
    phases: Vec<PhaseDef>,
    /// The seasons, in order from day 1.
    seasons: Vec<Name>,
    /// The days in a season.
    season_days: u16,
}

impl CalendarDef {
    /// The phases and the seasons, as the glossary lists them.
    pub fn terms(&self) -> impl Iterator<Item = Term> {
        let phase = |it: &PhaseDef| Term::new("phase", it.id, it.name.as_deref()).with(None, &[], it.meta.as_ref());
        self.phases.iter().map(phase).chain(self.seasons.iter().map(|&season| Term::new("season", season, None)))
    }
}

/// A part of the day.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct PhaseDef {
    /// The id by which rules refer to the phase.
    id: Name,
    /// What players see. By default it is made from the id.
    name: Option<String>,
    /// Any data of a frontend's own, such as an icon. It is no part of the fingerprint.
    meta: Option<Meta>,
    /// The hours at which the phase begins. It lasts until another phase begins.
    from: Vec<u8>,
}

/// A time on the game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Date {
    /// The day, from 1.
    pub day: u32,
    /// The hour, from 0 to 23.
    pub hour: u8,
    /// The minute, from 0 to 59.
    #[serde(default)]
    pub minute: u8,
}

impl Date {
    /// The date that is this many minutes after midnight at the start of day 1.
    #[inline]
    pub(crate) fn at_minute(minutes: u32) -> Self {
        Self { day: minutes / 1440 + 1, hour: (minutes / 60 % 24) as u8, minute: (minutes % 60) as u8 }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "day {} {:02}:{:02}", self.day, self.hour, self.minute)
    }
}

/// Marks an [`Index`] or an [`IdTable`] as being of the phases of a day.
#[derive(Debug)]
pub enum Phase {}

/// Marks an [`Index`] or an [`IdTable`] as being of the seasons.
#[derive(Debug)]
pub enum Season {}

/// A compiled calendar, which converts between ticks and dates, phases and seasons.
#[derive(Debug)]
pub struct Calendar {
    ticks_per_minute: u32,
    /// When a new game starts.
    pub start: Tick,
    /// The ids of the phases of a day. There are at most eight.
    pub phases: IdTable<Phase>,
    /// The ids of the seasons.
    pub seasons: IdTable<Season>,
    phase_by_hour: [Index<Phase>; 24],
    /// The seasons in the order in which they come.
    year: Vec<Index<Season>>,
    season_days: u32,
}

impl Calendar {
    /// Validates and compiles a calendar.
    pub fn compile(
        def: &CalendarDef,
        ticks_per_minute: u32,
        renames: &Renames,
        at: DocPath<'_>,
        validator: &mut Validator,
    ) -> Self {
        let (phases, in_order) =
            IdTable::declare("phase", &def.phases, |phase| phase.id, renames, at.field("phases"), validator);
        let (seasons, _) =
            IdTable::declare("season", &def.seasons, |&season| season, renames, at.field("seasons"), validator);
        validator.within(def.phases.len(), 1..=8, "the number of phases", at.field("phases"));
        validator.within(def.seasons.len(), 1..=32, "the number of seasons", at.field("seasons"));
        validator.within(def.season_days, 1..=365, "the days in a season", at.field("seasonDays"));

        let mut begins = [None; 24];
        for (phase, (position, def)) in phases.indices().zip(in_order) {
            let at = at.field("phases");
            let at = at.item(position);
            validator.title(def.id, def.name.as_deref(), at);
            let at = at.field("from");
            validator.within(def.from.len(), 1..=24, "the number of hours", at);
            for (position, &hour) in def.from.iter().enumerate() {
                if validator.within(hour, 0..=23, "an hour", at.item(position))
                    && begins[usize::from(hour)].replace(phase).is_some()
                {
                    validator.report(at.item(position), format!("two phases begin at {hour}:00"));
                }
            }
        }
        let mut phase = begins.iter().rev().find_map(|&phase| phase).unwrap_or_default();
        let phase_by_hour = begins.map(|begins| {
            phase = begins.unwrap_or(phase);
            phase
        });
        let year = def.seasons.iter().filter_map(|season| seasons.find(season)).collect();
        let season_days = def.season_days.into();
        let mut calendar = Self { ticks_per_minute, start: Tick(0), phases, seasons, phase_by_hour, year, season_days };
        calendar.start = calendar.compile_date(def.start, at.field("start"), validator);
        calendar
    }

    /// Validates a written date, and converts it to a tick.
    pub fn compile_date(&self, date: Date, at: DocPath<'_>, validator: &mut Validator) -> Tick {
        let valid = validator.within(date.day, 1..=LAST_DAY, "a day", at.field("day"))
            & validator.within(date.hour, 0..=23, "an hour", at.field("hour"))
            & validator.within(date.minute, 0..=59, "a minute", at.field("minute"));
        if !valid {
            return Tick(0);
        }
        Tick((((date.day - 1) * 24 + u32::from(date.hour)) * 60 + u32::from(date.minute)) * self.ticks_per_minute)
    }

    /// Validates a written length of time, which must be from one tick to ten years, and converts it to ticks.
    pub fn compile_span(&self, span: Span, at: DocPath<'_>, validator: &mut Validator) -> Ticks {
        let (ticks, most) = (self.ticks(span), self.ticks(Span::days(3650)));
        if ticks.0 == 0 || ticks > most {
            validator.report(at, format!("a length of time must be from 1 tick to 3650d, not {span}"));
        }
        ticks.clamp(Ticks(1), most)
    }

    /// Validates a written length of time that must be a whole number of hours, and returns that number.
    pub fn compile_hours(&self, span: Span, at: DocPath<'_>, validator: &mut Validator) -> u32 {
        let ticks = self.compile_span(span, at, validator);
        if !ticks.0.is_multiple_of(self.hour().0) && ticks == self.ticks(span) {
            validator
                .report(at, format!("this happens on the hour, so it needs whole hours, not {}", self.span(ticks)));
        }
        ticks.0.div_ceil(self.hour().0)
    }

    /// Converts a span to ticks, without validation.
    pub fn ticks(&self, span: Span) -> Ticks {
        span.in_ticks(self.ticks_per_minute)
    }

    /// Converts ticks to a span, for display.
    pub fn span(&self, ticks: Ticks) -> Span {
        Span::from_ticks(ticks, self.ticks_per_minute)
    }

    /// The length of a game hour.
    pub fn hour(&self) -> Ticks {
        Ticks(60 * self.ticks_per_minute)
    }

    /// The last tick of any game.
    pub fn end(&self) -> Tick {
        Tick(LAST_DAY * 24 * self.hour().0 - 1)
    }

    /// Whether `now` is the first tick of an hour.
    pub fn is_on_the_hour(&self, now: Tick) -> bool {
        now.0.is_multiple_of(self.hour().0)
    }

    /// The date at `now`.
    #[inline]
    pub fn date(&self, now: Tick) -> Date {
        Date::at_minute(now.0 / self.ticks_per_minute)
    }

    /// The phase of the day at `now`.
    pub fn phase(&self, now: Tick) -> Index<Phase> {
        self.phase_by_hour[usize::from(self.date(now).hour)]
    }

    /// The season at `now`.
    pub fn season(&self, now: Tick) -> Index<Season> {
        self.year[((self.date(now).day - 1) / self.season_days) as usize % self.year.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two ticks a minute, day from 06:00 to 20:00, and a winter and then a summer of ten days each.
    fn calendar() -> Calendar {
        let def = serde_json::json!({
            "start": {"day": 2, "hour": 8},
            "phases": [{"id": "night", "from": [20]}, {"id": "day", "from": [6]}],
            "seasons": ["winter", "summer"],
            "seasonDays": 10,
        });
        let mut validator = Validator::default();
        let calendar =
            Calendar::compile(&serde_json::from_value(def).unwrap(), 2, Renames::none(), DocPath::Top, &mut validator);
        validator.finish(calendar).unwrap()
    }

    #[test]
    fn day_2_at_eight_is_32_hours_of_120_ticks() {
        assert_eq!(calendar().start, Tick(3840));
        assert_eq!(format!("{}", calendar().date(Tick(3843))), "day 2 08:01");
    }

    #[test]
    fn the_last_phase_of_a_day_lasts_past_midnight() {
        let calendar = calendar();
        let phases = [0, 5, 6, 19, 20].map(|hour| calendar.phases[calendar.phase(Tick(120 * hour))]);
        assert_eq!(phases, ["night", "night", "day", "day", "night"]);
    }

    #[test]
    fn seasons_repeat_in_the_order_that_they_are_written() {
        let calendar = calendar();
        let seasons = [1, 10, 11, 21].map(|day| calendar.seasons[calendar.season(Tick(2880 * (day - 1)))]);
        assert_eq!(seasons, ["winter", "winter", "summer", "winter"]);
    }
}
