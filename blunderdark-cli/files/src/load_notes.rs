//! Load notes, which say how a loaded game differs from its save.

use std::{fmt, path::Path};

use blunderdark_core::{LoadNote, Ruleset};
use serde::{Deserialize, Serialize};

/// A load note together with the file that it is about. It displays as a finished message.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileNote {
    /// The save, or the log that begins with one.
    pub file: String,
    /// Whether the game has lost something that the save holds.
    pub loss: bool,
    /// The note's stable code.
    pub code: String,
    /// The note in words.
    pub text: String,
}

impl FileNote {
    /// Attaches a file to each of a game's load notes.
    pub fn all_of(file: &Path, notes: &[LoadNote]) -> Vec<Self> {
        let of = |note: &LoadNote| Self {
            file: file.display().to_string(),
            loss: note.is_loss(),
            code: note.code().into(),
            text: note.to_string(),
        };
        notes.iter().map(of).collect()
    }
}

impl fmt::Display for FileNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", if self.loss { "warning" } else { "note" }, self.file, self.text)
    }
}

/// Whether the game lacks something that its save holds.
pub fn has_loss(state: &impl Ruleset) -> bool {
    state.load_notes().iter().any(LoadNote::is_loss)
}
