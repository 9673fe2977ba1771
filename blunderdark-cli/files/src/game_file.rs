//! Opening a file that is either a scenario or a log.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    sync::Arc,
};

use blunderdark_core::{LoadError, Name, Ruleset, Save};
use blunderdark_data::{Diagnostics, Scenario, read_text_from};

use crate::{
    LogFile,
    input::{MAX_SAVE_BYTES, Opened, has_extension, open, peek, unreadable},
};

const MAX_SCENARIO_BYTES: u64 = 32 << 20;

/// A file of commands that has been opened and can be played.
pub enum GameFile<R: Ruleset> {
    /// A scenario, which has been read and checked.
    Scenario(Scenario<R>),
    /// A log, of which only the header has been read.
    Log(LogFile<R>),
}

impl<R: Ruleset> GameFile<R> {
    /// Opens a file. A log is recognised by its extension or its header, and anything else is read as a scenario.
    pub fn open(path: &Path, content: Arc<R::Content>) -> Result<Self, Diagnostics> {
        let (name, (reader, is_log)) = (path.display().to_string(), open_and_classify(path)?);
        if is_log {
            return LogFile::open(&name, reader).map(Self::Log);
        }
        Scenario::parse(&name, &read_text_from(&name, Ok(reader), MAX_SCENARIO_BYTES)?, content).map(Self::Scenario)
    }
}

/// Returns a reader at the start of the file, and whether the file is a log.
fn open_and_classify(path: &Path) -> Result<(BufReader<Opened>, bool), Diagnostics> {
    let mut reader = BufReader::new(open(path).map_err(|error| unreadable(path, &error))?);
    let start = String::from_utf8_lossy(reader.fill_buf().map_err(|error| unreadable(path, &error))?);
    let first = start.trim_start_matches('\u{feff}').trim_start().lines().next().unwrap_or_default();
    let is_log = has_extension(path, "jsonl") || first.starts_with('{') && first.contains("\"fingerprint\"");
    Ok((reader, is_log))
}

/// The ruleset that a scenario, a log or a save names. Errors are left for whatever reads the file next to report.
///
/// `R` can be any ruleset. A compact save is read as one of `R`, and if it is of another ruleset, the error names that.
pub fn ruleset_named_in<R: Ruleset>(path: &Path) -> Option<Name> {
    // A log can be of any length, and its header nearly always fits in a mebibyte.
    named_in_json(&peek(path, 1 << 20)).or_else(|| {
        let bytes = peek(path, MAX_SAVE_BYTES);
        match Save::<R>::from_bytes(&bytes) {
            Ok(_) => R::NAME.parse().ok(),
            Err(LoadError::OtherRuleset(name)) => name.parse().ok(),
            Err(_) => named_in_json(&bytes).or_else(|| blunderdark_data::ruleset_of(str::from_utf8(&bytes).ok()?)),
        }
    })
}

/// The `ruleset` of the first JSON value, which is a log's header or the whole of a save.
fn named_in_json(bytes: &[u8]) -> Option<Name> {
    #[derive(serde::Deserialize)]
    struct Header {
        ruleset: Name,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::Deserializer::from_slice(bytes).into_iter::<Header>().next()?.ok().map(|header| header.ruleset)
}
