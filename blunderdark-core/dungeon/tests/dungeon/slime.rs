use crate::setting::{dreadful_mine, staffed};

const DIVIDE: &str = "use: {what: slime, rule: divider}";

#[test]
fn it_works_anywhere_at_70_percent_and_25_percent_better_in_water() {
    let factor = |room| staffed(room, ["slime"]).start().factor("slime");
    assert_eq!(["crystal-mine", "shadow-library", "underground-lake"].map(factor), ["0.7", "0.7", "0.875"]);
}

#[test]
fn each_midnight_it_absorbs_2_corruption_and_gains_10_percent_for_the_day() {
    let mut game = staffed("barracks", ["slime"]).stocks("corruption: 3").start();
    assert_eq!([game.wait("16h").factor("slime"), game.stock("corruption")], ["0.77", "1"]);
    assert_eq!(game.wait("1d").factor("slime"), "0.7");
}

#[test]
fn after_eating_gold_it_makes_1_gold_an_hour() {
    let mut game = staffed("barracks", ["slime"]).stocks("gold: 50").start();
    assert_eq!([game.run("use: {what: slime, rule: eat-gold}").makes("barracks"), game.stock("gold")], ["1 gold", "0"]);
    assert_eq!(game.refuses("use: {what: slime, rule: eat-crystals}"), "locked", "it takes one form");
}

#[test]
fn after_eating_crystals_it_mines_30_percent_better() {
    let mut game = staffed("crystal-mine", ["slime"]).start();
    assert_eq!(
        [game.run("use: {what: slime, rule: eat-crystals}").factor("slime"), game.stock("crystals")],
        ["0.91", "130"]
    );
}

#[test]
fn a_night_in_a_lab_makes_it_a_potion_slime() {
    let mut game = staffed("alchemy-lab", ["slime"]).start();
    assert_eq!([game.wait("15h").makes("alchemy-lab"), game.wait("1h").makes("alchemy-lab")], ["", "0.25 flux"]);
}

#[test]
fn it_divides_into_two_that_each_work_and_eat_half() {
    let mut game = staffed("barracks", ["slime"]).start();
    game.run(DIVIDE);
    assert_eq!([game.factor("slime"), game.factor("born-slime-1")], ["0.35", "0.35"]);
    assert_eq!(game.wait("1h").spent("food", "meals"), "1");
    assert_eq!(game.wait("1d").refuses(DIVIDE), "locked", "a half can't divide");
}

#[test]
fn a_half_can_be_fed_back_to_size_but_divides_only_once_a_day() {
    let mut game = staffed("barracks", ["slime"]).start();
    game.run(DIVIDE).run("use: {what: slime, rule: regrow}");
    assert_eq!([game.factor("slime"), game.spent("food", "inhabitant:slime")], ["0.7", "8"]);
    assert_eq!(game.wait("23h 59m").refuses(DIVIDE), "cooling-down");
    assert_eq!(game.wait("1m").run(DIVIDE).report().population, 3);
}

#[test]
fn scared_it_cannot_be_moved() {
    let mut game = dreadful_mine().staff(["slime"]).start();
    assert_eq!(game.refuses("unassign: slime"), "immobile");
    game.run("disconnect: [crystal-mine, torture-chamber]").run("unassign: slime");
}

#[test]
fn hungry_it_dissolves_its_room_by_5_percent_an_hour() {
    let mut game = staffed("barracks", ["slime"]).stocks("food: 0").start();
    assert_eq!(game.wait("6h").room("barracks").damage.to_string(), "0%");
    assert_eq!(game.wait("3h").room("barracks").damage.to_string(), "15%");
}
