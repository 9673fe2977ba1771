//! No command reports a log as passed, or two games as the same, unless the checkpoints prove it.

use std::process::Stdio;

use serde_json::json;

use super::*;

/// For each game: a scenario of three days, a change that it never meets, and one that alters it.
const GAMES: [[&str; 3]; 2] = [
    [
        "ruleset: dungeon\nsetup: {quiet: true}\ncommands: [{build: {kind: crystal-mine, at: [0, 0]}}, {wait: 3d}]",
        "--set rooms.throne-room.cost.gold=301",
        "--set rooms.crystal-mine.cost.crystals=31",
    ],
    [
        "ruleset: farm\nsetup: {quiet: true}\ncommands: [{buy: {item: meat, count: 1}}, {wait: 3d}]",
        "--set farm.units.peasant.body.health=10",
        "--set farm.shop.meat.cost.dark-coins=2",
    ],
];

/// A sandbox with `good.jsonl`, which has a checkpoint on each of lines 4, 6 and 8, and copies of it that each have one fault.
fn sandbox(scenario: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("game.yaml", scenario);
    sandbox.exits(0, "replay game.yaml --record good.jsonl");
    let log = sandbox.read("good.jsonl");
    let lines = Vec::from_iter(log.lines());
    let hash = |line: usize| lines[line - 1].rsplit('"').nth(1).expect("it is a checkpoint");
    let revised = |log: &str| log.replacen("\"revision\":", "\"revision\":99", 1);
    let wrong = log.replace(hash(6), "0123456789abcdef");
    sandbox.write("old.jsonl", revised(&log));
    sandbox.write("old-wrong.jsonl", revised(&wrong));
    sandbox.write("wrong.jsonl", wrong);
    sandbox.write("cut.jsonl", &log[..log.len() - 10]);
    sandbox.write("open.jsonl", lines[..7].join("\n"));
    sandbox
        .write("bare.jsonl", Vec::from_iter(lines.iter().copied().filter(|it| !it.contains("checkpoint"))).join("\n"));
    sandbox
}

#[test]
fn a_log_is_verified_if_all_its_checkpoints_hold_under_whatever_data_or_revision() {
    for [scenario, unrelated, related] in GAMES {
        let sandbox = sandbox(scenario);
        assert!(sandbox.json("replay game.yaml").get("verified").is_none());
        assert_eq!(sandbox.json("replay good.jsonl --strict")["verified"], true);
        for arguments in
            [format!("good.jsonl {unrelated}"), "old.jsonl".into(), format!("good.jsonl --patient {unrelated}")]
        {
            assert_eq!(sandbox.json(&format!("replay {arguments}"))["verified"], true, "{arguments}");
            let output = sandbox.exits(0, &format!("replay {arguments}"));
            assert!(
                output.out.ends_with("3 checkpoints held\n") && output.err.contains("still hold"),
                "{}",
                output.err
            );
            sandbox.exits(1, &format!("replay {arguments} --strict")).assert_stderr_has("recorded with");
        }
        for (arguments, why) in [
            (format!("wrong.jsonl {unrelated}"), "1 of 3 checkpoints, first on line 6"),
            (format!("wrong.jsonl --patient {unrelated}"), "first on line 6"),
            (format!("good.jsonl {related}"), "3 of 3 checkpoints, first on line 4"),
            ("old-wrong.jsonl".into(), "first on line 6"),
            ("cut.jsonl".into(), "line 8 is cut short"),
            ("open.jsonl".into(), "does not end with a checkpoint"),
            ("bare.jsonl".into(), "no checkpoints"),
            ("good.jsonl --until 36h".into(), "stops before the end of the log; 1 checkpoint held"),
        ] {
            assert_eq!(sandbox.json(&format!("replay {arguments}"))["verified"], false, "{arguments}");
            let out = sandbox.exits(0, &format!("replay {arguments}")).out;
            assert!(out.lines().last().is_some_and(|it| it.contains("not verified") && it.contains(why)), "{out}");
            sandbox.exits(1, &format!("replay {arguments} --strict")).assert_stderr_has(why);
        }
        assert_eq!(sandbox.exits(1, "replay wrong.jsonl --patient --json").json()["verified"], false);
    }
}

#[test]
fn a_patient_replay_that_had_to_wait_is_not_verified() {
    let sandbox = sandbox(GAMES[0][0]);
    let answer = sandbox.json("replay good.jsonl --patient --set rooms.crystal-mine.cost.crystals=155");
    assert_eq!((&answer["verified"], &answer["rejected"]), (&json!(false), &json!([])));
}

#[test]
fn an_unverified_log_is_not_counted_as_passed() {
    for [scenario, unrelated, _] in GAMES {
        let sandbox = sandbox(scenario);
        let files = "good.jsonl game.yaml wrong.jsonl old-wrong.jsonl";
        let out = sandbox.exits(0, &format!("replay {files} cut.jsonl {unrelated}")).out;
        assert!(out.ends_with("\n2 of 5 files passed, and 3 could not be verified.\n"), "{out}");
        assert!(sandbox.exits(0, "replay wrong.jsonl old.jsonl --update").out.ends_with("\n2 of 2 files updated.\n"));
    }
}

#[test]
fn diff_verifies_each_log_against_its_own_checkpoints() {
    for [scenario, unrelated, related] in GAMES {
        let sandbox = sandbox(scenario);
        sandbox.exits(0, &format!("replay game.yaml --record other.jsonl {related}"));
        sandbox.exits(0, "replay game.yaml --save end.save");
        sandbox.exits(0, "replay game.yaml --until 1d --save early.save");
        for data in [String::new(), format!(" {unrelated}")] {
            for (files, is_same, verified) in [
                ("good.jsonl old.jsonl", true, json!([true, true])),
                ("wrong.jsonl wrong.jsonl", true, json!([false, false])),
                ("wrong.jsonl early.save", true, json!([false, null])),
                ("good.jsonl wrong.jsonl", false, json!([true, false])),
                ("old-wrong.jsonl good.jsonl", false, json!([false, true])),
                ("good.jsonl other.jsonl", false, json!([true, false])),
                ("good.jsonl cut.jsonl", false, json!([true, false])),
                ("game.yaml wrong.jsonl", false, json!([null, false])),
                ("wrong.jsonl end.save", false, json!([false, null])),
                // With no checkpoints, only the data that it names says which game it is.
                ("good.jsonl bare.jsonl", data.is_empty(), json!([true, false])),
            ] {
                let answer = sandbox.exits((!is_same).into(), &format!("diff {files}{data} --json")).json();
                assert_eq!((&answer["same"], &answer["verified"]), (&json!(is_same), &verified), "{files}{data}");
            }
        }
        let output = sandbox.exits(1, "diff good.jsonl other.jsonl");
        assert!(!output.out.contains("same") && output.out.contains("other.jsonl: the game differs"), "{}", output.out);
        let answer = sandbox.exits(1, &format!("diff good.jsonl wrong.jsonl {unrelated} --json")).json();
        assert_eq!(answer["checkpoints"][1]["line"], 6);
    }
}

#[test]
fn logs_of_one_game_whose_checkpoints_fall_at_different_commands_of_a_tick_are_the_same() {
    let sandbox = sandbox("ruleset: dungeon\ncommands: [{wait: 0}, {wait: 3d}, {dismiss: goblin-1}]");
    let mut lines = Vec::from_iter(sandbox.read("good.jsonl").lines().map(String::from));
    assert!(lines.remove(lines.len() - 3).contains("checkpoint"));
    sandbox.write("fewer.jsonl", lines.join("\n"));
    assert_eq!(sandbox.json("diff good.jsonl fewer.jsonl")["same"], true);
}

#[test]
fn step_explain_and_shrink_say_when_a_log_is_not_verified() {
    for [scenario, unrelated, _] in GAMES {
        let sandbox = sandbox(scenario);
        for command in ["replay {} --step", "explain {}", "explain {} line.2", "shrink {} --when tick:~{above:~0}"] {
            let run = |file: &str| Output::of(sandbox.command(&command.replacen("{}", file, 1)).stdin(Stdio::null()));
            assert!(!run("good.jsonl").err.contains("warning"), "{command}");
            run("old.jsonl").assert_stderr_has("still hold");
            for file in ["wrong.jsonl".into(), format!("wrong.jsonl {unrelated}"), "cut.jsonl".into()] {
                run(&file).assert_stderr_has("not verified");
            }
            if !command.contains("--step") {
                let verified =
                    ["old.jsonl --json", "old-wrong.jsonl --json"].map(|it| run(it).json()["verified"].clone());
                assert_eq!(verified, [true, false], "{command}");
            }
        }
    }
}

#[cfg(feature = "lab")]
#[test]
fn balance_says_which_logs_are_verified_under_each_version_of_the_data() {
    for [scenario, _, related] in GAMES {
        let sandbox = sandbox(scenario);
        let output = sandbox.exits(0, &format!("balance --logs old.jsonl wrong.jsonl cut.jsonl {related} --json"));
        let verified =
            Json::from_iter(output.json()["logs"].as_array().unwrap().iter().map(|it| it["verified"].clone()));
        assert_eq!(verified, json!([true, false, false, false, false, false]));
        let warned =
            ["old", "wrong", "cut"].map(|log| output.err.contains(&format!("{log}.jsonl: it is not verified")));
        assert_eq!(warned, [false, true, true]);
        assert!(sandbox.read("balance/report.html").contains("<th>Verified</th>"));
    }
}
