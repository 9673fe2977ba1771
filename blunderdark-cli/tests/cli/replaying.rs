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
    // Both games may have a rule with the same name, so each game is replayed separately.
    let (farm, dungeon) = rest.into_iter().partition(|it| it.starts_with(Path::new(examples).join("farm")));
    for files in [farm, dungeon] {
        assert_eq!(replay(files, &["--rules"])["unusedRules"], json!([]));
    }
    assert_eq!(replay(years, &[])["runs"].as_array().unwrap().len(), 3);
}

#[test]
fn a_rule_whose_stat_nothing_reads_takes_no_effect() {
    let unused =
        |file| Sandbox::new().json(&format!("replay {file} --rules"))["unusedRules"].as_array().unwrap().clone();
    // In the first the mines are never finished or staffed.
    let pure = json!("rooms.crystal-mine.rules.pure-crystals");
    assert!(unused("three-mines.yaml").contains(&pure) && !unused("kobold-mine.yaml").contains(&pure));
    let sandbox = Sandbox::new();
    sandbox.write(
        "idle.yaml",
        "ruleset: dungeon\nsetup: {rooms: [{kind: crystal-mine, at: [11, 8]}], doors: [[altar, crystal-mine-1]]}",
    );
    assert!(sandbox.json("replay idle.yaml --rules")["unusedRules"].as_array().unwrap().contains(&pure));
}

#[test]
fn the_summary_of_the_first_month() {
    assert_snapshot!(Sandbox::new().exits(0, "replay first-month.yaml").out);
}

#[test]
fn json_holds_what_scripts_rely_on() {
    let answer = Sandbox::new().json("replay kobold-mine.yaml");
    assert_eq!((&answer["ruleset"], &answer["tick"]), (&json!("dungeon"), &json!(600)));
    assert_eq!((&answer["resources"]["crystals"], &answer["victories"]), (&json!("78"), &json!([])));
    let rejected = &answer["rejected"][0];
    assert_eq!((&rejected["index"], &rejected["code"]), (&json!(4), &json!("still-staffed")));
    assert!(rejected["message"].is_string() && u64::from_str_radix(answer["hash"].as_str().unwrap(), 16).is_ok());
}

#[test]
fn a_scenario_its_log_the_reference_and_a_save_loaded_midway_end_on_one_hash() {
    let sandbox = Sandbox::new();
    let hash = |arguments: &str| sandbox.json(&format!("replay {arguments}"))["hash"].clone();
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
    let sandbox = Sandbox::new();
    sandbox
        .write("more.yaml", "ruleset: dungeon\nseed: 99\ncommands: [{wait: 9h}, {expect: {resources.crystals: 78}}]");
    sandbox.exits(0, "replay kobold-mine.yaml --until 1h --save game.save");
    let rest = sandbox.json("replay more.yaml --load game.save --save game.save");
    assert_eq!(rest["hash"], sandbox.json("replay kobold-mine.yaml")["hash"]);
}

#[test]
fn a_failed_expectation_exits_1_and_bad_input_exits_2() {
    let sandbox = Sandbox::new();
    sandbox
        .exits(1, "replay three-mines.yaml --set rooms.crystal-mine.cost.crystals=20")
        .assert_stderr_has("three-mines.yaml:13:");
    sandbox.write("bad.yaml", "ruleset: dungeon\ncommands: [{wiat: 1h}]");
    sandbox.exits(2, "replay bad.yaml").assert_stderr_has("did you mean `wait`?");
    assert_eq!(sandbox.exits(2, "replay bad.yaml --json").json()["errors"][0]["column"], 13);
    sandbox.exits(2, "replay absent.yaml").assert_stderr_has("absent.yaml");
    sandbox.exits(2, "replay three-mines.yaml --until soon").assert_stderr_has("not a length of time");
    sandbox.write("wide.yaml", b"\xff\xfer\0");
    sandbox.exits(2, "replay wide.yaml").assert_stderr_has("save it as UTF-8");
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let runs = &Sandbox::new().exits(2, "replay absent.yaml three-mines.yaml --json").json()["runs"];
    assert!(runs[0]["errors"].is_array() && runs[1]["resources"]["crystals"] == "1");
}

#[test]
fn the_csv_has_a_row_for_the_start_each_hour_and_the_end() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "replay kobold-mine.yaml --until 150 --csv stocks.csv");
    let csv = sandbox.read("stocks.csv");
    let starts: Vec<_> = csv.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(",")).collect();
    // 7.8 an hour, from 08:00.
    let rows = ["0,1,8,0,0,0", "60,1,9,0,0,7.8", "120,1,10,0,0,15.6", "150,1,10,30,0,19.5"];
    assert_eq!(starts[0], "tick,day,hour,minute,corruption,crystals");
    assert_eq!(starts[1..], rows);
}

#[test]
fn events_are_printed_as_text_or_listed_in_the_json() {
    let sandbox = Sandbox::new();
    let text = sandbox.exits(0, "replay kobold-mine.yaml --events").out;
    assert!(text.starts_with("day 1 08:00  a door opens between"), "{text}");
    let second = &sandbox.json("replay kobold-mine.yaml --events")["events"][1];
    assert_eq!((&second["event"], &second["who"]), (&json!("assigned"), &json!("kip")));
}

#[test]
fn an_output_never_takes_the_place_of_an_input_or_of_another_output() {
    let sandbox = Sandbox::new();
    let before = sandbox.read("three-mines.yaml");
    sandbox.exits(2, "replay three-mines.yaml --record ./three-mines.yaml").assert_stderr_has("choose another name");
    sandbox.exits(2, "replay three-mines.yaml --update").assert_stderr_has("this is a scenario");
    sandbox.exits(2, "replay three-mines.yaml --csv out --save out");
    sandbox.exits(2, "replay three-mines.yaml kobold-mine.yaml --save out");
    assert!(sandbox.read("three-mines.yaml") == before && !sandbox.path("out").exists());
}

#[test]
fn a_save_that_cannot_be_opened_says_why() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "replay kobold-mine.yaml --save game.save");
    sandbox.exits(0, "replay kobold-mine.yaml --save game.json");
    let (bytes, json) = (fs::read(sandbox.path("game.save")).unwrap(), sandbox.read("game.json"));
    let flipped = [&bytes[..40], &[!bytes[40]], &bytes[41..]].concat();
    for (bytes, words) in [
        (&bytes[..bytes.len() / 2], "cut short"),
        (&flipped, "damaged"),
        (json.replace("kip", "pik").as_bytes(), "damaged"),
        (json.replacen("\"version\": 2", "\"version\": 3", 1).as_bytes(), "a newer format, version 3"),
        (b"ruleset: dungeon", "not a Blunderdark save"),
    ] {
        sandbox.write("broken", bytes);
        sandbox.exits(2, "replay three-mines.yaml --load broken").assert_stderr_has(words);
    }
}

#[test]
fn explain_points_at_the_line_of_every_modifier() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init data");
    let answer = sandbox.json("explain kobold-mine.yaml crystals --until 1h --data data");
    let (mut parts, mut lines) = (vec![&answer["breakdown"]], Vec::new());
    while let Some(part) = parts.pop() {
        parts.extend(part["parts"].as_array().unwrap());
        if let Some((file, line)) = part["file"].as_str().zip(part["line"].as_u64()) {
            lines.push(sandbox.read(file).lines().nth(line as usize - 1).unwrap().to_owned());
        }
    }
    assert_eq!(answer["breakdown"]["value"], "7.8/hour");
    for written in ["crystals: 5/hour", "id: miner", "id: pure-crystals", "id: daylight-aura"] {
        assert!(lines.iter().any(|line| line.contains(written)), "{written} in {lines:?}");
    }
}

#[test]
fn explain_lists_its_topics_and_suggests_one() {
    let sandbox = Sandbox::new();
    assert!(sandbox.exits(0, "explain kobold-mine.yaml").out.lines().any(|topic| topic == "mine.fear"));
    sandbox.exits(2, "explain kobold-mine.yaml cristals").assert_stderr_has("did you mean `crystals`?");
}

#[test]
fn a_misspelt_feature_is_an_error_whether_it_is_put_in_or_taken_out() {
    let sandbox = Sandbox::empty();
    for command in ["install", "uninstall"] {
        sandbox.write(
            "typo.yaml",
            format!("ruleset: dungeon\ncommands: [{{{command}: {{room: altar, feature: wachtower}}}}]"),
        );
        sandbox.exits(2, "replay typo.yaml").assert_stderr_has("did you mean `watchtower`?");
    }
}
