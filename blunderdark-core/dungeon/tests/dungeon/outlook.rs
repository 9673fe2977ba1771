//! Net rates, and the times until a store is full or empty, against what then happens.

use blunderdark_core::{Outlook, Ticks};

use crate::{
    game::{Game, name},
    setting::{new_game, staffed, wing},
};

fn outlook(game: &Game, resource: &str) -> Outlook {
    let outlook = game.view().outlook(name(resource)).expect(resource);
    assert_eq!(game.report().outlook[&name(resource)], outlook);
    outlook
}

fn rates(game: &Game, resource: &str) -> String {
    let Outlook { income, spending, net, .. } = outlook(game, resource);
    format!("{income:.2} - {spending:.2} = {net:.2}")
}

#[track_caller]
fn assert_first_missed_meal_in(mut game: Game, ticks: u32) {
    assert_eq!((outlook(&game, "food").empty_in, outlook(&game, "food").full_in), (Some(Ticks(ticks)), None));
    let is_unfed = |game: &Game| game.view().inhabitants().any(|it| it.unfed_hours > 0);
    assert!(!is_unfed(game.wait(&(ticks - 1).to_string())) && is_unfed(game.wait("1")));
}

#[track_caller]
fn assert_full_in(mut game: Game, resource: &str, limit: &str, ticks: u32) {
    assert_eq!((outlook(&game, resource).full_in, outlook(&game, resource).empty_in), (Some(Ticks(ticks)), None));
    assert_ne!(game.wait(&(ticks - 1).to_string()).stock(resource), limit);
    assert_eq!(game.wait("1").stock(resource), limit);
    assert_eq!(outlook(&game, resource).full_in, Some(Ticks(0)));
}

#[test]
fn food_runs_out_though_its_income_is_positive() {
    // The Grove makes 8 x 1.2 x 1.95 = 18.72 and the Altar gives 5 a day, while the two eat 24. The 30 in store fall by
    // 5.28 an hour to 3.6, and the sixth hour has only 22.32.
    let setting = staffed("mushroom-grove", ["kobold"]).idle(["goblin"]).stocks("food: 30");
    let game = setting.patched("inhabitants: {goblin: {diet: {eats: {food: 23}}}}").start();
    assert_eq!(rates(&game, "food"), "18.92 - 24 = -5.07");
    assert_first_missed_meal_in(game, 6 * 60);
}

#[test]
fn a_daily_gift_counts_when_it_comes() {
    // 60 Food are 15 meals for four. The gift comes at midnight, just after the 16th.
    assert_first_missed_meal_in(new_game().start(), 16 * 60);
    // By 07:00 on day 6 there are 119 meals and 5 gifts, which leave 454 + 25 - 476 = 3.
    let mut game = new_game().stocks("food: 454").start();
    game.wait("17m");
    assert_first_missed_meal_in(game, 120 * 60 - 17);
}

#[test]
fn fifteen_crystals_at_six_an_hour_fill_the_store_in_150_minutes() {
    assert_full_in(staffed("crystal-mine", ["goblin"]).stocks("crystals: 985").start(), "crystals", "1000", 150);
}

#[test]
fn a_gold_a_day_fills_the_last_ten_at_the_tenth_midnight() {
    assert_full_in(wing().stocks("gold: 3990").start(), "gold", "4000", (16 + 9 * 24) * 60);
}

#[test]
fn a_conversion_counts_on_both_sides_while_it_is_switched_on() {
    // An ordinary worker turns 5 Crystals and 5 Food into 1 Flux each hour.
    let mut game = staffed("alchemy-lab", ["kobold"]).patched("rooms: {alchemy-lab: {baseFearLevel: 0}}").start();
    assert_eq!(
        ["crystals", "food", "flux"].map(|it| rates(&game, it)),
        ["0.2 - 5 = -4.79", "0.2 - 6 = -5.79", "1.2 - 0 = 1.2"]
    );
    assert_eq!(game.wait("4h").stock("crystals"), "130");
    game.run("switch: {what: alchemy-lab, rule: conversion, on: false}");
    assert_eq!(rates(&game, "crystals"), "0.2 - 0 = 0.2");
}

#[test]
fn a_conversion_that_lacks_one_input_gives_nothing_and_uses_no_other() {
    let game = staffed("alchemy-lab", ["kobold"])
        .stocks("crystals: 0")
        .patched("rooms: {alchemy-lab: {baseFearLevel: 0}}")
        .start();
    assert_eq!(["food", "flux"].map(|it| rates(&game, it)), ["0.2 - 1 = -0.79", "0.2 - 0 = 0.2"]);
    assert_eq!(outlook(&game, "crystals").empty_in, Some(Ticks(60)));
}

#[test]
fn a_batch_that_is_double_one_time_in_five_counts_as_1_2() {
    let setting = staffed("alchemy-lab", ["kobold"]).upgrades(["experimental-cauldrons"]);
    assert_eq!(rates(&setting.patched("rooms: {alchemy-lab: {baseFearLevel: 0}}").start(), "flux"), "1.4 - 0 = 1.4");
}

#[test]
fn a_store_with_no_limit_never_fills_and_an_unknown_resource_has_no_outlook() {
    let game = staffed("shadow-library", ["kobold"]).start();
    assert_eq!((rates(&game, "research").as_str(), outlook(&game, "research").full_in), ("4.5 - 0 = 4.5", None));
    assert_eq!(game.view().outlook(name("cheese")), None);
}
