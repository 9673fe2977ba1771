//! Logs and their checkpoints.

use super::*;

const DEARER: &str = "--set rooms.crystal-mine.cost.crystals=500";

/// A sandbox with `game.jsonl`, in which a mine and then a grove are built and three days pass.
fn recorded() -> Sandbox {
    let sandbox = Sandbox::new();
    let commands = "[{build: {kind: crystal-mine, at: [0, 0]}}, {build: {kind: mushroom-grove, at: [4, 0]}}, \
                    {wait: 3d}, {demolish: crystal-mine-1}]";
    sandbox.write("game.yaml", format!("ruleset: dungeon\ncommands: {commands}"));
    sandbox.exits(0, "replay game.yaml --record game.jsonl");
    sandbox
}

#[test]
fn a_log_names_what_it_creates_and_has_a_checkpoint_each_day_and_at_the_end() {
    let lines: Vec<Json> = recorded().read("game.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[1]["build"]["as"], "crystal-mine-1");
    let ticks: Vec<_> = lines.iter().filter_map(|line| line["checkpoint"]["tick"].as_u64()).collect();
    assert_eq!(ticks, [1440, 2880, 4320, 4320]);
    assert!(lines.last().unwrap()["checkpoint"].is_object());
}

#[test]
fn any_wrong_checkpoint_exits_1_at_its_line() {
    let sandbox = recorded();
    let log = sandbox.read("game.jsonl");
    let checkpoints: Vec<_> = (1..).zip(log.lines()).filter(|(_, line)| line.contains("checkpoint")).collect();
    assert_eq!(checkpoints.len(), 4);
    for (number, line) in checkpoints {
        let hash = line.rsplit('"').nth(1).unwrap();
        sandbox.write("wrong.jsonl", log.replace(hash, "0123456789abcdef"));
        sandbox.exits(1, "replay wrong.jsonl").assert_stderr_has(&format!("wrong.jsonl:{number}:1"));
        sandbox.exits(0, "replay wrong.jsonl --update");
        assert_eq!(sandbox.read("wrong.jsonl"), log);
    }
}

#[test]
fn under_other_data_new_refusals_are_listed() {
    let sandbox = recorded();
    let output = sandbox.exits(0, &format!("replay game.jsonl {DEARER} --json"));
    output.assert_stderr_has("other game data");
    let answer = output.json();
    // The demolition finds no mine, and the grove is left alone.
    let codes: Vec<_> = answer["rejected"].as_array().unwrap().iter().map(|it| &it["code"]).collect();
    assert_eq!(codes, ["cannot-afford", "not-found"]);
    assert!(answer["rooms"][1]["job"].is_null());

    sandbox.exits(1, &format!("replay game.jsonl {DEARER} --strict"));
    sandbox.exits(0, &format!("replay game.jsonl {DEARER} --update"));
    sandbox.exits(0, &format!("replay game.jsonl {DEARER} --strict"));
    sandbox.exits(1, "replay game.jsonl --strict");
}

#[test]
fn another_revision_is_like_other_data() {
    let sandbox = recorded();
    sandbox.write("old.jsonl", sandbox.read("game.jsonl").replacen("\"revision\":", "\"revision\":99", 1));
    sandbox.exits(0, "replay old.jsonl").assert_stderr_has("another revision");
    sandbox.exits(1, "replay old.jsonl --strict");
}

#[test]
fn a_last_line_cut_short_gives_a_warning_and_a_broken_line_elsewhere_an_error() {
    let sandbox = recorded();
    let log = sandbox.read("game.jsonl");
    sandbox.write("cut.jsonl", &log[..log.len() - 10]);
    let output = sandbox.exits(0, "replay cut.jsonl --json");
    output.assert_stderr_has("cut short");
    assert_eq!(output.json()["hash"], sandbox.json("replay game.jsonl")["hash"]);

    sandbox.write("broken.jsonl", log.replacen("\"at\":[0,0]", "\"at\":[0,", 1));
    sandbox.exits(2, "replay broken.jsonl").assert_stderr_has("broken.jsonl:2:");
}

#[test]
fn a_log_is_read_under_any_name_and_as_windows_saves_it() {
    let sandbox = recorded();
    sandbox.write("game.txt", format!("\u{feff}{}", sandbox.read("game.jsonl").replace('\n', "\r\n\r\n")));
    assert!(sandbox.exits(0, "replay game.txt").out.ends_with("4 checkpoints held\n"));
}

#[test]
fn a_log_with_bare_carriage_returns_gets_an_error_that_says_so() {
    let sandbox = recorded();
    let log = sandbox.read("game.jsonl");
    sandbox.write("all.jsonl", log.replace('\n', "\r"));
    sandbox.exits(2, "replay all.jsonl").assert_stderr_has("a carriage return alone");
    sandbox.write("rest.jsonl", log.replace('\n', "\r").replacen('\r', "\n", 1));
    sandbox.exits(2, "replay rest.jsonl").assert_stderr_has("a carriage return alone");

    sandbox.write("broken.jsonl", log.replace('\n', "\r\n").replacen("\"at\":[0,0]", "\"at\":[0,", 1));
    assert!(!sandbox.exits(2, "replay broken.jsonl").err.contains("carriage return"));
}

#[test]
fn a_save_of_another_game_does_not_pass_for_part_of_a_log() {
    let sandbox = recorded();
    sandbox.exits(0, "replay kobold-mine.yaml --save other.save");
    sandbox.exits(1, "replay game.jsonl --load other.save").assert_stderr_has("wrong checkpoint");
    sandbox.exits(0, "replay first-month.yaml --save later.save");
    sandbox.exits(2, "replay game.jsonl --load later.save").assert_stderr_has("the log runs from tick 0 to 4320");
}

/// The files check this build against the hashes of the build that wrote them.
#[test]
fn the_kept_log_and_saves_still_open_and_agree() {
    let sandbox = Sandbox::new();
    let end = sandbox.json("replay first-month.jsonl --strict");
    for save in ["day-15.save", "day-15.json"] {
        assert_eq!(sandbox.json(&format!("replay first-month.jsonl --strict --load {save}"))["hash"], end["hash"]);
    }
}
