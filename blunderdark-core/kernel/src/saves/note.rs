//! What a load tells of how the game that it gives differs from the one that was saved.

use alloc::string::String;
use core::fmt;

use serde::Serialize;

/// One way in which a loaded game differs from its save. [`Ruleset::load_notes`](crate::traits::Ruleset::load_notes) lists them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LoadNote {
    /// Whether the game has lost something that the save holds. If so, keep the save.
    loss: bool,
    /// `other-data`, `other-revision`, `renamed`, `added` or `unused`, or for a loss, `cut`, `dropped`, `changed` or `refought`.
    code: &'static str,
    /// What is different, in words.
    text: String,
}

/// The kinds of note.
#[derive(Clone, Copy)]
pub enum NoteKind {
    /// The save was made with other game data.
    OtherData,
    /// It was made by another revision of the rules.
    OtherRevision,
    /// An id has become another.
    Renamed,
    /// The game data has a resource that the save lacks.
    Added,
    /// The game data lacks something that the game never used.
    Unused,
    /// A number was past a limit that has been lowered.
    Cut,
    /// Something that the game held has no place in this game data.
    Dropped,
    /// Something had to happen before the game could go on with this game data.
    Changed,
    /// A battle was saved as its orders, and these may no longer lead to where it stood.
    Refought,
}

impl LoadNote {
    pub fn new(cause: NoteKind, text: String) -> Self {
        let (code, loss) = match cause {
            NoteKind::OtherData => ("other-data", false),
            NoteKind::OtherRevision => ("other-revision", false),
            NoteKind::Renamed => ("renamed", false),
            NoteKind::Added => ("added", false),
            NoteKind::Unused => ("unused", false),
            NoteKind::Cut => ("cut", true),
            NoteKind::Dropped => ("dropped", true),
            NoteKind::Changed => ("changed", true),
            NoteKind::Refought => ("refought", true),
        };
        Self { loss, code, text }
    }

    /// A stable code for programs: `other-data`, `other-revision`, `renamed`, `added` or `unused`, or for a loss, `cut`,
    /// `dropped`, `changed` or `refought`. There may be more in later releases.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Whether the game has lost something that the save holds. If so, don't write the game over that save.
    pub fn is_loss(&self) -> bool {
        self.loss
    }
}

impl fmt::Display for LoadNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
