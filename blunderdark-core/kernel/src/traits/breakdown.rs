//! Why a number is what it is.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::fmt;

use serde::Serialize;

/// A number and the parts that it is made of, each of which may have parts of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Breakdown {
    /// What the number is.
    pub label: String,
    /// The number, with its sign or unit: `7.8/hour`, `+20%`, `x1.2`.
    pub value: String,
    /// Where in the game data it is written, as a dotted path of fields and ids.
    pub origin: Option<Arc<str>>,
    /// What it is made of.
    pub parts: Vec<Breakdown>,
}

impl Breakdown {
    pub fn new(label: impl fmt::Display, value: impl fmt::Display) -> Self {
        Self { label: label.to_string(), value: value.to_string(), origin: None, parts: Vec::new() }
    }

    pub fn from(mut self, origin: impl Into<Arc<str>>) -> Self {
        self.origin = Some(origin.into());
        self
    }

    pub fn with(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.parts.extend(parts);
        self
    }
}

/// A question that names nothing in the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("nothing here is called `{}`", topic.escape_debug())]
#[non_exhaustive]
pub struct UnknownTopic {
    /// What was asked.
    pub topic: String,
    /// All that could have been asked.
    pub known: Vec<String>,
}

impl UnknownTopic {
    /// The error for a `topic` that is none of those `known`.
    pub fn new(topic: &str, known: Vec<String>) -> Self {
        Self { topic: topic.into(), known }
    }
}
