//! Any text as a scenario. What is refused can be printed, and what is accepted keeps the invariants.
#![no_main]

use blunderdark_core::laws::Playable;
use blunderdark_data::Scenario;

fn read<R: Playable>(text: &str) {
    match Scenario::<R>::parse("fuzz.yaml", text, blunderdark_gamedata::content::<R>()) {
        Ok(scenario) => {
            let mut player = blunderdark_fuzz::brief_player(scenario.begin());
            drop(scenario.play(&mut player, &mut ()));
            blunderdark_fuzz::finish(player);
        }
        Err(errors) => drop(errors.to_string()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| blunderdark_fuzz::for_both!(read(text)));
