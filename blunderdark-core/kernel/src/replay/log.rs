//! The log format: a header, and then a command or a checkpoint on each line.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::{iter::Zip, ops::RangeFrom};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    saves::{Save, once_had_hash},
    simulation::Seed,
    traits::Ruleset,
    values::{Digest, Ticks, prose, read_json},
};

/// The version of the log format.
const LOG_VERSION: u32 = 2;

/// How a recorded game began.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start<R: Ruleset> {
    /// With a seed and a setup.
    New(u64, R::Setup),
    /// From a save.
    Saved(Box<Save<R>>),
}

/// What a game's hash was at some tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Checkpoint {
    /// Ticks since the start of the game.
    pub tick: Ticks,
    /// The hash of the state.
    pub hash: Digest,
}

impl Checkpoint {
    /// The checkpoint of a game as it is now.
    pub fn of<R: Ruleset>(state: &R) -> Self {
        Self { tick: state.tick(), hash: state.hash() }
    }

    /// The checkpoint as a line of a log.
    pub fn to_line(self) -> String {
        line(&CheckpointLine { checkpoint: self })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CheckpointLine {
    checkpoint: Checkpoint,
}

/// A line after the header.
pub(super) enum LogLine<C> {
    Command(C),
    Checkpoint(Checkpoint),
}

/// Why a log can't be read, or its game can't be started.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct LogError {
    /// The line number, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// The line itself, unless it is very long.
    pub text: Option<String>,
}

impl LogError {
    fn on(line: usize, message: impl Into<String>) -> Self {
        Self { line, column: 1, message: message.into(), text: None }
    }
}

/// The fields that every version of the header starts with.
#[derive(Deserialize)]
struct Preamble {
    version: u32,
    ruleset: String,
}

/// The first line of a log, as it is written. An embedded save has a version of its own, so it is read as plain JSON
/// first, and then like any other save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header<Setup, Saved> {
    version: u32,
    ruleset: String,
    revision: u32,
    fingerprint: Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<Saved>,
}

impl<R: Ruleset> Start<R> {
    pub(super) fn to_line(&self, content: &R::Content) -> String {
        let (seed, setup, save) = match self {
            Self::New(seed, setup) => (Some(Seed(*seed)), Some(R::explicit_setup(content, setup)), None),
            Self::Saved(save) => (None, None, Some(save)),
        };
        let (ruleset, fingerprint) = (R::NAME.into(), R::fingerprint(content));
        line(&Header { version: LOG_VERSION, ruleset, revision: R::REVISION, fingerprint, seed, setup, save })
    }
}

/// A log that is being read, from any source of lines. It holds one line at a time, so it can be of any length.
///
/// Blank lines are skipped, and so is a last line that a crash has cut short. The methods that read to the end report
/// up to a hundred malformed lines.
pub struct Log<R: Ruleset, L: Iterator> {
    header: Heading<R>,
    lines: Zip<RangeFrom<usize>, L>,
    errors: Vec<LogError>,
    ending: Ending,
}

/// The header of a log: how its game began, and with which content and revision.
#[derive(Clone, Debug)]
pub struct Heading<R: Ruleset> {
    revision: u32,
    fingerprint: Digest,
    start: Start<R>,
    line: usize,
}

/// How a log ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The last line is a checkpoint, as in a complete log.
    Checkpoint,
    /// There is no checkpoint after the last command.
    #[default]
    Untested,
    /// The last line, which has this number, is cut short.
    Cut(usize),
}

/// A whole log in memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transcript<R: Ruleset> {
    /// The log's header.
    pub heading: Heading<R>,
    /// The commands, each with its line number.
    pub commands: Vec<(usize, R::Command)>,
    /// The checkpoints, each with its line number.
    pub checkpoints: Vec<(usize, Checkpoint)>,
}

impl<R: Ruleset> Transcript<R> {
    /// How long the game lasts: the sum of its waits, or the tick of its last checkpoint if battles have made that
    /// later.
    pub fn length(&self) -> Ticks {
        let waits = self
            .commands
            .iter()
            .filter_map(|(_, command)| R::waits(command))
            .fold(0, |sum: u32, it| sum.saturating_add(it.0));
        let last = self.checkpoints.last().filter(|_| matches!(self.heading.start, Start::New(..)));
        Ticks(waits).max(last.map(|it| it.1.tick).unwrap_or_default())
    }
}

impl<R: Ruleset, L: Iterator<Item: AsRef<str>>> Log<R, L> {
    /// Reads the header.
    pub fn open(lines: L) -> Result<Self, LogError> {
        let mut lines = (1..).zip(lines);
        let first = lines.find(|(_, line)| !line.as_ref().trim_start_matches('\u{feff}').trim().is_empty());
        let (number, line) = first.ok_or_else(|| LogError::on(1, "the log is empty"))?;
        let header = Heading::read(number, line.as_ref().trim_start_matches('\u{feff}'))?;
        Ok(Self { header, lines, errors: Vec::new(), ending: Ending::default() })
    }

    /// The log's header.
    pub fn heading(&self) -> &Heading<R> {
        &self.header
    }

    /// Reads the rest of the log into memory.
    pub fn transcribe(mut self) -> Result<Transcript<R>, Vec<LogError>> {
        let (mut commands, mut checkpoints) = (Vec::new(), Vec::new());
        while let Some((line, entry)) = self.next_valid_line() {
            match entry {
                LogLine::Command(command) => commands.push((line, command)),
                LogLine::Checkpoint(checkpoint) => checkpoints.push((line, checkpoint)),
            }
        }
        let heading = self.header.clone();
        self.close().map(|_| Transcript { heading, commands, checkpoints })
    }

    /// The next entry with its line number, unless the log has ended or a line is malformed.
    pub(super) fn next_valid_line(&mut self) -> Option<(usize, LogLine<R::Command>)> {
        self.errors.is_empty().then(|| self.next_line())??
    }

    /// Reads a line. The outer `None` is the end of the log, and the inner `None` is a malformed line, whose error is
    /// stored.
    fn next_line(&mut self) -> Option<Option<(usize, LogLine<R::Command>)>> {
        let (number, line) = self.lines.find(|(_, line)| !line.as_ref().trim().is_empty())?;
        let line = line.as_ref();
        let entry = match line.trim_start().strip_prefix('{').map(str::trim_start) {
            Some(rest) if rest.starts_with("\"checkpoint\"") => {
                read(number, line).map(|line: CheckpointLine| LogLine::Checkpoint(line.checkpoint))
            }
            _ => read(number, line).map(LogLine::Command),
        };
        let is_cut = || serde_json::from_str::<serde::de::IgnoredAny>(line).is_err_and(|error| error.is_eof());
        self.ending = match entry {
            Ok(LogLine::Checkpoint(_)) => Ending::Checkpoint,
            Err(_) if is_cut() => Ending::Cut(number),
            _ => Ending::Untested,
        };
        Some(entry.map(|entry| (number, entry)).map_err(|error| self.errors.push(error)).ok())
    }

    /// Checks the syntax of the remaining lines, and returns how the log ends.
    pub(super) fn close(mut self) -> Result<Ending, Vec<LogError>> {
        while self.errors.len() < 100 && self.next_line().is_some() {}
        if matches!(self.ending, Ending::Cut(_)) && self.errors.len() < 100 {
            self.errors.pop();
        }
        if self.errors.is_empty() { Ok(self.ending) } else { Err(self.errors) }
    }
}

impl<R: Ruleset> Heading<R> {
    /// Parses the first line, and migrates a header of an older version.
    fn read(number: usize, line: &str) -> Result<Self, LogError> {
        let error = |message: String| LogError::on(number, message);
        let preamble: Preamble = read(number, line).map_err(|error| LogError {
            message: format!("a log begins with a header, and this is none: {}", error.message),
            ..error
        })?;
        if !(1..=LOG_VERSION).contains(&preamble.version) {
            return Err(error(format!(
                "this release reads logs up to version {LOG_VERSION}, not {}",
                preamble.version
            )));
        }
        if preamble.ruleset != R::NAME {
            return Err(error(format!("the log is of the `{}` ruleset", preamble.ruleset.escape_debug())));
        }
        let Header::<R::Setup, Value> { revision, fingerprint, seed, setup, save, .. } = read(number, line)?;
        let start = match (seed, setup, save) {
            (Some(Seed(seed)), setup, None) if preamble.version == 1 => {
                Start::New(seed, R::setup_from_version_1(setup.unwrap_or_default()))
            }
            (Some(Seed(seed)), setup, None) => Start::New(seed, setup.unwrap_or_default()),
            (None, None, Some(save)) => Start::Saved(Box::new(
                Save::from_bytes(save.to_string().as_bytes()).map_err(|it| error(it.to_string()))?,
            )),
            _ => return Err(error("the header needs either a `seed`, with any `setup`, or a `save`".into())),
        };
        Ok(Self { revision, fingerprint, start, line: number })
    }

    /// The revision of the ruleset that the log was recorded with.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The fingerprint of the content that the log was recorded with.
    pub fn fingerprint(&self) -> Digest {
        self.fingerprint
    }

    /// Whether the log's checkpoints are promised to hold with this content and this release.
    pub fn is_verifiable_with(&self, content: &R::Content) -> bool {
        self.revision == R::REVISION && self.fingerprint == R::fingerprint(content)
    }

    /// Whether a game is at a checkpoint that this log has recorded. Use this, and not `==` on checkpoints, since only the header
    /// says how the log's hashes were made.
    pub fn matches(&self, recorded: Checkpoint, state: &R) -> bool {
        let may_be_hashed_otherwise = self.revision != R::REVISION || !R::renames(state.content()).is_empty();
        recorded == Checkpoint::of(state)
            || may_be_hashed_otherwise
                && !self.is_verifiable_with(state.content())
                && recorded.tick == state.tick()
                && once_had_hash(state, recorded.hash)
    }

    /// How the game began.
    pub fn start(&self) -> &Start<R> {
        &self.start
    }

    /// The state before the log's first command.
    pub fn begin(&self, content: Arc<R::Content>) -> Result<R, LogError> {
        let state = match &self.start {
            Start::New(seed, setup) => R::set_up(content, *seed, setup)
                .map_err(|problems| format!("the setup does not fit the game data: {}", prose::list(problems, "and"))),
            Start::Saved(save) => R::load(content, save).map_err(|error| error.to_string()),
        };
        state.map_err(|message| self.error_at_header(message))
    }

    pub(super) fn error_at_header(&self, message: String) -> LogError {
        LogError::on(self.line, message)
    }
}

pub(super) fn line(value: &impl Serialize) -> String {
    // Nothing in a log has a key that is not text, which is all that could fail.
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

fn read<T: DeserializeOwned>(number: usize, line: &str) -> Result<T, LogError> {
    read_json(line.as_bytes()).map_err(|error| {
        let (message, suffix) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count().max(1);
        let (message, text) = (message.trim_end_matches(&suffix), (line.len() <= 1000).then(|| line.into()));
        let is_several = line.trim_end().contains("}\r");
        let hint =
            if is_several { " (a carriage return alone ends no line: save the log with LF or CRLF)" } else { "" };
        LogError { line: number, column, message: format!("{message:.1000}{hint}"), text }
    })
}
