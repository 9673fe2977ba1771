//! A frontend's own data on a piece of content.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Whatever a frontend wants to keep with a piece of content, such as its icon and its sounds. No rule reads it, and it
/// is no part of the fingerprint. Every single value in it is text, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meta {
    /// A single value.
    Text(String),
    /// A list.
    List(Vec<Meta>),
    /// A mapping.
    Map(BTreeMap<String, Meta>),
}

impl Meta {
    /// The value under a key, if this is a mapping that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        if let Self::Map(map) = self { map.get(key) } else { None }
    }

    /// The text, if this is a single value.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn from_json(json: serde_json::Value) -> Self {
        use serde_json::Value::{Array, Null, Object, String as Text};
        match json {
            Array(items) => Self::List(items.into_iter().map(Self::from_json).collect()),
            Object(fields) => Self::Map(fields.into_iter().map(|(key, value)| (key, Self::from_json(value))).collect()),
            Text(text) => Self::Text(text),
            Null => Self::Text(String::new()),
            other => Self::Text(other.to_string()),
        }
    }
}

// A binary format can't say which variant follows without a tag, so there the value is its JSON.
impl Serialize for Meta {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => {
                serde_json::to_string(self).map_err(serde::ser::Error::custom)?.serialize(serializer)
            }
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Map(map) => map.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Meta {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = match deserializer.is_human_readable() {
            true => serde_json::Value::deserialize(deserializer)?,
            false => serde_json::from_slice(String::deserialize(deserializer)?.as_bytes()).map_err(D::Error::custom)?,
        };
        Ok(Self::from_json(json))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Meta {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Meta".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "format": "Meta" })
    }
}
