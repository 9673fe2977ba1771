//! Game data, patches and scenarios.

use super::*;

#[test]
fn the_data_that_init_wrote_has_all_of_its_entries_as_yaml_and_compiled() {
    let sandbox = version_1();
    let [dungeon, farm] =
        ["22 rooms, 108 upgrades, 53 inhabitants, 38 projects", "52 buildings, 20 zombies, 24 mutations, 27 projects"];
    for (data, census) in [("init", dungeon), ("init", farm), ("compiled.json", dungeon), ("farm/compiled.json", farm)]
    {
        let out = sandbox.exits(0, &format!("check {data}")).out;
        assert!(out.contains(census), "{data}: {out}");
    }
}

#[test]
fn saves_open_whole_under_compiled_data() {
    let sandbox = version_1();
    for (ruleset, save, data) in
        [("dungeon", "dungeon/late", "compiled.json"), ("farm", "farm/siege", "farm/compiled.json")]
    {
        assert_subset(&holds(save), &play_from(&sandbox, ruleset, "", &format!("{save}.save --data {data}")), save);
    }
}

#[test]
fn a_small_game_and_its_patch_mean_what_they_did_as_yaml_and_compiled() {
    let sandbox = version_1();
    for data in ["data --patch patch.yaml", "small-compiled.json"] {
        // 100, and 15 an hour with a fifth more by day.
        assert_eq!(sandbox.json(&format!("replay digging.yaml --data {data}"))["resources"]["gold"], "118");
    }
}

#[test]
fn patches_change_and_add_what_they_did() {
    let sandbox = version_1();
    let play = |patch: &str, scenario: &str| {
        sandbox.write("patched.yaml", scenario);
        sandbox.json(&format!("replay patched.yaml --data init --patch patches/{patch}"))
    };
    let dungeon = "ruleset: dungeon\nsetup: {quiet: true, research: [dark-arts-i], resources: {crystals: 100, food: 50, corruption: 20, essence: 10}}";

    let report =
        play("dear-mines.yaml", &format!("{dungeon}\ncommands: [{{build: {{kind: crystal-mine, at: [0, 0]}}}}]"));
    assert_eq!(report["resources"]["crystals"], "40");

    let report = play("bat-roost.yaml", &format!("{dungeon}\ncommands: [{{build: {{kind: bat-roost, at: [0, 0]}}}}]"));
    assert_eq!(report["resources"]["crystals"], "80");
    let report = play("bat-roost.yaml", "ruleset: dungeon\nsetup: {inhabitants: [{as: bat, kind: cave-bat}]}");
    assert_subset(&json!({"name": "bat", "kind": "cave-bat"}), &report["inhabitants"][4], "bat-roost.yaml");

    let well = format!("{dungeon}\ncommands:\n- build: {{kind: soul-well, at: [0, 0]}}");
    assert_eq!(play("dear-mines.yaml", &well)["resources"]["crystals"], "40");
    assert_eq!(
        play("pacing.yaml", &format!("{well}\n- expect: {{rejected: forbidden}}"))["resources"]["crystals"],
        "100"
    );

    let farm = "ruleset: farm\nsetup: {cleared: true, quiet: true, resources: {bones: 10}}\ncommands: [{build: {kind: zombie-plot, at: [5, 5]}}]";
    assert_eq!(play("farm.yaml", farm)["resources"]["bones"], "3");
}

#[test]
fn scenarios_are_read_under_their_own_data_and_the_built_in() {
    let sandbox = version_1();
    let scenarios = [
        ("siege", "dungeon"),
        ("dungeon/busy", "dungeon"),
        ("dungeon/invasion", "dungeon"),
        ("dungeon/paragon", "dungeon"),
        ("scenarios/arcane-nexus", "dungeon"),
        ("scenarios/first-month", "dungeon"),
        ("scenarios/kobold-mine", "dungeon"),
        ("scenarios/first-season", "farm"),
        ("farm/arena", "farm"),
        ("farm/busy", "farm"),
        ("farm/crypt", "farm"),
        ("farm/mid-battle", "farm"),
        ("farm/retreat", "farm"),
        ("farm/rush", "farm"),
        ("farm/siege", "farm"),
    ];
    for data in ["--data init", ""] {
        // Other rules may fail an expectation, but that is for `going_on` to say.
        let reports = replay_all(&sandbox, &scenarios.map(|it| format!("{}.yaml", it.0)), data);
        assert_eq!(Vec::from_iter(reports.iter().map(|it| it["ruleset"].clone())), scenarios.map(|it| it.1));
    }
}

#[test]
fn a_save_opens_under_renamed_ids_and_otherwise_lists_what_is_missing() {
    let sandbox = version_1();
    sandbox.exits(0, "replay digging.yaml --data data --patch patch.yaml --save old.save");
    sandbox.write(
        "on.yaml",
        "ruleset: dungeon\ncommands: [{wait: 1h}, {expect: {rooms.pit.kind: gold-pit, resources.gold: 124}}]",
    );
    let data = sandbox.read("data/dungeon/game.yaml").replace("gold-mine", "gold-pit").replace("digger", "delver");
    sandbox.write("data/dungeon/game.yaml", &data);
    let output = sandbox.exits(2, "replay on.yaml --data data --load old.save");
    output.assert_stderr_has("`gold-mine`");
    output.assert_stderr_has("`digger`");
    sandbox.write("data/dungeon/game.yaml", data + "renames: {gold-mine: gold-pit, digger: delver}\n");
    sandbox.exits(0, "replay on.yaml --data data --load old.save");
}
