//! Whatever a load cuts or changes is told, and never replaces the only copy.

use std::process::Stdio;

use super::*;

const LOWER: &str = "--patch lower.yaml";
const HARMLESS: &str = "--set farm.shop.meat.cost.dark-coins=2";

/// A farm at level 7 as a save and as a log that begins with it, and a patch under which the top level is 5.
fn desk() -> Desk {
    let desk = Desk::empty();
    desk.write("farm.yaml", "ruleset: farm\nsetup: {quiet: true, level: 7}");
    desk.write("on.yaml", "ruleset: farm\ncommands: [{wait: 1h}]");
    desk.write("lower.yaml", "settings: {learning: {topLevel: 5}}");
    desk.exits(0, "replay farm.yaml --save farm.save");
    desk.exits(0, "replay on.yaml --load farm.save --record farm.jsonl");
    desk
}

#[test]
fn every_command_that_loads_a_save_tells_its_notes_in_text_and_in_json() {
    let desk = desk();
    for command in [
        "replay on.yaml --load farm.save",
        "replay farm.jsonl",
        "replay farm.jsonl --patient",
        "explain on.yaml --load farm.save",
        "explain farm.jsonl dark-coins",
        "explain farm.jsonl line.2",
        "diff farm.save farm.save",
        "diff farm.jsonl --reference",
        "shrink farm.jsonl --when tick:~{above:~0} -o least.yaml",
        "play --bot random --days 1 --from farm.save",
        #[cfg(feature = "lab")]
        "balance --bot random --days 1 --seeds 1 --from farm.save",
        #[cfg(feature = "lab")]
        "balance --logs farm.jsonl",
    ] {
        assert_eq!(desk.json(command)["loadNotes"], Json::Array(Vec::new()), "{command}");
        let answer = desk.json(&format!("{command} {LOWER}"));
        let cut = answer["loadNotes"].as_array().unwrap().iter().find(|it| it["code"] == "cut").expect(command);
        assert_eq!(cut["loss"], true);
        desk.exits(0, &format!("{command} {LOWER}")).complains(cut["text"].as_str().unwrap());
    }

    let notes = desk.json(&format!("replay farm.jsonl on.yaml {LOWER}"))["runs"][0]["loadNotes"].clone();
    let stepped = Output::of(desk.command(&format!("replay farm.jsonl --step {LOWER}")).stdin(Stdio::null()));
    assert!(notes[1].is_object());
    notes.as_array().unwrap().iter().for_each(|note| stepped.complains(note["text"].as_str().unwrap()));
}

#[cfg(feature = "lab")]
#[test]
fn a_report_says_under_which_data_a_save_lost_something_and_so_does_a_merged_one() {
    let desk = desk();
    desk.exits(0, "balance --bot random --days 1 --seeds 1 --from farm.save --against lower.yaml --out shard");
    let summary = desk.json("merge shard --out out");
    let cut = summary["loadNotes"].as_array().unwrap().iter().find(|it| it["code"] == "cut").unwrap();
    assert_eq!(
        (&cut["file"], &cut["versions"]),
        (&"farm.save".into(), &Json::from([summary["groups"][1]["version"].clone()]))
    );
    assert!(desk.read("out/report.html").contains(cut["text"].as_str().unwrap()));
}

#[test]
fn a_game_is_saved_over_its_save_only_if_the_load_lost_nothing() {
    let desk = desk();
    for save in ["farm.save", "./x/../farm.save"] {
        desk.refuses(&format!("replay on.yaml --load farm.save --save {save} --csv new.csv {LOWER}"), "left as it was");
    }
    let lower = desk.json(&format!("replay on.yaml --load farm.save --save lower.save {LOWER}"));
    assert!(lower["level"] == 5 && desk.path("lower.save").is_file());

    let answer = desk.json(&format!("replay on.yaml --load farm.save --save farm.save {HARMLESS}"));
    assert_eq!(
        (&answer["loadNotes"][0]["code"], &answer["loadNotes"][0]["loss"]),
        (&"other-data".into(), &false.into())
    );
    let again = desk.json("replay on.yaml --load farm.save");
    assert_eq!((&again["level"], again["tick"].as_u64()), (&7.into(), answer["tick"].as_u64().map(|tick| 2 * tick)));
}

#[test]
fn update_leaves_a_log_whose_save_has_lost_something_or_whose_last_line_it_would_drop() {
    let desk = desk();
    desk.refuses(&format!("replay farm.jsonl --update {LOWER}"), "left as it was");
    desk.write("cut.jsonl", desk.read("farm.jsonl") + r#"{"wait":"2"#);
    desk.refuses("replay cut.jsonl --update", "line 4 is cut short");
    desk.exits(0, "replay cut.jsonl --record whole.jsonl");
    assert_eq!(desk.read("whole.jsonl"), desk.read("farm.jsonl"));

    desk.exits(0, &format!("replay farm.jsonl --update {HARMLESS}"));
    desk.exits(0, &format!("replay farm.jsonl --strict {HARMLESS}"));
}

#[test]
fn two_saves_that_a_load_has_cut_to_one_game_are_not_the_same() {
    let desk = desk();
    desk.write("nothing.yaml", "ruleset: farm");
    desk.exits(0, &format!("replay nothing.yaml --load farm.save --save other.save {LOWER}"));
    desk.exits(1, "diff farm.save other.save");
    let answer = desk.exits(1, &format!("diff farm.save other.save {LOWER} --json")).json();
    assert!(answer["same"] == false && answer["divergence"].is_null() && answer["doubts"][0].is_string(), "{answer}");
}
