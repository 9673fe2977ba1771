//! Files that last. `tests/formats/v1` is kept as it was first written, and a new version of any format gets a folder beside it.

use super::*;

fn version_1() -> Desk {
    let desk = Desk::empty();
    desk.copy("tests/formats/v1", usize::MAX);
    desk
}

/// Whether all that is in `old` is in `new`, which may have gained keys.
fn is_within(old: &Json, new: &Json) -> bool {
    match (old, new) {
        (Json::Object(old), _) => old.iter().all(|(key, old)| is_within(old, &new[key])),
        (Json::Array(old), Json::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| is_within(a, b))
        }
        _ => old == new,
    }
}

#[test]
fn saves_of_version_1_open_whole_under_their_own_data_and_go_on_under_the_built_in() {
    let desk = version_1();
    desk.write("nothing.yaml", "ruleset: dungeon");
    desk.write("on.yaml", "ruleset: dungeon\ncommands: [{wait: 2d}]");
    let kept: Json = desk.read("siege.json").parse().unwrap();
    for save in ["siege.save", "siege.json"] {
        desk.exits(0, &format!("replay nothing.yaml --data compiled.json --load {save} --save again.json"));
        assert!(is_within(&kept["game"], &desk.read("again.json").parse::<Json>().unwrap()["game"]), "{save}");
        desk.exits(0, &format!("replay on.yaml --load {save} --check"));
    }
}

#[test]
fn a_scenario_and_logs_of_version_1_replay() {
    let desk = version_1();
    let end = desk.json("replay siege.yaml --data compiled.json");
    for log in ["siege.jsonl", "from-a-save.jsonl"] {
        let outcome = desk.json(&format!("replay {log} --data compiled.json"));
        assert_eq!((&outcome["hash"], &outcome["rejected"]), (&end["hash"], &Json::Array(Vec::new())), "{log}");
    }
}

#[test]
fn game_data_and_a_patch_of_version_1_mean_what_they_did() {
    let desk = version_1();
    desk.exits(0, "replay digging.yaml --data data --patch patch.yaml");
    desk.exits(0, "check compiled.json");
}

#[cfg(feature = "lab")]
#[test]
fn shards_and_targets_of_version_1_are_read() {
    let desk = version_1();
    desk.exits(0, "merge shard-1 shard-2 --out whole");
    assert_eq!(desk.read("whole/games.csv").lines().count(), 3);
    desk.exits(0, "balance --data data --seeds 1 --days 3 --targets targets.yaml");
}

#[test]
fn a_save_opens_under_renamed_ids_and_otherwise_lists_what_is_missing() {
    let desk = version_1();
    desk.exits(0, "replay digging.yaml --data data --patch patch.yaml --save old.save");
    desk.write(
        "on.yaml",
        "ruleset: dungeon\ncommands: [{wait: 1h}, {expect: {rooms.pit.kind: gold-pit, resources.gold: 124}}]",
    );
    let data = desk.read("data/dungeon/game.yaml").replace("gold-mine", "gold-pit").replace("digger", "delver");
    desk.write("data/dungeon/game.yaml", &data);
    let output = desk.exits(2, "replay on.yaml --data data --load old.save");
    output.complains("`gold-mine`");
    output.complains("`digger`");
    desk.write("data/dungeon/game.yaml", data + "renames: {gold-mine: gold-pit, digger: delver}\n");
    desk.exits(0, "replay on.yaml --data data --load old.save");
}
