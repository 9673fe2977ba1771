//! Saves, logs and scenarios under game data that has been edited since they were made.
#![cfg(all(feature = "dungeon", feature = "farm"))]

mod battles;
mod edits;
mod names;
mod renames;
mod renaming;

use std::{fs, path::Path, sync::Arc};

use blunderdark_core::{LoadError, Ruleset, Save, replay::Player};
use blunderdark_data::{GameData, Patch, Scenario};
use blunderdark_gamedata::content;
use serde_json::Value;

fn patched<R: Ruleset>(yaml: &str) -> Arc<R::Content> {
    GameData::load_for::<R>(&blunderdark_gamedata::sources(), &[Patch::file("patch.yaml", yaml)])
        .and_then(|data| data.content::<R>())
        .unwrap_or_else(|errors| panic!("{errors}"))
}

/// The game at the end of a scenario, which must pass.
#[track_caller]
fn played<R: Ruleset>(content: Arc<R::Content>, name: &str, yaml: &str) -> R {
    let scenario = Scenario::<R>::parse(name, yaml, content).unwrap_or_else(|errors| panic!("{errors}"));
    let mut player = Player::new(scenario.begin());
    if let Some(failures) = scenario.play(&mut player, &mut ()).failures {
        panic!("{failures}");
    }
    player.finish().0
}

/// The game after it has been through a compact save.
fn reloaded<R: Ruleset>(game: &R, content: Arc<R::Content>) -> Result<R, LoadError> {
    R::load(content, &Save::from_bytes(&game.save().to_bytes())?)
}

/// The `game` part of a save, as JSON.
fn saved<R: Ruleset>(game: &R) -> Value {
    serde_json::to_value(game.save()).expect("a save is JSON")["game"].take()
}

/// The path and text of each example scenario of a ruleset.
fn scenarios<R: Ruleset>() -> Vec<(String, String)> {
    let (mut found, mut paths) =
        (Vec::new(), vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/scenarios")]);
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(folder) => paths.extend(folder.map(|entry| entry.expect("the examples can be read").path())),
            Err(_) => found.push((path.display().to_string(), fs::read_to_string(path).expect("a scenario is text"))),
        }
    }
    found.retain(|(path, yaml)| yaml.contains(&format!("ruleset: {}", R::NAME)) && !path.contains("benchmark"));
    found.sort();
    found
}
