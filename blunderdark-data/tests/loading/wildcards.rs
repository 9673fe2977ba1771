//! Wildcards, factors and edits of lists give what writing the values out would.

use blunderdark_core::farm::Farm;

use super::*;

fn set(assignments: &[&str]) -> Result<GameData, Diagnostics> {
    patched(&Vec::from_iter(assignments.iter().map(|it| Patch::set(it))))
}

fn file(text: &str) -> Result<GameData, Diagnostics> {
    patched(&[Patch::file("patch.yaml", text)])
}

/// The values at a path, as `path=text`.
fn values<R: Ruleset>(data: &GameData, path: &str) -> Vec<String> {
    data.values::<R>(path).into_iter().map(|(path, text)| format!("{path}={text}")).collect()
}

#[test]
fn every_way_of_doubling_all_prices_gives_the_same_game() {
    let doubled = fingerprint(set(&["rooms.hallway.cost.gold=2", "rooms.gold-mine.cost.gold=60"]));
    for way in ["rooms.*.cost.gold=*2", "rooms.*.cost.*=*2", "rooms.*.cost= * 2", "dungeon.rooms.*.cost=x2"] {
        assert_eq!(fingerprint(set(&[way])), doubled, "{way}");
    }
    assert_eq!(fingerprint(file(r#"rooms: {"*": {cost: "*2"}}"#)), doubled);
    assert_eq!(fingerprint(file(r#"rooms: {hallway: {cost: {gold: 2}}, "*": {cost: x2}}"#)), doubled);
}

#[test]
fn a_wildcard_skips_what_lacks_the_path_and_yields_to_a_named_entry() {
    let data = file(r#"rooms: {hallway: {cost: {gold: 3}}, "*": {cost: {gold: 7}}}"#).unwrap();
    assert_eq!(values::<Dungeon>(&data, "rooms.*.cost"), ["rooms.hallway.cost.gold=3", "rooms.gold-mine.cost.gold=7"]);
}

#[test]
fn a_product_is_exact_and_keeps_its_unit() {
    for (path, factor, product) in [
        ("rooms.gold-mine.cost.gold", "1.2", "36"),
        ("rooms.gold-mine.produces.gold", "0.5", "2.5/hour"),
        ("rooms.gold-mine.rules.sunlit.modify.production", "1.5", "+30%"),
        ("living.leavesAfter", "0.5", "1d 12h"),
        // 2 x 1.25 is 2.5, which rounds up, and 2 x 1.2 is 2.4, which rounds down.
        ("rooms.gold-mine.maxInhabitants", "1.25", "3"),
        ("rooms.gold-mine.maxInhabitants", "1.2", "2"),
        // The default tier is 1.
        ("rooms.gold-mine.tier", "2", "2"),
    ] {
        let data = set(&[&format!("{path}=*{factor}")]).unwrap();
        assert_eq!(values::<Dungeon>(&data, path), [format!("{path}={product}")]);
    }
}

#[test]
fn factors_compound_without_a_conflict() {
    let data = set(&["study.perDay=10", "study.perDay=*2", "study.*=*3"]).unwrap();
    assert_eq!(data.warnings(), []);
    assert_eq!(values::<Dungeon>(&data, "study.*"), ["study.resource=gold", "study.perDay=60"]);
}

#[test]
fn an_id_that_looks_like_a_factor_is_an_id() {
    let data = file("rooms: {altar: {name: '*2', tags: [x2]}}").unwrap();
    assert_eq!(values::<Dungeon>(&data, "rooms.altar.tags.*"), ["rooms.altar.tags.0=x2"]);
    assert_eq!(values::<Dungeon>(&data, "rooms.altar.name"), ["rooms.altar.name=*2"]);
}

#[test]
fn a_wildcard_or_a_factor_that_changes_nothing_is_an_error_at_its_place() {
    for (assignment, error) in [
        ("rooms.*.cost.glod=*2", "--set:1:14: nothing that `*` matches has `glod`"),
        ("rooms.*.shape=*2", "--set:1:15: there is no number here to multiply"),
        ("rooms.altar.shape=*2", "--set:1:19: there is no number here to multiply"),
        ("rooms.gold-mien.cost=*2", "--set:1:7: there is no `gold-mien` here to change"),
        (
            "rooms.altar.buildTime=*2",
            "--set:1:13: `buildTime` is not written here, so it has nothing to multiply or to match",
        ),
        ("rooms.*.cost=*two", "--set:1:14: `*two` is not a factor"),
        ("rooms.gold-mine.maxInhabitants=*200", "--set:1:32: expected a whole number from 0 to 255, not `400`"),
    ] {
        assert_eq!(errors(set(&[assignment])), [error]);
    }
    let unquoted = file("rooms: {altar: {cost: *2}}").unwrap_err();
    assert!(unquoted.to_string().contains("in quotes"), "{unquoted}");
}

#[test]
fn a_wildcard_changes_only_the_goals_that_its_path_names() {
    let bot = "bots: {b: {priorities: [{build: {kind: plot, upTo: 4}}, {buy: {kind: shambler-seed, upTo: 5}}]}}";
    let patches = [Patch::file("bot.yaml", bot), Patch::set("bots.b.priorities.*.build.upTo=*2")];
    let data = GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &patches).unwrap();
    let texts = |path| Vec::from_iter(data.values::<Farm>(path).into_iter().map(|(_, text)| text));
    assert_eq!(texts("bots.b.priorities.*.do"), ["build", "buy"]);
    assert_eq!(texts("farm.bots.b.priorities.*.until"), ["8", "5"]);
    assert_eq!(texts("bots.b.priorities.*.buy.upTo"), ["5"]);
}

#[test]
fn items_are_added_and_removed_by_the_indices_of_the_list_before_the_patch() {
    let edit = "rooms: {altar: {rules: {r: {do: {append: {gain: {gold: 9}}, 1: null, \
                insert: {2: [gain: {gold: 7}, gain: {gold: 8}]}, 2: {gain: {gold: x10}}, prepend: [gain: {gold: 6}]}}}}}";
    let rule = "rooms: {altar: {rules: {r: {on: start, do: [gain: {gold: 1}, gain: {gold: 2}, gain: {gold: 3}]}}}}";
    let data = patched(&[Patch::file("rule.yaml", rule), Patch::file("edit.yaml", edit)]).unwrap();
    let gains = Vec::from_iter(data.values::<Dungeon>("rooms.altar.rules.r.do").into_iter().map(|(_, text)| text));
    assert_eq!(gains, ["6", "1", "7", "8", "30", "9"]);
    assert_eq!(errors(set(&["building.tiers.insert.3={buildTime: 1h}"])), ["--set:1:23: this list has no item `3`"]);
}

#[test]
fn a_priority_is_added_to_a_bot_in_the_shared_spelling() {
    let patch = Patch::set("bots.farmer.priorities.prepend={build: {kind: plot, upTo: 40}}");
    let data = GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[patch]).unwrap();
    assert_eq!(values::<Farm>(&data, "bots.farmer.priorities.0.build.upTo"), ["bots.farmer.priorities.0.until=40"]);
}
