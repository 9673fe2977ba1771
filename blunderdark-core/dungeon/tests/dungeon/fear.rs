use crate::setting::{Setting, dreadful_mine, staffed, wing};

/// Sets up a room with four slots and a fear of 1. A Barracks would not do, because a majority of Skeletons there makes
/// everyone fearless.
fn wide_pool() -> Setting {
    wing().room("spawning-pool").upgrades(["expansion"])
}

#[test]
fn fear_adds_up_and_scares_tier_1_above_2() {
    let two = wide_pool().staff(["kobold", "skeleton"]);
    assert_eq!((two.start().room("spawning-pool").fear, two.start().who("kobold").scared), (2, false));
    let three = two.staff(["skeleton"]).start();
    assert_eq!((three.room("spawning-pool").fear, three.who("kobold").scared), (3, true));
}

#[test]
fn tier_2_is_scared_above_3() {
    let three = wide_pool().staff(["stone-elemental", "skeleton", "skeleton"]);
    assert!(!three.start().who("stone-elemental").scared);
    assert!(three.staff(["skeleton"]).start().who("stone-elemental").scared);
}

#[test]
fn the_stout_hearted_bear_one_level_more() {
    assert!(!dreadful_mine().staff(["kobold"]).status("stout-hearted").start().who("kobold").scared);
}

#[test]
fn fear_is_never_below_none() {
    let game = staffed("underground-lake", ["myconid", "myconid"]).room("soul-well").start();
    assert_eq!(game.room("underground-lake").fear, 1, "and so calm does not cancel what comes through a door");
}

#[test]
fn a_room_at_3_adds_1_through_its_doors_and_no_further() {
    let mut game = wing().room("breeding-pits").room("trap-workshop").room("barracks").start();
    assert_eq!(["trap-workshop", "barracks"].map(|room| game.room(room).fear), [3, 1]);
    assert_eq!(game.run("disconnect: [breeding-pits, trap-workshop]").room("trap-workshop").fear, 2);
}

#[test]
fn each_fearsome_neighbour_adds_its_own_level() {
    assert_eq!(wing().room("breeding-pits").room("barracks").room("breeding-pits").start().room("barracks").fear, 3);
}

#[test]
fn a_hallway_keeps_fear_out() {
    let game = wing().room("breeding-pits").room("hallway").room("barracks").start();
    assert_eq!(game.room("barracks").fear, 1);
}

#[test]
fn nobody_is_scared_by_their_own_kind() {
    // Two Hungry Goblins raise the room's fear from 1 to 3. The room is not connected, so they scavenge no Food.
    let mut game = wing().room_at("barracks", [0, 0]).staff(["goblin", "goblin", "imp"]).stocks("food: 0").start();
    assert_eq!(game.wait("6h").room("barracks").fear, 3);
    assert_eq!(["goblin", "imp"].map(|who| game.who(who).scared), [false, true]);
}

#[test]
fn a_fright_begins_and_ends_with_the_command_that_causes_it() {
    let mut game = dreadful_mine().idle(["kobold"]).start();
    assert!(game.wait("10m").run("assign: {who: kobold, to: crystal-mine}").who("kobold").scared);
    assert!(!game.wait("10m").run("unassign: kobold").who("kobold").scared);
}

#[test]
fn a_fright_from_a_job_that_ends_between_hours_waits_for_the_hour() {
    let mut game = staffed("spawning-pool", ["kobold"]).upgrades(["selective-breeding"]).start();
    game.wait("30m").run("upgrade: {room: spawning-pool, to: abyssal-depths}").wait("5h");
    assert_eq!(game.times("Spawning Pool: upgrade to Abyssal Depths is done"), ["day 1 12:30"]);
    assert_eq!(game.times("Kobold is now scared"), ["day 1 13:00"]);
}

#[test]
fn nor_by_their_own_aura_when_it_comes_back_through_a_door() {
    // With three Skeletons the Myconid's room has 1 + 3 - 1 = 3. Its spores raise the Barracks to 3, which spreads.
    let room = wing().room("barracks").room("spawning-pool").upgrades(["expansion"]).staff(["myconid"]);
    let mut game = room.staff(["skeleton"; 3]).stocks("corruption: 1").start();
    assert_eq!((game.room("spawning-pool").fear, game.who("myconid").scared), (3 + 1, true));
    assert!(!game.run("unassign: skeleton").who("myconid").scared, "only its own spores keep the room at 3");
    assert_eq!([game.wait("1h").room("spawning-pool").fear, game.room("barracks").fear], [2, 1]);
}
