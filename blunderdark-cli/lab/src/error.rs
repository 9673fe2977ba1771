//! Why an experiment could not be run.

use blunderdark_core::Name;
use blunderdark_data::{Diagnostic, Diagnostics};
use blunderdark_files::PlayError;

use crate::Shard;

/// Why an experiment could not be run. Messages name an option by its flag in `blunderdark balance`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is wrong, or can't be read or written. Each diagnostic has the file and, where there is one, the line.
    #[error(transparent)]
    File(#[from] Diagnostics),
    /// A bot's game can't start.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// An option is out of range, or two options conflict.
    #[error("{0}")]
    InvalidOptions(&'static str),
    /// No bots or logs were named, and the game data has no bots.
    #[error("the game data has no bots")]
    NoBots,
    /// No measure has this name.
    #[error("there is no measure called `{name}`; {advice}")]
    UnknownMeasure {
        /// The name that was asked for.
        name: String,
        /// A hint that lists similar names, or says where to find them all.
        advice: String,
    },
    /// The list of values of a sweep is wrong or ambiguous.
    #[error("--set {set}: commas part the values of a sweep; {problem}")]
    BadSweep {
        /// The whole `PATH=A,B,C`.
        set: String,
        /// What is wrong with the list.
        problem: String,
    },
    /// A range of values in a sweep is wrong.
    #[error("--set {path}: {problem}")]
    BadRange {
        /// The path of the swept number.
        path: String,
        /// What is wrong with the range.
        problem: String,
    },
    /// A game was abandoned, because a file that is being watched was saved.
    #[error("the game was interrupted")]
    Interrupted,
    /// The system would not report changes to files, for the reason given.
    #[error("can't watch the files: {0}")]
    Watch(String),
    /// A sweep would need too many versions of the data.
    #[error("a sweep has at most {limit} versions of the data")]
    TooManyVersions {
        /// The most that a sweep can have.
        limit: usize,
    },
    /// The experiment has too many games or battles.
    #[error("a run has at most {limit} {unit}")]
    TooLarge {
        /// The most that a run can have.
        limit: usize,
        /// `games` or `battles`.
        unit: &'static str,
    },
    /// A search's budget does not cover the games that every search needs.
    #[error("this search needs --games of at least {least}, or fewer --seeds or --restarts")]
    TooFewGames {
        /// The least budget that would do.
        least: usize,
    },
    /// A number to vary, or its range, is wrong.
    #[error("--vary {text}: {problem}")]
    BadKnob {
        /// The whole `PATH=LOW..HIGH`.
        text: String,
        /// What is wrong with it.
        problem: String,
    },
    /// Shards are missing from a merge. At most the first twenty are listed.
    #[error("shards are missing: {}", Vec::from_iter(.0.iter().map(Shard::to_string)).join(", "))]
    MissingShards(Vec<Shard>),
    /// The system would not start the worker threads.
    #[error("can't start {jobs} jobs: {reason}")]
    Threads {
        /// How many threads were wanted.
        jobs: usize,
        /// The system's message.
        reason: String,
    },
    /// No squad was given for a siege, and its target recommends none.
    #[error("no squad is recommended for `{target}`, so give one with --squad; {advice}")]
    NoSquad {
        /// The target of the siege.
        target: Name,
        /// A hint that lists similarly named targets that do recommend a squad.
        advice: String,
    },
    /// The game refuses to start a siege, for the reason given.
    #[error("{0}")]
    SiegeRefused(String),
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::File(diagnostic.into())
    }
}

impl Error {
    /// An error about a file or a folder as a whole.
    pub(crate) fn in_file(path: &std::path::Path, message: impl std::fmt::Display) -> Self {
        blunderdark_files::file_error(path, message).into()
    }
}
