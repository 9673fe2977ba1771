//! The farm's saves: the present format, the ways between it and a world, and the migrations from earlier versions.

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

/// Version 1 saved a battle as its muster and its orders alone. Its field can be had only by playing those again, which
/// needs the game data, so that is left to the load.
fn from_version_1(game: &mut Value) {
    if let Some(battle) = game["war"]["battle"].as_object_mut() {
        battle.insert("field".into(), Value::Null);
    }
}

fn to_version_1(game: &mut Value) {
    if let Some(battle) = game["war"]["battle"].as_object_mut() {
        battle.remove("field");
    }
}
