//! Writes `packed/` anew. Run it after a change to the YAML, or to the types that it is read as.

use std::{error::Error, fs, path::Path, process::ExitCode};

use blunderdark_core::{dungeon::Dungeon, farm::Farm};
use blunderdark_data::GameData;

type File = (&'static str, Vec<u8>);

fn files() -> Result<[File; 3], Box<dyn Error>> {
    let data = GameData::load(&blunderdark_gamedata::sources(), &[])?;
    Ok([
        ("dungeon.bin", data.pack::<Dungeon>().ok_or("there is no dungeon")?),
        ("farm.bin", data.pack::<Farm>().ok_or("there is no farm")?),
        ("stamp", concat!(env!("STAMP"), "\n").into()),
    ])
}

fn folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/packed"))
}

fn main() -> ExitCode {
    let write = |(name, bytes)| Ok(fs::write(folder().join(name), bytes)?);
    let outcome = files().and_then(|files| files.into_iter().try_for_each(write));
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[test]
fn what_is_packed_is_what_the_yaml_says() {
    for (name, bytes) in files().unwrap() {
        assert!(fs::read(folder().join(name)).unwrap() == bytes, "{name} is stale: run `cargo run --example pack`");
    }
}
