//! Weather and events.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use blunderdark_kernel::{
    content::{Calendar, DocPath, Index, Phase},
    values::{Name, Span, Tick},
};

use crate::{
    content::glossary::Wording,
    content::{
        entry::{EntryDef, entries},
        prize::{Earned, EarnedDef},
    },
    entries::{Compiler, kind},
};

entries! {
    /// A kind of weather.
    WeatherDef with rules {
        /// The shortest and the longest that it lasts, in whole hours. It also ends when the season or the phase
        /// changes to one that it can't come in.
        lasts: [Span; 2],
        /// How likely it is to be drawn in each season, compared with other weather. A season that is left out has a
        /// weight of 0.
        #[serde(default)]
        weights: BTreeMap<Name, u16>,
        /// The only phase of the day that it comes in. By default, any.
        phase: Option<Name>,
    }

    /// Something that a rule starts, and that lasts for a while.
    EventDef with rules {
        /// The shortest and the longest that the event lasts, in whole hours.
        lasts: [Span; 2],
        /// Makes the event a quest, which is `fulfilled` and ends after this many `progress` effects.
        goal: Option<u16>,
        /// One line that the journal shows for the quest. It needs a `goal`.
        hint: Option<String>,
        /// Whether a host can give the event with the `award` command.
        #[serde(default)]
        prize: bool,
        /// For a prize: what earns it. By default it is any verified entry on a board, once for each contest.
        earned: Option<EarnedDef>,
    }
}

/// A compiled [`WeatherDef`].
#[derive(Debug)]
pub(crate) struct Weather {
    /// The shortest and the longest duration, in hours.
    pub(crate) hours: [u32; 2],
    /// The weight in each season, indexed by season.
    pub(crate) weights: Vec<u16>,
    phase: Option<Index<Phase>>,
}

impl Weather {
    /// Returns this weather's weight in a draw at tick `at`. It is 0 outside the weather's phase.
    pub(crate) fn weight(&self, at: Tick, calendar: &Calendar) -> u32 {
        let is_timely = self.phase.is_none_or(|phase| phase == calendar.phase(at));
        if is_timely { self.weights[calendar.season(at).as_usize()].into() } else { 0 }
    }
}

impl EntryDef for WeatherDef {
    type Kind = kind::Weather;
    type Compiled = Weather;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> Weather {
        let mut weights = vec![0; cx.calendar.seasons.len()];
        for (&id, &weight) in &self.weights {
            let season = cx.calendar.seasons.resolve(id, at.field("weights").field(id.as_str()), &mut cx.validator);
            season.into_iter().for_each(|season| weights[season.as_usize()] = weight);
        }
        let phase = self.phase.and_then(|id| cx.calendar.phases.resolve(id, at.field("phase"), &mut cx.validator));
        Weather { hours: cx.hour_range(self.lasts, at.field("lasts")), weights, phase }
    }
}

/// A compiled [`EventDef`].
#[derive(Debug)]
pub(crate) struct EventKind {
    pub(crate) hours: [u32; 2],
    pub(crate) goal: Option<u16>,
    pub(crate) hint: Option<Wording>,
    pub(crate) is_prize: bool,
    pub(crate) earned: Option<Earned>,
}

impl EntryDef for EventDef {
    type Kind = kind::Event;
    type Compiled = EventKind;

    fn compile(&self, at: DocPath<'_>, cx: &mut Compiler) -> EventKind {
        if self.hint.as_ref().is_some_and(|it| self.goal.is_none() || it.contains(char::is_control)) {
            cx.validator.report(at.field("hint"), "a hint is one line, and goes with a `goal`");
        }
        let terms = at.field("earned");
        if self.earned.is_some() && !self.prize {
            cx.validator.report(terms, "only a `prize` is earned");
        }
        EventKind {
            hours: cx.hour_range(self.lasts, at.field("lasts")),
            goal: self.goal,
            hint: cx.hint("event-hint", self.id, self.hint.as_ref()),
            is_prize: self.prize,
            earned: self.earned.as_ref().map(|it| it.compile(terms, cx)),
        }
    }
}
