//! Text for players, as keys with typed values that a frontend can translate.
//!
//! Every sentence is a [`Message`]: the key of a Fluent message, and the [`Value`]s of its variables. It prints as
//! English, which is compiled from the Fluent files in the crate's `locales/en`. A message refers to content and to the
//! things in a game by id, and [`Names`] supplies their names from the [`Glossary`] and from the player's nicknames.
//!
//! A ruleset declares its messages with [`english!`](crate::english), and makes them with [`message!`](crate::message).

mod english;
mod glossary;
mod macros;
mod message;
mod meta;
mod names;
mod value;

pub use self::{
    english::{Part, Pattern, phrase, read_phrase},
    glossary::{Glossary, Term},
    message::{Message, Tell},
    meta::Meta,
    names::Names,
    value::{Forms, Joint, Value, term, text},
};

/// The Fluent source of the English that all games share.
pub const COMMON_ENGLISH: &str = crate::english::SOURCE;
