//! `games.csv`, which has a row for each game, and `series.csv`, which has one for each game, day and measure.

use std::{collections::BTreeSet, io::Write};

use blunderdark_files::sanitize;

use crate::{measure::is_overall, plan::Plan, table::Table};

/// Writes the table. A day that never came, or a missing value, is an empty cell.
pub fn write(plan: &Plan, table: &Table, file: &mut dyn Write) -> csv::Result<()> {
    let (mut csv, mut measures) = (csv::Writer::from_writer(file), table.measures(plan));
    measures.retain(|it| is_overall(it) && !it.starts_with("reached.") || plan.figures.contains(it));
    measures.extend(plan.asked().filter(|it| !measures.contains(it)).cloned().collect::<BTreeSet<_>>());
    let headings = ["bot", if plan.logs.is_empty() { "seed" } else { "log" }, "version", "hash", "victories"];
    csv.write_record(headings.into_iter().chain(measures.iter().map(String::as_str)).map(escape_cell))?;
    let readers: Vec<_> = measures.iter().map(|measure| table.reader(measure)).collect();
    for (game, row) in table.games() {
        let (key, victories) = (plan.key(game), Vec::from_iter(row.details.victories.iter().map(|id| id.as_str())));
        let (player, version) = (plan.player(key.player), &plan.versions[key.version].label);
        let texts = [player, &plan.round_label(key), version, &row.details.hash.to_string(), &victories.join(" ")]
            .map(escape_cell);
        let numbers =
            readers.iter().map(|read| read(row)).map(|it| if it.is_finite() { it.to_string() } else { String::new() });
        csv.write_record(texts.into_iter().chain(numbers))?;
    }
    Ok(csv.flush()?)
}

/// Writes the daily series in tidy form. A day is a number of days played, and one with no value has no row.
pub fn write_series(plan: &Plan, table: &Table, file: &mut dyn Write) -> csv::Result<()> {
    let mut csv = csv::Writer::from_writer(file);
    csv.write_record([
        "player",
        if plan.logs.is_empty() { "seed" } else { "log" },
        "version",
        "day",
        "measure",
        "value",
    ])?;
    for (game, row) in table.games() {
        let key = plan.key(game);
        let [player, round, version] =
            [plan.player(key.player), &plan.round_label(key), &plan.versions[key.version].label].map(escape_cell);
        for (measure, values) in row.series.iter().map(|(measure, values)| (escape_cell(measure), values)) {
            for (index, value) in values.iter().enumerate().filter(|(_, value)| value.is_finite()) {
                let day = index * plan.series.step as usize;
                csv.write_record([&player, &round, &version, &day.to_string(), &measure, &value.to_string()])?;
            }
        }
    }
    Ok(csv.flush()?)
}

/// Guards against formula injection in a spreadsheet, and against escape sequences in a terminal.
pub fn escape_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, sanitize(text))
}
