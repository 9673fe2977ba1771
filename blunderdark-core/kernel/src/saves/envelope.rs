//! A saved game, and its two encodings: compact bytes and readable JSON.

use alloc::{collections::BTreeSet, format, string::String, sync::Arc, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Format, LoadError, LoadNote, NoteKind, hash, migration::Encoded};
use crate::{traits::Ruleset, values::Digest};

/// The first bytes of a compact save. The first of them can't start UTF-8 text, so no JSON save looks like a compact
/// one.
const MAGIC: &[u8] = b"\x89BDK";

/// A saved game, with the header that says how to read it and whether it is intact.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Envelope<G> {
    pub(crate) version: u32,
    pub(crate) ruleset: String,
    pub(crate) revision: u32,
    pub(crate) fingerprint: Digest,
    pub(crate) hash: Digest,
    pub(crate) game: G,
}

impl<G> Envelope<G> {
    pub(super) fn try_map<H>(self, convert: impl FnOnce(G) -> Result<H, LoadError>) -> Result<Envelope<H>, LoadError> {
        let Self { version, ruleset, revision, fingerprint, hash, game } = self;
        Ok(Envelope { version, ruleset, revision, fingerprint, hash, game: convert(game)? })
    }
}

/// A saved game, which can be written as bytes or as JSON. It uses ids throughout, so it outlives an edit of the game
/// data.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "", transparent)]
pub struct Save<R: Ruleset>(Envelope<R::Saved>);

impl<R: Ruleset> Save<R> {
    pub(crate) fn of(state: &R) -> Self {
        let (mut game, fingerprint) = (state.to_saved(), R::fingerprint(state.content()));
        let (version, hash) = (R::Saved::VERSION, hash::hash_of(&mut game, None));
        Self(Envelope { version, ruleset: R::NAME.into(), revision: R::REVISION, fingerprint, hash, game })
    }

    pub(crate) fn load(&self, content: Arc<R::Content>) -> Result<R, LoadError> {
        let (Envelope { fingerprint, revision, game, .. }, mut notes) = (&self.0, BTreeSet::new());
        let current = R::fingerprint(&content);
        if *fingerprint != current {
            let text = format!("the save was made with other game data (fingerprint {fingerprint}, now {current})");
            notes.insert(LoadNote::new(NoteKind::OtherData, text));
        }
        if *revision != R::REVISION {
            let text =
                format!("the save was made by another revision of the ruleset ({revision}, now {})", R::REVISION);
            notes.insert(LoadNote::new(NoteKind::OtherRevision, text));
        }
        let provenance =
            Provenance { is_other_data: *fingerprint != current, is_other_revision: *revision != R::REVISION };
        let mut state = R::from_saved(content, game, provenance, &mut notes)?;
        state.base_mut().load_notes = Some(notes.into_iter().collect());
        Ok(state)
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

    /// The compact encoding, which has a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = hash::encode(self);
        [MAGIC, &(body.len() as u64).to_le_bytes(), &Digest::of(&body).0.to_le_bytes(), &body].concat()
    }

    /// The readable encoding, as indented JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// Reads either encoding, as this release or any earlier one wrote it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let encoded = bytes.strip_prefix(MAGIC).map_or_else(|| detect_json(bytes), unframe_compact)?;
        encoded.read(R::NAME).map(Self)
    }
}

/// What has changed between the making of a save and its loading.
#[derive(Clone, Copy)]
pub struct Provenance {
    /// Whether the game data has been edited since.
    pub is_other_data: bool,
    /// Whether the rules in the code have changed since.
    pub is_other_revision: bool,
}

/// Checks and strips the frame that follows the magic bytes: the length of the body, and then its checksum.
fn unframe_compact(bytes: &[u8]) -> Result<Encoded<'_>, LoadError> {
    let (length, bytes) = bytes.split_first_chunk().ok_or(LoadError::Cut)?;
    let (checksum, body) = bytes.split_first_chunk().ok_or(LoadError::Cut)?;
    if Digest::of(body).0 != u64::from_le_bytes(*checksum) {
        let is_short = (body.len() as u64) < u64::from_le_bytes(*length);
        return Err(if is_short { LoadError::Cut } else { LoadError::Damaged("its checksum is wrong".into()) });
    }
    Ok(Encoded::Compact(body))
}

fn detect_json(bytes: &[u8]) -> Result<Encoded<'_>, LoadError> {
    let text = str::from_utf8(bytes).map_err(|_| LoadError::NotUtf8)?.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') { Ok(Encoded::Json(text.as_bytes())) } else { Err(LoadError::NotASave) }
}
