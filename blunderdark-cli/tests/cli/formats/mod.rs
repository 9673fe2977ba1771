//! The files of release 0.1, which `tests/formats/v1` keeps and its README describes. Every expected value is what 0.1 gave.
//!
//! `going_on` pins how those games are played on, which is true only while the rules stay as they are. The other modules pin
//! what the files hold, which must be true in every release. `version_2` does the same for `tests/formats/v2`.

#[cfg(feature = "lab")]
mod balance;
mod data;
mod going_on;
mod league;
mod saves;
mod version_2;

use std::{borrow::Borrow, sync::Arc};

use blunderdark_core::{Ruleset, Save};
use blunderdark_data::{GameData, Patch, Sources};
use serde_json::json;

use super::*;

/// The saves, without their extensions.
const DUNGEONS: [&str; 6] =
    ["siege", "dungeon/busy", "dungeon/fortress", "dungeon/invasion", "dungeon/late", "dungeon/paragon"];
const FARMS: [&str; 9] = [
    "farm/arena",
    "farm/busy",
    "farm/crypt",
    "farm/late",
    "farm/mid-battle",
    "farm/raided",
    "farm/retreat",
    "farm/rush",
    "farm/siege",
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1").join(name)
}

fn fixture_text(name: &str) -> String {
    fs::read_to_string(fixture(name)).expect("the file is kept")
}

fn version_1() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.copy("tests/formats/v1", usize::MAX);
    sandbox
}

/// The compact save, and the same in JSON if that is kept too.
fn forms(save: &str) -> Vec<String> {
    [format!("{save}.save")].into_iter().chain(Some(format!("{save}.json")).filter(|it| fixture(it).exists())).collect()
}

/// The one game that was played with a patch over the data of 0.1, and that patch.
const PATCHED: [&str; 2] = ["farm/retreat", "farm/retreat.patch.yaml"];

/// The options for the data that a game was played with.
fn own_data(game: &str) -> String {
    if game == PATCHED[0] { format!("--data init --patch {}", PATCHED[1]) } else { "--data init".into() }
}

/// The built-in content of 0.1.
fn own_content<R: Ruleset>() -> Arc<R::Content> {
    patched_content::<R>(&[])
}

fn patched_content<R: Ruleset>(patches: &[Patch]) -> Arc<R::Content> {
    let sources = Sources::read(fixture("init")).expect("the folder can be read");
    GameData::load_for::<R>(&sources, patches).and_then(|it| it.content::<R>()).expect("the data is valid")
}

fn load<R: Ruleset>(content: &Arc<R::Content>, file: &str) -> R {
    let save = Save::from_bytes(&fs::read(fixture(file)).expect("the file is kept"));
    save.and_then(|save| R::load(content.clone(), &save)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Runs a list of commands from a save, and gives the report.
#[track_caller]
fn play_from(sandbox: &Sandbox, ruleset: &str, commands: &str, arguments: &str) -> Json {
    sandbox.write("commands.yaml", format!("ruleset: {ruleset}\ncommands: [{commands}]"));
    sandbox.json(&format!("replay commands.yaml --load {arguments}"))
}

/// Each save with the content that it was played with.
fn with_own_content<R: Ruleset>(saves: &[&'static str]) -> impl Iterator<Item = (&'static str, Arc<R::Content>)> {
    let content = own_content::<R>();
    let patched = || patched_content::<R>(&[Patch::read(fixture(PATCHED[1])).expect("the patch is kept")]);
    saves.iter().map(move |&save| (save, if save == PATCHED[0] { patched() } else { content.clone() }))
}

/// The game after this release has saved it and loaded it again, compact and in JSON.
fn saved_again<R: Ruleset>(game: &R) -> [R; 2] {
    [game.save().to_bytes(), game.save().to_json().into_bytes()].map(|bytes| {
        Save::from_bytes(&bytes).and_then(|save| R::load(game.content().clone(), &save)).expect("a new save opens")
    })
}

/// The report as `--json` has it. Tests of many games ask the library, so that the data is read only once.
fn report_of<R: Ruleset>(game: &R) -> Json {
    let mut report = json!(game.report());
    (report["ruleset"], report["tick"]) = (json!(R::NAME), json!(game.tick().0));
    report
}

/// Replays several files in one command, which must be able to read them all, and gives the report of each.
#[track_caller]
fn replay_all(sandbox: &Sandbox, files: &[impl Borrow<str>], options: &str) -> Vec<Json> {
    let output = sandbox.run(format!("replay {} --json {options}", files.join(" ")).trim_end());
    assert!(output.status < 2, "{}", output.err);
    let runs: Vec<Json> = serde_json::from_value(output.json()["runs"].take()).expect("there are several");
    assert_eq!(runs.len(), files.len());
    runs
}

/// What 0.1 reported of a save.
fn holds(save: &str) -> Json {
    fixture_text(&format!("{save}.holds.json")).parse().expect("it is JSON")
}

/// Asserts that all that is in `old` is in `new`, whose objects may have gained keys.
#[track_caller]
fn assert_subset(old: &Json, new: &Json, path: &str) {
    match (old, new) {
        (Json::Object(old), Json::Object(new)) => {
            for (key, old) in old {
                let path = format!("{path}.{key}");
                assert_subset(old, new.get(key).unwrap_or_else(|| panic!("{path} is missing")), &path);
            }
        }
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            for (place, (old, new)) in old.iter().zip(new).enumerate() {
                assert_subset(old, new, &format!("{path}.{place}"));
            }
        }
        _ => assert!(old == new, "{path} was {old} in 0.1, and is {new}"),
    }
}
