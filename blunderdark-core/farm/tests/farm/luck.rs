//! Forks with fresh luck: the player can't tell them from the game, and they tell nothing of its future.

use std::collections::BTreeSet;

use blunderdark_core::bot::Autoplay;

use super::*;

/// A farm in the middle of an hour in which its zombies stroll, with changing weather and a ripe crop.
fn lively(seed: u64) -> Farm {
    let yaml = "ruleset: farm\nsetup: {cleared: true, level: 5, zombies: [{kind: shambler, count: 8}],
      plots: [{as: p, at: [0, 0], seed: mystery-seed, ripe: true}]}";
    let start =
        Scenario::<Farm>::parse("test.yaml", yaml, content()).unwrap_or_else(|errors| panic!("{errors}")).begin();
    play(start.reseeded(seed), "wait: 63m")
}

/// How many different things `observe` sees in 20 forks.
fn variety<T: Ord>(game: &Farm, observe: impl Fn(Farm) -> T) -> usize {
    BTreeSet::from_iter((0..20).map(|seed| observe(game.with_fresh_luck(seed)))).len()
}

#[test]
fn a_fork_has_the_same_report_and_legal_commands_and_survives_a_save() {
    let in_battle = play(lively(1), "siege: {target: millbrook, squad: [shambler-1, shambler-2]}; fight: 90");
    for game in [lively(1), in_battle] {
        let fork = game.with_fresh_luck(9);
        assert_eq!(fork.report(), game.report());
        assert_eq!(fork.view().legal_commands(), game.view().legal_commands());
        assert_eq!(fork.check_invariants(), Ok(()));
        assert_eq!(fork, game.with_fresh_luck(9));
        assert_ne!(fork, game.with_fresh_luck(10));
        let loaded = Farm::load(content(), &fork.save());
        assert_eq!(play(loaded.expect("it loads"), "wait: 5h").hash(), play(fork, "wait: 5h").hash());
    }
}

#[test]
fn what_a_ripe_crop_gives_is_drawn_again() {
    let kind = |fork| play(fork, "harvest: p").view().zombies().last().map(|it| it.kind);
    assert!(variety(&lively(1), kind) > 1);
}

#[test]
fn a_crop_that_has_stood_ripe_for_days_is_drawn_again_with_the_score_that_it_ripened_with() {
    // Watered throughout it scores 40, and luck adds up to 10. Nine dry days on top would leave about a tenth of that.
    let game = farm("resources: {shambler-seed: 1}, plots: [{as: p, at: [0, 0]}], level: 5");
    let ripe = play(game, "plant: {plot: p, seed: shambler-seed}; water: p; wait: 2h");
    let qualities = |game: &Farm| {
        let quality =
            |seed| play(game.with_fresh_luck(seed), "harvest: p").view().zombies().next().map(|it| it.quality);
        Vec::from_iter((0..20).map(quality))
    };
    assert_eq!(qualities(&play(ripe.clone(), "wait: 10d")), qualities(&ripe));
}

#[test]
fn when_the_weather_turns_and_where_zombies_wander_are_drawn_again() {
    let turn = |fork| {
        let later = play(fork, "wait: 3d");
        later.events().iter().find(|it| matches!(it.what, Happening::WeatherChanged { .. })).map(|it| it.tick)
    };
    assert!(variety(&lively(1), turn) > 3);
    let tiles = |fork| Vec::from_iter(play(fork, "wait: 5h").view().zombies().map(|it| it.at));
    assert!(variety(&lively(1), tiles) > 10);
}

#[test]
fn a_battle_under_way_gets_other_dice() {
    let game = play(lively(1), "siege: {target: millbrook, squad: [shambler-1, shambler-2]}; fight: 20");
    assert!(variety(&game, |fork| format!("{:?}", play(fork, "fight: 4000").events())) > 10);
}

#[test]
fn a_raid_under_way_looks_the_same_and_gets_other_dice() {
    let game = farm("level: 6, events: [raid-warning], zombies: [{kind: shambler, count: 8, order: patrol}]");
    let game = play(game, "watch: 1d; fight: 20");
    assert!(game.view().raid().is_some());
    let fork = game.with_fresh_luck(9);
    assert_eq!((fork.report(), fork.check_invariants()), (game.report(), Ok(())));
    let loaded = Farm::load(content(), &fork.save()).expect("it loads");
    assert_eq!(play(loaded, "fight: 4000").hash(), play(fork, "fight: 4000").hash());
    assert!(variety(&game, |fork| format!("{:?}", play(fork, "fight: 4000").events())) > 10);
}

#[test]
fn a_fork_of_a_fork_has_the_same_future_whatever_the_luck_in_between() {
    let future = |between| {
        let later = play(lively(1).with_fresh_luck(between).with_fresh_luck(7), "harvest: p; wait: 2d");
        (later.events().to_vec(), later.report())
    };
    assert_eq!(future(1), future(2));
}
