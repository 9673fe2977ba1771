//! Opening logs, and saves with their logs: a game that differs from the recorded one, or a lost history, is always reported.

use std::fs;

use blunderdark_host::{Session, compile};
use serde_json::{Value as Json, json};

use crate::{ask, open, step};

/// A game of two days that buys something on the second, and a patch that changes its price and one that changes another.
struct Sample {
    ruleset: &'static str,
    save: Json,
    log: String,
    hash: Json,
    dearer: Json,
    unrelated: Json,
}

fn patched(ruleset: &str, text: &str) -> Json {
    let request = json!({"ruleset": ruleset, "edits": [{"name": "patch.yaml", "text": text}]});
    compile(&request.to_string()).expect("it compiles").parse().expect("it is JSON")
}

fn log_of(game: &mut Session) -> String {
    ask(game, json!("log")).as_str().expect("it is text").into()
}

/// The lines of each log are the header, a wait, a checkpoint, the purchase, a wait and a checkpoint.
fn samples() -> [Sample; 2] {
    [
        (
            "dungeon",
            json!({"build": {"kind": "crystal-mine", "at": [11, 8]}}),
            "rooms: {crystal-mine: {cost: {crystals: 31}}}",
            "rooms: {dark-forge: {cost: {crystals: 999}}}",
        ),
        (
            "farm",
            json!({"buy": {"item": "shambler-seed", "count": 1}}),
            "shop: {shambler-seed: {cost: {dark-coins: 11}}}",
            "shop: {lich-seed: {cost: {dark-coins: 999}}}",
        ),
    ]
    .map(|(ruleset, purchase, dearer, unrelated)| {
        let mut game = open(json!({"ruleset": ruleset, "seed": 7}));
        step(&mut game, json!([{"wait": "1d"}, purchase, {"wait": "1d"}]));
        let ([save, hash], log) = (["save", "hash"].map(|it| ask(&mut game, json!(it))), log_of(&mut game));
        Sample { ruleset, save, log, hash, dearer: patched(ruleset, dearer), unrelated: patched(ruleset, unrelated) }
    })
}

/// The code of each note, with a `!` if it is a loss.
fn notes(game: &mut Session) -> Vec<String> {
    let code = |it: &Json| {
        format!("{}{}", it["code"].as_str().expect("it is text"), if it["loss"] == true { "!" } else { "" })
    };
    ask(game, json!("notes")).as_array().expect("it is a list").iter().map(code).collect()
}

fn refusal(request: &Json) -> Json {
    json!(Session::open(&request.to_string()).err().expect("it is refused"))
}

fn with_line(log: &str, number: usize, edit: impl Fn(&mut Json)) -> String {
    let edited = |line: &str| {
        let mut value: Json = line.parse().expect("it is JSON");
        edit(&mut value);
        value.to_string()
    };
    (1..).zip(log.lines()).map(|(at, line)| if at == number { edited(line) } else { line.into() } + "\n").collect()
}

fn of_another_revision(log: &str) -> String {
    with_line(log, 1, |header| header["revision"] = json!(999))
}

fn with_wrong_checkpoint(log: &str, line: usize) -> String {
    with_line(log, line, |it| it["checkpoint"]["hash"] = json!("0123456789abcdef"))
}

/// The game's log begins with a save of the present.
fn has_no_history(game: &mut Session) -> bool {
    let log = log_of(game);
    log.lines().count() == 2 && log.contains(r#""save":"#)
}

/// The game's log verifies under this data with no notes, and leads to the game.
fn assert_log_is_sound(game: &mut Session, ruleset: &str, data: &Json) {
    let mut again = open(json!({"ruleset": ruleset, "data": data, "log": log_of(game)}));
    assert_eq!(ask(&mut again, json!("verification"))["verified"], true);
    assert_eq!((ask(&mut again, json!("hash")), notes(&mut again)), (ask(game, json!("hash")), Vec::new()));
}

#[test]
fn a_log_that_verifies_under_other_data_or_another_revision_opens_and_says_so() {
    for Sample { ruleset, log, hash, unrelated, .. } in samples() {
        for (text, data) in [(log.clone(), unrelated), (of_another_revision(&log), Json::Null)] {
            let mut game = open(json!({"ruleset": ruleset, "log": text, "data": data}));
            assert_eq!((&ask(&mut game, json!("hash")), notes(&mut game)), (&hash, vec!["log-converted".into()]));
            let found = ask(&mut game, json!("verification"));
            assert_eq!(
                json!([found["verified"], found["compared"], found["otherData"], found["otherRevision"]]),
                json!([true, 2, !data.is_null(), data.is_null()])
            );
            assert!(log_of(&mut game).lines().skip(1).eq(log.lines().skip(1)));
            assert_log_is_sound(&mut game, ruleset, &data);
        }
    }
}

#[test]
fn a_log_that_gives_another_game_is_refused_unless_allowed_and_is_then_not_passed_on() {
    for Sample { ruleset, log, dearer, unrelated, .. } in samples() {
        for (text, data, code, line) in [
            (log.clone(), dearer, "unverified-log", 6),
            (with_wrong_checkpoint(&log, 3), unrelated, "unverified-log", 3),
            (with_wrong_checkpoint(&of_another_revision(&log), 6), Json::Null, "unverified-log", 6),
            (with_wrong_checkpoint(&log, 3), Json::Null, "bad-log", 3),
        ] {
            let mut request = json!({"ruleset": ruleset, "log": text, "data": data});
            let error = refusal(&request);
            let found = &error["verification"];
            assert_eq!(
                json!([error["code"], found["verified"], found["differing"], found["firstDifference"]["line"]]),
                json!([code, false, 1, line])
            );
            request["allowUnverified"] = json!(true);
            let mut game = open(request);
            assert_eq!(
                (notes(&mut game), &ask(&mut game, json!("verification"))),
                (vec!["log-unverified!".into()], found)
            );
            assert!(has_no_history(&mut game));
        }
    }
}

#[test]
fn a_cut_log_is_refused_unless_allowed_and_then_keeps_what_it_has() {
    for Sample { ruleset, log, .. } in samples() {
        let cut = &log[..log.len() - 10];
        let error = refusal(&json!({"ruleset": ruleset, "log": cut}));
        assert_eq!(json!([error["code"], error["verification"]["ending"]]), json!(["unverified-log", "cut"]));
        assert!(error["message"].as_str().unwrap().contains("line 6 is cut short"), "{error}");
        let mut game = open(json!({"ruleset": ruleset, "log": cut, "allowUnverified": true}));
        assert_eq!((notes(&mut game), log_of(&mut game)), (vec!["log-unverified!".into()], log));
    }
}

#[test]
fn a_log_with_no_last_checkpoint_opens_only_under_its_own_data_and_says_so() {
    for Sample { ruleset, log, hash, dearer, .. } in samples() {
        let unfinished = Vec::from_iter(log.lines().take(5)).join("\n");
        let mut game = open(json!({"ruleset": ruleset, "log": unfinished}));
        assert_eq!((ask(&mut game, json!("hash")), notes(&mut game)), (hash, vec!["log-untested".into()]));
        // Its one checkpoint holds, and the purchase comes after that.
        let error = refusal(&json!({"ruleset": ruleset, "log": unfinished, "data": dearer}));
        assert_eq!(json!([error["code"], error["verification"]["differing"]]), json!(["unverified-log", 0]));
    }
}

#[test]
fn a_save_keeps_the_history_of_its_log_however_that_was_written_out() {
    for Sample { ruleset, save, log, .. } in samples() {
        for text in [
            log.replace('\n', "\r\n"),
            log.replace('\n', "\r"),
            log.trim_end().into(),
            format!("\u{feff}{log}"),
            format!("\n{}  \n", log.replace('\n', " \n\n")),
        ] {
            let mut game = open(json!({"ruleset": ruleset, "save": save, "log": text}));
            assert_eq!((&log_of(&mut game), notes(&mut game)), (&log, Vec::new()));
            assert_eq!(ask(&mut game, json!("verification")), Json::Null, "it needs no replay");
            step(&mut game, json!([{"wait": 5}]));
            assert_log_is_sound(&mut game, ruleset, &Json::Null);
        }
    }
}

#[test]
fn a_save_keeps_the_history_of_any_log_that_leads_to_it() {
    for Sample { ruleset, save, log, hash, unrelated, .. } in samples() {
        let other_hashes = with_wrong_checkpoint(&with_wrong_checkpoint(&of_another_revision(&log), 3), 6);
        for (text, data, told) in [
            (log.clone(), unrelated, vec!["other-data", "log-converted"]),
            (other_hashes, Json::Null, vec!["log-converted"]),
            (log[..log.len() - 10].into(), Json::Null, vec![]),
        ] {
            let mut game = open(json!({"ruleset": ruleset, "save": save, "log": text, "data": data}));
            assert_eq!(notes(&mut game), told);
            assert_eq!(ask(&mut game, json!("hash")), hash);
            assert!(log_of(&mut game).lines().skip(1).eq(log.lines().skip(1)));
            assert_log_is_sound(&mut game, ruleset, &data);
        }
    }
}

#[test]
fn a_save_opens_beside_a_log_that_does_not_lead_to_it_and_tells_of_the_lost_history() {
    for Sample { ruleset, save, log, hash, dearer, .. } in samples() {
        let mut stranger = open(json!({"ruleset": ruleset, "seed": 8}));
        step(&mut stranger, json!([{"wait": "2d"}]));
        for (text, data) in [
            (log.clone(), dearer),
            (log_of(&mut stranger), Json::Null),
            (Vec::from_iter(log.lines().take(3)).join("\n"), Json::Null),
            (log.clone() + r#"{"wait":5}"#, Json::Null),
            (with_line(&log, 4, |it| *it = json!({"fly": 1})), Json::Null),
            ("no log".into(), Json::Null),
        ] {
            let mut game = open(json!({"ruleset": ruleset, "save": save, "log": text, "data": data}));
            assert_eq!(notes(&mut game).last().map(String::as_str), Some("history-dropped!"), "{text}");
            assert_eq!((&ask(&mut game, json!("hash")), has_no_history(&mut game)), (&hash, true));
        }
        assert!(notes(&mut open(json!({"ruleset": ruleset, "save": save}))).is_empty());
    }
}

#[test]
fn a_change_of_data_keeps_the_history_if_it_can_and_tells_if_it_cannot() {
    for Sample { ruleset, log, dearer, unrelated, .. } in samples() {
        let mut game = open(json!({"ruleset": ruleset, "log": log}));
        ask(&mut game, json!({"data": unrelated}));
        assert_eq!(notes(&mut game), ["other-data", "log-converted"]);
        assert_eq!(ask(&mut game, json!({"seek": 100})), 100);
        ask(&mut game, json!({"seek": null}));
        ask(&mut game, json!({"data": dearer}));
        assert_eq!(notes(&mut game), ["other-data", "history-dropped!"]);
        assert!(has_no_history(&mut game));
        assert_log_is_sound(&mut game, ruleset, &dearer);
        ask(&mut game, json!({"data": dearer}));
        assert!(notes(&mut game).is_empty());
    }
}

#[test]
fn what_a_load_cuts_is_told_on_opening_a_save_and_on_changing_the_data() {
    let data = patched("farm", "settings: {learning: {topLevel: 55}}");
    let mut running = open(json!({"ruleset": "farm", "setup": {"level": 58}}));
    let mut opened = open(json!({"ruleset": "farm", "save": ask(&mut running, json!("save")), "data": data}));
    ask(&mut running, json!({"data": data}));
    for game in [&mut opened, &mut running] {
        step(game, json!([{"wait": 5}]));
        assert!(notes(game).contains(&"cut!".into()), "{:?}", notes(game));
    }
}

/// Files that release 0.1 wrote.
const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../blunderdark-cli/tests/formats/v1");

/// A save and its log. The web page of release 0.1 kept a game as such a pair.
fn pair_of_0_1(ruleset: &str, name: &str) -> [String; 2] {
    ["json", "jsonl"].map(|end| fs::read_to_string(format!("{V1}/{ruleset}/{name}.{end}")).expect("it is there"))
}

/// A game's data as release 0.1 shipped it, compiled.
fn data_of_0_1(ruleset: &str) -> Json {
    let (mut files, mut paths) = (json!({}), vec![String::from(ruleset)]);
    while let Some(path) = paths.pop() {
        let full = format!("{V1}/init/{path}");
        if let Ok(entries) = fs::read_dir(&full) {
            paths.extend(entries.flatten().map(|it| format!("{path}/{}", it.file_name().display())));
        } else if path.ends_with(".yaml") {
            files[path] = fs::read_to_string(full).expect("it is text").into();
        }
    }
    let data = compile(&json!({"ruleset": ruleset, "files": files}).to_string());
    data.expect("it compiles").parse().expect("it is JSON")
}

#[test]
fn a_save_of_release_0_1_keeps_the_history_of_its_log() {
    for (ruleset, name) in [("dungeon", "busy"), ("farm", "siege")] {
        let data = data_of_0_1(ruleset);
        let [save, log] = pair_of_0_1(ruleset, name);
        let mut game = open(json!({"ruleset": ruleset, "data": data, "save": save, "log": log}));
        assert!(!notes(&mut game).iter().any(|code| code.ends_with('!')), "{name}: {}", ask(&mut game, json!("notes")));
        // Waits that follow each other are joined when a log is recorded again.
        let is_deed = |line: &&str| !line.starts_with(r#"{"checkpoint""#) && !line.starts_with(r#"{"wait""#);
        assert!(log_of(&mut game).lines().skip(1).filter(is_deed).eq(log.lines().skip(1).filter(is_deed)), "{name}");
        let mut alone = open(json!({"ruleset": ruleset, "data": data, "save": save}));
        for key in ["resources", "date"] {
            assert_eq!(ask(&mut game, json!("report"))[key], ask(&mut alone, json!("report"))[key], "{name}");
        }
        assert_log_is_sound(&mut game, ruleset, &data);
    }
}

/// Under today's rules and data, the commands of these logs give other games than were saved.
#[test]
fn a_game_of_release_0_1_goes_on_and_loses_only_a_history_that_no_longer_leads_to_it() {
    for (ruleset, name) in [("dungeon", "busy"), ("dungeon", "late"), ("farm", "busy")] {
        let [save, log] = pair_of_0_1(ruleset, name);
        let mut game = open(json!({"ruleset": ruleset, "save": save, "log": log}));
        let losses = Vec::from_iter(notes(&mut game).into_iter().filter(|code| code.ends_with('!')));
        assert_eq!(losses, ["history-dropped!"], "{name}");
        assert_eq!(ask(&mut game, json!("report"))["pace"], json!((ruleset == "dungeon").then_some("brisk")));
        let mut alone = open(json!({"ruleset": ruleset, "save": save}));
        assert_eq!(ask(&mut game, json!("hash")), ask(&mut alone, json!("hash")), "{name}");
        assert_log_is_sound(&mut game, ruleset, &Json::Null);
    }
}
