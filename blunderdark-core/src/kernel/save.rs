//! Saves: a versioned, checksummed envelope around a ruleset's own state, as bytes or as JSON.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use super::{
    compact::Page,
    digest::Digest,
    prose,
    ruleset::{BrokenInvariant, Ruleset},
};

/// The version of the save format.
const SAVE_VERSION: u32 = 1;

/// The first byte can't start UTF-8 text, so no JSON save looks like a binary one.
const MAGIC: &[u8] = b"\x89BDK";

/// Why a save can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes are something else.
    #[error("this is not a Blunderdark save")]
    NotASave,
    /// The file ends too soon.
    #[error("the save is cut short")]
    Cut,
    /// The contents are not what was written.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// The format is one that this release does not know.
    #[error("the save has {age} format, version {0}, and this release reads version {SAVE_VERSION}", age = if *.0 > SAVE_VERSION { "a newer" } else { "an unknown" })]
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

/// What every version of the format starts with.
#[derive(Deserialize)]
struct Label {
    version: u32,
    ruleset: String,
}

/// A game at rest. It uses ids throughout, so it outlives an edit of the game data.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "", transparent)]
pub struct Save<R: Ruleset>(pub(crate) Envelope<R>);

/// A save as it is written. It becomes one only when it has been [verified](Envelope::verified).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Envelope<R: Ruleset> {
    version: u32,
    ruleset: String,
    revision: u32,
    fingerprint: Digest,
    hash: Digest,
    game: R::Saved,
}

impl<R: Ruleset> Save<R> {
    pub(crate) fn of(state: &R) -> Self {
        let (game, fingerprint) = (state.to_saved(), R::fingerprint(state.content()));
        let hash = hash_of(&game);
        Self(Envelope {
            version: SAVE_VERSION,
            ruleset: R::NAME.into(),
            revision: R::REVISION,
            fingerprint,
            hash,
            game,
        })
    }

    pub(crate) fn game(&self) -> &R::Saved {
        &self.0.game
    }

    #[cfg(feature = "laws")]
    pub(crate) fn hash(&self) -> Digest {
        self.0.hash
    }

    /// The fingerprint of the content that the game was played with.
    pub fn fingerprint(&self) -> Digest {
        self.0.fingerprint
    }

    /// The revision of the ruleset that the game was played with.
    pub fn revision(&self) -> u32 {
        self.0.revision
    }

    /// The compact form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = encode(self);
        [MAGIC, &(body.len() as u64).to_le_bytes(), &Digest::of(&body).0.to_le_bytes(), &body].concat()
    }

    /// The readable form.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// Reads either form.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        match bytes.strip_prefix(MAGIC) {
            Some(rest) => Self::from_binary(rest),
            None => Self::from_json(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
        }
    }

    fn from_binary(bytes: &[u8]) -> Result<Self, LoadError> {
        let (length, bytes) = bytes.split_first_chunk().ok_or(LoadError::Cut)?;
        let (checksum, body) = bytes.split_first_chunk().ok_or(LoadError::Cut)?;
        if Digest::of(body).0 != u64::from_le_bytes(*checksum) {
            let is_short = (body.len() as u64) < u64::from_le_bytes(*length);
            return Err(if is_short { LoadError::Cut } else { LoadError::Damaged("its checksum is wrong".into()) });
        }
        let damaged = |error: postcard::Error| LoadError::Damaged(error.to_string());
        Self::admit(postcard::from_bytes(body).map_err(damaged)?)?;
        postcard::from_bytes::<Envelope<R>>(body).map_err(damaged)?.verified()
    }

    pub(crate) fn from_json(bytes: &[u8]) -> Result<Self, LoadError> {
        let damaged = |error: serde_json::Error| match error.classify() {
            serde_json::error::Category::Eof => LoadError::Cut,
            _ => LoadError::Damaged(error.to_string()),
        };
        if !bytes.trim_ascii_start().starts_with(b"{") {
            return Err(LoadError::NotASave);
        }
        let label = serde_json::from_slice(bytes);
        Self::admit(label.map_err(|error| if error.is_data() { LoadError::NotASave } else { damaged(error) })?)?;
        serde_json::from_slice::<Envelope<R>>(bytes).map_err(damaged)?.verified()
    }

    /// Every way of reading a save passes through here first. When the format changes, the types of the old one stay, and
    /// its readers branch on this version to convert from them.
    fn admit(label: Label) -> Result<(), LoadError> {
        match label {
            Label { version, .. } if version != SAVE_VERSION => Err(LoadError::Version(version)),
            Label { ruleset, .. } if ruleset != R::NAME => Err(LoadError::OtherRuleset(ruleset)),
            _ => Ok(()),
        }
    }
}

impl<R: Ruleset> Envelope<R> {
    pub(crate) fn verified(self) -> Result<Save<R>, LoadError> {
        Save::<R>::admit(Label { version: self.version, ruleset: self.ruleset.clone() })?;
        match hash_of(&self.game) {
            hash if hash == self.hash => Ok(Save(self)),
            hash => Err(LoadError::Damaged(format!("its game has the hash {hash}, not {}", self.hash))),
        }
    }
}

/// The hash of a state is that of its saved bytes, so it covers exactly what a save holds.
fn hash_of(game: &impl Serialize) -> Digest {
    Digest::of(&encode(game))
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    Page::filled(|page| page.anything(value))
}
