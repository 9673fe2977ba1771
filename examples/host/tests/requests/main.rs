//! The requests, as a host in another language makes them.

mod accounts;
mod changes;
mod edits;
mod histories;
mod queries;
mod seeking;
mod stepping;

use blunderdark_host::{Session, compile};
use serde_json::{Value as Json, json};

fn open(request: Json) -> Session {
    Session::open(&request.to_string()).expect("it opens")
}

fn ask(game: &mut Session, request: Json) -> Json {
    game.ask(&request.to_string()).expect("it is answered").parse().expect("it is JSON")
}

fn failure(game: &mut Session, request: Json) -> &'static str {
    game.ask(&request.to_string()).expect_err("it fails").code()
}

fn step(game: &mut Session, commands: Json) -> Json {
    ask(game, json!({"step": {"commands": commands}}))
}

fn dungeon() -> Session {
    open(json!({"ruleset": "dungeon", "seed": "18446744073709551615"}))
}

fn compiled(name: &str, text: &str) -> Result<Json, blunderdark_host::Error> {
    let data = compile(&json!({"ruleset": "dungeon", "edits": [{"name": name, "text": text}]}).to_string())?;
    Ok(data.parse().expect("it is JSON"))
}

fn price_of_a_mine(game: &mut Session) -> Json {
    ask(game, json!({"preview": {"build": {"kind": "crystal-mine", "at": [0, 0]}}}))["preview"]["cost"]["crystals"]
        .take()
}

#[test]
fn a_refusal_has_a_key_its_values_and_english() {
    let command = json!({"build": {"kind": "crystal-mine", "at": [9, 9]}});
    let refusal = ask(&mut dungeon(), json!({"check": command}));
    assert_eq!(json!([refusal["code"], refusal["tile"], refusal["by"]]), json!(["occupied", [9, 9], "altar"]));
    assert!(refusal["text"].as_str().unwrap().contains("[9, 9]") && refusal["message"]["key"].is_string());
    let event = &step(&mut dungeon(), json!([command]))["events"][0];
    assert_eq!((&event["event"], &event["reason"]["code"]), (&json!("refused"), &json!("occupied")));
}

#[test]
fn a_dungeon_is_standard_unless_its_setup_has_a_pace_and_its_save_and_log_keep_that() {
    for (setup, pace) in [(json!({}), "standard"), (json!({"pace": "brisk"}), "brisk")] {
        let mut game = open(json!({"ruleset": "dungeon", "setup": setup}));
        assert_eq!(ask(&mut game, json!("report"))["pace"], pace);
        for form in ["save", "log"] {
            let mut again = open(json!({"ruleset": "dungeon", form: ask(&mut game, json!(form))}));
            assert_eq!(ask(&mut again, json!("report"))["pace"], pace, "{form}");
        }
    }
    let unknown = Session::open(&json!({"ruleset": "dungeon", "setup": {"pace": "hasty"}}).to_string());
    assert_eq!(unknown.err().unwrap().code(), "bad-request");
}

#[test]
fn a_lost_dungeon_reports_its_defeat_and_can_only_wait() {
    let mut game = dungeon();
    assert_eq!(ask(&mut game, json!("report")).get("defeat"), Some(&Json::Null));
    step(&mut game, json!([{"wait": "365d"}]));
    assert_eq!(ask(&mut game, json!("report"))["defeat"], "overrun");
    let refusal = ask(&mut game, json!({"check": {"build": {"kind": "crystal-mine", "at": [11, 8]}}}));
    assert_eq!((&refusal["code"], &refusal["by"]), (&json!("game-over"), &json!("overrun")));
    assert_eq!(ask(&mut game, json!({"check": {"wait": "1d"}})), Json::Null);
}

#[test]
fn the_changes_turn_the_old_report_into_the_new() {
    let mut game = dungeon();
    let mut report = ask(&mut game, json!("report"));
    let commands = json!([{"build": {"kind": "crystal-mine", "at": [11, 8]}}, {"wait": "2d"}]);
    let changes = ask(&mut game, json!({"step": {"commands": commands, "changes": true}}))["changes"].take();
    json_patch::patch(&mut report, &serde_json::from_value::<json_patch::Patch>(changes).unwrap()).unwrap();
    assert_eq!(report, ask(&mut game, json!("report")));
}

#[test]
fn events_that_are_not_asked_for_are_only_counted() {
    // From 08:00 the phases turn at 18:00, 19:00, 06:00 and 07:00.
    let answer = ask(&mut dungeon(), json!({"step": {"commands": [{"wait": "1d"}], "only": []}}));
    assert_eq!((&answer["events"], &answer["counts"]["phase-began"]), (&json!([]), &json!(4)));
}

#[test]
fn advancing_stops_at_an_event_and_its_ticks_are_one_line_of_the_log() {
    let mut game = dungeon();
    assert_eq!(ask(&mut game, json!({"advance": {"ticks": 5000, "stopAt": ["phase-began"]}}))["tick"], 600);
    let log = ask(&mut game, json!("log"));
    assert_eq!(log.as_str().unwrap().lines().count(), 3, "{log}");
}

#[test]
fn a_bots_game_goes_on_from_a_save_with_its_log_and_that_log_replays() {
    for (ruleset, bot) in [("dungeon", "terror-lord"), ("farm", "warlord")] {
        let mut game = open(json!({"ruleset": ruleset, "seed": 7}));
        ask(&mut game, json!({"advance": {"ticks": 9000, "bot": bot}}));
        let [save, log] = ["save", "log"].map(|it| ask(&mut game, json!(it)));
        assert!(log.as_str().unwrap().contains("build"));
        let mut game = open(json!({"ruleset": ruleset, "save": save, "log": log}));
        step(&mut game, json!([{"wait": "1d"}]));
        let longer = ask(&mut game, json!("log"));
        assert!(longer.as_str().unwrap().starts_with(log.as_str().unwrap()));
        assert_eq!(
            ask(&mut open(json!({"ruleset": ruleset, "log": longer})), json!("hash")),
            ask(&mut game, json!("hash"))
        );
    }
}

#[test]
fn looking_back_shows_the_game_as_it_was_and_forbids_a_step() {
    let mut game = dungeon();
    step(&mut game, json!([{"wait": 100}]));
    let then = ask(&mut game, json!("hash"));
    step(&mut game, json!([{"wait": "3d"}]));
    let now = ask(&mut game, json!("hash"));
    assert_eq!((ask(&mut game, json!({"seek": 100})), ask(&mut game, json!("hash"))), (json!(100), then));
    assert_eq!(failure(&mut game, json!({"step": {"commands": []}})), "bad-request");
    assert_eq!((ask(&mut game, json!({"seek": null})), ask(&mut game, json!("hash"))), (json!(4420), now));
}

#[test]
fn a_patch_and_an_edited_file_each_change_the_running_game() {
    let (_, mine) = blunderdark_gamedata::FILES.iter().find(|it| it.0 == "dungeon/rooms/crystal-mine.yaml").unwrap();
    let mut game = dungeon();
    for (name, text, price) in [
        ("dear.yaml", "\u{feff}rooms:\r\n  Crystal Mine: {cost: {crystals: 60}}\r\n".into(), "60"),
        ("crystal-mine.yaml", mine.replacen("crystals: 30", "crystals: 45", 1), "45"),
    ] {
        ask(&mut game, json!({"data": compiled(name, &text).unwrap()}));
        assert_eq!(price_of_a_mine(&mut game), price);
    }
    ask(&mut game, json!({"data": null}));
    assert_eq!(price_of_a_mine(&mut game), "30");
}

#[test]
fn bad_data_has_its_places() {
    let error = json!(compiled("typo.yaml", "rooms:\n  crystal-mine:\n    cost: {cristals: 20}\n").unwrap_err());
    let place = &error["places"][0];
    assert_eq!(
        json!([error["code"], place["file"], place["line"], place["column"]]),
        json!(["bad-data", "typo.yaml", 3, 12])
    );
}

#[test]
fn a_request_that_fails_leaves_the_game_as_it_was() {
    let mut game = dungeon();
    let hash = ask(&mut game, json!("hash"));
    for (request, code) in [
        (json!({"step": {"commands": [{"wait": "1d"}, {"fly": 1}]}}), "bad-request"),
        (json!({"farm": "lands"}), "bad-request"),
        (json!({"data": "AAAA"}), "bad-data"),
        (json!({"explain": "nothing"}), "unknown"),
        (json!({"advance": {"ticks": 5, "bot": "nobody"}}), "unknown"),
    ] {
        assert_eq!(failure(&mut game, request), code);
    }
    assert_eq!(ask(&mut game, json!("hash")), hash);
    for (key, code) in [("save", "bad-save"), ("log", "bad-log")] {
        assert_eq!(Session::open(&json!({"ruleset": "farm", key: "{}"}).to_string()).err().unwrap().code(), code);
    }
}

#[test]
fn the_options_of_a_plot_follow_its_crop() {
    let mut game = open(json!({"ruleset": "farm", "seed": 3}));
    let has = |game: &mut Session, command| ask(game, json!({"options": "a"})).as_array().unwrap().contains(&command);
    let sow = json!({"plant": {"plot": "a", "seed": "shambler-seed"}});
    step(&mut game, json!([{"build": {"kind": "zombie-plot", "at": [3, 3], "as": "a"}}]));
    assert_eq!([sow.clone(), json!({"harvest": "a"})].map(|it| has(&mut game, it)), [true, false]);
    step(&mut game, json!([sow]));
    assert_eq!([sow, json!({"harvest": "a"})].map(|it| has(&mut game, it)), [false, true]);
}

/// Each is the name of a TypeScript type, so renaming even a private Rust type would break somebody's program.
#[test]
fn every_type_that_has_been_published_keeps_its_name() {
    let types: Json = blunderdark_host::types().parse().expect("it is JSON");
    let names_in = |part: &'static str| {
        types[part]["$defs"].as_object().expect("it has types").keys().map(move |name| format!("{part}.{name}"))
    };
    let names = Vec::from_iter(["common", "dungeon", "farm"].into_iter().flat_map(names_in));
    let published = Vec::from_iter(include_str!("../type-names.txt").lines());
    let gone = Vec::from_iter(published.iter().filter(|&&name| !names.iter().any(|it| it == name)));
    assert!(gone.is_empty(), "these types have lost their names: {gone:?}");
    if std::env::var_os("UPDATE_TYPE_NAMES").is_some() {
        return std::fs::write("tests/type-names.txt", names.join("\n") + "\n").unwrap();
    }
    assert_eq!(names, published, "run this test with UPDATE_TYPE_NAMES=1 to add the new names");
}
