//! Renaming ids in the data leaves the game the same, whether it comes from a save, a log or a scenario.

use std::{collections::BTreeSet, env};

use blunderdark_core::{
    dungeon::Dungeon,
    farm::Farm,
    laws::{Game, Playable},
    replay::Log,
    step,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::json;

use super::{
    renaming::{Renamer, without_marks},
    *,
};

/// Where two values first differ.
fn difference(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        _ if old == new => None,
        (Value::Object(a), Value::Object(b)) if a.keys().eq(b.keys()) => {
            a.iter().find_map(|(key, it)| Some(format!(".{key}{}", difference(it, &b[key])?)))
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).enumerate().find_map(|(nth, (a, b))| Some(format!("[{nth}]{}", difference(a, b)?)))
        }
        _ => Some(format!(" is {:.400}, and was {:.400}", new.to_string(), old.to_string())),
    }
}

/// The first difference between a game under the old data and one under renamed data, ignoring the renames themselves.
fn game_difference<R: Ruleset>(old: &R, new: &R) -> Option<String> {
    let mut games =
        [old, new].map(|it| serde_json::from_str::<Value>(&without_marks(&saved(it).to_string())).expect("it is JSON"));
    // A snapshot names the data that it was published under, and so its digest depends on that too.
    for path in ["/league/published/fingerprint", "/league/outstanding"] {
        games.iter_mut().filter_map(|it| it.pointer_mut(path)).for_each(|it| _ = it.take());
    }
    // These are sets, which are saved in alphabetical order.
    for set in ["/war/scouted", "/war/delve/cleared"] {
        let sets = games.iter_mut().filter_map(|it| it.pointer_mut(set)?.as_array_mut());
        sets.for_each(|ids| ids.sort_by_key(Value::to_string));
    }
    difference(&games[0], &games[1])
}

/// The game at the end of a log, and whether it matched every checkpoint.
fn replayed<R: Ruleset>(text: &str, content: Arc<R::Content>) -> (R, bool) {
    let log = Log::<R, _>::open(text.lines()).expect("it is a log");
    let mut player = Player::new(log.heading().begin(content).expect("it begins"));
    let playback = log.play(&mut player, &mut ()).expect("it is a log");
    (player.finish().0, playback.is_verified())
}

/// Renames one id that a game uses, or else about half of all the ids.
fn any_rename_gives_the_same_game<R: Playable>(cases: u32) {
    let (renamer, mut config) =
        (Renamer::<R>::new(), Config { failure_persistence: None, max_shrink_iters: 50, ..Config::default() });
    config.cases = env::var_os("PROPTEST_CASES").map_or(cases, |_| config.cases);
    config.rng_seed = env::var_os("PROPTEST_RNG_SEED").map_or(RngSeed::Fixed(1), |_| config.rng_seed);
    let choices = (
        vec(any::<u8>(), 100..400),
        any::<Option<Index>>(),
        vec(any::<bool>(), renamer.ids.len()),
        any::<(u8, Index)>(),
    );
    let result = TestRunner::new(config).run(&choices, |(bytes, one, half, (salt, middle))| {
        let game = Game::<R>::generate(content::<R>(), &bytes);
        // A receipt for a raid between farms holds only for the data that it was made with.
        let is_kept = |json: &str| !json.starts_with(r#"{"settle""#);
        let commands = Vec::from_iter(game.commands().iter().filter(|it| is_kept(&json!(it).to_string())).cloned());
        let log = String::from_iter(game.to_log().split_inclusive('\n').filter(|line| is_kept(line)));
        let (before, after) = commands.split_at(middle.index(commands.len()));
        let midway = step(game.begin(), before);
        let (end, text) = (step(midway.clone(), after), log.clone() + &midway.save().to_json());
        let words = BTreeSet::from_iter(text.split(['"', ':', '/', '.']));
        let used = Vec::from_iter(renamer.ids.iter().filter(|id| words.contains(id.as_str())));
        let some = renamer.ids.iter().zip(half).filter(|it| it.1).map(|it| it.0.clone());
        let ids = one.map_or_else(|| some.collect(), |one| vec![(*one.get(&used)).clone()]);
        let renamed = renamer.renaming(&ids, salt);

        let loaded = reloaded(&midway, renamed.clone())?;
        prop_assert_eq!(loaded.load_notes().iter().find(|note| note.is_loss()), None);
        prop_assert_eq!(game_difference(&midway, &loaded), None, "as it is loaded");
        prop_assert_eq!(game_difference(&end, &step(loaded, after)), None, "from the save");
        prop_assert_eq!(
            game_difference(&replayed::<R>(&log, content::<R>()).0, &replayed(&log, renamed).0),
            None,
            "from the log"
        );
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{:.600}", error.to_string()));
}

#[test]
fn any_rename_gives_the_same_dungeon() {
    any_rename_gives_the_same_game::<Dungeon>(48);
}

#[test]
fn any_rename_gives_the_same_farm() {
    any_rename_gives_the_same_game::<Farm>(48);
}

/// Between them the examples use nearly every entry and rule, with setups, commands and expectations that name them.
fn scenarios_pass_with_every_id_renamed<R: Ruleset>() {
    let (renamer, scenarios) = (Renamer::<R>::new(), scenarios::<R>());
    assert!(scenarios.len() > 100 && renamer.keywords.len() < renamer.ids.len() / 20, "{:?}", renamer.keywords);
    let renamed = renamer.renaming(&renamer.ids, 1);
    for (path, yaml) in scenarios {
        let old = played::<R>(content::<R>(), &path, &yaml);
        assert_eq!(game_difference(&old, &played(renamed.clone(), &path, &yaml)), None, "{path}");
        assert_eq!(game_difference(&old, &reloaded(&old, renamed.clone()).expect("it opens")), None, "{path}, saved");
    }
}

#[test]
fn the_dungeons_scenarios_pass_with_every_id_renamed() {
    scenarios_pass_with_every_id_renamed::<Dungeon>();
}

#[test]
fn the_farms_scenarios_pass_with_every_id_renamed() {
    scenarios_pass_with_every_id_renamed::<Farm>();
}

fn log_is_verified_with_every_id_renamed<R: Ruleset>(path: &str) {
    let (renamer, path) =
        (Renamer::<R>::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/logs").join(path));
    let log = fs::read_to_string(path).expect("it is there");
    let (new, is_verified) = replayed::<R>(&log, renamer.renaming(&renamer.ids, 2));
    assert_eq!((game_difference(&replayed(&log, content::<R>()).0, &new), is_verified), (None, true));
    let wrong = log.replacen(r#"{"wait":""#, r#"{"wait":"1"#, 1);
    assert!(!replayed::<R>(&wrong, new.content().clone()).1);
}

#[test]
fn a_bots_whole_game_is_verified_with_every_id_renamed() {
    log_is_verified_with_every_id_renamed::<Dungeon>("terror-lord.jsonl");
    log_is_verified_with_every_id_renamed::<Farm>("farm/first-season.jsonl");
}

#[test]
fn a_price_that_was_paid_is_refunded_in_the_renamed_resource() {
    let yaml = "{version: 2, ruleset: dungeon, commands: [{build: {kind: crystal-mine, at: [11, 8]}}]}";
    let renamed = Renamer::<Dungeon>::new().renaming(&["crystals".into(), "crystal-mine".into()], 0);
    let loaded = reloaded(&played::<Dungeon>(content::<Dungeon>(), "mine.yaml", yaml), renamed).expect("it opens");
    let renames = Vec::from_iter(
        loaded.load_notes().iter().filter(|it| it.code() == "renamed").map(|it| without_marks(&it.to_string())),
    );
    assert_eq!(renames, ["`crystal-mine` is now `crystal-mine`", "`crystals` is now `crystals`"]);
    let cancel = serde_json::from_str(r#"{"cancel": "crystal-mine-1"}"#).expect("it is a command");
    let stocks = without_marks(&json!(step(loaded, &[cancel]).resources()).to_string());
    let at_first = json!(Dungeon::new(content::<Dungeon>(), 0).resources());
    assert_eq!(stocks.parse::<Value>().ok(), Some(at_first));
}

#[test]
fn two_resources_that_become_one_are_added_together() {
    let with_both = patched::<Dungeon>("resources: [{id: tin, start: 3}, {id: lead, start: 4}]");
    let merged = patched::<Dungeon>("{resources: [{id: lead, start: 4}], renames: {tin: lead}}");
    let loaded = reloaded(&Dungeon::new(with_both, 0), merged).expect("it opens");
    assert_eq!(json!(loaded.resources())["lead"], "7");
}

#[test]
fn an_id_can_be_renamed_twice() {
    let species = |id: &str, renames: &str| {
        patched::<Dungeon>(&format!("{{inhabitants: [{{id: {id}, cost: {{food: 1}}}}], renames: {{{renames}}}}}"))
    };
    let yaml =
        "{ruleset: dungeon, setup: {inhabitants: [{kind: bat}]}, commands: [{expect: {inhabitants.bat-1.kind: bat}}]}";
    let latest = species("owl", "bat: moth, moth: owl");
    for content in [species("bat", ""), species("moth", "bat: moth")] {
        let loaded = reloaded(&played::<Dungeon>(content, "bat.yaml", yaml), latest.clone()).expect("it opens");
        assert_eq!(loaded, played(latest.clone(), "bat.yaml", yaml));
        assert!(loaded.report().inhabitants.iter().any(|it| it.name == "owl-1" && it.kind == "owl"));
    }
}
