use crate::{
    game::Game,
    setting::{staffed, wing},
};

#[test]
fn each_eats_1_food_on_the_hour_whether_idle_or_at_work() {
    let mut game = staffed("barracks", ["kobold"]).idle(["goblin", "imp", "slime"]).stocks("food: 20").start();
    assert_eq!(game.wait("59m").stock("food"), "20");
    assert_eq!(game.wait("1m").stock("food"), "16");
}

#[test]
fn a_meal_is_had_whole_or_not_at_all() {
    let mut game = wing().idle(["kobold"]).stocks("food: '0.9'").start();
    assert_eq!((game.wait("1h").stock("food"), game.who("kobold").unfed_hours), ("0.9".into(), 1));
}

#[test]
fn six_unfed_hours_make_it_hungry_and_one_meal_ends_that() {
    // The Altar's gift comes just after the meal at midnight.
    let mut game = wing().idle(["kobold"]).stocks("food: 0").start();
    assert_eq!(game.wait("17h").times("Kobold is now hungry"), ["day 1 14:00"]);
    assert_eq!(game.times("Kobold is no longer hungry"), ["day 2 01:00"]);
}

#[test]
fn after_72_unfed_hours_it_leaves() {
    // The five older Goblins eat all five Food of the Altar's daily gift.
    let mut game = wing().idle(["goblin"; 5]).idle(["kobold"]).stocks("food: 0").start();
    assert_eq!(game.wait("4d").times("Kobold leaves for want of food"), ["day 4 08:00"]);
    assert_eq!(game.report().population, 5);
}

#[test]
fn when_food_is_short_priority_rooms_eat_first_and_then_the_oldest() {
    let mut game = wing().idle(["goblin", "slime"]).room("barracks").staff(["kobold"]).stocks("food: 2").start();
    let unfed = |game: &mut Game| ["goblin", "slime", "kobold"].map(|who| game.who(who).unfed_hours);
    assert_eq!(unfed(game.clone().wait("1h")), [0, 0, 1]);
    assert_eq!(unfed(game.run("prioritize: {room: barracks}").wait("1h")), [0, 1, 0]);
}
