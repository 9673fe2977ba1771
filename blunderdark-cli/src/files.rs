//! Writing files whole or not at all, and reading saves.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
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
    let mut draft = Draft::of(path)?;
    fill(&mut draft).map_err(|error| unwritable(path, &error))?;
    draft.commit()
}

/// A file that is being written. It takes the place of the old one when it is committed, and is gone if it never is.
pub struct Draft {
    path: PathBuf,
    out: io::BufWriter<fs::File>,
    /// None for a pipe or a device, which is written to and never replaced.
    temporary: Option<tempfile::TempPath>,
    /// The first error in writing, which `commit` reports. Those who write need not look for one.
    error: Option<io::Error>,
}

impl Draft {
    pub fn of(path: &Path) -> Result<Self, Failure> {
        let open = || {
            let old = fs::metadata(path).ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Ok((fs::File::create(path)?, None));
            }
            let path = resolved(path);
            let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
            fs::create_dir_all(folder)?;
            let (file, temporary) =
                tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?.into_parts();
            old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
            Ok((file, Some(temporary)))
        };
        let (file, temporary) = open().map_err(|error| unwritable(path, &error))?;
        Ok(Self { path: path.into(), out: io::BufWriter::new(file), temporary, error: None })
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.error = self.error.take().or_else(|| self.out.write_all(bytes).err());
    }

    pub fn commit(self) -> Result<(), Failure> {
        let Self { path, mut out, temporary, error } = self;
        let commit = || {
            error.map_or_else(|| out.flush(), Err)?;
            let Some(temporary) = temporary else { return Ok(()) };
            out.get_ref().sync_all()?;
            Ok(temporary.persist(resolved(&path))?)
        };
        commit().map_err(|error| unwritable(&path, &error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::about(path, format_args!("can't read this file: {error}"))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::about(path, format_args!("can't write this file: {error}"))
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

/// Writes a game as JSON if the file is named so, and otherwise in the compact form.
pub fn save<R: Ruleset>(path: &Path, state: &R) -> Result<(), Failure> {
    let save = state.save();
    write(path, &if has_extension(path, "json") { save.to_json().into_bytes() } else { save.to_bytes() })
}

/// Whether a file begins as a save does. A log's header has no `game`, unless that is in a save of its own.
pub fn is_save(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).is_ok();
    let text = String::from_utf8_lossy(&start);
    let is_json = text.contains("\"hash\"") && text.contains("\"game\"") && !text.contains("\"save\"");
    has_extension(path, "save") || is_read && !has_extension(path, "jsonl") && (start.first() == Some(&0x89) || is_json)
}

pub type Opened = io::Chain<io::Cursor<Vec<u8>>, fs::File>;

/// What [`peek`] has taken from a pipe, with the rest of it. A pipe can't be opened and read a second time.
static PEEKED: Mutex<BTreeMap<PathBuf, Opened>> = Mutex::new(BTreeMap::new());

/// The start of a file, which [`open`] will still give, or all of a compact save. It is empty if there is no such file.
pub fn peek(path: &Path) -> Vec<u8> {
    let (Ok(mut file), mut bytes) = (fs::File::open(path), Vec::new()) else { return Vec::new() };
    // An error will be met again, and reported, when the file is read.
    _ = (&mut file).take(1 << 20).read_to_end(&mut bytes);
    if bytes.first() == Some(&0x89) {
        _ = (&mut file).take(LARGEST_SAVE).read_to_end(&mut bytes);
    }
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
