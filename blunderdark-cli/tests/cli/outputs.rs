//! No output destroys an input or a file of another kind.

use std::{collections::BTreeMap, io::Read, process::Stdio};

use super::*;

/// Each command that writes one file, with a name for it. The file's path follows the command.
const WRITERS: [(&str, &str); 9] = [
    ("replay kobold-mine.yaml --save", "save"),
    ("replay farm.yaml --save", "save"),
    ("replay kobold-mine.yaml --record", "log"),
    ("replay farm.yaml --record", "log"),
    ("replay kobold-mine.yaml --csv", "stocks"),
    ("play --bot random --days 1 --save", "save"),
    ("play --bot random --days 1 --record", "log"),
    ("compile -o", "data"),
    ("shrink kobold-mine.yaml --kind assigned -o", "least"),
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("farm.yaml", "ruleset: farm\ncommands: [{wait: 1h}]");
    sandbox
}

impl Sandbox {
    fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.0.path()).into_iter().flatten();
        entries.map(|it| (it.path().into(), fs::read(it.path()).unwrap_or_default())).collect()
    }

    /// Runs a command that must be refused in these words before it prints a result or changes any file.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &str) {
        let before = self.contents();
        let output = self.exits(2, arguments);
        output.assert_stderr_has(words);
        assert!(output.out.is_empty() && self.contents() == before, "blunderdark {arguments}");
    }

    fn protect(&self, name: &str) {
        let mut permissions = fs::metadata(self.path(name)).expect("it exists").permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).expect("it is ours");
    }
}

#[test]
fn a_forgotten_value_does_not_turn_a_scenario_into_an_output() {
    let sandbox = sandbox();
    for option in ["--save", "--record", "--csv"] {
        sandbox
            .refuses(&format!("replay {option} kobold-mine.yaml three-mines.yaml --events"), "so it is not replaced");
    }
}

#[test]
fn an_output_replaces_an_empty_file_or_one_of_its_own_kind_and_no_other() {
    let sandbox = sandbox();
    WRITERS.iter().for_each(|(command, kind)| _ = sandbox.exits(0, &format!("{command} {kind}")));
    sandbox.write("answer", sandbox.exits(0, "replay kobold-mine.yaml --json").out);
    for (command, own) in WRITERS {
        // A name says nothing of what a file holds.
        for other in ["save", "log", "stocks", "data", "least", "answer", "three-mines.yaml", "day-15.json"] {
            let is_own = other == own || (other, own) == ("day-15.json", "save");
            let name = ["out.save", "out.jsonl"][usize::from(own == "log")];
            fs::copy(sandbox.path(other), sandbox.path(name)).unwrap();
            if is_own {
                sandbox.exits(0, &format!("{command} {name}"));
            } else {
                sandbox.refuses(&format!("{command} {name}"), "so it is not replaced");
            }
        }
        sandbox.write("empty", "");
        sandbox.exits(0, &format!("{command} empty"));
        assert_ne!(fs::read(sandbox.path("empty")).unwrap(), b"");
    }
}

#[test]
fn a_log_that_begins_with_a_save_is_a_log_and_is_recognised_with_windows_encoding() {
    let sandbox = sandbox();
    sandbox.exits(0, "play --bot random --days 1 --from day-15.save --record game.json");
    sandbox.write("game.json", format!("\u{feff}\r\n{}", sandbox.read("game.json").replace('\n', "\r\n")));
    sandbox.refuses("replay farm.yaml --save game.json", "this is not a save");
    sandbox.exits(0, "replay farm.yaml --record game.json");
}

#[test]
fn nothing_is_written_into_the_game_data_that_is_read() {
    let sandbox = sandbox();
    sandbox.exits(0, "init d");
    for arguments in [
        "compile d -o d/dungeon/resources.yaml",
        "compile d -o d/farm/new.yaml",
        "replay kobold-mine.yaml --data d --csv d/dungeon/game.yaml",
        "play --bot random --days 1 --data ./d/ --save d/x/../farm/game.yaml",
        "shrink kobold-mine.yaml --kind assigned --data d -o d/dungeon/rooms/least.yaml",
        #[cfg(feature = "lab")]
        "balance --bot random --seeds 1 --days 1 --against d --out d/dungeon",
    ] {
        sandbox.refuses(arguments, "inside the game data");
    }
    sandbox.refuses("compile -o d/dungeon/resources.yaml", "this is not compiled game data");
    sandbox.exits(0, "compile d -o d/compiled.json");
    sandbox.refuses("compile d/compiled.json -o d/compiled.json", "already reads");
}

#[cfg(unix)]
#[test]
fn an_input_is_recognised_through_any_link_or_spelling() {
    use std::os::unix::fs::symlink;
    let sandbox = sandbox();
    symlink("first-month.jsonl", sandbox.path("soft")).unwrap();
    symlink(".", sandbox.path("here")).unwrap();
    fs::hard_link(sandbox.path("first-month.jsonl"), sandbox.path("hard")).unwrap();
    for name in ["soft", "hard", "here/first-month.jsonl", "absent/../first-month.jsonl", "absent/../soft"] {
        sandbox.refuses(&format!("replay first-month.jsonl --until 1h --record {name}"), "already reads");
    }

    // Two outputs meet in a file that does not exist yet.
    symlink("new", sandbox.path("dangling")).unwrap();
    sandbox.refuses("replay farm.yaml --save here/new --csv dangling", "already reads or writes");
    sandbox.exits(0, "replay farm.yaml --csv dangling");
    assert!(sandbox.path("dangling").is_symlink() && sandbox.read("new").starts_with("tick,"));
    symlink("loop", sandbox.path("loop")).unwrap();
    sandbox.refuses("replay farm.yaml --csv loop", "can't write");
}

#[test]
fn a_write_protected_file_is_not_replaced_whoever_runs_the_command() {
    let sandbox = sandbox();
    for (nth, (command, _)) in WRITERS.iter().enumerate() {
        sandbox.exits(0, &format!("{command} {nth}"));
        sandbox.protect(&nth.to_string());
        sandbox.refuses(&format!("{command} {nth}"), "write-protected");
    }
    sandbox.protect("first-month.jsonl");
    sandbox.refuses("replay first-month.jsonl --update", "write-protected");
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = sandbox();
    fs::set_permissions(sandbox.path("day-15.save"), fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.exits(0, "replay farm.yaml --save day-15.save");
    assert_eq!(fs::metadata(sandbox.path("day-15.save")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn every_output_is_checked_before_any_is_written() {
    let sandbox = sandbox();
    sandbox.refuses("replay farm.yaml --record new/game.jsonl --csv new.csv --save three-mines.yaml", "not a save");
    sandbox.refuses("replay farm.yaml --events --record new.jsonl --save three-mines.yaml/game.save", "can't write");
    sandbox.refuses("replay farm.yaml --record new.jsonl --save .", "this is a folder");

    sandbox.exits(0, "schema -o schemas");
    sandbox.exits(0, "schema -o schemas");
    fs::remove_file(sandbox.path("schemas/dungeon.schema.json")).unwrap();
    sandbox.write("schemas/targets.schema.json", "my notes");
    sandbox.refuses("schema -o schemas", "this is not a JSON Schema");
}

#[test]
fn a_save_that_is_typed_while_stepping_replaces_only_a_save() {
    let sandbox = sandbox();
    let (log, scenario) = (sandbox.read("first-month.jsonl"), sandbox.read("farm.yaml"));
    sandbox.write("notes.save", "my notes");
    sandbox.write(
        "typed",
        "save notes.save\nsave farm.yaml\nsave first-month.jsonl\nsave day-15.save\nsave day-15.save\n",
    );
    let output =
        Output::of(sandbox.command("replay farm.yaml --step").stdin(fs::File::open(sandbox.path("typed")).unwrap()));
    assert_eq!((output.status, output.err.matches("choose another name").count()), (2, 3), "{}", output.err);
    assert_eq!(
        ["notes.save", "first-month.jsonl", "farm.yaml"].map(|it| sandbox.read(it)),
        ["my notes".into(), log, scenario]
    );
    sandbox.exits(0, "diff farm.yaml day-15.save");
}

#[test]
fn shrink_replaces_no_save_but_the_one_that_it_wrote_beside_that_scenario() {
    let sandbox = sandbox();
    sandbox.write("on.yaml", "ruleset: dungeon\ncommands: [{wait: 1h}, {dismiss: goblin-1}]");
    for hours in [1, 2] {
        sandbox.exits(0, &format!("replay kobold-mine.yaml --until {hours}h --save {hours}.save"));
        sandbox.exits(0, &format!("replay on.yaml --load {hours}.save --record {hours}.jsonl"));
    }
    let shrink = |log: u8| format!("shrink {log}.jsonl --kind departed -o bug.yaml");
    sandbox.write("bug.save", "my notes");
    sandbox.refuses(&shrink(1), "this is not a save");
    fs::copy(sandbox.path("day-15.save"), sandbox.path("bug.save")).unwrap();
    sandbox.refuses(&shrink(1), "not from the scenario");

    fs::remove_file(sandbox.path("bug.save")).unwrap();
    sandbox.exits(0, &shrink(1));
    sandbox.exits(0, &shrink(2));
    assert_eq!(sandbox.json("replay bug.yaml --load bug.save")["tick"], 120);
    fs::copy(sandbox.path("day-15.save"), sandbox.path("bug.save")).unwrap();
    sandbox.refuses(&shrink(1), "not from the scenario");
}

#[test]
fn a_killed_recording_leaves_the_old_log_and_nothing_else() {
    let sandbox = sandbox();
    let before = sandbox.contents();
    for arguments in [
        "play --bot terror-lord --days 3650 --events --record first-month.jsonl",
        "replay eternal-empire.jsonl --events --update --csv new/stocks.csv",
    ] {
        // Once it prints an event it is recording, and it can't finish while the rest are unread.
        let mut child = sandbox.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success() && sandbox.contents() == before, "{arguments}");
    }
}

#[cfg(feature = "lab")]
mod reports {
    use super::*;

    const RUN: &str = "balance --bot random --seeds 2 --days 1";
    const SIEGE: &str = "balance --target marketon --seeds 1";

    fn names(sandbox: &Sandbox) -> Vec<String> {
        let names = fs::read_dir(sandbox.path("out")).expect("it is there").flatten();
        let mut names = Vec::from_iter(names.map(|it| it.file_name().to_string_lossy().into_owned()));
        names.sort();
        names
    }

    #[test]
    fn a_report_replaces_only_an_earlier_report() {
        let sandbox = sandbox();
        sandbox.exits(0, &format!("{RUN} --out shard"));
        for name in ["games.csv", "series.csv", "summary.json", "report.html", "plan.json", "games.jsonl"] {
            fs::create_dir(sandbox.path("out")).unwrap();
            sandbox.write(&format!("out/{name}"), "{\"version\": 1}\n");
            [RUN, SIEGE, "merge shard"]
                .iter()
                .for_each(|it| sandbox.refuses(&format!("{it} --out out"), "not from a `balance` run"));
            fs::remove_dir_all(sandbox.path("out")).unwrap();
        }
        sandbox.refuses("merge shard --out shard/../shard", "already reads");
        sandbox.protect("shard/report.html");
        sandbox.refuses(&format!("{RUN} --first-seed 9 --out shard"), "write-protected");
    }

    #[test]
    fn a_killed_run_leaves_no_old_report_beside_its_plan() {
        let sandbox = sandbox();
        sandbox.exits(0, &format!("{RUN} --out out"));
        let old = sandbox.read("out/plan.json");
        let mut child = sandbox.command("balance --bot terror-lord --seeds 9999 --jobs 1 --out out").spawn().unwrap();
        while sandbox.read("out/plan.json") == old && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(names(&sandbox), ["games.jsonl", "plan.json"]);
    }

    #[test]
    fn a_report_of_battles_takes_the_place_of_a_whole_run_unless_that_is_unfinished() {
        let sandbox = sandbox();
        sandbox.exits(0, &format!("{RUN} --out out"));
        let journal = sandbox.read("out/games.jsonl");
        sandbox.write("out/games.jsonl", journal.split_once('\n').unwrap().1);
        sandbox.refuses(&format!("{SIEGE} --out out"), "unfinished");
        sandbox.write("out/games.jsonl", journal);
        sandbox.exits(0, &format!("{SIEGE} --out out"));
        assert_eq!(names(&sandbox), ["games.csv", "report.html", "summary.json"]);
        sandbox.exits(0, &format!("{RUN} --out out"));
    }
}
