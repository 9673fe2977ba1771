//! The laws, as properties of games of mostly legal commands.
//!
//! The seed is fixed, so every run plays the same games. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` choose others.

mod planted;
mod probes;

use std::{collections::BTreeSet, env, fs, path::Path, sync::Arc};

use blunderdark_core::{
    dungeon::Dungeon,
    farm::Farm,
    laws::{Game, Law, Playable},
    step,
};
use blunderdark_gamedata::content;
use proptest::{
    collection::vec,
    prelude::*,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};

/// Tries `test` on about this many games, unless the environment asks for more.
fn for_games<R: Playable>(
    content: &Arc<R::Content>,
    cases: u32,
    test: impl Fn(&Game<R>) -> Result<(), TestCaseError>,
) -> Result<(), TestError<Vec<u8>>> {
    let mut config = Config { failure_persistence: None, max_shrink_iters: 2000, ..Config::default() };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1);
    }
    TestRunner::new(config).run(&vec(any::<u8>(), 0..400), |bytes| test(&Game::generate(content.clone(), &bytes)))
}

fn game<R: Playable>(bytes: &[u8]) -> Game<R> {
    Game::generate(content::<R>(), bytes)
}

fn uphold(law: Law, cases: u32) {
    uphold_in::<Dungeon>(content::<Dungeon>(), law, cases);
    uphold_in::<Farm>(content::<Farm>(), law, cases);
}

fn uphold_in<R: Playable>(content: Arc<R::Content>, law: Law, cases: u32) {
    match for_games::<R>(&content, cases, |game| Ok(law.test(game)?)) {
        Ok(()) => {}
        Err(TestError::Fail(reason, bytes)) => {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}-{law:?}.jsonl", R::NAME));
            println!("{reason}\n\nThe game's bytes are {bytes:?}.");
            fs::write(&path, Game::<R>::generate(content, &bytes).to_log())
                .expect("the target folder can be written to");
            panic!("{law:?} is broken; see it with: blunderdark replay --events {}", path.display());
        }
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn steps_compose() {
    uphold(Law::StepsCompose, 48);
}

#[test]
fn a_refused_command_changes_nothing() {
    uphold(Law::RefusalsChangeNothing, 48);
}

#[test]
fn saving_is_invisible() {
    uphold(Law::SavingIsInvisible, 32);
}

#[test]
fn the_same_inputs_give_the_same_hash() {
    uphold(Law::SameInputsSameHash, 48);
}

#[test]
fn queries_do_not_lie() {
    uphold(Law::QueriesDoNotLie, 16);
}

#[test]
fn the_books_balance() {
    uphold(Law::BooksBalance, 48);
}

#[test]
fn no_command_panics_or_breaks_an_invariant() {
    uphold(Law::NothingBreaks, 48);
}

#[test]
fn the_jumping_wait_matches_the_reference_stepper() {
    uphold(Law::FastMatchesReference, 12);
}

#[test]
fn it_does_so_where_every_sort_of_question_is_asked_each_hour() {
    uphold_in::<Dungeon>(probes::content(), Law::FastMatchesReference, 12);
}

/// Laws that held only of idle games and refused commands would say little.
fn reach_far<R: Playable>(least_codes: usize, least_events: usize) {
    let (mut commands, mut refusals, mut codes, mut events) = (0, 0, BTreeSet::new(), BTreeSet::new());
    let mut runner = TestRunner::deterministic();
    for _ in 0..60 {
        let game = game::<R>(&vec(any::<u8>(), 400).new_tree(&mut runner).expect("bytes can be drawn").current());
        commands += game.commands().len();
        for event in step(game.begin(), game.commands()).events().iter().map(|event| serde_json::json!(event)) {
            events.insert(event["event"].to_string());
            if event["event"] == "refused" {
                refusals += 1;
                codes.insert(event["reason"]["code"].to_string());
            }
        }
    }
    assert!((5..=25).contains(&(100 * refusals / commands)), "{refusals} of {commands} refused");
    assert!(codes.len() >= least_codes, "{codes:?}");
    assert!(events.len() >= least_events, "{events:?}");
}

#[test]
fn the_games_are_mostly_legal_and_reach_far() {
    reach_far::<Dungeon>(24, 45);
    reach_far::<Farm>(14, 65);
}
