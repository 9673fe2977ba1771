//! Game data and scenarios, from text to content.

mod blanks;
mod compiling;
mod conflicts;
mod descriptions;
mod diagnostics;
mod extremes;
mod glossary;
mod language;
mod layout;
mod limits;
mod nesting;
mod patches;
mod reach;
mod routing;
mod rulesets;
mod scenarios;
mod schemas;
mod spellings;
mod wildcards;

use blunderdark_core::{Digest, Ruleset, dungeon::Dungeon};
use blunderdark_data::{Diagnostics, GameData, Patch, Sources};

/// A whole game in one file, so that these tests don't move with the built-in data.
const SMALL: &str = include_str!("small.yaml");

/// The small game with more files, whose paths are inside `dungeon/`.
fn small_with(files: &[(&str, &str)]) -> Sources {
    let files = [("game.yaml", SMALL)].into_iter().chain(files.iter().copied());
    Sources::from_files(files.map(|(path, text)| (format!("dungeon/{path}"), text)))
}

fn load(files: &[(&str, &str)]) -> Result<GameData, Diagnostics> {
    GameData::load(&small_with(files), &[])
}

fn patched(patches: &[Patch]) -> Result<GameData, Diagnostics> {
    GameData::load(&small_with(&[]), patches)
}

fn built_in() -> GameData {
    GameData::load(&blunderdark_gamedata::sources(), &[]).expect("it is valid")
}

fn fingerprint(data: Result<GameData, Diagnostics>) -> Digest {
    Dungeon::fingerprint(&data.and_then(|data| data.content::<Dungeon>()).expect("the data is valid"))
}

/// Each warning as `file:line:column: message`.
fn warnings(data: Result<GameData, Diagnostics>) -> Vec<String> {
    data.expect("the data is valid").warnings().iter().map(|it| format!("{}: {}", it.location, it.message)).collect()
}

/// The built-in data with one patch.
fn built_in_with(patch: &str) -> Result<GameData, Diagnostics> {
    GameData::load(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", patch)])
}

/// Each error as `file:line:column: message`.
fn errors<T: std::fmt::Debug>(result: Result<T, Diagnostics>) -> Vec<String> {
    let errors = result.map(drop).expect_err("something is wrong");
    errors.as_slice().iter().map(|error| format!("{}: {}", error.location, error.message)).collect()
}
