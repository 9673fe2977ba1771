//! Lists the YAML beside this file for embedding, and finds out whether it is what was packed.

use std::{env, error::Error, fs, path::PathBuf};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let mut files = Vec::new();
    for folder in ["dungeon", "farm"] {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder) {
            let entry = entry?;
            let path = Vec::from_iter(entry.path().iter().map(|part| part.to_string_lossy())).join("/");
            if (path.ends_with(".yaml") || path.ends_with(".yml")) && !path.contains("/.") {
                files.push((path, fs::read_to_string(entry.path())?));
            }
        }
    }
    files.sort();
    let table = format!("&{files:?}");
    fs::write(PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?).join("files.rs"), table)?;

    let joined = String::from_iter(files.iter().flat_map(|(path, text)| [path, "\0", text, "\0"]));
    let stamp = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(joined.as_bytes()));
    println!("cargo::rustc-env=STAMP={stamp}");
    println!("cargo::rerun-if-changed=packed/stamp");
    println!("cargo::rustc-check-cfg=cfg(stale)");
    if fs::read_to_string("packed/stamp")?.trim() != stamp {
        println!("cargo::rustc-cfg=stale");
        println!(
            "cargo::warning=the YAML has changed, so programs start slowly until you run `cargo run --example pack`"
        );
    }
    Ok(())
}
