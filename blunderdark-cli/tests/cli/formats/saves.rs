//! What saves hold, by themselves and at the head of a log.

use blunderdark_core::{dungeon::Dungeon, farm::Farm};

use super::*;

fn open_whole_under_their_own_data<R: Ruleset>(saves: &[&'static str]) {
    let sandbox = version_1();
    for (save, content) in with_own_content::<R>(saves) {
        for file in forms(save) {
            let report = play_from(&sandbox, R::NAME, "", &format!("{file} {}", own_data(save)));
            assert_subset(&holds(save), &report, &file);
            for again in saved_again(&load::<R>(&content, &file)) {
                assert_subset(&holds(save), &report_of(&again), &format!("{file}, saved again"));
            }
        }
    }
}

#[test]
fn dungeons_open_whole_under_their_own_data_and_stay_whole_when_saved_again() {
    open_whole_under_their_own_data::<Dungeon>(&DUNGEONS);
}

#[test]
fn farms_open_whole_under_their_own_data_and_stay_whole_when_saved_again() {
    open_whole_under_their_own_data::<Farm>(&FARMS);
}

fn open_whole_under_the_built_in_data<R: Ruleset>(saves: &[&str]) {
    let sandbox = version_1();
    for save in saves {
        let mut holds = holds(save);
        // 0.1 saved a farm's battle as its muster and orders, so only its own data can say how the fighters stand.
        if let Some(Json::Object(battle)) = holds.get_mut("battle") {
            battle.remove("fighters");
        }
        for file in forms(save) {
            assert_subset(&holds, &play_from(&sandbox, R::NAME, "", &file), &file);
        }
        let later = play_from(&sandbox, R::NAME, "{wait: 1d}", &format!("{save}.save --check"));
        let ticks = |report: &Json| report["tick"].as_u64().expect("it is a number");
        assert!(ticks(&later) >= ticks(&holds) + u64::from(R::TICKS_PER_MINUTE) * 24 * 60, "{save}");
    }
}

#[test]
fn dungeons_open_whole_under_the_built_in_data_and_can_be_played_on() {
    open_whole_under_the_built_in_data::<Dungeon>(&DUNGEONS);
}

#[test]
fn farms_open_whole_under_the_built_in_data_and_can_be_played_on() {
    open_whole_under_the_built_in_data::<Farm>(&FARMS);
}

#[test]
fn no_save_loses_anything_but_a_battle_under_other_data() {
    fn check<R: Ruleset>(saves: &[&str]) {
        for content in [own_content::<R>(), blunderdark_gamedata::content::<R>()] {
            for file in saves.iter().flat_map(|save| forms(save)) {
                let game = load::<R>(&content, &file);
                // A battle of 0.1 is only its orders, so under other data it must be fought again.
                let is_other_data = game.load_notes().iter().any(|it| it.code() == "other-data");
                let losses = game.load_notes().iter().filter(|it| it.is_loss()).map(|it| it.code());
                let is_refought = is_other_data && serde_json::json!(game.report())["battle"].is_object();
                assert_eq!(Vec::from_iter(losses), Vec::from_iter(is_refought.then_some("refought")), "{file}");
            }
        }
    }
    check::<Dungeon>(&DUNGEONS);
    check::<Farm>(&FARMS);
}

#[test]
fn every_kept_save_is_tested() {
    let files = walkdir::WalkDir::new(fixture("")).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let mut found = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "save")));
    let mut listed = Vec::from_iter(DUNGEONS.iter().chain(&FARMS).map(|save| fixture(&format!("{save}.save"))));
    found.sort();
    listed.sort();
    assert_eq!(found, listed);
}

#[test]
fn the_save_at_the_head_of_a_log_opens_whole() {
    let sandbox = version_1();
    for (log, save) in [
        ("from-a-save.jsonl", "siege"),
        ("dungeon/from-invasion.jsonl", "dungeon/invasion"),
        ("farm/from-siege.jsonl", "farm/siege"),
        ("farm/raided.jsonl", "farm/busy"),
    ] {
        sandbox.write("head.jsonl", sandbox.read(log).split_inclusive('\n').next().unwrap());
        assert_subset(&holds(save), &sandbox.json("replay head.jsonl --data init"), log);
    }
}

#[test]
fn logs_are_read_to_their_ends_under_their_own_data_and_the_built_in() {
    let sandbox = version_1();
    // A farm is charged for the length of its battles, which the rules decide, so these are the days and not the ticks.
    let logs = [
        ("siege.jsonl", "dungeon", 3),
        ("from-a-save.jsonl", "dungeon", 3),
        ("dungeon/busy.jsonl", "dungeon", 121),
        ("dungeon/from-invasion.jsonl", "dungeon", 152),
        ("dungeon/late.jsonl", "dungeon", 201),
        ("farm/busy.jsonl", "farm", 18),
        ("farm/from-siege.jsonl", "farm", 3),
        ("farm/mid-battle.jsonl", "farm", 1),
        ("farm/raided.jsonl", "farm", 18),
        ("farm/siege.jsonl", "farm", 1),
        ("farm/warlord.jsonl", "farm", 13),
    ];
    for data in ["--data init", ""] {
        for ((log, ruleset, last_day), report) in logs.iter().zip(replay_all(&sandbox, &logs.map(|it| it.0), data)) {
            assert_subset(&json!({"ruleset": ruleset, "date": {"day": last_day}}), &report, log);
        }
    }
}

#[test]
fn a_farm_remembers_its_awards_and_the_levers_that_it_has_pulled() {
    let sandbox = version_1();
    for (save, stamp) in [("farm/busy", "spring-cup"), ("farm/busy", "lowlands"), ("farm/late", "winter")] {
        let again =
            format!("{{award: {{prize: champions-purse, stamp: {stamp}}}}}, {{expect: {{rejected: name-taken}}}}");
        for file in forms(save) {
            assert_eq!(
                play_from(&sandbox, "farm", &again, &format!("{file} --data init"))["rejected"][0]["code"],
                "name-taken"
            );
        }
    }
    for file in forms("farm/busy") {
        // The skull was the first of three.
        let report = play_from(&sandbox, "farm", "{pull: candle}, {pull: bell}", &format!("{file} --data init"));
        assert_eq!(report["delve"]["cleared"], json!(["gallery", "stair"]));
    }
}

#[test]
fn raiders_who_were_waiting_come_when_the_battle_is_over() {
    let report = play_from(&version_1(), "farm", "{wait: 1h}", "farm/retreat.save --data init");
    assert_eq!(report["lastBattle"]["target"], "angry-mob");
}

#[test]
fn a_hybrid_keeps_the_numbers_that_it_was_bred_with() {
    let report = play_from(&version_1(), "dungeon", "", "dungeon/paragon.save --data init");
    let paragon = report["inhabitants"].as_array().unwrap().iter().find(|it| it["name"] == "paragon");
    assert_eq!(paragon.unwrap()["combat"]["health"], "93.75");
}
