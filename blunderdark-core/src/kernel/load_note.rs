//! What a load tells of how the game that it gives differs from the one that was saved.

use alloc::string::String;
use core::fmt;

use serde::Serialize;

/// One way in which a loaded game differs from its save. [`Ruleset::load_notes`](crate::Ruleset::load_notes) lists them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LoadNote {
    /// Whether the game has lost something that the save holds. If so, keep the save.
    loss: bool,
    /// `other-data`, `other-revision`, `renamed` or `unused`, or for a loss, `cut`, `dropped` or `refought`.
    code: &'static str,
    /// What is different, in words.
    text: String,
}

impl LoadNote {
    /// The save was made with other game data.
    pub(crate) fn other_data(text: String) -> Self {
        Self { loss: false, code: "other-data", text }
    }

    /// A number was past a limit that has been lowered.
    pub(crate) fn cut(text: String) -> Self {
        Self { loss: true, code: "cut", text }
    }

    /// A stable code for programs: `other-data`, `other-revision`, `renamed` or `unused`, or for a loss, `cut`, `dropped` or
    /// `refought`. There may be more in later releases.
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
