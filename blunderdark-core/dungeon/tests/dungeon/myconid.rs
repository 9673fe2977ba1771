use crate::{
    game::assert_odds,
    setting::{Setting, staffed, wing},
};

/// Returns the Myconid's worker factor at night in the Season of Harvest, when no global bonus applies to it.
fn factor(setting: Setting) -> String {
    setting.at(8, 19).start().factor("myconid")
}

#[test]
fn it_adds_20_percent_where_food_is_made_and_40_more_in_a_grove() {
    assert_eq!(factor(staffed("barracks", ["myconid"])), "1");
    assert_eq!(factor(staffed("mushroom-grove", ["myconid"])), "1.6");
}

#[test]
fn in_or_beside_water_it_gains_25_percent() {
    assert_eq!(factor(staffed("barracks", ["myconid"]).room("underground-lake")), "1.25");
    assert_eq!(factor(staffed("underground-lake", ["myconid"])), "1.45"); // and 20% for Food
}

#[test]
fn each_other_myconid_at_work_anywhere_adds_5_percent() {
    let setting = staffed("barracks", ["myconid", "myconid"]).gap().room("crystal-mine").staff(["myconid"]);
    assert_eq!(factor(setting.idle(["myconid"])), "1.1");
}

#[test]
fn it_calms_its_room_by_1_and_a_dark_room_by_2() {
    let fear = |room| staffed(room, ["myconid"]).start().room(room).fear;
    assert_eq!(["trap-workshop", "shadow-library"].map(fear), [1, 0]); // both have 2
}

#[test]
fn in_a_grove_it_buds_one_night_in_ten() {
    let mut game = staffed("mushroom-grove", ["myconid"]).start();
    for _ in 0..1000 {
        for bud in game.wait("1d").report().inhabitants.iter().skip(1) {
            game.run(&format!("dismiss: {}", bud.name));
        }
    }
    assert_odds(game.arrivals("Myconid"), 1000, (1, 10));
    assert_eq!(staffed("barracks", ["myconid"]).start().wait("100d").count("arrives"), 0);
}

#[test]
fn scared_it_stops_work_and_adds_2_fear_next_door() {
    let mut game = wing().room("barracks").room("breeding-pits").staff(["myconid", "skeleton"]).start();
    game.run("disconnect: [barracks, breeding-pits]");
    assert_eq!((game.factor("myconid"), game.room("barracks").fear), ("0".into(), 1 + 2));
}

#[test]
fn it_eats_no_food_and_withers_by_30_percent_from_midnight_to_dawn() {
    let mut game = staffed("barracks", ["myconid"]).at(8, 8).start();
    assert_eq!(game.wait("16h").factor("myconid"), "0.7");
    assert_eq!(game.wait("8h").times("Myconid is now hungry"), ["day 9 00:00"]);
    assert_eq!(game.times("Myconid is no longer hungry"), ["day 9 06:00"]);
    assert_eq!(game.spent("food", "meals"), "0");
}

#[test]
fn a_room_that_makes_food_or_water_next_door_sees_it_through_the_night() {
    for setting in [staffed("mushroom-grove", ["myconid"]), staffed("barracks", ["myconid"]).room("underground-lake")] {
        assert!(setting.start().wait("1d").times("Myconid is now hungry").is_empty());
    }
}

#[test]
fn withering_it_poisons_5_food_one_hour_in_twenty() {
    // The Myconid is Hungry on each hour from 01:00 to 05:00.
    assert_odds(staffed("barracks", ["myconid"]).start().wait("600d").count("lost 5 Food"), 5 * 600, (1, 20));
}
