//! No number in the data can make a game panic or break a law: it is refused, or it works.

use std::sync::LazyLock;

use blunderdark_core::{
    Compiled,
    dungeon::Dungeon,
    laws::{Game, Law},
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::Value as Json;

static COMPILED: LazyLock<String> = LazyLock::new(|| crate::built_in().to_json());

const EXTREMES: [&str; 9] = ["0", "1", "-1", "-100", "0.0001", "255", "9999", "1000000", "999999999"];

fn numbers<'a>(json: &'a mut Json, found: &mut Vec<&'a mut Json>) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Json::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Json::String(text) if !text.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c)) => {}
        Json::String(_) | Json::Number(_) => found.push(json),
        Json::Null | Json::Bool(_) => {}
    }
}

/// Puts another number in, and keeps the unit.
fn replace(json: &mut Json, place: Index, extreme: &str) {
    let mut found = Vec::new();
    numbers(json, &mut found);
    let number = found.swap_remove(place.index(found.len()));
    *number = match number.as_str() {
        Some(text) => format!("{extreme}{}", text.trim_start_matches(|c: char| "+-.0123456789".contains(c))).into(),
        None => extreme.parse::<i64>().unwrap_or_default().into(),
    };
}

fn config() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, max_shrink_iters: 500, ..ProptestConfig::default() };
    match std::env::var_os("PROPTEST_RNG_SEED") {
        Some(_) => config,
        None => ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..config },
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn extreme_numbers_are_refused_or_keep_the_laws(
        changes in vec((any::<Index>(), prop::sample::select(&EXTREMES)), 1..24),
        bytes in vec(any::<u8>(), 0..200),
    ) {
        let mut json: Json = serde_json::from_str(&COMPILED).unwrap();
        let mut content = blunderdark_gamedata::content::<Dungeon>();
        for (place, extreme) in changes {
            let mut changed = json.clone();
            replace(&mut changed, place, extreme);
            if let Ok(accepted) = Compiled::load::<Dungeon>(&changed.to_string()) {
                (json, content) = (changed, accepted);
            }
        }
        let game = Game::<Dungeon>::generate(content, &bytes);
        for law in [Law::NothingBreaks, Law::BooksBalance, Law::SavingIsInvisible, Law::StepsCompose] {
            law.test(&game)?;
        }
    }
}
