//! The files in a run's `--out` folder.

use std::path::{Path, PathBuf};

use crate::{
    outputs::{Kind, Output, Outputs},
    terminal::Failure,
};

pub const PLAN: &str = "plan.json";
pub const JOURNAL: &str = "games.jsonl";

pub struct Folder {
    pub path: PathBuf,
    pub plan: Output,
    pub journal: Output,
    pub spreadsheet: Output,
    pub summary: Output,
    pub page: Output,
}

impl Folder {
    pub fn claim(path: &Path, mut outputs: Outputs) -> Result<Self, Failure> {
        let mut claim = |name, kind| outputs.claim(&path.join(name), kind);
        Ok(Self {
            path: path.into(),
            plan: claim(PLAN, Kind::Plan)?,
            journal: claim(JOURNAL, Kind::Journal)?,
            spreadsheet: claim("games.csv", Kind::Spreadsheet)?,
            summary: claim("summary.json", Kind::Summary)?,
            page: claim("report.html", Kind::Page)?,
        })
    }

    /// This comes before anything of another run is written, so that a kill never leaves files of two runs together.
    pub fn remove_report(&self) -> Result<(), Failure> {
        [&self.page, &self.summary, &self.spreadsheet].into_iter().try_for_each(Output::remove)
    }
}
