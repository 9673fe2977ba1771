//! Writes changes as JSON, in either form.

use std::{collections::BTreeMap, io::Write};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::Form;

/// A change to a report, which finds rooms, zombies and other items of lists by their names.
///
/// A `path` leads from the top of the report. In an object, text is a key. In a list, text is the `name` of an item, or its `id`
/// if it has no name, and a number is the position of an item that has neither.
#[derive(JsonSchema)]
#[schemars(tag = "op", rename_all = "camelCase")]
#[expect(dead_code, reason = "this is the schema of what `Writer` writes")]
pub(crate) enum KeyedChange {
    /// Some fields of the object at the path have the new values in `value`.
    Update { path: Vec<PathStep>, value: BTreeMap<String, Json> },
    /// An object has a new key, or a list has a new item at `index`.
    Add {
        path: Vec<PathStep>,
        #[serde(skip_serializing_if = "Option::is_none")]
        index: Option<usize>,
        value: Json,
    },
    /// A key or an item is gone.
    Remove { path: Vec<PathStep> },
}

#[derive(JsonSchema)]
#[schemars(inline, untagged)]
#[expect(dead_code, reason = "this is a schema")]
pub(crate) enum PathStep {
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
    /// Where the last step of the path begins.
    last_step: usize,
    /// If the last change is an update of an object that is on the path, the length of that object's path.
    open_update: Option<usize>,
    /// The changes, each after a comma.
    changes: Vec<u8>,
}

impl Writer {
    pub(super) fn new(form: Form) -> Self {
        Self { is_keyed: form == Form::Keyed, path: Vec::new(), last_step: 0, open_update: None, changes: Vec::new() }
    }

    pub(super) fn finish(self) -> String {
        ["[", str::from_utf8(self.changes.get(1..).unwrap_or_default()).unwrap_or_default(), "]"].concat()
    }

    /// Calls `compare` with the path one step longer.
    pub(super) fn at(&mut self, place: Place<'_>, compare: &mut dyn FnMut(&mut Self)) {
        let (length, outer_step) = (self.path.len(), self.last_step);
        self.last_step = length;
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
        (self.last_step, self.open_update) = (outer_step, self.open_update.filter(|&it| it <= length));
    }

    /// Writes a change as far as the first `length` bytes of the path.
    fn begin(&mut self, operation: &str, length: usize) {
        self.open_update = None;
        let (open, path, close): (&[u8], _, &[u8]) = match self.is_keyed {
            true => (br#"","path":["#, self.path.get(1..length).unwrap_or_default(), b"]"),
            false => (br#"","path":""#, &self.path[..length], b"\""),
        };
        for part in [br#",{"op":""#, operation.as_bytes(), open, path, close] {
            self.changes.extend_from_slice(part);
        }
    }

    /// Replaces a field of an object. In the keyed form, the fields of one object that change in a row share one update.
    pub(super) fn replace(&mut self, value: &(impl Serialize + ?Sized)) {
        let end = self.begin_replacing();
        write_json(&mut self.changes, value);
        self.changes.extend_from_slice(end);
    }

    /// Writes what comes before the new value, and returns what comes after it.
    fn begin_replacing(&mut self) -> &'static [u8] {
        if !self.is_keyed {
            self.begin("replace", self.path.len());
            self.changes.extend_from_slice(br#","value":"#);
            return b"}";
        }
        if self.open_update == Some(self.last_step) {
            self.changes.truncate(self.changes.len() - b"}}".len());
            self.changes.push(b',');
        } else {
            self.begin("update", self.last_step);
            self.changes.extend_from_slice(br#","value":{"#);
            self.open_update = Some(self.last_step);
        }
        self.changes.extend_from_slice(&self.path[self.last_step + 1..]);
        self.changes.push(b':');
        b"}}"
    }

    /// Adds a value to an object, or at a `position` in a list.
    pub(super) fn add(&mut self, position: Option<usize>, value: &(impl Serialize + ?Sized)) {
        self.begin("add", self.path.len());
        if let Some(position) = position.filter(|_| self.is_keyed) {
            _ = write!(self.changes, r#","index":{position}"#);
        }
        self.changes.extend_from_slice(br#","value":"#);
        write_json(&mut self.changes, value);
        self.changes.push(b'}');
    }

    pub(super) fn remove(&mut self) {
        self.begin("remove", self.path.len());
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
