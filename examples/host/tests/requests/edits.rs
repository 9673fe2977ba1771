//! Compiling files that come without their folders, as a browser gives them.

use blunderdark_gamedata::FILES;
use blunderdark_host::{compile, compile_with_details};
use serde_json::{Value as Json, json};

use crate::{ask, open};

const ROOST: &str =
    "id: bat-roost\ntags: [roost]\nshape: 2x2\ncost: {crystals: 20}\nmaxInhabitants: 2\nproduces: {gold: 3/hour}\n";
const BAT: &str = "id: cave-bat\ncost: {food: 10}\ndiet: {eats: {food: 0.5}}\n\
    traits:\n  - {id: at-home, if: {room: {is: roost}}, modify: {efficiency: +50%}}\n";

fn built_in(path: &str) -> &'static str {
    FILES.iter().find(|it| it.0 == path).expect("it is built in").1
}

fn try_drop(ruleset: &str, earlier: &Json, files: &[(&str, &str)]) -> Result<Json, Json> {
    let incoming = Vec::from_iter(files.iter().map(|(name, text)| json!({"name": name, "text": text})));
    let answer = compile_with_details(&json!({"ruleset": ruleset, "edits": earlier, "incoming": incoming}).to_string());
    answer.map(|it| it.parse().expect("it is JSON")).map_err(|error| json!(error))
}

fn dropped(ruleset: &str, earlier: &Json, files: &[(&str, &str)]) -> Json {
    try_drop(ruleset, earlier, files).expect("it compiles")
}

fn column(list: &Json, key: &str) -> Json {
    list.as_array().expect("it is a list").iter().map(|it| it[key].clone()).collect()
}

#[test]
fn every_built_in_file_finds_its_own_place_by_its_base_name() {
    for ruleset in ["dungeon", "farm"] {
        let own = Vec::from_iter(FILES.iter().filter(|it| it.0.starts_with(ruleset)));
        // With a space at the end of each, no line is as it was.
        let texts = Vec::from_iter(own.iter().map(|it| format!("\u{feff}{}", it.1.replace('\n', " \r\n"))));
        let files = own.iter().zip(&texts).map(|(it, text)| (it.0.rsplit('/').next().unwrap(), text.as_str()));
        let answer = dropped(ruleset, &json!([]), &Vec::from_iter(files));
        assert_eq!(column(&answer["incoming"], "path"), Json::from_iter(own.iter().map(|it| it.0)));
    }
}

#[test]
fn a_dropped_file_supersedes_an_earlier_version_of_itself_and_not_its_namesake() {
    let shop = |price: &str| built_in("farm/shop/seeds.yaml").replacen("coins: 10}", &format!("coins: {price}}}"), 1);
    let stocks = built_in("farm/resources/seeds.yaml").replacen("start: 1", "start: 4", 1);
    let mut edits = json!([]);
    for (text, path, supersedes, price, seeds) in [
        (shop("12"), "farm/shop/seeds.yaml", false, "12", "1"),
        (stocks, "farm/resources/seeds.yaml", false, "12", "4"),
        (shop("13"), "farm/shop/seeds.yaml", true, "13", "4"),
    ] {
        let mut answer = dropped("farm", &edits, &[("seeds.yaml", &text)]);
        let placement = json!({"name": "seeds.yaml", "path": path, "role": "replacement", "supersedes": supersedes});
        assert_eq!((&answer["incoming"], &answer["warnings"]), (&json!([placement]), &json!([])));
        let mut game = open(json!({"ruleset": "farm", "data": answer["data"]}));
        let forecast = ask(&mut game, json!({"preview": {"buy": {"item": "shambler-seed", "count": 1}}}));
        assert_eq!(forecast["preview"]["cost"]["dark-coins"], price);
        assert_eq!(ask(&mut game, json!("report"))["resources"]["shambler-seed"], seeds);
        edits = answer["edits"].take();
    }
    assert_eq!(column(&edits, "name"), json!(["farm/resources/seeds.yaml", "farm/shop/seeds.yaml"]));
}

#[test]
fn a_new_entrys_file_is_added_to_its_list_with_or_without_its_folder() {
    for (room, creature) in [
        ("bat-roost.yaml", "cave-bat.yaml"),
        ("rooms/bat-roost.yaml", "Downloads/cave-bat.yaml"),
        ("mod/dungeon/rooms/bat-roost.yaml", r"C:\mod\dungeon\inhabitants\cave-bat.yaml"),
    ] {
        let answer = dropped("dungeon", &json!([]), &[(room, ROOST), (creature, BAT)]);
        let paths = json!(["dungeon/rooms/bat-roost.yaml", "dungeon/inhabitants/cave-bat.yaml"]);
        assert_eq!(column(&answer["incoming"], "path"), paths);
        assert_eq!(column(&answer["incoming"], "role"), json!(["addition", "addition"]));
        let again = compile(&json!({"ruleset": "dungeon", "edits": answer["edits"]}).to_string()).unwrap();
        assert_eq!(again, answer["data"].to_string());
        let mut game = open(json!({"ruleset": "dungeon", "data": answer["data"]}));
        let forecast = ask(&mut game, json!({"preview": {"build": {"kind": "bat-roost", "at": [0, 0]}}}));
        assert_eq!(forecast["preview"]["cost"]["crystals"], "20");
    }
    let item = "id: ember\nkind: item\nstart: 3\n";
    let answer = dropped("farm", &json!([]), &[("ember.yaml", item)]);
    assert_eq!(answer["incoming"][0]["path"], "farm/resources/ember.yaml");
}

#[test]
fn a_file_does_not_replace_a_namesake_of_another_kind() {
    let patch = "rooms: {crystal-mine: {cost: {crystals: 60}}}";
    let answer = dropped("dungeon", &json!([]), &[("pacing.yaml", patch), ("kobold.yaml", ROOST)]);
    assert_eq!(column(&answer["incoming"], "path"), json!(["pacing.yaml", "dungeon/rooms/kobold.yaml"]));
    assert_eq!(column(&answer["incoming"], "role"), json!(["patch", "addition"]));
}

#[test]
fn a_mistake_in_a_new_entry_is_one_error_at_its_place() {
    let text = ROOST.replace("maxInhabitants", "maxInhabitant");
    let error = try_drop("dungeon", &json!([]), &[("bat-roost.yaml", &text)]).unwrap_err();
    assert_eq!(
        json!([column(&error["places"], "file"), column(&error["places"], "line")]),
        json!([["dungeon/rooms/bat-roost.yaml"], [5]])
    );
}

#[test]
fn a_file_whose_place_is_unclear_is_refused_with_the_cause() {
    for (name, text, cause) in [
        ("thing.yaml", "id: thing", "could be any of"),
        ("all.yaml", "", "`farm/ground/all.yaml`"),
        ("dungeon/rooms/bat-roost.yaml", ROOST, "for another game"),
    ] {
        let error = try_drop("farm", &json!([]), &[(name, text)]).unwrap_err();
        assert_eq!(column(&error["places"], "file"), json!([name]));
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn two_edits_of_one_file_get_a_warning() {
    let dearer = ROOST.replace("20", "25");
    let answer = dropped("dungeon", &json!([]), &[("bat-roost.yaml", ROOST), ("rooms/bat-roost.yaml", &dearer)]);
    assert_eq!(column(&answer["warnings"], "file"), json!(["rooms/bat-roost.yaml"]));
    assert_eq!(column(&answer["edits"], "text"), json!([dearer]));
}

#[test]
fn two_patches_that_set_one_value_differently_get_a_warning() {
    for (ruleset, form) in [
        ("dungeon", "rooms: {crystal-mine: {cost: {crystals: N}}}"),
        ("farm", "shop: {runner-seed: {cost: {dark-coins: N}}}"),
    ] {
        let first = dropped(ruleset, &json!([]), &[("a.yaml", &form.replace('N', "40"))]);
        for (name, price, warned) in
            [("b.yaml", "50", json!(["b.yaml"])), ("b.yaml", "40", json!([])), ("a.yaml", "50", json!([]))]
        {
            let answer = dropped(ruleset, &first["edits"], &[(name, &form.replace('N', price))]);
            assert_eq!(column(&answer["warnings"], "file"), warned);
            assert_eq!(answer["incoming"][0]["supersedes"], name == "a.yaml");
        }
    }
}
