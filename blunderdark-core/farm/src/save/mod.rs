//! Saving and loading a farm.
//!
//! `format` defines the saved types, which use ids so that a save outlives edits of the game data. `write` converts a
//! world to them, and the state hash is computed from the same value, so the hash covers exactly what is saved. `load`
//! converts back and checks the invariants, and `limits` adapts a farm to changed data. `v1` is the frozen earlier
//! format, and `migration` converts it.

pub(super) mod format;
mod league;
mod limits;
pub(super) mod load;
mod migration;
mod v1;
mod war;
pub(super) mod write;

use blunderdark_kernel::saves::{Format, Migration, SavedNames};

impl Format for format::Saved {
    const MIGRATIONS: &[Migration] = &[Migration::new::<v1::Game>(migration::from_version_1, migration::to_version_1)];

    fn names(&mut self) -> Option<&mut SavedNames> {
        Some(&mut self.names)
    }
}
