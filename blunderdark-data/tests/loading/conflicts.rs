//! Two patches that set one value differently get a warning that names both positions.

use blunderdark_core::farm::Farm;

use super::*;

fn between(first: &str, second: &str) -> Vec<String> {
    warnings(patched(&[Patch::file("a.yaml", first), Patch::file("b.yaml", second)]))
}

const DEAR: &str = "rooms: {gold-mine: {cost: {gold: 60}}}";

#[test]
fn a_value_that_is_set_twice_is_named_with_both_places() {
    assert_eq!(
        between(DEAR, "rooms:\n  - id: Gold Mine\n    cost: {Gold: 70}\n"),
        ["b.yaml:3:18: `rooms.gold-mine.cost.gold` is set to `70` here, but set to `60` at a.yaml:1:34"]
    );
    let patches = [Patch::file("a.yaml", DEAR), Patch::set("rooms.gold-mine.cost.gold=7")];
    assert_eq!(
        warnings(patched(&patches)),
        ["--set:1:27: `rooms.gold-mine.cost.gold` is set to `7` here, but set to `60` at a.yaml:1:34"]
    );
    assert!(patched(&patches).unwrap().warnings()[0].to_string().starts_with("warning: "));
}

#[test]
fn the_same_value_in_another_spelling_and_a_neighbouring_value_are_no_conflict() {
    for (first, second) in [
        (DEAR, DEAR),
        (DEAR, "dungeon: {rooms: {gold-mine: {cost: {gold: '60.0'}}}}"),
        (DEAR, "rooms: {gold-mine: {cost: {food: 1}, maxInhabitants: 3}}"),
        ("building: {repairTime: 1d}", "building: {repairTime: 24h}"),
        ("building: {floorSize: [12, 10]}", "building: {floorSize: {0: 12}}"),
        ("building: {floorSize: {0: 12}}", "building: {floorSize: [12, 14]}"),
        ("rooms: [{id: crypt, shape: 1x1}]", "rooms: [{id: crypt, shape: X, cost: {gold: 1}}]"),
        ("rooms: {gold-mine: {rules: []}}", "rooms: {gold-mine: {rules: {calm: {modify: {fear: -1}}}}}"),
    ] {
        assert_eq!(between(first, second), [""; 0], "{first} and {second}");
    }
}

#[test]
fn paths_that_overlap_conflict_too() {
    let rule = |text: &str| format!("rooms: {{altar: {{rules: {{tithe: {text}}}}}}}");
    for (first, second, warning) in [
        (
            DEAR,
            "rooms: {gold-mine: null}",
            "b.yaml:1:20: `rooms.gold-mine.cost.gold` is removed here, but set to `60` at a.yaml:1:34",
        ),
        (
            "rooms: {gold-mine: {cost: {gold: null}}}",
            DEAR,
            "b.yaml:1:34: `rooms.gold-mine.cost.gold` is set to `60` here, but removed at a.yaml:1:34",
        ),
        (
            "rooms: {gold-mine: null}",
            "rooms: {gold-mine: {shape: 1x1, tier: 1}}",
            "b.yaml:1:28: `rooms.gold-mine` is given a value here, but removed at a.yaml:1:20",
        ),
        (
            "building: {floorSize: [12, 10]}",
            "building: {floorSize: {0: 14}}",
            "b.yaml:1:27: `building.floorSize.0` is set to `14` here, but set to `12` at a.yaml:1:23",
        ),
        (
            "building: {floorSize: {0: 14}}",
            "building: {floorSize: [12, 10]}",
            "b.yaml:1:23: `building.floorSize.0` is set to `12` here, but set to `14` at a.yaml:1:27",
        ),
        (
            "building: {floorSize: [12, 10]}",
            "building: {floorSize: [10, 12]}",
            "b.yaml:1:23: `building.floorSize` is set to `[10,12]` here, but set to `[12,10]` at a.yaml:1:23",
        ),
        (
            &rule("{on: {every: 2h}, do: [{gain: {gold: 1}}]}"),
            &rule("{on: {craft: 2h}}"),
            "b.yaml:1:38: `rooms.altar.rules.tithe.on.every` is removed here, but set to `2h` at a.yaml:1:45",
        ),
    ] {
        assert_eq!(between(first, second), [warning]);
    }
}

#[test]
fn each_patch_is_held_against_the_last_that_set_the_value() {
    let patches = ["study.perDay=1", "living.spareBeds=9", "study.perDay=2", "study.perDay=3"].map(Patch::set);
    assert_eq!(
        warnings(patched(&patches)),
        [
            "--set:1:14: `study.perDay` is set to `2` here, but set to `1` at --set:1:14",
            "--set:1:14: `study.perDay` is set to `3` here, but set to `2` at --set:1:14"
        ]
    );
}

#[test]
fn the_farm_has_them_too_and_the_games_do_not_conflict_with_each_other() {
    let sources = blunderdark_gamedata::sources();
    let patches = ["farm.calendar.seasonDays=9", "dungeon.calendar.seasonDays=8", "farm.calendar.seasonDays=6"];
    let wanted = ["--set:1:26: `calendar.seasonDays` is set to `6` here, but set to `9` at --set:1:26"];
    assert_eq!(warnings(GameData::load(&sources, &patches.map(Patch::set))), wanted);
    assert_eq!(warnings(GameData::load_for::<Farm>(&sources, &patches.map(Patch::set))), wanted);
}
