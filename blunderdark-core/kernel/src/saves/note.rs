//! Notes on how a loaded game differs from the one that was saved.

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

/// The kind of a [`LoadNote`], which decides its code and whether it is a loss.
#[derive(Clone, Copy)]
pub enum NoteKind {
    /// The save was made with other game data.
    OtherData,
    /// The save was made by another revision of the rules.
    OtherRevision,
    /// An id has been renamed.
    Renamed,
    /// The game data has a resource that the save lacks.
    Added,
    /// The game data lacks something that the game never used.
    Unused,
    /// A number was above a limit that has since been lowered.
    Cut,
    /// Something that the game held does not exist in this game data.
    Dropped,
    /// The state had to be changed before the game could go on with this game data.
    Changed,
    /// A battle was saved as its orders, and replaying them may no longer lead to the same position.
    Refought,
}

impl LoadNote {
    /// A note of this kind, with its English text.
    #[doc(hidden)]
    pub fn new(kind: NoteKind, text: String) -> Self {
        let (code, loss) = match kind {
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
