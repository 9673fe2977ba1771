//! The files in a run's `--out` folder.

use std::path::{Path, PathBuf};

use blunderdark_files::{Output, OutputKind, Outputs};

use crate::Error;

pub const PLAN: &str = "plan.json";
pub const RECORDS: &str = "games.jsonl";

/// The paths of the files of a report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReportFiles {
    /// `games.csv`, which has a row for each game.
    pub games: PathBuf,
    /// `series.csv`, which has a row for each game, day and measure. A report of battles has none.
    pub series: Option<PathBuf>,
    /// `summary.json`, which has every statistic.
    pub summary: PathBuf,
    /// `report.html`, a self-contained page of tables and charts.
    pub page: PathBuf,
}

/// The claimed files of a run.
pub struct Folder {
    pub path: PathBuf,
    pub plan: Output,
    pub records: Output,
    pub spreadsheet: Output,
    pub series: Output,
    pub summary: Output,
    pub page: Output,
}

impl Folder {
    pub fn claim(path: &Path, mut outputs: Outputs) -> Result<Self, Error> {
        let mut claim = |name, kind| outputs.claim(&path.join(name), kind);
        Ok(Self {
            path: path.into(),
            plan: claim(PLAN, OutputKind::Plan)?,
            records: claim(RECORDS, OutputKind::GameRecords)?,
            spreadsheet: claim("games.csv", OutputKind::Spreadsheet)?,
            series: claim("series.csv", OutputKind::Series)?,
            summary: claim("summary.json", OutputKind::Summary)?,
            page: claim("report.html", OutputKind::Page)?,
        })
    }

    /// Deletes the old report. This comes before a new run writes anything, so that an interruption never leaves the
    /// files of two runs together.
    pub fn remove_report(&self) -> Result<(), Error> {
        Ok([&self.page, &self.summary, &self.series, &self.spreadsheet].into_iter().try_for_each(Output::remove)?)
    }

    pub fn report_files(&self) -> ReportFiles {
        let [games, summary, page] = [&self.spreadsheet, &self.summary, &self.page].map(|file| file.path().into());
        ReportFiles { games, series: Some(self.series.path().into()), summary, page }
    }
}
