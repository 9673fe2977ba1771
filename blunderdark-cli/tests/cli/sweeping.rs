//! Sweeps over ranges and factors, of games and of battles.

use serde_json::json;

use super::{balancing::list, *};

#[test]
fn a_range_of_factors_scales_every_room() {
    let sandbox = Sandbox::empty();
    sandbox
        .write("miner.yaml", "bots: {miner: {priorities: [build: {kind: crystal-mine}, connect: {not: {is: altar}}]}}");
    let run = "balance --bot miner --patch miner.yaml --seeds 1 --days 1 --measure spending.crystals.building";
    let summary = sandbox.json(&format!("{run} --set rooms.*.cost=*0.5..*2#3"));
    let spent = list(&summary["groups"])
        .iter()
        .map(|it| json!([it["version"], it["measures"]["spending.crystals.building"]["mean"]["value"]]));
    // The first Mine costs 30.
    assert_eq!(
        Json::from_iter(spent),
        json!([["rooms.*.cost=*0.5", 15.0], ["rooms.*.cost=*1", 30.0], ["rooms.*.cost=*2", 60.0]])
    );
    sandbox.exits(2, &format!("{run} --set rooms.*.cost=*1..2")).assert_stderr_has("or both be factors");
}

#[test]
fn a_swept_number_that_changes_nothing_is_a_finding() {
    let sweep = "--set rooms.throne-room.cost.gold=300..600#2 --set rooms.crystal-mine.cost.crystals=30..40:10";
    let summary = Sandbox::empty().json(&format!("balance --bot terror-lord --seeds 1 --days 2 {sweep}"));
    let found = list(&summary["findings"]["noEffect"]).iter().map(|it| json!([it["what"], it["why"]]));
    assert_eq!(
        Json::from_iter(found),
        json!([
            ["rooms.throne-room.cost.gold", "no game differs between its values"],
            ["rooms.crystal-mine.cost.crystals", "games differ, but victory-day is the same in each"]
        ])
    );
}

#[test]
fn a_sweep_past_a_bots_own_threshold_says_so() {
    // The bot sells Crystals only while it has less than 400 Gold.
    let sandbox = Sandbox::empty();
    sandbox.write(
        "seller.yaml",
        "bots:
           seller:
             priorities:
               - {use: sell-crystals, if: {stock: {crystals: {above: 600}, gold: {below: 400}}}}
               - build: {kind: crystal-mine, upTo: 4, beside: crystal-mine}
               - connect: {not: {is: altar}}
               - staff: {rooms: crystal-mine, with: [kobold, goblin]}
               - {upgrade: {to: greater-monument}, save: true}",
    );
    let sweep = "--set rooms.altar.upgradeCosts.0.gold=25..1000#2 --measure day.tier-2";
    let summary =
        sandbox.json(&format!("balance --pace brisk --patch seller.yaml --bot seller --seeds 2 --days 60 {sweep}"));
    let [found] = list(&summary["findings"]["thresholds"]) else { panic!("{}", summary["findings"]["thresholds"]) };
    assert_eq!(found["versions"], json!(["rooms.altar.upgradeCosts.0.gold=1000"]));
    assert!(found["what"].as_str().unwrap().starts_with("seller.yaml:4"), "{found}");
    for words in ["`use sell-crystals`", "400 gold", "`search`"] {
        assert!(found["why"].as_str().unwrap().contains(words), "{found}");
    }
}

#[test]
fn each_squad_fights_alone_under_each_swept_value() {
    let sandbox = Sandbox::empty();
    let squads = "--squad 1~runner --squad 6~brute~gold~5,~3~lich";
    let summary =
        sandbox.json(&format!("balance --target marketon {squads} --seeds 2 --set zombies.runner.combat=*1..*20#2"));
    let found = list(&summary["matchups"]).iter().map(|it| json!([it["label"], it["wins"]["value"]]));
    let strong = json!(["6 brute gold 5, 3 lich", 1.0]);
    assert_eq!(Json::from_iter(found), json!([["1 runner", 0.0], strong, ["1 runner", 1.0], strong]));
}

#[test]
fn a_star_makes_a_squad_of_each_kind() {
    let sandbox = Sandbox::empty();
    let kinds = list(&sandbox.exits(0, "compile").json()["farm"]["zombies"]).len();
    let text = sandbox.exits(0, "balance --target millbrook marketon --squad 2~* --seeds 1 --out out").out;
    assert_eq!(text.lines().filter(|line| line.starts_with("  2 ") && line.matches('%').count() == 3).count(), kinds);
    assert!(sandbox.read("out/report.html").contains(r#"<img alt="Battles won""#));
}
