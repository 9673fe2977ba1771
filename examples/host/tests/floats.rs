//! Godot reads every JSON number as a float, and writes `11` back as `11.0`. All that it was given, it can send back.

use blunderdark_core::{
    Compiled, Ruleset,
    farm::{Farm, league::Snapshot},
};
use blunderdark_data::GameData;
use blunderdark_host::Session;
use serde_json::{Value as Json, json};

const LOGS: [(&str, &str); 2] = [
    ("dungeon", include_str!("../../logs/first-month.jsonl")),
    ("farm", include_str!("../../logs/farm/first-season.jsonl")),
];

fn with_floats(json: Json) -> Json {
    match json {
        Json::Number(number) => number.as_f64().into(),
        Json::Array(items) => items.into_iter().map(with_floats).collect(),
        Json::Object(fields) => fields.into_iter().map(|(key, it)| (key, with_floats(it))).collect(),
        other => other,
    }
}

/// Each line of a log or a save, as Godot would write it again.
fn rewritten(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", with_floats(line.parse().expect("it is JSON")))).collect()
}

fn open(request: Json) -> Session {
    Session::open(&request.to_string()).expect("it opens")
}

fn ask(game: &mut Session, request: Json) -> Json {
    game.ask(&request.to_string()).unwrap_or_else(|error| panic!("{request}: {error}")).parse().expect("it is JSON")
}

#[test]
fn every_legal_command_can_be_sent_back() {
    for (ruleset, log) in LOGS {
        for mut game in [open(json!({"ruleset": ruleset})), open(json!({"ruleset": ruleset, "log": log}))] {
            let Json::Array(legal) = ask(&mut game, json!("legal")) else { panic!("it is a list") };
            assert!(legal.iter().any(|command| with_floats(command.clone()) != *command));
            for command in legal {
                assert_eq!(ask(&mut game, with_floats(json!({"check": command}))), Json::Null, "{command}");
            }
        }
    }
}

#[test]
fn setups_and_requests_mean_the_same_with_floats() {
    let setup = json!({"resources": {"gold": 500}, "rooms": [{"kind": "barracks", "at": [4, 8]}]});
    let opening = json!({"ruleset": "dungeon", "seed": 7, "setup": setup});
    let (mut plain, mut floating) = (open(opening.clone()), open(with_floats(opening)));
    for request in [
        json!({"step": {"commands": [{"build": {"kind": "crystal-mine", "floor": 1, "at": [11, 8]}}, {"wait": 90}]}}),
        json!({"advance": {"ticks": 30}}),
        json!({"dungeon": {"placements": {"kind": "crystal-mine", "floor": 1}}}),
        json!({"seek": 60}),
        json!("hash"),
    ] {
        assert_eq!(ask(&mut floating, with_floats(request.clone())), ask(&mut plain, request));
    }
}

#[test]
fn a_log_and_a_save_give_the_same_game_with_floats() {
    for (ruleset, log) in LOGS {
        let last: Json = log.lines().last().unwrap().parse().unwrap();
        let mut game = open(json!({"ruleset": ruleset, "log": rewritten(log)}));
        let save = rewritten(ask(&mut game, json!("save")).as_str().unwrap());
        let mut loaded = open(json!({"ruleset": ruleset, "save": save}));
        assert_eq!(ask(&mut loaded, json!("hash")), last["checkpoint"]["hash"]);
    }
}

#[test]
fn compiled_data_and_a_farms_snapshot_are_the_same_with_floats() {
    let data = GameData::load_for::<Farm>(&blunderdark_gamedata::sources(), &[]).unwrap();
    let content = Compiled::load::<Farm>(&with_floats(data.to_json().parse().unwrap()).to_string()).unwrap();
    assert_eq!(Farm::fingerprint(&content), Farm::fingerprint(&blunderdark_gamedata::content::<Farm>()));

    let mut game = open(json!({"ruleset": "farm", "setup": {"level": 6}}));
    ask(&mut game, json!({"step": {"commands": [{"publish": "birch"}]}}));
    let Json::String(snapshot) = ask(&mut game, json!({"farm": "snapshot"})) else { panic!("it is published") };
    assert_eq!(Snapshot::from_json(&rewritten(&snapshot)).unwrap().to_json(), snapshot);
}

#[test]
fn a_fraction_is_an_error_that_names_it() {
    let error = open(json!({"ruleset": "farm"})).ask(r#"{"check": {"walk": [3.0, 11.5]}}"#).unwrap_err();
    assert_eq!(error.code(), "bad-request");
    assert!(error.to_string().contains("`11.5`, expected i16"), "{error}");
}
