//! Any text as game data, as a patch and as balance targets. What is refused can be printed, and what is accepted can be
//! played.
#![no_main]

use blunderdark_core::{dungeon::Dungeon, farm::Farm, laws::Playable};
use blunderdark_data::{GameData, Patch, Sources, Target};

/// A small game is used because the built-in data takes a hundred times as long to load.
const SMALL: &str = include_str!("../../blunderdark-data/tests/loading/small.yaml");

fn try_out<R: Playable>(sources: &Sources, patches: &[Patch]) {
    let data = GameData::load_for::<R>(sources, patches);
    match data.and_then(|data| data.content::<R>()) {
        Ok(content) => {
            drop(R::unreachable(&content));
            // A pace other than the default is compiled only when a game asks for it.
            let brisk = serde_json::from_str(r#"{"pace": "brisk"}"#).ok();
            for setup in [R::Setup::default()].into_iter().chain(brisk) {
                R::set_up(content.clone(), 0, &setup).into_iter().for_each(blunderdark_fuzz::play_on);
            }
        }
        Err(errors) => drop(errors.to_string()),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let files = |files: &[(&str, &str)]| Sources::from_files(files.iter().copied());
    if text.starts_with("farm:") {
        try_out::<Farm>(&blunderdark_gamedata::sources(), &[Patch::file("fuzz.yaml", text)]);
    } else if text.contains("calendar") {
        try_out::<Dungeon>(&files(&[("dungeon/game.yaml", text)]), &[]);
    } else if text.contains("targets") {
        drop(Target::parse("fuzz.yaml", text, &["won".into(), "day.tier-2".into()], &[]).map_err(|it| it.to_string()));
    } else if text.trim_start().starts_with(['-', '#']) {
        try_out::<Dungeon>(&files(&[("dungeon/game.yaml", SMALL), ("dungeon/rooms/fuzz.yaml", text)]), &[]);
    } else {
        try_out::<Dungeon>(&files(&[("dungeon/game.yaml", SMALL)]), &[Patch::file("fuzz.yaml", text)]);
    }
});
