//! Standard output, standard error and the exit status.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
    path::Path,
    process::ExitCode,
};

use blunderdark_core::LoadNote;
use blunderdark_data::{Diagnostic, Diagnostics};
use blunderdark_files::{FileNote, PlayError, Verification, escape_json, file_error, sanitize};
use serde::Serialize;
use serde_json::{Value as Json, json};

/// How a command ended, from best to worst. The numbers are the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Found = 1,
    BadInput = 2,
}

/// Why a command could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error(transparent)]
    Input(#[from] Diagnostics),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(diagnostic.into())
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl Failure {
    pub fn in_file(path: &Path, message: impl Display) -> Self {
        file_error(path, message).into()
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Usage(message) => json!({"errors": [{"message": message}]}),
            Self::Input(diagnostics) => json!({"errors": diagnostics}),
        }
    }
}

/// Writes results to standard output, and warnings and errors to standard error.
pub struct Terminal {
    pub wants_json: bool,
    out: BufWriter<Stdout>,
    /// The first error in writing the results.
    error: Option<io::Error>,
    /// The warnings about game data that have already been printed.
    warned: BTreeSet<String>,
}

impl Terminal {
    pub fn new(wants_json: bool) -> Self {
        Self { wants_json, out: BufWriter::new(io::stdout()), error: None, warned: BTreeSet::new() }
    }

    /// Prints a line of the result, unless JSON is wanted.
    pub fn print(&mut self, text: impl Display) {
        if !self.wants_json {
            self.write(&sanitize(text));
        }
    }

    /// Prints the result, if JSON is wanted.
    pub fn print_json(&mut self, value: &impl Serialize) {
        if self.wants_json {
            self.write_json(value);
        }
    }

    /// Prints JSON, with or without `--json`.
    pub fn write_json(&mut self, value: &impl Serialize) {
        if let Some(json) = self.render_json(value) {
            self.write(&escape_json(&json));
        }
    }

    /// Formats a result as JSON. If that fails, the error is reported when the command ends.
    pub fn render_json(&mut self, value: &impl Serialize) -> Option<String> {
        serde_json::to_string_pretty(value).map_err(|error| self.error = Some(io::Error::other(error))).ok()
    }

    /// Prints a line exactly as it is.
    pub fn write(&mut self, line: &str) {
        self.error = self.error.take().or_else(|| writeln!(self.out, "{line}").err());
    }

    /// Prints a line to standard error, after flushing the results so that the two stay in order.
    pub fn eprint(&mut self, text: impl Display) {
        self.flush();
        print_to_stderr(text);
    }

    /// A sink that prints each distinct warning once, since one command may load the same data many times.
    pub fn warn_once(&mut self) -> impl FnMut(&str) {
        |warning| {
            if self.warned.insert(warning.into()) {
                self.eprint(warning);
            }
        }
    }

    /// Prints how a loaded game differs from the save in `file`.
    pub fn report_load_notes(&mut self, file: &Path, notes: &[LoadNote]) {
        FileNote::all_of(file, notes).iter().for_each(|note| self.eprint(note));
    }

    /// Prints the warning about a log's verification, if there is one, and returns whether the log is verified.
    pub fn report_verification(&mut self, file: &Path, verification: &Verification) -> bool {
        if let Some(warning) = verification.warning() {
            self.eprint(format_args!("warning: {}: {warning}", file.display()));
        }
        verification.is_verified()
    }

    /// Whether the results can no longer be written.
    pub fn is_broken(&self) -> bool {
        self.error.is_some()
    }

    pub fn flush(&mut self) {
        self.error = self.error.take().or_else(|| self.out.flush().err());
    }

    /// Reports a failure, if there is one, and returns the exit status.
    pub fn finish(mut self, result: Result<Status, Failure>) -> ExitCode {
        let mut status = result.unwrap_or_else(|failure| {
            self.eprint(&failure);
            self.print_json(&failure.to_json());
            Status::BadInput
        });
        self.flush();
        if let Some(error) = self.error.take() {
            self.eprint(format_args!("error: can't write the result: {error}"));
            status = Status::BadInput;
        }
        ExitCode::from(status as u8)
    }
}

pub fn print_to_stderr(text: impl Display) {
    // If standard error is closed, there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "{}", sanitize(text));
}
