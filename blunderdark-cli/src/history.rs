//! Stocks over time, as CSV.

use blunderdark_core::{Ruleset, Ticks};
use blunderdark_files::{Output, PendingFile};

use crate::terminal::Failure;

/// Writes a row for the start, for each hour and for the end. Ids and amounts can't begin a spreadsheet formula, so
/// nothing is escaped.
pub struct StockHistory {
    table: csv::Writer<PendingFile>,
    /// The newest row is held back, since the end may fall on the same tick and replace it.
    newest: (Ticks, Vec<String>),
}

impl StockHistory {
    pub fn starting_at(state: &impl Ruleset, output: &Output) -> Result<Self, Failure> {
        let (table, resources) = (csv::Writer::from_writer(output.create()?), state.resources());
        let mut history = Self { table, newest: row(state) };
        history.write(["tick", "day", "hour", "minute"].into_iter().chain(resources.keys().map(|id| id.as_str())));
        Ok(history)
    }

    /// Ignores errors: no row has the wrong length, and a pending file reports write errors when it is committed.
    fn write(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        let _ = self.table.write_record(cells);
    }

    pub fn add_row(&mut self, state: &impl Ruleset) {
        let (tick, cells) = std::mem::replace(&mut self.newest, row(state));
        if tick != state.tick() {
            self.write(cells);
        }
    }

    pub fn end_at(mut self, state: &impl Ruleset) -> Result<(), Failure> {
        self.add_row(state);
        self.write(row(state).1);
        Ok(self.table.into_inner().map_err(|error| Failure::Usage(error.error().to_string()))?.commit()?)
    }
}

fn row(state: &impl Ruleset) -> (Ticks, Vec<String>) {
    let (tick, date) = (state.tick(), state.date());
    let time = [tick.0, date.day, date.hour.into(), date.minute.into()].map(|number| number.to_string());
    (tick, time.into_iter().chain(state.resources().values().map(ToString::to_string)).collect())
}
