//! Adds a message and its English to the JSON of an event or a refusal.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::Serialize;

use super::Event;
use crate::text::{Message, Names, Tell};

/// An event or a refusal as a frontend receives it. In JSON it has its own key and values, its English as `text`, and
/// the `message` from which it can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Told{T}"))]
pub struct Told<T> {
    #[serde(flatten)]
    what: T,
    /// The message in English.
    text: String,
    /// The same as a key with typed values.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

impl<T: Display> Told<T> {
    /// Wraps a value together with its `Display` text, and no message.
    pub fn new(what: T) -> Self {
        Self { text: what.to_string(), what, message: None }
    }
}

impl<T: Tell> Told<T> {
    /// Wraps an event or a refusal together with its message and its English, both with these names.
    pub fn named(what: T, names: &Names) -> Self {
        Self::with_message(names.tell(&what), what)
    }

    fn with_message(message: Message, what: T) -> Self {
        Self { text: message.to_string(), what, message: Some(message) }
    }
}

/// What happened, with the names that things had at the time.
impl<H: Tell> From<Event<H>> for Told<H> {
    fn from(event: Event<H>) -> Self {
        Self::with_message(event.message(), event.what)
    }
}
