//! `games.csv`: a row for each game.

use std::io::Write;

use blunderdark_files::sanitize;

use crate::{measure::is_overall, plan::Plan, table::Table};

/// Writes the table. A day that never came, or a missing value, is an empty cell.
pub fn write(plan: &Plan, table: &Table, file: &mut dyn Write) -> csv::Result<()> {
    let (mut csv, mut measures) = (csv::Writer::from_writer(file), plan.measures());
    measures.retain(|measure| is_overall(measure) && !measure.starts_with("reached."));
    let headings = ["bot", if plan.logs.is_empty() { "seed" } else { "log" }, "version", "hash", "victories"];
    csv.write_record(headings.into_iter().chain(measures.iter().map(String::as_str)))?;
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

/// Guards against formula injection in a spreadsheet, and against escape sequences in a terminal.
fn escape_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, sanitize(text))
}
