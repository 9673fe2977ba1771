//! `tune`, on a mod whose numbers can be worked out by hand.

use crate::Sandbox;

/// After one day the stock of Marble is `start + 24 x trickle + gift`, which is 10 + 24 + 5.
const MARBLE: &str = "dungeon:
  bots: [{id: idle, priorities: [dig: 1]}]
  resources: {marble: {start: 10}}
  rules:
    trickle: {on: {every: 1h}, do: [{gain: {marble: 1}}]}
    gift: {on: {every: 1d}, do: [{gain: {marble: 5}}]}
";
const TUNE: &str = "tune --patch marble.yaml --bot idle --days 1 --seeds 2 --targets targets.yaml";
const START: &str = "resources.marble.start=0..40";
const TRICKLE: &str = "rules.trickle.do.0.gain.marble=0..10";
const GIFT: &str = "rules.gift.do.0.gain.marble=0..40";

fn sandbox(targets: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("marble.yaml", MARBLE);
    sandbox.write("targets.yaml", format!("targets: [{targets}]"));
    sandbox
}

#[test]
fn of_three_free_numbers_the_one_that_needs_the_least_change_is_moved() {
    let sandbox = sandbox("{measure: stock.marble, atLeast: 87, atMost: 100}");
    let tuned = sandbox.json(&format!("{TUNE} --trials 70 --vary {START} {TRICKLE} {GIFT}"));
    // 48 more takes a trickle of 3, which is 200% more. Any of it from the start or the gift would be a larger change.
    let values = Vec::from_iter(tuned["settings"].as_array().unwrap().iter().map(|it| it["to"].as_str().unwrap()));
    assert_eq!(values, ["10", "3", "5"], "{tuned:#}");
    assert_eq!([&tuned["before"][0]["found"]["value"], &tuned["targets"][0]["found"]["value"]], [39.0, 87.0]);
    let balance = "balance --patch marble.yaml --bot idle --days 1 --seeds 2 --targets targets.yaml";
    sandbox.exits(1, balance);
    sandbox.exits(0, &format!("{balance} --patch tune/patch.yaml"));
}

#[test]
fn a_factor_is_written_as_a_patch_that_loads() {
    let sandbox = sandbox("{measure: stock.marble, atLeast: 68}");
    let tuned = sandbox.json(&format!("{TUNE} --trials 30 --vary rules.trickle.do.*.gain.*=*1..*2.3"));
    assert_eq!(tuned["settings"][0]["to"], "*2.21", "24 x 2.21 + 15 is the first to pass 68");
    sandbox.exits(
        0,
        "balance --patch marble.yaml --patch tune/patch.yaml --bot idle --days 1 --seeds 1 --targets targets.yaml",
    );
}

#[test]
fn targets_that_conflict_are_named_and_so_is_one_that_is_out_of_reach() {
    let sandbox = sandbox(
        "{measure: stock.marble, atLeast: 60}, {measure: win, atMost: 0}, {measure: stock.marble.0, atMost: 20},
         {measure: income.marble, atLeast: 1000}",
    );
    let output = sandbox.exits(1, &format!("{TUNE} --trials 12 --vary {START} --json"));
    // 60 needs a start of 31, and the start adds nothing to the income.
    assert_eq!(output.json()["conflicts"], serde_json::json!([[3], [0, 2]]));
    assert!(sandbox.read("tune/patch.yaml").contains("These targets conflict"));
}

#[test]
fn a_bad_range_is_refused_with_its_cause() {
    let sandbox = sandbox("{measure: stock.marble, atLeast: 1}");
    for (vary, message) in [
        ("resources.marble.start=5", "write PATH=LOW..HIGH"),
        ("resources.marbel.start=1..5", "did you mean `marble`?"),
        ("rooms.*.cost.crystals=1..5", "write the range as factors"),
        ("resources.marble.start=1..5 resources.marble.start=2..6", "one number twice"),
    ] {
        sandbox.exits(2, &format!("{TUNE} --vary {vary}")).assert_stderr_has(message);
    }
}
