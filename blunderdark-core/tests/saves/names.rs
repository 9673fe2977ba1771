//! Once a game has used many chosen names, its hash covers their sum instead of each name.

use blunderdark_core::{
    Tile,
    dungeon::{Command, Dungeon},
    replay::{Checkpoint, Log, Start},
    step,
};

use super::*;

/// Builds and cancels a mine under each name.
fn using_up(names: impl Iterator<Item = String>) -> Vec<Command> {
    let id = |text: &str| text.parse().expect("it is an id");
    names
        .flat_map(|name| {
            [Command::build(id("crystal-mine"), 1, Tile(0, 0)).named(id(&name)), Command::Cancel(id(&name))]
        })
        .collect()
}

fn after_names(last: &str) -> Dungeon {
    let commands = using_up((0..1100).map(|nth| format!("pit{nth}")).chain([last.into()]));
    let game = Dungeon::with_pace(content::<Dungeon>(), 0, "brisk".parse().expect("it is an id"));
    step(game.expect("the data has this pace"), &commands)
}

#[test]
fn the_sum_depends_on_each_name_and_survives_a_save() {
    let (game, other) = (after_names("last"), after_names("least"));
    assert_ne!(game.hash(), other.hash());
    let loaded = reloaded(&game, content::<Dungeon>()).expect("it opens");
    assert_eq!(loaded.hash(), game.hash());
    assert_eq!(
        loaded.check(&using_up(["pit7".into()].into_iter())[0]).map_err(|it| it.to_string().contains("pit7")),
        Err(true)
    );
}

#[test]
fn the_hash_takes_the_sum_and_revision_1_took_every_name() {
    let game = after_names("last");
    // Before the game come 20 bytes of framing, 10 of version, ruleset and revision, and then two hashes.
    let bytes = game.save().to_bytes();
    let (_, game_bytes) = postcard::take_from_bytes::<(u64, u64)>(&bytes[30..]).expect("it is a save");
    let hash_of = |bytes: &[u8]| format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes));
    assert_ne!(game.hash().to_string(), hash_of(game_bytes));
    // Revision 1 saved no pace.
    let pace = b"\x01\x05brisk";
    let at = game_bytes.windows(pace.len()).position(|it| it == pace).expect("the pace is saved");
    let of_every_name = hash_of(&[&game_bytes[..at], &game_bytes[at + pace.len()..]].concat());

    let log = Player::new(game.clone()).recording(&Start::New(0, Default::default())).finish().1;
    let recorded: Checkpoint =
        serde_json::from_value(serde_json::json!({"tick": 0, "hash": of_every_name})).expect("it is one");
    let matches =
        |log: &str| Log::<Dungeon, _>::open(log.lines()).expect("it is a log").heading().matches(recorded, &game);
    assert_eq!([matches(&log), matches(&log.replace(r#""revision":2"#, r#""revision":1"#))], [false, true]);
}
