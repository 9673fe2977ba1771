use blunderdark_core::Tile;

use crate::{
    game::Game,
    setting::{Setting, new_game},
};

/// A staffed Mine with three free tiles between it and the Altar.
fn outpost() -> Setting {
    new_game().room_at("crystal-mine", [14, 8]).staff(["kobold"])
}

fn warnings(game: &Game) -> Vec<String> {
    game.report().warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn a_room_with_no_way_to_the_altar_stands_idle_with_a_warning() {
    let game = outpost().start();
    assert_eq!(game.makes("crystal-mine"), "");
    assert!(warnings(&game).contains(&"Crystal Mine has no way to the Altar, and stands idle".into()));
}

#[test]
fn a_hallway_takes_5_crystals_and_an_hour_for_each_tile_of_the_shortest_way() {
    let mut game = outpost().start();
    assert_eq!(game.run("hallway: {from: altar, to: crystal-mine}").stock("crystals"), "135");
    assert_eq!(game.room("hallway-1").tiles, [Tile(11, 8), Tile(12, 8), Tile(13, 8)]);
    assert_eq!(game.wait("2h 59m").makes("crystal-mine"), "");
    assert_eq!(game.wait("1m").makes("crystal-mine"), "7.2 crystals"); // 5 x 1.2 x 1.2
}

#[test]
fn a_corner_costs_no_more_than_a_straight_tile() {
    let mut game = outpost().start();
    game.run("hallway: {from: altar, to: crystal-mine, path: [[11, 8], [11, 7], [12, 7], [13, 7], [13, 8]]}");
    assert_eq!(game.spent("crystals", "building"), "25");
}

#[test]
fn a_discount_on_all_rooms_does_not_reach_hallways() {
    let mut game = outpost().at(8, 8).start();
    assert_eq!(game.run("hallway: {from: altar, to: crystal-mine}").spent("crystals", "building"), "15");
}

#[test]
fn a_hallway_is_at_most_15_tiles() {
    let pools = |x| new_game().room_at("spawning-pool", [0, 0]).room_at("spawning-pool", [x, 0]).start();
    let dig = "hallway: {from: spawning-pool, to: spawning-pool-b}";
    assert_eq!(pools(17).run(dig).room("hallway-1").tiles.len(), 15);
    assert_eq!(pools(18).refuses(dig), "too-long");
}

#[test]
fn a_branch_makes_a_junction_from_which_the_15_tiles_count_again() {
    let setting = new_game().rich().room_at("spawning-pool", [0, 0]).room_at("spawning-pool", [17, 0]);
    let mut game = setting.room_at("crystal-mine", [3, 16]).start();
    game.run("hallway: {from: spawning-pool, to: spawning-pool-b, as: trunk}");
    game.run("hallway: {from: trunk, to: crystal-mine, as: branch}").run("hallway: {from: trunk, to: altar}");
    assert_eq!(game.room("branch").tiles.len(), 15);
    assert!(game.wait("15h").room("crystal-mine").connected);
}

#[test]
fn two_hallways_end_to_end_count_as_one() {
    let setting = new_game().rich().room_at("spawning-pool", [0, 0]).room_at("spawning-pool", [12, 0]);
    let mut game = setting.room_at("crystal-mine", [18, 0]).start();
    game.run("hallway: {from: spawning-pool, to: spawning-pool-b, as: stub}")
        .run("demolish: spawning-pool-b")
        .wait("1d");
    // The 10 tiles of the stub, and 6 more.
    assert_eq!(game.refuses("hallway: {from: stub, to: crystal-mine}"), "too-long");
}

#[test]
fn a_door_is_free_and_instant_and_can_be_walled_up() {
    let mut game = new_game().start();
    game.build("crystal-mine", [11, 8]).wait("4h");
    assert!(!game.room("crystal-mine-1").working, "a shared edge is not a door");
    assert!(game.run("connect: [altar, crystal-mine-1]").room("crystal-mine-1").working);
    assert_eq!(game.stock("crystals"), "120");
    assert!(!game.run("disconnect: [crystal-mine-1, altar]").room("crystal-mine-1").working);
}

#[test]
fn a_way_leads_through_other_rooms_and_ends_with_them() {
    let mut game = new_game().room_at("spawning-pool", [11, 8]).room_at("crystal-mine", [13, 8]).start();
    assert!(game.room("crystal-mine").connected);
    assert!(!game.run("demolish: spawning-pool").wait("1d").room("crystal-mine").connected);
}

#[test]
fn an_adjacency_bonus_needs_a_shared_edge_and_no_door() {
    let mut game = outpost().room_at("crystal-mine", [16, 8]).start();
    game.run("hallway: {from: altar, to: crystal-mine}").run("disconnect: [crystal-mine, crystal-mine-b]");
    assert_eq!(game.wait("3h").makes("crystal-mine"), "7.2 crystals", "a neighbour that is cut off gives nothing");
    game.run("hallway: {from: crystal-mine, to: crystal-mine-b, path: [[15, 8]]}");
    assert_eq!(game.wait("1h").makes("crystal-mine"), "8.4 crystals"); // 5 x 1.2 x (1 + 20% pure + 20% Mine)
}

#[test]
fn corner_to_corner_is_not_adjacent() {
    let game = new_game().room_at("spawning-pool", [11, 11]).start();
    assert!(game.room("spawning-pool").adjacent.is_empty());
    assert_eq!(game.refuses("connect: [altar, spawning-pool]"), "not-adjacent");
}

#[test]
fn an_inhabitant_can_be_stationed_in_a_hallway() {
    let mut game = outpost().start();
    game.run("hallway: {from: altar, to: crystal-mine}").wait("3h").run("assign: {who: goblin-1, to: hallway-1}");
    assert_eq!(game.room("hallway-1").inhabitants, ["goblin-1"]);
}

#[test]
fn an_altar_with_fewer_than_two_links_gives_a_warning() {
    let one = new_game().room_at("crystal-mine", [11, 8]);
    assert_eq!(warnings(&one.start()), ["the Altar should have 2 ways out, and has 1"]);
    assert!(warnings(&one.room_at("spawning-pool", [6, 8]).start()).is_empty());
}
