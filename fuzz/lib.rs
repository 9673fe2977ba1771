//! What the fuzz targets share.

use blunderdark_core::{
    Span,
    laws::{Choices, Game, Law, Playable},
    replay::Player,
    step,
};

/// Runs a function that is generic over the ruleset, once for each game. The registry's visitor is not used, because it does not
/// give the `Playable` bound that the laws need.
#[macro_export]
macro_rules! for_both {
    ($function:ident($($argument:expr),*)) => {{
        $function::<blunderdark_core::dungeon::Dungeon>($($argument),*);
        $function::<blunderdark_core::farm::Farm>($($argument),*);
    }};
}

/// Checks that a state which a loader accepted can be played, queried and saved, and keeps its invariants.
pub fn play_on<R: Playable>(state: R) {
    let bytes = [state.hash().to_string().into_bytes(), (0..40).collect()].concat();
    let mut choices = Choices::new(&bytes);
    let mut commands = Vec::from_iter((0..6).map(|_| state.some_command(&mut choices)));
    commands.extend(serde_json::from_str::<R::Command>(r#"{"wait": "30h"}"#));
    let state = step(state, &commands);
    assert_eq!(state.check_invariants(), Ok(()));
    assert!(!state.report().to_string().is_empty() && state.map(1).is_some());
    assert_eq!(R::load(state.content().clone(), &state.save()).map(|it| it.hash()), Ok(state.hash()));
}

/// A player that checks the invariants as it goes, and stops after three game days.
pub fn brief_player<R: Playable>(state: R) -> Player<R> {
    Player::new(state).until(Span::days(3)).checking()
}

/// Ends the game of a [`brief_player`].
pub fn finish<R: Playable>(player: Player<R>) {
    assert_eq!(player.broken(), None);
    play_on(player.finish().0);
}

/// Generates a game of each ruleset from these bytes, and tests a law on it.
pub fn test_law(law: Law, bytes: &[u8]) {
    fn test<R: Playable>(law: Law, bytes: &[u8]) {
        let game = Game::<R>::generate(blunderdark_gamedata::content::<R>(), bytes);
        if let Err(violation) = law.test(&game) {
            panic!("{law:?} is broken {violation}\n\nThe game as a log:\n{}", game.to_log());
        }
    }
    for_both!(test(law, bytes));
}
