//! The three files of a report, and its plain text. The page and the text show the same sections.

mod chart;
mod charts;
mod page;
mod sections;
#[cfg(feature = "farm")]
pub mod sieges;
mod spreadsheet;
mod wording;

use std::fmt;

use blunderdark_files::{columns, escape_json, sanitize};

use self::chart::Chart;
use crate::{
    Error, ReportFiles, Summary,
    folder::Folder,
    plan::{Plan, Role},
    table::Table,
};

/// One part of a report.
#[derive(Default)]
struct Section {
    title: String,
    /// A hint on how to read the section.
    note: String,
    charts: Vec<Chart>,
    /// The table's header and then its rows. It is empty if the section has only charts.
    rows: Vec<Vec<String>>,
    /// How many rows the plain text shows. With 0 the section is only on the page, where its table is collapsed.
    printed: usize,
}

/// The result of an experiment. It displays as the main tables of the report, in plain text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Every statistic, as `summary.json` has them.
    pub summary: Summary,
    /// The files that were written.
    pub files: ReportFiles,
    /// Reasons to doubt the figures, as finished messages: one for each log that could not be verified.
    pub warnings: Vec<String>,
    text: String,
}

impl Report {
    pub(crate) fn write(summary: Summary, table: &Table, out: &Folder) -> Result<Self, Error> {
        let (sections, subtitle) = (sections::of(&summary, table), wording::subtitle(&summary));
        out.spreadsheet.write_with(|file| Ok(spreadsheet::write(&summary.plan, table, file)?))?;
        out.summary.write_with(|file| writeln!(file, "{}", escape_json(&serde_json::to_string_pretty(&summary)?)))?;
        out.page.write(page::of(&subtitle, &sections))?;

        let mut lines = vec![subtitle];
        for section in sections.iter().filter(|section| section.printed > 0) {
            lines.push(format!("\n{}", section.title));
            lines.extend(section.text_lines());
        }
        lines.push(format!("\nThe whole report is {}.", out.page.path().display()));
        let warnings = unverified_logs(&summary.plan, table);
        Ok(Self { summary, files: out.report_files(), warnings, text: sanitize(lines.join("\n")) })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Section {
    /// The first rows of the table, as indented lines of text.
    fn text_lines(&self) -> Vec<String> {
        let shown = &self.rows[..self.rows.len().min(self.printed.saturating_add(1))];
        let more = (shown.len() < self.rows.len()).then(|| format!("and {} more", self.rows.len() - shown.len()));
        columns(shown).into_iter().chain(more).map(|line| format!("  {line}")).collect()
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
