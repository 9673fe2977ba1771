//! Recording a game while it is played: its events, its stocks and its log.

use blunderdark_core::{
    Event, Name, Ruleset,
    replay::{EventFilter, Watcher},
};
use blunderdark_data::suggest;
use blunderdark_files::{Output, PendingFile};

use crate::{
    history::StockHistory,
    terminal::{Failure, Terminal},
};

#[derive(clap::Args)]
pub struct EventOptions {
    /// Print everything that happens
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    pub only: EventFilterOptions,
}

#[derive(clap::Args)]
pub struct EventFilterOptions {
    /// Only events of these kinds, such as struck,defeated
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kind: Vec<Name>,
    /// Only events about these rooms, inhabitants, resources or ids
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    subject: Vec<Name>,
}

impl EventFilterOptions {
    pub fn is_given(&self) -> bool {
        !(self.kind.is_empty() && self.subject.is_empty())
    }

    pub fn filter<R: Ruleset>(&self) -> Result<EventFilter, Failure> {
        if !self.kind.is_empty() {
            self.check_kinds(&R::event_kinds())?;
        }
        Ok(EventFilter::default().of_kinds(self.kind.iter().copied()).about(self.subject.iter().copied()))
    }

    /// A ruleset that does not list its kinds of event accepts any.
    fn check_kinds(&self, known: &[Name]) -> Result<(), Failure> {
        let Some(kind) = self.kind.iter().find(|kind| !known.is_empty() && !known.contains(kind)) else {
            return Ok(());
        };
        let known = Vec::from_iter(known.iter().map(Name::as_str));
        let advice = suggest(kind.as_str(), &known).unwrap_or_else(|| format!("the kinds are {}", known.join(", ")));
        Err(Failure::Usage(format!("no event is of the kind `{kind}`; {advice}")))
    }
}

/// Watches a game, and prints or writes whatever the options ask for.
pub struct Recorder<'a, R: Ruleset> {
    terminal: &'a mut Terminal,
    /// `None` if no events are wanted.
    filter: Option<EventFilter>,
    /// The events for the JSON output. In text mode they are printed at once instead.
    events: Vec<Event<R::Happening>>,
    has_seen_any: bool,
    history: Option<StockHistory>,
    logs: Vec<PendingFile>,
}

impl<'a, R: Ruleset> Recorder<'a, R> {
    pub fn new(options: &EventOptions, terminal: &'a mut Terminal) -> Result<Self, Failure> {
        let filter = Some(options.only.filter::<R>()?).filter(|_| options.events || options.only.is_given());
        Ok(Self { terminal, filter, events: Vec::new(), has_seen_any: false, history: None, logs: Vec::new() })
    }

    pub fn recording_to<'o>(self, logs: impl IntoIterator<Item = &'o Output>) -> Result<Self, Failure> {
        Ok(Self { logs: logs.into_iter().map(Output::create).collect::<Result<_, _>>()?, ..self })
    }

    pub fn recording_stocks(self, state: &R, csv: Option<&Output>) -> Result<Self, Failure> {
        Ok(Self { history: csv.map(|csv| StockHistory::starting_at(state, csv)).transpose()?, ..self })
    }

    /// Appends the `rest` of the log and commits the files. Returns the events, if they are wanted.
    pub fn finish(mut self, state: &R, rest: &str) -> Result<Option<Vec<Event<R::Happening>>>, Failure> {
        self.takes_lines(rest);
        self.logs.into_iter().try_for_each(PendingFile::commit)?;
        self.history.map_or(Ok(()), |history| history.end_at(state))?;
        match &self.filter {
            Some(filter) if !self.has_seen_any && *filter != EventFilter::default() => {
                self.terminal.eprint("warning: no event matches")
            }
            Some(_) => self.terminal.print(""),
            None => {}
        }
        Ok(self.filter.map(|_| self.events))
    }
}

impl<R: Ruleset> Watcher<R> for Recorder<'_, R> {
    fn event(&mut self, event: Event<R::Happening>) {
        if self.filter.as_ref().is_some_and(|filter| filter.admits(&event)) {
            self.has_seen_any = true;
            if self.terminal.wants_json { self.events.push(event) } else { self.terminal.print(event) }
        }
    }

    fn wants_hours(&self) -> bool {
        self.history.is_some()
    }

    fn hour(&mut self, state: &R) {
        self.history.iter_mut().for_each(|history| history.add_row(state));
    }

    fn takes_lines(&mut self, lines: &str) -> bool {
        self.logs.iter_mut().for_each(|log| log.add(lines.as_bytes()));
        true
    }
}
