//! The log format: a header, and then a command or a checkpoint on each line.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::kernel::{dice::Seed, digest::Digest, prose, ruleset::Ruleset, save::Save, time::Ticks};

/// The version of the log format.
pub const LOG_VERSION: u32 = 1;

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
#[serde(deny_unknown_fields)]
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

    pub(super) fn to_line(self) -> String {
        line(&CheckpointLine { checkpoint: self })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CheckpointLine {
    checkpoint: Checkpoint,
}

/// A line after the header.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Entry<C> {
    /// A command, whether or not it was accepted.
    Command(C),
    /// What the state was after the commands above.
    Checkpoint(Checkpoint),
}

impl<C> Entry<C> {
    /// The command, if it is one.
    pub fn command(&self) -> Option<&C> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}

/// Why a log can't be read, or its game begun.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct LogError {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// What is wrong.
    pub message: String,
}

impl LogError {
    fn on(line: usize, message: impl Into<String>) -> Self {
        Self { line, column: 1, message: message.into() }
    }
}

/// What every version of the header starts with.
#[derive(Deserialize)]
struct Label {
    version: u32,
    ruleset: String,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Header<R: Ruleset> {
    version: u32,
    ruleset: String,
    revision: u32,
    fingerprint: Digest,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<R::Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    save: Option<Box<Save<R>>>,
}

impl<R: Ruleset> Start<R> {
    pub(super) fn to_line(&self, content: &R::Content) -> String {
        let (seed, setup, save) = match self.clone() {
            Self::New(seed, setup) => (Some(Seed(seed)), Some(setup), None),
            Self::Saved(save) => (None, None, Some(save)),
        };
        let (ruleset, fingerprint) = (R::NAME.into(), R::fingerprint(content));
        line(&Header::<R> { version: LOG_VERSION, ruleset, revision: R::REVISION, fingerprint, seed, setup, save })
    }
}

/// A log that has been read.
#[derive(Clone, Debug)]
pub struct Log<R: Ruleset> {
    revision: u32,
    fingerprint: Digest,
    start: Start<R>,
    header_line: usize,
    entries: Vec<(usize, Entry<R::Command>)>,
    cut_line: Option<usize>,
}

impl<R: Ruleset> Log<R> {
    /// Reads a log, or lists the lines that are wrong, up to a hundred. Blank lines are skipped, and so is a last
    /// line that a crash has cut short.
    pub fn parse(text: &str) -> Result<Self, Vec<LogError>> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
        let header = lines.next().ok_or_else(|| LogError::on(1, "the log is empty"));
        let mut log =
            header.and_then(|(number, line)| Self::from_header(number, line)).map_err(|it| alloc::vec![it])?;
        let mut errors = Vec::new();
        while let Some((number, line)) = lines.next().filter(|_| errors.len() < 100) {
            let entry = match line.trim_start().strip_prefix('{').map(str::trim_start) {
                Some(rest) if rest.starts_with("\"checkpoint\"") => {
                    read(number, line).map(|line: CheckpointLine| Entry::Checkpoint(line.checkpoint))
                }
                _ => read(number, line).map(Entry::Command),
            };
            let is_cut = || serde_json::from_str::<serde::de::IgnoredAny>(line).is_err_and(|error| error.is_eof());
            match entry {
                Ok(entry) => log.entries.push((number, entry)),
                Err(_) if lines.peek().is_none() && is_cut() => log.cut_line = Some(number),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(log) } else { Err(errors) }
    }

    fn from_header(number: usize, line: &str) -> Result<Self, LogError> {
        let fault = |message: String| LogError::on(number, message);
        let label: Label = read(number, line).map_err(|error| LogError {
            message: format!("a log begins with a header, and this is none: {}", error.message),
            ..error
        })?;
        if label.version != LOG_VERSION {
            return Err(fault(format!("this release reads version {LOG_VERSION} of logs, not {}", label.version)));
        }
        if label.ruleset != R::NAME {
            return Err(fault(format!("the log is of the `{}` ruleset", label.ruleset.escape_debug())));
        }
        let Header::<R> { revision, fingerprint, seed, setup, save, .. } = read(number, line)?;
        let start = match (seed, setup, save) {
            (Some(Seed(seed)), setup, None) => Start::New(seed, setup.unwrap_or_default()),
            (None, None, Some(save)) => Start::Saved(Box::new(save.verified().map_err(|it| fault(it.to_string()))?)),
            _ => return Err(fault("the header needs either a `seed`, with any `setup`, or a `save`".into())),
        };
        Ok(Self { revision, fingerprint, start, header_line: number, entries: Vec::new(), cut_line: None })
    }

    /// The revision of the ruleset that it was recorded with.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The fingerprint of the content that it was recorded with.
    pub fn fingerprint(&self) -> Digest {
        self.fingerprint
    }

    /// Whether its checkpoints are promised to hold with this content and this release.
    pub fn is_verifiable_with(&self, content: &R::Content) -> bool {
        self.revision == R::REVISION && self.fingerprint == R::fingerprint(content)
    }

    /// How the game began.
    pub fn start(&self) -> &Start<R> {
        &self.start
    }

    /// The game as it began.
    pub fn begin(&self, content: Arc<R::Content>) -> Result<R, LogError> {
        let state = match &self.start {
            Start::New(seed, setup) => R::set_up(content, *seed, setup)
                .map_err(|problems| format!("the setup does not fit the game data: {}", prose::list(problems, "and"))),
            Start::Saved(save) => R::load(content, save).map_err(|error| error.to_string()),
        };
        state.map_err(|message| self.fault(message))
    }

    pub(super) fn fault(&self, message: String) -> LogError {
        LogError::on(self.header_line, message)
    }

    /// Each entry with the number of its line.
    pub fn entries(&self) -> &[(usize, Entry<R::Command>)] {
        &self.entries
    }

    /// Each command with the number of its line.
    pub fn commands(&self) -> impl Iterator<Item = (usize, &R::Command)> {
        self.entries.iter().filter_map(|(line, entry)| Some((*line, entry.command()?)))
    }

    /// How much time its waits add up to.
    pub fn length(&self) -> Ticks {
        Ticks(self.commands().filter_map(|(_, command)| R::waits(command)).fold(0, |sum, it| sum.saturating_add(it.0)))
    }

    /// The number of the last line, if it was cut short and left out.
    pub fn cut_line(&self) -> Option<usize> {
        self.cut_line
    }
}

pub(super) fn line(value: &impl Serialize) -> String {
    // Nothing in a log has a key that is not text, which is all that could fail.
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

fn read<T: DeserializeOwned>(number: usize, line: &str) -> Result<T, LogError> {
    serde_json::from_str(line).map_err(|error| {
        let (message, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count().max(1);
        LogError { line: number, column, message: message.trim_end_matches(&place).into() }
    })
}
