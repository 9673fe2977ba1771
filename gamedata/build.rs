//! Checks and compiles the YAML beside this file, and lists it for embedding.

use std::{env, error::Error, fs, path::PathBuf};

use blunderdark_data::{GameData, Sources};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=dungeon");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let sources = Sources::read(env::var_os("CARGO_MANIFEST_DIR").ok_or("Cargo sets CARGO_MANIFEST_DIR")?)?;
    fs::write(out.join("compiled.json"), GameData::load(&sources, &[])?.to_json())?;
    fs::write(out.join("files.rs"), format!("&{:?}", sources.files().collect::<Vec<_>>()))?;
    Ok(())
}
