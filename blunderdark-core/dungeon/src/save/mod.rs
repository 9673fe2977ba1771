//! The dungeon's saves: the present format, the ways between it and a world, and the migrations from earlier versions.

pub(super) mod format;
mod load;
mod v1;
mod war;
pub(super) mod write;

use blunderdark_kernel::saves::{Format, Migration, SavedNames};
use serde_json::Value;

impl Format for format::Saved {
    const MIGRATIONS: &[Migration] = &[Migration::new::<v1::Game>(from_version_1, to_version_1)];

    fn names(&mut self) -> Option<&mut SavedNames> {
        Some(&mut self.names)
    }
}

/// Version 1 wrote these records as bare lists of values, which could not gain a field. Each is given with its place and its fields.
const UNNAMED_IN_VERSION_1: [(&str, &[&str]); 4] = [
    ("/groundbreakings", &["kind", "began"]),
    ("/memory", &["holder", "rule", "memo"]),
    ("/works", &["room", "rule", "done"]),
    ("/war/invasion/objectives", &["id", "met"]),
];

fn rewrite_unnamed(game: &mut Value, rewrite: fn(&Value, &[&str]) -> Value) {
    for (pointer, fields) in UNNAMED_IN_VERSION_1 {
        let records = game.pointer_mut(pointer).and_then(Value::as_array_mut);
        records.into_iter().flatten().for_each(|record| *record = rewrite(record, fields));
    }
}

fn from_version_1(game: &mut Value) {
    rewrite_unnamed(game, |list, fields| {
        fields.iter().enumerate().map(|(nth, &field)| (field, list[nth].clone())).collect()
    });
}

fn to_version_1(game: &mut Value) {
    rewrite_unnamed(game, |record, fields| fields.iter().map(|field| record[field].clone()).collect());
}
