//! The dungeon's saves.
//!
//! [`mod@format`] defines the current format, [`mod@write`] converts a world to it, and [`load`] converts it back and
//! validates it. [`war`] does both for invasions. [`v1`] is the frozen first format, whose migration is in this file. A
//! game's hash is computed from its save, so the hash covers exactly what is saved.

pub(super) mod format;
pub(super) mod load;
mod v1;
mod war;
pub(super) mod write;

use alloc::{string::String, vec::Vec};

use blunderdark_kernel::saves::{Format, Migration, SavedNames};
use serde_json::{Value, json};

impl Format for format::Saved {
    const MIGRATIONS: &[Migration] = &[Migration::new::<v1::Game>(from_version_1, to_version_1)];

    fn names(&mut self) -> Option<&mut SavedNames> {
        Some(&mut self.names)
    }
}

/// The records that version 1 wrote as bare lists of values, which could not gain a field. Each item is the JSON
/// pointer of a list of such records, and the names of their fields.
const UNNAMED_IN_VERSION_1: [(&str, &[&str]); 4] = [
    ("/groundbreakings", &["kind", "began"]),
    ("/memory", &["holder", "rule", "memo"]),
    ("/works", &["room", "rule", "done"]),
    ("/war/invasion/objectives", &["id", "met"]),
];

/// Applies `rewrite` to every record that [`UNNAMED_IN_VERSION_1`] lists, passing the names of its fields.
fn rewrite_unnamed(game: &mut Value, rewrite: fn(&Value, &[&str]) -> Value) {
    for (pointer, fields) in UNNAMED_IN_VERSION_1 {
        let records = game.pointer_mut(pointer).and_then(Value::as_array_mut);
        records.into_iter().flatten().for_each(|record| *record = rewrite(record, fields));
    }
}

/// Calls `visit` on each record that has gained a field since version 1, with the field and its value in an old game.
fn for_each_added(game: &mut Value, visit: fn(&mut serde_json::Map<String, Value>, &str, &Value)) {
    let added = [
        ("", "pace", Value::Null),
        ("/war/invasion", "summoned", json!(false)),
        ("/war/invasion/party", "afflictions", json!([])),
        ("/war/invasion/bands", "passage", json!({"stride": 0, "delay": 0, "wary": false, "shaken": false})),
    ];
    for (pointer, field, value) in added {
        let records = match game.pointer_mut(pointer) {
            Some(Value::Array(records)) => records.iter_mut().collect(),
            record => Vec::from_iter(record),
        };
        // A band's counters are in a record of their own.
        let records = records.into_iter().map(|it| if it.get("course").is_some() { &mut it["course"] } else { it });
        records.filter_map(Value::as_object_mut).for_each(|record| visit(record, field, &value));
    }
}

fn from_version_1(game: &mut Value) {
    rewrite_unnamed(game, |list, fields| {
        fields.iter().enumerate().map(|(nth, &field)| (field, list[nth].clone())).collect()
    });
    for_each_added(game, |record, field, value| _ = record.insert(field.into(), value.clone()));
}

fn to_version_1(game: &mut Value) {
    rewrite_unnamed(game, |record, fields| fields.iter().map(|field| record[field].clone()).collect());
    for_each_added(game, |record, field, _| _ = record.remove(field));
}
