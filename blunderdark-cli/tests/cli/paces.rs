//! `--pace`, and the pace that each kind of file is played at.

use serde_json::json;

use super::*;

/// The pace of a quiet day, and its Crystals. They begin at 150, and the Altar gives 3 at `standard` and 5 at `brisk`.
fn day(version: &str, setup: &str, options: &str) -> Json {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "day.yaml",
        format!("{version}\nruleset: dungeon\nsetup: {{quiet: true, {setup}}}\ncommands: [wait: 1d]"),
    );
    let report = sandbox.json(format!("replay day.yaml {options}").trim_end());
    json!([report["pace"], report["resources"]["crystals"]])
}

fn standard() -> Json {
    json!(["standard", "153"])
}

fn brisk() -> Json {
    json!(["brisk", "155"])
}

#[test]
fn a_scenario_of_version_2_is_standard_and_an_older_one_is_brisk() {
    assert_eq!(["version: 2", "version: 1", ""].map(|version| day(version, "", "")), [standard(), brisk(), brisk()]);
}

#[test]
fn the_option_sets_the_pace_of_a_scenario_of_either_version() {
    assert_eq!(day("version: 2", "", "--pace brisk"), brisk());
    assert_eq!(day("version: 1", "", "--pace standard"), standard());
}

#[test]
fn a_setups_pace_wins_over_the_option() {
    assert_eq!(day("version: 2", "pace: brisk", "--pace standard"), brisk());
    assert_eq!(day("version: 1", "pace: standard", "--pace brisk"), standard());
}

#[test]
fn an_unknown_pace_gets_a_suggestion() {
    let sandbox = Sandbox::empty();
    sandbox.exits(2, "play --bot random --days 1 --pace brsk").assert_stderr_has("did you mean `brisk`?");
    sandbox.write("typo.yaml", "version: 2\nruleset: dungeon\nsetup: {pace: standrd}");
    sandbox.exits(2, "replay typo.yaml").assert_stderr_has("did you mean `standard`?");
}

#[test]
fn a_log_and_a_save_keep_their_pace_whatever_the_option_says() {
    let sandbox = Sandbox::empty();
    sandbox.write("nothing.yaml", "version: 2\nruleset: dungeon");
    for (option, pace, other) in [("", "standard", "brisk"), (" --pace brisk", "brisk", "standard")] {
        let played = sandbox.json(&format!("play --bot random --days 1 --record game.jsonl --save game.save{option}"));
        let header: Json = sandbox.read("game.jsonl").lines().next().unwrap().parse().unwrap();
        assert_eq!(json!([header["version"], header["setup"]["pace"]]), json!([2, pace]));
        // `--strict` also shows that the option is no part of the fingerprint.
        for file in ["game.jsonl --strict", "nothing.yaml --load game.save"] {
            let report = sandbox.json(&format!("replay {file} --pace {other}"));
            assert_eq!(json!([report["pace"], report["hash"]]), json!([pace, played["hash"]]), "{file}");
        }
    }
}

#[test]
fn a_shrunk_scenario_keeps_the_pace_that_its_failure_needs() {
    let sandbox = Sandbox::empty();
    sandbox.write("old.yaml", "ruleset: dungeon\nsetup: {quiet: true}\ncommands: [wait: 2d]");
    sandbox.exits(0, "shrink old.yaml --when resources.crystals:~160 -o least.yaml");
    assert!(sandbox.read("least.yaml").contains("version: 2"));
    assert_eq!(sandbox.json("replay least.yaml")["pace"], "brisk");
}

#[test]
fn files_of_version_1_go_on_at_brisk_and_the_option_changes_all_but_a_save() {
    let sandbox = Sandbox::empty();
    sandbox.copy("tests/formats/v1", 1);
    sandbox.write("nothing.yaml", "version: 2\nruleset: dungeon");
    for (file, with_option) in [
        ("siege.yaml --until 0", "standard"),
        ("siege.jsonl --until 0", "standard"),
        ("from-a-save.jsonl", "brisk"),
        ("nothing.yaml --load siege.save", "brisk"),
    ] {
        let paces =
            ["", " --pace standard"].map(|option| sandbox.json(&format!("replay {file}{option}"))["pace"].take());
        assert_eq!(paces, ["brisk", with_option], "{file}");
    }
}
