//! Validation that collects every problem in a document, each with the path to the value at fault.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use crate::values::Name;

/// One step of a path into a document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathStep {
    /// The value under a key.
    Field(String),
    /// An item of a list, from 0.
    Item(usize),
}

/// Something wrong with game data, a setup or a command. It has a path in the document, but no file or line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    path: Vec<PathStep>,
    message: String,
    unknown: Option<(Name, Vec<Name>)>,
    advice: Option<&'static str>,
}

impl Problem {
    /// The path from the top of the document to the value at fault.
    pub fn path(&self) -> &[PathStep] {
        &self.path
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it, if the message does not say.
    pub fn advice(&self) -> Option<&str> {
        self.advice
    }

    /// If the problem is an unknown id: that id, and the ids that would have been valid.
    pub fn unknown_id(&self) -> Option<(Name, &[Name])> {
        self.unknown.as_ref().map(|(name, known)| (*name, known.as_slice()))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.path.iter().enumerate() {
            match step {
                PathStep::Field(key) => write!(f, "{}{key}", if index > 0 { "." } else { "" })?,
                PathStep::Item(item) => write!(f, "[{item}]")?,
            }
        }
        write!(f, "{}{}", if self.path.is_empty() { "" } else { ": " }, self.message)
    }
}

/// A path into a document, as a linked list on the stack. It allocates nothing until a problem is reported there.
#[derive(Clone, Copy)]
pub enum DocPath<'a> {
    /// The whole document.
    Top,
    /// The value under a key of its parent.
    Field(&'a DocPath<'a>, &'a str),
    /// An item of its parent, which is a list, counting from 0.
    Item(&'a DocPath<'a>, usize),
}

impl DocPath<'_> {
    /// The path to the value under `key`.
    pub fn field<'b>(&'b self, key: &'b str) -> DocPath<'b> {
        DocPath::Field(self, key)
    }

    /// The path to an item of the list at this path.
    pub fn item(&self, item: usize) -> DocPath<'_> {
        DocPath::Item(self, item)
    }

    /// Pairs each of `items` with its path, as the items of the list at this path.
    pub fn each<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = (DocPath<'_>, I::Item)> {
        items.into_iter().enumerate().map(|(index, item)| (self.item(index), item))
    }

    /// The path as owned steps, from the top of the document.
    pub fn path(&self) -> Vec<PathStep> {
        self.path_with_capacity(0)
    }

    fn path_with_capacity(&self, more: usize) -> Vec<PathStep> {
        let (parent, step) = match *self {
            DocPath::Top => return Vec::with_capacity(more),
            DocPath::Field(parent, key) => (parent, PathStep::Field(key.into())),
            DocPath::Item(parent, item) => (parent, PathStep::Item(item)),
        };
        let mut path = parent.path_with_capacity(more + 1);
        path.push(step);
        path
    }
}

/// Collects the [`Problem`]s of a document, so that a designer sees all of them at once.
///
/// ```
/// use blunderdark_kernel::content::{DocPath, Validator};
///
/// let mut validator = Validator::default();
/// validator.within(12, 1..=9, "the number of hives", DocPath::Top.field("hives"));
/// let problems = validator.finish("the content").unwrap_err();
/// assert_eq!(problems[0].to_string(), "hives: the number of hives must be from 1 to 9, not 12");
/// ```
#[derive(Debug, Default)]
pub struct Validator {
    problems: Vec<Problem>,
}

impl Validator {
    /// Past this many, more problems would cost memory and tell a reader nothing.
    const MAX_PROBLEMS: usize = 1000;

    /// Reports a problem with the value at a path.
    pub fn report(&mut self, at: DocPath<'_>, message: impl Into<String>) {
        self.report_at(at.path(), message.into());
    }

    /// Reports a problem at a path that was stored earlier with [`DocPath::path`].
    pub fn report_at(&mut self, path: Vec<PathStep>, message: String) {
        if self.problems.len() < Self::MAX_PROBLEMS {
            self.problems.push(Problem { path, message, unknown: None, advice: None });
        }
    }

    /// Reports a problem at a stored path, with advice on what to do about it.
    pub fn advise(&mut self, path: Vec<PathStep>, message: String, advice: &'static str) {
        if self.problems.len() < Self::MAX_PROBLEMS {
            self.problems.push(Problem { path, message, unknown: None, advice: Some(advice) });
        }
    }

    /// Reports that `name` is not the id of any `what`. The `known` ids are kept so that a spelling can be suggested.
    pub fn unknown(&mut self, at: DocPath<'_>, what: &str, name: Name, known: impl IntoIterator<Item = Name>) {
        if self.problems.len() < Self::MAX_PROBLEMS {
            let (message, known) = (format!("unknown {what} `{name}`"), known.into_iter().collect());
            self.problems.push(Problem { path: at.path(), message, unknown: Some((name, known)), advice: None });
        }
    }

    /// Whether `value` is in `range`. If it is not, that is reported.
    pub fn within<T>(&mut self, value: T, range: RangeInclusive<T>, what: &str, at: DocPath<'_>) -> bool
    where
        T: PartialOrd + fmt::Display,
    {
        let holds = range.contains(&value);
        if !holds {
            self.report(at, format!("{what} must be from {} to {}, not {value}", range.start(), range.end()));
        }
        holds
    }

    /// Validates and returns the text to show for an entry: its `name` if it has one, or else its id in title case.
    pub fn title(&mut self, id: Name, name: Option<&str>, at: DocPath<'_>) -> String {
        self.line(name, at.field("name"));
        name.map_or_else(|| id.title(), String::from)
    }

    /// Checks that a name, or a form of one such as its plural, is one short line.
    pub fn line(&mut self, name: Option<&str>, at: DocPath<'_>) {
        if name.is_some_and(|name| name.contains(char::is_control) || name.chars().count() > 80) {
            self.report(at, "a name is one line of at most 80 characters, with no control codes");
        }
    }

    /// Whether no problem has been reported.
    pub fn is_clean(&self) -> bool {
        self.problems.is_empty()
    }

    /// The problems, in the order in which they were reported.
    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    /// Returns `value` if no problem has been reported, and otherwise the problems.
    pub fn finish<T>(self, value: T) -> Result<T, Vec<Problem>> {
        if self.is_clean() { Ok(value) } else { Err(self.problems) }
    }
}
