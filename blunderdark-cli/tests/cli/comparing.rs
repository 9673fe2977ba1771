//! How `balance --against` explains a change.

use serde_json::json;

use super::{
    balancing::{list, shift},
    *,
};

const RUN: &str = "balance --pace brisk --patch miner.yaml --bot miner --days 3 --against change.yaml --out out";

#[test]
fn the_report_leads_with_the_edit_its_largest_shift_and_its_source() {
    let sandbox = Sandbox::with_miner();
    sandbox.write("change.yaml", "rooms: {crystal-mine: {produces: {gold: 100/hour}}}");
    let text = sandbox.exits(0, &format!("{RUN} --seeds 8")).out;
    let titles =
        ["Edits: 1", "rooms.crystal-mine.produces.gold: added", "What changed", "Where it came from", "Outcomes"];
    assert!(titles.map(|title| text.find(title).expect(title)).is_sorted(), "{text}");

    let summary: Json = sandbox.read("out/summary.json").parse().unwrap();
    let rows =
        text.lines().skip_while(|it| !it.starts_with("What changed")).skip(2).take_while(|it| it.contains("miner"));
    let sizes =
        Vec::from_iter(rows.map(|row| shift(&summary, row.split_whitespace().nth(1).unwrap())["size"].as_f64()));
    assert!(sizes.len() > 2 && sizes.iter().rev().is_sorted(), "{text}");
    let source = &summary["sources"][0];
    assert_eq!(
        json!([source["source"], source["edited"], source["lines"][0]["resource"]]),
        json!(["room:crystal-mine", true, "gold"])
    );
}

#[test]
fn three_seeds_are_too_few_and_a_rate_stays_a_rate() {
    let sandbox = Sandbox::with_miner();
    sandbox.write("change.yaml", "rooms: {crystal-mine: {cost: {crystals: 900}}}");
    let text = sandbox.exits(0, &format!("{RUN} --seeds 3")).out;
    assert!(text.contains("a verdict takes at least six seeds, and this run has only 3"), "{text}");
    let summary: Json = sandbox.read("out/summary.json").parse().unwrap();
    // Each Wilson interval reaches 3.8415 / 6.8415 inwards, and the two add as squares.
    let found = &shift(&summary, "reached.three-mines")["shift"];
    assert_eq!([&found["value"], &found["low"]], [-1.0, -1.0]);
    assert!((found["high"].as_f64().unwrap() - (0.5615 * 2f64.sqrt() - 1.0)).abs() < 1e-3, "{found}");
}

#[test]
fn edits_that_need_each_other_are_blamed_together_and_an_idle_one_is_a_finding() {
    let sandbox = Sandbox::with_miner();
    let silk = "resources: {silk: {storage: 200}}\nrules: {spin: {on: {every: 1h}, do: [gain: {silk: 1}]}}";
    sandbox.write("change.yaml", format!("{silk}\nrooms: {{breeding-pits: {{cost: {{food: 101}}}}}}"));
    let output = sandbox.exits(0, &format!("{RUN} --seeds 6 --json"));
    assert!(!output.err.contains("warning"), "{}", output.err);
    let (summary, idle) = (output.json(), "rooms.breeding-pits.cost.food: 100 → 101");
    let causes =
        list(&shift(&summary, "income.silk")["causes"]).iter().map(|it| json!([it["edit"], it["shift"]["value"]]));
    // One an hour for three days is 72.
    assert_eq!(
        Json::from_iter(causes),
        json!([["resources.silk: added + rules.spin: added", 72.0], [idle, 0.0], [null, 0.0]])
    );
    assert_eq!(Vec::from_iter(list(&summary["findings"]["noEffect"]).iter().map(|it| &it["what"])), [idle]);
}
