use crate::{
    game::{Game, assert_odds},
    setting::{dreadful_mine, staffed, wing},
};

const PRANKS: [&str; 4] = ["Stolen Goods", "Revelry", "Spoiled Stores", "False Alarm"];

/// Returns a game at the moment when this prank begins. That is the second midnight, so little else has happened.
fn prank(title: &str) -> Game {
    let setting = staffed("barracks", ["imp", "kobold", "skeleton"]).with("quiet: false");
    let mut games = setting.games(500).map(|mut game| game.wait("1d 16h").clone());
    games.find(|game| game.count(&format!("{title} begins")) == 1).expect(title)
}

#[test]
fn it_gains_25_percent_by_a_fire_and_20_in_a_lab() {
    let factor = |room| staffed(room, ["imp"]).start().factor("imp");
    assert_eq!(["dark-forge", "alchemy-lab", "barracks"].map(factor), ["1.25", "1.2", "1"]);
}

#[test]
fn it_makes_1_corruption_an_hour_in_any_room_and_none_when_idle() {
    let mut game = staffed("barracks", ["imp"]).start();
    assert_eq!(game.makes("barracks"), "0.9 corruption");
    assert_eq!(game.run("unassign: imp").wait("1h").stock("corruption"), "0");
}

#[test]
fn it_plays_one_of_four_pranks_one_day_in_ten_unless_the_game_is_quiet() {
    let setting = staffed("barracks", ["imp"]);
    // The games are short, so that no invader comes. In each, the pranks of ten midnights have time to begin.
    let games: Vec<_> = setting.clone().with("quiet: false").games(300).map(|mut it| it.wait("11d").clone()).collect();
    let count = |text: &str| games.iter().map(|game| game.count(text)).sum::<usize>();
    let pranks = PRANKS.map(|title| count(&format!("{title} begins")));
    assert_odds(pranks.iter().sum(), 3000, (1, 10));
    pranks.into_iter().for_each(|count| assert_odds(count, pranks.iter().sum(), (1, 4)));
    assert_eq!(count("Mischievous"), 0, "nothing gives away that a prank is coming");
    assert_eq!(setting.start().wait("200d").count("Revelry"), 0);
}

#[test]
fn two_pranks_help() {
    let game = prank("Stolen Goods");
    assert_eq!(["crystals", "gold"].map(|it| game.earned(it, "event:stolen-goods")), ["20", "5"]);
    let mut game = prank("Revelry");
    assert_eq!([game.factor("kobold"), game.wait("6h").factor("kobold")], ["1.2", "1"]);
}

#[test]
fn two_pranks_harm_and_one_scares_even_the_fearless() {
    assert_eq!(prank("Spoiled Stores").spent("food", "event:spoiled-stores"), "25");
    let mut game = prank("False Alarm");
    assert_eq!([game.who("skeleton").scared, game.wait("3h").who("skeleton").scared], [true, false]);
}

#[test]
fn in_a_lab_it_tastes_a_potion_one_hour_in_ten() {
    let mut game = staffed("alchemy-lab", ["imp"]).start();
    let tastes = game.wait("4000h").count("Taste Test");
    assert_odds(tastes, 4000, (1, 10));
    assert_odds(game.count("gained 2 Flux"), tastes, (1, 3));
    assert!(game.count("gains the status Giddy") > 0 && game.count("gains the status Queasy") > 0);
    let factor = |status| wing().idle(["imp"]).status(status).start().factor("imp");
    assert_eq!(["giddy", "queasy"].map(factor), ["1.5", "0.5"]);
}

#[test]
fn scared_it_works_at_half_and_spills_3_corruption_at_most_once_a_day() {
    let mut game = dreadful_mine().idle(["imp"]).start();
    let assign = "assign: {who: imp, to: crystal-mine}";
    assert_eq!(game.run(assign).factor("imp"), "0.5");
    assert_eq!(game.run("unassign: imp").run(assign).stock("corruption"), "2.7"); // 3 x 0.9
    assert_eq!(game.run("unassign: imp").wait("1d").run(assign).earned("corruption", "inhabitant:imp/scared"), "5.4");
}

#[test]
fn scared_it_sabotages_its_room_one_hour_in_twenty() {
    let setting = dreadful_mine().staff(["imp"]);
    assert_eq!(setting.start().wait_for("Imp: Sabotage").room("crystal-mine").damage.to_string(), "10%");
    // The games are short, because ten acts of sabotage leave nothing to break.
    assert_odds(setting.games(100).map(|mut game| game.wait("40h").count("Imp: Sabotage")).sum(), 4000, (1, 20));
}

#[test]
fn hungry_it_eats_5_of_whatever_there_is() {
    for resource in ["crystals", "gold", "flux", "research", "essence", "corruption"] {
        let bare = wing().idle(["imp"]).stocks("food: 0, crystals: 0, gold: 0, flux: 0");
        let mut game = bare.stocks(&format!("{resource}: 6")).start();
        assert!(game.wait("6h").who("imp").hungry);
        assert_eq!((game.wait("1h").who("imp").hungry, game.stock(resource)), (false, "1".into()), "{resource}");
    }
}

#[test]
fn with_nothing_to_eat_it_stays_hungry_and_nothing_is_told() {
    let mut game = wing().idle(["imp"]).stocks("food: 0, crystals: 4, gold: 0, flux: 0").start();
    assert!(game.wait("10h").who("imp").hungry);
    assert_eq!(game.count("Ravenous"), 0);
}
