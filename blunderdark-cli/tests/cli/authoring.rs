//! A designer's workflow: `init`, edit, `check`, `compile` and play.

use super::*;

const ROOM: &str = "\
id: bat-roost
tags: [roost]
shape: 2x2
cost: {crystals: 20}
maxInhabitants: 2
produces: {gold: 3/hour}
";

const CREATURE: &str = "\
id: cave-bat
cost: {food: 10}
diet: {eats: {food: 0.5}}
traits:
  - {id: at-home, if: {room: {is: roost}}, modify: {efficiency: +50%}}
";

/// From noon the roost makes 3 x 1.5 for its bat x 1.1 for the Altar by day = 4.95 gold an hour, on top of 20.
const SCENARIO: &str = "\
ruleset: dungeon
commands:
  - build: {kind: Bat Roost, at: [11, 8], as: roost}
  - wait: 4h
  - connect: [roost, altar]
  - recruit: {kind: cave-bat, as: flit}
  - assign: {who: flit, to: roost}
  - wait: 2h
  - expect: {resources.gold: 29.9, resources.crystals: 130}
";

#[test]
fn a_room_and_a_creature_written_in_yaml_alone_work() {
    let sandbox = Sandbox::new();
    sandbox.write("bats.yaml", SCENARIO);
    sandbox.exits(2, "replay bats.yaml").assert_stderr_has("unknown room `bat-roost`");

    sandbox.exits(0, "init mine");
    sandbox.write("mine/dungeon/rooms/bat-roost.yaml", ROOM);
    sandbox.write("mine/dungeon/inhabitants/cave-bat.yaml", CREATURE);
    sandbox.exits(0, "check mine");
    sandbox.exits(0, "compile mine -o mine.json");
    let games = ["--data mine", "--data mine.json", "--patch bat-roost.yaml"].map(|data| {
        let answer = sandbox.json(&format!("replay bats.yaml {data}"));
        (answer["fingerprint"].clone(), answer["hash"].clone())
    });
    assert!(games[0] == games[1] && games[0] == games[2], "{games:?}");
}

#[test]
fn init_writes_the_built_in_data_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init data");
    assert_eq!(sandbox.json("check data"), sandbox.json("check"));
    sandbox.write("data/dungeon/game.yaml", "mine");
    sandbox.exits(2, "init data").assert_stderr_has("overwrites nothing");
    assert_eq!(sandbox.read("data/dungeon/game.yaml"), "mine");
}

#[test]
fn broken_data_exits_2_and_leaves_the_compiled_file_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init data");
    sandbox.exits(0, "compile data -o data.json");
    let before = sandbox.read("data.json");
    sandbox.write("data/dungeon/rooms/roost.yaml", ROOM.replace("gold", "glod"));
    sandbox.exits(2, "check data").assert_stderr_has("roost.yaml:6:12");
    sandbox.exits(2, "compile data -o data.json");
    assert_eq!(sandbox.read("data.json"), before);
}

#[test]
fn a_file_that_is_not_read_is_named_unless_it_is_hidden() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init data");
    sandbox.write("data/dungeon/rooms/._roost.yaml", b"\0\x05\x16\x07\xff");
    assert_eq!(sandbox.exits(0, "check data").err, "");
    sandbox.write("data/dungeon/rooms/roost.yaml.txt", ROOM);
    sandbox.exits(0, "check data").assert_stderr_has("roost.yaml.txt is not read");
    sandbox.exits(2, "check data/dungeon").assert_stderr_has("name the folder that holds it");
}

#[test]
fn a_value_that_is_set_comes_after_the_patches() {
    let sandbox = Sandbox::new();
    let cost = |data| {
        sandbox.json(&format!("explain three-mines.yaml cost.crystal-mine {data}"))["breakdown"]["parts"][0].clone()
    };
    assert_eq!(cost("--patch dear-mines.yaml")["value"], "60 Crystals");
    assert_eq!(cost("--set rooms.crystal-mine.cost.crystals=7 --patch dear-mines.yaml")["value"], "7 Crystals");
}

#[test]
fn schemas_are_printed_or_written() {
    let sandbox = Sandbox::new();
    let all = sandbox.exits(0, "schema").json();
    assert_eq!(sandbox.exits(0, "schema dungeon-rooms").json(), all["dungeon-rooms"]);
    sandbox.exits(0, "schema -o schemas");
    assert_eq!(sandbox.read("schemas/dungeon-scenario.schema.json").parse::<Json>().unwrap(), all["dungeon-scenario"]);
    sandbox.exits(2, "schema dungeon-room").assert_stderr_has("did you mean `dungeon-rooms`?");
}

#[test]
fn init_sets_the_editor_up_and_keeps_settings_that_exist() {
    let sandbox = Sandbox::empty();
    fs::create_dir_all(sandbox.path("data/.zed")).unwrap();
    sandbox.write("data/.zed/settings.json", "mine");
    assert!(sandbox.exits(0, "init data").out.contains(".zed/settings.json was left as it is"));
    assert_eq!(sandbox.read("data/.zed/settings.json"), "mine");
    assert!(sandbox.read("data/.zed/settings.json.new").contains("yaml-language-server"));
    let settings: Json = sandbox.read("data/.vscode/settings.json").parse().unwrap();
    let attached = settings["yaml.schemas"].as_object().unwrap();
    assert_eq!(attached["./schemas/farm-seeds.schema.json"][0], "farm/seeds/**/*.yaml");
    assert!(attached.keys().all(|schema| sandbox.path("data").join(schema).is_file()));
    assert_eq!(sandbox.exits(0, "check data").err, "");

    sandbox.write("data/dungeon/rooms/bat-roost.yaml", ROOM);
    assert!(!sandbox.read("data/schemas/dungeon-bots.schema.json").contains("bat-roost"));
    sandbox.exits(0, "schema --data data -o data/schemas");
    assert!(sandbox.read("data/schemas/dungeon-bots.schema.json").contains("bat-roost"));
}

#[test]
fn a_bot_from_a_patch_or_from_data_chooses_its_game() {
    let sandbox = Sandbox::empty();
    sandbox.write("bot.yaml", "bots: {mine: {priorities: [call: fields]}}");
    sandbox.exits(0, "compile --patch bot.yaml -o data.json");
    for options in ["mine --patch bot.yaml", "mine --data data.json", "random --set seeds.*.time=*2"] {
        assert_eq!(sandbox.json(&format!("play --days 1 --bot {options}"))["ruleset"], "farm", "{options}");
    }
    assert_eq!(sandbox.json("play --days 1 --bot random --set rooms.*.cost=*2")["ruleset"], "dungeon");
    sandbox.write("bot.yaml", "farm: {bots: {mine: {priorities: [call: feilds]}}}");
    sandbox.exits(2, "play --days 1 --bot mine --patch bot.yaml").assert_stderr_has("did you mean `fields`?");
}

#[test]
fn check_warns_of_a_loophole_and_still_passes() {
    let sandbox = Sandbox::empty();
    sandbox.write("free.yaml", "dungeon: {rules: {free-gold: {on: use, do: [gain: {gold: 100}]}}}");
    let output = sandbox.exits(0, "check --patch free.yaml --json");
    output.assert_stderr_has("free.yaml:1:19");
    assert_eq!(output.json()["warnings"][0]["column"], 19);
}
