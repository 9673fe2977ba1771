//! The options of `step` and `advance`, and the forms of `data`.

use blunderdark_host::{compile, compile_with_details, envelope};
use serde_json::{Value as Json, json};

use crate::{ask, dungeon, failure, open, price_of_a_mine};

#[test]
fn a_bots_seed_is_the_games_unless_one_is_given() {
    let played = |seed: Json| {
        let mut game = open(json!({"ruleset": "dungeon", "seed": 7}));
        ask(&mut game, json!({"advance": {"ticks": 3000, "bot": "random", "botSeed": seed}}));
        ask(&mut game, json!("hash"))
    };
    assert_eq!(played(Json::Null), played(json!("7")));
    assert_ne!(played(Json::Null), played(json!("0")));
}

#[test]
fn advancing_stops_at_an_event_that_it_does_not_return() {
    let answer = ask(&mut dungeon(), json!({"advance": {"ticks": 5000, "stopAt": ["phase-began"], "only": []}}));
    assert_eq!((&answer["tick"], &answer["events"]), (&json!(600), &json!([])));
}

#[test]
fn a_misspelt_kind_of_event_is_an_error_with_a_suggestion() {
    let mut game = dungeon();
    for request in [
        json!({"advance": {"ticks": 5, "stopAt": ["invasion-begun"]}}),
        json!({"advance": {"ticks": 5, "only": ["refused", "invasion-begun"]}}),
        json!({"step": {"commands": [{"wait": 5}], "only": ["invasion-begun"]}}),
    ] {
        let error = game.ask(&request.to_string()).unwrap_err();
        let message = "there is no kind of event called `invasion-begun`; did you mean `invasion-began`?";
        assert_eq!((error.code(), error.to_string().as_str()), ("unknown", message));
    }
    assert_eq!(ask(&mut game, json!("tick")), 0);
}

#[test]
fn the_kind_of_an_event_is_its_first_key() {
    let answer = dungeon().ask(r#"{"step": {"commands": [{"dismiss": "nobody"}]}}"#).unwrap();
    assert!(answer.contains(r#""events":[{"event":"refused","#), "{answer}");
}

#[test]
fn every_output_of_compiling_is_data_as_it_stands() {
    let patch = "rooms: {crystal-mine: {cost: {crystals: 45}}}";
    let request = json!({"ruleset": "dungeon", "edits": [{"name": "p.yaml", "text": patch}]}).to_string();
    let (plain, detailed) = (compile(&request), compile_with_details(&request));

    let sources = blunderdark_data::Sources::from_files(blunderdark_gamedata::FILES.iter().copied());
    let patches = [blunderdark_data::Patch::file("p.yaml", patch)];
    let of_the_command = blunderdark_data::GameData::load(&sources, &patches).unwrap().to_json();
    let packed = compile(&json!({"ruleset": "dungeon", "json": of_the_command}).to_string()).unwrap();

    for text in [plain.clone().unwrap(), envelope(plain), envelope(detailed), of_the_command, packed] {
        for data in [text.parse().unwrap(), Json::String(text)] {
            assert_eq!(price_of_a_mine(&mut open(json!({"ruleset": "dungeon", "data": data}))), "45");
        }
    }
    assert_eq!(failure(&mut dungeon(), json!({"data": {"error": {}}})), "bad-data");
    assert_eq!(failure(&mut dungeon(), json!({"data": 5})), "bad-request");
}
