//! Forks with fresh luck.

use std::collections::BTreeSet;

use blunderdark_core::{
    Ruleset,
    dungeon::{Dungeon, Happening},
};

use crate::{
    game::{Game, assert_odds},
    setting::{Setting, new_game},
};

fn fork(game: &Game, seed: u64) -> Game {
    Game::of(game.state.with_fresh_luck(seed))
}

fn lively() -> Setting {
    new_game().with("quiet: false").stocks("food: 100000")
}

#[test]
fn a_fork_looks_the_same_and_is_a_sound_game() {
    let mut game = lively().start();
    for seed in 0..25 {
        let mut fork = fork(game.wait("53h"), seed);
        assert_eq!(fork.report(), game.report());
        assert_eq!(fork.view().legal_commands(), game.view().legal_commands());
        assert_eq!(fork.state.check_invariants(), Ok(()));
        assert_eq!(fork.clone().reload().wait("2d").state, fork.wait("2d").state);
    }
}

#[test]
fn games_that_differ_only_in_their_luck_have_the_same_forks() {
    let [one, other]: [Dungeon; 2] = [1, 2].map(|seed| lively().seeded(seed).state);
    assert_ne!(one.with_fresh_luck(5), one.with_fresh_luck(6));
    assert_eq!(one.with_fresh_luck(5), other.with_fresh_luck(5));
}

#[test]
fn the_first_invasion_of_a_fork_comes_on_any_of_days_40_to_45() {
    // The schedule starts after day 30, with a gap of 10 to 15 days.
    let mut game = lively().at(30, 8).start();
    game.wait("7d");
    let day = |seed| {
        fork(&game, seed).wait("9d").events.iter().find_map(|event| match event.what {
            Happening::InvasionSighted { due, .. } => Some(due.day),
            _ => None,
        })
    };
    assert_eq!((0..40).filter_map(day).collect::<BTreeSet<_>>(), (40..=45).collect());
}

#[test]
fn an_event_that_is_secretly_on_its_way_has_only_its_usual_chance_in_a_fork() {
    // Each midnight has a 5% chance of bringing the Thin Veil at 18:00 on the day after.
    let comes = |game: &Game| game.clone().wait("11h").count("Thin Veil begins") == 1;
    let games = (0..200).map(|seed| lively().seeded(seed).wait("2d").clone());
    let fated = games.into_iter().find(comes).expect("one game in 20 has it");
    assert_odds((0..1000).filter(|&seed| comes(&fork(&fated, seed))).count(), 1000, (1, 20));
}
