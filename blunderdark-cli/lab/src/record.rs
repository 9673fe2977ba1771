//! What is kept of each game.

use std::collections::BTreeMap;

use blunderdark_core::{Digest, Name, Total};
use serde::{Deserialize, Serialize};

use crate::diagnosis::Diagnosis;

/// The result of one game, which is one line of `games.jsonl`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub game: usize,
    #[serde(rename = "story")]
    pub details: GameDetails,
    /// A measure that is left out has the blank value of its kind.
    pub measures: BTreeMap<String, Total>,
    /// Three strings of flags, for the plan's entries, its rules and this bot's priorities. A `1` marks one that was
    /// used. They are empty for a version that is only there for comparison.
    pub used: [String; 3],
}

/// What is recorded of a game besides its measures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameDetails {
    /// The hash of the last state.
    pub hash: Digest,
    /// The victories, in the order in which they were won.
    pub victories: Vec<Name>,
    /// Why the game is stuck, if it is.
    pub stuck: Option<String>,
    /// For a log, where its game first differs from the same log's game under the data before the change.
    pub divergence: Option<String>,
    /// For a log, the first few commands that are refused now and were not before the change.
    pub refused: Vec<String>,
    /// For a log, whether it ends with a checkpoint and every checkpoint holds under this version of the data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verified: Option<bool>,
    /// For a bot, what held it back. It is kept for a stuck game, and in a sweep.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Diagnosis>,
    /// The daily series, by measure, in the form that [`crate::series::parse`] reads.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) series: BTreeMap<String, String>,
}
