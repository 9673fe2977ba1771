//! A designer's round: `init`, edit, `check`, `compile`, and play.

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
    let desk = Desk::new();
    desk.write("bats.yaml", SCENARIO);
    desk.exits(2, "replay bats.yaml").complains("unknown room `bat-roost`");

    desk.exits(0, "init mine");
    desk.write("mine/dungeon/rooms/bat-roost.yaml", ROOM);
    desk.write("mine/dungeon/inhabitants/cave-bat.yaml", CREATURE);
    desk.exits(0, "check mine");
    desk.exits(0, "compile mine -o mine.json");
    let games = ["--data mine", "--data mine.json", "--patch bat-roost.yaml"].map(|data| {
        let answer = desk.json(&format!("replay bats.yaml {data}"));
        (answer["fingerprint"].clone(), answer["hash"].clone())
    });
    assert!(games[0] == games[1] && games[0] == games[2], "{games:?}");
}

#[test]
fn init_writes_the_built_in_data_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.exits(0, "init data");
    assert_eq!(desk.json("check data"), desk.json("check"));
    desk.write("data/dungeon/game.yaml", "mine");
    desk.exits(2, "init data").complains("overwrites nothing");
    assert_eq!(desk.read("data/dungeon/game.yaml"), "mine");
}

#[test]
fn broken_data_exits_2_and_leaves_the_compiled_file_as_it_was() {
    let desk = Desk::new();
    desk.exits(0, "init data");
    desk.exits(0, "compile data -o data.json");
    let before = desk.read("data.json");
    desk.write("data/dungeon/rooms/roost.yaml", ROOM.replace("gold", "glod"));
    desk.exits(2, "check data").complains("roost.yaml:6:12");
    desk.exits(2, "compile data -o data.json");
    assert_eq!(desk.read("data.json"), before);
}

#[test]
fn a_file_that_is_not_read_is_named_unless_it_is_hidden() {
    let desk = Desk::new();
    desk.exits(0, "init data");
    desk.write("data/dungeon/rooms/._roost.yaml", b"\0\x05\x16\x07\xff");
    assert_eq!(desk.exits(0, "check data").err, "");
    desk.write("data/dungeon/rooms/roost.yaml.txt", ROOM);
    desk.exits(0, "check data").complains("roost.yaml.txt is not read");
    desk.exits(2, "check data/dungeon").complains("name the folder that holds it");
}

#[test]
fn a_value_that_is_set_comes_after_the_patches() {
    let desk = Desk::new();
    let cost = |data| {
        desk.json(&format!("explain three-mines.yaml cost.crystal-mine {data}"))["breakdown"]["parts"][0].clone()
    };
    assert_eq!(cost("--patch dear-mines.yaml")["value"], "60 Crystals");
    assert_eq!(cost("--set rooms.crystal-mine.cost.crystals=7 --patch dear-mines.yaml")["value"], "7 Crystals");
}

#[test]
fn schemas_are_printed_or_written() {
    let desk = Desk::new();
    let all = desk.exits(0, "schema").json();
    assert_eq!(desk.exits(0, "schema dungeon-rooms").json(), all["dungeon-rooms"]);
    desk.exits(0, "schema -o schemas");
    assert_eq!(desk.read("schemas/dungeon-scenario.schema.json").parse::<Json>().unwrap(), all["dungeon-scenario"]);
    desk.exits(2, "schema dungeon-room").complains("did you mean `dungeon-rooms`?");
}
