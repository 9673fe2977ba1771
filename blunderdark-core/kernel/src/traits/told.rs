//! Adds English text to the JSON of an event or a refusal.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::{Serialize, Serializer};

/// An event or a refusal as a frontend receives it. In JSON it has its own key and values, from which it can be
/// translated, and its English as `text`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Told{T}"))]
pub struct Told<T> {
    #[serde(flatten)]
    what: T,
    /// The message in English.
    text: String,
}

impl<T: Display> Told<T> {
    /// Wraps a value together with its `Display` text.
    pub fn new(what: T) -> Self {
        Self { text: what.to_string(), what }
    }
}

/// Serializes an optional value as a [`Told`], for `#[serde(serialize_with)]`.
pub fn serialize_option<S: Serializer>(
    what: &Option<impl Display + Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    what.as_ref().map(Told::new).serialize(serializer)
}

/// Serializes each item of a list as a [`Told`], for `#[serde(serialize_with)]`.
pub fn serialize_list<S: Serializer>(all: &[impl Display + Serialize], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(all.iter().map(Told::new))
}
