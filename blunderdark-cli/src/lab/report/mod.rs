//! The three files of a report, and what is printed of it. The page and the text are the same sections, set two ways.

mod chart;
mod charts;
mod page;
mod sections;
pub mod sieges;
mod spreadsheet;
mod wording;

use self::chart::Chart;
use super::{folder::Folder, summary::Summary, table::Table};
use crate::terminal::{Failure, Terminal, columns, escaped};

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

pub fn write(summary: &Summary<'_>, table: &Table, out: &Folder, terminal: &mut Terminal) -> Result<(), Failure> {
    let (sections, subtitle) = (sections::of(summary, table), wording::subtitle(summary));
    out.spreadsheet.write_with(|file| Ok(spreadsheet::write(summary.plan, table, file)?))?;
    out.summary.write_with(|file| writeln!(file, "{}", escaped(&serde_json::to_string_pretty(summary)?)))?;
    out.page.write(page::of(&subtitle, &sections))?;

    terminal.say(subtitle);
    for Section { title, rows, printed, .. } in sections.iter().filter(|section| section.printed > 0) {
        terminal.say(format_args!("\n{title}"));
        let shown = &rows[..rows.len().min(printed.saturating_add(1))];
        columns(shown).iter().for_each(|line| terminal.say(format_args!("  {line}")));
        if shown.len() < rows.len() {
            terminal.say(format_args!("  and {} more", rows.len() - shown.len()));
        }
    }
    terminal.say(format_args!("\nThe whole report is {}.", out.page.path().display()));
    terminal.answer(summary);
    Ok(())
}
