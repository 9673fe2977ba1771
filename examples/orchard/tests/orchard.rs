//! Runs the `orchard` binary, to show that a game from outside the library gets every tool.

#![allow(clippy::unwrap_used, reason = "a helper of a test may panic")]

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A temporary folder to run commands in, which has the example scenario as `apples.yaml`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("apples.yaml", include_str!("../scenarios/two-apples.yaml"));
        folder
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// Runs a command that must exit with `status`. Returns its standard output, or its errors if that is 2.
    #[track_caller]
    fn run(&self, status: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_orchard"));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{out}{errors}");
        if status == 2 { errors } else { out }
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(0, &format!("{arguments} --json"))).unwrap()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

#[test]
fn two_crops_of_four_apples_sell_for_twelve_coins() {
    let folder = Folder::new();
    let game = folder.json("replay apples.yaml --check");
    assert_eq!((&game["coins"], &game["tick"]), (&json!("12"), &json!(3 * 1440)));
    assert_has(&folder.run(1, "replay apples.yaml --set trees.apple.price=2"), "FAILED");
}

#[test]
fn a_certain_frost_kills_each_tree_when_its_crop_is_due() {
    let events = Folder::new().run(1, "replay apples.yaml --set trees.apple.frost=100% --kind froze --events");
    assert_has(
        &events,
        "day 4 00:00  a frost kills the apple on plot 1\nday 4 00:00  a frost kills the apple on plot 2\n",
    );
}

#[test]
fn a_game_that_is_saved_and_loaded_reaches_the_same_hash() {
    let folder = Folder::new();
    let played = folder.json("play --bot gambler --days 30 --record game.jsonl");
    for save in ["half.save", "half.json"] {
        assert_eq!(folder.json(&format!("replay game.jsonl --until 15d --save {save}"))["tick"], 15 * 1440);
        assert_eq!(folder.json(&format!("replay game.jsonl --load {save}"))["hash"], played["hash"]);
    }
    folder.write("edited.json", &folder.read("half.json").replace(r#""opening": "20""#, r#""opening": "21""#));
    assert_has(&folder.run(2, "replay game.jsonl --load edited.json"), "the save is damaged");
}

#[test]
fn a_recorded_log_verifies_until_a_command_is_changed() {
    let folder = Folder::new();
    folder.run(0, "replay apples.yaml --record game.jsonl");
    assert_eq!(folder.json("replay game.jsonl --strict")["verified"], true);
    folder.write("changed.jsonl", &folder.read("game.jsonl").replace(r#""plot":2"#, r#""plot":4"#));
    folder.run(1, "replay changed.jsonl --strict");
}

#[test]
fn diff_finds_that_a_new_price_first_matters_at_the_harvest() {
    let folder = Folder::new();
    folder.write("dearer.yaml", "trees:\n  apple: {price: 2}\n");
    let difference = folder.run(1, "diff apples.yaml --against dearer.yaml");
    for part in ["tick 4320", "sells for 6 coins", "sells for 8 coins", "coins.closing"] {
        assert_has(&difference, part);
    }
}

#[test]
fn shrink_drops_the_refused_commands_and_joins_the_waits() {
    let folder = Folder::new();
    folder.run(0, "shrink apples.yaml --set trees.apple.price=2 --out least.yaml");
    let least = folder.read("least.yaml");
    let commands = Vec::from_iter(least.lines().filter_map(|line| line.strip_prefix("  - ")));
    let plants = ["plant: {kind: apple, plot: 1}", "plant: {kind: apple, plot: 2}"];
    assert_eq!(commands, [&plants[..], &["wait: 3d", "harvest: 1", "harvest: 2", "expect: {coins: 12}"]].concat());
    folder.run(1, "replay least.yaml --set trees.apple.price=2");
}

/// The bot plants two trees on day 1, a third on day 4 and the last on day 7, which leaves 10 coins. From then on it
/// earns 4 x 6 = 24 every 3 days: 10 + 13 x 24 = 322 on day 46 wins, and it has 346 from day 49.
#[test]
fn the_careful_bot_wins_on_day_46() {
    let folder = Folder::new();
    assert_has(&folder.run(0, "play --bot careful --days 50 --events"), "day 46 00:00  Cider Mill is reached");
    let game = folder.json("play --bot careful --days 50 --unused");
    assert_eq!((&game["coins"], &game["unused"]), (&json!("346"), &json!({"priorities": []})));
}

/// At a price of 3 the orchard is full on day 4, with 4 coins left. It then earns 48 every 3 days, and 4 + 7 x 48 = 340
/// on day 25 wins.
#[test]
fn a_sweep_shows_that_doubling_the_price_of_apples_wins_on_day_25() {
    let folder = Folder::new();
    let summary = folder.run(0, "balance --bot careful --seeds 2 --days 50 --set trees.apple.price=1.5,3");
    for part in ["46 / 46 / 46", "25 / 25 / 25"] {
        assert_has(&summary, part);
    }
    assert!(!summary.contains("Invasions"), "{summary}");
    assert_has(&folder.read("balance/report.html"), "trees.apple.price=3");
}

#[test]
fn a_report_gives_the_command_that_plays_a_stuck_game_again() {
    let folder = Folder::new();
    folder.run(0, "balance --bot gambler --seeds 1 --days 200 --set trees.cherry.frost=100%");
    assert_has(&folder.read("balance/report.html"), "<code>orchard play --bot gambler");
}

/// Apples ripen in 3 days. At a price of 20, the two that the first 20 coins buy sell for 160, and four more bring 320.
#[test]
fn a_search_finds_the_tree_that_a_mod_has_made_best() {
    let folder = Folder::new();
    folder.write("dear.yaml", "trees: {apple: {price: 20}}\nbots: {careful: null}");
    let found = folder.json("search --patch dear.yaml --measure victory-day --days 60 --seeds 3 --games 400");
    assert_eq!(found["found"]["value"], 7.0, "{found:#}");
    assert_has(&folder.read("search/bot.yaml"), "{plant: apple}");
}

/// An apple tree bears four apples, which sell for 1.5 each.
#[test]
fn a_tree_that_ripens_at_once_is_an_exploit() {
    let folder = Folder::new();
    assert_has(&folder.run(1, "exploits --set trees.apple.ripensIn=1"), "+6 coins a round");
    folder.run(0, "replay exploits/loop-1.yaml --set trees.apple.ripensIn=1");
    assert_has(&folder.run(0, "exploits --out sound"), "Found no exploit");
}

#[test]
fn init_writes_the_data_and_check_points_at_each_mistake_in_it() {
    let folder = Folder::new();
    folder.run(0, "init mine");
    assert_has(&folder.run(0, "check mine"), "orchard: 3 kinds of tree and 2 bots, with no errors");
    folder.write("mine/orchard/bots.yaml", "bots:\n  - id: typist\n    priorities: [plant: aple]\n");
    let errors = folder.run(2, "check mine --set trees.apple.frost=120%");
    for part in ["orchard/bots.yaml:3:25", "did you mean `apple`?", "a chance must be from 0% to 100%, not 120%"] {
        assert_has(&errors, part);
    }
}

#[test]
fn the_schemas_come_from_the_types_and_their_doc_comments() {
    let schemas = Folder::new().json("schema");
    let names = Vec::from_iter(schemas.as_object().unwrap().keys());
    assert_eq!(
        names,
        [
            "orchard",
            "orchard-bots",
            "orchard-milestones",
            "orchard-patch",
            "orchard-scenario",
            "orchard-trees",
            "patch",
            "scenario",
            "targets"
        ]
    );
    assert_eq!(schemas["orchard"]["properties"]["plots"]["description"], "How many trees there is room for.");
}
