//! The dungeon's saves: the present format, the ways between it and a world, and the migrations from earlier versions.

pub(super) mod format;
mod load;
mod v1;
mod war;
mod write;

use serde_json::{Value, json};

use crate::kernel::save::migration::{Format, Migration};

impl Format for format::Saved {
    const MIGRATIONS: &[Migration] = &[Migration::new::<v1::Game>(from_version_1)];
}

/// Version 1 wrote some records as bare lists of values, which could not gain a field.
fn from_version_1(game: &mut Value) {
    let each = |list: &mut Value, record: fn(&Value) -> Value| {
        list.as_array_mut().into_iter().flatten().for_each(|item| *item = record(item));
    };
    each(&mut game["groundbreakings"], |it| json!({"kind": it[0], "began": it[1]}));
    each(&mut game["memory"], |it| json!({"holder": it[0], "rule": it[1], "memo": it[2]}));
    each(&mut game["works"], |it| json!({"room": it[0], "rule": it[1], "done": it[2]}));
    if let Some(objectives) = game.pointer_mut("/war/invasion/objectives") {
        each(objectives, |it| json!({"id": it[0], "met": it[1]}));
    }
}
