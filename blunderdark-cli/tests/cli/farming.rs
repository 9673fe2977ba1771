//! Every command on the farm. The file, or the bot, says which game is meant.

use std::{io::Write, process::Stdio};

use super::*;

const SIEGE: &str = "# ruleset: dungeon
ruleset: farm
setup: {quiet: true, zombies: [{as: z, kind: brute, count: 3, order: enlist, personality: loyal}]}
commands: [{wait: 15h}, {siege: {target: millbrook}}, {fight: 50}, {wait: 2d}]";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("siege.yaml", SIEGE);
    desk
}

#[test]
fn a_scenario_its_log_the_reference_and_a_save_made_midway_end_on_one_hash() {
    let desk = desk();
    let hash = |arguments: &str| desk.json(&format!("replay {arguments}"))["hash"].clone();
    let end = hash("siege.yaml --record siege.jsonl");
    assert_eq!([hash("siege.jsonl --strict --check"), hash("siege.yaml --reference")], [end.clone(), end.clone()]);
    for save in ["half.save", "half.json"] {
        hash(&format!("siege.jsonl --until 1d --save {save}"));
        assert_eq!(hash(&format!("siege.jsonl --load {save}")), end);
        desk.exits(0, &format!("diff {save} siege.jsonl"));
    }
    desk.exits(0, "diff siege.yaml --reference");
    assert_eq!(desk.json("replay siege.yaml kobold-mine.yaml")["runs"][1]["ruleset"], "dungeon");
}

#[test]
fn a_wrong_checkpoint_is_found_wherever_it_is() {
    let desk = desk();
    desk.exits(0, "replay siege.yaml --record siege.jsonl");
    let log = desk.read("siege.jsonl");
    let places = Vec::from_iter(log.match_indices("\"hash\":\"").map(|(at, key)| at + key.len()));
    assert_eq!(places.len(), 3);
    for at in places {
        desk.write("bad.jsonl", format!("{}0123456789abcdef{}", &log[..at], &log[at + 16..]));
        desk.exits(1, "replay bad.jsonl").complains("wrong checkpoint");
    }
}

#[test]
fn a_pipe_is_read_once() {
    let mut child = desk()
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
    let desk = desk();
    let prints = |arguments: &str| desk.json(&format!("check{arguments}"))["fingerprints"].clone();
    let (plain, dearer) = (prints(""), prints(" --set shop.meat.cost.dark-coins=2"));
    assert!(plain["dungeon"] == dearer["dungeon"] && plain["farm"] != dearer["farm"]);
    assert_eq!(prints(" --set farm.shop.meat.cost.dark-coins=2"), dearer);
    desk.exits(0, "replay kobold-mine.yaml --set farm.shop.meat.cost.dark-coins=2").complains("another game");
    desk.exits(2, "check --set shop.meet.cost.dark-coins=2").complains("did you mean `meat`?");
}

#[test]
fn explain_diff_and_shrink_know_the_farm() {
    let desk = desk();
    assert!(desk.exits(0, "explain siege.yaml z-1.attack").out.contains("farm/rules/horde.yaml"));
    desk.write("soft.yaml", "units: {peasant: {body: {health: 10}}}");
    assert_eq!(desk.exits(1, "diff siege.yaml --against soft.yaml --json").json()["divergence"]["tick"], 4500);
    desk.write("wrong.yaml", SIEGE.replace("{wait: 2d}", "{wait: 2d}, {expect: {lastBattle: null}}"));
    assert!(!desk.run("shrink wrong.yaml").out.contains("15h"));
}

#[cfg(feature = "lab")]
#[test]
fn balance_plays_the_farms_bots_and_pits_a_squad_against_a_target() {
    let desk = desk();
    assert_eq!(desk.json("balance --bot farmer random --seeds 2 --days 3")["ruleset"], "farm");
    let wins = |squad: &str| {
        desk.json(&format!("balance --target marketon --squad {squad} --seeds 5"))["matchups"][0]["wins"]["value"]
            .clone()
    };
    assert_eq!([wins("1~runner"), wins("6~brute~gold~5~+armored-skin,3~lich")], [0.0, 1.0]);
    assert_eq!(desk.read("balance/games.csv").lines().count(), 6);
    desk.exits(2, "balance --target marketown").complains("did you mean `marketon`?");
}

#[test]
fn a_scenario_is_known_for_the_farms_whatever_ends_its_lines() {
    let desk = desk();
    for end in ["\r\n", "\r"] {
        desk.write("other.yaml", SIEGE.replace('\n', end));
        assert_eq!(desk.json("replay other.yaml")["hash"], desk.json("replay siege.yaml")["hash"]);
    }
}
