//! Versions of a save format, and the migrations between them. `docs/saves.md` says how to change a format.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{LoadError, SavedNames, envelope::Envelope, hash::of_bytes, hash_of};
use crate::values::{Digest, read_json};

/// The struct that a ruleset saves, in the current version of its format.
///
/// A format that has never changed needs only `impl Format for Saved {}`. The compact encoding is postcard, which does
/// not describe itself, so the struct must not use serde's `flatten`, `untagged`, `tag` or `skip_serializing_if`.
pub trait Format: Clone + fmt::Debug + Send + Sync + Serialize + DeserializeOwned {
    /// One migration from each earlier version to the next, starting from version 1.
    const MIGRATIONS: &[Migration] = &[];

    /// The version that this release writes.
    const VERSION: u32 = Self::MIGRATIONS.len() as u32 + 1;

    /// The names that the game has given out, if it names things.
    fn names(&mut self) -> Option<&mut SavedNames> {
        None
    }
}

/// The conversion between one version of a format and the next.
pub struct Migration {
    read: fn(Encoded<'_>) -> Result<Envelope<Value>, LoadError>,
    upgrade: fn(&mut Value),
    downgrade: fn(&mut Value),
    hash: fn(&Value) -> Option<Digest>,
}

impl Migration {
    /// A migration from the version whose saved struct was `Old`.
    ///
    /// `upgrade` turns the JSON of an `Old` into that of the next version. `downgrade` turns it back, so that
    /// checkpoints which were recorded with the old version can still be compared with a game.
    pub const fn new<Old: Serialize + DeserializeOwned>(upgrade: fn(&mut Value), downgrade: fn(&mut Value)) -> Self {
        Self {
            read: |encoded| encoded.verified::<Old>(|game| of_bytes(game))?.try_map(|game| to_json(&game)),
            upgrade,
            downgrade,
            hash: |game| from_json::<Old>(game).ok().map(|game| of_bytes(&game)),
        }
    }
}

/// The hash of a game's JSON in the current version, and then in each earlier version that it can be downgraded to.
pub(crate) fn hashes<F: Format>(mut game: Value) -> impl Iterator<Item = Digest> {
    let current = from_json::<F>(&game).ok().map(|mut game| hash_of(&mut game, None));
    current.into_iter().chain(F::MIGRATIONS.iter().rev().map_while(move |migration| {
        (migration.downgrade)(&mut game);
        (migration.hash)(&game)
    }))
}

/// A whole save, in one of its two encodings.
#[derive(Clone, Copy)]
pub(crate) enum Encoded<'a> {
    Compact(&'a [u8]),
    Json(&'a [u8]),
}

/// The fields that every version of every format starts with.
#[derive(Deserialize)]
struct Preamble {
    version: u32,
    ruleset: String,
}

impl Encoded<'_> {
    /// Decodes and verifies the save, and migrates it to the current version.
    pub(crate) fn read<F: Format>(self, ruleset: &str) -> Result<Envelope<F>, LoadError> {
        let preamble = self.preamble()?;
        if preamble.ruleset != ruleset {
            return Err(LoadError::OtherRuleset(preamble.ruleset));
        }
        if !(1..=F::VERSION).contains(&preamble.version) {
            return Err(LoadError::Version(preamble.version));
        }
        let migrations = &F::MIGRATIONS[preamble.version as usize - 1..];
        let Some(first) = migrations.first() else { return self.verified(|game| hash_of(game, None)) };
        let mut old = (first.read)(self)?;
        migrations.iter().for_each(|migration| (migration.upgrade)(&mut old.game));
        let mut new: Envelope<F> = old.try_map(|game| from_json(&game))?;
        Ok(Envelope { version: F::VERSION, hash: hash_of(&mut new.game, None), ..new })
    }

    fn preamble(self) -> Result<Preamble, LoadError> {
        match self {
            Self::Compact(_) => self.decode(),
            Self::Json(json) => {
                read_json(json).map_err(|error| if error.is_data() { LoadError::NotASave } else { damaged(error) })
            }
        }
    }

    fn decode<T: DeserializeOwned>(self) -> Result<T, LoadError> {
        match self {
            Self::Compact(bytes) => postcard::from_bytes(bytes).map_err(|error| LoadError::Damaged(error.to_string())),
            Self::Json(json) => read_json(json).map_err(damaged),
        }
    }

    /// Decodes the save and checks its hash. `G` must be the struct of the version that wrote it, since the hash
    /// depends on that.
    fn verified<G: DeserializeOwned>(self, hash_of: fn(&mut G) -> Digest) -> Result<Envelope<G>, LoadError> {
        let mut envelope: Envelope<G> = self.decode()?;
        match hash_of(&mut envelope.game) {
            hash if hash == envelope.hash => Ok(envelope),
            hash => Err(LoadError::Damaged(format!("its game has the hash {hash}, not {}", envelope.hash))),
        }
    }
}

fn damaged(error: serde_json::Error) -> LoadError {
    if error.is_eof() { LoadError::Cut } else { LoadError::Damaged(error.to_string()) }
}

/// Converts a game to a JSON value. This and [`from_json`] go through text, so that no second JSON serializer and
/// deserializer is compiled for the saved types.
pub(crate) fn to_json(game: &impl Serialize) -> Result<Value, LoadError> {
    serde_json::from_slice(&serde_json::to_vec(game).map_err(damaged)?).map_err(damaged)
}

fn from_json<G: DeserializeOwned>(game: &Value) -> Result<G, LoadError> {
    serde_json::from_slice(game.to_string().as_bytes()).map_err(damaged)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use serde_json::json;

    use super::*;
    use crate::{records, values::NameRegistry};

    records! {
        First { gold: u32 }
        Second { coins: u32 }
        Third { coins: u32, names: SavedNames }
    }

    impl Format for Third {
        const MIGRATIONS: &[Migration] = &[
            Migration::new::<First>(
                |game| *game = json!({"coins": game["gold"]}),
                |game| *game = json!({"gold": game["coins"]}),
            ),
            Migration::new::<Second>(
                |game| game["names"] = json!({"counts": {}, "chosen": []}),
                |game| *game = json!({"coins": game["coins"]}),
            ),
        ];

        fn names(&mut self) -> Option<&mut SavedNames> {
            Some(&mut self.names)
        }
    }

    /// The result of reading each encoding of a save.
    fn read(version: u32, hash: Digest, game: impl Serialize) -> [Result<(u32, u32, Third), LoadError>; 2] {
        let save = Envelope { version, ruleset: "toy".into(), revision: 7, fingerprint: Digest(8), hash, game };
        let (compact, json) = (postcard::to_allocvec(&save).unwrap(), serde_json::to_vec(&save).unwrap());
        [Encoded::Compact(&compact), Encoded::Json(&json)]
            .map(|encoded| encoded.read::<Third>("toy").map(|it| (it.version, it.revision, it.game)))
    }

    #[test]
    fn every_version_comes_through_the_migrations_after_it() {
        let latest = || Third { coins: 5, names: NameRegistry::default().into() };
        let whole = [Ok((3, 7, latest())), Ok((3, 7, latest()))];
        assert_eq!(read(1, Digest::of(&[5]), First { gold: 5 }), whole);
        assert_eq!(read(2, Digest::of(&[5]), Second { coins: 5 }), whole);
        assert_eq!(read(3, Digest::of(&[5, 0, 0]), latest()), whole);
    }

    #[test]
    fn a_game_has_a_hash_in_each_version() {
        let hashes = Vec::from_iter(hashes::<Third>(json!({"coins": 5, "names": {"counts": {}, "chosen": ["9"]}})));
        assert_eq!(hashes, [Digest::of(&[5, 0, 1, 9]), Digest::of(&[5]), Digest::of(&[5])]);
    }

    #[test]
    fn an_old_save_is_held_to_its_own_hash() {
        assert!(read(1, Digest::of(&[5]), First { gold: 6 }).iter().all(|it| matches!(it, Err(LoadError::Damaged(_)))));
    }

    #[test]
    fn an_unknown_version_is_refused_before_its_game_is_read() {
        for version in [0, 4] {
            assert!(read(version, Digest(0), "anything").iter().all(|it| *it == Err(LoadError::Version(version))));
        }
    }
}
