//! The state hash. It is the hash of the state's saved bytes, so it covers exactly what a save holds.

use alloc::{collections::BTreeSet, sync::Arc, vec::Vec};
use core::mem;

use serde::Serialize;
use serde_json::Value;

use super::{Format, migration};
use crate::{
    content::Renames,
    traits::Ruleset,
    values::{Digest, NameRegistry},
};

/// A game remembers every name that was ever chosen. Past this many, their sum is hashed instead, so that a log's daily
/// checkpoint does not get slower as the game goes on.
const MAX_NAMES_HASHED: usize = 1000;

/// The state hash of a saved game. `game` is changed while it is hashed, and then restored.
///
/// Passing the `registry` that the game was saved from avoids summing its names again, and gives the same hash.
pub fn hash_of<F: Format>(game: &mut F, registry: Option<&NameRegistry>) -> Digest {
    let Some(names) = game.names().filter(|names| names.chosen.len() > MAX_NAMES_HASHED) else {
        return of_bytes(game);
    };
    let sum = registry.map_or_else(|| NameRegistry::from(names.clone()).sum, |registry| registry.sum);
    let chosen = mem::replace(&mut names.chosen, Arc::new(BTreeSet::from([sum])));
    let hash = of_bytes(game);
    if let Some(names) = game.names() {
        names.chosen = chosen;
    }
    hash
}

pub(crate) fn of_bytes(value: &impl Serialize) -> Digest {
    Digest::of(&encode(value))
}

/// Whether a state would have had this hash before the ids in its game data were renamed, or with an earlier save format.
pub(crate) fn once_had_hash<R: Ruleset>(state: &R, hash: Digest) -> bool {
    fn restore(json: &mut Value, renames: &Renames) {
        match json {
            Value::String(text) => *text = renames.original_text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| restore(item, renames)),
            Value::Object(fields) => {
                for (key, mut value) in mem::take(fields) {
                    restore(&mut value, renames);
                    fields.insert(renames.original_text(&key), value);
                }
            }
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
    let (renames, Ok(current)) = (R::renames(state.content()), migration::to_json(&state.to_saved())) else {
        return false;
    };
    let original = (!renames.is_empty()).then(|| {
        let mut original = current.clone();
        restore(&mut original, renames);
        original
    });
    original.into_iter().chain([current]).flat_map(migration::hashes::<R::Saved>).any(|it| it == hash)
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and saves have none.
    postcard::to_allocvec(value).unwrap_or_default()
}
