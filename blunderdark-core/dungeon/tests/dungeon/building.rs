use blunderdark_core::Tile;

use crate::{
    game::{Game, listed, name},
    setting::{new_game, staffed, wing},
};

fn picture(tiles: &[Tile]) -> String {
    let (width, height) = tiles.iter().fold((0, 0), |(x, y), tile| (x.max(tile.0), y.max(tile.1)));
    let row = |y| (0..=width).map(|x| if tiles.contains(&Tile(x, y)) { 'X' } else { '.' }).collect::<String>();
    (0..=height).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_room_has_its_shape_price_and_time() {
    // Every season has a building discount, so this patch sets the current season's to zero.
    let game = new_game().patched("rules: [{id: planting-time, modify: {buildCost: 0%}}]").start();
    let (ell, tee, small, large) = ("X. X. XX", "XXX .X.", "XX XX", "XXX XXX XXX");
    let rooms = [
        ("alchemy-lab", ell, "70 crystals, 30 flux", "12h"),
        ("barracks", "XXXX", "50 crystals, 20 gold", "12h"),
        ("breeding-pits", large, "180 crystals, 75 essence, 100 food", "1d"),
        ("crystal-mine", ell, "30 crystals", "4h"),
        ("dark-forge", small, "80 crystals, 40 gold", "12h"),
        ("ley-line-nexus", "XXX XXX .X. .X.", "200 crystals, 50 essence, 150 flux", "1d"),
        ("mushroom-grove", tee, "25 crystals, 10 food", "4h"),
        ("shadow-library", ell, "40 crystals, 15 flux", "4h"),
        ("soul-well", large, "20 corruption, 60 crystals, 10 essence", "12h"),
        ("spawning-pool", small, "35 crystals, 20 food", "4h"),
        ("summoning-circle", ell, "20 corruption, 50 crystals, 100 flux", "12h"),
        ("throne-room", "XXXX XXXX XXXX XXXX", "200 crystals, 100 essence, 300 gold", "1d"),
        ("torture-chamber", ell, "30 corruption, 70 crystals, 20 gold", "12h"),
        ("training-grounds", tee, "60 crystals, 30 gold", "12h"),
        ("trap-workshop", small, "60 crystals, 25 gold", "12h"),
        ("treasure-vault", large, "50 crystals, 150 gold", "12h"),
        ("underground-lake", "XXX XXX .X.", "90 crystals, 40 food", "12h"),
    ];
    assert_eq!(game.view().catalogue().rooms.len(), rooms.len());
    for (kind, shape, price, time) in rooms {
        let offer = game.offer(kind);
        assert_eq!([picture(&offer.tiles), listed(&offer.cost), offer.takes.to_string()], [shape, price, time]);
    }
}

#[test]
fn every_room_has_its_slots_and_its_fear() {
    for (kind, slots, fear) in [
        ("crystal-mine", 2, 1),
        ("mushroom-grove", 3, 1),
        ("shadow-library", 1, 2),
        ("spawning-pool", 2, 1),
        ("soul-well", 2, 3),
        ("dark-forge", 2, 2),
        ("alchemy-lab", 1, 2),
        ("training-grounds", 4, 1),
        ("barracks", 6, 1),
        ("trap-workshop", 2, 2),
        ("summoning-circle", 1, 3),
        ("treasure-vault", 1, 2),
        ("underground-lake", 3, 0),
        ("torture-chamber", 1, 4),
        ("ley-line-nexus", 2, 2),
        ("breeding-pits", 4, 3),
    ] {
        let room = wing().room(kind).start().room(kind);
        assert_eq!((room.capacity, room.fear), (slots, fear), "{kind}");
    }
}

#[test]
fn third_mine_costs_36() {
    let mut game = new_game().start();
    assert_eq!(game.build("crystal-mine", [0, 0]).price("crystal-mine"), "33 crystals");
    assert_eq!(game.build("crystal-mine", [3, 0]).price("crystal-mine"), "36 crystals");
    assert_eq!(game.stock("crystals"), "87"); // 150 - 30 - 33
}

#[test]
fn a_price_is_not_rounded_to_whole_units() {
    // (25, 10) x 1.1 for the copy x 0.75 for the season
    assert_eq!(wing().room("mushroom-grove").start().price("mushroom-grove"), "20.625 crystals, 8.25 food");
}

#[test]
fn discounts_add_up_and_stop_at_75_percent() {
    let setting = new_game().with("research: [efficient-construction]");
    assert_eq!(setting.clone().at(8, 8).start().price("crystal-mine"), "24 crystals"); // 30 x (1 - 10% - 10%)
    let sale = setting.patched("rules: [{id: sale, modify: {buildCost: -70%}}]");
    assert_eq!(sale.start().price("crystal-mine"), "7.5 crystals"); // 30 x 25%, and not 20%
}

#[test]
fn builds_run_side_by_side() {
    let mut game = new_game().start();
    game.build("crystal-mine", [0, 0]).build("spawning-pool", [3, 0]);
    let built = |game: &mut Game| ["crystal-mine-1", "spawning-pool-1"].map(|room| game.room(room).built);
    assert_eq!(built(game.wait("3h 59m")), [false, false]);
    assert_eq!(built(game.wait("1m")), [true, true]);
}

#[test]
fn an_unfinished_room_is_no_neighbour() {
    let mut game = staffed("crystal-mine", ["goblin"]).start();
    assert_eq!(game.build("crystal-mine", [2, 14]).makes("crystal-mine"), "6 crystals");
    assert_eq!(game.wait("4h").makes("crystal-mine"), "6 crystals", "the new Mine stands idle");
    game.run("connect: [crystal-mine, crystal-mine-1]");
    assert_eq!(game.makes("crystal-mine"), "7 crystals"); // 5 x (1 + 20% pure + 20% Mine)

    // Any finished room ends a Library's seclusion, which is +50% and 0.25 x 0.9 Corruption.
    let mut game = staffed("shadow-library", ["kobold"]).start();
    assert_eq!(game.build("crystal-mine", [2, 14]).makes("shadow-library"), "0.225 corruption, 4.5 research");
    assert_eq!(game.wait("4h").makes("shadow-library"), "3 research");
}

#[test]
fn a_room_takes_its_tiles_and_not_its_bounding_box() {
    let mut game = new_game().start();
    game.build("crystal-mine", [0, 0]).build("spawning-pool", [1, 0]);
    assert_eq!(game.refuses("build: {kind: crystal-mine, at: [1, 2]}"), "occupied");
    assert_eq!(game.build("crystal-mine", [18, 17]).room("crystal-mine-2").tiles.last(), Some(&Tile(19, 19)));
}

#[test]
fn cancelling_returns_all_that_was_paid_and_frees_the_ground() {
    let mut game = new_game().start();
    game.build("shadow-library", [0, 0]).wait("3h").run("cancel: shadow-library-1");
    assert_eq!([game.stock("crystals"), game.stock("flux")], ["150", "50"]);
    assert_eq!(game.build("shadow-library", [0, 0]).stock("crystals"), "110", "it is a first copy again");
}

#[test]
fn demolition_takes_a_day_and_then_returns_half_of_what_was_paid() {
    let mut game = wing().room("crystal-mine").start();
    game.build("crystal-mine", [0, 0]).wait("4h").run("demolish: crystal-mine-1");
    assert_eq!(game.wait("23h 59m").earned("crystals", "refunds"), "0");
    assert_eq!(game.wait("1m").earned("crystals", "refunds"), "16.5"); // half of 33
    assert!(game.view().room(name("crystal-mine-1")).is_none());
    game.build("spawning-pool", [0, 0]);
}

#[test]
fn a_room_that_is_coming_down_stops_working_until_that_is_cancelled() {
    let mut game = wing().room("spawning-pool").upgrades(["accelerated-mutation"]).start();
    assert_eq!(game.run("demolish: spawning-pool").makes("spawning-pool"), "");
    assert_eq!(game.run("cancel: spawning-pool").wait("1d").makes("spawning-pool"), "0.225 corruption");
}

#[test]
fn upgrades_cost_once_and_then_twice_the_room_and_take_as_long_as_building() {
    let mut game = wing().room("mushroom-grove").start();
    game.run("upgrade: {room: mushroom-grove, to: giant-mushrooms}");
    assert_eq!([game.spent("crystals", "upgrades"), game.spent("food", "upgrades")], ["25", "10"], "undiscounted");
    assert!(game.wait("3h 59m").room("mushroom-grove").upgrades.is_empty());
    game.wait("1m").run("upgrade: {room: mushroom-grove, to: fertile-ground}");
    assert_eq!([game.spent("crystals", "upgrades"), game.spent("food", "upgrades")], ["75", "30"]);
}

#[test]
fn a_room_takes_one_upgrade_of_each_tier_in_order() {
    let bare = wing().room("mushroom-grove");
    assert_eq!(bare.start().refuses("upgrade: {room: mushroom-grove, to: fertile-ground}"), "wrong-tier");
    let full = bare.upgrades(["giant-mushrooms", "fertile-ground"]).start();
    assert_eq!(full.refuses("upgrade: {room: mushroom-grove, to: spore-network}"), "wrong-tier");
    assert_eq!(full.refuses("upgrade: {room: mushroom-grove, to: carnivorous-caps}"), "wrong-tier");
}

#[test]
fn upgrades_pass_to_one_room_that_is_rebuilt_within_7_days() {
    let mut game = wing().rich().room("crystal-mine").upgrades(["deeper-shafts"]).start();
    game.run("demolish: crystal-mine").wait("1d").wait("6d 23h 59m");
    assert!(game.clone().wait("1m").build("crystal-mine", [0, 0]).room("crystal-mine-1").upgrades.is_empty());
    game.build("crystal-mine", [0, 0]).run("cancel: crystal-mine-1");
    assert_eq!(game.build("crystal-mine", [0, 0]).room("crystal-mine-2").upgrades, ["deeper-shafts"]);
    assert!(game.build("crystal-mine", [3, 0]).room("crystal-mine-3").upgrades.is_empty());
}

/// Returns a game in which a Hungry Slime has damaged the Mine by 5% an hour for `hours`. A fed Skeleton works there
/// too.
fn eaten_mine(hours: u32) -> Game {
    let mut game =
        staffed("crystal-mine", ["slime"]).stocks("food: 0, corruption: 1").idle(["skeleton"]).at(1, 2).start();
    game.wait(&format!("{}h", 6 + hours)).run("dismiss: slime").run("assign: {who: skeleton, to: crystal-mine}");
    game
}

#[test]
fn damage_lowers_output_until_a_repair_of_two_days_at_half_the_price() {
    let mut game = eaten_mine(6);
    assert_eq!(game.makes("crystal-mine"), "3.645 crystals"); // 5 x 0.81 x (1 + 20% pure - 30%)
    assert_eq!(game.run("repair: crystal-mine").spent("crystals", "repairs"), "15");
    assert_eq!(game.wait("2d").times("Crystal Mine: repair is done"), ["day 3 14:00"]);
    assert_eq!(game.makes("crystal-mine"), "4.86 crystals");
}

#[test]
fn at_80_percent_damage_a_room_stops_and_costs_its_whole_price() {
    assert!(eaten_mine(15).room("crystal-mine").working);
    let mut game = eaten_mine(16);
    assert_eq!(game.makes("crystal-mine"), "");
    assert!(game.report().warnings.iter().any(|warning| warning.to_string() == "Crystal Mine is wrecked"));
    assert_eq!(game.run("repair: crystal-mine").spent("crystals", "repairs"), "30");
}
