//! The ways in which loading a save can fail.

use alloc::{string::String, vec::Vec};

use crate::{traits::BrokenInvariant, values::prose};

/// Why a save can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes are not a save in either encoding.
    #[error("this is not a Blunderdark save")]
    NotASave,
    /// It is neither a compact save nor UTF-8 text.
    #[error(
        "this is not a Blunderdark save: it is neither compact nor UTF-8 text. If it is JSON in UTF-16, save it as UTF-8"
    )]
    NotUtf8,
    /// The file ends too soon.
    #[error("the save is cut short")]
    Cut,
    /// The contents are not what was written.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// The format is one that this release does not know.
    #[error("the save has {age} format, version {0}, which this release can't read", age = if *.0 > 0 { "a newer" } else { "an unknown" })]
    Version(u32),
    /// It is a save of another game.
    #[error("the save is of the `{}` ruleset", .0.escape_debug())]
    OtherRuleset(String),
    /// The game data lacks ids that the save uses.
    #[error("the game data lacks {}", prose::list(.0, "and"))]
    Missing(Vec<String>),
    /// No game on this data could be in such a state.
    #[error("the saved game is not possible with this game data: {0}")]
    Impossible(BrokenInvariant),
}
