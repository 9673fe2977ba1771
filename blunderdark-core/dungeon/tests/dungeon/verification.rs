//! When a log that is played back counts as verified.

use std::sync::Arc;

use blunderdark_core::{
    Ruleset, Span, Ticks,
    dungeon::{Command, Dungeon},
    replay::{Ending, Log, Playback, Player, Start},
    step,
};
use blunderdark_data::{GameData, Patch};

use crate::game::parse;

type Content = Arc<<Dungeon as Ruleset>::Content>;

fn built_in() -> Content {
    blunderdark_gamedata::content::<Dungeon>()
}

fn patched(assignment: &str) -> Content {
    let data = GameData::load_for::<Dungeon>(&blunderdark_gamedata::sources(), &[Patch::set(assignment)]);
    data.and_then(|data| data.content::<Dungeon>()).expect("the patch is valid")
}

fn commands() -> [Command; 3] {
    ["wait: 1d", "build: {kind: crystal-mine, at: [11, 8]}", "wait: 2d"].map(parse)
}

/// Returns a log whose lines are the header, a wait, a checkpoint, the build, and two more pairs of wait and
/// checkpoint.
fn log() -> String {
    let mut player = Player::new(Dungeon::new(built_in(), 7)).recording(&Start::New(7, Default::default()));
    commands().iter().for_each(|command| player.play(command, &mut ()).expect("it is accepted"));
    player.finish().1
}

fn open(text: &str) -> Log<Dungeon, std::str::Lines<'_>> {
    Log::open(text.lines()).expect("it has a header")
}

fn play(text: &str, content: Content) -> Playback {
    open(text).play(&mut Player::new(Dungeon::new(content, 7)), &mut ()).expect("it can be read")
}

#[test]
fn a_log_is_verified_under_any_data_and_revision_that_give_the_same_game() {
    let later = log().replacen(&format!(r#""revision":{}"#, Dungeon::REVISION), r#""revision":999"#, 1);
    for (playback, promised) in [
        (play(&log(), built_in()), 3),
        (play(&log(), patched("rooms.dark-forge.cost.gold=999")), 0),
        (play(&later, built_in()), 0),
    ] {
        assert_eq!((playback.is_verified(), playback.compared, playback.tested), (true, 3, promised));
    }
}

#[test]
fn under_other_data_a_checkpoint_that_differs_is_found_and_is_no_fault() {
    let playback = play(&log(), patched("rooms.crystal-mine.cost.crystals=31"));
    assert_eq!((playback.is_verified(), playback.compared, playback.differing), (false, 3, 2));
    assert_eq!(playback.first_difference.map(|it| (it.line, it.recorded.tick)), Some((6, Ticks(2880))));
    assert_eq!((playback.mismatch, playback.wrong), (None, 0));
}

#[test]
fn under_its_own_data_a_checkpoint_that_differs_is_a_fault() {
    let playback = play(&log().replace(r#""tick":1440"#, r#""tick":1441"#), built_in());
    assert_eq!((playback.is_verified(), playback.wrong, playback.mismatch.map(|it| it.line)), (false, 1, Some(3)));
}

#[test]
fn a_log_whose_end_is_not_compared_is_not_verified() {
    let header = log().lines().take(1).collect();
    for (text, ending) in [
        (log() + r#"{"wait":"#, Ending::Cut(9)),
        (log() + r#"{"wait":5}"#, Ending::Untested),
        (header, Ending::Untested),
    ] {
        let playback = play(&text, built_in());
        assert_eq!((playback.is_verified(), playback.differing, playback.ending), (false, 0, ending));
    }
    for (days, is_verified) in [(2, false), (3, true)] {
        let mut player = Player::new(Dungeon::new(built_in(), 7)).until(Span::days(days));
        let playback = open(&log()).play(&mut player, &mut ()).unwrap();
        assert_eq!((playback.is_verified(), playback.differing), (is_verified, 0));
    }
}

#[test]
fn a_resumed_log_is_verified_only_from_a_save_of_its_own_game() {
    for (seed, done, is_verified) in [(7, 2, true), (7, 3, true), (8, 2, false), (8, 3, false)] {
        let mut player = Player::new(step(Dungeon::new(built_in(), seed), &commands()[..done]));
        let playback = open(&log()).resume(&mut player, &mut ()).unwrap();
        assert_eq!((playback.is_verified(), playback.compared), (is_verified, 3), "seed {seed}, {done} commands");
    }
}
