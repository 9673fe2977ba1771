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

use std::{
    any::Any,
    sync::{Arc, LazyLock},
};

use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm};

/// The path and text of each YAML file, in order of path.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

type AnyContent = Arc<dyn Any + Send + Sync>;

static DUNGEON: LazyLock<AnyContent> = LazyLock::new(|| load::<Dungeon>(include_bytes!("../packed/dungeon.bin")));
static FARM: LazyLock<AnyContent> = LazyLock::new(|| load::<Farm>(include_bytes!("../packed/farm.bin")));

/// A ruleset's built-in content. It is loaded once and then shared.
pub fn content<R: Ruleset>() -> Arc<R::Content> {
    let content = if R::NAME == Farm::NAME { &FARM } else { &DUNGEON };
    Arc::clone(content).downcast().expect("each ruleset has a name of its own")
}

#[cfg(not(all(stale, feature = "sources")))]
fn load<R: Ruleset>(packed: &[u8]) -> AnyContent {
    const { assert!(!cfg!(stale), "the YAML has changed: run `cargo run --example pack`") };
    blunderdark_core::Compiled::unpack::<R>(packed).expect("the types have changed: run `cargo run --example pack`")
}

/// An edit of the YAML takes effect at once, packed or not.
#[cfg(all(stale, feature = "sources"))]
fn load<R: Ruleset>(_: &[u8]) -> AnyContent {
    let content = blunderdark_data::GameData::load_for::<R>(&sources(), &[]).and_then(|data| data.content::<R>());
    content.unwrap_or_else(|errors| panic!("the built-in game data is wrong:\n{errors}"))
}

/// The YAML files, to load with patches.
#[cfg(feature = "sources")]
pub fn sources() -> blunderdark_data::Sources {
    blunderdark_data::Sources::from_files(FILES.iter().copied())
}
