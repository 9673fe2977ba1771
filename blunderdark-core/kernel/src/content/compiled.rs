//! Game data as one JSON document, and its fingerprint.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use serde::Serialize;
use serde_json::{Map, Value};

use super::Problem;
use crate::{
    traits::Ruleset,
    values::{Digest, prose},
};

/// The version of the game data format, in YAML and in compiled JSON.
pub const DATA_VERSION: u32 = 1;

const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Why compiled game data can't be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompiledError {
    /// It is not JSON, or not in the shape of game data.
    #[error("this is not compiled game data: {0}")]
    Malformed(String),
    /// It has no part for the ruleset.
    #[error("the game data has nothing for the {0} ruleset")]
    Absent(&'static str),
    /// It is in the right shape but breaks a rule.
    #[error("the game data is not valid: {}", prose::list(.0, "and"))]
    Invalid(Vec<Problem>),
}

/// The game data of any number of rulesets, as a JSON object with a key for each.
#[derive(Clone, Debug, Default)]
pub struct Compiled(Map<String, Value>);

impl Compiled {
    /// Adds a ruleset's data. Entries are put in order of id, and fields that were not given are left out.
    pub fn insert<R: Ruleset>(&mut self, definition: &R::Definition) {
        self.0.insert(R::NAME.into(), canonical(definition, Purpose::Reading));
    }

    /// Each ruleset's name and data.
    #[doc(hidden)]
    pub fn parts_mut(&mut self) -> impl Iterator<Item = (&String, &mut Value)> {
        self.0.iter_mut()
    }

    /// The document as text, the same for the same data in whatever files it was written.
    pub fn to_json(&self) -> String {
        alloc::format!("{:#}\n", Value::Object(self.0.clone()))
    }

    /// Loads one ruleset's content from compiled JSON. This needs no YAML parser, and checks everything again.
    pub fn load<R: Ruleset>(json: &str) -> Result<Arc<R::Content>, CompiledError> {
        let malformed = |error: serde_json::Error| CompiledError::Malformed(error.to_string());
        let mut rulesets: Map<String, Value> =
            serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(malformed)?;
        let part = rulesets.remove(R::NAME).ok_or(CompiledError::Absent(R::NAME))?;
        R::compile(&serde_json::from_value(part).map_err(malformed)?).map_err(CompiledError::Invalid)
    }

    /// One ruleset's data as bytes for embedding in a program. They load ten times as fast as JSON and with far less
    /// code, but this is no file format: only the same release can [unpack](Compiled::unpack) them.
    pub fn pack<R: Ruleset>(definition: &R::Definition) -> Vec<u8> {
        // Postcard fails only on a sequence of unknown length, and definitions have none.
        postcard::to_allocvec(&(RELEASE, R::NAME, fingerprint(definition), definition)).unwrap_or_default()
    }

    /// Loads what this release has [packed](Compiled::pack). It checks everything again but the fingerprint.
    pub fn unpack<R: Ruleset>(bytes: &[u8]) -> Result<Arc<R::Content>, CompiledError> {
        let malformed = |error: postcard::Error| CompiledError::Malformed(error.to_string());
        match postcard::take_from_bytes(bytes).map_err(malformed)? {
            ((RELEASE, ruleset, fingerprint), rest) if str::eq(ruleset, R::NAME) => {
                let definition = postcard::from_bytes(rest).map_err(malformed)?;
                R::build_content(&definition, fingerprint).map(Arc::new).map_err(CompiledError::Invalid)
            }
            ((RELEASE, ..), _) => Err(CompiledError::Absent(R::NAME)),
            _ => Err(CompiledError::Malformed("another release has packed it".into())),
        }
    }
}

/// A hash of what the data means: not of its order, its spelling, the text that it shows or the sections beside the game.
pub fn fingerprint(definition: &impl Serialize) -> Digest {
    let beside_the_game = ["bots", "routines"];
    let mut meaning = canonical(definition, Purpose::Hashing);
    meaning.as_object_mut().into_iter().for_each(|it| it.retain(|key, _| !beside_the_game.contains(&key.as_str())));
    Digest::of(meaning.to_string().as_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Reading,
    /// Blanks and display text are dropped, so that a field added to the format later leaves old fingerprints as they were.
    Hashing,
}

/// The fields in which an empty list means "none", while leaving them out means something else.
const EMPTY_MEANS_NONE: [&str; 2] = ["in", "only"];

/// The lists whose items are keyed by resource, so that `id` in one is the name of a resource.
const LISTS_OF_AMOUNTS: [&str; 1] = ["upgradeCosts"];

fn canonical(definition: &impl Serialize, purpose: Purpose) -> Value {
    // Definitions have only text keys, which is all that this conversion asks.
    let mut value = serde_json::to_value(definition).unwrap_or_default();
    tidy(&mut value, false, purpose);
    value
}

/// `is_item` says whether the value is in a list, as every entry and every effect is.
fn tidy(value: &mut Value, is_item: bool, purpose: Purpose) {
    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| tidy(item, true, purpose));
            items.sort_by(|a, b| a["id"].as_str().cmp(&b["id"].as_str()));
        }
        Value::Object(fields) => {
            // A record has all its fields here, so a lone key is the kind of an effect, as in `gain: {}`.
            let (is_entry, is_effect) = (is_item && fields.contains_key("id"), is_item && fields.len() == 1);
            fields.retain(|key, field| {
                match field {
                    Value::Array(items) if LISTS_OF_AMOUNTS.contains(&key.as_str()) => {
                        items.iter_mut().for_each(|item| tidy(item, false, purpose));
                    }
                    _ => tidy(field, false, purpose),
                }
                match field {
                    Value::Null => false,
                    _ if purpose == Purpose::Reading || is_effect => true,
                    Value::Bool(is_set) => *is_set,
                    Value::Array(items) => !items.is_empty() || EMPTY_MEANS_NONE.contains(&key.as_str()),
                    Value::Object(fields) => !fields.is_empty(),
                    _ => !(is_entry && matches!(key.as_str(), "name" | "description" | "hint")),
                }
            });
            // Another crate in the build may have switched serde_json to keeping the order of insertion.
            fields.sort_keys();
        }
        _ => {}
    }
}
