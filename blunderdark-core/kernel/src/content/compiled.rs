//! Game data as one JSON document, and its fingerprint.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::Problem;
use crate::{
    traits::Ruleset,
    values::{Digest, prose, read_json},
};

/// The version of the game data format, in YAML and in compiled JSON.
pub const DATA_VERSION: u32 = 1;

const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Why compiled game data can't be loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompiledError {
    /// The input is not JSON, or is not in the shape of game data.
    #[error("this is not compiled game data: {0}")]
    Malformed(String),
    /// The data has no part for the ruleset.
    #[error("the game data has nothing for the {0} ruleset")]
    Absent(&'static str),
    /// The data has the right shape but fails validation.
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

    /// The document as text. The same data gives the same text, however it was divided among files.
    pub fn to_json(&self) -> String {
        alloc::format!("{:#}\n", Value::Object(self.0.clone()))
    }

    /// Loads one ruleset's content from compiled JSON. This needs no YAML parser, and checks everything again.
    pub fn load<R: Ruleset>(json: &str) -> Result<Arc<R::Content>, CompiledError> {
        let malformed = |error: serde_json::Error| CompiledError::Malformed(error.to_string());
        let mut rulesets: Map<String, Value> =
            read_json(json.trim_start_matches('\u{feff}').as_bytes()).map_err(malformed)?;
        let part = rulesets.remove(R::NAME).ok_or(CompiledError::Absent(R::NAME))?;
        R::compile(&serde_json::from_value(part).map_err(malformed)?).map_err(CompiledError::Invalid)
    }

    /// One ruleset's data as bytes for embedding in a program. They load ten times as fast as JSON and with far less
    /// code, but this is no file format: only the same release can [unpack](Compiled::unpack) them.
    pub fn pack<R: Ruleset>(definition: &R::Definition) -> Vec<u8> {
        pack_definition(R::NAME, definition)
    }

    /// Loads what this release has [packed](Compiled::pack), and validates the definition again.
    ///
    /// Packed data holds no names of fields or variants, so bytes that were packed before a type was edited can decode as
    /// something else. A build with debug assertions detects that with a checksum, and returns [`CompiledError::Malformed`]. Other
    /// builds skip the checksum, which costs more than the unpacking.
    pub fn unpack<R: Ruleset>(bytes: &[u8]) -> Result<Arc<R::Content>, CompiledError> {
        let (definition, fingerprint) = unpack_definition(R::NAME, bytes)?;
        R::build_content(&definition, fingerprint).map(Arc::new).map_err(CompiledError::Invalid)
    }
}

fn pack_definition(ruleset: &str, definition: &impl Serialize) -> Vec<u8> {
    let packed = (RELEASE, ruleset, fingerprint(definition), checksum(definition), definition);
    // Postcard fails only on a sequence of unknown length, and definitions have none.
    postcard::to_allocvec(&packed).unwrap_or_default()
}

/// The definition in packed data, and its fingerprint.
fn unpack_definition<D: Serialize + DeserializeOwned>(
    ruleset: &'static str,
    bytes: &[u8],
) -> Result<(D, Digest), CompiledError> {
    let malformed = |error: postcard::Error| CompiledError::Malformed(error.to_string());
    let (header, body) = postcard::take_from_bytes(bytes).map_err(malformed)?;
    let (release, packed_ruleset, fingerprint, packed_checksum): (&str, &str, Digest, Digest) = header;
    if release != RELEASE {
        return Err(CompiledError::Malformed("another release has packed it".into()));
    }
    if packed_ruleset != ruleset {
        return Err(CompiledError::Absent(ruleset));
    }
    let definition = postcard::from_bytes(body).map_err(malformed)?;
    if cfg!(debug_assertions) && checksum(&definition) != packed_checksum {
        return Err(CompiledError::Malformed("its types have changed since it was packed".into()));
    }
    Ok((definition, fingerprint))
}

/// A hash of a whole definition, with the names of its fields and variants. Unlike the fingerprint, it covers bots and display text.
fn checksum(definition: &impl Serialize) -> Digest {
    Digest::of(canonical(definition, Purpose::Reading).to_string().as_bytes())
}

/// A hash of what the data means. It ignores order, spelling, display text, `meta`, the sections that only bots read, and the
/// choice of `pace` for new games, which each game records for itself.
pub fn fingerprint(definition: &impl Serialize) -> Digest {
    let ignored = ["bots", "routines", "pace"];
    let mut meaning = canonical(definition, Purpose::Hashing);
    meaning.as_object_mut().into_iter().for_each(|it| it.retain(|key, _| !ignored.contains(&key.as_str())));
    Digest::of(meaning.to_string().as_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Everything that was given is kept.
    Reading,
    /// Blanks and display text are dropped, so that a field added to the format later leaves old fingerprints as they were.
    Hashing,
}

/// The fields in which an empty list means "none", while leaving them out means something else.
const EMPTY_MEANS_NONE: [&str; 2] = ["in", "only"];

/// The lists whose items are keyed by resource, so that `id` in one is the name of a resource.
const LISTS_OF_AMOUNTS: [&str; 1] = ["upgradeCosts"];

fn canonical(definition: &impl Serialize, purpose: Purpose) -> Value {
    // Definitions have only text keys, so this conversion can't fail.
    let mut value = serde_json::to_value(definition).unwrap_or_default();
    normalize(&mut value, false, purpose);
    value
}

/// The fields of an entry that only say how it is shown, and so are no part of the fingerprint.
#[doc(hidden)]
pub const DISPLAY_FIELDS: [&str; 6] = ["name", "singular", "plural", "description", "hint", "meta"];

/// Sorts entries and keys, and drops the fields that `purpose` does not need.
///
/// `is_item` says whether the value is in a list, as every entry and every effect is.
fn normalize(value: &mut Value, is_item: bool, purpose: Purpose) {
    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| normalize(item, true, purpose));
            items.sort_by(|a, b| a["id"].as_str().cmp(&b["id"].as_str()));
        }
        Value::Object(fields) => {
            // A struct is serialised with all its fields, so a lone key is the kind of an effect, as in `gain: {}`.
            let (is_entry, is_effect) = (is_item && fields.contains_key("id"), is_item && fields.len() == 1);
            fields.retain(|key, field| {
                match field {
                    // A frontend's data is kept exactly as it is written.
                    _ if is_entry && key == "meta" => return purpose == Purpose::Reading && !field.is_null(),
                    Value::Array(items) if LISTS_OF_AMOUNTS.contains(&key.as_str()) => {
                        items.iter_mut().for_each(|item| normalize(item, false, purpose));
                    }
                    _ => normalize(field, false, purpose),
                }
                match field {
                    Value::Null => false,
                    _ if purpose == Purpose::Reading || is_effect => true,
                    Value::Bool(is_set) => *is_set,
                    Value::Array(items) => !items.is_empty() || EMPTY_MEANS_NONE.contains(&key.as_str()),
                    Value::Object(fields) => !fields.is_empty(),
                    _ => !(is_entry && DISPLAY_FIELDS.contains(&key.as_str())),
                }
            });
            // Another crate in the build may have switched serde_json to keeping the order of insertion.
            fields.sort_keys();
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Definition<T> {
        bots: Vec<T>,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Before {
        Gain(u8),
        Lose(u8),
    }

    fn packed() -> Vec<u8> {
        pack_definition("toy", &Definition { bots: alloc::vec![Before::Gain(1), Before::Lose(2)] })
    }

    #[test]
    fn packed_data_unpacks_as_the_types_that_packed_it() {
        let (definition, _) = unpack_definition::<Definition<Before>>("toy", &packed()).unwrap();
        assert_eq!(definition.bots, [Before::Gain(1), Before::Lose(2)]);
    }

    /// `Lose(2)` would decode as `Steal(2)`. It is in `bots`, which the fingerprint does not cover.
    #[test]
    #[cfg(debug_assertions)]
    fn a_variant_added_in_the_middle_of_an_enum_is_detected() {
        #[derive(Debug, Serialize, Deserialize)]
        enum After {
            Gain(u8),
            Steal(u8),
            Lose(u8),
        }
        let error = unpack_definition::<Definition<After>>("toy", &packed()).unwrap_err();
        assert!(error.to_string().ends_with("its types have changed since it was packed"), "{error}");
    }
}
