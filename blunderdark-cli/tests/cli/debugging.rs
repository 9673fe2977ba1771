//! `diff`, `shrink`, and the options that inspect a replay.

use std::process::Stdio;

use serde_json::json;

use super::*;

/// One Kobold works a mine from the start. There is food for four days.
const MINE: &str = "ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 0, food: 500}
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}]
  doors: [[mine, altar]]
  inhabitants: [{as: kip, kind: kobold, room: mine}]
commands:
";

fn sandbox_with(commands: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.yaml", commands.iter().fold(MINE.to_string(), |text, command| text + "  - " + command + "\n"));
    sandbox
}

fn values<'a>(answer: &'a Json, path: &str) -> &'a Json {
    let fields = answer["divergence"]["fields"].as_array().expect("the games differ");
    &fields.iter().find(|field| field["path"] == path).expect(path)["values"]
}

#[test]
fn two_logs_diverge_at_the_command_that_differs() {
    let sandbox = sandbox_with(&["wait: 2d", "wait: 5h", "unassign: kip", "wait: 1d"]);
    sandbox.exits(0, "replay game.yaml --record one.jsonl");
    sandbox.write("other.jsonl", sandbox.read("one.jsonl").replace("unassign", "dismiss"));
    sandbox.exits(0, "replay other.jsonl --update");
    let answer = sandbox.exits(1, "diff one.jsonl other.jsonl --json").json();
    assert_eq!(answer["divergence"]["tick"], 53 * 60);
    assert_eq!(answer["divergence"]["sides"][1]["command"], r#"{"dismiss":"kip"}"#);
    assert!(values(&answer, "inhabitants.kip")[1].is_null());
    assert_eq!(sandbox.json("diff one.jsonl game.yaml")["same"], true);
}

#[test]
fn under_other_data_a_game_diverges_in_the_middle_of_a_wait() {
    // The night begins at 19:00, eleven hours in, and its first tick is the first to be mined at another rate.
    let sandbox = sandbox_with(&["wait: 30d"]);
    sandbox.write("lamps.yaml", "rules: [{id: lamps, if: {phase: night}, modify: {production: +50%}}]");
    let answer = sandbox.exits(1, "diff game.yaml --against lamps.yaml --json").json();
    assert_eq!(answer["divergence"]["tick"], 661);
    assert!(values(&answer, "stores.crystals.stock").is_array());
}

#[test]
fn saves_are_compared_with_each_other_in_either_form_and_with_a_log() {
    let sandbox = sandbox_with(&["wait: 2h"]);
    sandbox.exits(0, "replay game.yaml --until 1h --save one.save");
    sandbox.exits(0, "replay game.yaml --until 1h --save one.json");
    sandbox
        .exits(0, "replay game.yaml --until 1h --save other.save --set rooms.crystal-mine.produces.crystals=10/hour");
    sandbox.exits(0, "diff one.save one.json");
    sandbox.exits(0, "diff game.yaml one.save");
    for first in ["one.json", "game.yaml"] {
        let answer = sandbox.exits(1, &format!("diff {first} other.save --json")).json();
        assert_eq!(values(&answer, "stores.crystals.stock"), &json!(["7.8", "15.6"]));
    }
    sandbox.exits(2, "diff game.yaml day-15.save").assert_stderr_has("does not come to tick 20160");
}

#[test]
fn logs_with_the_same_commands_and_other_hashes_show_which_is_wrong() {
    let sandbox = sandbox_with(&["wait: 3d"]);
    let hash = sandbox.json("replay game.yaml --until 2d")["hash"].clone();
    sandbox.exits(0, "replay game.yaml --record one.jsonl");
    sandbox.write("other.jsonl", sandbox.read("one.jsonl").replace(hash.as_str().unwrap(), "0123456789abcdef"));
    let out = sandbox.exits(1, "diff one.jsonl other.jsonl").out;
    assert!(out.contains("up to tick 2880") && out.contains("0123456789abcdef  which they don't"), "{out}");
}

#[test]
fn the_reference_stepper_does_not_diverge_from_the_fast_one() {
    sandbox_with(&["wait: 12h"]).exits(0, "diff game.yaml --reference");
}

#[test]
fn the_guides_desync_is_as_the_guide_shows_it() {
    let guide = include_str!("../../../docs/desync-guide.md");
    let sandbox = Sandbox::new();
    let sessions: Vec<_> =
        guide.split("\n$ blunderdark ").skip(1).map(|it| it.split("\n```").next().unwrap()).collect();
    assert!(sessions.len() >= 4);
    for session in sessions {
        let (arguments, shown) = session.split_once('\n').unwrap();
        let output = sandbox.run(arguments);
        let printed =
            Vec::from_iter(output.out.lines().chain(output.err.lines()).map(str::split_whitespace).map(Vec::from_iter));
        for line in shown.lines().filter(|line| *line != "...") {
            assert!(printed.contains(&Vec::from_iter(line.split_whitespace())), "{arguments}: {line}\n{}", output.out);
        }
    }
}

#[test]
fn a_failed_expectation_shrinks_to_a_scenario_that_fails_the_same_way() {
    let commands = ["wait: 3h", "dismiss: goblin-1", "wait: 2d", "unassign: kip", "dig: 2", "wait: 1h"];
    let sandbox = sandbox_with(&[&commands[..], &["expect: {inhabitants.kip.room: mine}"]].concat());
    assert_eq!(
        sandbox.json("shrink game.yaml -o least.yaml")["symptom"].as_str().map(|it| it.contains("kip")),
        Some(true)
    );
    let least = sandbox.read("least.yaml");
    assert!(!least.contains("wait") && !least.contains("goblin") && !least.contains("dig"), "{least}");
    sandbox.exits(1, "replay least.yaml").assert_stderr_has("inhabitants.kip.room");
}

#[test]
fn a_log_shrinks_to_the_first_tick_at_which_a_condition_holds() {
    // A new game has 150 Crystals, and at 7.8 an hour 39 more take five hours.
    let sandbox = sandbox_with(&["wait: 1h", "dismiss: goblin-1", "wait: 2d", "unassign: kip", "wait: 1d"]);
    sandbox.exits(0, "replay game.yaml --record game.jsonl");
    sandbox.exits(0, "shrink game.jsonl --when resources.crystals:~{atLeast:~189} -o least.yaml");
    let least = sandbox.read("least.yaml");
    assert!(least.ends_with("commands:\n  - wait: 5h\n  - expect: {resources.crystals: {atLeast: 189}}\n"), "{least}");
    sandbox.exits(0, "replay least.yaml");
}

#[test]
fn a_game_shrinks_to_an_event() {
    let sandbox = sandbox_with(&["wait: 1h", "dismiss: goblin-1", "wait: 3h", "dismiss: goblin-2", "wait: 1d"]);
    let out = sandbox.exits(0, "shrink game.yaml --kind departed --subject goblin-2").out;
    assert!(out.ends_with("commands:\n  - dismiss: goblin-2\n"), "{out}");
}

#[test]
fn a_game_that_does_not_fail_is_not_shrunk() {
    let sandbox = sandbox_with(&["wait: 1h"]);
    sandbox.exits(2, "shrink game.yaml").assert_stderr_has("does not fail");
    sandbox.exits(2, "shrink game.yaml --when resources.gold:~999").assert_stderr_has("never comes to that");
    sandbox.exits(2, "shrink game.yaml --kind departed -o game.yaml").assert_stderr_has("choose another name");
}

#[test]
fn events_are_picked_by_kind_and_by_subject() {
    let sandbox =
        sandbox_with(&["unassign: kip", "dismiss: goblin-1", "dismiss: kip", "wait: 1h", "dismiss: goblin-2"]);
    let kinds = |options: &str| {
        let answer = sandbox.json(&format!("replay game.yaml {options}"));
        Vec::from_iter(answer["events"].as_array().unwrap().iter().map(|it| it["event"].as_str().unwrap().to_string()))
    };
    assert_eq!(kinds("--subject kip"), ["unassigned", "departed"]);
    assert_eq!(kinds("--kind departed").len(), 3);
    assert_eq!(kinds("--kind departed --until 59").len(), 2);
    assert_eq!(kinds("--kind departed --subject goblin-2,kip").len(), 2);
    sandbox.exits(2, "replay game.yaml --kind deported").assert_stderr_has("did you mean `departed`?");
}

#[test]
fn the_map_shows_who_and_what_is_where() {
    let sandbox = sandbox_with(&["wait: 1h"]);
    insta::assert_snapshot!(sandbox.json("replay game.yaml --map")["map"].as_str().unwrap());
    sandbox.exits(2, "replay game.yaml --map 2").assert_stderr_has("there is no floor 2");
}

#[test]
fn stepping_forwards_and_back_reaches_the_same_states_as_a_replay() {
    let sandbox = sandbox_with(&["wait: 3h", "unassign: kip", "wait: 2d"]);
    sandbox.write("typed.txt", "next 3\n-1d\nback\n-2h\ngo 30h\nsave here.save\nline 10\nexplain\nquit\nnext\n");
    let typed = fs::File::open(sandbox.path("typed.txt")).unwrap();
    let output = Output::of(sandbox.command("replay game.yaml --step").stdin(typed));
    let stops = Vec::from_iter(output.out.lines().filter_map(|line| line.strip_prefix("tick ")));
    assert_eq!((output.status, stops.len()), (0, 7), "{}", output.err);
    for (stop, tick) in stops.iter().zip([0, 51 * 60, 27 * 60, 180, 60, 1800]) {
        let hash = &sandbox.json(&format!("replay game.yaml --until {tick}"))["hash"];
        assert!(stop.starts_with(&format!("{tick},")) && stop.contains(hash.as_str().unwrap()), "{stop}");
    }
    assert!(stops[6].ends_with(r#"before line 10: {"unassign":"kip"}"#) && output.out.ends_with("accepted\n"));
    sandbox.exits(0, "diff game.yaml here.save");
}

#[test]
fn a_refusal_is_explained_by_its_line_or_by_asking() {
    let sandbox = sandbox_with(&["wait: 1h", "build: {kind: crystal-mine, at: [0, 0]}"]);
    // A second mine costs a tenth more than 30.
    for what in ["line.10", "build:~{kind:~crystal-mine,~at:~[0,~0]}"] {
        let out = sandbox.exits(0, &format!("explain game.yaml {what}")).out;
        assert!(out.contains("cannot-afford") && out.contains("needs 33, has 7.8"), "{out}");
    }
    sandbox.exits(2, "explain game.yaml line.3").assert_stderr_has("no command begins on line 3");
}

#[test]
fn checking_the_invariants_changes_no_hash() {
    let sandbox = Sandbox::new();
    assert!(sandbox.exits(0, "replay trap-maze.yaml --check").out.contains("held"));
    sandbox.exits(0, "replay first-month.jsonl --check --strict");
}

#[test]
fn a_closed_pipe_is_an_ordinary_error() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Output::of(sandbox.command("replay first-month.yaml --events").stdout(writer).stdin(Stdio::null()));
    assert_eq!(output.status, 2);
    output.assert_stderr_has("can't write the result");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_ordinary_error() {
    let sandbox = Sandbox::new();
    for option in ["--save", "--record", "--csv"] {
        sandbox.exits(2, &format!("replay kobold-mine.yaml {option} /dev/full")).assert_stderr_has("No space left");
    }
}
