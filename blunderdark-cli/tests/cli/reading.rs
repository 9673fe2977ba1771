//! Files and options are read as they were meant, or refused with the cause.

use std::{io::Write, process::Stdio};

use super::*;

#[test]
fn a_room_outside_the_dungeon_folder_is_an_error_but_a_capitalised_folder_is_not() {
    let sandbox = Sandbox::new();
    sandbox.exits(0, "init game");
    fs::rename(sandbox.path("game/farm"), sandbox.path("game/Farm")).unwrap();
    fs::create_dir(sandbox.path("game/scenarios")).unwrap();
    sandbox.write("game/scenarios/first.yaml", sandbox.read("kobold-mine.yaml"));
    let checked = sandbox.exits(0, "check game --json");
    assert_eq!((checked.json(), checked.err.as_str()), (sandbox.json("check"), ""));

    fs::create_dir(sandbox.path("game/rooms")).unwrap();
    sandbox.write("game/rooms/crypt.yaml", "id: crypt\nshape: 1x1\n");
    for command in ["check game", "compile game", "replay kobold-mine.yaml --data game"] {
        sandbox.exits(2, command).assert_stderr_has("move it to `dungeon/rooms`");
    }
    fs::rename(sandbox.path("game/rooms"), sandbox.path("game/drafts")).unwrap();
    sandbox.exits(0, "check game").assert_stderr_has("warning: the folder `drafts` holds game data, and is not read");
}

/// Scenarios of the farm in which a search for the word `ruleset` goes wrong.
fn farm_scenarios() -> [String; 5] {
    [
        "setup: {zombies: [{kind: shambler, as: ruleset-tester}]}\nruleset: farm\n".into(),
        "{commands: [{expect: {ruleset: farm}}], \"rul\\u0065set\": Farm}".into(),
        "{\"commands\": [], \"ruleset\": \"farm\"}".into(),
        "commands:\n- wait: 1\n# ruleset: dungeon\n? ruleset\n: &game farm\n".into(),
        format!("{}commands: [{{wait: 1}}]\nruleset: farm\n", "# A long preamble.\n".repeat(60_000)),
    ]
}

#[test]
fn a_scenarios_ruleset_is_found_anywhere_in_the_file() {
    let sandbox = Sandbox::empty();
    for text in farm_scenarios() {
        sandbox.write("game.yaml", text);
        assert_eq!(sandbox.json("replay game.yaml")["ruleset"], "farm");
    }
    sandbox.write("game.yaml", "{commands: [{expect: {hash: '#1'}}], ruleset: farm}");
    assert_eq!(sandbox.exits(1, "replay game.yaml --json").json()["ruleset"], "farm");
    sandbox
        .write("game.yaml", "setup: {rooms: [{as: ruleset-farm, kind: crystal-mine, at: [0, 0]}]}\nruleset: dungeon");
    assert_eq!(sandbox.json("replay game.yaml")["ruleset"], "dungeon");
}

#[test]
fn a_scenario_that_names_no_ruleset_gets_no_errors_from_a_guess() {
    let sandbox = Sandbox::empty();
    for line in ["", "ruleset:", "rulset: farm"] {
        sandbox.write("game.yaml", format!("{line}\nsetup: {{zombies: [{{kind: shambler}}]}}"));
        let errors = &sandbox.exits(2, "replay game.yaml --json").json()["errors"];
        assert_eq!((&errors[0]["message"], &errors[1]), (&"missing field `ruleset`".into(), &Json::Null));
    }
}

#[test]
#[cfg(unix)]
fn a_long_scenario_from_a_pipe_is_read_whole() {
    let (sandbox, [.., long]) = (Sandbox::empty(), farm_scenarios());
    let mut command = sandbox.command("replay /dev/stdin --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(long.as_bytes()).unwrap();
    let outcome: Json = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&outcome["ruleset"], &outcome["tick"]), (&"farm".into(), &1.into()));
}

#[test]
fn a_json_save_whose_ruleset_comes_late_is_still_the_farms() {
    let sandbox = Sandbox::empty();
    sandbox.write("game.yaml", "ruleset: farm");
    sandbox.exits(0, "replay game.yaml --save a.json");
    let save = sandbox.read("a.json").replacen("\"ruleset\": \"farm\",", "", 1);
    let rest = save.trim_end().strip_suffix('}').filter(|rest| !rest.contains("\"ruleset\"")).unwrap();
    sandbox.write("b.json", format!("{rest},{}\"ruleset\": \"farm\"}}", " ".repeat(1 << 20)));
    sandbox.exits(0, "diff b.json a.json");
}

#[test]
fn check_names_each_typo_in_a_farm_patch() {
    let sandbox = Sandbox::empty();
    sandbox.write(
        "meat.yaml",
        "shop:\n  meat:\n    cots: {dark-coins: 2}\n    onyl: buy\n    requries: {day: {above: 1}}\n",
    );
    let answer = sandbox.exits(2, "check --patch meat.yaml --json").json();
    let advice = Vec::from_iter(answer["errors"].as_array().unwrap().iter().map(|it| it["help"].as_str().unwrap()));
    assert_eq!(advice, ["did you mean `cost`?", "did you mean `only`?", "did you mean `requires`?"]);
}

#[test]
fn an_empty_effect_fails_check_and_compiles_to_the_same_game() {
    let sandbox = Sandbox::empty();
    sandbox.write("idle.yaml", "farm: {rules: {idle: {on: {every: 1h}, do: [{gain: {}}]}}}");
    sandbox.write("game.yaml", "ruleset: farm\ncommands: [{wait: 2h}]");
    sandbox.exits(2, "check --patch idle.yaml").assert_stderr_has("this `gain` is empty");
    sandbox.exits(0, "compile --patch idle.yaml -o data.json");
    assert_eq!(sandbox.json("replay game.yaml --data data.json"), sandbox.json("replay game.yaml --patch idle.yaml"));
}

#[test]
fn patches_that_disagree_get_one_warning_with_both_locations() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", "study: {perDay: 21}");
    sandbox.write("b.yaml", "study:\n  perDay: 22\n");
    for command in ["check", "replay kobold-mine.yaml three-mines.yaml"] {
        let err = sandbox.exits(0, &format!("{command} --patch a.yaml --patch b.yaml")).err;
        let warning = "warning: `study.perDay` is set to `22` here, but set to `21` at a.yaml:1:17\n --> b.yaml:2:11";
        assert_eq!(err.matches(warning).count(), 1, "{err}");
    }
    assert_eq!(sandbox.exits(0, "check --patch a.yaml --patch a.yaml").err, "");
}

#[test]
#[cfg(feature = "lab")]
fn a_comma_that_may_separate_thousands_is_never_silently_a_sweep() {
    let run = |status, values: &str| {
        let set = format!("--set rooms.crystal-mine.cost.crystals={values}");
        Sandbox::empty().exits(status, &format!("balance --bot random --seeds 1 --days 1 --json {set}"))
    };
    run(2, "1,500").assert_stderr_has("write 1500, not 1,500");
    for values in ["12,500", "250,000", "1,500.50", "750,1,500", "1,234,567"] {
        run(2, values).assert_stderr_has("for one number write");
    }
    assert_eq!(run(0, "1,~500").json()["games"], 2);
    assert_eq!(run(0, "100,200,300").json()["games"], 3);
    run(0, "300,600").assert_stderr_has("sweeps two values, 300 and 600");
    run(0, "1,5").assert_stderr_has("sweeps two values, 1 and 5");
}

#[test]
fn diff_recognises_a_json_save_whose_keys_have_been_sorted() {
    let sandbox = Sandbox::empty();
    sandbox.write("game.yaml", "ruleset: dungeon\ncommands: [{wait: 1d}]");
    sandbox.exits(0, "replay game.yaml --save game.json");
    sandbox.write("sorted.json", format!("{:#}", sandbox.read("game.json").parse::<Json>().unwrap()));
    sandbox.exits(0, "diff game.json sorted.json");
}
