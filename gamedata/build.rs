//! Lists each ruleset's YAML and packed data for embedding, and checks that the YAML is what was packed.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // A ruleset's folder is one that has a `game.yaml`.
    let mut rulesets = Vec::new();
    for entry in fs::read_dir(".")? {
        let entry = entry?;
        if entry.path().join("game.yaml").is_file() {
            rulesets.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    rulesets.sort();

    let (mut table, mut all_text) = (String::new(), String::new());
    for name in rulesets {
        println!("cargo::rerun-if-changed={name}");
        let files = yaml_files(&name)?;
        all_text.extend(files.iter().flat_map(|(path, text)| [path, "\0", text, "\0"]));
        // A new ruleset has no packed data until the `pack` example, which needs this crate, has run.
        let packed = fs::read(format!("packed/{name}.bin")).unwrap_or_default();
        writeln!(table, "Embedded {{ name: {name:?}, files: &{files:?}, packed: b\"{}\" }},", packed.escape_ascii())?;
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    fs::write(out_dir.join("embedded.rs"), format!("&[{table}]"))?;

    let stamp = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(all_text.as_bytes()));
    println!("cargo::rustc-env=STAMP={stamp}");
    println!("cargo::rerun-if-changed=packed");
    println!("cargo::rustc-check-cfg=cfg(stale)");
    if fs::read_to_string("packed/stamp")?.trim() != stamp {
        println!("cargo::rustc-cfg=stale");
        println!(
            "cargo::warning=the YAML has changed, so programs start slowly until you run `cargo run --example pack`"
        );
    }
    Ok(())
}

/// The path and text of each YAML file in a folder, in order of path. Hidden files are skipped.
fn yaml_files(folder: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let path = Vec::from_iter(entry.path().iter().map(|part| part.to_string_lossy())).join("/");
        if (path.ends_with(".yaml") || path.ends_with(".yml")) && !path.contains("/.") {
            files.push((path, fs::read_to_string(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}
