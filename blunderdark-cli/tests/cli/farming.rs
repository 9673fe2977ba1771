//! Every command on the farm. The file, or the bot, says which game is meant.

use std::{io::Write, process::Stdio};

use super::*;

const SIEGE: &str = "# ruleset: dungeon
ruleset: farm
setup: {quiet: true, zombies: [{as: z, kind: brute, count: 3, order: enlist, personality: loyal}]}
commands: [{wait: 15h}, {siege: {target: millbrook}}, {fight: 50}, {wait: 2d}]";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("siege.yaml", SIEGE);
    sandbox
}

#[test]
fn a_scenario_its_log_the_reference_and_a_save_made_midway_end_on_one_hash() {
    let sandbox = sandbox();
    let hash = |arguments: &str| sandbox.json(&format!("replay {arguments}"))["hash"].clone();
    let end = hash("siege.yaml --record siege.jsonl");
    assert_eq!([hash("siege.jsonl --strict --check"), hash("siege.yaml --reference")], [end.clone(), end.clone()]);
    for save in ["half.save", "half.json"] {
        hash(&format!("siege.jsonl --until 1d --save {save}"));
        assert_eq!(hash(&format!("siege.jsonl --load {save}")), end);
        sandbox.exits(0, &format!("diff {save} siege.jsonl"));
    }
    sandbox.exits(0, "diff siege.yaml --reference");
    assert_eq!(sandbox.json("replay siege.yaml kobold-mine.yaml")["runs"][1]["ruleset"], "dungeon");
}

#[test]
fn a_wrong_checkpoint_is_found_wherever_it_is() {
    let sandbox = sandbox();
    sandbox.exits(0, "replay siege.yaml --record siege.jsonl");
    let log = sandbox.read("siege.jsonl");
    let places = Vec::from_iter(log.match_indices("\"hash\":\"").map(|(at, key)| at + key.len()));
    assert_eq!(places.len(), 3);
    for at in places {
        sandbox.write("bad.jsonl", format!("{}0123456789abcdef{}", &log[..at], &log[at + 16..]));
        sandbox.exits(1, "replay bad.jsonl").assert_stderr_has("wrong checkpoint");
    }
}

#[test]
fn a_pipe_is_read_once() {
    let mut child = sandbox()
        .command("replay /dev/stdin --json")
        .current_dir(".")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(SIEGE.as_bytes()).unwrap();
    assert_eq!(serde_json::from_slice::<Json>(&child.wait_with_output().unwrap().stdout).unwrap()["ruleset"], "farm");
}

#[test]
fn a_patch_goes_to_the_game_that_it_names_or_fits() {
    let sandbox = sandbox();
    let prints = |arguments: &str| sandbox.json(&format!("check{arguments}"))["fingerprints"].clone();
    let (plain, dearer) = (prints(""), prints(" --set shop.meat.cost.dark-coins=2"));
    assert!(plain["dungeon"] == dearer["dungeon"] && plain["farm"] != dearer["farm"]);
    assert_eq!(prints(" --set farm.shop.meat.cost.dark-coins=2"), dearer);
    sandbox
        .exits(0, "replay kobold-mine.yaml --set farm.shop.meat.cost.dark-coins=2")
        .assert_stderr_has("another game");
    sandbox.exits(2, "check --set shop.meet.cost.dark-coins=2").assert_stderr_has("did you mean `meat`?");
}

#[test]
fn explain_diff_and_shrink_work_on_the_farm() {
    let sandbox = sandbox();
    assert!(sandbox.exits(0, "explain siege.yaml z-1.attack").out.contains("farm/rules/horde.yaml"));
    sandbox.write("soft.yaml", "units: {peasant: {body: {health: 10}}}");
    assert_eq!(sandbox.exits(1, "diff siege.yaml --against soft.yaml --json").json()["divergence"]["tick"], 4500);
    sandbox.write("wrong.yaml", SIEGE.replace("{wait: 2d}", "{wait: 2d}, {expect: {lastBattle: null}}"));
    assert!(!sandbox.run("shrink wrong.yaml").out.contains("15h"));
}

#[cfg(feature = "lab")]
#[test]
fn balance_plays_the_farms_bots_and_pits_a_squad_against_a_target() {
    let sandbox = sandbox();
    assert_eq!(sandbox.json("balance --bot farmer random --seeds 2 --days 3")["ruleset"], "farm");
    let wins = |squad: &str| {
        sandbox.json(&format!("balance --target marketon --squad {squad} --seeds 5"))["matchups"][0]["wins"]["value"]
            .clone()
    };
    assert_eq!([wins("1~runner"), wins("6~brute~gold~5~+armored-skin,3~lich")], [0.0, 1.0]);
    assert_eq!(sandbox.read("balance/games.csv").lines().count(), 6);
    sandbox.exits(2, "balance --target marketown").assert_stderr_has("did you mean `marketon`?");
}

#[test]
fn a_farm_scenario_is_recognised_with_any_line_endings() {
    let sandbox = sandbox();
    for end in ["\r\n", "\r"] {
        sandbox.write("other.yaml", SIEGE.replace('\n', end));
        assert_eq!(sandbox.json("replay other.yaml")["hash"], sandbox.json("replay siege.yaml")["hash"]);
    }
}
