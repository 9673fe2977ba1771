//! Seeking, and going back to play on from an earlier point.

use blunderdark_host::Session;
use serde_json::{Value as Json, json};

use crate::{ask, dungeon, failure, open, step};

fn hash(game: &mut Session) -> Json {
    ask(game, json!("hash"))
}

fn assert_log_verifies(game: &mut Session, ruleset: &str) {
    let mut again = open(json!({"ruleset": ruleset, "log": ask(game, json!("log"))}));
    assert_eq!(ask(&mut again, json!("verification"))["verified"], true);
    assert_eq!(hash(&mut again), hash(game));
}

/// The game itself, and the game as it is opened from its log, and from its save with its log.
fn reopened(mut game: Session, ruleset: &str) -> [Session; 3] {
    let original = game.fork();
    let [save, log] = ["save", "log"].map(|it| ask(&mut game, json!(it)));
    [
        original,
        open(json!({"ruleset": ruleset, "log": log})),
        open(json!({"ruleset": ruleset, "save": save, "log": log})),
    ]
}

fn mine(name: &str, y: u8) -> Json {
    json!({"build": {"kind": "crystal-mine", "at": [11, y], "as": name}})
}

#[test]
fn every_tick_that_is_sought_is_the_game_as_it_was_however_the_game_was_opened() {
    for (ruleset, bot, ticks) in [("dungeon", "terror-lord", 997), ("farm", "warlord", 4999)] {
        let mut game = open(json!({"ruleset": ruleset, "seed": 7}));
        let mut play = |_| {
            let tick = ask(&mut game, json!({"advance": {"ticks": ticks, "bot": bot, "only": []}}))["tick"].take();
            (tick, hash(&mut game))
        };
        // No stop is at one of the bot's check-ins, so no command comes after it in its tick.
        let stops = Vec::from_iter((0..9).map(&mut play));
        for mut game in reopened(game, ruleset) {
            for (tick, then) in [4, 0, 8, 5, 7, 1].map(|it| &stops[it]) {
                assert_eq!((&ask(&mut game, json!({"seek": tick})), &hash(&mut game)), (tick, then), "{ruleset}");
            }
            assert_eq!(ask(&mut game, json!({"seek": 4_000_000})), stops[8].0);
        }
    }
}

#[test]
fn a_long_game_is_sought_correctly_after_its_snapshots_are_thinned() {
    let start = open(json!({"ruleset": "dungeon", "setup": {"quiet": true}}));
    let mut game = start.fork();
    step(&mut game, json!([{"wait": "100d"}, mine("mine", 8), {"wait": "200d"}]));
    for mut game in reopened(game, "dungeon") {
        for (tick, commands) in [
            (131 * 1440 + 7, json!([{"wait": "100d"}, mine("mine", 8), {"wait": 31 * 1440 + 7}])),
            (100 * 1440, json!([{"wait": "100d"}, mine("mine", 8)])),
            (100 * 1440 - 1, json!([{"wait": 100 * 1440 - 1}])),
        ] {
            let mut then = start.fork();
            step(&mut then, commands);
            ask(&mut game, json!({"seek": tick}));
            assert_eq!(hash(&mut game), hash(&mut then), "{tick}");
        }
    }
}

#[test]
fn only_a_log_that_came_with_a_save_needs_preparing_and_that_leaves_it_as_it_was() {
    let mut game = dungeon();
    step(&mut game, json!([{"wait": "5d"}]));
    let log = ask(&mut game, json!("log"));
    let calls = reopened(game, "dungeon").map(|mut game| {
        let calls = (1..).find(|_| ask(&mut game, json!("prepareSeeking")) == true);
        assert_eq!(ask(&mut game, json!("log")), log);
        calls
    });
    assert_eq!(calls, [Some(1), Some(1), Some(5)]);
}

#[test]
fn a_game_plays_on_from_the_tick_that_was_sought_with_a_log_that_verifies() {
    let (mut game, mut direct) = (dungeon(), dungeon());
    step(&mut game, json!([mine("a", 8), {"wait": "3d"}, mine("b", 12), {"wait": "2d"}]));
    step(&mut direct, json!([mine("a", 8), {"wait": 2000}, mine("c", 12), {"wait": "1d"}]));
    assert_eq!(failure(&mut game, json!("rewind")), "bad-request");
    for mut game in reopened(game, "dungeon") {
        let mut untouched = game.fork();
        ask(&mut game, json!({"seek": 2000}));
        assert_eq!(ask(&mut game, json!("rewind")), 2000);
        step(&mut game, json!([mine("c", 12), {"wait": "1d"}]));
        assert_eq!(hash(&mut game), hash(&mut direct));
        assert_log_verifies(&mut game, "dungeon");
        assert_eq!(ask(&mut untouched, json!({"seek": 9999})), 5 * 1440);
    }
}

#[test]
fn undo_counts_accepted_commands_and_not_waits() {
    let mut game = dungeon();
    let mut before = Vec::new();
    step(&mut game, json!([{"wait": 5}]));
    for (command, wait) in
        [(mine("a", 8), "3d"), (json!({"connect": ["a", "altar"]}), "0h"), (json!({"demolish": "a"}), "2d")]
    {
        before.push(hash(&mut game));
        let answer = step(&mut game, json!([command, {"wait": wait}, {"dismiss": "nobody"}]));
        assert_eq!(answer["counts"]["refused"], 1, "{answer}");
    }
    for mut game in reopened(game, "dungeon") {
        assert_eq!(ask(&mut game, json!({"undo": 0})), json!({"tick": 5 * 1440 + 5, "commands": []}));
        assert_eq!(ask(&mut game, json!({"undo": 1})), json!({"tick": 3 * 1440 + 5, "commands": [{"demolish": "a"}]}));
        assert_eq!(hash(&mut game), before[2]);
        assert_log_verifies(&mut game, "dungeon");
        let undone = ask(&mut game, json!({"undo": 9}));
        assert_eq!((&undone["tick"], undone["commands"].as_array().unwrap().len()), (&json!(5), 2));
        assert_eq!(hash(&mut game), before[0]);
        step(&mut game, json!([mine("b", 12), {"wait": "2d"}]));
        assert_log_verifies(&mut game, "dungeon");
    }
}

#[test]
fn undo_on_the_farm_passes_over_sleep_and_absence() {
    let mut game = open(json!({"ruleset": "farm"}));
    let before = hash(&mut game);
    step(&mut game, json!([{"buy": {"item": "meat", "count": 1}}, "sleep", {"offline": "1d"}]));
    assert_eq!(ask(&mut game, json!({"undo": 1}))["tick"], 0);
    assert_eq!(hash(&mut game), before);
}

#[test]
fn a_fork_with_fresh_luck_has_another_future_that_its_seed_decides() {
    for ruleset in ["dungeon", "farm"] {
        let mut game = open(json!({"ruleset": ruleset, "seed": 7}));
        step(&mut game, json!([{"wait": "1h"}]));
        let mut by_request = game.fork();
        ask(&mut by_request, json!({"freshLuck": "1"}));
        let games = [game.fork_with_fresh_luck(1), by_request, game.fork_with_fresh_luck(2), game];
        let [first, same, other, real] = games.map(|mut game| {
            let events = step(&mut game, json!([{"wait": "20d"}]))["events"].take();
            assert_log_verifies(&mut game, ruleset);
            events
        });
        assert!(first == same && first != other && first != real, "{ruleset}");
    }
}
