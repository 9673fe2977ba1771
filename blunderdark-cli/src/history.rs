//! Stocks over time, as CSV.

use blunderdark_core::{Ruleset, Ticks};

use crate::{
    outputs::{Draft, Output},
    terminal::Failure,
};

/// A row for the start, for each hour and for the end. Ids and amounts can't begin a spreadsheet's formula.
pub struct History {
    table: csv::Writer<Draft>,
    /// The newest row is held back, since the end may fall on the same tick and replace it.
    newest: (Ticks, Vec<String>),
}

impl History {
    pub fn beginning_at(state: &impl Ruleset, output: &Output) -> Result<Self, Failure> {
        let (table, resources) = (csv::Writer::from_writer(output.draft()?), state.resources());
        let mut history = Self { table, newest: row(state) };
        history.write(["tick", "day", "hour", "minute"].into_iter().chain(resources.keys().map(|id| id.as_str())));
        Ok(history)
    }

    /// Every row is as long as the first, and a draft keeps its own errors for the end.
    fn write(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        let _ = self.table.write_record(cells);
    }

    pub fn note(&mut self, state: &impl Ruleset) {
        let (tick, cells) = std::mem::replace(&mut self.newest, row(state));
        if tick != state.tick() {
            self.write(cells);
        }
    }

    pub fn end_at(mut self, state: &impl Ruleset) -> Result<(), Failure> {
        self.note(state);
        self.write(row(state).1);
        self.table.into_inner().map_err(|error| Failure::Usage(error.error().to_string()))?.commit()
    }
}

fn row(state: &impl Ruleset) -> (Ticks, Vec<String>) {
    let (tick, date) = (state.tick(), state.date());
    let time = [tick.0, date.day, date.hour.into(), date.minute.into()].map(|number| number.to_string());
    (tick, time.into_iter().chain(state.resources().values().map(ToString::to_string)).collect())
}
