//! `shrink` keeps to its budget, and `diff` tells games apart by a name that is used up. No test here reads a clock.

use blunderdark_core::{Ruleset, dungeon::Dungeon, farm::Farm, replay::Case, step};
use blunderdark_data::{Scenario, Symptom};

use super::*;

fn case<R: Ruleset>(commands: &str) -> Case<R> {
    let yaml = format!("ruleset: {}\nsetup: {{quiet: true}}\ncommands: [{commands}]", R::NAME);
    Scenario::<R>::parse("game.yaml", &yaml, blunderdark_gamedata::content::<R>()).expect("it is a scenario").case()
}

/// Searches a game in vain with a clock that runs out after so many looks. Gives how often it was looked at.
fn looks<R: Ruleset>(symptom: &Symptom, wait: &str, budget: u32) -> u32 {
    let mut looks = 0;
    let found = symptom.find(case::<R>(&format!("{{wait: {wait}}}")), || {
        looks += 1;
        looks <= budget
    });
    assert!(found.is_none());
    looks
}

#[test]
fn a_search_looks_at_the_clock_within_a_long_wait_and_stops_at_the_first_no() {
    fn test<R: Ruleset>() {
        let never = Symptom::condition::<R>("never", "tick: {below: 0}").expect("it is a condition");
        for (symptom, wait, least) in
            [(Symptom::broken_invariant(), "5d", 5), (never, "5d", 5), (Symptom::unlike_the_reference(), "600", 10)]
        {
            assert!(looks::<R>(&symptom, wait, u32::MAX) >= least, "{symptom}");
            assert_eq!(looks::<R>(&symptom, "36500d", 3), 4, "{symptom}");
        }
    }
    test::<Dungeon>();
    test::<Farm>();
}

#[test]
fn a_trial_that_time_cuts_short_is_not_taken_for_a_result() {
    let symptom = Symptom::condition::<Dungeon>("late", "tick: {atLeast: 4320}").unwrap();
    for budget in 0..40 {
        let mut looks = 0;
        let least = symptom.reduce(case::<Dungeon>("{wait: 2d}, {dismiss: goblin-1}, {wait: 9d}"), || {
            looks += 1;
            looks <= budget
        });
        assert_eq!(looks, budget + 1);
        assert!(step(least.begin(), least.commands()).tick().0 >= 4320);
    }
}

#[test]
fn the_budget_of_shrink_covers_the_search_for_a_failure() {
    let desk = Desk::new();
    for options in ["", " --reference", " --when resources.gold:~{below:~0}"] {
        desk.exits(2, &format!("shrink eternal-empire.jsonl --seconds 0{options}"))
            .complains("time ran out before anything");
    }
    desk.write("game.yaml", "ruleset: dungeon\ncommands: [{wait: 1h}, {expect: {tick: 0}}]");
    assert_eq!(desk.json("shrink game.yaml --seconds 0")["least"], false);
}

/// Builds and cancels a mine under each of these names.
fn builds(names: [&str; 3]) -> String {
    names
        .map(|name| format!("{{build: {{kind: crystal-mine, at: [0, 0], as: {name}}}}}, {{cancel: {name}}}"))
        .join(", ")
}

#[test]
fn diff_still_finds_games_that_differ_only_in_a_name() {
    let desk = Desk::empty();
    for (game, names) in [("one", ["a", "b", "c"]), ("other", ["a", "x", "c"])] {
        desk.write(&format!("{game}.yaml"), format!("ruleset: dungeon\ncommands: [{}]", builds(names)));
        desk.exits(0, &format!("replay {game}.yaml --record {game}.jsonl --save {game}.save"));
    }
    assert_eq!(desk.exits(1, "diff one.jsonl other.jsonl --json").json()["divergence"]["sides"][0]["line"], 4);
    desk.exits(1, "diff one.save other.save");
}
