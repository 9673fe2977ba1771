//! Logs under a changed price: `--patient`, and the first consequence in `diff`.

use serde_json::json;

use super::*;

/// Records a quiet game as `game.jsonl`. Its first command is on line 2.
fn recorded(ruleset: &str, setup: &str, commands: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("game.yaml", format!("ruleset: {ruleset}\nsetup: {{quiet: true, {setup}}}\ncommands: [{commands}]"));
    sandbox.exits(0, "replay game.yaml --record game.jsonl");
    sandbox
}

/// Replays the log patiently with a Mine of this price. The only income is the Altar's 5 Crystals each midnight.
fn with_mine_at(sandbox: &Sandbox, crystals: u32, patience: &str) -> Output {
    sandbox.exits(
        0,
        &format!("replay game.jsonl --events --set rooms.crystal-mine.cost.crystals={crystals} --patient {patience}"),
    )
}

#[track_caller]
fn assert_has(output: &Output, lines: &[&str]) {
    lines.iter().for_each(|line| assert!(output.out.contains(line), "{line}\n{}", output.out));
}

const MINE: &str = "{build: {kind: crystal-mine, at: [11, 8], as: mine}}, {connect: [altar, mine]}";

#[test]
fn a_dear_command_holds_back_only_what_depends_on_it() {
    let commands = format!(
        "{MINE}, {{dismiss: goblin-1}}, {{wait: 4h}}, {{assign: {{who: kobold-1, to: mine}}}}, \
         {{unassign: kobold-1}}, {{dismiss: goblin-2}}, {{wait: 1h}}"
    );
    // 155 Crystals are there at the first midnight, and a Mine takes at most 4 hours.
    let output = with_mine_at(&recorded("dungeon", "", &commands), 155, "30d");
    assert_has(&output, &["day 1 08:00  Goblin 1 is dismissed", "day 1 12:00  Goblin 2 is dismissed"]);
    assert_has(&output, &["day 2 00:00  Mine: construction begins", "day 2 00:00  a door opens", "Kobold 1 is idle"]);
    assert!(!output.out.contains("refused"), "{}", output.out);
}

#[test]
fn later_spending_waits_its_turn() {
    let commands = format!("{MINE}, {{dig: 2}}, {{wait: 1h}}");
    // Floor 2 costs 100 of the 150 Crystals, and so would put the Mine off by 20 days.
    let output = with_mine_at(&recorded("dungeon", "", &commands), 155, "2d");
    assert_has(&output, &["day 2 00:00  Mine: construction begins"]);
    output.assert_stderr_has("could not save up for line 4");
}

#[test]
fn a_price_that_is_never_met_is_given_up_and_the_game_goes_on() {
    let commands = format!("{MINE}, {{dig: 2}}, {{wait: 3d}}, {{dismiss: goblin-1}}");
    // No store holds 5000, so the Mine keeps nothing from the digging.
    let output = with_mine_at(&recorded("dungeon", "", &commands), 5000, "1d");
    assert_has(&output, &["day 1 08:00  Floor 2: digging begins", "day 4 08:00  Goblin 1 is dismissed"]);
    output.assert_stderr_has(
        "could not save up for line 2, day 2 08:00: needs 5000 Crystals, has 55; the command is {\"build\"",
    );
    output.assert_stderr_has("and line 3 waited behind it");
}

#[test]
fn a_waiting_building_keeps_its_crop_and_lets_a_later_purchase_supply_it() {
    let commands = "{build: {kind: zombie-plot, at: [0, 0], as: plot}}, {plant: {plot: plot, seed: shambler-seed}}, \
                    {wait: 2h}, {buy: {item: bones, count: 1}}, {wait: 1h}";
    let sandbox = recorded("farm", "cleared: true, time: {day: 1, hour: 8}", commands);
    let output = sandbox.exits(0, "replay game.jsonl --events --patient --set buildings.zombie-plot.cost.bones=11");
    assert_has(&output, &["day 1 10:00  Plot is placed", "day 1 10:00  Shambler Seed is planted in Plot"]);
}

#[test]
fn a_small_purchase_goes_ahead_of_a_large_one() {
    // The farm has 100 Dark Coins. Meat at 1 is less than a tenth of the 200 being saved, and 6 Bones at 4 are more.
    let commands = "{buy: {item: shambler-seed}}, {buy: {item: meat}}, {buy: {item: bones, count: 6}}, {wait: 1h}";
    let sandbox = recorded("farm", "cleared: true, time: {day: 1, hour: 8}", commands);
    let output =
        sandbox.exits(0, "replay game.jsonl --events --patient 1d --set shop.shambler-seed.cost.dark-coins=200");
    assert_has(&output, &["day 1 08:00  bought 1 Meat", "day 2 08:00  bought 6 Bones"]);
}

#[test]
fn patience_changes_nothing_under_the_same_data() {
    let sandbox = Sandbox::new();
    sandbox.copy("../examples/logs/farm", 1);
    for log in ["first-month.jsonl", "first-season.jsonl"] {
        let [plain, patient] = ["", " --patient"].map(|flag| sandbox.json(&format!("replay {log}{flag}")));
        assert_eq!((&patient["hash"], &patient["verified"]), (&plain["hash"], &json!(true)));
    }
}

#[test]
fn the_first_consequence_of_a_price_is_not_the_payment() {
    // The Mine and floor 2 take 130 of the 150 Crystals, so a Mine of 50 changes only the stock.
    let sandbox = recorded("dungeon", "", &format!("{MINE}, {{wait: 2h}}, {{dig: 2}}, {{wait: 1h}}"));
    let diff = |change: &str| {
        sandbox.write("change.yaml", format!("rooms: {{crystal-mine: {{{change}}}}}"));
        sandbox.exits(1, "diff game.jsonl --against change.yaml --json").json()
    };
    let [harmless, dear, quick] = ["cost: {crystals: 50}", "cost: {crystals: 51}", "buildTime: 30m"].map(diff);
    assert_eq!(json!([harmless["divergence"]["tick"], harmless["consequence"]]), json!([0, null]));
    assert_eq!([&dear["divergence"]["tick"], &dear["consequence"]["tick"]], [0, 120]);
    assert_eq!(dear["consequence"]["sides"][1]["events"], json!(["refused: needs 100 Crystals, has 99"]));
    assert_eq!(quick["consequence"]["sides"][1]["events"][0], "Mine: construction is done");
}
