use blunderdark_core::Ruleset;

use crate::{
    game::{listed, name},
    setting::{new_game, staffed, wing},
};

#[test]
fn a_new_game_has_seven_resources_an_altar_and_four_founders() {
    let report = new_game().start().report();
    assert_eq!(
        listed(&report.resources),
        "0 corruption, 150 crystals, 0 essence, 50 flux, 60 food, 20 gold, 0 research"
    );
    assert_eq!(report.date.to_string(), "day 1 08:00");
    let founders: Vec<_> = report.inhabitants.iter().map(|who| who.kind.to_string()).collect();
    assert_eq!(founders, ["goblin", "goblin", "kobold", "kobold"]);
    assert_eq!((report.rooms.len(), report.population_limit, report.floor_size), (1, 4, [20, 20]));
}

#[test]
fn only_research_and_corruption_have_no_limit() {
    let storage = new_game().start().report().storage;
    assert_eq!(listed(&storage), "1000 crystals, 500 essence, 500 flux, 500 food, 4000 gold");
}

#[test]
fn income_arrives_by_the_minute() {
    // 5 x 1.2 x 1.2 = 7.2 an hour, which is 0.12 a minute.
    assert_eq!(staffed("crystal-mine", ["kobold"]).stocks("crystals: 0").start().wait("7m").stock("crystals"), "0.84");
}

#[test]
fn what_a_full_store_cannot_hold_is_booked_as_overflow() {
    let mut game = staffed("crystal-mine", ["kobold"]).stocks("crystals: 990").start();
    let books = &game.wait("2h").state.ledger()[&name("crystals")];
    // 990 + 2 x 7.2 = 1004.4
    assert_eq!([books.closing.to_string(), books.overflow.to_string()], ["1000", "4.4"]);
    assert!(books.balance());
}

#[test]
fn the_ledger_books_each_amount_under_its_source() {
    let mut game = staffed("crystal-mine", ["kobold"]).start();
    game.build("crystal-mine", [0, 0]).run("recruit: {kind: skeleton}").wait("2h");
    game.run("upgrade: {room: crystal-mine, to: deeper-shafts}");
    assert_eq!(game.earned("crystals", "room:crystal-mine"), "14.4");
    // These are the prices of a second Mine, of a recruit (15 less the season's 25%), and of an upgrade (1 x the Mine's
    // price).
    assert_eq!(["building", "recruiting", "upgrades"].map(|on| game.spent("crystals", on)), ["33", "11.25", "30"]);
    assert_eq!(game.spent("food", "meals"), "2");
}

#[test]
fn the_population_limit_is_the_slots_of_finished_rooms_plus_4() {
    let mut game = wing().room("crystal-mine").start();
    assert_eq!(game.build("mushroom-grove", [0, 0]).report().population_limit, 2 + 4, "hallways add none");
    assert_eq!(game.wait("4h").report().population_limit, 2 + 3 + 4);
}

#[test]
fn recruits_have_their_prices() {
    let game = new_game().at(8, 8).start();
    for (kind, price) in [
        ("goblin", "10 crystals, 5 food"),
        ("kobold", "10 crystals, 5 food"),
        ("skeleton", "15 crystals"),
        ("myconid", "5 flux, 5 food"),
        ("imp", "5 corruption, 15 flux"),
        ("slime", "3 crystals, 8 food"),
        ("stone-elemental", "30 crystals, 10 essence"),
    ] {
        assert_eq!(game.price(kind), price, "{kind}");
    }
}

#[test]
fn a_recruit_arrives_at_once_and_idle_and_a_dismissal_refunds_nothing() {
    let mut game = wing().at(8, 8).start();
    assert_eq!(game.run("recruit: {kind: kobold, as: kip}").who("kip").room, None);
    assert_eq!(game.run("dismiss: kip").report().population, 0);
    assert_eq!(game.stock("crystals"), "140");
}
