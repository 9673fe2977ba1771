//! Stocks over time, as CSV.

use blunderdark_core::{Ruleset, Ticks};

/// A row for the start, for each hour and for the end. Ids and amounts can't begin a spreadsheet's formula.
pub struct History {
    table: csv::Writer<Vec<u8>>,
    /// The newest row is held back, since the end may fall on the same tick and replace it.
    newest: (Ticks, Vec<String>),
    error: Option<csv::Error>,
}

impl History {
    pub fn beginning_at(state: &impl Ruleset) -> Self {
        let (mut table, resources) = (csv::Writer::from_writer(Vec::new()), state.resources());
        let headings = ["tick", "day", "hour", "minute"].into_iter().chain(resources.keys().map(|id| id.as_str()));
        let error = table.write_record(headings).err();
        Self { table, newest: row(state), error }
    }

    pub fn note(&mut self, state: &impl Ruleset) {
        let (tick, cells) = std::mem::replace(&mut self.newest, row(state));
        if tick != state.tick() {
            self.error = self.error.take().or(self.table.write_record(cells).err());
        }
    }

    pub fn ending_at(mut self, state: &impl Ruleset) -> csv::Result<Vec<u8>> {
        self.note(state);
        self.error.map_or_else(|| self.table.write_record(self.newest.1), Err)?;
        Ok(self.table.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

fn row(state: &impl Ruleset) -> (Ticks, Vec<String>) {
    let (tick, date) = (state.tick(), state.date());
    let time = [tick.0, date.day, date.hour.into(), date.minute.into()].map(|number| number.to_string());
    (tick, time.into_iter().chain(state.resources().values().map(ToString::to_string)).collect())
}
