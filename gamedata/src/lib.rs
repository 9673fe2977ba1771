//! The built-in game data. It is checked and compiled when this crate is built.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//!
//! let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
//! assert_eq!(game.view().date().day, 1);
//! ```

use std::{
    any::Any,
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::{Compiled, Ruleset};

/// The path and text of each YAML file, in order of path.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The same data as compiled JSON.
pub static COMPILED: &str = include_str!(concat!(env!("OUT_DIR"), "/compiled.json"));

/// A ruleset's built-in content. It is loaded once and then shared.
pub fn content<R: Ruleset>() -> Arc<R::Content> {
    static LOADED: Mutex<BTreeMap<&str, Arc<dyn Any + Send + Sync>>> = Mutex::new(BTreeMap::new());
    let load = || Compiled::load::<R>(COMPILED).expect("the build has checked this data") as _;
    let content = LOADED.lock().unwrap_or_else(PoisonError::into_inner).entry(R::NAME).or_insert_with(load).clone();
    content.downcast().expect("each ruleset has a name of its own")
}

/// The YAML files, to load with patches.
#[cfg(feature = "sources")]
pub fn sources() -> blunderdark_data::Sources {
    blunderdark_data::Sources::from_files(FILES.iter().copied())
}
