use crate::{
    game::Game,
    setting::{Setting, new_game},
};

/// Places a Mine at column `x`, to the right of the Altar. The Altar's right edge is column 10.
fn mine_at(x: i16) -> Setting {
    let way = (11..x).fold(new_game(), |setting, x| setting.room_at("hallway", [x, 8]));
    way.room_at("crystal-mine", [x, 8]).staff(["goblin"])
}

#[test]
fn the_altar_is_3_by_3_at_8_8_and_holds_nobody() {
    let altar = new_game().start().room("altar");
    assert_eq!((altar.at.to_string(), altar.tiles.len(), altar.capacity, altar.fear), ("[8, 8]".into(), 9, 0, 0));
}

#[test]
fn the_gift_arrives_at_midnight() {
    let mut game = new_game().start();
    assert_eq!(game.wait("2d").times("Altar: Daily Gift"), ["day 2 00:00", "day 3 00:00"]);
    assert_eq!(["crystals", "food", "flux", "gold"].map(|it| game.earned(it, "room:altar")), ["10", "10", "10", "2"]);
}

#[test]
fn rooms_within_2_gain_10_percent_by_day() {
    // 5 x (1 + 20% pure), with and without 10%
    assert_eq!(
        [11, 12, 13].map(|x| mine_at(x).start().makes("crystal-mine")),
        ["6.5 crystals", "6.5 crystals", "6 crystals"]
    );
    assert_eq!(mine_at(11).at(1, 18).start().makes("crystal-mine"), "6 crystals");
}

#[test]
fn adjacent_rooms_lose_a_level_of_fear() {
    assert_eq!([11, 12].map(|x| mine_at(x).start().room("crystal-mine").fear), [0, 1]);
}

#[test]
fn any_two_upgrades_raise_it_to_level_3_at_its_own_prices() {
    let mut game = new_game().rich().start();
    let paid = |game: &Game| ["crystals", "gold", "essence"].map(|it| game.spent(it, "upgrades"));
    assert_eq!(game.run("upgrade: {room: altar, to: ancestral-vault}").report().altar_level, 1);
    assert_eq!((game.wait("4h").report().altar_level, paid(&game)), (2, ["50", "25", "0"].map(String::from)));
    assert_eq!(game.run("upgrade: {room: altar, to: greater-monument}").wait("4h").report().altar_level, 3);
    assert_eq!(paid(&game), ["150", "75", "25"]); // and 100, 50, 25
    assert_eq!(game.room("altar").capacity, 2);
    assert_eq!(game.refuses("upgrade: {room: altar, to: shrine-of-whispers}"), "wrong-tier");
}

#[test]
fn the_greater_monument_opens_tier_2_creatures() {
    let access =
        |upgrade| new_game().rich().with(&format!("altarUpgrades: [{upgrade}]")).start().access("stone-elemental");
    assert_eq!(["ancestral-vault", "greater-monument"].map(access), ["locked", "open"]);
}

#[test]
fn the_shrine_of_whispers_makes_1_research_and_medium_fear() {
    let game = new_game().with("altarUpgrades: [shrine-of-whispers]").start();
    assert_eq!((game.makes("altar"), game.room("altar").fear), ("1 research".into(), 2));
}

#[test]
fn one_who_keeps_vigil_in_the_ancestral_vault_adds_10_percent_next_door() {
    let mut game = mine_at(11).with("altarUpgrades: [ancestral-vault]").start();
    assert_eq!(game.makes("crystal-mine"), "6.5 crystals");
    assert_eq!(game.run("assign: {who: kobold-1, to: altar}").makes("crystal-mine"), "7 crystals"); // 5 x 1.4
}

#[test]
fn no_damage_stops_the_gift() {
    let mut game = new_game().altar_level(2).stocks("food: 0").idle(["slime"]).start();
    game.run("assign: {who: slime, to: altar}").wait("2d");
    assert_eq!((game.room("altar").damage.to_string(), game.count("Daily Gift")), ("100%".into(), 2));
}
