//! What rooms of Tiers 2 and 3 do for the economy.

use crate::{
    game::name,
    setting::{staffed, wing},
};

#[test]
fn a_soul_well_raises_a_skeleton_every_3_hours_and_twice_as_fast_at_night() {
    let well = staffed("soul-well", ["kobold"]).status("stout-hearted");
    assert_eq!(well.start().wait("3h").times("Spawned Skeleton 1 arrives"), ["day 1 11:00"]);
    assert_eq!(well.at(1, 19).start().pace("soul-well"), "2");
}

#[test]
fn a_soul_well_can_distil_corruption_into_essence_instead() {
    let mut game = staffed("soul-well", ["kobold"]).status("stout-hearted").stocks("corruption: 25").start();
    game.run("use: {what: soul-well, rule: distil}").wait("9h");
    assert_eq!([game.stock("essence"), game.stock("corruption")], ["2", "5"]);
    assert_eq!(game.count("arrives"), 0);
    assert_eq!(game.run("use: {what: soul-well, rule: raise}").wait("1h").arrivals("Skeleton"), 1);
    assert_eq!(game.refuses("use: {what: soul-well, rule: distil}"), "cooling-down");
}

#[test]
fn rooms_beside_a_soul_well_make_2_corruption_an_hour() {
    assert_eq!(wing().room("soul-well").room("barracks").start().makes("barracks"), "1.8 corruption");
}

#[test]
fn an_alchemy_lab_turns_5_crystals_and_5_food_into_1_flux_an_hour() {
    let mut game = staffed("alchemy-lab", ["kobold"]).stocks("crystals: 17").start();
    assert_eq!(game.wait("8h").earned("flux", "room:alchemy-lab"), "3");
    assert_eq!([game.stock("crystals"), game.spent("food", "room:alchemy-lab")], ["2", "15"]);
}

#[test]
fn an_alchemy_lab_beside_a_lake_gains_30_percent_besides_the_humidity() {
    assert_eq!(staffed("alchemy-lab", ["kobold"]).room("underground-lake").start().pace("alchemy-lab"), "1.5");
}

#[test]
fn a_lake_makes_5_food_and_adds_20_percent_next_door() {
    let game = staffed("underground-lake", ["kobold"]).room("crystal-mine").staff(["goblin"]).start();
    assert_eq!([game.makes("underground-lake"), game.makes("crystal-mine")], ["9.75 food", "7 crystals"]);
}

#[test]
fn a_vault_makes_1_gold_and_stores_50_percent_more() {
    let game = staffed("treasure-vault", ["slime"]).start();
    assert_eq!(game.makes("treasure-vault"), "1 gold", "whoever works there");
    assert_eq!(wing().room("treasure-vault").start().makes("treasure-vault"), "1 gold");
    assert_eq!(game.report().storage[&name("gold")].to_string(), "6000");
    let cut_off = wing().room_at("treasure-vault", [0, 0]).start();
    assert_eq!(cut_off.report().storage[&name("gold")].to_string(), "4000");
}

#[test]
fn cursed_gold_adds_2_gold_and_leaks_corruption() {
    let game = wing().room("treasure-vault").upgrades(["cursed-gold"]).start();
    assert_eq!(game.makes("treasure-vault"), "0.225 corruption, 3 gold"); // 0.25 x 0.9, and 1 + 2
}

#[test]
fn a_torture_chamber_makes_corruption_and_gives_its_neighbours_3_an_hour_and_fear() {
    let mut game = staffed("torture-chamber", ["skeleton"]).room("barracks").start();
    game.run("disconnect: [torture-chamber, barracks]");
    // 2 x 0.81 x 0.9, and 3 x 0.9
    assert_eq!([game.makes("torture-chamber"), game.makes("barracks")], ["1.458 corruption", "2.7 corruption"]);
    assert_eq!(game.room("barracks").fear, 2);
}

#[test]
fn a_nexus_makes_10_flux_and_adds_40_percent_to_magic_within_2() {
    let nexus = staffed("ley-line-nexus", ["kobold"]);
    assert_eq!(nexus.start().makes("ley-line-nexus"), "10 flux");
    let pace = |kind, x| nexus.clone().room_at(kind, [x, 14]).staff(["slime"]).start().pace(kind);
    // The Nexus's right edge is column 2. A Slime works at 0.7.
    assert_eq!([pace("alchemy-lab", 4), pace("alchemy-lab", 5), pace("spawning-pool", 4)], ["0.98", "0.7", "0.7"]);
}

#[test]
fn a_throne_room_calms_rooms_within_3() {
    // The Throne Room's right edge is column 3.
    let fear = |x| wing().room("throne-room").room_at("barracks", [x, 14]).start().room("barracks").fear;
    assert_eq!([6, 7].map(fear), [0, 1]);
}
