//! A run gives the same files however it is split among threads, shards or attempts.

use super::*;

const RUN: &str = "balance --bot random terror-lord --seeds 4 --days 4 --against dear-mines.yaml";

fn files(sandbox: &Sandbox, folder: &str) -> [String; 6] {
    ["games.csv", "series.csv", "summary.json", "report.html", "games.jsonl", "plan.json"]
        .map(|name| sandbox.read(&format!("{folder}/{name}")))
}

fn sharded() -> Sandbox {
    let sandbox = Sandbox::new();
    (1..=3).for_each(|shard| _ = sandbox.exits(0, &format!("{RUN} --shard {shard}/3 --out {shard}")));
    sandbox
}

#[test]
fn jobs_and_shards_change_no_byte() {
    let sandbox = sharded();
    sandbox.exits(0, &format!("{RUN} --jobs 1 --out one"));
    sandbox.exits(0, &format!("{RUN} --jobs 5 --out five"));
    sandbox.exits(0, "merge 3 1 2 --out merged");
    assert!(files(&sandbox, "one") == files(&sandbox, "five") && files(&sandbox, "one") == files(&sandbox, "merged"));
}

#[test]
fn merge_refuses_missing_repeated_mismatched_and_unfinished_shards() {
    let sandbox = sharded();
    sandbox.exits(2, "merge 1 3 --out merged").assert_stderr_has("shards are missing: 2/3");
    sandbox.exits(2, "merge 1 2 3 1 --out merged").assert_stderr_has("shard 1/3 is given twice");
    sandbox.exits(0, &format!("{RUN} --shard 3/3 --first-seed 9 --out other"));
    sandbox.exits(2, "merge 1 2 other --out merged").assert_stderr_has("they differ in `firstSeed`");
    sandbox.write("3/games.jsonl", sandbox.read("3/games.jsonl").split_once('\n').unwrap().1);
    sandbox.exits(2, "merge 1 2 3 --out merged").assert_stderr_has("shard 3/3 lacks 1 of its games");
    assert!(!sandbox.path("merged").exists());
}

#[test]
fn an_interrupted_run_keeps_its_games_and_resumes() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, &format!("{RUN} --out whole"));
    sandbox.exits(0, &format!("{RUN} --out cut"));
    // As a crash leaves it: out of order, and in the middle of a line.
    let journal = sandbox.read("cut/games.jsonl");
    let lines: Vec<_> = journal.lines().collect();
    sandbox.write("cut/games.jsonl", format!("{}\n{}\n{}", lines[5], lines[0], &lines[1][..100]));

    sandbox.exits(2, &format!("{RUN} --first-seed 9 --out cut")).assert_stderr_has("another run, which is unfinished");
    let output = sandbox.exits(0, &format!("{RUN} --out cut"));
    output.assert_stderr_has("Of 32 games, 2 are already played");
    output.assert_stderr_has("Played 30 games");
    assert!(files(&sandbox, "cut") == files(&sandbox, "whole"));
}

#[test]
fn after_an_edit_only_the_edited_data_is_played_again() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, &format!("{RUN} --out out"));
    sandbox.write("dear-mines.yaml", "rooms: {crystal-mine: {cost: {crystals: 45}}}");
    sandbox.exits(0, &format!("{RUN} --out out")).assert_stderr_has("Played 8 games");
    sandbox.exits(0, &format!("{RUN} --out fresh")).assert_stderr_has("Played 16 games");
    assert!(files(&sandbox, "out") == files(&sandbox, "fresh"));
    // Games of another length, or with another measure, are other games.
    sandbox.exits(0, &format!("{RUN} --measure population.2 --out out")).assert_stderr_has("Played 16 games");
    sandbox
        .exits(0, &format!("{} --out fresh", RUN.replace("--days 4", "--days 3")))
        .assert_stderr_has("Played 16 games");
}

#[test]
fn a_baseline_is_reused_even_if_the_change_adds_a_resource() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "balance --bot terror-lord --seeds 3 --days 4 --out out");
    sandbox.write("dear-mines.yaml", "resources: {silk: {storage: 200}}");
    sandbox.exits(0, &format!("{RUN} --out out")).assert_stderr_has("Of 16 games, 3 are already played");
    sandbox.exits(0, &format!("{RUN} --out fresh"));
    assert!(files(&sandbox, "out") == files(&sandbox, "fresh"));
}

#[test]
fn a_damaged_game_record_is_refused_at_its_line() {
    let sandbox = sharded();
    sandbox.write("2/games.jsonl", sandbox.read("2/games.jsonl").replacen("\n{", "\n[", 1));
    sandbox.exits(2, "merge 1 2 3 --out merged").assert_stderr_has("games.jsonl:2:1");
}

#[test]
fn a_shard_with_no_games_is_still_valid() {
    let sandbox = Sandbox::new();
    (1..=2).for_each(|shard| {
        _ = sandbox.exits(0, &format!("balance --bot random --seeds 1 --days 1 --shard {shard}/2 --out {shard}"))
    });
    assert_eq!(sandbox.json("merge 1 2 --out merged")["games"], 1);
}
