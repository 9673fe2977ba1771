//! Balance folders and targets.

use std::collections::BTreeMap;

use super::*;

fn rows(csv: &str) -> Json {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    json!(reader.deserialize().collect::<Result<Vec<BTreeMap<String, String>>, _>>().expect("it is CSV"))
}

#[test]
fn shards_merge_into_the_games_that_they_hold() {
    let sandbox = version_1();
    let summary = sandbox.json("merge shard-1 shard-2 --out whole");
    let game = |seed| json!({"bot": "miner", "seed": seed, "stock.gold": "1000", "income.gold": "1062", "spending.gold": "93"});
    assert_subset(&json!([game("1"), game("2")]), &rows(&sandbox.read("whole/games.csv")), "games.csv");
    let targets = json!([{"target": {"name": "Nobody wins in three days"}, "met": true}]);
    assert_subset(&targets, &summary["targets"], "targets");
}

#[test]
fn a_finished_comparison_gives_the_same_rows_and_verdicts_again() {
    let sandbox = version_1();
    let summary = sandbox.json("merge farm/balance --out again");
    assert_subset(&rows(&sandbox.read("farm/balance/games.csv")), &rows(&sandbox.read("again/games.csv")), "games.csv");
    let met =
        |name, value| json!({"target": {"name": name}, "player": "farmer", "found": {"value": value}, "met": true});
    let targets = json!([met("Coins come in the first week", 1.0), met("Nobody wins in a week", 0.0)]);
    assert_subset(&targets, &summary["targets"], "targets");
}

#[test]
fn targets_ask_for_what_they_did() {
    let sandbox = version_1();
    // One short game by each bot misses some of these, so the status is not the point.
    let asked = |arguments: &str| {
        let summary = sandbox.run(&format!("balance --seeds 1 --days 1 --out out --json {arguments}")).json();
        let line = |it: &Json| {
            format!("{} {} {} {}", it["measure"], it["atLeast"], it["atMost"], it["share"]).replace('"', "")
        };
        let mut lines = Vec::from_iter(summary["targets"].as_array().unwrap().iter().map(|it| line(&it["target"])));
        lines.dedup();
        lines
    };
    assert_eq!(asked("--data data --targets targets.yaml"), ["win null 0 null"]);
    assert_eq!(asked("--data init --targets targets/pacing.yaml"), ["day.tier-2 31 100 0.8", "day.tier-3 101 365 0.8"]);
    assert_eq!(
        asked("--data init --targets targets/victories.yaml"),
        [
            "reached.terror-lord 0.6 null null",
            "reached.dragons-hoard 0.6 null null",
            "reached.mad-scientist 0.6 null null",
            "reached.harmonious-kingdom 0.6 null null",
            "reached.eternal-empire 0.6 null null",
            "victory-day 100 null null",
            "lost-share 0.05 0.4 null",
            "win null 0.05 null",
        ]
    );
    assert_eq!(
        asked("--data init --ruleset farm --targets targets/farm.yaml"),
        [
            "victory-day 100 300 0.6",
            "day.adept 10 35 0.8",
            "day.master 80 130 0.8",
            "day.adept null 45 0.8",
            "reached.two-become-one 0.8 null null",
        ]
    );
}
