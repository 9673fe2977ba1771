//! Standard output, standard error and the exit status.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
    path::Path,
    process::ExitCode,
};

use blunderdark_data::{Diagnostic, Diagnostics};
use serde::Serialize;
use serde_json::{Value as Json, json};

/// How a command ended, from best to worst. The numbers are the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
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

impl Failure {
    pub fn about(path: &Path, message: impl Display) -> Self {
        Diagnostic::about(&path.display().to_string(), message.to_string()).into()
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Usage(message) => json!({"errors": [{"message": message}]}),
            Self::Input(diagnostics) => json!({"errors": diagnostics}),
        }
    }
}

/// Results go to standard output, and remarks on them to standard error.
pub struct Terminal {
    pub wants_json: bool,
    out: BufWriter<Stdout>,
    /// The first error in writing the results.
    error: Option<io::Error>,
}

impl Terminal {
    pub fn new(wants_json: bool) -> Self {
        Self { wants_json, out: BufWriter::new(io::stdout()), error: None }
    }

    /// A line of the result, unless the result is JSON.
    pub fn say(&mut self, text: impl Display) {
        if !self.wants_json {
            self.write(&harmless(text));
        }
    }

    /// The result, if it is JSON.
    pub fn answer(&mut self, value: &impl Serialize) {
        if self.wants_json {
            self.print_json(value);
        }
    }

    pub fn print_json(&mut self, value: &impl Serialize) {
        match serde_json::to_string_pretty(value) {
            Ok(text) => self.write(&escaped(&text)),
            Err(error) => self.error = Some(io::Error::other(error)),
        }
    }

    pub fn write(&mut self, line: &str) {
        self.error = self.error.take().or_else(|| writeln!(self.out, "{line}").err());
    }

    /// Something for the person at the terminal, after all that has been said so far.
    pub fn remark(&mut self, text: impl Display) {
        self.flush();
        // If standard error is closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", harmless(text));
    }

    /// Whether the results can no longer be written.
    pub fn is_broken(&self) -> bool {
        self.error.is_some()
    }

    pub fn flush(&mut self) {
        self.error = self.error.take().or_else(|| self.out.flush().err());
    }

    pub fn finish(mut self, result: Result<Status, Failure>) -> ExitCode {
        let mut status = result.unwrap_or_else(|failure| {
            self.remark(&failure);
            self.answer(&failure.to_json());
            Status::BadInput
        });
        self.flush();
        if let Some(error) = self.error.take() {
            self.remark(format_args!("error: can't write the result: {error}"));
            status = Status::BadInput;
        }
        ExitCode::from(status as u8)
    }
}

/// Keeps the names of files, and whatever else a user wrote, from steering a terminal on which the text is shown.
pub fn harmless(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// The same for JSON, which loses nothing by it. JSON itself escapes only the control characters below the space.
pub fn escaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(letter)),
            _ => text.push(letter),
        }
    }
    text
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Rows as lines, in columns that are as wide as their widest cells.
pub fn columns<S: AsRef<str>>(rows: &[impl AsRef<[S]>]) -> Vec<String> {
    let width =
        |column| rows.iter().filter_map(|row| Some(row.as_ref().get::<usize>(column)?.as_ref().chars().count())).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let cell = |(cell, &width): (&S, &usize)| format!("{:width$}  ", cell.as_ref());
    rows.iter().map(|row| row.as_ref().iter().zip(&widths).map(cell).collect::<String>().trim_end().into()).collect()
}
