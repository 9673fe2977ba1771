//! The laws that every ruleset keeps, as functions for property tests and fuzzers.
//!
//! [`Game::generate`] turns any bytes into a game of mostly legal commands, and each of [`Law::ALL`] is then tested
//! on it. A game that breaks a law can be written as a log for `blunderdark replay`.

mod game;

use alloc::{format, string::String, vec::Vec};
use core::{fmt::Debug, slice};

use crate::{
    replay::{Log, Player},
    saves::Save,
    traits::{Event, Reason, Ruleset, Stepper, step, step_with},
    values::{Amount, Ticks},
};

pub use self::game::{Choices, Game, Playable};

/// A property that every game of every ruleset must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Law {
    /// Commands give the same state and events whether they come in one step or in many, and so do the parts of
    /// a wait.
    StepsCompose,
    /// A refused command leaves the state as it was, and the game goes on as if it had not been given.
    RefusalsChangeNothing,
    /// A loaded game has the same hash, the same report and the same future.
    SavingIsInvisible,
    /// A game that is replayed from its log reaches the same hashes.
    SameInputsSameHash,
    /// Checks, previews, breakdowns and the legal commands agree with `step`, and reveal no future roll.
    QueriesDoNotLie,
    /// For every resource, opening + income - spending - overflow = closing.
    BooksBalance,
    /// Nothing panics, every invariant holds, and no sum has wrapped.
    NothingBreaks,
    /// The fast stepper agrees with the reference stepper.
    FastMatchesReference,
}

/// How a game broke a law.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(pub(crate) String);

impl Violation {
    /// A violation with this description, for a ruleset to return.
    pub fn new(description: impl Into<String>) -> Self {
        Self(description.into())
    }
}

/// Fails with a [`Violation`] unless two ways of computing `what` gave equal results.
pub fn agree<T: PartialEq + Debug>(what: &str, one: T, other: T) -> Result<(), Violation> {
    if one == other { Ok(()) } else { Err(Violation(format!("{what}:\n  {one:?}\n  {other:?}"))) }
}

impl Law {
    /// Every law.
    pub const ALL: &[Self] = &[
        Self::StepsCompose,
        Self::RefusalsChangeNothing,
        Self::SavingIsInvisible,
        Self::SameInputsSameHash,
        Self::QueriesDoNotLie,
        Self::BooksBalance,
        Self::NothingBreaks,
        Self::FastMatchesReference,
    ];

    /// Whether a game keeps this law.
    pub fn test<R: Playable>(self, game: &Game<R>) -> Result<(), Violation> {
        match self {
            Self::StepsCompose => steps_compose(game),
            Self::RefusalsChangeNothing => refusals_change_nothing(game),
            Self::SavingIsInvisible => saving_is_invisible(game),
            Self::SameInputsSameHash => same_inputs_same_hash(game),
            Self::QueriesDoNotLie => game.for_each_command(queries_do_not_lie),
            Self::BooksBalance => game.for_each_command(|_, _, after| books_balance(after)),
            Self::NothingBreaks => game.for_each_command(|before, _, after| nothing_breaks(before, after)),
            Self::FastMatchesReference => fast_matches_reference(game),
        }
    }
}

fn run<R: Ruleset>(state: R, commands: &[R::Command], stepper: Stepper) -> (R, Vec<Event<R::Happening>>) {
    let mut events = Vec::new();
    (step_with(state, commands, stepper, |event| events.push(event)), events)
}

fn steps_compose<R: Ruleset>(game: &Game<R>) -> Result<(), Violation> {
    let (whole, mut events) = (step(game.begin(), game.commands()), Vec::new());
    let mut state = game.begin();
    for command in game.commands() {
        let parts = match R::waits(command).filter(|_| state.check(command).is_ok()) {
            Some(Ticks(ticks)) => [ticks / 3, 0, ticks - ticks / 3].map(|part| R::wait(Ticks(part))).to_vec(),
            None => Vec::from([command.clone()]),
        };
        for part in parts {
            state = step(state, &[part]);
            events.extend_from_slice(state.events());
        }
    }
    agree("the state after one step and after many", &whole, &state)?;
    agree("the events of one step and of many", whole.events(), &events)
}

fn refusals_change_nothing<R: Ruleset>(game: &Game<R>) -> Result<(), Violation> {
    let mut without_refusals = game.begin();
    game.for_each_command(|before, command, after| {
        match before.check(command) {
            Ok(()) => without_refusals = step(without_refusals.clone(), slice::from_ref(command)),
            Err(refusal) => {
                agree("the events of a refusal", 1, after.events().len())?;
                agree("whether the refusal's code is listed", true, R::Refusal::CODES.contains(&refusal.code()))?;
            }
        }
        agree("the state with refused commands and without", after, &without_refusals)
    })
}

fn saving_is_invisible<R: Ruleset>(game: &Game<R>) -> Result<(), Violation> {
    let (mut reloaded, mut as_json) = (game.begin(), false);
    game.for_each_command(|before, command, after| {
        let save = reloaded.save();
        let bytes = if as_json { save.to_json().into_bytes() } else { save.to_bytes() };
        let loaded = Save::from_bytes(&bytes).and_then(|save| R::load(before.content().clone(), &save));
        let loaded = loaded.map_err(|error| Violation(format!("a save does not load: {error}")))?;
        agree("the hash of the game and of its save", before.hash(), save.hash())?;
        agree("the hash before saving and after loading", before.hash(), loaded.hash())?;
        agree("the report before saving and after loading", before.report(), loaded.report())?;
        (reloaded, as_json) = (step(loaded, slice::from_ref(command)), !as_json);
        agree("the next state, unsaved and loaded", after, &reloaded)?;
        agree("the next events, unsaved and loaded", after.events(), reloaded.events())
    })
}

fn same_inputs_same_hash<R: Ruleset>(game: &Game<R>) -> Result<(), Violation> {
    let played = step(game.begin(), game.commands());
    let text = game.to_log();
    let log = Log::<R, _>::open(text.lines()).map_err(|error| Violation(format!("the log can't be read: {error}")))?;
    let begun = log.heading().begin(played.content().clone());
    let mut player = Player::new(begun.map_err(|error| Violation(format!("the log can't begin: {error}")))?);
    agree("the first wrong checkpoint", log.play(&mut player, &mut ()).map(|it| it.mismatch), Ok(None))?;
    agree("the hash of the game and of its log", played.hash(), player.state().hash())
}

fn queries_do_not_lie<R: Playable>(before: &R, command: &R::Command, after: &R) -> Result<(), Violation> {
    let hash = before.hash();
    let outcome = before.clone().execute(command, Stepper::Fast, &mut drop);
    agree("what `check` says and what `step` does", before.check(command), outcome)?;
    before.test_queries(command, after)?;
    agree("the hash before and after the queries", hash, before.hash())
}

fn books_balance<R: Ruleset>(state: &R) -> Result<(), Violation> {
    let stocks = state.resources();
    state.ledger().iter().try_for_each(|(resource, books)| {
        let what = format!("{resource} by its books and in stock");
        agree(&what, (books.balance(), Some(&books.closing)), (true, stocks.get(resource)))
    })
}

fn nothing_breaks<R: Ruleset>(before: &R, after: &R) -> Result<(), Violation> {
    after.check_invariants().map_err(|broken| Violation(broken.0))?;
    agree("whether time runs forwards", true, before.tick() <= after.tick())?;
    agree("the stocks below zero", None, after.resources().into_iter().find(|&(_, stock)| stock < Amount::ZERO))?;
    // Formatting runs code of its own, which must not panic either.
    agree("whether the summary is empty", false, format!("{}", after.report()).is_empty())
}

fn fast_matches_reference<R: Ruleset>(game: &Game<R>) -> Result<(), Violation> {
    let mut reference = game.begin();
    game.for_each_command(|_, command, fast| {
        let events;
        (reference, events) = run(reference.clone(), slice::from_ref(command), Stepper::Reference);
        agree("the events, fast and by reference", fast.events(), &events)?;
        agree("the state, fast and by reference", fast, &reference)?;
        agree("the report, fast and by reference", fast.report(), reference.report())
    })
}
