//! Notes for the player on how a game was opened.

use blunderdark_core::{
    LoadNote, Ruleset, Ticks,
    replay::{Ending, Heading, Playback},
};
use schemars::JsonSchema;
use serde::Serialize;

/// One way in which a game or its history differs from what it was opened from.
#[derive(Clone, Serialize, JsonSchema)]
pub(crate) struct Note {
    /// Whether something has been lost. If so, keep what the game was opened from.
    loss: bool,
    /// The code of a save's load note, or `log-converted`, `log-untested`, `log-unverified` or `history-dropped`. There may be
    /// more in later releases.
    code: &'static str,
    /// What is different, in words.
    text: String,
}

impl Note {
    pub(crate) fn of_load(note: &LoadNote) -> Self {
        Self { loss: note.is_loss(), code: note.code(), text: note.to_string() }
    }

    pub(crate) fn converted(found: &Verification) -> Self {
        let though = if found.verified { "" } else { ", but it leads to this game" };
        Self {
            loss: false,
            code: "log-converted",
            text: format!("{}{though}; its history is recorded anew", found.text),
        }
    }

    pub(crate) fn untested(found: &Verification) -> Self {
        Self { loss: false, code: "log-untested", text: found.text.clone() }
    }

    pub(crate) fn unverified(found: &Verification, keeps_history: bool) -> Self {
        let outcome = if keeps_history {
            "the game goes on from the line before"
        } else {
            "this may not be the game that was recorded, and a new log begins here"
        };
        Self { loss: true, code: "log-unverified", text: format!("{}; {outcome}", found.text) }
    }

    pub(crate) fn history_dropped(why: &str) -> Self {
        Self { loss: true, code: "history-dropped", text: format!("{why}; a new log begins here, without the history") }
    }
}

/// The result of comparing a log with its checkpoints.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verification {
    /// Whether the game is the one that was recorded: the log ends with a checkpoint, and every one held.
    verified: bool,
    /// Whether it was recorded with other game data.
    other_data: bool,
    /// Whether it was recorded with another revision of the ruleset.
    other_revision: bool,
    /// How many checkpoints were compared with the game.
    compared: usize,
    /// How many of those differ from it.
    differing: usize,
    /// The first checkpoint that differs.
    first_difference: Option<LogPosition>,
    /// `checkpoint`; `untested` if commands follow the last checkpoint; or `cut` if the last line is cut short.
    ending: &'static str,
    /// The result in words.
    pub(crate) text: String,
}

/// Where a checkpoint is in a log.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
struct LogPosition {
    /// The line, counted from 1.
    line: usize,
    tick: Ticks,
}

impl Verification {
    pub(crate) fn new<R: Ruleset>(heading: &Heading<R>, content: &R::Content, playback: &Playback) -> Self {
        let (other_data, other_revision) =
            (heading.fingerprint() != R::fingerprint(content), heading.revision() != R::REVISION);
        let subject = match (other_data, other_revision) {
            (false, false) => "the log",
            (true, false) => "the log, which was recorded with other game data,",
            (false, true) => "the log, which was recorded with another revision of the rules,",
            (true, true) => "the log, which was recorded with other game data and another revision of the rules,",
        };
        let &Playback { compared, differing, .. } = playback;
        let first_difference =
            playback.first_difference.map(|it| LogPosition { line: it.line, tick: it.recorded.tick });
        let difference = first_difference.map(|LogPosition { line, tick }| {
            format!("the game differs from {differing} of {compared} checkpoints, first at line {line} (tick {tick})")
        });
        let (ending, loose_end) = match playback.ending {
            Ending::Checkpoint => ("checkpoint", None),
            Ending::Cut(line) => ("cut", Some(format!("line {line} is cut short"))),
            _ => ("untested", Some("it does not end with a checkpoint".into())),
        };
        let verified = playback.is_verified();
        let text = if verified {
            format!("{subject} is verified")
        } else {
            format!(
                "{subject} is not verified: {}",
                Vec::from_iter(difference.into_iter().chain(loose_end)).join(", and ")
            )
        };
        Self { verified, other_data, other_revision, compared, differing, first_difference, ending, text }
    }
}
