//! Shows that each invariant check fails when a matching fault is planted in a save.

use blunderdark_core::{LoadError, Ruleset, Save, dungeon::Dungeon};
use serde_json::{Value, json};

use crate::{
    game::{Game, parse},
    setting::new_game,
};

/// Returns a game that is one tick into an invasion and uses most parts of the state. Its rooms are `altar`, `mine`,
/// `shop`, `deep` and `stairs`, and its inhabitants are the four founders, `kip` and `tinker`.
fn busy() -> Dungeon {
    let setup = "
        floors: [[], []],
        rooms: [
          {as: mine, kind: crystal-mine, at: [11, 8]},
          {as: shop, kind: trap-workshop, at: [8, 11]},
          {as: deep, kind: mushroom-grove, floor: 2, at: [11, 8]}],
        links: [{as: stairs, kind: stairs, from: mine, to: deep}],
        inhabitants: [{as: kip, kind: kobold, room: mine, statuses: [veteran]}, {as: tinker, kind: goblin, room: shop}],
        research: [alchemy],
        traps: [{kind: spike-trap, room: deep}],
        invasion: {kind: raid, party: [paladin], entry: surface-entrance}";
    let mut game = new_game().with(setup).rich().start();
    game.run("upgrade: {room: mine, to: deeper-shafts}").run("craft: {room: shop, recipe: pit-trap}").wait("1m");
    game.state.clone()
}

/// Saves the game, changes the value at `path`, corrects the checksum and loads the result.
fn planted(state: &Dungeon, path: &str, change: impl FnOnce(&mut Value)) -> Result<Dungeon, LoadError> {
    let mut json = json!(state.save());
    change(json["game"].pointer_mut(path).expect(path));
    let read = |json: &Value| Save::from_bytes(json.to_string().as_bytes());
    if let Err(LoadError::Damaged(words)) = read(&json) {
        json["hash"] = words.strip_prefix("its game has the hash ").expect(&words)[..16].into();
    }
    Dungeon::load(state.content().clone(), &read(&json)?)
}

#[track_caller]
fn assert_impossible(outcome: Result<Dungeon, LoadError>, words: &str) {
    match outcome {
        Err(LoadError::Impossible(broken)) => assert!(broken.to_string().contains(words), "{broken}, not {words}"),
        other => panic!("{:?}, not {words}", other.map(drop)),
    }
}

#[test]
fn the_save_loads_when_nothing_is_planted() {
    let state = busy();
    assert_eq!(planted(&state, "/now", |_| {}), Ok(state));
}

#[test]
fn a_wrong_value_is_named() {
    let state = busy();
    for (path, value, words) in [
        ("/start", "482", "the clock is out of range"),
        ("/stores/0/stock", "'-1'", "is out of range"),
        ("/stores/0/spill", "'1'", "overflows wrongly"),
        ("/stores/0/opening", "'1'", "do not balance"),
        ("/inhabitants/0/name", "nobody", "a rule is remembered for something that does not exist"),
        ("/inhabitants/4/statuses/0/stacks", "0", "kip can't be veteran"),
        ("/inhabitants/4/statuses/0/until", "481", "kip can't be veteran"),
        ("/rooms/0/job", "{chore: demolish, began: 480, due: 500, paid: {}}", "there is no Altar"),
        ("/rooms/2/kind", "altar", "the oldest room alone must be the Altar"),
        ("/rooms/3/floor", "3", "deep is on a floor that does not exist"),
        ("/doors/3", "[altar, deep]", "stairs does not have two ends"),
        ("/rooms/2/at", "[9, 9]", "shop is off the floor or overlaps another room"),
        ("/rooms/1/damage", "101%", "the damage to mine is out of range"),
        ("/rooms/1/upgrades", "[deeper-shafts]", "mine can't take the upgrade that is under way"),
        ("/rooms/2/at", "[0, 0]", "a door joins rooms that share no edge"),
        ("/inhabitants/0/room", "nowhere", "`nowhere`, and there is none"),
        ("/inhabitants/0/role", "worker", "goblin-1 has a role but no room"),
        ("/inhabitants/0/wounds", "'-1'", "goblin-1 is at war in a time of peace"),
        ("/inhabitants/5/room", "stairs", "stairs holds 1, and has room for 0"),
        ("/rooms/1/job/due", "481", "a job is not under way at the present time"),
        ("/dig", "{chore: {research: alchemy}, began: 480, due: 500, paid: {}}", "can't be done to"),
        ("/researched", "[alchemy, alchemy]", "listed twice"),
        ("/memory/0/memo/due", "481", "is overdue"),
        ("/memory/0/memo/due", "601", "is due between hours"),
        ("/war/traps/0/make/uses", "200", "a spike-trap has impossible numbers"),
        ("/war/traps/0/site/1", "[0, 0]", "a spike-trap is outside its room"),
        ("/war/invasion/party", "[]", "the party is of no possible size"),
        ("/war/invasion/due", "482", "the invaders are not where they are due"),
        ("/war/invasion/morale", "0", "an invasion that is over goes on"),
        ("/war/invasion/strength", "'0'", "strength is out of range"),
        ("/war/invasion/party/0/band", "1", "paladin-1 has impossible numbers"),
    ] {
        assert_impossible(planted(&state, path, |it| *it = parse(value)), words);
    }
}

#[test]
fn one_too_many_is_named() {
    let state = busy();
    for (path, count, words) in [
        ("/floors", 61, "too many floors"),
        ("/floors/1", 2, "a terrain is out of order or listed twice"),
        ("/rooms", 1001, "more rooms or inhabitants than a dungeon can hold"),
        ("/inhabitants", 2001, "more rooms or inhabitants than a dungeon can hold"),
        ("/inhabitants/4/statuses", 2, "kip has a status twice"),
        ("/orders", 21, "shop has too long a queue"),
        ("/war/traps", 2, "shares a tile"),
        ("/war/traps", 2001, "too many traps"),
        ("/war/invasion/bands", 9, "the invaders are not where they are due"),
    ] {
        assert_impossible(planted(&state, path, |it| *it = json!(vec![&it[0]; count])), words);
    }
}

#[test]
fn no_name_is_used_twice() {
    let twice = |all: &mut Value| *all = json!([all.as_array().unwrap().as_slice(), &[all[0].clone()]].concat());
    assert_impossible(planted(&busy(), "/inhabitants", twice), "two things are called goblin-1");
}

#[test]
fn no_affliction_is_held_twice() {
    let twice = |it: &mut Value| *it = parse("[{id: fire, turns: 1}, {id: fire, turns: 2}]");
    assert_impossible(planted(&busy(), "/war/invasion/party/0/afflictions", twice), "has an affliction twice");
}

#[test]
fn an_invasion_comes_to_an_end_whatever_its_counters_hold() {
    let state = busy();
    for (path, value) in [
        ("party/0/afflictions", "[{id: fire, turns: 0}, {id: ice, turns: 255}]"),
        ("bands/0/course/passage", "{stride: 255, delay: 255, wary: true, shaken: true}"),
        ("bands/0/course/turns", "255"),
        ("bands/0/course/rounds", "255"),
        ("bands/0/course/delay", "255"),
        ("summoned", "true"),
    ] {
        let forged = planted(&state, &format!("/war/invasion/{path}"), |it| *it = parse(value)).expect(path);
        assert!(Game::of(forged).wait("1d").report().invasion.is_none(), "{path}");
    }
}
