//! One run, however it is shared out: over threads, shards or attempts.

use super::*;

const RUN: &str = "balance --bot random terror-lord --seeds 4 --days 4 --against dear-mines.yaml";

fn files(desk: &Desk, folder: &str) -> [String; 5] {
    ["games.csv", "summary.json", "report.html", "games.jsonl", "plan.json"]
        .map(|name| desk.read(&format!("{folder}/{name}")))
}

fn sharded() -> Desk {
    let desk = Desk::new();
    (1..=3).for_each(|shard| _ = desk.exits(0, &format!("{RUN} --shard {shard}/3 --out {shard}")));
    desk
}

#[test]
fn jobs_and_shards_change_no_byte() {
    let desk = sharded();
    desk.exits(0, &format!("{RUN} --jobs 1 --out one"));
    desk.exits(0, &format!("{RUN} --jobs 5 --out five"));
    desk.exits(0, "merge 3 1 2 --out merged");
    assert!(files(&desk, "one") == files(&desk, "five") && files(&desk, "one") == files(&desk, "merged"));
}

#[test]
fn merge_refuses_missing_repeated_mismatched_and_unfinished_shards() {
    let desk = sharded();
    desk.exits(2, "merge 1 3 --out merged").complains("shards are missing: 2/3");
    desk.exits(2, "merge 1 2 3 1 --out merged").complains("shard 1/3 is given twice");
    desk.exits(0, &format!("{RUN} --shard 3/3 --first-seed 9 --out other"));
    desk.exits(2, "merge 1 2 other --out merged").complains("they differ in `firstSeed`");
    desk.write("3/games.jsonl", desk.read("3/games.jsonl").split_once('\n').unwrap().1);
    desk.exits(2, "merge 1 2 3 --out merged").complains("shard 3/3 lacks 1 of its games");
    assert!(!desk.path("merged").exists());
}

#[test]
fn an_interrupted_run_keeps_its_games_and_goes_on() {
    let desk = Desk::new();
    desk.exits(0, &format!("{RUN} --out whole"));
    desk.exits(0, &format!("{RUN} --out cut"));
    // As a crash leaves it: out of order, and in the middle of a line.
    let journal = desk.read("cut/games.jsonl");
    let lines: Vec<_> = journal.lines().collect();
    desk.write("cut/games.jsonl", format!("{}\n{}\n{}", lines[5], lines[0], &lines[1][..100]));

    desk.exits(2, &format!("{RUN} --first-seed 9 --out cut")).complains("another run, which is unfinished");
    let output = desk.exits(0, &format!("{RUN} --out cut"));
    output.complains("Of 32 games, 2 are already played");
    output.complains("Played 30 games");
    assert!(files(&desk, "cut") == files(&desk, "whole"));
}

#[test]
fn a_finished_run_makes_way_when_the_data_is_edited() {
    let desk = Desk::new();
    desk.exits(0, &format!("{RUN} --out out"));
    desk.write("dear-mines.yaml", "rooms: {crystal-mine: {cost: {crystals: 45}}}");
    desk.exits(0, &format!("{RUN} --out out")).complains("Played 16 games");
}

#[test]
fn a_damaged_journal_is_refused_at_its_line() {
    let desk = sharded();
    desk.write("2/games.jsonl", desk.read("2/games.jsonl").replacen("\n{", "\n[", 1));
    desk.exits(2, "merge 1 2 3 --out merged").complains("games.jsonl:2:1");
}

#[test]
fn a_shard_with_no_games_is_a_shard_all_the_same() {
    let desk = Desk::new();
    (1..=2).for_each(|shard| {
        _ = desk.exits(0, &format!("balance --bot random --seeds 1 --days 1 --shard {shard}/2 --out {shard}"))
    });
    assert_eq!(desk.json("merge 1 2 --out merged")["games"], 1);
}
