//! Reading saves, and the start of any file.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::{Ruleset, Save};

use crate::terminal::Failure;

/// A save of the largest game there can be is a few megabytes as JSON.
pub const LARGEST_SAVE: u64 = 64 << 20;

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::about(path, format_args!("can't read this file: {error}"))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::about(path, format_args!("can't write this file: {error}"))
}

/// A checksum of a file's bytes.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes.as_ref()))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The save in a file, and its game.
pub fn load<R: Ruleset>(path: &Path, content: Arc<R::Content>) -> Result<(Save<R>, R), Failure> {
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| file.take(LARGEST_SAVE + 1).read_to_end(&mut bytes));
    match read.map_err(|error| unreadable(path, &error))? {
        size if size as u64 > LARGEST_SAVE => {
            Err(Failure::about(path, format_args!("this file is past the limit of {} MiB", LARGEST_SAVE >> 20)))
        }
        _ => Save::from_bytes(&bytes)
            .and_then(|save| R::load(content, &save).map(|state| (save, state)))
            .map_err(|error| Failure::about(path, error)),
    }
}

/// Whether a file begins as a save does. A log's header has no `game`, unless that is in a save of its own.
pub fn is_save(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).is_ok();
    let text = String::from_utf8_lossy(&start);
    let is_json = text.contains("\"fingerprint\"") && text.contains("\"game\"") && !text.contains("\"save\"");
    has_extension(path, "save") || is_read && !has_extension(path, "jsonl") && (start.first() == Some(&0x89) || is_json)
}

pub type Opened = io::Chain<io::Cursor<Vec<u8>>, fs::File>;

/// What [`peek`] has taken from a pipe, with the rest of it. A pipe can't be opened and read a second time.
static PEEKED: Mutex<BTreeMap<PathBuf, Opened>> = Mutex::new(BTreeMap::new());

/// At least the first `most` bytes of a file, which [`open`] will still give. It is empty if there is no such file.
pub fn peek(path: &Path, most: u64) -> Vec<u8> {
    let Ok((taken, mut file)) = open(path).map(Opened::into_inner) else { return Vec::new() };
    let mut bytes = taken.into_inner();
    // An error will be met again, and reported, when the file is read.
    _ = (&mut file).take(most.saturating_sub(bytes.len() as u64)).read_to_end(&mut bytes);
    if !path.is_file() {
        PEEKED
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path.into(), io::Cursor::new(bytes.clone()).chain(file));
    }
    bytes
}

pub fn open(path: &Path) -> io::Result<Opened> {
    let peeked = PEEKED.lock().unwrap_or_else(PoisonError::into_inner).remove(path);
    peeked.map_or_else(|| Ok(io::Cursor::default().chain(fs::File::open(path)?)), Ok)
}
