//! A load reports whatever an edit of the data has made it cut or change.

use blunderdark_core::{dungeon::Dungeon, farm::Farm};
use serde_json::json;

use super::*;

fn game<R: Ruleset>(patch: &str, fields: &str) -> R {
    played::<R>(patched::<R>(patch), "game.yaml", &format!("{{ruleset: {}, {fields}}}", R::NAME))
}

/// Loads a game under a patch. Returns it with its notes, except the one that says that the data differ. A loss is
/// marked with `!`.
#[track_caller]
fn load_under<R: Ruleset>(patch: &str, game: &R) -> (R, Vec<String>) {
    let loaded = reloaded(game, patched::<R>(patch)).unwrap_or_else(|error| panic!("{error}"));
    let (data, rest): (Vec<_>, Vec<_>) = loaded.load_notes().iter().partition(|note| note.code() == "other-data");
    assert!(matches!(data[..], [note] if !note.is_loss()), "{data:?}");
    let notes = rest.iter().map(|it| format!("{}{}: {it}", if it.is_loss() { "!" } else { "" }, it.code())).collect();
    (loaded, notes)
}

const NONE: &str = "version: 1";

fn a_resource_comes_and_goes<R: Ruleset>() {
    let plain = game::<R>(NONE, "commands: [{wait: 1d}]");
    let (loaded, notes) = load_under(NONE, &game::<R>("resources: [{id: tin}]", "commands: [{wait: 1d}]"));
    assert_eq!(notes, ["unused: the game data lacks the resource `tin`, which the game never had"]);
    assert_eq!(loaded, plain);

    let (loaded, notes) = load_under("resources: [{id: tin, start: 3}]", &plain);
    assert_eq!(notes, ["added: the resource `tin` is new, and begins at 3"]);
    assert_eq!(json!(loaded.resources())["tin"], "3");
    let dropped = "!dropped: the game data lacks the resource `tin`, so the 3 that the game began with are dropped";
    assert_eq!(load_under(NONE, &loaded).1, [dropped]);

    let mined = "{resources: [{id: tin}], rules: [{id: seam, on: {every: 1h}, do: [{gain: {tin: 1}}]}]}";
    let refusal =
        reloaded(&game::<R>(mined, "commands: [{wait: 2h}]"), content::<R>()).expect_err("the game has had tin");
    assert_eq!(refusal.to_string(), "the game data lacks the resource `tin`");
}

#[test]
fn a_save_opens_without_a_resource_that_it_never_used() {
    a_resource_comes_and_goes::<Dungeon>();
    a_resource_comes_and_goes::<Farm>();
}

#[test]
fn a_save_opens_without_entries_that_it_never_used() {
    let roost = game::<Dungeon>(include_str!("../../../examples/patches/bat-roost.yaml"), "commands: [{wait: 3d}]");
    assert_eq!(load_under(NONE, &roost), (game(NONE, "commands: [{wait: 3d}]"), vec![]));
    let shed = game::<Farm>("buildings: [{id: lean-to, shape: 1x1, cost: {stone: 1}}]", "commands: [{wait: 3d}]");
    assert_eq!(load_under(NONE, &shed), (game(NONE, "commands: [{wait: 3d}]"), vec![]));
}

#[test]
fn a_game_under_its_own_data_has_no_load_notes() {
    let farm = game::<Farm>(NONE, "commands: [{wait: 3d}]");
    assert_eq!(reloaded(&farm, content::<Farm>()).expect("it opens").load_notes(), []);
}

#[test]
fn the_state_of_a_removed_rule_is_dropped_with_a_note() {
    let rule = "rules: [{id: omen, on: {every: 1h}, chance: 0.001%, do: [{gain: {RESOURCE: 1}}]}]";
    let dungeon = game::<Dungeon>(&rule.replace("RESOURCE", "gold"), "commands: [{wait: 2h}]");
    let farm = game::<Farm>(&rule.replace("RESOURCE", "stone"), "commands: [{wait: 2h}]");
    let note =
        |rule| format!("!dropped: the game data lacks the rule `{rule}`, so its timers and progress are dropped");
    assert_eq!(load_under(NONE, &dungeon).1, [note("world/omen")]);
    assert_eq!(load_under(NONE, &farm).1, [note("rules.omen")]);
}

#[test]
fn a_removed_event_that_had_not_begun_is_dropped() {
    let coming = game::<Dungeon>("events: [{id: comet, delay: 1d, duration: 1h}]", "setup: {events: [comet]}");
    assert_eq!(load_under(NONE, &coming).1, ["!dropped: the event `comet` was on its way, and the game data lacks it"]);

    let hail = "weather: [{id: hail, lasts: [4h, 4h], weights: {spring: 10000}}]";
    let forecast = game::<Farm>(hail, "seed: 1");
    assert_eq!(saved(&forecast)["weather"][1]["id"], "hail");
    let (loaded, notes) = load_under(NONE, &forecast);
    assert_eq!(notes, ["!dropped: the weather `hail` was on its way, and the game data lacks it"]);
    assert_eq!(saved(&loaded)["weather"][1]["id"], "clear");
}

#[test]
fn the_newest_worker_loses_a_slot_that_is_gone() {
    let setup = "setup: {rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}],
        inhabitants: [{as: ann, kind: goblin, room: mine}, {as: bob, kind: goblin, room: mine}]}";
    let (loaded, notes) = load_under("rooms: {crystal-mine: {maxInhabitants: 1}}", &game::<Dungeon>(NONE, setup));
    assert_eq!(notes, ["!cut: bob loses its post in mine, which has fewer slots now"]);
    let posts = Vec::from_iter(loaded.report().inhabitants.iter().rev().take(2).map(|it| it.room.is_some()));
    assert_eq!(posts, [false, true]);
}

#[test]
fn stacks_are_cut_to_the_most_that_a_status_has() {
    let setup = "setup: {inhabitants: [{as: ann, kind: goblin, statuses: [veteran, veteran, veteran]}]}";
    let notes = load_under("statuses: {veteran: {stacks: 2}}", &game::<Dungeon>(NONE, setup)).1;
    assert_eq!(notes, ["!cut: the stack of `veteran` on ann is cut from 3 to 2"]);
}

#[test]
fn work_that_a_rule_no_longer_takes_is_cut() {
    let rule = |work| {
        format!("rooms: {{crystal-mine: {{rules: [{{id: pan, on: {{work: {work}}}, do: [{{gain: {{gold: 1}}}}]}}]}}}}")
    };
    let fields = "setup: {quiet: true, rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}], doors: [[mine, altar]],
        inhabitants: [{kind: goblin, room: mine}]}, commands: [{wait: 2h}]";
    let game = game::<Dungeon>(&rule("10h"), fields);
    let (done, notes) = (saved(&game)["works"][0]["done"].take(), load_under(&rule("1h"), &game).1);
    let done = done.as_str().expect("an amount is text");
    assert_eq!(notes, [format!("!cut: the work of mine on `room:crystal-mine/pan` is cut from {done} ticks to 60")]);
}

#[test]
fn the_ranks_of_a_skill_that_are_gone_are_refunded() {
    let farm = game::<Farm>(NONE, "setup: {skills: {tactical-genius: 5}, resources: {skill-points: 1}}");
    let (loaded, notes) = load_under("skills: {tactical-genius: {ranks: 2}}", &farm);
    assert_eq!(notes, ["!cut: the skill `tactical-genius` is cut from rank 5 to 2, for a refund of 3 Skill Points"]);
    assert_eq!(loaded.view().stock("skill-points".parse().expect("it is an id")), "4".parse().ok());
}

#[test]
fn levels_are_cut_to_the_top_level() {
    let higher = "settings: {learning: {topLevel: 70, zombieTopLevel: 12}}";
    let farm = game::<Farm>(higher, "setup: {level: 65, zombies: [{as: ann, kind: shambler, level: 12}]}");
    let notes = load_under(NONE, &farm).1;
    assert_eq!(
        notes,
        ["!cut: the level of ann is cut from 12 to 10", "!cut: the necromancer's level is cut from 65 to 60"]
    );
}

#[test]
fn a_building_loses_a_level_that_is_gone_and_an_upgrade_to_it_is_refunded() {
    let fields = "setup: {level: 20, cleared: true, resources: {stone: 120, necrostone: 1},
        buildings: [{as: old, kind: mausoleum, at: [0, 10], level: 2}, {as: new, kind: mausoleum, at: [10, 14]}]},
        commands: [{upgrade: new}, {expect: {resources.stone: 0}}]";
    let (loaded, notes) = load_under("buildings: {mausoleum: {levels: []}}", &game::<Farm>(NONE, fields));
    let dropped =
        "!dropped: new has no higher level now, so its upgrade is dropped for a refund of 1 Necrostone and 120 Stone";
    assert_eq!(notes, ["!cut: the level of old is cut from 2 to 1", dropped]);
    assert_eq!(json!(loaded.resources())["stone"], "120");
}

#[test]
fn a_zombie_that_the_farm_has_no_room_for_now_goes_to_the_crypt() {
    let roomy = "rules: [{id: roomy, modify: {horde: 100}}]";
    let (loaded, notes) = load_under(NONE, &game::<Farm>(roomy, "setup: {zombies: [{kind: shambler, count: 14}]}"));
    let stored = loaded.report().zombies.iter().filter(|it| it.at.is_none()).count();
    assert!(
        stored > 0
            && notes.iter().filter(|it| it.starts_with("!changed: ") && it.ends_with("goes to the Crypt")).count()
                == stored,
        "{notes:?}"
    );
}

#[test]
fn a_json_save_in_utf_16_is_refused_for_that_reason() {
    let json = format!("\u{feff}{}", Dungeon::new(content::<Dungeon>(), 0).save().to_json());
    let bytes = Vec::from_iter(json.encode_utf16().flat_map(u16::to_le_bytes));
    let refusal = Save::<Dungeon>::from_bytes(&bytes).expect_err("it is not UTF-8");
    assert!(refusal == LoadError::NotUtf8 && refusal.to_string().contains("UTF-16"), "{refusal}");
}
