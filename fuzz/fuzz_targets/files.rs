//! Any bytes, read as each kind of file. What is refused can be printed, and what is accepted can be played.
#![no_main]

use blunderdark_core::{
    Ruleset, Save, Span,
    dungeon::{Command, Dungeon},
    replay::{Log, Player},
    step,
};
use blunderdark_data::{GameData, Patch, Scenario};

fn play_on(state: Dungeon) {
    let state = step(state, &[Command::Wait(Span::hours(30))]);
    assert_eq!(state.check_invariants(), Ok(()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let content = blunderdark_gamedata::content::<Dungeon>;
    if let Ok(state) = Save::from_bytes(bytes).and_then(|save| Dungeon::load(content(), &save)) {
        play_on(state);
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(log) = Log::<Dungeon>::parse(text)
        && let Ok(state) = log.begin(content())
    {
        let mut player = Player::new(state).until(Span::days(3));
        log.play(&mut player, &mut ());
        play_on(player.finish().0);
    } else if text.contains("ruleset") {
        match Scenario::<Dungeon>::parse("fuzz.yaml", text, content()) {
            Ok(scenario) => drop(scenario.play(&mut Player::new(scenario.begin()).until(Span::days(3)), &mut ())),
            Err(errors) => drop(errors.to_string()),
        }
    } else {
        let data = GameData::load(&blunderdark_gamedata::sources(), &[Patch::file("fuzz.yaml", text)]);
        match data.and_then(|data| data.content::<Dungeon>()) {
            Ok(content) => play_on(Dungeon::new(content, 0)),
            Err(errors) => drop(errors.to_string()),
        }
    }
});
