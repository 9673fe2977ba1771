//! The three files of a report, and what is printed of it. The page and the text are the same sections, set two ways.

mod chart;
mod charts;
mod page;
mod sections;
pub mod sieges;
mod spreadsheet;
mod wording;

use std::path::Path;

use self::chart::Chart;
use super::{summary::Summary, table::Table};
use crate::{
    files,
    terminal::{Failure, Terminal, columns},
};

pub const FILES: [&str; 3] = ["games.csv", "summary.json", "report.html"];

/// One part of a report.
#[derive(Default)]
struct Section {
    title: String,
    /// How to read it.
    note: String,
    charts: Vec<Chart>,
    /// The headings and then the rows, unless it is only charts.
    rows: Vec<Vec<String>>,
    /// How many rows are printed. With none the section is only on the page, where its table is folded away.
    printed: usize,
}

pub fn write(summary: &Summary<'_>, table: &Table, out: &Path, terminal: &mut Terminal) -> Result<(), Failure> {
    let (sections, [csv, json, html]) = (sections::of(summary, table), FILES.map(|name| out.join(name)));
    files::write_with(&csv, |file| Ok(spreadsheet::write(summary.plan, table, file)?))?;
    files::write_with(&json, |file| {
        serde_json::to_writer_pretty(&mut *file, summary).map_err(Into::into).and_then(|()| writeln!(file))
    })?;
    let subtitle = wording::subtitle(summary);
    files::write(&html, page::of(&subtitle, &sections).as_bytes())?;

    terminal.say(subtitle);
    for Section { title, rows, printed, .. } in sections.iter().filter(|section| section.printed > 0) {
        terminal.say(format_args!("\n{title}"));
        let shown = &rows[..rows.len().min(printed.saturating_add(1))];
        columns(shown).iter().for_each(|line| terminal.say(format_args!("  {line}")));
        if shown.len() < rows.len() {
            terminal.say(format_args!("  and {} more", rows.len() - shown.len()));
        }
    }
    terminal.say(format_args!("\nThe whole report is {}.", html.display()));
    terminal.answer(summary);
    Ok(())
}
