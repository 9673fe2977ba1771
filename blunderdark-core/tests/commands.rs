//! Commands and events on their way to another program: in postcard, and in JSON from an engine whose only numbers are floats.

use std::collections::BTreeSet;

use blunderdark_core::{
    Event, Name, Ruleset, Tile, Told,
    dungeon::{self, Dungeon},
    farm::{self, Farm},
    kernel::values::read_json,
    laws::{Game, Playable},
    step,
};
use blunderdark_gamedata::content;
use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::RngSeed};
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

/// Turns each whole number into a float, and adds `fraction` to it.
fn with_floats(json: Json, fraction: f64) -> Json {
    match json {
        Json::Number(number) => number.as_f64().map(|it| it + fraction).into(),
        Json::Array(items) => items.into_iter().map(|it| with_floats(it, fraction)).collect(),
        Json::Object(fields) => fields.into_iter().map(|(key, it)| (key, with_floats(it, fraction))).collect(),
        other => other,
    }
}

fn assert_survives<R: Ruleset>(command: &R::Command) {
    let bytes = postcard::to_allocvec(command).expect("it can be written");
    assert_eq!(postcard::take_from_bytes(&bytes), Ok((command.clone(), &[][..])));

    let [whole, halves] = [0.0, 0.5].map(|fraction| with_floats(json!(command), fraction).to_string());
    assert_eq!(read_json(whole.as_bytes()).ok().as_ref(), Some(command), "{whole}");
    if halves != whole {
        let error = read_json::<R::Command>(halves.as_bytes()).expect_err(&halves).to_string();
        assert!(error.contains(".5`, expected "), "{error}");
    }
}

/// An event is read back from postcard, and from the JSON that a frontend gets, and then says the same.
fn assert_event_survives<R: Ruleset<Happening: DeserializeOwned>>(event: &Event<R::Happening>) {
    let mut json = json!(Told::from(event.clone()));
    (json["tick"], json["date"]) = (json!(event.tick), json!(event.date));
    let from_bytes = postcard::from_bytes(&postcard::to_allocvec(event).expect("it can be written"));
    let copies: [Event<R::Happening>; 2] =
        [from_bytes.expect("it is whole"), serde_json::from_value(json).expect("so is this")];
    for copy in copies {
        assert_eq!((&copy, copy.what.to_string()), (event, event.what.to_string()));
    }
}

/// Tests a generated game's commands, some of which are nonsense, its events, and all that is legal at its end.
fn assert_game_survives<R: Playable<Happening: DeserializeOwned>>(bytes: &[u8], legal: impl Fn(&R) -> Vec<R::Command>) {
    let game = Game::<R>::generate(content::<R>(), bytes);
    let end = step(game.begin(), game.commands());
    game.commands().iter().chain(&legal(&end)).for_each(assert_survives::<R>);
    end.events().iter().take(500).for_each(assert_event_survives::<R>);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_dungeons_commands_and_events_survive(bytes in vec(any::<u8>(), 0..300)) {
        assert_game_survives::<Dungeon>(&bytes, |game| game.view().legal_commands());
    }

    #[test]
    fn a_farms_commands_and_events_survive(bytes in vec(any::<u8>(), 0..300)) {
        assert_game_survives::<Farm>(&bytes, |game| game.view().legal_commands());
    }
}

/// Decodes arbitrary bytes as each variant in turn, which reaches the commands that generated games never give. Small
/// bytes and letters make most lengths, options and names valid.
fn assert_every_variant_survives<R: Ruleset>() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let piece = prop_oneof![Just(vec![0]), Just(vec![1]), Just(vec![1, b'7']), Just(vec![2, b'1', b'h'])];
    let (pieces, mut variants) = (vec(piece, 12), BTreeSet::new());
    for _ in 0..500 {
        let fields = pieces.new_tree(&mut runner).expect("nothing is filtered out").current().concat();
        for variant in 0..100 {
            if let Ok(command) = postcard::from_bytes(&[&[variant], &fields[..]].concat()) {
                assert_survives::<R>(&command);
                variants.insert(variant);
            }
        }
    }
    // If any variant was missed, this number is that of a variant.
    let after_the_last = postcard::from_bytes::<R::Command>(&[variants.len() as u8]);
    assert_eq!(after_the_last, Err(postcard::Error::SerdeDeCustom), "only {variants:?} were read");
}

#[test]
fn every_kind_of_command_survives() {
    assert_every_variant_survives::<Dungeon>();
    assert_every_variant_survives::<Farm>();
}

#[test]
fn json_leaves_out_the_fields_that_postcard_writes_as_defaults() {
    const PIT: Name = Name::from_static("pit");
    let build = farm::Command::build(PIT, Tile(1, 2));
    assert_eq!(json!(build), json!({"build": {"kind": "pit", "at": [1, 2]}}));
    // The fifth variant, a name of three bytes, a tile in zigzag form, no turns and no name.
    assert_eq!(postcard::to_allocvec(&build).unwrap(), [4, 3, b'p', b'i', b't', 2, 4, 0, 0]);
    assert_eq!(json!(dungeon::Command::recruit(PIT).named(PIT)), json!({"recruit": {"kind": "pit", "as": "pit"}}));
}
