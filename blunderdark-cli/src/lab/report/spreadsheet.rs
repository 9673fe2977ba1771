//! `games.csv`: a row for each game.

use std::io::Write;

use crate::{
    lab::{measure::is_overall, plan::Plan, table::Table},
    terminal::harmless,
};

/// What never came, or has no value, is an empty cell.
pub fn write(plan: &Plan, table: &Table, file: &mut dyn Write) -> csv::Result<()> {
    let (mut csv, mut measures) = (csv::Writer::from_writer(file), plan.measures());
    measures.retain(|measure| is_overall(measure) && !measure.starts_with("reached."));
    let headings = ["bot", if plan.logs.is_empty() { "seed" } else { "log" }, "version", "hash", "victories"];
    csv.write_record(headings.into_iter().chain(measures.iter().map(String::as_str)))?;
    let readers: Vec<_> = measures.iter().map(|measure| table.reader(measure)).collect();
    for (game, row) in table.games() {
        let (seat, victories) = (plan.seat(game), Vec::from_iter(row.story.victories.iter().map(|id| id.as_str())));
        let (player, version) = (plan.player(seat.player), &plan.versions[seat.version].label);
        let texts = [player, &plan.round(seat), version, &row.story.hash.to_string(), &victories.join(" ")].map(inert);
        let numbers =
            readers.iter().map(|read| read(row)).map(|it| if it.is_finite() { it.to_string() } else { String::new() });
        csv.write_record(texts.into_iter().chain(numbers))?;
    }
    Ok(csv.flush()?)
}

/// A spreadsheet would run a cell that begins like a formula, and a terminal would obey an escape code in one.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, harmless(text))
}
