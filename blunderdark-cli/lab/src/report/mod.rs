//! The files of a report, and its plain text. The page and the text show the same sections.

mod changes;
pub mod chart;
mod charts;
mod findings;
mod flows;
#[cfg(feature = "farm")]
mod heat_map;
pub mod page;
pub mod sections;
#[cfg(feature = "farm")]
pub mod sieges;
mod spreadsheet;
mod tree;
pub mod verdict;
pub mod wording;

use std::{fmt, path::Path};

use blunderdark_data::suggest;
use blunderdark_files::{columns, escape_json, sanitize};
use maud::Markup;

use self::chart::Chart;
use crate::{
    Error, ReportFiles, Summary,
    folder::Folder,
    measure::{MeasureKind, ledger_line, split_day},
    plan::{Plan, Role},
    table::Table,
};

/// A table's row, from cells that can be displayed.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

/// One part of a report.
#[derive(Default)]
pub struct Section {
    pub title: String,
    /// A hint on how to read the section.
    pub note: String,
    /// What the reader must not miss. Unlike the note, it is in the plain text too.
    pub remark: String,
    pub charts: Vec<Chart>,
    /// Pictures of other kinds, which come before the charts.
    pub drawings: Vec<Markup>,
    /// The table's header and then its rows. It is empty if the section has only charts.
    pub rows: Vec<Vec<String>>,
    /// How many rows the plain text shows. With 0 the section is only on the page, where its table is collapsed.
    pub printed: usize,
}

/// The result of an experiment. It displays as the main tables of the report, in plain text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Every statistic, as `summary.json` has them.
    pub summary: Summary,
    /// The files that were written.
    pub files: ReportFiles,
    /// Reasons to doubt the figures, as finished messages: one for each log that could not be verified, and
    /// for each measure that was asked for and that no game had.
    pub warnings: Vec<String>,
    text: String,
}

impl Report {
    pub(crate) fn write(summary: Summary, table: &Table, out: &Folder) -> Result<Self, Error> {
        let (sections, subtitle) = (sections::of(&summary, table), wording::subtitle(&summary));
        out.spreadsheet.write_with(|file| Ok(spreadsheet::write(&summary.plan, table, file)?))?;
        out.series.write_with(|file| Ok(spreadsheet::write_series(&summary.plan, table, file)?))?;
        out.summary.write_with(|file| writeln!(file, "{}", escape_json(&serde_json::to_string_pretty(&summary)?)))?;
        out.page.write(page::of("Balance report", &subtitle, &sections))?;

        let text = text(subtitle, &sections, out.page.path());
        let warnings = [unverified_logs(&summary.plan, table), absent_measures(&summary.plan, table)].concat();
        Ok(Self { summary, files: out.report_files(), warnings, text })
    }
}

/// The sections that are printed, as plain text.
pub fn text(headline: String, sections: &[Section], page: &Path) -> String {
    let mut lines = vec![headline];
    for section in sections.iter().filter(|section| section.printed > 0) {
        lines.push(format!("\n{}", section.title));
        lines.extend(section.text_lines());
    }
    lines.push(format!("\nThe whole report is {}.", page.display()));
    sanitize(lines.join("\n"))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Section {
    /// The remark and the first rows of the table, as indented lines of text.
    fn text_lines(&self) -> Vec<String> {
        let shown = &self.rows[..self.rows.len().min(self.printed.saturating_add(1))];
        let more = (shown.len() < self.rows.len()).then(|| format!("and {} more", self.rows.len() - shown.len()));
        let table = if self.rows.len() > 1 { columns(shown) } else { Vec::new() };
        self.remark.lines().map(String::from).chain(table).chain(more).map(|line| format!("  {line}")).collect()
    }
}

/// An edit is expected to change a log's game, but under the unedited data the log should give the recorded game.
fn unverified_logs(plan: &Plan, table: &Table) -> Vec<String> {
    let keys = table.games().filter(|(_, row)| row.details.verified == Some(false)).map(|(game, _)| plan.key(game));
    let warning = |key| {
        let (log, replay) = (plan.round_label(key), plan.replay_command(key, &[]));
        format!("warning: {log}: it is not verified, so its figures may be of another game; see `{replay}`")
    };
    keys.filter(|key| matches!(plan.versions[key.version].role, Role::Only | Role::Before)).map(warning).collect()
}

/// A source in the ledger, an event's field or a path in a report can't be checked before the games, so it may be
/// misspelt.
fn absent_measures(plan: &Plan, table: &Table) -> Vec<String> {
    let mut asked = Vec::from_iter(plan.asked().chain(&plan.series.measures).map(|measure| split_day(measure).0));
    asked.sort_unstable();
    asked.dedup();
    let is_open = |measure: &str| {
        let is_listed = matches!(
            measure.split('.').collect::<Vec<_>>()[..],
            [_] | ["events" | "stock" | "income" | "spending" | "overflow", _]
        );
        !is_listed && MeasureKind::of(measure) == MeasureKind::Amount
    };
    let warning = |measure: &str| {
        let mut known = table.measures(plan);
        known.retain(|it| table.has(it) && split_day(it).1.is_none());
        // A source is often written without its kind, as `altar` for `room:altar`.
        let is_meant = |other: &&String| {
            let lines = ledger_line(measure).zip(ledger_line(other));
            lines.is_some_and(|(own, other)| {
                own[..2] == other[..2] && other[2].rsplit([':', '/']).next() == Some(own[2])
            })
        };
        let advice =
            known.iter().find(is_meant).map(|it| format!("did you mean `{it}`?")).or_else(|| suggest(measure, &known));
        format!(
            "warning: no game had any `{measure}`, so it counts as 0; {}",
            advice.as_deref().unwrap_or("check its spelling")
        )
    };
    asked.into_iter().filter(|it| table.games().len() > 0 && is_open(it) && !table.has(it)).map(warning).collect()
}
