//! Regenerates `packed/` from the YAML. Run it after a change to the YAML, or to the types that it is read as.

use std::{error::Error, fs, path::Path, process::ExitCode};

use blunderdark_core::{
    bot::Autoplay,
    registry::{self, Visitor},
};
use blunderdark_data::GameData;

/// A file's name and bytes.
type File = (String, Vec<u8>);

struct Packer {
    data: GameData,
    files: Vec<File>,
}

impl Visitor for Packer {
    fn visit<R: Autoplay>(&mut self) {
        self.files.extend(self.data.pack::<R>().map(|bytes| (format!("{}.bin", R::NAME), bytes)));
    }
}

fn files() -> Result<Vec<File>, Box<dyn Error>> {
    let mut packer = Packer { data: GameData::load(&blunderdark_gamedata::sources(), &[])?, files: Vec::new() };
    registry::visit_each(&mut packer);
    // The stamp goes last, so that a run that fails part way leaves the data marked as stale.
    packer.files.push(("stamp".into(), concat!(env!("STAMP"), "\n").into()));
    Ok(packer.files)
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
        assert!(fs::read(folder().join(&name)).unwrap() == bytes, "{name} is stale: run `cargo run --example pack`");
    }
}
