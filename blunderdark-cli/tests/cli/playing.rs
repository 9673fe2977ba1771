//! `play`, and the bots that are shipped.

use super::*;

const VICTORIES: [&str; 5] = ["dragons-hoard", "eternal-empire", "harmonious-kingdom", "mad-scientist", "terror-lord"];

#[test]
fn a_game_its_log_and_its_save_end_on_one_hash() {
    let sandbox = Sandbox::new();
    let played = sandbox.json("play --bot mad-scientist --seed 3 --days 12 --record game.jsonl --save game.save");
    assert_eq!((&played["tick"], &played["rejected"]), (&Json::from(12 * 1440), &Json::Array(Vec::new())));
    assert_eq!(sandbox.json("replay game.jsonl --strict")["hash"], played["hash"]);
    sandbox.write("nothing.yaml", "ruleset: dungeon");
    assert_eq!(sandbox.json("replay nothing.yaml --load game.save")["hash"], played["hash"]);
    assert_ne!(sandbox.json("play --bot mad-scientist --seed 4 --days 12")["hash"], played["hash"]);
}

#[test]
fn a_game_from_a_save_continues_from_there_and_is_reseeded() {
    let sandbox = Sandbox::new();
    let [one, other] = [1, 2].map(|seed| {
        sandbox.json(&format!("play --bot random --from day-15.save --days 2 --seed {seed} --record {seed}.jsonl"))
    });
    assert_eq!(one["tick"], 16 * 1440);
    assert_ne!(one["hash"], other["hash"]);
    assert_eq!(sandbox.json("replay 2.jsonl --strict")["hash"], other["hash"]);
}

#[test]
fn each_victory_has_a_log_in_which_its_bot_wins_it_from_a_new_game() {
    let sandbox = Sandbox::new();
    let header = |log: &str| sandbox.read(&format!("{log}.jsonl")).lines().next().unwrap().parse::<Json>().unwrap();
    sandbox.exits(0, "play --bot random --days 1 --record new.jsonl");
    let new_game = header("new");
    for victory in VICTORIES {
        let header = header(victory);
        assert_eq!(header["setup"], new_game["setup"]);
        let outcome = sandbox.json(&format!("replay {victory}.jsonl --strict"));
        assert_eq!(outcome["victories"], serde_json::json!([victory]));
    }
}

#[test]
fn a_misspelt_bot_gets_a_suggestion() {
    Sandbox::new().exits(2, "play --bot teror-lord").assert_stderr_has("did you mean `terror-lord`?");
}

#[test]
fn a_patient_replay_saves_up_and_runs_late() {
    // The Altar's gift is all the income: 5 Crystals each midnight. From 150 that makes 180 at the sixth midnight,
    // which is 5 days and 16 hours after 08:00.
    let sandbox = Sandbox::new();
    sandbox.write(
        "game.yaml",
        "ruleset: dungeon\nsetup: {quiet: true}\ncommands: [{build: {kind: crystal-mine, at: [0, 0]}}, {wait: 4h}]",
    );
    sandbox.exits(0, "replay game.yaml --record game.jsonl");
    let patient = |more: &str| {
        sandbox.json(&format!("replay game.jsonl --set rooms.crystal-mine.cost.crystals=180 --patient{more}"))
    };
    assert_eq!(
        (&patient("")["tick"], &patient("")["rooms"][1]["built"]),
        (&Json::from((5 * 24 + 16 + 4) * 60), &Json::from(true))
    );
    assert_eq!(
        (&patient("=2d")["tick"], &patient("=2d")["rejected"][0]["code"]),
        (&Json::from(2 * 1440), &Json::from("cannot-afford"))
    );
}
