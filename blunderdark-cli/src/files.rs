//! Writing files whole or not at all, and reading saves.

use std::{
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use blunderdark_core::{Ruleset, Save};

use crate::terminal::Failure;

/// A save of the largest game there can be is a few megabytes as JSON.
const LARGEST_SAVE: u64 = 64 << 20;

/// Replaces a file in one move, so that a crash or a full disk leaves the old one as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_with(path, |file| file.write_all(bytes))
}

/// Like [`write()`], for what is too large to hold at once.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let fill = |file: &fs::File| {
        let mut file = io::BufWriter::new(file);
        fill(&mut file).and_then(|()| file.flush())
    };
    replace(path, fill).map_err(|error| Failure::about(path, format_args!("can't write this file: {error}")))
}

fn replace(path: &Path, fill: impl FnOnce(&fs::File) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, and never replaced.
        return fill(&fs::File::create(path)?);
    }
    let path = resolved(path);
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    fill(file.as_file())?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

/// Refuses an output that would take the place of an input or of another output.
pub fn keep_apart<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Failure> {
    let mut taken: Vec<_> = inputs.into_iter().map(resolved).collect();
    for output in outputs.into_iter().filter(|output| output.is_file() || !output.exists()) {
        if taken.contains(&resolved(output)) {
            return Err(Failure::about(output, "this command already reads or writes this file; choose another name"));
        }
        taken.push(resolved(output));
    }
    Ok(())
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The save in a file, and its game.
pub fn load<R: Ruleset>(path: &Path, content: Arc<R::Content>) -> Result<(Save<R>, R), Failure> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(LARGEST_SAVE + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Failure::about(path, format_args!("can't read this file: {error}")))? {
        size if size as u64 > LARGEST_SAVE => {
            Err(Failure::about(path, format_args!("this file is past the limit of {} MiB", LARGEST_SAVE >> 20)))
        }
        _ => Save::from_bytes(&bytes)
            .and_then(|save| R::load(content, &save).map(|state| (save, state)))
            .map_err(|error| Failure::about(path, error)),
    }
}

/// Writes a game as JSON if the file is named so, and otherwise in the compact form.
pub fn save<R: Ruleset>(path: &Path, state: &R) -> Result<(), Failure> {
    let save = state.save();
    write(path, &if has_extension(path, "json") { save.to_json().into_bytes() } else { save.to_bytes() })
}
