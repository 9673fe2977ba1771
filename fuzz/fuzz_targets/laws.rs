//! The first byte picks a law, and the rest make a game to hold to it.
#![no_main]

use blunderdark_core::{
    dungeon::Dungeon,
    laws::{Game, Law},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&law, bytes)) = bytes.split_first() else { return };
    let law = Law::ALL[usize::from(law) % Law::ALL.len()];
    let game = Game::<Dungeon>::generate(blunderdark_gamedata::content::<Dungeon>(), &bytes[..bytes.len().min(400)]);
    if let Err(violation) = law.test(&game) {
        panic!("{law:?} is broken {violation}\n\nThe game as a log:\n{}", game.to_log());
    }
});
