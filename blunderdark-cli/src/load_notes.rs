//! Telling how a loaded game differs from its save, and keeping a save that the game has lost something of.

use std::path::Path;

use blunderdark_core::{LoadNote, Ruleset};
use serde::{Deserialize, Serialize};

use crate::terminal::Terminal;

/// A load note with its file, for a command that reads several.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FileNote {
    pub file: String,
    pub loss: bool,
    pub code: String,
    pub text: String,
}

impl FileNote {
    pub fn all_of(file: &Path, state: &impl Ruleset) -> Vec<Self> {
        let of = |note: &LoadNote| Self {
            file: file.display().to_string(),
            loss: note.is_loss(),
            code: note.code().into(),
            text: note.to_string(),
        };
        state.load_notes().iter().map(of).collect()
    }

    pub fn tell(&self, terminal: &mut Terminal) {
        terminal.remark(format_args!("{}: {}: {}", if self.loss { "warning" } else { "note" }, self.file, self.text));
    }
}

/// Tells the notes of a game that has been loaded from a save, or from a log that begins with one, and gives them for the JSON.
pub fn tell(file: &Path, state: &impl Ruleset, terminal: &mut Terminal) -> Vec<LoadNote> {
    FileNote::all_of(file, state).iter().for_each(|note| note.tell(terminal));
    state.load_notes().to_vec()
}

/// Whether the game lacks something that its save holds.
pub fn has_loss(state: &impl Ruleset) -> bool {
    state.load_notes().iter().any(LoadNote::is_loss)
}
