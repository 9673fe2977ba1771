//! Any text as a log. What is accepted keeps the invariants.
#![no_main]

use blunderdark_core::{laws::Playable, replay::Log};

fn read<R: Playable>(text: &str) {
    let Ok(log) = Log::<R, _>::open(text.lines()) else { return };
    let Ok(state) = log.heading().begin(blunderdark_gamedata::content::<R>()) else { return };
    let mut player = blunderdark_fuzz::brief_player(state);
    drop(log.play(&mut player, &mut ()));
    blunderdark_fuzz::finish(player);
}

libfuzzer_sys::fuzz_target!(|text: &str| blunderdark_fuzz::for_both!(read(text)));
