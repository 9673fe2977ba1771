//! Whatever a load drops or changes is reported, and a game that lost something never replaces its only save.

use std::process::Stdio;

use super::*;

const LOWER: &str = "--patch lower.yaml";
const HARMLESS: &str = "--set farm.shop.meat.cost.dark-coins=2";

/// A farm at level 7 as a save and as a log that begins with it, and a patch under which the top level is 5.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.write("farm.yaml", "ruleset: farm\nsetup: {quiet: true, level: 7}");
    sandbox.write("on.yaml", "ruleset: farm\ncommands: [{wait: 1h}]");
    sandbox.write("lower.yaml", "settings: {learning: {topLevel: 5}}");
    sandbox.exits(0, "replay farm.yaml --save farm.save");
    sandbox.exits(0, "replay on.yaml --load farm.save --record farm.jsonl");
    sandbox
}

#[test]
fn every_command_that_loads_a_save_reports_its_notes_in_text_and_in_json() {
    let sandbox = sandbox();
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
        assert_eq!(sandbox.json(command)["loadNotes"], Json::Array(Vec::new()), "{command}");
        let answer = sandbox.json(&format!("{command} {LOWER}"));
        let cut = answer["loadNotes"].as_array().unwrap().iter().find(|it| it["code"] == "cut").expect(command);
        assert_eq!(cut["loss"], true);
        sandbox.exits(0, &format!("{command} {LOWER}")).assert_stderr_has(cut["text"].as_str().unwrap());
    }

    let notes = sandbox.json(&format!("replay farm.jsonl on.yaml {LOWER}"))["runs"][0]["loadNotes"].clone();
    let stepped = Output::of(sandbox.command(&format!("replay farm.jsonl --step {LOWER}")).stdin(Stdio::null()));
    assert!(notes[1].is_object());
    notes.as_array().unwrap().iter().for_each(|note| stepped.assert_stderr_has(note["text"].as_str().unwrap()));
}

#[cfg(feature = "lab")]
#[test]
fn a_report_says_under_which_data_a_save_lost_something_and_so_does_a_merged_one() {
    let sandbox = sandbox();
    sandbox.exits(0, "balance --bot random --days 1 --seeds 1 --from farm.save --against lower.yaml --out shard");
    let summary = sandbox.json("merge shard --out out");
    let cut = summary["loadNotes"].as_array().unwrap().iter().find(|it| it["code"] == "cut").unwrap();
    assert_eq!(
        (&cut["file"], &cut["versions"]),
        (&"farm.save".into(), &Json::from([summary["groups"][1]["version"].clone()]))
    );
    assert!(sandbox.read("out/report.html").contains(cut["text"].as_str().unwrap()));
}

#[test]
fn a_game_is_saved_over_its_save_only_if_the_load_lost_nothing() {
    let sandbox = sandbox();
    for save in ["farm.save", "./x/../farm.save"] {
        sandbox
            .refuses(&format!("replay on.yaml --load farm.save --save {save} --csv new.csv {LOWER}"), "left as it was");
    }
    let lower = sandbox.json(&format!("replay on.yaml --load farm.save --save lower.save {LOWER}"));
    assert!(lower["level"] == 5 && sandbox.path("lower.save").is_file());

    let answer = sandbox.json(&format!("replay on.yaml --load farm.save --save farm.save {HARMLESS}"));
    assert_eq!(
        (&answer["loadNotes"][0]["code"], &answer["loadNotes"][0]["loss"]),
        (&"other-data".into(), &false.into())
    );
    let again = sandbox.json("replay on.yaml --load farm.save");
    assert_eq!((&again["level"], again["tick"].as_u64()), (&7.into(), answer["tick"].as_u64().map(|tick| 2 * tick)));
}

#[test]
fn update_leaves_a_log_whose_save_has_lost_something_or_whose_last_line_it_would_drop() {
    let sandbox = sandbox();
    sandbox.refuses(&format!("replay farm.jsonl --update {LOWER}"), "left as it was");
    sandbox.write("cut.jsonl", sandbox.read("farm.jsonl") + r#"{"wait":"2"#);
    sandbox.refuses("replay cut.jsonl --update", "line 4 is cut short");
    sandbox.exits(0, "replay cut.jsonl --record whole.jsonl");
    assert_eq!(sandbox.read("whole.jsonl"), sandbox.read("farm.jsonl"));

    sandbox.exits(0, &format!("replay farm.jsonl --update {HARMLESS}"));
    sandbox.exits(0, &format!("replay farm.jsonl --strict {HARMLESS}"));
}

#[test]
fn two_saves_that_a_load_has_cut_to_one_game_are_not_the_same() {
    let sandbox = sandbox();
    sandbox.write("nothing.yaml", "ruleset: farm");
    sandbox.exits(0, &format!("replay nothing.yaml --load farm.save --save other.save {LOWER}"));
    sandbox.exits(1, "diff farm.save other.save");
    let answer = sandbox.exits(1, &format!("diff farm.save other.save {LOWER} --json")).json();
    assert!(answer["same"] == false && answer["divergence"].is_null() && answer["doubts"][0].is_string(), "{answer}");
}
