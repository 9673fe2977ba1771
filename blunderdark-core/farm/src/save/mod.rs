//! Saving and loading a farm.
//!
//! `format` defines the saved types, which use ids so that a save outlives edits of the game data. `write` converts a
//! world to them, and the state hash is computed from the same value, so the hash covers exactly what is saved. `load`
//! converts back and checks the invariants, and `limits` adapts a farm to changed data. `v1` is the frozen earlier
//! format, and its migration is below.

mod documents;
pub(super) mod format;
mod limits;
pub(super) mod load;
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

/// Migrates a save from version 1, which stored only a battle's setup and orders. The field must be rebuilt by
/// replaying those, which needs the game data, so it is left null here for the loader to fill in.
fn from_version_1(game: &mut Value) {
    if let Some(battle) = game["war"]["battle"].as_object_mut() {
        battle.insert("field".into(), Value::Null);
    }
}

/// Reverses `from_version_1`.
fn to_version_1(game: &mut Value) {
    if let Some(battle) = game["war"]["battle"].as_object_mut() {
        battle.remove("field");
    }
}
