//! What `balance` finds: outcomes, comparisons, sweeps, targets and replayed logs.

use serde_json::json;

use super::*;

const RUN: &str = "balance --bot terror-lord --seeds 8 --days 6 --out out";
const MINER: &str = "balance --patch miner.yaml --bot miner --seeds 8 --days 6 --out out";
const PRICE: &str = "rooms.crystal-mine.cost.crystals";

pub fn list(json: &Json) -> &[Json] {
    json.as_array().expect("it is a list")
}

pub fn shift<'a>(summary: &'a Json, measure: &str) -> &'a Json {
    list(&summary["comparison"]).iter().find(|it| it["measure"] == measure).expect(measure)
}

pub fn table(sandbox: &Sandbox) -> Vec<std::collections::BTreeMap<String, String>> {
    csv::Reader::from_path(sandbox.path("out/games.csv"))
        .expect("it is there")
        .deserialize()
        .map(|row| row.expect("it is a row"))
        .collect()
}

#[test]
fn each_row_is_the_game_that_play_plays() {
    let sandbox = Sandbox::new();
    let summary =
        sandbox.json("balance --bot random terror-lord --seeds 2 --first-seed 7 --days 5 --check-in 12h --out out");
    assert_eq!(summary, sandbox.read("out/summary.json").parse::<Json>().unwrap());
    let rows = table(&sandbox);
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| format!("{} {}", row["bot"], row["seed"]))),
        ["random 7", "random 8", "terror-lord 7", "terror-lord 8"]
    );
    for row in &rows {
        let game = sandbox.json(&format!("play --bot {} --seed {} --days 5 --check-in 12h", row["bot"], row["seed"]));
        assert_eq!([&game["hash"], &game["resources"]["gold"]], [&row["hash"], &row["stock.gold"]]);
    }
}

#[test]
fn data_against_itself_shows_no_difference() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init copy");
    let summary = sandbox.json(&format!("{RUN} --against copy"));
    assert!(list(&summary["comparison"]).len() > 100);
    let decided = list(&summary["comparison"]).iter().filter(|it| it["verdict"] != "same");
    assert_eq!(Vec::from_iter(decided), [&Json::Null; 0]);
}

#[test]
fn a_mine_at_twice_the_price_shows_a_difference() {
    let sandbox = Sandbox::with_miner();
    sandbox.write("dear.yaml", "rooms: {crystal-mine: {cost: {crystals: 60}}}");
    // The starting Crystals buy four Mines for 30 + 33 + 36 + 39, or two for 60 + 66.
    let summary = sandbox.json(&format!("{MINER} --against dear.yaml"));
    assert_eq!(shift(&summary, "spending.crystals.building")["verdict"], "lower");
    assert_eq!(shift(&summary, "income.crystals")["verdict"], "lower");
    assert_eq!(shift(&summary, "win")["verdict"], "same");
}

#[test]
fn of_a_real_edit_and_a_harmless_one_the_real_one_is_blamed() {
    let sandbox = Sandbox::new();
    sandbox.write("two.yaml", "rooms: {crystal-mine: {cost: {crystals: 60}}, breeding-pits: {cost: {food: 101}}}");
    let summary = sandbox.json(&format!("{RUN} --against two.yaml"));
    let causes = list(&shift(&summary, "income.crystals")["causes"]).iter().map(|it| json!([it["edit"], it["share"]]));
    assert_eq!(
        Json::from_iter(causes),
        json!([[format!("{PRICE}: 30 → 60"), 1.0], ["rooms.breeding-pits.cost.food: 100 → 101", 0.0], [null, 0.0]])
    );
}

#[test]
fn a_sweep_ranks_the_number_that_matters_first() {
    let sandbox = Sandbox::new();
    let sweep =
        "--set rooms.throne-room.cost.gold=300,600 --set rooms.crystal-mine.produces.crystals=5/hour,7/hour,10/hour";
    let summary = sandbox.json(&format!("{RUN} {sweep} --measure income.crystals"));
    assert_eq!(summary["games"], 8 * 2 * 3);
    let ranking = list(&summary["ranking"]).iter().map(|it| json!([it["path"], it["verdict"]]));
    assert_eq!(
        Json::from_iter(ranking),
        json!([["rooms.crystal-mine.produces.crystals", "higher"], ["rooms.throne-room.cost.gold", "same"]])
    );
}

#[test]
fn three_numbers_are_swept_one_at_a_time() {
    let sweep = format!("--set {PRICE}=30,60 --set study.perDay=20,10 --set living.spareBeds=4,5");
    assert_eq!(Sandbox::new().json(&format!("balance --bot random --seeds 1 --days 1 {sweep}"))["games"], 6);
}

#[test]
fn a_thousands_comma_is_not_taken_for_a_sweep() {
    Sandbox::new().exits(2, &format!("{RUN} --set {PRICE}=1,000")).assert_stderr_has("write 1000, not 1,000");
}

#[test]
fn a_missed_target_exits_1_and_a_met_one_0() {
    // Three Mines are begun at 08:00, 12:00 and 18:00 of day 1.
    let sandbox = Sandbox::with_miner();
    for (status, target) in [
        (0, "day.three-mines, atMost: 2, in: 100%"),
        (1, "Day.Three Mines, atLeast: 31, in: 80 %"),
        (1, "win, atLeast: 60%"),
    ] {
        sandbox.write("targets.yaml", format!("\u{feff}targets:\r\n  - {{measure: {target}}}\r\n"));
        let output = sandbox.exits(status, &format!("{MINER} --targets targets.yaml"));
        assert!(output.out.contains(&format!("Targets: {} of 1 met", 1 - status)), "{}", output.out);
    }
}

#[test]
fn bad_targets_are_refused_with_their_locations_before_any_game() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "targets.yaml",
        "targets:\n  - {measure: day.tier-22, atMost: 60}\n  - {measure: win, bots: [teror-lord]}\n",
    );
    let output = sandbox.exits(2, &format!("{RUN} --targets targets.yaml"));
    for words in
        ["targets.yaml:2:15", "did you mean `day.tier-2`?", "unknown bot `teror-lord`", "needs `atLeast` or `atMost`"]
    {
        output.assert_stderr_has(words);
    }
    assert!(!sandbox.path("out").exists());
}

#[test]
fn findings_name_what_was_not_used_and_their_commands_replay_it() {
    let sandbox = Sandbox::new();
    sandbox.write("idler.yaml", "bots:\n  idler:\n    priorities:\n      - dig: 2\n      - recruit: {kind: dragon}\n");
    let summary = sandbox.json("balance --bot idler --seeds 1 --days 70 --patch idler.yaml --out out");
    let findings = &summary["findings"];
    let origins = |key: &str| Vec::from_iter(list(&findings[key]).iter().map(|it| it["origin"].as_str().unwrap()));
    assert_eq!(origins("unfiredPriorities"), ["bots.idler.priorities.1"]);
    assert_eq!(findings["unfiredPriorities"][0]["place"], "idler.yaml:5");
    assert!(
        origins("unusedContent").contains(&"rooms.crystal-mine")
            && !origins("unusedContent").contains(&"inhabitants.goblin")
    );
    assert!(
        origins("unusedRules").contains(&"rooms.crystal-mine.rules.night-shift")
            && !origins("unusedRules").contains(&"rooms.altar.rules.lean-gift")
    );
    let diagnosis = &findings["stuck"][0]["diagnosis"];
    assert!(!list(&diagnosis["unmet"]).is_empty(), "{diagnosis}");
    assert_eq!(diagnosis["waits"][0]["origin"], "bots.idler.priorities.1");
    assert!(diagnosis["waits"][0]["reason"].as_str().unwrap().starts_with("is locked until"), "{diagnosis}");
    // Floor 2 takes two days.
    assert_eq!(findings["stuck"][0]["why"], "has not won, and finished nothing after day 3");

    let replay =
        |finding: &Json| sandbox.json(finding["replay"].as_str().unwrap().strip_prefix("blunderdark ").unwrap());
    assert_eq!(replay(&findings["stuck"][0])["hash"], table(&sandbox)[0]["hash"]);
    assert_eq!(replay(&findings["unusedContent"][0])["unused"]["content"], json!(origins("unusedContent")));
}

#[test]
fn until_decided_ends_a_game_at_its_bots_victory_or_at_a_defeat() {
    // A bot with no victory of its own stops at the first one. The Altar's Gold counts the days, from none.
    let milestone = |id, kind, gold| format!("{id}: {{{kind}: true, when: {{stock: {{gold: {{atLeast: {gold}}}}}}}}}");
    let days_played = |milestones: &[String], option: &str| {
        let sandbox = Sandbox::empty();
        let bots = "anyone: {priorities: [dig: 1]}, rich: {priorities: [dig: 1]}";
        sandbox.write("ends.yaml", format!("dungeon: {{bots: {{{bots}}}, milestones: {{{}}}}}", milestones.join(", ")));
        sandbox.write("quiet.yaml", "version: 2\nruleset: dungeon\nsetup: {quiet: true}");
        let run = "balance --patch ends.yaml --from quiet.yaml --bot anyone rich --seeds 1 --days 9 --out out";
        sandbox.exits(0, &format!("{run}{option}"));
        Vec::from_iter(table(&sandbox).iter().map(|row| row["stock.gold"].clone()))
    };
    let wins = [milestone("thrifty", "victory", 2), milestone("rich", "victory", 5)];
    assert_eq!(days_played(&wins, ""), ["9", "9"]);
    assert_eq!(days_played(&wins, " --until-decided"), ["2", "5"]);
    assert_eq!(days_played(&[milestone("robbed", "defeat", 3)], " --until-decided"), ["3", "3"]);
    Sandbox::new()
        .exits(2, "balance --logs first-month.jsonl --until-decided")
        .assert_stderr_has("cannot be used with");
}

/// Two logs: one builds a Mine at once, and the other only waits.
fn with_logs() -> Sandbox {
    let sandbox = Sandbox::new();
    for (log, first) in [("=builder", "{build: {kind: crystal-mine, at: [0, 0]}}"), ("idler", "{wait: 0}")] {
        sandbox
            .write("game.yaml", format!("ruleset: dungeon\nsetup: {{quiet: true}}\ncommands: [{first}, {{wait: 2d}}]"));
        sandbox.exits(0, &format!("replay game.yaml --record games/{log}.jsonl"));
    }
    sandbox.write("dear.yaml", "rooms: {crystal-mine: {cost: {crystals: 180}}}");
    sandbox
}

#[test]
fn logs_show_their_first_divergence_and_what_is_newly_refused() {
    let summary = with_logs().json("balance --logs games --against dear.yaml --out out");
    let [before, after, _, idler] = list(&summary["logs"]) else { panic!("{summary}") };
    assert_eq!(after["refused"], json!(["line 2, day 1 08:00: needs 180 Crystals, has 150"]));
    assert!(after["divergence"].as_str().unwrap().starts_with("line 2, day 1 08:00: "), "{after}");
    assert_eq!([&before["stocks"]["crystals"]["2"], &after["stocks"]["crystals"]["2"]], [130.0, 160.0]);
    assert!(idler["divergence"].is_null() && idler["newlyRefused"] == 0.0, "{idler}");
}

#[test]
fn a_patient_player_runs_late_or_gets_stuck() {
    // 30 more Crystals are six of the Altar's gifts: 5 days and 16 hours.
    let sandbox = with_logs();
    let after = |patience| {
        sandbox.json(&format!("balance --logs games --patch dear.yaml --patient {patience} --out out"))["logs"][1]
            .clone()
    };
    assert_eq!(json!([after("30d")["daysLate"], after("30d")["stuck"]]), json!([5.666666, null]));
    let stuck = "could not save up for line 2, day 2 08:00: needs 180 Crystals, has 155; the command is {\"build\":";
    assert!(after("1d")["stuck"].as_str().unwrap().starts_with(stuck));
}

#[test]
fn what_users_name_stays_text_in_the_spreadsheet_the_page_and_a_command() {
    let sandbox = with_logs();
    fs::rename(sandbox.path("games/=builder.jsonl"), sandbox.path("=<img&$(x)>.jsonl")).unwrap();
    let summary = sandbox.json("balance --logs =<img&$(x)>.jsonl --against dear.yaml --out out");
    assert_eq!(table(&sandbox)[0]["log"], "'=<img&$(x)>.jsonl");
    assert_eq!(summary["logs"][1]["replay"], "blunderdark replay '=<img&$(x)>.jsonl' --patch dear.yaml");
    let page = sandbox.read("out/report.html");
    assert!(page.contains("=&lt;img&amp;$(x)&gt;.jsonl") && !page.contains("<img&"));
    assert!(page.contains("<img alt=") && !page.contains("://") && !page.contains("<script"));
}

#[cfg(unix)]
#[test]
fn no_output_has_raw_escape_codes_from_a_name() {
    let (sandbox, name) = (with_logs(), "a\u{1b}[2J\u{9b}31m\u{7f}.jsonl");
    fs::rename(sandbox.path("games/idler.jsonl"), sandbox.path(name)).unwrap();
    sandbox.write("targets.yaml", r#"targets: [{name: "red\e[31m\x9b", measure: win, atMost: 100%}]"#);
    sandbox.write("named.yaml", r#"rooms: {crystal-mine: {description: "red\e[31m\x9b"}}"#);
    let output =
        sandbox.exits(0, &format!("balance --logs {name} --against dear.yaml --targets targets.yaml --out out --json"));
    sandbox.exits(0, "compile --patch named.yaml -o out/data.json");
    let printed = sandbox.exits(0, "compile --patch named.yaml").out;

    let files = fs::read_dir(sandbox.path("out")).unwrap().map(|it| fs::read_to_string(it.unwrap().path()).unwrap());
    let texts = Vec::from_iter(files.chain([output.out.clone(), output.err.clone(), printed]));
    assert_eq!(texts.len(), 10);
    for text in texts {
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:.200}");
    }
    // JSON has escapes of its own, and so keeps the name.
    assert_eq!(output.json()["logs"][0]["log"], name);
    assert_eq!(table(&sandbox)[0]["log"], "a\u{fffd}[2J\u{fffd}31m\u{fffd}.jsonl");
    assert!(sandbox.read("out/report.html").contains("red\u{fffd}[31m\u{fffd}"));
    sandbox.exits(0, "check out/data.json");
}
