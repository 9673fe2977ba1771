use crate::{
    game::{Game, assert_odds},
    setting::{Setting, new_game, staffed, wing},
};

fn pool() -> Setting {
    staffed("spawning-pool", ["kobold"])
}

fn births(game: &Game) -> Vec<String> {
    game.times("Spawning Pool: Spawning")
}

/// Plays until at least `count` inhabitants have been born, dismissing each at once to free its bed.
fn breed(setting: Setting, count: usize) -> Game {
    let mut game = setting.start();
    for _ in 0..count {
        for who in game.wait("5h").report().inhabitants.iter().filter(|who| who.name.as_str().starts_with("born-")) {
            game.run(&format!("dismiss: {}", who.name));
        }
    }
    assert!(game.count("arrives") >= count);
    game
}

#[test]
fn one_worker_spawns_an_inhabitant_every_5_hours() {
    let mut game = pool().start();
    assert_eq!(births(game.wait("10h")), ["day 1 13:00", "day 1 18:00"]);
    assert_eq!(game.report().population, 3);
    assert!(births(wing().room("spawning-pool").start().wait("2d")).is_empty());
}

#[test]
fn it_spawns_five_kinds_alike_and_with_no_status() {
    let game = breed(pool(), 300);
    for kind in ["Goblin", "Kobold", "Myconid", "Imp", "Slime"] {
        assert_odds(game.arrivals(kind), game.count("arrives"), (1, 5));
    }
    assert_eq!(game.count("Birth"), 0);
}

#[test]
fn it_pauses_at_the_population_limit_and_goes_on_at_the_next_hour_with_room() {
    let mut game = pool().idle(["slime"; 5]).start();
    assert!(births(game.wait("20h 30m")).is_empty());
    assert_eq!(births(game.run("dismiss: slime").wait("1d")), ["day 2 05:00"]);
}

#[test]
fn it_can_be_switched_off() {
    let mut game = pool().start();
    assert!(births(game.run("switch: {what: spawning-pool, rule: spawning, on: false}").wait("1d")).is_empty());
}

#[test]
fn beside_a_source_of_food_it_is_30_percent_faster() {
    // 300 / 1.3 = 230.8 minutes, rounded up.
    assert_eq!(births(pool().room("mushroom-grove").start().wait("4h")), ["day 1 11:51"]);
}

#[test]
fn beside_the_altar_each_newborn_has_one_of_three_blessings() {
    let game = breed(new_game().rich().room_at("spawning-pool", [11, 8]).staff(["kobold"]), 200);
    let blessings = ["Diligent", "Stout Hearted", "Soothing"].map(|it| game.count(&format!("gains the status {it}")));
    assert_eq!(blessings.iter().sum::<usize>(), game.count("arrives"));
    blessings.into_iter().for_each(|count| assert_odds(count, game.count("arrives"), (1, 3)));
}

#[test]
fn beside_a_source_of_corruption_one_newborn_in_four_mutates() {
    let tomes = pool().room("shadow-library").upgrades(["forbidden-tomes"]);
    for game in [tomes, pool().room("barracks").staff(["imp"])].map(|setting| breed(setting, 240)) {
        let mutations = ["Many Armed", "Stunted", "Ghastly"].map(|it| game.count(&format!("gains the status {it}")));
        assert_odds(mutations.iter().sum(), game.count("arrives"), (1, 4));
        assert!(!mutations.contains(&0));
    }
}

#[test]
fn blessings_and_mutations_change_their_bearer() {
    for (status, factor, fear, food) in [
        ("diligent", "1.1", 1, "1"),
        ("soothing", "1", 0, "1"),
        ("many-armed", "1.25", 1, "1.5"),
        ("stunted", "0.85", 1, "1"),
        ("ghastly", "1", 2, "1"),
    ] {
        let mut game = staffed("barracks", ["kobold"]).status(status).start();
        assert_eq!([game.factor("kobold"), game.wait("1h").spent("food", "meals")], [factor, food], "{status}");
        assert_eq!(game.room("barracks").fear, fear, "{status}");
    }
}

#[test]
fn accelerated_mutation_is_50_percent_faster_and_leaks_corruption() {
    let game = pool().upgrades(["accelerated-mutation"]).start();
    assert_eq!([game.pace("spawning-pool"), game.makes("spawning-pool")], ["1.5", "0.225 corruption"]);
}

#[test]
fn selective_breeding_lets_the_player_choose() {
    let choose = "breed: {room: spawning-pool, kind: slime}";
    assert_eq!(pool().start().refuses(choose), "not-offered");
    let mut game = pool().upgrades(["selective-breeding"]).start();
    assert_eq!(game.refuses("breed: {room: spawning-pool, kind: stone-elemental}"), "not-offered");
    assert_eq!(game.run(choose).wait("25h").arrivals("Slime"), 5);
}

#[test]
fn primordial_ooze_spawns_a_tier_2_creature_in_a_day() {
    let mut game = pool().upgrades(["selective-breeding", "primordial-ooze"]).start();
    game.wait("1d");
    let kinds = ["Dryad", "Gargoyle", "Mimic", "Orc", "Stone Elemental", "Wraith"];
    let births = game
        .events
        .iter()
        .filter(|event| kinds.iter().any(|kind| event.what.to_string().ends_with(&format!("{kind} 1 arrives"))));
    assert_eq!(births.map(|event| event.date.to_string()).collect::<Vec<_>>(), ["day 2 08:00"]);
}

#[test]
fn abyssal_depths_make_essence_and_high_fear() {
    let game = wing().room("spawning-pool").upgrades(["selective-breeding", "abyssal-depths"]).start();
    assert_eq!((game.makes("spawning-pool"), game.room("spawning-pool").fear), ("0.03 essence".into(), 3));
}

#[test]
fn an_expansion_makes_room_for_4_and_shuts_out_no_other_upgrade() {
    let mut game = pool().start();
    assert_eq!(game.run("upgrade: {room: spawning-pool, to: expansion}").wait("4h").room("spawning-pool").capacity, 4);
    assert_eq!(game.run("upgrade: {room: spawning-pool, to: selective-breeding}").spent("crystals", "upgrades"), "70");
}
