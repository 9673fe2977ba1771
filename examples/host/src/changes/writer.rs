//! Writes changes as JSON, in either form.

use std::{collections::BTreeMap, io::Write};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::Form;

/// A change to a report, which finds rooms, zombies and other items of lists by their names.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "this is the schema of what `Writer` writes")]
pub(crate) struct KeyedChange {
    op: Operation,
    /// The way from the top of the report to the value. In an object, text is a key. In a list, text is the `name` of an item, or
    /// its `id` if it has no name, and a number is the position of an item that has neither.
    path: Vec<PathStep>,
    /// The new value, unless it is removed.
    value: Option<Json>,
    /// Where an item that is added to a list is inserted.
    index: Option<usize>,
}

/// What a change does to the value at its path.
#[derive(JsonSchema)]
#[schemars(inline, rename_all = "camelCase")]
#[expect(dead_code, reason = "this is a schema")]
enum Operation {
    Add,
    Remove,
    Replace,
}

#[derive(JsonSchema)]
#[schemars(inline, untagged)]
#[expect(dead_code, reason = "this is a schema")]
enum PathStep {
    Key(String),
    Position(usize),
}

/// A step of a path.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    /// A field of a struct, by its name in Rust.
    Field(&'static str),
    /// A key of an object.
    Key(&'a str),
    /// An item of a list, with its position and its name.
    Row(usize, &'a str),
    /// An item of a list that has no names.
    Position(usize),
}

/// A list of changes, and the path to the value that is being compared.
pub(crate) struct Writer {
    is_keyed: bool,
    /// The steps of the path as they are written, each after its separator.
    path: Vec<u8>,
    /// The changes, each after a comma.
    changes: Vec<u8>,
}

impl Writer {
    pub(super) fn new(form: Form) -> Self {
        Self { is_keyed: form == Form::Keyed, path: Vec::new(), changes: Vec::new() }
    }

    pub(super) fn finish(self) -> String {
        ["[", str::from_utf8(self.changes.get(1..).unwrap_or_default()).unwrap_or_default(), "]"].concat()
    }

    /// Calls `compare` with the path one step longer.
    pub(super) fn at(&mut self, place: Place<'_>, compare: &mut dyn FnMut(&mut Self)) {
        let length = self.path.len();
        self.path.push(if self.is_keyed { b',' } else { b'/' });
        let (path, quote) = (&mut self.path, if self.is_keyed { &b"\""[..] } else { b"" });
        match place {
            Place::Field(name) => {
                path.extend_from_slice(quote);
                let mut follows_underscore = false;
                for byte in name.bytes() {
                    if byte != b'_' {
                        path.push(if follows_underscore { byte.to_ascii_uppercase() } else { byte });
                    }
                    follows_underscore = byte == b'_';
                }
                path.extend_from_slice(quote);
            }
            Place::Key(key) | Place::Row(_, key) if self.is_keyed => write_json(path, &key),
            Place::Key(key) => {
                let quoted = crate::json(&key.replace('~', "~0").replace('/', "~1"));
                path.extend_from_slice(&quoted.as_bytes()[1..quoted.len() - 1]);
            }
            Place::Row(position, _) | Place::Position(position) => write_json(path, &position),
        }
        compare(self);
        self.path.truncate(length);
    }

    /// Writes a change as far as its path.
    fn begin(&mut self, operation: &str) {
        let (open, path, close): (&[u8], _, &[u8]) = match self.is_keyed {
            true => (br#"","path":["#, self.path.get(1..).unwrap_or_default(), b"]"),
            false => (br#"","path":""#, &self.path[..], b"\""),
        };
        for part in [br#",{"op":""#, operation.as_bytes(), open, path, close] {
            self.changes.extend_from_slice(part);
        }
    }

    fn end_with(&mut self, value: &(impl Serialize + ?Sized)) {
        self.changes.extend_from_slice(br#","value":"#);
        write_json(&mut self.changes, value);
        self.changes.push(b'}');
    }

    pub(super) fn replace(&mut self, value: &(impl Serialize + ?Sized)) {
        self.begin("replace");
        self.end_with(value);
    }

    /// Adds a value to an object, or at a `position` in a list.
    pub(super) fn add(&mut self, position: Option<usize>, value: &(impl Serialize + ?Sized)) {
        self.begin("add");
        if let Some(position) = position.filter(|_| self.is_keyed) {
            _ = write!(self.changes, r#","index":{position}"#);
        }
        self.end_with(value);
    }

    pub(super) fn remove(&mut self) {
        self.begin("remove");
        self.changes.push(b'}');
    }

    /// Compares two lists whose items have these distinct names. It removes the items that are gone or out of order, and then calls
    /// `compare` at each new item, with its old position if it was kept, and its new one.
    pub(super) fn align(
        &mut self,
        old: &[&str],
        new: &[&str],
        compare: &mut dyn FnMut(&mut Self, Option<usize>, usize),
    ) {
        let mut new_positions = BTreeMap::new();
        new_positions.extend(new.iter().copied().zip(0..));
        let (mut old_positions, mut kept, mut first_free) = (vec![None; new.len()], 0, 0);
        for (old_position, name) in old.iter().enumerate() {
            match new_positions.get(name) {
                Some(&position) if position >= first_free => {
                    (old_positions[position], kept, first_free) = (Some(old_position), kept + 1, position + 1);
                }
                _ => self.at(Place::Row(kept, name), &mut Self::remove),
            }
        }
        for (position, name) in new.iter().enumerate() {
            self.at(Place::Row(position, name), &mut |writer| compare(writer, old_positions[position], position));
        }
    }
}

fn write_json(text: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    // Serialising fails only on a key that is not text, and no report has one.
    _ = serde_json::to_writer(text, value);
}
