//! `search` and `worth`, and what all the lab's long runs share: threads, shards and interruptions.

use std::fs;

use serde_json::Value as Json;

use crate::Sandbox;

/// A bot that only waits, and a milestone that takes a project, a room, a door and a worker.
const QUARRY: &str = "dungeon:
  bots: [{id: idle, priorities: [dig: 1]}]
  resources: {marble: {storage: 100}}
  research: {quarrying: {cost: {research: 5}}}
  rooms:
    quarry: {shape: 2x2, cost: {crystals: 20}, maxInhabitants: 1, requires: {researched: quarrying}, produces: {marble: 1/hour}}
  milestones: {mason: {when: {stock: {marble: {atLeast: 5}}}}}
";

/// A search that is short, and has more than one restart.
const SHORT: &str = "search --measure income.gold --most --days 2 --seeds 3 --games 150 --restarts 2";
const ANSWER: [&str; 6] = ["bot.yaml", "game.jsonl", "summary.json", "report.html", "plan.json", "results.jsonl"];

fn number(estimate: &Json) -> f64 {
    estimate["value"].as_f64().expect("it is a number")
}

#[track_caller]
fn assert_same_answer(sandbox: &Sandbox, one: &str, other: &str) {
    for file in ANSWER {
        assert!(sandbox.read(&format!("{one}/{file}")) == sandbox.read(&format!("{other}/{file}")), "{file} differs");
    }
}

#[test]
fn a_search_reaches_a_mods_milestone_from_a_bot_that_does_nothing() {
    let sandbox = Sandbox::empty();
    sandbox.write("quarry.yaml", QUARRY);
    let found = sandbox
        .json("search --pace brisk --patch quarry.yaml --measure day.mason --bot idle --days 6 --seeds 3 --games 400");
    assert!(found["before"]["value"].is_null(), "the idle bot never gets there");
    assert!(number(&found["found"]) <= 6.0 && found["games"].as_u64() <= Some(400), "{found:#}");

    // The bot that was written is the one that was measured, and its log is its game on the first fresh seed.
    let played =
        sandbox.json("balance --pace brisk --patch quarry.yaml --patch search/bot.yaml --bot found --days 6 --seeds 3");
    assert_eq!(played["groups"][0]["measures"]["day.mason"]["p50"]["value"], found["found"]["value"]);
    let replayed = sandbox.json("replay search/game.jsonl --patch quarry.yaml --strict");
    assert!(replayed["milestones"].as_array().unwrap().contains(&"mason".into()));
    // Nothing but a quarry gives marble.
    let priorities = found["priorities"].as_array().unwrap();
    let quarry =
        priorities.iter().find(|it| it["yaml"].as_str().unwrap().starts_with("{build: {kind: quarry")).unwrap();
    assert_eq!([&quarry["isNew"], &quarry["isEssential"]], [true, true]);
}

#[test]
fn a_farm_bot_is_written_in_the_designers_spelling_and_plays_as_it_was_measured() {
    let sandbox = Sandbox::empty();
    let found = sandbox.json("search --measure stock.experience --most --bot warlord --days 3 --seeds 2 --games 90");
    assert!(number(&found["found"]) > number(&found["before"]), "{found:#}");
    let bot = sandbox.read("search/bot.yaml");
    assert!(bot.contains("- {harvest: {}") && !bot.contains("do:") && !bot.contains("what:"), "{bot}");
    let played =
        sandbox.json("balance --patch search/bot.yaml --bot found --days 3 --seeds 2 --measure stock.experience");
    assert_eq!(played["groups"][0]["measures"]["stock.experience"]["mean"]["value"], found["found"]["value"]);
}

#[test]
fn a_target_is_held_against_the_bot_that_is_found() {
    let sandbox = Sandbox::empty();
    // The Altar's gift is some Gold, and no bot earns a million in two days.
    for (bounds, status) in [("atMost: 1000000", 0), ("atMost: 0", 1)] {
        sandbox.write(
            "targets.yaml",
            format!("targets: [{{measure: income.gold, {bounds}}}, {{measure: win, atLeast: 1}}]"),
        );
        sandbox.exits(status, &format!("{SHORT} --targets targets.yaml"));
    }
    sandbox.write("targets.yaml", "targets: [{measure: win, atLeast: 1}]");
    sandbox
        .exits(2, &format!("{SHORT} --targets targets.yaml"))
        .assert_stderr_has("none of these targets is on `income.gold`");
}

#[test]
fn threads_shards_and_an_interruption_change_no_byte() {
    let sandbox = Sandbox::empty();
    sandbox.exits(0, &format!("{SHORT} --jobs 1 --out one"));
    sandbox.exits(0, &format!("{SHORT} --jobs 3 --out three"));
    assert_same_answer(&sandbox, "one", "three");

    for shard in 1..=2 {
        sandbox.exits(0, &format!("{SHORT} --shard {shard}/2 --out part-{shard}"));
    }
    sandbox.exits(2, "merge part-1 --out merged").assert_stderr_has("shards are missing: 2/2");
    sandbox.exits(2, "merge part-1 three --out merged").assert_stderr_has("not of the same run");
    sandbox.exits(0, "merge part-2 part-1 --out merged");
    assert_same_answer(&sandbox, "one", "merged");

    // A crash left two tasks finished, and the line of the third cut short.
    let results = sandbox.read("three/results.jsonl");
    sandbox.write("three/results.jsonl", &results[..results.len() - 20]);
    sandbox.exits(2, &format!("{SHORT} --seed 2 --out three")).assert_stderr_has("another run, which is unfinished");
    let resumed = sandbox.exits(0, &format!("{SHORT} --out three"));
    let games: u32 = resumed.err.split(' ').nth(1).unwrap().parse().unwrap();
    assert!((1..=75).contains(&games), "only one of the two restarts is played again: {}", resumed.err);
    assert_same_answer(&sandbox, "one", "three");
}

#[test]
fn a_search_overwrites_nothing_that_the_lab_did_not_write() {
    let sandbox = Sandbox::empty();
    fs::create_dir(sandbox.path("search")).unwrap();
    sandbox.write("search/notes.yaml", "mine");
    sandbox.write("search/bot.yaml", "bots: []");
    sandbox.exits(2, SHORT).assert_stderr_has("this is not from the lab");
    fs::remove_file(sandbox.path("search/bot.yaml")).unwrap();
    sandbox.exits(0, SHORT);
    sandbox
        .exits(2, &format!("{SHORT} --patch search/bot.yaml"))
        .assert_stderr_has("already reads or writes this file");
    sandbox.exits(2, "exploits --out search").assert_stderr_has("a run of another command");
    assert!(sandbox.read("search/notes.yaml") == "mine" && sandbox.path("search/bot.yaml").exists());
}

#[test]
fn bad_options_are_refused_before_any_search() {
    let sandbox = Sandbox::empty();
    for (options, message) in [
        ("--measure day.dragons-horde", "dragons-hoard"),
        ("--measure win --bot nobody", "there is no bot called `nobody`"),
        ("--measure win --bot random --games 10", "--games of at least 46"),
        ("--measure win --games 2000000", "at most 1000000 games"),
        ("--measure win --seconds 0", "seconds above 0"),
        ("--measure win --set resources.gold.start=1..9", "only `balance`"),
    ] {
        sandbox.exits(2, &format!("search {options}")).assert_stderr_has(message);
    }
    assert!(!sandbox.path("search").exists());
}

#[test]
fn worth_gives_a_payback_time_and_finds_what_a_bot_cannot_do_without() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "mint.yaml",
        "dungeon:
           resources: {marble: {start: 48}}
           rooms:
             spring: {shape: 2x2, cost: {marble: 48}, rules: [{id: flow, modify: {yields: {marble: 1/hour}}}]}
           milestones: {mason: {when: {earned: {marble: {atLeast: 30}}}}}
           bots: [{id: mason, priorities: [build: {kind: spring}, connect: {is: spring}]}]",
    );
    let worth = sandbox.json(
        "worth --pace brisk --patch mint.yaml --measure day.mason --bot mason --days 9 --seeds 2 --games 0 --adapt 25",
    );
    let entry = |origin: &str| worth["entries"].as_array().unwrap().iter().find(|it| it["origin"] == origin).unwrap();
    // 48 Marble at 24 a day.
    let spring = entry("rooms.spring");
    assert_eq!([&spring["gains"]["marble"], &spring["paybackDays"]], ["24", "2"], "{spring:#}");
    assert_eq!(spring["absence"]["isEssential"], true);
    assert!(entry("rooms.throne-room")["isUsed"] == false && entry("rooms.throne-room")["absence"].is_null());
}
