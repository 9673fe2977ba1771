//! Reading saves, peeking at the start of a file, and errors about files.

use std::{
    collections::BTreeMap,
    fmt::Display,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use blunderdark_core::{Ruleset, Save};
use blunderdark_data::{Diagnostic, Diagnostics};

/// A generous limit: the largest possible game is a few megabytes as JSON.
pub const MAX_SAVE_BYTES: u64 = 64 << 20;

/// An error about a file or a folder as a whole.
pub fn file_error(path: &Path, message: impl Display) -> Diagnostics {
    Diagnostic::about(&path.display().to_string(), message.to_string()).into()
}

/// The error for a file that can't be read.
pub fn unreadable(path: &Path, error: &io::Error) -> Diagnostics {
    file_error(path, format_args!("can't read this file: {error}"))
}

/// The error for a file that can't be written.
pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostics {
    file_error(path, format_args!("can't write this file: {error}"))
}

/// The XXH3 hash of some bytes, in hexadecimal.
pub fn checksum(bytes: impl AsRef<[u8]>) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes.as_ref()))
}

/// Whether a path has this extension, in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Reads a save, and loads its game with this content.
pub fn load_save<R: Ruleset>(path: &Path, content: Arc<R::Content>) -> Result<(Save<R>, R), Diagnostics> {
    Save::from_bytes(&read_save(path)?)
        .and_then(|save| R::load(content, &save).map(|state| (save, state)))
        .map_err(|error| file_error(path, error))
}

fn read_save(path: &Path) -> Result<Vec<u8>, Diagnostics> {
    let mut bytes = Vec::new();
    let read = open(path).and_then(|file| file.take(MAX_SAVE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, &error))? as u64 > MAX_SAVE_BYTES {
        return Err(file_error(path, format_args!("this file is past the limit of {} MiB", MAX_SAVE_BYTES >> 20)));
    }
    Ok(bytes)
}

/// Whether a file looks like a save. A log's header has a `game` key only if it embeds a `save`.
pub fn is_save(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).is_ok();
    let text = String::from_utf8_lossy(&start);
    let is_json = text.contains("\"fingerprint\"") && text.contains("\"game\"") && !text.contains("\"save\"");
    has_extension(path, "save") || is_read && !has_extension(path, "jsonl") && (start.first() == Some(&0x89) || is_json)
}

/// An open file, preceded by whatever [`peek`] has already read from it.
pub type Opened = io::Chain<io::Cursor<Vec<u8>>, fs::File>;

/// The pipes that [`peek`] has read from. They are kept open, since a pipe can't be read a second time.
static PEEKED: Mutex<BTreeMap<PathBuf, Opened>> = Mutex::new(BTreeMap::new());

/// Reads the first `limit` bytes of a file, without taking them from a later [`open`]. The result is empty if there is
/// no such file, and may be longer if an earlier peek read more.
pub fn peek(path: &Path, limit: u64) -> Vec<u8> {
    let Ok((taken, mut file)) = open(path).map(Opened::into_inner) else { return Vec::new() };
    let mut bytes = taken.into_inner();
    // An error will be met again, and reported, when the file is read.
    _ = (&mut file).take(limit.saturating_sub(bytes.len() as u64)).read_to_end(&mut bytes);
    if !path.is_file() {
        PEEKED
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path.into(), io::Cursor::new(bytes.clone()).chain(file));
    }
    bytes
}

/// Opens a file from its start, even if it is a pipe that has been peeked at.
pub fn open(path: &Path) -> io::Result<Opened> {
    let peeked = PEEKED.lock().unwrap_or_else(PoisonError::into_inner).remove(path);
    peeked.map_or_else(|| Ok(io::Cursor::default().chain(fs::File::open(path)?)), Ok)
}
