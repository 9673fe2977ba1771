//! Explanations of how a number was computed.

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
    /// A breakdown with no origin and no parts.
    pub fn new(label: impl fmt::Display, value: impl fmt::Display) -> Self {
        Self { label: label.to_string(), value: value.to_string(), origin: None, parts: Vec::new() }
    }

    /// Sets the path in the game data at which the number is written.
    #[doc(hidden)]
    pub fn with_origin(mut self, origin: impl Into<Arc<str>>) -> Self {
        self.origin = Some(origin.into());
        self
    }

    /// Appends parts to the breakdown.
    pub fn with(mut self, parts: impl IntoIterator<Item = Self>) -> Self {
        self.parts.extend(parts);
        self
    }
}

/// The error when [`Ruleset::explain`](super::Ruleset::explain) is asked about something that is not in the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("nothing here is called `{}`", topic.escape_debug())]
#[non_exhaustive]
pub struct UnknownTopic {
    /// What was asked.
    pub topic: String,
    /// Every topic that could have been asked.
    pub known: Vec<String>,
}

impl UnknownTopic {
    /// The error for a `topic` that is not among those `known`.
    pub fn new(topic: &str, known: Vec<String>) -> Self {
        Self { topic: topic.into(), known }
    }
}
