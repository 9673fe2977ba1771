//! `replay` and `explain` on scenarios, and the files that they write.

use insta::assert_snapshot;
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use super::*;

#[test]
fn every_example_scenario_passes_and_every_rule_takes_effect_in_one() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenarios");
    let files = WalkDir::new(examples).into_iter().flatten().filter(|it| it.file_type().is_file());
    // The benchmarks are long, and are here for their speed and not for their rules.
    let (years, rest): (Vec<_>, Vec<_>) =
        files.map(DirEntry::into_path).partition(|it| it.to_string_lossy().ends_with("benchmark.yaml"));
    let replay = |files, flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_blunderdark"));
        let output = command.args(["replay", "--json"]).args(flags).args::<Vec<_>, _>(files).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice::<Json>(&output.stdout).unwrap()
    };
    // Both games may have a rule of one name, so each is asked apart.
    let (farm, dungeon) = rest.into_iter().partition(|it| it.starts_with(Path::new(examples).join("farm")));
    for files in [farm, dungeon] {
        assert_eq!(replay(files, &["--rules"])["unusedRules"], json!([]));
    }
    assert_eq!(replay(years, &[])["runs"].as_array().unwrap().len(), 3);
}

#[test]
fn a_rule_whose_stat_nothing_reads_takes_no_effect() {
    let unused = |file| Desk::new().json(&format!("replay {file} --rules"))["unusedRules"].as_array().unwrap().clone();
    // In the first the mines are never finished or staffed.
    let pure = json!("rooms.crystal-mine.rules.pure-crystals");
    assert!(unused("three-mines.yaml").contains(&pure) && !unused("kobold-mine.yaml").contains(&pure));
    let desk = Desk::new();
    desk.write(
        "idle.yaml",
        "ruleset: dungeon\nsetup: {rooms: [{kind: crystal-mine, at: [11, 8]}], doors: [[altar, crystal-mine-1]]}",
    );
    assert!(desk.json("replay idle.yaml --rules")["unusedRules"].as_array().unwrap().contains(&pure));
}

#[test]
fn the_summary_of_the_first_month() {
    assert_snapshot!(Desk::new().exits(0, "replay first-month.yaml").out);
}

#[test]
fn json_holds_what_scripts_rely_on() {
    let answer = Desk::new().json("replay kobold-mine.yaml");
    assert_eq!((&answer["ruleset"], &answer["tick"]), (&json!("dungeon"), &json!(600)));
    assert_eq!((&answer["resources"]["crystals"], &answer["victories"]), (&json!("78"), &json!([])));
    let rejected = &answer["rejected"][0];
    assert_eq!((&rejected["index"], &rejected["code"]), (&json!(4), &json!("still-staffed")));
    assert!(rejected["message"].is_string() && u64::from_str_radix(answer["hash"].as_str().unwrap(), 16).is_ok());
}

#[test]
fn a_scenario_its_log_the_reference_and_a_save_loaded_midway_end_on_one_hash() {
    let desk = Desk::new();
    let hash = |arguments: &str| desk.json(&format!("replay {arguments}"))["hash"].clone();
    let end = hash("first-month.yaml --record month.jsonl");
    assert_eq!(hash("month.jsonl --strict"), end);
    assert_eq!(hash("first-month.yaml --reference"), end);
    for (until, save) in [("0", "start.save"), ("4h", "early.json"), ("19997", "late.save")] {
        assert_ne!(hash(&format!("first-month.yaml --until {until} --save {save}")), end);
        assert_eq!(hash(&format!("month.jsonl --load {save} --record rest.jsonl")), end, "from {until}");
        assert_eq!(hash("rest.jsonl --strict"), end, "a log that begins with the save at {until}");
    }
}

#[test]
fn a_save_takes_the_place_of_a_scenarios_seed_and_setup() {
    let desk = Desk::new();
    desk.write("more.yaml", "ruleset: dungeon\nseed: 99\ncommands: [{wait: 9h}, {expect: {resources.crystals: 78}}]");
    desk.exits(0, "replay kobold-mine.yaml --until 1h --save game.save");
    let rest = desk.json("replay more.yaml --load game.save --save game.save");
    assert_eq!(rest["hash"], desk.json("replay kobold-mine.yaml")["hash"]);
}

#[test]
fn a_failed_expectation_exits_1_and_bad_input_exits_2() {
    let desk = Desk::new();
    desk.exits(1, "replay three-mines.yaml --set rooms.crystal-mine.cost.crystals=20")
        .complains("three-mines.yaml:13:");
    desk.write("bad.yaml", "ruleset: dungeon\ncommands: [{wiat: 1h}]");
    desk.exits(2, "replay bad.yaml").complains("did you mean `wait`?");
    assert_eq!(desk.exits(2, "replay bad.yaml --json").json()["errors"][0]["column"], 13);
    desk.exits(2, "replay absent.yaml").complains("absent.yaml");
    desk.exits(2, "replay three-mines.yaml --until soon").complains("not a length of time");
    desk.write("wide.yaml", b"\xff\xfer\0");
    desk.exits(2, "replay wide.yaml").complains("save it as UTF-8");
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let runs = &Desk::new().exits(2, "replay absent.yaml three-mines.yaml --json").json()["runs"];
    assert!(runs[0]["errors"].is_array() && runs[1]["resources"]["crystals"] == "1");
}

#[test]
fn the_csv_has_a_row_for_the_start_each_hour_and_the_end() {
    let desk = Desk::new();
    desk.exits(0, "replay kobold-mine.yaml --until 150 --csv stocks.csv");
    let csv = desk.read("stocks.csv");
    let starts: Vec<_> = csv.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(",")).collect();
    // 7.8 an hour, from 08:00.
    let rows = ["0,1,8,0,0,0", "60,1,9,0,0,7.8", "120,1,10,0,0,15.6", "150,1,10,30,0,19.5"];
    assert_eq!(starts[0], "tick,day,hour,minute,corruption,crystals");
    assert_eq!(starts[1..], rows);
}

#[test]
fn events_are_printed_as_text_or_listed_in_the_json() {
    let desk = Desk::new();
    let text = desk.exits(0, "replay kobold-mine.yaml --events").out;
    assert!(text.starts_with("day 1 08:00  a door opens between"), "{text}");
    let second = &desk.json("replay kobold-mine.yaml --events")["events"][1];
    assert_eq!((&second["event"], &second["who"]), (&json!("assigned"), &json!("kip")));
}

#[test]
fn an_output_never_takes_the_place_of_an_input_or_of_another_output() {
    let desk = Desk::new();
    let before = desk.read("three-mines.yaml");
    desk.exits(2, "replay three-mines.yaml --record ./three-mines.yaml").complains("choose another name");
    desk.exits(2, "replay three-mines.yaml --update").complains("this is a scenario");
    desk.exits(2, "replay three-mines.yaml --csv out --save out");
    desk.exits(2, "replay three-mines.yaml kobold-mine.yaml --save out");
    assert!(desk.read("three-mines.yaml") == before && !desk.path("out").exists());
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let desk = Desk::new();
    desk.exits(0, "replay kobold-mine.yaml --save game.save");
    desk.exits(0, "replay kobold-mine.yaml --save game.json");
    let (bytes, json) = (fs::read(desk.path("game.save")).unwrap(), desk.read("game.json"));
    let flipped = [&bytes[..40], &[!bytes[40]], &bytes[41..]].concat();
    for (bytes, words) in [
        (&bytes[..bytes.len() / 2], "cut short"),
        (&flipped, "damaged"),
        (json.replace("kip", "pik").as_bytes(), "damaged"),
        (json.replacen("\"version\": 2", "\"version\": 3", 1).as_bytes(), "a newer format, version 3"),
        (b"ruleset: dungeon", "not a Blunderdark save"),
    ] {
        desk.write("broken", bytes);
        desk.exits(2, "replay three-mines.yaml --load broken").complains(words);
    }
}

#[test]
fn explain_points_at_the_line_of_every_modifier() {
    let desk = Desk::new();
    desk.exits(0, "init data");
    let answer = desk.json("explain kobold-mine.yaml crystals --until 1h --data data");
    let (mut parts, mut lines) = (vec![&answer["breakdown"]], Vec::new());
    while let Some(part) = parts.pop() {
        parts.extend(part["parts"].as_array().unwrap());
        if let Some((file, line)) = part["file"].as_str().zip(part["line"].as_u64()) {
            lines.push(desk.read(file).lines().nth(line as usize - 1).unwrap().to_owned());
        }
    }
    assert_eq!(answer["breakdown"]["value"], "7.8/hour");
    for written in ["crystals: 5/hour", "id: miner", "id: pure-crystals", "id: daylight-aura"] {
        assert!(lines.iter().any(|line| line.contains(written)), "{written} in {lines:?}");
    }
}

#[test]
fn explain_lists_its_topics_and_suggests_one() {
    let desk = Desk::new();
    assert!(desk.exits(0, "explain kobold-mine.yaml").out.lines().any(|topic| topic == "mine.fear"));
    desk.exits(2, "explain kobold-mine.yaml cristals").complains("did you mean `crystals`?");
}

#[test]
fn a_misspelt_feature_is_an_error_whether_it_is_put_in_or_taken_out() {
    let desk = Desk::empty();
    for command in ["install", "uninstall"] {
        desk.write(
            "typo.yaml",
            format!("ruleset: dungeon\ncommands: [{{{command}: {{room: altar, feature: wachtower}}}}]"),
        );
        desk.exits(2, "replay typo.yaml").complains("did you mean `watchtower`?");
    }
}
