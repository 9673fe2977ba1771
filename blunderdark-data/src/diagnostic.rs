//! Errors and warnings, each with a position in a file and advice on fixing it.

use std::{fmt, sync::Arc};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use crate::source::File;

/// The most errors, and the most warnings, that one run keeps.
const MAX_DIAGNOSTICS: usize = 200;

/// The longest line that is quoted in a diagnostic, in bytes.
const LONGEST_SNIPPET: usize = 1000;

/// A position in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
#[non_exhaustive]
pub struct Location {
    /// The file, as it was named.
    pub file: String,
    /// The line, counted from 1, or 0 where the whole file is meant.
    pub line: usize,
    /// The column in characters, counted from 1, or 0 where the whole file is meant.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", sanitize(&self.file)),
            line => write!(f, "{}:{line}:{}", sanitize(&self.file), self.column),
        }
    }
}

/// An error or a [warning](crate::GameData::warnings). It prints as the message, the position and the quoted line, with no control
/// codes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema, thiserror::Error)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Where the problem is.
    #[serde(flatten)]
    pub location: Location,
    /// What is wrong.
    pub message: String,
    /// Advice, such as the word that may have been meant.
    pub help: Option<String>,
    /// The text of the line at fault, unless it is very long.
    pub snippet: Option<Box<str>>,
    #[serde(skip)]
    width: u32,
    #[serde(skip)]
    is_warning: bool,
}

impl Diagnostic {
    /// An error about a file as a whole.
    #[doc(hidden)]
    pub fn about(file: &str, message: impl Into<String>) -> Self {
        Self::at(file, "", 0, 0, message)
    }

    /// An error at a `line` and `column`, both from 1, of a file that holds `text`.
    #[doc(hidden)]
    pub fn at(file: &str, text: &str, line: usize, column: usize, message: impl Into<String>) -> Self {
        let snippet = line.checked_sub(1).and_then(|line| text.trim_start_matches('\u{feff}').lines().nth(line));
        let snippet = snippet.filter(|line| line.len() <= LONGEST_SNIPPET).map(Box::from);
        let location = Location { file: file.into(), line, column };
        Self { location, message: message.into(), help: None, snippet, width: 1, is_warning: false }
    }

    /// An error in a log.
    #[doc(hidden)]
    pub fn in_log(file: &str, error: blunderdark_core::replay::LogError) -> Self {
        Self { snippet: error.text.map(Box::from), ..Self::at(file, "", error.line, error.column, error.message) }
    }

    /// Adds advice to the diagnostic.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Location { line, column, .. }, file) = (self.location.clone(), sanitize(&self.location.file));
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let title = Group::with_title(level.primary_title(sanitize(&self.message)));
        let group = match self.snippet.as_deref().map(sanitize) {
            Some(text) => {
                let byte = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
                let first = column.saturating_sub(1);
                let mark = AnnotationKind::Primary.span(byte(first)..byte(first + self.width as usize));
                title.element(Snippet::source(text).line_start(line).path(file).annotation(mark))
            }
            None if line == 0 => title.element(Origin::path(file)),
            None => title.element(Origin::path(file).line(line).char_column(column)),
        };
        let help = self.help.iter().map(|help| Level::HELP.message(sanitize(help)));
        f.write_str(&Renderer::plain().render(&[group.elements(help)]))
    }
}

/// Replaces control characters, so that a file can't send escape codes to a terminal. Columns are unchanged.
fn sanitize(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Everything that one run found wrong, in order of file and line. There is at least one.
#[derive(Clone, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    /// Puts diagnostics in order, if there are any.
    pub fn of(diagnostics: impl IntoIterator<Item = Diagnostic>) -> Option<Self> {
        let mut all: Vec<_> = diagnostics.into_iter().take(MAX_DIAGNOSTICS).collect();
        all.sort();
        all.dedup();
        (!all.is_empty()).then_some(Self(all))
    }

    /// The diagnostics, in order.
    pub fn as_slice(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|diagnostic| write!(f, "{diagnostic}\n\n"))?;
        match self.0.len() {
            1 => f.write_str("1 error"),
            MAX_DIAGNOSTICS => write!(f, "{MAX_DIAGNOSTICS} errors, which is as many as one run shows"),
            count => write!(f, "{count} errors"),
        }
    }
}

/// The same as `Display`, so that `expect` and `?` in `main` print something that can be read.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// A run of characters on one line of a file. Lines and columns count from 1, and are 0 for a whole file.
#[derive(Clone, Debug)]
pub(crate) struct SourceSpan {
    pub(crate) file: Arc<File>,
    pub(crate) line: u32,
    pub(crate) column: u32,
    pub(crate) width: u32,
}

impl SourceSpan {
    /// A file or a folder as a whole.
    pub(crate) fn whole(name: &str) -> Self {
        Self { file: File::new(name, ""), line: 0, column: 0, width: 0 }
    }

    /// The line and the column.
    pub(crate) fn position(&self) -> (u32, u32) {
        (self.line, self.column)
    }

    pub(crate) fn location(&self) -> Location {
        Location { file: self.file.name.clone(), line: self.line as usize, column: self.column as usize }
    }

    fn diagnostic(&self, message: impl Into<String>) -> Diagnostic {
        let Self { file, line, column, width } = self;
        let plain = Diagnostic::at(&file.name, &file.text, *line as usize, *column as usize, message);
        Diagnostic { width: *width.max(&1), ..plain }
    }
}

/// Gathers diagnostics, so that one run can report them all.
#[derive(Debug, Default)]
pub(crate) struct Reporter {
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Reporter {
    pub(crate) fn report(&mut self, span: &SourceSpan, message: impl Into<String>) {
        self.report_with_help(span, message, || None);
    }

    /// Reports an error with advice. Advice can be slow to work out, so `help` is called only if the diagnostic is kept.
    pub(crate) fn report_with_help(
        &mut self,
        span: &SourceSpan,
        message: impl Into<String>,
        help: impl FnOnce() -> Option<String>,
    ) {
        if !self.is_full() {
            self.errors.push(Diagnostic { help: help(), ..span.diagnostic(message) });
        }
    }

    /// Reports something that is not an error, but may not be what was meant.
    pub(crate) fn warn(&mut self, span: &SourceSpan, message: impl Into<String>, help: &str) {
        if self.warnings.len() < MAX_DIAGNOSTICS {
            self.warnings.push(Diagnostic { is_warning: true, ..span.diagnostic(message).help(help) });
        }
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.errors.len() >= MAX_DIAGNOSTICS
    }

    pub(crate) fn into_diagnostics(self) -> Option<Diagnostics> {
        Diagnostics::of(self.errors)
    }

    /// Returns the errors if there are any, and otherwise `made`. A caller that passes `None` should have reported why.
    pub(crate) fn finish<T>(self, name: &str, made: Option<T>) -> Result<T, Diagnostics> {
        match self.into_diagnostics() {
            Some(diagnostics) => Err(diagnostics),
            None => made.ok_or_else(|| Diagnostic::about(name, "this can't be read").into()),
        }
    }
}
