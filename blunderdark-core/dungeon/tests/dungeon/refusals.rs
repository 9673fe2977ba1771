use std::collections::BTreeSet;

use blunderdark_core::{Reason, dungeon::Refusal};

use crate::{
    game::Game,
    setting::{dreadful_mine, new_game},
};

/// Returns a game in which most commands can be refused.
fn crowded() -> Game {
    let setting = dreadful_mine().staff(["slime", "kobold"]).room("spawning-pool").room_at("barracks", [0, 0]);
    let setting = setting.room_at("spawning-pool", [18, 3]).idle(["goblin"; 15]).stocks("corruption: 20, essence: 10");
    let mut game = setting.start();
    game.run("build: {kind: soul-well, at: [12, 8], as: well}").run("demolish: spawning-pool");
    game
}

/// Returns a game in which the commands for later rooms can be refused. A Warrior arrives in one minute.
fn advanced() -> Game {
    let setting = new_game().altar_level(3).stocks("crystals: 1000, flux: 200, corruption: 20, harmony: 60");
    let setting = setting.room_at("spawning-pool", [6, 8]).room_at("throne-room", [8, 11]);
    let setting = setting.room_at("trap-workshop", [8, 6]).features(["garden", "watchtower"]);
    let setting = setting.idle(["skeleton", "orc"]).status("on-expedition");
    setting.with("invasion: {kind: raid, party: [warrior]}").start()
}

/// Returns a game with 1,000 rooms, which needs a larger floor than usual.
fn sprawling() -> Game {
    let rooms: Vec<_> = (0..999).map(|it| format!("{{kind: hallway, at: [{}, {}]}}", 11 + it % 50, it / 50)).collect();
    let setting = new_game().patched("building: {floorSize: [64, 64]}");
    setting.with(&format!("rooms: [{}]", rooms.join(", "))).start()
}

#[test]
fn every_refusal_has_its_code_and_its_words_and_changes_nothing() {
    let (crowded, mut advanced, sprawling) = (crowded(), advanced(), sprawling());
    let mut codes = BTreeSet::new();
    let mut check = |game: &Game, command: &str, expected: &str| {
        let refusal = game.refusal(command);
        assert_eq!(format!("{}: {refusal}", refusal.code()), expected);
        assert_eq!(serde_json::to_value(&refusal).unwrap()["code"], refusal.code());
        codes.insert(refusal.code());
    };
    for (command, expected) in [
        ("build: {kind: sauna, at: [0, 5]}", "unknown-kind: there is no room called `sauna`"),
        ("dismiss: altar", "not-found: there is no inhabitant called `altar`"),
        ("recruit: {kind: goblin, as: goblin-1}", "name-taken: the name `goblin-1` has been used"),
        ("build: {kind: altar, at: [0, 5]}", "not-buildable: Altar can't be built as an ordinary room"),
        ("build: {kind: crystal-mine, floor: 2, at: [0, 5]}", "no-such-floor: there is no floor 2"),
        ("build: {kind: alchemy-lab, at: [0, 5]}", "locked: Alchemy Lab is locked until Alchemy is researched"),
        ("build: {kind: spawning-pool, at: [0, 5]}", "limit-reached: the limit on Spawning Pool is 1"),
        ("build: {kind: soul-well, at: [0, 5]}", "cooling-down: Soul Well must wait until day 6 08:00"),
        ("build: {kind: crystal-mine, at: [-1, 5]}", "out-of-bounds: [-1, 5] is off the floor"),
        ("build: {kind: crystal-mine, at: [9, 9]}", "occupied: [9, 9] is taken by Altar"),
        ("upgrade: {room: altar, to: greater-monument}", "cannot-afford: needs 25 Gold, has 20"),
        ("connect: [altar, barracks]", "not-adjacent: Altar and Barracks share no edge"),
        ("hallway: {from: altar, to: crystal-mine}", "no-route: no hallway can join Altar and Crystal Mine"),
        (
            "hallway: {from: altar, to: well, path: [[11, 8], [11, 10]]}",
            "broken-path: the path must run edge to edge from one end to the other, and does not at [11, 10]",
        ),
        // From [3, 0] to [18, 3] is 18 steps, with 17 tiles between.
        (
            "hallway: {from: barracks, to: spawning-pool-b}",
            "too-long: the hallway would run 17 tiles, and the limit is 15",
        ),
        ("repair: barracks", "no-change: that is already so"),
        ("assign: {who: goblin, to: well}", "unfinished: Well is still being built"),
        ("demolish: spawning-pool", "busy: Spawning Pool is busy until day 2 08:00"),
        ("assign: {who: goblin, to: spawning-pool}", "not-working: Spawning Pool is not working"),
        (
            "upgrade: {room: crystal-mine, to: gold-veins}",
            "wrong-tier: Gold Veins is not among the next upgrades of Crystal Mine",
        ),
        ("demolish: altar", "indestructible: the Altar can't be demolished"),
        ("demolish: crystal-mine", "still-staffed: Crystal Mine still has inhabitants"),
        ("cancel: barracks", "nothing-to-cancel: nothing is under way for `barracks`"),
        // The limit is 1 + 2 + 2 + 6 + 2 slots and 4 spare beds.
        ("recruit: {kind: goblin}", "population-limit: the dungeon has room for 17 inhabitants"),
        ("assign: {who: goblin, to: crystal-mine}", "room-full: Crystal Mine is full, since it holds only 2"),
        ("assign: {who: slime, to: barracks}", "immobile: Slime can't be moved"),
        ("use: {what: kobold, rule: divider}", "not-offered: Kobold does not offer `divider`"),
        ("wait: 73000d", "end-of-time: no game runs past day 73000"),
    ] {
        check(&crowded, command, expected);
    }
    for (command, expected) in [
        (
            "build: {kind: ley-line-nexus, at: [0, 0]}",
            "wrong-floor: Ley Line Nexus can't go on floor 1: it needs Ley Line",
        ),
        ("build: {kind: soul-well, at: [0, 0]}", "forbidden: Soul Well is forbidden for now"),
        ("link: {kind: barracks, from: altar, to: throne-room}", "not-a-link: Barracks does not link floors"),
        (
            "link: {kind: stairs, from: altar, to: throne-room}",
            "out-of-reach: Stairs must join different floors, at most 1 apart",
        ),
        ("install: {room: trap-workshop, feature: coffins}", "no-slot: the limit on features in Trap Workshop is 2"),
        ("place: {trap: pit-trap, room: trap-workshop, at: [0, 0]}", "not-in-room: [0, 0] is not in Trap Workshop"),
        ("place: {trap: pit-trap, room: trap-workshop}", "none-in-stock: there is no Pit Trap in the inventory"),
        ("craft: {room: trap-workshop, recipe: pit-trap}", "unstaffed: nobody works in Trap Workshop"),
        ("recruit: {kind: hobgoblin}", "not-for-hire: Hobgoblin can't be recruited"),
        (
            "assign: {who: skeleton, to: throne-room}",
            "unsuited: Skeleton can't go to Throne Room unless the inhabitant counts as unique or ruler",
        ),
        ("assign: {who: skeleton, to: trap-workshop, also: true}", "overworked: Skeleton can work in no more rooms"),
        ("assign: {who: orc, to: trap-workshop}", "away: Orc is away"),
        (
            "fuse: {room: spawning-pool, parents: [goblin-1, goblin-1]}",
            "promised: Goblin 1 is already part of a fusion",
        ),
        (
            "fuse: {room: spawning-pool, parents: [kobold-1, kobold-2]}",
            "no-recipe: Spawning Pool can make no such hybrid of those parents",
        ),
        (
            "fuse: {room: spawning-pool, parents: [goblin-1, skeleton]}",
            "ambiguous: choose the hybrid: Goblin Shaman or Skeleton Tinkerer",
        ),
        ("use: {rule: execute}", "no-prisoner: there is no prisoner"),
        ("surrender", "no-invasion: no invasion is under way"),
    ] {
        check(&advanced, command, expected);
    }
    let assign = "assign: {who: skeleton, to: trap-workshop}";
    check(advanced.wait("1m"), assign, "under-attack: that can't be done during an invasion");
    let build = "build: {kind: crystal-mine, at: [0, 0]}";
    check(&sprawling, build, "dungeon-full: a dungeon holds 1000 rooms and hallways at most");
    let lost = new_game().with("milestones: [usurped]").start();
    check(&lost, build, "game-over: the game is over: Usurped");
    assert_eq!(codes, Refusal::CODES.iter().copied().collect());
}

#[test]
fn the_price_is_checked_last_so_cannot_afford_means_that_waiting_could_help() {
    let game = new_game().stocks("crystals: 0").start();
    assert_eq!(game.refuses("build: {kind: crystal-mine, at: [9, 9]}"), "occupied");
    assert_eq!(game.refuses("build: {kind: crystal-mine, at: [0, 0]}"), "cannot-afford");
}

#[test]
fn a_refusal_carries_its_values_for_programs() {
    let refusal = new_game().stocks("crystals: 25").start().refusal("build: {kind: crystal-mine, at: [0, 0]}");
    let expected = serde_json::json!({"code": "cannot-afford", "resource": "crystals", "needs": "30", "has": "25"});
    assert_eq!(serde_json::to_value(refusal).unwrap(), expected);
}
