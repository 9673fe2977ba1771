use crate::{
    game::assert_odds,
    setting::{Setting, new_game, staffed},
};

fn grove() -> Setting {
    staffed("mushroom-grove", ["kobold"])
}

fn makes(setting: Setting) -> String {
    setting.start().makes("mushroom-grove")
}

#[test]
fn it_makes_8_an_hour_and_20_percent_more_while_all_are_fed() {
    assert_eq!(makes(grove()), "18.72 food"); // 8 x 1.2 x 1.95
    // 19 eat, and the first hour makes 18.72, so one goes without.
    let mut crowded = grove().stocks("food: 0").idle(["slime"; 18]).start();
    assert_eq!(crowded.wait("1h").makes("mushroom-grove"), "15.6 food"); // 8 x 1.95
}

#[test]
fn a_skeleton_that_wants_corruption_does_not_spoil_the_batch() {
    let mut game = grove().idle(["skeleton"]).start();
    assert_eq!(game.wait("1h").who("skeleton").unfed_hours, 1);
    assert_eq!(game.makes("mushroom-grove"), "18.72 food");
}

#[test]
fn the_first_grove_needs_no_food_if_there_is_too_little() {
    // (25, 10) x 0.75 for the season
    assert_eq!(new_game().stocks("food: '7.5'").start().price("mushroom-grove"), "18.75 crystals, 7.5 food");
    let mut starving = new_game().stocks("food: 7").start();
    assert_eq!(starving.price("mushroom-grove"), "18.75 crystals");
    assert_eq!(starving.build("mushroom-grove", [0, 0]).access("mushroom-grove"), "cannot-afford");
}

#[test]
fn beside_a_lake_it_gains_60_percent_in_all() {
    assert_eq!(makes(grove().room("underground-lake")), "28.08 food"); // 8 x (1.2 + 0.6) x 1.95
}

#[test]
fn beside_a_dark_room_strange_mushrooms_give_flux() {
    assert_eq!(makes(grove().room("shadow-library")), "0.936 flux, 18.72 food"); // 5% of it
}

#[test]
fn touching_three_rooms_it_gives_them_5_percent_more_food() {
    let two = grove().room("mushroom-grove").room("spawning-pool");
    assert_eq!(makes(two.clone()), "18.72 food");
    assert_eq!(makes(two.room_at("spawning-pool", [4, 16])), "19.5 food"); // 8 x 1.25 x 1.95
}

#[test]
fn giant_mushrooms_add_100_percent() {
    assert_eq!(makes(grove().upgrades(["giant-mushrooms"])), "34.32 food"); // 8 x 2.2 x 1.95
}

#[test]
fn each_myconid_in_a_spore_network_adds_15_percent_to_every_grove() {
    let network =
        grove().gap().room("mushroom-grove").upgrades(["spore-network"]).staff(["myconid", "myconid", "slime"]);
    assert_eq!(makes(network), "21.6 food"); // 8 x 1.2 x (1.95 + 2 x 0.15)
}

#[test]
fn fertile_ground_makes_room_for_5() {
    assert_eq!(grove().upgrades(["spore-network", "fertile-ground"]).start().room("mushroom-grove").capacity, 5);
}

#[test]
fn carnivorous_caps_turn_1_corruption_into_5_food_an_hour() {
    let setting = grove().upgrades(["spore-network", "carnivorous-caps"]).stocks("corruption: 3");
    let mut game = setting.clone().stocks("food: 100").start();
    // 3 x 5 x (1 + 20% well fed) x 1.95
    assert_eq!(game.wait("5h").earned("food", "room:mushroom-grove/carnivorous-caps"), "35.1");
    assert_eq!(game.stock("corruption"), "0");
    assert_eq!(setting.start().wait("5h").stock("corruption"), "3", "they wait while the store of Food is full");
}

#[test]
fn carnivorous_caps_eat_one_gardener_one_night_in_twenty() {
    let setting = staffed("mushroom-grove", ["kobold", "slime"]).upgrades(["spore-network", "carnivorous-caps"]);
    let (mut eaten, mut nights) = (0, 0);
    for mut game in setting.games(60) {
        nights += game.wait_for("Kobold dies").view().date().day as usize - 1;
        eaten += game.count(" dies");
    }
    assert_eq!(eaten, 60, "it takes one at a time");
    assert_odds(eaten, nights, (1, 20));
}

#[test]
fn a_bioluminescent_garden_has_no_fear_and_adds_10_percent_next_door() {
    let game =
        grove().upgrades(["spore-network", "bioluminescent-garden"]).room("crystal-mine").staff(["goblin"]).start();
    assert_eq!((game.room("mushroom-grove").fear, game.makes("crystal-mine")), (0, "6.5 crystals".into()));
}

#[test]
fn myconids_grow_a_glut_of_food_into_a_fairy_ring_for_3_days() {
    let tended = staffed("mushroom-grove", ["myconid"]).at(1, 23);
    let mut game = tended.start();
    assert_eq!(game.wait("3d").spent("food", "room:mushroom-grove"), "50");
    // Each day has 22 plain hours and 2 of twilight, which count double: 3 x 26 x 0.5.
    assert_eq!(game.wait("1h").earned("flux", "status:fairy-ring"), "39");
    for setting in [grove().at(1, 23), tended.stocks("food: 0")] {
        assert_eq!(setting.start().wait("1h").count("Overgrowth"), 0);
    }
}
