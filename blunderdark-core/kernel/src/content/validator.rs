//! Collects everything that is wrong with a document, each with the path to it.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use crate::values::Name;

/// One step on the way into a document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathStep {
    /// The value under a key.
    Field(String),
    /// An item of a list, from 0.
    Item(usize),
}

/// Something wrong with game data, a setup or a command. It knows its place in the document, but not in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    path: Vec<PathStep>,
    message: String,
    unknown: Option<(Name, Vec<Name>)>,
}

impl Problem {
    /// The way from the top of the document to the value at fault.
    pub fn path(&self) -> &[PathStep] {
        &self.path
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// If an id names nothing: that id, and those that would have been understood.
    pub fn unknown_id(&self) -> Option<(Name, &[Name])> {
        self.unknown.as_ref().map(|(name, known)| (*name, known.as_slice()))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, step) in self.path.iter().enumerate() {
            match step {
                PathStep::Field(key) => write!(f, "{}{key}", if place > 0 { "." } else { "" })?,
                PathStep::Item(item) => write!(f, "[{item}]")?,
            }
        }
        write!(f, "{}{}", if self.path.is_empty() { "" } else { ": " }, self.message)
    }
}

/// A place in a document. It lives on the stack and costs nothing until a problem is reported there.
#[derive(Clone, Copy)]
pub enum DocPath<'a> {
    Top,
    Field(&'a DocPath<'a>, &'a str),
    Item(&'a DocPath<'a>, usize),
}

impl DocPath<'_> {
    pub fn field<'b>(&'b self, key: &'b str) -> DocPath<'b> {
        DocPath::Field(self, key)
    }

    pub fn item(&self, item: usize) -> DocPath<'_> {
        DocPath::Item(self, item)
    }

    /// Each of `items` with its place in the list that stands here.
    pub fn each<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = (DocPath<'_>, I::Item)> {
        items.into_iter().enumerate().map(|(place, item)| (self.item(place), item))
    }

    pub fn path(&self) -> Vec<PathStep> {
        self.path_with_room(0)
    }

    fn path_with_room(&self, more: usize) -> Vec<PathStep> {
        let (parent, step) = match *self {
            DocPath::Top => return Vec::with_capacity(more),
            DocPath::Field(parent, key) => (parent, PathStep::Field(key.into())),
            DocPath::Item(parent, item) => (parent, PathStep::Item(item)),
        };
        let mut path = parent.path_with_room(more + 1);
        path.push(step);
        path
    }
}

#[derive(Debug, Default)]
pub struct Validator {
    problems: Vec<Problem>,
}

impl Validator {
    /// Past this many, more problems would cost memory and tell a reader nothing.
    const MOST: usize = 1000;

    pub fn report(&mut self, at: DocPath<'_>, message: impl Into<String>) {
        self.report_at(at.path(), message.into());
    }

    pub fn report_at(&mut self, path: Vec<PathStep>, message: String) {
        if self.problems.len() < Self::MOST {
            self.problems.push(Problem { path, message, unknown: None });
        }
    }

    pub fn unknown(&mut self, at: DocPath<'_>, what: &str, name: Name, known: impl IntoIterator<Item = Name>) {
        if self.problems.len() < Self::MOST {
            let (message, known) = (format!("unknown {what} `{name}`"), known.into_iter().collect());
            self.problems.push(Problem { path: at.path(), message, unknown: Some((name, known)) });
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

    /// The text to show for something: its `name` if it has one, or else its id as a heading.
    pub fn title(&mut self, id: Name, name: Option<&str>, at: DocPath<'_>) -> String {
        if name.is_some_and(|name| name.contains(char::is_control) || name.chars().count() > 80) {
            self.report(at.field("name"), "a name is one line of at most 80 characters, with no control codes");
        }
        name.map_or_else(|| id.title(), String::from)
    }

    pub fn is_clean(&self) -> bool {
        self.problems.is_empty()
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    pub fn finish<T>(self, value: T) -> Result<T, Vec<Problem>> {
        if self.is_clean() { Ok(value) } else { Err(self.problems) }
    }
}
