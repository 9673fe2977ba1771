//! The built-in game data.
//!
//! ```
//! use blunderdark_core::dungeon::Dungeon;
//!
//! let game = Dungeon::new(blunderdark_gamedata::content::<Dungeon>(), 7);
//! assert_eq!(game.view().date().day, 1);
//! ```
//!
//! The YAML is the source. It is also kept [packed](blunderdark_core::Compiled::pack), so that a program starts at once
//! and needs no YAML parser. A build script could do the packing, but every user would then compile the core twice.
//!
//! Run `cargo run --example pack` after editing the YAML, or the Rust types that it is read as. Until then:
//!
//! - After an edit of the YAML, the build warns and the YAML is loaded instead.
//! - After an edit of the types, a debug build warns when it loads the data, and loads the YAML instead. A release build does not
//!   check for this, but `cargo test` does.
//!
//! Without the `sources` feature there is no YAML to fall back on, so the first is a compile error and the second a panic.
//!
//! # Features
//!
//! All are on by default.
//!
//! - `dungeon` and `farm` turn on those rulesets in `blunderdark-core`. This crate has the data of whichever rulesets the core has.
//! - `sources` gives the YAML as `blunderdark_data::Sources`, for patching. Without it no YAML parser is linked.

mod embedded;

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::{Compiled, CompiledError, Ruleset};

/// The path and text of each YAML file, in order of path. A ruleset that is left out of the build has none.
pub static FILES: &[(&str, &str)] = &embedded::FILES;

type AnyContent = Arc<dyn Any + Send + Sync>;

/// A ruleset's built-in content. It is loaded once and then shared.
///
/// A program links the data of only those rulesets that it calls this for. Calling it for a ruleset that is not built in is a
/// compile error.
pub fn content<R: Ruleset>() -> Arc<R::Content> {
    cached(TypeId::of::<R>(), load::<R>).downcast().expect("the cache is keyed by the ruleset's type")
}

/// The key is a type and not a name, because the unit tests of a ruleset's crate have their own copy of its type.
fn cached(ruleset: TypeId, load: fn() -> AnyContent) -> AnyContent {
    static CACHE: Mutex<BTreeMap<TypeId, AnyContent>> = Mutex::new(BTreeMap::new());
    // A load that panics leaves the map as it was.
    CACHE.lock().unwrap_or_else(PoisonError::into_inner).entry(ruleset).or_insert_with(load).clone()
}

fn load<R: Ruleset>() -> AnyContent {
    let packed = const { embedded::packed(R::NAME) };
    // The build script has warned of this. An edit of the YAML takes effect at once, packed or not.
    if cfg!(stale) {
        const { assert!(!cfg!(stale) || cfg!(feature = "sources"), "the YAML has changed: run `cargo run --example pack`") };
        #[cfg(feature = "sources")]
        return load_yaml::<R>();
    }
    match Compiled::unpack::<R>(packed) {
        Ok(content) => content,
        // Only a debug build falls back, so that a release build does not link the YAML parser.
        #[cfg(all(debug_assertions, feature = "sources"))]
        Err(error) => {
            eprintln!("warning: {}", out_of_date(R::NAME, &error));
            load_yaml::<R>()
        }
        #[cfg(not(all(debug_assertions, feature = "sources")))]
        Err(error) => panic!("{}", out_of_date(R::NAME, &error)),
    }
}

fn out_of_date(ruleset: &str, error: &CompiledError) -> String {
    format!("the {ruleset}'s packed data is out of date ({error}): run `cargo run --example pack`")
}

#[cfg(feature = "sources")]
fn load_yaml<R: Ruleset>() -> AnyContent {
    let data = blunderdark_data::GameData::load_for::<R>(&sources(), &[]);
    let data = data.unwrap_or_else(|errors| panic!("the built-in game data is wrong:\n{errors}"));
    // The data crate has its own copy of `R` in the unit tests of a ruleset's crate, so the content crosses over as bytes.
    Compiled::unpack::<R>(&data.pack::<R>().unwrap_or_default()).expect("this build has just packed it")
}

/// The YAML files, to load with patches.
#[cfg(feature = "sources")]
pub fn sources() -> blunderdark_data::Sources {
    blunderdark_data::Sources::from_files(FILES.iter().copied())
}
