//! How the games of 0.1 continue under their own data. The snapshots began as what 0.1 printed.
//!
//! A change to a format must leave these results as they are. Only a deliberate change to the rules may alter them.

use blunderdark_core::{
    Span,
    dungeon::Dungeon,
    farm::{
        Command, Farm,
        league::{LeagueError, Receipt, Snapshot, Squad, raid},
    },
    step,
};

use super::*;

/// The time, the stocks, the last fight and who is left, a line for each.
fn outline(report: &Json) -> String {
    let text = |value: &Json| value.to_string().replace('"', "").replace(',', ", ").replace(':', ": ");
    let each = |list: &str, keys: &[&str]| {
        let item = |it: &Json| Vec::from_iter(keys.iter().map(|&key| text(&it[key]))).join(" ");
        format!(
            "{list} ({}): {}",
            keys.join(", "),
            Vec::from_iter(report[list].as_array().into_iter().flatten().map(item)).join(", ")
        )
    };
    let stocks = |key: &str| {
        let held = report[key].as_object().into_iter().flatten().filter(|(_, amount)| *amount != "0");
        format!("{key}: {}", Vec::from_iter(held.map(|(id, amount)| format!("{id} {}", text(amount)))).join(", "))
    };
    let whole = |key: &str| format!("{key}: {}", text(&report[key]));
    let mut lines = vec![whole("tick"), stocks("resources"), each("omens", &["id", "left"])];
    if report["ruleset"] == "farm" {
        let battle = ["target", "won", "beats", "losses", "slain", "waves", "loot"]
            .map(|key| format!("{key} {}", text(&report["lastBattle"][key])));
        lines.extend([whole("weather"), whole("research"), format!("lastBattle: {}", battle.join(", "))]);
        lines.push(each("zombies", &["name", "kind", "experience", "wounds", "mutations"]));
    } else {
        lines.extend([stocks("reputation"), stocks("tallies"), whole("researched"), whole("lastInvasion")]);
        lines.extend([
            each("prisoners", &["name"]),
            each("rooms", &["name", "damage"]),
            each("inhabitants", &["name", "wounds"]),
        ]);
    }
    lines.join("\n")
}

/// `fight` is a wait that is long enough to end any fight.
fn go_on<R: Ruleset>(fight: &str, saves: &[&'static str]) {
    let future = |game: &R| {
        let after = |time: &str| {
            let wait = R::wait(time.parse::<Span>().expect("it is a time").in_ticks(R::TICKS_PER_MINUTE));
            format!("# After a wait of {time}\n{}", outline(&report_of(&step(game.clone(), &[wait]))))
        };
        [fight, "10d"].map(after).join("\n\n")
    };
    for (save, content) in with_own_content::<R>(saves) {
        let compact = format!("{save}.save");
        let expected = future(&load(&content, &compact));
        insta::assert_snapshot!(compact.replace(['/', '.'], "-"), expected, &compact);
        for file in forms(save) {
            let game = load::<R>(&content, &file);
            assert_eq!(future(&game), expected, "{file}");
            for again in saved_again(&game) {
                assert_eq!(future(&again), expected, "{file}, saved again");
            }
        }
    }
}

#[test]
fn dungeons_end_their_fights_and_pass_ten_days_as_they_did() {
    go_on::<Dungeon>("2h", &DUNGEONS);
}

#[test]
fn farms_end_their_fights_and_pass_ten_days_as_they_did() {
    go_on::<Farm>("0", &FARMS);
}

/// The games that the present rules decide differently from 0.1: by how invaders march, by each holder of a rule rolling
/// its own dice, and by refusing awards that have no proof and receipts of raids in lanes.
const REFOUGHT: [&str; 4] = ["dungeon/invasion", "dungeon/late", "farm/busy", "farm/raided"];

#[test]
fn logs_and_scenarios_lead_to_the_saves_that_were_made_of_them() {
    let sandbox = version_1();
    let saves = DUNGEONS.into_iter().chain(FARMS).filter(|&it| it != "siege" && it != PATCHED[0]);
    let files = saves.flat_map(|save| ["yaml", "jsonl"].map(|kind| (save, format!("{save}.{kind}"))));
    let (saves, files): (Vec<_>, Vec<_>) = files.filter(|(_, file)| fixture(file).exists()).unzip();
    for ((save, file), report) in saves.iter().zip(&files).zip(replay_all(&sandbox, &files, "--data init")) {
        if REFOUGHT.contains(save) {
            assert_eq!(report["tick"], holds(save)["tick"], "{file}");
            insta::assert_snapshot!(file.replace(['/', '.'], "-"), outline(&report), file);
        } else {
            assert_eq!(report["rejected"], json!([]), "{file}");
            assert_subset(&holds(save), &report, file);
        }
    }
    let [patched, _] = PATCHED;
    // This siege follows a raid, which is now fought on the grid and leaves other wounds.
    let report = sandbox.json(&format!("replay {patched}.yaml {}", own_data(patched)));
    assert_eq!((&report["rejected"], &report["battle"]["target"]), (&json!([]), &holds(patched)["battle"]["target"]));
    for file in ["siege.yaml", "siege.jsonl"] {
        assert_subset(&holds("siege"), &sandbox.json(&format!("replay {file} --data init --until 2")), file);
    }
}

#[test]
fn the_other_logs_end_as_they_did() {
    let sandbox = version_1();
    for log in ["siege.jsonl", "from-a-save.jsonl", "dungeon/from-invasion.jsonl", "farm/from-siege.jsonl"] {
        let report = sandbox.json(&format!("replay {log} --data init"));
        assert_eq!(report["rejected"], json!([]), "{log}");
        insta::assert_snapshot!(log.replace(['/', '.'], "-"), outline(&report), log);
    }
    // The bot's commands suited other luck, so some are refused now, but the log is still read and played to its end.
    let report = sandbox.run("replay farm/warlord.jsonl --data init --json").json();
    assert!(report["level"].as_u64() >= Some(5) && report["date"]["day"].as_u64() > Some(10), "{report}");
}

#[test]
fn scenarios_meet_their_expectations() {
    let sandbox = version_1();
    let scenarios =
        ["arcane-nexus", "first-month", "first-season", "kobold-mine"].map(|it| format!("scenarios/{it}.yaml"));
    sandbox.exits(0, &format!("replay {} --data init", scenarios.join(" ")));
}

#[test]
fn a_snapshot_of_a_raid_in_lanes_can_not_be_raided_on_the_grid_and_is_never_called_forged() {
    let content = own_content::<Farm>();
    for folder in ["farm", "league"] {
        let read = |name| fixture_text(&format!("{folder}/{name}.json"));
        let (snapshot, squad) =
            (Snapshot::from_json(&read("snapshot")).unwrap(), Squad::from_json(&read("squad")).unwrap());
        assert_eq!(
            Receipt::from_json(&read("receipt")).unwrap().verify(&content),
            Err(LeagueError::OtherData),
            "{folder}"
        );
        assert_eq!(raid(&content, &snapshot, &squad, 2026), Err(LeagueError::OtherData), "{folder}");
    }
}

#[test]
fn a_squad_that_was_abroad_raids_a_snapshot_that_is_published_again_and_comes_home() {
    let content = own_content::<Farm>();
    let defender = step(load::<Farm>(&content, "farm/busy.save"), &[Command::Publish("birch".parse().unwrap())]);
    for file in forms("farm/late") {
        let raider = load::<Farm>(&content, &file);
        let receipt =
            raid(&content, defender.view().snapshot().unwrap(), raider.view().squad().unwrap(), 2026).unwrap();
        let report = step(raider, &[Command::Settle(receipt.to_json())]).report();
        assert!(report.last_battle.is_some_and(|it| it.target == "birch"), "{file}");
        assert!(report.zombies.iter().all(|it| it.duty != "abroad"), "{file}");
    }
}
