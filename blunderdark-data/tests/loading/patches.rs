//! A patch gives what editing the files would.

use super::*;

fn edited(from: &str, to: &str) -> Digest {
    assert!(SMALL.contains(from));
    fingerprint(GameData::load(&Sources::from_files([("dungeon/game.yaml", SMALL.replace(from, to))]), &[]))
}

fn file(text: &str) -> Result<GameData, Diagnostics> {
    patched(&[Patch::file("patch.yaml", text)])
}

fn set(assignment: &str) -> Result<GameData, Diagnostics> {
    patched(&[Patch::set(assignment)])
}

#[test]
fn an_entry_is_changed_by_its_id_in_any_of_four_ways() {
    let dearer = edited("{gold: 30}", "{gold: 60}");
    assert_eq!(fingerprint(file("rooms: {gold-mine: {cost: {gold: 60}}}")), dearer);
    assert_eq!(fingerprint(file("rooms: [{id: Gold Mine, cost: {gold: 60}}]")), dearer);
    assert_eq!(fingerprint(file("dungeon: {rooms: {gold-mine: {cost: {gold: 60}}}}")), dearer);
    assert_eq!(fingerprint(set("rooms.gold-mine.cost.gold=60")), dearer);
}

#[test]
fn a_mapping_keeps_the_keys_that_a_patch_does_not_name() {
    assert_eq!(fingerprint(set("rooms.gold-mine.cost.food=2")), edited("{gold: 30}", "{gold: 30, food: 2}"));
}

#[test]
fn a_new_id_adds_an_entry_even_to_a_list_that_was_not_written() {
    let lit = edited("{id: altar,", "{id: altar, rules: [{id: calm, modify: {fear: -1}}],");
    assert_eq!(fingerprint(file("rooms: {altar: {rules: {calm: {modify: {fear: -1}}}}}")), lit);
}

#[test]
fn null_removes_a_field_or_an_entry() {
    assert_eq!(fingerprint(set("resources.gold.storage=null")), edited(", storage: 1000", ""));
    let plain = edited("      - {id: sunlit, if: {phase: day}, modify: {production: +20%}}\n", "");
    assert_eq!(fingerprint(set("rooms.gold-mine.rules.sunlit=null")), plain);
    assert_eq!(fingerprint(set("rooms.gold-mine.rules=[]")), plain);
}

#[test]
fn a_list_without_ids_is_replaced_or_changed_by_number() {
    assert_eq!(fingerprint(set("building.floorSize=[12, 10]")), edited("[10, 10]", "[12, 10]"));
    assert_eq!(fingerprint(set("building.tiers.1.buildTime=5h")), edited("buildTime: 2h", "buildTime: 5h"));
}

#[test]
fn the_last_patch_wins() {
    let [first, second] = ["study.perDay=1", "study.perDay=2"].map(Patch::set);
    assert_eq!(fingerprint(patched(&[first, second])), edited("perDay: 20", "perDay: 2"));
}

#[test]
fn a_mistake_in_a_patch_is_placed_in_the_patch() {
    for (result, error) in [
        (set("rooms.gold-mien.cost.gold=60"), "--set:1:7: there is no `gold-mien` here to change"),
        (set("rooms.gold-mine.cots.gold=60"), "--set:1:17: unknown field `cots`"),
        (set("rooms.gold-mine.cost.glod=60"), "--set:1:22: unknown resource `glod`"),
        (set("building.tiers.2.buildTime=1h"), "--set:1:16: this list has no item `2`"),
        (set("study.perDay"), "--set:1:1: expected PATH=VALUE"),
        (file("rooms:\n  gold-mine:\n    cost:\n"), "patch.yaml:3:5: this has no value"),
        (file("rooms:\n  gold-mien: null\n"), "patch.yaml:2:3: there is no `gold-mien` here to change"),
    ] {
        assert_eq!(errors(result), [error]);
    }
}

#[test]
fn a_patched_number_is_located_in_the_patch_and_the_rest_in_the_files() {
    let data = file("rooms:\n  gold-mine:\n    produces: {gold: 6/hour}\n").unwrap();
    let locate = |origin| data.locate::<Dungeon>(origin).unwrap().to_string();
    assert_eq!(locate("rooms.gold-mine.produces.gold"), "patch.yaml:3:16");
    assert_eq!(locate("rooms.gold-mine.rules.sunlit"), "dungeon/game.yaml:37:10");
}
