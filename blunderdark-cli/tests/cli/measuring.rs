//! What `balance` can measure, and its daily series.

use super::{balancing::table, *};

fn text(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// The values of one measure in `series.csv`, as `day=value`.
fn series(sandbox: &Sandbox, measure: &str) -> Vec<String> {
    let csv = sandbox.read("out/series.csv");
    assert!(csv.starts_with("player,seed,version,day,measure,value\n"));
    let rows = csv.lines().map(|line| Vec::from_iter(line.split(',')));
    rows.filter(|row| row[4] == measure).map(|row| format!("{}={}", row[3], row[5])).collect()
}

#[test]
fn any_number_of_a_game_is_a_measure_on_any_day() {
    let sandbox = Sandbox::empty();
    sandbox
        .exits(0, "balance --bot warlord --seeds 1 --days 6 --measure Level.3 --series stock.experience.3 --out out");
    let (row, game) = (&table(&sandbox)[0], |days| sandbox.json(&format!("play --bot warlord --days {days} --events")));
    let (early, last) = (game(3), game(6));
    assert_eq!([&row["level.3"], &row["level"]], [&text(&early["level"]), &text(&last["level"])]);
    assert_eq!(row["stock.experience.3"], text(&early["resources"]["experience"]));
    assert_eq!(row["horde.active"], text(&last["horde"]["active"]));
    assert_eq!(row["zombies.count"], last["zombies"].as_array().unwrap().len().to_string());

    let battles = Vec::from_iter(last["events"].as_array().unwrap().iter().filter(|it| it["event"] == "battle-ended"));
    assert!(!battles.is_empty());
    assert_eq!(row["events.battle-ended"], battles.len().to_string());
    assert_eq!(
        row["events.battle-ended.slain"],
        battles.iter().map(|it| it["slain"].as_u64().unwrap()).sum::<u64>().to_string()
    );
    let levels = series(&sandbox, "level");
    assert_eq!((levels.len(), &levels[3]), (7, &format!("3={}", early["level"])));
}

#[test]
fn an_idle_dungeon_gains_the_altars_five_crystals_a_day() {
    let sandbox = Sandbox::empty();
    sandbox.write("idle.yaml", "bots: {idler: {priorities: [recruit: {kind: dragon}]}}");
    sandbox.write("quiet.yaml", "ruleset: dungeon\nsetup: {quiet: true}\ncommands: []");
    // 41 days are sampled every third, which leaves out day 4.
    sandbox.write("targets.yaml", "targets: [{measure: income.crystals.room:altar.4, atLeast: 20, atMost: 20}]");
    let run = "balance --bot idler --patch idle.yaml --from quiet.yaml --seeds 1 --days 41 --out out";
    let summary = sandbox.json(&format!("{run} --targets targets.yaml --series stock.weapons"));
    assert_eq!(series(&sandbox, "income.crystals.room:altar")[..3], ["0=0", "1=5", "2=10"]);
    assert_eq!(series(&sandbox, "stock.crystals").len(), 42);
    assert_eq!(series(&sandbox, "stock.weapons")[41], "41=0");
    assert!(summary["findings"]["unspent"].as_array().unwrap().iter().any(|it| it["what"] == "crystals"));

    let output = sandbox.exits(0, &format!("{run} --measure income.crystals.altar"));
    output.assert_stderr_has(
        "no game had any `income.crystals.altar`, so it counts as 0; did you mean `income.crystals.room:altar`?",
    );
}

#[test]
fn the_overflow_share_is_the_part_of_the_income_that_found_no_room() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "marble.yaml",
        "dungeon:
           bots: [{id: idle, priorities: [dig: 1]}]
           resources: {marble: {storage: 12}, silk: {storage: 12}}
           rules: {trickle: {on: {every: 1h}, do: [{gain: {marble: 1}}]}}",
    );
    let measures = ["overflow-share.marble", "overflow-share.marble.1", "overflow-share.silk"];
    let run = "balance --patch marble.yaml --bot idle --seeds 1 --days 2 --out out";
    sandbox.exits(0, &measures.iter().fold(run.to_string(), |run, it| run + " --series " + it));
    // The store holds 12: of 48 in two days, and of 24 in one. No Silk comes in, so none is lost.
    let row = &table(&sandbox)[0];
    assert_eq!(measures.map(|it| row[it].as_str()), ["0.75", "0.5", "0"]);
    sandbox
        .exits(2, &format!("{run} --measure overflow-share.marbel"))
        .assert_stderr_has("did you mean `overflow-share.marble`?");
}

#[test]
fn a_wrong_measure_is_refused_with_advice() {
    let sandbox = Sandbox::empty();
    for (measure, advice) in [
        ("horde.activ", "did you mean `horde.active`?"),
        ("stock.experienc.2", "did you mean `stock.experience`?"),
        ("events.battle-endd", "did you mean `events.battle-ended`?"),
        ("zombies", "`zombies.count`"),
        ("level.6", "the games end after day 5"),
        ("victory-day.3", "takes no day"),
    ] {
        sandbox.exits(2, &format!("balance --bot farmer --days 5 --measure {measure}")).assert_stderr_has(advice);
    }
}

#[test]
fn the_report_draws_flows_and_unlocks_and_finds_overflow() {
    let sandbox = Sandbox::with_miner();
    // Four Mines fill a store of 1,000 Crystals more than once in ten days.
    let summary = sandbox.json("balance --pace brisk --patch miner.yaml --bot miner --seeds 1 --days 10 --out out");
    assert_eq!(summary["findings"]["overflow"][0]["what"], "crystals");
    let page = sandbox.read("out/report.html");
    for part in [
        r#"alt="miner: flow of crystals""#,
        r#"class="asset used" title="rooms.crystal-mine""#,
        r#"class="asset unused" title="rooms.throne-room""#,
        r#"class="milestone used" title="milestones.three-mines""#,
    ] {
        assert!(page.contains(part), "{part}");
    }
}
