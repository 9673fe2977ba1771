//! Taking a game down as it goes on: its events, its stocks and its log.

use std::cell::LazyCell;

use blunderdark_core::{
    Event, Name, Ruleset,
    replay::{EventFilter, Watcher},
};
use blunderdark_data::suggest;

use crate::{
    history::History,
    outputs::{Draft, Output},
    terminal::{Failure, Terminal},
};

#[derive(clap::Args)]
pub struct EventOptions {
    /// Print everything that happens
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    pub only: EventChoice,
}

#[derive(clap::Args)]
pub struct EventChoice {
    /// Events of these kinds, such as struck,defeated
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kind: Vec<Name>,
    /// Events about these rooms, inhabitants, resources or ids
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    subject: Vec<Name>,
}

impl EventChoice {
    pub fn is_given(&self) -> bool {
        !(self.kind.is_empty() && self.subject.is_empty())
    }

    pub fn filter<R: Ruleset>(&self) -> Result<EventFilter, Failure> {
        let known = LazyCell::new(R::event_kinds);
        if let Some(kind) = self.kind.iter().find(|kind| !known.contains(kind)) {
            let known = || known.iter().map(Name::as_str);
            let advice = suggest(kind.as_str(), known())
                .unwrap_or_else(|| format!("the kinds are {}", Vec::from_iter(known()).join(", ")));
            return Err(Failure::Usage(format!("no event is of the kind `{kind}`; {advice}")));
        }
        Ok(EventFilter::default().of_kinds(self.kind.iter().copied()).about(self.subject.iter().copied()))
    }
}

pub struct Onlooker<'a, R: Ruleset> {
    terminal: &'a mut Terminal,
    /// Present if events are wanted.
    filter: Option<EventFilter>,
    /// Filled only for JSON. As text they are printed at once.
    events: Vec<Event<R::Happening>>,
    has_seen_any: bool,
    history: Option<History>,
    logs: Vec<Draft>,
}

impl<'a, R: Ruleset> Onlooker<'a, R> {
    pub fn new(options: &EventOptions, terminal: &'a mut Terminal) -> Result<Self, Failure> {
        let filter = Some(options.only.filter::<R>()?).filter(|_| options.events || options.only.is_given());
        Ok(Self { terminal, filter, events: Vec::new(), has_seen_any: false, history: None, logs: Vec::new() })
    }

    pub fn recording_to<'o>(self, logs: impl IntoIterator<Item = &'o Output>) -> Result<Self, Failure> {
        Ok(Self { logs: logs.into_iter().map(Output::draft).collect::<Result<_, _>>()?, ..self })
    }

    pub fn noting_stocks(self, state: &R, csv: Option<&Output>) -> Result<Self, Failure> {
        Ok(Self { history: csv.map(|csv| History::beginning_at(state, csv)).transpose()?, ..self })
    }

    /// Puts the files in place, with the `rest` of the log. Gives the events, if they are wanted.
    pub fn finish(mut self, state: &R, rest: &str) -> Result<Option<Vec<Event<R::Happening>>>, Failure> {
        self.takes_lines(rest);
        self.logs.into_iter().try_for_each(Draft::commit)?;
        self.history.map_or(Ok(()), |history| history.end_at(state))?;
        match &self.filter {
            Some(filter) if !self.has_seen_any && *filter != EventFilter::default() => {
                self.terminal.remark("warning: no event matches")
            }
            Some(_) => self.terminal.say(""),
            None => {}
        }
        Ok(self.filter.map(|_| self.events))
    }
}

impl<R: Ruleset> Watcher<R> for Onlooker<'_, R> {
    fn event(&mut self, event: Event<R::Happening>) {
        if self.filter.as_ref().is_some_and(|filter| filter.admits(&event)) {
            self.has_seen_any = true;
            if self.terminal.wants_json { self.events.push(event) } else { self.terminal.say(event) }
        }
    }

    fn wants_hours(&self) -> bool {
        self.history.is_some()
    }

    fn hour(&mut self, state: &R) {
        self.history.iter_mut().for_each(|history| history.note(state));
    }

    fn takes_lines(&mut self, lines: &str) -> bool {
        self.logs.iter_mut().for_each(|log| log.add(lines.as_bytes()));
        true
    }
}
