//! `shrink` keeps to its time budget, and `diff` notices a name that only one game has used. No test here reads a real
//! clock.

use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm, replay::Case, step};
use blunderdark_data::{Scenario, Symptom};

use super::*;

fn case<R: Ruleset>(commands: &str) -> Case<R> {
    let yaml = format!("ruleset: {}\nsetup: {{quiet: true}}\ncommands: [{commands}]", R::NAME);
    Scenario::<R>::parse("game.yaml", &yaml, blunderdark_gamedata::content::<R>()).expect("it is a scenario").case()
}

/// Searches for a symptom that never appears, with a clock that runs out after `budget` checks. Returns the number of
/// checks.
fn clock_checks<R: Ruleset>(symptom: &Symptom, wait: &str, budget: u32) -> u32 {
    let mut clock_checks = 0;
    let found = symptom.find(case::<R>(&format!("{{wait: {wait}}}")), || {
        clock_checks += 1;
        clock_checks <= budget
    });
    assert!(found.is_none());
    clock_checks
}

#[test]
fn a_search_checks_the_clock_within_a_long_wait_and_stops_when_time_is_up() {
    fn test<R: Ruleset>() {
        let never = Symptom::condition::<R>("never", "tick: {below: 0}").expect("it is a condition");
        for (symptom, wait, least) in
            [(Symptom::broken_invariant(), "5d", 5), (never, "5d", 5), (Symptom::unlike_the_reference(), "600", 10)]
        {
            assert!(clock_checks::<R>(&symptom, wait, u32::MAX) >= least, "{symptom}");
            assert_eq!(clock_checks::<R>(&symptom, "36500d", 3), 4, "{symptom}");
        }
    }
    test::<Dungeon>();
    test::<Farm>();
}

#[test]
fn an_attempt_that_time_cuts_short_is_not_taken_for_a_result() {
    let symptom = Symptom::condition::<Dungeon>("late", "tick: {atLeast: 4320}").unwrap();
    for budget in 0..40 {
        let mut clock_checks = 0;
        let least = symptom.reduce(case::<Dungeon>("{wait: 2d}, {dismiss: goblin-1}, {wait: 9d}"), || {
            clock_checks += 1;
            clock_checks <= budget
        });
        assert_eq!(clock_checks, budget + 1);
        assert!(step(least.begin(), least.commands()).tick().0 >= 4320);
    }
}

#[test]
fn the_budget_of_shrink_covers_the_search_for_a_failure() {
    let sandbox = Sandbox::new();
    for options in ["", " --reference", " --when resources.gold:~{below:~0}"] {
        sandbox
            .exits(2, &format!("shrink eternal-empire.jsonl --seconds 0{options}"))
            .assert_stderr_has("time ran out before anything");
    }
    sandbox.write("game.yaml", "ruleset: dungeon\ncommands: [{wait: 1h}, {expect: {tick: 0}}]");
    assert_eq!(sandbox.json("shrink game.yaml --seconds 0")["least"], false);
}

/// Builds and cancels a mine under each of these names.
fn builds(names: [&str; 3]) -> String {
    names
        .map(|name| format!("{{build: {{kind: crystal-mine, at: [0, 0], as: {name}}}}}, {{cancel: {name}}}"))
        .join(", ")
}

#[test]
fn diff_still_finds_games_that_differ_only_in_a_name() {
    let sandbox = Sandbox::empty();
    for (game, names) in [("one", ["a", "b", "c"]), ("other", ["a", "x", "c"])] {
        sandbox.write(&format!("{game}.yaml"), format!("ruleset: dungeon\ncommands: [{}]", builds(names)));
        sandbox.exits(0, &format!("replay {game}.yaml --record {game}.jsonl --save {game}.save"));
    }
    assert_eq!(sandbox.exits(1, "diff one.jsonl other.jsonl --json").json()["divergence"]["sides"][0]["line"], 4);
    sandbox.exits(1, "diff one.save other.save");
}
