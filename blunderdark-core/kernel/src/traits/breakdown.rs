//! Explanations of how a number was computed.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use core::fmt;

use serde::Serialize;

use super::Reason;
use crate::{
    message,
    text::{Message, Names, Tell, Value, text},
};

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
    /// The label as a key with typed values.
    pub label_message: Message,
    /// The value as a key with typed values.
    pub value_message: Message,
    /// Where in the game data it is written, as a dotted path of fields and ids.
    pub origin: Option<Arc<str>>,
    /// What it is made of.
    pub parts: Vec<Breakdown>,
}

impl Breakdown {
    /// A breakdown with no origin and no parts, whose text is the same in every language.
    pub fn new(label: impl fmt::Display, value: impl fmt::Display) -> Self {
        Self::told(Message::verbatim(label), Message::verbatim(value)).named(&Names::default())
    }

    /// A breakdown that can be translated. It has no English until the whole of it is [named](Breakdown::named).
    #[doc(hidden)]
    pub fn told(label: impl Into<Value>, value: impl Into<Value>) -> Self {
        Self::of_values(label.into(), value.into())
    }

    fn of_values(label: Value, value: Value) -> Self {
        let (label_message, value_message) = (label.into(), value.into());
        Self {
            label: String::new(),
            value: String::new(),
            label_message,
            value_message,
            origin: None,
            parts: Vec::new(),
        }
    }

    /// The verdict on a command, with a part for its `refusal`, which is labelled with its code.
    pub(crate) fn verdict(refusal: Option<impl Reason + Tell>) -> Self {
        let verdict = if refusal.is_none() { message!(COMMAND_ACCEPTED) } else { message!(COMMAND_REFUSED) };
        Self::told(message!(COMMAND), verdict).with(refusal.map(|it| Self::told(text(it.code()), it.message())))
    }

    /// The same breakdown, with these names in all of its messages, and with their English.
    #[doc(hidden)]
    #[must_use]
    pub fn named(self, names: &Names) -> Self {
        let (label_message, value_message) = (self.label_message.named(names), self.value_message.named(names));
        let (label, value) = (label_message.to_string(), value_message.to_string());
        let parts = self.parts.into_iter().map(|part| part.named(names)).collect();
        Self { label, value, label_message, value_message, origin: self.origin, parts }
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
