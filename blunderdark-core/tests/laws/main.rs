//! The laws, as properties of games of mostly legal commands.
//!
//! The seed is fixed, so every run plays the same games. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` choose others.

mod planted;
mod probes;

use std::{collections::BTreeSet, env, fs, path::Path, sync::Arc};

use blunderdark_core::{
    Ruleset,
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

/// Runs `test` on `cases` generated games, unless the environment asks for another number.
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

fn check_law(law: Law, cases: u32) {
    check_law_in::<Dungeon>(content::<Dungeon>(), law, cases);
    check_law_in::<Farm>(content::<Farm>(), law, cases);
}

fn check_law_in<R: Playable>(content: Arc<R::Content>, law: Law, cases: u32) {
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
    check_law(Law::StepsCompose, 48);
}

#[test]
fn a_refused_command_changes_nothing() {
    check_law(Law::RefusalsChangeNothing, 48);
}

#[test]
fn saving_is_invisible() {
    check_law(Law::SavingIsInvisible, 32);
}

#[test]
fn the_same_inputs_give_the_same_hash() {
    check_law(Law::SameInputsSameHash, 48);
}

#[test]
fn queries_do_not_lie() {
    check_law(Law::QueriesDoNotLie, 16);
}

#[test]
fn the_books_balance() {
    check_law(Law::BooksBalance, 48);
}

#[test]
fn no_command_panics_or_breaks_an_invariant() {
    check_law(Law::NothingBreaks, 48);
}

#[test]
fn the_fast_stepper_matches_the_reference_stepper() {
    check_law(Law::FastMatchesReference, 12);
}

#[test]
fn the_steppers_match_when_every_kind_of_condition_is_evaluated_each_hour() {
    check_law_in::<Dungeon>(probes::content(), Law::FastMatchesReference, 12);
}

/// Checks that the generated games are mostly legal, and cover many refusal codes and kinds of event. Laws that were
/// tested only on idle games or on refused commands would prove little.
fn check_coverage<R: Playable>(least_codes: usize, least_events: usize) {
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
fn the_generated_dungeons_have_every_pace() {
    let paces = (0..8).map(|byte| game::<Dungeon>(&[byte; 12]).begin().report().pace.map(|it| it.to_string()));
    assert_eq!(BTreeSet::from_iter(paces), BTreeSet::from(["brisk", "standard"].map(|it| Some(it.into()))));
}

#[test]
fn the_generated_games_are_mostly_legal_and_varied() {
    check_coverage::<Dungeon>(24, 45);
    check_coverage::<Farm>(14, 65);
}
